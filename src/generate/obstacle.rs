//! What is known to rule out every puzzle, without a search.

use super::{GenerateError, Generator};
use crate::board::{Board, Grid, HouseKind};
use crate::solve::{Grade, Strategy, Technique, has_no_solution};

impl Generator {
    pub(crate) fn validate(&self) -> Result<(), GenerateError> {
        let obstacle = self
            .against_the_givens()
            .or_else(|| self.against_the_rules())
            .or_else(|| self.against_the_requirement())
            .or_else(|| self.against_the_grade());
        obstacle.map_or(Ok(()), |reason| Err(GenerateError::Impossible { reason }))
    }

    fn usable(&self) -> impl Iterator<Item = &dyn Strategy> {
        self.solver.strategies().filter(|strategy| strategy.supports(&self.rules))
    }

    fn is_a_plain_4x4(&self) -> bool {
        self.rules.box_shape() == Some((2, 2))
            && !self.rules.has(HouseKind::Diagonal)
            && !self.rules.is_variant()
    }

    fn against_the_rules(&self) -> Option<String> {
        let rules = &self.rules;
        (!rules.has_clues()
            && rules.is_variant()
            && has_no_solution(&Board::with_rules(&Grid::empty(rules), rules)))
        .then(|| format!("no digits fill a {rules}"))
    }

    fn against_the_givens(&self) -> Option<String> {
        let cells = self.rules.cells().count();
        // Cells are emptied in pairs, but for a center.
        let most = cells - 2 + cells % 2;
        (self.least_givens > most).then(|| format!("a {} has at most {most} givens", self.rules))
    }

    fn against_the_requirement(&self) -> Option<String> {
        let requirement = self.requirement.as_ref()?;
        let rules = &self.rules;
        let wanted = self.usable().filter(|&strategy| requirement.names(strategy));
        let Some(level) = wanted.map(Strategy::level).min() else {
            return Some(format!("{requirement} is not among the chosen strategies that apply to a {rules}"));
        };
        let is_usable = |single: Technique| self.usable().any(|strategy| strategy.name() == single.name());
        let has_all_singles =
            Technique::all().filter(|one| one.level() <= 3 && one.supports(rules)).all(is_usable);
        if self.is_a_plain_4x4() && has_all_singles && level > 3 {
            return Some(format!("singles finish every 4x4, so none needs {requirement}"));
        }
        let reads_clues = Technique::all()
            .any(|one| one.is_for_variants() && one.supports(rules) && requirement.names(&one));
        let too_low = self.grade.filter(|grade| grade.top_level() < level && !reads_clues)?;
        Some(format!("a puzzle that needs {requirement} is harder than {too_low}"))
    }

    fn against_the_grade(&self) -> Option<String> {
        let grade = self.grade?;
        let is_too_hard = self.is_a_plain_4x4() && grade > Grade::Easy;
        is_too_hard.then(|| format!("no 4x4 is harder than easy, so none is {grade}"))
    }
}

#[cfg(test)]
mod tests {
    use crate::board::{Board, Digit, Grid, Rules};
    use crate::solve::{Grade, Grader};

    /// Every 4x4 is one of these with its digits, lines or axes swapped, and none of that changes a score.
    #[test]
    fn no_4x4_is_harder_than_easy() {
        let rules = Rules::with_boxes(2, 2).unwrap();
        let grader = Grader::up_to(Grade::Easy, &rules);
        let mut hardest = Grade::Beginner;
        for solution in [b"1234341221434321", b"1234341223414123"] {
            for given in 0..1_u32 << 16 {
                let mut grid = Grid::empty(&rules);
                for (index, cell) in rules.cells().enumerate().filter(|(index, _)| given >> index & 1 == 1) {
                    grid.set(cell, Digit::new(solution[index] - b'0'));
                }
                let difficulty = grader.difficulty(&Board::with_rules(&grid, &rules));
                hardest = hardest.max(difficulty.map_or(Grade::Beginner, |difficulty| difficulty.grade()));
            }
        }
        assert_eq!(hardest, Grade::Easy);
    }
}
