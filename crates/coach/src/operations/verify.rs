//! Checking a certificate.

use bouton_engine::certificate::{self, Refusal, period};
use bouton_engine::prove::{self, Claim, Rejection};
use bouton_engine::{Budget, Convention};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::period_certificate::{self, PeriodVerdict};
use super::{Error, Report};

/// A certificate of any kind.
#[derive(Clone, Debug)]
pub enum Certificate {
    /// Of a misère quotient.
    Quotient(Box<certificate::Certificate>),
    /// Of a game's lost positions, or of its values.
    Rule(prove::Certificate),
    /// Of the period of a nim-sequence.
    Period(period::Certificate),
}

impl Certificate {
    /// Reads a file. Only a quotient's certificate has no `kind`.
    pub fn from_json(bytes: &[u8]) -> serde_json::Result<Self> {
        #[derive(Deserialize)]
        struct Keys {
            kind: Option<String>,
            phi: Option<IgnoredAny>,
        }
        match serde_json::from_slice(bytes) {
            Ok(Keys { kind: Some(kind), .. }) if kind == period::Certificate::KIND => {
                serde_json::from_slice(bytes).map(Self::Period)
            }
            Ok(Keys { kind: Some(_), phi: None }) => serde_json::from_slice(bytes).map(Self::Rule),
            _ => serde_json::from_slice(bytes).map(Self::Quotient),
        }
    }
}

/// The verdict on a certificate.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Verification {
    /// Its claim, and whether it proves it.
    Checked(certificate::Report),
    /// The same for a game's lost positions or values.
    Rule {
        /// Whether the claim is proved.
        valid: bool,
        /// Where the proof fails.
        reason: Option<String>,
        /// What is claimed.
        kind: Claim,
        /// The game, in the rule language.
        rules: String,
        /// The convention.
        convention: Convention,
    },
    /// The same for a period.
    Period(PeriodVerdict),
    /// The budget ended first.
    Unknown {
        /// Neither true nor false.
        valid: (),
    },
}

/// Checks a certificate. One that is malformed is an error, and one that is false is not.
pub fn verify(certificate: &Certificate, budget: &Budget) -> Result<Report<Verification>, Error> {
    let checked = match certificate {
        Certificate::Quotient(certificate) => of_quotient(certificate, budget),
        Certificate::Rule(certificate) => of_rule(certificate, budget),
        Certificate::Period(certificate) => {
            period_certificate::check(certificate, budget).map(Verification::Period)
        }
    };
    match checked {
        Ok(verification) => Report::new(verification, None),
        Err(Rejection::Halt(halt)) => Report::new(Verification::Unknown { valid: () }, Some(halt)),
        Err(malformed) => Err(Error::Invalid(malformed.to_string())),
    }
}

fn of_rule(certificate: &prove::Certificate, budget: &Budget) -> Result<Verification, Rejection> {
    let reason = match certificate.verify(budget) {
        Err(Rejection::Failed(reason)) => Some(reason),
        other => other.map(|()| None)?,
    };
    let (kind, rules, convention) =
        (certificate.kind, certificate.rules.clone(), certificate.convention);
    Ok(Verification::Rule { valid: reason.is_none(), reason, kind, rules, convention })
}

fn of_quotient(
    certificate: &certificate::Certificate,
    budget: &Budget,
) -> Result<Verification, Rejection> {
    certificate.report(budget).map(Verification::Checked).map_err(|refusal| match refusal {
        Refusal::Halt(halt) => Rejection::Halt(halt),
        malformed => Rejection::Malformed(malformed.to_string()),
    })
}

impl Verification {
    /// Whether the claim is proved, and a sentence on what is proved or where the proof fails.
    pub fn verdict(&self) -> Option<(bool, String)> {
        let report = match self {
            Self::Checked(report) => report,
            Self::Rule { reason: Some(reason), .. } => {
                return Some((false, format!("The check fails: {reason}.")));
            }
            Self::Rule { kind, rules, convention, .. } => {
                let what = match kind {
                    Claim::Lost => format!("the lost positions in {convention}"),
                    Claim::Values => "the values".to_owned(),
                };
                return Some((
                    true,
                    format!("This automaton gives {what}, at every size, of the game: {rules}"),
                ));
            }
            Self::Period(verdict) => return Some((verdict.valid, verdict.in_words())),
            Self::Unknown { .. } => return None,
        };
        if let Some((check, reason)) = report.check.as_ref().zip(report.reason.as_ref()) {
            return Some((false, format!("The check of {check} fails: {reason}.")));
        }
        let game = &report.game;
        let subject = match (report.components, report.period.zip(report.preperiod)) {
            (Some(count), _) if game.is_empty() => {
                format!("the components whose moves the certificate lists, {count} in all")
            }
            (Some(_), _) if report.complete => format!("all that play can make of {game}"),
            (Some(count), _) => format!("{count} of the components that play can make of {game}"),
            (None, Some((period, from))) => {
                format!("{game} for all heaps, with period {period} from heap {from} on")
            }
            (None, None) => format!("{game} for heaps up to {}", report.upto),
        };
        let order = report.order;
        let claim = format!("This monoid of order {order} is the misère quotient of {subject}.");
        Some((report.valid, claim))
    }
}
