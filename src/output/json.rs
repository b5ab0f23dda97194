//! The trace as one line of JSON. Fields may be added, never changed.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::sync::Arc;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

use super::WriteError;
use crate::animation::Animation;
use crate::board::{Candidate, Cell, Clue, Digit, GlobalRule, HouseKind, Need, Puzzle, Symbols};
use crate::solve::{Beat, Constraint, Mistake, Outcome, Step, Subject, Supposition, Trace, Verdict};
use crate::words::Narrator;

#[derive(Serialize)]
struct TraceRecord<'a> {
    version: u32,
    source: Option<&'a str>,
    index: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lang: Option<&'static str>,
    #[serde(flatten)]
    board: Option<BoardRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    symbols: Option<&'static str>,
    puzzle: String,
    start: String,
    struck: Vec<CandidateRecord>,
    outcome: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<DifficultyRecord>,
    r#final: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    mistakes: Option<Vec<MistakeRecord>>,
    steps: StepRecords<'a>,
}

struct StepRecords<'a> {
    steps: &'a [Step],
    narrator: Narrator<'a>,
}

impl Serialize for StepRecords<'_> {
    /// One record at a time, since a replay may have a million steps.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.steps.iter().map(|step| step_record(step, self.narrator)))
    }
}

#[derive(Serialize)]
struct CellRecord {
    row: u8,
    col: u8,
}

fn cell_records(cells: &[Cell]) -> Vec<CellRecord> {
    cells.iter().map(|cell| CellRecord { row: cell.row(), col: cell.column() }).collect()
}

#[derive(Serialize)]
struct MistakeRecord {
    #[serde(flatten)]
    candidate: CandidateRecord,
    kind: &'static str,
    clashes: Vec<CellRecord>,
}

fn mistake_record(mistake: &Mistake) -> MistakeRecord {
    MistakeRecord {
        candidate: CandidateRecord::of(mistake.candidate()),
        kind: if mistake.is_placed() { "placed" } else { "struck" },
        clashes: cell_records(mistake.clashes()),
    }
}

/// Our reason for a replayed step that has a name or a text of its own.
#[derive(Serialize)]
struct ReasonRecord<'a> {
    strategy: &'a str,
    text: Cow<'a, str>,
}

#[derive(Serialize)]
struct DifficultyRecord {
    score: f64,
    grade: &'static str,
}

/// The rules of any board but the classic one.
#[derive(Serialize)]
struct BoardRecord {
    size: u8,
    /// For each kind of house beyond rows and columns, its houses, each as a list of `[row, col]`.
    houses: BTreeMap<&'static str, Vec<Vec<[u8; 2]>>>,
    #[serde(flatten)]
    variant: Option<VariantRecord>,
}

#[derive(Serialize)]
struct VariantRecord {
    clues: Vec<ClueRecord>,
    rules: Vec<&'static str>,
}

#[derive(Serialize)]
struct ClueRecord {
    kind: &'static str,
    cells: Vec<[u8; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<u16>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    digits: Vec<u8>,
}

fn clue_record(clue: &Clue) -> ClueRecord {
    ClueRecord {
        kind: clue.kind.name(),
        cells: clue.cells.iter().map(|cell| [cell.row(), cell.column()]).collect(),
        value: clue.value,
        digits: clue.digits.iter().map(|digit| digit.get()).collect(),
    }
}

impl BoardRecord {
    fn of(puzzle: &Puzzle) -> Self {
        let rules = puzzle.rules();
        let mut houses = BTreeMap::<_, Vec<_>>::new();
        for house in
            rules.houses().filter(|house| !matches!(house.kind(), HouseKind::Row | HouseKind::Column))
        {
            let cells = rules.cells_of(house).map(|cell| [cell.row(), cell.column()]);
            houses.entry(house.kind().key()).or_default().push(cells.collect());
        }
        let variant = rules.is_variant().then(|| VariantRecord {
            clues: puzzle.clues().iter().map(clue_record).collect(),
            rules: rules.global_rules().map(GlobalRule::name).collect(),
        });
        Self { size: rules.size(), houses, variant }
    }
}

#[derive(Serialize)]
struct StepRecord<'a> {
    strategy: &'a str,
    level: u8,
    text: Cow<'a, str>,
    place: Vec<CandidateRecord>,
    eliminate: Vec<CandidateRecord>,
    premises: Vec<Premise>,
    assumes_unique: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    argument: Vec<BeatRecord<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    erase: Vec<CellRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<ReasonRecord<'a>>,
}

#[derive(Serialize)]
struct BeatRecord<'a> {
    text: Cow<'a, str>,
    #[serde(skip_serializing_if = "is_default")]
    depth: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    suppose: Option<SuppositionRecord>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    premises: Vec<Premise>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    r#true: Vec<CandidateRecord>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    r#false: Vec<CandidateRecord>,
    #[serde(skip_serializing_if = "is_default")]
    impossible: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    swap: Vec<CandidateRecord>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum SuppositionRecord {
    Any(Vec<CandidateRecord>),
    None(Vec<CandidateRecord>),
}

#[derive(Serialize)]
struct CandidateRecord {
    row: u8,
    col: u8,
    digit: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<u8>,
}

impl CandidateRecord {
    fn new(cell: Cell, digit: Digit, level: Option<u8>) -> Self {
        Self { row: cell.row(), col: cell.column(), digit: digit.get(), level }
    }

    fn of(candidate: Candidate) -> Self {
        Self::new(candidate.cell(), candidate.digit(), None)
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Premise {
    Need(NeedRecord),
    Clue(Term),
    Sum { add: Vec<Term>, subtract: Vec<Term> },
}

/// A house or a clue: the key of its kind, and its number.
struct Term(&'static str, usize);

impl Serialize for Term {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([(self.0, self.1)])
    }
}

struct NeedRecord(Need);

impl Serialize for NeedRecord {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = match self.0 {
            Need::Cell(cell) => [("row", cell.row()), ("col", cell.column())],
            Need::House(house, digit) => [(house.kind().key(), house.number()), ("digit", digit.get())],
        };
        let mut map = serializer.serialize_map(Some(2))?;
        fields.iter().try_for_each(|(key, value)| map.serialize_entry(key, value))?;
        map.end()
    }
}

fn premise_records(needs: &[Need], constraints: &[Constraint]) -> Vec<Premise> {
    let clue = |index: &usize| Term("clue", index + 1);
    let of_a_constraint = |constraint: &Constraint| match constraint {
        Constraint::Clue(index) => Premise::Clue(clue(index)),
        Constraint::Sum(remainder) => Premise::Sum {
            add: remainder
                .houses
                .iter()
                .map(|house| Term(house.kind().key(), house.number().into()))
                .collect(),
            subtract: remainder.clues.iter().map(clue).collect(),
        },
    };
    needs
        .iter()
        .map(|&need| Premise::Need(NeedRecord(need)))
        .chain(constraints.iter().map(of_a_constraint))
        .collect()
}

fn records(candidates: &[Candidate]) -> Vec<CandidateRecord> {
    candidates.iter().copied().map(CandidateRecord::of).collect()
}

fn beat_record<'a>(beat: &'a Beat, narrator: Narrator) -> BeatRecord<'a> {
    BeatRecord {
        text: narrator.read(&beat.text),
        depth: beat.depth(),
        suppose: beat.supposition().map(|supposition| match supposition {
            Supposition::Any(candidates) => SuppositionRecord::Any(records(candidates)),
            Supposition::None(candidates) => SuppositionRecord::None(records(candidates)),
        }),
        premises: premise_records(beat.premises(), beat.constraint.as_slice()),
        r#true: records(beat.true_candidates()),
        r#false: records(beat.false_candidates()),
        impossible: beat.is_impossible(),
        swap: records(beat.swap()),
    }
}

fn step_record<'a>(step: &'a Step, narrator: Narrator) -> StepRecord<'a> {
    let placements = step.placements().iter();
    let reason = ReasonRecord { strategy: step.our_strategy(), text: narrator.read(step.brief()) };
    let text = step.own_text().map_or_else(|| reason.text.clone(), Cow::from);
    let is_ours = reason.strategy == step.strategy() && reason.text == text;
    StepRecord {
        strategy: step.strategy(),
        level: step.level(),
        text,
        place: placements
            .map(|placed| CandidateRecord::new(placed.cell(), placed.digit(), Some(placed.level())))
            .collect(),
        eliminate: records(step.eliminations()),
        premises: premise_records(step.premises(), step.constraints()),
        assumes_unique: step.assumes_unique(),
        argument: step.argument().iter().map(|beat| beat_record(beat, narrator)).collect(),
        erase: cell_records(step.erased()),
        verdict: step.verdict().map(|verdict| match verdict {
            Verdict::Proved => "proved",
            Verdict::Unproved => "unproved",
            Verdict::Wrong => "wrong",
        }),
        reason: (!is_ours).then_some(reason),
    }
}

pub(super) fn write(animation: &Animation, output: &mut dyn Write) -> Result<(), WriteError> {
    if !animation.is_a_course() {
        return write_trace(animation, animation.trace(), output);
    }
    let mut examples: Vec<_> = animation.plans().iter().filter(|plan| plan.moment.step > 0).collect();
    examples.dedup_by(|one, other| Arc::ptr_eq(&one.trace, &other.trace));
    examples.into_iter().try_for_each(|plan| write_trace(animation, &plan.trace, output))
}

fn write_trace(animation: &Animation, trace: &Trace, output: &mut dyn Write) -> Result<(), WriteError> {
    let language = &animation.settings().language;
    let (rules, symbols) = (trace.puzzle().rules(), trace.puzzle().symbols());
    let record = TraceRecord {
        version: if rules.is_variant() {
            3
        } else if rules.is_classic() {
            1
        } else {
            2
        },
        board: (!rules.is_classic()).then(|| BoardRecord::of(trace.puzzle())),
        symbols: (symbols != Symbols::Usual).then(|| symbols.name()),
        source: trace.puzzle().source(),
        index: trace.puzzle().index(),
        title: animation.settings().title.as_deref(),
        lang: (!language.is_english()).then(|| language.code().unwrap_or("custom")),
        puzzle: trace.givens().to_string(),
        start: trace.start().grid().to_string(),
        struck: records(&trace.struck()),
        outcome: match trace.outcome() {
            Outcome::Solved => "solved",
            Outcome::Stuck => "stuck",
            Outcome::Hint => "hint",
            Outcome::Mistake => "mistake",
            Outcome::Unfinished => "unfinished",
        },
        difficulty: trace
            .difficulty()
            .map(|one| DifficultyRecord { score: one.score(), grade: one.grade().name() }),
        mistakes: (trace.subject() != Subject::Solve)
            .then(|| trace.mistakes().iter().map(mistake_record).collect()),
        r#final: trace.end().grid().to_string(),
        steps: StepRecords { steps: trace.steps(), narrator: animation.narrator() },
    };
    // The line of a long replay can be larger than the memory, so it is written as it is made.
    let mut line = BufWriter::new(output);
    let mut serializer = serde_json::Serializer::with_formatter(&mut line, WithoutControls);
    record.serialize(&mut serializer).map_err(io::Error::from)?;
    line.write_all(b"\n")?;
    Ok(line.flush()?)
}

/// Escapes the control characters above ASCII's too. serde_json lets them through, yet terminals obey them.
struct WithoutControls;

impl Formatter for WithoutControls {
    fn write_string_fragment<W: Write + ?Sized>(&mut self, writer: &mut W, fragment: &str) -> io::Result<()> {
        if fragment.bytes().all(|byte| byte < 0x7f) {
            return writer.write_all(fragment.as_bytes());
        }
        for character in fragment.chars() {
            if character.is_control() {
                write!(writer, "\\u{:04x}", u32::from(character))?;
            } else {
                write!(writer, "{character}")?;
            }
        }
        Ok(())
    }
}
