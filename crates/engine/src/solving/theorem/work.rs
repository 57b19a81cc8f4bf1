//! The order in which an inquiry tries each kind of evidence.

use super::observe::{Observation, says_lost};
use super::period::Periodic;
use super::{Evidence, Inquiry, ProvedValues, Subject, Theorem, USUAL_STEPS};
use crate::base::expression::{Compiled, Expr};
use crate::base::{Budget, Convention, Fault, Halt};
use crate::methods::prove::formula::{Symmetric, Vocabulary, as_a_condition, in_words};
use crate::methods::prove::{
    Counterexample, Judgement, Proof, Symmetry, Unproved, first_lost_heaps,
};

/// For a formula of more numbers, names and signs than this, a symmetry may give a shorter.
const PLAIN: usize = 24;
/// A symmetric rule is written out in full only up to this size.
const LONGEST_IN_FULL: usize = 1000;

/// Finds all that the budget allows. Only a fault of the rules is an error.
pub(super) fn run(
    inquiry: &Inquiry,
    subject: &Subject,
    guess: Option<&Expr>,
    convention: Convention,
    budget: &Budget,
) -> Result<Theorem, Fault> {
    let theorem = Theorem {
        names: subject.scope.variables.clone(),
        evidence: Evidence::None,
        lost_when: None,
        up_to: None,
        in_words: None,
        shape: Vec::new(),
        unproved: None,
        searched: Vec::new(),
        values: None,
        halt: None,
    };
    let mut work = Work { inquiry, subject, convention, budget, theorem };
    let ended = work.all(guess);
    let mut theorem = work.theorem;
    match ended {
        Err(Halt::Fault(fault)) => return Err(fault),
        Err(halt) => theorem.halt = Some(halt),
        Ok(()) => {}
    }
    Ok(theorem)
}

/// An inquiry under way. `theorem` is true at every moment, so the work may stop at any.
struct Work<'a> {
    inquiry: &'a Inquiry,
    subject: &'a Subject,
    convention: Convention,
    budget: &'a Budget,
    theorem: Theorem,
}

impl Work<'_> {
    /// The budget for a lesser task.
    fn part(&self, divisor: u64) -> Budget {
        self.budget.share(self.inquiry.steps.min(USUAL_STEPS) / divisor)
    }

    /// The result of a task that the inquiry can do without. Only the caller's limits, and faults
    /// in the rules, end the inquiry.
    fn optional<T>(
        &mut self,
        result: Result<T, impl Into<Unproved>>,
    ) -> Result<Result<T, Unproved>, Halt> {
        let why = match result {
            Ok(found) => return Ok(Ok(found)),
            Err(why) => why.into(),
        };
        match &why {
            Unproved::Halt(halt @ Halt::Fault(_)) => return Err(halt.clone()),
            Unproved::Halt(halt @ Halt::OutOfMemory) => self.theorem.halt = Some(halt.clone()),
            _ => {}
        }
        self.budget.check().map(|()| Err(why))
    }

    fn state(&mut self, formula: &Expr) {
        let scope = self.subject.plain_scope();
        self.theorem.lost_when = Some(scope.write(formula));
        self.theorem.in_words = Some(in_words(formula, &scope));
    }

    /// States `rule`, unless the plain formula, which has the size `plain`, is about as short.
    fn state_symmetric(&mut self, rule: &Symmetric, plain: usize) {
        let (scope, is_sorted) = (self.subject.plain_scope(), rule.symmetry == Symmetry::Sorting);
        if !is_sorted && rule.in_full.size() < plain.min(LONGEST_IN_FULL) {
            self.state(&rule.in_full);
        }
        let is_shorter = rule.condition.size() < plain / 3 * 2;
        let arranged = match rule.symmetry {
            _ if !is_shorter || !is_sorted && rule.condition == rule.in_full => return,
            Symmetry::Sorting => "once the numbers are put in ascending order",
            Symmetry::RotationAndReversal => "for some rotation or reflection of the numbers",
            Symmetry::Rotation => "for some rotation of the numbers",
            Symmetry::Reversal => "for the numbers as they stand or in reverse",
            Symmetry::None => return,
        };
        let words = as_a_condition(&rule.condition, &scope);
        self.theorem.in_words = Some(format!("this holds {arranged}: {words}"));
        self.theorem.up_to = Some((rule.symmetry, scope.write(&rule.condition)));
    }

    fn proved(&mut self, evidence: Evidence) {
        let theorem = &mut self.theorem;
        (theorem.evidence, theorem.unproved, theorem.halt) = (evidence, None, None);
        (theorem.lost_when, theorem.in_words) = (None, None);
    }

    fn observed(&mut self, formula: &Expr, seen: &Observation) {
        self.state(formula);
        self.theorem.evidence =
            Evidence::Observed { corner: seen.corner.clone(), positions: seen.positions() };
    }

    fn learn(&mut self, budget: &Budget) -> Result<Result<Proof, Unproved>, Halt> {
        let mut searched = Vec::new();
        let find = |program| Proof::find_noting(program, self.convention, &mut searched, budget);
        let found = self.subject.program().and_then(find);
        if searched.len() > self.theorem.searched.len() {
            self.theorem.searched = searched;
        }
        self.optional(found)
    }

    fn decide(
        &mut self,
        guess: &Expr,
        budget: &Budget,
    ) -> Result<Result<Judgement<Proof>, Unproved>, Halt> {
        let found =
            self.subject.program().and_then(|it| Proof::judge(it, self.convention, guess, budget));
        self.optional(found)
    }

    fn observe(&mut self) -> Result<Option<Observation>, Halt> {
        let seen = Observation::make(self.subject, self.convention, &self.part(8));
        Ok(self.optional(seen)?.ok())
    }

    fn find(&mut self) -> Result<(), Halt> {
        let splits = self.subject.game.heap_rule().is_some_and(|rule| rule.most_parts() > 1);
        let is_sum = self.subject.width() > 1 && !self.inquiry.certified;
        if (splits || is_sum) && self.by_period(splits)? {
            return Ok(());
        }
        let mut why = match self.learn(&self.part(20))? {
            Ok(proof) => return self.describe(proof),
            Err(why) => why,
        };
        let may_be_proved = matches!(why, Unproved::Halt(Halt::OutOfSteps) | Unproved::NoPattern);
        self.theorem.unproved = Some(why.clone());
        // To check a formula is far cheaper than to learn an automaton.
        if self.by_observing(may_be_proved)? {
            return Ok(());
        }
        if may_be_proved && !self.inquiry.certified && self.by_recurrence()? {
            return Ok(());
        }
        if matches!(why, Unproved::Halt(Halt::OutOfSteps)) {
            why = match self.learn(&self.budget.share(self.inquiry.steps))? {
                Ok(proof) => return self.describe(proof),
                Err(why) => why,
            };
        }
        self.theorem.unproved = Some(why);
        if !splits && !self.by_period(true)? && self.inquiry.certified {
            self.by_recurrence()?;
        }
        Ok(())
    }

    fn all(&mut self, guess: Option<&Expr>) -> Result<(), Halt> {
        // The values get a short try first, as the search for a rule may take all the time.
        self.values(&self.part(20))?;
        match guess {
            Some(guess) => self.judge(guess)?,
            None => self.find()?,
        }
        self.values(&self.budget.share(self.inquiry.steps))
    }

    fn values(&mut self, budget: &Budget) -> Result<(), Halt> {
        let is_open =
            matches!(self.theorem.values, None | Some(Err(Unproved::Halt(Halt::OutOfSteps))));
        if !self.inquiry.values || !is_open {
            return Ok(());
        }
        let found = ProvedValues::find(self.subject, budget, || self.part(4));
        self.theorem.values = Some(found.clone());
        self.optional(found).map(drop)
    }

    /// Whether the period of the heaps' values settles it.
    fn by_period(&mut self, may_rise: bool) -> Result<bool, Halt> {
        let rule = self.subject.game.heap_rule().filter(|_| self.convention == Convention::Normal);
        let periodic = rule.and_then(|rule| Periodic::find(rule, &self.part(8)));
        // Where values rise, as in Nim, automata give the plainer formula.
        let Some(periodic) = periodic.filter(|it| may_rise || it.period.saltus == 0) else {
            return Ok(false);
        };
        self.proved(Evidence::Period(periodic.period));
        self.theorem.shape = vec![periodic.in_words()];
        let heaps = self.subject.width();
        let by_values = match heaps {
            1 => "the heap has the value 0",
            2 => "the two heaps have the same value",
            _ => "the nim-sum of the heaps' values is 0",
        };
        self.theorem.in_words = Some(by_values.to_owned());
        let formula = periodic.formula(heaps, &self.part(8));
        if let Ok(Some(formula)) = self.optional(formula)? {
            self.state(&formula);
            if formula.contains(&|part| matches!(part, Expr::Choice(_))) {
                self.theorem.in_words = Some(by_values.to_owned());
            }
        }
        Ok(true)
    }

    /// Whether the recurrence of Maximum Nim settles it.
    fn by_recurrence(&mut self) -> Result<bool, Halt> {
        let find = |program| first_lost_heaps(program, self.convention, &self.part(20));
        let heaps = self.subject.program().and_then(find);
        let Ok(Some(heaps)) = self.optional(heaps)? else { return Ok(false) };
        self.proved(Evidence::Recurrence);
        let heaps: Vec<_> = heaps.iter().map(u64::to_string).collect();
        self.theorem.in_words = Some(format!(
            "{} is one of {}..., where each is the next number from which no move reaches the one \
             before",
            self.theorem.names[0],
            heaps.join(", ")
        ));
        Ok(true)
    }

    /// Notes the formula that fits a box, unless it is refuted. Whether it was proved as well.
    fn by_observing(&mut self, may_be_proved: bool) -> Result<bool, Halt> {
        let Some(seen) = self.observe()? else { return Ok(false) };
        let vocabulary = if may_be_proved { Vocabulary::Automatic } else { Vocabulary::Any };
        let formula = seen.formula(self.subject, vocabulary, &self.part(16));
        let Ok(Some(formula)) = self.optional(formula)? else { return Ok(false) };
        self.observed(&formula, &seen);
        if !may_be_proved {
            return Ok(false);
        }
        match self.decide(&formula, &self.part(3))? {
            Ok(Judgement::Proved(proof)) => {
                self.proved(Evidence::Automaton(Box::new(proof)));
                self.state(&formula);
                return Ok(true);
            }
            Ok(Judgement::Refuted(_)) | Err(Unproved::Halt(Halt::TooLarge(_))) => {
                let theorem = &mut self.theorem;
                (theorem.evidence, theorem.lost_when, theorem.in_words) =
                    (Evidence::None, None, None);
            }
            Err(_) => {}
        }
        Ok(false)
    }

    fn describe(&mut self, proof: Proof) -> Result<(), Halt> {
        self.proved(Evidence::Automaton(Box::new(proof.clone())));
        let formula = proof.formula(&self.part(4));
        let mut plain = usize::MAX;
        if let Ok(Some(formula)) = self.optional(formula)? {
            self.state(&formula);
            plain = formula.size();
        }
        if plain > PLAIN {
            let steps = self.inquiry.steps.min(16 * USUAL_STEPS) / 4;
            let rule = proof.symmetric_rule(&self.budget.share(steps));
            if let Ok(Some(rule)) = self.optional(rule)? {
                self.state_symmetric(&rule, plain);
            }
        }
        if self.theorem.in_words.is_some() {
            return Ok(());
        }
        let named = proof.by_name(&self.part(4));
        self.theorem.in_words = self.optional(named)?.ok().flatten();
        if self.theorem.in_words.is_none() {
            let shape = proof.shape(&self.theorem.names, &self.part(8));
            self.theorem.shape = self.optional(shape)?.unwrap_or_default();
        }
        Ok(())
    }

    fn judge(&mut self, guess: &Expr) -> Result<(), Halt> {
        let why = match self.decide(guess, &self.budget.share(self.inquiry.steps))? {
            Ok(Judgement::Proved(proof)) => {
                self.proved(Evidence::Automaton(Box::new(proof)));
                self.state(guess);
                return Ok(());
            }
            Ok(Judgement::Refuted(at)) => return self.refuted(guess, at),
            Err(why) => why,
        };
        // This may be a guess that is wrong only past 2^64 - 1, which must not pass as observed.
        let is_too_large = matches!(why, Unproved::Halt(Halt::TooLarge(_)));
        self.theorem.unproved = Some(why);
        let Some(seen) = self.observe()? else { return Ok(()) };
        match seen.refute(guess, self.subject, self.budget)? {
            Some(at) => return self.refuted(guess, at),
            None if is_too_large => {}
            None => self.observed(guess, &seen),
        }
        Ok(())
    }

    fn refuted(&mut self, guess: &Expr, at: Counterexample) -> Result<(), Halt> {
        let said = says_lost(&Compiled::new(guess.clone()), &at.state);
        let Some((said, position)) = said.zip(self.subject.position(&at.state, self.convention))
        else {
            return Err(Halt::TooLarge(
                "the guess is wrong where its numbers are too large to work out".into(),
            ));
        };
        self.proved(Evidence::Refuted { at, position, is_lost: !said });
        Ok(())
    }
}
