//! Choosing a forcing chain that has no supposition inside it.

use super::starting_board::StartingBoard;
use super::supposition::Chain;
use super::supposition::Supposition;
use crate::board::{Board, Candidate, Candidates, Need};
use crate::solve::argument::{Case, Move};
use crate::solve::strategy::Shortlist;
use crate::solve::{Deduction, Pattern};
use crate::words::phrase;

/// More cases than this cannot be told apart in one picture.
const MOST_CASES: u32 = 3;
/// About as many inferences as one picture holds.
const ONE_PICTURE: usize = 8;
/// Suppositions cost more the further they are followed, so efforts up to these are tried in turn.
const ROUNDS: [usize; 5] = [6, 10, 16, 28, usize::MAX];

pub(in crate::solve::strategy) fn find(board: &Board, shortlist: &mut Shortlist) {
    let starting_board = StartingBoard::of(board, shortlist.groundwork().open());
    let needs = &starting_board.needs;
    let is_useful = |&candidate: &Candidate| shortlist.is_aimed() || needs.is_one_of_two(candidate);
    let offers = Offers {
        victims: shortlist.victims(),
        useful: starting_board.open.all.iter().copied().filter(is_useful).collect(),
    };
    let can_split = |&need: &usize| needs.count(need).is_some_and(|count| (2..=MOST_CASES).contains(&count));
    let splits: Vec<_> = (0..needs.table().len()).filter(can_split).collect();
    let in_splits: Candidates = splits.iter().flat_map(|&need| needs.options(need)).collect();
    let mut suppositions = Vec::with_capacity(starting_board.open.all.len());
    for round in ROUNDS {
        for (position, &supposed) in starting_board.open.all.iter().enumerate() {
            // Each is made just before it is first followed, while it is still in the processor's cache.
            if position == suppositions.len() {
                suppositions.push(Supposition::new(&starting_board, needs, supposed));
            }
            let most = round.min(shortlist.bound());
            let mut longest = offers.longest_within(most, supposed);
            if in_splits.contains(supposed) {
                // It may also be one of three cases, which is worth following as far as one picture holds.
                longest = longest.max(most.saturating_sub(2).min(ONE_PICTURE));
            }
            suppositions[position].follow(longest);
            offers.refutation(&suppositions[position], shortlist);
        }
        let mut cases = Vec::new();
        for &need in &splits {
            cases.clear();
            cases.extend(
                needs.options(need).map(|option| &suppositions[starting_board.open.position_of(option)]),
            );
            offers.all_splits(needs.table().need(need), &cases, shortlist);
        }
        if shortlist.bound() <= round {
            return;
        }
    }
}

/// Makes steps of what the suppositions have found.
struct Offers {
    victims: Candidates,
    /// The candidates whose removal frees a single, or is asked for.
    useful: Candidates,
}

impl Offers {
    /// A chain whose removal frees no single leaves the learner with another chain to find, so it counts double.
    fn effort(&self, inferences: usize, victim: Candidate) -> usize {
        if self.useful.contains(victim) { inferences } else { 2 * inferences }
    }

    /// The most inferences that an argument against a victim can have for this effort.
    fn longest_within(&self, effort: usize, victim: Candidate) -> usize {
        if self.useful.contains(victim) { effort } else { effort / 2 }
    }

    fn refutation(&self, supposition: &Supposition, shortlist: &mut Shortlist) {
        let Some(end) = supposition.contradiction() else { return };
        let supposed = Candidates::only(supposition.supposed);
        shortlist.offer(self.effort(supposition.inferences_to(end), supposition.supposed), supposed, || {
            let moves = Chain::to(end, supposition).moves;
            deduction("contradiction", Move::refute(supposed, moves))
        });
    }

    /// Offers a step for each victim that all the cases of a need rule out.
    fn all_splits(&self, need: Need, cases: &[&Supposition], shortlist: &mut Shortlist) {
        let digits =
            cases.iter().fold(self.victims.all_digits(), |digits, case| digits & case.killed.all_digits());
        for digit in digits.iter() {
            let cells =
                cases.iter().fold(self.victims.cells(digit), |cells, case| cells & case.killed.cells(digit));
            for cell in cells.iter() {
                self.split(need, cases, cell.with(digit), shortlist);
            }
        }
    }

    fn split(&self, need: Need, cases: &[&Supposition], victim: Candidate, shortlist: &mut Shortlist) {
        let ends = || cases.iter().filter_map(|&case| Some((case, case.killer(victim)?)));
        // What two cases both find is told in each, and a case with no inference still takes a beat.
        let inferences: usize = ends().map(|(case, end)| case.inferences_to(end).max(1)).sum();
        // A third case is one more thing to keep in mind.
        let effort = self.effort(inferences + usize::from(cases.len() > 2), victim);
        if effort > shortlist.bound() {
            return;
        }
        let ruled_out = ends().fold(Candidates::ALL, |common, (case, end)| common & case.ruled_out_by(end));
        shortlist.offer(effort, ruled_out, || {
            let cases = ends()
                .map(|(case, end)| Case::any(Candidates::only(case.supposed), Chain::to(end, case).moves));
            deduction("cases", Move::Cases(Some(need), cases.collect()))
        });
    }
}

fn deduction(form: &'static str, argument: Move) -> Deduction {
    let look_for = phrase!("look-forcing-chain", form);
    Deduction::of_pattern(phrase!("title-forcing-chain"), look_for, Pattern::default(), vec![argument])
}
