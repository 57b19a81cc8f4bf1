//! Chooses a numeration from the slope of the lost positions, as in Wythoff's game and its kin.
//!
//! Where they lie along a line of irrational slope, the numeration to try is the one whose places
//! grow by that slope (Fraenkel, "Heap games, numeration systems and sequences", 1998).

use super::sets::EMPTY;
use super::table::SampleTable;
use crate::base::{Budget, Halt};
use crate::methods::prove::Numeration;

const MOST_P: u32 = 9;
/// How far the slope may be from a numeration's rate of growth, as a fraction of it.
const TOLERANCE: f64 = 0.02;

/// The numeration that a binary table of two numbers suggests.
pub(super) fn numeration(table: &SampleTable, budget: &Budget) -> Result<Option<Numeration>, Halt> {
    if table.sets.size != 2 || !(6..=12).contains(&table.columns) {
        return Ok(None);
    }
    let side = 1u32 << table.columns;
    let (mut points, mut waiting) = (Vec::new(), vec![(table.lost, 2 * table.columns, [0, 0])]);
    while let Some((set, height, state)) = waiting.pop() {
        budget.spend(4)?;
        match (set, height) {
            (EMPTY, _) => {}
            _ if points.len() > 8 * side as usize => return Ok(None),
            (_, 0) => points.push([state[0].min(state[1]), state[0].max(state[1])]),
            _ => waiting.extend([0, 1].map(|digit| {
                let mut state: [u32; 2] = state;
                state[height % 2] = 2 * state[height % 2] + digit;
                (table.sets.child(set, digit as usize), height - 1, state)
            })),
        }
    }
    // The line through the centres of the near and the far points, which need not meet the origin.
    let centre = |far: bool| {
        let half =
            points.iter().filter(|[_, high]| *high >= side / 8 && (*high >= side / 2) == far);
        let mean = |axis: usize| {
            half.clone().map(|p| f64::from(p[axis])).sum::<f64>() / half.clone().count() as f64
        };
        [mean(0), mean(1)]
    };
    let (near, far) = (centre(false), centre(true));
    let slope = (far[1] - near[1]) / (far[0] - near[0]);
    let is_astray = |&&[low, high]: &&[u32; 2]| {
        (f64::from(high) - far[1] - slope * (f64::from(low) - far[0])).abs() > f64::from(side / 8)
    };
    if points.iter().filter(is_astray).count() > points.len() / 8
        || points.len() < side as usize / 16
    {
        return Ok(None);
    }
    let error = |&(p, q): &(u32, u32)| {
        let growth = (f64::from(p) + f64::from(p * p + 4 * q).sqrt()) / 2.0;
        (slope / growth - 1.0).abs()
    };
    let all = (1..=MOST_P).flat_map(|p| (1..=p).map(move |q| (p, q)));
    let best =
        all.filter(|pair| error(pair) < TOLERANCE).min_by(|x, y| error(x).total_cmp(&error(y)));
    Ok(best.map(|(p, q)| Numeration::Recurrence(p, q)))
}
