//! Narrated videos, with the real eSpeak NG and ffmpeg.

use crate::common::cues::{Cue, cues};
use crate::common::sandbox::Sandbox;

/// The loudest sample of each millisecond.
fn loudness(sandbox: &Sandbox, video: &str) -> Vec<u16> {
    let raw =
        sandbox.shell(&format!("ffmpeg -v error -i {video} -f s16le -ac 1 -ar 8000 -")).succeeds().stdout;
    let size = |sample: &[u8]| i16::from_le_bytes([sample[0], sample[1]]).unsigned_abs();
    raw.chunks_exact(16).map(|samples| samples.chunks_exact(2).map(size).max().unwrap()).collect()
}

fn picture_milliseconds(sandbox: &Sandbox, video: &str) -> usize {
    let probe =
        format!("ffprobe -v error -select_streams v -show_entries packet=pts_time -of csv=p=0 {video}");
    let ran = sandbox.shell(&probe).succeeds();
    let times = ran.text().lines().filter_map(|line| line.trim_end_matches(',').parse::<f64>().ok());
    (times.fold(0.0, f64::max) * 1000.0) as usize
}

fn cues_in(sandbox: &Sandbox, name: &str) -> Vec<Cue> {
    cues(&String::from_utf8(sandbox.read(name)).unwrap())
}

/// Each frame's cues start and end where its speech does, and nothing is heard outside them.
fn assert_in_step(sandbox: &Sandbox, video: &str, cues: &[Cue]) {
    const SLACK: usize = 100;
    let loudness = loudness(sandbox, video);
    assert!(loudness.len().abs_diff(picture_milliseconds(sandbox, video)) < 200, "{video}");
    let is_heard = |from: usize, to: usize| loudness[from..to].iter().any(|&level| level > 200);
    let mut silent_from = 0;
    for run in cues.chunk_by(|one, next| one.end == next.start) {
        let start = run[0].start as usize;
        let end = run[run.len() - 1].end as usize;
        assert!(is_heard(start, start + SLACK) && is_heard(end - SLACK, end), "{video}: {run:?}");
        assert!(!is_heard(silent_from, start - SLACK), "{video}: {run:?}");
        silent_from = end + SLACK;
    }
    assert!(!is_heard(silent_from, loudness.len()), "{video}");
}

#[test]
#[ignore = "needs espeak-ng and ffmpeg"]
fn sound_picture_and_subtitles_keep_together() {
    let sandbox = Sandbox::new();
    for options in ["--reveal --steps 1", "--steps 1..2 --motion --duration 27777"] {
        let run =
            |outputs: &str| sandbox.run(&format!("example.prb --size 570 --narrate {options} {outputs}"));
        run("-o a.mp4 -o a.webm -o a.vtt").succeeds();
        run("-o b.srt").succeeds();
        let cues = cues_in(&sandbox, "b.srt");
        assert_eq!(cues, cues_in(&sandbox, "a.vtt"));
        assert_in_step(&sandbox, "a.mp4", &cues);
        assert_in_step(&sandbox, "a.webm", &cues);
    }
    assert!(picture_milliseconds(&sandbox, "a.mp4").abs_diff(27_777) < 100);
}

#[test]
#[ignore = "needs ffmpeg"]
fn recordings_may_differ_in_rate_depth_and_channels() {
    let sandbox = Sandbox::new();
    sandbox.shell("mkdir mine").succeeds();
    for (number, kind) in
        ["-ar 8000 -c:a pcm_u8", "-ac 2 -c:a pcm_s24le", "-ar 96000 -c:a pcm_f32le"].iter().enumerate()
    {
        sandbox
            .shell(&format!("ffmpeg -v error -f lavfi -i sine=d=1.5 {kind} mine/00{number}.wav"))
            .succeeds();
    }
    sandbox.run("example.prb --size 570 --steps 1..3 --voice mine").succeeds();
    sandbox.run("example.prb --steps 1..3 --voice mine -o a.srt").succeeds();
    assert_in_step(&sandbox, "example.mp4", &cues_in(&sandbox, "a.srt"));
}

#[test]
#[ignore = "needs espeak-ng"]
fn every_language_has_a_voice_and_an_unknown_voice_is_refused() {
    let sandbox = Sandbox::new();
    let run = |options: &str| sandbox.run(&format!("example.prb --steps 1 -f srt -o - {options}"));
    for code in sudoku_render::Language::codes() {
        let cues = cues(run(&format!("--narrate --lang {code}")).succeeds().text());
        assert!(cues.last().unwrap().end > 5000, "{code}: {cues:?}");
    }
    assert_ne!(run("--voice de+f3").succeeds().text(), run("--narrate").text());
    run("--voice nobody").ends(2, "there is no voice or folder \"nobody\"");
    run("--voice en+nobody").ends(2, "there is no voice or folder");
    sandbox.write("own.ftl", "language-tag = qq");
    run("--narrate --lang own.ftl").ends(1, "no voice for the language \"qq\"");
}
