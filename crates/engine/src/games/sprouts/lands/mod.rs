//! Positions as search sees them, after Applegate, Jacobson and Sleator, and Lemoine and Viennot.
//!
//! A position is a string of regions, a region a string of boundaries, and a boundary the living
//! spots that are met on a walk along it. A *land* is some regions that share no living spot with
//! the rest, so a position is the sum of its lands.

mod met;
mod misere;
mod moves;
mod search;
mod tidy;

pub(super) use met::Sum;
pub(super) use moves::each_option;
pub(super) use search::Search;
use tidy::Tidier;

/// A spot with no line, and one with one line.
pub(super) const FRESH: u8 = 0;
pub(super) const TIP: u8 = 1;
/// A spot with two lines, of which only one side can still be reached.
const LAST: u8 = 2;
/// The first of the letters, which are the other spots with two lines. Each occurs twice.
pub(super) const LETTER: u8 = 3;
/// The ends of a boundary and of a region.
pub(super) const BOUNDARY: u8 = 254;
pub(super) const REGION: u8 = 255;

fn is_letter(sign: u8) -> bool {
    (LETTER..BOUNDARY).contains(&sign)
}

fn pieces(signs: &[u8], end: u8) -> impl Iterator<Item = &[u8]> {
    signs.split(move |&sign| sign == end).filter(|piece| !piece.is_empty())
}

/// The lines that could still end at the spots of a tidy land.
fn lives(land: &[u8]) -> u32 {
    let halves = |&sign: &u8| match sign {
        FRESH | TIP | LAST => 2 * u32::from(3 - sign),
        _ => u32::from(is_letter(sign)),
    };
    land.iter().map(halves).sum::<u32>() / 2
}

/// A land as the papers write it, with a point after each boundary and a brace after each region.
pub(super) fn spelt(land: &[u8]) -> String {
    let word = |&sign: &u8| match sign {
        BOUNDARY => ".".into(),
        REGION => "}".into(),
        FRESH | TIP | LAST => sign.to_string(),
        _ => crate::game::part_name(usize::from(sign - LETTER)) + " ",
    };
    land.iter().map(word).collect()
}

/// The tidy lands of a position, in order.
pub(super) fn tidy_lands(position: &[u8]) -> Vec<Vec<u8>> {
    let mut lands = Vec::new();
    Tidier::default().lands(position, |land| lands.push(land.to_vec()));
    lands.sort_unstable();
    lands
}
