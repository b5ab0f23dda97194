//! The figure of a step that lists what to draw: a single, or a step of a user's strategy.

use super::{Badge, Emphasis, Figure, Hue, Line, SightLine, Symbol};
use crate::board::{Candidate, Cells};
use crate::solve::{Evidence, Role};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

fn hue_of(role: Role, own: Hue) -> Hue {
    match role {
        Role::Set(number) | Role::Case(number) => Hue::Case(number % 3),
        Role::Fin | Role::Extra | Role::Refuted => Hue::Fin,
        Role::False => Hue::Denial,
        Role::RemovedEarlier => Hue::Ink,
        Role::Pattern | Role::Support | Role::Supposed | Role::True => own,
    }
}

impl Figure {
    pub(super) fn add_evidence(&mut self, evidence: &[Evidence]) {
        // Among the colors of sets and the red of removals, a level's color would be one too many.
        let own = if self.sets.is_empty() { Hue::Accent } else { Hue::Ink };
        let first_line = self.lines.len();
        for piece in evidence {
            match *piece {
                Evidence::House(house) => self.tinted |= self.geometry.area(house),
                Evidence::Cell(cell) => self.tinted |= Cells::only(cell),
                Evidence::Cover(house) => self.covers.push((self.geometry.area(house), Hue::Accent)),
                Evidence::Group(first, last) => {
                    self.groups.push(Cells::between(first, last) & self.geometry.cells())
                }
                Evidence::Contradiction(need) => self.contradictions.push(self.geometry.area_for(need)),
                Evidence::Blocker(cell) => self.ringed |= Cells::only(cell),
                Evidence::Blocks(blocker, blocked) => self.sight_lines.push(SightLine { blocker, blocked }),
                Evidence::Mark(candidate, role) => {
                    self.mark(candidate, Symbol::Role(role), hue_of(role, own), Emphasis::Usual)
                }
                Evidence::Link(from, to, kind) => {
                    self.lines.push(Line { from, to, kind, hue: own, emphasis: Emphasis::Usual });
                }
                Evidence::Order(candidate, place) => {
                    let letter = usize::from(place) % LETTERS.len();
                    self.tags.push((candidate, &LETTERS[letter..=letter]));
                }
            }
        }
        // A link that leaves a case's mark belongs to that case.
        for line in &mut self.lines[first_line..] {
            if let Some(&Badge { symbol: Symbol::Role(Role::Case(_)), hue, .. }) = self.badges.get(&line.from)
            {
                line.hue = hue;
            }
        }
    }

    /// Leaves only the first links, and the marks that they join.
    pub(super) fn keep_links(&mut self, count: usize) {
        if count >= self.lines.len() {
            return;
        }
        self.lines.truncate(count);
        let reached: Vec<Candidate> = self.lines.iter().flat_map(|line| [line.from, line.to]).collect();
        self.groups.retain(|group| reached.iter().any(|mark| group.contains(mark.cell())));
        self.badges.retain(|mark, _| reached.contains(mark));
        self.tags.retain(|(mark, _)| reached.contains(mark));
        // A chain's tinted cells would give its course away; a pattern's houses are where to look.
        if !self.tags.is_empty() {
            self.tinted = self.tinted & reached.iter().map(|mark| mark.cell()).collect();
        }
        self.contradictions.clear();
    }
}
