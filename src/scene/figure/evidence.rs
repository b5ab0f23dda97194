//! The figure of a step that lists what to draw: a single, or a step of a user's strategy.

use super::{Emphasis, Figure, Hue, Line, SightLine, Symbol};
use crate::board::{Candidate, Cells};
use crate::solve::{Evidence, Role};

fn hue_of(role: Role, own: Hue) -> Hue {
    match role {
        Role::False => Hue::Denial,
        Role::RemovedEarlier => Hue::Ink,
        Role::Pattern | Role::Support | Role::Supposed | Role::True => own,
    }
}

impl Figure {
    pub(super) fn add_evidence(&mut self, evidence: &[Evidence]) {
        // Among the colors of sets and the red of removals, a level's color would be one too many.
        let own = if self.sets.is_empty() { Hue::Accent } else { Hue::Ink };
        for piece in evidence {
            match *piece {
                Evidence::House(house) => self.tinted |= self.geometry.area(house),
                Evidence::Cell(cell) => self.tinted |= Cells::only(cell),
                Evidence::Contradiction(need) => self.contradictions.push(self.geometry.area_for(need)),
                Evidence::Blocker(cell) => self.ringed |= Cells::only(cell),
                Evidence::Blocks(blocker, blocked) => self.sight_lines.push(SightLine { blocker, blocked }),
                Evidence::Mark(candidate, role) => {
                    self.mark(candidate, Symbol::Role(role), hue_of(role, own), Emphasis::Usual)
                }
                Evidence::Link(from, to, kind) => {
                    self.lines.push(Line { from, to, kind, hue: own, emphasis: Emphasis::Usual });
                }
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
        self.contradictions.clear();
    }
}
