//! Misère play in a wild heap game, from its quotient.

use crate::base::{Budget, Flow, Halt, Options, Outcome, State};
use crate::methods::heap::{HeapRule, add_heaps};
use crate::methods::matching_options;
use crate::methods::quotient::{Element, Quotient};

/// A quotient may never close, so it leaves most of the memory to search.
const MEMORY_DIVISOR: usize = 4;

/// The quotient of one game, grown as positions ask for it.
pub(crate) struct Wild {
    rule: HeapRule,
    quotient: Quotient,
    nim: usize,
    /// The longest turn in which the quotient got no further.
    futile_steps: u64,
    /// The largest memory in which the next heap did not fit.
    futile_memory: usize,
}

impl Wild {
    /// For sums of heaps of `rule` and Nim heaps below `nim`.
    pub(crate) fn new(rule: HeapRule, nim: usize) -> Self {
        let quotient = Quotient::beside_nim(rule.clone(), nim);
        Self { rule, quotient, nim, futile_steps: 0, futile_memory: 0 }
    }

    /// Spare Nim heaps can keep a quotient from closing, so it is not grown further with them.
    pub(crate) fn serves(&self, rule: &HeapRule, nim: usize, heap: u64) -> bool {
        let covers = self.nim > nim && self.quotient.class_of(heap).is_some();
        self.rule == *rule && (self.nim == nim || covers)
    }

    pub(crate) fn quotient(&self) -> &Quotient {
        &self.quotient
    }

    /// Grows the quotient to `heap` if that fits in memory. An attempt that failed is not made again
    /// on the same terms, or every later position of a match or a file would pay for it.
    pub(crate) fn reach(&mut self, heap: u64, budget: &Budget) -> Result<(), Halt> {
        if self.quotient.class_of(heap).is_some() {
            return Ok(());
        }
        let (steps, share) =
            (budget.steps_left(), budget.clone().with_memory_divided(MEMORY_DIVISOR));
        if !share.has_room(self.futile_memory + 1) {
            return Ok(());
        } else if steps <= self.futile_steps {
            return Err(Halt::OutOfSteps);
        }
        let mut advances = 0;
        // The watcher is also called for the step that halts.
        match self.quotient.reach_watched(heap, &share, |_| advances += 1) {
            Err(Halt::OutOfMemory | Halt::TooLarge(_)) => {
                self.futile_memory = share.memory();
                self.quotient.drop_candidate();
                Ok(())
            }
            Err(Halt::OutOfSteps) if advances == 1 => {
                self.futile_steps = steps;
                Err(Halt::OutOfSteps)
            }
            result => result,
        }
    }

    /// The class of each heap, if all have been reached.
    fn classes(&self, heaps: &[State]) -> Option<Vec<Element>> {
        heaps.iter().map(|heap| self.quotient.class_of(heap[0])).collect()
    }

    pub(crate) fn outcome(&self, heaps: &[State]) -> Option<Outcome> {
        Some(self.quotient.outcome_of(self.quotient.product(self.classes(heaps)?)))
    }

    /// Sends `each` the index of a heap and what a winning move leaves of it.
    pub(crate) fn winning_moves(
        &self,
        heaps: &[State],
        budget: &Budget,
        each: &mut dyn FnMut(usize, &[State]) -> Flow,
    ) -> Option<Flow> {
        let rests = self.quotient.rests(&self.classes(heaps)?);
        Some(heaps.iter().zip(rests).enumerate().try_for_each(|(index, (heap, rest))| {
            self.moves_beside(heap[0], rest, budget, &mut |option| each(index, option))
        }))
    }

    /// Sends `each` the options of `heap` that are P beside a position of the class `rest`.
    pub(crate) fn moves_beside(
        &self,
        heap: u64,
        rest: Element,
        budget: &Budget,
        each: &mut dyn FnMut(&[State]) -> Flow,
    ) -> Flow {
        let quotient = &self.quotient;
        let wins = |parts: &[u64]| {
            let class = |&part: &u64| quotient.class_of(part).expect("the heap was reached");
            let sum = quotient.product(parts.iter().map(class).chain([rest]));
            quotient.outcome_of(sum) == Outcome::P
        };
        let (rule, period) = (&self.rule, quotient.proved_period());
        let mut out = Options::new(budget, each);
        matching_options(rule, heap, period, budget, wins, &mut |parts| add_heaps(parts, &mut out))
    }
}
