//! Who wins the positions of a census: by a table of heaps where one serves, or by the solver.

use std::ops::ControlFlow::Continue;

use super::space::Space;
use super::{CensusError, Report, count};
use crate::base::{Budget, Class, Convention, Halt, Nimber, Outcome};
use crate::game::{Game, Position};
use crate::solving::Solver;
use crate::solving::lists::{self, has_separate_heaps, spaced};

pub(super) struct Judge<'a> {
    pub(super) space: Space,
    pub(super) budget: &'a Budget,
    game: &'a Game,
    convention: Convention,
    solver: &'a mut Solver,
    /// The class of each heap size, if those decide all positions. In normal play all are firm.
    classes: Option<Vec<Class>>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(
        game: &'a Game,
        convention: Convention,
        space: Space,
        solver: &'a mut Solver,
        budget: &'a Budget,
    ) -> Result<Self, Halt> {
        let mut judge = Self { space, budget, game, convention, solver, classes: None };
        if has_separate_heaps(game) {
            judge.classes = judge.tabulate()?;
        }
        Ok(judge)
    }

    fn tabulate(&mut self) -> Result<Option<Vec<Class>>, Halt> {
        let sizes = usize::try_from(self.space.sizes()).unwrap_or(usize::MAX);
        self.budget.hold(sizes.saturating_mul(size_of::<Class>()))?;
        let (has_values, ends) = (self.game.rules().has_values(), !self.game.rules().may_loop());
        let classes = (self.space.from..=self.space.upto).rev().map(|heap| {
            self.budget.spend(16)?;
            let (is_largest, part) = (heap == self.space.upto, (self.game, &heap.into()));
            let (game, heap) = part;
            if !has_values || game.rules().refusal(heap).is_some() {
                return Ok(None);
            }
            // The largest heap has a table or a proof made in one go, which the others only read.
            if !is_largest
                && let Some(class) = self.solver.class_by_theory(part, self.convention, self.budget)
            {
                return Ok(Some(class));
            }
            Ok(match self.convention {
                Convention::Normal if ends => {
                    Some(Class::firm(self.solver.value(game, heap, self.budget)?))
                }
                Convention::Normal => {
                    self.solver.loopy_value(game, heap, self.budget)?.finite().map(Class::firm)
                }
                Convention::Misere => self.solver.tameness(game, heap, self.budget)?.class(),
            })
        });
        let mut classes = classes.collect::<Result<Option<Vec<_>>, Halt>>()?;
        classes.iter_mut().for_each(|classes| classes.reverse());
        Ok(classes)
    }

    /// The notation with the numbers as they were counted, which a game might write otherwise.
    pub(super) fn written(&self, heaps: &[u64]) -> String {
        format!("{} {}", self.game, spaced(heaps))
    }

    /// The position of these heaps, unless the rules leave it out.
    pub(super) fn position(&self, heaps: &[u64]) -> Result<Option<Position>, CensusError> {
        let parts = lists::parts(self.game, heaps).map_err(CensusError::Range)?;
        Ok(parts.map(|parts| Position::new(self.game.clone(), parts, self.convention)))
    }

    /// Who wins, if there is such a position.
    #[inline(always)]
    pub(super) fn outcome(&mut self, heaps: &[u64]) -> Result<Option<Outcome>, CensusError> {
        self.budget.spend(heaps.len() as u64)?;
        let Some(classes) = &self.classes else { return self.solve(heaps) };
        let sum: Class = heaps.iter().map(|heap| classes[(heap - self.space.from) as usize]).sum();
        Ok(Some(sum.outcome(self.convention)))
    }

    #[inline(never)]
    fn solve(&mut self, heaps: &[u64]) -> Result<Option<Outcome>, CensusError> {
        self.budget.spend(64)?;
        let Some(position) = self.position(heaps)? else { return Ok(None) };
        Ok(Some(self.solver.outcome(&position, self.budget)?))
    }

    /// The counts, where the space holds so many `lists` of numbers.
    pub(super) fn count(&mut self, lists: u128) -> Result<Report, CensusError> {
        let mut report = Report::default();
        let Some(classes) = &self.classes else {
            self.space.each(|heaps| {
                self.outcome(heaps)?.into_iter().for_each(|outcome| report.add(outcome));
                Ok::<_, CensusError>(Continue(()))
            })?;
            return Ok(report);
        };
        let count = |only_fickle: bool, wanted| {
            let kept = classes.iter().filter(|class| !(only_fickle && class.is_firm()));
            count::with_nim_sum(self.space, kept.map(|class| class.value()), wanted, self.budget)
        };
        // Where every heap is fickle, it is the nim-sum 1 that loses, not 0.
        let losing =
            count(false, Nimber::ZERO)? - count(true, Nimber::ZERO)? + count(true, Nimber::ONE)?;
        Ok(Report { positions: lists, losing, ..report })
    }
}
