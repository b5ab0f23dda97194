//! Which of the steps on a board comes next.

/// Which of the steps on a board a [`Solver`](crate::Solver) takes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// The step of the first strategy that finds any.
    #[default]
    Ladder,
    /// The step that a person would see first.
    Human,
}
