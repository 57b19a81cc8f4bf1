//! Take-and-break games, by looking at every split.
//!
//! Where it is cheaper, the [sieve](super::sieve) does that. Otherwise each split is marked.
//! The values that the splits of a total reach serve every heap that can leave that total, so
//! they are found once and kept.

use std::collections::VecDeque;

use super::machine::{Machine, ROUND_CYCLES, SHARED_BATCH};
use super::moves::Moves;
use super::sieve::{BATCH, Sieve};
use super::simd::Backend;
use super::spend_cycles;
use crate::base::{Budget, Halt};
use crate::methods::sequence::values::{Value, Values, with_values};

/// Cycles to mark the value of one split.
const MARKED_SPLIT: f64 = 1.2;

/// A set of values, 64 to a word. Only its first words may be known so far.
type Reached = Vec<u64>;

#[derive(Default)]
pub(super) struct Dense {
    /// What the splits of each total reach, from the total `first` on.
    splits: VecDeque<Reached>,
    first: usize,
    words_held: usize,
    /// The bitwise or of the values before `seen`, which no xor of them passes.
    all_bits: u32,
    seen: usize,
    sieve: Option<Sieve>,
    /// The sieve has cost more than marking, and waits for this heap.
    sieve_from: usize,
    scratch: Vec<u8>,
}

impl Dense {
    pub(super) fn bytes(&self) -> usize {
        size_of::<Reached>() * self.splits.len()
            + 8 * self.words_held
            + self.sieve.as_ref().map_or(0, Sieve::bytes)
    }

    /// About the cycles that a heap after `values` takes, where they are all below `bound`.
    pub(super) fn cost(moves: &Moves, values: &[u16], bound: usize, backend: Backend) -> f64 {
        let marking = marking_cost(values.len(), bound);
        Sieve::cost(moves, values, bound, backend).map_or(marking, |sifting| sifting.min(marking))
    }

    /// Frees the copies of the values, since few heaps will come this way.
    pub(super) fn rest(&mut self) {
        self.sieve = None;
    }

    /// Adds at least one value, toward having `goal` of them.
    pub(super) fn advance(
        &mut self,
        moves: &Moves,
        values: &mut Values,
        goal: usize,
        machine: &Machine,
        budget: &Budget,
    ) -> Result<(), Halt> {
        self.catch_up(moves, values);
        if let Values::Narrow(values) = values
            && let Some(cycles) = self.sift(moves, values, goal, machine)
        {
            return spend_cycles(budget, cycles);
        }
        self.mark_heap(moves, values, budget)
    }

    /// Adds some batches by the sieve, unless marking is cheaper, and tells the cycles.
    fn sift(
        &mut self,
        moves: &Moves,
        values: &mut Vec<u16>,
        goal: usize,
        machine: &Machine,
    ) -> Option<usize> {
        let (first, backend) = (values.len(), machine.backend);
        if first < self.sieve_from {
            return None;
        }
        let marking = marking_cost(first, self.bound());
        self.sieve_from = first + first / 8;
        let sifting =
            Sieve::cost(moves, values, self.bound(), backend).filter(|&it| it < marking)?;
        let goal = goal.min(first + (ROUND_CYCLES / sifting) as usize).min(self.sieve_from);
        let sieve = self.sieve.get_or_insert_default();
        let ((), cycles) = machine.run(sifting * BATCH as f64 >= SHARED_BATCH, |workers| {
            ((), sieve.advance(moves, values, goal, backend, workers))
        });
        if (cycles as f64) < marking * (values.len() - first) as f64 {
            self.sieve_from = 0;
        }
        Some(cycles)
    }

    fn mark_heap(
        &mut self,
        moves: &Moves,
        values: &mut Values,
        budget: &Budget,
    ) -> Result<(), Halt> {
        let mut word = 0;
        let reached = loop {
            let reached = self.options(moves, values, word, budget)?;
            if reached != u64::MAX {
                break reached;
            }
            word += 1;
        };
        values.push(64 * word + reached.trailing_ones() as usize)?;
        spend_cycles(budget, 40 + 4 * (word + 1) * moves.most)
    }

    /// Takes in the values that are new, and drops the splits that no later heap can use.
    fn catch_up(&mut self, moves: &Moves, values: &Values) {
        let heap = values.len();
        self.all_bits |= (self.seen..heap).fold(0, |bits, heap| bits | values.at(heap));
        self.seen = heap;
        let first = heap.saturating_sub(moves.most);
        let stale = (first - self.first).min(self.splits.len());
        self.words_held -= self.splits.drain(..stale).map(|set| set.len()).sum::<usize>();
        self.first = first;
        self.splits.resize_with(heap + 1 - self.first, Reached::new);
    }

    /// Which of the 64 values of `word` the options of the next heap have.
    fn options(
        &mut self,
        moves: &Moves,
        values: &Values,
        word: usize,
        budget: &Budget,
    ) -> Result<u64, Halt> {
        let heap = values.len();
        let left = |amount: &usize| heap.checked_sub(*amount).filter(|&left| left > 0);
        let mut reached = u64::from(word == 0 && moves.to_none.binary_search(&heap).is_ok());
        for part in moves.to_one.iter().map_while(left) {
            let value = values.at(part) as usize;
            reached |= u64::from(value / 64 == word) << (value % 64);
        }
        for total in moves.to_two.iter().map_while(left) {
            reached |= self.split(moves, values, total, word, budget)?;
        }
        Ok(reached)
    }

    /// Which of the 64 values of `word` the splits of `total` in two reach.
    #[inline]
    fn split(
        &mut self,
        moves: &Moves,
        values: &Values,
        total: usize,
        word: usize,
        budget: &Budget,
    ) -> Result<u64, Halt> {
        if word >= self.bound().div_ceil(64) {
            return Ok(0);
        } else if word >= self.splits[total - self.first].len() {
            let cycles = self.find_more(moves, values, total);
            spend_cycles(budget, cycles)?;
            budget.hold(values.bytes() + self.bytes())?;
        }
        Ok(self.splits[total - self.first][word])
    }

    fn bound(&self) -> usize {
        (self.all_bits as usize + 1).next_power_of_two()
    }

    /// Finds what the splits of `total` reach, and tells the cycles.
    #[inline(never)]
    fn find_more(&mut self, moves: &Moves, values: &Values, total: usize) -> usize {
        let (words, parts) = (self.bound().div_ceil(64), moves.smaller_part(total));
        self.scratch.clear();
        self.scratch.resize(64 * words, 0);
        with_values!(values, |values| mark(values, total, parts, &mut self.scratch));
        let pack = |seen: &[u8]| seen.iter().rfold(0, |bits, &seen| bits << 1 | u64::from(seen));
        let known = &mut self.splits[total - self.first];
        self.words_held += words - known.len();
        *known = self.scratch.chunks(64).map(pack).collect();
        ((parts + 64 * words) as f64 * MARKED_SPLIT) as usize
    }
}

fn marking_cost(heap: usize, bound: usize) -> f64 {
    300.0 + 3.0 * bound as f64 + (heap / 2) as f64 * MARKED_SPLIT
}

/// Marks the value of each split of `total` whose smaller part is at most `parts`.
fn mark<T: Value>(values: &[T], total: usize, parts: usize, seen: &mut [u8]) {
    let larger = values[total - parts..total].iter().rev();
    for (small, large) in values[1..=parts].iter().zip(larger) {
        seen[small.index() ^ large.index()] = 1;
    }
}
