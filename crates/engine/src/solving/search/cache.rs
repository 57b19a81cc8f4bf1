//! What a solver has learnt about each game.

use std::ops::{Index, IndexMut};

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::assisted::Assisted;
use super::smith::Smith;
use crate::base::{
    Budget, Class, Convention, Flow, Halt, LoopyValue, Method, Nimber, Options, State, Tameness,
    Target,
};
use crate::game::{Game, Theory};
use crate::methods::quotient::Quotient;
use crate::solving::search::{Label, Labels};

/// One [`Slot`] for each game, so that no two rule sets share a cache.
#[derive(Default)]
pub(crate) struct Cache {
    slots: IndexMap<String, Slot, FxBuildHasher>,
}

/// One game, with its theory and what search has added to it.
pub(crate) struct Slot {
    pub(crate) game: Game,
    pub(crate) theory: Assisted,
    pub(crate) may_loop: bool,
    values: Labels<Option<Nimber>>,
    smith: Smith,
    classes: Labels<Tameness>,
}

impl Cache {
    /// The place of a game, which is given one if it is new.
    pub(crate) fn place(&mut self, game: &Game) -> usize {
        // Most solvers meet one game, and each position asks for it many times.
        if self.slots.first().is_some_and(|(_, slot)| slot.game == *game) {
            return 0;
        }
        self.slots.get_index_of(game.identity()).unwrap_or_else(|| {
            let slot = Slot {
                game: game.clone(),
                theory: Assisted::new(game),
                may_loop: game.rules().may_loop(),
                values: Labels::new(),
                smith: Smith::default(),
                classes: Labels::new(),
            };
            self.slots.insert_full(game.identity().to_owned(), slot).0
        })
    }

    pub(crate) fn len(&self) -> usize {
        self.slots.len()
    }

    pub(crate) fn bytes(&self) -> usize {
        let bytes = |slot: &Slot| {
            slot.theory.bytes() + slot.values.bytes() + slot.smith.bytes() + slot.classes.bytes()
        };
        self.slots.values().map(bytes).sum()
    }
}

impl Index<usize> for Cache {
    type Output = Slot;

    fn index(&self, place: usize) -> &Slot {
        &self.slots[place]
    }
}

impl IndexMut<usize> for Cache {
    fn index_mut(&mut self, place: usize) -> &mut Slot {
        &mut self.slots[place]
    }
}

impl Slot {
    /// Whether this attempt proved the values of all states like `state`, and so that play ends.
    pub(crate) fn prove_values(
        &mut self,
        state: &State,
        effort: u64,
        budget: &Budget,
    ) -> Result<bool, Halt> {
        let is_found =
            self.theory.invites_proofs() && self.theory.prove(state.len(), effort, budget)?;
        self.may_loop &= !is_found;
        Ok(is_found)
    }

    /// The value of `state`, if every play from it ends.
    pub(crate) fn ending(
        &mut self,
        state: &State,
        budget: &Budget,
    ) -> Result<Option<(Nimber, Method)>, Halt> {
        let Self { game, theory, values, .. } = self;
        let (value, method) = label(game, theory, values, state, Convention::Normal, budget)?;
        Ok(value.map(|value| (value, method)))
    }

    /// The value of `state`, which must be finite.
    pub(crate) fn value(&mut self, state: &State, budget: &Budget) -> Result<Nimber, Halt> {
        if let Some((value, _)) = self.ending(state, budget)? {
            return Ok(value);
        }
        let state = std::slice::from_ref(state);
        self.loopy_value(state, budget)?.finite().ok_or_else(|| {
            Halt::NoValue(format!("the value of {} is infinite", self.game.write(state)))
        })
    }

    /// The generalised value of the sum of `states`.
    pub(crate) fn loopy_value(
        &mut self,
        states: &[State],
        budget: &Budget,
    ) -> Result<LoopyValue, Halt> {
        let (mut sum, endless) = self.sift(states, budget)?;
        if endless.iter().any(|state| self.smith.rank(state).is_none()) {
            self.label_endless(&endless, budget)?;
        }
        for value in endless.iter().filter_map(|state| self.smith.value(state)) {
            sum = sum + &value;
        }
        Ok(sum)
    }

    /// Ranks `states` and all that they lead to, in a way that is the same for every solver.
    pub(crate) fn rank(&mut self, states: &[State], budget: &Budget) -> Result<(), Halt> {
        let (_, endless) = self.sift(states, budget)?;
        if endless.is_empty() || self.smith.has_true_ranks(&endless) {
            return Ok(());
        }
        self.smith = Smith::default();
        self.label_endless(&endless, budget)
    }

    /// The ranks of those components of `states` that lead to a cycle, after [`Slot::rank`].
    pub(crate) fn ranks(&self, states: &[State]) -> Vec<u32> {
        let mut components = Vec::new();
        self.game.components(states, &mut components);
        components.iter().filter_map(|state| self.smith.rank(state)).collect()
    }

    /// The value of those of `states` from which every play ends, and the components of the rest.
    fn sift(
        &mut self,
        states: &[State],
        budget: &Budget,
    ) -> Result<(LoopyValue, Vec<State>), Halt> {
        let (mut sum, mut endless) = (Nimber::ZERO, Vec::new());
        for state in states {
            if let Some((value, _)) = self.ending(state, budget)? {
                sum ^= value;
                continue;
            }
            let mut components = Vec::new();
            self.game.components(std::slice::from_ref(state), &mut components);
            for state in components {
                match self.ending(&state, budget)? {
                    Some((value, _)) => sum ^= value,
                    None => endless.push(state),
                }
            }
        }
        Ok((LoopyValue::Finite(sum), endless))
    }

    fn label_endless(&mut self, roots: &[State], budget: &Budget) -> Result<(), Halt> {
        let Self { game, theory, values, smith, .. } = self;
        // The search for values lists the same states, and is given as much room.
        let budget = &budget.clone().with_memory_divided(2);
        let mut ending =
            |state: &State| Ok(label(game, theory, values, state, Convention::Normal, budget)?.0);
        smith.reach(game, roots, &mut ending, budget)
    }

    pub(crate) fn tameness(
        &mut self,
        state: &State,
        budget: &Budget,
    ) -> Result<(Tameness, Method), Halt> {
        let Self { game, theory, classes, .. } = self;
        label(game, theory, classes, state, Convention::Misere, budget)
    }

    /// Lists the options of `state` that meet `target`. For an ending, `state` must be tame.
    pub(crate) fn moves_to(
        &mut self,
        state: &State,
        target: Target,
        budget: &Budget,
        each: &mut dyn FnMut(&[State]) -> Flow,
    ) -> Flow {
        if let Some(flow) = self.theory.moves_to(state, target, &mut Options::new(budget, each)) {
            return flow;
        }
        let game = self.game.clone();
        let mut try_option = |option: &[State]| {
            let mut sum = Tameness::EMPTY;
            for state in option {
                sum = sum.plus(match target {
                    Target::Value(_) => Tameness::Tame(Class::firm(self.value(state, budget)?)),
                    Target::Ending(_) => self.tameness(state, budget)?.0,
                });
            }
            if sum.class().is_some_and(|class| target.is_met_by(class)) {
                each(option)
            } else {
                Ok(())
            }
        };
        game.rules().options(state, &mut Options::new(budget, &mut try_option))
    }

    pub(crate) fn quotient(&self) -> Option<&Quotient> {
        self.theory.quotient()
    }

    /// What has been computed, in words.
    pub(crate) fn tried(&self) -> Vec<String> {
        let mut tried = self.theory.tried();
        let values = self.values.len().max(self.smith.len());
        for (count, what) in [(values, "values"), (self.classes.len(), "tameness")] {
            if count > 0 {
                tried.push(format!("search for the {what} of {count} states"));
            }
        }
        tried.into_iter().map(|what| format!("{}: {what}", self.game)).collect()
    }
}

fn label<L: Label>(
    game: &Game,
    theory: &mut dyn Theory,
    labels: &mut Labels<L>,
    state: &State,
    convention: Convention,
    budget: &Budget,
) -> Result<(L, Method), Halt> {
    if !game.rules().has_values() {
        return Err(Halt::NoValue(
            "rules that say who has won give outcomes, but no values".into(),
        ));
    }
    Ok(match L::ask(theory, state, budget)? {
        Some(label) => (label, theory.method(state, convention)),
        None => (labels.search(game, theory, state, budget)?, Method::Search),
    })
}
