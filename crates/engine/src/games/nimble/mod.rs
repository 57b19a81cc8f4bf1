//! Nimble: a coin goes to any lower cell. Each coin is a Nim heap, of the size of its cell.

use crate::base::{Flow, Options, State};
use crate::game::{Arguments, Board, Family, Game, Rules, Theory};
use crate::kit::coin_strip::CoinStrip;
use crate::kit::nim_sum::NimSum;
use crate::teaching::NimOn;
use crate::{phrase, say};

pub(super) const FAMILIES: &[Family] = &[Family {
    title: phrase!("Nimble"),
    rules: phrase!("move a coin to any lower cell, free or not; give the coins' cells"),
    example: "nimble 2 3 5 7",
    arguments: Arguments::Counted(phrase!("coin")),
    ..Family::new("nimble", |_| Ok(Game::new(Nimble).taught(CELLS)))
}];

/// A state is the coins' cells, in ascending order.
struct Nimble;

const STRIP: CoinStrip = CoinStrip { may_jump: true, may_share: true };

impl Rules for Nimble {
    fn name(&self) -> String {
        "nimble".into()
    }

    fn in_words(&self) -> String {
        say!("move one coin to any lower cell, even one that holds other coins")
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
        Some(Box::new(NimSum { heaps: |coins| coins.to_vec(), resized }))
    }
}

/// The coins of one stack have the same moves, so the first stands for all.
fn resized(coins: &State, coin: usize, cell: u64) -> Option<State> {
    let is_first = coin == 0 || coins[coin - 1] != coins[coin];
    (is_first && cell < coins[coin]).then(|| CoinStrip::slid(coins, coin, cell))
}

const CELLS: NimOn = NimOn {
    heaps: |coins| {
        (1_u64..).zip(coins.iter()).map(|(nth, &cell)| (say!("coin {nth}", nth), cell)).collect()
    },
    in_misere_play: true,
    title: phrase!("Each coin is a heap"),
    units: phrase!("cells"),
    which: phrase!("the coins' distances from cell 0"),
    reduce: phrase!("Treat each coin as a heap, of as many objects as the number of its cell."),
    growth: None,
    reply: phrase!(
        "Two coins on one cell are a pair: if one of them moves, follow with the other."
    ),
    why: phrase!(
        "A coin on cell 5 can go to any cell from 4 down to 0, just as a Nim heap of 5 can become \
         any smaller heap. The coins are never in each other's way, so this is Nim."
    ),
    stall: phrase!("move the highest coin by one cell"),
    two: phrase!("Play with two coins: their cells are down the side and along the top."),
};
