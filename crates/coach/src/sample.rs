//! A small position and its moves, by which users see that the rules they wrote are their game.

use bouton_engine::{Budget, Game, Position, State, listed};

use crate::operations::EXTRA_STEPS;

/// The most states that are tried for a small position.
const MOST_TRIED: u64 = 1 << 12;

/// The most moves that are spelt out.
const MOST_MOVES: usize = 20;

/// The moves from a small position in a sentence, if the user wrote the rules of this game.
pub fn sample_moves(position: &Position) -> Option<String> {
    let game = position.only_game().filter(|game| !game.rules().in_sentences().is_empty())?;
    // A budget of its own, as the answer may have used up the user's.
    let budget = Budget::new().share(EXTRA_STEPS);
    let from = Position::new(game.clone(), [small(game, &budget)], position.convention());
    let moves = from.moves(MOST_MOVES + 1, &budget).ok().filter(|moves| !moves.is_empty())?;
    let mut results: Vec<_> =
        moves.iter().map(|it| format!("({})", from.after(it).short())).collect();
    if let Some(last) = results.get_mut(MOST_MOVES) {
        *last = "others".into();
    }
    Some(format!("For example, ({}) can become {}.", from.short(), listed(results, "or")))
}

/// The rules' own start, or else a small position that has a move, if one is soon found.
pub(crate) fn small(game: &Game, budget: &Budget) -> State {
    if let [start, ..] = game.rules().start() {
        return start.clone();
    }
    let width = game.rules().names().len() as u32;
    let falling = (0..width).map(|axis| 7_u64.saturating_sub(2 * u64::from(axis)).max(1)).collect();
    let rising = (0..width).map(|axis| 2 + 3 * u64::from(axis)).collect();
    let side = (2..).take_while(|side: &u64| side.pow(width) <= MOST_TRIED).last().unwrap_or(2);
    let nth = |nth: u64| (0..width).map(|axis| nth / side.pow(axis) % side).collect::<State>();
    let has_move = |state: &State| {
        game.rules().refusal(state).is_none() && game.has_move(state, budget).unwrap_or(true)
    };
    let mut states = [falling, rising].into_iter().chain((0..MOST_TRIED).map(nth));
    states.find(|state| budget.spend(256).is_err() || has_move(state)).unwrap_or_else(|| nth(0))
}
