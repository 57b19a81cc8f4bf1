//! Finds an automaton for the lost positions: solve a box, guess from it, check the guess.
//!
//! Nobody knows beforehand which numeration will do, so several take turns by the steps they have
//! spent. Nothing here needs to be trusted, since only a guess that obeys the sentence comes out.

mod cones;
mod merge;
mod periodic;
mod sets;
mod slope;
mod table;

use std::rc::Rc;

pub(super) use table::SampleTable;
pub use table::Searched;

use self::merge::Prefer;
use self::periodic::Repeat;
use super::arena::Arena;
use super::automaton::{Automaton, Logic};
use super::game::Game;
use super::{Numeration, Unproved};
use crate::base::{Budget, Halt};

/// The steps of a first turn. Base 2 has about as many to itself before any other begins.
const TURN: u64 = 1 << 20;
/// Cones are fitted to this many tables, once those are no longer cheap.
const FITS: u32 = 3;
/// The most steps for one fit.
const FITTING: u64 = 1 << 28;

/// The lost positions of `game`, which must end, and the arena in whose numeration they are.
/// Each box that is solved in base 2 is added to `searched`.
pub(super) fn lost_positions(
    game: &Game,
    binary: Arena,
    searched: &mut Vec<Searched>,
    budget: &Budget,
) -> Result<(Arena, Automaton), Unproved> {
    let mut learner = Learner {
        game,
        arenas: vec![Rc::new(binary)],
        searches: vec![],
        trials: vec![],
        halt: None,
        searched,
        fits: 0,
    };
    learner.consider(Numeration::BINARY, 1);
    for base in game.factors() {
        learner.consider(Numeration::Base(base), 3);
    }
    learner.consider(Numeration::FIBONACCI, 3);
    learner.consider(Numeration::Base(3), 12);
    loop {
        let due =
            learner.trials.iter().position(|trial| trial.is_due(learner.spent_on(trial.source)));
        let search =
            (0..learner.searches.len()).min_by_key(|&index| learner.searches[index].claim());
        match (due, search) {
            (Some(trial), _) => {
                if let Some(found) = learner.try_out(trial, budget)? {
                    return Ok(found);
                }
            }
            (None, Some(search)) => learner.search(search, budget)?,
            (None, None) => return Err(learner.halt.map_or(Unproved::NoPattern, Unproved::Halt)),
        }
    }
}

struct Learner<'a> {
    game: &'a Game,
    arenas: Vec<Rc<Arena>>,
    searches: Vec<Search>,
    trials: Vec<Trial>,
    /// Why the last search was given up.
    halt: Option<Halt>,
    searched: &'a mut Vec<Searched>,
    fits: u32,
}

/// A growing table in one numeration.
struct Search {
    numeration: Numeration,
    /// How many steps the likeliest numeration gets for each of this one's.
    handicap: u64,
    spent: u64,
    table: Option<SampleTable>,
    /// The table has grown since a guess was last made from it.
    fresh: bool,
}

impl Search {
    /// The search with the least goes next.
    fn claim(&self) -> u64 {
        self.spent.saturating_mul(self.handicap).saturating_add((self.handicap - 1) * TURN)
    }
}

/// A guess that waits to be checked.
struct Trial {
    /// The numeration of the table that it came from.
    source: Numeration,
    guess: Guess,
    /// How many larger tables it has foretold.
    confirmed: u32,
    spent: u64,
}

/// Wrong guesses are the dearest to check, so a guess earns its steps by foretelling tables.
impl Trial {
    fn is_due(&self, table_spent: u64) -> bool {
        match self.confirmed {
            0 => self.spent <= table_spent / 16,
            times => self.spent >> (2 * times.min(3)) <= table_spent + TURN / 2,
        }
    }

    fn allowance(&self, table_spent: u64) -> u64 {
        if self.confirmed == 0 { TURN / 32 + table_spent / 4 } else { 4 * self.spent.max(TURN) }
    }
}

#[derive(PartialEq)]
enum Guess {
    Merged(Automaton),
    Periodic(Vec<Repeat>),
}

impl Learner<'_> {
    fn consider(&mut self, numeration: Numeration, handicap: u64) {
        if let Some(search) = self.searches.iter_mut().find(|s| s.numeration == numeration) {
            search.handicap = search.handicap.min(handicap);
        } else if numeration == Numeration::BINARY || !self.game.needs_binary() {
            self.searches.push(Search {
                numeration,
                handicap,
                spent: 0,
                table: None,
                fresh: false,
            });
        }
    }

    fn spent_on(&self, numeration: Numeration) -> u64 {
        self.searches
            .iter()
            .find(|search| search.numeration == numeration)
            .map_or(0, |search| search.spent)
    }

    fn arena(&mut self, numeration: Numeration, budget: &Budget) -> Result<Rc<Arena>, Halt> {
        if let Some(arena) = self.arenas.iter().find(|arena| arena.numeration == numeration) {
            return Ok(arena.clone());
        }
        let arena = Rc::new(Arena::new(self.game, numeration, budget)?);
        self.arenas.push(arena.clone());
        Ok(arena)
    }

    /// A share of `budget`, with the memory that the tables have left.
    fn turn(&self, steps: u64, budget: &Budget) -> Budget {
        let tables = self.searches.iter().filter_map(|search| search.table.as_ref());
        let held: usize = tables.map(|table| table.sets.bytes()).sum();
        budget.share(steps).beside(held)
    }

    fn search(&mut self, index: usize, budget: &Budget) -> Result<(), Halt> {
        let mut search = self.searches.remove(index);
        // A table keeps its work when a turn ends, but an arena or a guess starts afresh.
        let resumes = search.table.is_some() && !search.fresh;
        let turn =
            self.turn(TURN + if resumes { search.spent / 4 } else { 2 * search.spent }, budget);
        let left = budget.steps_left();
        let result = self.advance(&mut search, &turn);
        search.spent += left - budget.steps_left();
        if matches!(result, Ok(true)) && search.numeration == Numeration::BINARY {
            self.fit(&search, budget)?;
        }
        budget.check()?;
        match result {
            Ok(true) | Err(Halt::OutOfSteps) => self.searches.insert(index, search),
            Ok(false) | Err(Halt::OutOfMemory | Halt::TooLarge(_)) => {
                self.trials.retain(|trial| trial.source != search.numeration);
                self.halt = result.err().or(self.halt.take());
            }
            Err(halt) => return Err(halt),
        }
        Ok(())
    }

    /// Guesses from cones, which show in a smaller table than an automaton of many numbers does.
    fn fit(&mut self, search: &Search, budget: &Budget) -> Result<(), Halt> {
        let source = search.numeration;
        let is_near = self.trials.iter().any(|it| it.source == source && it.confirmed > 0);
        let steps = FITTING.min(16 * TURN + 4 * search.spent);
        let can_afford = self.fits < FITS && budget.steps_left() >= 2 * steps;
        let is_due = search.spent >= TURN / 2 && can_afford && !is_near;
        let Some(table) = search.table.as_ref().filter(|_| is_due) else { return Ok(()) };
        self.fits += 1;
        match cones::guess(table, &self.arenas[0], &self.turn(steps, budget)) {
            Ok(Some(lost)) => {
                // A rule that fits by chance tends to need far more states than the table does.
                // Any other is as good as one that has foretold a table.
                let least = self.searched.last().map_or(0, |it| it.least_states);
                let confirmed = u32::from(lost.live_states() <= 4 * least);
                self.trials
                    .insert(0, Trial { source, guess: Guess::Merged(lost), confirmed, spent: 0 });
            }
            Ok(None) | Err(Halt::OutOfSteps | Halt::OutOfMemory | Halt::TooLarge(_)) => {}
            Err(halt) => return Err(halt),
        }
        Ok(())
    }

    /// Grows the table and guesses from it. Says whether there is any point in going on.
    fn advance(&mut self, search: &mut Search, budget: &Budget) -> Result<bool, Halt> {
        let source = search.numeration;
        let arena = self.arena(source, budget)?;
        let table = search.table.get_or_insert_with(|| SampleTable::new(&arena));
        if !search.fresh && !table.grow(&arena, budget)? {
            return Ok(false);
        }
        if !search.fresh && source == Numeration::BINARY {
            self.searched.extend(table.searched());
        }
        search.fresh = true;
        let mut guesses = Vec::new();
        for prefer in [Prefer::Oldest, Prefer::Newest] {
            guesses.extend(
                merge::guess(table, prefer, &arena, &Logic::new(source, budget))?
                    .map(Guess::Merged),
            );
        }
        guesses.dedup();
        if source == Numeration::BINARY {
            guesses.extend(periodic::repeats(table, budget)?.map(Guess::Periodic));
            search.handicap = 1;
            if !self.game.needs_binary()
                && let Some(suggested) = slope::numeration(table, budget)?
            {
                self.suggest(suggested);
                // It goes on only to measure the slope better, or to find it rational after all.
                search.handicap = 8;
            }
        }
        let mut foretold = Vec::new();
        for trial in &self.trials {
            foretold.push(match &trial.guess {
                Guess::Merged(lost) if trial.source == source => table.agrees_with(lost, budget)?,
                guess => trial.source != source || guesses.contains(guess),
            });
        }
        search.fresh = false;
        self.trials = self
            .trials
            .drain(..)
            .zip(foretold)
            .filter_map(|(trial, kept)| kept.then_some(trial))
            .collect();
        self.trials
            .iter_mut()
            .for_each(|trial| trial.confirmed += u32::from(trial.source == source));
        guesses.retain(|guess| {
            !self.trials.iter().any(|trial| trial.source == source && trial.guess == *guess)
        });
        self.trials.extend(guesses.into_iter().map(|guess| Trial {
            source,
            guess,
            confirmed: 0,
            spent: 0,
        }));
        Ok(true)
    }

    /// Favours the numeration that the largest table suggests over those that smaller ones did.
    fn suggest(&mut self, numeration: Numeration) {
        self.searches.iter_mut().for_each(|search| search.handicap = search.handicap.max(32));
        self.consider(numeration, 1);
    }

    fn try_out(
        &mut self,
        index: usize,
        budget: &Budget,
    ) -> Result<Option<(Arena, Automaton)>, Halt> {
        let mut trial = self.trials.remove(index);
        let steps = trial.allowance(self.spent_on(trial.source));
        match self.check(&trial, &self.turn(steps, budget)) {
            Err(Halt::OutOfSteps) => {
                budget.check()?;
                trial.spent += steps;
                self.trials.insert(index, trial);
                Ok(None)
            }
            Err(Halt::OutOfMemory | Halt::TooLarge(_)) => Ok(None),
            result => result,
        }
    }

    fn check(
        &mut self,
        trial: &Trial,
        budget: &Budget,
    ) -> Result<Option<(Arena, Automaton)>, Halt> {
        let numeration = match &trial.guess {
            Guess::Periodic(repeats) if !self.game.needs_binary() => periodic::base(repeats),
            _ => trial.source,
        };
        let (arena, logic) = (self.arena(numeration, budget)?, Logic::new(numeration, budget));
        let source = self.searches.iter().find(|search| search.numeration == trial.source);
        let lost = match (&trial.guess, source.and_then(|search| search.table.as_ref())) {
            (Guess::Merged(lost), _) => lost.clone(),
            (Guess::Periodic(repeats), Some(table)) => {
                logic.and(&periodic::automaton(table, repeats, &logic)?, &arena.open)?
            }
            (Guess::Periodic(_), None) => return Ok(None),
        };
        Ok(arena.obeys(&lost, &logic)?.then(|| (Arena::clone(&arena), lost)))
    }
}
