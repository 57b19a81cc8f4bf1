//! A handle on any game.

mod family;
mod form;

use std::any::Any;
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub(crate) use family::{Digits, Host, Make, Request};
pub use family::{Family, Look, Parameter, Start};
pub use form::{Arguments, Featured, RuleLanguage, Side};

use crate::base::{Break, Budget, Convention, Flow, Halt, Mistake, Noun, Options, State};
use crate::game::{Board, Rules};
use crate::methods::heap::HeapRule;
use crate::methods::quotient::{Element, Quotient};
use crate::say;

/// A game of any kind, cheap to clone. Two are equal if they are known to have the same moves.
#[derive(Clone)]
pub struct Game(Arc<Inner>);

#[derive(Clone)]
struct Inner {
    rules: Arc<dyn Rules>,
    spelling: String,
    identity: String,
    family: Option<&'static Family>,
    /// The strategies, whose type only a higher layer can name.
    carried: Option<Arc<dyn Any + Send + Sync>>,
}

/// The board of a game that brings none.
struct Numbers;

impl Board for Numbers {}

impl Game {
    /// The game with these rules.
    pub fn new(rules: impl Rules) -> Self {
        static ANONYMOUS: AtomicU64 = AtomicU64::new(0);
        let identity =
            rules.identity().unwrap_or_else(|| format!("\0{}", ANONYMOUS.fetch_add(1, Relaxed)));
        let spelling = rules.name();
        Self(Arc::new(Inner {
            rules: Arc::new(rules),
            spelling,
            identity,
            family: None,
            carried: None,
        }))
    }

    /// The same game as one of the catalogue, under the name that was typed if that is to be kept.
    pub(crate) fn listed(mut self, family: &'static Family, spelling: Option<&str>) -> Self {
        let inner = Arc::make_mut(&mut self.0);
        inner.family = Some(family);
        if let Some(spelling) = spelling {
            spelling.clone_into(&mut inner.spelling);
        }
        self
    }

    /// This game on the board that `arguments` are drawn on, if that is not its own.
    pub(crate) fn as_drawn(&self, arguments: &str) -> Option<Self> {
        let family = self.family()?;
        Some((family.drawn)(self, arguments)?.listed(family, Some(self.spelling())))
    }

    pub(crate) fn carrying(mut self, load: impl Any + Send + Sync) -> Self {
        Arc::make_mut(&mut self.0).carried = Some(Arc::new(load));
        self
    }

    pub(crate) fn carried<T: Any>(&self) -> Option<&T> {
        self.0.carried.as_ref()?.downcast_ref()
    }

    pub(crate) fn identity(&self) -> &str {
        &self.0.identity
    }

    /// The game's name in the notation, as it was typed.
    pub fn spelling(&self) -> &str {
        &self.0.spelling
    }

    /// The name that its players use, which for a preset is not its spelling.
    pub fn name(&self) -> &str {
        let preset = self.family().filter(|family| family.start.is_some());
        preset.map_or(self.spelling(), |preset| preset.syntax)
    }

    /// Its entry in the catalogue, if it came from there.
    pub fn family(&self) -> Option<&'static Family> {
        self.0.family
    }

    /// The convention where none is chosen.
    pub fn convention(&self) -> Convention {
        let listed = self.family().map(|family| family.convention);
        self.rules().convention().or(listed).unwrap_or_default()
    }

    /// The position where none is given.
    pub fn start(&self) -> Option<Start> {
        self.family()?.start
    }

    /// What its players call a heap: "pile" of peanuts, "row" of beads.
    pub fn noun(&self) -> Noun {
        self.family().map_or(Noun::Heap, |family| family.noun)
    }

    /// What its heaps are made of.
    pub fn look(&self) -> Look {
        self.family().map_or(Look::Counters, |family| family.look)
    }

    /// The [rules in plain words](Rules::in_words), with the players' word for a heap.
    pub fn in_words(&self) -> String {
        match self.heap_rule() {
            Some(HeapRule::Take(set)) => set.in_words(self.noun()),
            _ => self.rules().in_words(),
        }
    }

    /// Reads the arguments of a term as its players write them.
    pub(crate) fn read<'a>(&self, arguments: &'a str) -> Result<Vec<State>, Mistake<'a>> {
        if self.family().is_some_and(|family| family.digits_in(arguments) == Digits::HeapEach) {
            return Ok(arguments.bytes().map(|digit| u64::from(digit - b'0').into()).collect());
        }
        let parts = match self.rules().start() {
            start @ [_, ..] if arguments.is_empty() => start.to_vec(),
            _ => self.board().read(arguments)?,
        };
        match parts.iter().find_map(|part| Some((part, self.rules().refusal(part)?))) {
            Some((part, why)) => {
                let part = self.write(std::slice::from_ref(part));
                Err(Mistake::new(
                    arguments,
                    say!("{part} is no position of this game: {why}", part, why),
                ))
            }
            None => Ok(parts),
        }
    }

    /// The rules.
    pub fn rules(&self) -> &dyn Rules {
        &*self.0.rules
    }

    /// The rule, if this is a game of separate heaps.
    pub fn heap_rule(&self) -> Option<&HeapRule> {
        self.rules().heap_rule()
    }

    /// The game's board, or one that shows states as heaps.
    pub fn board(&self) -> &dyn Board {
        self.rules().board().unwrap_or(&Numbers)
    }

    /// Whether numbers such as `sample` can make another position when they change places.
    /// They cannot where each is a part of its own.
    pub fn order_matters(&self, sample: u64) -> bool {
        let board = self.board();
        let pair = format!("{sample} {sample}");
        !board.is_symmetric() && !board.read(&pair).is_ok_and(|parts| parts.len() == 2)
    }

    /// Sends the options of `state` to `each` until it has seen [enough](Break::Enough).
    pub fn each_option(
        &self,
        state: &State,
        budget: &Budget,
        mut each: impl FnMut(&[State]) -> Flow,
    ) -> Result<(), Halt> {
        Break::settle(self.rules().options(state, &mut Options::new(budget, &mut each)))
    }

    /// The first option of `state` that passes `test`.
    pub(crate) fn find_option(
        &self,
        state: &State,
        budget: &Budget,
        mut test: impl FnMut(&[State]) -> bool,
    ) -> Result<Option<Vec<State>>, Halt> {
        let mut found = None;
        self.each_option(state, budget, |option| {
            if !test(option) {
                return Ok(());
            }
            found = Some(option.to_vec());
            Err(Break::Enough)
        })?;
        Ok(found)
    }

    /// Whether there is any move from `state`.
    pub fn has_move(&self, state: &State, budget: &Budget) -> Result<bool, Halt> {
        let mut has_move = false;
        self.each_option(state, budget, |_| {
            has_move = true;
            Err(Break::Enough)
        })?;
        Ok(has_move)
    }

    /// A sum of states as the canonical components that search works on.
    pub(crate) fn components(&self, states: &[State], out: &mut Vec<State>) {
        for state in states {
            match self.rules().components(state) {
                Some(components) => out.extend(components),
                None => out.push(state.clone()),
            }
        }
    }

    /// The class of one part in this game's misère quotient, if that has come so far.
    pub(crate) fn class_in(&self, quotient: &Quotient, part: &State) -> Option<Element> {
        let mut components = Vec::new();
        self.components(std::slice::from_ref(part), &mut components);
        let classes = components.iter().map(|state| quotient.class_of_component(state));
        Some(quotient.product(classes.collect::<Option<Vec<_>>>()?))
    }

    /// States as they are written after the game's name.
    pub fn write(&self, states: &[State]) -> String {
        let mut text = String::new();
        for state in states {
            if !text.is_empty() {
                text.push(' ');
            }
            // Writing to a string cannot fail.
            let _ = self.board().write(state, &mut text);
        }
        text
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.identity() == other.identity()
    }
}

impl Eq for Game {}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.spelling())
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Game").field(&self.spelling()).finish()
    }
}
