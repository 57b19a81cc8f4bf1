//! Certificates of misère quotients, and their checker.
//!
//! The checker shares nothing with the code that finds quotients but the rules of the game, and
//! it proves the outcomes by another method. Each check has a file.

pub mod period;

mod monoid;
mod moves;
mod outcomes;
mod periodicity;
mod report;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use self::monoid::Monoid;
use self::outcomes::Moves;
pub use self::report::Report;
use crate::base::{Budget, Convention, Halt, check_format, known_format};
use crate::methods::heap::HeapRule;
use crate::methods::quotient::{Element, Quotient, Sum};
use crate::notation::Notation;
use crate::solving::Components;

/// A claim that a monoid is the misère quotient of a game. Elements are the numbers below `order`,
/// and 0 is the identity.
///
/// ```
/// use bouton_engine::Budget;
/// use bouton_engine::certificate::Certificate;
/// use bouton_engine::quotient::Quotient;
///
/// let mut quotient = Quotient::new("0.123".parse()?);
/// quotient.reach(u64::MAX, &Budget::new())?;
/// let mut certificate = Certificate::of(&quotient);
/// assert!(certificate.verify(&Budget::new()).is_ok());
/// certificate.p.pop();
/// assert!(certificate.verify(&Budget::new()).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a JSON object")]
#[non_exhaustive]
pub struct Certificate {
    /// The version of this layout.
    #[serde(deserialize_with = "known_format::<{ Certificate::FORMAT }, _>")]
    pub format: u64,
    /// The game of heaps, or the position that has the `components`. It is empty if their moves
    /// are all that is said of the game. Format 1 has version 1 of the notation.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub game: String,
    /// The last heap of `phi`.
    pub upto: u64,
    /// The number of elements.
    pub order: usize,
    /// The class of each heap from 0 to `upto`.
    pub phi: Vec<usize>,
    /// The elements that the player to move loses.
    pub p: Vec<usize>,
    /// For each x in `phi` that those before it do not generate, its products with 0, 1, 2...
    pub actions: BTreeMap<usize, Vec<usize>>,
    /// The period of `phi`, if the claim is for all heaps.
    pub period: Option<u64>,
    /// The first heap of the part of `phi` that repeats.
    pub preperiod: Option<u64>,
    /// What stands for the heaps from 1 to `upto`, if the game is not one of heaps.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub components: Option<Vec<Component>>,
    /// Whether the claim is that play from `game` makes no other components.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub all_components: bool,
}

/// A component of a finite game, in a [`Certificate`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Component {
    /// What it is called, where the certificate names no game. Nothing depends on it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// What each move leaves, as the numbers of earlier components.
    pub options: Vec<Vec<u64>>,
}

/// Why a certificate was not accepted.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// It is no certificate, or is past the limits of the checker.
    #[error("{0}")]
    Malformed(String),
    /// Its claim is false, or does not follow from what it gives.
    #[error("{reason}")]
    Failed {
        /// The first check that failed.
        check: Check,
        /// The element, heap or position at fault.
        reason: String,
    },
    /// The budget ended first, which says nothing about the claim.
    #[error(transparent)]
    Halt(#[from] Halt),
}

/// The parts of the proof, in the order in which they are checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Check {
    /// The listed components are those that play makes of the position.
    Moves,
    /// The actions make a commutative monoid, which the heaps generate.
    Monoid,
    /// Every sum of heaps up to `upto` gets its true outcome.
    Outcomes,
    /// No two elements can be merged.
    Minimality,
    /// The period holds, and for long enough to hold for ever.
    Periodicity,
}

fn fail<T>(check: Check, reason: String) -> Result<T, Refusal> {
    Err(Refusal::Failed { check, reason })
}

impl Certificate {
    /// The version of the layout that this library writes, and the newest that it reads.
    pub(crate) const FORMAT: u64 = 2;

    /// All that a checker needs to prove `quotient` again. Of a quotient of components it gives
    /// their moves, and [`Certificate::of_components`] also says whose they are.
    pub fn of(quotient: &Quotient) -> Self {
        let classes = || (0..=quotient.upto()).map_while(|heap| quotient.class_of(heap));
        let action = |class: Element| {
            let times = |other| quotient.product([other, class]).index();
            (class.index(), quotient.elements().map(times).collect())
        };
        let component = |options: &[Sum]| Component {
            name: None,
            options: options.iter().map(|sum| sum.iter().map(|&it| it.into()).collect()).collect(),
        };
        let components = (quotient.list())
            .map(|list| (1..=quotient.upto()).map(|it| component(list.options(it))).collect());
        let period = quotient.proved_period();
        Self {
            format: Self::FORMAT,
            game: quotient.rule().map(HeapRule::to_string).unwrap_or_default(),
            upto: quotient.upto(),
            order: quotient.order(),
            phi: classes().map(Element::index).collect(),
            p: quotient.p_portion().map(Element::index).collect(),
            actions: quotient.generators().map(action).collect(),
            period: period.map(|period| period.period),
            preperiod: period.map(|period| period.preperiod),
            components,
            all_components: false,
        }
    }

    /// The certificate of [their quotient](Components::quotient). It names their position if that
    /// can be read without any file, and otherwise it names the components.
    pub fn of_components(components: &Components, quotient: &Quotient) -> Self {
        let (mut certificate, position) = (Self::of(quotient), components.position());
        let game = position.clone().spelt_out().to_string();
        let read = Notation::new().position(&game, Some(position.convention()));
        if read.is_ok_and(|read| read == *position) {
            (certificate.game, certificate.all_components) = (game, quotient.is_complete());
        } else {
            let listed = certificate.components.iter_mut().flatten();
            listed.zip(components.names()).for_each(|(it, name)| it.name = Some(name));
        }
        certificate
    }

    /// Proves the claim, or names what is wrong with it.
    pub fn verify(&self, budget: &Budget) -> Result<(), Refusal> {
        self.check_shape().map_err(Refusal::Malformed)?;
        let unreadable = |error: crate::base::ParseError| match error.halt() {
            Some(halt) => Refusal::Halt(halt),
            None => Refusal::Malformed(format!("in `game`: {error}")),
        };
        let Some(listed) = &self.components else {
            let game = if self.format == 1 { &Notation::upgrade(&self.game) } else { &self.game };
            let rule: HeapRule = game.parse().map_err(unreadable)?;
            self.check_monoid(Moves::Heaps(&rule), budget)?;
            return periodicity::check(self, &rule);
        };
        if !self.game.is_empty() {
            let own = budget.clone();
            let mut notation = Notation::new().with_budget(move || own.clone());
            let position = notation.position(&self.game, Some(Convention::Misere));
            moves::check(listed, self.all_components, &position.map_err(unreadable)?, budget)?;
        }
        self.check_monoid(Moves::Listed(listed), budget)
    }

    fn check_monoid(&self, moves: Moves<'_>, budget: &Budget) -> Result<(), Refusal> {
        let monoid = Monoid::generate(self, budget)?;
        outcomes::check(self, moves, &monoid, budget)?;
        monoid.check_minimality(budget)
    }

    /// Makes sure that every list has its length, and that every element exists.
    fn check_shape(&self) -> Result<(), String> {
        let Self { order, upto, .. } = *self;
        check_format::<{ Self::FORMAT }>(self.format)?;
        if !(1..=Quotient::MAX_ORDER).contains(&order) {
            let most = Quotient::MAX_ORDER;
            return Err(format!("`order` is {order}, and must be from 1 to {most}"));
        }
        if (self.phi.len() as u64).checked_sub(1) != Some(upto) {
            let len = self.phi.len();
            return Err(format!("`phi` has {len} entries, not one for each heap from 0 to {upto}"));
        }
        if let Some((x, action)) = self.actions.iter().find(|(_, action)| action.len() != order) {
            return Err(format!("the action of {x} has {} entries, not {order}", action.len()));
        }
        let in_actions = self.actions.iter().flat_map(|(x, action)| action.iter().chain([x]));
        let largest = [self.phi.iter().max(), self.p.iter().max(), in_actions.max()];
        for (key, largest) in ["phi", "p", "actions"].into_iter().zip(largest) {
            if let Some(x) = largest.filter(|&&x| x >= order) {
                return Err(format!("`{key}` holds {x}, but the elements end at {}", order - 1));
            }
        }
        self.check_components()?;
        match (self.period, self.preperiod) {
            (Some(0), _) => Err("`period` must be at least 1".to_owned()),
            (Some(_), Some(_)) | (None, None) => Ok(()),
            _ => Err("`period` and `preperiod` must be given together".to_owned()),
        }
    }

    fn check_components(&self) -> Result<(), String> {
        if self.all_components && (self.components.is_none() || self.game.is_empty()) {
            return Err("`all_components` needs `components` and `game`".to_owned());
        }
        let Some(listed) = &self.components else { return Ok(()) };
        let is_early = |(number, it): &(u64, &Component)| {
            it.options.iter().flatten().any(|part| part >= number)
        };
        if self.format == 1 || self.period.is_some() {
            Err("`components` needs format 2, and no `period`".to_owned())
        } else if listed.len() as u64 != self.upto {
            Err(format!("`components` has {} entries, not {}", listed.len(), self.upto))
        } else if let Some((number, _)) = (1..).zip(listed).find(is_early) {
            Err(format!("the options of component {number} must be sums of earlier ones"))
        } else {
            Ok(())
        }
    }
}
