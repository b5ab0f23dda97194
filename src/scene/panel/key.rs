//! Which colors and marks a frame must explain, and their names.

use super::legend::{Entry, Icon};
use crate::scene::figure::{Badge, Figure, Hue, Symbol};
use crate::scene::symbol::Pen;
use crate::solve::{Link, Role, Subject, Trace};
use crate::storyboard::{Moment, View};
use crate::words::{Phrase, phrase};

fn levels_used(trace: &Trace) -> impl Iterator<Item = u8> {
    (1..=7).filter(|&level| trace.steps_at_level(level) > 0)
}

/// What the digits' colors mean, for the levels that this solve uses.
pub(super) fn levels(trace: &Trace, moment: Moment, shows_wrong_digits: bool) -> Vec<Entry> {
    let mut used: Vec<u8> = levels_used(trace).collect();
    // A level that no digit has yet would tell that a move to come is right.
    if trace.subject() == Subject::Replay && (moment.view == View::Question || moment.step == 0) {
        let placed = trace.placed_after(moment.steps_done());
        used.retain(|&level| placed.iter().any(|digit| digit.level() == level));
    }
    let label = |level: u8| {
        let kinds = Phrase::kinds_at_level(trace.puzzle().rules(), level);
        phrase!("key-level", level = usize::from(level), kinds)
    };
    let levels = used.into_iter().map(|level| Entry::new(Icon::Level(level), label(level)));
    let wrong = shows_wrong_digits.then(|| Entry::new(Icon::Badge(Badge::WRONG), phrase!("key-wrong")));
    [Entry::new(Icon::Given, phrase!("key-given"))].into_iter().chain(levels).chain(wrong).collect()
}

/// The same colors, with the number of steps at each level, and the marks of the mistakes that are left.
pub(super) fn closing(trace: &Trace, figure: &Figure) -> Vec<Entry> {
    let counted = |level| phrase!("steps-counted", count = trace.steps_at_level(level));
    let mut entries: Vec<_> =
        levels_used(trace).map(|level| Entry::new(Icon::Level(level), counted(level))).collect();
    if !figure.ringed.is_empty() {
        entries.push(Entry::new(
            Icon::Badge(Badge { symbol: Symbol::Possible, ..Badge::WRONG }),
            phrase!("key-clash"),
        ));
    }
    if !figure.struck_wrongly.is_empty() {
        entries.push(Entry::new(Icon::Outline(Hue::Denial), phrase!("key-struck-wrongly")));
    }
    entries
}

pub(super) fn of_a_run() -> Vec<Entry> {
    vec![Entry::new(Icon::Cleared, phrase!("key-just-filled"))]
}

/// What the tints, marks and lines of a figure mean. Each meaning is listed once.
pub(super) fn of_figure(figure: &Figure, pen: Pen) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut add = |icon, label: Phrase| {
        if entries.iter().all(|known| known.label != label) {
            entries.push(Entry::new(icon, label));
        }
    };
    if !figure.tinted.is_empty() {
        add(Icon::Tint, phrase!("key-look"));
    }
    // Where the cases have one color, as in gray, their arrows tell them apart.
    let sets = pen.stage.theme.sets;
    if figure.cases > 1 && sets[0] != sets[1] {
        for number in 0..figure.cases {
            add(
                Icon::Swatch(Hue::Case(number)),
                phrase!("key-case", case = Phrase::Case(usize::from(number) + 1)),
            );
        }
    }
    for number in 0..figure.sets.len() {
        add(Icon::Outline(Hue::Case(number as u8 % 3)), phrase!("key-set", number = number + 1));
    }
    let mut badges: Vec<_> = figure.badges.values().copied().collect();
    badges.sort_by_key(|badge| (badge.symbol, std::cmp::Reverse(badge.emphasis), badge.hue));
    for badge in badges {
        add(Icon::Badge(badge), name_of(badge, figure.is_in_a_case));
    }
    for line in figure.lines.iter().rev() {
        let label = match (line.kind, line.hue) {
            (Link::Strong, _) => phrase!("key-strong"),
            (Link::Weak, Hue::Denial) => phrase!("key-rules-out"),
            (Link::Weak, _) => phrase!("key-weak"),
            (Link::Forces, _) => phrase!("key-forces"),
        };
        add(Icon::Line(line.kind, line.hue, line.emphasis), label);
    }
    if let Some(&(_, hue)) = figure.covers.first() {
        add(
            Icon::Outline(hue),
            if figure.is_in_a_case { phrase!("key-used-up-in-case") } else { phrase!("key-used-up") },
        );
    }
    if !figure.contradictions.is_empty() {
        add(Icon::Outline(Hue::Denial), phrase!("key-contradiction"));
    }
    entries
}

fn name_of(badge: Badge, is_in_a_case: bool) -> Phrase {
    match badge.symbol {
        Symbol::Role(Role::Pattern) => phrase!("key-pattern"),
        Symbol::Role(Role::Supposed) if badge.hue == Hue::Denial => phrase!("key-supposed-removed"),
        Symbol::Role(Role::Supposed) => phrase!("key-supposed"),
        Symbol::Role(Role::True) if is_in_a_case => phrase!("key-true-in-case"),
        Symbol::Role(Role::False) if is_in_a_case => phrase!("key-false-in-case"),
        Symbol::Role(Role::True) => phrase!("key-true"),
        Symbol::Role(Role::False) => phrase!("key-false"),
        Symbol::Role(Role::RemovedEarlier) => phrase!("key-removed-earlier"),
        Symbol::Possible | Symbol::Role(Role::Support) => phrase!("key-possible"),
        Symbol::Removed => phrase!("key-removed"),
    }
}
