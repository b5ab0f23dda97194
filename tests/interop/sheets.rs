//! Generated puzzles and printed sheets, as other programs see them.

use crate::common::sandbox::Sandbox;

#[test]
#[ignore = "needs qqwing"]
fn qqwing_finds_one_solution_to_each_generated_puzzle() {
    let puzzles = r#""$RENDER" --generate 1000 --seed 1 -f prb | tr -d ' \n' | tr _ . | fold -w 81"#;
    let ran = Sandbox::new()
        .shell(&format!("{puzzles} | qqwing --solve --count-solutions --nosolution"))
        .succeeds();
    assert_eq!(ran.text().matches("The solution to the puzzle is unique").count(), 1000);
}

#[test]
#[ignore = "needs qpdf and poppler"]
fn a_sheet_is_a_sound_pdf_of_its_paper_with_its_words_as_text() {
    let sandbox = Sandbox::new();
    for (paper, size) in [("a4", "(A4)"), ("letter", "(letter)")] {
        for (per_page, pages) in [(1, 6), (2, 4), (4, 3), (6, 2)] {
            let options =
                format!("--generate 5 --seed 1 --sheet {per_page} --paper {paper} --title Week(3) -o a.pdf");
            sandbox.run(&options).succeeds();
            let read = sandbox.shell("qpdf --check a.pdf && pdfinfo a.pdf && pdftotext a.pdf -").succeeds();
            let wanted =
                [size, "Week(3)", "Puzzle 5", "Level ", "Answers", &format!("Page {pages} of {pages}")];
            assert!(wanted.iter().all(|part| read.text().contains(part)), "{}", read.text());
        }
    }
    sandbox.run("--generate 2 --seed 1 --needs x-wing --steps x-wing --sheet 2 -o b.pdf").succeeds();
    let [questions, answers] =
        [1, 2].map(|page| sandbox.shell(&format!("pdftotext -f {page} -l {page} b.pdf -")).succeeds());
    assert_eq!([&questions, &answers].map(|page| page.text().matches("X-wing").count()), [0, 2]);
    assert_eq!(questions.text().matches('?').count(), 2);
}
