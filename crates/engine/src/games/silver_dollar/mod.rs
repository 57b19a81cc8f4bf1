//! Silver Dollar: coins on a strip slide towards cell 0, and may neither jump nor share a cell.
//!
//! Pair the coins from the far end. The game is Nim on the gaps within the pairs, in both
//! conventions: the far coin of a pair makes its gap as small as one likes, and when the near coin
//! makes it larger, the far one can follow and put it back.

use crate::base::{Flow, Options, State};
use crate::game::{Arguments, Board, Family, Game, Rules, Theory};
use crate::kit::coin_strip::CoinStrip;
use crate::kit::nim_sum::NimSum;
use crate::teaching::NimOn;
use crate::{phrase, say};

pub(super) const FAMILIES: &[Family] = &[Family {
    title: phrase!("Silver Dollar"),
    rules: phrase!(
        "slide a coin towards 0, without jumping or sharing a cell; give the coins' cells"
    ),
    example: "silver-dollar 2 5 7 10 12",
    arguments: Arguments::Counted(phrase!("coin")),
    ..Family::new("silver-dollar", |_| Ok(Game::new(SilverDollar).taught(GAPS)))
}];

/// A state is the coins' cells, in ascending order.
struct SilverDollar;

/// How the strip is written, drawn and moved on.
const STRIP: CoinStrip = CoinStrip { may_jump: false, may_share: false };

impl Rules for SilverDollar {
    fn name(&self) -> String {
        "silver-dollar".into()
    }

    fn in_words(&self) -> String {
        say!("slide one coin towards cell 0, without jumping over another or sharing its cell")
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
        let heaps = |coins: &State| far_coins(coins).map(|far| room(coins, far)).collect();
        Some(Box::new(NimSum { heaps, resized }))
    }
}

/// The index of the far coin of each pair. An odd coin out is paired with the end of the strip.
fn far_coins(coins: &[u64]) -> impl Iterator<Item = usize> {
    (1 - coins.len() % 2..coins.len()).step_by(2)
}

/// The empty cells in front of the coin at this index.
fn room(coins: &[u64], coin: usize) -> u64 {
    coins[coin] - coin.checked_sub(1).map_or(0, |next| coins[next] + 1)
}

/// The move that gives the gap of a pair this size: the far coin closes it, the near one opens it.
fn resized(coins: &State, pair: usize, size: u64) -> Option<State> {
    let far = 1 - coins.len() % 2 + 2 * pair;
    let gap = room(coins, far);
    let coin = if size < gap { far } else { far.checked_sub(1)? };
    let distance = size.abs_diff(gap);
    (distance <= room(coins, coin)).then(|| CoinStrip::slid(coins, coin, coins[coin] - distance))
}

/// Each gap with its name, which is the cells of the coins on either side.
fn named_gaps(coins: &State) -> Vec<(String, u64)> {
    let name = |far: usize| match far.checked_sub(1) {
        Some(near) => say!("gap {near}-{far}", near = coins[near], far = coins[far]),
        None => say!("gap end-{far}", far = coins[far]),
    };
    far_coins(coins).map(|far| (name(far), room(coins, far))).collect()
}

/// The card, the explanations, the hints, the slips, the x-ray and the drill follow from this.
const GAPS: NimOn = NimOn {
    heaps: named_gaps,
    in_misere_play: true,
    title: phrase!("Only the gaps count"),
    units: phrase!("cells"),
    which: phrase!("the gaps within the pairs of coins, paired from the far end"),
    reduce: phrase!(
        "Pair the coins from the far end, and treat the empty cells within each pair as a heap. \
         An odd coin out is paired with the end of the strip."
    ),
    growth: Some(phrase!("by the near coin of its pair")),
    reply: phrase!(
        "If the other player widens a gap with the near coin of a pair, follow it as far with the \
         far coin. The heaps are then as they were."
    ),
    why: phrase!(
        "Pair the coins from the far end, and an odd coin out with the end of the strip. If the \
         near coin of a pair slides, the far one can follow it. So the space between pairs does \
         not matter, and the gaps within them are the heaps of a game of Nim."
    ),
    stall: phrase!("slide the lowest coin that can move by one cell"),
    two: phrase!("Play with two coins: their cells are down the side and along the top."),
};
