//! What lies under the digits: shades, tints, and the lines that show the board's rules.

use super::cell_layout::CellLayout;
use super::color::Color;
use super::display::{Scene, Shape};
use super::figure::{Figure, LineKind};
use super::path::{Obstacle, Path};
use super::plane::Rect;
use super::symbol::{self, Pen};
use super::theme::shade_between;
use crate::board::{Geometry, HouseKind};
use crate::point::Point;
use crate::words::Hue;

pub(super) struct Backdrop<'a> {
    pen: Pen<'a>,
    cell_layout: &'a CellLayout,
    geometry: &'a Geometry,
    figure: &'a Figure,
    /// The theme's colors, or the faded ones.
    boxes: [Color; 2],
    cell_line: Color,
    box_line: Color,
}

impl<'a> Backdrop<'a> {
    pub(super) fn new(pen: Pen<'a>, figure: &'a Figure) -> Self {
        let stage = pen.stage;
        let theme = stage.theme;
        let faded = stage.faded;
        let (boxes, cell_line, box_line) = if figure.is_faded {
            (faded.boxes, faded.cell_line, faded.box_line)
        } else {
            (theme.boxes, theme.cell_line, theme.box_line)
        };
        Self {
            pen,
            cell_layout: &stage.layout.cell_layout,
            geometry: stage.trace.geometry(),
            figure,
            boxes,
            cell_line,
            box_line,
        }
    }

    /// `obstacles` are the digits and marks, which a diagonal keeps clear of.
    pub(super) fn draw(&self, scene: &mut Scene, obstacles: impl FnOnce() -> Vec<Obstacle>) {
        self.shades(scene);
        // In one ink, a step's tints could not be told from gray houses.
        let has_gray_houses = self.is_printed() && self.figure.tinted.is_empty();
        if has_gray_houses {
            self.shade_further_houses(scene);
        }
        self.tints(scene);
        if self.cell_layout.rules.has(HouseKind::Diagonal) {
            self.diagonals(scene, &obstacles());
        }
        self.lines(scene);
        self.regions(scene);
        if !has_gray_houses {
            self.windows(scene);
        }
    }

    fn is_printed(&self) -> bool {
        self.pen.stage.theme.is_printed
    }

    /// Windows or, failing those, diagonals, in a gray that survives a photocopier and leaves pencil legible.
    fn shade_further_houses(&self, scene: &mut Scene) {
        const GRAY: Color = Color([212; 3]);
        let further = [HouseKind::Window, HouseKind::Diagonal]
            .into_iter()
            .find(|&kind| self.cell_layout.rules.has(kind));
        let cells =
            self.geometry.area_of(further.into_iter().flat_map(|kind| self.geometry.houses_of_kind(kind)));
        cells.iter().for_each(|cell| scene.rect(self.cell_layout.cell(cell), GRAY));
    }

    /// How much wider than usual a line around a box is, on each side.
    fn extra_weight(&self) -> i32 {
        if self.is_printed() && !self.figure.is_faded { self.cell_layout.thin } else { 0 }
    }

    fn shades(&self, scene: &mut Scene) {
        let shading = &self.cell_layout.shading;
        let color = |cell| shade_between(self.boxes, shading.shade(cell), shading.count);
        for house in self.geometry.houses_of_kind(HouseKind::Box) {
            let area = self.geometry.area(house);
            let Some(first) = area.first() else { continue };
            match self.cell_layout.block(area) {
                Some(block) if area.iter().all(|cell| color(cell) == color(first)) => {
                    scene.rect(block, color(first))
                }
                _ => area.iter().for_each(|cell| scene.rect(self.cell_layout.cell(cell), color(cell))),
            }
        }
    }

    /// On a faded board, the tint has one shade, and the pattern's parts and targets have their own.
    fn tints(&self, scene: &mut Scene) {
        let figure = self.figure;
        let theme = self.pen.stage.theme;
        let shading = &self.cell_layout.shading;
        for cell in figure.tinted.iter() {
            let is_dark = 2 * shading.shade(cell) >= shading.count;
            let tint = if figure.is_faded { theme.faded_tint() } else { theme.tints[usize::from(is_dark)] };
            scene.rect(self.cell_layout.cell(cell), tint);
        }
        let inks = self.pen.inks();
        // The cells that a case decides show its way, from further off than its marks do.
        for (mark, badge) in figure.badges.iter().filter(|_| figure.digit.is_none()) {
            if matches!(badge.hue, Hue::Case(_)) && !figure.tinted.contains(mark.cell()) {
                scene.rect(self.cell_layout.cell(mark.cell()), inks.pale(badge.hue));
            }
        }
        for cell in figure.target_cells.iter() {
            scene.rect(self.cell_layout.cell(cell), inks.pale(Hue::Denial));
        }
        for part in figure.parts.iter().rev() {
            part.cells.iter().for_each(|cell| scene.rect(self.cell_layout.cell(cell), inks.pale(part.hue)));
        }
        for cell in if figure.is_faded { figure.filled } else { figure.changed }.iter() {
            scene.rect(self.cell_layout.cell(cell), theme.page);
        }
    }

    fn lines(&self, scene: &mut Scene) {
        let (cell_layout, size) = (self.cell_layout, self.cell_layout.rules.size());
        let (rows, columns) = cell_layout.rules.box_shape().unwrap_or((size, size));
        for (is_thick, color) in [(false, self.cell_line), (true, self.box_line)] {
            let extra = if is_thick { self.extra_weight() } else { 0 };
            for number in 0..=size {
                if number.is_multiple_of(columns) == is_thick {
                    scene.rect(cell_layout.upright_line(number, is_thick).grown(extra), color);
                }
                if number.is_multiple_of(rows) == is_thick {
                    scene.rect(cell_layout.level_line(number, is_thick).grown(extra), color);
                }
            }
        }
    }

    fn regions(&self, scene: &mut Scene) {
        let thin = self.cell_layout.thin;
        // They are a little heavier than a box's lines, since the eye cannot guess where they run.
        let reach =
            thin + (self.cell_layout.ninth * 0.028).round().max(thin as f32) as i32 + self.extra_weight();
        for region in self.geometry.houses().filter(|house| house.kind() == HouseKind::Region) {
            for strip in self.cell_layout.border(self.geometry.area(region), reach, 2 * reach - thin) {
                scene.rect(strip, self.box_line);
            }
        }
    }

    /// A dotted border, which runs along the lines between cells and so hides nothing.
    fn windows(&self, scene: &mut Scene) {
        const DOTS_A_SIDE: usize = 18;
        let radius = (self.cell_layout.unit * 0.036).max(0.8);
        for window in self.geometry.houses_of_kind(HouseKind::Window) {
            let Some(Rect { left, top, right, bottom }) = self.cell_layout.block(self.geometry.area(window))
            else {
                continue;
            };
            let half_a_line = self.cell_layout.thin as f32 / 2.0;
            let [left, top] = [left, top].map(|edge| edge as f32 - half_a_line);
            let [right, bottom] = [right, bottom].map(|edge| edge as f32 + half_a_line);
            let corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)];
            let border = Path::new(corners.map(|(x, y)| Point::new(x, y)).to_vec());
            for dot in 0..4 * DOTS_A_SIDE {
                let center = border.at(border.length() * dot as f32 / (4 * DOTS_A_SIDE) as f32);
                scene.add(Shape::Disc { center, radius }, self.box_line);
            }
        }
    }

    /// A faint line from corner to corner. It breaks around digits, which would otherwise look struck out.
    fn diagonals(&self, scene: &mut Scene, obstacles: &[Obstacle]) {
        let Rect { left, top, right, bottom } = self.cell_layout.bounds().grown(-2 * self.cell_layout.thin);
        let width = (self.cell_layout.unit.min(self.cell_layout.ninth) * 0.045).max(1.0);
        let wider = |obstacle: &Obstacle| Obstacle { radius: obstacle.radius * 1.2, ..*obstacle };
        let obstacles: Vec<_> = obstacles.iter().map(wider).collect();
        for (from, to) in [(top, bottom), (bottom, top)] {
            let path =
                Path::new(vec![Point::new(left as f32, from as f32), Point::new(right as f32, to as f32)]);
            let stretches = path.clear_stretches(&obstacles, self.cell_layout.unit / 100.0);
            symbol::line(scene, &path, &stretches, LineKind::Plain, width, self.cell_line);
        }
    }
}
