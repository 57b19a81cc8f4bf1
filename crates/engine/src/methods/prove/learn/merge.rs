//! Guesses an automaton from a table, as Trakhtenbrot and Barzdin do: two beginnings of a word are
//! one state if they have the same endings as far as the table shows.

use std::cell::{Cell, RefCell};
use std::iter::successors;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::sets::{EMPTY, Set, Sets};
use super::table::SampleTable;
use crate::base::Halt;
use crate::methods::prove::arena::Arena;
use crate::methods::prove::automaton::{Automaton, Logic, Machine, Next};
use crate::methods::prove::game::before;
use crate::methods::prove::linear::Track;

/// For each length from 0 up, the endings that make a lost state of some beginning.
type Endings = SmallVec<[Set; 8]>;

/// Which state a beginning joins, where the table is too short to tell several apart.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Prefer {
    Oldest,
    /// Right where the first columns are a special case, as in misère Nim.
    Newest,
}

/// An automaton that agrees with the whole table, if the table shows every transition of one.
pub(super) fn guess(
    table: &mut SampleTable,
    prefer: Prefer,
    arena: &Arena,
    logic: &Logic,
) -> Result<Option<Automaton>, Halt> {
    let boxes = successors(Some(table.lost), |&set| Some(table.sets.shortened(set)));
    let mut endings: Endings = boxes.take(table.columns + 1).collect();
    endings.reverse();
    let machine =
        Merger { sets: &table.sets, prefer, states: RefCell::default(), starved: Cell::new(false) };
    let start = (table.sets.size, machine.state(endings));
    let guess = logic.build(&machine, start, arena.tracks.clone())?;
    if machine.starved.get() {
        return Ok(None);
    }
    let guess = logic.and(&guess, &arena.open)?;
    Ok(table.agrees_with(&guess, logic.budget)?.then_some(guess))
}

struct Merger<'a> {
    sets: &'a Sets,
    prefer: Prefer,
    /// For the short endings of each state, the preferred state that has them.
    states: RefCell<FxHashMap<Endings, Endings>>,
    /// A new state appeared at the edge of the table.
    starved: Cell<bool>,
}

impl Merger<'_> {
    fn state(&self, endings: Endings) -> Endings {
        if endings.iter().all(|&set| set == EMPTY) {
            return endings;
        }
        let mut states = self.states.borrow_mut();
        if let Some(state) = states.get(&endings) {
            return state.clone();
        }
        self.starved.set(self.starved.get() || endings.len() == 1);
        for length in 1..=endings.len() {
            let short = &endings[..length];
            if self.prefer == Prefer::Newest || !states.contains_key(short) {
                states.insert(short.into(), endings.clone());
            }
        }
        endings
    }
}

impl Machine for Merger<'_> {
    /// How many digits of the column are read, and the endings from there.
    type Place = (usize, Endings);

    fn enter(&self, (_, endings): &Self::Place) -> (bool, Self::Place) {
        (endings[0] != EMPTY, (0, endings[1..].into()))
    }

    fn next(&self, (read, endings): &Self::Place) -> Next {
        if self.starved.get() || endings.iter().all(|&set| set == EMPTY) {
            Next::Settled(false)
        } else if *read == self.sets.size {
            Next::Arrive
        } else {
            Next::Read(before(*read))
        }
    }

    fn read(&self, (read, endings): &Self::Place, _: Track, digit: usize) -> Self::Place {
        let endings = endings.iter().map(|&set| self.sets.child(set, digit)).collect();
        (read + 1, if read + 1 == self.sets.size { self.state(endings) } else { endings })
    }

    fn weight(&self, (_, endings): &Self::Place) -> usize {
        endings.len()
    }
}
