//! How a replay's cost grows with its steps, and how soon too many are refused.

use crate::measure::Bench;

/// `puzzles/example.prb`. Its r1c1 is a 2, which takes a long argument to prove.
const EXAMPLE: &str = "...395.....5..89.2....2...56.2.....7.84...53.7.....1.63...6....5.62..7.....831...";
/// One gigabyte.
const CAP: &str = "ulimit -v 1000000";

pub fn section(bench: &Bench) {
    // The search takes all its moves back whenever it has finished.
    bench.run("python3 $PUZZLES/../examples/backtracking.py $PUZZLES/inkala-2012.prb > search");
    bench.run("grep = search > moves; sed 's/=.*/=./' moves | sort -u > undo; cat moves undo > search.round");
    bench.run("grep -v = search > search.grid");
    bench.write("loop.grid", &format!("{EXAMPLE}\n"));
    bench.write("loop.round", "r1c1=2\nr1c1=.\n");
    for name in ["search", "loop"] {
        scaling(bench, name);
    }
    refusals(bench);
}

fn scaling(bench: &Bench, name: &str) {
    let round = bench.text(&format!("{name}.round"));
    for count in [100_000, 1_000_000] {
        let moves: Vec<_> = round.lines().cycle().take(count).collect();
        bench.write(&count.to_string(), &(bench.text(&format!("{name}.grid")) + &moves.join("\n")));
    }
    // A search that stops midway ends on a mistake, which is exit code 5.
    let replay = |arguments: &str| format!("$RENDER -q --replay {arguments} || test $? = 5");
    let cost = |arguments: &str| {
        let [time] = bench.seconds(3, [&format!("{CAP}; {}", replay(arguments))]);
        (time, bench.megabytes(&replay(arguments)))
    };
    for (steps, output) in [
        (100_000, "-f json"),
        (100_000, "--duration 2s -o a.srt"),
        (100_000, "--duration 2s -o a.html"),
        (100_000, "--duration 2s -o a.mp4"),
        (100_000, "--duration 2s -o a.gif"),
        (1_000_000, "--duration 2s -o a.gif"),
    ] {
        let (time, peak) = cost(&format!("{steps} {output}"));
        println!("  {name:6} {steps:7} steps, {output:23} {time:5.1} s, {peak:3.0} MB");
    }
}

fn refusals(bench: &Bench) {
    const ROUNDS: usize = 500_001;
    let round = r#"{"place":[{"row":1,"col":1,"digit":2}]},{"erase":[{"row":1,"col":1}]}"#;
    for (form, text) in [
        ("moves", format!("{EXAMPLE}\n{}", "r1c1=2\nr1c1=.\n".repeat(ROUNDS))),
        ("boards", format!("{EXAMPLE}\n{}", format!("2{}\n{EXAMPLE}\n", &EXAMPLE[1..]).repeat(ROUNDS))),
        ("JSON", format!(r#"{{"puzzle":"{EXAMPLE}","steps":[{}]}}"#, vec![round; ROUNDS].join(","))),
    ] {
        bench.write("too-many", &text);
        let [time] = bench.seconds(3, [&format!("{CAP}; $RENDER --replay too-many 2>&1 | grep million")]);
        println!("  a million and two steps as {form} are refused in {time:.1} s");
    }
}
