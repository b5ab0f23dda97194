//! The first way in which an animation differs from a golden file.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use image::codecs::png::PngEncoder;
use image::{Rgba, RgbaImage};

use crate::board::Cell;
use crate::output::WriteError;
use crate::save::{Guard, Staging};

/// What differs from a golden file. It prints as a sentence.
#[derive(Clone)]
pub struct Difference(Box<Details>);

#[derive(Clone)]
struct Details {
    path: PathBuf,
    account: String,
    frame: Option<usize>,
    cells: Vec<Cell>,
    pixels: u64,
    exhibits: Exhibits,
}

#[derive(Clone)]
pub(super) enum Exhibits {
    None,
    /// The expected frame and the actual one; either may be missing.
    Pictures([Option<RgbaImage>; 2]),
    /// The actual file.
    File(Vec<u8>),
}

impl Difference {
    /// The golden file.
    pub fn path(&self) -> &Path {
        &self.0.path
    }

    /// The first frame that differs, from 0, in a format that is compared by frames.
    pub fn frame(&self) -> Option<usize> {
        self.0.frame
    }

    /// The cells in which that frame differs, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.0.cells
    }

    /// How many of that frame's pixels differ.
    pub fn pixels(&self) -> u64 {
        self.0.pixels
    }

    /// Writes `expected.png`, `actual.png` and `difference.png` in a folder or, for a format that is
    /// compared by content, the actual file. Returns the files that it wrote.
    pub fn save_evidence(&self, folder: impl AsRef<Path>) -> Result<Vec<PathBuf>, WriteError> {
        let guard = Guard::protecting([self.path()]);
        let mut staging = Staging::default();
        let mut written = Vec::new();
        for (name, bytes) in self.evidence()? {
            let path = folder.as_ref().join(name);
            staging.add_bytes(&guard.permit(&path)?, &bytes)?;
            written.push(path);
        }
        staging.commit()?;
        Ok(written)
    }

    /// Likewise, in a new folder inside the system's temporary one.
    pub(crate) fn save_evidence_in_a_new_folder(&self) -> Result<Vec<PathBuf>, WriteError> {
        let mut folder = tempfile::Builder::new().prefix("sudoku-render-check-").tempdir()?;
        let files = self.save_evidence(folder.path())?;
        folder.disable_cleanup(!files.is_empty());
        Ok(files)
    }

    /// The name and the content of each file that shows it.
    fn evidence(&self) -> io::Result<Vec<(PathBuf, Vec<u8>)>> {
        let [expected, actual] = match &self.0.exhibits {
            Exhibits::None => return Ok(Vec::new()),
            Exhibits::File(bytes) => {
                let name = Path::new("actual").with_extension(self.0.path.extension().unwrap_or_default());
                return Ok(vec![(name, bytes.clone())]);
            }
            Exhibits::Pictures(pictures) => pictures,
        };
        let difference = match (actual, expected) {
            (Some(actual), expected) => Some(highlighted(actual, expected.as_ref())),
            (None, expected) => expected.as_ref().map(|expected| highlighted(expected, None)),
        };
        let mut files = Vec::new();
        for (name, image) in
            [("expected.png", expected), ("actual.png", actual), ("difference.png", &difference)]
        {
            if let Some(image) = image {
                let mut bytes = Vec::new();
                image.write_with_encoder(PngEncoder::new(&mut bytes)).map_err(io::Error::other)?;
                files.push((name.into(), bytes));
            }
        }
        Ok(files)
    }

    pub(super) fn new(path: &Path, account: impl Into<String>) -> Self {
        let (path, account) = (path.to_owned(), account.into());
        Self(Box::new(Details {
            path,
            account,
            frame: None,
            cells: Vec::new(),
            pixels: 0,
            exhibits: Exhibits::None,
        }))
    }

    pub(super) fn in_frame(mut self, frame: usize) -> Self {
        self.0.frame = Some(frame);
        self
    }

    pub(super) fn at(mut self, cells: Vec<Cell>, pixels: u64) -> Self {
        (self.0.cells, self.0.pixels) = (cells, pixels);
        self
    }

    pub(super) fn showing(mut self, exhibits: Exhibits) -> Self {
        self.0.exhibits = exhibits;
        self
    }
}

/// A picture, faded, with red wherever the other differs.
fn highlighted(base: &RgbaImage, other: Option<&RgbaImage>) -> RgbaImage {
    RgbaImage::from_fn(base.width(), base.height(), |x, y| {
        let pixel = base[(x, y)];
        let is_same = other.and_then(|other| other.get_pixel_checked(x, y)) == Some(&pixel);
        Rgba(if is_same { pixel.0.map(|value| 192 + value / 4) } else { [255, 0, 0, 255] })
    })
}

impl fmt::Display for Difference {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: ", self.0.path.display())?;
        self.0.frame.map_or(Ok(()), |frame| write!(formatter, "frame {frame}: "))?;
        formatter.write_str(&self.0.account)
    }
}

/// The sentence too, since a failing test prints this and the pictures would bury it.
impl fmt::Debug for Difference {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl std::error::Error for Difference {}
