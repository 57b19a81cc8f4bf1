//! The catalogue, for the page's lists of games.

use bouton_engine::{Family, Parameter, Position, catalogue, say};
use serde::Serialize;

use super::outline::TermOutline;
use super::{Context, Refusal};
use crate::words::{as_label, as_sentence};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Catalogue {
    games: Vec<GameEntry>,
    /// What each screen opens with.
    play: &'static str,
    analyse: &'static str,
    fair: &'static str,
    /// A sum, to show how one is typed.
    sum: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GameEntry {
    syntax: &'static str,
    title: &'static str,
    /// A sentence.
    rules: String,
    example: &'static str,
    paste: Option<Paste>,
}

/// A form for a game of one's own.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Paste {
    invitation: &'static str,
    example: TermOutline,
}

pub(super) fn games(context: &mut Context<'_>, (): ()) -> Result<Catalogue, Refusal> {
    let entry = |family: &Family| {
        let paste = family.invitation.and_then(|invitation| {
            let position = Position::parse(family.example, None).ok()?;
            Some(Paste {
                invitation: invitation.text(),
                example: TermOutline::of(&position, 0, context.budget),
            })
        });
        GameEntry {
            syntax: family.syntax,
            title: family.title.text(),
            rules: as_sentence(family.rules.text()),
            example: family.example,
            paste,
        }
    };
    let mut featured: Vec<_> = catalogue().filter_map(|it| Some((it, it.featured?))).collect();
    tiny_sort::stable::sort_by_key(&mut featured, |(_, featured)| featured.rank);
    let plain = featured.iter().filter(|(family, _)| family.start.is_none());
    Ok(Catalogue {
        games: catalogue().map(entry).collect(),
        play: featured[0].1.position,
        analyse: featured[0].0.example,
        fair: featured[1].1.position,
        sum: plain.take(2).map(|(family, _)| family.example).collect::<Vec<_>>().join(" + "),
    })
}

/// The name of a position's game, as a heading.
pub(super) fn title(position: &Position) -> String {
    let [term] = position.terms() else { return say!("A sum of games") };
    let game = term.game();
    if let Some(name) = game.family().and_then(|family| family.member(game.spelling())) {
        return name.split('-').map(as_label).collect::<Vec<_>>().join(" ");
    }
    match game.family() {
        Some(family) if family.parameter != Parameter::Code => family.title.into(),
        _ => say!("Game {code}", code = format!("{game:.12}")),
    }
}

#[test]
fn a_game_with_a_name_of_its_own_is_headed_by_it() {
    for (position, heading) in [
        ("MOEBIUS HTH", "Moebius"),
        ("turning_corners HT/TH", "Turning Corners"),
        ("coins:4 HTH", "More coins"),
        ("0.137 5", "Game 0.137"),
    ] {
        assert_eq!(title(&Position::parse(position, None).unwrap()), heading);
    }
}
