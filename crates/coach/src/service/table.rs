//! A page of the table of a game whose numbers have names, and the moves from one of its cells.
//!
//! These are asked for at each keystroke, and for any stranger's rules, so their budgets are small.

use bouton_engine::{Convention, Game, Grid, Halt, Move, Notation, Outcome, Position, State};
use serde::{Deserialize, Serialize};

use super::analysis::Fate;
use super::view::Big;
use super::{Context, Refusal};
use crate::operations::{EXTRA_STEPS, Entry, by_turns, glimpse};

const MOST_CELLS: usize = 32 * 32;
const MOST_MOVES: usize = 120;
const STEPS: u64 = 16 * EXTRA_STEPS;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Chosen {
    /// Its name in the notation.
    game: String,
    #[cfg_attr(test, ts(type = r#""normal" | "misere""#))]
    convention: Convention,
}

impl Chosen {
    fn game(&self, state: &[Big]) -> Result<Game, Refusal> {
        let game = Notation::new().game(&self.game)?;
        match game.rules().names().len() {
            width if width > 0 && width == state.len() => Ok(game),
            _ => Err("these numbers are no position of this game".into()),
        }
    }
}

/// `count` numbers along each axis, from `corner` on. The other numbers stay as they are there.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Window {
    pub(super) corner: Vec<Big>,
    pub(super) across: usize,
    pub(super) up: Option<usize>,
    pub(super) count: usize,
}

impl Window {
    /// The first number of the grid along `axis`: sooner than the page's, if that would pass 2^64.
    fn first(&self, axis: usize) -> u64 {
        self.corner[axis].0.min(u64::MAX - (self.count as u64 - 1))
    }

    fn grid(&self, convention: Option<Convention>) -> Result<Grid, Refusal> {
        let (across, up) = (self.across, self.up.unwrap_or(self.across));
        if self.up == Some(across) || across.max(up) >= self.corner.len() {
            return Err("these are not two numbers of this game".into());
        }
        if !(1..=MOST_CELLS).contains(&self.count.saturating_mul(self.rows())) {
            return Err(format!("a page of the table has from 1 to {MOST_CELLS} cells").into());
        }
        let fixed = |(axis, it): (usize, &Big)| (axis != across && axis != up).then_some(it.0);
        let first = self.first(across.max(up));
        Ok(Grid {
            numbers: self.corner.iter().enumerate().map(fixed).collect(),
            range: first..=first + (self.count as u64 - 1),
            first_row: Some(self.first(across.min(up))),
            convention,
        })
    }

    fn rows(&self) -> usize {
        if self.up.is_some() { self.count } else { 1 }
    }

    /// The place in the grid of a cell of the page. There is none past the largest number.
    fn place(&self, cell: usize) -> Option<usize> {
        let along = |axis: usize, steps: usize| {
            Some((self.corner[axis].0.checked_add(steps as u64)? - self.first(axis)) as usize)
        };
        let column = along(self.across, cell % self.count)?;
        let Some(up) = self.up else { return Some(column) };
        let row = along(up, cell / self.count)?;
        Some(if up < self.across { row * self.count + column } else { column * self.count + row })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TableQuery {
    #[serde(flatten)]
    chosen: Chosen,
    #[serde(flatten)]
    window: Window,
    values: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TablePage {
    /// Row by row, with nothing where the rules allow no such position.
    pub(super) cells: Vec<Option<Rating>>,
    /// Why some are unknown.
    stopped: Option<String>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Rating {
    /// What becomes of the player to move.
    pub(super) fate: Fate,
    value: Option<String>,
}

pub(super) fn table(context: &mut Context<'_>, query: TableQuery) -> Result<TablePage, Refusal> {
    let TableQuery { chosen, window, values } = query;
    rate(context, &chosen.game(&window.corner)?, chosen.convention, &window, values)
}

pub(super) fn rate(
    context: &mut Context<'_>,
    game: &Game,
    convention: Convention,
    window: &Window,
    values: bool,
) -> Result<TablePage, Refusal> {
    let mut fill = |convention| {
        let grid = window.grid(convention)?;
        Ok::<_, Refusal>(glimpse(game, &grid, STEPS, context.solver, context.budget))
    };
    let (outcomes, halt) = fill(Some(convention))?;
    let (values, later) = if values { fill(None)? } else { Default::default() };
    let rating = |cell| {
        let place = window.place(cell)?;
        let outcome = match outcomes[place] {
            Some(Entry::Absent) => return None,
            Some(Entry::Outcome(outcome)) => Some(outcome),
            _ => None,
        };
        let value = values.get(place).map(|value| match value {
            Some(Entry::Value(value)) => value.to_string(),
            Some(Entry::Infinite) => "∞".to_owned(),
            _ => "?".to_owned(),
        });
        Some(Rating { fate: Fate::of(outcome, Outcome::N), value })
    };
    let cells = (0..window.count * window.rows()).map(rating).collect();
    Ok(TablePage { cells, stopped: halt.or(later).map(gave_up) })
}

fn gave_up(halt: Halt) -> String {
    match halt {
        Halt::Fault(fault) => format!("The rules fail at some positions: {fault}"),
        Halt::TooLarge(why) => format!("Some positions are unknown: {why}."),
        _ => "Bouton gave up on the positions marked ?, as they lead to too many others.".into(),
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct CellQuery {
    #[serde(flatten)]
    chosen: Chosen,
    state: Vec<Big>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct CellMoves {
    fate: Fate,
    remark: String,
    moves: Vec<CellMove>,
    /// Whether it has moves that are not listed.
    more: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CellMove {
    text: String,
    /// The states that it leaves: several if it splits.
    parts: Vec<Vec<Big>>,
    /// The same as people say it.
    leaves: String,
    /// What becomes of the player who makes it.
    fate: Fate,
}

pub(super) fn cell(context: &mut Context<'_>, query: CellQuery) -> Result<CellMoves, Refusal> {
    let game = query.chosen.game(&query.state)?;
    let state: State = query.state.iter().map(|number| number.0).collect();
    if let Some(why) = game.rules().refusal(&state) {
        return Err(format!("this is no position of the game: {why}.").into());
    }
    let position = Position::new(game.clone(), [state], query.chosen.convention);
    let mut moves = position.moves(MOST_MOVES + 1, &context.budget.share(EXTRA_STEPS))?;
    let more = moves.len() > MOST_MOVES;
    moves.truncate(MOST_MOVES);
    let after = moves.iter().map(|played| position.after(played));
    let positions: Vec<_> = std::iter::once(position.clone()).chain(after).collect();
    let (outcomes, halt) = by_turns(positions.len(), STEPS, context.budget, |nth, turn| {
        context.solver.outcome(&positions[nth], turn)
    });
    let leaves = |played: &Move| {
        played.option().chunks(1).map(|part| game.write(part)).collect::<Vec<_>>().join(" + ")
    };
    let best = outcomes[1..]
        .iter()
        .position(|&it| it.is_some() && it == outcomes[0].map(Outcome::opposite));
    let remark = match (outcomes[0], best.map(|index| leaves(&moves[index]))) {
        (None, _) => halt.map(gave_up).unwrap_or_default(),
        _ if moves.is_empty() => "No move is left: the game is over.".to_owned(),
        (Some(Outcome::P), _) => "Every move lets the other player win.".to_owned(),
        (Some(Outcome::N), Some(best)) => format!("A winning move leaves {best}."),
        (Some(Outcome::D), Some(best)) => format!("Leaving {best} holds the draw."),
        _ => "The best move is not among those shown.".to_owned(),
    };
    let rated = moves.iter().zip(&outcomes[1..]).map(|(played, &outcome)| CellMove {
        text: position.describe(played),
        parts: played.option().iter().map(|part| part.iter().copied().map(Big).collect()).collect(),
        leaves: leaves(played),
        fate: Fate::of(outcome, Outcome::P),
    });
    Ok(CellMoves { moves: rated.collect(), fate: Fate::of(outcomes[0], Outcome::N), remark, more })
}
