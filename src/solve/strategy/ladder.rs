//! The built-in strategies, in the order in which they are tried.

use super::{Scope, Search, Shortlist, Single, Technique};
use super::{
    bug, chains, clues, coloring, fish, forcing, linked_sets, overlaps, rectangles, subsets, sue_de_coq,
    two_links, wings,
};
use crate::board::{Board, ClueKind, HouseKind};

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
pub(super) const LADDER: &[Technique] = &[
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
