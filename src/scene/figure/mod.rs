//! What a frame shows on the board, apart from the digits: in terms of cells and candidates, not pixels.

mod badge;
mod beat;
mod cases;
mod clues;
mod evidence;
mod pattern;
mod position;
mod step;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub(super) use badge::{Badge, Course, Enclosure, Line, LineKind, Token};
#[cfg(test)]
pub(super) use beat::is_long;
pub(super) use beat::open_path;

use crate::board::{Board, Candidate, Candidates, Cell, Cells, Digit, Geometry, Need};
use crate::scene::meaning::Marks;
use crate::solve::{Node, Part, Role, UsedUp};
use crate::words::Hue;

#[derive(Clone)]
pub(super) struct Figure {
    geometry: Arc<Geometry>,
    /// Whether the board's colors and digits recede.
    pub(super) is_faded: bool,
    /// The only digit whose candidates show, if the others do not.
    pub(super) digit: Option<Digit>,
    /// The pencil marks that stay at full strength on a faded board.
    pub(super) lit: Candidates,
    /// The cells whose other pencil marks fade less, since the step is checked against them.
    pub(super) read: Cells,
    /// The cells whose pencil marks would give an answer away.
    pub(super) concealed: Cells,
    /// The cells of a variant that no step has yet had a reason to mark.
    pub(super) unmarked: Cells,
    /// The cells whose placed digits are left out, so that a pattern stands alone.
    pub(super) emptied: Cells,
    /// Whether the pencil marks that are not lit are left out too.
    pub(super) has_only_lit_marks: bool,

    pub(super) tinted: Cells,
    pub(super) parts: Vec<Part>,
    pub(super) frame: Option<([Cell; 2], Hue)>,
    /// The cells in which a pattern removes something.
    pub(super) target_cells: Cells,
    pub(super) used_up: Option<UsedUp>,
    pub(super) outlined: Vec<(Cells, Hue)>,
    pub(super) contradictions: Vec<Cells>,

    /// The clues that are read, by their indices, and the cells whose digits count in them.
    pub(super) clues: BTreeSet<usize>,
    pub(super) in_clues: Cells,

    /// Placed digits that block something.
    pub(super) ringed: Cells,
    pub(super) sight_lines: Vec<SightLine>,

    pub(super) badges: BTreeMap<Candidate, Badge>,
    /// The roles that evidence has given to some of the badges, for the key.
    pub(super) roles: BTreeSet<Role>,
    pub(super) enclosures: Vec<Enclosure>,
    pub(super) lines: Vec<Line>,
    /// Those of all the frames of its step, unless that is long.
    pub(super) courses: Vec<Course>,
    /// The numbers of a chain's links, and what each finds.
    pub(super) numbers: Vec<(usize, Node)>,

    /// One figure for each case, where the cases cannot share a board. They stand in this one's place.
    pub(super) case_boards: Vec<Figure>,

    /// The cells whose right digit the user has struck out.
    pub(super) struck_wrongly: Cells,
    /// The cells that the step fills or empties.
    pub(super) filled: Cells,
    /// Those, and the cells that lose a candidate.
    pub(super) changed: Cells,
    /// The cells of what the present beat concludes.
    pub(super) concluded: Cells,
}

/// A placed digit, and a cell that it keeps that digit out of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct SightLine {
    pub(super) blocker: Cell,
    pub(super) blocked: Cell,
}

impl Figure {
    const MOST_CASE_BOARDS: usize = 3;

    /// A figure that shows nothing.
    pub(super) fn blank(board: &Board) -> Self {
        Self::on(board.shared_geometry())
    }

    fn on(geometry: Arc<Geometry>) -> Self {
        Self {
            geometry,
            is_faded: false,
            digit: None,
            lit: Candidates::NONE,
            read: Cells::NONE,
            concealed: Cells::NONE,
            unmarked: Cells::NONE,
            emptied: Cells::NONE,
            has_only_lit_marks: false,
            tinted: Cells::NONE,
            parts: Vec::new(),
            frame: None,
            target_cells: Cells::NONE,
            used_up: None,
            outlined: Vec::new(),
            contradictions: Vec::new(),
            clues: BTreeSet::new(),
            in_clues: Cells::NONE,
            ringed: Cells::NONE,
            sight_lines: Vec::new(),
            badges: BTreeMap::new(),
            roles: BTreeSet::new(),
            enclosures: Vec::new(),
            lines: Vec::new(),
            courses: Vec::new(),
            numbers: Vec::new(),
            case_boards: Vec::new(),
            struck_wrongly: Cells::NONE,
            filled: Cells::NONE,
            changed: Cells::NONE,
            concluded: Cells::NONE,
        }
    }

    pub(super) fn marks(&self) -> Marks {
        let in_parts = self.parts.iter().fold(Cells::NONE, |cells, part| cells | part.cells);
        let cells = in_parts | self.tinted | self.ringed | self.filled | self.struck_wrongly;
        let mut marks = Marks { cells: cells.iter().collect(), ..Marks::default() };
        for (&candidate, badge) in &self.badges {
            let is_false = badge.slash.is_some() || badge.token == Token::Wrong;
            if is_false { marks.struck.push(candidate) } else { marks.candidates.push(candidate) }
        }
        // What is false in one case may be true in another.
        marks.candidates.extend(self.case_boards.iter().flat_map(|case| case.badges.keys()));
        marks
    }

    fn without_marks(&self) -> Self {
        Self { is_faded: self.is_faded, digit: self.digit, ..Self::on(Arc::clone(&self.geometry)) }
    }

    /// Adds what the figure of one case shows.
    fn absorb(&mut self, case: Self) {
        self.lit |= case.lit;
        self.tinted |= case.tinted;
        self.clues.extend(case.clues);
        self.in_clues |= case.in_clues;
        self.contradictions.extend(case.contradictions);
        self.enclosures.extend(case.enclosures);
        self.numbers.extend(case.numbers);
        case.badges.into_iter().for_each(|(mark, badge)| self.mark(mark, badge));
        case.lines.into_iter().for_each(|line| self.join(line));
    }

    /// The courses of its own lines and enclosures.
    fn own_courses(&self, weight: f32) -> Vec<Course> {
        let mut courses = Vec::new();
        for line in &self.lines {
            let ends = line.to.candidates();
            let starts = line.from.candidates();
            let pairs = starts.iter().flat_map(|from| ends.iter().map(move |to| Course { from, to, weight }));
            courses.extend(pairs.min_by_key(|course| course.from.cell().distance(course.to.cell())));
        }
        for Enclosure { node, .. } in &self.enclosures {
            let members: Vec<Candidate> = node.candidates().iter().collect();
            courses.extend(members.windows(2).map(|pair| Course { from: pair[0], to: pair[1], weight }));
        }
        courses
    }

    /// The cells in which some needs can be met.
    fn area(&self, needs: &[Need]) -> Cells {
        needs.iter().fold(Cells::NONE, |area, &need| area | self.geometry.area_for(need))
    }

    /// Adds a badge. One that has a shape keeps it, and is struck through if the candidate turns out false.
    fn mark(&mut self, candidate: Candidate, badge: Badge) {
        let known = self.badges.entry(candidate).or_insert(badge);
        let is_now_decided =
            known.token == Token::Member && badge == Badge::of(badge.hue) && badge != Badge::TARGET;
        if (known.token == Token::Bare && known.slash.is_none()) || is_now_decided {
            *known = badge;
        } else if badge.slash.is_some() && known.slash.is_none() {
            known.slash = badge.slash;
        }
    }

    fn add_role(&mut self, candidate: Candidate, role: Role) {
        self.mark(candidate, Badge::for_role(role));
        self.roles.insert(role);
    }

    fn add_node(&mut self, node: Node, hue: Hue) {
        let is_a_group = node.cells.has_several();
        let badge = if is_a_group { Badge::shaped(Token::Member, hue) } else { Badge::of(hue) };
        node.candidates().iter().for_each(|member| self.mark(member, badge));
        if is_a_group {
            self.enclose(Enclosure { node, hue, is_struck: false });
        }
    }

    fn enclose(&mut self, enclosure: Enclosure) {
        if self.enclosures.iter().all(|known| known.node != enclosure.node) {
            self.enclosures.push(enclosure);
        }
    }

    /// Marks what a step is about to remove. If a cell is then decided, its last digit shows too.
    fn add_targets(&mut self, targets: Candidates, board: &Board) {
        for target in targets.iter() {
            self.mark(target, Badge::TARGET);
            self.badges.entry(target).and_modify(|badge| badge.is_target = badge.token != Token::Pale);
            self.lit |= (board.options(Need::Cell(target.cell())) - targets).single().into_iter().collect();
        }
        self.target_cells = targets.all_cells();
    }

    /// Marks a candidate as removed. One that has a part in the pattern keeps its shape.
    fn remove(&mut self, gone: Candidate) {
        let badge = match self.badges.get(&gone) {
            Some(&known) if known.token != Token::Bare => Badge { slash: Some(Hue::Denial), ..known },
            _ => Badge::REMOVED,
        };
        self.badges.insert(gone, badge);
    }

    /// Adds a line, unless it would stay within one cell or is there already.
    fn join(&mut self, line: Line) {
        if line.from.cells.meets(line.to.cells) {
            return;
        }
        match self.lines.iter_mut().find(|known| known.has_course_of(&line)) {
            Some(known) => known.is_past &= line.is_past,
            None => self.lines.push(line),
        }
    }
}
