//! What the page's fields hold, and the library's options that they fill in.

use std::collections::BTreeMap;

use sudoku_render::{Input, Notice, Options, Run};

use crate::file::File;
use crate::message::Message;

/// The fields that are options of the same name, each with a value to try it by.
const CHOICES: [(&str, &str); 11] = [
    ("lesson", "true"),
    ("slides", "12"),
    ("steps", "1..2"),
    ("delay", "500"),
    ("theme", "dark"),
    ("size", "1920x1080"),
    ("title", "A"),
    ("fold", "true"),
    ("walk", "true"),
    ("reveal", "true"),
    ("motion", "true"),
];
const MIXED_GRADES: &str = "beginner,easy,medium,hard,expert";
/// A puzzle with clues does not fit into an argument, so the command names this file.
const PUZZLE_FILE: &str = "puzzle.prb";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Job {
    Hint,
    Solve,
    Learn,
    PrintOwn,
    PrintNew,
}

impl Job {
    /// The page keeps the other choices for later.
    fn takes(self, choice: &str) -> bool {
        match self {
            Self::Solve => true,
            Self::Hint => !["lesson", "slides", "steps", "fold"].contains(&choice),
            Self::Learn => !["lesson", "steps"].contains(&choice),
            Self::PrintOwn => ["steps", "theme", "title"].contains(&choice),
            Self::PrintNew => ["theme", "title"].contains(&choice),
        }
    }
}

/// The fields of the page, which are also those of its address. `docs/web.md` lists them.
#[derive(Clone)]
pub struct Request(BTreeMap<String, String>);

impl Request {
    pub fn parse(json: &str) -> Result<Self, Message> {
        serde_json::from_str(json).map(Self).map_err(|error| Message::new("fault-choice", error))
    }

    pub fn with(&self, name: &str, value: &str) -> Self {
        let mut changed = self.clone();
        changed.0.insert(name.to_owned(), value.to_owned());
        changed
    }

    /// An empty field keeps the command's default.
    fn field(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str).filter(|value| !value.is_empty())
    }

    fn job(&self) -> Job {
        match (self.field("job"), self.field("source")) {
            (Some("hint"), _) => Job::Hint,
            (Some("learn"), _) => Job::Learn,
            (Some("print"), Some("own")) => Job::PrintOwn,
            (Some("print"), _) => Job::PrintNew,
            _ => Job::Solve,
        }
    }

    pub fn file(&self) -> File {
        let format = self.field("format").unwrap_or("gif");
        match self.job() {
            Job::Hint => File::new("hint", format),
            Job::Learn => File::new("lesson", format),
            Job::Solve => File::new("solve", format),
            Job::PrintOwn => File::new("worksheet", "pdf"),
            Job::PrintNew => {
                File::new(if self.field("layout") == Some("book") { "book" } else { "puzzles" }, "pdf")
            }
        }
    }

    /// All that the job needs, and those of its choices that do something.
    pub fn options(&self) -> Result<Options, Message> {
        let idle = self.idle_choices();
        self.options_with(|choice| !idle.contains(&choice))
    }

    /// The choices that would change nothing, whatever their values.
    pub fn idle_choices(&self) -> Vec<&'static str> {
        // Only a flag can leave another choice idle, and a value that is wrong must not hide that.
        let is_a_flag = |choice: &str| CHOICES.contains(&(choice, "true")) || choice == "slides";
        let is_idle = |&(choice, sample): &(&str, &str)| {
            let options = self.with(choice, sample).options_with(|other| other == choice || is_a_flag(other));
            let run = options.ok().and_then(|options| Run::new(options).ok());
            let names_it =
                |notice: &Notice| matches!(notice, Notice::NoEffect { option, .. } if *option == choice);
            run.is_some_and(|run| run.notices().iter().any(names_it))
        };
        let taken = CHOICES.into_iter().filter(|(choice, _)| self.job().takes(choice));
        taken.filter(is_idle).map(|(choice, _)| choice).collect()
    }

    fn options_with(&self, is_wanted: impl Fn(&str) -> bool) -> Result<Options, Message> {
        let mut options = self.options_of_the_job()?;
        for (choice, sample) in CHOICES {
            if let Some(value) = self.field(choice).filter(|_| self.job().takes(choice) && is_wanted(choice))
            {
                set(&mut options, choice, if sample == "true" { sample } else { value }, choice)?;
            }
        }
        if let Some(code) = self.field("lang").filter(|&code| code != "en") {
            set(&mut options, "lang", code, "lang")?;
        }
        options.output.push(self.file().name.into());
        Ok(options)
    }

    fn options_of_the_job(&self) -> Result<Options, Message> {
        let mut options = match self.job() {
            Job::Hint | Job::Solve | Job::PrintOwn => self.position()?,
            Job::Learn => self.topic()?,
            Job::PrintNew => self.new_puzzles()?,
        };
        if self.job() == Job::Hint {
            options.hint = true;
        }
        if matches!(self.job(), Job::PrintOwn | Job::PrintNew) {
            match self.field("layout").unwrap_or("1") {
                "book" => options.book = true,
                per_page => set(&mut options, "sheet", per_page, "layout")?,
            }
            set(&mut options, "paper", self.field("paper").unwrap_or("a4"), "paper")?;
        }
        Ok(options)
    }

    /// The visitor's puzzle, with its rules and their own digits.
    fn position(&self) -> Result<Options, Message> {
        let mut options = Options::default();
        options.puzzles.push(match self.puzzle_file() {
            Some(text) => Input::Bytes { name: PUZZLE_FILE.to_owned(), content: text.into_bytes() },
            None => Input::Text(self.grid(self.field("puzzle").unwrap_or_default())),
        });
        options.progress = self.field("progress").map(|cells| Input::Text(self.grid(cells)));
        if let Some(boxes) = self.field("boxes").filter(|&boxes| boxes != "3x3") {
            set(&mut options, "boxes", boxes, "boxes")?;
        }
        let houses = ["diagonal", "windoku"].into_iter().filter(|rule| self.field(rule).is_some());
        for rule in houses.chain(self.field("rules")) {
            set(&mut options, "rules", rule, "rules")?;
        }
        Ok(options)
    }

    /// A grid as the command takes it for an argument.
    fn grid(&self, cells: &str) -> String {
        self.field("regions").map_or(cells.to_owned(), |regions| format!("{cells}|{regions}"))
    }

    /// The text of the file that the command needs, for a puzzle with clues.
    pub fn puzzle_file(&self) -> Option<String> {
        let clues = self.field("clues").filter(|_| !matches!(self.job(), Job::Learn | Job::PrintNew))?;
        Some(format!("{}\n{}\n", self.grid(self.field("puzzle")?), clues.replace(';', "\n")))
    }

    /// It says nothing of the visitor's own digits, which would give a mistake away.
    pub fn check(&self) -> Result<(), Message> {
        let mut options = self.with("job", "solve").with("progress", "").position()?;
        options.output.push(PUZZLE_FILE.into());
        let mut report = Run::new(options)?.write(std::io::sink());
        let unread = report.notices.iter().find(|notice| matches!(notice, Notice::Unread { .. }));
        let unread = unread.map(|notice| Message::new("fault-clue-unread", notice));
        match report.failures.pop().map(Message::from).or(unread) {
            // The first line is the grid, and each clue has one.
            Some(fault) if fault.word == "fault-line" && fault.count > Some(1) => {
                Err(Message { word: "fault-clue", count: fault.count.map(|line| line - 1), ..fault })
            }
            Some(fault) => Err(fault),
            None => Ok(()),
        }
    }

    fn topic(&self) -> Result<Options, Message> {
        let topic = self.field("teach").unwrap_or("rules");
        let mut options = if topic == "rules" { self.new_board()? } else { Options::default() };
        match topic {
            "hidden-single-diagonal" => set(&mut options, "rules", "diagonal", "teach")?,
            "hidden-single-window" => set(&mut options, "rules", "windoku", "teach")?,
            _ => {}
        }
        set(&mut options, "teach", topic, "teach")?;
        Ok(options)
    }

    pub fn new_puzzles(&self) -> Result<Options, Message> {
        let mut options = self.new_board()?;
        set(&mut options, "generate", self.field("count").unwrap_or("1"), "count")?;
        set(&mut options, "seed", self.field("seed").unwrap_or("0"), "seed")?;
        match self.field("grade") {
            None | Some("any") => {}
            Some("mixed") => set(&mut options, "grade", MIXED_GRADES, "grade")?,
            Some(grade) => set(&mut options, "grade", grade, "grade")?,
        }
        Ok(options)
    }

    fn new_board(&self) -> Result<Options, Message> {
        let mut options = Options::default();
        if let Some(boxes) = self.field("board").filter(|&boxes| boxes != "3x3") {
            set(&mut options, "boxes", boxes, "board")?;
        }
        if let Some(variant) = self.field("variant") {
            set(&mut options, "rules", variant, "variant")?;
        }
        Ok(options)
    }
}

/// A value that is refused is the fault of one of the page's controls.
fn set(options: &mut Options, option: &str, value: &str, control: &'static str) -> Result<(), Message> {
    options.set(option, value).map_err(|error| Message::new("fault-choice", error).at(control))
}
