//! Solving positions.

mod beside_nim;
mod by_proof;
mod decide;
mod loopy;
mod solution;
mod winning;

use std::fmt;

use by_proof::{Kind, box_of};
use decide::{Basis, Decision};
use rustc_hash::FxHashMap;
pub use solution::{Listing, Solution, Unknown, Verdict};

use crate::base::{
    Budget, Class, Convention, Fault, Halt, LoopyValue, Nimber, Outcome, State, Tameness,
};
use crate::game::{Game, Goal, Position, Theory};
use crate::methods::Wild;
use crate::methods::prove::Proof;
use crate::methods::quotient::Quotient;
use crate::solving::proved::{EFFORTS, Sought};
use crate::solving::search::{Cache, MisereSearch, Retrograde};

/// The steps, about a third of a second, spent on a value that the outcome does not depend on.
const SIDE_NOTE: u64 = 1 << 26;

/// Games kept from one call to the next, so that a stream of rule sets takes constant memory.
const MOST_GAMES: usize = 64;

/// Finds who wins and how, and keeps what it has computed for the next position.
///
/// ```
/// use bouton_engine::{Budget, Outcome, Position, Solver};
///
/// let position = Position::parse("peanuts 1 3 1", None)?;
/// let solution = Solver::new().solve(&position, 100, &Budget::new())?;
/// assert_eq!(solution.outcome(), Some(Outcome::N));
/// assert_eq!(position.describe(&solution.winning_moves[0]), "take 2 from B");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Solver {
    cache: Cache,
    misere: MisereSearch,
    /// For normal and for misère play.
    retrograde: [Retrograde; 2],
    /// The quotient for the last sum of a wild game and Nim heaps.
    beside_nim: Option<Wild>,
    proofs: FxHashMap<Kind, Sought<Proof>>,
}

impl Solver {
    /// A solver that has computed nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The verdict, the value and up to `max_moves` moves that win, or that hold a draw.
    ///
    /// The end of the budget is no error, but [`Verdict::Unknown`] or [`Listing::Halted`].
    pub fn solve(
        &mut self,
        position: &Position,
        max_moves: usize,
        budget: &Budget,
    ) -> Result<Solution, Fault> {
        self.make_room(budget);
        let decision = match self.decide(position, budget) {
            Ok(decision) => decision,
            Err(Halt::Fault(fault)) => return Err(fault),
            Err(cause) => return Ok(self.give_up(position, cause, budget)),
        };
        let (moves, listing) = match decision.outcome {
            Outcome::P => (Vec::new(), Listing::Complete),
            _ => self.best_moves(position, &decision, max_moves, budget),
        };
        if let Listing::Halted(Halt::Fault(fault)) = listing {
            return Err(fault);
        }
        let nim_value = match self.value_after(&decision, position, max_moves > 0, budget) {
            Err(Halt::Fault(fault)) => return Err(fault),
            value => value.ok(),
        };
        let verdict = Verdict::Known(decision.outcome, decision.method);
        let (winning_moves, drawing_moves) =
            if decision.outcome == Outcome::D { (Vec::new(), moves) } else { (moves, Vec::new()) };
        Ok(Solution { verdict, nim_value, winning_moves, drawing_moves, listing })
    }

    /// Who wins, and nothing more.
    pub fn outcome(&mut self, position: &Position, budget: &Budget) -> Result<Outcome, Halt> {
        self.make_room(budget);
        Ok(self.decide(position, budget)?.outcome)
    }

    /// The normal-play value of one part. One that is infinite is [`Halt::NoValue`].
    pub fn value(&mut self, game: &Game, state: &State, budget: &Budget) -> Result<Nimber, Halt> {
        self.ask((game, state), |slot, budget| slot.value(state, budget), budget)
    }

    /// The result of the tame test on one part.
    pub fn tameness(
        &mut self,
        game: &Game,
        state: &State,
        budget: &Budget,
    ) -> Result<Tameness, Halt> {
        self.ask((game, state), |slot, budget| Ok(slot.tameness(state, budget)?.0), budget)
    }

    /// The class of one part, if its theory gives it unaided. In normal play every value is firm.
    #[inline]
    pub(super) fn class_by_theory(
        &mut self,
        (game, state): (&Game, &State),
        convention: Convention,
        budget: &Budget,
    ) -> Option<Class> {
        let slot = self.cache.place(game);
        let theory = &mut self.cache[slot].theory;
        match convention {
            Convention::Normal => theory.value(state, budget).ok()?.map(Class::firm),
            Convention::Misere => theory.tameness(state, budget).ok()??.class(),
        }
    }

    /// The misère quotient of a wild heap game, as far as the positions so far have needed it.
    pub fn quotient(&mut self, game: &Game) -> Option<&Quotient> {
        let slot = self.cache.place(game);
        self.cache[slot].quotient()
    }

    /// The normal-play value of a position, whatever its convention.
    pub fn nim_value(&mut self, position: &Position, budget: &Budget) -> Result<Nimber, Halt> {
        if position.goal() == Some(Goal::Reached) {
            return Ok(Nimber::ZERO);
        }
        position.parts().map(|(game, state)| self.value(game, state, budget)).sum()
    }

    fn value_after(
        &mut self,
        decision: &Decision,
        position: &Position,
        wants_moves: bool,
        budget: &Budget,
    ) -> Result<Nimber, Halt> {
        let infinite = || Halt::NoValue("the position has no finite value".into());
        match (&decision.basis, position.convention()) {
            (Basis::Classes(classes), _) => Ok(classes.iter().map(|class| class.value()).sum()),
            _ if !position.has_values() => Err(infinite()),
            (Basis::Loopy(values), _) => {
                values.iter().sum::<LoopyValue>().finite().ok_or_else(infinite)
            }
            (_, Convention::Normal) if decision.outcome == Outcome::D => Err(infinite()),
            (_, Convention::Normal) if decision.outcome == Outcome::P => Ok(Nimber::ZERO),
            (Basis::Proof(_), convention) if wants_moves || convention == Convention::Misere => {
                self.prove_values(position, EFFORTS[0], budget)?;
                let is_near = position.parts().all(|(_, state)| box_of(state) <= SIDE_NOTE / 4)
                    || self
                        .has_proved_values(&position.clone().with_convention(Convention::Normal));
                self.nim_value(position, &budget.share(if is_near { SIDE_NOTE } else { 0 }))
            }
            (Basis::Alone(alone), Convention::Normal)
                if wants_moves
                    && position.part(1).is_none()
                    && self.cache[alone.slot].theory.value_is_a_side_note() =>
            {
                self.nim_value(position, &budget.share(SIDE_NOTE))
            }
            (_, Convention::Normal) => self.nim_value(position, budget),
            (_, Convention::Misere) => self.nim_value(position, &budget.share(SIDE_NOTE)),
        }
    }

    fn give_up(&mut self, position: &Position, cause: Halt, budget: &Budget) -> Solution {
        let mut slots: Vec<usize> =
            position.terms().iter().map(|term| self.cache.place(term.game())).collect();
        slots.sort_unstable();
        slots.dedup();
        let mut tried: Vec<String> =
            slots.iter().flat_map(|&slot| self.cache[slot].tried()).collect();
        let analysed = self.retrograde[position.convention() as usize].len();
        if analysed > 0 {
            tried.push(format!("retrograde analysis of {analysed} positions"));
        }
        let mut nim_value = None;
        if position.convention() == Convention::Misere {
            tried.extend(self.tried_beside_nim(position));
            if self.misere.len() > 0 {
                tried.push(format!("exact search of {} positions", self.misere.len()));
            }
            nim_value = self.nim_value(position, &budget.share(SIDE_NOTE)).ok();
        }
        let verdict = Verdict::Unknown(Unknown { cause, tried });
        let (winning_moves, drawing_moves) = Default::default();
        Solution { verdict, nim_value, winning_moves, drawing_moves, listing: Listing::Complete }
    }

    fn retrograde_bytes(&self) -> usize {
        self.retrograde.iter().map(Retrograde::bytes).sum()
    }

    fn bytes(&self) -> usize {
        let beside_nim = self.beside_nim.as_ref().map_or(0, |wild| wild.quotient().bytes());
        self.cache.bytes() + self.misere.bytes() + self.retrograde_bytes() + beside_nim
    }

    /// Starts afresh once earlier positions hold so much that they would crowd out the next.
    fn make_room(&mut self, budget: &Budget) {
        if self.cache.len().max(self.proofs.len()) > MOST_GAMES
            || !budget.has_room((self.bytes() / 3).saturating_mul(4))
        {
            *self = Self::default();
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("games", &self.cache.len()).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests;
