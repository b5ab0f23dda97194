//! The formats that need ffmpeg, with stand-ins for it that fail in each way that the real one can.

use std::os::unix::process::ExitStatusExt;

use crate::common::sandbox::{PROGRAM, Ran, Sandbox};

const ENCODERS: &str = "libx264 libvpx-vp9 libwebp_anim";

/// A sandbox with an ffmpeg that lists some encoders and, asked to encode, runs a script in which
/// `$last` is the file to make.
fn with_ffmpeg(encoders: &str, script: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let list = format!("[ \"$last\" = -encoders ] && echo 'Encoders: {encoders}' && exit");
    sandbox.write("bin/ffmpeg", format!("#!/bin/sh\nfor last; do :; done\n{list}\n{script}\n"));
    sandbox.shell("chmod +x bin/ffmpeg; mkdir tmp").succeeds();
    sandbox
}

fn render(sandbox: &Sandbox, arguments: &str) -> Ran {
    sandbox.shell(&format!("PATH=$PWD/bin:$PATH TMPDIR=$PWD/tmp $RENDER {arguments}"))
}

#[test]
fn a_missing_ffmpeg_or_encoder_is_named_before_any_work() {
    Sandbox::new().shell("PATH=$PWD $RENDER missing.prb -o a.gif -o a.mp4").ends(1, "apt install ffmpeg");
    let sandbox = with_ffmpeg("libx264 libwebp", "exit 1");
    render(&sandbox, "missing.prb -o a.mp4 -o a.webp").ends(1, "this ffmpeg has no libwebp_anim encoder");
}

#[test]
fn an_ffmpeg_that_fails_in_any_way_leaves_the_old_files() {
    let endings = [
        ("echo part > \"$last\"; echo 'Unknown option' >&2; exit 1", "ffmpeg failed: Unknown option"),
        ("cat > /dev/null", "it made no file"),
        ("cat > /dev/null; : > \"$last\"", "the file that it made is cut short"),
        ("cat > /dev/null; printf 'RIFF9999WEBPVP8X' > \"$last\"", "the file that it made is cut short"),
        ("cat > /dev/null; echo 'Error writing trailer: File too large' >&2", "the temporary folder"),
    ];
    for (script, message) in endings {
        let sandbox = with_ffmpeg(ENCODERS, script);
        for file in ["a.mp4", "a.webm", "a.webp"] {
            sandbox.write(file, "old");
            render(&sandbox, &format!("example.prb --steps 0 --size 640 -o a.gif -o {file}"))
                .ends(1, message);
            assert_eq!(sandbox.read(file), b"old");
        }
        assert_eq!(sandbox.list("."), ["a.mp4", "a.webm", "a.webp", "bin", "example.prb", "tmp"]);
        assert!(sandbox.list("tmp").is_empty());
    }
}

#[test]
fn a_missing_temporary_folder_is_blamed_and_not_the_output() {
    let sandbox = with_ffmpeg(ENCODERS, "exit 1");
    sandbox.shell("rmdir tmp").succeeds();
    // A deck this large no longer fits in memory.
    for options in ["-o a.mp4", "--size 3840 --reveal -o a.pptx"] {
        let ran = render(&sandbox, &format!("example.prb {options}"))
            .ends(1, "cannot work in the temporary folder");
        assert!(!ran.stderr.contains("cannot write"), "{}", ran.stderr);
    }
}

#[test]
fn a_signal_stops_ffmpeg_and_removes_new_folders() {
    let sandbox = with_ffmpeg(ENCODERS, "echo $$ > started; exec sleep 600");
    let path = format!("{}:{}", sandbox.path("bin").display(), std::env::var("PATH").unwrap());
    sandbox.shell("mkfifo started").succeeds();
    let mut command = sandbox.command(PROGRAM);
    command
        .args(["example.prb", "-o", "new/inner/a.mp4"])
        .env("PATH", path)
        .env("TMPDIR", sandbox.path("tmp"));
    let mut child = command.spawn().unwrap();
    let ffmpeg = String::from_utf8(sandbox.read("started")).unwrap();
    sandbox.shell(&format!("kill {}", child.id())).succeeds();
    assert_eq!(child.wait().unwrap().signal(), Some(15));
    assert_ne!(sandbox.shell(&format!("kill {ffmpeg}")).code, Some(0), "ffmpeg was still running");
    assert_eq!(sandbox.list("."), ["bin", "example.prb", "started", "tmp"]);
    assert!(sandbox.list("tmp").is_empty());
}

/// The loader's words for a library that it cannot preload, which do ffmpeg no harm.
const NOISE: &str = "echo 'ERROR: ld.so: object cannot be preloaded: ignored.' >&2";

#[test]
fn a_whole_video_is_kept_whatever_else_is_on_standard_error() {
    let video = r"printf '\0\0\0\010ftyp\0\0\0\010moov\0\0\0\010mdat'";
    let sandbox = with_ffmpeg(ENCODERS, &format!("{NOISE}; cat > /dev/null; {video} > \"$last\""));
    render(&sandbox, "example.prb --steps 0 --size 640 -o a.mp4").succeeds();
    assert!(sandbox.read("a.mp4").ends_with(b"mdat"));
}

#[test]
fn other_lines_on_standard_error_do_not_hide_the_fault() {
    let sandbox = with_ffmpeg(ENCODERS, &format!("{NOISE}; cat > /dev/null; : > \"$last\""));
    render(&sandbox, "example.prb --steps 0 --size 640 -o a.mp4")
        .ends(1, "the file that it made is cut short");
}
