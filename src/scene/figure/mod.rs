//! What a frame shows on the board, apart from the digits: in terms of cells and candidates, not pixels.

mod argument;
mod evidence;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(super) use argument::{case_hues, open_path};

use crate::board::{Board, Candidate, Candidates, Cell, Cells, Geometry, Need};
use crate::solve::{Link, Placement, Role, Step, Trace};
use crate::storyboard::{Moment, View, question};

/// What stands in a pencil mark's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Symbol {
    Role(Role),
    /// One of the options that are left.
    Possible,
    Removed,
}

/// A color, by what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Hue {
    /// The first, second or third case or set, from 0.
    Case(u8),
    /// The step's level.
    Accent,
    /// What is false, and why.
    Denial,
    Ink,
}

/// How much something stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Emphasis {
    /// The way so far.
    Past,
    Usual,
    /// What the present beat concludes.
    Present,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Badge {
    pub(super) symbol: Symbol,
    pub(super) hue: Hue,
    pub(super) emphasis: Emphasis,
}

impl Badge {
    /// A wrong digit, drawn at the size of a digit.
    pub(super) const WRONG: Self =
        Self { symbol: Symbol::Removed, hue: Hue::Denial, emphasis: Emphasis::Usual };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Line {
    pub(super) from: Candidate,
    pub(super) to: Candidate,
    pub(super) kind: Link,
    pub(super) hue: Hue,
    pub(super) emphasis: Emphasis,
}

pub(super) struct Figure {
    geometry: Arc<Geometry>,
    /// Whether the board's colors and digits recede.
    pub(super) is_veiled: bool,
    /// The pencil marks that stay at full strength under the veil.
    pub(super) lit: Candidates,
    /// The cells whose pencil marks would give an answer away.
    pub(super) concealed: Cells,
    pub(super) tinted: Cells,
    /// Houses in which something is used up.
    pub(super) covers: Vec<(Cells, Hue)>,
    pub(super) groups: Vec<Cells>,
    pub(super) contradictions: Vec<Cells>,
    /// The sets that an argument has named, in order.
    pub(super) sets: Vec<Cells>,
    /// How many cases are drawn side by side.
    pub(super) cases: u8,
    /// Whether what is drawn true or false holds only under a supposition.
    pub(super) is_in_a_case: bool,
    /// Placed digits that block something.
    pub(super) ringed: Cells,
    pub(super) sight_lines: Vec<SightLine>,
    pub(super) badges: BTreeMap<Candidate, Badge>,
    pub(super) lines: Vec<Line>,
    /// The cells whose right digit the user has struck out.
    pub(super) struck_wrongly: Cells,
    /// The cells that the step fills or empties.
    pub(super) filled: Cells,
    /// Those, and the cells that lose a candidate.
    pub(super) changed: Cells,
}

/// A placed digit, and a cell that it keeps that digit out of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct SightLine {
    pub(super) blocker: Cell,
    pub(super) blocked: Cell,
}

impl Figure {
    /// A figure that shows nothing.
    pub(super) fn blank(board: &Board) -> Self {
        Self {
            geometry: board.shared_geometry(),
            is_veiled: false,
            lit: Candidates::NONE,
            concealed: Cells::NONE,
            tinted: Cells::NONE,
            covers: Vec::new(),
            groups: Vec::new(),
            contradictions: Vec::new(),
            sets: Vec::new(),
            cases: 0,
            is_in_a_case: false,
            ringed: Cells::NONE,
            sight_lines: Vec::new(),
            badges: BTreeMap::new(),
            lines: Vec::new(),
            struck_wrongly: Cells::NONE,
            filled: Cells::NONE,
            changed: Cells::NONE,
        }
    }

    /// The figure of the plain style, which only keeps an answer back.
    pub(super) fn plain(trace: &Trace, moment: Moment) -> Self {
        Self { concealed: question::concealed(trace, moment), ..Self::blank(trace.start()) }
    }

    /// As much of a moment's step as its view gives away.
    pub(super) fn of(trace: &Trace, moment: Moment) -> Self {
        if moment.view == View::Closing {
            return Self::of_mistakes(trace);
        }
        let Some(step) = moment.shown_step(trace) else {
            let changed = moment.new_digits(trace).iter().map(Placement::cell).collect();
            return Self { changed, ..Self::blank(trace.start()) };
        };
        let board = trace.board_after(moment.step - 1);
        let mut figure = Self::plain(trace, moment);
        if moment.asks_for_a_move(trace) {
            figure.ask_for_a_move(step, board);
            return figure;
        }
        if step.is_obscured() {
            if moment.steps_done() == moment.step {
                figure.add_effects(step, board, moment.pencil_marks);
            }
            return figure;
        }
        let beats = step.argument();
        figure.is_veiled = step.is_hard() || !beats.is_empty();
        match moment.view {
            View::Question => figure.ask(step, board),
            View::Reason { links } => {
                figure.add_evidence(step.evidence());
                figure.keep_links(links);
                figure.frame_asked_cell(step);
            }
            View::Beat { index, .. } => figure.add_beat(beats, index),
            _ if step.evidence().is_empty() => figure.add_overview(beats),
            _ => {
                figure.add_opening(beats);
                figure.add_evidence(step.evidence());
                step.eliminations().iter().for_each(|&gone| figure.add_denials_by_sets(gone, board));
            }
        }
        if moment.steps_done() >= moment.step {
            figure.add_effects(step, board, moment.pencil_marks);
        }
        if moment.view == View::StepAndDigit {
            figure.add_single(&trace.steps()[moment.step]);
        }
        figure
    }

    /// The cell of the single that follows, and an outline around the house in which it is the only place.
    fn add_single(&mut self, single: &Step) {
        self.filled = single.placements().iter().map(Placement::cell).collect();
        self.changed |= self.filled;
        if let [Need::House(house, _)] = *single.premises() {
            self.groups.push(self.geometry.area(house));
        }
    }

    /// What the mistakes on the last board need beyond their digits, which look wrong in every frame.
    fn of_mistakes(trace: &Trace) -> Self {
        let mut figure = Self::blank(trace.start());
        for mistake in trace.mistakes() {
            let cell = Cells::only(mistake.candidate().cell());
            figure.changed |= cell;
            figure.ringed |= mistake.clashes().iter().copied().collect();
            if !mistake.is_placed() {
                figure.struck_wrongly |= cell;
            }
        }
        figure.ringed = figure.ringed - figure.changed;
        figure
    }

    /// Where to look: the start of the argument, or else what is tinted. Earlier removals are part of the question.
    fn ask(&mut self, step: &Step, board: &Board) {
        let mut whole = Self::blank(board);
        whole.add_evidence(step.evidence());
        self.tinted = whole.tinted;
        if let Some(argument) = step.told() {
            self.tinted |= self.area(&argument.opening());
        }
        self.badges = whole.badges;
        self.badges.retain(|_, badge| badge.symbol == Symbol::Role(Role::RemovedEarlier));
        self.lit = Candidates::ALL;
        self.frame_asked_cell(step);
    }

    /// Only the cells of a replayed step, with what they have lost before if their pencil marks are hidden.
    fn ask_for_a_move(&mut self, step: &Step, board: &Board) {
        self.tinted = question::cells_of_a_move(step);
        for cell in (self.concealed & board.empty()).iter() {
            for gone in board.struck_from(Need::Cell(cell)) {
                self.mark(gone, Symbol::Role(Role::RemovedEarlier), Hue::Ink, Emphasis::Usual);
            }
        }
    }

    /// Frames the cell that a single asks about.
    fn frame_asked_cell(&mut self, step: &Step) {
        if let [Need::Cell(asked)] = *step.premises()
            && !step.placements().is_empty()
        {
            self.filled = Cells::only(asked);
            self.changed = self.filled;
        }
    }

    fn add_effects(&mut self, step: &Step, board: &Board, has_pencil_marks: bool) {
        self.filled =
            step.placements().iter().map(Placement::cell).chain(step.erased().iter().copied()).collect();
        self.changed = self.filled;
        // In a replay a digit may stand where the candidate was.
        for &gone in step.eliminations().iter().filter(|gone| board.empty().contains(gone.cell())) {
            self.changed |= Cells::only(gone.cell());
            self.remove(gone);
        }
        for placed in step.placements() {
            self.badges.remove(&placed.cell().with(placed.digit()));
            if has_pencil_marks {
                for peer in ((self.geometry.peers(placed.cell()) & board.cells_with(placed.digit()))
                    - self.filled)
                    .iter()
                {
                    self.mark(
                        peer.with(placed.digit()),
                        Symbol::Role(Role::False),
                        Hue::Denial,
                        Emphasis::Usual,
                    );
                }
            }
        }
    }

    /// Marks a candidate as removed from the board. A refuted supposition keeps its shape, since the
    /// argument is read from there.
    fn remove(&mut self, gone: Candidate) {
        let symbol = match self.badges.get(&gone) {
            Some(Badge { symbol: supposed @ Symbol::Role(Role::Supposed), .. }) => *supposed,
            _ => Symbol::Removed,
        };
        // Beside a real removal, marks that only a case struck would make the cell look empty.
        self.badges
            .retain(|mark, badge| mark.cell() != gone.cell() || badge.symbol != Symbol::Role(Role::False));
        self.badges.insert(gone, Badge { symbol, hue: Hue::Denial, emphasis: Emphasis::Present });
    }

    /// The cells in which some needs can be met.
    fn area(&self, needs: &[Need]) -> Cells {
        needs.iter().fold(Cells::NONE, |area, &need| area | self.geometry.area_for(need))
    }

    /// The cells of what the present beat concludes.
    pub(super) fn concluded_in(&self) -> Cells {
        let present = self.badges.iter().filter(|(_, badge)| badge.emphasis == Emphasis::Present);
        present.map(|(mark, _)| mark.cell()).collect()
    }

    /// Adds a badge. Where the candidate has one, the symbol that says more stays, at the greater emphasis.
    fn mark(&mut self, candidate: Candidate, symbol: Symbol, hue: Hue, emphasis: Emphasis) {
        let weight = |symbol| match symbol {
            Symbol::Possible => 0,
            Symbol::Role(Role::False) => 1,
            Symbol::Role(Role::Supposed | Role::Pattern) => 3,
            _ => 2,
        };
        let badge = self.badges.entry(candidate).or_insert(Badge { symbol, hue, emphasis });
        if weight(symbol) > weight(badge.symbol) {
            (badge.symbol, badge.hue) = (symbol, hue);
        }
        badge.emphasis = badge.emphasis.max(emphasis);
    }

    /// Adds a line, unless the two candidates are already joined by one of its kind.
    fn join(&mut self, line: Line) {
        let is_same =
            |known: &&mut Line| (known.from, known.to, known.kind) == (line.from, line.to, line.kind);
        match self.lines.iter_mut().find(is_same) {
            Some(known) => known.emphasis = known.emphasis.max(line.emphasis),
            None => self.lines.push(line),
        }
    }
}
