//! The rule for a game's lost positions, and how far it is proved.

use bouton_engine::prove::{Certificate, Proof, Searched, Unproved};
use bouton_engine::theorem::{Evidence, Inquiry, ProvedValues, Theorem, TheoremError};
use bouton_engine::{Budget, Convention, Game, Halt, Solver, listed};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::{EXTRA_STEPS, Error, GridQuery, GridReport, Report, grid};
use crate::Block;

/// An automaton is shown if it has at most this many states, and as many columns to read.
const MOST_SHOWN: usize = 12;
/// The last number in the picture of a line, and of a square.
const PICTURED: [u64; 2] = [99, 15];

/// How far a rule, or the user's guess, can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    /// It holds for every position.
    Proved,
    /// It holds on a box of positions.
    Observed,
    /// The guess is wrong.
    Refuted,
    /// There is no rule to show.
    None,
}

/// What is known of a game's lost positions.
#[derive(Clone, Debug)]
pub struct RuleReport {
    /// The findings.
    pub theorem: Theorem,
    game: Game,
    convention: Convention,
}

/// Finds the rule for the lost positions and proves it, or judges a guess at it.
pub fn prove(
    game: &Game,
    convention: Convention,
    inquiry: &Inquiry,
    budget: &Budget,
) -> Result<Report<RuleReport>, Error> {
    let theorem = inquiry.run(game, convention, budget).map_err(|error| match error {
        TheoremError::Invalid(message) => Error::Invalid(message),
        TheoremError::Guess(error) => error.into(),
        TheoremError::Fault(fault) => fault.into(),
    })?;
    let halt = theorem.halt.clone();
    Report::new(RuleReport { theorem, game: game.clone(), convention }, halt)
}

impl RuleReport {
    /// How far the rule can be trusted.
    pub fn standing(&self) -> Standing {
        match self.theorem.evidence {
            Evidence::Automaton(_) | Evidence::Period(_) | Evidence::Recurrence => Standing::Proved,
            Evidence::Observed { .. } => Standing::Observed,
            Evidence::Refuted { .. } => Standing::Refuted,
            Evidence::None => Standing::None,
        }
    }

    fn proof(&self) -> Option<&Proof> {
        if let Evidence::Automaton(proof) = &self.theorem.evidence { Some(proof) } else { None }
    }

    /// What `verify` needs, if the proof is by automata: of the values if they have one and this is
    /// normal play, where they say more, and else of the lost positions.
    pub fn certificate(&self) -> Option<Certificate> {
        let values = self.values().filter(|_| self.convention == Convention::Normal);
        values.and_then(|it| it.certificate.clone()).or(self.proof().map(Proof::certificate))
    }

    /// The values, if they were asked for and are proved.
    pub fn values(&self) -> Option<&ProvedValues> {
        self.theorem.values.as_ref()?.as_ref().ok()
    }

    /// What became of the values, if they were asked for.
    pub fn values_in_words(&self) -> Option<String> {
        Some(match self.theorem.values.as_ref()? {
            Ok(values) if values.sentences.is_empty() => {
                "The values are proved for every size, but no short rule was found for them.".into()
            }
            Ok(values) => {
                format!("The values are proved for every size. {}", values.sentences.join(" "))
            }
            Err(Unproved::Halt(Halt::OutOfSteps)) => {
                "The values are not proved: no proof was found in the work allowed.".into()
            }
            Err(why) => format!("The values are not proved: {why}."),
        })
    }

    /// The boxes that were solved in a search for a proof that found none.
    pub fn searched(&self) -> &[Searched] {
        if self.theorem.unproved.is_some() { &self.theorem.searched } else { &[] }
    }

    /// The rule, or the truth about the counterexample, as a sentence.
    pub fn sentence(&self) -> Option<String> {
        let words = self.theorem.in_words.as_ref();
        match &self.theorem.evidence {
            Evidence::Refuted { at, is_lost, .. } => {
                let numbers = self.theorem.names.iter().zip(at.state.iter());
                let numbers =
                    listed(numbers.map(|(name, number)| format!("{name} = {number}")), "and");
                let (truth, said) =
                    if *is_lost { ("lose", "do not") } else { ("do not lose", "do") };
                Some(format!(
                    "When it is your move with {numbers}, you {truth}, and the guess says that you {said}."
                ))
            }
            Evidence::Observed { .. } => words.map(|words| {
                format!("In every position that was tested, you lose exactly when {words}.")
            }),
            _ => words.map(|words| format!("You lose exactly when {words}.")),
        }
    }

    /// What the rule rests on, or why there is none, in a few sentences.
    pub fn grounds(&self) -> String {
        let Theorem { names, evidence, unproved, .. } = &self.theorem;
        let unproved = match unproved {
            Some(Unproved::Halt(Halt::OutOfSteps)) => {
                "There is no proof: none was found in the work allowed.".to_owned()
            }
            Some(why) => format!("There is no proof: {why}."),
            None => "There is no proof.".to_owned(),
        };
        match evidence {
            Evidence::Automaton(proof) => {
                let (size, numeration) = (proof.automaton_size(), proof.numeration());
                let states = if size == 1 { "state" } else { "states" };
                let ends = match proof.ranking() {
                    [] => "there is no move".to_owned(),
                    [measure] => format!("every move lowers {measure}"),
                    all => format!(
                        "every move lowers the first that it changes of {}",
                        listed(all, "and")
                    ),
                };
                format!(
                    "An automaton of {size} {states} reads the lost positions in {numeration}. No move \
                     joins two of them, and from any other position that is not already won a move \
                     leads to one. The game ends, as {ends}."
                )
            }
            Evidence::Period(_) => {
                "The period of the values is proved, and by the theorem of Sprague \
                                    and Grundy they decide every sum of heaps."
                    .to_owned()
            }
            Evidence::Recurrence => "Automata show that a move takes any amount up to a most, which \
                grows by 0 or 1 with the heap. So every heap between two of these reaches the lower."
                .to_owned(),
            Evidence::Observed { corner, positions } => {
                let limits =
                    names.iter().zip(corner).map(|(name, last)| format!("{name} up to {last}"));
                let limits = listed(limits, "and");
                format!(
                    "It was tested on all {positions} positions with {limits}, and a larger one may break it. {unproved}"
                )
            }
            Evidence::Refuted { at, .. } if at.smallest => {
                "No case with a smaller sum is wrong.".to_owned()
            }
            Evidence::Refuted { .. } => "A case with a smaller sum may be wrong too.".to_owned(),
            Evidence::None => unproved,
        }
    }

    /// The automaton as a list of its states, if it is small and no formula says the same.
    pub fn automaton(&self) -> Vec<Block> {
        let proof = self
            .proof()
            .filter(|_| self.theorem.lost_when.is_none() && self.theorem.up_to.is_none());
        let Some((proof, states)) = proof.and_then(|it| Some((it, it.by_columns(MOST_SHOWN)?)))
        else {
            return Vec::new();
        };
        let text = format!(
            "Write {} one above another in {}. Start at step 1, and read a column at a time from the \
             left. You lose if you end at a step that says so, and win if you do not or if a column \
             is not listed.",
            listed(&self.theorem.names, "and"),
            proof.numeration()
        );
        let step = |(is_lost, onward): &(bool, Vec<(String, usize)>)| {
            let onward: Vec<_> =
                onward.iter().map(|(column, next)| format!("{column} to {}", next + 1)).collect();
            let onward = if onward.is_empty() { "no column".to_owned() } else { onward.join(", ") };
            format!("{onward}{}", if *is_lost { "; lost if you end here" } else { "" })
        };
        vec![Block::Text { text }, Block::Steps { items: states.iter().map(step).collect() }]
    }

    /// Who wins the small positions, by the solver. Numbers after the second are fixed.
    pub fn picture(&self, solver: &mut Solver, budget: &Budget) -> Option<GridReport> {
        let names = &self.theorem.names;
        let upto = PICTURED[names.len().min(2) - 1];
        let mut with_rest = |rest: &dyn Fn(u64) -> u64| {
            let fix = names
                .iter()
                .skip(2)
                .zip(0..)
                .map(|(name, index)| (name.clone(), rest(index)))
                .collect();
            let query = GridQuery {
                upto: Some(upto),
                outcomes: Some(true),
                heaps: Some(names.len()),
                fix: Some(fix),
                ..GridQuery::default()
            };
            let report =
                grid(&self.game, self.convention, &query, solver, &budget.share(EXTRA_STEPS))
                    .ok()?;
            (report.halt.is_none() && report.found.tally().positions > 1).then_some(report.found)
        };
        // The second try serves rules that keep the numbers in order.
        with_rest(&|index| u64::from(index == 0)).or_else(|| with_rest(&|index| upto + 1 + index))
    }
}

impl Serialize for RuleReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Theorem { names, evidence, lost_when, up_to, shape, unproved, .. } = &self.theorem;
        let mut report = json!({
            "status": self.standing(),
            "lost_when": lost_when,
            "up_to": up_to.as_ref().map(|it| json!({"symmetry": it.0, "lost_when": it.1})),
            "names": names,
            "counterexample": Value::Null,
            "game": self.game.spelling(),
            "convention": self.convention,
            "sentence": self.sentence(),
            "shape": shape,
            "grounds": self.grounds(),
            "unproved": unproved.as_ref().map(Unproved::to_string),
            "tested": Value::Null,
            "proof": Value::Null,
            "searched": Value::Null,
        });
        if let boxes @ [_, ..] = self.searched() {
            let (below, least): (Vec<_>, Vec<_>) =
                boxes.iter().map(|it| (it.below, it.least_states)).unzip();
            report["searched"] = json!({"below": below, "least_states": least});
        }
        if let Some(sentence) = self.values_in_words() {
            let (proved, formula) = (self.values().is_some(), self.values().map(|it| &it.formula));
            report["values"] = json!({"proved": proved, "formula": formula, "sentence": sentence});
        }
        match evidence {
            Evidence::Automaton(proof) => {
                report["proof"] = json!({
                    "by": "automaton",
                    "numeration": proof.numeration(),
                    "states": proof.automaton_size(),
                    "ranking": proof.ranking(),
                });
            }
            Evidence::Period(it) => {
                report["proof"] = json!({"by": "period", "period": it.period, "preperiod": it.preperiod, "saltus": it.saltus});
            }
            Evidence::Recurrence => report["proof"] = json!({"by": "recurrence"}),
            Evidence::Observed { corner, positions } => {
                report["tested"] = json!({"upto": corner, "positions": positions});
            }
            Evidence::Refuted { at, position, is_lost } => {
                report["counterexample"] = position.to_string().into();
                report["refutation"] =
                    json!({"numbers": at.state[..], "lost": is_lost, "smallest": at.smallest});
            }
            Evidence::None => {}
        }
        report.serialize(serializer)
    }
}
