//! The rule for a game's lost positions: proved for every size where that is in reach, and else
//! observed on a box. `docs/proofs.md` is its manual.
//!
//! ```
//! use bouton_engine::theorem::{Evidence, Inquiry};
//! use bouton_engine::{Budget, Convention, Notation};
//!
//! let game = Notation::new().game("take:powers-of-2")?;
//! let theorem = Inquiry::default().run(&game, Convention::Normal, &Budget::new())?;
//! assert!(matches!(theorem.evidence, Evidence::Automaton(_)));
//! assert_eq!(theorem.lost_when.as_deref(), Some("a % 3 == 0"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod observe;
mod period;
mod subject;
mod values;
mod work;

pub(crate) use subject::Subject;
pub use values::ProvedValues;

use crate::base::expression::Compiled;
use crate::base::{Budget, Convention, Fault, Halt, ParseError};
use crate::game::{Game, Position};
use crate::methods::prove::{Counterexample, Proof, Searched, Symmetry, Unproved};
use crate::methods::sequence::Period;
use observe::says_lost;

/// The steps, about a second, that the search for a proof gets unless more are asked for.
const USUAL_STEPS: u64 = 100_000_000;

/// What is asked.
#[derive(Clone, Debug)]
pub struct Inquiry {
    /// How many numbers a position has, in a game that leaves that open.
    pub heaps: Option<usize>,
    /// A rule to prove or refute, in place of finding one.
    pub guess: Option<String>,
    /// The most steps for the search for a proof. Each lesser task gets a part of as many more.
    pub steps: u64,
    /// Whether to prove by automata, which gives a certificate, where a period would be enough.
    pub certified: bool,
    /// Whether to prove the values too, which are those of normal play.
    pub values: bool,
}

impl Default for Inquiry {
    fn default() -> Self {
        Self { heaps: None, guess: None, steps: USUAL_STEPS, certified: false, values: false }
    }
}

/// What is known of the lost positions, or of a guess at them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Theorem {
    /// What the numbers of a position are called.
    pub names: Vec<String>,
    /// How far the rule can be trusted.
    pub evidence: Evidence,
    /// The rule as an expression over the names, if it has a short one. A refuted guess has none.
    pub lost_when: Option<String>,
    /// The rule as an expression that some rearrangement of the numbers meets, if that is shorter.
    pub up_to: Option<(Symmetry, String)>,
    /// The rule as a clause: "both numbers are even".
    pub in_words: Option<String>,
    /// Proved sentences on the pattern, which say what a formula does not.
    pub shape: Vec<String>,
    /// Why there is no proof, if there is none and no refutation.
    pub unproved: Option<Unproved>,
    /// The boxes that the last search for a proof solved, the smallest first.
    pub searched: Vec<Searched>,
    /// The values or why they are not proved, if they were asked for.
    pub values: Option<Result<ProvedValues, Unproved>>,
    /// The caller's limit, if it cut the work short.
    pub halt: Option<Halt>,
}

/// What a rule rests on.
#[derive(Clone, Debug)]
pub enum Evidence {
    /// It is proved for every position, by automata.
    Automaton(Box<Proof>),
    /// It is proved for every position, by this period of the heaps' values.
    Period(Period),
    /// It is proved for every heap, by the recurrence of Maximum Nim.
    Recurrence,
    /// It is right on all the positions up to a corner, which proves nothing beyond it.
    Observed {
        /// The largest value of each number.
        corner: Vec<u64>,
        /// How many positions that makes.
        positions: usize,
    },
    /// The guess is wrong.
    Refuted {
        /// Where it is wrong.
        at: Counterexample,
        /// The same as a position.
        position: Position,
        /// Whether the player to move truly loses there.
        is_lost: bool,
    },
    /// No rule was found.
    None,
}

/// Why nothing can be said.
#[derive(Clone, Debug, thiserror::Error)]
pub enum TheoremError {
    /// The game is not one on so many numbers.
    #[error("{0}")]
    Invalid(String),
    /// The guess cannot be read.
    #[error(transparent)]
    Guess(#[from] ParseError),
    /// The rules, or the guess, failed at some position.
    #[error(transparent)]
    Fault(#[from] Fault),
}

impl Inquiry {
    /// Whether [`Inquiry::run`] takes this game, and can read the guess.
    pub fn suits(&self, game: &Game) -> bool {
        let reads =
            |subject: Subject| self.guess.as_ref().is_none_or(|it| subject.guess(it).is_ok());
        Subject::new(game, self.heaps).is_ok_and(reads)
    }

    /// Whether the guess calls each of these positions lost, if it can be read and worked out there.
    pub fn claims(&self, game: &Game, states: &[Vec<u64>]) -> Option<Vec<bool>> {
        let subject = Subject::new(game, self.heaps).ok()?;
        let guess = Compiled::new(subject.guess(self.guess.as_deref()?).ok()?);
        states.iter().map(|state| says_lost(&guess, state)).collect()
    }

    /// Finds the rule, or judges the guess. The end of the budget is no error.
    pub fn run(
        &self,
        game: &Game,
        convention: Convention,
        budget: &Budget,
    ) -> Result<Theorem, TheoremError> {
        let subject = Subject::new(game, self.heaps)?;
        let guess = self.guess.as_deref().map(|text| subject.guess(text)).transpose()?;
        Ok(work::run(self, &subject, guess.as_ref(), convention, budget)?)
    }
}

#[cfg(test)]
mod tests;
