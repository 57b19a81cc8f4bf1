//! Every kernel, with every instruction set that this processor has, against the definition.

use super::*;
use crate::methods::sequence::Sequence;

#[cfg(target_arch = "x86_64")]
pub(super) const SETS: [Instructions; 3] =
    [Instructions::Portable, Instructions::Avx2, Instructions::Avx512];

#[cfg(not(target_arch = "x86_64"))]
pub(super) const SETS: [Instructions; 2] = [Instructions::Portable, Instructions::Neon];

/// How many random games to try: the `usual` number, or `SEQUENCE_CASES` for a long soak.
pub(super) fn cases(usual: usize) -> usize {
    std::env::var("SEQUENCE_CASES").map_or(usual, |cases| cases.parse().unwrap())
}

fn by_definition(rule: &HeapRule, count: usize) -> Vec<u32> {
    let (mut values, budget) = (Values::default(), Budget::new());
    while values.len() < count {
        values.push(plain_mex(rule, &values, &budget).unwrap()).unwrap();
    }
    first(&values, count)
}

fn first(values: &Values, count: usize) -> Vec<u32> {
    (0..count).map(|heap| values.at(heap)).collect()
}

/// The definition again, for moves that leave at most two heaps, and many times quicker.
pub(super) fn by_marking(moves: &Moves, count: usize) -> Vec<u16> {
    let mut values = Vec::new();
    mark_on(moves, &mut values, count);
    values
}

fn mark_on(moves: &Moves, values: &mut Vec<u16>, count: usize) {
    for heap in values.len()..count {
        let mut reached = [false; 2 * suspects::VALUE_LIMIT + 1];
        reached[0] = moves.to_none.contains(&heap);
        for amount in moves.to_one.iter().filter(|&&amount| amount < heap) {
            reached[usize::from(values[heap - amount])] = true;
        }
        for total in moves.to_two.iter().filter_map(|&amount| heap.checked_sub(amount)) {
            for part in 1..moves.smaller_part(total) + 1 {
                reached[usize::from(values[part] ^ values[total - part])] = true;
            }
        }
        values.push(reached.iter().position(|&reached| !reached).unwrap() as u16);
    }
}

pub(super) fn assert_same<T: Eq>(found: &[T], expected: &[T], what: impl std::fmt::Debug) {
    let wrong = found.iter().zip(expected).position(|(a, b)| a != b);
    assert_eq!((wrong, found.len()), (None, expected.len()), "{what:?}");
}

fn check(game: &str, count: usize) {
    let rule: HeapRule = game.parse().unwrap();
    let expected = by_definition(&rule, count);
    for set in SETS {
        let mut sequence = Sequence::new(rule.clone()).with_instructions(set);
        sequence.compute(count as u64 - 1, &Budget::new()).unwrap();
        assert_same(&first(&sequence.values, count), &expected, (game, set));
    }
}

pub(super) fn random_code(rng: &mut fastrand::Rng, radix: u32) -> String {
    let whole = ["0.", "0.", "0.", "4.", "8.", "C."][rng.usize(..if radix == 8 { 4 } else { 6 })];
    (0..rng.usize(1..6)).fold(whole.into(), |code, _| format!("{code}{}", rng.digit(radix)))
}

#[test]
fn random_codes_agree_with_the_definition() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..cases(20) {
        check(&random_code(&mut rng, 8), 700);
        check(&random_code(&mut rng, 16), 90);
    }
    check("grundy", 1500);
}

/// Whether some split in three reaches a value is here asked of every part, with no short cut.
fn by_plain_thirds(moves: &Moves, count: usize) -> Vec<u32> {
    let (mut values, mut twos) = (Vec::<usize>::new(), Vec::<Vec<bool>>::new());
    for heap in 0..count {
        twos.push(vec![false; 4 * count]);
        (1..heap).for_each(|part| twos[heap][values[part] ^ values[heap - part]] = true);
        let totals = |amounts: &[usize]| -> Vec<_> {
            amounts.iter().filter_map(|&amount| heap.checked_sub(amount)).collect()
        };
        let [none, one, two, three] =
            [&moves.to_none, &moves.to_one, &moves.to_two, &moves.to_three].map(|it| totals(it));
        let is_reached = |value: usize| {
            let in_three = |&total: &usize| (1..total).any(|a| twos[total - a][value ^ values[a]]);
            value == 0 && none.contains(&0)
                || one.iter().any(|&total| total > 0 && values[total] == value)
                || two.iter().any(|&total| twos[total][value])
                || three.iter().any(in_three)
        };
        let mex = (0..).find(|&value| !is_reached(value));
        values.extend(mex);
    }
    values.into_iter().map(|value| value as u32).collect()
}

#[test]
fn splits_in_three_agree_with_their_twin_over_many_words() {
    let mut rng = fastrand::Rng::with_seed(7);
    let random = (0..cases(6)).map(|_| format!("{}8", random_code(&mut rng, 16)));
    for game in ["0.7F", "0.DBE", "C.8"].map(String::from).into_iter().chain(random) {
        let moves = Moves::of(&game.parse().unwrap());
        let mut sequence = Sequence::new(game.parse().unwrap());
        sequence.compute(599, &Budget::new()).unwrap();
        assert_same(&first(&sequence.values, 600), &by_plain_thirds(&moves, 600), &game);
    }
}

#[test]
fn subtraction_games_agree_with_the_definition() {
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..cases(30) {
        let (widest, largest) = (1 << rng.u32(..7), 4 << rng.u32(..8));
        let runs = (0..rng.usize(1..6)).map(|_| {
            let start = rng.u32(1..largest);
            format!("{start}-{}", start + rng.u32(..widest))
        });
        let amounts = runs.collect::<Vec<_>>().join(",");
        check(&format!("take:{amounts}"), 900);
        check(&format!("allbut:{amounts}"), 400);
    }
    for game in ["nim", "take:squares", "take:primes", "take:fibonacci", "take:powers-of-2"] {
        check(game, 1000);
    }
}

/// Goes on from any `values` by the sieve, and holds each new one to the mex of its options.
fn check_sieve(moves: &Moves, values: &[u16], more: usize) {
    let mut expected = values.to_vec();
    mark_on(moves, &mut expected, values.len() + more);
    for (index, set) in SETS.into_iter().enumerate() {
        let (mut machine, mut found) = (Machine::default(), values.to_vec());
        machine.limit_to(set);
        machine.set_threads(1 + (values.len() + index) % 2);
        machine.run(true, |workers| {
            let mut sieve = sieve::Sieve::default();
            ((), sieve.advance(moves, &mut found, expected.len(), machine.backend, workers))
        });
        found.truncate(expected.len());
        let too_large = usize::from(found[found.len() - 1]) == suspects::VALUE_LIMIT;
        let count = if too_large { found.len() } else { expected.len() };
        assert_same(&found, &expected[..count], (&moves.to_two, values.len(), set));
    }
}

#[test]
fn the_sieve_agrees_with_marking_on_real_sequences() {
    let mut rng = fastrand::Rng::with_seed(5);
    let random: Vec<_> = (0..cases(6)).map(|_| random_code(&mut rng, 8) + "4").collect();
    for game in random.iter().map(String::as_str).chain(["0.007", "4.004", "0.6", "0.16"]) {
        let HeapRule::Code(code) = game.parse().unwrap() else { panic!("{game} is a code") };
        let moves = Moves::of(&code);
        check_sieve(&moves, &by_marking(&moves, rng.usize(1100..4000)), 300);
    }
    // Heap 1,222 is the last of Grundy's game that has the value 0.
    check_sieve(&Moves::grundy(), &by_marking(&Moves::grundy(), 1024), 400);
}

#[test]
fn the_sieve_tells_all_values_apart_up_to_its_limit() {
    let mut rng = fastrand::Rng::with_seed(6);
    let limit = suspects::VALUE_LIMIT as u16;
    for (bound, count) in [(2, 1100), (300, 5000), (1024, 13_000), (limit, 66_000), (limit, 99_000)]
    {
        let values: Vec<_> = (0..count).map(|_| rng.u16(..bound)).collect();
        let moves = Moves { to_one: vec![1], to_two: vec![2], most: 2, ..Moves::default() };
        check_sieve(&moves, &values, if bound == limit { 20 } else { 200 });
    }
}
