//! Choosing the method that decides a position.

use std::sync::Arc;

use super::Solver;
use crate::base::{
    Budget, Class, Convention, Fault, Halt, LoopyValue, Method, Outcome, State, Tameness,
};
use crate::game::{Goal, Position, Theory};
use crate::methods::prove::Proof;

/// The steps of each method's first turn, about a millisecond, and their growth by round.
/// Search starts a turn from the root again, so slow growth would repeat work; fast growth would
/// let the method that fails hold up the one that works.
pub(super) const FIRST_TURN: u64 = 1 << 19;
pub(super) const TURN_GROWTH: u64 = 3;

/// How many times shorter the turns of retrograde analysis are, while another method may succeed.
const RETROGRADE_SHARE: u64 = 16;

/// A method. With `None` it has nothing to say.
type Attempt = fn(&mut Solver, &Position, &Budget) -> Result<Option<Decision>, Halt>;

/// An outcome, with what finding the winning moves needs to know of how it came about.
pub(super) struct Decision {
    pub(super) outcome: Outcome,
    pub(super) method: Method,
    pub(super) basis: Basis,
}

pub(super) enum Basis {
    /// The class of each part. In normal play all count as firm.
    Classes(Vec<Class>),
    /// The theory of the one game that is left to play.
    Alone(Alone),
    /// The quotient of one wild game together with Nim heaps.
    BesideNim,
    /// A goal that has been reached, or that can be.
    Goal,
    /// The generalised value of each part, in normal play where some part leads to a cycle.
    Loopy(Vec<LoopyValue>),
    /// The proved set of lost positions.
    Proof(Arc<Proof>),
    /// Misère search.
    Search,
    /// Retrograde analysis.
    Retrograde,
}

/// The parts of a position in which only one game has moves.
pub(super) struct Alone {
    pub(super) slot: usize,
    pub(super) states: Vec<State>,
    /// Where each of them stands among all parts.
    pub(super) indices: Vec<usize>,
}

impl Solver {
    pub(super) fn choose_method(
        &mut self,
        position: &Position,
        budget: &Budget,
    ) -> Result<Decision, Halt> {
        let by_goal = match (position.goal(), position.convention()) {
            (Some(Goal::Reached), convention) => Some(Class::EMPTY.outcome(convention)),
            (Some(Goal::InOne), Convention::Normal) => Some(Outcome::N),
            _ => None,
        };
        if let Some(outcome) = by_goal {
            return Ok(Decision { outcome, method: Method::Formula, basis: Basis::Goal });
        }
        if let Some(term) = position.terms().iter().find(|term| !term.game().rules().has_values()) {
            if position.part(1).is_some() {
                let why = format!("{} stands in no sum, as its rules say who has won", term.game());
                return Err(Fault::new(why).into());
            }
            let known = self.by_theory_alone(position, budget)?;
            return known.map_or_else(|| self.by_retrograde(position, budget), Ok);
        }
        if position.convention() == Convention::Misere {
            if let (Some((game, _)), None) = (position.part(0), position.part(1))
                && let slot = self.cache.place(game)
                && self.cache[slot].theory.outcome_comes_first()
                && let Some(decision) = self.by_theory_alone(position, budget)?
            {
                return Ok(decision);
            }
            let attempts: [Attempt; 4] = [
                Self::by_tame_test,
                Self::by_theory_alone,
                Self::by_quotient_beside_nim,
                Self::by_search,
            ];
            return self.by_turns(attempts, position, budget);
        }
        // Heap games have values whenever they have outcomes, and a million heaps are slow to copy.
        let is_heaps = position.terms().iter().all(|term| term.game().heap_rule().is_some());
        if !is_heaps && let Some(decision) = self.by_theory_alone(position, budget)? {
            return Ok(decision);
        }
        // Theories are not interrupted: only search can lose itself among ever new states.
        let known = self.by_classes(position, |slot, state| {
            let Some(value) = slot.theory.value(state, budget)? else {
                return Ok((Tameness::Wild, Method::Search));
            };
            Ok((Tameness::Tame(Class::firm(value)), slot.theory.method(state, Convention::Normal)))
        })?;
        known.map_or_else(|| self.by_turns([Self::by_values], position, budget), Ok)
    }

    /// Which method will finish first cannot be known, and the engine has no clock to divide, so
    /// they take turns of growing length. Each keeps what it has found. Where play need not end,
    /// retrograde analysis joins in, as it alone can find a win among states without number.
    fn by_turns<const N: usize>(
        &mut self,
        attempts: [Attempt; N],
        position: &Position,
        budget: &Budget,
    ) -> Result<Decision, Halt> {
        let (mut is_open, mut is_retrograde_open) = ([true; N], self.may_loop(position));
        let mut failure = None;
        let mut turn = FIRST_TURN;
        while is_open.contains(&true) {
            for (index, attempt) in attempts.iter().enumerate() {
                // Search, which is last, needs the class of every part, so it waits for the first.
                if !is_open[index] || (index > 0 && index == N - 1 && is_open[0]) {
                    continue;
                }
                let is_last =
                    is_open.iter().filter(|&&open| open).count() == 1 && !is_retrograde_open;
                let share = budget.share(if is_last { u64::MAX } else { turn });
                let share = share.beside(self.retrograde_bytes());
                match attempt(self, position, &share) {
                    Ok(Some(decision)) => return Ok(decision),
                    Ok(None) => is_open[index] = false,
                    Err(Halt::OutOfSteps) if !is_last => budget.check()?,
                    Err(halt @ (Halt::OutOfMemory | Halt::TooLarge(_))) => {
                        is_open[index] = false;
                        is_open[N - 1] &= index != 0;
                        failure = Some(halt);
                    }
                    Err(halt) => return Err(halt),
                }
            }
            if is_open.contains(&true) && is_retrograde_open {
                match self.by_retrograde(position, &budget.share(turn / RETROGRADE_SHARE)) {
                    Err(Halt::OutOfSteps) => budget.check()?,
                    Err(Halt::OutOfMemory | Halt::TooLarge(_)) => is_retrograde_open = false,
                    decision => return decision,
                }
            }
            turn = turn.saturating_mul(TURN_GROWTH);
        }
        // Where no method has failed, search has met a cycle.
        match failure.filter(|_| !is_retrograde_open) {
            Some(halt) => Err(halt),
            None => self.by_retrograde(position, budget),
        }
    }

    fn by_values(
        &mut self,
        position: &Position,
        budget: &Budget,
    ) -> Result<Option<Decision>, Halt> {
        let ending = self.by_classes(position, |slot, state| {
            let found = slot.ending(state, budget)?;
            let method = found.map_or(Method::Search, |(_, method)| method);
            Ok((found.map(|(value, _)| Class::firm(value)).into(), method))
        })?;
        if ending.is_some() {
            return Ok(ending);
        }
        let values = self.loopy_values(position, budget)?;
        let outcome = values.iter().sum::<LoopyValue>().outcome();
        Ok(Some(Decision { outcome, method: Method::Search, basis: Basis::Loopy(values) }))
    }

    fn by_tame_test(
        &mut self,
        position: &Position,
        budget: &Budget,
    ) -> Result<Option<Decision>, Halt> {
        self.by_classes(position, |slot, state| slot.tameness(state, budget))
    }

    /// Adds up the classes of all parts, unless one has none.
    fn by_classes(
        &mut self,
        position: &Position,
        mut class_of: impl FnMut(
            &mut crate::solving::search::Slot,
            &State,
        ) -> Result<(Tameness, Method), Halt>,
    ) -> Result<Option<Decision>, Halt> {
        let mut classes = Vec::new();
        let mut method = Method::Formula;
        for term in position.terms() {
            let slot = self.cache.place(term.game());
            classes.reserve(term.parts().len());
            for state in term.parts() {
                let (Tameness::Tame(class), how) = class_of(&mut self.cache[slot], state)? else {
                    return Ok(None);
                };
                classes.push(class);
                method = method.max(how);
            }
        }
        let outcome = classes.iter().copied().sum::<Class>().outcome(position.convention());
        Ok(Some(Decision { outcome, method, basis: Basis::Classes(classes) }))
    }

    fn by_theory_alone(
        &mut self,
        position: &Position,
        budget: &Budget,
    ) -> Result<Option<Decision>, Halt> {
        let Some(alone) = self.alone(position, budget)? else { return Ok(None) };
        let theory = &mut self.cache[alone.slot].theory;
        let found = theory.outcome_alone(&alone.states, position.convention(), budget)?;
        Ok(found.map(|(outcome, method)| Decision { outcome, method, basis: Basis::Alone(alone) }))
    }

    fn alone(&mut self, position: &Position, budget: &Budget) -> Result<Option<Alone>, Halt> {
        let mut only = position.only_game();
        let has_one_part = position.part(1).is_none();
        let (mut states, mut indices) = (Vec::new(), Vec::new());
        for (index, (game, state)) in position.parts().enumerate() {
            if has_one_part || game.has_move(state, budget)? {
                if only.get_or_insert(game) != &game {
                    return Ok(None);
                }
                states.push(state.clone());
                indices.push(index);
            }
        }
        let only = only.filter(|_| !states.is_empty());
        Ok(only.map(|game| Alone { slot: self.cache.place(game), states, indices }))
    }

    pub(super) fn by_search(
        &mut self,
        position: &Position,
        budget: &Budget,
    ) -> Result<Option<Decision>, Halt> {
        let parts: Vec<_> =
            position.parts().map(|(game, state)| (self.cache.place(game), state)).collect();
        let outcome = self.misere.outcome(parts.into_iter(), &mut self.cache, budget)?;
        Ok(outcome.map(|outcome| Decision {
            outcome,
            method: Method::Search,
            basis: Basis::Search,
        }))
    }
}
