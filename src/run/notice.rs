//! What a user should know of a run, though nothing failed.

use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

use super::failure::Failure;
use crate::board::Cell;
use crate::output::Format;
use crate::solve::Grade;
use crate::words::plain::counted;

/// Something that the user should know, though nothing failed. It prints as the command's note, in English.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment explains its fields")]
pub enum Notice {
    /// An option changes nothing. The reason follows the words "has no effect", with its own space or comma.
    NoEffect { option: &'static str, reason: String },
    /// An option that takes one value was given several.
    Repeated { option: &'static str },
    /// No seed was given, and this one was drawn.
    Seed { seed: u64 },
    /// The format cannot show a frame as briefly as was asked.
    DelayRaised { format: Format },
    /// Some colors of a theme file have too little contrast.
    HardToRead { theme: PathBuf, faults: Vec<String>, lacks_a_dark_base: bool },
    /// A catalog has these messages, which are no longer shown.
    RetiredMessages { catalog: PathBuf, ids: Vec<String> },
    /// No font has these characters of the title or the catalog.
    MissingGlyphs { text: &'static str, characters: String },
    /// The title or the catalog is in a script whose letters join or run from right to left.
    NotShaped { text: &'static str },

    /// A puzzle was read from a picture. The rows are its grid as text, to compare with the picture, and
    /// the cells are those that only the rules made clear.
    Picture { input: String, rows: String, remarks: Vec<String>, settled: Vec<Cell> },
    /// A part of the input seems to be about a puzzle, but is not used.
    Unread { input: String, note: String },
    /// Only the first puzzle of a collection is taken. There is no count over 10,000.
    SeveralPuzzles { input: String, count: Option<usize> },
    /// So many damaged puzzles stand before the first that is as asked.
    Untested { count: usize, first: Failure },
    /// The input holds steps, and they are not replayed.
    StoredSteps,
    /// The input holds a player's progress, and the solve does not start from it.
    ProgressNotResumed,
    /// The input holds a player's progress, and the format has no place for it.
    ProgressNotCopied,
    /// The input holds a player's progress, and another grid was given in its place.
    ProgressReplaced,
    /// The givens alone do not decide the puzzle, so its candidates are taken as a part of it.
    CandidatesDecide,

    /// A chosen step is past the end of a solve of so many.
    StepsPastTheEnd { count: usize },
    /// The solve has no step of these chosen kinds.
    StepsUnused { kinds: Vec<String> },
    /// The puzzle offers this technique only once, so its exercise is its worked example in disguise.
    ExerciseDisguised { technique: String },
    /// The duration has no room for so many frames of all.
    FramesDropped { dropped: usize, all: usize, duration: Duration },
    /// A hint's still has no room for so many of all its frames.
    StillCutsHint { dropped: usize, all: usize },
    /// One still leaves out so many of all the chosen frames.
    StillDropsFrames { dropped: usize, all: usize },
    /// The duration leaves too little time for the words, which need so long. The pace and folding can help.
    TooFastToRead { needed: Duration, is_paced: bool, is_folded: bool },
    /// A recording, and so many others, belong to no frame.
    RecordingsUnused { first: PathBuf, others: usize },
    /// A sheet has too many puzzles a page for a board over 9x9, which `--boxes` may have made by mistake.
    SmallOnPaper { has_boxes_option: bool },
    /// So many puzzles on paper repeat an earlier one. The first of them is from this input.
    PuzzlesRepeated { input: String, count: usize },
    /// A sheet or a book has no puzzle of a grade that was asked for.
    NoneOfTheGrade { grade: Grade },
    /// A sheet's exercises come from one solve.
    ExercisesOverlap,
    /// So many puzzles of a batch have a notice like this one.
    InBatch { puzzles: usize, first: Box<Notice> },
}

impl Notice {
    /// Whether the output is likely to be worse than the user expects.
    pub fn is_warning(&self) -> bool {
        matches!(
            self,
            Self::HardToRead { .. }
                | Self::MissingGlyphs { .. }
                | Self::NotShaped { .. }
                | Self::Untested { .. }
                | Self::PuzzlesRepeated { .. }
                | Self::NoneOfTheGrade { .. }
        )
    }

    pub(super) fn no_effect(option: &'static str, reason: impl Into<String>) -> Self {
        Self::NoEffect { option, reason: reason.into() }
    }

    /// What it says without the figures of one puzzle.
    pub(super) fn gist(&self) -> String {
        match self {
            Self::StepsPastTheEnd { .. } => "--steps goes past the end of the solve".to_owned(),
            Self::StepsUnused { .. } => {
                "--steps asks for a kind of step that the solve does not have".to_owned()
            }
            Self::FramesDropped { .. } => {
                "--duration is too short for every frame, so some are left out".to_owned()
            }
            Self::StillCutsHint { .. } | Self::StillDropsFrames { .. } => {
                "a still leaves out some of the chosen frames".to_owned()
            }
            Self::TooFastToRead { .. } => {
                "--duration leaves some words too little time to be read".to_owned()
            }
            Self::Unread { .. } => "a part of the input is not used".to_owned(),
            _ => self.to_string(),
        }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoEffect { option, reason } => write!(out, "--{option} has no effect{reason}"),
            Self::Repeated { option } => {
                write!(out, "--{option} is given more than once, and only the last counts")
            }
            Self::Seed { seed } => write!(out, "--seed {seed} makes the same puzzles again"),
            Self::DelayRaised { format } => {
                let shortest = format.shortest_delay().as_millis();
                write!(out, "{format} frames are raised to {shortest} ms, the shortest that viewers honor")
            }
            Self::HardToRead { theme, faults, lacks_a_dark_base } => {
                let hint = if *lacks_a_dark_base {
                    "for a dark page, set base = \"dark\""
                } else {
                    "make one color of each pair lighter or darker"
                };
                let faults = faults.join("\n  ");
                write!(out, "{}: some colors are hard to read:\n  {faults}\nhint: {hint}", theme.display())
            }
            Self::RetiredMessages { catalog, ids } => {
                write!(out, "{}: these messages are no longer shown: {}", catalog.display(), ids.join(", "))
            }
            Self::MissingGlyphs { text, characters } => write!(
                out,
                "no glyph for {characters:?} in the {text}, so boxes are drawn\nhint: name a font that has it with --font; colored emoji fonts cannot be drawn"
            ),
            Self::NotShaped { text } => {
                write!(
                    out,
                    "the {text} is drawn letter by letter from left to right, which its script is not"
                )
            }
            Self::Picture { input, rows, remarks, .. } => {
                write!(out, "Read from {input}:\n{rows}")?;
                remarks.iter().try_for_each(|remark| write!(out, "\n# {remark}"))
            }
            Self::Unread { input, note } => write!(out, "{input}: {note}"),
            Self::SeveralPuzzles { input, count } => {
                let count = count.map_or("more than 10,000".to_owned(), |count| count.to_string());
                write!(
                    out,
                    "{input} holds {count} puzzles and this is the first; choose with --index N or --all"
                )
            }
            Self::Untested { count, first } => {
                write!(out, "{} could not be tested, among them: {first}", counted(*count, "puzzle"))
            }
            Self::StoredSteps => out.write_str(
                "the input holds steps, which are not used: the puzzle is solved anew; --replay shows them",
            ),
            Self::ProgressNotResumed => {
                out.write_str("the saved progress in the input is not used; --resume starts from it")
            }
            Self::ProgressNotCopied => {
                out.write_str("the saved progress in the input is left out, since prb holds the puzzle alone")
            }
            Self::ProgressReplaced => {
                out.write_str("--progress takes the place of the saved progress in the puzzle's file")
            }
            Self::CandidatesDecide => out.write_str(
                "the givens alone do not decide the puzzle, so it is solved from the candidates in the input",
            ),
            Self::StepsPastTheEnd { count } => {
                write!(out, "{}, which has {}", self.gist(), counted(*count, "step"))
            }
            Self::StepsUnused { kinds } => write!(out, "{}: {}", self.gist(), kinds.join(", ")),
            Self::ExerciseDisguised { technique } => write!(
                out,
                "the puzzle offers {technique} only once, so the one to try is that position with other digits"
            ),
            Self::FramesDropped { dropped, all, duration } => {
                write!(out, "{}: {dropped} of {all}", self.gist())?;
                match duration.as_millis() {
                    bare @ 1..1000 => write!(out, "\nhint: that is {bare} ms; for seconds, write {bare}s"),
                    _ => Ok(()),
                }
            }
            Self::StillCutsHint { dropped, all } => write!(
                out,
                "a still leaves out {dropped} of the hint's {all} frames\nhint: leave out --size so that it can grow, or get them all with -o frames/"
            ),
            Self::StillDropsFrames { dropped, all } => write!(
                out,
                "a still leaves out {dropped} of the {all} chosen frames\nhint: pick one with --steps, or get them all with -o frames/"
            ),
            Self::TooFastToRead { needed, is_paced, is_folded } => {
                let seconds = needed.as_secs_f64().ceil();
                let pace = if *is_paced { "" } else { "--pace reading " };
                let fewer = if *is_folded { "--slides N" } else { "--fold or --steps" };
                let hint =
                    format!("{pace}--duration {seconds}s is enough, and {fewer} can leave less to read");
                write!(out, "{}\nhint: {hint}", self.gist())
            }
            Self::RecordingsUnused { first, others } => {
                let more =
                    if *others == 0 { "belongs".to_owned() } else { format!("and {others} more belong") };
                let hint = "-f script, with the same options, lists the frames";
                write!(out, "the recording {first:?} {more} to no frame\nhint: {hint}")
            }
            Self::SmallOnPaper { has_boxes_option } => {
                out.write_str("boards over 9x9 come out small; --sheet 1 or 2 gives them room")?;
                if *has_boxes_option {
                    out.write_str("\nhint: --boxes is the shape of one box, so 2x2 makes a 4x4 board")?;
                }
                Ok(())
            }
            Self::PuzzlesRepeated { input, count } => {
                write!(out, "earlier puzzles are printed again, {count} in all, starting in {input}")
            }
            Self::NoneOfTheGrade { grade } => write!(out, "no puzzle of the input is graded {grade}"),
            Self::ExercisesOverlap => out.write_str(
                "the exercises are from one solve, so a later one shows what an earlier one finds",
            ),
            Self::InBatch { puzzles, first } => {
                write!(out, "for {}, {}", counted(*puzzles, "puzzle"), first.gist())
            }
        }
    }
}
