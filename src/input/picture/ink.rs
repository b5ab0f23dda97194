//! Which digits look alike, since an app may set the player's apart by color or weight.

use image::RgbImage;

use super::model::Glance;
use super::point::Axes;
use super::sight::Sight;

/// Two inks or two grounds differ if they are this far apart in red, green and blue together.
const INK_GAP: f32 = 48.0;
const GROUND_GAP: f32 = 14.0;
/// Two weights differ if one is this many times the other, with none between.
const WEIGHT_GAP: f32 = 1.13;

pub(super) type Color = [f32; 3];

/// A set of the 81 cells, by their places in reading order.
pub(super) type Places = Vec<usize>;

struct Look {
    place: usize,
    digit: usize,
    ink: Color,
    ground: Color,
    weight: f32,
}

/// The sets of digits that stand out from the others as givens would, the likeliest first.
pub(super) fn possible_givens(sight: &Sight, picture: &RgbImage) -> Vec<Places> {
    let looks = sight.views.iter().zip(&sight.glances).enumerate();
    let looks = looks.map(|(place, (view, glance))| Look::of(place, view, glance, picture));
    let looks: Vec<_> = looks.collect();
    if !is_a_screenshot(&looks) {
        return Vec::new();
    }
    let (digits, blanks): (Vec<_>, Vec<_>) = looks.into_iter().partition(|look| look.digit > 0);

    let mut by_ink = groups(&digits, |one, other| distance(one.ink, other.ink) < INK_GAP);
    by_ink.sort_by(|one, other| authority(other).total_cmp(&authority(one)));
    let mut by_weight = groups(&digits, |one, other| {
        one.weight.max(other.weight) < WEIGHT_GAP * one.weight.min(other.weight)
    });
    by_weight.sort_by(|one, other| other[0].weight.total_cmp(&one[0].weight));
    // Light on dark seems thinner, so the copies of one highlighted digit may differ in weight alone.
    let mut lighter = by_weight.iter().skip(1).flatten().map(|look| look.digit);
    let is_one_digit = lighter.next().is_some_and(|first| lighter.all(|digit| digit == first));
    by_weight.truncate(usize::from(!is_one_digit));
    // Shaded boxes and highlighted rows have blanks too. The ground of givens has none.
    let mut by_ground = groups(&digits, |one, other| distance(one.ground, other.ground) < GROUND_GAP);
    let is_like_a_blank =
        |look: &&Look| blanks.iter().any(|blank| distance(blank.ground, look.ground) < GROUND_GAP);
    by_ground.retain(|group| !blanks.is_empty() && !group.iter().any(is_like_a_blank));

    let sets = by_weight.into_iter().chain(by_ground).chain(by_ink);
    let sets = sets.map(|group| with_highlighted(&group, &digits));
    sets.filter(|places| places.len() < digits.len()).collect()
}

/// On a screen, many cells have the very same ground. In a photo, the light makes digits differ.
fn is_a_screenshot(looks: &[Look]) -> bool {
    let twins = |look: &Look| looks.iter().filter(|other| other.ground == look.ground).count();
    looks.iter().any(|look| 5 * twins(look) > looks.len())
}

/// Apps show every copy of the chosen digit in another color, given or not. So all of those count as givens.
fn with_highlighted(group: &[&Look], digits: &[Look]) -> Places {
    let is_in_group = |look: &Look| group.iter().any(|member| member.place == look.place);
    let is_highlighted = |digit: &usize| {
        let copies = digits.iter().filter(|look| look.digit == *digit);
        copies.count() > 1 && group.iter().all(|member| member.digit != *digit)
    };
    let absent: Vec<_> = (1..=9).filter(is_highlighted).collect();
    let is_given = |look: &&Look| is_in_group(look) || absent == [look.digit];
    digits.iter().filter(is_given).map(|look| look.place).collect()
}

/// How much a group looks like print: gray or black, not colored, and strong against its ground.
fn authority(group: &[&Look]) -> f32 {
    let of_one = |look: &&Look| {
        let gray = look.ink.iter().sum::<f32>() / 3.0;
        distance(look.ink, look.ground) - 3.0 * distance(look.ink, [gray; 3])
    };
    group.iter().map(of_one).sum::<f32>() / group.len() as f32
}

/// The looks that are linked by being alike, at one remove or at several.
fn groups(looks: &[Look], are_alike: impl Fn(&Look, &Look) -> bool) -> Vec<Vec<&Look>> {
    let mut groups: Vec<Vec<&Look>> = Vec::new();
    for look in looks {
        let is_linked = |group: &mut Vec<&Look>| group.iter().any(|member| are_alike(member, look));
        let joined = groups.extract_if(.., is_linked).flatten().chain([look]).collect();
        groups.push(joined);
    }
    groups
}

pub(super) fn distance(one: Color, other: Color) -> f32 {
    one.iter().zip(other).map(|(one, other)| (one - other) * (one - other)).sum::<f32>().sqrt()
}

/// The color that most of a cell has.
pub(super) fn ground_of(cell: &Axes, picture: &RgbImage) -> Color {
    median(&mut colors_in(&cell.scaled(0.7), 6, picture))
}

/// The colors at so many places across an area, and as many down.
fn colors_in(area: &Axes, samples: usize, picture: &RgbImage) -> Vec<Color> {
    let from_middle = |step: usize| (step as f32 + 0.5) / samples as f32 - 0.5;
    let color_at = |index: usize| {
        let point = area.at(from_middle(index % samples), from_middle(index / samples));
        let (x, y) = ((point.x as u32).min(picture.width() - 1), (point.y as u32).min(picture.height() - 1));
        picture[(x, y)].0.map(f32::from)
    };
    (0..samples * samples).map(color_at).collect()
}

fn median(colors: &mut [Color]) -> Color {
    std::array::from_fn(|channel| {
        let by_channel = |one: &Color, other: &Color| one[channel].total_cmp(&other[channel]);
        colors.select_nth_unstable_by(colors.len() / 2, by_channel).1[channel]
    })
}

impl Look {
    /// Around a glyph, most pixels are ground, and those least like it are ink.
    fn of(place: usize, view: &Axes, glance: &Glance, picture: &RgbImage) -> Self {
        let digit = glance.likeliest();
        let around = if digit > 0 {
            view.moved(glance.offset.0, glance.offset.1).scaled(1.1 * glance.height)
        } else {
            view.scaled(0.7)
        };
        let mut colors = colors_in(&around, 24, picture);
        let ground = median(&mut colors);
        colors.sort_by(|&one, &other| distance(other, ground).total_cmp(&distance(one, ground)));
        let strongest = &colors[..colors.len() / 40];
        let ink = std::array::from_fn(|channel| {
            strongest.iter().map(|color| color[channel]).sum::<f32>() / strongest.len() as f32
        });
        Self { place, digit, ink, ground, weight: glance.weight }
    }
}
