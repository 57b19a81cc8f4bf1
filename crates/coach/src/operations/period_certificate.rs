//! The verdict on the certificate of a period.

use bouton_engine::Budget;
use bouton_engine::certificate::period::{Argument, Certificate, Rejection};
use serde::Serialize;

use super::period::pattern_in_words;

/// The claim of a certificate, and whether it is proved.
#[derive(Clone, Debug, Serialize)]
pub struct PeriodVerdict {
    /// Whether the claim is proved.
    pub valid: bool,
    reason: Option<String>,
    kind: &'static str,
    game: String,
    period: u64,
    preperiod: u64,
    saltus: u64,
    constant_residues: Vec<u64>,
    proof: Option<Argument>,
}

/// The verdict, unless the certificate is malformed or a limit comes first.
pub(super) fn check(claim: &Certificate, budget: &Budget) -> Result<PeriodVerdict, Rejection> {
    let (proof, reason) = match claim.verify(budget) {
        Err(Rejection::Failed(reason)) => (None, Some(reason)),
        other => (Some(other?), None),
    };
    Ok(PeriodVerdict {
        valid: proof.is_some(),
        reason,
        kind: Certificate::KIND,
        game: claim.game.clone(),
        period: claim.period,
        preperiod: claim.preperiod,
        saltus: claim.saltus,
        constant_residues: claim.constant_residues.clone(),
        proof,
    })
}

impl PeriodVerdict {
    pub(super) fn in_words(&self) -> String {
        let Self { game, period, preperiod, saltus, .. } = self;
        let Some(proof) = self.proof.map(Argument::in_words) else {
            return format!("The check fails: {}.", self.reason.as_deref().unwrap_or_default());
        };
        let pattern = pattern_in_words(*preperiod, *period, *saltus, &self.constant_residues);
        format!("In {game}, from heap {preperiod} on, {pattern}. This follows from {proof}.")
    }
}
