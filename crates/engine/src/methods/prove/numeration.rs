//! Ways of writing numbers in which automata can add.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A system whose places are worth 1, U₁, U₂, ..., and in which numbers are written greedily.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Numeration {
    /// The usual digits in this base, from 2 to [`Numeration::MOST_DIGITS`].
    Base(u32),
    /// With `Recurrence(p, q)` the places are worth 1, p + 1, and then p times the last and q times
    /// the one before, for 1 ≤ q ≤ p. Digits go up to p, and a digit below q follows each p.
    Recurrence(u32, u32),
}

impl Numeration {
    /// Base 2, the only one in which `xor`, `&`, `|` and `popcount` can be read.
    pub(crate) const BINARY: Self = Self::Base(2);
    /// Zeckendorf's system: 1, 2, 3, 5, 8, ...
    pub(crate) const FIBONACCI: Self = Self::Recurrence(1, 1);
    /// The most digits that a numeration may have.
    pub const MOST_DIGITS: u32 = 64;

    /// How many digits there are.
    pub(crate) fn radix(self) -> usize {
        match self {
            Self::Base(base) => base as usize,
            Self::Recurrence(p, _) => p as usize + 1,
        }
    }

    /// The worth of each place from the units up, as far as 128 bits go.
    pub fn places(self) -> impl Iterator<Item = u128> {
        let (p, q) = self.recurrence();
        let first = (1, Some(self.radix() as u128));
        let later = move |&(low, high): &(u128, Option<u128>)| {
            let high = high?;
            let terms = high.checked_mul(p.into()).zip(low.checked_mul(q.into()));
            Some((high, terms.and_then(|(x, y)| x.checked_add(y))))
        };
        std::iter::successors(Some(first), later).map(|(place, _)| place)
    }

    /// The digits of `number` from the units up. Zero has none.
    pub fn digits(self, mut number: u128) -> Vec<usize> {
        let places: Vec<_> = self.places().take_while(|&place| place <= number).collect();
        let mut digits = vec![0; places.len()];
        for (digit, place) in digits.iter_mut().zip(places).rev() {
            (*digit, number) = ((number / place) as usize, number % place);
        }
        digits
    }

    /// The number with these digits, from the units up, if 128 bits hold it.
    pub(super) fn number(self, digits: impl IntoIterator<Item = usize>) -> Option<u128> {
        let mut places = self.places();
        digits.into_iter().try_fold(0u128, |sum, digit| match (places.next(), digit) {
            (_, 0) => Some(sum),
            (place, _) => sum.checked_add(place?.checked_mul(digit as u128)?),
        })
    }

    /// The p and q that give each place from the two below it.
    pub(super) fn recurrence(self) -> (u32, u32) {
        match self {
            Self::Base(base) => (base, 0),
            Self::Recurrence(p, q) => (p, q),
        }
    }
}

impl fmt::Display for Numeration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Base(base) => write!(f, "base {base}"),
            Self::FIBONACCI => f.write_str("Fibonacci numeration"),
            Self::Recurrence(..) => {
                let places: Vec<_> = self.places().take(4).map(|u| u.to_string()).collect();
                write!(f, "the numeration whose places are worth {}, ...", places.join(", "))
            }
        }
    }
}
