//! The flags that every command takes, and what is made from them.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use bouton_coach::operations::{Error, Report};
use bouton_engine::{
    Budget, Convention, Family, Game, Halt, Notation, Parameter, ParseError, Position, Remedy,
};
use bouton_sweep::disk;
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::status::Status;
use crate::{destination, memory};

/// How long one position may take unless `--time-limit` says otherwise.
const POSITION_TIME: Duration = Duration::from_secs(10);

/// How long showing a result may take when the time for finding it has run out.
const GRACE: Duration = Duration::from_secs(1);

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Options for every command")]
pub(crate) struct Common {
    /// Whoever moves last loses
    #[arg(long, global = true, alias = "misère", overrides_with = "misere")]
    misere: bool,
    /// Whoever moves last wins (the default, except in presets)
    #[arg(long, global = true, overrides_with = "normal")]
    normal: bool,
    /// Print JSON, and nothing else, on standard output
    #[arg(long, global = true)]
    pub(crate) json: bool,
    /// Make anything random repeatable
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// Give up on a search after this long [default: 10 for each position or certificate, none for
    /// long runs]
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    pub(crate) time_limit: Option<Duration>,
    /// Give up on a search that needs more memory than this [default: 1024, or less in a job
    /// that has less; more for values and period with --upto]
    #[arg(long, global = true, value_name = "MEGABYTES")]
    memory_limit: Option<u32>,
    #[arg(skip)]
    interrupted: Arc<AtomicBool>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("give a number of seconds, such as 30 or 0.5")
}

impl Common {
    /// Refuses flags that contradict each other. Clap cannot, as one may stand before the
    /// command and one after it. Then readies the process for the command.
    pub(crate) fn check(&self) -> Result<()> {
        anyhow::ensure!(!(self.misere && self.normal), "choose one of --misere and --normal");
        Ok(destination::survive_size_limit()?)
    }

    /// The convention that a flag chose.
    pub(crate) fn convention(&self) -> Option<Convention> {
        (self.misere.then_some(Convention::Misere)).or(self.normal.then_some(Convention::Normal))
    }

    /// The seed that was given, or a fresh one.
    pub(crate) fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(0))
    }

    /// A reader of positions and games that can open the files of graphs.
    pub(crate) fn notation(&self) -> Notation {
        let common = self.clone();
        (Notation::new().with_seed(self.seed()).with_notes(note))
            .with_loader(disk::open_text)
            .with_budget(move || common.budget())
    }

    /// The game that these arguments name.
    pub(crate) fn game(&self, words: &[String]) -> Result<Game> {
        self.notation().game(&joined(words)).map_err(pictured)
    }

    /// An operation's result, with a stop that Ctrl-C caused told as such.
    pub(crate) fn report<T>(&self, result: Result<Report<T>, Error>) -> Result<Report<T>> {
        let report = result.map_err(pictured)?;
        Ok(Report { stopped: report.halt.as_ref().map(|halt| self.cause(halt)), ..report })
    }

    /// The position that these arguments spell.
    pub(crate) fn position(&self, words: &[String]) -> Result<Position> {
        self.notation().position(&joined(words), self.convention()).map_err(pictured)
    }

    /// The same for a question of misère play, whatever the conventions of its games.
    pub(crate) fn misere_position(&self, words: &[String]) -> Result<Position> {
        self.notation().position(&joined(words), Some(Convention::Misere)).map_err(pictured)
    }

    /// The budget for one position, from now on.
    pub(crate) fn budget(&self) -> Budget {
        self.budget_of(Some(self.time_limit.unwrap_or(POSITION_TIME)))
    }

    /// The budget for trying out what is then to be written, of a position begun at `start`. Trial
    /// and writing together take about three times as long as the trial alone.
    pub(crate) fn trial_budget(&self, start: Instant) -> Budget {
        let left = self.time_limit.unwrap_or(POSITION_TIME).saturating_sub(start.elapsed());
        self.budget_of(Some(left.max(GRACE) / 3))
    }

    /// The budget for a long run, from now on, which Ctrl-C ends so that the work can be saved.
    pub(crate) fn long_budget(&self) -> Result<Budget> {
        Ok(ending_after(self.until_interrupted()?, self.time_limit))
    }

    /// As [`Common::long_budget`], for work whose size a stranger's file may decide.
    pub(crate) fn wary_budget(&self) -> Result<Budget> {
        Ok(ending_after(self.until_interrupted()?, self.time_limit.or(Some(POSITION_TIME))))
    }

    /// A budget with no limit on time, which Ctrl-C ends. A second Ctrl-C ends the process.
    pub(crate) fn until_interrupted(&self) -> Result<Budget> {
        // A second SIGTERM does not: `timeout` sends two at once.
        signal_hook::flag::register_conditional_default(SIGINT, self.interrupted.clone())?;
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register(signal, self.interrupted.clone())?;
        }
        let interrupted = self.interrupted.clone();
        Ok(self.budget_of(None).stop_when(move || interrupted.load(Relaxed)))
    }

    /// Why a long run halted, to follow "because". The engine cannot tell Ctrl-C from a deadline.
    pub(crate) fn cause(&self, halt: &Halt) -> String {
        match halt {
            Halt::Stopped if self.interrupted.load(Relaxed) => "it was interrupted".to_owned(),
            _ => halt.to_string(),
        }
    }

    /// The flag that could get past a halt, as a sentence.
    pub(crate) fn advice(&self, halt: &Halt) -> Option<&'static str> {
        advice(halt).filter(|_| !self.interrupted.load(Relaxed))
    }

    /// The bytes that a flag allowed.
    pub(crate) fn memory_limit(&self) -> Option<usize> {
        self.memory_limit.map(|megabytes| (megabytes as usize).saturating_mul(1 << 20))
    }

    fn budget_of(&self, time: Option<Duration>) -> Budget {
        let budget = match self.memory_limit() {
            Some(bytes) => Budget::new().with_memory(bytes),
            None => Budget::new().with_memory_on_demand(memory::usual),
        };
        ending_after(budget, time)
    }
}

fn ending_after(budget: Budget, time: Option<Duration>) -> Budget {
    match time.and_then(|time| Instant::now().checked_add(time)) {
        Some(deadline) => budget.stop_when(move || Instant::now() >= deadline),
        None => budget,
    }
}

/// A budget for showing what was found within `budget`. It lasts at least a moment from now.
pub(crate) fn with_grace(budget: &Budget) -> Budget {
    let (budget, start) = (budget.clone(), Instant::now());
    let grace = Budget::new().with_memory(budget.memory());
    grace.stop_when(move || start.elapsed() >= GRACE && budget.check().is_err())
}

/// The flag that could get past a halt, as a sentence. No flag helps what is too large for a method.
pub(crate) fn advice(halt: &Halt) -> Option<&'static str> {
    match halt {
        Halt::Stopped => Some("--time-limit SECONDS allows more time."),
        Halt::OutOfMemory => Some("--memory-limit MEGABYTES allows more memory."),
        _ => None,
    }
}

/// Arguments as one text. The path of a game's file that the shell kept together stays together.
pub(crate) fn joined(words: &[String]) -> String {
    let protect = |word: &String| match word.split_once(':') {
        Some((name, path))
            if path.contains(char::is_whitespace)
                && Family::of(word).is_some_and(|family| {
                    matches!(family.parameter, Parameter::Graph | Parameter::Rules)
                })
                && Path::new(path).is_file() =>
        {
            format!("{name}:\"{path}\"")
        }
        _ => word.clone(),
    };
    words.iter().map(protect).collect::<Vec<_>>().join(" ")
}

/// The error, with the input shown and the place marked if it has one.
pub(crate) fn pictured(error: impl Into<Error>) -> anyhow::Error {
    let error = match error.into() {
        Error::Parse(error) => error,
        other => return other.into(),
    };
    match error.halt() {
        Some(halt) => {
            let (message, advice) = (error.message(), advice(&halt).unwrap_or_default());
            Unfinished(format!("{message}. {advice}")).into()
        }
        None => anyhow!("{error:#}{}", error.remedy().map_or("", in_a_shell)),
    }
}

/// The sentence that ends a mistake's help on the command line.
fn in_a_shell(remedy: Remedy) -> &'static str {
    match remedy {
        Remedy::ListGames => " \"bouton games\" lists them all.",
        Remedy::Choose(Some(Convention::Misere)) => " Add --misere.",
        Remedy::Choose(Some(Convention::Normal)) => " Add --normal.",
        Remedy::Choose(None) => " Add --misere (the last move loses) or --normal (it wins).",
        Remedy::KeepBraces => {
            " A shell takes braces apart unless they are quoted: \"take:{1,3} 7\"."
        }
    }
}

/// Input that a limit kept from being read to its end.
#[derive(Debug)]
struct Unfinished(String);

impl std::fmt::Display for Unfinished {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Unfinished {}

/// How a command ends that met this error.
pub(crate) fn status_of(error: &anyhow::Error) -> Status {
    let is_halt = |cause: &(dyn std::error::Error + 'static)| {
        cause.is::<Unfinished>() || cause.downcast_ref().and_then(ParseError::halt).is_some()
    };
    if error.chain().any(is_halt) { Status::Unknown } else { Status::BadInput }
}

/// Says on standard error how the input was understood.
pub(crate) fn note(text: &str) {
    // The answer matters more than a note that nobody can see.
    let _ = writeln!(anstream::stderr(), "note: {text}.");
}
