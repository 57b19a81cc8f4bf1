//! What each coin of a line is worth in normal play, and the turns that are worth a given sum.

use super::lexicode::Lexicode;
use super::turns::{Coins, Each, Turn};
use crate::base::{Budget, Flow, Halt, Method};
use crate::methods::heap::HeapRule;
use crate::methods::sequence::Sequence;

pub(super) struct Worth {
    rules: Coins,
    table: Source,
}

enum Source {
    /// There is a formula.
    None,
    Lexicode(Lexicode),
    /// Grunt is Grundy's game: the outer coins are a heap and nothing, and the inner ones its parts.
    Grundy(Box<Sequence>),
}

/// The numbers with an odd count of binary ones, in order from index 0.
fn odious(index: u64) -> u64 {
    2 * index + u64::from(index.count_ones().is_multiple_of(2))
}

impl Worth {
    pub(super) fn new(rules: Coins) -> Self {
        let table = match rules {
            Coins::Upto(most @ 4..) => Source::Lexicode(Lexicode::new(most)),
            Coins::Grunt => Source::Grundy(Box::new(Sequence::new(HeapRule::Grundy))),
            _ => Source::None,
        };
        Self { rules, table }
    }

    /// One that has reached `place`.
    pub(super) fn upto(rules: Coins, place: u64, budget: &Budget) -> Option<Self> {
        let mut worth = Self::new(rules);
        worth.reach(place, budget).ok().map(|()| worth)
    }

    /// Makes the coins up to `place` known. The other methods know no more.
    pub(super) fn reach(&mut self, place: u64, budget: &Budget) -> Result<(), Halt> {
        match &mut self.table {
            Source::None => Ok(()),
            Source::Lexicode(code) => code.reach(place, budget),
            Source::Grundy(values) => values.reach(place, budget),
        }
    }

    pub(super) fn method(&self) -> Method {
        if matches!(self.table, Source::None) { Method::Formula } else { Method::Table }
    }

    /// The value of a row whose only head is at `place`, counted from 1 at the left.
    pub(super) fn of(&self, place: u64) -> u64 {
        match (&self.table, self.rules) {
            (Source::Lexicode(code), _) => code.value(place),
            (Source::Grundy(values), _) => values.get(place - 1).expect("it was reached").0 as u64,
            (_, Coins::TURTLES) => place,
            (_, Coins::MOCK_TURTLES) => odious(place - 1),
            (_, Coins::Twins) => place - 1,
            (_, Coins::Ruler) => 1 << place.trailing_zeros(),
            (_, Coins::Turnips) => {
                let ternary = std::iter::successors(Some(place - 1), |&n| (n > 2).then_some(n / 3));
                (0..).zip(ternary).find(|(_, n)| n % 3 == 2).map_or(0, |(index, _)| odious(index))
            }
            // A move turns one coin.
            _ => 1,
        }
    }

    /// What turning these coins adds to a value.
    pub(super) fn of_turn(&self, turn: Turn<'_>) -> u64 {
        turn.places().fold(0, |sum, place| sum ^ self.of(place))
    }

    /// Sends the turns that end at `last` and change the value by `change` to `each`.
    pub(super) fn each_turn_by(
        &self,
        change: u64,
        last: u64,
        budget: &Budget,
        each: Each<'_>,
    ) -> Flow {
        let rest = change ^ self.of(last);
        if let Source::Lexicode(code) = &self.table {
            return code.each_turn_with(rest, last, budget, each);
        }
        let mut turn_if =
            |possible: bool, turn: Turn<'_>| if possible { each(turn) } else { Ok(()) };
        match self.rules {
            Coins::Upto(_) if rest == 0 => turn_if(true, Turn::Few(&[last])),
            Coins::TURTLES => turn_if(rest < last, Turn::Few(&[rest, last])),
            Coins::Twins => turn_if(rest < last - 1, Turn::Few(&[rest.saturating_add(1), last])),
            Coins::Ruler => {
                // The values of the coins up to n add up to the Gray code of n.
                let gray = rest ^ (last - 1) ^ (last - 1) >> 1;
                let before = [1, 2, 4, 8, 16, 32].iter().fold(gray, |n, shift| n ^ n >> shift);
                turn_if(before < last, Turn::Run { first: before.saturating_add(1), last })
            }
            Coins::MOCK_TURTLES if rest.count_ones() % 2 == 1 => {
                turn_if(rest / 2 + 1 < last, Turn::Few(&[rest / 2 + 1, last]))
            }
            Coins::MOCK_TURTLES if rest / 2 >= (last - 1).next_power_of_two() => Ok(()),
            Coins::MOCK_TURTLES => {
                budget.spend(last / 8)?;
                (1..last).try_for_each(|first| {
                    let second = ((first - 1) ^ (rest / 2)) + 1;
                    turn_if(first < second && second < last, Turn::Few(&[first, second, last]))
                })
            }
            rules => {
                budget.spend(2 * last)?;
                rules.each_turn(last, &mut |turn| turn_if(self.of_turn(turn) == change, turn))
            }
        }
    }

    pub(super) fn bytes(&self) -> usize {
        match &self.table {
            Source::None => 0,
            Source::Lexicode(code) => code.bytes(),
            Source::Grundy(values) => values.bytes(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Nimber;

    #[test]
    fn values_and_turns_agree_with_trying_every_turn() {
        let few = (1..=9).map(|most| (Coins::Upto(most), if most < 6 { 19 } else { 13 }));
        let others = [Coins::Twins, Coins::Ruler, Coins::Turnips, Coins::Grunt].map(|it| (it, 170));
        let (mut rng, budget) = (fastrand::Rng::with_seed(1), Budget::new());
        for (rules, end) in few.chain(others) {
            let worth = Worth::upto(rules, end, &budget).unwrap();
            for last in 1..=end {
                let mut all: Vec<(u64, Vec<u64>)> = Vec::new();
                let listed = rules.each_turn(last, &mut |turn| {
                    all.push((worth.of_turn(turn), turn.places().collect()));
                    Ok(())
                });
                assert!(listed.is_ok() && all.iter().all(|(_, places)| rules.allows(places)));
                let left = all.iter().map(|(change, _)| (change ^ worth.of(last)).into());
                assert_eq!(Nimber::mex(left), worth.of(last).into(), "{rules:?} {last}");
                for change in [0, worth.of(last), rng.u64(..=2 * worth.of(last)), u64::MAX] {
                    let mut wanted = all.iter().filter(|it| it.0 == change).map(|it| it.1.clone());
                    let listed = worth.each_turn_by(change, last, &budget, &mut |turn| {
                        assert_eq!(wanted.next(), Some(turn.places().collect()), "{rules:?}");
                        Ok(())
                    });
                    assert!(listed.is_ok() && wanted.next().is_none(), "{rules:?} {last} {change}");
                }
            }
        }
    }

    /// The lost rows of 18 and 24 coins are the extended quadratic residue codes of those lengths.
    #[test]
    fn moebius_and_mogul_lose_on_the_words_of_their_codes() {
        for (most, len, weights) in [
            (5, 18, [(0, 1), (6, 102), (8, 153), (10, 153), (12, 102), (18, 1)].as_slice()),
            (7, 24, &[(0, 1), (8, 759), (12, 2576), (16, 759), (24, 1)]),
        ] {
            let worth = Worth::upto(Coins::Upto(most), len, &Budget::new()).unwrap();
            // The coins that are worth a power of two can balance any of the others in one way.
            let free: Vec<u64> =
                (1..=len).map(|it| worth.of(it)).filter(|it| it.count_ones() > 1).collect();
            let mut counts = std::collections::BTreeMap::new();
            for heads in 0..1_u32 << free.len() {
                let chosen = free.iter().enumerate().filter(|(at, _)| heads >> at & 1 == 1);
                let sum = chosen.fold(0, |sum, (_, value)| sum ^ value);
                *counts.entry(heads.count_ones() + sum.count_ones()).or_insert(0) += 1;
            }
            assert_eq!(Vec::from_iter(counts), weights);
        }
    }
}
