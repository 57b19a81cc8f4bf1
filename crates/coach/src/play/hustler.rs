//! The opponent who loses the first round on purpose.

use bouton_engine::{Convention, Halt, Move, Outcome, say, sentences};

use super::turn::{Turn, one_of};
use super::{odds, perfect};
use crate::Block;

/// Moves whose odds differ by less than this are as good as each other.
const SAME_ODDS: f64 = 1e-9;

/// The steps spent on weighing all moves, where the other convention is no guide.
const PATIENCE: u64 = 1 << 24;

/// The steps spent on seeing whether the game can be won at once.
const WIN_CHECK: u64 = 1 << 16;

/// A move towards defeat, but never one that throws the game in plain sight.
///
/// To win under the other convention is to lose under this one, whatever the other player does,
/// and until the ending it looks like strong play. Near the end, [`odds`] also hides the dive.
pub(super) fn lose(turn: &mut Turn<'_>) -> Result<Move, Halt> {
    let (position, budget) = (turn.position, turn.budget.share(PATIENCE));
    // A draw, and a result that the rules name, are the same under the other convention.
    if !position.has_values() || matches!(turn.solver.is_endless(position, &budget), Ok(true)) {
        let mut worst = turn.moves.clone();
        worst.retain(|it| {
            matches!(turn.solver.outcome(&position.after(it), &budget), Ok(Outcome::N))
        });
        return Ok(one_of(&worst, &mut turn.rng).cloned().unwrap_or_else(|| turn.any_move()));
    }
    if let Some(odds) = odds::of_losing(turn.position, &turn.moves, turn.budget) {
        let best = odds.iter().copied().fold(f64::MIN, f64::max);
        let good = turn.moves.iter().zip(odds).filter(|(_, odds)| best - odds < SAME_ODDS);
        let good: Vec<&Move> = good.map(|(played, _)| played).collect();
        return Ok((*one_of(&good, &mut turn.rng).expect("one move is best")).clone());
    }
    let reversed = turn.position.clone().with_convention(turn.position.convention().other());
    let played = perfect::choose(turn, &reversed)?.played;
    Ok(excuse(turn, &played).unwrap_or(played))
}

/// Another move, if this one takes the last needlessly where that loses, or leaves it where it wins.
fn excuse(turn: &mut Turn<'_>, played: &Move) -> Option<Move> {
    match (turn.position.convention(), turn.is_last(played)) {
        (Convention::Misere, true) => turn.moves.iter().find(|it| !turn.is_last(it)).cloned(),
        (Convention::Normal, false) => {
            let mut found =
                turn.solver.solve(turn.position, 1, &turn.budget.share(WIN_CHECK)).ok()?;
            found.winning_moves.pop().filter(|it| turn.is_last(it))
        }
        _ => None,
    }
}

/// What the hustler owns up to after `rounds` finished rounds.
pub(super) fn confession(rounds: usize, has_laid_out: bool) -> Vec<Block> {
    let mut owned = vec![say!("I tried to lose the first round, so that you would play on.")];
    owned.push(match rounds {
        0 | 1 => say!("From the second round on, I play perfectly."),
        _ => say!("After that I played perfectly."),
    });
    if has_laid_out {
        owned.push(say!("When I laid out the piles, you had lost before you touched them."));
    }
    vec![
        Block::heading(say!("The hustler owns up")),
        Block::text(sentences(owned)),
        Block::text(say!(
            "There is no luck in this game. There is a method, and anyone can learn it: \
             the explanation shows it for any position."
        )),
    ]
}
