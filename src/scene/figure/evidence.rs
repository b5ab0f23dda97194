//! The figure of a step that lists what to draw: a single, or a step of a user's strategy.

use super::{Badge, Figure, Line, LineKind, SightLine, Token};
use crate::board::Cells;
use crate::solve::{Evidence, Link, Node, Role};
use crate::words::Hue;

impl Badge {
    pub(in crate::scene) fn for_role(role: Role) -> Self {
        match role {
            Role::Pattern | Role::True => Self::shaped(Token::Disc, Hue::Accent),
            Role::Support => Self::shaped(Token::Ring, Hue::Accent),
            Role::Supposed => Self::shaped(Token::Square, Hue::Accent),
            Role::False => Self::struck(Hue::Denial),
            Role::RemovedEarlier => Self::struck(Hue::Ink),
        }
    }
}

impl Figure {
    pub(super) fn add_evidence(&mut self, evidence: &[Evidence]) {
        for piece in evidence {
            match *piece {
                Evidence::House(house) => self.tinted |= self.geometry.area(house),
                Evidence::Cell(cell) => self.tinted |= Cells::only(cell),
                Evidence::Contradiction(need) => self.contradictions.push(self.geometry.area_for(need)),
                Evidence::Blocker(cell) => self.ringed |= Cells::only(cell),
                Evidence::Blocks(blocker, blocked) => self.sight_lines.push(SightLine { blocker, blocked }),
                Evidence::Mark(candidate, role) => self.add_role(candidate, role),
                Evidence::Link(from, to, link) => {
                    let kind = match link {
                        Link::Strong => LineKind::Either,
                        Link::Weak => LineKind::Sees,
                        Link::Forces => LineKind::Leads,
                    };
                    self.lines.push(Line::new(Node::of(from), Node::of(to), kind, Hue::Accent));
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
        let reached: Vec<Node> = self.lines.iter().flat_map(|line| [line.from, line.to]).collect();
        self.badges.retain(|&mark, _| reached.contains(&Node::of(mark)));
        self.contradictions.clear();
    }
}
