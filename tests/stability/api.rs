//! Every Rust name that the README, `docs/` and `examples/` show, used as they show it. `cargo test` builds the
//! examples themselves.

use std::error::Error as StdError;
use std::sync::Arc;
use std::time::Duration;

use sudoku_render::*;

use crate::common::{EXAMPLE, project_path};

type Checked = Result<(), Box<dyn StdError>>;

fn candidate(row: u8, column: u8, digit: u8) -> Candidate {
    Candidate::new(Cell::new(row, column).unwrap(), Digit::new(digit).unwrap())
}

#[test]
fn opening_solving_and_saving() -> Result<(), Error> {
    let folder = tempfile::tempdir().unwrap();
    let puzzle = Puzzle::open(project_path("puzzles/example.prb"))?;
    assert_eq!(puzzle.givens(), EXAMPLE.parse::<Puzzle>()?.givens());
    let trace: Trace = Solver::new().prune(false).solve(&puzzle)?;
    let settings = Settings::new().steps(StepRange::only(1)).step_list("1,last".parse::<StepList>()?);
    let animation = Animation::new(trace, &settings)?;
    animation.save(folder.path().join("solve.gif"))?;
    let mut written = Vec::new();
    animation.write(Format::Gif, &mut written)?;
    assert_eq!(animation.frame_count(), 2);
    assert!(std::fs::read(folder.path().join("solve.gif")).unwrap() == written);
    Ok(())
}

#[test]
fn a_method_for_each_option_that_shapes_the_output() -> Checked {
    let second = Duration::from_secs(1);
    let settings = Settings::new()
        .style(Style::Board)
        .style(Style::Plain)
        .style(Style::Explain)
        .width(999)
        .size(640, 360)
        .pencil_marks(PencilMarks::Always)
        .delay(second)
        .hold(second)
        .duration(second * 9)
        .plays(Plays::Forever)
        .pace(Pace::Reading)
        .motion(true)
        .fold(true)
        .walk(true)
        .reveal(true)
        .ask(true)
        .theme(Theme::named("dark").ok_or("no theme")?)
        .title("T")
        .font(Font::open(project_path("fonts/Inter-Bold.otf"))?)
        .language(Language::named("de").ok_or("no language")?)
        .language(Language::open(project_path("examples/children.ftl"))?)
        .gif_opaque(true);
    assert_eq!(Animation::new(Solver::new().solve(&EXAMPLE.parse()?)?, &settings)?.size(), (640, 360));
    Ok(())
}

#[test]
fn checking_a_golden_file() -> Checked {
    let folder = tempfile::tempdir()?;
    let golden = folder.path().join("golden.png");
    let trace = Solver::new().solve(&EXAMPLE.parse()?)?;
    let step = |number| Animation::new(trace.clone(), &Settings::new().steps(StepRange::only(number)));
    step(1)?.save(&golden)?;
    step(1)?.check(&golden)?;
    let Err(CheckError::Differs(difference)) = step(2)?.check(&golden) else { return Err("the same".into()) };
    assert_eq!(difference.save_evidence(folder.path())?.len(), 3);
    Ok(())
}

/// It gives only the methods that the trait requires.
struct Corner;

impl Strategy for Corner {
    fn name(&self) -> &str {
        "corner"
    }

    fn level(&self) -> u8 {
        4
    }

    fn find(&self, board: &Board) -> Option<Deduction> {
        let two = candidate(1, 1, 2);
        let is_open = board.grid().get(two.cell()).is_none() && board.candidates(two.cell()).count() > 0;
        let row = House::all().next()?;
        let deduction = Deduction::new("Why not.")
            .place(two)
            .premises([Need::House(row, two.digit())])
            .show([Evidence::House(row)])
            .argue([Beat::new("So it is.").concluding_true([two])]);
        is_open.then_some(deduction)
    }
}

#[test]
fn a_strategy_of_ones_own() -> Checked {
    let trace =
        Solver::with_strategies(["x-wing"])?.max_level(3).strategy(Corner).solve(&EXAMPLE.parse()?)?;
    let step: &Step = &trace.steps()[0];
    assert_eq!((step.strategy(), step.argument().len(), trace.outcome()), ("corner", 1, Outcome::Stuck));
    assert!(Corner.supports(&Rules::CLASSIC) && !Corner.supports(&Rules::with_boxes(2, 2)?));
    Ok(())
}

#[test]
fn the_classic_board_and_the_others() -> Checked {
    assert_eq!((Cell::all().count(), House::all().flat_map(House::cells).count()), (81, 243));
    let small = Puzzle::open(project_path("puzzles/6x6.prb"))?;
    let rules: &Rules = small.rules();
    assert_eq!((rules.cells().count(), rules.digits().count(), rules.houses().count()), (36, 6, 18));
    assert_eq!(
        EXAMPLE.parse::<Puzzle>()?.with_rules(Rules::CLASSIC.with_diagonals()).rules().houses().count(),
        29
    );
    Ok(())
}

#[test]
fn hints() -> Checked {
    let puzzle: Puzzle = EXAMPLE.parse()?;
    let slip = candidate(1, 1, 9);
    let hint = Solver::new().hint(&puzzle.clone().with_progress([slip], []))?;
    assert_eq!((hint.outcome(), hint.mistakes().len()), (Outcome::Mistake, 1));
    let position: Puzzle = EXAMPLE.replacen('.', "2", 1).parse()?;
    assert_eq!(Solver::new().hint(&puzzle.with_position(&position)?)?.outcome(), Outcome::Hint);
    let read = Puzzles::new(format!("{EXAMPLE}\nr1c1=9").as_bytes()).for_hint().next().ok_or("no item")??;
    assert_eq!(Solver::new().hint(&read)?.mistakes().len(), 1);
    Ok(())
}

#[test]
fn replays() -> Checked {
    let read =
        Puzzles::new(format!("{EXAMPLE}\nr1c1=9").as_bytes()).for_replay().next().ok_or("no item")??;
    let made =
        EXAMPLE.parse::<Puzzle>()?.with_recorded_steps([RecordedStep::new().place([candidate(1, 1, 9)])]);
    for puzzle in [read, made] {
        assert_eq!(Solver::new().replay(&puzzle)?.steps()[0].verdict(), Some(Verdict::Wrong));
    }
    let error: InputError = Puzzles::new(&b""[..]).next().ok_or("no item")?.unwrap_err();
    assert_eq!(error.best_reading(), None);
    Ok(())
}

#[test]
fn variants() {
    let rules = Rules::CLASSIC.with_global_rule(GlobalRule::AntiKing).with_clue(ClueKind::Cage);
    assert!(Generator::new(1).rules(rules).puzzles(1).next().unwrap().unwrap().rules().is_variant());
}

#[test]
fn puzzles_to_order() -> Checked {
    let requirement: Requirement = "2".parse()?;
    let solver = Solver::new().max_level(2);
    let generator =
        Generator::new(1).rules(Rules::with_boxes(2, 3)?).solver(solver.clone()).needs(requirement.clone());
    let mut sheet = Sheet::new(PerPage::Four, Paper::A4, &Settings::new());
    for puzzle in generator.puzzles(2) {
        let puzzle = puzzle?;
        assert!(requirement.is_met_by(&puzzle, &solver)?);
        sheet.add_puzzle(&solver.solve(&puzzle)?)?;
    }
    let mut pdf = Vec::new();
    sheet.write(&mut pdf)?;
    assert!(pdf.starts_with(b"%PDF"));
    Ok(())
}

struct Silent;

impl Monitor for Silent {
    fn advance(&self, _: Progress) {}
}

#[test]
fn options_and_a_run() -> Checked {
    let folder = tempfile::tempdir()?;
    let mut options = Options::default();
    options.puzzles.push(Input::from_argument(EXAMPLE));
    options.output.push(folder.path().join("solve.txt"));
    options.set("steps", "3-6")?;
    options.fold = true;
    assert!(options.command_line().starts_with("sudoku-render"));
    let run = Run::new(options)?.monitor(Arc::new(Silent));
    let notices: &[Notice] = run.notices();
    let report: Report = run.execute();
    assert!(notices.is_empty() && report.notices.is_empty() && report.failures.is_empty());
    assert_eq!(report.status.code(), 0);
    assert_eq!(run.write(Vec::new()).status, Status::Done);
    let failure: Failure = Run::new(Options::default()).unwrap_err();
    assert_eq!((failure.kind(), failure.cells()), (FailureKind::Usage, &[][..]));
    Ok(())
}
