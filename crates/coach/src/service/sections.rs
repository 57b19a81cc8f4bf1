//! The games as a newcomer picks from them: by kind, each with a picture and a line.

use std::collections::BTreeMap;

use bouton_engine::{Family, Parameter, Phrase, Position, Shape, catalogue, phrase};
use serde::Serialize;

use super::view::View;
use super::{Context, Refusal};
use crate::words::as_sentence;

/// The featured games of these ranks stand before all kinds.
const FIRST_RANKS: u8 = 2;

/// The games of one kind.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Section {
    title: String,
    games: Vec<GameTile>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GameTile {
    title: String,
    line: String,
    /// What is played when it is chosen.
    position: &'static str,
    view: View,
}

/// The place and the name of a game's kind, which follows from how it is drawn.
fn kind(family: &Family, position: &Position) -> (u8, Phrase) {
    if family.featured.is_some_and(|featured| featured.rank <= FIRST_RANKS) {
        return (0, phrase!("Start here"));
    }
    if matches!(family.parameter, Parameter::Expression | Parameter::Code | Parameter::Rules) {
        return (6, phrase!("Your own rules"));
    }
    match position.part(0).map(|(game, state)| game.picture(state).shape) {
        Some(Shape::Heaps | Shape::Text) => (1, phrase!("Heaps")),
        Some(Shape::Line) => (2, phrase!("Rows that break")),
        Some(Shape::Strip(_) | Shape::Stairs) => (3, phrase!("Coins and strips")),
        Some(Shape::Grid(_)) => (4, phrase!("Squares")),
        _ => (5, phrase!("Dots and lines")),
    }
}

pub(super) fn sections(context: &mut Context<'_>, (): ()) -> Result<Vec<Section>, Refusal> {
    let mut families: Vec<_> = catalogue().collect();
    tiny_sort::stable::sort_by_key(&mut families, |family| {
        family.featured.map_or(u8::MAX, |featured| featured.rank)
    });
    let mut sections = BTreeMap::new();
    for family in families {
        let position = family.featured.map_or(family.example, |featured| featured.position);
        let start = if family.is_dealt() { family.example } else { position };
        let shown = Position::parse(family.pictured.unwrap_or(start), None)?;
        let line = match family.featured {
            Some(featured) => featured.line.to_string(),
            None => as_sentence(&shown.terms()[0].game().in_words()),
        };
        let view = View::of(&shown, context.budget)?.without_spots();
        let (place, title) = kind(family, &shown);
        let section = sections
            .entry(place)
            .or_insert_with(|| Section { title: title.to_string(), games: Vec::new() });
        section.games.push(GameTile { title: family.title.to_string(), line, position, view });
    }
    Ok(sections.into_values().collect())
}
