use std::collections::HashMap;

use super::*;
use crate::base::language::plain::{Author, BruteForce};
use crate::base::language::{Program, Status};
use crate::base::{Convention, Nimber, State};

/// Fills a table in small shares of a budget, so that it has to go on after many halts.
fn filled<T: Tally>(moves: &Arc<Moves>, corner: &[u64], tally: T) -> Option<StateTable<T>> {
    let mut table = StateTable::new(moves, corner, tally, 1 << 14, &Budget::new()).unwrap()?;
    (8..26).any(|power| table.fill(&Budget::new().share(1 << power)).is_ok()).then_some(table)
}

/// How many answers brute force has for the states up to `corner`, and how many the tables share.
fn compare(text: &str, program: Program, corner: &[u64]) -> (usize, usize) {
    let moves = Arc::new(Moves::new(program));
    let program = moves.program();
    let values = filled(&moves, corner, Mex::new()).filter(|_| !program.names_winners());
    let outcomes = [Convention::Normal, Convention::Misere]
        .map(|it| filled(&moves, corner, Outcomes::new(it)));
    let states = corner.iter().fold(vec![Vec::new()], |states, &high| {
        states
            .iter()
            .flat_map(|state| (0..=high).map(move |last| [&state[..], &[last]].concat()))
            .collect()
    });
    let (mut brute_force, mut asked, mut known) = (BruteForce(program, HashMap::new()), 0, 0);
    for state in states.iter().map(|state| State::from(&state[..])) {
        let value = values.as_ref().and_then(|table| table.get(&state)).map(|it| Nimber(it.into()));
        if program.plain_status(&state) == Some(Status::Absent) {
            assert_eq!(value, None, "{text}\n{state:?}");
        } else if let Some((true_value, lost)) = brute_force.facts(&state) {
            assert!(value.is_none_or(|value| value == true_value), "{text}\n{state:?}");
            asked += usize::from(!program.names_winners()) + if program.splits() { 0 } else { 2 };
            known += usize::from(value.is_some());
            for (table, lost) in outcomes.iter().zip(lost) {
                let outcome = table.as_ref().and_then(|table| table.get(&state));
                assert!(outcome.is_none_or(|it| it == u32::from(!lost)), "{text}\n{state:?}");
                known += usize::from(outcome.is_some());
            }
        }
    }
    (asked, known)
}

#[test]
fn tables_agree_with_brute_force_on_random_rules() {
    let (mut author, mut asked, mut known) = (Author(fastrand::Rng::with_seed(15)), 0, 0);
    for _ in 0..300 {
        let (text, program) = author.program();
        let corner = vec![[30, 9, 4][program.width() - 1]; program.width()];
        let counts = compare(&text, program, &corner);
        (asked, known) = (asked + counts.0, known + counts.1);
    }
    assert!(asked > 30_000 && known > asked * 4 / 5, "{known} of {asked}");
}

#[test]
fn games_that_people_bring_are_filled_whole() {
    for line in include_str!("../problems.jsonl").lines() {
        let problem: serde_json::Value = serde_json::from_str(line).unwrap();
        let text = problem["rules"].as_str().unwrap();
        let program = Program::read(text).unwrap();
        let corner = vec![[100, 12, 7][program.width() - 1]; program.width()];
        let (asked, known) = compare(text, program, &corner);
        assert!(asked > 0 && known == asked, "{text}: {known} of {asked}");
    }
}

#[test]
fn a_slide_costs_a_few_steps_a_cell() {
    let text = "state a, b; move a - k, b for k in 1..a; move a, b - k for k in 1..b; move a - k, b - k for k in 1..a";
    let (moves, budget) = (Arc::new(Moves::new(Program::read(text).unwrap())), Budget::new());
    let outcomes = Outcomes::new(Convention::Normal);
    let mut table =
        StateTable::new(&moves, &[999, 999], outcomes, 1 << 20, &budget).unwrap().unwrap();
    table.fill(&budget.share(12_000_000)).unwrap();
    assert_eq!([[377, 610], [378, 610]].map(|it| table.get(&it)), [Some(0), Some(1)]);
}

#[test]
fn numbers_past_a_lane_are_worked_out_exactly() {
    let text = "state n; move n - 1 - n * 1000003 * 1009 % 7; move n - 2 if 3**n % 5 == 2";
    let (asked, known) = compare(text, Program::read(text).unwrap(), &[70]);
    assert_eq!((asked, known), (213, 213));
}
