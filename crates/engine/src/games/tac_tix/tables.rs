//! The sieves of recent boards. One serves every board that is a part of its own.

use super::runs;
use super::sieve::Sieve;
use crate::base::{Budget, Convention, Halt};
use crate::kit::grid::Grid;
use crate::say;

const MOST_TABLES: usize = 32;

/// A board is better off with a sieve of its own than with a new one for more counters than this.
const MOST_SPARE: usize = 5;

struct SievedBoard {
    board: Grid,
    convention: Convention,
    sieve: Sieve,
}

/// The counters of `part` as a subset of those of `whole`.
fn subset(whole: &Grid, part: &Grid) -> Option<u64> {
    let held = whole.squares().enumerate().filter(|&(_, square)| part.has(square));
    let subset: u64 = held.map(|(nth, _)| 1 << nth).sum();
    (subset.count_ones() as usize == part.count()).then_some(subset)
}

/// Fails if the sieve of this board would pass a limit.
pub(super) fn check_size(board: &Grid, budget: &Budget) -> Result<(), Halt> {
    let (count, most) = (board.count(), Sieve::MOST_COUNTERS);
    if count > most {
        let why = say!(
            "{count} counters hang together, and the limit of the search is {most}",
            count,
            most
        );
        return Err(Halt::TooLarge(why));
    }
    budget.hold(Sieve::least_bytes(count))
}

#[derive(Default)]
pub(super) struct Tables(Vec<SievedBoard>);

impl Tables {
    pub(super) fn bytes(&self) -> usize {
        self.0.iter().map(|table| table.sieve.bytes()).sum()
    }

    /// The place of a table that has the answer already.
    pub(super) fn knowing(&self, board: &Grid, convention: Convention, most: u32) -> Option<usize> {
        self.0.iter().position(|table| {
            table.convention == convention
                && subset(&table.board, board).is_some_and(|it| table.sieve.knows(it, most))
        })
    }

    /// The place of a table for this board, and so for its options. It is filled when it is asked.
    pub(super) fn prepare(
        &mut self,
        board: &Grid,
        convention: Convention,
        budget: &Budget,
    ) -> Result<usize, Halt> {
        check_size(board, budget)?;
        let serves = |table: &SievedBoard| {
            table.convention == convention
                && table.board.count() <= board.count() + MOST_SPARE
                && check_size(&table.board, budget).is_ok()
                && subset(&table.board, board).is_some()
        };
        if let Some(place) = self.0.iter().position(serves) {
            return Ok(place);
        }
        budget.spend(1 << 11)?;
        if self.0.len() == MOST_TABLES {
            tiny_sort::stable::sort_by_key(&mut self.0, |table| {
                std::cmp::Reverse(table.board.count())
            });
            self.0.truncate(MOST_TABLES / 2);
        }
        let all = (1 << board.count()) - 1;
        let taken = |run: runs::Run| Some(all ^ subset(board, &run.leaves(board))?);
        let moves: Vec<_> = runs::all(board).filter_map(taken).collect();
        let sieve = Sieve::new(board.count(), &moves, convention);
        self.0.push(SievedBoard { board: board.clone(), convention, sieve });
        Ok(self.0.len() - 1)
    }

    /// The value of a board under a convention, unless that is more than `most`.
    pub(super) fn value(
        &mut self,
        board: &Grid,
        convention: Convention,
        most: u32,
        budget: &Budget,
    ) -> Result<Option<u32>, Halt> {
        budget.spend(32 * self.0.len() as u64)?;
        let known = self.knowing(board, convention, most);
        let place = known.map_or_else(|| self.prepare(board, convention, budget), Ok)?;
        let others = self.bytes() - self.0[place].sieve.bytes();
        let table = &mut self.0[place];
        let subset = subset(&table.board, board).expect("the table serves this board");
        let spare = budget.clone().beside(others);
        match table.sieve.value(subset, most, &spare) {
            Err(Halt::OutOfMemory) if others > 0 => {
                self.0 = vec![self.0.swap_remove(place)];
                self.0[0].sieve.value(subset, most, budget)
            }
            found => found,
        }
    }
}
