//! The lands that search has met, each under a number, with their options.

use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::{BOUNDARY, LAST, REGION, Tidier, each_option, lives, pieces};
use crate::base::{Budget, Halt};

/// The steps of tidying one option, for each sign of its land.
const STEPS_PER_SIGN: u64 = 32;

/// Some lands, from the fewest lives to the most.
pub(in super::super) type Sum = SmallVec<[u32; 4]>;

pub(super) struct Land {
    pub(super) lives: u8,
    /// About how many moves it has.
    pub(super) breadth: f32,
    /// Its value, if that is known.
    pub(super) value: Option<u8>,
    /// The values that it is known not to have, as bits.
    pub(super) ruled_out: u64,
    options: Option<Arc<[Sum]>>,
}

#[derive(Default)]
pub(super) struct MetLands {
    names: IndexSet<Box<[u8]>, FxBuildHasher>,
    pub(super) lands: Vec<Land>,
    tidier: Tidier,
    /// The bytes of all names and options.
    held: usize,
}

impl MetLands {
    pub(super) fn land(&self, id: u32) -> &Land {
        &self.lands[id as usize]
    }

    /// The lands of an untidy position.
    pub(super) fn sum(&mut self, position: &[u8]) -> Sum {
        let mut sum = Sum::new();
        self.tidier.lands(position, |land| {
            let id = self.names.get_index_of(land).unwrap_or_else(|| {
                let (lives, breadth) = (lives(land) as u8, breadth(land));
                self.lands.push(Land { lives, breadth, value: None, ruled_out: 0, options: None });
                self.held += land.len() + 16;
                self.names.insert_full(land.into()).0
            });
            sum.push(id as u32);
        });
        self.sort(&mut sum);
        sum
    }

    pub(super) fn sort(&self, sum: &mut Sum) {
        sum.sort_unstable_by_key(|&id| (self.land(id).lives, id));
    }

    /// The different options of a land, while the caller holds `beside` bytes of its own.
    pub(super) fn options(
        &mut self,
        id: u32,
        beside: usize,
        budget: &Budget,
    ) -> Result<Arc<[Sum]>, Halt> {
        if let Some(options) = &self.land(id).options {
            return Ok(Arc::clone(options));
        }
        let land = self.names[id as usize].clone();
        let mut options = IndexSet::<Sum, FxBuildHasher>::default();
        each_option(&land, |left| {
            options.insert(self.sum(left));
            budget.hold(self.bytes() + beside + 4 * size_of::<Sum>() * options.len())?;
            budget.spend(STEPS_PER_SIGN * land.len() as u64)
        })?;
        self.held += size_of::<Sum>() * (options.len() + 1);
        Ok(Arc::clone(self.lands[id as usize].options.insert(options.into_iter().collect())))
    }

    pub(super) fn bytes(&self) -> usize {
        self.held + self.lands.capacity() * (size_of::<Land>() + 40)
    }
}

/// The moves of a land, counted without making them. Equal boundaries count once.
fn breadth(land: &[u8]) -> f32 {
    let mut moves = 0.0;
    for region in pieces(land, REGION) {
        let boundaries: SmallVec<[&[u8]; 16]> = pieces(region, BOUNDARY).collect();
        let kinds = || boundaries.chunk_by(|a, b| a == b);
        let shares: f32 = kinds().map(|kind| (kind.len() + 1) as f32).product();
        let mut earlier = 0.0;
        for kind in kinds() {
            let (count, len) = (kind.len() as f32, kind[0].len() as f32);
            let loops = kind[0].iter().filter(|&&sign| sign < LAST).count() as f32;
            moves += (len * (len - 1.0) / 2.0 + loops) * shares / (count + 1.0) * count;
            moves += len * if kind.len() > 1 { earlier + len } else { earlier };
            earlier += len;
        }
    }
    moves
}
