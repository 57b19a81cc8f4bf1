//! The contexts in which each element is claimed P.

use super::monoid::{Image, Monoid, Set, Step, set_where};
use crate::base::{Budget, Halt};

/// For the elements x of one monoid that have been asked about, every z with xz in P.
#[derive(Clone, Debug)]
pub(super) struct PContexts {
    known: Vec<Option<Box<Set>>>,
    count: usize,
}

impl PContexts {
    pub(super) fn new(order: usize) -> Self {
        Self { known: vec![None; order], count: 0 }
    }

    #[inline]
    pub(super) fn of(&mut self, x: Image, monoid: &Monoid, budget: &Budget) -> Result<&Set, Halt> {
        if self.known[x as usize].is_none() {
            self.find(x, monoid, budget)?;
        }
        Ok(self.known[x as usize].as_ref().expect("it was just found"))
    }

    /// The contexts of an element follow from those of its parent.
    fn find(&mut self, x: Image, monoid: &Monoid, budget: &Budget) -> Result<(), Halt> {
        if !budget.has_room(self.bytes().saturating_mul(4)) {
            *self = Self::new(monoid.order());
        }
        let mut missing = vec![x as usize];
        while let Some(&x) = missing.last() {
            let Step { parent, heap } = monoid.steps[x];
            let contexts = match &self.known[parent as usize] {
                _ if x == 0 => set_where(&monoid.is_p, |is_p| is_p),
                Some(its) => {
                    set_where(&monoid.actions[heap as usize], |z| its.contains(z as usize))
                }
                None => {
                    missing.push(parent as usize);
                    continue;
                }
            };
            (self.known[x], self.count) = (Some(Box::new(contexts)), self.count + 1);
            missing.pop();
            budget.spend(monoid.order() as u64 / 4)?;
            budget.hold(self.bytes())?;
        }
        Ok(())
    }

    pub(super) fn bytes(&self) -> usize {
        8 * self.known.len() + self.count * (2 * size_of::<Set>() + self.known.len() / 8)
    }
}
