//! The canonical form and the genus of any finite position.

use rustc_hash::FxHashMap;

use super::Solver;
use super::search::{MOST_OPTIONS, too_many_options};
use crate::base::{Budget, Class, Halt, State, quoted};
use crate::game::{Game, Position};
use crate::methods::form::{Form, Forms};
use crate::methods::genus::{Genera, Genus, Temper};
use crate::methods::heap::HeapRule;

/// Finds the forms of positions, and keeps those of the states that it meets.
///
/// ```
/// use bouton_engine::{Budget, FormFinder, Position};
///
/// let form = FormFinder::new().form(&Position::parse("kayles 6", None)?, &Budget::new())?;
/// assert_eq!(form.as_heap(), Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct FormFinder {
    /// Where the forms that are found have their meaning.
    pub forms: Forms,
    /// By the identity of their game. `None` marks a state on the path.
    states: FxHashMap<String, FxHashMap<State, Option<Form>>>,
    bytes: usize,
    solver: Solver,
}

/// A state on the path, with the forms of some options and the components of the others.
struct Frame {
    state: State,
    found: Vec<Form>,
    pending: Vec<Vec<State>>,
    bytes: usize,
}

impl FormFinder {
    /// One that has found nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The misère canonical form of `position`, whatever its convention.
    ///
    /// It fails with [`Halt::NoValue`] if play can loop, or can end while moves are left.
    pub fn form(&mut self, position: &Position, budget: &Budget) -> Result<Form, Halt> {
        if !position.has_values() {
            return Err(Halt::NoValue(
                "a game with 'win if' or 'lose if' stands in no sum, and so has no form or genus. \
                 Use 'end if' where the last move decides"
                    .into(),
            ));
        }
        if position.goal().is_some() {
            return Err(Halt::NoValue(
                "a game whose goal ends a whole sum equals no other, and so has no form or genus"
                    .into(),
            ));
        }
        position.parts().try_fold(Form::ZERO, |sum, (game, state)| {
            let form = match game.heap_rule() {
                // By Ferguson, each heap of a subtraction game has a move to 0 or 1 if it has any.
                Some(HeapRule::Take(_)) => Form::nim_heap(self.solver.value(game, state, budget)?)?,
                _ => self.of_state(game, state, budget)?,
            };
            self.forms.sum(sum, form, &self.spare(budget))
        })
    }

    /// The genus and the temper of `position`. Tame parts and heaps of one game need no form.
    pub fn genus(&mut self, position: &Position, budget: &Budget) -> Result<(Genus, Temper), Halt> {
        if position.has_values() && position.goal().is_none() {
            let mut sum = Some(Class::EMPTY);
            for (game, state) in position.parts() {
                let Some(class) = sum else { break };
                sum = self.solver.tameness(game, state, budget)?.class().map(|its| class + its);
            }
            if let Some(class) = sum {
                return Ok((Genus::of_class(class), Temper::Tame));
            } else if let Some((rule, heaps)) = position.heaps() {
                return Genera::new(rule.clone()).of_sum(&heaps, budget);
            }
        }
        let form = self.form(position, budget)?;
        Ok((Genus::of_form(form, &self.forms, &self.spare(budget))?, Temper::of(form, &self.forms)))
    }

    /// The budget, less the memory that the states take.
    fn spare(&self, budget: &Budget) -> Budget {
        budget.clone().beside(self.bytes)
    }

    fn of_state(&mut self, game: &Game, state: &State, budget: &Budget) -> Result<Form, Halt> {
        let mut known = self.states.remove(game.identity()).unwrap_or_default();
        let mut components = Vec::new();
        game.components(std::slice::from_ref(state), &mut components);
        let mut path = Vec::new();
        let form = self.descend(game, &components, &mut known, &mut path, budget);
        for frame in path {
            known.remove(&frame.state);
            self.bytes -= frame.bytes;
        }
        self.states.insert(game.identity().to_owned(), known);
        form
    }

    fn descend(
        &mut self,
        game: &Game,
        root: &[State],
        known: &mut FxHashMap<State, Option<Form>>,
        path: &mut Vec<Frame>,
        budget: &Budget,
    ) -> Result<Form, Halt> {
        loop {
            let spare = &self.spare(budget);
            let option = match path.last() {
                None => root,
                Some(Frame { pending, .. }) if !pending.is_empty() => &pending[pending.len() - 1],
                Some(frame) => {
                    let form = self.forms.of_options(frame.found.clone(), spare)?;
                    let frame = path.pop().expect("it was just looked at");
                    // A hash table is up to half empty, and is copied as it grows.
                    self.bytes += frame.state.bytes() + 3 * size_of::<(State, Option<Form>)>();
                    self.bytes -= frame.bytes;
                    known.insert(frame.state, Some(form));
                    continue;
                }
            };
            match (self.sum(option, known, spare)?.map_err(State::clone), path.last_mut()) {
                (Ok(form), None) => return Ok(form),
                (Ok(form), Some(frame)) => {
                    frame.found.push(form);
                    frame.pending.pop();
                }
                (Err(state), _) if known.contains_key(&state) => {
                    return Err(loops(&quoted(&game.write(&[state]))));
                }
                (Err(state), _) => {
                    let frame = self.expand(game, state, known, spare)?;
                    self.bytes += frame.bytes;
                    known.insert(frame.state.clone(), None);
                    path.push(frame);
                }
            }
        }
    }

    /// The form of a sum, or a component that has none yet.
    fn sum<'a>(
        &mut self,
        components: &'a [State],
        known: &FxHashMap<State, Option<Form>>,
        budget: &Budget,
    ) -> Result<Result<Form, &'a State>, Halt> {
        let mut sum = Form::ZERO;
        for state in components {
            budget.spend(16)?;
            let Some(&Some(form)) = known.get(state) else { return Ok(Err(state)) };
            sum = self.forms.sum(sum, form, budget)?;
        }
        Ok(Ok(sum))
    }

    fn expand(
        &mut self,
        game: &Game,
        state: State,
        known: &FxHashMap<State, Option<Form>>,
        budget: &Budget,
    ) -> Result<Frame, Halt> {
        let (mut found, mut pending, mut components) = (Vec::new(), Vec::new(), Vec::new());
        let mut bytes = 4 * size_of::<Frame>() + 2 * state.bytes();
        game.each_option(&state, budget, |option| {
            components.clear();
            game.components(option, &mut components);
            bytes += 2 * size_of::<Form>();
            match self.sum(&components, known, budget)? {
                Ok(form) => found.push(form),
                Err(_) => {
                    bytes += 64 + components.iter().map(State::bytes).sum::<usize>();
                    pending.push(components.clone());
                }
            }
            if found.len() + pending.len() > MOST_OPTIONS {
                return Err(too_many_options(game, &state).into());
            }
            Ok(budget.hold(self.forms.bytes() + bytes)?)
        })?;
        Ok(Frame { state, found, pending, bytes })
    }
}

fn loops(state: &str) -> Halt {
    Halt::NoValue(format!(
        "play can come back to {state}, and only a game that always ends has a form or a genus"
    ))
}
