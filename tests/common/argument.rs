//! A checker of arguments that knows no technique, and shares no logic with the teller.
//!
//! Each beat must follow from its own premises and from what its case has established, and its words
//! must speak of those premises and be true of the board.

use std::collections::BTreeSet;

use sudoku_render::{
    Beat, Board, Candidate, Cell, House, HouseKind, Need, Rules, Step, Supposition, Symbols,
};

use super::proof::{can_meet, conflict, options};

type Set = BTreeSet<Candidate>;

/// What has been supposed or concluded, in a case or outside any.
#[derive(Clone, Default)]
struct Scope {
    /// One of each of these lists is true.
    one_of: Vec<Vec<Candidate>>,
    excluded: Set,
    // What this scope has said itself.
    said_true: Set,
    said_false: Set,
    is_impossible: bool,
    supposition: Option<Supposition>,
    /// Its cases that have ended and await their conclusion.
    ended: Vec<Scope>,
}

impl Scope {
    fn opened(&self, supposition: &Supposition) -> Self {
        let mut case =
            Self { one_of: self.one_of.clone(), excluded: self.excluded.clone(), ..Self::default() };
        case.assume(supposition, true);
        match supposition {
            Supposition::Any(only) if only.len() == 1 => case.said_true.extend(only),
            Supposition::None(all) => case.said_false.extend(all),
            _ => {}
        }
        Self { supposition: Some(supposition.clone()), ..case }
    }

    /// Takes a supposition to hold, or to fail.
    fn assume(&mut self, supposition: &Supposition, holds: bool) {
        match (supposition, holds) {
            (Supposition::Any(some), true) | (Supposition::None(some), false) => {
                self.one_of.push(some.clone())
            }
            (Supposition::Any(all), false) | (Supposition::None(all), true) => self.excluded.extend(all),
            other => panic!("unknown supposition {other:?}"),
        }
    }

    /// Whether the premises can be met here, along with one candidate or without one.
    fn allows(
        &self,
        board: &Board,
        premises: &[Need],
        with: Option<Candidate>,
        without: Option<Candidate>,
    ) -> bool {
        let mut lists: Vec<_> = premises.iter().map(|&need| options(board, need)).collect();
        lists.extend(self.one_of.iter().cloned().chain(with.map(|candidate| vec![candidate])));
        for list in &mut lists {
            list.retain(|option| !self.excluded.contains(option) && Some(*option) != without);
        }
        can_meet(board.rules(), &lists, &mut Vec::new(), &|_| true)
    }

    fn is_left(&self, rules: &Rules, candidate: Candidate) -> bool {
        let is_rival = |list: &Vec<Candidate>| list.len() == 1 && conflict(rules, list[0], candidate);
        !self.excluded.contains(&candidate) && !self.one_of.iter().any(is_rival)
    }

    fn conclude(&mut self, board: &Board, beat: &Beat) -> Result<(), String> {
        let (trues, falses, premises) = (beat.true_candidates(), beat.false_candidates(), beat.premises());
        // Each case must agree or be impossible, and the beat itself must cover the rest.
        let mut rest = Self { ended: Vec::new(), ..self.clone() };
        for case in std::mem::take(&mut self.ended) {
            let agrees = trues.iter().all(|found| case.said_true.contains(found))
                && falses.iter().all(|gone| case.said_false.contains(gone));
            require(case.is_impossible || (agrees && !beat.is_impossible()), "a case does not get there")?;
            rest.assume(case.supposition.as_ref().unwrap(), false);
        }
        require(
            premises.len() < 2 || (trues.is_empty() && is_one_sort(premises)),
            "it is more than one inference",
        )?;
        require(
            trues.iter().all(|&found| !rest.allows(board, premises, None, Some(found))),
            "it need not be true",
        )?;
        require(
            falses.iter().all(|&gone| !rest.allows(board, premises, Some(gone), None)),
            "it need not be false",
        )?;
        if !beat.swap().is_empty() {
            require(self.has_two_solutions(board, beat.swap()), "the swap does not give a second solution")?;
        } else if beat.is_impossible() {
            require(!rest.allows(board, premises, None, None), "it is not impossible")?;
        }
        self.one_of.extend(trues.iter().map(|&found| vec![found]));
        self.said_true.extend(trues);
        self.excluded.extend(falses);
        self.said_false.extend(falses);
        self.is_impossible |= beat.is_impossible();
        Ok(())
    }

    /// Whether the pattern is all that is left in its cells, with a twin for each member in its cell and
    /// in each of its houses.
    fn has_two_solutions(&self, board: &Board, pattern: &[Candidate]) -> bool {
        let has_one_twin =
            |is_twin: &dyn Fn(&Candidate) -> bool| pattern.iter().filter(|other| is_twin(other)).count() == 2;
        pattern.iter().all(|member| {
            let left = options(board, Need::Cell(member.cell()));
            let in_house = |house| {
                let is_inside =
                    |other: &Candidate| board.rules().houses_of(other.cell()).any(|own| own == house);
                has_one_twin(&|other| other.digit() == member.digit() && is_inside(other))
            };
            !left.is_empty()
                && left.iter().all(|option| pattern.contains(option) || !self.is_left(board.rules(), *option))
                && has_one_twin(&|other| other.cell() == member.cell())
                && board.rules().houses_of(member.cell()).all(in_house)
        })
    }
}

fn require(holds: bool, flaw: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(flaw.to_owned()) }
}

/// Cells, digits of one house, or one digit of houses of one kind.
fn is_one_sort(premises: &[Need]) -> bool {
    premises.iter().all(|need| match (premises[0], *need) {
        (Need::Cell(_), Need::Cell(_)) => true,
        (Need::House(first, digit), Need::House(house, other)) => {
            first == house || (first.kind() == house.kind() && digit == other)
        }
        _ => false,
    })
}

/// The first flaw in a step's argument, if it has one.
pub fn check(board: &Board, step: &Step) -> Result<(), String> {
    check_beats(board, step.argument(), step.eliminations(), step.assumes_unique())
}

pub fn check_beats(
    board: &Board,
    beats: &[Beat],
    removed: &[Candidate],
    assumes_unique: bool,
) -> Result<(), String> {
    let mut scopes = vec![Scope::default()];
    for beat in beats {
        let mut take = || {
            let within = beat.depth() + 1 - usize::from(beat.supposition().is_some());
            if scopes.len() == within + 1 {
                let ended = scopes.pop().unwrap();
                require(ended.ended.is_empty(), "cases end with no conclusion")?;
                scopes.last_mut().ok_or("it supposes at depth 0")?.ended.push(ended);
            }
            require(scopes.len() == within, "the depth jumps")?;
            scopes.extend(beat.supposition().map(|supposition| scopes[within - 1].opened(supposition)));
            require(assumes_unique || beat.swap().is_empty(), "a swap needs a unique solution")?;
            check_words(board.rules(), beat)?;
            let concludes = beat.is_impossible()
                || !beat.true_candidates().is_empty()
                || !beat.false_candidates().is_empty();
            if concludes { scopes.last_mut().unwrap().conclude(board, beat) } else { Ok(()) }
        };
        take().map_err(|flaw| format!("{flaw}: {}", beat.text()))?;
    }
    require(scopes.len() == 1 && scopes[0].ended.is_empty(), "it ends inside a case")?;
    require(removed.iter().all(|gone| scopes[0].said_false.contains(gone)), "a removal is never concluded")
}

fn cell_named(rules: &Rules, word: &str) -> Option<Cell> {
    let (row, column) = word.strip_prefix('r')?.split_once('c')?;
    rules.cell(row.parse().ok()?, column.parse().ok()?)
}

/// The two words that name a house.
fn name_of(house: House) -> String {
    match (house.kind(), house.number()) {
        (HouseKind::Diagonal, 1) => "falling diagonal".to_owned(),
        (HouseKind::Diagonal, _) => "rising diagonal".to_owned(),
        _ => house.to_string(),
    }
}

fn check_words(rules: &Rules, beat: &Beat) -> Result<(), String> {
    let text = beat.text().to_lowercase();
    let words: Vec<_> = text.split_whitespace().map(|word| word.trim_matches([',', '.', ':'])).collect();
    require((1..=35).contains(&words.len()), "it has too many words")?;
    let is_jargon = |word: &&str| ["link", "links", "house", "houses"].contains(word);
    require(!words.iter().any(is_jargon) && !text.contains(['{', '}']), "it uses jargon")?;
    match beat.premises() {
        [Need::Cell(cell)] => require(text.contains(&cell.to_string()), "it does not name its cell")?,
        [Need::House(house, _)] => require(text.contains(&name_of(*house)), "it does not name its house")?,
        _ => {}
    }
    for found in beat.true_candidates() {
        let named = [found.cell().to_string(), Symbols::Usual.of(found.digit()).to_lowercase()];
        require(named.iter().all(|name| words.contains(&name.as_str())), "it does not name what it finds")?;
    }
    // In "r1c1 and r1c2 share row 1 with the 4 in r1c5", each of those cells must lie in row 1.
    for (at, window) in words.windows(3).enumerate() {
        let named = format!("{} {}", window[0], window[1]);
        let Some(house) = rules.houses().find(|&house| window[2] == "with" && name_of(house) == named) else {
            continue;
        };
        let verb =
            words[..at].iter().rposition(|word| word.starts_with("share")).ok_or("nothing shares a house")?;
        let subjects = words[..verb].iter().rev().skip_while(|word| **word == "which").take(1);
        let mut rest = words[at + 3..].iter().take(4).take_while(|word| !["both", "all"].contains(word));
        let partner = rest.find_map(|word| cell_named(rules, word));
        let is_inside = |cell: Cell| rules.houses_of(cell).any(|own| own == house);
        require(
            subjects.filter_map(|word| cell_named(rules, word)).chain(partner).all(is_inside),
            "the cells do not share that house",
        )?;
    }
    Ok(())
}
