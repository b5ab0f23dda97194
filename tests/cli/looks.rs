//! Themes, titles and fonts.

use sudoku_render::image::Rgb;

use crate::common::sandbox::{PROGRAM, Ran, Sandbox};
use crate::common::{TITLE, decoded_png, project_path};

#[test]
fn a_theme_file_overrides_its_base() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.toml", "box_odd = \"#fa0\"\nbase = \"dark\"\n");
    sandbox.run("example.prb --theme mine.toml --style plain -o a.png").succeeds();
    let image = decoded_png(&sandbox.read("a.png"));
    assert_eq!((image[(10, 10)], image[(250, 10)]), (Rgb([255, 170, 0]), Rgb([38, 46, 58])));
}

#[test]
fn a_bad_theme_or_font_is_refused_by_name_and_line() {
    let sandbox = Sandbox::new();
    let themes = [
        ("page = '#fff'\nlevel_8 = '#000'", "line 2: unknown key \"level_8\""),
        ("page = 'white'", "line 1: page is not a color"),
        ("\n\npage = [1, 2, 300]", "line 3: page is not a color"),
        ("base = 'neon'", "base must be classic"),
        ("page = #fff", "line 1"),
    ];
    for (theme, phrase) in themes {
        sandbox.write("t.toml", theme);
        sandbox.run("example.prb --theme t.toml").ends(1, phrase);
    }
    sandbox.write("t.toml", "page = '#000'");
    sandbox.run("example.prb --theme t.toml -o a.png").ends(0, "hard to read");
    sandbox.run("example.prb --theme neon").ends(2, "choose classic, light, dark, colorblind, mono");
    sandbox
        .run("example.prb --font example.prb")
        .ends(1, "example.prb: this is not a TrueType or OpenType font");
}

#[test]
fn a_title_stays_text() {
    let sandbox = Sandbox::new();
    let outputs =
        "example.prb --steps 1 -o a.txt -o a.json -o a.svg -o a.html -o a.gif -o a.png -o a.apng".split(' ');
    Ran::of(sandbox.command(PROGRAM).args(outputs).args(["--title", TITLE])).succeeds();
    let text = |name: &str| String::from_utf8_lossy(&sandbox.read(name)).into_owned();
    assert!(["a.txt", "a.gif", "a.png", "a.apng"].iter().all(|name| text(name).contains(TITLE)));
    assert_eq!(serde_json::from_str::<serde_json::Value>(&text("a.json")).unwrap()["title"], TITLE);
    for name in ["a.svg", "a.html"] {
        assert!(
            text(name).contains("<title>&lt;/script&gt;&lt;b&gt;&amp;\"é $(x)</title>")
                && !text(name).contains("<b>")
        );
    }
}

#[test]
fn a_missing_glyph_gets_a_warning_and_a_font_changes_only_the_text() {
    let sandbox = Sandbox::new();
    sandbox.run("example.prb --title ナンé -o a.png").ends(0, "warning: no glyph for \"ナン\"");
    assert!(
        !sandbox
            .run("example.prb --title Cafe\u{301}\u{200d} -o b.png")
            .succeeds()
            .stderr
            .contains("warning")
    );
    sandbox.write("bold.otf", std::fs::read(project_path("fonts/Inter-Bold.otf")).unwrap());
    sandbox
        .shell("TMPDIR=$PWD $RENDER example.prb --title ナンé --font bold.otf -o a.png --check")
        .ends(4, "outside the cells");
}

#[test]
fn a_theme_file_is_read_whole_or_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("t.toml", format!("#{}\npage = '#000'", "-".repeat(1 << 20)));
    sandbox.run("example.prb --theme t.toml").ends(1, "t.toml: it is larger than 1 MiB, which is the limit");
}
