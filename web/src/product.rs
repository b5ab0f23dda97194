//! The files that the page offers, and making one.

use serde::Deserialize;
use sudoku_render::{Animation, Format, Paper, PerPage, Settings, Sheet, Solver, Trace};

use crate::fault::Fault;
use crate::request::{Request, is_on};

#[derive(Clone, Copy, Default, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub enum Product {
    #[default]
    Gif,
    Apng,
    Frames,
    Pdf,
    Pptx,
    Html,
    Srt,
    Vtt,
    SheetA4,
    SheetLetter,
}

impl Product {
    pub fn format(self) -> Format {
        match self {
            Self::Gif => Format::Gif,
            Self::Apng => Format::Apng,
            Self::Frames => Format::Png,
            Self::Pdf | Self::SheetA4 | Self::SheetLetter => Format::Pdf,
            Self::Pptx => Format::Pptx,
            Self::Html => Format::Html,
            Self::Srt => Format::Srt,
            Self::Vtt => Format::Vtt,
        }
    }

    /// The paper, if it is a worksheet.
    pub fn paper(self) -> Option<Paper> {
        match self {
            Self::SheetA4 => Some(Paper::A4),
            Self::SheetLetter => Some(Paper::Letter),
            _ => None,
        }
    }
}

/// `report` is told how many cells are filled, and then how many frames are written, and of how many.
pub fn render(request: &Request, report: fn(usize, usize)) -> Result<Vec<u8>, Fault> {
    let settings = request.settings()?.report_progress(report);
    let trace = solve(request, report)?;
    if let Some(paper) = request.format.paper() {
        return sheet(request, &trace, paper, &settings);
    }
    let animation = Animation::new(trace, &settings)?;
    if request.format == Product::Frames {
        return Ok(animation.zipped_frames()?);
    }
    let mut file = Vec::new();
    animation.write(request.format.format(), &mut file)?;
    Ok(file)
}

fn solve(request: &Request, report: fn(usize, usize)) -> Result<Trace, Fault> {
    let (puzzle, is_hint) = (request.puzzle()?, is_on(&request.hint));
    let solver = Solver::new().resume(is_hint || !request.progress.is_empty());
    if is_hint {
        return Ok(solver.hint(&puzzle)?);
    }
    let cells = puzzle.rules().cells().count();
    Ok(solver.solve_watched(&puzzle, |so_far| report(so_far.end().grid().digits().count(), cells))?)
}

fn sheet(request: &Request, solve: &Trace, paper: Paper, settings: &Settings) -> Result<Vec<u8>, Fault> {
    let mut sheet = Sheet::new(PerPage::One, paper, settings);
    match request.steps()? {
        Some(steps) => sheet.add_steps(solve, &steps, usize::MAX)?,
        None => sheet.add_puzzle(solve)?,
    }
    let mut file = Vec::new();
    sheet.write(&mut file)?;
    Ok(file)
}
