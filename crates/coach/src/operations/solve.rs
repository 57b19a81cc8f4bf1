//! Who wins a position, and by which moves.

use bouton_engine::{
    Budget, Convention, Fault, Listing, Method, Outcome, Position, Solution, Solver, Verdict,
};
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::EXTRA_STEPS;
use crate::{Block, explain};

/// A position and its solution.
#[derive(Clone, Debug)]
pub struct Answer {
    /// The position.
    pub position: Position,
    /// Who wins, and how.
    pub solution: Solution,
    /// How to find that, once [`Answer::explain`] has been called.
    pub explanation: Option<Vec<Block>>,
}

/// Finds who wins, and up to `max_moves` winning moves.
pub fn solve(
    position: Position,
    max_moves: usize,
    solver: &mut Solver,
    budget: &Budget,
) -> Result<Answer, Fault> {
    let solution = solver.solve(&position, max_moves, budget)?;
    Ok(Answer { position, solution, explanation: None })
}

impl Answer {
    /// Adds the explanation.
    pub fn explain(&mut self, solver: &mut Solver, budget: &Budget) -> &[Block] {
        self.explanation.insert(explain(&self.position, &self.solution, solver, budget))
    }

    /// The outcome in misère play, if it is another one and comes without a search.
    pub fn otherwise_in_misere(&self, solver: &mut Solver, budget: &Budget) -> Option<Outcome> {
        let is_normal = self.position.convention() == Convention::Normal;
        let outcome = self.solution.outcome().filter(|_| is_normal)?;
        let misere = self.position.clone().with_convention(Convention::Misere);
        // A file has this done for each of its lines.
        match solver.solve(&misere, 0, &budget.share(EXTRA_STEPS / 16)).ok()?.verdict {
            Verdict::Known(other, method) if other != outcome && method != Method::Search => {
                Some(other)
            }
            _ => None,
        }
    }
}

#[derive(serde::Serialize)]
struct WinningMove {
    text: String,
    result: String,
}

/// Moves, written one at a time: each repeats a position that may be huge.
struct Moves<'a>(&'a Position, &'a [bouton_engine::Move]);

impl Serialize for Moves<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(position, moves) = self;
        serializer.collect_seq(moves.iter().map(|each| WinningMove {
            text: position.describe(each),
            result: position.result_of(each),
        }))
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { position, solution, explanation } = self;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("position", &position.notation())?;
        map.serialize_entry("convention", &position.convention())?;
        let outcome = solution.outcome().map_or("unknown", Outcome::letter);
        map.serialize_entry("outcome", outcome)?;
        map.serialize_entry("nim_value", &solution.nim_value)?;
        map.serialize_entry("winning_moves", &Moves(position, &solution.winning_moves))?;
        if solution.outcome() == Some(Outcome::D) {
            map.serialize_entry("drawing_moves", &Moves(position, &solution.drawing_moves))?;
        }
        map.serialize_entry("more_moves", &!matches!(solution.listing, Listing::Complete))?;
        match &solution.verdict {
            Verdict::Known(_, method) => map.serialize_entry("method", method)?,
            Verdict::Unknown(unknown) => {
                map.serialize_entry("stopped", &unknown.cause.to_string())?;
                map.serialize_entry("tried", &unknown.tried)?;
            }
        }
        if let Listing::Halted(halt) = &solution.listing {
            map.serialize_entry("stopped", &halt.to_string())?;
        }
        if let Some(explanation) = explanation {
            map.serialize_entry("explanation", explanation)?;
        }
        map.end()
    }
}
