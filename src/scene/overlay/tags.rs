//! Small labels on the board: the names of a pattern's parts, and the numbers of a chain's links.

use super::Overlay;
use crate::board::Cells;
use crate::scene::display::{Point, Rect, Scene};
use crate::scene::figure::LineKind;
use crate::scene::font::Weight;
use crate::scene::motion::Movement;
use crate::solve::{Node, Part};
use crate::words::{Hue, phrase};

// Type sizes, in cells.
const NAME: f32 = 0.235;
const NUMBER: f32 = 0.235;

// What it costs to cover a pixel of each of these.
const OFF_THE_BOARD: i32 = 60;
const A_TAG: i32 = 40;
const A_MARK: i32 = 30;
const A_FADED_DIGIT: i32 = 8;
const A_LINE: i32 = 3;

/// What a tag should not cover, and how much each matters.
struct Crowd {
    board: Rect,
    things: Vec<(Rect, i32)>,
}

impl Crowd {
    /// Whether a place leaves every tag, and every mark that takes part, in sight.
    fn is_free(&self, place: Rect) -> bool {
        self.things.iter().all(|&(thing, weight)| weight < A_MARK || place.overlap(thing) == 0)
    }

    /// The place that covers the least, and of several the first.
    fn best(&self, places: impl IntoIterator<Item = Rect>) -> Option<Rect> {
        places.into_iter().min_by_key(|place| {
            let outside = place.width() * place.height() - place.overlap(self.board);
            let covered: i32 = self.things.iter().map(|&(thing, weight)| place.overlap(thing) * weight).sum();
            covered + outside * OFF_THE_BOARD
        })
    }
}

impl Overlay<'_> {
    pub(super) fn tags(&self, scene: &mut Scene) {
        if self.figure.numbers.is_empty() && self.figure.parts.iter().all(|part| part.labels.is_empty()) {
            return;
        }
        let mut crowd = self.crowd();
        self.figure.parts.iter().for_each(|part| self.name(scene, part, &mut crowd));
        for &(number, node) in &self.figure.numbers {
            self.number(scene, number, node, &mut crowd);
        }
    }

    fn crowd(&self) -> Crowd {
        let mut things = Vec::new();
        for placed in &self.badges {
            let side = placed.spot.radius * 1.9;
            things.push((Rect::around(placed.spot.center, side, side), A_MARK));
        }
        for mark in self.board.marks().filter(|mark| !self.figure.badges.contains_key(mark)) {
            let spot = self.board.spots.of(mark);
            let weight = if self.stands_out(mark) { A_MARK } else { A_FADED_DIGIT };
            things.push((Rect::around(spot.center, spot.radius * 1.1, spot.radius * 1.4), weight));
        }
        for placed in self.board.filled() {
            let unit = self.board.lattice.unit;
            things.push((
                Rect::around(self.board.lattice.center(placed.cell()), unit * 0.36, unit * 0.44),
                A_FADED_DIGIT,
            ));
        }
        let stride = self.unit() * 0.12;
        for line in &self.figure.lines {
            let Some([from, to]) = self.course(line) else { continue };
            let count = ((to - from).length() / stride).ceil().max(1.0);
            for step in 0..=count as usize {
                // An arrowhead matters as much as a mark.
                let is_head = line.kind.is_arrow() && step + 2 > count as usize;
                let point = from + (to - from) * (step as f32 / count);
                things.push((Rect::around(point, stride, stride), if is_head { A_MARK } else { A_LINE }));
            }
        }
        Crowd { board: self.board.lattice.bounds().grown((self.unit() * 0.12) as i32), things }
    }

    /// A part's name, on an edge of one of its cells. Where color cannot tell parts apart, each piece has it.
    fn name(&self, scene: &mut Scene, part: &Part, crowd: &mut Crowd) {
        let stage = self.pen.stage;
        let font = Weight::Bold.at(NAME * self.unit());
        let height = font.size * 1.3;
        for piece in if stage.theme.level_pips { pieces(part.cells) } else { vec![part.cells] } {
            let mut chosen = None;
            for label in &part.labels {
                let text = stage.fonts.shortened(&stage.narrator.say(label), font, self.unit() * 3.0);
                let width = stage.fonts.width(&text, font) + font.size * 0.7;
                chosen = crowd.best(self.places_beside(piece, width, height)).map(|place| (text, place));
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

    /// The places for a tag that touch some cells from outside.
    fn places_beside(&self, cells: Cells, width: f32, height: f32) -> Vec<Rect> {
        let areas: Vec<Rect> = cells.iter().map(|cell| self.board.lattice.cell(cell)).collect();
        let mut places = Vec::new();
        for area in &areas {
            let middle = area.center();
            let across = area.width() as f32 / 2.0 + width * 0.48;
            let down = area.height() as f32 / 2.0 + height * 0.44;
            // A tag that is wider than its cell may start or end with it.
            let overhang = (width - area.width() as f32).abs() / 2.0;
            let offsets =
                [0.0, -overhang, overhang].into_iter().flat_map(|shift| [(shift, -down), (shift, down)]);
            let offsets = offsets.chain([(across, 0.0), (-across, 0.0)]);
            places.extend(offsets.map(|(x, y)| Rect::around(middle + Point::new(x, y), width, height)));
        }
        let is_outside =
            |place: &Rect| areas.iter().all(|area| place.overlap(*area) * 3 < place.width() * place.height());
        places.retain(is_outside);
        places
    }

    /// A link's number: on its arrow if there is room, and else beside what it finds.
    fn number(&self, scene: &mut Scene, number: usize, node: Node, crowd: &mut Crowd) {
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
        let stage = self.pen.stage;
        let font = Weight::Bold.at(NUMBER * self.unit());
        let text =
            stage.fonts.shortened(&stage.narrator.say(&phrase!("link-number", number)), font, self.unit());
        let height = font.size * 1.16;
        let width = stage.fonts.width(&text, font) + font.size * 0.34;
        let arrow = self.figure.lines.iter().find(|line| line.kind == LineKind::Leads && line.to == node);
        let mut places = Vec::new();
        if let Some([from, to]) = arrow.and_then(|line| self.course(line)) {
            // From the middle outward, and never over the arrow's two ends.
            let stride = (to - from) * (self.unit() * 0.1 / (to - from).length());
            let reach = (((to - from).length() - width) / (self.unit() * 0.2) - 1.5).floor() as i32;
            let middle = (from + to) * 0.5;
            let points =
                (0..=reach).flat_map(|steps| [1.0, -1.0].map(|way| middle + stride * (way * steps as f32)));
            places.extend(
                points.map(|point| Rect::around(point, width, height)).filter(|&place| crowd.is_free(place)),
            );
        }
        if places.is_empty() {
            for spot in node.candidates().iter().map(|mark| self.board.spots.of(mark)) {
                let beside = |(x, y): (f32, f32)| {
                    Point::new(x * (spot.radius + width * 0.52), y * (spot.radius + height * 0.52))
                };
                places.extend(AROUND.map(|way| Rect::around(spot.center + beside(way), width, height)));
            }
        }
        let Some(place) = crowd.best(places) else { return };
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
