//! Answers from dense tables, and the choice of when one is worth filling.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::table::{Mex, Outcomes, StateTable, Tally};
use crate::base::expression::Interval;
use crate::base::language::{Moves, Values};
use crate::base::{
    Break, Budget, Convention, Flow, Halt, Method, Nimber, Outcome, State, Tameness,
};
use crate::game::{Lookup, Theory};

/// A larger table is filled only if search cannot list all that is reachable in a step for each
/// [`CELLS_A_STEP`] of its cells. Halving a number, for one, reaches few states.
const ALWAYS_FILLED: usize = 1 << 14;
const CELLS_A_STEP: usize = 8;
const LONGEST_TRIAL: usize = 1 << 22;

/// A table grows to hold the old one and a new state, unless that is this many times both.
const MOST_GROWTH: u128 = 8;

/// The tables that may be given up for others before new ones are put off.
const FREE_CHANGES: u32 = 16;

/// The most values of a range that is read sooner than a second table is filled.
const FEW_CHOICES: i128 = 8;

pub(super) struct Tables {
    moves: Arc<Moves>,
    /// Whether a state has so few moves that its value costs little more than its outcome.
    has_cheap_values: bool,
    values: Kept<Mex>,
    /// For normal and for misère play.
    outcomes: [Kept<Outcomes>; 2],
}

/// The table in use, if there is one.
struct Kept<T: Tally> {
    /// With the corner that it was made for.
    table: Option<(StateTable<T>, State)>,
    /// Search asks about every state that it meets, so each failure doubles the wait for the next try.
    wait: u64,
    failures: u32,
    changes: u32,
}

impl<T: Tally> Kept<T> {
    fn new() -> Self {
        Self { table: None, wait: 0, failures: 0, changes: 0 }
    }

    fn bytes(&self) -> usize {
        self.table.as_ref().map_or(0, |(table, _)| table.bytes())
    }

    fn get(&self, state: &[u64]) -> Option<u32> {
        self.table.as_ref()?.0.get(state)
    }

    fn covers(&self, state: &[u64]) -> bool {
        self.table
            .as_ref()
            .is_some_and(|(_, corner)| state.iter().zip(corner.iter()).all(|(x, most)| x <= most))
    }

    /// Fills a table that holds `state`, if there can be one. With `is_wanted` every state up to
    /// it is needed, and otherwise only those that it leads to.
    fn reach(
        &mut self,
        moves: &Arc<Moves>,
        state: &State,
        is_wanted: bool,
        tally: impl Fn() -> T,
        bytes: usize,
        budget: &Budget,
    ) -> Result<(), Halt> {
        if !is_wanted && self.get(state).is_some() {
            return Ok(());
        }
        if !self.covers(state) {
            if !is_wanted && self.wait > 0 {
                self.wait -= 1;
                return Ok(());
            }
            let grown = self.table.as_ref().and_then(|(_, corner)| grown(corner, state));
            self.changes += u32::from(grown.is_none());
            for corner in grown.into_iter().chain([state.clone()]) {
                let Some(table) = StateTable::new(moves, &corner, tally(), bytes, budget)? else {
                    continue;
                };
                if is_wanted
                    || table.len() <= ALWAYS_FILLED
                    || !is_sparse(moves, state, table.len(), budget)?
                {
                    self.table = Some((table, corner));
                }
                break;
            }
            if !self.covers(state) || self.changes > FREE_CHANGES {
                self.wait = 1 << self.failures.min(40);
                self.failures += 1;
            }
        }
        let is_covered = self.covers(state);
        self.table.as_mut().filter(|_| is_covered).map_or(Ok(()), |(table, _)| table.fill(budget))
    }
}

/// A corner that holds both, with room to spare where `state` is beyond the old one.
fn grown(old: &State, state: &State) -> Option<State> {
    let side = |(&old, &new): (&u64, &u64)| if new > old { new.max(old + old / 2) } else { old };
    let corner: State = old.iter().zip(state.iter()).map(side).collect();
    let cells =
        |it: &State| it.iter().fold(1_u128, |all, &high| all.saturating_mul(u128::from(high) + 1));
    (cells(&corner) / MOST_GROWTH <= cells(old).saturating_add(cells(state))).then_some(corner)
}

/// Whether so little can be reached from `root` that a table of `cells` would be a waste.
fn is_sparse(moves: &Moves, root: &State, cells: usize, budget: &Budget) -> Result<bool, Halt> {
    let trial = budget.share((cells / CELLS_A_STEP).min(LONGEST_TRIAL) as u64);
    let (mut seen, mut open) = (FxHashSet::default(), vec![root.clone()]);
    while let Some(state) = open.pop() {
        let listing = moves.each(&state, &trial, &mut |option| {
            open.extend(option.iter().filter(|&part| seen.insert(part.clone())).cloned());
            trial.spend(16).and_then(|()| trial.hold(4 * seen.len() * state.bytes()))
        });
        if listing.is_err() {
            return budget.check().map(|()| false);
        }
    }
    Ok(true)
}

impl Tables {
    pub(super) fn new(moves: Arc<Moves>) -> Self {
        let program = moves.program();
        let is_short = |values: Values<Interval>| match values {
            Values::Range(low, high) => high.high.saturating_sub(low.low) < FEW_CHOICES,
            _ => true,
        };
        let any = [Interval::new(i128::MIN, i128::MAX); 64];
        let mut loops = program.rules.iter().flat_map(|rule| &rule.loops);
        let has_cheap_values = !program.names_winners()
            && loops.all(|each| is_short(each.values.map(|tree| tree.interval(&any))));
        Self { moves, has_cheap_values, values: Kept::new(), outcomes: [Kept::new(), Kept::new()] }
    }

    /// Half of what the others leave, for a table that takes the place of one of `own` bytes.
    fn room(&self, own: usize, budget: &Budget) -> usize {
        budget.memory().saturating_sub(self.bytes() - own) / 2
    }

    fn reach_value(
        &mut self,
        state: &State,
        is_wanted: bool,
        budget: &Budget,
    ) -> Result<&Kept<Mex>, Halt> {
        self.refuse_winners()?;
        let room = self.room(self.values.bytes(), budget);
        self.values.reach(&self.moves, state, is_wanted, Mex::new, room, budget)?;
        Ok(&self.values)
    }

    fn reach_outcome(
        &mut self,
        state: &State,
        is_wanted: bool,
        convention: Convention,
        budget: &Budget,
    ) -> Result<&Kept<Outcomes>, Halt> {
        let room = self.room(self.outcomes[convention as usize].bytes(), budget);
        let kept = &mut self.outcomes[convention as usize];
        kept.reach(&self.moves, state, is_wanted, || Outcomes::new(convention), room, budget)?;
        Ok(kept)
    }

    fn refuse_winners(&self) -> Result<(), Halt> {
        match self.moves.program().names_winners() {
            true => Err(Halt::NoValue("a game with 'win if' or 'lose if' has no values".into())),
            false => Ok(()),
        }
    }
}

impl Theory for Tables {
    fn value(&mut self, state: &State, budget: &Budget) -> Result<Option<Nimber>, Halt> {
        Ok(self.reach_value(state, false, budget)?.get(state).map(|value| Nimber(value.into())))
    }

    fn tameness(&mut self, _: &State, _: &Budget) -> Result<Option<Tameness>, Halt> {
        self.refuse_winners().map(|()| None)
    }

    fn method(&self, _: &State, _: Convention) -> Method {
        Method::Table
    }

    fn outcome_alone(
        &mut self,
        parts: &[State],
        convention: Convention,
        budget: &Budget,
    ) -> Result<Option<(Outcome, Method)>, Halt> {
        let ([state], false) = (parts, self.moves.program().splits()) else { return Ok(None) };
        let mut cell = None;
        if convention == Convention::Normal && self.has_cheap_values {
            cell = self.reach_value(state, false, budget)?.get(state);
        }
        if cell.is_none() {
            cell = self.reach_outcome(state, false, convention, budget)?.get(state);
        }
        Ok(cell.map(|cell| (Outcome::p_if(cell == 0), Method::Table)))
    }

    fn winning_moves_alone(
        &mut self,
        parts: &[State],
        convention: Convention,
        budget: &Budget,
        each: &mut dyn FnMut(usize, &[State]) -> Flow,
    ) -> Option<Flow> {
        let (kept, mut lost) = (&self.outcomes[convention as usize], Vec::new());
        let listing = self.moves.each(parts.first()?, budget, &mut |option| {
            let value = || self.values.get(&option[0]).filter(|_| convention == Convention::Normal);
            if kept.get(&option[0]).or_else(value).ok_or(Break::Enough)? == 0 {
                lost.push(option[0].clone());
            }
            Ok(budget.hold(4 * size_of_val(&lost[..]))?)
        });
        match listing {
            // The solver decides the options that the table does not know.
            Err(Break::Enough) => None,
            _ => Some(lost.chunks(1).try_for_each(|option| each(0, option)).and(listing)),
        }
    }

    fn outcome_comes_first(&self) -> bool {
        true
    }

    fn value_is_a_side_note(&self) -> bool {
        true
    }

    fn invites_proofs(&self) -> bool {
        !self.moves.program().splits()
    }

    fn survey(
        &mut self,
        corner: &State,
        convention: Option<Convention>,
        budget: &Budget,
    ) -> Result<Option<Lookup<'_>>, Halt> {
        Ok(match convention {
            Some(Convention::Misere) if self.moves.program().splits() => None,
            Some(convention) if !self.moves.program().splits() => {
                let kept = self.reach_outcome(corner, true, convention, budget)?;
                Some(Box::new(|state| kept.get(state)))
            }
            _ => {
                let (kept, most) =
                    (self.reach_value(corner, true, budget)?, convention.map_or(u32::MAX, |_| 1));
                Some(Box::new(move |state| kept.get(state).map(|value| value.min(most))))
            }
        })
    }

    fn bytes(&self) -> usize {
        self.values.bytes() + self.outcomes.iter().map(Kept::bytes).sum::<usize>()
    }
}
