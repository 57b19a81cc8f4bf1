//! A proof as a file, which `check` proves afresh with automata of its own.

use serde::{Deserialize, Serialize};

use super::Numeration;
use crate::base::{Convention, Halt, known_format};

/// A claim that an automaton accepts exactly the lost positions of a game, or its values.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a JSON object")]
#[non_exhaustive]
pub struct Certificate {
    /// The version of this layout.
    #[serde(deserialize_with = "known_format::<{ Certificate::FORMAT }, _>")]
    pub format: u64,
    /// What is claimed.
    pub kind: Claim,
    /// The game, in the rule language.
    pub rules: String,
    /// The convention, whatever the rules give as their default.
    pub convention: Convention,
    /// How numbers are written.
    pub numeration: Numeration,
    /// Expressions that are not negative at any state with a move. Every move changes one of
    /// them, and lowers the first that it changes.
    pub ranking: Vec<String>,
    /// The claimed set.
    pub automaton: Diagram,
}

/// What a certificate's automaton accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Claim {
    /// The states that the player to move loses.
    #[serde(rename = "lost-positions")]
    Lost,
    /// Each state with its value in normal play as one number more.
    #[serde(rename = "values")]
    Values,
}

/// An automaton that starts in state 0 and reads one digit at a time: the most significant digit
/// of each number in turn, then the next of each, and so on. Shorter numbers begin with zeros.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagram {
    /// For each state, the next one for each digit.
    pub next: Vec<Vec<usize>>,
    /// The states in which the words of the set end.
    pub accepting: Vec<usize>,
}

/// Why a certificate was not accepted.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection {
    /// It is no certificate, or is past the limits of the checker.
    #[error("{0}")]
    Malformed(String),
    /// Its claim is false, or does not follow from what it gives.
    #[error("{0}")]
    Failed(String),
    /// The budget ended first, which says nothing about the claim.
    #[error(transparent)]
    Halt(#[from] Halt),
}

impl Certificate {
    /// The version of the layout that this library writes, and the newest that it reads.
    pub const FORMAT: u64 = 1;
}
