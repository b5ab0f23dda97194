use std::process::Stdio;

use crate::common::sandbox::{PROGRAM, Sandbox};

#[test]
fn a_failure_in_one_output_leaves_all_the_others_as_they_were() {
    let sandbox = Sandbox::new();
    sandbox.write("old.gif", "old");
    sandbox
        .run("example.prb --steps 0 -o old.gif -o new/frames/ -o example.prb/x.txt")
        .ends(1, "example.prb/x.txt");
    assert_eq!(sandbox.read("old.gif"), b"old");
    assert_eq!(sandbox.list("."), ["example.prb", "old.gif"]);
}

#[test]
fn a_reused_folder_loses_its_leftover_frames_and_nothing_else() {
    let sandbox = Sandbox::new();
    sandbox.run("example.prb --steps 0..5 -o f/").succeeds();
    let others = ["frame-0001.png", "frame-003.jpg", "frame-2026.png", "frame-900.png", "notes.txt"];
    others.iter().for_each(|name| sandbox.write(format!("f/{name}"), "mine"));
    sandbox.run("example.prb --steps 0..1 -o f").succeeds();
    let mut expected = [&others[..], &["frame-000.png", "frame-001.png", "frames.ffconcat"]].concat();
    expected.sort();
    assert_eq!(sandbox.list("f"), expected);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let sandbox = Sandbox::new();
    for arguments in [&["example.prb", "-o", "-"][..], &["example.prb", "-f", "text"], &["--list-strategies"]]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ended =
            sandbox.command(PROGRAM).args(arguments).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((ended.status.code(), ended.stderr.len()), (Some(0), 0));
    }
}
