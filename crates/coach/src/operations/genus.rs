//! The genus of each heap of a game, and that of any other position.

use bouton_engine::genus::{self, Genera, Genus, Kind, Temper};
use bouton_engine::heap::HeapRule;
use bouton_engine::{Budget, Convention, FormFinder, Game, Halt, Parameter, Position, State};
use serde::Serialize;

use super::{Error, Report};
use crate::Block;
use crate::genus_report::{heaps_in_words, positions_in_words};

/// The genus of the heaps from 0 on.
#[derive(Debug, Serialize)]
pub struct GenusReport {
    /// The genera, and which heaps are tame.
    #[serde(flatten)]
    pub heaps: genus::Report,
    #[serde(skip)]
    rule: HeapRule,
}

/// Finds the genus of the heaps up to `upto`, and tells `watch` how far it has come.
pub fn genus(
    game: &Game,
    upto: u64,
    budget: &Budget,
    watch: impl FnMut(u64),
) -> Result<Report<GenusReport>, Error> {
    let rule = HeapRule::try_from(game)?;
    check(upto)?;
    let mut genera = Genera::new(rule.clone());
    let halt = genera.reach_watched(upto, budget, watch).err();
    Report::new(GenusReport { heaps: genera.into_report(), rule }, halt)
}

fn check(upto: u64) -> Result<(), Error> {
    match upto > Genera::MAX_HEAP {
        true => Err(Error::Invalid(format!("upto can be at most {}", Genera::MAX_HEAP))),
        false => Ok(()),
    }
}

impl GenusReport {
    /// The report for people to read.
    pub fn blocks(&self) -> impl Iterator<Item = Block> {
        heaps_in_words(&self.rule, &self.heaps)
    }
}

/// The genus of one position.
#[derive(Debug, Serialize)]
pub struct PositionGenus {
    /// The position, in the notation.
    pub position: String,
    /// Its genus.
    pub genus: Genus,
    /// Whether it is fickle, firm or wild.
    pub kind: Kind,
    /// Whether it is tame, restive, restless or wilder.
    pub temper: Temper,
}

/// The genera of some positions, as far as they were found.
#[derive(Debug, Default, Serialize)]
pub struct PositionGenera {
    /// One for each position.
    pub positions: Vec<PositionGenus>,
}

/// The positions of a game that go by one number up to `upto`, or else the one that its rules name.
pub fn numbered_positions(
    game: &Game,
    upto: u64,
) -> Result<impl Iterator<Item = Position> + Send + use<>, Error> {
    check(upto)?;
    let mut positions = by_number(game, upto)?.peekable();
    if positions.peek().is_some_and(|first| first.goal().is_some()) {
        // A goal leaves no genus. The game's own refusal names the heaps that are nearest to it.
        HeapRule::try_from(game)?;
    }
    Ok(positions)
}

fn by_number(game: &Game, upto: u64) -> Result<Box<dyn Iterator<Item = Position> + Send>, Error> {
    let (rules, own) = (game.rules(), game.clone());
    let position = move |parts: Vec<State>| Position::new(own.clone(), parts, Convention::Misere);
    if let Some(series) = rules.series() {
        let numbers = 0..series.count.unwrap_or(u64::MAX).min(upto + 1);
        return Ok(Box::new(numbers.map(move |number| position(vec![(series.state)(number)]))));
    }
    let own = game.clone();
    let read = move |number: u64| {
        let parts = own.board().read(&number.to_string()).ok()?;
        parts.iter().all(|part| own.rules().refusal(part).is_none()).then_some(parts)
    };
    if game.family().is_none_or(|it| it.parameter != Parameter::Graph)
        && (0..=upto.clamp(20, 1000)).any(|number| read(number).is_some())
    {
        return Ok(Box::new((0..=upto).filter_map(read).map(position)));
    } else if !rules.start().is_empty() {
        return Ok(Box::new([position(rules.start().to_vec())].into_iter()));
    }
    let example = game.family().map_or("nim 3 4 5", |family| family.example);
    Err(Error::Invalid(format!(
        "the positions of {game} do not go by one number. Give one, as in {example}"
    )))
}

/// Finds the genus of each position in turn, whatever its convention.
pub fn genus_of(
    mut positions: impl Iterator<Item = Position>,
    budget: &Budget,
) -> Result<Report<PositionGenera>, Error> {
    let (mut finder, mut found, mut bytes) = (FormFinder::new(), PositionGenera::default(), 0);
    let halt = refusing(positions.try_for_each(|position| {
        budget.spend(256).and(budget.hold(bytes))?;
        let spare = budget.clone().beside(bytes);
        let (genus, temper) = finder.genus(&position, &spare)?;
        let (position, kind) = (position.to_string(), Kind::of(&genus, temper));
        bytes += 1024 + 2 * position.len();
        found.positions.push(PositionGenus { position, genus, kind, temper });
        Ok(())
    }))?;
    Report::new(found, halt)
}

impl PositionGenera {
    /// The report for people to read.
    pub fn blocks(&self) -> Vec<Block> {
        let rows = self.positions.iter().map(|it| (it.position.as_str(), &it.genus, it.temper));
        positions_in_words(rows.collect())
    }
}

/// The limit that ended some work, if any. A game that has no form is bad input instead.
pub(super) fn refusing(work: Result<(), Halt>) -> Result<Option<Halt>, Error> {
    match work {
        Err(Halt::NoValue(why)) => Err(Error::Invalid(why)),
        work => Ok(work.err()),
    }
}
