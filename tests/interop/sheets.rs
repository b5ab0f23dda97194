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
            let wanted = [
                size,
                "Week(3)",
                "Puzzle 5",
                "Name:",
                "holds every digit",
                "Answers",
                &format!("Page {pages} of {pages}"),
            ];
            assert!(wanted.iter().all(|part| read.text().contains(part)), "{}", read.text());
        }
    }
    sandbox.run("--generate 2 --seed 1 --needs x-wing --steps x-wing --sheet 2 -o b.pdf").succeeds();
    let [questions, answers] =
        [1, 2].map(|page| sandbox.shell(&format!("pdftotext -f {page} -l {page} b.pdf -")).succeeds());
    assert_eq!([&questions, &answers].map(|page| page.text().matches("X-wing").count()), [0, 2]);
    assert_eq!(questions.text().matches('?').count(), 2);
}

#[test]
#[ignore = "needs qpdf and poppler"]
fn a_book_is_bound_black_and_its_page_references_hold_both_ways() {
    let sandbox = Sandbox::new();
    sandbox
        .run("--generate 3 --seed 1 --grade expert,beginner,medium --book --paper 6x9 -o a.pdf")
        .succeeds();
    let info = sandbox.shell("qpdf --check a.pdf && pdfinfo a.pdf").succeeds();
    assert!(info.text().contains("432 x 648"));
    let fonts = sandbox.shell("pdffonts a.pdf | tail -n +3").succeeds();
    assert!(fonts.text().lines().all(|font| font.contains("yes yes yes")), "{}", fonts.text());
    let inside = sandbox.shell("qpdf --qdf --object-streams=disable a.pdf - | grep -acE ' (rg|RG)$' || true");
    assert_eq!(inside.text().trim(), "0");
    let outline = sandbox.shell("qpdf --json --json-key=outlines a.pdf").succeeds();
    let titles = ["How to play", "Beginner", "Medium", "Expert", "Answers"];
    assert!(titles.map(|title| outline.text().find(title).unwrap()).is_sorted());

    let read = sandbox.shell("pdftotext -layout a.pdf -").succeeds();
    let squeezed = |page: &str| page.split_whitespace().collect::<Vec<_>>().join(" ");
    let pages: Vec<String> = read.text().split_terminator('\u{c}').map(squeezed).collect();
    assert_eq!(pages.len() % 2, 0);
    for puzzle in 1..=9 {
        let opening = format!("Puzzle {puzzle} Answer: page ");
        let index = pages.iter().position(|page| page.contains(&opening)).unwrap();
        let after = pages[index].split(&opening).nth(1).unwrap();
        let answer: usize = after.split(' ').next().unwrap().parse().unwrap();
        assert!(
            pages[answer - 1].contains(&format!("Puzzle {puzzle} Page {} ", index + 1)),
            "{}",
            pages[answer - 1]
        );
    }
    let left_edge = |page: usize| {
        let words =
            sandbox.shell(&format!("pdftotext -bbox -f {page} -l {page} a.pdf - | grep -m1 xMin")).succeeds();
        words.text().split('"').nth(1).unwrap().parse::<f32>().unwrap()
    };
    assert_eq!([3, 4].map(left_edge), [63.0, 40.0]);
}
