//! The main job: `cargo run --example gif` writes `solve.gif`.

use std::time::Duration;

use sudoku_render::{Animation, Error, Puzzle, Settings, Solver};

const PUZZLE: &str = "...395.....5..89.2....2...56.2.....7.84...53.7.....1.63...6....5.62..7.....831...";

fn main() -> Result<(), Error> {
    let puzzle: Puzzle = PUZZLE.parse()?;
    let trace = Solver::new().solve(&puzzle)?;
    let settings = Settings::new().delay(Duration::from_millis(500));
    Animation::new(trace, &settings)?.save("solve.gif")?;
    println!("wrote solve.gif");
    Ok(())
}
