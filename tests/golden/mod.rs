//! Frames held to reference images, pixel for pixel.
//!
//! `UPDATE_GOLDEN=1 cargo test golden` rewrites the images. Look at each before committing it.

use std::path::Path;

use crate::common::boards::Kind;
use crate::common::{animate, hint_after, positions, project_path, puzzle, solve, steps, stuck};
use sudoku_render::{
    CheckError, PencilMarks, Puzzle, Puzzles, Settings, Solver, Style, Symbols, Theme, Trace,
};

fn assert_golden(name: &str, trace: Trace, settings: Settings) {
    let (animation, path) = (animate(trace, settings), project_path(&format!("tests/golden/images/{name}")));
    // A name with a pattern in it stands for every frame.
    let path = format!("{}.png", path.display());
    match animation.check(&path) {
        Err(_) if std::env::var_os("UPDATE_GOLDEN").is_some() => animation.save(&path).unwrap(),
        Err(CheckError::Differs(difference)) => {
            let evidence =
                difference.save_evidence(Path::new(env!("CARGO_TARGET_TMPDIR")).join("golden").join(name));
            panic!("{difference}; see {:?}", evidence.unwrap());
        }
        result => result.unwrap(),
    }
}

fn position(name: &str) -> Trace {
    positions::all().find(|position| position.name == name).unwrap().solve()
}

/// The frame of the first step that a strategy takes.
fn first_of(trace: &Trace, strategy: &str) -> Settings {
    let index = trace.steps().iter().position(|step| step.strategy() == strategy);
    steps(&(index.unwrap_or_else(|| panic!("no step uses {strategy}")) + 1).to_string())
}

#[test]
fn the_start_and_the_close() {
    assert_golden("start", solve("example"), steps("0"));
    assert_golden("solved", solve("level-3"), steps("last"));
    assert_golden("stuck", stuck(), steps("last"));
}

#[test]
fn each_single() {
    let trace = solve("level-3");
    for strategy in ["naked-single", "hidden-single-box", "hidden-single-row", "hidden-single-column"] {
        assert_golden(strategy, trace.clone(), first_of(&trace, strategy));
    }
}

#[test]
fn each_strategy_above_level_3() {
    for position in positions::all() {
        assert_golden(position.name, position.solve(), steps("1"));
    }
}

#[test]
fn a_single_that_relies_on_eliminations() {
    let trace = solve("level-7");
    for (name, strategy) in
        [("naked-single.earlier", "naked-single"), ("hidden-single.earlier", "hidden-single-box")]
    {
        let index = trace
            .steps()
            .iter()
            .position(|step| step.strategy() == strategy && step.text().contains("earlier"));
        assert_golden(name, trace.clone(), steps(&(index.unwrap() + 1).to_string()));
    }
}

#[test]
fn variants() {
    let killer = solve("killer");
    let mixed = solve("mixed");
    for (name, trace, strategies) in [
        ("killer", &killer, &["rule-of-45", "innies-outies"][..]),
        ("mixed", &mixed, &["thermometer", "arrow", "naked-single"]),
    ] {
        assert_golden(&format!("{name}.start"), trace.clone(), steps("0"));
        for strategy in strategies {
            assert_golden(&format!("{name}.{strategy}"), trace.clone(), first_of(trace, strategy));
        }
    }
    let cage = killer
        .steps()
        .iter()
        .position(|step| step.strategy() == "cage-combinations" && step.text().contains(" or "));
    assert_golden("killer.cage-combinations", killer.clone(), steps(&(cage.unwrap() + 1).to_string()));
    assert_golden("killer.plain", killer, steps("40").style(Style::Plain).pencil_marks(PencilMarks::Always));
    assert_golden("mixed.dark", mixed, steps("0").theme(Theme::named("dark").unwrap()));
}

#[test]
fn pencil_marks_always_and_never() {
    assert_golden("marks-always", solve("level-3"), steps("22").pencil_marks(PencilMarks::Always));
    assert_golden(
        "marks-always.question",
        solve("level-3"),
        steps("22").pencil_marks(PencilMarks::Always).ask(true),
    );
    assert_golden("marks-never", position("aic"), steps("1").pencil_marks(PencilMarks::Never));
}

#[test]
fn a_hard_step_in_the_least_room() {
    let trace = solve("inkala-2012");
    let nested = first_of(&trace, "nested-forcing-chain");
    assert_golden("hard-small", trace.clone(), nested.clone().width(569));
    assert_golden(
        "hard-tall",
        trace,
        nested.size(640, 900).title("A title of sixty-one characters, which wraps above the board"),
    );
}

#[test]
fn each_theme_with_a_title() {
    let trace = solve("level-7");
    for name in Theme::names() {
        let settings = first_of(&trace, "xy-chain").width(800).theme(Theme::named(name).unwrap());
        assert_golden(
            &format!("theme.{name}"),
            trace.clone(),
            settings.title("Week 3, in which a title is too long for its line"),
        );
    }
}

#[test]
fn steps_revealed() {
    assert_golden("reveal.single-%d", solve("example"), steps("1").width(640).reveal(true));
    assert_golden("reveal.skyscraper-%d", position("skyscraper"), steps("1").width(640).reveal(true));
}

#[test]
fn steps_walked() {
    for name in ["xy-wing", "forcing-chain.contradiction", "unique-rectangle.type-1", "als-xz"] {
        assert_golden(&format!("walk.{name}-%d"), position(name), steps("1").width(800).walk(true));
    }
}

#[test]
fn the_plain_style() {
    let plain = |range| steps(range).style(Style::Plain);
    assert_golden("plain-solved", solve("level-3"), plain("last"));
    assert_golden("plain-small", solve("level-3"), plain("30").width(108));
    assert_golden("plain-wide", solve("level-3"), plain("30").size(400, 300));
    assert_golden("plain-stuck", stuck(), plain("last"));
}

#[test]
fn small_tall_and_large_sizes() {
    for (name, width, height) in
        [("small", 569, 320), ("tall", 640, 900), ("square", 720, 720), ("large", 2560, 1440)]
    {
        assert_golden(name, solve("level-3"), steps("22").size(width, height));
    }
}

#[test]
fn a_single_and_a_hard_step_on_each_kind_of_board() {
    let singles = [
        ("6x6", "hidden-single-box"),
        ("8x8", "hidden-single-box"),
        ("12x12", "naked-single"),
        ("16x16", "hidden-single-box"),
        ("diagonal", "hidden-single-diagonal"),
        ("windoku", "hidden-single-window"),
        ("jigsaw", "hidden-single-box"),
    ];
    for (name, single) in singles {
        let trace = solve(name);
        let hardest = trace.steps().iter().max_by_key(|step| step.level()).unwrap().strategy();
        assert_golden(&format!("board.{name}.single"), trace.clone(), first_of(&trace, single));
        assert_golden(&format!("board.{name}.hard"), trace.clone(), first_of(&trace, hardest));
    }
    // No 4x4 needs more than singles, so its hard step is asked for.
    assert_golden("board.4x4.single", solve("4x4"), steps("1"));
    assert_golden("board.4x4.hard", only("pointing", puzzle("4x4")), steps("1"));
}

fn only(strategy: &str, puzzle: Puzzle) -> Trace {
    Solver::with_strategies([strategy]).unwrap().solve(&puzzle).unwrap()
}

#[test]
fn other_symbols_and_houses_that_are_no_rectangles() {
    let numbers = Solver::new().solve(&puzzle("12x12").with_symbols(Symbols::Numbers)).unwrap();
    assert_golden("board.numbers", numbers.clone(), first_of(&numbers, "aic"));
    assert_golden("board.region-outlined", only("claiming", puzzle("jigsaw")), steps("1"));
    assert_golden("board.jigsaw-plain", solve("jigsaw"), steps("last").style(Style::Plain));
    let kind = Kind { boxes: (3, 3), is_jigsaw: true, has_diagonals: true, has_windows: true };
    let all_at_once = kind.puzzle(24, &mut fastrand::Rng::with_seed(1)).with_symbols(Symbols::Letters);
    let dark = steps("0").theme(Theme::named("dark").unwrap());
    assert_golden("board.all-rules", Solver::new().solve(&all_at_once).unwrap(), dark);
}

#[test]
fn hints_and_replays() {
    let with = |moves: &str| format!("{}\n{moves}", crate::common::EXAMPLE);
    let position =
        Puzzles::new(with("r1c1=9\nr3c1=4\nr3c7<>3").as_bytes()).for_hint().next().unwrap().unwrap();
    assert_golden("hint.mistakes", Solver::new().hint(&position).unwrap(), Settings::new());
    assert_golden("hint.one-elimination", hint_after("level-6", 1), Settings::new());
    assert_golden("hint.several", hint_after("level-7", 30), steps("4..").style(Style::Board).width(480));
    let moves = with("Mine: only place => r3c7=3\nr1c1=9\nr1c1=.\nr1c1=2\nr9c9<>4");
    let puzzle = Puzzles::new(moves.as_bytes()).for_replay().next().unwrap().unwrap();
    let replay = Solver::new().replay(&puzzle).unwrap();
    assert_golden("replay-%d", replay.clone(), steps("1..").width(960));
    assert_golden("replay.question", replay.clone(), steps("2").ask(true).width(640));
    assert_golden("replay.plain", replay, steps("2").style(Style::Plain).width(360));
}
