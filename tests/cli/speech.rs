//! Voices, with recordings and with stand-ins for the programs. Subtitles show the times, and need no ffmpeg.

use std::ops::Range;
use std::os::unix::process::ExitStatusExt;

use hound::{SampleFormat, WavSpec, WavWriter};

use crate::common::cues::{cues, words_of};
use crate::common::sandbox::{PROGRAM, Ran, Sandbox};

/// A second of sound, with a tenth of a second of silence at each end.
fn record(sandbox: &Sandbox, name: &str) {
    sandbox.write(name, "");
    let spec =
        WavSpec { channels: 1, sample_rate: 1000, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let mut writer = WavWriter::create(sandbox.path(name), spec).unwrap();
    for index in 0..1200 {
        writer.write_sample(if (100..1100).contains(&index) { 9000_i16 } else { 0 }).unwrap();
    }
    writer.finalize().unwrap();
}

fn with_recordings(numbers: &[usize]) -> Sandbox {
    let sandbox = Sandbox::new();
    for number in numbers {
        record(&sandbox, &format!("mine/{number:03}.wav"));
    }
    sandbox
}

fn recorded(sandbox: &Sandbox, options: &str) -> Ran {
    sandbox.run(&format!("example.prb --voice mine -f srt -o - {options}"))
}

/// When each unbroken run of cues shows.
fn spoken_times(ran: Ran) -> Vec<Range<u64>> {
    let cues = cues(ran.succeeds().text());
    cues.chunk_by(|one, next| one.end == next.start).map(|run| run[0].start..run[run.len() - 1].end).collect()
}

#[test]
fn frames_wait_for_their_speech_and_cues_lie_within_it() {
    let sandbox = with_recordings(&[0, 1, 2]);
    let times = |options: &str| spoken_times(recorded(&sandbox, &format!("--steps 1..3{options}")));
    assert_eq!(times(""), [300..1300, 2000..3000, 3700..4700]);
    assert_eq!(times(" --delay 2s"), [300..1300, 2300..3300, 4300..5300]);
    assert_eq!(times(" --duration 9400"), [300..1300, 3000..4000, 5700..6700]);
    assert_eq!(times(" --duration 9400 --hold 4s"), [300..1300, 3000..4000, 5700..6700]);
    assert_eq!(times(" --duration 6.4s"), times(""));
    recorded(&sandbox, "--steps 1..3 --duration 6s").ends(2, "give --duration 6.4s");
    recorded(&sandbox, "--steps 1..3 --delay 100")
        .ends(0, "--delay has no effect, since each frame's speech");
    recorded(&sandbox, "--steps 1..3 --hold 1s")
        .ends(0, "--hold has no effect, since the last frame's speech");
}

#[test]
fn a_question_leaves_time_to_think_and_a_silent_frame_needs_no_recording() {
    let sandbox = with_recordings(&[0, 2]);
    assert_eq!(spoken_times(recorded(&sandbox, "--steps 1 --reveal")), [300..1300, 4700..5700]);
}

#[test]
fn subtitles_with_a_voice_are_the_script_and_other_formats_keep_their_times() {
    let sandbox = with_recordings(&[0, 1]);
    sandbox.run("example.prb --steps 1..2 --size 640 --voice mine -o a.srt -o a.script -o a.gif").succeeds();
    let text = |name| String::from_utf8(sandbox.read(name)).unwrap();
    let script = text("a.script");
    let lines: Vec<_> = script.lines().map(|line| &line[4..]).collect();
    assert_eq!(words_of(&text("a.srt")), lines.join(" "));
    sandbox.run("example.prb --steps 1..2 --size 640 -o b.gif").succeeds();
    assert!(sandbox.read("a.gif") == sandbox.read("b.gif"));
}

#[test]
fn a_recording_that_is_missing_extra_or_damaged_is_named() {
    let sandbox = with_recordings(&[0, 2]);
    recorded(&sandbox, "--steps 1..4").ends(1, "\"mine/001.wav\" and 1 more are missing");
    recorded(&sandbox, "--steps 1").ends(0, "\"mine/002.wav\" belongs to no frame");
    sandbox.run("example.prb example.prb --voice mine -o {index}.srt").ends(2, "tells of one puzzle");
    for damaged in [&sandbox.read("mine/000.wav")[..500], b"", b"not a sound at all"] {
        sandbox.write("mine/001.wav", damaged);
        recorded(&sandbox, "--steps 1..3").ends(1, "cannot read \"mine/001.wav\"");
    }
}

#[test]
fn a_missing_program_model_or_voice_is_named_before_any_work() {
    let sandbox = Sandbox::new();
    let run = |options: &str| sandbox.shell(&format!("PATH=$PWD $RENDER missing.prb -o a.srt {options}"));
    run("--narrate").ends(1, "apt install espeak-ng");
    run("--voice a.onnx").ends(1, "there is no file \"a.onnx\"");
    sandbox.write("a.onnx", "");
    run("--voice a.onnx").ends(1, "there is no file \"a.onnx.json\"");
    sandbox.write("a.onnx.json", "");
    run("--voice a.onnx").ends(1, "pip install piper-tts");
    for name in ["-w", "missing/", "example.prb"] {
        run(&format!("--voice={name}")).ends(2, "there is no voice or folder");
    }
}

#[test]
fn a_voice_that_no_output_follows_gets_a_note_and_needs_no_program() {
    let run = "PATH=$PWD $RENDER example.prb --steps 1 --narrate -f script";
    let ran = Sandbox::new().shell(run).ends(0, "--narrate has no effect on script output");
    assert!(ran.text().starts_with("000\tOnly digit left"));
}

/// A sandbox with a model, and a piper that runs a script for each line and then speaks it.
fn with_piper(for_each_line: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    record(&sandbox, "sound.wav");
    sandbox.write("-a.onnx", "");
    sandbox.write("-a.onnx.json", "");
    let piper = format!(
        "#!/bin/sh\n[ \"$1\" = --help ] && echo --output-dir && exit\necho \"$2\" >> models; mkdir \"$4\"\n\
         while read -r line; do\n{for_each_line}\n\
         cp sound.wav \"$4/1.wav\"; echo \"INFO:__main__:Wrote $4/1.wav\" >&2\ndone\n"
    );
    sandbox.write("bin/piper", piper);
    sandbox.shell("chmod +x bin/piper; mkdir tmp").succeeds();
    sandbox
}

fn render(sandbox: &Sandbox, arguments: &str) -> Ran {
    sandbox.shell(&format!("PATH=$PWD/bin:$PATH TMPDIR=$PWD/tmp $RENDER --voice=-a.onnx {arguments}"))
}

#[test]
fn one_piper_speaks_a_whole_batch_and_gets_a_title_as_text() {
    let sandbox = with_piper("echo \"$line\" >> heard");
    sandbox.copy_puzzle("level-5");
    render(&sandbox, "example.prb level-5.prb --steps 1..2 --title='--help [[h@loU]] $(x)' -o {name}.srt")
        .succeeds();
    let text = |name| String::from_utf8(sandbox.read(name)).unwrap();
    assert!(matches!(text("models").lines().collect::<Vec<_>>()[..], [model] if model.ends_with("/-a.onnx")));
    assert_eq!(text("heard").matches("\n--help ((h@loU)) $(x). Only digit left").count(), 2);
    assert!(words_of(&text("level-5.srt")).starts_with("--help [[h@loU]] $(x)."));
    assert!(sandbox.list("tmp").is_empty());
}

#[test]
fn a_piper_that_fails_is_quoted_and_leaves_nothing() {
    let sandbox = with_piper("echo 'Protobuf parsing failed' >&2; exit 1");
    render(&sandbox, "missing.prb -o a.srt").ends(1, "piper failed: Protobuf parsing failed");
    assert!(sandbox.list("tmp").is_empty());

    let sandbox = with_piper("case $line in Row*) echo 'Out of memory' >&2; exit 1; esac");
    render(&sandbox, "example.prb -o a.srt").ends(1, "piper failed: Out of memory");
    assert!(sandbox.list("tmp").is_empty() && !sandbox.path("a.srt").exists());

    sandbox.write("bin/piper", "#!/bin/sh\necho 'Configure a gaming mouse'");
    render(&sandbox, "missing.prb -o a.srt").ends(1, "is not that of piper-tts");
}

#[test]
fn a_signal_stops_piper_and_removes_its_sounds() {
    // The first comes while it loads its model, and the second in the middle of the speech.
    for pattern in ["*", "Row*"] {
        let sandbox =
            with_piper(&format!("case $line in {pattern}) echo $$ > started; exec sleep 600; esac"));
        let path = format!("{}:{}", sandbox.path("bin").display(), std::env::var("PATH").unwrap());
        sandbox.shell("mkfifo started").succeeds();
        let mut command = sandbox.command(PROGRAM);
        command.args(["example.prb", "--voice=-a.onnx", "-o", "a.srt"]);
        let mut child = command.env("PATH", path).env("TMPDIR", sandbox.path("tmp")).spawn().unwrap();
        let piper = String::from_utf8(sandbox.read("started")).unwrap();
        sandbox.shell(&format!("kill {}", child.id())).succeeds();
        assert_eq!(child.wait().unwrap().signal(), Some(15));
        assert_ne!(sandbox.shell(&format!("kill {piper}")).code, Some(0), "piper was still running");
        assert!(sandbox.list("tmp").is_empty());
    }
}

#[test]
fn a_variants_opening_does_not_explain_a_name_that_is_not_spoken() {
    let sandbox = Sandbox::new();
    sandbox.copy_puzzle("killer");
    let ran = sandbox.run("killer.prb --lesson -f script").succeeds();
    assert!(ran.text().contains("add up to its small number. It takes"), "{}", ran.text());
}
