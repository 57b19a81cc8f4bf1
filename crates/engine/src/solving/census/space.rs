//! The positions that a census covers, and two orders in which to visit them.

use std::ops::ControlFlow;

type Visit<E> = Result<ControlFlow<()>, E>;

/// Lists of `heaps` numbers from `from` to `upto`, non-decreasing unless `ordered`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Space {
    pub(super) heaps: usize,
    pub(super) from: u64,
    pub(super) upto: u64,
    pub(super) ordered: bool,
}

impl Space {
    /// How many sizes a heap may have.
    pub(super) fn sizes(self) -> u128 {
        u128::from(self.upto - self.from) + 1
    }

    /// Visits the positions in dictionary order, until `visit` has seen enough.
    pub(super) fn each<E>(self, mut visit: impl FnMut(&[u64]) -> Visit<E>) -> Result<(), E> {
        let mut heaps = vec![self.from; self.heaps];
        while visit(&heaps)?.is_continue()
            && let Some(last) = heaps.iter().rposition(|&heap| heap < self.upto)
        {
            heaps[last] += 1;
            let least = self.least_after(heaps[last]);
            heaps[last + 1..].fill(least);
        }
        Ok(())
    }

    /// The first position that passes `test`, by number of objects and then in dictionary order.
    pub(super) fn smallest<E>(
        self,
        mut test: impl FnMut(&[u64]) -> Result<bool, E>,
    ) -> Result<Option<Vec<u64>>, E> {
        let mut heaps = vec![self.from; self.heaps];
        let mut totals = times(self.heaps, self.from) + 1..=times(self.heaps, self.upto);
        while !test(&heaps)? {
            if !self.step(&mut heaps) {
                let Some(total) = totals.next() else { return Ok(None) };
                self.share_out(&mut heaps, total, self.from);
            }
        }
        Ok(Some(heaps))
    }

    fn least_after(self, heap: u64) -> u64 {
        if self.ordered { self.from } else { heap }
    }

    /// Goes on to the next position with the same total, if there is one.
    fn step(self, heaps: &mut [u64]) -> bool {
        // Nearly every step passes one object from the last heap to the one before.
        if let [.., before, last] = heaps
            && *before < self.upto
            && *last > self.least_after(*before + 1)
        {
            (*before, *last) = (*before + 1, *last - 1);
            return true;
        }
        let mut after = 0;
        for index in (0..heaps.len()).rev() {
            let (heap, others) = (heaps[index], heaps.len() - 1 - index);
            if heap < self.upto && after > times(others, self.least_after(heap + 1)) {
                heaps[index] += 1;
                self.share_out(&mut heaps[index + 1..], after - 1, self.least_after(heap + 1));
                return true;
            }
            after += u128::from(heap);
        }
        false
    }

    /// Fills `heaps` with the first list that has this `total` and no heap below `least`.
    fn share_out(self, heaps: &mut [u64], mut total: u128, least: u64) {
        for (others, heap) in heaps.iter_mut().rev().enumerate().rev() {
            *heap = least.max(total.saturating_sub(times(others, self.upto)) as u64);
            total -= u128::from(*heap);
        }
    }
}

fn times(count: usize, heap: u64) -> u128 {
    count as u128 * u128::from(heap)
}

#[test]
fn both_orders_visit_the_same_positions() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..100 {
        let from = [0, 1, 7, u64::MAX - 5][rng.usize(..4)];
        let (heaps, upto, ordered) = (rng.usize(1..5), from + rng.u64(..6), rng.bool());
        let space = Space { heaps, from, upto, ordered };
        let (mut all, mut by_size) = (Vec::new(), Vec::new());
        let listed = space.each(|heaps| {
            all.push((heaps.iter().map(|&heap| u128::from(heap)).sum::<u128>(), heaps.to_vec()));
            Ok::<_, ()>(ControlFlow::Continue(()))
        });
        let found = space.smallest(|heaps| {
            by_size.push(heaps.to_vec());
            Ok::<_, ()>(false)
        });
        all.sort_unstable();
        assert_eq!((listed, found), (Ok(()), Ok(None)));
        assert!(all.into_iter().map(|(_, heaps)| heaps).eq(by_size), "{space:?}");
    }
}
