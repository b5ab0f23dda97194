//! Random puzzles, layouts, moves and prose, joined into files and then damaged.

use fastrand::Rng;
use sudoku_render::{Candidate, Grid, Puzzle, Puzzles, Solver};

use super::layouts;
use crate::common::generate;

const PROSE: [&str; 6] = [
    "Puzzle 12, from week 3",
    "Next",
    "2026-03-14",
    "# set by the club on 4/5",
    "Source: page 14, https://example.org/week",
    "I could not finish this one, can you?",
];

/// What a file says of one puzzle.
#[derive(Debug, PartialEq)]
struct Content {
    givens: Grid,
    placed: Vec<Candidate>,
    struck: Vec<Candidate>,
}

struct Line {
    text: String,
    /// A cell of a list or a move can be lost without a trace.
    can_be_missed: bool,
}

struct File {
    lines: Vec<Line>,
    contents: Vec<Content>,
}

impl File {
    fn random(pool: &[(Grid, Grid)], random: &mut Rng) -> Self {
        let mut file = Self { lines: Vec::new(), contents: Vec::new() };
        let count = random.usize(1..=4);
        for (givens, solution) in random.choose_multiple(pool, count) {
            if random.bool() {
                file.add(random.choice(PROSE).unwrap(), true);
                file.add_gap(random);
            }
            let has_marks = file.add_puzzle(givens, random);
            let mut content = Content { givens: *givens, placed: Vec::new(), struck: Vec::new() };
            if !has_marks && random.bool() {
                file.add("", true);
                file.add_moves(&mut content, solution, random);
            }
            file.contents.push(content);
            file.add("", true);
            file.add_gap(random);
        }
        file
    }

    fn add(&mut self, text: &str, can_be_missed: bool) {
        self.lines.extend(text.split('\n').map(|line| Line { text: line.to_owned(), can_be_missed }));
    }

    fn add_gap(&mut self, random: &mut Rng) {
        (0..random.usize(..3)).for_each(|_| self.add("", true));
    }

    /// Says whether the layout has pencil marks.
    fn add_puzzle(&mut self, givens: &Grid, random: &mut Rng) -> bool {
        if random.usize(..10) == 0 {
            self.add("row,col,value", true);
            for given in givens.digits() {
                self.add(
                    &format!("{},{},{}", given.cell().row(), given.cell().column(), given.digit()),
                    false,
                );
            }
            return false;
        }
        // Sections and markup go on to the end of the file.
        let can_be_joined =
            |(name, _): &(&str, _)| !["sdk, sections", "opensudoku", "applet", "html text"].contains(name);
        let (name, write) = random.choice(layouts::all().filter(can_be_joined).collect::<Vec<_>>()).unwrap();
        let text = write(&givens.to_string());
        self.add(&text, text.lines().count() > 2);
        ["sdx", "pencil marks"].contains(&name)
    }

    fn add_moves(&mut self, content: &mut Content, solution: &Grid, random: &mut Rng) {
        let [row, column] =
            random.choice([["r", "c"], ["R", "C"], ["z", "s"], ["f", "c"], ["L", "C"]]).unwrap();
        let open: Vec<_> =
            solution.digits().filter(|&digit| content.givens.get(digit.cell()).is_none()).collect();
        let count = random.usize(1..30);
        for digit in random.choose_multiple(open, count) {
            let removes = random.usize(..6) == 0;
            let cell = format!("{row}{}{column}{}", digit.cell().row(), digit.cell().column());
            self.add(&format!("{cell}{}{}", if removes { "<>" } else { "=" }, digit.digit()), false);
            if removes { content.struck.push(digit) } else { content.placed.push(digit) }
        }
        content.placed.sort();
        content.struck.sort();
    }

    fn texts(&self) -> Vec<String> {
        self.lines.iter().map(|line| line.text.clone()).collect()
    }

    /// Whether some lines give back just what was put in. `None` if there is a message instead.
    fn comes_back_from(&self, lines: &[String]) -> Option<bool> {
        let text = lines.join("\n");
        let puzzles: Vec<Puzzle> = Puzzles::new(text.as_bytes()).for_hint().collect::<Result<_, _>>().ok()?;
        let is_the_same = |(puzzle, content): (&Puzzle, &Content)| {
            let has_marks = puzzle.struck().len() > 30;
            *puzzle.givens() == content.givens
                && puzzle.placed() == content.placed
                && (has_marks || puzzle.struck() == content.struck)
        };
        let is_whole =
            puzzles.len() == self.contents.len() && puzzles.iter().zip(&self.contents).all(is_the_same);
        (is_whole || puzzles.iter().all(|puzzle| puzzle.notes().is_empty())).then_some(is_whole)
    }
}

fn files(seed: u64, count: usize) -> Vec<File> {
    let mut random = Rng::with_seed(seed);
    let solved = |givens| (givens, *Solver::new().solve(&Puzzle::new(givens)).unwrap().end().grid());
    let pool: Vec<_> = (0..12).map(|_| solved(generate::minimal_puzzle(&mut random))).collect();
    (0..count).map(|_| File::random(&pool, &mut random)).collect()
}

#[test]
fn a_file_gives_back_what_was_put_in() {
    let files = files(1, 300);
    let mut messages = Vec::new();
    for file in &files {
        let lines = file.texts();
        match file.comes_back_from(&lines) {
            Some(is_whole) => assert!(is_whole, "{}", lines.join("\n")),
            None => messages.push(lines.join("\n")),
        }
    }
    assert!(
        messages.len() <= files.len() / 50,
        "{} messages, the first for\n{}",
        messages.len(),
        messages[0]
    );
}

#[test]
fn a_lost_or_mistyped_line_never_gives_another_puzzle_in_silence() {
    let mut random = Rng::with_seed(2);
    for file in files(3, 150) {
        for _ in 0..6 {
            let mut lines = file.texts();
            let place = random.usize(..lines.len());
            let mut characters: Vec<_> = lines[place].chars().collect();
            if file.lines[place].can_be_missed && random.bool() {
                lines.remove(place);
            } else if !characters.is_empty() {
                let at = random.usize(..characters.len());
                characters.splice(at..at + usize::from(random.bool()), ['q']);
                lines[place] = characters.into_iter().collect();
            }
            assert_ne!(
                file.comes_back_from(&lines),
                Some(false),
                "line {} of\n{}",
                place + 1,
                lines.join("\n")
            );
        }
    }
}
