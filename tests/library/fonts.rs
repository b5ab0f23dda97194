//! A user's font, and characters that have no shape. `tests/fonts/make.py` describes the fonts.

use sudoku_render::image::RgbImage;
use sudoku_render::{Font, Format, Language, Settings};

use crate::common::{animate, bytes, images, project_path, solve, steps};

fn font(name: &str) -> Result<Font, sudoku_render::FontError> {
    Font::open(project_path("tests/fonts").join(name))
}

fn first_step(catalog: &str) -> Settings {
    steps("1").language(Language::from_catalog(catalog).unwrap())
}

fn headed(heading: &str) -> Settings {
    first_step(&format!("title-naked-single = {heading}\ntitle-hidden-single = {heading}"))
}

fn picture(settings: Settings) -> RgbImage {
    images(&animate(solve("example"), settings)).remove(0)
}

fn file(settings: Settings, format: Format) -> String {
    String::from_utf8_lossy(&bytes(&animate(solve("example"), settings), format)).into_owned()
}

#[test]
fn a_font_that_can_draw_nothing_is_refused() {
    let error = font("blank.ttf").unwrap_err().to_string();
    assert!(error.contains("blank.ttf: this font has no outlines"), "{error}");
}

#[test]
fn a_glyph_with_no_outline_is_not_taken_and_counts_as_missing() {
    let settings = steps("1").title("Lesson 12");
    let with_font = settings.clone().font(font("partly-blank.ttf").unwrap());
    assert!(picture(with_font.clone()) == picture(settings));
    assert_eq!(with_font.clone().title("ア 1 😀").missing_glyphs(), ['😀']);
    assert!(
        file(with_font, Format::Html).contains("unicode-range:U+0-1f,U+21-2f,U+3a-1f5ff,U+1f601-10ffff;")
    );
}

#[test]
fn a_variable_font_is_drawn_at_the_weight_of_each_text() {
    let drawn = |settings: Settings, name: &str| picture(settings.font(font(name).unwrap()));
    let texts = [
        (steps("1").title("アア"), "static-400.ttf"),
        (first_step("counter-step = アア"), "static-500.ttf"),
        (headed("アア"), "static-700.ttf"),
    ];
    for (settings, same_weight) in texts {
        let expected = drawn(settings.clone(), same_weight);
        assert!(expected != picture(settings.clone()));
        for name in ["variable.ttf", "variable.otf"] {
            assert!(drawn(settings.clone(), name) == expected, "{name} is not like {same_weight}");
        }
    }
}

#[test]
fn a_variable_font_has_its_weights_in_drawings_documents_and_pages() {
    for name in ["variable.ttf", "variable.otf"] {
        let settings = headed("ア").title("ア").font(font(name).unwrap());
        let drawing = file(settings.clone(), Format::Svg);
        let document = file(settings.clone(), Format::Pdf);
        // The right edge of the bar at weights 400 and 700.
        for edge in [260, 380] {
            assert!(drawing.contains(&format!("L{edge},700")), "{name}");
            assert!(document.contains(&format!("100 0 {edge} 700")), "{name}");
        }
        assert!(file(settings, Format::Html).contains("font-weight:1 1000;"));
    }
    assert!(!file(steps("1").font(font("static-400.ttf").unwrap()), Format::Html).contains("font-weight:1 "));
}

#[test]
fn invisible_characters_are_not_drawn_and_accents_join_their_letters() {
    let plain = "Tätigkeit à deux";
    let expected = picture(headed(plain).title(plain));
    let alike = [
        "Tä\u{ad}tig\u{ad}keit à deux",
        "\u{2068}T\u{200d}ätig\u{200b}keit\u{2069} à\u{fe0f} \u{202a}deux\u{e0100}",
        "Ta\u{34f}\u{308}tigkeit a\u{300} deux",
        "Tätigkeit\u{202f}à\u{2009}deux",
    ];
    for text in alike {
        let escaped: String = text.chars().map(|letter| format!("\\U{:06X}", u32::from(letter))).collect();
        for heading in [text.to_owned(), format!("{{ \"{escaped}\" }}")] {
            let settings = headed(&heading).title(text);
            assert_eq!(settings.missing_glyphs(), [], "{heading:?}");
            assert!(picture(settings) == expected, "{heading:?}");
        }
    }
}
