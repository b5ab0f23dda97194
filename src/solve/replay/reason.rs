//! Finding the easiest reason that has the effects of someone else's step.

use std::collections::HashMap;

use super::recent::Recent;
use crate::board::{Account, Board, Candidate, Candidates, Need};
use crate::solve::Deduction;
use crate::solve::argument::{Move, Outline};
use crate::solve::premises::Claim;
use crate::solve::strategy::{Rung, Wish};
use crate::sorting::Sort;
use crate::words::{Phrase, phrase};

/// So many searches of a replay may climb the whole ladder. Later ones try only what is quick.
const MOST_FULL_SEARCHES: usize = 1000;
const HARDEST_QUICK_LEVEL: u8 = 4;
const HARDEST_QUICK_LEVEL_BY_NAME: u8 = 5;
/// A reason is put together from at most this many steps of ours, besides singles.
const MOST_PARTS: usize = 12;

#[derive(Clone)]
pub(super) struct Reason {
    pub(super) strategy: String,
    pub(super) level: u8,
    pub(super) deduction: Deduction,
}

impl Reason {
    /// Only words.
    pub(super) fn bare(strategy: &str, level: u8, title: Phrase, sentence: Phrase) -> Self {
        Self {
            strategy: strategy.to_owned(),
            level,
            deduction: Deduction::stated(Some(sentence), Some(title)),
        }
    }

    fn of(rung: &Rung, deduction: Deduction) -> Self {
        Self { strategy: rung.strategy.name().to_owned(), level: rung.strategy.level(), deduction }
    }
}

/// The lowest level whose steps may have so many premises.
pub(super) fn level_for(premises: usize) -> u8 {
    match premises {
        0..=4 => 4,
        5..=27 => 5,
        28..=40 => 6,
        _ => 7,
    }
}

pub(super) struct Finder<'a> {
    ladder: &'a [Rung],
    full_searches_left: usize,
    /// What the full searches found. A solver that backtracks makes the same claim on the same board again and again.
    known: HashMap<(Candidates, Claim), Option<Reason>>,
    /// What the quick ones found. These can be made anew.
    recent: Recent<(Candidates, Claim), Option<Reason>>,
}

impl<'a> Finder<'a> {
    pub(super) fn new(ladder: &'a [Rung]) -> Self {
        Self {
            ladder,
            full_searches_left: MOST_FULL_SEARCHES,
            known: HashMap::new(),
            recent: Recent::default(),
        }
    }

    /// A reason by the technique that the step names, or else the easiest.
    pub(super) fn find(&mut self, board: &Board, claim: &Claim, account: Option<&Account>) -> Option<Reason> {
        let mut singles = self.ladder.iter().filter(|rung| rung.single.is_some());
        self.by_its_name(board, claim, account)
            .or_else(|| singles.find_map(|rung| at_one_go(rung, board, claim, None)))
            .or_else(|| self.search(board, claim))
    }

    /// An instance of the technique that the step names, on the premises that it gives if there is one.
    fn by_its_name(&self, board: &Board, claim: &Claim, account: Option<&Account>) -> Option<Reason> {
        let mut named = self.named(account);
        if self.full_searches_left == 0 {
            named.retain(|rung| rung.strategy.level() <= HARDEST_QUICK_LEVEL_BY_NAME);
        }
        let instance = |within| named.iter().find_map(|rung| at_one_go(rung, board, claim, within));
        match account.map(|account| &account.premises[..]) {
            None | Some([]) => instance(None),
            premises => instance(premises).or_else(|| instance(None)),
        }
    }

    /// The easiest reason beyond a single, as far as the effort that is left allows.
    fn search(&mut self, board: &Board, claim: &Claim) -> Option<Reason> {
        let key = (*board.open(), claim.clone());
        if let Some(known) = self.known.get(&key) {
            return known.clone();
        }
        let mut rungs: Vec<_> = self.ladder.iter().collect();
        if self.full_searches_left == 0 {
            rungs.retain(|rung| rung.strategy.level() <= HARDEST_QUICK_LEVEL);
            return self.recent.answer(key, || easiest(&rungs, board, claim));
        }
        let found = easiest(&rungs, board, claim);
        self.full_searches_left -= 1;
        self.known.insert(key, found.clone());
        found
    }

    /// The level of the technique that a step names, or 0.
    pub(super) fn level_named(&self, account: Option<&Account>) -> u8 {
        self.named(account).first().map_or(0, |rung| rung.strategy.level())
    }

    /// The rungs that a step's name stands for: `Hidden Single` for three, `Finned X-Wing` for one.
    fn named(&self, account: Option<&Account>) -> Vec<&'a Rung> {
        let name = account.and_then(|account| account.name.as_deref()).map(letters_of);
        let Some(name) = name.filter(|name| name.len() > 2) else { return Vec::new() };
        let those_that = |fit: &dyn Fn(&str) -> bool| -> Vec<_> {
            self.ladder.iter().filter(|rung| fit(&letters_of(rung.strategy.name()))).collect()
        };
        // "finned-x-wing" holds "x-wing" too, but means only itself.
        let exact = those_that(&|ours| ours == name);
        if exact.is_empty() {
            those_that(&|ours| name.contains(ours) || ours.starts_with(&name))
        } else {
            exact
        }
    }
}

/// A name without its case, spaces and hyphens.
fn letters_of(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase()).collect()
}

/// One step of a strategy that has all of a claim's effects, and uses no premises but those `within`.
fn at_one_go(rung: &Rung, board: &Board, claim: &Claim, within: Option<&[Need]>) -> Option<Reason> {
    let deduction = match (rung.single, &claim.placed[..]) {
        (Some(kind), &[placed]) if claim.removed.is_empty() => kind.giving(board, placed, within)?,
        (Some(_), _) => return None,
        (None, []) if rung.can_aim() => rung.aim(board, &Wish { removals: &[claim.removed], within })?,
        (None, _) if rung.can_aim() => return None,
        // A user's strategy cannot be aimed, so it must happen to find this very step.
        (None, _) => rung.strategy.find(board).filter(|found| {
            found.placements == claim.placed && found.eliminations & *board.open() == claim.removed
        })?,
    };
    Some(Reason::of(rung, deduction))
}

fn easiest(rungs: &[&Rung], board: &Board, claim: &Claim) -> Option<Reason> {
    let mut harder = rungs.iter().filter(|rung| rung.single.is_none());
    let whole = harder.find_map(|rung| at_one_go(rung, board, claim, None));
    if claim.placed.is_empty()
        && (claim.removed.len() == 1 || whole.as_ref().is_some_and(|whole| whole.level <= 4))
    {
        return whole;
    }
    // Several easy steps are easier than one hard one.
    let easier: Vec<_> = rungs
        .iter()
        .copied()
        .filter(|rung| whole.as_ref().is_none_or(|whole| rung.strategy.level() < whole.level))
        .collect();
    let combined = Combination::new(&easier, board).proving(claim);
    combined.filter(|combined| whole.as_ref().is_none_or(|whole| combined.level < whole.level)).or(whole)
}

/// Several steps of ours, one after another, told as one argument.
struct Combination<'a> {
    rungs: &'a [&'a Rung],
    /// The board after the parts so far.
    board: Board,
    moves: Vec<Move>,
    /// The parts other than singles.
    parts: Vec<Reason>,
    hardest_single: u8,
}

impl<'a> Combination<'a> {
    fn new(rungs: &'a [&'a Rung], board: &Board) -> Self {
        Self { rungs, board: board.clone(), moves: Vec::new(), parts: Vec::new(), hardest_single: 0 }
    }

    fn proving(mut self, claim: &Claim) -> Option<Reason> {
        let mut pending = claim.placed.clone();
        while let Some(&first) = pending.first() {
            let count = pending.len();
            pending.retain(|&placed| !self.place_if_single(placed));
            if pending.len() == count {
                self.clear_the_way_for(first)?;
            }
        }
        while claim.removed.meets(self.board.open()) {
            self.remove_some_of(claim.removed & *self.board.open())?;
        }
        Some(self.into_reason())
    }

    fn place_if_single(&mut self, placed: Candidate) -> bool {
        let single = |rung: &&Rung| {
            Some((rung.strategy.level(), rung.single?.need_met_by(&self.board, placed, None)?))
        };
        let Some((level, need)) = self.rungs.iter().find_map(single) else { return false };
        self.hardest_single = self.hardest_single.max(level);
        self.moves.push(Move::Use(need));
        self.board.place(placed);
        true
    }

    /// Removes the other options of one of a digit's needs, or at least some.
    fn clear_the_way_for(&mut self, placed: Candidate) -> Option<()> {
        let houses = self.board.geometry().houses_of(placed.cell()).iter();
        let needs =
            houses.map(|&house| Need::House(house, placed.digit())).chain([Need::Cell(placed.cell())]);
        let mut others: Vec<_> =
            needs.map(|need| self.board.options(need) - Candidates::only(placed)).collect();
        others.retain(|options| !options.is_empty());
        others.order_by_key(Candidates::len);
        let fewest = *others.first()?;
        self.remove_one_of(&others).or_else(|| self.remove_some_of(fewest).filter(|_| fewest.len() > 1))
    }

    fn remove_some_of(&mut self, candidates: Candidates) -> Option<()> {
        let each: Vec<_> = candidates.iter().map(Candidates::only).collect();
        self.add_part(&each, |ruled_out| Some(ruled_out & candidates))
    }

    fn remove_one_of(&mut self, sets: &[Candidates]) -> Option<()> {
        self.add_part(sets, |ruled_out| sets.iter().copied().find(|&set| (set - ruled_out).is_empty()))
    }

    /// Adds the easiest step that removes one of some sets. `wanted` picks from all that it rules out.
    fn add_part(
        &mut self,
        removals: &[Candidates],
        wanted: impl Fn(Candidates) -> Option<Candidates>,
    ) -> Option<()> {
        if self.parts.len() == MOST_PARTS {
            return None;
        }
        let wish = Wish { removals, within: None };
        let mut part =
            self.rungs.iter().find_map(|rung| Some(Reason::of(rung, rung.aim(&self.board, &wish)?)))?;
        let removed = wanted(part.deduction.eliminations)?;
        let Some(Outline::Moves { moves, .. }) = part.deduction.outline.take() else { return None };
        removed.iter().for_each(|gone| self.board.eliminate(gone));
        self.moves.push(Move::Part(Box::new(removed), moves));
        self.parts.push(part);
        Some(())
    }

    fn into_reason(self) -> Reason {
        let hardest = self.parts.iter().rev().max_by_key(|part| part.level);
        let title = match &self.parts[..] {
            [] => phrase!("title-singles"),
            [only] => only.deduction.title.clone().unwrap_or_else(|| phrase!("title-combined")),
            _ => phrase!("title-combined"),
        };
        let mut deduction = Deduction::outlined(title, self.moves);
        for part in &self.parts {
            deduction = deduction.premises(part.deduction.premises.iter().copied());
        }
        let by_uniqueness = self.parts.iter().find(|part| part.deduction.assumes_unique);
        deduction.assumes_unique = by_uniqueness.is_some();
        let strategy = by_uniqueness.or(hardest).map_or("singles", |part| &part.strategy).to_owned();
        let level =
            hardest.map_or(self.hardest_single, |part| part.level.max(level_for(deduction.premises.len())));
        Reason { strategy, level, deduction }
    }
}
