//! Forms against plain game trees, which are never simplified.

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;

use super::{Form, FormTable, Forms};
use crate::base::{Budget, Halt, Nimber};

/// Games as lists of options, and the outcomes of their sums by search.
#[derive(Default)]
struct Trees {
    options: Vec<Vec<usize>>,
    copies: HashMap<Form, usize>,
    lost: HashMap<Vec<usize>, bool>,
}

impl Trees {
    fn add(&mut self, options: Vec<usize>) -> usize {
        self.options.push(options);
        self.options.len() - 1
    }

    fn copy(&mut self, forms: &Forms, form: Form) -> usize {
        if let Some(&tree) = self.copies.get(&form) {
            return tree;
        }
        let options = forms.options(form).map(|option| self.copy(forms, option)).collect();
        let tree = self.add(options);
        self.copies.insert(form, tree);
        tree
    }

    fn is_lost(&mut self, sum: &[usize]) -> bool {
        if let Some(&known) = self.lost.get(sum) {
            return known;
        }
        let mut moves = Vec::new();
        for (at, &tree) in sum.iter().enumerate() {
            let after = |&option: &usize| [&sum[..at], &[option], &sum[at + 1..]].concat();
            moves.extend(self.options[tree].iter().map(after));
        }
        let is_lost = !moves.is_empty() && !moves.iter().any(|after| self.is_lost(after));
        self.lost.insert(sum.to_vec(), is_lost);
        is_lost
    }
}

/// Random trees, many with reversible moves, each with its form.
fn sample(seed: u64, count: usize) -> (Forms, Trees, Vec<(usize, Form)>) {
    let (mut forms, mut trees, mut rng) = (Forms::new(), Trees::default(), Rng::with_seed(seed));
    let mut games = vec![(trees.add(Vec::new()), Form::ZERO)];
    while games.len() < count {
        let mut chosen: Vec<_> = (0..rng.u8(1..4)).map(|_| rng.usize(..games.len())).collect();
        if rng.bool() {
            let above = |at: &usize| trees.options[*at].contains(&chosen[0]) && rng.bool();
            let above: Vec<_> = (0..games.len()).filter(above).collect();
            chosen = [&trees.options[chosen[0]][..], &above].concat();
        }
        let form = forms.of_options(chosen.iter().map(|&at| games[at].1).collect(), &Budget::new());
        games.push((trees.add(chosen), form.unwrap()));
    }
    (forms, trees, games)
}

fn read(forms: &mut Forms, text: &str) -> Form {
    let mut open = vec![Vec::new()];
    for sign in text.chars().filter(|&sign| sign != ',') {
        let form = match sign {
            '{' => {
                open.push(Vec::new());
                continue;
            }
            '}' => forms.of_options(open.pop().unwrap(), &Budget::new()).unwrap(),
            digit => Form(digit.to_digit(10).unwrap().into()),
        };
        open.last_mut().unwrap().push(form);
    }
    open[0][0]
}

fn conway(forms: &Forms, form: Form) -> String {
    forms.table(form, &Budget::new()).unwrap().as_conway(&Budget::new()).unwrap().unwrap()
}

/// Grundy and Smith's counts, and Conway's for day 5.
#[test]
fn the_first_days_have_the_published_numbers_of_forms() {
    let mut forms = Forms::new();
    let born = forms.born_by_day_4(&Budget::new()).unwrap();
    let by = |day| born.iter().filter(|&&form| forms.birthday(form) <= day).count();
    assert_eq!([0, 1, 2, 3, 4].map(by), [1, 2, 3, 5, 22]);
}

#[test]
#[ignore = "four million forms"]
fn day_5_has_the_published_number_of_forms() {
    let (mut forms, budget) = (Forms::new(), Budget::new());
    let older = forms.born_by_day_4(&budget).unwrap();
    let mut born = Vec::from_iter((0..1 << older.len()).map(|subset: u32| {
        let chosen = (0..).zip(&older).filter(|(bit, _)| subset >> bit & 1 == 1);
        let options = chosen.map(|(_, &form)| form).collect();
        forms.of_options(options, &budget.clone().with_memory(usize::MAX)).unwrap()
    }));
    born.sort_unstable();
    born.dedup();
    assert_eq!(born.len(), 4_171_780);
}

#[test]
fn the_proviso_keeps_a_lost_game_from_being_zero() {
    let mut forms = Forms::new();
    for (game, form) in [("{1}", "0"), ("{1,2}", "0"), ("{2}", "{2}"), ("{0,1,4}", "2")] {
        let found = read(&mut forms, game);
        assert_eq!(forms.table(found, &Budget::new()).unwrap().in_braces().unwrap(), form);
    }
}

#[test]
fn forms_sums_and_mates_have_the_outcomes_of_their_trees_in_random_contexts() {
    let budget = Budget::new();
    for seed in 0..12 {
        let ((mut forms, mut trees, games), mut rng) = (sample(seed, 30), Rng::with_seed(seed));
        for &(tree, form) in &games {
            let (copy, mate) = (trees.copy(&forms, form), forms.mate(form, &budget).unwrap());
            let mate = trees.copy(&forms, mate);
            assert!(trees.is_lost(&[tree, mate]));
            for _ in 0..6 {
                let [(other, its), (context, _)] = [(); 2].map(|()| games[rng.usize(..30)]);
                let sum = forms.sum(form, its, &budget).unwrap();
                assert_eq!(forms.misere_value(sum).0 == 0, trees.is_lost(&[tree, other]));
                assert_eq!(trees.is_lost(&[copy, other]), trees.is_lost(&[tree, other]));
                let sum = trees.copy(&forms, sum);
                assert_eq!(trees.is_lost(&[sum, context]), trees.is_lost(&[tree, other, context]));
            }
        }
    }
}

#[test]
fn different_forms_are_told_apart_as_search_confirms() {
    let (budget, mut built) = (Budget::new(), 0);
    for seed in 0..6 {
        let (mut forms, mut trees, games) = sample(seed, 40);
        for (&(one, left), &(other, right)) in
            games.iter().flat_map(|a| games.iter().map(move |b| (a, b)))
        {
            let Some((context, lost)) = forms.distinguisher(left, right, &budget).unwrap() else {
                assert_eq!(left, right);
                continue;
            };
            let context = trees.copy(&forms, context);
            let outcomes = [one, other].map(|tree| trees.is_lost(&[tree, context]));
            assert_eq!(outcomes, [lost == left, lost == right]);
            let context = forms.lost_beside(left, right, &budget).unwrap();
            built += usize::from(context.as_heap().is_none());
            let context = trees.copy(&forms, context);
            assert!(trees.is_lost(&[one, context]) && !trees.is_lost(&[other, context]));
        }
    }
    assert!(built > 500, "{built}");
}

#[test]
fn a_sum_has_its_terms_as_parts_and_its_partitions_add_up() {
    let (budget, mut shown) = (Budget::new(), 0);
    for seed in 0..8 {
        let (mut forms, _, games) = sample(seed, 24);
        let all = BTreeSet::from_iter(games.iter().map(|game| game.1));
        for (&left, &right) in all.iter().flat_map(|a| all.iter().map(move |b| (a, b))) {
            let sum = forms.sum(left, right, &budget).unwrap();
            assert_eq!(forms.difference(sum, left, &budget).unwrap(), Some(right));
            let parts = forms.parts(sum, &budget).unwrap();
            assert!(parts.contains(&left) && parts.contains(&right));
            let partitions = forms.partitions(sum, &budget).unwrap();
            assert!(!partitions.is_empty());
            for terms in partitions {
                let add = |total, term| forms.sum(total, term, &budget).unwrap();
                assert_eq!(terms.into_iter().fold(Form::ZERO, add), sum);
            }
            for part in parts.into_iter().filter(|part| part.place().is_some()) {
                if forms.even(part, &budget).unwrap() == part
                    && forms.cannot_hide(part, &budget).unwrap()
                {
                    assert!(forms.followers(sum, &budget).unwrap().contains(&part));
                    shown += 1;
                }
            }
        }
    }
    assert!(shown > 100, "{shown}");
}

#[test]
fn a_form_can_have_two_partitions_and_a_part_that_it_does_not_show() {
    let (mut forms, budget) = (Forms::new(), Budget::new());
    let four_two = forms.sum(Form(4), Form::TWO, &budget).unwrap();
    let whole = forms.of_options(vec![four_two], &budget).unwrap();
    let partitions = forms.partitions(whole, &budget).unwrap();
    let heaps: BTreeSet<_> = partitions.iter().map(|terms| terms[1..].to_vec()).collect();
    assert_eq!((partitions.len(), heaps), (2, [vec![Form(2)], vec![Form(4)]].into()));
    assert!(!forms.cannot_hide(partitions[0][0], &budget).unwrap());
    let kayles_5 = read(&mut forms, "{1,2,3,{2,3}}");
    assert_eq!(forms.partitions(kayles_5, &budget).unwrap(), [[kayles_5]]);
    assert!(forms.cannot_hide(kayles_5, &budget).unwrap());
}

#[test]
fn conways_notation_has_subscripts_for_heaps_and_for_lone_options() {
    let mut forms = Forms::new();
    for (game, written) in [
        ("{1,2,3,{2,3}}", "2₂321"),
        ("{2}", "2₊"),
        ("{0,{2}}", "2₊0"),
        ("{{0,{2}}}", "(2₊0)₊"),
        ("{3,{2}}", "2₊₁"),
        ("{2,3,{2,3}}", "3₂"),
        ("{0,{0,{2}}}", "(2₊0)0"),
    ] {
        let form = read(&mut forms, game);
        assert_eq!(conway(&forms, form), written);
    }
    let form = forms.of_options(vec![Form(12), Form::TWO], &Budget::new()).unwrap();
    assert_eq!(conway(&forms, form), "[12]2");
}

#[test]
fn a_table_does_not_depend_on_the_order_of_work() {
    let (budget, (forms, _, games)) = (Budget::new(), sample(3, 60));
    let mut other = Forms::new();
    for &(_, form) in games.iter().rev() {
        let table = forms.table(form, &budget).unwrap();
        let copy = other.of_table(&FormTable::from_numbers(&table.to_numbers()).unwrap(), &budget);
        assert_eq!(other.table(copy.unwrap(), &budget).unwrap(), table);
    }
    for numbers in [&[][..], &[1 << 63], &[1 << 63, 1, 1 << 63], &[0, 3, 1]] {
        assert_eq!(FormTable::from_numbers(numbers), None);
    }
}

#[test]
fn huge_heaps_cost_nothing_and_deep_forms_need_no_stack() {
    let (mut forms, budget) = (Forms::new(), Budget::new());
    let huge = Form::nim_heap(Nimber(1 << 60)).unwrap();
    let odd = forms.sum(huge, Form::ONE, &budget).unwrap();
    assert_eq!(forms.partitions(odd, &budget).unwrap(), [[huge, Form::ONE]]);
    assert_eq!(forms.distinguisher(huge, odd, &budget).unwrap(), Some((huge, huge)));
    assert!(matches!(forms.sum(huge, Form::TWO, &budget), Err(Halt::TooLarge(_))));
    let deep =
        (0..20_000).fold(Form::TWO, |form, _| forms.of_options(vec![form], &budget).unwrap());
    let odd = forms.sum(deep, Form::ONE, &budget).unwrap();
    assert_eq!(forms.difference(odd, Form::ONE, &budget).unwrap(), Some(deep));
    assert_eq!(forms.mate(deep, &budget).unwrap(), deep);
}
