//! Certificates of periods, and their checker.
//!
//! A certificate only states the values. The checker holds them to the mex rule, as far as some
//! theorem needs or else by digits. It shares nothing with the code that computes sequences and
//! proves their periods but the rules of the game.

mod argument;
mod digits;
mod mex;

use serde::{Deserialize, Serialize};

pub use self::argument::Argument;
use crate::base::{Budget, Halt, check_format, known_format};
use crate::methods::heap::HeapRule;
pub use crate::methods::prove::Rejection;
use crate::methods::sequence::Sequence;

/// A claim that the values of a heap game keep a pattern for ever.
///
/// ```
/// use bouton_engine::Budget;
/// use bouton_engine::certificate::period::Certificate;
/// use bouton_engine::sequence::Sequence;
///
/// let (mut values, budget) = (Sequence::new("0.28".parse()?), Budget::new());
/// values.find_period(None, &budget)?;
/// let mut certificate = Certificate::of(&values, &budget)?.expect("it is proved");
/// assert!(certificate.verify(&budget).is_ok());
/// certificate.saltus += 1;
/// assert!(certificate.verify(&budget).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a JSON object")]
#[non_exhaustive]
pub struct Certificate {
    /// The version of this layout.
    #[serde(deserialize_with = "known_format::<{ Certificate::FORMAT }, _>")]
    pub format: u64,
    /// Always [`Certificate::KIND`].
    pub kind: String,
    /// The game, in the notation.
    pub game: String,
    /// The length of the part that repeats.
    pub period: u64,
    /// The first heap of the part that repeats.
    pub preperiod: u64,
    /// What each repetition adds to the values.
    pub saltus: u64,
    /// The remainders by the period of the heaps to which it adds nothing, ascending.
    pub constant_residues: Vec<u64>,
    /// The values of the heaps from 0 to the end of the first period.
    pub values: Vec<u32>,
}

impl Certificate {
    /// What tells this kind of certificate from the others.
    pub const KIND: &str = "period";
    /// The version of the layout that this library writes, and the newest that it reads.
    const FORMAT: u64 = 1;

    /// The certificate of a sequence, if its pattern has been proved.
    pub fn of(sequence: &Sequence, budget: &Budget) -> Result<Option<Self>, Halt> {
        let Some(pattern) = sequence.proved_pattern() else { return Ok(None) };
        let heaps = pattern.preperiod + pattern.period;
        budget.hold(sequence.bytes().saturating_add((heaps as usize).saturating_mul(4)))?;
        let mut values = Vec::new();
        values.try_reserve_exact(heaps as usize).map_err(|_| Halt::OutOfMemory)?;
        values.extend((0..heaps).map_while(|heap| u32::try_from(sequence.get(heap)?.0).ok()));
        Ok(Some(Self {
            format: Self::FORMAT,
            kind: Self::KIND.to_owned(),
            game: sequence.rule().to_string(),
            period: pattern.period,
            preperiod: pattern.preperiod,
            saltus: pattern.saltus,
            constant_residues: pattern.constant_residues.clone(),
            values,
        }))
    }

    /// Proves the claim and tells how, or names what is wrong with it. That the period and the
    /// preperiod are the least is no part of the claim.
    pub fn verify(&self, budget: &Budget) -> Result<Argument, Rejection> {
        let rule = self.game.parse::<HeapRule>();
        let rule = rule.map_err(|error| Rejection::Malformed(format!("in `game`: {error}")))?;
        self.check_shape().map_err(Rejection::Malformed)?;
        argument::check(self, &rule, budget)
    }

    fn check_shape(&self) -> Result<(), String> {
        let Self { period, preperiod, saltus, .. } = *self;
        let (len, residues) = (self.values.len(), &self.constant_residues);
        check_format::<{ Self::FORMAT }>(self.format)?;
        Err(if self.kind != Self::KIND {
            format!("`kind` must be \"{}\"", Self::KIND)
        } else if period == 0 {
            "`period` must be at least 1".to_owned()
        } else if preperiod.checked_add(period) != Some(len as u64) {
            format!("`values` has {len} entries, which is not `preperiod` and `period` together")
        } else if u32::try_from(saltus).is_err() {
            "`saltus` must be below 2^32".to_owned()
        } else if !residues.is_sorted_by(|a, b| a < b) || residues.last() >= Some(&period) {
            "`constant_residues` must ascend, and stay below `period`".to_owned()
        } else if !residues.is_empty() && (saltus == 0 || residues.len() as u64 == period) {
            "`constant_residues` must be empty where no value rises".to_owned()
        } else {
            return Ok(());
        })
    }

    /// Whether the heaps with the residue of this one rise, once they are past the preperiod.
    fn rises(&self, heap: u64) -> bool {
        self.constant_residues.binary_search(&(heap % self.period)).is_err()
    }

    /// The value that is claimed for `heap`, or the most that fits.
    fn value(&self, heap: u64) -> u64 {
        let laps = heap.saturating_sub(self.preperiod) / self.period;
        let first = u64::from(self.values[(heap - laps * self.period) as usize]);
        first.saturating_add(if self.rises(heap) { laps.saturating_mul(self.saltus) } else { 0 })
    }
}
