//! Small labels on the board: the names of a pattern's parts, and the numbers of a chain's links.

use super::Overlay;
use crate::board::Cells;
use crate::scene::display::{Point, Rect, Scene};
use crate::scene::figure::LineKind;
use crate::scene::font::Weight;
use crate::scene::motion::Movement;
use crate::solve::{Node, Part};
use crate::words::Hue;

// Type sizes, in cells.
const NAME: f32 = 0.235;
const NUMBER: f32 = 0.26;

// What it costs to cover a pixel of each of these.
const OFF_THE_BOARD: i32 = 60;
const A_TAG: i32 = 40;
const A_MARK: i32 = 30;
const A_LINE: i32 = 3;
const A_FADED_MARK: i32 = 1;

/// What a tag should not cover, and how much each matters.
struct Crowd {
    board: Rect,
    things: Vec<(Rect, i32)>,
}

impl Crowd {
    /// Takes the place that covers the least, and of several the first.
    fn take_best(&mut self, places: Vec<Rect>) -> Option<Rect> {
        let cost = |place: &Rect| {
            let outside = place.width() * place.height() - place.overlap(self.board);
            let covered: i32 = self.things.iter().map(|&(thing, weight)| place.overlap(thing) * weight).sum();
            covered + outside * OFF_THE_BOARD
        };
        let best = places.into_iter().min_by_key(cost)?;
        self.things.push((best, A_TAG));
        Some(best)
    }
}

impl Overlay<'_> {
    pub(super) fn tags(&self, scene: &mut Scene) {
        if self.figure.numbers.is_empty() && self.figure.parts.iter().all(|part| part.label.is_none()) {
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
            let weight = if self.stands_out(mark) { A_MARK } else { A_FADED_MARK };
            things.push((Rect::around(spot.center, spot.radius * 1.1, spot.radius * 1.4), weight));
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
        let Some(label) = &part.label else { return };
        let stage = self.pen.stage;
        let font = Weight::Bold.at(NAME * self.unit());
        let text = stage.fonts.shortened(&stage.narrator.say(label), font, self.unit() * 3.0);
        let width = stage.fonts.width(&text, font) + font.size * 0.7;
        let height = font.size * 1.3;
        for piece in if stage.theme.level_pips { pieces(part.cells) } else { vec![part.cells] } {
            let mut places = Vec::new();
            for shift in [0.0, -0.25, 0.25] {
                for cell in piece.iter().map(|cell| self.board.lattice.cell(cell)) {
                    let x = cell.center().x + shift * width;
                    let above = cell.top as f32 - height * 0.42;
                    let below = cell.bottom as f32 + height * 0.42;
                    places.extend([above, below].map(|y| Rect::around(Point::new(x, y), width, height)));
                }
            }
            let Some(place) = crowd.take_best(places) else { continue };
            scene.rounded(place, height * 0.3, self.pen.color(part.hue));
            stage.fonts.centered(scene, &text, place.center(), font, stage.theme.page);
        }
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
        let text = number.to_string();
        let height = font.size * 1.16;
        let width = height.max(stage.fonts.width(&text, font) + font.size * 0.4);
        let arrow = self.figure.lines.iter().find(|line| line.kind == LineKind::Leads && line.to == node);
        let mut places = Vec::new();
        if let Some([from, to]) = arrow.and_then(|line| self.course(line))
            && (to - from).length() > self.unit() * 0.8
        {
            // Its own arrow is no obstacle.
            let on_the_arrow = [0.5, 0.4, 0.6, 0.3, 0.7].map(|share| from + (to - from) * share);
            let is_free = |place: &Rect| {
                crowd.things.iter().all(|&(thing, weight)| weight < A_MARK || place.overlap(thing) == 0)
            };
            places.extend(
                on_the_arrow.map(|point| Rect::around(point, width, height)).into_iter().find(is_free),
            );
        }
        if places.is_empty() {
            for spot in node.candidates().iter().map(|mark| self.board.spots.of(mark)) {
                let reach = spot.radius + height * 0.52;
                places.extend(
                    AROUND.map(|(x, y)| Rect::around(spot.center + Point::new(x, y) * reach, width, height)),
                );
            }
        }
        let Some(place) = crowd.take_best(places) else { return };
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
