//! The checker on certificates that have been altered.

use super::{NIM, WYTHOFF, budget, find, program};
use crate::base::Convention::{Misere, Normal};
use crate::base::{Budget, Halt};
use crate::methods::prove::{Certificate, Claim, Diagram, Numeration, Rejection};

/// The lost positions of taking 1 or 2, as format 1 first wrote them.
const FORMAT_1: &str = r#"{"format":1,"kind":"lost-positions","rules":"state n; move n - k for k in 1..2","convention":"normal","numeration":{"base":2},"ranking":["n"],"automaton":{"next":[[0,1],[2,0],[1,2]],"accepting":[0]}}"#;

fn altered(change: impl FnOnce(&mut Certificate)) -> Result<(), Rejection> {
    let mut certificate = serde_json::from_str(FORMAT_1).unwrap();
    change(&mut certificate);
    certificate.verify(&budget())
}

#[test]
fn format_1_is_written_and_read() {
    let certificate = find("state n; move n - k for k in 1..2", Normal).unwrap().certificate();
    assert_eq!(serde_json::to_string(&certificate).unwrap(), FORMAT_1);
    altered(|_| {}).unwrap();
    let newer = serde_json::from_str::<Certificate>(r#"{"format":2,"kind":"other"}"#);
    assert!(newer.unwrap_err().to_string().contains("format 2 needs a newer version"));
}

#[test]
fn a_false_claim_fails() {
    let fails = |change: fn(&mut Certificate), reason: &str| match altered(change) {
        Err(Rejection::Failed(given)) => assert!(given.contains(reason), "{given}"),
        other => panic!("{reason}: {other:?}"),
    };
    fails(|c| c.convention = Misere, "is won");
    fails(|c| c.rules += "; move n - 3 if n == 3000000000000", "at n = 3000000000000");
    fails(|c| c.rules += "; end if n == 7", "at n = 7");
    fails(|c| c.rules += "; move n + 1 if n == 7", "raises the ranking");
    fails(|c| c.ranking.clear(), "leaves the ranking");
    fails(|c| c.ranking = vec!["n / 2".into()], "leaves the ranking");
    fails(|c| c.automaton.next[0][0] = 1, "leading zeros");
    // The even numbers obey the sentence of this game, which never ends.
    fails(
        |c| {
            (c.rules, c.ranking) = ("state n; move n + 1".into(), vec!["1000 - n".into()]);
            c.automaton = Diagram { next: vec![vec![0, 1]; 2], accepting: vec![0] };
        },
        "the ranking is negative where there is a move, at n = 1001",
    );
}

#[test]
fn what_is_no_certificate_is_malformed() {
    let changes: [fn(&mut Certificate); 10] = [
        |c| c.format = 2,
        |c| c.rules.clear(),
        |c| c.rules += "; move n - k * k for k in 1..n",
        |c| c.ranking = vec!["m".into()],
        |c| c.numeration = Numeration::Base(1),
        |c| c.numeration = Numeration::Base(3),
        |c| c.numeration = Numeration::Recurrence(1, 2),
        |c| c.automaton.next.clear(),
        |c| c.automaton.accepting.push(3),
        |c| (c.kind, c.convention) = (Claim::Values, Misere),
    ];
    for (index, change) in changes.into_iter().enumerate() {
        assert!(matches!(altered(change), Err(Rejection::Malformed(_))), "{index}");
    }
}

#[test]
fn no_edge_can_be_cut_and_no_state_refused() {
    let values = super::values(&program("state n; move n - k for k in 1..2"), &budget()).unwrap();
    let proofs = [find(NIM, Misere).unwrap(), find(WYTHOFF, Normal).unwrap()];
    for good in proofs.iter().map(|proof| proof.certificate()).chain([values.0.certificate()]) {
        good.verify(&budget()).unwrap();
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..3 {
            let mut bad = good.clone();
            let Diagram { next, accepting } = &mut bad.automaton;
            // The states on the way to one that accepts are all in use.
            let target = accepting[rng.usize(..accepting.len())];
            let dead = next.len();
            next.iter_mut().flatten().filter(|to| **to == target).take(1).for_each(|to| *to = dead);
            next.push(vec![dead; 2]);
            assert!(matches!(bad.verify(&budget()), Err(Rejection::Failed(_))));
        }
        let mut bad = good.clone();
        bad.automaton.accepting.pop();
        assert!(matches!(bad.verify(&budget()), Err(Rejection::Failed(_))));
    }
}

#[test]
fn the_checker_obeys_the_budget() {
    let certificate = find(NIM, Normal).unwrap().certificate();
    let result = certificate.verify(&Budget::new().share(1000));
    assert!(matches!(result, Err(Rejection::Halt(Halt::OutOfSteps))));
    let result = certificate.verify(&Budget::new().with_memory(1000));
    assert!(matches!(result, Err(Rejection::Halt(Halt::OutOfMemory))));
}
