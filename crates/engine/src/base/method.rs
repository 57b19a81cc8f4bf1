//! The ways in which a position can be decided.

use std::fmt;

use serde::Serialize;

use crate::phrase;

/// What decided a position. A sum reports the last in this list that any of its parts needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Method {
    /// A theorem that needs no table, such as Bouton's.
    Formula,
    /// A table of values or classes, computed up to the largest heap.
    Table,
    /// A table of values or classes, extended by a proved period.
    Period,
    /// A verified misère quotient.
    Quotient,
    /// Exact search of the game tree.
    Search,
    /// A proof for all sizes, which was found from the rules.
    Proof,
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Formula => phrase!("a formula").text(),
            Self::Table => phrase!("a table").text(),
            Self::Period => phrase!("a table with a proved period").text(),
            Self::Quotient => phrase!("the misère quotient").text(),
            Self::Search => phrase!("exact search").text(),
            Self::Proof => phrase!("a proof for all sizes").text(),
        })
    }
}
