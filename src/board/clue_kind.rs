//! The kinds of clue that a variant can have.

/// What a clue demands of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ClueKind {
    /// They differ, and have its total if it has one.
    Cage,
    /// They rise from the first.
    Thermometer,
    /// Those along it add up to the number in its circle.
    Arrow,
    /// A diagonal has a total.
    LittleKiller,
    /// Two add up to 10 or 5.
    Xv,
    /// Two have a difference.
    WhiteDot,
    /// Two have a ratio.
    BlackDot,
    /// One is odd.
    Odd,
    /// One is even.
    Even,
    /// Neighbors on it are far apart.
    Whisper,
    /// They are consecutive, in any order.
    Renban,
    /// They read the same from both ends.
    Palindrome,
    /// They lie between those at its ends.
    Between,
    /// Four hold its digits.
    Quadruple,
}

impl ClueKind {
    pub(crate) const ALL: [Self; 14] = [
        Self::Cage,
        Self::Thermometer,
        Self::Arrow,
        Self::LittleKiller,
        Self::Xv,
        Self::WhiteDot,
        Self::BlackDot,
        Self::Odd,
        Self::Even,
        Self::Whisper,
        Self::Renban,
        Self::Palindrome,
        Self::Between,
        Self::Quadruple,
    ];

    /// Its name in traces and files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cage => "cage",
            Self::Thermometer => "thermometer",
            Self::Arrow => "arrow",
            Self::LittleKiller => "little-killer",
            Self::Xv => "xv",
            Self::WhiteDot => "white-dot",
            Self::BlackDot => "black-dot",
            Self::Odd => "odd",
            Self::Even => "even",
            Self::Whisper => "whisper",
            Self::Renban => "renban",
            Self::Palindrome => "palindrome",
            Self::Between => "between",
            Self::Quadruple => "quadruple",
        }
    }

    /// What a puzzle with such clues is called.
    pub(crate) fn name_of_its_puzzle(self) -> &'static str {
        if self == Self::Cage { "killer" } else { self.name() }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }

    /// The value of a clue that gives none.
    pub(crate) fn usual_value(self) -> Option<u16> {
        match self {
            Self::Arrow | Self::WhiteDot => Some(1),
            Self::BlackDot => Some(2),
            Self::Whisper => Some(5),
            _ => None,
        }
    }

    pub(crate) fn takes_a_value(self) -> bool {
        self.usual_value().is_some() || matches!(self, Self::Cage | Self::LittleKiller | Self::Xv)
    }

    /// Whether it stands on the edge between two cells.
    pub(crate) fn is_on_an_edge(self) -> bool {
        matches!(self, Self::Xv | Self::WhiteDot | Self::BlackDot)
    }

    /// Whether it is drawn as a line through its cells, in their order.
    pub(crate) fn is_a_line(self) -> bool {
        matches!(
            self,
            Self::Thermometer | Self::Arrow | Self::Whisper | Self::Renban | Self::Palindrome | Self::Between
        )
    }
}
