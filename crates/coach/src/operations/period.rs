//! The sequence of a game's values, and its period.

use bouton_engine::sequence::{Pattern, Periodicity, Proof, Sequence};
use bouton_engine::{Budget, Game, Halt, ParseError, any_of};
use serde::Serialize;

use super::{EXTRA_STEPS, Error, Report};
use crate::words::spaced;

/// A glance looks this far for a proof.
const HEAPS_AT_A_GLANCE: u64 = 4096;
/// The values of a longer period are not listed.
const MOST_LISTED: u64 = 60;

/// The values of a game's heaps, of which none has been computed yet.
pub fn sequence(game: &Game) -> Result<Sequence, ParseError> {
    Ok(Sequence::new(game.try_into()?))
}

/// What is known of the period of a game's values.
#[derive(Clone, Debug, Serialize)]
pub struct PeriodReport {
    /// The period, and whether it is proved.
    #[serde(flatten)]
    pub periodicity: Periodicity,
    /// A pattern in which some residues stay constant while the others rise. That is no period.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mixed: Option<Mixed>,
    /// What has proved the saltus of a hexadecimal code.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proof: Option<Proof>,
    /// The heap that is known to break what is observed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub breaks_at: Option<u64>,
    /// The last heap that was looked at.
    #[serde(skip)]
    pub last: u64,
    /// The same, unless the period is proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    upto: Option<u64>,
}

/// A pattern with constant residues.
#[derive(Clone, Debug, Serialize)]
pub struct Mixed {
    /// `proved` or `observed`.
    pub status: &'static str,
    /// Its numbers.
    #[serde(flatten)]
    pub pattern: Pattern,
}

/// Looks for the period, until it is proved or `upto` or the end of the budget is reached.
pub fn period(
    game: &Game,
    upto: Option<u64>,
    threads: usize,
    budget: &Budget,
) -> Result<Report<PeriodReport>, Error> {
    let mut sequence = sequence(game)?.with_threads(threads);
    PeriodReport::after(sequence.find_period(upto, budget), &mut sequence, upto)
}

impl PeriodReport {
    fn new(periodicity: Periodicity, sequence: &Sequence, upto: u64) -> Self {
        let last = sequence.computed().saturating_sub(1).min(upto);
        let is_proved = matches!(periodicity, Periodicity::Proved(_));
        let proof = sequence.proof().filter(|it| matches!(it, Proof::Austin | Proof::Digits));
        let mixed = (periodicity == Periodicity::None)
            .then(|| sequence.pattern(upto).filter(|it| it.as_period().is_none()))
            .flatten()
            .map(|pattern| Mixed { status: proof.map_or("observed", |_| "proved"), pattern });
        let (breaks_at, upto) = (sequence.first_break(upto), (!is_proved).then_some(last));
        Self { periodicity, mixed, proof, breaks_at, last, upto }
    }

    /// The period, or else the pattern with constant residues.
    pub fn pattern(&self) -> Option<Pattern> {
        let mixed = || Some(self.mixed.as_ref()?.pattern.clone());
        self.periodicity.period().map(Pattern::from).or_else(mixed)
    }

    /// Whether that pattern holds for all heaps.
    pub fn is_proved(&self) -> bool {
        self.upto.is_none() || self.proof.is_some()
    }

    /// The report of [`period`], for a caller that runs [`Sequence::find_period`] in stretches.
    pub fn after(
        result: Result<Periodicity, Halt>,
        sequence: &mut Sequence,
        upto: Option<u64>,
    ) -> Result<Report<Self>, Error> {
        let upto = upto.unwrap_or(u64::MAX);
        let found = result.clone().unwrap_or_else(|_| sequence.periodicity(upto));
        let found = Self::new(found, sequence, upto);
        let halt = result.err().filter(|_| !found.is_proved());
        Report::new(found, halt)
    }

    /// The period of the heaps so far. A few more are computed, as they may bring a proof.
    pub fn at_a_glance(sequence: &mut Sequence, budget: &Budget) -> Self {
        let found = match sequence.find_period(Some(HEAPS_AT_A_GLANCE), &budget.share(EXTRA_STEPS))
        {
            Ok(proved @ Periodicity::Proved(_)) => proved,
            _ => sequence.periodicity(u64::MAX),
        };
        Self::new(found, sequence, u64::MAX)
    }

    /// The finding in a sentence or two.
    pub fn in_words(&self) -> String {
        let Some(Pattern { preperiod, period, saltus, constant_residues, .. }) = self.pattern()
        else {
            return format!("No period shows among the heaps up to {}.", self.last);
        };
        let pattern = pattern_in_words(preperiod, period, saltus, &constant_residues);
        if self.is_proved() {
            let how = match self.proof {
                Some(Proof::Austin) => " This follows from Austin's theorem.",
                Some(_) => " The mex rule has been decided for every heap, digit by digit.",
                None => "",
            };
            return format!("Proved: from heap {preperiod} on, {pattern}.{how}");
        }
        let doubt = match self.breaks_at {
            Some(heap) => format!("It does not last: heap {heap} breaks the pattern"),
            None => "That is no proof, and a larger heap may break the pattern".to_owned(),
        };
        format!("Observed: from heap {preperiod} to heap {}, {pattern}. {doubt}.", self.last)
    }

    /// The values of one period of `sequence` in a sentence, if they are few.
    pub fn listing(&self, sequence: &Sequence) -> Option<String> {
        let Pattern { preperiod, period, .. } = self.pattern()?;
        let heaps = (2..=MOST_LISTED).contains(&period).then_some(preperiod..preperiod + period)?;
        let values = spaced(heaps.clone().filter_map(|heap| sequence.get(heap)));
        Some(format!("Heaps {preperiod} to {} have the values {values}.", heaps.end - 1))
    }
}

/// Such as "the values repeat every 12 heaps (period 12, preperiod 71)".
pub(super) fn pattern_in_words(
    preperiod: u64,
    period: u64,
    saltus: u64,
    constant_residues: &[u64],
) -> String {
    let every = if period == 1 { "heap".to_owned() } else { format!("{period} heaps") };
    let (change, terms) = match saltus {
        0 => ("repeat".to_owned(), String::new()),
        _ => (format!("rise by {saltus}"), format!(", saltus {saltus}")),
    };
    let terms = format!("(period {period}, preperiod {preperiod}{terms})");
    let constants = match constant_residues {
        [] => String::new(),
        few if few.len() as u64 <= MOST_LISTED => {
            let few = any_of(few);
            format!(", except that they stay the same where the remainder by {period} is {few}")
        }
        many => format!(", except that {} of every {period} stay the same", many.len()),
    };
    format!("the values {change} every {every} {terms}{constants}")
}
