use sudoku_render::image::{RgbImage, imageops};

use super::{assert_alike, frames, picture, python, rendered};
use crate::common::{TITLE, solve};

#[test]
#[ignore = "needs poppler and qpdf"]
fn the_pdf_is_sound_searchable_bookmarked_and_like_the_frames() {
    let (sandbox, trace) = (rendered("level-7", "-o a.pdf"), solve("level-7"));
    sandbox.shell("qpdf --check a.pdf").succeeds();
    let info = sandbox.shell("pdfinfo a.pdf").succeeds();
    assert!(info.text().contains(TITLE) && info.text().contains(&format!(" {}\n", trace.steps().len() + 2)));

    let text = sandbox.shell("pdftotext -raw a.pdf -").succeeds();
    let pages: Vec<_> = text.text().split('\x0c').map(|page| page.replace('\n', " ")).collect();
    assert!(
        trace
            .steps()
            .iter()
            .zip(&pages[1..])
            .all(|(step, page)| page.contains(step.text()) && page.contains(TITLE))
    );

    let outlines: serde_json::Value =
        serde_json::from_slice(&sandbox.shell("qpdf --json --json-key=outlines a.pdf").succeeds().stdout)
            .unwrap();
    let marked: Vec<_> = outlines["outlines"]
        .as_array()
        .unwrap()
        .iter()
        .map(|item| item["destpageposfrom1"].as_u64().unwrap() as usize)
        .collect();
    assert!(
        (2..)
            .zip(trace.steps())
            .filter(|(_, step)| step.level() > 3)
            .map(|(page, _)| page)
            .eq(marked.clone())
    );

    let frames = frames(&sandbox);
    for page in marked.into_iter().chain([1, 2, frames.len()]) {
        assert!(
            sandbox
                .shell(&format!("pdftoppm -r 96 -f {page} -l {page} -singlefile -png a.pdf page"))
                .succeeds()
                .stderr
                .is_empty()
        );
        assert_alike(&picture(&sandbox, "page.png"), &frames[page - 1]);
    }
}

#[test]
#[ignore = "needs poppler and the DejaVu fonts"]
fn a_truetype_font_for_another_script_is_embedded() {
    let sandbox = super::Sandbox::new();
    let font = "--font /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
    assert!(
        !sandbox
            .run(&format!("example.prb --steps 1 --title Սուդոկու {font} -o a.pdf -o a.png"))
            .succeeds()
            .stderr
            .contains("warning")
    );
    assert!(
        sandbox
            .shell("pdftotext a.pdf - && pdftoppm -r 96 -singlefile -png a.pdf page")
            .succeeds()
            .text()
            .contains("Սուդոկու")
    );
    assert_alike(&picture(&sandbox, "page.png"), &picture(&sandbox, "a.png"));
}

#[test]
#[ignore = "needs LibreOffice, poppler and python-pptx"]
fn the_slides_open_with_real_text_a_sharp_board_alt_text_and_notes() {
    let (sandbox, trace) = (rendered("level-5", "--steps 1..6 -o a.pptx"), solve("level-5"));
    let deck = python(&sandbox, "read_pptx.py", &["a.pptx"]).json().remove(0);
    let steps = &trace.steps()[..6];
    let sentences: Vec<_> = steps.iter().map(|step| step.text()).collect();
    let texts = (1..).zip(steps).map(|(number, step)| {
        let counter = format!("Step {number} of {}", trace.steps().len());
        let (term, rule) = match step.strategy().strip_prefix("hidden-single-") {
            Some(house) => {
                ("hidden single", format!("Look for: A digit that has only one place left in a {house}."))
            }
            None => ("naked single", "Look for: A cell where only one digit can still go.".to_owned()),
        };
        serde_json::json!({
            "Title": TITLE, "Counter": counter, "Heading": step.title(), "Notice": term, "Rule": rule,
            "Sentence": step.text(),
        })
    });
    let expected = serde_json::json!({
        "title": TITLE, "shape": 1.778, "fills_4k": true, "texts": texts.collect::<Vec<_>>(),
        "alt_texts": sentences, "notes": sentences,
    });
    assert_eq!(deck, expected);

    sandbox.shell("soffice -env:UserInstallation=file://$PWD/profile --headless --convert-to pdf a.pptx && pdftoppm -scale-to 1280 -png a.pdf slide").succeeds();
    assert_eq!(sandbox.list(".").iter().filter(|name| name.starts_with("slide-")).count(), 6);
    sandbox.run("level-5.prb --steps 1..6 --size 3840 -o frames/").succeeds();
    for (frame, number) in frames(&sandbox).iter().zip(1..) {
        let (slide, frame) =
            (picture(&sandbox, &format!("slide-{number}.png")), imageops::thumbnail(frame, 1280, 720));
        assert_alike(&board_of(&slide), &board_of(&frame));
    }
    let text = sandbox.shell("pdftotext -raw a.pdf -").succeeds().text().replace('\n', " ");
    assert!(text.contains(TITLE) && sentences.iter().all(|sentence| text.contains(sentence)), "{text}");
}

fn board_of(frame: &RgbImage) -> RgbImage {
    imageops::crop_imm(frame, 0, 0, 720, 720).to_image()
}
