//! Proves or refutes an expression that somebody offers for the lost positions.

use super::arena::Arena;
use super::automaton::{Automaton, Logic};
use super::game::before;
use super::learn::SampleTable;
use super::linear::{Linear, Track};
use super::predicate::{Predicate, Test};
use super::proof::{Basis, Proof, narrow};
use super::translate::Translator;
use super::{Numeration, Unproved, ranking};
use crate::base::expression::Expr;
use crate::base::language::Program;
use crate::base::{Budget, Convention, Halt, State};

/// The steps that a first attempt gets. Each later one gets four times as many.
const FIRST_ATTEMPT: u64 = 1 << 22;
/// The steps spent on a smaller counterexample, where the ranking does not give the smallest.
const SHRINKING: u64 = 1 << 26;
/// Faults are looked for among the states with a sum up to each of these, before all others.
const SMALL_SUMS: [i128; 2] = [8, 24];

/// What became of a guess.
#[derive(Clone, Debug)]
pub enum Judgement<P> {
    /// It holds for every state.
    Proved(P),
    /// It is wrong.
    Refuted(Counterexample),
}

/// A state at which a guess is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counterexample {
    /// The state.
    pub state: State,
    /// No state with a smaller sum is one. Otherwise none that it can lead to is.
    pub smallest: bool,
}

impl Proof {
    /// Decides whether the player to move loses exactly where `guess` holds. Nothing is learnt.
    pub(crate) fn judge(
        program: &Program,
        convention: Convention,
        guess: &Expr,
        budget: &Budget,
    ) -> Result<Judgement<Self>, Unproved> {
        let basis = Basis::new(program, convention, budget)?;
        let guess = condition(guess, basis.game.size, budget)?;
        let (arena, lost, faults) = basis.test(&guess, budget)?;
        if faults.is_empty() {
            return Ok(Judgement::Proved(Self { basis, arena, lost }));
        }
        let found = basis.first_fault(&arena, faults, budget)?;
        if found.smallest {
            return Ok(Judgement::Refuted(found));
        }
        let is_guessed = |state: &[u128]| lost.accepts(arena.numeration, &arena.tracks, state);
        match shrink(&basis.binary, is_guessed, &budget.share(SHRINKING)) {
            Ok(Some(state)) => Ok(Judgement::Refuted(Counterexample { state, smallest: true })),
            _ => Ok(Judgement::Refuted(found)),
        }
    }

    /// A short state at which `formula` differs from the lost positions, or `None` if it never does.
    pub(crate) fn differs_from(
        &self,
        formula: &Expr,
        budget: &Budget,
    ) -> Result<Option<State>, Unproved> {
        let formula = condition(formula, self.basis.game.size, budget)?;
        self.differs(&formula, self.basis.game.size, budget)
    }

    /// As [`Self::differs_from`], giving the first `size` numbers of the state.
    pub(super) fn differs(
        &self,
        formula: &Predicate,
        size: usize,
        budget: &Budget,
    ) -> Result<Option<State>, Unproved> {
        let logic = Logic::new(self.numeration(), budget);
        if formula.needs_binary() && self.numeration() != Numeration::BINARY {
            let (arena, _, faults) = self.basis.test(formula, budget)?;
            return Ok(if faults.is_empty() {
                None
            } else {
                Some(self.basis.first_fault_of(size, &arena, faults, budget)?.state)
            });
        }
        let wrong =
            logic.differ(&logic.and(&logic.of(formula)?, &self.arena.states)?, &self.lost)?;
        logic.example(&wrong, &self.arena.tracks[..size])?.as_deref().map(as_state).transpose()
    }
}

pub(super) fn condition(expr: &Expr, size: usize, budget: &Budget) -> Result<Predicate, Unproved> {
    Translator::new((0..size).map(before), budget).condition(expr)
}

pub(super) fn as_state(numbers: &[u128]) -> Result<State, Unproved> {
    let too_large =
        || Halt::TooLarge("the guess is wrong, but first at a number past 2^64 - 1".into());
    Ok(narrow(numbers).ok_or_else(too_large)?)
}

impl Basis {
    /// The guess as an automaton, and [states](Self::faults) at which it breaks the sentence.
    pub(super) fn test(
        &self,
        guess: &Predicate,
        budget: &Budget,
    ) -> Result<(Arena, Automaton, Automaton), Halt> {
        let attempt = |numeration, budget: &Budget| {
            let arena = match numeration {
                Numeration::BINARY => self.binary.clone(),
                _ => Arena::new(&self.game, numeration, budget)?,
            };
            let logic = Logic::new(numeration, budget);
            let lost = logic.and(&logic.of(guess)?, &arena.states)?;
            let faults = self.faults(&arena, &lost, &logic)?;
            Ok((arena, lost, faults))
        };
        let Some(other) = base_of_moduli(guess).filter(|_| !self.game.needs_binary()) else {
            return attempt(Numeration::BINARY, budget);
        };
        let mut steps = FIRST_ATTEMPT;
        loop {
            for numeration in [Numeration::BINARY, other] {
                match attempt(numeration, &budget.share(steps)) {
                    Err(Halt::OutOfSteps) => budget.check()?,
                    result => return result,
                }
            }
            steps = steps.saturating_mul(4);
        }
    }

    /// The states at which `lost` breaks the sentence, or enough of them to hold the first.
    fn faults(&self, arena: &Arena, lost: &Automaton, logic: &Logic) -> Result<Automaton, Halt> {
        if arena.obeys(lost, logic)? {
            return Ok(logic.truth(false));
        }
        // The automaton of all the faults may be huge. Where no move raises the sum, the states of
        // a small sum are a game of their own.
        let keeps_small = self.ranking.first() == Some(&ranking::total(self.game.size));
        for most in SMALL_SUMS.into_iter().filter(|_| keeps_small) {
            let terms = arena.tracks.iter().map(|&track| (track, 1)).collect();
            let small = logic.compare(&Linear { terms, constant: -most }, Test::AtMostZero)?;
            let part = Arena { open: logic.and(&arena.open, &small)?, ..arena.clone() };
            let faults = part.faults(&logic.and(lost, &small)?, logic)?;
            if !faults.is_empty() {
                return Ok(faults);
            }
        }
        arena.faults(lost, logic)
    }

    fn first_fault(
        &self,
        arena: &Arena,
        faults: Automaton,
        budget: &Budget,
    ) -> Result<Counterexample, Unproved> {
        self.first_fault_of(self.game.size, arena, faults, budget)
    }

    /// A fault that leads to no other. The guess is right about all its options, and so is wrong
    /// about the state itself. The ranking is of the first `size` numbers, which are the state.
    pub(super) fn first_fault_of(
        &self,
        size: usize,
        arena: &Arena,
        faults: Automaton,
        budget: &Budget,
    ) -> Result<Counterexample, Unproved> {
        let logic = Logic::new(arena.numeration, budget);
        let (tracks, heap) = arena.tracks.split_at(size);
        let mut faults = logic.exists(heap, &faults)?;
        let total = ranking::total(size);
        // A wrong state leads to such a fault, whose sum is no greater if no move raises the sum.
        let smallest = self.ranking.first().is_none_or(|first| *first == total);
        if smallest {
            faults = least(&faults, &total, tracks, &logic)?;
        }
        let mut own = arena.clone();
        own.moves.retain(|relation| !relation.changes[size..].contains(&true));
        let ended = logic.without(&faults, &logic.exists(heap, &own.movers(&logic)?)?)?;
        let measures = if ended.is_empty() { &self.ranking[..] } else { &[] };
        if !ended.is_empty() {
            faults = ended;
        }
        let ties: Vec<_> = [total].into_iter().chain((0..size).map(Expr::Variable)).collect();
        for measure in measures.iter().chain(&ties) {
            faults = least(&faults, measure, tracks, &logic)?;
        }
        let state = logic.example(&faults, tracks)?.expect("a least fault is a fault");
        Ok(Counterexample { state: as_state(&state)?, smallest })
    }
}

/// The part of `set` on which `measure`, which is not negative there, is least.
fn least(
    set: &Automaton,
    measure: &Expr,
    tracks: &[Track],
    logic: &Logic,
) -> Result<Automaton, Unproved> {
    let mut translator = Translator::new(tracks.iter().copied(), logic.budget);
    if let [only] = &translator.value(measure)?[..]
        && only.guard == Predicate::Truth(true)
    {
        return Ok(logic.least(set, &only.value)?);
    }
    let track = translator.fresh();
    let measured =
        logic.and(set, &logic.of(&translator.equals(measure, &Linear::track(track))?)?)?;
    Ok(logic.exists(&[track], &logic.least(&measured, &Linear::track(track))?)?)
}

/// The least base in which all the remainders of `guess` can be read from the last digit.
fn base_of_moduli(guess: &Predicate) -> Option<Numeration> {
    let serves = |&base: &u32| {
        !guess.has_atom(&mut |atom| {
            matches!(atom, Predicate::Compare(_, Test::MultipleOf(m)) if i128::from(base) % m != 0)
        })
    };
    let base = (2..=Numeration::MOST_DIGITS).find(serves)?;
    (!base.is_power_of_two() && !guess.needs_binary()).then_some(Numeration::Base(base))
}

/// The first state, by its sum and then in order, on which the guess and a table disagree.
fn shrink(
    arena: &Arena,
    is_guessed: impl Fn(&[u128]) -> bool,
    budget: &Budget,
) -> Result<Option<State>, Halt> {
    let (mut table, size) = (SampleTable::new(arena), arena.tracks.len());
    let mut state = vec![0; size];
    loop {
        while table.side() <= state.iter().sum() {
            if !table.grow(arena, budget)? {
                return Ok(None);
            }
        }
        budget.spend(64 * size as u64)?;
        if table.is_lost(&state) != is_guessed(&state) {
            return Ok(narrow(&state));
        }
        // The last number that is not 0 gives 1 to the one before it, and the rest to the end.
        let last = state.iter().rposition(|&number| number > 0).unwrap_or(0);
        let taken = std::mem::take(&mut state[last]);
        if last == 0 {
            state[size - 1] = taken + 1;
        } else {
            state[last - 1] += 1;
            state[size - 1] = taken - 1;
        }
    }
}
