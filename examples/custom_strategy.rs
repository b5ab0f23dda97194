//! A strategy of one's own, animated with no other code: `cargo run --example custom_strategy`.

use sudoku_render::{
    Animation, Board, Candidate, Deduction, Error, Evidence, House, Need, Settings, Solver, Strategy,
};

const PUZZLE: &str = "...395.....5..89.2....2...56.2.....7.84...53.7.....1.63...6....5.62..7.....831...";

/// A house with one empty cell left.
struct FullHouse;

impl Strategy for FullHouse {
    fn name(&self) -> &str {
        "full-house"
    }

    fn level(&self) -> u8 {
        1
    }

    fn find(&self, board: &Board) -> Option<Deduction> {
        House::all().find_map(|house| {
            let mut empty = house.cells().filter(|&cell| board.grid().get(cell).is_none());
            let cell = empty.next().filter(|_| empty.next().is_none())?;
            let digit = board.candidates(cell).next()?;
            let deduction =
                Deduction::new(format!("Only {cell} is empty in {house}, and only the {digit} is missing."))
                    .place(Candidate::new(cell, digit))
                    .premises([Need::House(house, digit)])
                    .show([Evidence::House(house)]);
            Some(deduction)
        })
    }
}

fn main() -> Result<(), Error> {
    let solver = Solver::with_strategies(["b", "c"])?.strategy(FullHouse);
    let trace = solver.solve(&PUZZLE.parse()?)?;
    let own = trace.steps().iter().filter(|step| step.strategy() == "full-house").count();
    Animation::new(trace, &Settings::new())?.save("full-house.gif")?;
    println!("wrote full-house.gif, with {own} full houses");
    Ok(())
}
