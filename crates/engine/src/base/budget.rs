//! Limits on a computation, and the ways in which one ends without an answer.

use std::error::Error;
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::phrase;

/// Steps between two calls of the stop test: tens of microseconds, so that a clock costs nothing.
const POLL_SHIFT: u32 = 14;

/// Bytes that any process can spare, as its own code takes more.
const ALWAYS_SPARE: usize = 4 << 20;

/// What a computation may use. The engine reads no clock, so time comes in as a stop test.
///
/// ```
/// use bouton_engine::Budget;
/// use std::time::{Duration, Instant};
///
/// let deadline = Instant::now() + Duration::from_secs(10);
/// let budget = Budget::new().stop_when(move || Instant::now() >= deadline);
/// assert!(budget.check().is_ok());
/// ```
#[derive(Clone)]
pub struct Budget {
    stop: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
    spent: Arc<AtomicU64>,
    last_step: u64,
    memory: Memory,
    threads: usize,
}

#[derive(Clone, Copy, Debug)]
enum Memory {
    Given(usize),
    OnDemand { limit: fn() -> usize, divisor: usize },
}

impl Budget {
    /// The bytes that a computation may hold unless [`Budget::with_memory`] says otherwise.
    pub const DEFAULT_MEMORY: usize = 1 << 30;

    /// A budget with no limit on time, and the default one on memory.
    pub fn new() -> Self {
        Self {
            stop: None,
            spent: Arc::default(),
            last_step: u64::MAX,
            memory: Memory::Given(Self::DEFAULT_MEMORY),
            threads: 1,
        }
    }

    /// Also stops once `stop` returns true: a deadline, Ctrl-C, or both.
    #[must_use]
    pub fn stop_when(mut self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.stop = Some(match self.stop {
            Some(earlier) => Arc::new(move || earlier() || stop()),
            None => Arc::new(stop),
        });
        self
    }

    /// Lets a computation hold about this many bytes.
    #[must_use]
    pub fn with_memory(mut self, bytes: usize) -> Self {
        self.memory = Memory::Given(bytes);
        self
    }

    /// The same for a limit that takes time to find. Small computations never call `bytes`, and
    /// others call it often, so it should remember its answer.
    #[must_use]
    pub fn with_memory_on_demand(mut self, bytes: fn() -> usize) -> Self {
        self.memory = Memory::OnDemand { limit: bytes, divisor: 1 };
        self
    }

    /// Leaves room for `bytes` that are held elsewhere.
    #[must_use]
    pub fn beside(self, bytes: usize) -> Self {
        if self.is_surely_spare(bytes) {
            return self;
        }
        let left = self.memory().saturating_sub(bytes);
        self.with_memory(left)
    }

    /// Lets a computation hold only one part in `parts` of the memory.
    pub(crate) fn with_memory_divided(mut self, parts: usize) -> Self {
        match &mut self.memory {
            Memory::Given(bytes) => *bytes /= parts,
            Memory::OnDemand { divisor, .. } => *divisor = divisor.saturating_mul(parts),
        }
        self
    }

    /// Whether `bytes` are too few to be worth asking for a limit on demand.
    #[inline]
    fn is_surely_spare(&self, bytes: usize) -> bool {
        let Memory::OnDemand { divisor, .. } = self.memory else { return false };
        bytes.saturating_mul(divisor) <= ALWAYS_SPARE
    }

    /// Lets a long search use this many threads, or one for each core if that is fewer, with the
    /// feature `threads`. No answer depends on it.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.threads = threads.max(1);
        self
    }

    /// A share of this budget that ends after `steps` more steps, which count against both.
    ///
    /// A step is a few nanoseconds of work, such as looking up the value of one option.
    /// Unlike a deadline, a limit on steps gives the same result on every run.
    #[must_use]
    pub fn share(&self, steps: u64) -> Self {
        let last_step = self.spent.load(Relaxed).saturating_add(steps).min(self.last_step);
        Self { last_step, ..self.clone() }
    }

    /// The bytes that a computation may hold.
    #[inline]
    pub fn memory(&self) -> usize {
        match self.memory {
            Memory::Given(bytes) => bytes,
            Memory::OnDemand { limit, divisor } => limit() / divisor,
        }
    }

    /// The threads that a search may use. A [share](Budget::share) has one, so that it ends at
    /// the same place on every run.
    pub fn threads(&self) -> usize {
        if self.last_step == u64::MAX { self.threads } else { 1 }
    }

    /// The steps that remain of a [share](Budget::share).
    pub(crate) fn steps_left(&self) -> u64 {
        self.last_step.saturating_sub(self.spent.load(Relaxed))
    }

    /// Records `steps` of work, and fails if the budget has ended. Cheap enough for most loops.
    #[inline]
    pub fn spend(&self, steps: u64) -> Result<(), Halt> {
        // Not `fetch_add`: a count lost between threads only delays the stop a little.
        let before = self.spent.load(Relaxed);
        let after = before.saturating_add(steps);
        self.spent.store(after, Relaxed);
        if after > self.last_step || before >> POLL_SHIFT != after >> POLL_SHIFT {
            self.check()
        } else {
            Ok(())
        }
    }

    /// Fails if the budget has ended.
    pub fn check(&self) -> Result<(), Halt> {
        if self.stop.as_ref().is_some_and(|stop| stop()) {
            Err(Halt::Stopped)
        } else if self.spent.load(Relaxed) > self.last_step {
            Err(Halt::OutOfSteps)
        } else {
            Ok(())
        }
    }

    /// Fails if holding `bytes` in all would pass the memory limit.
    #[inline]
    pub fn hold(&self, bytes: usize) -> Result<(), Halt> {
        if self.has_room(bytes) { Ok(()) } else { Err(Halt::OutOfMemory) }
    }

    /// Whether `bytes` in all are within the memory limit.
    #[inline]
    pub(crate) fn has_room(&self, bytes: usize) -> bool {
        self.is_surely_spare(bytes) || bytes <= self.memory()
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("spent", &self.spent)
            .field("last_step", &self.last_step)
            .field("memory", &self.memory)
            .finish_non_exhaustive()
    }
}

/// Why a computation ended without an answer. It says nothing about who wins.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Halt {
    /// The caller's stop test said so.
    #[error("{}", phrase!("the time ran out"))]
    Stopped,
    /// A [share](Budget::share) of the budget ended.
    #[error("{}", phrase!("the work allowed ran out"))]
    OutOfSteps,
    /// Going on would pass the memory limit.
    #[error("{}", phrase!("the memory limit was reached"))]
    OutOfMemory,
    /// The input is past what the method can do, for the reason given.
    #[error("{0}")]
    TooLarge(String),
    /// A value was asked for that is infinite, or that the game does not have.
    #[error("{0}")]
    NoValue(String),
    /// The rules themselves failed, so a larger budget would not help.
    #[error(transparent)]
    Fault(#[from] Fault),
}

/// An error in the rules of a game: a division by zero, an exception in a callback.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Fault(Arc<dyn Error + Send + Sync>);

impl Fault {
    /// Wraps an error or a message.
    pub fn new(cause: impl Into<Box<dyn Error + Send + Sync>>) -> Self {
        Self(cause.into().into())
    }

    /// The error that was wrapped, for downcasting.
    pub fn inner(&self) -> &(dyn Error + Send + Sync + 'static) {
        &*self.0
    }
}

#[test]
fn a_limit_on_demand_is_asked_for_only_by_what_could_pass_it() {
    let unasked = Budget::new().with_memory_on_demand(|| unreachable!());
    assert!(unasked.beside(1000).with_memory_divided(4).share(1).has_room(1000));
    let asked = Budget::new().with_memory_on_demand(|| 8 << 20);
    for budget in [asked, Budget::new().with_memory(8 << 20)] {
        assert!(budget.has_room(8 << 20) && !budget.has_room(9 << 20));
        let quarter = budget.clone().with_memory_divided(4);
        assert!(quarter.has_room(2 << 20) && !quarter.has_room(3 << 20));
        assert_eq!(budget.clone().beside(5 << 20).memory(), 3 << 20);
        assert_eq!(budget.beside(9 << 20).memory(), 0);
    }
}
