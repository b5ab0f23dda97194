//! Rows of small pictures with labels, which say what the colors and marks mean.

use std::collections::BTreeSet;

use super::display::{Point, Rect, Scene};
use super::exhibit::Exhibit;
use super::font::{Type, Weight};
use super::path::Path;
use super::symbol::{self, Pen, Spot, Symbol};
use super::{Stage, pips};
use crate::solve::words::counted;
use crate::solve::{Link, Role, Trace};

const LEVEL_NAMES: [&str; 7] = [
    "Only digit left",
    "Only place in a box",
    "Only place in a row or column",
    "Overlap or subset",
    "Pattern",
    "Chain or linked sets",
    "Forcing chain",
];

// In ems of the label's type.
const ICON: f32 = 1.15;
const BEFORE_LABEL: f32 = 0.4;
const BETWEEN: f32 = 1.0;
const ROW: f32 = 1.55;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Icon {
    Given,
    Level(u8),
    Symbol(Symbol),
    Link(Link),
    Contradiction,
}

impl Icon {
    /// In ems of the label's type.
    fn width(self, stage: Stage) -> f32 {
        match self {
            Self::Link(_) => ICON * 1.5,
            Self::Level(_) | Self::Given if stage.theme.level_pips => ICON * 1.5,
            _ => ICON,
        }
    }
}

pub(super) type Entry = (Icon, String);

fn levels_used(trace: &Trace) -> impl Iterator<Item = u8> {
    (1..=7).filter(|&level| trace.steps().iter().any(|step| step.level() == level))
}

/// What the digits' colors mean, for the levels that this solve uses.
pub(super) fn colors(trace: &Trace) -> Vec<Entry> {
    let levels =
        levels_used(trace).map(|level| (Icon::Level(level), LEVEL_NAMES[usize::from(level - 1)].to_owned()));
    [(Icon::Given, "Given".to_owned())].into_iter().chain(levels).collect()
}

/// The same, with the number of steps at each level.
pub(super) fn tally(trace: &Trace) -> Vec<Entry> {
    let steps_at = |level| trace.steps().iter().filter(|step| step.level() == level).count();
    levels_used(trace).map(|level| (Icon::Level(level), counted(steps_at(level), "step"))).collect()
}

/// What the marks and lines of one step mean.
pub(super) fn key(exhibit: &Exhibit) -> Vec<Entry> {
    let mut icons: BTreeSet<_> = exhibit.symbols.values().map(|&symbol| Icon::Symbol(symbol)).collect();
    icons.extend(exhibit.links.iter().map(|&(_, _, kind)| Icon::Link(kind)));
    icons.extend(exhibit.tags.first().map(|_| Icon::Symbol(Symbol::Tag)));
    icons.extend(exhibit.contradictions.first().map(|_| Icon::Contradiction));
    let letter = |number: u8| char::from(b'A' + number % 3);
    let label = |icon| {
        let fixed = match icon {
            Icon::Symbol(Symbol::Role(role)) => match role {
                Role::Set(number) => return format!("set {}", letter(number)),
                Role::Case(number) => return format!("case {}", letter(number)),
                Role::Pattern => "pattern",
                Role::Support => "support",
                Role::Fin => "fin",
                Role::Extra => "extra digit",
                Role::Supposed => "supposed, then removed",
                Role::True => "true",
                Role::False => "false",
                Role::Refuted => "false by an inner chain",
                Role::RemovedEarlier => "removed earlier",
            },
            Icon::Symbol(Symbol::Removed) => "removed",
            Icon::Symbol(Symbol::Tag) if exhibit.tags.len() == 1 => "start",
            Icon::Symbol(Symbol::Tag) => "order",
            Icon::Link(Link::Strong) => "one or the other",
            Icon::Link(Link::Weak) => "not both",
            Icon::Link(Link::Forces) => "forces",
            _ => "contradiction",
        };
        fixed.to_owned()
    };
    icons.into_iter().map(|icon| (icon, label(icon))).collect()
}

/// Entries set in rows.
pub(super) struct Legend {
    /// Each entry with its offset along its row, and that row's number.
    placed: Vec<(Entry, f32, usize)>,
    font: Type,
}

impl Legend {
    /// Fills each row up to `width`; a width of zero gives every entry its own.
    pub(super) fn flow(stage: Stage, entries: Vec<Entry>, size: f32, width: f32) -> Self {
        let font = Weight::Regular.at(size);
        let (mut x, mut row) = (0.0, 0);
        let place = |entry: Entry| {
            let length = (entry.0.width(stage) + BEFORE_LABEL) * size + stage.fonts.width(&entry.1, font);
            if x > 0.0 && x + length > width {
                (x, row) = (0.0, row + 1);
            }
            let start = x;
            x += length + BETWEEN * size;
            (entry, start, row)
        };
        Self { placed: entries.into_iter().map(place).collect(), font }
    }

    pub(super) fn height(&self) -> f32 {
        self.placed.last().map_or(0.0, |&(_, _, row)| (row as f32 * ROW + ICON) * self.font.size)
    }

    pub(super) fn draw(&self, scene: &mut Scene, pen: Pen, corner: Point) {
        let em = self.font.size;
        let side = (ICON * em).round() as i32;
        for ((icon, label), x, row) in &self.placed {
            let top = corner.y + *row as f32 * ROW * em;
            let square = Rect::sized(
                (corner.x + x).round() as i32,
                top.round() as i32,
                (icon.width(pen.stage) * em).round() as i32,
                side,
            );
            draw_icon(scene, pen, *icon, square);
            let baseline = square.center().y + self.font.cap_height() / 2.0;
            scene.text(
                label,
                square.right as f32 + BEFORE_LABEL * em,
                baseline,
                self.font,
                pen.stage.theme.text,
            );
        }
    }
}

fn draw_icon(scene: &mut Scene, pen: Pen, icon: Icon, square: Rect) {
    let (stage, theme, radius) = (pen.stage, pen.stage.theme, square.height() as f32 * 0.45);
    match icon {
        Icon::Symbol(symbol) => {
            pen.symbol(
                scene,
                symbol,
                Spot { center: square.center(), radius },
                (symbol == Symbol::Tag).then_some('A'),
            );
        }
        Icon::Link(kind) => {
            let path = Path::new(
                [square.left, square.right].map(|x| Point::new(x as f32, square.center().y)).to_vec(),
            );
            symbol::link(
                scene,
                &path,
                std::slice::from_ref(&(0.0..path.length())),
                kind,
                radius * 0.28,
                pen.accent,
            );
        }
        Icon::Contradiction => scene.outline(square, (square.height() / 6).max(1), theme.removed),
        Icon::Given if theme.level_pips => {
            stage.fonts.centered(
                scene,
                '5',
                square.center(),
                Weight::Bold.at(square.height() as f32),
                theme.given,
            );
        }
        Icon::Level(level) if theme.level_pips => {
            pips::draw(
                scene,
                level,
                square.center(),
                square.width() as f32 / pips::WIDEST,
                theme.level(level),
            );
        }
        Icon::Given => scene.rect(square, theme.given),
        Icon::Level(level) => {
            scene.rect(square, theme.level(level));
            let font = Weight::Bold.at(square.height() as f32 * 0.72);
            stage.fonts.centered(scene, char::from(b'0' + level), square.center(), font, theme.page);
        }
    }
}
