//! Guesses that the lost positions repeat along each axis.
//!
//! This needs a table little wider than the period, where merging states needs its square. And in the base
//! that the periods suggest, only the last column of a large state matters.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::sets::{Set, Sets};
use super::table::SampleTable;
use crate::base::{Budget, Halt};
use crate::methods::prove::Numeration;
use crate::methods::prove::automaton::{Automaton, Logic, Machine, Next};
use crate::methods::prove::game::before;
use crate::methods::prove::linear::Track;

/// Periods are sought in binary tables of at most this many columns.
const MOST_COLUMNS: usize = 16;
/// Base 2 is kept while it needs about this many states or fewer.
const FEW_STATES: usize = 100;

/// From `start` on, an axis repeats with this `period`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Repeat {
    start: usize,
    period: usize,
}

impl Repeat {
    /// The shortest description of `slices` that the last eighth of them bears out.
    fn of(slices: &[Set], budget: &Budget) -> Result<Option<Self>, Halt> {
        let (mut best, mut limit) = (None, slices.len() - 1 - slices.len() / 8);
        for period in 1..slices.len() {
            if period > limit {
                break;
            }
            let differs = |&at: &usize| slices[at] != slices[at + period];
            let start = (0..slices.len() - period).rfind(differs).map_or(0, |at| at + 1);
            budget.spend((slices.len() - period - start) as u64 + 1)?;
            if start + period <= limit {
                (best, limit) = (Some(Self { start, period }), start + period - 1);
            }
        }
        Ok(best)
    }

    fn fold(self, number: usize) -> usize {
        if number < self.start { number } else { self.start + (number - self.start) % self.period }
    }
}

/// How each axis of a binary table repeats, if all do.
pub(super) fn repeats(
    table: &mut SampleTable,
    budget: &Budget,
) -> Result<Option<Vec<Repeat>>, Halt> {
    if table.columns > MOST_COLUMNS {
        return Ok(None);
    }
    let (size, mut repeats) = (table.sets.size, Vec::new());
    for axis in 0..size {
        let mut slicer =
            Slicer { sets: &mut table.sets, axis, known: FxHashMap::default(), bytes: 0, budget };
        match Repeat::of(&slicer.slices(table.lost, table.columns * size)?, budget)? {
            Some(repeat) => repeats.push(repeat),
            None => return Ok(None),
        }
    }
    Ok(Some(repeats))
}

/// The base in which such a pattern is cheapest to check.
pub(super) fn base(repeats: &[Repeat]) -> Numeration {
    let odd_parts = repeats.iter().map(|repeat| repeat.period >> repeat.period.trailing_zeros());
    let divides =
        |base: &u32| repeats.iter().all(|repeat| (*base as usize).is_multiple_of(repeat.period));
    match (2..=Numeration::MOST_DIGITS).find(divides) {
        Some(base) if odd_parts.fold(1, usize::saturating_mul) > FEW_STATES => {
            Numeration::Base(base)
        }
        _ => Numeration::BINARY,
    }
}

/// The table's pattern, continued for ever, in the base of `logic`.
pub(super) fn automaton(
    table: &SampleTable,
    repeats: &[Repeat],
    logic: &Logic,
) -> Result<Automaton, Halt> {
    let machine = Folder { table, repeats, base: logic.numeration.radix() };
    let start = (repeats.len(), smallvec![0; repeats.len()]);
    logic.build(&machine, start, (0..repeats.len()).map(before).collect())
}

struct Slicer<'a> {
    sets: &'a mut Sets,
    axis: usize,
    known: FxHashMap<(Set, usize), Rc<[Set]>>,
    bytes: usize,
    budget: &'a Budget,
}

impl Slicer<'_> {
    /// For each number on the axis, the set of what goes with it on the other axes.
    fn slices(&mut self, set: Set, height: usize) -> Result<Rc<[Set]>, Halt> {
        if height == 0 {
            return Ok([set].into());
        }
        if let Some(slices) = self.known.get(&(set, height)) {
            return Ok(slices.clone());
        }
        let low = self.slices(self.sets.child(set, 0), height - 1)?;
        let high = self.slices(self.sets.child(set, 1), height - 1)?;
        let slices: Rc<[Set]> = if self.sets.row(height) == self.axis {
            low.iter().chain(&*high).copied().collect()
        } else {
            let join = |(&low, &high)| self.sets.node(smallvec![low, high], self.budget);
            low.iter().zip(&*high).map(join).collect::<Result<_, _>>()?
        };
        self.bytes += 64 + size_of_val(&*slices);
        self.budget.hold(self.bytes + self.sets.bytes())?;
        self.budget.spend(16 + slices.len() as u64)?;
        self.known.insert((set, height), slices.clone());
        Ok(slices)
    }
}

/// Keeps for each number the least one that behaves as it does.
struct Folder<'a> {
    table: &'a SampleTable,
    repeats: &'a [Repeat],
    base: usize,
}

impl Machine for Folder<'_> {
    /// How many digits of the column are read, and the numbers. Those not yet read are shifted.
    type Place = (usize, SmallVec<[u32; 6]>);

    fn enter(&self, (_, numbers): &Self::Place) -> (bool, Self::Place) {
        let state: SmallVec<[_; 6]> = numbers.iter().map(|&number| number.into()).collect();
        let shift = |(&n, repeat): (&u32, &Repeat)| repeat.fold(n as usize * self.base) as u32;
        (self.table.is_lost(&state), (0, numbers.iter().zip(self.repeats).map(shift).collect()))
    }

    fn next(&self, &(read, _): &Self::Place) -> Next {
        if read == self.repeats.len() { Next::Arrive } else { Next::Read(before(read)) }
    }

    fn read(&self, (read, numbers): &Self::Place, _: Track, digit: usize) -> Self::Place {
        let mut numbers = numbers.clone();
        numbers[*read] = self.repeats[*read].fold(numbers[*read] as usize + digit) as u32;
        (read + 1, numbers)
    }

    fn weight(&self, (_, numbers): &Self::Place) -> usize {
        2 * numbers.len()
    }
}
