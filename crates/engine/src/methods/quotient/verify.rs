//! Testing a monoid against every position. All that is proved about a quotient is proved here.

use super::atoms::Atoms;
use super::closure::Closure;
use super::contexts::PContexts;
use super::monoid::{Heaps, Image, Monoid, Set, least};
use super::options::OptionImages;
use super::stuck::{StuckHeap, Suspects};
use super::without;
use crate::base::{Budget, Halt};

/// The largest order that gets a [`Closure`], which then takes 32 MB.
const MAX_CLOSED_ORDER: usize = 1 << 14;

/// What has been worked out about one monoid, and serves again as heaps are added to it.
#[derive(Clone, Debug)]
pub(super) struct Verifier {
    options: OptionImages,
    p_contexts: PContexts,
    /// The heaps that a least N-failure could hold, except for those in the closure.
    heaps: Vec<StuckHeap>,
    closure: Option<Closure>,
    order: usize,
}

impl Verifier {
    pub(super) fn new(monoid: &Monoid) -> Self {
        let (options, order) = (OptionImages::default(), monoid.order());
        Self { options, p_contexts: PContexts::new(order), heaps: Vec::new(), closure: None, order }
    }

    /// A position whose outcome `monoid` gets wrong, if there is any. It is the least, provided
    /// that all positions without the last heap are right, as they are in every candidate.
    pub(super) fn least_failure(
        &mut self,
        atoms: &Atoms,
        monoid: &Monoid,
        budget: &Budget,
    ) -> Result<Option<Heaps>, Halt> {
        let mut p_failure: Option<Heaps> = None;
        for (heap, &image) in monoid.phi.iter().enumerate() {
            let Some(escapes) = self.escapes(heap, atoms, monoid, budget)? else {
                if image == 0 {
                    continue;
                }
                // A heap with no move is the empty position. Only a forged checkpoint denies that.
                return Ok(Some(vec![heap]));
            };
            let own = self.p_contexts.of(image, monoid, budget)?;
            // A P-failure: claimed P, with an option that is claimed P.
            if let Some(context) = own.intersection(&escapes).next() {
                let mut failure = least(&monoid.steps, context);
                failure.insert(failure.partition_point(|&other| other > heap), heap);
                p_failure = p_failure.into_iter().chain([failure]).min();
            }
            let contexts = stuck(own, escapes);
            self.list(StuckHeap { heap, image, contexts }, budget)?;
        }
        let (last, spare) = (monoid.phi.len() - 1, without(budget, self.bytes())?);
        let suspects = Suspects::new(&self.heaps, monoid, &spare)?;
        let n_failure = suspects.least_failure(last, true, &spare)?;
        match p_failure.into_iter().chain(n_failure).min() {
            // The proof does not rest on how the candidate was made.
            None => suspects.least_failure(last, false, &spare),
            failure => Ok(failure),
        }
    }

    /// Keeps a heap for the contexts in which no smaller one of its image can stand for it.
    fn list(&mut self, mut new: StuckHeap, budget: &Budget) -> Result<(), Halt> {
        budget.spend(self.heaps.len() as u64 / 4)?;
        budget.hold(self.bytes())?;
        for smaller in self.heaps.iter().filter(|smaller| smaller.image == new.image) {
            new.contexts.difference_with(&smaller.contexts);
        }
        self.heaps.extend((!new.contexts.is_clear()).then_some(new));
        Ok(())
    }

    /// The element of a verified `monoid` that is right for the next heap too, if there is one.
    pub(super) fn image_of_next(
        &mut self,
        atoms: &Atoms,
        monoid: &Monoid,
        budget: &Budget,
    ) -> Result<Option<Image>, Halt> {
        budget.hold(self.bytes())?;
        let Some(escapes) = self.escapes(monoid.phi.len(), atoms, monoid, budget)? else {
            return Ok(Some(0));
        };
        let has_room =
            self.order <= MAX_CLOSED_ORDER && budget.has_room(4 * Closure::bytes(self.order));
        if self.closure.is_some() || has_room {
            self.image_by_closure(&escapes, monoid, budget)
        } else {
            self.image_by_elimination(&escapes, monoid, budget)
        }
    }

    /// Tries every element in turn.
    pub(super) fn image_by_closure(
        &mut self,
        escapes: &Set,
        monoid: &Monoid,
        budget: &Budget,
    ) -> Result<Option<Image>, Halt> {
        for image in 0..self.order as Image {
            budget.spend(2)?;
            if monoid.is_p[image as usize] == escapes.contains(0) {
                continue;
            }
            let own = self.p_contexts.of(image, monoid, budget)?;
            if !own.is_disjoint(escapes) {
                continue;
            }
            let closure = self.closure.get_or_insert_with(|| Closure::new(monoid.order()));
            while let Some(StuckHeap { image, contexts, .. }) = self.heaps.first() {
                let is_sound = closure.admits(*image, contexts, monoid, budget)?;
                assert!(is_sound, "the two searches for a failure disagree");
                self.heaps.remove(0);
            }
            if closure.admits(image, &stuck(own, escapes.clone()), monoid, budget)? {
                return Ok(Some(image));
            }
        }
        Ok(None)
    }

    /// Each wrong element shows the true outcome of the heap in one context, which rules out all
    /// the elements that claim the other one there.
    pub(super) fn image_by_elimination(
        &mut self,
        escapes: &Set,
        monoid: &Monoid,
        budget: &Budget,
    ) -> Result<Option<Image>, Halt> {
        let (heap, mut left) = (monoid.phi.len(), Set::with_capacity(self.order));
        left.insert_range(..);
        while let Some(image) = left.minimum().map(|image| image as Image) {
            let own = self.p_contexts.of(image, monoid, budget)?;
            if let Some(context) = own.intersection(escapes).next() {
                left.difference_with(self.p_contexts.of(context as Image, monoid, budget)?);
                continue;
            }
            let contexts = stuck(own, escapes.clone());
            let listed = self.heaps.len();
            self.list(StuckHeap { heap, image, contexts }, budget)?;
            if self.heaps.len() == listed {
                return Ok(Some(image));
            }
            let failure = without(budget, self.bytes()).and_then(|spare| {
                let suspects = Suspects::new(&self.heaps, monoid, &spare)?;
                suspects.least_failure(heap, true, &spare)
            });
            if !matches!(failure, Ok(None)) {
                self.heaps.pop();
            }
            let Some(failure) = failure? else { return Ok(Some(image)) };
            // If it is right wherever the heap occurs once, no other element is.
            if failure.get(1) == Some(&heap) {
                break;
            }
            let context = monoid.image(failure[1..].iter().copied());
            left.intersect_with(self.p_contexts.of(context, monoid, budget)?);
        }
        Ok(None)
    }

    /// The contexts in which some option of `heap` is claimed P, unless the heap has no move.
    pub(super) fn escapes(
        &mut self,
        heap: usize,
        atoms: &Atoms,
        monoid: &Monoid,
        budget: &Budget,
    ) -> Result<Option<Set>, Halt> {
        let options = self.options.of(heap, atoms, monoid, budget)?;
        let mut escapes = Set::with_capacity(self.order);
        for option in options.ones() {
            budget.spend(1 + self.order as u64 / 256)?;
            escapes.union_with(self.p_contexts.of(option as Image, monoid, budget)?);
        }
        Ok((!options.is_clear()).then_some(escapes))
    }

    pub(super) fn bytes(&self) -> usize {
        let closure = self.closure.as_ref().map_or(0, |_| Closure::bytes(self.order));
        let heaps = self.heaps.len() * (size_of::<StuckHeap>() + self.order / 8);
        self.options.bytes() + self.p_contexts.bytes() + heaps + closure
    }
}

/// The contexts in which neither a heap nor any of its options is claimed P.
fn stuck(own: &Set, mut escapes: Set) -> Set {
    escapes.union_with(own);
    escapes.toggle_range(..);
    escapes
}
