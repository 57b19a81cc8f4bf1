//! The checker of certificates. It shares nothing with the prover but the reading of the rules.
//!
//! It proves that the game ends, and then that the certificate's set obeys the sentence that only
//! the lost positions of such a game obey.

mod cover;
mod dfa;
mod moves;
mod sums;
mod terms;

use std::cmp::Ordering;

use self::dfa::{Dfa, Maker};
use self::sums::Sum;
use self::terms::{Read, Reader};
use super::{Certificate, Claim, Diagram, Numeration, Rejection};
use crate::base::expression::{Expr, Parser, tokens};
use crate::base::language::Program;
use crate::base::{Budget, Convention, Outcome};

/// The moves of one rule: the track of each number afterwards, and the pairs of states.
type Moves = (Vec<usize>, Dfa);

fn malformed<T>(why: impl Into<String>) -> Read<T> {
    Err(Rejection::Malformed(why.into()))
}

pub(super) fn check(certificate: &Certificate, budget: &Budget) -> Read<()> {
    let program = Program::read(&certificate.rules)
        .or_else(|error| malformed(format!("in `rules`: {error}")))?;
    let (maker, width) = (&maker(certificate.numeration, budget)?, program.width());
    let has_heap = certificate.kind == Claim::Values;
    if has_heap && (certificate.convention != Convention::Normal || program.names_winners()) {
        return malformed("only normal play without 'win if' and 'lose if' has values");
    }
    let claimed = automaton(&certificate.automaton, width + usize::from(has_heap), maker)?;
    let ranking =
        certificate.ranking.iter().map(|text| measure(text, &program)).collect::<Read<Vec<_>>>()?;

    let mut checker = Checker { program: &program, maker, width };
    let mut reader = checker.reader((0..width).map(|index| 2 * index))?;
    let states = reader.condition(&program.domain)?;
    let (mut going_on, mut won, mut lost) =
        (states.clone(), maker.truth(false)?, maker.truth(false)?);
    for ending in &program.endings {
        let ends = maker.and(&going_on, &reader.condition(&ending.condition)?)?;
        going_on = maker.without(&going_on, &ends)?;
        match ending.outcome {
            Some(Outcome::N) => won = maker.or(&won, &ends)?,
            Some(Outcome::P) => lost = maker.or(&lost, &ends)?,
            Some(Outcome::D) => return terms::unreadable(),
            None => {}
        }
    }
    let mut moves = Vec::new();
    for rule in &program.rules {
        let after = moves::tracks_after(rule)?;
        let pairs = maker.and(&reader.moves(rule)?, &going_on)?;
        let pairs = maker.and(&pairs, &states.renamed(|track| after[track / 2]))?;
        moves.push((after, pairs));
    }
    moves.iter().try_for_each(|moves| checker.check_ranking(&ranking, moves))?;

    let mut open = maker.without(&states, &won)?;
    if certificate.convention == Convention::Misere {
        open = maker.and(&open, &maker.or(&lost, &checker.leading_to(&moves, &states)?)?)?;
    }
    if has_heap {
        // A state's value is the Nim heap beside which it is lost.
        let heap = 2 * width;
        moves.iter_mut().for_each(|(after, _)| after.push(heap));
        let lower =
            maker.sign(&Sum::track(heap + 1).plus(-1, &Sum::track(heap))?, Ordering::is_lt)?;
        moves.push(((0..width).map(|index| 2 * index).chain([heap + 1]).collect(), lower));
        checker.width += 1;
    }
    let won = "the automaton accepts a position that is won, or does not exist, by its own account";
    checker.require_none(&maker.without(&claimed, &open)?, won)?;
    let mut winning = Vec::new();
    for (after, pairs) in &moves {
        let into_claimed = maker.and(pairs, &claimed.renamed(|track| after[track / 2]))?;
        checker.require_none(&maker.and(&into_claimed, &claimed)?, won)?;
        winning.push(into_claimed);
    }
    let width = checker.width;
    match maker.uncovered(&maker.without(&open, &claimed)?, &winning, width)? {
        None => Ok(()),
        Some(digits) => Err(checker.failure(
            "the automaton refuses a position from which it knows no winning move",
            |row| maker.number(digits.iter().skip(row).step_by(width)),
        )),
    }
}

fn maker(numeration: Numeration, budget: &Budget) -> Read<Maker<'_>> {
    let (radix, p, q) = match numeration {
        Numeration::Base(base @ 2..=64) => (base, base, 0),
        Numeration::Recurrence(p @ 1..64, q) if (1..=p).contains(&q) => (p + 1, p, q),
        _ => {
            return malformed(
                "`numeration` must be a base from 2 to 64, or a recurrence with 1 <= q <= p < 64",
            );
        }
    };
    Ok(Maker { radix: radix as usize, p: p as usize, q: q as usize, budget })
}

fn automaton(Diagram { next, accepting }: &Diagram, width: usize, maker: &Maker) -> Read {
    if next.is_empty() || next.iter().any(|row| row.len() != maker.radix) {
        return malformed(format!(
            "`next` must have a row of {} states for each state",
            maker.radix
        ));
    }
    if let Some(state) = next.iter().flatten().chain(accepting).find(|&&state| state >= next.len())
    {
        return malformed(format!("the automaton has no state {state}"));
    }
    let mut accepts = vec![false; next.len()];
    accepting.iter().for_each(|&state| accepts[state] = true);
    let tracks = (0..width).map(|index| 2 * index).collect();
    let dfa = maker.make(
        tracks,
        0,
        |&state, _, digit| Some(next[state][digit]),
        |&state| accepts[state],
    )?;
    if !dfa.ignores_leading_zeros() {
        return Err(Rejection::Failed("leading zeros change what the automaton accepts".into()));
    }
    Ok(dfa)
}

fn measure(text: &str, program: &Program) -> Read<Expr> {
    let parsed = tokens(text, 0).and_then(|tokens| {
        let mut parser = Parser::new(tokens, program.scope.clone());
        let measure = parser.expression()?;
        parser.finish().map(|()| measure)
    });
    parsed.or_else(|mistake| malformed(format!("in `ranking`: {}", mistake.locate(text))))
}

struct Checker<'a> {
    program: &'a Program,
    maker: &'a Maker<'a>,
    /// The numbers in a state.
    width: usize,
}

impl<'a> Checker<'a> {
    /// Reads expressions of the state that is on these `tracks`.
    fn reader(&self, tracks: impl IntoIterator<Item = usize>) -> Read<Reader<'a>> {
        let mut reader =
            Reader { maker: self.maker, scope: vec![], last_track: 2 * self.width + 1 };
        reader.scope =
            tracks.into_iter().map(|track| reader.plain(Sum::track(track))).collect::<Read<_>>()?;
        Ok(reader)
    }

    fn check_ranking(&self, ranking: &[Expr], (after, pairs): &Moves) -> Read<()> {
        let (maker, mut level) = (self.maker, pairs.clone());
        let mut reader =
            self.reader((0..self.width).map(|index| 2 * index).chain(after.iter().copied()))?;
        for measure in ranking {
            let old = reader.term(measure)?;
            let new =
                reader.term(&measure.substitute(&|index| Expr::Variable(self.width + index)))?;
            let negative = reader.compare(&old, &reader.plain(Sum::default())?, Ordering::is_lt)?;
            self.require_none(
                &maker.and(pairs, &negative)?,
                "the ranking is negative where there is a move",
            )?;
            let raised = maker.and(&level, &reader.compare(&new, &old, Ordering::is_gt)?)?;
            self.require_none(&raised, "a move raises the ranking")?;
            level = maker.and(&level, &reader.compare(&new, &old, Ordering::is_eq)?)?;
        }
        self.require_none(&level, "a move leaves the ranking as it is")
    }

    /// The states with a move into `set`.
    fn leading_to(&self, moves: &[Moves], set: &Dfa) -> Read {
        let (maker, odd) = (self.maker, Vec::from_iter((0..self.width).map(|index| 2 * index + 1)));
        moves.iter().try_fold(maker.truth(false)?, |all, (after, pairs)| {
            let into_set = maker.and(pairs, &set.renamed(|track| after[track / 2]))?;
            Ok(maker.or(&all, &maker.exists(&odd, &into_set)?)?)
        })
    }

    fn require_none(&self, faults: &Dfa, what: &str) -> Read<()> {
        if faults.is_empty() {
            return Ok(());
        }
        Err(self.failure(what, |row| self.maker.example(faults, 2 * row)))
    }

    /// Names the state too, if each `number` of it is known.
    fn failure(&self, what: &str, number: impl Fn(usize) -> Option<u128>) -> Rejection {
        let names =
            self.program.names().iter().map(String::as_str).chain(["value"]).take(self.width);
        let known = names.zip(0..).map(|(name, row)| Some(format!("{name} = {}", number(row)?)));
        let place =
            known.collect::<Option<Vec<_>>>().map(|known| format!(", at {}", known.join(", ")));
        Rejection::Failed(format!("{what}{}", place.unwrap_or_default()))
    }
}

impl Certificate {
    /// Proves the claim, or names what is wrong with it.
    pub fn verify(&self, budget: &Budget) -> Result<(), Rejection> {
        crate::base::check_format::<{ Self::FORMAT }>(self.format).map_err(Rejection::Malformed)?;
        check(self, budget)
    }
}
