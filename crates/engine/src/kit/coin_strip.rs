//! Coins on a strip of cells numbered from 0, of which a move slides one towards 0.
//!
//! A state is the coins' cells, in ascending order.

use crate::base::language::{changed, letters};
use crate::base::{self, Flow, Mistake, Options, State};
use crate::game::{Board, Cell, Gesture, Pick, Picture, Row, Shape, Style};
use crate::kit::takes;
use crate::say;

/// A longer strip is shown as it is written.
const MOST_DRAWN: u64 = 200;

/// The board of such a game, and its moves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CoinStrip {
    /// Whether a coin may pass another.
    pub(crate) may_jump: bool,
    /// Whether a cell may hold several coins.
    pub(crate) may_share: bool,
}

impl CoinStrip {
    /// Adds every move: the lowest coin first, and its shortest slide first.
    pub(crate) fn options(self, coins: &State, out: &mut Options<'_>) -> Flow {
        for (nth, &from) in coins.iter().enumerate() {
            let below = nth.checked_sub(1).map(|below| coins[below]);
            out.budget().spend(1)?;
            if below == Some(from) {
                continue;
            }
            for to in (below.filter(|_| !self.may_jump).unwrap_or(0)..from).rev() {
                match self.may_share || coins.binary_search(&to).is_err() {
                    true => out.add(Self::slid(coins, nth, to))?,
                    false => out.budget().spend(1)?,
                }
            }
        }
        Ok(())
    }

    /// The same moves for this many coins, in the rule language.
    pub(crate) fn in_language(self, coins: usize) -> String {
        let names = letters(coins);
        let mut text = format!("state {}", names.join(", "));
        for (coin, name) in names.iter().enumerate() {
            let (others, relation) = match (self.may_jump, self.may_share) {
                (true, true) => (0..0, ""),
                (true, false) => (0..coin, "!="),
                (false, may_share) => {
                    (coin.saturating_sub(1)..coin, if may_share { "<=" } else { "<" })
                }
            };
            text.extend(names[others].iter().map(|it| format!("; where {it} {relation} {name}")));
        }
        for (coin, from) in names.iter().enumerate() {
            let after = changed(&names, |index, _| (index == coin).then(|| "x".to_owned()));
            text += &format!("; move {after} for x in 0..{from} - 1");
        }
        text
    }

    /// What is left when the coin at the index `nth` goes to the cell `to`.
    pub(crate) fn slid(coins: &[u64], nth: usize, to: u64) -> State {
        let mut after = coins.to_vec();
        after.remove(nth);
        after.insert(after.partition_point(|&coin| coin < to), to);
        after[..].into()
    }

    /// The cells from which and to which one coin has gone.
    fn slide_of(coins: &[u64], option: &[State]) -> Option<(u64, u64)> {
        let [after] = option else { return None };
        let mut changed = coins.iter().zip(after.iter()).filter(|(old, new)| old != new);
        let first = changed.next()?;
        Some((*changed.next_back().unwrap_or(first).0, *first.1))
    }

    fn slide(self, coins: &[u64], from: u64, to: u64) -> Result<Vec<State>, String> {
        let nth =
            coins.binary_search(&from).map_err(|_| say!("there is no coin on {from}", from))?;
        let passed = coins.iter().rfind(|&&coin| to < coin && coin < from);
        match passed.filter(|_| !self.may_jump) {
            _ if to >= from => Err(say!("a coin moves towards 0")),
            Some(coin) => Err(say!("a coin may not jump over the one on {coin}", coin)),
            _ if !self.may_share && coins.contains(&to) => Err(say!("there is a coin on {to}", to)),
            _ => Ok(vec![Self::slid(coins, nth, to)]),
        }
    }
}

impl Board for CoinStrip {
    fn read<'a>(&self, arguments: &'a str) -> Result<Vec<State>, Mistake<'a>> {
        let mut coins: Vec<u64> = base::numbers(arguments)?;
        coins.sort_unstable();
        let wrong = |message: String| {
            Mistake::new(arguments.trim(), message)
                .help(say!("Give the cell of each coin, counted from 0, as in 2 5 7 10."))
        };
        match coins.windows(2).find(|pair| pair[0] == pair[1] && !self.may_share) {
            _ if coins.is_empty() => Err(wrong(say!("there is no coin on the strip"))),
            Some(pair) => Err(wrong(say!("two coins may not share cell {cell}", cell = pair[0]))),
            None => Ok(vec![coins[..].into()]),
        }
    }

    fn is_symmetric(&self) -> bool {
        true
    }

    fn is_option(&self, coins: &State, option: &[State]) -> Option<bool> {
        let redone = Self::slide_of(coins, option).map(|(from, to)| self.slide(coins, from, to));
        Some(matches!(redone, Some(Ok(redone)) if redone == option))
    }

    fn describe(&self, coins: &State, option: &[State], name: &str) -> Option<String> {
        let (from, to) = Self::slide_of(coins, option)?;
        Some(say!("slide from {from} to {to} in {name}", from, to, name))
    }

    /// `7 6`, `7 to 6` or `7 -> 6`.
    fn read_move(&self, coins: &State, words: &str, _: &str) -> Option<Result<Vec<State>, String>> {
        takes::has_number(words).then(|| {
            match takes::numbers_in(&words.replace("->", " ").replace(['>', '→'], " "))?[..] {
                [from, to] => self.slide(coins, from, to),
                _ => {
                    Err(say!("give the cell of a coin and the cell that it goes to, as in 7 to 6"))
                }
            }
        })
    }

    fn picture(&self, coins: &State) -> Picture {
        let last = coins.last().copied().unwrap_or(0);
        if last >= MOST_DRAWN {
            let mut text = String::new();
            // Writing to a string cannot fail.
            let _ = self.write(coins, &mut text);
            return Picture::text(text);
        }
        let cell = |cell| match coins.iter().filter(|&&coin| coin == cell).count() {
            0 => Cell::Off,
            1 => Cell::On,
            many => Cell::Stack(many),
        };
        let row = Row::of_cells((0..=last).map(cell).collect());
        Picture {
            first: 0,
            ..Picture::new(Shape::Strip(Style::Counters), Gesture::Slide, vec![row])
        }
    }

    fn touched(&self, coins: &State, option: &[State]) -> Vec<Pick> {
        let ends = Self::slide_of(coins, option).map(|(from, to)| [from, to]);
        ends.into_iter().flatten().map(|cell| Pick::one(0, cell)).collect()
    }

    /// An empty cell alone stands for the nearest coin beyond it.
    fn pick(&self, coins: &State, picks: &[Pick]) -> Option<Result<Vec<State>, String>> {
        Some(match *picks {
            [from, to] => self.slide(coins, from.start, to.start),
            [Pick { start, .. }] => match coins.iter().find(|&&coin| coin >= start) {
                Some(&coin) if coin > start => self.slide(coins, coin, start),
                _ => Err(say!("pick a coin, and then the cell that it goes to")),
            },
            _ => Err(say!("a move slides one coin")),
        })
    }
}
