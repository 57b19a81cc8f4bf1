//! The lost positions among all states of a few columns, by retrograde analysis on whole sets.

use rustc_hash::FxHashSet;

use super::sets::{EMPTY, Set, Sets};
use crate::base::{Budget, Halt, State};
use crate::methods::prove::Numeration;
use crate::methods::prove::arena::Arena;
use crate::methods::prove::automaton::{Automaton, Edge};
use crate::methods::prove::game::before;

/// A box that was solved in the search for a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Searched {
    /// Every state whose numbers are all below this was decided.
    pub below: u64,
    /// No automaton with fewer states reads their lost ones by columns in base 2.
    pub least_states: usize,
}

pub(crate) struct SampleTable {
    pub(super) sets: Sets,
    numeration: Numeration,
    /// The work in hand, which is kept when a budget ends.
    round: Option<Round>,
    /// Every state of this many columns is decided.
    pub(super) columns: usize,
    /// The lost states among those.
    pub(super) lost: Set,
}

/// The analysis of one box. A state that depends on one outside the box stays undecided.
#[derive(Clone, Copy)]
struct Round {
    columns: usize,
    lost: Set,
    undecided: Set,
    leaving: Set,
    finished: bool,
}

impl SampleTable {
    /// No box has more columns.
    const MOST_COLUMNS: usize = 96;

    pub(crate) fn new(arena: &Arena) -> Self {
        let sets = Sets::new(arena.numeration.radix(), arena.tracks.len());
        Self { sets, numeration: arena.numeration, round: None, columns: 0, lost: EMPTY }
    }

    /// Every state whose numbers are all below this is decided.
    pub(crate) fn side(&self) -> u128 {
        if self.columns == 0 {
            0
        } else {
            self.numeration.places().nth(self.columns).unwrap_or(u128::MAX)
        }
    }

    /// Whether `state`, which lies within the side, is lost.
    pub(crate) fn is_lost(&self, state: &[u128]) -> bool {
        let rows: Vec<_> = state.iter().map(|&number| self.numeration.digits(number)).collect();
        let column = |place| rows.iter().map(move |row| row.get(place).copied().unwrap_or(0));
        let digits = (0..self.columns).rev().flat_map(column);
        digits.fold(self.lost, |set, digit| self.sets.child(set, digit)) != EMPTY
    }

    pub(super) fn agrees_with(&mut self, lost: &Automaton, budget: &Budget) -> Result<bool, Halt> {
        Ok(self.sets.accepted(lost, self.columns, budget)? == self.lost)
    }

    /// A state of a binary table about which `lost` is wrong.
    pub(super) fn differs_from(
        &self,
        lost: &Automaton,
        budget: &Budget,
    ) -> Result<Option<State>, Halt> {
        let (sets, mut seen) = (&self.sets, FxHashSet::default());
        let mut waiting =
            vec![(self.lost, lost.start(), self.columns * sets.size, vec![0u64; sets.size])];
        while let Some((set, mut edge, height, state)) = waiting.pop() {
            budget.spend(16)?;
            budget.hold(sets.bytes() + 32 * seen.len())?;
            if height == 0 && lost.enter(edge).0 == (set == EMPTY) {
                return Ok(Some(state[..].into()));
            }
            if height == 0
                || (set, edge) == (EMPTY, Edge::NOTHING)
                || !seen.insert((set, edge, height))
            {
                continue;
            }
            let row = sets.row(height);
            if row == 0 {
                edge = lost.enter(edge).1;
            }
            for digit in [1, 0] {
                let mut state = state.clone();
                state[row] = state[row].saturating_mul(2).saturating_add(digit as u64);
                let edge = lost.follow(edge, before(row), digit);
                waiting.push((sets.child(set, digit), edge, height - 1, state));
            }
        }
        Ok(None)
    }

    /// What a binary table shows. Beginnings of one length need a state each if their endings differ.
    pub(super) fn searched(&self) -> Option<Searched> {
        let below = u32::try_from(self.side()).ok()?.into();
        let (mut level, mut least_states) = (vec![self.lost], 0);
        for read in 0..=self.columns * self.sets.size {
            level.retain(|&set| set != EMPTY);
            level.sort_unstable();
            level.dedup();
            if read % self.sets.size == 0 {
                least_states = least_states.max(level.len());
            }
            level =
                level.iter().flat_map(|&set| [0, 1].map(|it| self.sets.child(set, it))).collect();
        }
        Some(Searched { below, least_states })
    }

    /// Works until more columns are decided, and says whether there were any more to decide.
    pub(crate) fn grow(&mut self, arena: &Arena, budget: &Budget) -> Result<bool, Halt> {
        loop {
            let round = match self.round {
                Some(round) if !round.finished => self.layer(round, arena, budget)?,
                Some(Round { columns: Self::MOST_COLUMNS, .. }) => return Ok(false),
                _ => self.widen(arena, budget)?,
            };
            self.round = Some(round);
            if round.finished {
                let Round { mut columns, mut lost, mut undecided, .. } = round;
                while undecided != EMPTY && columns > 0 {
                    (lost, undecided) = (self.sets.shortened(lost), self.sets.shortened(undecided));
                    columns -= 1;
                }
                if columns > self.columns {
                    (self.columns, self.lost) = (columns, lost);
                    return Ok(true);
                }
            }
        }
    }

    fn widen(&mut self, arena: &Arena, budget: &Budget) -> Result<Round, Halt> {
        let sets = &mut self.sets;
        let (columns, lost) = self.round.map_or((1, EMPTY), |last| (last.columns + 1, last.lost));
        let lost = sets.padded(lost, budget)?;
        let open = sets.accepted(&arena.open, columns, budget)?;
        let rest = sets.minus(open, lost, budget)?;
        let undecided = sets.kept_from(rest, &arena.moves, lost, columns, budget)?;
        let leaving = sets.leaving(&arena.moves, columns, budget)?;
        Ok(Round { columns, lost, undecided, leaving, finished: false })
    }

    /// An undecided state with no undecided option is lost, and whatever leads to it is won.
    fn layer(&mut self, round: Round, arena: &Arena, budget: &Budget) -> Result<Round, Halt> {
        let sets = &mut self.sets;
        let ready =
            sets.kept_from(round.undecided, &arena.moves, round.undecided, round.columns, budget)?;
        let lost = sets.minus(ready, round.leaving, budget)?;
        let rest = sets.minus(round.undecided, lost, budget)?;
        Ok(Round {
            lost: sets.union(round.lost, lost, budget)?,
            undecided: sets.kept_from(rest, &arena.moves, lost, round.columns, budget)?,
            finished: lost == EMPTY,
            ..round
        })
    }
}
