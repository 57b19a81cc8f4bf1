//! Positions: sums of games, with a convention.

mod gestures;
mod moves;
mod names;

use std::fmt;

pub use moves::{IllegalMove, Move};
pub use names::part_name;
pub(crate) use names::{heap_names, part_index};

use crate::base::{Convention, State};
use crate::game::{Digits, Game};
use crate::methods::heap::HeapRule;

/// A sum of games, and what happens to the player who moves last.
///
/// Its *parts* are the heaps, boards or tokens of all its terms, in order. A move changes one.
///
/// ```
/// use bouton_engine::{Convention, Position};
///
/// let position = Position::parse("Kayles 7 + 3,4", Some(Convention::Misere))?;
/// assert_eq!(position.to_string(), "Kayles 7 + nim 3 4");
/// assert_eq!(position.parts().count(), 3);
/// # Ok::<(), bouton_engine::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    terms: Vec<Term>,
    convention: Convention,
}

/// Some parts of a position that follow the rules of one game, such as `nim 5 4 6`.
#[derive(Clone, Debug)]
pub struct Term {
    pub(crate) game: Game,
    pub(crate) parts: Vec<State>,
}

impl Term {
    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The heaps, boards or tokens.
    pub fn parts(&self) -> &[State] {
        &self.parts
    }

    /// What stands between the game's name and its parts: nothing in `form:{2}`.
    fn gap(&self) -> &'static str {
        if self.game.spelling().ends_with(':') { "" } else { " " }
    }
}

impl PartialEq for Term {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game && self.parts == other.parts
    }
}

impl Eq for Term {}

impl Position {
    /// A position of one game. The states are trusted to be ones that its rules can read.
    pub fn new(
        game: Game,
        parts: impl IntoIterator<Item = impl Into<State>>,
        convention: Convention,
    ) -> Self {
        let parts = parts.into_iter().map(Into::into).collect();
        Self::of_terms(vec![Term { game, parts }], convention)
    }

    pub(crate) fn of_terms(terms: Vec<Term>, convention: Convention) -> Self {
        Self { terms, convention }
    }

    /// The sum of two positions, under this one's convention.
    #[must_use]
    pub fn plus(mut self, other: Self) -> Self {
        self.terms.extend(other.terms);
        self
    }

    /// The same position under this convention.
    #[must_use]
    pub fn with_convention(self, convention: Convention) -> Self {
        Self { convention, ..self }
    }

    /// The same games with other parts in the term at `index`.
    ///
    /// # Panics
    ///
    /// If there is no such term.
    #[must_use]
    pub fn with_parts(
        mut self,
        index: usize,
        parts: impl IntoIterator<Item = impl Into<State>>,
    ) -> Self {
        self.terms[index].parts = parts.into_iter().map(Into::into).collect();
        self
    }

    /// What happens to the player who moves last.
    pub fn convention(&self) -> Convention {
        self.convention
    }

    /// The same position with its games [spelt out](crate::Rules::spelt_out), to be stored.
    #[must_use]
    pub fn spelt_out(mut self) -> Self {
        for Term { game, .. } in &mut self.terms {
            if let Some((family, name)) = game.family().zip(game.rules().spelt_out()) {
                *game = game.clone().listed(family, Some(&name));
            }
        }
        self
    }

    /// The terms of the sum. There is at least one.
    pub fn terms(&self) -> &[Term] {
        &self.terms
    }

    /// Every part with its game, in the order of their names A, B, C...
    pub fn parts(&self) -> impl Iterator<Item = (&Game, &State)> {
        self.terms.iter().flat_map(|term| term.parts.iter().map(|state| (&term.game, state)))
    }

    /// The part at `index`, with its game.
    pub fn part(&self, index: usize) -> Option<(&Game, &State)> {
        let (term, index) = self.locate(index)?;
        Some((&self.terms[term].game, &self.terms[term].parts[index]))
    }

    /// The term that holds a part, and the part's place in it.
    fn locate(&self, mut part: usize) -> Option<(usize, usize)> {
        for (index, term) in self.terms.iter().enumerate() {
            match part.checked_sub(term.parts.len()) {
                Some(rest) => part = rest,
                None => return Some((index, part)),
            }
        }
        None
    }

    /// The game, if all terms have the same one.
    pub fn only_game(&self) -> Option<&Game> {
        let game = &self.terms[0].game;
        self.terms.iter().all(|term| term.game == *game).then_some(game)
    }

    /// The rule and the heaps, if this is a position of one heap game.
    pub fn heaps(&self) -> Option<(&HeapRule, Vec<u64>)> {
        let rule = self.only_game()?.heap_rule()?;
        Some((rule, self.parts().map(|(_, state)| state[0]).collect()))
    }

    /// The position without the game's name where it has one term, as people say it: `5 4 6`.
    pub fn short(&self) -> String {
        let mut text = String::new();
        for term in &self.terms {
            if self.terms.len() > 1 {
                text += if text.is_empty() { "" } else { " + " };
                text += term.game.spelling();
            }
            for state in &term.parts {
                text += if text.is_empty() { "" } else { " " };
                // Writing to a string cannot fail.
                let _ = term.game.board().write_briefly(state, &mut text);
            }
        }
        text
    }

    /// The notation with presets under their own names, as the player knows them: `abacan 1 3 5`.
    pub fn with_presets(&self) -> String {
        let written = |term: &Term| {
            let parts = term.game.write(&term.parts);
            // One heap of several digits could be read back as rows that are run together.
            match term.game.family().map(|family| family.digits_in(&parts)) {
                None | Some(Digits::OneHeap | Digits::LikeRow(_)) => {
                    format!("{}{}{parts}", term.game.name(), term.gap())
                }
                Some(_) => format!("{} [{parts}]", term.game.name()),
            }
        };
        self.terms.iter().map(written).collect::<Vec<_>>().join(" + ")
    }

    /// Writes the notation, with `change` made on the way so that nothing is copied.
    fn write(&self, change: Option<&Move>, f: &mut impl fmt::Write) -> fmt::Result {
        let mut index = 0;
        for (nth, term) in self.terms.iter().enumerate() {
            if nth > 0 {
                f.write_str(" + ")?;
            }
            f.write_str(term.game.spelling())?;
            let board = term.game.board();
            let mut gap = term.gap();
            for state in &term.parts {
                let changed = change.filter(|change| change.part() == index);
                for state in changed.map_or(std::slice::from_ref(state), Move::option) {
                    f.write_str(std::mem::replace(&mut gap, " "))?;
                    board.write(state, f)?;
                }
                index += 1;
            }
        }
        Ok(())
    }
}

/// The notation, which reads back as the same position when given the convention.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(None, f)
    }
}
