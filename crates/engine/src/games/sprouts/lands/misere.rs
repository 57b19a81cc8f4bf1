//! Misère play, in which lands have no values to add: whole sums are searched, narrowest first.

use super::met::Sum;
use super::search::Search;
use crate::base::{Budget, Halt};

impl Search {
    /// Whether the player to move loses a sum if the last move loses.
    pub(in super::super) fn is_lost_in_misere(
        &mut self,
        sum: &Sum,
        budget: &Budget,
    ) -> Result<bool, Halt> {
        if let Some(&is_lost) = self.misere.get(sum) {
            return Ok(is_lost);
        }
        let mut options = Vec::new();
        for (index, &id) in sum.iter().enumerate() {
            let rest = [&sum[..index], &sum[index + 1..]].concat();
            let own = self.met.options(id, self.own_bytes(), budget)?;
            budget.spend((16 * own.len() * sum.len()) as u64)?;
            options.extend(own.iter().map(|option| self.plus(&rest, option)));
        }
        budget.hold(self.bytes())?;
        options.sort_by_cached_key(|option| {
            let breadth: f32 = option.iter().map(|&id| self.met.land(id).breadth).sum();
            (!self.is_known_lost_in_misere(option), breadth as u64)
        });
        let mut is_lost = !options.is_empty();
        for option in &options {
            if self.is_lost_in_misere(option, budget)? {
                is_lost = false;
                break;
            }
        }
        self.misere.insert(sum.clone(), is_lost);
        Ok(is_lost)
    }

    /// Whether that has been shown already.
    pub(in super::super) fn is_known_lost_in_misere(&self, sum: &Sum) -> bool {
        self.misere.get(sum) == Some(&true)
    }
}
