//! Rules on one number as a rule for heaps, for sequences, genus and quotients.

use std::sync::Arc;

use smallvec::SmallVec;

use super::table::{Mex, StateTable};
use super::unbudgeted;
use crate::base::language::{Moves, Status};
use crate::base::{Break, Budget, Fault, Flow, Halt, State};
use crate::methods::heap::{HeapMoves, HeapRule, Written};

/// Heaps up to this are tried for a move that does not lower them. Larger ones fail when met.
const TRIED: u64 = 64;

pub(super) struct Heaps(Arc<Moves>);

impl Heaps {
    /// The rule, unless the game is plainly of another kind.
    pub(super) fn rule(moves: &Arc<Moves>, name: String) -> Option<HeapRule> {
        let (program, budget) = (moves.program(), unbudgeted());
        let rises = |heap: u64| {
            let listing = moves.each(&[heap], &budget, &mut |option| match option.last() {
                Some(largest) if largest[0] >= heap => Err(Break::Enough),
                _ => Ok(()),
            });
            matches!(listing, Err(Break::Enough))
        };
        let most_parts = program.rules.iter().map(|rule| rule.parts.len()).max()?;
        (program.width() == 1 && !program.names_winners() && !(0..=TRIED).any(rises)).then(|| {
            let (words, moves) = (program.in_words(), Box::new(Self(moves.clone())));
            HeapRule::Written(Arc::new(Written { name, words, most_parts, moves }))
        })
    }
}

fn sizes(option: &[State]) -> SmallVec<[u64; 4]> {
    option.iter().map(|part| part[0]).filter(|&part| part > 0).collect()
}

impl HeapMoves for Heaps {
    fn each_option(
        &self,
        heap: u64,
        budget: &Budget,
        each: &mut dyn FnMut(&[u64]) -> Flow,
    ) -> Flow {
        self.0.each(&[heap], budget, &mut |option| match option.last() {
            Some(largest) if largest[0] >= heap => {
                let why = format!(
                    "this needs moves that lower a heap, and one leads from {heap} to {}",
                    largest[0]
                );
                Err(Fault::new(why).into())
            }
            _ => each(&sizes(option)),
        })
    }

    fn allows(&self, heap: u64, parts: &[u64]) -> bool {
        let mut wanted: Vec<State> = parts.iter().chain(&[0]).map(|&part| part.into()).collect();
        wanted.sort_unstable();
        let listing = self.0.each_near(&[heap], &wanted, &unbudgeted(), &mut |option| {
            if sizes(option) == sizes(&wanted) { Err(Break::Enough) } else { Ok(()) }
        });
        matches!(listing, Err(Break::Enough))
    }

    fn values(&self, last: u64, budget: &Budget) -> Result<Vec<u32>, Halt> {
        let Some(mut table) =
            StateTable::new(&self.0, &[last], Mex::new(), budget.memory() / 4, budget)?
        else {
            return Ok(Vec::new());
        };
        table.fill(budget)?;
        let is_absent = |heap| matches!(self.0.status(&[heap]), Ok(Status::Absent));
        let value = |heap| table.get(&[heap]).or_else(|| is_absent(heap).then_some(0));
        Ok((0..=last).map_while(value).collect())
    }
}
