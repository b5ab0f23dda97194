//! Which of a player's written digits can be read. The rules never say what one of them is.

use super::cells::Split;
use super::grid::{Places, cell_at};
use super::models::digits::Estimate;
use crate::board::Grid;

/// No digit is called a mistake while the right one has this chance.
const MAY_BE_RIGHT: f32 = 0.004;
/// So many doubts about handwriting mean a poor picture, in which the other readings are less sure too.
const MANY_DOUBTS: usize = 5;

/// The cells with handwriting that is no given. A puzzle that was copied by hand has none.
pub(super) fn of_the_player(estimates: &[Estimate], splits: &[Split]) -> Places {
    let is_players = |place: &usize| estimates[*place].is_written() && !splits[0].givens.contains(place);
    (0..estimates.len()).filter(is_players).collect()
}

/// Whether one reading is likelier than not, and twice as likely as all the others.
pub(super) fn is_legible(written: &Estimate) -> bool {
    let best = written.chances[written.likeliest()];
    best > 0.5 && best >= 2.0 * (written.chances.iter().sum::<f32>() - best)
}

/// The solution can only add doubt: nobody is told of a mistake in a digit that may well be the right one.
pub(super) fn illegible_among(
    written: &Places,
    estimates: &[Estimate],
    givens: &Grid,
    solution: &Grid,
) -> Places {
    let side = estimates.len().isqrt();
    let is_blurred = written.iter().filter(|&&place| !is_legible(&estimates[place])).count() >= MANY_DOUBTS;
    let is_in_doubt = |&place: &usize| {
        let estimate = &estimates[place];
        let read = estimate.likeliest();
        let right = solution.get(cell_at(place, side)).map_or(0, |digit| digit.get().into());
        match read {
            _ if !is_legible(estimate) || read > side => true,
            // A faint digit must not vanish.
            0 => estimate.chance_of_a_digit() > 0.1,
            _ => read != right && (is_blurred || estimate.chances[right] > MAY_BE_RIGHT),
        }
    };
    let is_no_given = |&place: &usize| givens.get(cell_at(place, side)).is_none();
    written.iter().copied().filter(is_no_given).filter(is_in_doubt).collect()
}

/// Whether what cannot be read is more likely a blot than a scrawl. It is if no digit on the page is written by hand,
/// or if givens in those cells would complete a symmetric puzzle.
pub(super) fn may_hide_a_given(
    illegible: &Places,
    written: &Places,
    estimates: &[Estimate],
    givens: &Grid,
) -> bool {
    let is_given = |place: usize| givens.get(cell_at(place, estimates.len().isqrt())).is_some();
    let partners =
        (0..estimates.len()).filter(|&place| is_given(place)).map(|place| estimates.len() - 1 - place);
    let missing: Places = partners.filter(|&place| !is_given(place)).collect();
    let completes_it = !missing.is_empty() && missing.iter().all(|place| illegible.contains(place));
    let has_a_written_digit = written.iter().any(|&place| estimates[place].chance_of_a_digit() >= 0.9);
    !illegible.is_empty() && (completes_it || !has_a_written_digit)
}

/// Whether so many digits may be print or handwriting that others are likely to be mixed up too.
pub(super) fn is_mixed_up_with_print(written: &Places, splits: &[Split]) -> bool {
    !written.is_empty() && splits[0].unsure.len() >= MANY_DOUBTS
}
