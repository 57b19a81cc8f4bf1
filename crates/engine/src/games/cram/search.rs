//! Running the search of one frame: in rounds, between which the table grows, and on threads.

use std::sync::Arc;

use super::pieces::{Bitboards, EXPANSION};
use super::table::Key;
use crate::base::{Budget, Halt};
use crate::kit::couples::Search;

/// The writes after which a question has shown itself worth starting threads for.
const WRITES_ALONE: u64 = 1 << 11;

/// More pieces than lie on any path, so that every round gets further than the last.
const SHORTEST_ROUND: u64 = 256;

#[derive(Clone, Copy)]
pub(super) enum Question {
    /// Whether a connected piece has this value.
    HasValue(u32),
    IsLostInMisere,
}

/// Answers a question, while the table and any that it is copied from stay within `bytes`.
///
/// A round ends when the table is due to grow. The next starts from the top again, and finds its
/// way back at once by what the table knows.
pub(super) fn answer<W: Key>(
    search: &mut Search<Bitboards<W>>,
    (free, question): (W, Question),
    bytes: usize,
    budget: &Budget,
) -> Result<bool, Halt> {
    let before = search.game.writes;
    loop {
        let Bitboards { table, writes, .. } = &mut search.game;
        if *writes >= table.room()
            && let Some(grown) = table.grown(bytes.saturating_sub(table.bytes()), budget)?
        {
            *table = Arc::new(grown);
        }
        // A table that cannot grow has no room left, and its round has no end.
        let mut room = table.room().checked_sub(*writes).filter(|&room| room > 0);
        let mut threads = budget.threads();
        if threads > 1 && *writes - before < WRITES_ALONE {
            (room, threads) = (Some(room.unwrap_or(u64::MAX).min(WRITES_ALONE)), 1);
        } else if threads > 1 {
            threads = threads.min(std::thread::available_parallelism().map_or(1, usize::from));
        }
        let steps = |room: u64| EXPANSION * (room / threads as u64).max(SHORTEST_ROUND);
        let round = budget.share(room.map_or(u64::MAX, steps));
        let found = match question {
            #[cfg(feature = "threads")]
            Question::HasValue(value) if threads > 1 => {
                together(search, (free, value), threads, &round)
            }
            Question::HasValue(value) => has_value(search, (free, value), &round),
            Question::IsLostInMisere => search.game.is_lost(free, &round),
        };
        match found {
            Err(Halt::OutOfSteps) => budget.check()?,
            found => return found,
        }
    }
}

fn has_value<W: Key>(
    search: &mut Search<Bitboards<W>>,
    (piece, value): (W, u32),
    budget: &Budget,
) -> Result<bool, Halt> {
    let key = search.game.frame.shape(piece, piece).key;
    search.has_value((piece, key), value, budget)
}

/// The answer is always that of the caller's thread, which alone asks the budget. The others only
/// fill the table until it is done.
#[cfg(feature = "threads")]
fn together<W: Key>(
    search: &mut Search<Bitboards<W>>,
    couple @ (piece, _): (W, u32),
    threads: usize,
    budget: &Budget,
) -> Result<bool, Halt> {
    use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

    use super::pieces::Flags;

    /// The squares that the first few moves take, which are those at which threads part.
    const SHARED_SQUARES: u32 = 14;

    let least_squares = piece.count().saturating_sub(SHARED_SQUARES);
    let flags = std::array::from_fn(|_| AtomicBool::new(false));
    search.game.flags = Some(Arc::new(Flags { least_squares, flags }));
    let is_over = Arc::new(AtomicBool::new(false));
    let found = std::thread::scope(|scope| {
        let start = |_| {
            let (mut game, is_over) = (search.game.clone(), Arc::clone(&is_over));
            let work = move || {
                game.writes = 0;
                let budget = Budget::new().stop_when(move || is_over.load(Relaxed));
                let mut search = Search::new(game);
                let _ = has_value(&mut search, couple, &budget);
                search.game.writes
            };
            // A system that refuses a thread only makes the search slower.
            std::thread::Builder::new().spawn_scoped(scope, work).ok()
        };
        let others: Vec<_> = (1..threads).map_while(start).collect();
        let found = has_value(search, couple, budget);
        is_over.store(true, Relaxed);
        for other in others {
            search.game.writes += other.join().unwrap_or_else(|it| std::panic::resume_unwind(it));
        }
        found
    });
    search.game.flags = None;
    found
}
