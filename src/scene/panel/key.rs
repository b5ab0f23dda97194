//! Which colors and marks a frame must explain, and their names.

use super::legend::{Entry, Icon};
use crate::board::Rules;
use crate::scene::figure::{Badge, Figure, LineKind, Token};
use crate::scene::overlay::USED_UP;
use crate::solve::{Role, Subject, Trace};
use crate::storyboard::{Moment, View};
use crate::words::{Hue, Phrase, phrase};

const MOST_ENTRIES: usize = 3;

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
        if trace.puzzle().rules().has_clues() && matches!(level, 4 | 5) {
            return phrase!("key-level-with-clues", level = usize::from(level));
        }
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
        entries.push(Entry::new(Icon::Badge(Badge::shaped(Token::Ring, Hue::Denial)), phrase!("key-clash")));
    }
    if !figure.struck_wrongly.is_empty() {
        entries.push(Entry::new(Icon::Meaning(Hue::Denial), phrase!("key-struck-wrongly")));
    }
    entries
}

pub(super) fn of_a_run() -> Vec<Entry> {
    vec![Entry::new(Icon::Cleared, phrase!("key-just-filled"))]
}

/// What the words cannot say by their colors: the kinds of line and, for evidence, the roles of its marks.
pub(super) fn of_figure(figure: &Figure, rules: &Rules) -> Vec<Entry> {
    let boards = || [figure].into_iter().chain(&figure.case_boards);
    let first_line =
        |kinds: &[LineKind]| boards().flat_map(|board| &board.lines).find(|line| kinds.contains(&line.kind));
    let line_entry = |kinds: &[LineKind], label: Phrase| {
        let line = first_line(kinds)?;
        // A user's weak link may also join two digits of a cell.
        let label =
            if line.kind == LineKind::Sees && line.hue == Hue::Accent { phrase!("key-weak") } else { label };
        Some(Entry::new(Icon::Line(line.kind, line.hue), label))
    };
    let mut badges = boards().flat_map(|board| &board.badges);
    let struck =
        badges.find(|(_, badge)| badge.token == Token::Bare && matches!(badge.slash, Some(Hue::Case(_))));
    // Those that the words explain least come first.
    let entries = [
        figure.used_up.as_ref().map(|used_up| Entry::new(Icon::Meaning(USED_UP), used_up.label.clone())),
        line_entry(
            &[LineKind::Sees, LineKind::RulesOut],
            if rules.is_variant() {
                phrase!("key-sees-by-any-rule")
            } else {
                phrase!("key-sees", kinds = Phrase::any_kind(rules))
            },
        ),
        struck
            .map(|(mark, &badge)| Entry::new(Icon::Mark(badge, mark.digit()), phrase!("key-false-in-case"))),
        line_entry(&[LineKind::Together], phrase!("key-together")),
        line_entry(&[LineKind::Either], phrase!("key-strong")),
        line_entry(&[LineKind::Leads], phrase!("key-forces")),
        figure
            .contradictions
            .first()
            .map(|_| Entry::new(Icon::Meaning(Hue::Denial), phrase!("key-contradiction"))),
    ];
    let mut entries: Vec<Entry> = entries.into_iter().flatten().collect();
    entries.truncate(MOST_ENTRIES);
    // A user's words have no colors, so each of its marks needs a name.
    for &role in &figure.roles {
        let badge = Badge::for_role(role);
        let example = figure.badges.iter().find(|(_, own)| **own == badge && badge.token == Token::Bare);
        let icon = example.map_or(Icon::Badge(badge), |(mark, _)| Icon::Mark(badge, mark.digit()));
        entries.push(Entry::new(icon, name_of(role)));
    }
    entries
}

fn name_of(role: Role) -> Phrase {
    match role {
        Role::Pattern => phrase!("key-pattern"),
        Role::Support => phrase!("key-possible"),
        Role::Supposed => phrase!("key-supposed"),
        Role::True => phrase!("key-true"),
        Role::False => phrase!("key-false"),
        Role::RemovedEarlier => phrase!("key-removed-earlier"),
    }
}
