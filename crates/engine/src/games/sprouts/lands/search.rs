//! Normal play: depth-first proof-number search over *couples*, each a land beside a Nim heap.
//!
//! A couple is lost just if the heap is the land's value. In a sum, all lands but the largest are
//! given their values, and those join the heap. Proof numbers steer towards the line that looks
//! cheapest to settle, which matters more than all else: one winning move may have a proof that is
//! a thousand times smaller than another's. The recursion is no deeper than a game is long.

use rustc_hash::FxHashMap;

use super::met::{MetLands, Sum};
use crate::base::{Budget, Halt};

/// How much dearer than the next best a line may grow before it is left, to avoid dithering.
const PATIENCE: f64 = 1.5;

/// A land and a heap.
type Couple = (u32, u8);

/// Guesses at the work of showing that a position is won, and that it is lost. What is known
/// costs nothing, and its opposite is infinite.
#[derive(Clone, Copy)]
struct Cost {
    won: f64,
    lost: f64,
}

impl Cost {
    /// Limits that only a proof exceeds.
    const ANY: Self = Self { won: f64::MAX, lost: f64::MAX };

    fn known(is_lost: bool) -> Self {
        let (won, lost) = if is_lost { (f64::INFINITY, 0.0) } else { (0.0, f64::INFINITY) };
        Self { won, lost }
    }
}

/// How the search of a sum beside a heap stands.
#[derive(Clone, Copy)]
struct Standing {
    cost: Cost,
    /// The couple to work on, unless all is known.
    next: Option<Couple>,
    /// Whether that couple is the whole sum.
    is_whole: bool,
}

/// All that is known about lands. It stays true when a budget ends.
#[derive(Default)]
pub(in super::super) struct Search {
    pub(super) met: MetLands,
    /// The couples that have been looked into and are still open.
    costs: FxHashMap<Couple, Cost>,
    /// Whether each sum is lost in misère play.
    pub(super) misere: FxHashMap<Sum, bool>,
}

impl Search {
    /// The lands of an untidy position.
    pub(in super::super) fn sum(&mut self, position: &[u8]) -> Sum {
        self.met.sum(position)
    }

    /// The sum of two sums.
    pub(in super::super) fn plus(&self, one: &[u32], other: &[u32]) -> Sum {
        let mut sum = one.iter().chain(other).copied().collect();
        self.met.sort(&mut sum);
        sum
    }

    /// Whether the player to move loses a sum beside a heap.
    pub(in super::super) fn is_lost(
        &mut self,
        sum: &[u32],
        heap: u8,
        budget: &Budget,
    ) -> Result<bool, Halt> {
        loop {
            match self.standing(sum, heap) {
                Standing { next: Some(couple), .. } => self.deepen(couple, Cost::ANY, budget)?,
                Standing { cost, .. } => return Ok(cost.lost == 0.0),
            }
        }
    }

    /// Whether that has been shown already.
    pub(in super::super) fn is_known_lost(&self, sum: &[u32], heap: u8) -> bool {
        self.standing(sum, heap).cost.lost == 0.0
    }

    pub(in super::super) fn value(&mut self, sum: &[u32], budget: &Budget) -> Result<u8, Halt> {
        sum.iter().try_fold(0, |total, &id| {
            let mut heap = 0;
            while !self.is_lost(&[id], heap, budget)? {
                heap += 1;
            }
            Ok(total ^ heap)
        })
    }

    /// How many lands have been met.
    pub(in super::super) fn lands(&self) -> usize {
        self.met.lands.len()
    }

    pub(in super::super) fn bytes(&self) -> usize {
        self.met.bytes() + self.own_bytes()
    }

    /// Tables double as they grow, and hold both halves for a moment.
    pub(super) fn own_bytes(&self) -> usize {
        2 * self.costs.capacity() * size_of::<(Couple, Cost)>()
            + 3 * self.misere.capacity() * size_of::<(Sum, bool)>()
    }

    fn standing(&self, sum: &[u32], mut heap: u8) -> Standing {
        let mut open = Sum::new();
        for &id in sum {
            match self.met.land(id).value {
                Some(value) => heap ^= value,
                None if open.last() == Some(&id) => open.truncate(open.len() - 1),
                None => open.push(id),
            }
        }
        let known = |is_lost| Standing { cost: Cost::known(is_lost), next: None, is_whole: true };
        let Some((&largest, smaller)) = open.split_last() else { return known(heap == 0) };
        let land = self.met.land(largest);
        // No value is above the length of the longest game.
        if smaller.is_empty() && (heap >= land.lives || land.ruled_out & bit(heap) != 0) {
            return known(false);
        }
        let least = |&id: &u32| (id, self.met.land(id).ruled_out.trailing_ones() as u8);
        let valuing = smaller.iter().map(|id| self.cost(least(id))).map(|it| it.won.min(it.lost));
        let (valuing, Cost { won, lost }) = (valuing.sum::<f64>(), self.cost((largest, heap)));
        Standing {
            cost: Cost { won: won + valuing, lost: lost + valuing },
            next: Some(smaller.first().map_or((largest, heap), least)),
            is_whole: smaller.is_empty(),
        }
    }

    /// A win needs one good move, and a loss an answer to each.
    fn cost(&self, couple: Couple) -> Cost {
        let breadth = f64::from(self.met.land(couple.0).breadth);
        self.costs.get(&couple).copied().unwrap_or(Cost { won: breadth, lost: breadth * breadth })
    }

    /// Searches a couple until it is settled, or until one of its costs reaches its limit.
    fn deepen(&mut self, (id, heap): Couple, limit: Cost, budget: &Budget) -> Result<(), Halt> {
        if heap >= u64::BITS as u8 {
            return Err(Halt::TooLarge("a land has a value above 63".into()));
        }
        let (options, own) = (self.met.options(id, self.own_bytes(), budget)?, [id]);
        while self.met.land(id).value.is_none() {
            budget.spend(16 * options.len() as u64)?;
            let moves = options.iter().map(|option| (&option[..], heap));
            let mut best = Standing { cost: Cost::known(false), next: None, is_whole: true };
            let (mut second, mut lost) = (f64::INFINITY, 0.0);
            for (sum, heap) in moves.chain((0..heap).map(|smaller| (&own[..], smaller))) {
                let standing = self.standing(sum, heap);
                lost += standing.cost.won;
                second = second.min(standing.cost.lost.max(best.cost.lost));
                if standing.cost.lost < best.cost.lost {
                    best = standing;
                }
            }
            let (won, land) = (best.cost.lost, &mut self.met.lands[id as usize]);
            let Some(next) = best.next else {
                match won == 0.0 {
                    true => land.ruled_out |= bit(heap),
                    false => land.value = Some(heap),
                }
                break;
            };
            if won >= limit.won || lost >= limit.lost {
                self.costs.insert((id, heap), Cost { won, lost });
                return Ok(());
            }
            // Each limit is above the cost as it stands, even after rounding.
            let within = Cost {
                won: (limit.lost - lost + best.cost.won).max(1.01 * best.cost.won),
                lost: limit.won.min(PATIENCE * second).max(1.01 * won),
            };
            self.deepen(next, if best.is_whole { within } else { Cost::ANY }, budget)?;
        }
        self.costs.remove(&(id, heap));
        Ok(())
    }
}

fn bit(value: u8) -> u64 {
    1_u64.checked_shl(value.into()).unwrap_or(0)
}
