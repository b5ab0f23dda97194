//! A user's own catalog.

use sudoku_render::{Format, Language, Settings};

use crate::common::{animate, bytes, solve, steps};

fn text_with(catalog: &str) -> String {
    let settings = Settings::new().language(Language::from_catalog(catalog).unwrap());
    String::from_utf8(bytes(&animate(solve("example"), settings), Format::Text)).unwrap()
}

/// A catalog in which every message has the same text.
fn all_alike(text: &str) -> Language {
    let english = Language::default();
    let lines = english.source().lines().filter(|line| line.starts_with(|first: char| first.is_lowercase()));
    let ids = lines.filter_map(|line| line.split(' ').next()).filter(|&id| id != "language-tag");
    Language::from_catalog(&ids.map(|id| format!("{id} = {text}\n")).collect::<String>()).unwrap()
}

#[test]
fn cells_can_be_renamed_and_the_rest_stays_english() {
    let text = text_with("row-name = { LETTER($number) }\ncell = { $row }{ $column }");
    assert!(text.contains("E5") && !text.contains("r5c5") && text.contains("Step 1"), "{text}");
}

#[test]
fn any_line_ending_will_do() {
    for ending in ["\n", "\r\n", "\r"] {
        assert!(text_with(&["# Mine", "cell = here", ""].join(ending)).contains("here must be"));
    }
}

#[test]
fn any_tag_is_taken_even_one_with_no_known_plurals() {
    for tag in ["pt-BR", "pt-PT", "xx", "sr-Latn-RS", "ru"] {
        let catalog = format!("language-tag = {tag}");
        assert_eq!(Language::from_catalog(&catalog).unwrap().tag(), tag);
        assert!(text_with(&catalog).contains("Step 1"));
    }
}

#[test]
fn each_fault_is_named_with_its_line() {
    let long = format!("cell = {}", "x".repeat(2001));
    let deep = format!("cell = {}", "{".repeat(100_000));
    let faults = [
        ("cel = x", "there is no message named cel"),
        ("cell = { cel }", "there is no message named cel"),
        ("row-name = y", "row-name is defined a second time"),
        ("#\u{a0}Mine", "a plain space must follow"),
        ("cell = { row }", "for the value, write { $row }"),
        ("cell = $row-$column", "a value needs braces"),
        ("cell x", "malformed message"),
        ("cell = { $row", "a } is missing"),
        ("cell = { $digit }", "cell is not given $digit; use $column or $row"),
        ("cell = { SHOUT($row) }", "there is no function SHOUT"),
        ("cell = { LETTER($row, $column) }", "takes one value"),
        ("house-kind = { $kind -> [rwo] a\n *[box] b\n }", "malformed message"),
        ("cell = { cell }", "cell refers to itself"),
        ("-term = x", "cannot have terms"),
        ("cell = { \"\\u001b\" }", "cannot be printed"),
        ("language-tag = \"><script>", "must be a tag"),
        (&long, "is too long"),
        (&deep, "too many brackets"),
    ];
    for (fault, cause) in faults {
        let error = Language::from_catalog(&format!("row-name = x\n\n{fault}\n")).unwrap_err();
        assert!(error.line() == Some(3) && error.to_string().contains(cause), "{fault:.40}: {error}");
    }
    let slip = Language::from_catalog("house-kind = { $kind ->\n [rwo] a\n *[box] b\n }").unwrap_err();
    assert!(slip.to_string().starts_with("line 2: [rwo] is never chosen"), "{slip}");
    for variants in ["# Mine\n [row] a\n *[box] b", " [row] a\n# Mine\n *[box] b"] {
        let error =
            Language::from_catalog(&format!("house-kind = {{ $kind ->\n{variants}\n }}")).unwrap_err();
        let line = 2 + variants.lines().position(|line| line == "# Mine").unwrap();
        assert!(
            error.to_string().starts_with(&format!("line {line}: a comment cannot stand among")),
            "{error}"
        );
    }
    assert!(Language::from_catalog("# Nothing").unwrap_err().to_string().contains("it holds no message"));
}

#[test]
fn empty_or_very_long_messages_are_still_written_in_every_format() {
    let formats =
        [Format::Gif, Format::Text, Format::Json, Format::Pdf, Format::Pptx, Format::Html, Format::Vtt];
    for text in ["{ \"\" }".to_owned(), "word ".repeat(190), "W".repeat(990)] {
        let settings = steps("0..2").language(all_alike(&text)).size(569, 320);
        let animation = animate(solve("example"), settings.reveal(true));
        assert!(formats.iter().all(|&format| !bytes(&animation, format).is_empty()));
    }
}

#[test]
fn a_catalog_stays_text_in_pages_and_drawings() {
    let settings = steps("1").language(all_alike("</script><i a=\"'&"));
    let animation = animate(solve("example"), settings);
    for format in [Format::Html, Format::Svg, Format::Vtt] {
        let file = String::from_utf8(bytes(&animation, format)).unwrap();
        // The player's data is JSON, in which only the end of its element would be markup.
        let mut markup = file.lines().filter(|line| !line.starts_with("<script id=\"show\""));
        assert!(!file.contains("</script><i") && markup.all(|line| !line.contains("<i a=")), "{format}");
    }
}

#[test]
fn each_count_takes_the_plural_form_of_its_language() {
    let cases = [
        ("lt", "1 one, 2 few, 10 other, 11 other, 12 other, 21 one, 22 few, 30 other, 49 few"),
        ("be", "1 one, 4 few, 5 many, 11 many, 14 many, 15 many, 20 many, 22 few, 25 many"),
        ("RU-ru", "1 one, 11 many, 21 one, 22 few"),
        ("sr-Latn-RS", "5 other, 21 one, 22 few"),
        ("ar", "1 one, 2 two, 3 few, 11 many"),
        ("gv", "1 one, 11 one, 12 two, 20 few, 23 other"),
        ("ja", "1 other, 2 other"),
        ("xx", "1 one, 2 other, 21 other"),
    ];
    let variants = "[one] one\n [two] two\n [few] few\n [many] many\n *[other] other\n";
    for (tag, forms) in cases {
        let text = text_with(&format!(
            "language-tag = {tag}\ntext-step = <{{ $number }} {{ $number ->\n {variants} }}>"
        ));
        for form in forms.split(", ") {
            assert!(text.contains(&format!("<{form}>")), "{tag}: {form}");
        }
    }
}

#[test]
fn the_first_variant_that_fits_is_taken_and_else_the_default() {
    let variants = "[22] exact\n [few] few\n [23] late\n *[one] default\n";
    let text =
        text_with(&format!("language-tag = lt\ntext-step = <{{ $number }} {{ $number ->\n {variants} }}>"));
    for form in ["<22 exact>", "<23 few>", "<30 default>"] {
        assert!(text.contains(form), "{form}");
    }
}
