use sudoku_render::{
    Board, Candidate, Cell, Deduction, Digit, Evidence, Format, Link, Need, Role, Settings, SolveError,
    Solver, Strategy,
};

use crate::common::{animate, bytes, images, play_gif, puzzle};

struct Mine(u8, fn(&Board) -> Option<Deduction>);

impl Strategy for Mine {
    fn name(&self) -> &str {
        "my-own"
    }

    fn level(&self) -> u8 {
        self.0
    }

    fn find(&self, board: &Board) -> Option<Deduction> {
        self.1(board)
    }
}

/// The example's r1c1 is 2, and could also be 1, 4 or 8.
fn corner(digit: u8) -> Candidate {
    Candidate::new(Cell::new(1, 1).unwrap(), Digit::new(digit).unwrap())
}

#[test]
fn a_wrong_or_idle_step_is_an_error_that_names_the_strategy() {
    let cases = [
        (Mine(1, |_| Some(Deduction::new("").place(corner(1)))), "placed 1 in r1c1, which is wrong"),
        (Mine(1, |_| Some(Deduction::new("").place(corner(2)))), "placed 2 in r1c1, which was already there"),
        (
            Mine(1, |_| Some(Deduction::new("").eliminate([corner(2)]))),
            "removed 2 in r1c1, which is part of the solution",
        ),
        (
            Mine(1, |_| Some(Deduction::new("").eliminate([corner(1)]))),
            "returned a step that changes nothing",
        ),
        (Mine(8, |_| Some(Deduction::new("").place(corner(2)))), "has level 8, but levels go from 1 to 7"),
    ];
    for (strategy, fault) in cases {
        let error = Solver::empty().strategy(strategy).solve(&puzzle("example")).unwrap_err();
        assert!(matches!(error, SolveError::BadStep { .. }));
        assert_eq!(error.to_string(), format!("the strategy \"my-own\" {fault}"));
    }
}

#[test]
fn it_takes_its_place_by_level() {
    let solver = Solver::new().max_level(3).strategy(Mine(2, |_| None));
    assert_eq!(solver.strategies().position(|strategy| strategy.name() == "my-own"), Some(2));
}

#[test]
fn any_text_and_any_evidence_can_be_drawn_in_every_format() {
    let odd = Mine(1, |board| {
        let (first, last) = (corner(1).cell(), Cell::new(9, 9)?);
        let evidence = [
            Evidence::Link(corner(1), corner(1), Link::Forces),
            Evidence::Blocks(first, first),
            Evidence::Mark(corner(9), Role::Supposed),
            Evidence::Contradiction(Need::Cell(last)),
        ];
        let deduction = Deduction::new("<b>\0 ".repeat(999)).title("\x1b".repeat(999)).show(evidence);
        board.is_open(corner(2)).then(|| deduction.place(corner(2)).eliminate([corner(1)]))
    });
    let trace = Solver::with_strategies(["b", "c"]).unwrap().strategy(odd).solve(&puzzle("example")).unwrap();
    assert!(
        trace.is_solved()
            && trace.steps()[0].strategy() == "my-own"
            && !trace.steps()[0].text().contains('\0')
    );
    let animation = animate(trace, Settings::new().width(640).reveal(true).steps("1".parse().unwrap()));
    let text = |format| String::from_utf8_lossy(&bytes(&animation, format)).into_owned();
    let drawn = images(&animation);
    assert!(play_gif(&bytes(&animation, Format::Gif)).images == drawn && drawn[0] != drawn[drawn.len() - 1]);
    assert_eq!(text(Format::Pdf).matches("/Type /Page\n").count(), drawn.len());
    assert_eq!(text(Format::Svg).matches("&lt;b&gt;").count(), 999);
    assert_eq!(text(Format::Text).matches("<b>").count(), 999);
    let trace: serde_json::Value = serde_json::from_str(&text(Format::Json)).unwrap();
    assert_eq!(trace["steps"][0]["text"], "<b>  ".repeat(999));
    // In the page, the sentence is only a string inside the script element of data.
    let page = text(Format::Html);
    let (markup, data) = page.split_once(r#"type="application/json">"#).unwrap();
    let show: serde_json::Value = serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap();
    assert!(
        !markup.contains("<b>") && show["frames"][drawn.len() - 1]["sentence"] == trace["steps"][0]["text"]
    );
    let mut deck = zip::ZipArchive::new(std::io::Cursor::new(bytes(&animation, Format::Pptx))).unwrap();
    let notes = deck.by_name(&format!("ppt/notesSlides/notesSlide{}.xml", drawn.len())).unwrap();
    assert_eq!(std::io::read_to_string(notes).unwrap().matches("&lt;b&gt;").count(), 999);
    for format in [Format::Svg, Format::Html, Format::Text, Format::Json] {
        assert!(!text(format).contains(['\0', '\x1b']), "{format}");
    }
}
