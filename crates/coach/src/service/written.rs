//! Requests of the page on which people type the rules of their own game.

use bouton_engine::{Convention, ParseError, RuleLanguage, catalogue};
use serde::Serialize;

use super::analysis::Fate;
use super::table::{self, Window};
use super::view::Big;
use super::{Context, Refusal};
use crate::operations::EXTRA_STEPS;
use crate::sample::small;
use crate::words::as_sentence;

/// The cells on a side of an example's picture.
const MINIATURE: usize = 10;

fn language() -> Result<RuleLanguage, Refusal> {
    Ok(catalogue().find_map(|family| family.language).ok_or("no game takes written rules")?)
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Example {
    title: &'static str,
    text: &'static str,
    /// The rows of a corner of its table, from the top.
    picture: Vec<Vec<Option<Fate>>>,
}

pub(super) fn examples(context: &mut Context<'_>, (): ()) -> Result<Vec<Example>, Refusal> {
    let RuleLanguage { read, examples } = language()?;
    let example = |&(title, text): &(_, _)| {
        let game = read(text)?;
        // Numbers past the second stay as in the example's own position.
        let mut corner: Vec<_> = small(&game, context.budget).iter().copied().map(Big).collect();
        corner.iter_mut().take(2).for_each(|number| *number = Big(0));
        let has_two = corner.len() > 1;
        let count = if has_two { MINIATURE } else { MINIATURE * MINIATURE };
        let window = Window { corner, across: 0, up: has_two.then_some(1), count };
        let cells = table::rate(context, &game, game.convention(), &window, false)?.cells;
        let fates: Vec<_> = cells.iter().map(|cell| Some(cell.as_ref()?.fate)).collect();
        let mut picture: Vec<_> = fates.chunks(MINIATURE).map(<[_]>::to_vec).collect();
        if has_two {
            picture.reverse();
        }
        Ok(Example { title, text, picture })
    };
    examples.iter().map(example).collect()
}

/// The game, or why there is none.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Reading {
    written: Option<Written>,
    slip: Option<Slip>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Written {
    /// Its name in the notation.
    game: String,
    /// What the numbers of a state are called.
    names: Vec<String>,
    /// The rules said back.
    sentences: Vec<String>,
    #[cfg_attr(test, ts(type = r#""normal" | "misere""#))]
    convention: Convention,
    has_values: bool,
    /// A position whose moves show what the rules mean.
    small: Vec<Big>,
}

/// A mistake in the text. Its place is counted in characters, from 1.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Slip {
    line: usize,
    column: usize,
    length: usize,
    message: String,
    help: Option<String>,
}

impl Slip {
    fn of(error: &ParseError, text: &str) -> Self {
        let before = text.get(..error.span().start).unwrap_or("").replace("\r\n", "\n");
        let line = before.rsplit(['\n', '\r']).next().unwrap_or("");
        Self {
            line: 1 + before.matches(['\n', '\r']).count(),
            column: 1 + line.chars().count(),
            length: text.get(error.span()).map_or(0, |place| place.chars().count()),
            message: as_sentence(error.message()),
            help: error.help().map(String::from),
        }
    }
}

pub(super) fn rules(context: &mut Context<'_>, text: String) -> Result<Reading, Refusal> {
    let game = match (language()?.read)(&text) {
        Ok(game) => game,
        Err(error) => return Ok(Reading { written: None, slip: Some(Slip::of(&error, &text)) }),
    };
    let rules = game.rules();
    let written = Written {
        game: game.spelling().to_owned(),
        names: rules.names().to_vec(),
        sentences: rules.in_sentences(),
        convention: game.convention(),
        has_values: rules.has_values(),
        small: small(&game, &context.budget.share(EXTRA_STEPS)).iter().copied().map(Big).collect(),
    };
    Ok(Reading { written: Some(written), slip: None })
}
