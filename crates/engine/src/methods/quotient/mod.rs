//! Misère quotients, by the method of Plambeck and Siegel.
//!
//! Two positions are in one class if they have the same misère outcome beside every sum of heaps.
//! The classes form a commutative monoid, so the outcome of a sum is found by multiplying.
//!
//! The boards of a finite game can stand for the heaps, numbered from 1 with options first.
//!
//! Heaps are added one at a time. A heap that fits no class starts a search: guess a larger monoid,
//! find the least position that it gets wrong, refine it there, and repeat until none is left.
//! A quotient may be infinite, and then the search ends only with its budget.

mod atoms;
mod candidate;
mod checkpoint;
mod closure;
mod contexts;
mod counters;
mod monoid;
mod options;
mod partition;
mod presentation;
mod product;
mod report;
mod stuck;
mod verify;

use std::sync::Arc;

use serde::Serialize;

use self::atoms::Atoms;
pub(crate) use self::atoms::{AtomList, Sum};
use self::candidate::candidate;
use self::counters::Counter;
use self::monoid::{Image, Monoid};
use self::presentation::Speller;
pub use self::presentation::{Generator, Presentation};
pub use self::report::{Report, Summary};
use self::verify::Verifier;
use crate::base::{Budget, Halt, Outcome, State};
pub use crate::methods::checkpoint::CheckpointError;
use crate::methods::heap::HeapRule;
use crate::methods::sequence::Period;

/// The most elements of a candidate in play, where a search that has got so far seldom ends.
const MAX_ORDER_IN_PLAY: usize = 12_000;

/// A period is looked for each time the heaps have grown by this fraction. Looking at every heap
/// would cost more than the quotient does.
const PERIOD_INTERVAL: usize = 32;

/// A class of positions. It has a meaning only in the [`Quotient`] that gave it, until that grows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub struct Element(Image);

impl Element {
    /// The class of the empty position.
    pub(crate) const IDENTITY: Self = Self(0);

    /// The element's number in a certificate, from 0 to the order less one.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The misère quotient of a game, verified as far as it has been asked for.
///
/// ```
/// use bouton_engine::quotient::Quotient;
/// use bouton_engine::{Budget, Outcome};
///
/// let mut kayles = Quotient::new("kayles".parse()?);
/// kayles.reach(u64::MAX, &Budget::new())?;
/// assert_eq!(kayles.order(), 40);
/// assert_eq!(kayles.outcome(&[1, 5]), Some(Outcome::P));
/// assert_eq!(kayles.class_of(1_200_000_100), kayles.class_of(100));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Quotient {
    atoms: Atoms,
    verified: Monoid,
    verifier: Verifier,
    /// The search for the next heap, if one is under way: a monoid that includes that heap.
    candidate: Option<Monoid>,
    /// How many candidates there have been for the next heap.
    tried: u64,
    period: Option<Period>,
    max_order: usize,
}

impl Quotient {
    /// The most elements of a candidate, unless [`Quotient::with_max_order`] says otherwise.
    pub const USUAL_MAX_ORDER: usize = 250_000;
    /// The most that it can say.
    pub const MAX_ORDER: usize = 1 << 24;

    /// The quotient of `rule` up to heap 0.
    pub fn new(rule: HeapRule) -> Self {
        Self::of(Atoms::Heaps { rule, nim: 0 })
    }

    /// The quotient of the sums of heaps of `rule` and Nim heaps below `nim`.
    pub(crate) fn beside_nim(rule: HeapRule, nim: usize) -> Self {
        Self::of(Atoms::Heaps { rule, nim }).with_max_order(MAX_ORDER_IN_PLAY)
    }

    /// The quotient of the sums of these components, each of which is the heap of its number.
    pub(crate) fn of_list(list: Arc<AtomList>) -> Self {
        Self::of(Atoms::Listed(list))
    }

    fn of(atoms: Atoms) -> Self {
        let verified = Monoid::trivial();
        Self {
            atoms,
            verifier: Verifier::new(&verified),
            verified,
            candidate: None,
            tried: 0,
            period: None,
            max_order: Self::USUAL_MAX_ORDER,
        }
    }

    /// Gives up at a candidate of more elements than this.
    #[must_use]
    pub fn with_max_order(self, order: usize) -> Self {
        Self { max_order: order.min(Self::MAX_ORDER), ..self }
    }

    /// Computes until every heap up to `heap` has a class, which a proved period may bring about
    /// long before that heap. After a halt it is the last verified quotient, and can go on.
    pub fn reach(&mut self, heap: u64, budget: &Budget) -> Result<(), Halt> {
        self.reach_watched(heap, budget, |_| {})
    }

    /// As [`Quotient::reach`], and calls `watch` after each heap and each candidate.
    pub fn reach_watched(
        &mut self,
        heap: u64,
        budget: &Budget,
        mut watch: impl FnMut(&Self),
    ) -> Result<(), Halt> {
        let heap = self.list().map_or(heap, |list| heap.min(list.len() as u64));
        let mut looked = self.verified.phi.len();
        let mut result = Ok(());
        while result.is_ok() && self.class_of(heap).is_none() {
            result = self.advance(budget);
            let heaps = self.verified.phi.len();
            let is_last = result.is_err() || self.class_of(heap).is_some();
            if heaps > looked + if is_last { 0 } else { looked / PERIOD_INTERVAL } {
                looked = heaps;
                self.look_for_period();
            }
            watch(self);
        }
        if self.period.is_some() { Ok(()) } else { result }
    }

    /// Adds a heap or improves the candidate. A halt loses this one step and no more.
    fn advance(&mut self, budget: &Budget) -> Result<(), Halt> {
        let atoms = &self.atoms;
        let Some(guess) = &self.candidate else {
            let spare = without(budget, self.verified.bytes() + self.list_bytes())?;
            match self.verifier.image_of_next(atoms, &self.verified, &spare)? {
                Some(image) => self.verified.phi.push(image),
                None => self.guess(&[Counter::fresh(self.verified.phi.len())], budget)?,
            }
            return Ok(());
        };
        let (mut verifier, spare) = (Verifier::new(guess), without(budget, self.bytes())?);
        if let Some(failure) = verifier.least_failure(atoms, guess, &spare)? {
            drop(verifier);
            let counters = counters::mending(&failure, guess, &spare)?;
            self.guess(&counters, budget)?;
        } else if let Some(mut verified) = self.candidate.take() {
            verified.tabulate(&spare);
            (self.verified, self.verifier, self.tried) = (verified, verifier, 0);
        }
        Ok(())
    }

    /// Makes the next candidate from the last one, or else from the verified quotient.
    fn guess(&mut self, counters: &[Counter], budget: &Budget) -> Result<(), Halt> {
        let base = self.candidate.as_ref().unwrap_or(&self.verified);
        let spare = without(budget, self.bytes())?;
        self.candidate = Some(candidate(base, counters, &self.atoms, self.max_order, &spare)?);
        self.tried += 1;
        Ok(())
    }

    /// Gives back the memory of the search for the next heap, which would then start afresh.
    pub(crate) fn drop_candidate(&mut self) {
        (self.candidate, self.tried) = (None, 0);
    }

    fn look_for_period(&mut self) {
        let Atoms::Heaps { rule, nim } = &self.atoms else { return };
        let phi = &mut self.verified.phi;
        self.period = phi.get(*nim..).and_then(|phi| Period::proved_by(phi, rule));
        if let (Some(period), Some(taken)) = (self.period, rule.most_taken()) {
            // Keep just the heaps that the proof needs, whenever the period happened to be seen.
            let last = period.preperiod.max(1) + period.period - 1;
            phi.truncate(nim + (rule.most_parts() as u64 * last + taken) as usize + 1);
            self.drop_candidate();
        }
    }

    /// The game, if it is one of heaps.
    pub fn rule(&self) -> Option<&HeapRule> {
        match &self.atoms {
            Atoms::Heaps { rule, .. } => Some(rule),
            Atoms::Listed(_) => None,
        }
    }

    /// The game's name in the notation.
    pub(crate) fn game(&self) -> String {
        self.atoms.to_string()
    }

    /// The components of a game that is not one of heaps, in the order of their numbers from 1.
    pub(crate) fn components(&self) -> impl Iterator<Item = &State> {
        self.list().into_iter().flat_map(|list| list.states().map(|(_, state)| state))
    }

    pub(crate) fn list(&self) -> Option<&AtomList> {
        self.atoms.list()
    }

    /// Whether every heap has a class, or every component of a finite game.
    pub fn is_complete(&self) -> bool {
        let is_done = |list: &AtomList| list.is_whole && list.len() as u64 == self.upto();
        self.list().map_or(self.period.is_some(), is_done)
    }

    /// The classes of the heaps that smaller heaps do not generate.
    pub(crate) fn generators(&self) -> impl Iterator<Item = Element> {
        self.verified.generators().map(|heap| Element(self.verified.phi[heap]))
    }

    /// The number of classes.
    pub fn order(&self) -> usize {
        self.verified.order()
    }

    /// The last heap verified.
    pub fn upto(&self) -> u64 {
        self.verified.phi.len().saturating_sub(self.atoms.nim() + 1) as u64
    }

    /// The least period of the classes of heaps, once it is proved. The quotient is then complete.
    pub fn proved_period(&self) -> Option<Period> {
        self.period
    }

    /// The order of the unverified candidate for the next heap, while one is being sought.
    pub fn candidate_order(&self) -> Option<usize> {
        self.candidate.as_ref().map(Monoid::order)
    }

    /// The pretending function: the class of `heap`, if it is verified or follows from the period.
    pub fn class_of(&self, heap: u64) -> Option<Element> {
        let heap = self.period.map_or(heap, |period| period.reduce(heap));
        let number = usize::try_from(heap).ok()?.checked_add(self.atoms.nim())?;
        self.verified.phi.get(number).copied().map(Element)
    }

    /// The class of a heap, or of any other [component](crate::Rules::components) of the game.
    pub(crate) fn class_of_component(&self, state: &State) -> Option<Element> {
        self.class_of(match &self.atoms {
            Atoms::Heaps { .. } => state[0],
            Atoms::Listed(list) => list.number(0, state.clone())?,
        })
    }

    /// The class of one of the heaps of [`Quotient::beside_nim`], once any heap has been reached.
    pub(crate) fn nim_heap(&self, size: usize) -> Element {
        Element(self.verified.phi[size])
    }

    /// The class of a sum of positions of these classes.
    pub fn product(&self, classes: impl IntoIterator<Item = Element>) -> Element {
        Element(classes.into_iter().fold(0, |product, x| self.verified.times(x.0, product)))
    }

    /// For each of these classes, the product of all the others.
    pub(crate) fn rests(&self, classes: &[Element]) -> Vec<Element> {
        // Classes cannot be divided out, so it is what comes before times what comes after.
        let (mut before, mut after) = (Element::IDENTITY, Element::IDENTITY);
        let mut rests = vec![Element::IDENTITY; classes.len()];
        for (rest, &class) in rests.iter_mut().zip(classes).rev() {
            (*rest, after) = (after, self.product([class, after]));
        }
        for (rest, &class) in rests.iter_mut().zip(classes) {
            (*rest, before) = (self.product([before, *rest]), self.product([before, class]));
        }
        rests
    }

    /// Who wins a position of this class.
    pub fn outcome_of(&self, class: Element) -> Outcome {
        Outcome::p_if(self.verified.is_p[class.index()])
    }

    /// Who wins this sum of heaps in misère play, if each has a class.
    pub fn outcome(&self, heaps: &[u64]) -> Option<Outcome> {
        let classes: Option<Vec<_>> = heaps.iter().map(|&heap| self.class_of(heap)).collect();
        Some(self.outcome_of(self.product(classes?)))
    }

    /// All classes, in the order of their numbers.
    pub fn elements(&self) -> impl Iterator<Item = Element> + use<> {
        (0..self.order()).map(|index| Element(index as Image))
    }

    /// The classes that the player to move loses.
    pub fn p_portion(&self) -> impl Iterator<Item = Element> + '_ {
        self.elements().filter(|&class| self.outcome_of(class) == Outcome::P)
    }

    /// The name of each class by its [index](Element::index), as a word in the generators: `ab^2`.
    pub fn names(&self) -> Vec<String> {
        let speller = Speller::new(&self.verified);
        self.elements().map(|class| speller.name(class.0)).collect()
    }

    /// The names and the relations with their powers written out: `abb`, and a dash for no letters.
    pub(crate) fn in_letters(&self) -> (Vec<String>, Vec<(String, String)>) {
        let speller = Speller::new(&self.verified).repeating();
        (
            self.elements().map(|class| speller.name(class.0)).collect(),
            speller.presentation().relations,
        )
    }

    /// Generators and relations.
    pub fn presentation(&self) -> Presentation {
        Speller::new(&self.verified).presentation()
    }

    /// About how many bytes the quotient holds.
    pub fn bytes(&self) -> usize {
        let candidate = self.candidate.as_ref().map_or(0, Monoid::bytes);
        self.verified.bytes() + self.verifier.bytes() + candidate + self.list_bytes()
    }

    fn list_bytes(&self) -> usize {
        self.list().map_or(0, |list| list.bytes)
    }
}

/// What `budget` leaves to a step beside `bytes` that are held already.
fn without(budget: &Budget, bytes: usize) -> Result<Budget, Halt> {
    budget.hold(bytes)?;
    Ok(budget.clone().beside(bytes))
}

#[cfg(test)]
mod tests;
