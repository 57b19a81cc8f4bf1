//! One file for each command.

mod census;
mod completions;
mod drill;
mod form;
mod games;
mod genus;
mod nimber;
mod period;
mod play;
mod prove;
mod quotient;
mod review;
mod solve;
mod strategy;
mod sweep;
mod values;
mod verify;
mod web;
mod worksheet;

use anyhow::Result;

use crate::common::Common;
use crate::status::Status;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Play against the computer or a friend, with hints and a review
    Play(play::Args),
    /// Say who wins a position, and by which moves
    Solve(solve::Args),
    /// Find the rule for the lost positions, and prove it for every size
    Prove(prove::Args),
    /// Print a card that says how to win a game in your head
    Strategy(strategy::Args),
    /// Write a printable sheet of puzzles for a class, with its key
    Worksheet(worksheet::Args),
    /// Mark every move of a game, and show where the win was thrown away
    Review(review::Args),
    /// Open the browser app: play, learn, practise, analyse, or run a stall
    Web(web::Args),
    /// Count or list the lost positions in a range or from a position, and test your own rule for them
    Census(census::Args),
    /// List, sum up or plot the nim-values of a game's heaps, or a grid of two numbers
    Values(values::Args),
    /// Find the period of a game's values, and prove it where a theorem can
    Period(period::Args),
    /// Find the misère canonical form of a position, compare it, or take it apart
    Form(form::Args),
    /// Give the genus of each heap or of any position, and say which are tame in misère play
    Genus(genus::Args),
    /// Find the misère quotient of a game, heap by heap
    Quotient(quotient::Args),
    /// Check a certificate: of a rule, or of a misère quotient
    Verify(verify::Args),
    /// Survey many games on all cores, one line a game
    Sweep(sweep::Args),
    /// Add, multiply and divide nimbers
    Nimber(nimber::Args),
    /// Practise the steps that you take in your head, against the clock
    Drill(drill::Args),
    /// List the games, each with its rules and an example
    Games,
    /// Print a script that completes commands in your shell
    Completions(completions::Args),
}

impl Command {
    pub(crate) fn run(self, common: &Common) -> Result<Status> {
        common.check()?;
        match self {
            Self::Play(args) => play::run(&args, common),
            Self::Solve(args) => solve::run(&args, common),
            Self::Prove(args) => prove::run(&args, common),
            Self::Strategy(args) => strategy::run(&args, common),
            Self::Worksheet(args) => worksheet::run(&args, common),
            Self::Review(args) => review::run(&args, common),
            Self::Web(args) => web::run(&args, common),
            Self::Census(args) => census::run(&args, common),
            Self::Values(args) => values::run(&args, common),
            Self::Period(args) => period::run(&args, common),
            Self::Form(args) => form::run(&args, common),
            Self::Genus(args) => genus::run(&args, common),
            Self::Quotient(args) => quotient::run(&args, common),
            Self::Verify(args) => verify::run(&args, common),
            Self::Sweep(args) => sweep::run(&args, common),
            Self::Nimber(args) => nimber::run(&args, common),
            Self::Drill(args) => drill::run(&args, common),
            Self::Games => games::run(common),
            Self::Completions(args) => completions::run(&args),
        }
    }
}
