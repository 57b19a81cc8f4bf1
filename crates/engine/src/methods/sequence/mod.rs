//! Nim-sequences: the values of the heaps 0, 1, 2... of a heap game, and their periods.

mod checkpoint;
mod kernel;
mod pattern;
mod period;
mod periodicity;
mod repeat;
mod saltus;
mod summary;
mod values;

pub use checkpoint::CheckpointError;
pub use kernel::Instructions;
pub use pattern::{Pattern, Proof};
pub use period::Period;
pub use periodicity::Periodicity;
pub use summary::Summary;

use std::fmt;

use self::kernel::{Kernel, Machine};
use self::saltus::Attempts;
use self::values::Values;
use crate::base::{Budget, Flow, Halt, Nimber};
use crate::methods::heap::general::digit::Digit;
use crate::methods::heap::{Code, HeapRule};
use crate::say;

/// The steps that the proof of a saltus is given even where few heaps are wanted.
const CHEAP_PROOF: u64 = 1 << 20;

/// The nim-sequence of a heap game, computed as far as it has been asked for.
///
/// ```
/// use bouton_engine::sequence::Sequence;
/// use bouton_engine::{Budget, Nimber};
///
/// let mut kayles = Sequence::new("0.77".parse()?);
/// kayles.reach(u64::MAX, &Budget::new())?;
/// assert_eq!(kayles.get(1_000_000_000_000), Some(Nimber(1)));
/// assert_eq!(kayles.proved_period().map(|found| found.period), Some(12));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Sequence {
    rule: HeapRule,
    values: Values,
    kernel: Kernel,
    machine: Machine,
    proved: Option<(Pattern, Proof)>,
    /// How many heaps the last search for a period saw.
    searched: usize,
    attempts: Attempts,
}

impl Sequence {
    /// The sequence of `rule`, with nothing computed yet.
    pub fn new(rule: HeapRule) -> Self {
        Self {
            kernel: Kernel::new(&rule),
            rule,
            values: Values::default(),
            machine: Machine::default(),
            proved: None,
            searched: 0,
            attempts: Attempts::default(),
        }
    }

    /// Lets long runs use up to `threads` threads, where the crate's `threads` feature is on.
    /// The values are the same for any number.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.machine.set_threads(threads);
        self
    }

    /// Keeps to `instructions`, or to the best below them that this processor has.
    /// The values are the same for each.
    #[must_use]
    pub fn with_instructions(mut self, instructions: Instructions) -> Self {
        self.machine.limit_to(instructions);
        self
    }

    /// The rule of the game.
    pub fn rule(&self) -> &HeapRule {
        &self.rule
    }

    /// Computes until the value of every heap up to `heap` is known, which a proved period
    /// may bring about long before that heap. What was computed before a halt is kept.
    pub fn reach(&mut self, heap: u64, budget: &Budget) -> Result<(), Halt> {
        if self.get(heap).is_some() {
            return Ok(());
        }
        self.fits(period::earliest_proof(&self.rule).map_or(heap, |last| last.min(heap)), budget)?;
        let wanted = count_upto(heap);
        loop {
            // Searching at every eighth of growth costs nine searches of the whole in all.
            let due = (self.searched.saturating_add((self.searched / 8).max(32))).max(self.len());
            self.extend(due.min(wanted), budget)?;
            if due <= wanted {
                let searched = self.searched;
                self.prove(due);
                // A proof is worth no more than the values that it would save.
                let worth = budget.share(heap.saturating_pow(2).max(CHEAP_PROOF));
                if let (Err(halt), None) = (self.prove_saltus(due, &worth), self.get(heap)) {
                    // The next call starts here again, so that its caller sees a need for longer.
                    self.searched = searched;
                    return Err(halt);
                }
            }
            if self.get(heap).is_some() {
                return Ok(());
            }
        }
    }

    /// Computes every heap up to `heap` from its options, even past a period.
    pub fn compute(&mut self, heap: u64, budget: &Budget) -> Result<(), Halt> {
        self.fits(heap, budget)?;
        self.extend(count_upto(heap), budget)
    }

    /// Fails, with an estimate, if the values of all heaps up to `heap` cannot be held in memory.
    pub fn fits(&self, heap: u64, budget: &Budget) -> Result<(), Halt> {
        let needed = (u128::from(heap) + 1) * kernel::bytes_per_heap(&self.rule);
        if heap < self.computed() || usize::try_from(needed).is_ok_and(|it| budget.has_room(it)) {
            return Ok(());
        }
        Err(Halt::TooLarge(say!(
            "the values of the heaps up to {heap} need about {needed} of memory, and the limit is \
             {limit}",
            heap,
            needed = in_units(needed),
            limit = in_units(budget.memory() as u128),
        )))
    }

    /// The value of `heap`, if it has been computed or follows from a proved period.
    #[inline]
    pub fn get(&self, heap: u64) -> Option<Nimber> {
        if heap < self.computed() {
            return Some(Nimber(self.values.at(heap as usize).into()));
        }
        Some(Nimber(self.proved_pattern()?.value(&self.values, heap)))
    }

    /// The least period, if one has been proved so far.
    ///
    /// Its saltus is 0 except in Nim, Lasker's Nim, the games `allbut:` and hexadecimal codes.
    pub fn proved_period(&self) -> Option<Period> {
        self.proved_pattern()?.as_period()
    }

    /// The least pattern, if one has been proved so far: a period, or one with constant residues.
    pub(crate) fn proved_pattern(&self) -> Option<&Pattern> {
        self.proved.as_ref().map(|(pattern, _)| pattern)
    }

    /// What has proved that pattern.
    pub fn proof(&self) -> Option<Proof> {
        self.proved.as_ref().map(|&(_, proof)| proof)
    }

    /// Whether a proved pattern gives the value of `heap` from that of a smaller one.
    pub(crate) fn repeats_at(&self, heap: u64) -> bool {
        self.proved_pattern().is_some_and(|pattern| heap >= pattern.preperiod + pattern.period)
    }

    /// Sends `each` the options of `heap` under `code` whose parts have this `value` here, in the
    /// order of the rule and at any size. That takes a proved pattern with a saltus.
    pub(crate) fn rising_options(
        &self,
        code: &Code,
        heap: u64,
        value: Nimber,
        budget: &Budget,
        each: &mut dyn FnMut(&[u64]) -> Flow,
    ) -> Option<Flow> {
        let pattern = self.proved_pattern().filter(|pattern| pattern.saltus > 0)?;
        Some(saltus::each_option_worth(code, (pattern, &self.values), heap, value.0, budget, each))
    }

    /// Whether `digit` of a general code might leave `total` objects in heaps worth `value`.
    pub(crate) fn may_leave(&self, digit: Digit, total: u64, value: Nimber) -> bool {
        let Kernel::General(kernel) = &self.kernel else { return true };
        kernel.reaches(digit, total, value.0, &self.values).unwrap_or(true)
    }

    /// How many heaps have been computed, from heap 0 on. It may be more than were asked for.
    pub fn computed(&self) -> u64 {
        self.len() as u64
    }

    /// About how many bytes the sequence holds.
    pub fn bytes(&self) -> usize {
        self.values.bytes() + self.kernel.bytes()
    }

    fn len(&self) -> usize {
        self.values.len()
    }

    /// Computes until there are at least `count` values.
    fn extend(&mut self, count: usize, budget: &Budget) -> Result<(), Halt> {
        if self.len() < count {
            // A kernel counts a stride once it is done, which is too late for a budget already ended.
            budget.check()?;
        }
        while self.len() < count {
            budget.hold(self.bytes())?;
            self.values.reserve((count - self.len()).min(kernel::LONGEST_STRIDE))?;
            self.kernel.advance(&self.rule, &mut self.values, count, &self.machine, budget)?;
        }
        Ok(())
    }

    /// Looks for a period that the first `count` values prove.
    fn prove(&mut self, count: usize) {
        if self.proved.is_none() && count > self.searched {
            self.searched = count;
            let found = period::prove(&self.values, count, &self.rule);
            self.proved = found.map(|(period, proof)| (period.into(), proof));
        }
    }

    /// Tries to prove a pattern with a saltus, if the first `count` values of a code show one.
    fn prove_saltus(&mut self, count: usize, budget: &Budget) -> Result<(), Halt> {
        if let (None, Some(code)) = (&self.proved, saltus::hexadecimal(&self.rule))
            && let Some(pattern) = self.observed(count).filter(|pattern| pattern.saltus > 0)
        {
            let proof = self.attempts.prove(code, &pattern, (&self.values, count), budget)?;
            self.proved = proof.map(|proof| (pattern, proof));
        }
        Ok(())
    }
}

impl fmt::Debug for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sequence")
            .field("rule", &self.rule)
            .field("computed", &self.computed())
            .field("proved", &self.proved)
            .finish_non_exhaustive()
    }
}

/// The number of heaps from 0 to `heap`, or more than any memory holds.
fn count_upto(heap: u64) -> usize {
    usize::try_from(heap).map_or(usize::MAX, |heap| heap.saturating_add(1))
}

/// A number of bytes as people write it.
fn in_units(bytes: u128) -> String {
    let units = ["bytes", "kB", "MB", "GB", "TB", "PB", "EB"];
    let power = (bytes.max(1).ilog10() as usize / 3).min(units.len() - 1);
    let size = bytes as f64 / 1000_f64.powi(power as i32);
    format!("{size:.*} {}", usize::from(power > 0), units[power])
}
