//! Which figure a moment of a step gets.

use super::beat::is_long;
use super::{Badge, Course, Figure};
use crate::board::{Board, Candidates, Cells, Digits, Need};
use crate::solve::{BeatKind, Constraint, Placement, Role, Step, Trace};
use crate::storyboard::{self, Moment, View, question};
use crate::words::Hue;

impl Figure {
    /// The figure of the plain style, which only keeps an answer back.
    pub(in crate::scene) fn plain(trace: &Trace, moment: Moment) -> Self {
        Self { concealed: question::concealed(trace, moment), ..Self::blank(trace.start()) }
    }

    /// As much of a moment's step as its view gives away.
    pub(in crate::scene) fn of(trace: &Trace, moment: Moment) -> Self {
        let Some(step) = moment.shown_step(trace) else { return Self::of_a_position(trace, moment) };
        let board = trace.board_after(moment.step - 1);
        let mut figure = Self::plain(trace, moment);
        if moment.asks_for_a_move(trace) {
            figure.ask_for_a_move(step, board);
            return figure;
        }
        figure.digit = storyboard::only_digit_shown(trace, moment);
        if moment.view == View::Exercise {
            return figure;
        }
        if !step.is_obscured() {
            // A question leaves the whole board to be read.
            figure.is_faded = (step.is_hard() || step.has_argument()) && moment.view != View::Question;
            figure.add_reason(step, board, moment.view);
        }
        let single = (moment.view == View::StepAndDigit).then(|| &trace.steps()[moment.step]);
        figure.for_every_board(&|figure| {
            figure.read =
                figure.area(step.premises()) | figure.in_clues | figure.tinted | figure.target_cells;
            figure.thin_out_lines_that_rule_out();
            figure.leave_out_idle_marks(step.premises(), board);
            if moment.steps_done() >= moment.step {
                figure.add_effects(step, board, moment.pencil_marks);
            }
            single.iter().for_each(|single| figure.add_single(single));
            figure.bring_out_what_clues_leave(step, board);
            if moment.view == View::Pattern {
                figure.leave_the_pattern_alone(step);
            }
        });
        if figure.is_faded && (figure.digit.is_none() || !figure.parts.is_empty()) {
            let stands_alone = is_long(step.argument()) && matches!(moment.view, View::Beat { .. });
            figure.courses =
                if stands_alone { figure.own_courses(1.0) } else { Self::courses_of(step, board) };
            figure.case_boards.iter_mut().for_each(|case| case.courses = case.own_courses(1.0));
        }
        figure
    }

    /// The lines of a step's one frame and, unless they are too many to keep apart, those of its beats.
    fn courses_of(step: &Step, board: &Board) -> Vec<Course> {
        const WEIGHT_OF_A_BEAT: f32 = 0.3;
        let mut whole = Self::blank(board);
        whole.add_reason(step, board, View::Step);
        whole.thin_out_lines_that_rule_out();
        let mut courses = whole.own_courses(1.0);
        if !is_long(step.argument()) {
            let mut beats = Self::blank(board);
            let targets = step.eliminations().iter().copied().collect();
            let inferences =
                step.argument().iter().filter(|beat| matches!(beat.kind, BeatKind::Inference { .. }));
            for beat in inferences {
                let mut one = Self::blank(board);
                one.add_inference(beat, targets);
                one.lines.into_iter().for_each(|line| beats.join(line));
                one.enclosures.into_iter().for_each(|enclosure| beats.enclose(enclosure));
            }
            beats.lines.retain(|line| !whole.lines.iter().any(|known| known.has_course_of(line)));
            courses.extend(beats.own_courses(WEIGHT_OF_A_BEAT));
        }
        courses
    }

    fn for_every_board(&mut self, change: &dyn Fn(&mut Self)) {
        change(self);
        self.case_boards.iter_mut().for_each(change);
    }

    fn add_reason(&mut self, step: &Step, board: &Board, view: View) {
        match view {
            View::Question => self.ask(step, board),
            View::Reason { links } => {
                self.add_evidence(step.evidence());
                self.keep_links(links);
                self.frame_asked_cell(step);
            }
            View::Beat { index, .. } => self.add_argument(step, board, Some(index)),
            View::Way { index } => self.add_way(step, board, index),
            _ if step.evidence().is_empty() => self.add_argument(step, board, None),
            _ => self.add_evidence(step.evidence()),
        }
    }

    /// One beat of a step's argument, or the whole of it.
    fn add_argument(&mut self, step: &Step, board: &Board, index: Option<usize>) {
        let beats = step.argument();
        let targets: Candidates = step.eliminations().iter().copied().collect();
        let pattern = step.pattern();
        let diagram = pattern.and_then(|pattern| pattern.diagram.as_ref());
        let present = index.map(|index| (index, &beats[index]));
        match present {
            Some((index, beat)) if matches!(beat.kind, BeatKind::Inference { .. }) => {
                self.add_beat(beats, index, targets);
                if let Some(diagram) = diagram.filter(|_| !beat.swap().is_empty()) {
                    self.add_fillings(diagram);
                }
            }
            _ => {
                self.tinted =
                    self.geometry.area_of(pattern.iter().flat_map(|pattern| pattern.houses.iter().copied()));
                match (diagram, present) {
                    (Some(diagram), _) => self.add_diagram(diagram, targets),
                    // Without a pattern the argument may be several in a row, and this beat ends one of them.
                    (None, Some((index, _))) if pattern.is_none() => {
                        let start = beats[..index].iter().rposition(|beat| beat.depth() == 0).unwrap_or(0);
                        self.add_cases(&beats[start..=index], targets, step.is_summarized());
                    }
                    (None, _) => self.add_cases(beats, targets, step.is_summarized()),
                }
            }
        }
        let concluded = present.filter(|(_, beat)| beat.kind == BeatKind::Conclusion);
        self.for_every_board(&|figure| {
            if let Some(pattern) = pattern {
                figure.add_pattern(pattern);
                if !pattern.parts.is_empty() {
                    step.constraints().iter().for_each(|constraint| figure.read_constraint(constraint));
                }
                figure.add_targets(targets, board);
                figure.disown_lost_fillings(board);
            }
            if let Some((index, _)) = concluded {
                let outside_cases = beats[..=index].iter().filter(|beat| beat.depth() == 0);
                outside_cases.flat_map(|beat| beat.false_candidates()).for_each(|&gone| figure.remove(gone));
            }
        });
    }

    /// Empties the board of all that takes no part. A house that has one place left needs its other digits.
    fn leave_the_pattern_alone(&mut self, step: &Step) {
        let house = match *step.premises() {
            [Need::House(house, _)] if !step.is_hard() => self.geometry.area(house),
            _ => Cells::NONE,
        };
        self.emptied = self.geometry.cells() - self.ringed - self.filled - self.in_clues - house;
        self.has_only_lit_marks = true;
        self.lit |= self.geometry.options_of(step.premises().iter().copied());
    }

    /// The cell of the single that follows, and an outline around the house in which it is the only place.
    fn add_single(&mut self, single: &Step) {
        self.filled = single.placements().iter().map(Placement::cell).collect();
        self.changed |= self.filled;
        if let [Need::House(house, _)] = *single.premises() {
            self.outlined.push((self.geometry.area(house), Hue::Accent));
        }
    }

    /// Where to look: the start of the argument, or else what is tinted. Earlier removals are part of the question.
    fn ask(&mut self, step: &Step, board: &Board) {
        let mut whole = Self::blank(board);
        whole.add_evidence(step.evidence());
        self.tinted = whole.tinted;
        if let Some(argument) = step.told() {
            self.tinted |= self.area(&argument.opening());
        }
        // The cells that a sum leaves are the answer, so the question shows its houses.
        if let (Some(pattern), [Constraint::Sum(_)]) = (step.pattern(), step.constraints())
            && !pattern.houses.is_empty()
        {
            self.tinted = self.geometry.area_of(pattern.houses.iter().copied());
        }
        for (&mark, _) in
            whole.badges.iter().filter(|(_, badge)| **badge == Badge::for_role(Role::RemovedEarlier))
        {
            self.add_role(mark, Role::RemovedEarlier);
        }
        self.frame_asked_cell(step);
    }

    /// Only the cells of a replayed step, with what they have lost before if their pencil marks are hidden.
    fn ask_for_a_move(&mut self, step: &Step, board: &Board) {
        self.tinted = question::cells_of_a_move(step);
        for cell in (self.concealed & board.empty()).iter() {
            for gone in board.struck_from(Need::Cell(cell)) {
                self.add_role(gone, Role::RemovedEarlier);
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
                let rivals = self.geometry.rivals(placed.candidate()) & *board.open();
                for rival in (rivals - (self.filled | self.unmarked).with_each(Digits::ALL)).iter() {
                    self.add_role(rival, Role::False);
                }
            }
        }
    }
}
