use std::process::Stdio;

use crate::common::sandbox::{PROGRAM, Sandbox};
use crate::common::{EXAMPLE, project_path};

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

#[test]
fn no_file_that_the_run_reads_is_replaced_or_removed() {
    let sandbox = Sandbox::new();
    let font = std::fs::read(project_path("fonts/Inter-Bold.otf")).unwrap();
    let inputs: [(&str, &[u8]); 4] = [
        ("p.txt", EXAMPLE.as_bytes()),
        ("th.txt", b"base = 'dark'"),
        ("font.pdf", &font),
        ("f/frame-001.png", EXAMPLE.as_bytes()),
    ];
    inputs.iter().for_each(|(name, content)| sandbox.write(name, content));
    for arguments in [
        "p.txt -o ./new/../p.txt",
        "p.txt example.prb -o new/newer/../../p.txt",
        "p.txt --theme th.txt -o th.txt",
        "p.txt --font font.pdf -o font.pdf",
        "f/frame-001.png --steps 0 -o f/",
        "f/frame-001.png --steps 0 -o new/../f/",
    ] {
        sandbox.run(arguments).ends(2, "is the input");
    }
    assert!(inputs.iter().all(|(name, content)| sandbox.read(name) == *content));
}

#[test]
#[cfg(unix)]
fn an_input_named_with_dots_does_not_send_frames_to_another_folder() {
    let sandbox = Sandbox::new();
    for name in ["...prb", "..prb"] {
        sandbox.write(format!("work/{name}"), EXAMPLE);
        sandbox.shell(&format!("cd work; $RENDER {name} --steps 0 -f png")).ends(0, "wrote sudoku/");
    }
    assert_eq!(sandbox.list("."), ["example.prb", "work"]);
    assert_eq!(sandbox.list("work"), ["...prb", "..prb", "sudoku"]);
}
