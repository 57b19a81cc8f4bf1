//! A census of all the positions that play can reach from one.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::{Census, CensusError, Report, guess};
use crate::base::{Budget, Convention, Halt, Outcome, State, numbers};
use crate::game::{Game, Position, Term};
use crate::solving::Solver;

/// A part, after the index of its [`Group`].
type Part = (usize, State);

/// The bytes that a position takes besides its parts.
const OVERHEAD: usize = 96;

/// Parts of one game, whose order makes no difference.
struct Group {
    game: Game,
    /// How many parts it starts with.
    count: usize,
    /// Whether several parts can be written in one term.
    joins: bool,
}

/// Writes all the positions that differ only in their order, or in empty heaps, in one way.
struct Arrangement {
    groups: Vec<Group>,
    ordered: bool,
    convention: Convention,
}

impl Arrangement {
    /// The arrangement for `start`, and the parts of that.
    fn of(start: &Position, ordered: bool) -> (Self, Vec<Part>) {
        let (mut groups, mut parts) = (Vec::<Group>::new(), Vec::new());
        for Term { game, parts: states } in start.terms() {
            let same = groups.iter().position(|group| !ordered && group.game == *game);
            let index = same.unwrap_or_else(|| {
                let twice: Vec<State> = states.iter().take(1).cycle().take(2).cloned().collect();
                let joins = game.board().read(&game.write(&twice)).is_ok_and(|read| read == twice);
                groups.push(Group { game: game.clone(), count: 0, joins });
                groups.len() - 1
            });
            groups[index].count += states.len();
            parts.extend(states.iter().map(|state| (index, state.clone())));
        }
        let arrangement = Self { groups, ordered, convention: start.convention() };
        arrangement.arrange(&mut parts);
        (arrangement, parts)
    }

    fn arrange(&self, parts: &mut Vec<Part>) {
        if self.ordered {
            return;
        }
        for (index, Group { game, count, .. }) in self.groups.iter().enumerate() {
            if game.heap_rule().is_some() {
                parts.retain(|(group, heap)| *group != index || heap[0] > 0);
                let left = parts.iter().filter(|(group, _)| *group == index).count();
                parts.extend((left..*count).map(|_| (index, State::from(0))));
            } else if game.board().is_symmetric() {
                for (_, state) in parts.iter_mut().filter(|(group, _)| *group == index) {
                    let mut sorted = smallvec::SmallVec::<[u64; 8]>::from_slice(state);
                    sorted.sort_unstable();
                    *state = sorted[..].into();
                }
            }
        }
        parts.sort_unstable();
    }

    /// The position that has these parts, in this order.
    fn position(&self, parts: &[Part]) -> Position {
        let runs = parts.chunk_by(|one, next| one.0 == next.0 && self.groups[one.0].joins);
        let term = |run: &[Part]| Term {
            game: self.groups[run.first().map_or(0, |part| part.0)].game.clone(),
            parts: run.iter().map(|(_, state)| state.clone()).collect(),
        };
        let terms = runs.chain(parts.is_empty().then_some(parts)).map(term);
        Position::of_terms(terms.collect(), self.convention)
    }

    /// All that can be reached from `start`, which comes first.
    fn reach(&self, start: Vec<Part>, budget: &Budget) -> Result<Vec<Box<[Part]>>, Halt> {
        let mut found = IndexSet::<Box<[Part]>, FxBuildHasher>::default();
        found.insert(start.into());
        let (mut next, mut bytes, mut after) = (0, 0, Vec::new());
        while let Some(parts) = found.get_index(next).cloned() {
            next += 1;
            self.position(&parts).each_move(budget, |played| {
                let (before, rest) = parts.split_at(played.part());
                after.clear();
                after.extend_from_slice(before);
                after.extend(played.option().iter().map(|state| (rest[0].0, state.clone())));
                after.extend_from_slice(&rest[1..]);
                self.arrange(&mut after);
                if !found.contains(&after[..]) {
                    bytes += OVERHEAD + after.iter().map(|part| 8 + part.1.bytes()).sum::<usize>();
                    // The other half is the solver's.
                    budget.hold(2 * bytes)?;
                    found.insert(after[..].into());
                }
                Ok(budget.spend(16 * after.len() as u64)?)
            })?;
        }
        Ok(found.into_iter().collect())
    }
}

/// All that can be reached from `start`, in dictionary order, with the parts of each smallest first.
pub(crate) fn reachable(start: &Position, budget: &Budget) -> Result<Vec<Position>, Halt> {
    let (arrangement, parts) = Arrangement::of(start, false);
    let mut all = arrangement.reach(parts, budget)?;
    all.sort_unstable();
    Ok(all.iter().map(|parts| arrangement.position(parts)).collect())
}

/// The numbers in the notation of a position, which are what a guess sees.
fn numbers_in(position: &Position) -> Result<Vec<u64>, CensusError> {
    let text: Vec<_> = position.terms().iter().map(|term| term.game.write(&term.parts)).collect();
    numbers(&text.join(" ")).map_err(|_| {
        CensusError::Range(
            "a guess is about numbers, and these positions are not lists of them".into(),
        )
    })
}

impl Census {
    /// Takes the census of all that can be reached from `start`, itself included, in place of
    /// the range.
    pub fn run_from(
        &self,
        start: &Position,
        solver: &mut Solver,
        budget: &Budget,
    ) -> Result<Report, CensusError> {
        let (arrangement, parts) = Arrangement::of(start, self.ordered);
        let names = start.only_game().map_or(&[][..], |game| game.rules().names());
        let heaps = self.guess.as_ref().map(|_| numbers_in(start)).transpose()?;
        let guess = self.read_guess(heaps.map_or(0, |heaps| heaps.len()), names)?;
        let reached = arrangement.reach(parts, budget)?;
        let budget = &budget.clone().with_memory_divided(2);
        let (mut report, mut all) = (Report::default(), Vec::with_capacity(reached.len()));
        for parts in reached {
            budget.spend(64)?;
            let outcome = solver.outcome(&arrangement.position(&parts), budget)?;
            report.add(outcome);
            all.push((parts, outcome == Outcome::P));
        }
        all.sort_unstable();
        let lost = all.iter().filter(|(_, is_lost)| *is_lost).take(self.list);
        let written = lost.map(|(parts, _)| arrangement.position(parts).to_string());
        report.list = (self.list > 0).then(|| written.collect());
        let Some(mut guess) = guess else { return Ok(report) };
        let mut smallest: Option<(u128, Position)> = None;
        for (parts, is_lost) in &all {
            budget.spend(64)?;
            let position = arrangement.position(parts);
            let heaps = numbers_in(&position)?;
            let objects = heaps.iter().map(|&heap| u128::from(heap)).sum();
            if smallest.as_ref().is_none_or(|(fewest, _)| objects < *fewest)
                && guess.says_lost(&heaps)? != *is_lost
            {
                smallest = Some((objects, position));
            }
        }
        if let Some((_, wrong)) = smallest {
            report.counterexample = Some(wrong.to_string());
            report.refutation = Some(guess::refute(&wrong, solver, budget)?);
        }
        Ok(report)
    }
}
