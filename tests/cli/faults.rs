//! Full disks, signals, races and odd files. Each leaves every output old or whole, and nothing else.

use std::ffi::OsStr;
use std::fs;
use std::io::Read;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;

use crate::common::sandbox::{PROGRAM, Ran, Sandbox};
use crate::common::{EXAMPLE, play_gif};

#[test]
fn a_full_disk_at_the_first_a_middle_or_the_last_block_keeps_the_old_file() {
    let sandbox = Sandbox::new();
    sandbox.write("set.txt", format!("{EXAMPLE}\n").repeat(3));
    for (arguments, file) in [("example.prb --steps ..5", "a.gif"), ("set.txt --all", "a.json")] {
        sandbox.run(&format!("{arguments} -o {file}")).succeeds();
        let blocks = (sandbox.read(file).len() - 1) / 512;
        sandbox.write(file, "old");
        for limit in [0, blocks / 2, blocks] {
            sandbox
                .shell(&format!("ulimit -f {limit}; exec $RENDER {arguments} -o {file}"))
                .ends(1, &format!("cannot write {file}"));
            assert_eq!(sandbox.read(file), b"old");
        }
    }
    assert_eq!(sandbox.list("."), ["a.gif", "a.json", "example.prb", "set.txt"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_device_is_reported_and_left_a_device() {
    let sandbox = Sandbox::new();
    sandbox.run("example.prb -f gif -o /dev/full").ends(1, "No space left");
    sandbox.shell("$RENDER example.prb -f json > /dev/full").ends(1, "No space left");
    sandbox.write("old.gif", "old");
    sandbox.shell("$RENDER example.prb -o old.gif -o - > /dev/full").ends(1, "No space left");
    assert_eq!(sandbox.read("old.gif"), b"old");
    assert!(fs::metadata("/dev/full").unwrap().file_type().is_char_device());
}

#[test]
fn a_signal_in_mid_write_leaves_no_temporary_file() {
    for (name, number) in [("INT", 2), ("QUIT", 3), ("ALRM", 14), ("TERM", 15)] {
        let sandbox = Sandbox::new();
        sandbox.write("old.gif", "old");
        sandbox.shell("mkfifo stall.gif").succeeds();
        let arguments = "example.prb -o old.gif -o f/ -o stall.gif".split(' ');
        // A shell's background jobs inherit an ignored SIGINT, which the command would respect.
        let restore: &[&str] = if cfg!(target_os = "linux") { &["--default-signal"] } else { &[] };
        let without_a_core_dump = ["sh", "-c", "ulimit -c 0; exec \"$@\"", "sh", PROGRAM];
        let mut child =
            sandbox.command("env").args(restore).args(without_a_core_dump).args(arguments).spawn().unwrap();
        // The pipe is written last and cannot take the whole GIF, so the run waits with the rest staged.
        let mut pipe = fs::File::open(sandbox.path("stall.gif")).unwrap();
        pipe.read_exact(&mut [0; 6]).unwrap();
        assert!(sandbox.list(".")[0].ends_with(".tmp"));
        sandbox.shell(&format!("kill -{name} {}", child.id())).succeeds();
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert_eq!(sandbox.read("old.gif"), b"old");
        assert_eq!(sandbox.list("."), ["example.prb", "old.gif", "stall.gif"]);
    }
}

#[test]
fn runs_that_race_for_one_path_leave_one_whole_file() {
    let sandbox = Sandbox::new();
    let start = |last: usize| {
        sandbox
            .command(PROGRAM)
            .args(["example.prb", "-qo", "new/a.gif", "--steps", &format!("..{last}")])
            .spawn()
            .unwrap()
    };
    for mut child in [9, 10, 11, 12].map(start) {
        assert!(child.wait().unwrap().success());
    }
    assert!((10..=13).contains(&play_gif(&sandbox.read("new/a.gif")).images.len()));
    assert_eq!(sandbox.list("new"), ["a.gif"]);
}

#[test]
fn a_symlink_is_written_through_even_if_it_dangles() {
    let sandbox = Sandbox::new();
    sandbox.write("real/old.json", "old");
    for target in ["old.json", "new.json"] {
        symlink(format!("real/{target}"), sandbox.path(target)).unwrap();
        sandbox.run(&format!("example.prb -o {target}")).succeeds();
        assert!(
            sandbox.path(target).is_symlink() && sandbox.read(format!("real/{target}")).starts_with(b"{")
        );
    }
    symlink("example.prb", sandbox.path("input.txt")).unwrap();
    sandbox.run("example.prb -o input.txt").ends(2, "is the input");
}

#[test]
fn a_pipe_or_a_descriptor_is_written_through() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox
            .shell("mkfifo p.json; cat p.json & $RENDER example.prb -o p.json; wait")
            .succeeds()
            .json()
            .len(),
        1
    );
    assert!(fs::metadata(sandbox.path("p.json")).unwrap().file_type().is_fifo());
    sandbox.shell("echo first > log; $RENDER example.prb -f json -o /dev/stdout >> log").succeeds();
    assert!(sandbox.read("log").starts_with(b"first\n{"));
}

#[test]
fn a_replaced_file_keeps_its_permissions_and_a_new_one_follows_the_umask() {
    let sandbox = Sandbox::new();
    sandbox
        .shell("umask 022; touch old.json; chmod 660 old.json; $RENDER example.prb -o old.json -o new.json")
        .succeeds();
    let mode = |name| sandbox.path(name).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!((mode("old.json"), mode("new.json")), (0o660, 0o644));
}

#[test]
fn odd_file_names_work() {
    let sandbox = Sandbox::new();
    let not_utf8: &[&[u8]] = if cfg!(target_os = "linux") { &[b"caf\xe9"] } else { &[] };
    for &stem in [&b"two words"[..], b"-dash", b"100%d{index}"].iter().chain(not_utf8) {
        let file = |extension: &[u8]| OsStr::from_bytes(&[stem, extension].concat()).to_owned();
        sandbox.write(file(b".prb"), EXAMPLE);
        Ran::of(sandbox.command(PROGRAM).args(["-o", "{name}.png", "--"]).arg(file(b".prb"))).succeeds();
        assert!(sandbox.read(file(b".png")).starts_with(b"\x89PNG"));
    }
    sandbox.run("example.prb -o -out.json").succeeds();
    assert!(sandbox.read("-out.json").starts_with(b"{"));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let sandbox = Sandbox::new();
    let name = "a\x1b[2J\u{9b}\x07.txt";
    sandbox.write(name, EXAMPLE);
    sandbox.write("bad.txt", format!("{} \x1b]0;title\x07", &EXAMPLE[1..]));
    for arguments in [
        &format!("{name} -o {{name}}.json"),
        &format!("{name} -f json"),
        "bad.txt",
        "x\x1b[2J.prb",
        "bad.txt --style \x1b[2J",
        "--\x1b[2J",
    ] {
        let ran = sandbox.run(arguments);
        let printed = format!("{}{}", ran.text(), ran.stderr);
        assert!(
            !printed.is_empty() && !printed.contains(|c: char| c.is_control() && c != '\n'),
            "{printed:?}"
        );
    }
}

#[test]
fn an_input_is_not_replaced_through_a_link_that_dangles_until_its_folder_is_made() {
    let sandbox = Sandbox::new();
    symlink("new/../example.prb", sandbox.path("out.txt")).unwrap();
    sandbox.run("example.prb -o out.txt").ends(2, "is the input");
}

#[test]
#[cfg(target_os = "linux")]
fn a_large_json_document_takes_memory_in_proportion() {
    let sandbox = Sandbox::new();
    let cells: Vec<_> = EXAMPLE.replace('.', "0").chars().map(String::from).collect();
    let rows: Vec<_> = cells.chunks(9).map(|row| row.join(",")).collect();
    let object = format!(r#"{{"puzzle":[[{}]]}}"#, rows.join("],["));
    sandbox.write("big.json", format!("[{}]", vec![object; 30_000].join(",")));
    // 6 MB, which as a tree of values would take 400.
    let ran = sandbox.shell("ulimit -v 150000; exec $RENDER big.json -f json --index 30000").succeeds();
    assert_eq!(ran.json()[0]["puzzle"], EXAMPLE);
}
