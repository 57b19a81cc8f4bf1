//! What can be asked of Bouton: one function and one report for each question.
//!
//! The command line, the page's service, Python and sweeps add only arguments, files, progress
//! and drawing. A report serialises as `--json` prints it. [`card`](crate::card) and
//! [`review`](crate::review) are operations as they stand.

mod census;
mod form;
mod genus;
mod grid;
mod period;
mod period_certificate;
mod prove;
mod quotient;
mod solve;
mod verify;

use bouton_engine::{Fault, Halt, ParseError};
use serde::Serialize;

pub use self::census::{Counts, GuessVerdict, Scope, census, usual_heaps};
pub use self::form::{FormQuery, FormReport, form};
pub use self::genus::{
    GenusReport, PositionGenera, PositionGenus, genus, genus_of, numbered_positions,
};
pub use self::grid::{Entry, GridQuery, GridReport, Tally, grid};
pub(crate) use self::grid::{by_turns, glimpse};
pub use self::period::{Mixed, PeriodReport, period, sequence};
pub use self::period_certificate::PeriodVerdict;
pub use self::prove::{RuleReport, Standing, prove};
pub use self::quotient::{QuotientReport, QuotientSearch, quotient};
pub use self::solve::{Answer, solve};
pub use self::verify::{Certificate, Verification, verify};

/// The steps, a few milliseconds' worth, for each thing that a report can do without.
pub(crate) const EXTRA_STEPS: u64 = 1 << 22;

/// What an operation found, and why it found no more. All of it is exact, however it ended.
#[derive(Clone, Debug, Serialize)]
pub struct Report<T> {
    /// The findings.
    #[serde(flatten)]
    pub found: T,
    /// The limit that ended the work early, in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped: Option<String>,
    /// That limit.
    #[serde(skip)]
    pub halt: Option<Halt>,
}

impl<T> Report<T> {
    /// The report of work that ended so. A fault in the rules leaves none.
    pub fn new(found: T, halt: Option<Halt>) -> Result<Self, Error> {
        match halt {
            Some(Halt::Fault(fault)) => Err(fault.into()),
            halt => Ok(Self { found, stopped: halt.as_ref().map(Halt::to_string), halt }),
        }
    }
}

/// Why an operation has no report.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// The question makes no sense for this game, or is past a stated limit.
    #[error("{0}")]
    Invalid(String),
    /// A place in the user's text is at fault.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// The rules, or a guess, failed.
    #[error(transparent)]
    Fault(#[from] Fault),
}
