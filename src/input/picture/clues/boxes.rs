//! How heavier lines divide a grid: into boxes of some shape, or into a jigsaw's regions.

use super::groups;
use crate::board::Rules;
use crate::input::picture::grid::{Edge, Mesh, cell_at};
use crate::input::picture::pyramid::Pyramid;

/// A line between boxes is at least this many times as heavy as one between cells.
const HEAVIER: f32 = 1.15;
const FAR_HEAVIER: f32 = 2.5;

pub(crate) enum Division {
    Boxes(Rules),
    Regions,
    /// The lines do not tell which of these it has, or whether it has any.
    Unmarked(Vec<Rules>),
}

pub(crate) fn division(mesh: &Mesh, pyramid: &Pyramid) -> Division {
    let side = mesh.side();
    let edges = mesh.inner_edges();
    let weights: Vec<f32> = edges.iter().map(|edge| weight_of(edge, pyramid)).collect();
    let usual = Rules::usual(side as u8).expect("only the sizes with boxes are meshed");
    let mut shapes: Vec<Rules> = [Some(usual), usual.with_boxes_turned()].into_iter().flatten().collect();
    shapes.dedup();

    let parts_boxes = |rules: &Rules, places: [usize; 2]| {
        let [one, other] = places.map(|place| rules.box_of(cell_at(place, side)));
        one != other
    };
    if let Some(open) = within_regions(&edges, &weights, side) {
        let fits = |rules: &&Rules| open.iter().all(|&places| !parts_boxes(rules, places));
        return shapes.iter().find(fits).map_or(Division::Regions, |&rules| Division::Boxes(rules));
    }
    let is_marked = |rules: &&Rules| {
        let (mut between, mut within) = (Vec::new(), Vec::new());
        for (edge, &weight) in edges.iter().zip(&weights) {
            if parts_boxes(rules, edge.places) { between.push(weight) } else { within.push(weight) }
        }
        quantile(between, 0.2) > HEAVIER * quantile(within, 0.75)
    };
    // One border of a region may have been missed, so it is enough that many lines are the wrong way round.
    let light = quantile(weights.clone(), 0.25);
    let heavy = quantile(weights.clone(), 0.88);
    let is_crossed = |rules: &Rules| {
        let count = |is_between: bool, is_odd: &dyn Fn(f32) -> bool| {
            let alike =
                edges.iter().zip(&weights).filter(|(edge, _)| parts_boxes(rules, edge.places) == is_between);
            alike.filter(|(_, weight)| is_odd(**weight)).count()
        };
        heavy > FAR_HEAVIER * light
            && count(false, &|weight| weight > 0.75 * heavy) > side
            && count(true, &|weight| weight < 1.25 * light) >= side
    };
    match shapes.iter().find(is_marked) {
        Some(&rules) => Division::Boxes(rules),
        // The corner of a 9x9 has such lines for any smaller board.
        None if side == 9 && shapes.iter().all(is_crossed) => Division::Regions,
        None => Division::Unmarked(shapes),
    }
}

/// The pairs of cells with a light line between, if the heavy ones enclose regions of the right size.
fn within_regions(edges: &[Edge], weights: &[f32], side: usize) -> Option<Vec<[usize; 2]>> {
    let light = quantile(weights.to_vec(), 0.25);
    let heavy = quantile(weights.to_vec(), 0.88);
    let is_light = |(_, weight): &(&Edge, &f32)| **weight < (light + heavy) / 2.0;
    let open: Vec<_> = edges.iter().zip(weights).filter(is_light).map(|(edge, _)| edge.places).collect();
    let regions = groups::joined(side * side, open.iter().copied());
    (heavy > HEAVIER * light && regions.iter().all(|region| region.len() == side)).then_some(open)
}

/// How much ink a line has, and a little more if the cells on its sides differ in shade.
fn weight_of(edge: &Edge, pyramid: &Pyramid) -> f32 {
    const STEPS: usize = 17;
    const STEP: f32 = 0.0125;
    let level = pyramid.level_where(edge.axes.pitch(), 1.5 / STEP);
    let mut profile = [0.0; STEPS];
    for along in [-0.36, -0.2, 0.2, 0.36] {
        let start = edge.axes.at(along, -STEP * (STEPS / 2) as f32);
        let grays: [f32; STEPS] = level.grays_along(start, edge.axes.down * STEP);
        profile.iter_mut().zip(grays).for_each(|(sum, gray)| *sum += gray);
    }
    let darker_side = profile[0].min(profile[STEPS - 1]);
    let lighter_side = profile[0].max(profile[STEPS - 1]);
    let beyond_both = |&gray: &f32| (gray - gray.clamp(darker_side, lighter_side)).abs();
    profile.iter().map(beyond_both).sum::<f32>() + lighter_side - darker_side
}

fn quantile(mut values: Vec<f32>, share: f32) -> f32 {
    values.sort_by(f32::total_cmp);
    values[(values.len() as f32 * share) as usize]
}
