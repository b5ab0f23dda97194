//! A checker of steps that knows no technique, and shares no logic with the solver.
//!
//! A step holds if denying any one of its effects leaves no way to meet all of its premises. A step
//! that assumes a unique solution holds if every such way makes a pattern with two solutions.

use std::collections::{BTreeMap, BTreeSet};

use sudoku_render::{Board, Candidate, Cell, Digit, Need, Rules, Step, Trace};

pub fn conflict(rules: &Rules, a: Candidate, b: Candidate) -> bool {
    a != b && (a.cell() == b.cell() || (a.digit() == b.digit() && rules.are_peers(a.cell(), b.cell())))
}

pub fn options(board: &Board, need: Need) -> Vec<Candidate> {
    match need {
        Need::Cell(cell) => board.candidates(cell).map(|digit| Candidate::new(cell, digit)).collect(),
        Need::House(house, digit) => {
            board.places(house, digit).map(|cell| Candidate::new(cell, digit)).collect()
        }
        other => panic!("unknown premise {other:?}"),
    }
}

/// Whether there is a way to pick one option of each need, no two in conflict, that passes `accept`.
pub fn can_meet(
    rules: &Rules,
    needs: &[Vec<Candidate>],
    picked: &mut Vec<Candidate>,
    accept: &dyn Fn(&[Candidate]) -> bool,
) -> bool {
    let Some(tightest) = needs.iter().min_by_key(|options| options.len()) else { return accept(picked) };
    tightest.iter().any(|&pick| {
        let compatible = |options: &Vec<Candidate>| {
            options.iter().copied().filter(|&option| !conflict(rules, option, pick)).collect()
        };
        let rest: Vec<_> = needs.iter().filter(|options| !options.contains(&pick)).map(compatible).collect();
        picked.push(pick);
        let is_met = can_meet(rules, &rest, picked, accept);
        picked.pop();
        is_met
    })
}

/// Whether the picks fill four cells with two digits that could swap, and leave every house as it was.
fn has_deadly_rectangle(rules: &Rules, picked: &[Candidate]) -> bool {
    let digits: BTreeMap<Cell, Digit> = picked.iter().map(|pick| (pick.cell(), pick.digit())).collect();
    let houses =
        |cells: [Cell; 2]| cells.into_iter().flat_map(|cell| rules.houses_of(cell)).collect::<BTreeSet<_>>();
    digits.iter().any(|(&a, digit)| {
        digits.iter().filter(|&(&b, same)| same == digit && a != b).any(|(&b, _)| {
            let [c, d] =
                [(a, b), (b, a)].map(|(row, column)| rules.cell(row.row(), column.column()).unwrap());
            digits.contains_key(&c) && digits.get(&c) == digits.get(&d) && houses([a, b]) == houses([c, d])
        })
    })
}

/// Whether, but for one candidate, every open need has exactly two options.
fn is_bivalue_grave_without(board: &Board, spoiler: Candidate) -> bool {
    let rules = board.rules();
    let houses = rules.houses().flat_map(|house| rules.digits().map(move |digit| Need::House(house, digit)));
    rules
        .cells()
        .map(Need::Cell)
        .chain(houses)
        .map(|need| options(board, need))
        .all(|options| options.is_empty() || options.iter().filter(|&&option| option != spoiler).count() == 2)
}

/// Whether these premises force every effect of a step.
pub fn forces(board: &Board, step: &Step, premises: &[Need]) -> bool {
    let needs = |is_allowed: &dyn Fn(Candidate) -> bool| -> Vec<Vec<Candidate>> {
        premises
            .iter()
            .map(|&need| options(board, need).into_iter().filter(|&option| is_allowed(option)).collect())
            .collect()
    };
    let rules = board.rules();
    let is_possible = |picked: &[Candidate]| !(step.assumes_unique() && has_deadly_rectangle(rules, picked));
    let is_placed = |placed: Candidate| {
        !can_meet(rules, &needs(&|option| option != placed), &mut Vec::new(), &is_possible)
    };
    let is_removed = |&gone: &Candidate| {
        let has_spoiler = || {
            options(board, Need::Cell(gone.cell()))
                .into_iter()
                .any(|other| other != gone && is_bivalue_grave_without(board, other))
        };
        (step.assumes_unique() && has_spoiler())
            || !can_meet(
                rules,
                &needs(&|option| !conflict(rules, option, gone)),
                &mut Vec::new(),
                &is_possible,
            )
    };
    step.placements().iter().all(|placed| is_placed(Candidate::new(placed.cell(), placed.digit())))
        && step.eliminations().iter().all(is_removed)
}

/// The candidates missing from a step's premises that no placed digit accounts for.
pub fn relied_on(board: &Board, step: &Step) -> Vec<Candidate> {
    let unstruck = Board::with_rules(board.grid(), board.rules());
    step.premises()
        .iter()
        .flat_map(|&need| options(&unstruck, need))
        .filter(|&option| !board.is_open(option))
        .collect()
}

/// Asserts that every step is proved by its premises and its argument, and that every digit has its due level.
#[track_caller]
pub fn assert_proved(trace: &Trace) {
    let mut struck_at = BTreeMap::new();
    for (number, step) in trace.steps().iter().enumerate() {
        let board = trace.board_after(number);
        let context = format!("{}, step {}: {}", trace.puzzle().givens(), number + 1, step.text());
        let by_uniqueness =
            ["unique-rectangle", "hidden-rectangle", "bug-plus-one"].contains(&step.strategy());
        let most =
            if by_uniqueness { 256 } else { [1, 1, 1, 4, 27, 40, usize::MAX][usize::from(step.level() - 1)] };
        assert_eq!(step.assumes_unique(), by_uniqueness, "{context}");
        assert!((1..=most).contains(&step.premises().len()), "{context}");
        assert!(
            step.premises().iter().all(|&need| !options(board, need).is_empty()),
            "a premise is already met in {context}"
        );
        assert!(step.eliminations().iter().all(|&gone| board.is_open(gone)), "{context}");
        assert!(step.eliminations().len() + step.placements().len() > 0, "{context}");
        assert!(forces(board, step, step.premises()), "the premises do not force {context}");
        if step.level() > 3 {
            assert_eq!(super::argument::check(board, step), Ok(()), "{context}");
        }
        let due = relied_on(board, step)
            .iter()
            .filter_map(|gone| struck_at.get(gone).copied())
            .fold(step.level(), u8::max);
        assert!(step.placements().iter().all(|placed| placed.level() == due), "{context}");
        struck_at.extend(step.eliminations().iter().map(|&gone| (gone, step.level())));
    }
}
