//! Which digits look alike, since an app may set the player's apart by color, weight or ground.

use super::color;
use super::look::{self, Look};

/// Two inks differ if they are this far apart in red, green and blue together.
const INK_GAP: f32 = 48.0;
/// Two weights differ if one is this many times the other, with none between.
const WEIGHT_GAP: f32 = 1.13;
/// A highlight shades at most a cell with its row, its column and its box.
const MOST_HIGHLIGHTED: usize = 21;
/// Fewer digits that look alike are not the givens, even with the highlighted ones added.
const SMALLEST_GROUP: usize = 10;

/// A set of the 81 cells, by their places in reading order.
pub(super) type Places = Vec<usize>;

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

/// The sets of cells whose digits may be the givens, the likeliest first. One of them is the whole grid.
pub(super) fn possible_givens(looks: &[Look]) -> Vec<Places> {
    let everything: Places = (0..81).collect();
    if !look::is_a_screenshot(looks) {
        return vec![everything];
    }
    let digits: Vec<_> = looks.iter().filter(|look| look.digit > 0).collect();
    let mut likely = Vec::new();
    let mut last_resorts = Vec::new();
    for group in groups_like_givens(&digits, looks) {
        let plain = group.with_chosen_digit(&digits);
        let with_highlighted = group.with_highlighted(&plain, looks);
        // A highlighted digit that leaves no solution is the player's mistake.
        if plain.len() < with_highlighted.len() {
            last_resorts.push(plain);
        }
        if with_highlighted.len() < digits.len() {
            likely.push(with_highlighted);
        }
    }
    [likely, vec![everything], last_resorts].concat()
}

/// The groups that stand out from the other digits as givens would, the likeliest first.
fn groups_like_givens<'a>(digits: &[&'a Look], looks: &[Look]) -> Vec<Group<'a>> {
    let mut by_ink = linked(digits, have_one_ink);
    by_ink.sort_by(|one, other| authority(other).total_cmp(&authority(one)));

    let mut by_weight =
        linked(digits, |one, other| one.weight.max(other.weight) < WEIGHT_GAP * one.weight.min(other.weight));
    by_weight.sort_by(|one, other| other[0].weight.total_cmp(&one[0].weight));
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
    groups.retain(|group| group.members.len() >= SMALLEST_GROUP);
    groups
}

impl Group<'_> {
    /// Apps show every copy of the chosen digit in another color, given or not. So all of those count as givens.
    fn with_chosen_digit(&self, digits: &[&Look]) -> Places {
        let is_member = |look: &Look| self.members.iter().any(|member| member.place == look.place);
        let is_chosen = |digit: &usize| {
            let copies = digits.iter().filter(|look| look.digit == *digit);
            copies.count() > 1 && self.members.iter().all(|member| member.digit != *digit)
        };
        let absent: Vec<_> = (1..=9).filter(is_chosen).collect();
        digits
            .iter()
            .filter(|look| is_member(look) || absent == [look.digit])
            .map(|look| look.place)
            .collect()
    }

    /// Adds the digits that may differ from the givens only because their cells are highlighted.
    fn with_highlighted(&self, givens: &Places, looks: &[Look]) -> Places {
        let others = looks.iter().filter(|look| look.digit > 0 && !givens.contains(&look.place));
        let (unclear, players): (Vec<_>, Vec<_>) =
            others.partition(|look| self.is_highlighted(look, looks) && self.highlight_explains(look));
        let opposite = |place: usize| looks.len() - 1 - place;
        let is_unclear = |place: usize| unclear.iter().any(|look| look.place == place);
        let may_be_given = |place: usize| givens.contains(&place) || is_unclear(place);
        let is_symmetric = givens.iter().all(|&place| may_be_given(opposite(place)));

        let mut places = givens.clone();
        for look in &unclear {
            let has_a_players_ink = players.iter().any(|player| have_one_ink(player, look))
                && !self.members.iter().any(|member| have_one_ink(member, look));
            // Where the player has begun, and the givens lie in opposite pairs, a digit with no partner is none.
            let lacks_a_partner = !players.is_empty() && is_symmetric && !may_be_given(opposite(look.place));
            if !has_a_players_ink && !lacks_a_partner {
                places.push(look.place);
            }
        }
        places
    }

    /// Whether a cell has a ground that few cells have, and no member.
    fn is_highlighted(&self, look: &Look, looks: &[Look]) -> bool {
        looks.iter().filter(|other| other.has_ground(look.ground)).count() <= MOST_HIGHLIGHTED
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

/// How much a group looks like print: gray or black, not colored, and strong against its ground.
fn authority(group: &[&Look]) -> f32 {
    let of_one = |look: &&Look| look.contrast() - 3.0 * color::distance(color::hue(look.ink), [0.0; 3]);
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
