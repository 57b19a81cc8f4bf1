//! From text to games and positions.

use std::fmt;
use std::io::{self, Read};
use std::str::FromStr;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{doubt, scan};
use crate::base::{
    Budget, Convention, MAX_HEAPS, Mistake, ParseError, Remedy, State, is_separator, nearest,
    power, quoted, stray_convention, too_many,
};
use crate::game::{Digits, Family, Game, Host, Parameter, Position, Request, Term};
use crate::games::catalogue;
use crate::methods::heap::HeapRule;
use crate::say;

/// Games kept between calls. A file of positions names few, and a graph is slow to load twice.
const MOST_REMEMBERED: usize = 256;

/// A reader of positions, with what it needs from outside the text.
///
/// ```
/// use bouton_engine::Notation;
///
/// let mut notation = Notation::new().with_default_game("kayles")?;
/// assert_eq!(notation.position("[7, 2]", None)?.to_string(), "kayles 7 2");
/// # Ok::<(), bouton_engine::ParseError>(())
/// ```
pub struct Notation {
    default: Game,
    remembered: FxHashMap<String, Game>,
    host: Host,
    rng: fastrand::Rng,
}

impl Notation {
    /// A reader that takes bare heaps for Nim, has the seed 0 and reads no files.
    pub fn new() -> Self {
        static NIM: LazyLock<Game> = LazyLock::new(|| {
            let nim = catalogue().next().expect("the catalogue has Nim");
            let request = Request { parameter: "", inner: None, host: &Host::default() };
            (nim.make)(&request).expect("Nim is a game").listed(nim, Some(nim.syntax))
        });
        Self {
            default: NIM.clone(),
            remembered: FxHashMap::default(),
            host: Host::default(),
            rng: fastrand::Rng::with_seed(0),
        }
    }

    /// Seeds the random piles of `peanuts`.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { rng: fastrand::Rng::with_seed(seed), ..self }
    }

    /// Gets the FILE of `graph:FILE` from `loader`, in UTF-8.
    #[must_use]
    pub fn with_loader(
        mut self,
        loader: impl Fn(&str) -> io::Result<Box<dyn Read>> + Send + Sync + 'static,
    ) -> Self {
        self.host.loader = Some(Box::new(loader));
        self
    }

    /// Reads each graph within the budget that `budget` then gives.
    #[must_use]
    pub fn with_budget(mut self, budget: impl Fn() -> Budget + Send + Sync + 'static) -> Self {
        self.host.budget = Box::new(budget);
        self
    }

    /// Tells `listener` of each choice in reading a graph that the user should hear of.
    #[must_use]
    pub fn with_notes(mut self, listener: impl Fn(&str) + Send + Sync + 'static) -> Self {
        self.host.listener = Box::new(listener);
        self
    }

    /// Takes the terms that name no game for this one.
    pub fn with_default_game(mut self, text: &str) -> Result<Self, ParseError> {
        self.default = self.game(text)?;
        Ok(self)
    }

    /// The game of the terms that name none.
    pub fn default_game(&self) -> &Game {
        &self.default
    }

    /// Reads the name of a game with no arguments.
    pub fn game(&mut self, text: &str) -> Result<Game, ParseError> {
        self.read_game(text).map_err(|mistake| mistake.locate(text))
    }

    /// Reads a position. Without a convention, a preset's own holds, and otherwise normal play.
    pub fn position(
        &mut self,
        text: &str,
        convention: Option<Convention>,
    ) -> Result<Position, ParseError> {
        self.read_position(text, convention).map_err(|mistake| mistake.locate(text))
    }

    fn read_game<'a>(&mut self, text: &'a str) -> Result<Game, Mistake<'a>> {
        let raw = scan::term(text, false)?;
        let help = || say!("Name one game and nothing else, such as kayles, take:1,3,4 or 0.137.");
        if raw.game.is_empty() {
            return Err(Mistake::new(text, say!("the name of a game is needed here")).help(help()));
        }
        let named = self.named(raw.game)?;
        match Some(raw.arguments).filter(|arguments| !arguments.is_empty()).or(raw.rest) {
            Some(extra) => {
                Err(Mistake::new(extra, say!("this is not part of a game's name")).help(help()))
            }
            None => Ok(named),
        }
    }

    fn read_position<'a>(
        &mut self,
        text: &'a str,
        chosen: Option<Convention>,
    ) -> Result<Position, Mistake<'a>> {
        let (mut terms, mut heaps) = (Vec::with_capacity(1), 0);
        let (mut rest, mut convention) = (Some(text), chosen);
        while let Some(text) = rest {
            let is_wordy =
                self.default.heap_rule().is_none() || self.default.as_drawn(text).is_some();
            let raw = scan::term(text, is_wordy)?;
            let term = self.term(&raw)?;
            let own = term.game.convention();
            if *convention.get_or_insert(own) != own && chosen.is_none() {
                let place = if raw.game.is_empty() { raw.arguments } else { raw.game };
                return Err(Mistake::new(
                    place,
                    say!("these games disagree on whether the last move wins"),
                )
                .help(say!("Choose one ending for the whole sum."))
                .remedy(Some(Remedy::Choose(None))));
            }
            heaps += term.parts.len();
            if heaps > MAX_HEAPS {
                return Err(too_many(raw.arguments));
            }
            if !term.game.rules().has_values() && (raw.rest.is_some() || !terms.is_empty()) {
                return Err(Mistake::new(
                    raw.game,
                    say!("a game with 'win if' or 'lose if' stands in no sum"),
                )
                .help(say!(
                    "It has a winner, but no value to add. Use 'end if' where the last move \
                     decides."
                )));
            }
            terms.push(term);
            rest = raw.rest;
        }
        Ok(Position::of_terms(terms, convention.unwrap_or_default()))
    }

    fn term<'a>(&mut self, raw: &scan::RawTerm<'a>) -> Result<Term, Mistake<'a>> {
        if raw.game.is_empty() && raw.arguments.is_empty() {
            return Err(Mistake::new(raw.arguments, say!("a position is missing here"))
                .help(say!("Give heaps, as in 5 4 6, or a game and its heaps, as in kayles 7.")));
        }
        let game = match raw.game {
            "" => self.default.clone(),
            word => self.named(word).map_err(|why| stray_fraction(word).unwrap_or(why))?,
        };
        let game = game.as_drawn(raw.arguments).unwrap_or(game);
        let has_names = game.family().is_some_and(|family| family.parameter == Parameter::Graph);
        let parts = match game.start() {
            Some(start) if raw.arguments.is_empty() => start.heaps(&mut self.rng),
            _ if has_names => game.read(raw.arguments)?,
            _ => game.read(raw.arguments).map_err(|why| stray_game(why.place()).unwrap_or(why))?,
        };
        if !has_names {
            check_heaps(raw, &game, &self.host)?;
            check_sum(raw)?;
        }
        if parts.is_empty() {
            let example = game.family().map_or("nim 3 4 5", |family| family.example);
            return Err(Mistake::new(
                raw.arguments,
                say!("{game} needs a position", game = quoted(game.spelling())),
            )
            .help(say!("Put it after a space, as in {example}.", example)));
        }
        Ok(Term { game, parts })
    }

    /// The game that a parameter names, if the family takes one. It may not take one in its turn.
    fn inner<'a>(
        &mut self,
        family: &Family,
        parameter: &'a str,
    ) -> Result<Option<Game>, Mistake<'a>> {
        let takes_game = |family: &Family| family.parameter == Parameter::Game;
        let is_named = takes_game(family) && !parameter.is_empty();
        (is_named && !Family::of(parameter).is_some_and(takes_game))
            .then(|| self.named(parameter))
            .transpose()
    }

    fn named<'a>(&mut self, word: &'a str) -> Result<Game, Mistake<'a>> {
        if let Some(named) = self.remembered.get(word) {
            return Ok(named.clone());
        }
        let (family, parameter) = scan::family(word).ok_or_else(|| unknown_game(word))?;
        let inner = self.inner(family, parameter)?;
        let game = (family.make)(&Request { parameter, inner: inner.as_ref(), host: &self.host })?;
        // `S(1, 2)` and its like are written back as `take:1-2`, which is one plain word.
        let is_plain = family.parameter != Parameter::Amounts
            || parameter.len() + family.name().len() == word.len()
                && !parameter.contains(|c: char| c.is_whitespace() || "([{".contains(c));
        // Rules of several lines are written back on one.
        let is_plain =
            is_plain && !(family.parameter == Parameter::Rules && parameter.starts_with('{'));
        // Stored games and addresses give spaces and semicolons a meaning of their own.
        let is_plain =
            is_plain && !(family.parameter == Parameter::Code && word.contains([' ', ';']));
        let is_plain = is_plain && inner.is_none();
        let named = game.listed(family, (is_plain && family.start.is_none()).then_some(word));
        if self.remembered.len() >= MOST_REMEMBERED {
            self.remembered.clear();
        }
        self.remembered.insert(word.to_owned(), named.clone());
        Ok(named)
    }
}

impl Position {
    /// Reads a position. Without a convention, a preset's own holds, and otherwise normal play.
    /// [`Notation`] has more settings.
    pub fn parse(text: &str, convention: Option<Convention>) -> Result<Self, ParseError> {
        Notation::new().position(text, convention)
    }
}

impl FromStr for HeapRule {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::try_from(&Notation::new().game(text)?)
    }
}

impl TryFrom<&Game> for HeapRule {
    type Error = ParseError;

    fn try_from(game: &Game) -> Result<Self, ParseError> {
        game.rules().as_heaps().ok_or_else(|| {
            let (name, help) = (game.spelling(), game.rules().instead_of_heaps());
            Mistake::new(name, format!("{} is not a game of separate heaps", quoted(name)))
                .help(help.unwrap_or("Name one such as kayles, take:1,3,4 or 0.137."))
                .locate(name)
        })
    }
}

impl Default for Notation {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Notation").field("default", &self.default).finish_non_exhaustive()
    }
}

/// Refuses heaps that have a second reading, which is as likely and which the game would take too.
fn check_heaps<'a>(raw: &scan::RawTerm<'a>, game: &Game, host: &Host) -> Result<(), Mistake<'a>> {
    let heaps = raw.arguments;
    let digits = game.family().map(|family| family.digits_in(heaps));
    if let Some(Digits::LikeRow([zero, one])) = digits {
        let row = heaps.replace('1', one).replace('0', zero);
        (host.listener)(&say!(
            "{heaps} is read as one number; for a row as it looks, write {row}",
            heaps,
            row
        ));
    } else if digits == Some(Digits::Either) {
        let rows = heaps.matches(|_| true).collect::<Vec<_>>().join(" ");
        return Err(Mistake::new(
            heaps,
            say!("{text} could be one row or several", text = quoted(heaps)),
        )
        .help(say!(
            "Write {rows} for {count} rows, or [{heaps}] for one.",
            rows,
            heaps,
            count = heaps.len()
        )));
    }
    let Some(stretch) = doubt::thousands(heaps) else {
        return Ok(());
    };
    match game.board().read(&heaps.replacen(stretch, &doubt::together(stretch), 1)) {
        Ok(_) => Err(doubt::one_or_several(stretch)),
        Err(_) => Ok(()),
    }
}

/// Refuses `10^18 + 1`, whose sign could add numbers or games.
fn check_sum<'a>(raw: &scan::RawTerm<'a>) -> Result<(), Mistake<'a>> {
    let Some(rest) = raw.rest else { return Ok(()) };
    let (last, next) = (raw.arguments.rsplit(is_separator).next(), scan::term(rest, false)?);
    if last.and_then(power).is_none() || !next.game.is_empty() || next.arguments.is_empty() {
        return Ok(());
    }
    Err(Mistake::new(next.arguments, say!("this could be added to the power, or be another heap"))
        .help(say!("Write the number in full, or name the game after the +, as in 10^18 + nim 1.")))
}

/// The mistake of leaving out the sign of a sum, if `word` names a game. A code could as well be
/// a heap with a decimal point, so it does not count.
fn stray_game(word: &str) -> Option<Mistake<'_>> {
    (word.starts_with(char::is_alphabetic) && scan::family(word).is_some()).then(|| {
        Mistake::new(
            word,
            say!("{text} is a game, and a heap is expected here", text = quoted(word)),
        )
        .help(say!("A game comes before its heaps, and + joins two games, as in kayles 7 + nim 3."))
        .remedy(word.contains(':').then_some(Remedy::KeepBraces))
    })
}

/// The mistake of a heap with a decimal point, if `word` has more before it than a code can.
fn stray_fraction(word: &str) -> Option<Mistake<'_>> {
    let (whole, _) = word.split_once('.')?;
    let is_decimal = word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    (is_decimal && !matches!(whole, "" | "0" | "4" | "8")).then(|| {
        Mistake::new(word, say!("{text} is not a whole number", text = quoted(word))).help(say!(
            "Heaps are whole numbers, as in 5 4 6, and a game's code starts with 0., 4., 8. or C."
        ))
    })
}

fn unknown_game(word: &str) -> Mistake<'_> {
    if let Some(mistake) = stray_convention(word) {
        return mistake;
    }
    let name = word.split(':').next().unwrap_or(word);
    let names = |family: &'static Family| family.members.iter().copied().chain([family.name()]);
    let near = nearest(name, catalogue().flat_map(names));
    let meant = catalogue().find(|family| names(family).any(|name| Some(name) == near));
    let help = match meant.zip(near) {
        Some((family, name)) if name != family.name() => say!(
            "Did you mean '{name}', as in {example}?",
            name,
            example = format!("{name} {}", family.example.rsplit(' ').next().unwrap_or_default())
        ),
        Some((family, _)) => say!(
            "Did you mean '{name}', as in {example}?",
            name = family.syntax,
            example = family.example
        ),
        None => say!("Give heaps, as in 5 4 6, or a game and its heaps, as in kayles 7."),
    };
    Mistake::new(word, say!("there is no game called {text}", text = quoted(word)))
        .help(help)
        .remedy(Some(Remedy::ListGames))
}

/// Reads the parts of a position that has the games of `terms`, whether it names them or not.
pub(crate) fn parts_like(terms: &[Term], text: &str) -> Option<Vec<Vec<State>>> {
    let mut rest = Some(text);
    let mut notation = Notation::new();
    let parts = terms.iter().map(|term| {
        let raw = scan::term(rest?, true).ok()?;
        rest = raw.rest;
        let is_same = raw.game.is_empty()
            || raw.game == term.game.spelling()
            || notation.named(raw.game).is_ok_and(|game| game == term.game);
        // Digits are run together only where they are as many as the heaps.
        let parts = match raw.arguments.len() == term.parts.len() {
            true => term.game.read(raw.arguments),
            false => term.game.board().read(raw.arguments),
        };
        parts.ok().filter(|_| is_same)
    });
    parts.collect::<Option<_>>().filter(|_| rest.is_none())
}
