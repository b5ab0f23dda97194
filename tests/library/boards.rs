//! Other sizes, diagonals, windows and jigsaws.

use fastrand::Rng;
use sudoku_render::*;

use crate::common::boards::{Kind, kinds};
use crate::common::proof::assert_proved;
use crate::common::{animate, bytes, puzzle, solve};

const SHIPPED: [&str; 8] = ["4x4", "6x6", "8x8", "12x12", "16x16", "diagonal", "windoku", "jigsaw"];

/// Hard enough for chains, but not so hard that the checker's own search takes long.
fn generated(kind: Kind, random: &mut Rng) -> Puzzle {
    let extra_houses = usize::from(kind.has_diagonals) + usize::from(kind.has_windows);
    let fewest = match kind.size() {
        9 => 23 - 3 * extra_houses,
        12 => 54 - 2 * extra_houses,
        16 => 112 - 2 * extra_houses,
        size => 2 * usize::from(size) - 4,
    };
    kind.puzzle(fewest, random)
}

fn assert_all_proved(is_chosen: fn(&Kind) -> bool, count: usize) {
    let (mut random, mut hard_steps) = (Rng::with_seed(12), 0);
    for kind in kinds().into_iter().filter(is_chosen) {
        for _ in 0..count {
            let trace = Solver::new().solve(&generated(kind, &mut random)).unwrap();
            assert!(trace.is_solved(), "{kind:?}");
            assert_proved(&trace);
            hard_steps += trace.steps().iter().filter(|step| step.level() > 3).count();
        }
    }
    assert!(hard_steps > 10, "the puzzles were too easy to show anything");
}

#[test]
fn small_boards_of_every_kind_are_solved_with_every_step_proved() {
    assert_all_proved(|kind| kind.size() < 9, 8);
}

#[test]
fn each_9x9_variant_is_solved_with_every_step_proved() {
    assert_all_proved(|kind| kind.size() == 9, 3);
}

#[test]
fn large_boards_are_solved_with_every_step_proved() {
    assert_all_proved(|kind| kind.size() > 9, 1);
}

#[test]
fn every_strategy_is_sound_on_every_kind_of_board_with_only_singles_before_it() {
    for name in SHIPPED.into_iter().filter(|name| !["4x4", "16x16"].contains(name)) {
        let stuck = Solver::new().max_level(3).solve(&puzzle(name)).unwrap();
        let position = puzzle(name).with_progress(stuck.end().grid().digits(), []);
        for technique in Technique::all().filter(|technique| (4..7).contains(&technique.level())) {
            assert_proved(
                &Solver::with_strategies([technique.name()]).unwrap().resume(true).solve(&position).unwrap(),
            );
        }
    }
}

#[test]
fn a_count_rules_out_only_cells_that_share_a_house_with_all_of_a_digits_places() {
    let solver = Solver::with_strategies(["als-xz"]).unwrap();
    for name in ["diagonal", "windoku", "jigsaw"] {
        let trace = solver.solve(&puzzle(name)).unwrap();
        let beats = trace.steps().iter().flat_map(Step::argument);
        let counts: Vec<_> = beats.filter(|beat| beat.premises().len() > 1).collect();
        assert!(!counts.is_empty() && counts.iter().all(|beat| !beat.text().contains("with each of those")));
    }
}

#[test]
fn a_rectangle_with_one_corner_on_a_diagonal_is_not_deadly() {
    let mut random = Rng::with_seed(5);
    let kind = Kind { boxes: (2, 3), is_jigsaw: false, has_diagonals: true, has_windows: false };
    let solver =
        Solver::with_strategies(["unique-rectangle", "hidden-rectangle", "bug-plus-one", "a", "b", "c"])
            .unwrap();
    // The solver refuses a step that removes part of the solution, and the checker one with a false swap.
    (0..100).for_each(|_| assert_proved(&solver.solve(&kind.puzzle(0, &mut random)).unwrap()));
}

#[test]
fn prb_and_the_trace_read_back_as_the_same_puzzle() {
    let mut random = Rng::with_seed(2);
    for kind in kinds().into_iter().filter(|kind| kind.size() < 16 || !kind.has_diagonals) {
        let usual = kind.puzzle(usize::from(kind.size()).pow(2) / 2, &mut random);
        let symbols: &[_] = if kind.size() > 9 { &[Symbols::Numbers, Symbols::Hexadecimal] } else { &[] };
        for &symbols in [Symbols::Usual, Symbols::Letters].iter().chain(symbols) {
            let animation = animate(
                Solver::empty().solve(&usual.clone().with_symbols(symbols)).unwrap(),
                Settings::new(),
            );
            for format in [Format::Prb, Format::Json] {
                let written = bytes(&animation, format).repeat(2);
                let read: Vec<_> = Puzzles::new(&written[..]).map(Result::unwrap).collect();
                let facts: Vec<_> =
                    read.iter().map(|one| (one.givens(), one.rules(), one.symbols())).collect();
                assert_eq!(
                    facts,
                    [(usual.givens(), usual.rules(), symbols); 2],
                    "{}",
                    String::from_utf8_lossy(&written)
                );
            }
        }
    }
}

#[test]
fn only_other_boards_have_traces_of_version_2() {
    let json = |name| -> serde_json::Value {
        serde_json::from_slice(&bytes(&animate(solve(name), Settings::new()), Format::Json)).unwrap()
    };
    let (classic, windoku) = (json("example"), json("windoku"));
    assert!(classic["version"] == 1 && classic.get("size").is_none() && classic.get("houses").is_none());
    assert!(windoku["version"] == 2 && windoku["size"] == 9);
    assert_eq!(windoku["houses"]["window"][3][0], serde_json::json!([6, 6]));
}

#[test]
fn sentences_use_the_puzzles_own_symbols_and_houses() {
    let says = |trace: &Trace, words: &str| trace.steps().iter().any(|step| step.text().contains(words));
    let in_letters = Solver::new().solve(&puzzle("6x6").with_symbols(Symbols::Letters)).unwrap();
    assert!(
        says(&in_letters, "needs an A") && says(&in_letters, "'s in r") && !says(&in_letters, "must be 1")
    );
    assert!(says(&solve("jigsaw"), "Region ") && !says(&solve("jigsaw"), "ox "));
    assert!(says(&solve("diagonal"), "The falling diagonal needs") && says(&solve("windoku"), "Window "));
}

#[test]
fn a_users_strategy_gets_only_classic_boards_unless_it_says_otherwise() {
    struct Singles(bool);
    impl Strategy for Singles {
        fn name(&self) -> &str {
            "mine"
        }
        fn level(&self) -> u8 {
            1
        }
        fn supports(&self, rules: &Rules) -> bool {
            self.0 || Unaware.supports(rules)
        }
        fn find(&self, board: &Board) -> Option<Deduction> {
            let cell = board.rules().cells().find(|&cell| board.candidates(cell).count() == 1)?;
            Some(Deduction::new("Only one.").place(Candidate::new(cell, board.candidates(cell).next()?)))
        }
    }
    struct Unaware;
    impl Strategy for Unaware {
        fn name(&self) -> &str {
            "unaware"
        }
        fn level(&self) -> u8 {
            1
        }
        fn find(&self, _: &Board) -> Option<Deduction> {
            None
        }
    }
    let is_solved =
        |any_board| Solver::empty().strategy(Singles(any_board)).solve(&puzzle("4x4")).unwrap().is_solved();
    assert!(is_solved(true) && !is_solved(false));
}

#[test]
fn a_variant_without_its_rules_gets_a_hint_that_names_them() {
    for (name, option) in [("diagonal", "--rules diagonal"), ("windoku", "--rules windoku")] {
        let error = Solver::new().solve(&Puzzle::new(*puzzle(name).givens())).unwrap_err();
        assert!(error.to_string().contains(option), "{error}");
    }
}

#[test]
fn a_sparse_or_broken_16x16_gets_a_verdict() {
    let (whole, mut random) = (puzzle("16x16"), Rng::with_seed(1));
    let verdict = |grid| Solver::empty().solve(&Puzzle::new(grid).with_rules(*whole.rules())).unwrap_err();
    for kept in [0, 1, 20, 60] {
        let mut givens: Vec<_> = whole.givens().digits().collect();
        random.shuffle(&mut givens);
        let sparse = givens[..kept].iter().copied().collect();
        assert!(matches!(verdict(sparse), SolveError::SeveralSolutions { .. }));
    }
    let (mut typo, solved) = (*whole.givens(), solve("16x16"));
    let cell = whole.rules().cells().find(|&cell| solved.start().candidates(cell).count() > 2).unwrap();
    typo.set(
        cell,
        solved.start().candidates(cell).find(|&digit| Some(digit) != solved.end().grid().get(cell)),
    );
    assert!(matches!(verdict(typo), SolveError::NoSolution { .. }));
}

#[test]
fn digits_that_the_rules_have_no_room_for_are_refused() {
    let too_small = puzzle("example").with_rules(Rules::with_boxes(2, 3).unwrap());
    assert!(matches!(Solver::new().solve(&too_small), Err(SolveError::OffTheBoard { .. })));
    let as_classic = Puzzle::new(*puzzle("16x16").givens());
    assert!(matches!(Solver::new().solve(&as_classic), Err(SolveError::OffTheBoard { .. })));
}

#[test]
fn larger_boards_get_larger_pictures_and_every_board_every_format() {
    for (name, height) in SHIPPED.into_iter().zip([720, 720, 720, 1080, 1440, 720, 720, 720]) {
        let animation = animate(solve(name), Settings::new().steps("1..2".parse().unwrap()).motion(true));
        assert_eq!(animation.size().1, height);
        let is_ours = |format: &Format| !matches!(format, Format::Mp4 | Format::Webm | Format::Webp);
        assert!(Format::all().filter(is_ours).all(|format| !bytes(&animation, format).is_empty()));
    }
    let cramped = Animation::new(solve("16x16"), &Settings::new().width(800));
    assert!(matches!(cramped, Err(SettingsError::TooSmall { .. })));
}

#[test]
fn boxes_that_lie_the_other_way_get_a_hint_that_names_them() {
    let turned = puzzle("8x8").with_rules(Rules::with_boxes(4, 2).unwrap());
    assert!(Solver::new().solve(&turned).unwrap_err().to_string().ends_with("add --boxes 2x4"));
}

#[test]
fn where_letters_are_digits_the_cases_have_other_names() {
    let (in_letters, in_numbers) = (solve("12x12"), solve("8x8"));
    let says = |trace: &Trace, words: &str| {
        trace.steps().iter().flat_map(|step| step.argument()).any(|beat| beat.text().contains(words))
    };
    assert!(says(&in_letters, "Case X") && !says(&in_letters, "Case A") && says(&in_numbers, "Case A"));
}
