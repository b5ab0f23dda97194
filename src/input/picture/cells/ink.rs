//! Which digits look alike, since an app may set the player's apart by color, weight or ground.

use super::look::{self, Look};
use super::split::Split;
use crate::input::picture::color;
use crate::input::picture::grid::Places;
use crate::sorting::Sort;

/// Two inks differ if they are this far apart in red, green and blue together.
const INK_GAP: f32 = 48.0;
/// Two weights differ if one is this many times the other, with none between.
const WEIGHT_GAP: f32 = 1.13;
/// An ink is not gray if it has more color than this part of its contrast.
const GRAYISH: f32 = 0.15;

#[derive(Clone, Copy)]
enum Feature {
    Weight,
    Ground,
    Ink,
}

/// Digits that may be the givens, and what they have in common.
struct Group<'a> {
    members: Vec<&'a Look>,
    feature: Feature,
}

/// The ways to part the digits, the likeliest first. In the last, all are givens.
pub(super) fn splits(looks: &[Look]) -> Vec<Split> {
    let mut splits = Vec::new();
    if look::is_a_screenshot(looks) {
        let digits: Vec<_> = looks.iter().filter(|look| look.digit > 0).collect();
        splits.extend(groups_like_givens(&digits, looks).iter().map(|group| group.split(&digits, looks)));
        // One that takes every digit tells nothing apart.
        splits.order_by_key(|split| split.givens.len() == digits.len());
    }
    splits.push(Split::sure((0..looks.len()).collect()));
    splits
}

/// A killer may have few givens or none, so they are known by their gray ink, and not as a crowd.
pub(super) fn splits_of_a_killer(looks: &[Look]) -> Vec<Split> {
    // A tint shows through thin strokes, and is no color of theirs.
    let color_of = |look: &Look| {
        let from_gray =
            [0.0, 255.0].map(|gray| color::distance_from_mixtures(look.ink, look.ground, [gray; 3]));
        from_gray[0].min(from_gray[1]).min(colorfulness(look)) / look.contrast()
    };
    let digits = || looks.iter().filter(|look| look.digit > 0);
    let most_color = digits().map(color_of).fold(0.0, f32::max);
    let gray = digits().filter(|look| most_color < GRAYISH || color_of(look) < GRAYISH.min(0.4 * most_color));
    let choices = [gray.map(|look| look.place).collect(), (0..looks.len()).collect(), Vec::new()];
    choices.map(Split::sure).into()
}

/// The groups that stand out from the other digits as givens would, the likeliest first.
fn groups_like_givens<'a>(digits: &[&'a Look], looks: &[Look]) -> Vec<Group<'a>> {
    let mut by_ink = linked(digits, have_one_ink);
    by_ink.order_by(|one, other| authority(other).total_cmp(&authority(one)));

    let mut by_weight =
        linked(digits, |one, other| one.weight.max(other.weight) < WEIGHT_GAP * one.weight.min(other.weight));
    by_weight.order_by(|one, other| other[0].weight.total_cmp(&one[0].weight));
    // Light on dark seems thinner, so the copies of one highlighted digit may differ in weight alone.
    let mut lighter = by_weight.iter().skip(1).flatten().map(|look| look.digit);
    let is_one_digit = lighter.next().is_some_and(|first| lighter.all(|digit| digit == first));
    by_weight.truncate(usize::from(!is_one_digit));

    // Shaded boxes and highlighted rows have blanks too. The ground of givens has none.
    let blanks: Vec<_> = looks.iter().filter(|look| look.digit == 0).collect();
    let mut by_ground = linked(digits, |one, other| one.has_ground(other.ground));
    let is_like_a_blank = |look: &&Look| blanks.iter().any(|blank| blank.has_ground(look.ground));
    by_ground.retain(|members| !blanks.is_empty() && !members.iter().any(is_like_a_blank));

    let mut groups = Vec::new();
    for (feature, sets) in
        [(Feature::Weight, by_weight), (Feature::Ground, by_ground), (Feature::Ink, by_ink)]
    {
        groups.extend(sets.into_iter().map(|members| Group { members, feature }));
    }
    // Fewer digits are not the givens, even with the highlighted ones added.
    groups.retain(|group| group.members.len() >= looks.len() / 8);
    groups
}

impl Group<'_> {
    /// Its members are givens. So are the digits that an app has made look different, unless something tells against it.
    fn split(&self, digits: &[&Look], looks: &[Look]) -> Split {
        let mut givens: Places = self.members.iter().map(|member| member.place).collect();
        let others: Vec<_> = digits.iter().copied().filter(|look| !givens.contains(&look.place)).collect();
        let mut recolored = self.copies_of_the_chosen_digit(&others);
        recolored.extend(clashing_in_one_ink(&others, looks.len().isqrt()));
        let is_recolored = |look: &Look| recolored.iter().any(|other| other.place == look.place);
        let (unclear, players): (Vec<&Look>, Vec<&Look>) = others.iter().partition(|look| {
            is_recolored(look) || (self.is_highlighted(look, looks) && self.highlight_explains(look))
        });

        let unsure: Places = unclear.iter().map(|look| look.place).collect();
        let may_be_given: Places = [&givens[..], &unsure].concat();
        let has_a_partner = |place: usize| may_be_given.contains(&(looks.len() - 1 - place));
        let is_symmetric = givens.iter().all(|&place| has_a_partner(place));
        for look in unclear {
            let has_a_players_ink = players.iter().any(|player| have_one_ink(player, look))
                && !self.members.iter().any(|member| have_one_ink(member, look))
                && !is_recolored(look);
            // Where the player has begun, and the givens lie in opposite pairs, a digit with no partner is none.
            let lacks_a_partner = !players.is_empty() && is_symmetric && !has_a_partner(look.place);
            if !has_a_players_ink && !lacks_a_partner {
                givens.push(look.place);
            }
        }
        Split { givens, unsure }
    }

    /// Apps show every copy of the chosen digit in another color, given or not. Then no member has that digit.
    fn copies_of_the_chosen_digit<'a>(&self, others: &[&'a Look]) -> Vec<&'a Look> {
        let is_absent = |look: &&Look| self.members.iter().all(|member| member.digit != look.digit);
        let has_its_own_ink =
            |look: &&Look| others.iter().all(|other| other.digit == look.digit || !have_one_ink(other, look));
        let absent: Vec<&Look> = others.iter().copied().filter(is_absent).collect();
        let in_their_own_ink: Vec<&Look> = absent.iter().copied().filter(has_its_own_ink).collect();
        // The chosen digit may also have the color of the player's.
        let copies = if in_their_own_ink.is_empty() { absent } else { in_their_own_ink };
        let are_one_digit = copies.iter().all(|look| look.digit == copies[0].digit);
        if are_one_digit && copies.len() > 1 { copies } else { Vec::new() }
    }

    /// Whether a cell has a ground that few cells have, and no member.
    fn is_highlighted(&self, look: &Look, looks: &[Look]) -> bool {
        // A highlight shades at most a cell with its row, its column and its box.
        let most_highlighted = 3 * looks.len().isqrt() - 5;
        looks.iter().filter(|other| other.has_ground(look.ground)).count() <= most_highlighted
            && !self.members.iter().any(|member| member.has_ground(look.ground))
    }

    /// Whether a highlight could make a member look so. It may tint a digit, or turn dark on light around.
    fn highlight_explains(&self, look: &Look) -> bool {
        /// A tint over both ink and ground keeps the way from one to the other, at least this well.
        const TINTED: f32 = 0.97;
        let ink = color::median(&self.members.iter().map(|member| member.ink).collect::<Vec<_>>());
        let ground = color::median(&self.members.iter().map(|member| member.ground).collect::<Vec<_>>());
        let agreement =
            color::agreement(color::difference(look.ink, look.ground), color::difference(ink, ground));
        let is_inverted = agreement < 0.0;
        let keeps_its_hue = color::distance(color::hue(look.ink), color::hue(ink)) < INK_GAP;
        match self.feature {
            Feature::Weight => is_inverted,
            Feature::Ground | Feature::Ink => is_inverted || keeps_its_hue || agreement > TINTED,
        }
    }
}

fn have_one_ink(one: &Look, other: &Look) -> bool {
    color::distance(one.ink, other.ink) < INK_GAP
}

fn colorfulness(look: &Look) -> f32 {
    color::distance(color::hue(look.ink), [0.0; 3])
}

/// The digits in one color that all clash with each other in pairs. An app marks a mistake so, and the given with it.
fn clashing_in_one_ink<'a>(others: &[&'a Look], side: usize) -> Vec<&'a Look> {
    let clash = |one: &Look, other: &Look| {
        let rows_apart = (one.place / side).abs_diff(other.place / side);
        let columns_apart = (one.place % side).abs_diff(other.place % side);
        let may_share_a_house = rows_apart.min(columns_apart) == 0 || rows_apart + columns_apart <= 4;
        one.place != other.place && one.digit == other.digit && may_share_a_house
    };
    let all_clash = |group: &Vec<&Look>| group.iter().all(|one| group.iter().any(|other| clash(one, other)));
    linked(others, have_one_ink).into_iter().filter(all_clash).flatten().collect()
}

/// How much a group looks like print: gray or black, not colored, and strong against its ground.
fn authority(group: &[&Look]) -> f32 {
    let of_one = |look: &&Look| look.contrast() - 3.0 * colorfulness(look);
    group.iter().map(of_one).sum::<f32>() / group.len() as f32
}

/// The looks that are linked by being alike, at one remove or at several.
fn linked<'a>(looks: &[&'a Look], are_alike: impl Fn(&Look, &Look) -> bool) -> Vec<Vec<&'a Look>> {
    let mut groups: Vec<Vec<&Look>> = Vec::new();
    for &look in looks {
        let is_linked = |group: &mut Vec<&Look>| group.iter().any(|member| are_alike(member, look));
        let joined = groups.extract_if(.., is_linked).flatten().chain([look]).collect();
        groups.push(joined);
    }
    groups
}
