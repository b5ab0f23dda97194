use crate::common::sandbox::Sandbox;
use crate::common::{EXAMPLE, decoded_png, play_gif};

#[test]
fn one_run_writes_every_output_and_one_summary_line() {
    let sandbox = Sandbox::new();
    let ran = sandbox
        .run("example.prb --size 640 --delay 0.5s -o new/SOLVE.GIF -o frames/ -o s.png -o t.txt -o t.json")
        .succeeds();
    assert_eq!((ran.stderr.lines().count(), ran.stdout.len()), (1, 0));
    let gif = play_gif(&sandbox.read("new/SOLVE.GIF"));
    assert_eq!((gif.hundredths[0], gif.images.len(), sandbox.list("frames").len()), (50, 55, 56));
    for (number, frame) in gif.images.iter().enumerate() {
        assert!(*frame == decoded_png(&sandbox.read(format!("frames/frame-{number:03}.png"))));
    }
    assert_eq!(sandbox.read("s.png"), sandbox.read("frames/frame-054.png"));
    assert!(
        sandbox.read("t.txt").starts_with(b"Step 0") && sandbox.read("t.json").starts_with(b"{\"version\":1")
    );
}

#[test]
fn a_folder_lists_each_frames_duration() {
    let sandbox = Sandbox::new();
    sandbox.run("example.prb --steps 4..5 --delay 250 -o f/").succeeds();
    let expected = "ffconcat version 1.0\nfile frame-000.png\nduration 0.25\nfile frame-001.png\nduration 0.75\nfile frame-001.png\n";
    assert_eq!(sandbox.read("f/frames.ffconcat"), expected.as_bytes());
}

#[test]
fn a_zip_holds_the_files_of_a_folder() {
    let sandbox = Sandbox::new();
    sandbox.run("example.prb --steps 4..5 --delay 250 -o f/ -o f.zip").succeeds();
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(sandbox.read("f.zip"))).unwrap();
    assert_eq!(archive.len(), 3);
    for name in sandbox.list("f") {
        let mut bytes = Vec::new();
        std::io::copy(&mut archive.by_name(&name).unwrap(), &mut bytes).unwrap();
        assert!(bytes == sandbox.read(format!("f/{name}")), "{name}");
    }
}

#[test]
fn without_a_path_the_output_is_named_after_the_input() {
    let sandbox = Sandbox::new();
    for arguments in ["example.prb", "example.prb -f png", EXAMPLE, "example.prb -o {name}-%d.png"] {
        assert!(sandbox.run(&format!("{arguments} --steps 0 -q")).succeeds().stderr.is_empty());
    }
    assert_eq!(sandbox.list("."), ["example", "example-0.png", "example.gif", "example.prb", "sudoku.gif"]);
}

#[test]
fn standard_output_takes_one_files_worth() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run("example.prb --steps 0 -o -").succeeds().stdout.starts_with(b"GIF89a"));
    assert!(sandbox.run("example.prb -f png -o -").succeeds().stdout.starts_with(b"\x89PNG"));
    assert!(!sandbox.run("example.prb -f text").succeeds().stdout.contains(&0x1b));
    assert!(sandbox.shell("$RENDER - -f json < example.prb").succeeds().json()[0]["source"].is_null());
}

#[test]
fn the_format_option_overrides_the_extension() {
    let sandbox = Sandbox::new();
    sandbox.run("example.prb -f json -o trace.gif").succeeds();
    assert!(sandbox.read("trace.gif").starts_with(b"{"));
}

#[test]
fn a_stuck_solve_is_written_and_exits_with_3() {
    let sandbox = Sandbox::new();
    sandbox.copy_puzzle("level-3");
    sandbox.run("level-3.prb --max-level 2 -o t.json").ends(3, "Stuck after");
    assert!(String::from_utf8(sandbox.read("t.json")).unwrap().contains(r#""outcome":"stuck""#));
}

#[test]
fn a_delay_too_short_for_a_gif_gets_a_note() {
    let sandbox = Sandbox::new();
    sandbox.run("example.prb --steps 0..1 --delay 5").ends(0, "raised to 20 ms");
    assert!(!sandbox.run("example.prb --steps 0..1 --delay 5 -o f/").succeeds().stderr.contains("note"));
}

#[test]
fn the_list_of_strategies_needs_no_puzzle() {
    let ran = Sandbox::new().run("--list-strategies").succeeds();
    assert_eq!(ran.text().lines().count(), 1 + sudoku_render::Technique::all().count());
    assert!(ran.text().contains("naked-single (a)"));
}
