//! `bouton solve`

mod file;
mod layout;
mod lines;
mod row;
mod text;

use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use bouton_coach::operations::{self, Answer};
use bouton_engine::{Budget, Fault, Listing, Position, Solver, Verdict};

use crate::common::Common;
use crate::output;
use crate::status::Status;

/// The winning moves that are listed unless more are asked for.
const USUAL_MOVES: usize = 100;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bouton solve 5 4 6 --misere --explain     the pub game, where the last peanut loses
  bouton solve abacan 13468                 a preset, with its own convention
  bouton solve kayles 7 + take:1-3 10       a sum of games
  bouton solve kayles --file heaps.csv      one position a line")]
pub(crate) struct Args {
    /// Heaps, or a game and its heaps; with --file, the game of the lines that name none
    #[arg(required_unless_present = "file", allow_negative_numbers = true)]
    position: Vec<String>,
    /// Show how to find the answer, in this position's own numbers
    #[arg(long)]
    explain: bool,
    /// List at most this many winning moves
    #[arg(long, value_name = "N", default_value_t = USUAL_MOVES)]
    max_moves: usize,
    /// Answer one position a line from this file, or from standard input with -
    #[arg(long)]
    file: Option<PathBuf>,
    /// How the file is laid out [default: told from its lines]
    #[arg(long, requires = "file")]
    layout: Option<layout::Layout>,
    /// Search a large board of Cram on at most this many threads [default: one for each core]
    #[arg(long, value_name = "T")]
    threads: Option<NonZero<usize>>,
}

/// All that the arguments ask about a position.
fn solve(
    position: Position,
    solver: &mut Solver,
    args: &Args,
    common: &Common,
) -> Result<Answer, Fault> {
    let start = Instant::now();
    let budget = common.budget().with_threads(args.threads.map_or(usize::MAX, NonZero::get));
    let mut answer = operations::solve(position, args.max_moves, solver, &budget)?;
    if args.explain {
        answer.explain(solver, &budget);
    }
    if answer.solution.winning_moves.len() > USUAL_MOVES {
        keep_writable(&mut answer, common.json, &common.trial_budget(start));
    }
    Ok(answer)
}

fn status(Answer { solution, .. }: &Answer) -> Status {
    match (&solution.verdict, &solution.listing) {
        (Verdict::Unknown(_), _) => Status::Unknown,
        // A win with no move to show for it is half an answer.
        (_, Listing::Halted(_)) if solution.winning_moves.is_empty() => Status::Unknown,
        _ => Status::Answered,
    }
}

/// Ends a long list of moves where writing it out would pass a limit, which a trial shows. In JSON
/// each move repeats the position, so writing a move can cost far more than finding it.
fn keep_writable(Answer { position, solution, .. }: &mut Answer, is_json: bool, budget: &Budget) {
    let mut bytes = 0;
    for (index, each) in solution.winning_moves.iter().enumerate().skip(USUAL_MOVES) {
        let result = match is_json {
            true => position.result_of(each),
            false => text::result(position, each).unwrap_or_default(),
        };
        bytes += size_of::<String>() + position.describe(each).len() + result.len();
        if let Err(halt) = budget.check().and(budget.hold(bytes)) {
            solution.listing = Listing::Halted(halt);
            return solution.winning_moves.truncate(index);
        }
    }
}

pub(crate) fn run(args: &Args, common: &Common) -> Result<Status> {
    if let Some(path) = &args.file {
        return file::run(path, args, common);
    }
    let mut solver = Solver::new();
    let solved = solve(common.position(&args.position)?, &mut solver, args, common)?;
    if common.json {
        output::json(&solved)?;
    } else {
        let mut out = output::text();
        text::report(&mut out, &solved, text::other_convention(&solved, &mut solver, common))?;
        out.flush()?;
    }
    // Freeing a large search takes seconds that nobody needs to wait for.
    std::mem::forget(solver);
    Ok(status(&solved))
}
