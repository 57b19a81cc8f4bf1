//! A dense table of outcomes or values, filled from the bottom up.
//!
//! A batch of cells goes through the rules as [`columns`], which give the [`targets`] of their
//! moves. Then each cell in turn [reads](scan) its options from the table. A cell that needs one
//! outside the box, or one not yet filled, stays unknown, and so does one at which the rules fail.
//! So the table is right whatever the [`layout`], and search has the last word on the rest.

mod columns;
mod fill;
mod layout;
mod rows;
mod scan;
mod tally;
mod targets;

use std::sync::Arc;

pub(super) use tally::{Mex, Outcomes, Tally};

use crate::base::language::Moves;
use crate::base::{Budget, Halt};
use fill::Filler;
use layout::Layout;

/// What a cell holds. A table of values has `LOST` plus the value.
const UNKNOWN: u8 = 0;
const ABSENT: u8 = 1;
const LOST: u8 = 2;
const WON: u8 = 3;

/// The table starts with an unknown and an absent cell, each at the place that is its own mark.
/// Moves that leave the box lead to the first, and choices that are no move to the second.
const FIRST_CELL: usize = 2;

pub(super) struct StateTable<T: Tally> {
    moves: Arc<Moves>,
    layout: Layout,
    cells: Vec<T::Cell>,
    tally: T,
    /// The work in hand, until every cell has been visited.
    filler: Option<Filler>,
}

impl<T: Tally> StateTable<T> {
    /// An empty table for all that can be reached from the states up to `corner`, if the rules
    /// allow one of at most `bytes`. Outcomes allow no split.
    pub(super) fn new(
        moves: &Arc<Moves>,
        corner: &[u64],
        tally: T,
        bytes: usize,
        budget: &Budget,
    ) -> Result<Option<Self>, Halt> {
        if T::IS_SHORT && moves.program().splits() {
            return Ok(None);
        }
        let Some(layout) = Layout::around(moves, corner, bytes / size_of::<T::Cell>(), budget)?
        else {
            return Ok(None);
        };
        let filler = Filler::new(moves.program(), &layout, T::IS_SHORT, budget)?;
        Ok(filler.map(|filler| Self {
            moves: moves.clone(),
            layout,
            cells: Vec::new(),
            tally,
            filler: Some(filler),
        }))
    }

    /// The states in its box.
    pub(super) fn len(&self) -> usize {
        self.layout.cells()
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.cells[..])
    }

    /// Visits every cell. After a halt it goes on from where it was.
    pub(super) fn fill(&mut self, budget: &Budget) -> Result<(), Halt> {
        let Self { moves, layout, cells, tally, filler: Some(filler) } = self else {
            return Ok(());
        };
        if cells.is_empty() {
            *cells = vec![UNKNOWN.into(); FIRST_CELL + layout.cells()];
            cells[ABSENT as usize] = ABSENT.into();
        }
        filler.fill(moves, layout, cells, tally, budget)?;
        self.filler = None;
        Ok(())
    }

    /// The value, or 0 and 1 for lost and won, if the state exists and is known.
    #[inline]
    pub(super) fn get(&self, state: &[u64]) -> Option<u32> {
        (*self.cells.get(self.layout.index(state)?)?).into().checked_sub(LOST.into())
    }
}

#[cfg(test)]
mod tests;
