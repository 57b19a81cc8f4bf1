//! The genus of each heap of a game, and which heaps are tame.
//!
//! The genus of a sum does not follow from those of wild parts, so it is for study, not for play.

mod beside_nim;
mod heap_forms;
mod search;
mod symbol;
mod temper;
mod tempers;

use serde::Serialize;

use self::beside_nim::BesideNim;
use self::search::Search;
pub use self::symbol::Genus;
pub use self::temper::{Kind, Temper};
use self::tempers::Tempers;
use crate::base::{Break, Budget, Class, Halt, Nimber};
use crate::methods::heap::HeapRule;
use crate::methods::sequence::{Period, Sequence};

/// The quotient's first turn, in steps. The search gets one after it, and turns then double.
const FIRST_TURN: u64 = 1 << 16;

/// The work spent past the last heap asked for, to learn whether all heaps are tame.
const LOOK_AHEAD: u64 = 1 << 19;

/// The work spent on the forms of small heaps, which spare the search all that equal others.
const STAND_INS: u64 = 1 << 21;

/// What is kept of each heap: its class, temper and genus with three exponents, and room to grow.
const BYTES_PER_HEAP: usize = 320;

/// The heaps whose values are computed at once.
const BATCH: u64 = 4096;

/// The genera of the first heaps of a game. It serialises as `bouton genus --json` does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The genus of each heap from 0 on.
    pub genus: Vec<Genus>,
    /// The kind of each of those heaps.
    pub kinds: Vec<Kind>,
    /// Its temper, which tells restive and restless heaps from other wild ones.
    pub tempers: Vec<Temper>,
    /// The first of those heaps that is wild.
    pub first_wild_heap: Option<u64>,
    /// Whether every heap is tame, however large, where that is known.
    pub tame_for_all_heaps: Option<bool>,
}

impl Report {
    fn new(tame_for_all_heaps: Option<bool>, list: Vec<(Genus, Temper)>) -> Self {
        let kinds: Vec<Kind> =
            list.iter().map(|(genus, temper)| Kind::of(genus, *temper)).collect();
        let first_wild_heap = kinds.iter().position(|&kind| kind == Kind::Wild).map(|at| at as u64);
        let (genus, tempers) = list.into_iter().unzip();
        Self { genus, kinds, tempers, first_wild_heap, tame_for_all_heaps }
    }
}

/// The genus sequence of a heap game, computed as far as it has been asked for.
///
/// ```
/// use bouton_engine::Budget;
/// use bouton_engine::genus::Genera;
///
/// let mut kayles = Genera::new("kayles".parse()?);
/// kayles.reach(5, &Budget::new())?;
/// let report = kayles.into_report();
/// assert_eq!(report.genus[5].to_string(), "4^146");
/// assert_eq!(report.first_wild_heap, Some(5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Genera {
    rule: HeapRule,
    genera: Vec<(Genus, Temper)>,
    tempers: Tempers,
    /// The tame test on each heap as it stands, reversible moves and all: `None` where it fails.
    classes: Vec<Option<Class>>,
    period: Option<Period>,
    any_wild: bool,
    values: Sequence,
    /// `None` once it has grown too large.
    quotient: Option<BesideNim>,
    /// The steps of the quotient's next turn, and those that the search has left until then. They
    /// last from heap to heap, or a quotient would start its longest step afresh at each.
    turn: u64,
    search_turn: u64,
    search: Search,
}

impl Genera {
    /// The last heap that can be asked for.
    pub const MAX_HEAP: u64 = 1_000_000;

    /// The sequence of `rule`, with nothing computed yet.
    pub fn new(rule: HeapRule) -> Self {
        Self {
            genera: Vec::new(),
            tempers: Tempers::default(),
            classes: Vec::new(),
            period: None,
            any_wild: false,
            values: Sequence::new(rule.clone()),
            quotient: Some(BesideNim::new(rule.clone())),
            turn: FIRST_TURN,
            search_turn: 0,
            search: Search::default(),
            rule,
        }
    }

    /// Computes the genus of every heap up to `heap`. What was computed before a halt is kept.
    pub fn reach(&mut self, heap: u64, budget: &Budget) -> Result<(), Halt> {
        self.reach_watched(heap, budget, |_| {})
    }

    /// As [`Genera::reach`], and tells `watch` of each heap that is done.
    pub fn reach_watched(
        &mut self,
        heap: u64,
        budget: &Budget,
        mut watch: impl FnMut(u64),
    ) -> Result<(), Halt> {
        if heap > Self::MAX_HEAP {
            return Err(Halt::TooLarge(format!("genera are listed up to heap {}", Self::MAX_HEAP)));
        }
        for next in self.computed()..=heap {
            self.reach_tempers(next, heap, budget)?;
            let found = self.genus_and_temper(&[next], budget)?;
            self.genera.push(found);
            watch(next);
        }
        let ahead = budget.share(LOOK_AHEAD);
        while self.is_tame().is_none() && self.test_next_heap(&ahead).is_ok() {}
        Ok(())
    }

    /// How many heaps have their genus, from heap 0 on.
    pub fn computed(&self) -> u64 {
        self.genera.len() as u64
    }

    /// The genus and the temper of a sum of heaps.
    pub fn of_sum(&mut self, heaps: &[u64], budget: &Budget) -> Result<(Genus, Temper), Halt> {
        let largest = heaps.iter().copied().max().unwrap_or(0);
        if largest > Self::MAX_HEAP {
            let genus = self.wild_genus(heaps, budget)?;
            let temper = Temper::Unknown.given(&genus);
            return Ok((genus, temper));
        }
        self.reach_tempers(largest, largest, budget)?;
        self.genus_and_temper(heaps, budget)
    }

    /// All that has been computed.
    pub fn into_report(self) -> Report {
        Report::new(self.is_tame(), self.genera)
    }

    /// Goes as far as `heap`, on the way to the `last`.
    fn reach_tempers(&mut self, heap: u64, last: u64, budget: &Budget) -> Result<(), Halt> {
        for next in self.tempers.computed()..=heap {
            budget.spend(16)?;
            budget.hold(self.bytes())?;
            if self.is_like_nim() && self.class(next).is_none() {
                let value = self.value(next, last, budget)?;
                self.classes.push(Some(Class::of_nim_heap(value)));
            }
            while self.class(next).is_none() {
                self.test_next_heap(budget)?;
            }
            let class = self.class(next).flatten();
            let value = match class {
                Some(class) => class.value(),
                None => self.value(next, last, budget)?,
            };
            self.tempers.push(value, class, &self.rule, budget)?;
        }
        Ok(())
    }

    fn value(&mut self, heap: u64, last: u64, budget: &Budget) -> Result<Nimber, Halt> {
        if self.values.get(heap).is_none() {
            self.values.reach(last.min(heap.saturating_add(BATCH)), budget)?;
        }
        Ok(self.values.get(heap).expect("the heap was reached"))
    }

    fn genus_and_temper(
        &mut self,
        heaps: &[u64],
        budget: &Budget,
    ) -> Result<(Genus, Temper), Halt> {
        if let Some(class) = self.tempers.class(heaps) {
            return Ok((Genus::of_class(class), Temper::Tame));
        }
        let budget = &budget.clone().beside(self.bytes());
        let genus = self.wild_genus(heaps, budget)?;
        let temper = self.tempers.of_sum(heaps, &self.rule, budget)?.given(&genus);
        Ok((genus, temper))
    }

    fn bytes(&self) -> usize {
        BYTES_PER_HEAP * self.tempers.computed() as usize
    }

    /// Whether each heap has the class of the Nim heap of its value. Ferguson proved it for every
    /// subtraction game. In Lasker's Nim, a heap of 2 or more can become 0 or 1, and so is firm.
    fn is_like_nim(&self) -> bool {
        matches!(self.rule, HeapRule::Take(_) | HeapRule::Lasker)
    }

    fn is_tame(&self) -> Option<bool> {
        if self.is_like_nim() {
            Some(true)
        } else if self.any_wild {
            Some(false)
        } else {
            self.period.map(|_| true)
        }
    }

    fn class(&self, heap: u64) -> Option<Option<Class>> {
        self.classes.get(self.period.map_or(heap, |period| period.reduce(heap)) as usize).copied()
    }

    fn test_next_heap(&mut self, budget: &Budget) -> Result<(), Halt> {
        let mut options = Some(Vec::new());
        Break::settle(self.rule.each_option(self.classes.len() as u64, budget, |parts| {
            match (parts.iter().map(|&part| self.classes[part as usize]).sum(), &mut options) {
                (Some(class), Some(options)) => options.push(class),
                _ => options = None,
            }
            let count = options.as_ref().ok_or(Break::Enough)?.len();
            Ok(budget.hold(self.bytes() + 2 * count * size_of::<Class>())?)
        }))?;
        let class = options.and_then(|options| Class::of_options(&options));
        self.any_wild |= class.is_none();
        self.classes.push(class);
        if self.classes.len().is_power_of_two() {
            self.period = Period::proved_by(&self.classes, &self.rule);
        }
        Ok(())
    }

    /// There is no telling whether the quotient or the search will get there first.
    fn wild_genus(&mut self, heaps: &[u64], budget: &Budget) -> Result<Genus, Halt> {
        let value =
            heaps.iter().map(|&heap| self.value(heap, heap, budget)).sum::<Result<_, _>>()?;
        while let Some(quotient) = &mut self.quotient {
            if self.search_turn == 0 {
                let share = budget.share(self.turn).with_memory_divided(8);
                match quotient.genus(heaps, value, &share) {
                    Err(Halt::OutOfSteps) => budget.check()?,
                    Err(Halt::OutOfMemory | Halt::TooLarge(_)) => self.quotient = None,
                    answer => return answer,
                }
                (self.search_turn, self.turn) = (self.turn, self.turn.saturating_mul(2));
            }
            let share = budget.share(std::mem::take(&mut self.search_turn));
            match self.searched(heaps, &share, budget) {
                Err(Halt::OutOfSteps | Halt::OutOfMemory | Halt::TooLarge(_)) => budget.check()?,
                answer => {
                    self.search_turn = share.steps_left();
                    return answer;
                }
            }
        }
        self.searched(heaps, budget, budget)
    }

    fn searched(&mut self, heaps: &[u64], turn: &Budget, budget: &Budget) -> Result<Genus, Halt> {
        let (known, largest) = (&mut self.tempers.forms, heaps.iter().copied().max().unwrap_or(0));
        known
            .within(STAND_INS, budget, |known, budget| known.reach(largest, &self.rule, budget))?;
        let spare = budget.memory().saturating_sub(known.forms.bytes());
        self.search.genus(heaps, &self.rule, known, &turn.clone().with_memory(spare))
    }
}
