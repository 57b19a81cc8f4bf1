//! The checks that a certificate's actions make a monoid, and that it is as small as can be.

use std::collections::HashMap;

use fixedbitset::FixedBitSet as Set;

use super::{Certificate, Check, Refusal, fail};
use crate::base::Budget;

/// Up to this order all products are kept, if there is room.
const MAX_TABLE_ORDER: usize = 1 << 10;

/// How an element was first reached: from the element `from`, by one more `heap`.
#[derive(Clone, Copy)]
struct Link<'a> {
    heap: usize,
    action: &'a [usize],
    from: usize,
}

pub(super) struct Monoid<'a> {
    generators: Vec<&'a [usize]>,
    /// For each element but the identity.
    links: Vec<Option<Link<'a>>>,
    /// All elements, each after the one that it was reached from.
    reached: Vec<usize>,
    table: Vec<Vec<usize>>,
    pub(super) p: Set,
}

impl<'a> Monoid<'a> {
    /// Maps that commute, and together lead from 0 to every element, are the multiplications of
    /// one commutative monoid. Any other map that commutes with them is one of its multiplications.
    pub(super) fn generate(claim: &'a Certificate, budget: &Budget) -> Result<Self, Refusal> {
        let order = claim.order;
        budget.hold(Self::bytes_for(claim))?;
        if let Some((x, action)) = claim.actions.iter().find(|&(&x, action)| action[0] != x) {
            return fail(Check::Monoid, format!("{x} times the identity is {}", action[0]));
        }
        let (mut links, mut reached, mut generators) = (vec![None; order], vec![0], Vec::new());
        for (heap, &x) in claim.phi.iter().enumerate() {
            if x == 0 || links[x].is_some() {
                continue;
            }
            let Some(action) = claim.actions.get(&x).map(Vec::as_slice) else {
                let reason = format!("{x}, the class of heap {heap}, is new and has no action");
                return fail(Check::Monoid, reason);
            };
            generators.push(action);
            let mut next = 0;
            while let Some(&from) = reached.get(next) {
                budget.spend(1)?;
                if action[from] != 0 && links[action[from]].is_none() {
                    links[action[from]] = Some(Link { heap, action, from });
                    reached.push(action[from]);
                }
                next += 1;
            }
        }
        for (x, by_x) in &claim.actions {
            for by_y in &generators {
                budget.spend(order as u64)?;
                if let Some(z) = (0..order).find(|&z| by_x[by_y[z]] != by_y[by_x[z]]) {
                    return fail(
                        Check::Monoid,
                        format!("{x} and {} do not commute on {z}", by_y[0]),
                    );
                }
            }
        }
        if let Some(x) = (1..order).find(|&x| links[x].is_none()) {
            return fail(Check::Monoid, format!("no sum of heaps has the class {x}"));
        }
        let mut p = Set::with_capacity(order);
        p.extend(claim.p.iter().copied());
        let mut monoid = Self { generators, links, reached, table: Vec::new(), p };
        if order <= MAX_TABLE_ORDER && budget.has_room(32 * order * order) {
            monoid.table = (0..order).map(|x| monoid.row(x)).collect();
        }
        Ok(monoid)
    }

    /// About what the claim and its monoid take, with the lists that the checks keep by element.
    pub(super) fn bytes_for(claim: &Certificate) -> usize {
        claim.order.saturating_mul(160 + 8 * claim.actions.len())
    }

    pub(super) fn order(&self) -> usize {
        self.links.len()
    }

    #[inline]
    pub(super) fn times(&self, mut x: usize, mut y: usize) -> usize {
        if let Some(row) = self.table.get(x) {
            return row[y];
        }
        while let Some(link) = &self.links[x] {
            (x, y) = (link.from, link.action[y]);
        }
        y
    }

    /// The steps that a product with `x` takes.
    pub(super) fn cost(&self, x: usize) -> usize {
        if self.table.is_empty() { 1 + self.example(x).count() } else { 1 }
    }

    /// The products of `x` with all elements.
    fn row(&self, x: usize) -> Vec<usize> {
        let mut row = vec![x; self.order()];
        for &y in &self.reached {
            row[y] = self.links[y].map_or(x, |link| link.action[row[link.from]]);
        }
        row
    }

    /// The z that put xz in P.
    pub(super) fn p_row(&self, x: usize) -> Set {
        let mut contexts = Set::with_capacity(self.order());
        self.row(x).iter().enumerate().for_each(|(z, &xz)| contexts.set(z, self.p.contains(xz)));
        contexts
    }

    /// The heaps of some position of the class `x`.
    pub(super) fn example(&self, x: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.links[x], |link| self.links[link.from]).map(|link| link.heap)
    }

    /// Two elements are apart if just one is in P, or if a generator takes them to two that are
    /// apart. This is Moore's algorithm, and it must end with all apart.
    pub(super) fn check_minimality(&self, budget: &Budget) -> Result<(), Refusal> {
        // Each element is labelled with the first one that it has not been told from.
        let (order, mut firsts) = (self.order(), HashMap::new());
        let mut labelled = |key: &dyn Fn(usize) -> (usize, usize)| -> Vec<usize> {
            firsts.clear();
            (0..order).map(|x| *firsts.entry(key(x)).or_insert(x)).collect()
        };
        let mut labels = labelled(&|x| (self.p.contains(x).into(), 0));
        while let Some(x) = (0..order).find(|&x| labels[x] != x) {
            let before = labels.clone();
            for action in &self.generators {
                budget.spend(16 * order as u64)?;
                labels = labelled(&|x| (labels[x], labels[action[x]]));
            }
            if labels == before {
                return fail(
                    Check::Minimality,
                    format!("no position tells {} from {x}", labels[x]),
                );
            }
        }
        Ok(())
    }
}
