//! Killers and the other variants: every kind of clue and rule is solved with proofs, and goes wherever a classic does.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde_json::Value;
use sudoku_render::{
    Candidate, Cell, ClueKind, Digit, Format, Generator, GlobalRule, Grade, Order, Outcome, Puzzle, Puzzles,
    Rules, Settings, SolveError, Solver, Strategy, Technique, Trace, Verdict,
};

use crate::common::variant_proof::assert_variant_is_proved;
use crate::common::{animate, puzzle, solve, text_of};

#[rustfmt::skip]
const KINDS: [ClueKind; 14] = [
    ClueKind::Cage, ClueKind::Thermometer, ClueKind::Arrow, ClueKind::LittleKiller, ClueKind::Xv, ClueKind::WhiteDot,
    ClueKind::BlackDot, ClueKind::Odd, ClueKind::Even, ClueKind::Whisper, ClueKind::Renban, ClueKind::Palindrome,
    ClueKind::Between, ClueKind::Quadruple,
];
const GLOBAL_RULES: [GlobalRule; 5] = [
    GlobalRule::AntiKnight,
    GlobalRule::AntiKing,
    GlobalRule::NonConsecutive,
    GlobalRule::NoOtherDoubles,
    GlobalRule::NoOtherXv,
];

/// Each kind alone on two boards, each global rule, and some mixes.
fn all_rules() -> Vec<Rules> {
    let six = Rules::with_boxes(2, 3).unwrap();
    let jigsaw = *puzzle("jigsaw").rules();
    let mut all: Vec<Rules> =
        KINDS.iter().flat_map(|&kind| [six.with_clue(kind), Rules::CLASSIC.with_clue(kind)]).collect();
    all.extend(GLOBAL_RULES.map(|rule| Rules::CLASSIC.with_global_rule(rule)));
    all.extend([
        jigsaw.with_clue(ClueKind::Cage),
        Rules::CLASSIC.with_diagonals().with_clue(ClueKind::Cage).with_clue(ClueKind::Arrow),
        six.with_clue(ClueKind::Xv).with_global_rule(GlobalRule::NoOtherXv),
        six.with_clue(ClueKind::WhiteDot).with_global_rule(GlobalRule::NonConsecutive),
        KINDS[1..].iter().fold(Rules::CLASSIC, |rules, &kind| rules.with_clue(kind)),
    ]);
    all
}

fn made(rules: Rules, count: u64) -> Vec<Puzzle> {
    Generator::new(26)
        .rules(rules)
        .puzzles(count)
        .map(|made| made.unwrap_or_else(|error| panic!("{rules}: {error}")))
        .collect()
}

/// Two puzzles for each of `all_rules`. They are slow to make, so the tests share them.
static PUZZLES: LazyLock<Vec<(Rules, Vec<Puzzle>)>> =
    LazyLock::new(|| all_rules().into_iter().map(|rules| (rules, made(rules, 2))).collect());
static KILLERS: LazyLock<Vec<Puzzle>> = LazyLock::new(|| made(Rules::CLASSIC.with_clue(ClueKind::Cage), 10));

fn written(trace: Trace, format: Format) -> String {
    text_of(&animate(trace, Settings::new()), format)
}

fn proved(trace: Trace) -> Trace {
    assert_variant_is_proved(&serde_json::from_str(&written(trace.clone(), Format::Json)).unwrap());
    trace
}

#[test]
fn every_kind_is_solved_with_proofs_in_both_orders() {
    let mut used = BTreeSet::new();
    for (rules, puzzles) in PUZZLES.iter() {
        for (puzzle, order) in puzzles.iter().zip([Order::Ladder, Order::Human]) {
            assert_eq!(puzzle.rules(), rules);
            let trace = proved(Solver::new().order(order).solve(puzzle).unwrap());
            assert!(trace.is_solved(), "{rules}");
            used.extend(trace.steps().iter().map(|step| step.strategy().to_owned()));
        }
    }
    let for_variants = Technique::all().filter(|one| one.level() == 4 && !one.supports(&Rules::CLASSIC));
    assert_eq!(for_variants.map(|one| one.name().to_owned()).find(|name| !used.contains(name)), None);
}

#[test]
fn chains_follow_every_kind() {
    let solver = Solver::with_strategies(["a", "b", "c", "forcing-chain", "nested-forcing-chain"]).unwrap();
    let mut chains = 0;
    for (_, puzzles) in
        PUZZLES.iter().filter(|(rules, _)| rules.size() == 6 || !rules.has_clue(ClueKind::Cage))
    {
        let trace = proved(solver.solve(&puzzles[0]).unwrap());
        chains += trace.steps().iter().filter(|step| step.level() == 7).count();
    }
    assert!(chains > 100, "{chains}");
}

#[test]
fn sums_of_several_cells_are_proved() {
    for name in ["innies-outies", "large-innies-outies"] {
        let solver =
            Solver::with_strategies(["a", "b", "c", name, "cage-combinations"]).unwrap().prune(false);
        let trace = proved(solver.solve(&puzzle("killer")).unwrap());
        assert!(trace.steps().iter().any(|step| step.strategy() == name));
    }
}

#[test]
#[should_panic(expected = "\"clue\"")]
fn the_checker_notices_a_step_that_its_clue_does_not_give() {
    let mut trace: Value = serde_json::from_str(&written(solve("mixed"), Format::Json)).unwrap();
    for clue in trace["clues"].as_array_mut().unwrap().iter_mut().filter(|clue| clue["kind"] == "thermometer")
    {
        clue["cells"].as_array_mut().unwrap().reverse();
    }
    assert_variant_is_proved(&trace);
}

/// `45 − 12 + 3`, with or without spaces.
fn value_of(arithmetic: &str) -> i32 {
    arithmetic
        .replace(' ', "")
        .replace('−', "+-")
        .split('+')
        .filter(|term| !term.is_empty())
        .map(|term| term.parse::<i32>().unwrap())
        .sum()
}

#[test]
fn a_sum_with_many_fillings_shows_how_near_its_struck_candidates_come() {
    let solver = Solver::with_strategies(["a", "b", "c", "large-innies-outies"]).unwrap().prune(false);
    let mut sides = BTreeSet::new();
    for puzzle in KILLERS.iter() {
        for step in solver.solve(puzzle).unwrap().steps() {
            for sentence in step.argument().iter().flat_map(|beat| beat.text().split(". ")) {
                let Some((_, bound)) = sentence.split_once(": at ") else { continue };
                let [side, digits, "=", nearest, "not", wanted] = bound.split(' ').collect::<Vec<_>>()[..]
                else {
                    continue;
                };
                assert_eq!(value_of(digits), value_of(nearest.trim_end_matches(',')), "{sentence}");
                let expected = if side == "most" { Ordering::Less } else { Ordering::Greater };
                assert_eq!(value_of(digits).cmp(&value_of(wanted)), expected, "{sentence}");
                sides.insert(side.to_owned());
            }
        }
    }
    assert_eq!(sides.len(), 2, "{sides:?}");
}

#[test]
fn the_arithmetic_of_sums_and_combinations_is_right() {
    let mut checked = [0, 0];
    for puzzle in KILLERS.iter() {
        for step in Solver::new().solve(puzzle).unwrap().steps() {
            let first_sentences = step.text().split(". ").take(2).collect::<Vec<_>>().join(". ");
            if let [_, terms, result] = first_sentences.split(" = ").collect::<Vec<_>>()[..] {
                assert_eq!(value_of(terms), value_of(result), "{}", step.text());
                checked[0] += 1;
            } else if step.strategy() == "cage-combinations" {
                let words: Vec<&str> = step.text().split([' ', ',', '.']).collect();
                for combination in words.iter().filter(|word| word.contains('+')) {
                    assert_eq!(value_of(combination), value_of(words[1]), "{}", step.text());
                    checked[1] += 1;
                }
            }
        }
    }
    assert!(checked.iter().all(|&count| count > 50), "{checked:?}");
}

#[test]
fn prb_and_json_read_back_as_the_same_puzzle() {
    for (_, puzzles) in PUZZLES.iter() {
        let trace = Solver::new().solve(&puzzles[0]).unwrap();
        let prb = written(trace.clone(), Format::Prb);
        for format in [Format::Prb, Format::Json] {
            let back: Puzzle = written(trace.clone(), format).parse().unwrap();
            assert_eq!(written(Solver::new().solve(&back).unwrap(), Format::Prb), prb, "{format}");
        }
    }
}

#[test]
fn a_hint_finds_a_digit_or_names_the_mistake() {
    for name in ["killer", "mixed"] {
        let solve = solve(name);
        for steps in (0..solve.steps().len()).step_by(17) {
            let position = puzzle(name).with_progress(solve.board_after(steps).grid().digits(), []);
            for order in [Order::Ladder, Order::Human] {
                assert!(matches!(
                    proved(Solver::new().order(order).hint(&position).unwrap()).outcome(),
                    Outcome::Hint | Outcome::Solved
                ));
            }
        }
        let cell = Cell::all().find(|&cell| puzzle(name).givens().get(cell).is_none()).unwrap();
        let wrong = solve
            .start()
            .candidates(cell)
            .find(|&digit| Some(digit) != solve.end().grid().get(cell))
            .unwrap();
        let hint =
            Solver::new().hint(&puzzle(name).with_progress([Candidate::new(cell, wrong)], [])).unwrap();
        assert_eq!(hint.mistakes()[0].candidate().cell(), cell);
    }
}

#[test]
fn a_mistake_that_breaks_a_cage_is_told_so() {
    // The cage of r9c8 has only that cell, and a total of 7.
    let wrong = Candidate::new(Cell::new(9, 8).unwrap(), Digit::new(6).unwrap());
    let hint =
        written(Solver::new().hint(&puzzle("killer").with_progress([wrong], [])).unwrap(), Format::Text);
    assert!(hint.contains("nothing now fits the 7 cage at r9c8"), "{hint}");
}

#[test]
fn a_trace_replays_with_every_step_proved() {
    for name in ["killer", "mixed"] {
        let text = written(solve(name), Format::Text);
        let boards = Puzzles::new(text.as_bytes()).for_replay().next().unwrap().unwrap();
        assert!(Solver::new().replay(&boards).unwrap().is_solved());
        let json = written(solve(name), Format::Json);
        let replay = Solver::new()
            .replay(&Puzzles::new(json.as_bytes()).for_replay().next().unwrap().unwrap())
            .unwrap();
        assert_eq!(replay.count_of(Verdict::Proved), solve(name).steps().len());
    }
}

#[test]
fn a_killer_of_a_grade_has_that_grade() {
    for grade in [Grade::Beginner, Grade::Easy, Grade::Medium, Grade::Hard] {
        for made in Generator::new(1).rules(Rules::CLASSIC.with_clue(ClueKind::Cage)).grade(grade).puzzles(3)
        {
            assert_eq!(Solver::new().solve(&made.unwrap()).unwrap().difficulty().unwrap().grade(), grade);
        }
    }
}

#[test]
fn what_cannot_hold_is_named_with_its_place() {
    let with_givens = |rest: &str| format!("1...\n..1.\n....\n...2\n{rest}");
    for (text, fault) in [
        (with_givens("Rules: anti-knight"), "the 1 in r1c1 and the 1 in r2c3 break the anti-knight rule"),
        (with_givens("Thermometer: r1c2 r1c1"), "no digits fit the thermometer at r1c2"),
        (with_givens("Cage 7: r3c1 r3c2\nCage 4: r4c1 r4c2"), "the totals in box 3 come to 11, not 10"),
    ] {
        let error = Solver::new().solve(&text.parse().unwrap()).unwrap_err();
        assert!(matches!(error, SolveError::BrokenRule { .. }) && !error.cells().is_empty());
        assert!(error.to_string().contains(fault), "{error}");
    }
}
