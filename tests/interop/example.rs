//! The example solver in Python.

use crate::common::project_path;
use crate::common::sandbox::{Ran, Sandbox};

#[test]
#[ignore = "needs python3"]
fn the_backtracking_example_prints_the_moves_that_the_recipes_replay() {
    let sandbox = Sandbox::new();
    let arguments = ["examples/backtracking.py", "puzzles/6x6.prb"].map(project_path);
    let ran = Ran::of(sandbox.command("python3").args(arguments)).succeeds();
    assert_eq!(ran.text(), std::fs::read_to_string(project_path("out/recipes/backtracking.txt")).unwrap());
    sandbox.write("moves.txt", ran.text());
    sandbox.run("moves.txt --replay -f json").ends(0, "It ends solved");
}
