//! Requests for the analysis of one position: who wins, every move's result, and why.

use bouton_engine::{
    Break, Budget, Convention, Fault, Game, Halt, Listing, LoopyValue, Move, Outcome, Position,
    Solution, Solver, State, Verdict,
};
use serde::Serialize;

use super::view::{Given, MoveView, View};
use super::{Context, Refusal};
use crate::operations::EXTRA_STEPS;
use crate::{Block, explain};

/// The legal moves listed for one part, and for all parts together.
const MOVES_OF_A_PART: usize = 256;
const MOST_MOVES: usize = 400;
/// The first moves listed for a part that has more than that.
const SAMPLE: usize = 12;
/// The winning moves listed, wherever they stand among the legal ones.
const MOST_WINNING: usize = 48;
/// Each move repeats the position, so a long one has fewer of them listed.
const MOST_LETTERS: usize = 1 << 21;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Analysis {
    /// What becomes of the player to move.
    fate: Fate,
    /// The same under the other convention, where that is quickly known.
    otherwise: Fate,
    /// What decided it, or why nothing did.
    reason: String,
    /// The nim-value, in normal play.
    value: Option<String>,
    parts: Vec<PartMoves>,
    #[cfg_attr(test, ts(type = "Array<Block>"))]
    explanation: Vec<Block>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) enum Fate {
    Wins,
    Loses,
    Draws,
    Unknown,
}

impl Fate {
    /// The fate of the player to move, or of the one who has just moved, where `good` is theirs.
    pub(super) fn of(outcome: Option<Outcome>, good: Outcome) -> Self {
        match outcome {
            None => Self::Unknown,
            Some(Outcome::D) => Self::Draws,
            Some(found) if found == good => Self::Wins,
            Some(_) => Self::Loses,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PartMoves {
    names: Vec<String>,
    /// Its nim-value, in normal play.
    value: Option<String>,
    /// Its first moves, and then any later ones that win or hold a draw.
    moves: Vec<RatedMove>,
    /// Whether it has moves that are not listed.
    more: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RatedMove {
    #[serde(flatten)]
    played: MoveView,
    /// What the part becomes.
    option: String,
    /// The position that it leaves, as people say it.
    leaves: String,
    /// What becomes of the player who makes it.
    fate: Fate,
    /// The nim-value of what the part becomes, in normal play.
    value: Option<String>,
}

pub(super) fn analysis(context: &mut Context<'_>, given: Given) -> Result<Analysis, Refusal> {
    let Context { solver, budget, .. } = context;
    let position = given.read()?;
    // What the page cannot draw is not analysed either.
    View::of(&position, budget)?;
    let room = MOST_MOVES.min(MOST_LETTERS / position.with_presets().len());
    // Before solving, which may use up the budget.
    let legal = legal_moves(&position, room, budget)?;
    let solution = solve(&position, MOST_WINNING.min(room.max(1)), solver, budget)?;
    let explanation = explain(&position, &solution, solver, budget);

    let other = position.clone().with_convention(position.convention().other());
    let otherwise =
        budget.check().and_then(|()| solver.outcome(&other, &budget.share(EXTRA_STEPS))).ok();
    let mut rater = Rater {
        position: &position,
        solution: &solution,
        solver,
        may_loop: position.may_loop(),
        glance: budget.share(EXTRA_STEPS),
    };
    let parts = legal.into_iter().enumerate().map(|(index, legal)| rater.part(index, legal));
    let is_normal = position.convention() == Convention::Normal;
    Ok(Analysis {
        fate: Fate::of(solution.outcome(), Outcome::N),
        otherwise: Fate::of(otherwise, Outcome::N),
        reason: match &solution.verdict {
            Verdict::Known(_, method) => format!("Decided by {method}"),
            Verdict::Unknown(unknown) => format!("Work ended because {unknown}"),
        },
        value: solution.nim_value.filter(|_| is_normal).map(|value| value.to_string()),
        parts: parts.collect(),
        explanation,
    })
}

/// Solves with a short turn first, so that a verdict by formula need not wait for its nim-value.
fn solve(
    position: &Position,
    most: usize,
    solver: &mut Solver,
    budget: &Budget,
) -> Result<Solution, Fault> {
    let quick = solver.solve(position, most, &budget.share(4 * EXTRA_STEPS))?;
    let is_done = quick.outcome().is_some() && !matches!(quick.listing, Listing::Halted(_));
    if is_done { Ok(quick) } else { solver.solve(position, most, budget) }
}

/// The first moves of one part, and whether it has more.
type Legal = (Vec<Move>, bool);

fn legal_moves(position: &Position, room: usize, budget: &Budget) -> Result<Vec<Legal>, Refusal> {
    let most = (room / position.parts().count()).clamp(1, MOVES_OF_A_PART);
    let mut parts = Vec::new();
    for (index, (game, state)) in position.parts().enumerate() {
        let (mut moves, mut more) = (Vec::new(), false);
        let listing = game.each_option(state, &budget.share(EXTRA_STEPS), |option| {
            more = moves.len() == most;
            if more {
                return Err(Break::Enough);
            }
            let legal = position.move_to(index, option.iter().cloned(), budget).ok();
            moves.extend(legal.filter(|legal| !moves.contains(legal)));
            Ok(())
        });
        moves.truncate(if more { SAMPLE } else { most });
        match listing {
            Err(Halt::Fault(fault)) => return Err(fault.into()),
            listing => parts.push((moves, more || listing.is_err())),
        }
    }
    Ok(parts)
}

struct Rater<'a> {
    position: &'a Position,
    solution: &'a Solution,
    solver: &'a mut Solver,
    may_loop: bool,
    /// Shared by all moves. It is checked before each, as a table grows by a whole stride at a time.
    glance: Budget,
}

impl Rater<'_> {
    fn part(&mut self, index: usize, (mut moves, more): Legal) -> PartMoves {
        let winning = self.solution.best_moves().iter().filter(|played| played.part() == index);
        let later: Vec<Move> = winning.filter(|played| !moves.contains(played)).cloned().collect();
        moves.extend(later);
        let (game, state) = self.position.part(index).expect("a part of this position");
        let value = self.value(game, std::slice::from_ref(state));
        // Written in full, the options of a record would differ only past the edge of the page.
        let so_far = if game.board().is_record() { "…" } else { "" };
        let rate = |played: &Move| {
            let after = self.position.after(played);
            RatedMove {
                played: MoveView::of(self.position, played),
                option: format!("{so_far}{}", self.position.change_of(played)),
                leaves: after.short(),
                fate: self.fate(played, &after),
                value: self.value(game, played.option()),
            }
        };
        let moves = moves.iter().map(rate).collect();
        PartMoves { names: self.position.names(index), value, moves, more }
    }

    fn fate(&mut self, played: &Move, after: &Position) -> Fate {
        let outcome = self.solution.outcome();
        // A move that misses a win may still draw.
        let may_draw = outcome == Some(Outcome::N) && self.may_loop;
        if self.solution.best_moves().contains(played) {
            Fate::of(outcome, Outcome::N)
        } else if outcome.is_some()
            && !may_draw
            && matches!(self.solution.listing, Listing::Complete)
        {
            Fate::Loses
        } else {
            let outcome =
                self.glance.check().and_then(|()| self.solver.outcome(after, &self.glance));
            Fate::of(outcome.ok(), Outcome::P)
        }
    }

    fn value(&mut self, game: &Game, states: &[State]) -> Option<String> {
        if self.position.convention() != Convention::Normal || self.glance.check().is_err() {
            return None;
        }
        let values =
            states.iter().map(|state| self.solver.loopy_value(game, state, &self.glance).ok());
        let sum: LoopyValue = values.collect::<Option<Vec<_>>>()?.iter().sum();
        Some(sum.finite().map_or_else(|| "∞".into(), |value| value.to_string()))
    }
}
