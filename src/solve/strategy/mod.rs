//! The strategy trait and the list of built-in strategies.

mod bug;
mod chains;
mod choices;
mod clues;
mod coloring;
mod fish;
mod forcing;
mod link_web;
mod linked_sets;
mod links;
mod overlaps;
mod rectangles;
mod shortlist;
mod singles;
mod subsets;
mod sue_de_coq;
mod two_links;
mod wings;

use std::sync::Arc;

use super::Deduction;
use crate::board::{Board, ClueKind, GlobalRule, HouseKind, Rules};
use crate::words::plain::any_of;
use shortlist::Shortlist;
pub(super) use shortlist::Wish;
pub(super) use singles::Single;

/// A way to find a step. Implement it, hand it to [`Solver::strategy`](crate::Solver::strategy), and
/// its steps are traced and drawn like any other. A step that is wrong or changes nothing ends the
/// solve with [`SolveError::BadStep`](crate::SolveError::BadStep).
///
/// ```
/// use sudoku_render::{Board, Candidate, Cell, Deduction, Need, Puzzle, Solver, Strategy};
///
/// struct LastCell;
///
/// impl Strategy for LastCell {
///     fn name(&self) -> &str {
///         "last-cell"
///     }
///     fn level(&self) -> u8 {
///         1
///     }
///     fn find(&self, board: &Board) -> Option<Deduction> {
///         let cell = Cell::all().filter(|&cell| board.candidates(cell).count() == 1).last()?;
///         let only = Candidate::new(cell, board.candidates(cell).next()?);
///         Some(Deduction::new(format!("Only the {only} is left.")).place(only).premises([Need::Cell(cell)]))
///     }
/// }
///
/// let trace = Solver::empty().strategy(LastCell).solve(&Puzzle::open("puzzles/example.prb")?)?;
/// assert!(trace.is_solved());
/// # Ok::<(), sudoku_render::Error>(())
/// ```
pub trait Strategy: Send + Sync {
    /// Its name in traces and on the command line, such as `naked-single`.
    fn name(&self) -> &str;

    /// How hard it is, from 1 to 7.
    fn level(&self) -> u8;

    /// One line on what it looks for.
    fn description(&self) -> &str {
        ""
    }

    /// Whether it can work under these rules. A solver passes over it on any other board.
    ///
    /// By default it is offered only classic boards. For others, ask [`Board::rules`] for the cells, digits
    /// and houses, since [`Cell::all`](crate::Cell::all) and the like describe the classic board.
    fn supports(&self, rules: &Rules) -> bool {
        rules.is_classic()
    }

    /// A step on this board, if there is one. The same board must give the same step.
    fn find(&self, board: &Board) -> Option<Deduction>;
}

/// A built-in strategy.
#[derive(Clone, Copy, Debug)]
pub struct Technique {
    name: &'static str,
    level: u8,
    description: &'static str,
    search: Search,
    scope: Scope,
}

/// The puzzles that a technique is for.
#[derive(Clone, Copy, Debug)]
enum Scope {
    All,
    /// Those with any of these kinds of clue.
    Clues(&'static [ClueKind]),
    /// Those with a global rule on cells that share an edge.
    Edges,
}

#[derive(Clone, Copy, Debug)]
enum Search {
    /// The first in a fixed order.
    Single(Single),
    /// The best of all that a function offers.
    Best(fn(&Board, &mut Shortlist)),
    /// The same, where each rests on the solution being unique.
    BestIfUnique(fn(&Board, &mut Shortlist)),
}

/// A strategy in a solver's ladder.
#[derive(Clone)]
pub(super) struct Rung {
    pub(super) strategy: Arc<dyn Strategy>,
    /// Singles are so quick to find that pruning looks for them again instead of keeping them.
    pub(super) single: Option<Single>,
    /// The search of any other built-in strategy.
    search: Option<fn(&Board, &mut Shortlist)>,
    /// Whether it is built in, and all its steps rest on the solution being unique.
    assumes_unique: bool,
}

impl Rung {
    pub(super) fn built_in(technique: Technique) -> Self {
        let (single, search) = match technique.search {
            Search::Single(kind) => (Some(kind), None),
            Search::Best(search) | Search::BestIfUnique(search) => (None, Some(search)),
        };
        let assumes_unique = matches!(technique.search, Search::BestIfUnique(_));
        Self { strategy: Arc::new(technique), single, search, assumes_unique }
    }

    pub(super) fn custom(strategy: Arc<dyn Strategy>) -> Self {
        Self { strategy, single: None, search: None, assumes_unique: false }
    }

    /// The rung with only those of its steps that do not rest on the solution being unique, if it can have any.
    pub(super) fn without_assuming_unique(self) -> Option<Self> {
        if !self.is_built_in() {
            return Some(Self::custom(Arc::new(NotAssumingUnique(self.strategy))));
        }
        (!self.assumes_unique).then_some(self)
    }

    pub(super) fn is_built_in(&self) -> bool {
        self.single.is_some() || self.search.is_some()
    }

    pub(super) fn can_aim(&self) -> bool {
        self.search.is_some()
    }

    /// The best instance that grants a wish.
    pub(super) fn aim(&self, board: &Board, wish: &Wish) -> Option<Deduction> {
        Shortlist::best(board, self.search?, Some(wish))
    }
}

/// A user's strategy, which tells only by each step whether that assumes a unique solution.
struct NotAssumingUnique(Arc<dyn Strategy>);

impl Strategy for NotAssumingUnique {
    fn name(&self) -> &str {
        self.0.name()
    }

    fn level(&self) -> u8 {
        self.0.level()
    }

    fn supports(&self, rules: &Rules) -> bool {
        self.0.supports(rules)
    }

    fn find(&self, board: &Board) -> Option<Deduction> {
        self.0.find(board).filter(|deduction| !deduction.assumes_unique)
    }
}

const fn best(
    level: u8,
    name: &'static str,
    search: fn(&Board, &mut Shortlist),
    description: &'static str,
) -> Technique {
    Technique { name, level, description, search: Search::Best(search), scope: Scope::All }
}

const fn if_unique(
    level: u8,
    name: &'static str,
    search: fn(&Board, &mut Shortlist),
    description: &'static str,
) -> Technique {
    Technique { name, level, description, search: Search::BestIfUnique(search), scope: Scope::All }
}

const fn single(level: u8, name: &'static str, kind: Single, description: &'static str) -> Technique {
    Technique { name, level, description, search: Search::Single(kind), scope: Scope::All }
}

/// One look at a clue of the kind with this index in [`ClueKind::ALL`].
const fn clue<const KIND: usize>(name: &'static str, description: &'static str) -> Technique {
    best(4, name, clues::of_kind::<KIND>, description)
        .only_for(Scope::Clues(const { &[ClueKind::ALL[KIND]] }))
}

const WITH_TOTALS: Scope = Scope::Clues(&[ClueKind::Cage, ClueKind::Xv]);

/// Every built-in strategy, easiest first.
#[rustfmt::skip]
const LADDER: &[Technique] = &[
    single(1, "naked-single", Single::Naked, "A cell has one digit left."),
    single(2, "hidden-single-box", Single::Hidden(HouseKind::Box), "A digit has one place left in a box or region."),
    single(3, "hidden-single-row", Single::Hidden(HouseKind::Row), "A digit has one place left in a row."),
    single(3, "hidden-single-column", Single::Hidden(HouseKind::Column), "A digit has one place left in a column."),
    single(3, "hidden-single-diagonal", Single::Hidden(HouseKind::Diagonal), "A digit has one place left in a diagonal."),
    single(3, "hidden-single-window", Single::Hidden(HouseKind::Window), "A digit has one place left in a window."),
    best(4, "last-in-cage", clues::last_in_a_cage, "A cage's total gives the digit of its one empty cell.").only_for(Scope::Clues(&[ClueKind::Cage])),
    best(4, "rule-of-45", clues::one_cell_left, "One or two houses less their cages leave the digit of one cell.").only_for(WITH_TOTALS),
    clue::<{ ClueKind::Odd as usize }>("odd", "A cell with a gray circle is odd."),
    clue::<{ ClueKind::Even as usize }>("even", "A cell with a gray square is even."),
    clue::<{ ClueKind::Cage as usize }>("cage-combinations", "Only some sets of digits make a cage's total."),
    clue::<{ ClueKind::Thermometer as usize }>("thermometer", "Digits rise from the bulb, which leaves each cell a range."),
    clue::<{ ClueKind::Xv as usize }>("xv", "Only some pairs make 10 or 5."),
    clue::<{ ClueKind::BlackDot as usize }>("black-dot", "Only some pairs have a dot's ratio."),
    clue::<{ ClueKind::WhiteDot as usize }>("white-dot", "Only some pairs have a dot's difference."),
    clue::<{ ClueKind::Quadruple as usize }>("quadruple", "Four cells must find room for a circle's digits."),
    clue::<{ ClueKind::Palindrome as usize }>("palindrome", "Mirrored cells of a line have the same candidates."),
    clue::<{ ClueKind::Whisper as usize }>("whisper", "A digit needs neighbors on the line that are far from it."),
    clue::<{ ClueKind::Renban as usize }>("renban", "Only some runs of digits fit a line."),
    clue::<{ ClueKind::Between as usize }>("between", "A line's digits lie between those at its ends."),
    clue::<{ ClueKind::Arrow as usize }>("arrow", "An arrow and its circle bound each other."),
    clue::<{ ClueKind::LittleKiller as usize }>("little-killer", "A diagonal's total bounds its digits."),
    best(4, "neighbors", clues::neighbors, "Each option of a cell or a house forbids the same digit beside it.").only_for(Scope::Edges),
    best(4, "pointing", overlaps::pointing, "A box's places for a digit all lie in one line, or another house."),
    best(4, "claiming", overlaps::claiming, "A line's places for a digit all lie in one box, or another house."),
    best(4, "naked-pair", subsets::naked::<2>, "Two cells of a house share two digits."),
    best(4, "held-digit", clues::held_digit, "Every way to fill a cage or another clue has one digit.").only_for(Scope::Clues(&clues::KINDS_THAT_HOLD)),
    best(4, "hidden-pair", subsets::hidden::<2>, "Two digits share two cells of a house."),
    best(4, "naked-triple", subsets::naked::<3>, "Three cells of a house share three digits."),
    best(4, "hidden-triple", subsets::hidden::<3>, "Three digits share three cells of a house."),
    best(4, "naked-quad", subsets::naked::<4>, "Four cells of a house share four digits."),
    best(4, "hidden-quad", subsets::hidden::<4>, "Four digits share four cells of a house."),
    best(5, "innies-outies", clues::few_cells_left, "Houses less their cages leave the total of up to three cells.").only_for(WITH_TOTALS),
    best(5, "x-wing", fish::plain::<2>, "Two lines confine a digit to two crossing lines."),
    best(5, "skyscraper", two_links::skyscraper, "Two parallel lines with two places each, one end aligned."),
    best(5, "two-string-kite", two_links::kite, "A row and a column with two places each, meeting in a box."),
    best(5, "empty-rectangle", two_links::empty_rectangle, "A box's places form a cross that a two-place line points at."),
    best(5, "xy-wing", wings::xy, "A two-digit cell forces one of two others to the same digit."),
    best(5, "xyz-wing", wings::xyz, "The same, with that digit in the first cell too."),
    best(5, "w-wing", wings::w, "Two cells with the same two digits, joined by a two-place house."),
    if_unique(5, "unique-rectangle", rectangles::unique, "Four cells must not end as two digits that could swap (types 1-6)."),
    if_unique(5, "hidden-rectangle", rectangles::hidden, "The same, forced by one digit's places."),
    if_unique(5, "bug-plus-one", bug::plus_one, "One candidate keeps the board from having two solutions or none."),
    best(5, "swordfish", fish::plain::<3>, "Three lines confine a digit to three crossing lines."),
    best(5, "finned-x-wing", fish::finned::<2>, "An X-wing but for places in one box; includes sashimi."),
    best(5, "simple-coloring", coloring::simple, "Two-place houses split a digit's cells into two sets, one true."),
    best(5, "finned-swordfish", fish::finned::<3>, "A swordfish but for places in one box; includes sashimi."),
    best(5, "jellyfish", fish::plain::<4>, "Four lines confine a digit to four crossing lines."),
    best(5, "finned-jellyfish", fish::finned::<4>, "A jellyfish but for places in one box; includes sashimi."),
    best(5, "large-innies-outies", clues::many_cells_left, "Houses less their cages leave the total of four to six cells.").only_for(WITH_TOTALS),
    best(6, "x-chain", chains::x_chain, "A chain of either-or links on one digit."),
    best(6, "xy-chain", chains::xy_chain, "A chain of cells with two digits each."),
    best(6, "aic", chains::alternating, "Any chain of alternating links, with loops and grouped nodes."),
    best(6, "sue-de-coq", sue_de_coq::find, "Cells of a line and a box that use up as many digits as cells."),
    best(6, "als-xz", linked_sets::xz, "Two almost locked sets that cannot both hold a digit."),
    best(6, "als-xy-wing", linked_sets::xy_wing, "Two almost locked sets, linked through a third."),
    best(7, "forcing-chain", forcing::flat, "A supposition leads to a contradiction, or all cases agree."),
    best(7, "nested-forcing-chain", forcing::nested, "The same with suppositions inside it, as deep as needed."),
];

impl Technique {
    /// Every built-in strategy, easiest first.
    pub fn all() -> impl Iterator<Item = Self> {
        LADDER.iter().copied()
    }

    /// The letter that stands for this strategy's level, for levels 1 to 3.
    pub fn alias(&self) -> Option<&'static str> {
        ["a", "b", "c"].get(usize::from(self.level) - 1).copied()
    }

    const fn only_for(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    /// Whether it is only for puzzles with clues or global rules.
    pub(crate) fn is_for_variants(&self) -> bool {
        !matches!(self.scope, Scope::All)
    }

    /// Some rules, with the clues or the global rule that it is about if they lack that.
    pub(crate) fn with_what_it_reads(&self, rules: Rules) -> Rules {
        match self.scope {
            Scope::Clues(kinds) if !self.supports(&rules) => rules.with_clue(kinds[0]),
            Scope::Edges if !self.supports(&rules) => rules.with_global_rule(GlobalRule::NonConsecutive),
            _ => rules,
        }
    }

    pub(crate) fn is_called(&self, name: &str) -> bool {
        self.name == name || self.alias() == Some(name)
    }

    pub(crate) fn named(name: &str) -> Result<Vec<Self>, UnknownStrategy> {
        let wanted = name.trim().to_ascii_lowercase();
        let found: Vec<_> = Self::all().filter(|known| known.is_called(&wanted)).collect();
        if found.is_empty() { Err(UnknownStrategy { name: name.to_owned() }) } else { Ok(found) }
    }
}

impl Strategy for Technique {
    fn name(&self) -> &str {
        self.name
    }

    fn level(&self) -> u8 {
        self.level
    }

    fn description(&self) -> &str {
        self.description
    }

    fn supports(&self, rules: &Rules) -> bool {
        match self.search {
            Search::Single(Single::Hidden(kind @ (HouseKind::Diagonal | HouseKind::Window))) => {
                rules.has(kind)
            }
            // Swapping two digits may break a clue, so such a pattern need not have a second solution.
            Search::BestIfUnique(_) => !rules.is_variant(),
            _ => match self.scope {
                Scope::All => true,
                Scope::Clues(kinds) => kinds.iter().any(|&kind| rules.has_clue(kind)),
                Scope::Edges => rules.global_rules().any(GlobalRule::is_about_edges),
            },
        }
    }

    fn find(&self, board: &Board) -> Option<Deduction> {
        match self.search {
            Search::Single(kind) => kind.find(board),
            Search::Best(search) | Search::BestIfUnique(search) => Shortlist::best(board, search, None),
        }
    }
}

/// A name that no built-in strategy has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no strategy named {name:?}{}", suggestion(name))]
pub struct UnknownStrategy {
    name: String,
}

fn suggestion(name: &str) -> String {
    let letters = |text: &str| text.to_ascii_lowercase().replace(['-', '_', ' '], "");
    let wanted = letters(name);
    let is_close =
        |known: &&str| wanted.len() > 2 && letters(known).starts_with(wanted.trim_end_matches('s'));
    match any_of(Technique::all().map(|known| known.name).filter(is_close)) {
        none if none.is_empty() => none,
        close => format!("; did you mean {close}?"),
    }
}
