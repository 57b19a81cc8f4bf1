//! Turning to a proof for all sizes where tables and search cannot answer.
//!
//! Proved values serve through the game's theory, and so in any sum. A proved set of lost
//! positions is of one kind of position: so many numbers of these games, under one convention.

use std::sync::Arc;

use super::Solver;
use super::decide::{Basis, Decision};
use crate::base::{Budget, Convention, Halt, Method, State};
use crate::game::{Game, Position, Theory};
use crate::methods::prove::{Proof, Values};
use crate::solving::proved::{EFFORTS, numbers, whole_program};
use crate::solving::search::Slot;

/// The steps that other methods get before each attempt at a proof.
const TURNS: [u64; 3] = [1 << 26, 1 << 27, 1 << 29];
const TURNS_IF_HUGE: [u64; 3] = [0, 1 << 22, 1 << 26];

/// A state is huge if its box, with a move for each unit of the largest number, is more than this.
const HUGE: u64 = 1 << 28;

/// The most numbers in a sum whose lost positions are proved as a whole, and in one part.
const MOST_IN_A_SUM: usize = 4;
const MOST_IN_A_PART: usize = 8;

/// The convention, and for each part its game's place in the cache and how many numbers it has.
pub(super) type Kind = (Convention, Vec<(usize, usize)>);

/// How the other methods and the attempts at a proof take turns.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Prospect {
    /// The games' own theories are not interrupted.
    LastResort,
    InReserve,
    First,
}

/// How many states have no number larger than this one's.
pub(super) fn box_of(state: &State) -> u64 {
    state.iter().fold(1, |cells, number| cells.saturating_mul(number.saturating_add(1)))
}

fn is_huge(state: &State) -> bool {
    box_of(state).saturating_mul(state.iter().copied().max().unwrap_or(0)) > HUGE
}

impl Solver {
    pub(super) fn decide(
        &mut self,
        position: &Position,
        budget: &Budget,
    ) -> Result<Decision, Halt> {
        let prospect = self.prospect_of(position);
        let answer = |solver: &mut Self, budget: &Budget| {
            let proof = solver.proof_of(position);
            match proof.and_then(|proof| Some((proof.outcome(&numbers(position))?, proof))) {
                Some((outcome, proof)) => {
                    Ok(Decision { outcome, method: Method::Proof, basis: Basis::Proof(proof) })
                }
                None => solver.choose_method(position, budget),
            }
        };
        let prove = |solver: &mut Self, effort, budget: &Budget| {
            solver.prove(position, prospect, effort, budget)
        };
        self.with_proofs(prospect, answer, prove, budget)
    }

    /// Soon proves what a huge position needs, for questions whose own budget is too short for that.
    pub fn prepare(&mut self, position: &Position, budget: &Budget) -> Result<(), Halt> {
        if self.prospect_of(position) == Prospect::First {
            for effort in &EFFORTS[..2] {
                self.prove(position, Prospect::First, *effort, budget)?;
            }
        }
        Ok(())
    }

    /// Asks a game's slot about one state, and has its values proved if that is the way.
    pub(super) fn ask<T>(
        &mut self,
        (game, state): (&Game, &State),
        question: impl Fn(&mut Slot, &Budget) -> Result<T, Halt>,
        budget: &Budget,
    ) -> Result<T, Halt> {
        let slot = self.cache.place(game);
        let answer = |solver: &mut Self, budget: &Budget| question(&mut solver.cache[slot], budget);
        let prove = |solver: &mut Self, effort, budget: &Budget| {
            solver.cache[slot].prove_values(state, effort, budget)
        };
        let prospect = self.prospect(game, std::slice::from_ref(state));
        self.with_proofs(prospect, answer, prove, budget)
    }

    /// Whether the game has no theory that a proof from its rules could not better.
    pub(crate) fn invites_proofs(&mut self, game: &Game) -> bool {
        let slot = self.cache.place(game);
        self.cache[slot].theory.invites_proofs()
    }

    fn prospect_of(&mut self, position: &Position) -> Prospect {
        let each = position.terms().iter().map(|term| self.prospect(term.game(), term.parts()));
        each.max().unwrap_or(Prospect::LastResort)
    }

    fn prospect(&mut self, game: &Game, states: &[State]) -> Prospect {
        match self.invites_proofs(game) {
            false => Prospect::LastResort,
            true if states.iter().any(is_huge) => Prospect::First,
            true => Prospect::InReserve,
        }
    }

    /// Gives `answer` turns of growing length, and between them lets `prove` try to help it.
    fn with_proofs<T>(
        &mut self,
        prospect: Prospect,
        answer: impl Fn(&mut Self, &Budget) -> Result<T, Halt>,
        prove: impl Fn(&mut Self, u64, &Budget) -> Result<bool, Halt>,
        budget: &Budget,
    ) -> Result<T, Halt> {
        let turns: &[u64] = match prospect {
            Prospect::LastResort => &[u64::MAX; 2],
            Prospect::InReserve => &TURNS,
            Prospect::First => &TURNS_IF_HUGE,
        };
        let mut failure = None;
        for (&turn, effort) in turns.iter().zip(EFFORTS) {
            if turn > 0 && failure.is_none() {
                let share = (turn < u64::MAX).then(|| budget.share(turn));
                match answer(self, share.as_ref().unwrap_or(budget)) {
                    Err(Halt::OutOfSteps) => budget.check()?,
                    Err(halt @ (Halt::OutOfMemory | Halt::TooLarge(_))) => failure = Some(halt),
                    result => return result,
                }
            }
            // A proof that fails must leave the other methods their chance.
            if effort > budget.steps_left() / 2 {
                break;
            }
            let spare = budget.clone().beside(self.bytes());
            if prove(self, effort, &spare)? {
                failure = None;
            }
        }
        failure.map_or_else(|| answer(self, budget), Err)
    }

    /// Whether anything new was proved that bears on `position`.
    pub(super) fn prove(
        &mut self,
        position: &Position,
        prospect: Prospect,
        effort: u64,
        budget: &Budget,
    ) -> Result<bool, Halt> {
        let is_alone = position.part(1).is_none();
        if prospect == Prospect::LastResort {
            return Ok(is_alone && self.prove_lost(position, effort, budget)?);
        }
        if self.proof_of(position).is_some() || self.has_proved_values(position) {
            return Ok(false);
        }
        if is_alone {
            // An automaton for the values would give one for the lost positions; a recurrence not.
            return Ok(self.prove_lost(position, effort, budget)?
                || self.prove_values(position, EFFORTS[0], budget)?);
        }
        let has_news = self.prove_values(position, effort, budget)?;
        let is_wanted = !self.has_proved_values(position) && effort <= EFFORTS[1];
        Ok(is_wanted && self.prove_lost(position, effort, budget)? || has_news)
    }

    pub(super) fn prove_values(
        &mut self,
        position: &Position,
        effort: u64,
        budget: &Budget,
    ) -> Result<bool, Halt> {
        let mut has_news = false;
        for term in position.terms() {
            let slot = self.cache.place(term.game());
            if let Some(state) = term.parts().first() {
                has_news |= self.cache[slot].prove_values(state, effort, budget)?;
            }
        }
        Ok(has_news)
    }

    /// Whether all the games that could do with proved values have them.
    pub(super) fn has_proved_values(&mut self, position: &Position) -> bool {
        position.terms().iter().all(|term| {
            let slot = self.cache.place(term.game());
            let theory = &self.cache[slot].theory;
            let is_proved = |state| theory.proved(state, position.convention()).is_some();
            !theory.invites_proofs() || term.parts().first().is_none_or(is_proved)
        })
    }

    pub(super) fn prove_lost(
        &mut self,
        position: &Position,
        effort: u64,
        budget: &Budget,
    ) -> Result<bool, Halt> {
        let Some(kind) = self.kind(position) else { return Ok(false) };
        let find =
            |budget: &Budget| Proof::find(&whole_program(position)?, position.convention(), budget);
        let is_found =
            self.proofs.entry(kind.clone()).or_default().attempt(effort, budget, find)?;
        for &(slot, _) in kind.1.iter().filter(|_| is_found) {
            self.cache[slot].may_loop = false;
        }
        Ok(is_found)
    }

    fn kind(&mut self, position: &Position) -> Option<Kind> {
        position.part(MOST_IN_A_SUM).is_none().then_some(())?;
        let parts = position.parts().map(|(game, state)| (self.cache.place(game), state.len()));
        let parts: Vec<_> = parts.collect();
        let most = if parts.len() == 1 { MOST_IN_A_PART } else { MOST_IN_A_SUM };
        let width: usize = parts.iter().map(|part| part.1).sum();
        (1..=most).contains(&width).then_some((position.convention(), parts))
    }

    /// The lost positions of this kind, if they have had to be proved.
    pub(crate) fn proof_of(&mut self, position: &Position) -> Option<Arc<Proof>> {
        if self.proofs.is_empty() {
            return None;
        }
        let kind = self.kind(position)?;
        self.proofs.get(&kind)?.found.clone()
    }

    /// The values of the states of this kind, if they have had to be proved.
    pub(crate) fn values_of(&mut self, game: &Game, state: &State) -> Option<Arc<Values>> {
        let slot = self.cache.place(game);
        self.cache[slot].theory.proved(state, Convention::Normal).cloned()
    }
}
