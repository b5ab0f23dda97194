//! Variable fonts in a PDF.

use super::{assert_alike, picture};
use crate::common::project_path;
use crate::common::sandbox::Sandbox;

#[test]
#[ignore = "needs poppler and qpdf"]
fn a_variable_font_looks_the_same_in_a_pdf_and_stays_text() {
    for name in ["variable.ttf", "variable.otf"] {
        let sandbox = Sandbox::new();
        sandbox.write(name, std::fs::read(project_path("tests/fonts").join(name)).unwrap());
        sandbox.write("a.ftl", "title-naked-single = アアアアアア\ntitle-hidden-single = アアアアアア");
        // More glyphs than one font of a PDF can number in a byte.
        let sentence: String = ('\u{4e00}'..).take(300).collect();
        sandbox.write("b.ftl", format!("introduction = {sentence}"));
        for (options, expected) in
            [("--lang a.ftl --steps 1", "アアアアアア"), ("--lang b.ftl --steps 0", &sentence)]
        {
            let render = format!("example.prb {options} --font {name} -o a.pdf -o a.png");
            sandbox.run(&render).succeeds();
            let read =
                "qpdf --check a.pdf && pdftotext a.pdf - && pdftoppm -r 96 -singlefile -png a.pdf page";
            let ran = sandbox.shell(read).succeeds();
            assert_eq!(ran.stderr, "");
            // The board's digits come between the lines.
            assert_eq!(ran.text().replace(|character: char| character.is_ascii(), ""), expected);
            assert_alike(&picture(&sandbox, "page.png"), &picture(&sandbox, "a.png"));
        }
    }
}
