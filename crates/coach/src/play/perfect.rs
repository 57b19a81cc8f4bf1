//! The opponent who never misses a win.

use std::cmp::Reverse;

use bouton_engine::teaching::gives_away;
use bouton_engine::{Halt, Listing, Move, Outcome, Position};

use super::turn::{Choice, Turn, one_of};

/// Winning moves are counted, and chosen among, up to this many.
const MOST_WINS: usize = 32;

/// The parts that may be copied and solved to weigh the moves of a lost position.
const MOST_WEIGHED: usize = 200_000;

/// The steps within which nearly every position that people play is solved.
const QUICK: u64 = 1 << 18;

/// The steps spent on seeing whether a guess loses.
const LOSS_CHECK: u64 = 1 << 16;

/// The best move in `position`, which is the turn's own under either convention.
pub(super) fn choose(turn: &mut Turn<'_>, position: &Position) -> Result<Choice, Halt> {
    let mut fallback = None;
    if position.may_loop() {
        if turn.solver.outcome(position, &turn.budget.share(QUICK)).is_err() {
            fallback = Some(guess(turn, position));
        }
        if let Ok(Some(played)) = turn.solver.timely_move(position, turn.budget) {
            return Ok(Choice { played, is_guess: false });
        }
    }
    let mut solution = turn.solver.solve(position, MOST_WINS, &turn.budget.share(QUICK))?;
    if solution.outcome().is_none() || matches!(solution.listing, Listing::Halted(_)) {
        // Guess first: if the search fails, it leaves no time to.
        fallback.get_or_insert_with(|| guess(turn, position));
        solution = turn.solver.solve(position, MOST_WINS, turn.budget)?;
    }
    if let Some(best) = one_of(solution.best_moves(), &mut turn.rng) {
        return Ok(Choice { played: best.clone(), is_guess: false });
    }
    if solution.outcome() == Some(Outcome::P) {
        return Ok(Choice { played: stall(turn, position)?, is_guess: false });
    }
    Ok(Choice { played: fallback.unwrap_or_else(|| turn.any_move()), is_guess: true })
}

/// The largest bite that is not plainly a loss. It brings the position soonest within reach.
fn guess(turn: &mut Turn<'_>, position: &Position) -> Move {
    let mut moves: Vec<&Move> = turn.moves.iter().collect();
    moves.sort_by_cached_key(|played| Reverse(turn.size(played)));
    let is_safe = |played: &&&Move| {
        let outcome = turn.solver.outcome(&position.after(played), &turn.budget.share(LOSS_CHECK));
        !matches!(outcome, Ok(Outcome::N))
    };
    let mut weighed = moves.iter().take(MOST_WEIGHED / position.parts().count());
    (*weighed.find(is_safe).unwrap_or(&moves[0])).clone()
}

/// The move that leaves the fewest winning replies. Among equals it takes the least from the
/// largest part, as a long game gives more room for a slip.
fn stall(turn: &mut Turn<'_>, position: &Position) -> Result<Move, Halt> {
    let mut moves: Vec<&Move> = turn.moves.iter().collect();
    if !moves.iter().all(|played| gives_away(position, played)) {
        moves.retain(|played| !gives_away(position, played));
    }
    moves.sort_by_cached_key(|played| {
        (turn.size(played), Reverse(position.part(played.part()).map(|(_, state)| state)))
    });
    moves.truncate((MOST_WEIGHED / position.parts().count()).max(1));
    let (mut best, mut fewest) = (moves[0], MOST_WINS + 1);
    for played in moves {
        let replies = turn.solver.solve(&position.after(played), fewest - 1, turn.budget)?;
        match (replies.outcome(), replies.listing, replies.winning_moves.len()) {
            (None, ..) | (_, Listing::Halted(_), _) => break,
            // A win that needs no reply at all is the easiest, not the hardest.
            (_, Listing::Cut, _) | (.., 0) => {}
            (.., 1) => return Ok(played.clone()),
            (.., count) => (best, fewest) = (played, count),
        }
    }
    Ok(best.clone())
}
