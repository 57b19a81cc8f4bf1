//! The canonical forms of a game's first heaps, as far as they come cheaply.

use crate::base::{Break, Budget, Halt};
use crate::methods::form::{Form, Forms};
use crate::methods::heap::HeapRule;
use crate::methods::sequence::Period;

/// The share of the memory that forms may take.
const MEMORY_DIVISOR: usize = 4;

/// The form of a heap: an even `core`, with some Nim heaps of two and perhaps one of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct HeapForm {
    pub(super) form: Form,
    pub(super) core: Form,
    pub(super) twos: u32,
    pub(super) odd: bool,
}

#[derive(Debug, Default)]
pub(super) struct HeapForms {
    pub(super) forms: Forms,
    pub(super) heaps: Vec<HeapForm>,
    /// The period of the forms, once it is proved.
    pub(super) period: Option<Period>,
    spent: u64,
}

impl HeapForms {
    /// Does `work` if all work so far and this take no more than `effort` steps.
    pub(super) fn within<T>(
        &mut self,
        effort: u64,
        budget: &Budget,
        work: impl FnOnce(&mut Self, &Budget) -> Result<T, Halt>,
    ) -> Result<Option<T>, Halt> {
        let Some(left @ 1..) = effort.checked_sub(self.spent) else { return Ok(None) };
        let share = budget.share(left).with_memory_divided(MEMORY_DIVISOR);
        let before = share.steps_left();
        match work(self, &share) {
            Err(Halt::OutOfSteps | Halt::OutOfMemory | Halt::TooLarge(_)) => {
                budget.check()?;
                self.spent = effort;
                Ok(None)
            }
            result => {
                self.spent += before - share.steps_left();
                result.map(Some)
            }
        }
    }

    /// Finds the forms of all heaps up to `heap`.
    pub(super) fn reach(
        &mut self,
        heap: u64,
        rule: &HeapRule,
        budget: &Budget,
    ) -> Result<(), Halt> {
        for next in self.heaps.len() as u64..=heap {
            let mut options = Vec::new();
            Break::settle(rule.each_option(next, budget, |parts| {
                options.push(self.sum(parts, budget)?);
                Ok(())
            }))?;
            let form = self.forms.of_options(options, budget)?;
            let (mut core, mut twos) = (form, 0);
            while let Some(rest) = self.forms.difference(core, Form::TWO, budget)? {
                (core, twos) = (rest, twos + 1);
            }
            let even = self.forms.even(core, budget)?;
            self.heaps.push(HeapForm { form, core: even, twos, odd: even != core });
            if self.period.is_none() && self.heaps.len().is_power_of_two() {
                self.period = Period::proved_by(&self.heaps, rule);
            }
        }
        Ok(())
    }

    /// The form of a sum of heaps that have been reached.
    pub(super) fn sum(&mut self, heaps: &[u64], budget: &Budget) -> Result<Form, Halt> {
        let mut forms = heaps.iter().map(|&heap| self.heaps[heap as usize].form);
        forms.try_fold(Form::ZERO, |sum, form| self.forms.sum(sum, form, budget))
    }
}
