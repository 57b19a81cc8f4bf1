//! The request for a census, and for the test of a guess.

use bouton_engine::Halt;
use bouton_engine::census::Census;
use serde::{Deserialize, Serialize};

use super::view::{Big, Given};
use super::{Context, Refusal};
use crate::operations::{self, EXTRA_STEPS, Error, GuessVerdict as Verdict, Scope};

/// The lost positions listed: enough for a map of two heaps.
const MOST_LISTED: usize = 600;
/// Listing visits positions, where counting need not. So in a larger census only a few are listed.
const MOST_VISITED: u128 = 1 << 20;
const FEW_LISTED: usize = 24;
/// A census works through every size of heap, and no page has the time for more than this.
const MOST_SIZES: u64 = 100_000_000;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct CensusQuery {
    /// Its first game is the one counted.
    #[serde(flatten)]
    given: Given,
    /// Without it, the census is of all that can be reached from the position.
    #[cfg_attr(test, ts(optional))]
    heaps: Option<usize>,
    #[cfg_attr(test, ts(optional))]
    from: Option<Big>,
    #[cfg_attr(test, ts(optional))]
    upto: Option<Big>,
    ordered: bool,
    guess: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct CensusView {
    positions: String,
    losing: String,
    drawn: String,
    /// The heaps of the first lost positions.
    lost: Vec<String>,
    guess: Option<GuessVerdict>,
}

#[derive(Serialize)]
#[serde(tag = "verdict", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
enum GuessVerdict {
    Right,
    /// Right with the heaps smallest first, and wrong on these.
    Sorted {
        heaps: String,
    },
    Wrong {
        heaps: String,
        text: String,
    },
    Unknown {
        text: String,
    },
    /// The guess cannot be read or worked out. The text shows the place, so it needs a fixed width.
    Faulty {
        text: String,
    },
}

fn unfinished(halt: Option<Halt>) -> String {
    let cause = match halt {
        Some(Halt::TooLarge(why)) => why,
        Some(Halt::OutOfMemory) => "its positions need more memory than the page has".to_owned(),
        _ => "its positions take longer than the page waits".to_owned(),
    };
    format!("This census cannot be finished: {cause}. Lower Up to, or take fewer heaps.")
}

pub(super) fn census(context: &mut Context<'_>, query: CensusQuery) -> Result<CensusView, Refusal> {
    let Context { solver, budget, .. } = context;
    let position = query.given.read()?;
    let (game, convention) = (position.terms()[0].game(), position.convention());
    let name =
        if query.heaps.is_some() || position.terms().len() == 1 { game.spelling() } else { "" };
    let heaps_of = |text: &str| text.strip_prefix(name).unwrap_or(text).trim_start().to_owned();
    let mut plain = Census::new(query.heaps.unwrap_or(0), query.upto.map_or(0, |upto| upto.0));
    (plain.from, plain.ordered) = (query.from.map_or(0, |from| from.0), query.ordered);
    if plain.upto.saturating_sub(plain.from) > MOST_SIZES {
        return Err(format!(
            "this range is too wide: a census works through every size of heap, so From and Up to \
             can be at most {MOST_SIZES} apart."
        )
        .into());
    }
    let scope = match query.heaps {
        Some(_) => Scope::Range(game.clone(), convention),
        None => Scope::From(position.clone()),
    };
    let mut run = |census: &Census, budget: &_| operations::census(&scope, census, solver, budget);
    let report = run(&plain, budget)?;
    let counts = report.found.counts.ok_or_else(|| unfinished(report.halt))?;

    let mut listing = plain.clone();
    let is_small = counts.positions <= MOST_VISITED;
    listing.list = if is_small { MOST_LISTED } else { FEW_LISTED };
    let share = budget.share(if is_small { u64::MAX } else { 4 * EXTRA_STEPS });
    let lost = run(&listing, &share).ok().and_then(|report| report.found.counts?.list);

    plain.guess = query.guess;
    let guess = plain.guess.as_ref().map(|_| match run(&plain, budget) {
        Ok(report) => match report.found.guess() {
            Some(Verdict::Right) => GuessVerdict::Right,
            Some(Verdict::Sorted(wrong)) => GuessVerdict::Sorted { heaps: heaps_of(wrong) },
            Some(Verdict::Wrong(wrong, text)) => {
                GuessVerdict::Wrong { heaps: heaps_of(wrong), text: text.to_owned() }
            }
            Some(Verdict::Unknown) | None => GuessVerdict::Unknown { text: report.unsettled() },
        },
        Err(Error::Parse(error)) => GuessVerdict::Faulty { text: format!("{error:#}") },
        Err(error) => GuessVerdict::Faulty { text: error.to_string() },
    });
    Ok(CensusView {
        positions: counts.positions.to_string(),
        losing: counts.losing.to_string(),
        drawn: counts.drawn.to_string(),
        lost: lost.iter().flatten().map(|text| heaps_of(text)).collect(),
        guess,
    })
}
