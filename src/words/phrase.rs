//! What is to be said, before it is put into a language.

use std::sync::Arc;

use super::colored::Hue;
use super::plain::on_one_line;
use crate::board::{Candidate, Candidates, Cell, Cells, Digit, Digits, House, HouseKind, Rules};

/// Something to say. Its parts are shared, since the many wordings of a beat have most of them in common.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phrase {
    /// A message's id in the catalog, and its values by name.
    Message(&'static str, Arc<[(&'static str, Phrase)]>),
    /// Someone else's words, which no language changes.
    Verbatim(String),
    /// A word by which a message chooses among its forms.
    Choice(&'static str),
    Number(usize),
    Digit(Digit),
    Cell(Cell),
    House(House),
    /// What tells a house from the others of its kind: the 3 of "row 3".
    Label(House),
    /// The name of the case with this number, from 1.
    Case(usize),
    List(Joint, Arc<[Phrase]>),
    /// Words that name marks of this color.
    Colored(Hue, Arc<Phrase>),
}

/// How the items of a list are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Joint {
    /// `a, b and c`
    And,
    /// `a, b or c`
    Or,
    /// `a, b, and c`, for items that have an "and" of their own.
    Clauses,
    Sentences,
    /// Sentences that start a new line, where there is room.
    Paragraphs,
    /// `a, b, c`
    Commas,
}

impl Joint {
    pub(super) const COUNT: usize = Self::Commas as usize + 1;
}

/// `phrase!("id", name = value, other)` is a message with its values; `other` stands for `other = other`.
macro_rules! phrase {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(,)?) => { $crate::words::Phrase::Message($id, ::std::sync::Arc::default()) };
    ($id:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        $crate::words::Phrase::Message($id, ::std::sync::Arc::new([$((stringify!($name), phrase!(@value $name $($value)?).into())),*]))
    };
}
pub(crate) use phrase;

impl Phrase {
    pub(crate) fn verbatim(text: impl Into<String>) -> Self {
        Self::Verbatim(on_one_line(text.into()))
    }

    fn list(joint: Joint, items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(joint, items.into_iter().map(Into::into).collect())
    }

    pub(crate) fn and(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list(Joint::And, items)
    }

    pub(crate) fn or(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list(Joint::Or, items)
    }

    pub(crate) fn clauses(items: impl IntoIterator<Item = Self>) -> Self {
        Self::list(Joint::Clauses, items)
    }

    pub(crate) fn sentences(items: impl IntoIterator<Item = Self>) -> Self {
        Self::list(Joint::Sentences, items)
    }

    pub(crate) fn paragraphs(items: impl IntoIterator<Item = Self>) -> Self {
        Self::list(Joint::Paragraphs, items)
    }

    pub(crate) fn in_paragraphs(&self) -> Vec<Self> {
        match self {
            Self::List(Joint::Paragraphs, items) => items.iter().flat_map(Self::in_paragraphs).collect(),
            _ => vec![self.clone()],
        }
    }

    pub(crate) fn commas(items: impl IntoIterator<Item = Self>) -> Self {
        Self::list(Joint::Commas, items)
    }

    pub(crate) fn in_hue(self, hue: Hue) -> Self {
        Self::Colored(hue, Arc::new(self))
    }

    /// A clause as a sentence of its own.
    pub(crate) fn sentence(self) -> Self {
        phrase!("sentence", clause = self)
    }

    /// `rows 2 and 5`, for houses of one kind.
    pub(crate) fn lines(houses: &[House]) -> Self {
        let kind = houses.first().map_or("", |house| house.kind().name());
        phrase!("lines", kind, numbers = Self::and(houses.iter().copied().map(Self::Label)))
    }

    /// `row, column and box`
    pub(crate) fn kinds(rules: &Rules) -> Self {
        Self::and(rules.kinds())
    }

    /// `row, column or box`
    pub(crate) fn any_kind(rules: &Rules) -> Self {
        Self::or(rules.kinds())
    }

    /// `row or column`: the kinds of house in which a hidden single is of this level.
    pub(crate) fn kinds_at_level(rules: &Rules, level: u8) -> Self {
        Self::or(rules.kinds().filter(|&kind| (kind == rules.box_kind()) == (level == 2)))
    }

    /// `the 4 and 7 in r1c2 and r1c3, and the 9 in r5c5`
    pub(crate) fn marks(marks: Candidates) -> Self {
        let group = |(digits, cells): (Digits, Cells)| match digits.single() {
            Some(digit) => phrase!("marks-of-a-digit", digit, cells, count = cells.len()),
            None => phrase!("marks", digits, cells),
        };
        Self::clauses(grouped(marks).into_iter().map(group))
    }

    /// A few marks by name, or by their number if nobody would read so many digits and cells.
    pub(crate) fn some_marks(marks: Candidates) -> Self {
        const MOST_NAMES: usize = 10;
        let names: usize = grouped(marks).iter().map(|(digits, cells)| digits.len() + cells.len()).sum();
        if names <= MOST_NAMES { Self::marks(marks) } else { phrase!("marks-counted", count = marks.len()) }
    }

    /// A few cells by name, or many by their number.
    pub(crate) fn some_cells(cells: impl IntoIterator<Item = Cell>) -> Self {
        const MOST_NAMES: usize = 8;
        let cells: Cells = cells.into_iter().collect();
        if cells.len() <= MOST_NAMES { cells.into() } else { phrase!("cells-counted", count = cells.len()) }
    }

    /// `places 5 in r1c3 and rules out the 7 in r2c2`
    pub(crate) fn effects(placed: &[Candidate], removed: Candidates) -> Self {
        let placing = match placed {
            [] => None,
            [only] => Some(phrase!("effect-places", digit = only.digit(), cell = only.cell())),
            _ => Some(phrase!("effect-fills", cells = Self::some_cells(placed.iter().map(|one| one.cell())))),
        };
        let removing =
            (!removed.is_empty()).then(|| phrase!("effect-removes", marks = Self::some_marks(removed)));
        Self::clauses(placing.into_iter().chain(removing))
    }
}

/// The cells that have the same digits among these marks, in reading order.
fn grouped(marks: Candidates) -> Vec<(Digits, Cells)> {
    let mut groups: Vec<(Digits, Cells)> = Vec::new();
    for cell in marks.all_cells().iter() {
        let digits = marks.digits_in(cell);
        match groups.iter_mut().find(|(known, _)| *known == digits) {
            Some((_, cells)) => *cells |= Cells::only(cell),
            None => groups.push((digits, Cells::only(cell))),
        }
    }
    groups
}

macro_rules! phrase_from {
    ($($type:ty => $convert:expr,)*) => {
        $(impl From<$type> for Phrase {
            fn from(value: $type) -> Self {
                $convert(value)
            }
        })*
    };
}

phrase_from! {
    &'static str => Self::Choice,
    usize => Self::Number,
    Digit => Self::Digit,
    Cell => Self::Cell,
    House => Self::House,
    HouseKind => |kind: HouseKind| phrase!("house-kind", kind = kind.name()),
    Cells => |cells: Cells| Self::and(cells.iter()),
    Digits => |digits: Digits| Self::and(digits.iter()),
}
