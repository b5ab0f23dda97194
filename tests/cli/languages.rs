//! `--lang` and `--print-catalog`.

use crate::common::sandbox::Sandbox;

const TRANSLATIONS: [&str; 4] = ["de", "es", "fr", "zh"];

#[test]
fn no_english_is_left_in_what_another_language_writes() {
    let sandbox = Sandbox::new();
    sandbox.copy_puzzle("level-7");
    for (code, format) in
        TRANSLATIONS.into_iter().flat_map(|code| [(code, "text"), (code, "srt"), (code, "script")])
    {
        let ran = sandbox.run(&format!("level-7.prb --walk --lang {code} -f {format} -o -")).succeeds();
        let mut words = ran.text().split(|letter: char| !letter.is_alphabetic());
        let english = words.find(|word| ["the", "Step", "row", "and", "is", "level"].contains(word));
        assert_eq!(english, None, "{code} {format}");
    }
}

#[test]
fn documents_declare_their_language() {
    let sandbox = Sandbox::new();
    let declarations = [
        ("html", r#"<html lang="de""#),
        ("svg --steps 1", r#"xml:lang="de""#),
        ("pdf", "/Lang (de-DE)"),
        ("json", r#""lang":"de""#),
    ];
    for (format, declaration) in declarations {
        sandbox.run(&format!("example.prb --lang de -o out -f {format}")).succeeds();
        assert!(String::from_utf8_lossy(&sandbox.read("out")).contains(declaration), "{format}");
    }
    sandbox.run("example.prb --lang de -o out.pptx").succeeds();
    let mut slides = zip::ZipArchive::new(std::io::Cursor::new(sandbox.read("out.pptx"))).unwrap();
    let slide = std::io::read_to_string(slides.by_name("ppt/slides/slide2.xml").unwrap()).unwrap();
    assert!(slide.contains(r#"lang="de-DE""#) && !slide.contains("en-US"));
}

#[test]
fn a_trace_or_a_text_in_any_language_is_replayed() {
    let sandbox = Sandbox::new();
    sandbox.copy_puzzle("level-5");
    for (code, format) in TRANSLATIONS.into_iter().flat_map(|code| [(code, "json"), (code, "text")]) {
        sandbox.run(&format!("level-5.prb --lang {code} -f {format} -o saved")).succeeds();
        sandbox.run("saved --replay -f json").ends(0, "0 wrong. It ends solved");
    }
}

#[test]
fn plain_pixels_are_the_same_in_every_language() {
    let sandbox = Sandbox::new();
    sandbox.run("example.prb --style plain -o plain.gif").succeeds();
    sandbox.run("example.prb --style plain --lang zh -o plain.gif --check").succeeds();
}

#[test]
fn a_printed_catalog_gives_the_same_output_as_its_language() {
    let sandbox = Sandbox::new();
    for code in ["en", "de", "es", "fr", "zh"] {
        sandbox.write("own.ftl", sandbox.run(&format!("--print-catalog {code}")).succeeds().stdout);
        let [built_in, own] = [code, "own.ftl"]
            .map(|choice| sandbox.run(&format!("example.prb -f text --lang {choice}")).succeeds().stdout);
        assert!(built_in == own, "{code}");
    }
}

#[test]
fn a_wrong_language_or_catalog_is_refused_by_name() {
    let sandbox = Sandbox::new();
    sandbox.run("example.prb --lang klingon").ends(2, "choose en, de, es, fr, zh");
    sandbox.run("example.prb --lang zh-TW").ends(2, "there is no language");
    sandbox.run("example.prb --lang missing.ftl").ends(1, "missing.ftl");
    sandbox.write("latin.ftl", b"# Caf\xe9\ncell = x");
    sandbox.run("example.prb --lang latin.ftl").ends(1, "latin.ftl: line 1: this is not UTF-8");
    sandbox.write("slip.ftl", "\n\ncel = x");
    sandbox.run("example.prb --lang slip.ftl").ends(1, "slip.ftl: line 3: there is no message named cel");
    assert_eq!(sandbox.list(""), ["example.prb", "latin.ftl", "slip.ftl"]);
}

#[test]
fn letters_that_no_font_has_are_named() {
    let sandbox = Sandbox::new();
    sandbox.write("thai.ftl", "cell = ก{ $row }{ $column }");
    sandbox
        .run("example.prb --lang thai.ftl --steps 1 -o a.png")
        .ends(0, "no glyph for \"ก\" in the catalog");
}
