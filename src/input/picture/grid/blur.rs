//! The mean gray around each pixel.

use image::GrayImage;

/// Row by row, the mean of the square that reaches `REACH` pixels each way. Beyond an edge, the edge goes on.
pub(super) fn means<const REACH: usize>(picture: &GrayImage) -> Vec<u8> {
    let width = picture.width() as usize;
    let height = picture.height() as usize;
    let mean = |sum: u16| (sum / (2 * REACH as u16 + 1)) as u8;
    let mut sums = vec![0; width];
    let mut across = Vec::with_capacity(width * height);
    for row in picture.chunks(width) {
        let padded = [&[row[0]; REACH], row, &[row[width - 1]; REACH]].concat();
        add_up(padded.windows(width), &mut sums);
        across.extend(sums.iter().copied().map(mean));
    }
    let mut means = Vec::with_capacity(width * height);
    for y in 0..height {
        let nearby = (y..=y + 2 * REACH).map(|below| below.saturating_sub(REACH).min(height - 1));
        add_up(nearby.map(|y| &across[y * width..][..width]), &mut sums);
        means.extend(sums.iter().copied().map(mean));
    }
    means
}

fn add_up<'a>(rows: impl Iterator<Item = &'a [u8]>, sums: &mut [u16]) {
    sums.fill(0);
    for row in rows {
        sums.iter_mut().zip(row).for_each(|(sum, &gray)| *sum += u16::from(gray));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bright_corner_spreads_and_counts_again_beyond_the_edges() {
        let picture = GrayImage::from_raw(3, 2, vec![90, 0, 0, 0, 0, 0]).unwrap();
        assert_eq!(means::<1>(&picture), [40, 20, 0, 20, 10, 0]);
    }
}
