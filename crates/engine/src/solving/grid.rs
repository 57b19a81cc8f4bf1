//! The values or the outcomes of all the positions in a line or a square.

use std::ops::RangeInclusive;

use super::{Solver, lists};
use crate::base::{Budget, Convention, Halt, Outcome, State};
use crate::game::{Game, Position};

/// Positions that are lists of numbers, of which one or two go through a range.
#[derive(Clone, Debug)]
pub struct Grid {
    /// Each number of a position, with `None` for those that vary. In a game that has a
    /// [`Series`](crate::Series), one number alone counts that.
    pub numbers: Vec<Option<u64>>,
    /// The range of each number that varies.
    pub range: RangeInclusive<u64>,
    /// Where the rows of a square start, if not where `range` does. There are as many of them.
    pub first_row: Option<u64>,
    /// The convention of the outcomes, or `None` for values.
    pub convention: Option<Convention>,
}

/// The mark of a cell that is yet to be worked out.
const OPEN: i64 = i64::MIN;

impl Grid {
    /// The cell of a position that the player to move loses. A value of 0 is the same.
    pub const LOST: i64 = 0;
    /// The cell of a position that the player to move wins, among outcomes.
    pub const WON: i64 = 1;
    /// The cell of a draw, or among values of one that is infinite.
    pub const ENDLESS: i64 = -1;
    /// The cell of numbers that are no position.
    pub const ABSENT: i64 = -2;

    /// How many cells a row has.
    pub fn side(&self) -> u128 {
        (u128::from(*self.range.end()) + 1).saturating_sub((*self.range.start()).into())
    }

    /// How many cells there are.
    pub fn size(&self) -> u128 {
        self.numbers
            .iter()
            .filter(|it| it.is_none())
            .fold(1, |all, _| self.side().saturating_mul(all))
    }

    /// Why the last numbers of the grid are no position of `game`, if they are not.
    pub fn refusal(&self, game: &Game) -> Option<String> {
        parts(game, &self.corner()).err()
    }

    /// The cells row by row, as far as the budget allows, and the halt if it did not allow all.
    pub fn fill(
        &self,
        game: &Game,
        solver: &mut Solver,
        budget: &Budget,
    ) -> (Vec<i64>, Option<Halt>) {
        let mut cells = Vec::new();
        let halt = self.fill_in(&mut cells, game, solver, budget).err();
        if halt.is_some() {
            cells.truncate(cells.iter().take_while(|&&cell| cell != OPEN).count());
        }
        (cells, halt)
    }

    fn fill_in(
        &self,
        cells: &mut Vec<i64>,
        game: &Game,
        solver: &mut Solver,
        budget: &Budget,
    ) -> Result<(), Halt> {
        let size = usize::try_from(self.size()).unwrap_or(usize::MAX);
        let bytes = size.saturating_mul(size_of::<i64>());
        budget.hold(bytes)?;
        cells.try_reserve_exact(size).map_err(|_| Halt::OutOfMemory)?;
        cells.resize(size, OPEN);
        let budget = &budget.clone().beside(bytes);
        match self.fill_at_once(cells, game, solver, budget) {
            // The smaller positions may still fit.
            Err(Halt::OutOfMemory | Halt::TooLarge(_)) => {}
            other => other?,
        }
        self.each_open(cells, budget, |numbers| self.cell(game, numbers, solver, budget))
    }

    /// Starts from the largest position, so that a table is made in one go.
    fn fill_at_once(
        &self,
        cells: &mut [i64],
        game: &Game,
        solver: &mut Solver,
        budget: &Budget,
    ) -> Result<(), Halt> {
        let corner = State::from(&self.corner()[..]);
        let is_state = game.rules().series().is_none()
            && (game.rules().names().len() == corner.len()
                || parts(game, &corner)
                    .is_ok_and(|it| it.is_some_and(|it| it == [corner.clone()])));
        if let Some(mut theory) = game.rules().theory().filter(|_| is_state)
            && let Some(survey) = theory.survey(&corner, self.convention, budget)?
        {
            self.each_open(cells, budget, |numbers| Ok(survey(numbers).map_or(OPEN, i64::from)))?;
        }
        if cells.last() == Some(&OPEN) {
            self.cell(game, &corner, solver, budget)?;
        }
        Ok(())
    }

    fn corner(&self) -> Vec<u64> {
        self.numbers_at(self.side().max(1) - 1, self.side().max(1) - 1)
    }

    fn numbers_at(&self, row: u128, column: u128) -> Vec<u64> {
        let past = |first: u64, steps: u128| first.saturating_add(steps as u64);
        let across = self.numbers.iter().rposition(Option::is_none);
        let varying = |index| match across == Some(index) {
            true => past(*self.range.start(), column),
            false => past(self.first_row(), row),
        };
        self.numbers.iter().enumerate().map(|(index, it)| it.unwrap_or(varying(index))).collect()
    }

    fn first_row(&self) -> u64 {
        self.first_row.unwrap_or(*self.range.start())
    }

    /// One cell by itself, for where [`Grid::fill`] did not come so far.
    pub fn cell_at(
        &self,
        index: usize,
        game: &Game,
        solver: &mut Solver,
        budget: &Budget,
    ) -> Result<i64, Halt> {
        let (index, side) = (index as u128, self.side().max(1));
        self.cell(game, &self.numbers_at(index / side, index % side), solver, budget)
    }

    fn each_open(
        &self,
        cells: &mut [i64],
        budget: &Budget,
        mut work_out: impl FnMut(&[u64]) -> Result<i64, Halt>,
    ) -> Result<(), Halt> {
        let mut numbers = self.corner();
        let (Some(down), Some(across)) = (
            self.numbers.iter().position(Option::is_none),
            self.numbers.iter().rposition(Option::is_none),
        ) else {
            return Ok(());
        };
        let rows = cells.chunks_mut(self.side().max(1) as usize);
        for (row, first) in rows.zip(self.first_row()..=u64::MAX) {
            budget.spend(row.len() as u64)?;
            numbers[down] = first;
            for (cell, second) in row.iter_mut().zip(self.range.clone()) {
                if *cell == OPEN {
                    numbers[across] = second;
                    *cell = work_out(&numbers)?;
                }
            }
        }
        Ok(())
    }

    fn cell(
        &self,
        game: &Game,
        numbers: &[u64],
        solver: &mut Solver,
        budget: &Budget,
    ) -> Result<i64, Halt> {
        budget.spend(64)?;
        let Ok(Some(parts)) = parts(game, numbers) else { return Ok(Self::ABSENT) };
        let position = Position::new(game.clone(), parts, self.convention.unwrap_or_default());
        if self.convention.is_some() {
            return Ok(match solver.outcome(&position, budget)? {
                Outcome::P => Self::LOST,
                Outcome::N => Self::WON,
                Outcome::D => Self::ENDLESS,
            });
        }
        match solver.nim_value(&position, budget) {
            Err(Halt::NoValue(_)) => Ok(Self::ENDLESS),
            value => i64::try_from(value?.0)
                .map_err(|_| Halt::TooLarge("a value does not fit in 63 bits".into())),
        }
    }
}

fn parts(game: &Game, numbers: &[u64]) -> Result<Option<Vec<State>>, String> {
    match (game.rules().series(), numbers) {
        (Some(series), &[number]) => Ok(series
            .count
            .is_none_or(|count| number < count)
            .then(|| vec![(series.state)(number)])),
        _ => lists::parts(game, numbers),
    }
}
