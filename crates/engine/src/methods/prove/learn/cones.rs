//! Guesses that the lost positions are a few cones, repeated by a symmetry.

use super::table::SampleTable;
use crate::base::{Budget, Halt};
use crate::methods::prove::arena::Arena;
use crate::methods::prove::automaton::{Automaton, Logic};
use crate::methods::prove::formula::{Symmetric, cones};

/// The automaton of such a rule that agrees with the whole of a binary table, if one is found.
pub(super) fn guess(
    table: &SampleTable,
    arena: &Arena,
    budget: &Budget,
) -> Result<Option<Automaton>, Halt> {
    let (logic, side) = (Logic::new(arena.numeration, budget), table.side());
    let is_lost = |state: &[u64]| {
        let state: Vec<_> = state.iter().map(|&number| number.into()).collect();
        let is_known = state.iter().all(|&number| number < side)
            && arena.states.accepts(arena.numeration, &arena.tracks, &state);
        is_known.then(|| table.is_lost(&state))
    };
    let mut guess = None;
    let mut check =
        |rule: &Symmetric| table.differs_from(guess.insert(rule.automaton(arena, &logic)?), budget);
    let known = side.try_into().unwrap_or(u64::MAX);
    Ok(cones::search(&is_lost, arena.tracks.len(), known, &mut check, budget)?.and(guess))
}
