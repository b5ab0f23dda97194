//! Refuting a candidate of a variant: following it to a contradiction, and keeping only the inferences on the way there.

use super::field::{Field, Inference, Network, Scratch};
use crate::board::{Board, Candidate, Candidates, Digits, Need};
use crate::solve::argument::Move;
use crate::solve::constraint::{ClueUse, Constraint};
use crate::sorting::Sort;

/// A chain through a longer sum is no longer one that a person could follow.
const MOST_OPEN_IN_A_SUM: usize = 4;
/// The most work for the inner chains of one step. It is about half a second's.
const MOST_NESTED_WORK: u64 = 12_000_000;

enum Fact {
    Supposed,
    Inferred(Inference),
    /// False by these moves, which take those candidates to be gone.
    Refuted(Candidate, Box<Proof>),
}

struct Event {
    fact: Fact,
    removed: Vec<Candidate>,
}

struct Proof {
    moves: Vec<Move>,
    /// The candidates that it takes to be false, and leaves to an outer supposition to rule out.
    outer_losses: Candidates,
}

pub(in crate::solve) struct Refuter<'a> {
    board: &'a Board,
    network: Network<'a>,
}

/// One supposition, and what has followed from it.
struct Trail<'a> {
    field: Field<'a>,
    events: Vec<Event>,
}

impl<'a> Refuter<'a> {
    pub(in crate::solve) fn on(board: &'a Board) -> Self {
        Self { board, network: Network::of(board, MOST_OPEN_IN_A_SUM) }
    }

    /// The moves from a candidate to a contradiction, if singles and constraints lead to one.
    pub(in crate::solve) fn flat(&self, supposed: Candidate) -> Option<Vec<Move>> {
        let start = Field::settled(&self.network, self.board);
        Some(self.proof(&start, supposed, &mut Scratch::default())?.moves)
    }

    /// The first of some candidates that falls to a chain with flat ones inside it, as far as the work allows.
    pub(in crate::solve) fn nested(&self, doubted: &[Candidate]) -> Option<(Candidate, Vec<Move>)> {
        let start = Field::settled(&self.network, self.board);
        let mut scratch = Scratch::default();
        doubted
            .iter()
            .find_map(|&supposed| Some((supposed, self.nested_proof(&start, supposed, &mut scratch)?.moves)))
    }

    fn proof(&self, start: &Field, supposed: Candidate, scratch: &mut Scratch) -> Option<Proof> {
        // Most suppositions lead nowhere, which shows sooner without a record.
        let mut trial = start.clone();
        trial.place(supposed, scratch);
        trial.settle(scratch).err()?;
        let mut trail = Trail::new(start, supposed, scratch);
        trail.follow(scratch);
        Some(self.needed_of(trail))
    }

    fn nested_proof(&self, start: &Field, supposed: Candidate, scratch: &mut Scratch) -> Option<Proof> {
        let mut trail = Trail::new(start, supposed, scratch);
        let mut is_refuted = trail.follow(scratch);
        while !is_refuted {
            let field = &trail.field;
            let mut cells: Vec<_> = field.empty.iter().collect();
            cells.order_by_key(|&cell| field.marks(cell).len());
            let mut tests = cells
                .into_iter()
                .flat_map(|cell| field.marks(cell).iter().map(move |digit| cell.with(digit)));
            let (failed, proof) = tests.find_map(|test| {
                (scratch.work < MOST_NESTED_WORK)
                    .then(|| self.proof(field, test, scratch))?
                    .map(|proof| (test, proof))
            })?;
            trail.field.remove(failed, scratch);
            trail.events.push(Event { fact: Fact::Refuted(failed, Box::new(proof)), removed: vec![failed] });
            is_refuted = trail.follow(scratch);
        }
        Some(self.needed_of(trail))
    }

    /// Works back from a trail's contradiction. An event is kept only if a later one needs something that it removed.
    fn needed_of(&self, Trail { field, events }: Trail) -> Proof {
        let board = self.board;
        let last = events.len() - 1;
        let mut alive: Candidates =
            board.open().iter().filter(|mark| field.marks(mark.cell()).contains(mark.digit())).collect();
        let mut wanted = Candidates::NONE;
        let mut moves = Vec::new();
        for (number, Event { fact, removed }) in events.into_iter().enumerate().rev() {
            let removed: Candidates = removed.into_iter().collect();
            // From here on it is what the event itself saw.
            alive |= removed;
            let victims = wanted & removed;
            if victims.is_empty() && number != last {
                continue;
            }
            wanted = wanted - removed;
            match fact {
                Fact::Supposed => {}
                Fact::Refuted(gone, proof) => {
                    wanted |= proof.outer_losses;
                    moves.push(Move::refute(Candidates::only(gone), proof.moves));
                }
                Fact::Inferred(Inference::Forced(placed, need)) => {
                    // This also spares the earlier events that ruled out some of its rivals.
                    wanted = wanted - board.geometry().rivals(placed);
                    wanted |= board.options(need) - Candidates::only(placed);
                    moves.push(Move::Use(need));
                }
                Fact::Inferred(Inference::Unmet(need)) => {
                    wanted |= board.options(need);
                    moves.push(Move::Use(need));
                }
                Fact::Inferred(Inference::Narrowed(number) | Inference::Broken(number)) => {
                    let constraint = &self.network.constraints[number];
                    wanted |= self.losses_behind(constraint, &alive, victims, wanted);
                    let narrow = Move::Apply(ClueUse::Narrow(constraint.clone()));
                    moves.push(Move::Part(Box::new(victims), vec![narrow]));
                }
            }
        }
        moves.reverse();
        Proof { moves, outer_losses: wanted }
    }

    /// The losses in a constraint's cells without which it would not rule out some victims or, if there are none,
    /// not be broken. Those that are `wanted` anyway cost nothing.
    fn losses_behind(
        &self,
        constraint: &Constraint,
        alive: &Candidates,
        victims: Candidates,
        wanted: Candidates,
    ) -> Candidates {
        let geometry = self.board.geometry();
        let demand = constraint.demand(geometry);
        let still_holds = |options: &[Digits]| match constraint.unfit(geometry, options) {
            Some(unfit) => !victims.is_empty() && (victims - unfit).is_empty(),
            None => true,
        };
        let mut options = constraint.options(self.board, alive);
        let mut losses = Candidates::NONE;
        for (place, &cell) in demand.cells.iter().enumerate() {
            let lost = self.board.options(Need::Cell(cell)) - *alive - wanted;
            for gone in lost.iter() {
                options[place].insert(gone.digit());
                if !still_holds(&options) {
                    options[place].remove(gone.digit());
                    losses.insert(gone);
                }
            }
        }
        losses
    }
}

impl<'a> Trail<'a> {
    fn new(start: &Field<'a>, supposed: Candidate, scratch: &mut Scratch) -> Self {
        let mut field = start.clone();
        scratch.removed.clear();
        field.place(supposed, scratch);
        Self { field, events: vec![Event { fact: Fact::Supposed, removed: scratch.removed.clone() }] }
    }

    /// Records every inference, and says whether they end in a contradiction.
    fn follow(&mut self, scratch: &mut Scratch) -> bool {
        while let Some(inference) = self.field.advance(scratch) {
            self.events.push(Event { fact: Fact::Inferred(inference), removed: scratch.removed.clone() });
            if matches!(inference, Inference::Unmet(_) | Inference::Broken(_)) {
                return true;
            }
        }
        false
    }
}
