//! Small labels on the board: the names of a pattern's parts, and the numbers of a chain's links.

use super::Overlay;
use crate::board::Cells;
use crate::point::Point;
use crate::scene::display::Movement;
use crate::scene::display::Scene;
use crate::scene::figure::LineKind;
use crate::scene::font::Weight;
use crate::scene::plane::{Rect, Spot};
use crate::solve::{Node, Part};
use crate::words::{Hue, phrase};

// Type sizes, in cells.
const NAME: f32 = 0.235;
const NUMBER: f32 = 0.235;

// What it costs to cover a pixel of each of these.
const OFF_THE_BOARD: i32 = 60;
const A_TAG: i32 = 40;
const A_MARK: i32 = 30;
const ANOTHER_ARROW: i32 = 20;
const A_CELL_TO_CHECK: i32 = 10;
const A_LINE: i32 = 6;
const A_FADED_DIGIT: i32 = 16;
/// A name that lies outside its part may seem to name the neighbor.
const OUTSIDE_ITS_PART: i32 = 2;

/// What a tag should not cover, and how much each matters.
struct Crowd {
    board: Rect,
    things: Vec<(Rect, i32)>,
}

impl Crowd {
    /// Whether a place leaves every tag and every mark in sight.
    fn is_free(&self, place: Rect) -> bool {
        self.things.iter().all(|&(thing, weight)| weight < A_MARK || place.overlap(thing) == 0)
    }

    fn cost(&self, place: Rect) -> i32 {
        let outside = place.width() * place.height() - place.overlap(self.board);
        let covered: i32 = self.things.iter().map(|&(thing, weight)| place.overlap(thing) * weight).sum();
        covered + outside * OFF_THE_BOARD
    }

    /// Adds squares of a side along a line. The last two have the weight of its head.
    fn add_line(&mut self, [from, to]: [Point; 2], side: f32, weight: i32, head: i32) {
        let count = ((to - from).length() / side).ceil().max(1.0);
        for step in 0..=count as usize {
            let point = from + (to - from) * (step as f32 / count);
            self.things.push((
                Rect::around(point, side, side),
                if step + 2 > count as usize { head } else { weight },
            ));
        }
    }
}

impl Overlay<'_> {
    pub(super) fn tags(&self, scene: &mut Scene) {
        if self.figure.numbers.is_empty() && self.figure.parts.iter().all(|part| part.labels.is_empty()) {
            return;
        }
        let mut crowd = self.crowd();
        self.figure.parts.iter().for_each(|part| self.name(scene, part, &mut crowd));
        self.add_what_this_frame_draws(&mut crowd);
        for &(number, node) in &self.figure.numbers {
            self.number(scene, number, node, &mut crowd);
        }
    }

    /// What all the frames of the step have in common, so that a name stays in its place.
    fn crowd(&self) -> Crowd {
        let cell_layout = self.board.cell_layout;
        let mut crowd =
            Crowd { board: cell_layout.bounds().grown((self.unit() * 0.12) as i32), things: Vec::new() };
        for mark in self.board.marks() {
            let Spot { center, radius } = self.board.spots.of(mark);
            let is_large = self.figure.digit.is_some() || self.board.spots.are_enlarged(mark.cell());
            let (width, height) = if is_large { (1.75, 1.75) } else { (1.15, 1.45) };
            crowd.things.push((Rect::around(center, radius * width, radius * height), A_MARK));
        }
        for placed in self.board.filled() {
            let digit = Rect::around(
                cell_layout.center(placed.cell()),
                cell_layout.unit * 0.36,
                cell_layout.unit * 0.44,
            );
            crowd.things.push((digit, A_FADED_DIGIT));
        }
        for course in &self.figure.courses {
            let [from, to] = [course.from, course.to].map(|end| self.board.spots.of(end));
            let way = to.center - from.center;
            let tip = to.center - way * (to.radius / way.length().max(1.0));
            let weight = (ANOTHER_ARROW as f32 * course.weight) as i32;
            crowd.add_line([from.center, tip], self.unit() * 0.12, weight, A_TAG);
        }
        crowd
    }

    fn add_what_this_frame_draws(&self, crowd: &mut Crowd) {
        for placed in &self.badges {
            let side = placed.spot.radius * 1.9;
            crowd.things.push((Rect::around(placed.spot.center, side, side), A_MARK));
        }
        // The reader must see that such a cell lacks a digit, too.
        for cell in (self.figure.tinted & self.board.marks().map(|mark| mark.cell()).collect()).iter() {
            crowd.things.push((self.board.cell_layout.cell(cell), A_CELL_TO_CHECK));
        }
        for line in &self.figure.lines {
            let Some(ends) = self.course(line) else { continue };
            let weight = match line.kind {
                LineKind::Either => A_TAG,
                LineKind::Leads => ANOTHER_ARROW,
                _ => A_LINE,
            };
            crowd.add_line(
                ends,
                self.unit() * 0.12,
                weight,
                if line.kind.is_arrow() { A_MARK } else { weight },
            );
        }
    }

    /// A part's name, at an edge of one of its cells. Where color cannot tell parts apart, each piece has it.
    fn name(&self, scene: &mut Scene, part: &Part, crowd: &mut Crowd) {
        let stage = self.pen.stage;
        let font = Weight::Bold.at(NAME * self.unit());
        let height = font.size * 1.3;
        for piece in if stage.theme.level_pips { pieces(part.cells) } else { vec![part.cells] } {
            let mut chosen = None;
            for label in &part.labels {
                let text = stage.fonts.shortened(&stage.narrator.say(label), font, self.unit() * 3.0);
                let width = stage.fonts.width(&text, font) + font.size * 0.7;
                let cost = |place: &Rect| {
                    let inside: i32 =
                        piece.iter().map(|cell| place.overlap(self.board.cell_layout.cell(cell))).sum();
                    crowd.cost(*place) - inside * OUTSIDE_ITS_PART
                };
                let best = self.places_at(piece, width, height).into_iter().min_by_key(cost);
                chosen = best.map(|place| (text, place));
                if chosen.as_ref().is_some_and(|&(_, place)| crowd.is_free(place)) {
                    break;
                }
            }
            let Some((text, place)) = chosen else { continue };
            crowd.things.push((place, A_TAG));
            scene.rounded(place, height * 0.3, self.pen.color(part.hue));
            stage.fonts.centered(scene, &text, place.center(), font, stage.theme.page);
        }
    }

    /// The places for a tag just inside, across and just outside the edges of some cells.
    fn places_at(&self, cells: Cells, width: f32, height: f32) -> Vec<Rect> {
        let mut places = Vec::new();
        for area in cells.iter().map(|cell| self.board.cell_layout.cell(cell)) {
            let half = area.width() as f32 / 2.0;
            // A tag may start or end with its cell.
            let overhang = (half - width / 2.0).abs();
            let mut offsets = vec![(half + width * 0.4, 0.0), (-half - width * 0.4, 0.0)];
            for down in [-0.5, 0.0, 0.25, 0.44].map(|share| half + height * share) {
                offsets.extend(
                    [0.0, -overhang, overhang].into_iter().flat_map(|shift| [(shift, -down), (shift, down)]),
                );
            }
            let place = |(x, y)| Rect::around(area.center() + Point::new(x, y), width, height);
            places.extend(offsets.into_iter().map(place));
        }
        places
    }

    /// A link's number: on its arrow if there is room, and else beside what it finds.
    fn number(&self, scene: &mut Scene, number: usize, node: Node, crowd: &mut Crowd) {
        let stage = self.pen.stage;
        let font = Weight::Bold.at(NUMBER * self.unit());
        let text =
            stage.fonts.shortened(&stage.narrator.say(&phrase!("link-number", number)), font, self.unit());
        let height = font.size * 1.16;
        let width = stage.fonts.width(&text, font) + font.size * 0.34;
        let arrow = self.figure.lines.iter().find(|line| line.kind == LineKind::Leads && line.to == node);
        let course = arrow.and_then(|line| self.course(line));
        let mut places = course.map_or_else(Vec::new, |course| self.places_along(course, width, height));
        places.retain(|&place| crowd.is_free(place));
        if places.is_empty() {
            places = self.places_around(node, course.map(|[_, tip]| tip), width, height);
        }
        let Some(place) = places.into_iter().min_by_key(|&place| crowd.cost(place)) else { return };
        crowd.things.push((place, A_TAG));
        let during = self.entrance(|entrances| entrances.number(number, node));
        scene.arriving(
            during,
            || Movement::grow(place.center()),
            |scene| {
                scene.rounded(place, height * 0.2, self.pen.color(Hue::Number));
                stage.fonts.centered(scene, &text, place.center(), font, stage.theme.page);
            },
        );
    }

    /// The places for a tag on an arrow: from the middle outward, and never over its two ends.
    fn places_along(&self, [from, to]: [Point; 2], width: f32, height: f32) -> Vec<Rect> {
        let length = (to - from).length();
        let stride = (to - from) * (self.unit() * 0.1 / length);
        let most_strides = ((length - width) / (self.unit() * 0.2) - 1.5).floor() as i32;
        let middle = (from + to) * 0.5;
        let mut places = Vec::new();
        for strides in 0..=most_strides {
            for way in [1.0, -1.0] {
                places.push(Rect::around(middle + stride * (way * strides as f32), width, height));
            }
        }
        places
    }

    /// The places for a tag beside a node. In a group, it keeps to the mark at the tip of its arrow.
    fn places_around(&self, node: Node, tip: Option<Point>, width: f32, height: f32) -> Vec<Rect> {
        const AROUND: [(f32, f32); 8] = [
            (0.8, -0.8),
            (-0.8, 0.8),
            (1.0, 0.0),
            (-1.0, 0.0),
            (0.0, -1.0),
            (0.0, 1.0),
            (-0.8, -0.8),
            (0.8, 0.8),
        ];
        let mut spots = self.extent(node);
        if let Some(tip) = tip {
            spots.retain(|spot| (spot.center - tip).length() < spot.radius * 1.2);
        }
        let mut places = Vec::new();
        for spot in spots {
            for (x, y) in AROUND {
                let offset = Point::new(x * (spot.radius + width * 0.52), y * (spot.radius + height * 0.52));
                places.push(Rect::around(spot.center + offset, width, height));
            }
        }
        places
    }
}

/// Some cells, cut into the pieces that hang together.
fn pieces(cells: Cells) -> Vec<Cells> {
    let mut pieces: Vec<Cells> = Vec::new();
    for cell in cells.iter() {
        let (touching, apart): (Vec<Cells>, Vec<Cells>) =
            pieces.iter().partition(|piece| piece.iter().any(|other| cell.distance(other) == 1));
        pieces = apart;
        pieces.push(touching.into_iter().fold(Cells::only(cell), |joined, piece| joined | piece));
    }
    pieces
}
