//! Options sent one at a time, so that a listing can stop at any point.

use crate::base::{Budget, Fault, Halt, State};

/// Whether a listing goes on. Pass it up with `?`.
pub type Flow = Result<(), Break>;

/// Why a listing ended early.
#[derive(Clone, Debug)]
pub enum Break {
    /// The listener has seen enough.
    Enough,
    /// The listing could not be finished.
    Halt(Halt),
}

impl Break {
    /// The end of a listing as its listener sees it, to whom [`Break::Enough`] is no failure.
    pub(crate) fn settle(flow: Flow) -> Result<(), Halt> {
        match flow {
            Ok(()) | Err(Self::Enough) => Ok(()),
            Err(Self::Halt(halt)) => Err(halt),
        }
    }
}

impl From<Halt> for Break {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

impl From<Fault> for Break {
    fn from(fault: Fault) -> Self {
        Self::Halt(fault.into())
    }
}

/// Where options are sent one at a time, so that a listing can stop at any point.
pub struct Options<'a> {
    budget: &'a Budget,
    listener: &'a mut dyn FnMut(&[State]) -> Flow,
}

impl<'a> Options<'a> {
    /// Sends each option to `listener`, at the cost of `budget`.
    pub fn new(budget: &'a Budget, listener: &'a mut dyn FnMut(&[State]) -> Flow) -> Self {
        Self { budget, listener }
    }

    /// Adds an option of one state.
    pub fn add(&mut self, option: impl Into<State>) -> Flow {
        self.add_sum(&[option.into()])
    }

    /// Adds an option that is a sum of states.
    pub fn add_sum(&mut self, option: &[State]) -> Flow {
        // A state of thousands of numbers takes as long to make as many short ones.
        self.budget.spend(4 + option.first().map_or(0, |state| state.len() as u64 / 8))?;
        (self.listener)(option)
    }

    /// The budget of this listing.
    pub fn budget(&self) -> &'a Budget {
        self.budget
    }
}

#[test]
fn a_long_option_costs_more_steps_than_a_short_one() {
    let fits = |numbers: &[u64]| {
        let budget = Budget::new().share(100);
        Options::new(&budget, &mut |_| Ok(())).add(numbers).is_ok()
    };
    assert!(fits(&[1; 7]) && !fits(&[1; 5000]));
}
