//! What a game can teach.

use std::sync::Arc;

use crate::base::{Budget, Convention, Halt, Nimber, Phrase, State};
use crate::game::{Game, Move, Position};
use crate::teaching::{Block, CardBody, Question, Slip, Study};

/// How many different games of a sum are asked.
const MOST_GAMES: usize = 8;

/// How a person plays one game well. A game takes it with [`Game::taught`].
///
/// Every method may have nothing to say, and what holds for all games is then said instead. Most
/// games need none of them, as they are [Nim on some numbers](super::NimOn).
pub trait Strategy: Send + Sync + 'static {
    /// Whether to ask this strategy about a position in which its game stands. As a rule it
    /// knows only one part, played by itself.
    fn covers(&self, position: &Position) -> bool {
        position.only_game().is_some() && position.part(1).is_none()
    }

    /// The Nim heaps that `state` plays like, each with its name, for the x-ray and the drill.
    /// A part that is one heap leaves the name empty.
    fn nim_heaps(&self, _state: &State, _convention: Convention) -> Option<Vec<(String, u64)>> {
        None
    }

    /// What the card says between the rules and the start.
    fn card(&self, _study: &mut Study<'_>) -> Option<CardBody> {
        None
    }

    /// How a person could come to the verdict of a solved position that has a move.
    fn explain(&self, _study: &mut Study<'_>) -> Option<Vec<Block>> {
        None
    }

    /// The step that decides a solved position, as a question that leaves the work to the player.
    fn question(&self, _study: &Study<'_>) -> Option<String> {
        None
    }

    /// The step that was probably missed by a move that throws away a win, and what to do instead.
    fn slip(&self, _study: &Study<'_>, _played: &Move) -> Option<(Slip, String)> {
        None
    }

    /// The winning move that the steps lead to, if the solver's first may be another.
    fn by_the_steps(&self, _position: &Position, _budget: &Budget) -> Option<Move> {
        None
    }

    /// How the x-ray shows a part that has this `value`.
    fn grouping(&self, _state: &State, _value: Nimber) -> Option<Grouping> {
        None
    }

    /// The questions of a worksheet, which lead from small cases to the pattern.
    fn questions(&self, _study: &mut Study<'_>) -> Result<Option<Vec<Question>>, Halt> {
        Ok(None)
    }

    /// The short cut to the values of `states`, as a clause that could stand alone.
    /// It is asked in any sum.
    fn short_cut(&self, _study: &Study<'_>, _states: &[&State]) -> Option<String> {
        None
    }

    /// The word to put before a state, if the game's name is too long. It is asked in any sum.
    fn label(&self) -> Option<Phrase> {
        None
    }
}

/// How the x-ray shows one part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grouping {
    /// Whether the value is one group, and not broken into powers of two.
    pub is_whole: bool,
    /// Where its own objects make up the groups: how many are left over, and count for nothing.
    pub faded: Option<u32>,
    /// The size of the sets that those come in, such as Abacan's fours.
    pub set: Option<u32>,
}

/// What a game carries, the latest last.
type Strategies = Vec<Arc<dyn Strategy>>;

impl Game {
    /// The same game with a strategy, which is asked before any that it has already.
    #[must_use]
    pub fn taught(self, strategy: impl Strategy) -> Self {
        let mut all: Strategies = self.carried().cloned().unwrap_or_default();
        all.push(Arc::new(strategy));
        self.carrying(all)
    }

    /// Its strategies, in the order in which to ask them.
    pub fn strategies(&self) -> impl Iterator<Item = &dyn Strategy> {
        self.carried::<Strategies>().into_iter().flatten().rev().map(|strategy| &**strategy)
    }
}

impl Position {
    /// The strategies that [cover](Strategy::covers) this position, each with its game.
    pub fn strategies(&self) -> Vec<(&Game, &dyn Strategy)> {
        let mut games = Vec::new();
        for term in self.terms() {
            if games.len() < MOST_GAMES && !games.contains(&term.game()) {
                games.push(term.game());
            }
        }
        let all = games.into_iter().flat_map(|game| game.strategies().map(move |it| (game, it)));
        all.filter(|(_, strategy)| strategy.covers(self)).collect()
    }

    /// The Nim heaps that the parts play like, each with its name, if the game says so.
    pub fn nim_heaps(&self) -> Option<Vec<Vec<(String, u64)>>> {
        self.only_game()?;
        self.ask(|it| {
            self.parts().map(|(_, state)| it.nim_heaps(state, self.convention())).collect()
        })
    }

    /// The first answer of those strategies.
    pub fn ask<T>(&self, mut question: impl FnMut(&dyn Strategy) -> Option<T>) -> Option<T> {
        self.strategies().into_iter().find_map(|(_, strategy)| question(strategy))
    }
}
