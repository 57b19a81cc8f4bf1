//! `bouton genus`

use std::io::Write;

use anyhow::{Result, ensure};
use bouton_coach::Block;
use bouton_coach::operations::{self, PositionGenera, Report};
use bouton_engine::Game;

use crate::common::{Common, pictured};
use crate::status::Status;
use crate::{long_run, output, progress};

/// The last heap unless `--upto` says otherwise.
const USUAL_HEAP: u64 = 20;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bouton genus kayles --upto 20    wild from heap 5
  bouton genus 0.121 --upto 12     firm and fickle heaps of the same value
  bouton genus cram 3x4 + nim 2    one position, of any games")]
pub(crate) struct Args {
    /// A game, such as kayles, 0.07, grundy or ring:kayles, or one position, such as chomp 3x3
    #[arg(required = true)]
    game: Vec<String>,
    /// The last heap, or the last number of another game's positions [default: 20]
    #[arg(long, value_name = "N", value_parser = crate::sequence::heap, allow_negative_numbers = true)]
    upto: Option<u64>,
}

pub(crate) fn run(args: &Args, common: &Common) -> Result<Status> {
    let upto = args.upto.unwrap_or(USUAL_HEAP);
    let Ok(game) = common.game(&args.game) else {
        let position = common.misere_position(&args.game)?;
        ensure!(args.upto.is_none(), "--upto is for a game without a position, such as kayles");
        let found = operations::genus_of([position].into_iter(), &common.wary_budget()?);
        return show(&common.report(found)?, true, common);
    };
    if game.rules().as_heaps().is_some() {
        return of_heaps(&game, upto, common);
    }
    let positions = operations::numbered_positions(&game, upto).map_err(pictured)?;
    show(&common.report(operations::genus_of(positions, &common.wary_budget()?))?, false, common)
}

fn of_heaps(game: &Game, upto: u64, common: &Common) -> Result<Status> {
    let (budget, bar) = (common.long_budget()?, progress::bar(upto, "heap"));
    let result = operations::genus(game, upto, &budget, |heap| bar.set_position(heap));
    bar.finish_and_clear();
    let report = common.report(result)?;
    let next = report.found.heaps.genus.len() as u64;
    long_run::finish(&report, || report.found.blocks(), next, common)
}

fn show(report: &Report<PositionGenera>, is_alone: bool, common: &Common) -> Result<Status> {
    match &report.found.positions[..] {
        [only] if common.json && is_alone => output::json(only)?,
        [] if common.json && is_alone => {
            output::json(&serde_json::json!({"genus": null, "stopped": report.stopped}))?;
        }
        _ if common.json => output::json(report)?,
        found => {
            let what = if found.is_empty() { "The genus is" } else { "The next genus is" };
            let cause = report.stopped.iter().map(|it| format!("{what} unknown, because {it}."));
            let advice = report.halt.as_ref().and_then(|halt| common.advice(halt));
            let notes = cause.chain(advice.map(String::from)).map(Block::text);
            let mut out = output::text();
            output::each_block(&mut out, report.found.blocks().into_iter().chain(notes))?;
            out.flush()?;
        }
    }
    Ok(if report.halt.is_some() { Status::Unknown } else { Status::Answered })
}
