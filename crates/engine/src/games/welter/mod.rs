//! Welter's game: a coin goes to any lower cell that is free.

mod function;
mod strategy;

use crate::base::{Flow, Options, State};
use crate::game::{Arguments, Board, Family, Game, Rules, Theory};
use crate::kit::coin_strip::CoinStrip;
use crate::{phrase, say};

pub(super) const FAMILIES: &[Family] = &[Family {
    title: phrase!("Welter's game"),
    rules: phrase!("move a coin to any lower cell that is free; give the coins' cells"),
    example: "welter 1 2 3 5 8",
    arguments: Arguments::Counted(phrase!("coin")),
    ..Family::new("welter", |_| Ok(Game::new(Welter).taught(Welter)))
}];

/// A state is the coins' cells, in ascending order.
struct Welter;

const STRIP: CoinStrip = CoinStrip { may_jump: true, may_share: false };

impl Rules for Welter {
    fn name(&self) -> String {
        "welter".into()
    }

    fn in_words(&self) -> String {
        say!("move one coin to any lower cell that is free, jumping over others if you like")
    }

    fn identity(&self) -> Option<String> {
        Some(self.name())
    }

    fn options(&self, coins: &State, out: &mut Options<'_>) -> Flow {
        STRIP.options(coins, out)
    }

    fn in_language(&self, coins: Option<usize>) -> Option<String> {
        coins.map(|coins| STRIP.in_language(coins))
    }

    fn board(&self) -> Option<&dyn Board> {
        Some(&STRIP)
    }

    fn theory(&self) -> Option<Box<dyn Theory>> {
        Some(Box::new(Self))
    }
}
