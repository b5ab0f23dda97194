use std::process::Stdio;

use sudoku_render::image::{ImageFormat, RgbImage};

use crate::common::sandbox::{PROGRAM, Sandbox};
use crate::common::{EXAMPLE, file_of, project_path};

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
fn a_sheet_that_cannot_go_to_one_path_goes_to_none() {
    let sandbox = Sandbox::new();
    sandbox.write("a.pdf", "old");
    sandbox.run("example.prb --sheet 1 -o a.pdf -o example.prb/x.pdf").ends(1, "example.prb/x.pdf");
    assert_eq!(sandbox.read("a.pdf"), b"old");
}

#[test]
fn outputs_that_are_in_each_others_way_leave_the_old_files() {
    let sandbox = Sandbox::new();
    sandbox.write("old.json", "old");
    sandbox.run("example.prb --steps 0 -o old.json -o a.gif -o a.gif/b.png").ends(1, "a.gif");
    sandbox
        .run("example.prb --steps 0 -o old.json -o f/ -o f/frame-000.png")
        .ends(2, "several puzzles or outputs");
    assert_eq!(sandbox.read("old.json"), b"old");
    assert_eq!(sandbox.list("."), ["example.prb", "old.json"]);
    sandbox.run("example.prb --steps 0 -o a.gif -o ./a.gif").succeeds();
}

#[test]
fn a_write_protected_file_is_neither_replaced_nor_removed() {
    let sandbox = Sandbox::new();
    sandbox.run("example.prb --steps 0..1 -o f/ -o a.gif").succeeds();
    for (file, output) in [("a.gif", "a.gif"), ("f/frame-001.png", "f/")] {
        let before = sandbox.read(file);
        let mut permissions = sandbox.path(file).metadata().unwrap().permissions();
        permissions.set_readonly(true);
        std::fs::set_permissions(sandbox.path(file), permissions).unwrap();
        sandbox.run(&format!("example.prb --steps 0 -o {output}")).ends(1, "write-protected");
        assert!(sandbox.read(file) == before);
    }
}

/// A frame of someone's video.
fn write_a_photo(sandbox: &Sandbox, name: &str) {
    sandbox.write(name, file_of(&RgbImage::new(4, 4), ImageFormat::from_path(name).unwrap()));
}

#[test]
fn a_palette_alone_does_not_make_a_picture_ours() {
    let sandbox = Sandbox::new();
    let mut random = fastrand::Rng::with_seed(1);
    let grays: Vec<u8> = (0..=255).flat_map(|gray| [gray; 3]).collect();
    let of_a_photo: Vec<u8> = (0..600).map(|_| random.u8(..)).collect();
    for palette in [grays, of_a_photo, vec![0, 0, 0, 255, 255, 255]] {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, 1, 1);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette);
        encoder.write_header().unwrap().write_image_data(&[0]).unwrap();
        sandbox.write("f-1.png", &file);
        sandbox.run("example.prb --steps 0..2 -o f-%d.png").ends(1, "f-1.png");
        assert_eq!(sandbox.read("f-1.png"), file);
    }
}

#[test]
fn our_frames_are_ours_in_every_theme_and_style() {
    let sandbox = Sandbox::new();
    for theme in sudoku_render::Theme::names() {
        for style in ["explain", "board", "plain"] {
            sandbox
                .run(&format!("example.prb --steps 0 --theme {theme} --style {style} -o f-%d.png"))
                .succeeds();
        }
    }
}

#[test]
fn other_peoples_frames_are_named_and_left_alone() {
    let sandbox = Sandbox::new();
    (1..=12).for_each(|number| write_a_photo(&sandbox, &format!("clip/frame-{number:03}.png")));
    let before = sandbox.list("clip");
    for output in ["clip/", "clip", "new/../clip/", "clip/frame-%03d.png"] {
        sandbox.run(&format!("example.prb --steps 0..2 -o {output}")).ends(1, "frame-001.png\" and 1 more");
        assert_eq!(sandbox.list("clip"), before);
    }
    // One frame has room beside them, and does not make them ours.
    sandbox.run("example.prb --steps 0 -o clip/").succeeds();
    sandbox.run("example.prb --steps 1 -o clip/").succeeds();
    sandbox.run("example.prb --steps 1 -o clip/ --check").succeeds();
    sandbox.run("example.prb --steps 0..1 -o clip/").ends(1, "frame-001.png\" is in the way");
    assert_eq!(sandbox.list("clip").len(), 14);
}

#[test]
fn a_frame_or_a_list_that_someone_put_in_our_folder_is_theirs() {
    let sandbox = Sandbox::new();
    sandbox.run("example.prb --steps 0..3 -o f/").succeeds();
    write_a_photo(&sandbox, "f/frame-002.png");
    sandbox.run("example.prb --steps 0..3 -o f/").ends(1, "frame-002.png\" is in the way");
    sandbox.run("example.prb --steps 0 -o f/").succeeds();
    assert_eq!(sandbox.list("f"), ["frame-000.png", "frame-002.png", "frames.ffconcat"]);

    sandbox.write("g/frames.ffconcat", "ffconcat version 1.0\nfile holiday.mp4\nduration 9\n");
    sandbox.run("example.prb --steps 0 -o g/").ends(1, "frames.ffconcat\" is in the way");
}

#[test]
fn a_folder_stays_ours_in_another_format_and_with_other_line_ends() {
    let sandbox = Sandbox::new();
    sandbox.run("example.prb --steps 0..2 -o f/").succeeds();
    sandbox.run("example.prb --steps 0..2 -o f/ -f svg").succeeds();
    let list = String::from_utf8(sandbox.read("f/frames.ffconcat")).unwrap();
    sandbox.write("f/frames.ffconcat", list.replace('\n', "\r\n"));
    sandbox.run("example.prb --steps 0..2 -o f/").succeeds();
    sandbox.run("example.prb --steps 0 -o f/ -f svg").succeeds();
    assert_eq!(sandbox.list("f").iter().filter(|name| name.ends_with(".svg")).count(), 1);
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
        "f/frame-001.png --steps 0..1 -o f/",
        "f/frame-001.png --steps 0..1 -o new/../f/",
        "example.prb --progress p.txt -o p.txt",
    ] {
        sandbox.run(arguments).ends(2, "is the input");
    }
    if cfg!(unix) {
        sandbox.shell("$RENDER example.prb --progress - -o p.txt < p.txt").ends(2, "is the input");
        sandbox.shell("$RENDER - -o p.txt < p.txt").ends(2, "is the input");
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
