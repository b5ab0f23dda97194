//! A step that someone else took.

use std::sync::Arc;

use super::{Candidate, Cell, Grid, Need, Rules};

/// A step of another solver's, to be [replayed](crate::Solver::replay). It may be wrong, and need give no reason.
///
/// It erases first, then places, then eliminates. A digit placed in a filled cell replaces the one there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct RecordedStep {
    pub(crate) erased: Vec<Cell>,
    pub(crate) placed: Vec<Candidate>,
    pub(crate) eliminated: Vec<Candidate>,
    /// Long records mostly have none, so it takes little room. The judged step shares it.
    pub(crate) account: Option<Arc<Account>>,
}

/// What a step says of itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Account {
    pub(crate) name: Option<String>,
    pub(crate) text: Option<String>,
    pub(crate) premises: Vec<Need>,
    pub(crate) assumes_unique: bool,
}

impl RecordedStep {
    /// The most steps that a replay may have.
    pub(crate) const MOST: usize = 1_000_000;

    /// A step with no effect yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Places digits.
    pub fn place(mut self, candidates: impl IntoIterator<Item = Candidate>) -> Self {
        add_new(&mut self.placed, candidates);
        self
    }

    /// Removes candidates.
    pub fn eliminate(mut self, candidates: impl IntoIterator<Item = Candidate>) -> Self {
        add_new(&mut self.eliminated, candidates);
        self
    }

    /// Empties cells.
    pub fn erase(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        add_new(&mut self.erased, cells);
        self
    }

    /// Gives it a name, which heads its frame.
    pub fn name(mut self, name: impl Into<String>) -> Self {
        self.account_mut().name = unless_blank(name.into());
        self
    }

    /// Gives it a reason in its own words, which are shown but not checked.
    pub fn text(mut self, text: impl Into<String>) -> Self {
        self.account_mut().text = unless_blank(text.into());
        self
    }

    /// Adds needs that are said to force its effects. The step is proved only if they do.
    pub fn premises(mut self, needs: impl IntoIterator<Item = Need>) -> Self {
        add_new(&mut self.account_mut().premises, needs);
        self
    }

    /// Declares that its premises rely on the puzzle having only one solution.
    pub fn assuming_unique(mut self) -> Self {
        self.account_mut().assumes_unique = true;
        self
    }

    fn account_mut(&mut self) -> &mut Account {
        Arc::make_mut(self.account.get_or_insert_default())
    }

    /// What keeps it from being a step of a puzzle at all, right or wrong.
    pub(crate) fn fault(&self, rules: &Rules, givens: &Grid) -> Option<String> {
        let size = rules.size();
        let is_on_the_board = |cell: Cell| rules.cell(cell.row(), cell.column()).is_some();
        let fits = |need: &Need| match *need {
            Need::Cell(cell) => is_on_the_board(cell),
            Need::House(house, digit) => digit.get() <= size && rules.houses().any(|known| known == house),
        };
        let mut placed_in = self.placed.iter().map(|placed| placed.cell());
        let overwritten = self.placed.iter().filter(|&&placed| !givens.holds(placed));
        let struck = self.eliminated.iter().filter(|&&gone| givens.holds(gone));
        let mut changed = self.erased.iter().copied().chain(overwritten.chain(struck).map(|one| one.cell()));
        let is_filled_twice = |&cell: &Cell| self.placed.iter().filter(|one| one.cell() == cell).count() > 1;
        if let Some(stray) = self.placed.iter().chain(&self.eliminated).find(|&&one| !rules.holds(one)) {
            Some(format!("names the {stray}, for which a {size}x{size} board has no room"))
        } else if let Some(stray) = self.erased.iter().find(|&&cell| !is_on_the_board(cell)) {
            Some(format!("erases {stray}, which is not on a {size}x{size} board"))
        } else if let Some(given) = changed.find(|&cell| givens.get(cell).is_some()) {
            Some(format!("changes {given}, which is a given"))
        } else if let Some(cell) = placed_in.find(is_filled_twice) {
            Some(format!("puts two digits in {cell}"))
        } else if !self.account.iter().flat_map(|account| &account.premises).all(fits) {
            Some("has a premise that is not on this board".to_owned())
        } else {
            None
        }
    }
}

fn add_new<T: PartialEq>(list: &mut Vec<T>, items: impl IntoIterator<Item = T>) {
    for item in items {
        if !list.contains(&item) {
            // Most steps have one effect, and there may be a million steps.
            list.reserve_exact(usize::from(list.is_empty()));
            list.push(item);
        }
    }
}

fn unless_blank(text: String) -> Option<String> {
    (!text.trim().is_empty()).then_some(text)
}
