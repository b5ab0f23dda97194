//! A golden-image test: `cargo run --example golden_test` records `golden/` the first time, and
//! from then on fails if a pixel or a delay differs.

use std::error::Error;
use std::path::Path;

use sudoku_render::{Animation, CheckError, Settings, Solver, Style};

const PUZZLE: &str = "...395.....5..89.2....2...56.2.....7.84...53.7.....1.63...6....5.62..7.....831...";
const GOLDEN: &str = "golden/";

fn main() -> Result<(), Box<dyn Error>> {
    // The plain style is the one whose pixels never change between releases.
    let settings = Settings::new().style(Style::Plain).width(360);
    let animation = Animation::new(Solver::new().solve(&PUZZLE.parse()?)?, &settings)?;
    if !Path::new(GOLDEN).exists() {
        animation.save(GOLDEN)?;
        println!("recorded {GOLDEN}; look at the frames before you commit them");
        return Ok(());
    }
    let result = animation.check(GOLDEN);
    if let Err(CheckError::Differs(difference)) = &result {
        eprintln!("see {:?}", difference.save_evidence("golden-failure")?);
    }
    result?;
    println!("{} frames match", animation.frame_count());
    Ok(())
}
