//! The borders of the patches in a picture of two tones, by Suzuki and Abe's border following (1985), and their areas.

/// A pixel's column and row.
pub(super) type Pixel = (i32, i32);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Outside,
    Inside,
    /// Inside, and on a border that has been followed.
    Followed,
    /// The same, where that border passed the outside pixel to its right.
    FollowedOnTheRight,
}

/// The eight neighbors, counterclockwise on the screen from the right one.
const AROUND: [Pixel; 8] = [(1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1)];
const RIGHT: usize = 0;
const LEFT: usize = 4;

/// A picture's pixels, with a margin of outside ones.
pub(super) struct Patches {
    width: i32,
    height: i32,
    marks: Vec<Mark>,
}

impl Patches {
    /// `is_inside` goes row by row.
    pub(super) fn new(width: u32, height: u32, mut is_inside: impl Iterator<Item = bool>) -> Self {
        let stride = width as usize + 2;
        let mut marks = vec![Mark::Outside; stride * (height as usize + 2)];
        for row in marks.chunks_mut(stride).skip(1).take(height as usize) {
            for (mark, is_inside) in row[1..stride - 1].iter_mut().zip(&mut is_inside) {
                *mark = if is_inside { Mark::Inside } else { Mark::Outside };
            }
        }
        Self { width: width as i32, height: height as i32, marks }
    }

    /// Visits the border of each patch and of each hole, in the order of their first pixels. The picture's own edge
    /// starts none.
    pub(super) fn each_border(mut self, mut visit: impl FnMut(&[Pixel])) {
        let mut border = Vec::new();
        for y in 0..self.height {
            for x in 0..self.width {
                let here = self.place((x, y));
                let outside = match self.marks[here] {
                    Mark::Inside if x > 0 && self.marks[here - 1] == Mark::Outside => LEFT,
                    Mark::Inside | Mark::Followed
                        if x + 1 < self.width && self.marks[here + 1] == Mark::Outside =>
                    {
                        RIGHT
                    }
                    _ => continue,
                };
                border.clear();
                self.follow((x, y), outside, &mut border);
                visit(&border);
            }
        }
    }

    fn place(&self, (x, y): Pixel) -> usize {
        ((y + 1) * (self.width + 2) + x + 1) as usize
    }

    fn is_inside(&self, pixel: Pixel) -> bool {
        self.marks[self.place(pixel)] != Mark::Outside
    }

    /// Goes round a border, from a pixel that has an outside neighbor in this direction.
    fn follow(&mut self, first: Pixel, outside: usize, border: &mut Vec<Pixel>) {
        let mut clockwise = (0..8).map(|turns| (outside + 8 - turns) % 8);
        let Some(mut back) = clockwise.find(|&way| self.is_inside(beside(first, way))) else {
            self.mark(first, true);
            return border.push(first);
        };
        let last = beside(first, back);
        let mut pixel = first;
        loop {
            border.push(pixel);
            let mut onward = (back + 1) % 8;
            let mut passed_the_right = pixel.0 + 1 == self.width;
            while !self.is_inside(beside(pixel, onward)) {
                passed_the_right |= onward == RIGHT;
                onward = (onward + 1) % 8;
            }
            self.mark(pixel, passed_the_right);
            let next = beside(pixel, onward);
            if pixel == last && next == first {
                return;
            }
            pixel = next;
            back = (onward + 4) % 8;
        }
    }

    fn mark(&mut self, pixel: Pixel, passed_the_right: bool) {
        let place = self.place(pixel);
        if passed_the_right {
            self.marks[place] = Mark::FollowedOnTheRight;
        } else if self.marks[place] == Mark::Inside {
            self.marks[place] = Mark::Followed;
        }
    }
}

fn beside((x, y): Pixel, way: usize) -> Pixel {
    (x + AROUND[way].0, y + AROUND[way].1)
}

/// Twice the area of the triangle of three pixels. Its sign tells which way they turn.
fn turn(from: Pixel, via: Pixel, to: Pixel) -> i64 {
    i64::from(via.0 - from.0) * i64::from(to.1 - from.1)
        - i64::from(via.1 - from.1) * i64::from(to.0 - from.0)
}

/// The area within the line that goes through the middles of some pixels and back to the first.
pub(super) fn area_within(border: &[Pixel]) -> f32 {
    let twice: i64 = border.windows(2).map(|pair| turn(border[0], pair[0], pair[1])).sum();
    twice.abs() as f32 / 2.0
}

/// The area within their convex hull.
pub(super) fn area_of_hull(border: &[Pixel]) -> f32 {
    let mut pixels = border.to_vec();
    pixels.sort_unstable();
    let one_half = area_within(&half_hull(&pixels));
    pixels.reverse();
    one_half + area_within(&half_hull(&pixels))
}

/// The way from the first of some sorted pixels to the last that has them all on one side.
fn half_hull(sorted: &[Pixel]) -> Vec<Pixel> {
    let mut way = Vec::new();
    for &pixel in sorted {
        while let [.., from, via] = way[..]
            && turn(from, via, pixel) <= 0
        {
            way.pop();
        }
        way.push(pixel);
    }
    way
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dented_ring_has_a_border_outside_and_one_around_its_hole() {
        let rows = [".......", ".##.##.", ".#####.", ".#.###.", ".#####.", "......."];
        let mut areas = Vec::new();
        Patches::new(7, 6, rows.concat().bytes().map(|byte| byte == b'#'))
            .each_border(|border| areas.push((area_within(border), area_of_hull(border))));
        assert_eq!(areas, [(11.0, 12.0), (2.0, 2.0)]);
    }
}
