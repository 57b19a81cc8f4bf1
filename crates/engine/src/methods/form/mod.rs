//! Misère canonical forms, after Grundy and Smith, and Conway.
//!
//! Two games are equal if they have the same misère outcome beside every finite game. Leaving out
//! reversible moves brings equal games to one and the same tree, so each is stored once, and is
//! known by its number.

mod distinguish;
mod parts;
mod table;
#[cfg(test)]
mod tests;
mod write;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

pub use self::table::FormTable;
pub(crate) use self::write::MOST_DEPTH;
use crate::base::{Budget, Class, Halt, Nimber};

/// The largest Nim heap whose options are gone through. Its sums alone would fill any memory.
const MOST_LISTED: u64 = 1 << 16;

/// The steps that one look into a large hash table is worth.
const LOOKUP: u64 = 8;

/// A canonical form. Unless it is a Nim heap, it has a meaning only in the [`Forms`] that gave it.
///
/// Nim heaps come first in the order, and every form comes after its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Form(u64);

impl Form {
    /// The game with no move.
    pub const ZERO: Self = Self(0);
    /// The Nim heap of one.
    pub const ONE: Self = Self(1);
    /// The Nim heap of two.
    pub const TWO: Self = Self(2);

    /// The numbers below this are Nim heaps, which take no room.
    const FIRST_STORED: u64 = 1 << 63;

    /// The Nim heap of this size, which must be below 2^63.
    pub(crate) fn nim_heap(size: Nimber) -> Result<Self, Halt> {
        let size = u64::try_from(size.0).ok().filter(|&size| size < Self::FIRST_STORED);
        size.map(Self).ok_or_else(|| Halt::TooLarge("a form holds Nim heaps below 2^63".into()))
    }

    /// The size, if this is a Nim heap.
    pub fn as_heap(self) -> Option<u64> {
        (self.0 < Self::FIRST_STORED).then_some(self.0)
    }

    fn stored(place: usize) -> Self {
        Self(Self::FIRST_STORED + place as u64)
    }

    /// Where it is stored, unless it is a Nim heap.
    pub(crate) fn place(self) -> Option<usize> {
        self.0.checked_sub(Self::FIRST_STORED).map(|place| place as usize)
    }
}

/// What is worked out once for each form.
#[derive(Clone, Copy, Debug)]
struct Facts {
    birthday: u64,
    value: u64,
    misere_value: u64,
    is_tame: bool,
}

/// The forms met so far, and their sums. It stays usable after a halt.
///
/// ```
/// use bouton_engine::form::{Form, Forms};
/// use bouton_engine::Budget;
///
/// let (mut forms, budget) = (Forms::new(), Budget::new());
/// let twos = forms.sum(Form::TWO, Form::TWO, &budget)?;
/// assert_eq!(forms.table(twos, &budget)?.in_braces().unwrap(), "{2,3}");
/// assert_eq!(forms.difference(twos, Form::TWO, &budget)?, Some(Form::TWO));
/// # Ok::<(), bouton_engine::Halt>(())
/// ```
#[derive(Debug, Default)]
pub struct Forms {
    /// The options of each stored form, ascending.
    options: IndexSet<Box<[Form]>, FxBuildHasher>,
    option_count: usize,
    facts: Vec<Facts>,
    sums: FxHashMap<(Form, Form), Form>,
    mates: FxHashMap<Form, Form>,
    differences: FxHashMap<(Form, Form), Option<Form>>,
}

impl Forms {
    /// The Nim heaps alone.
    pub fn new() -> Self {
        Self::default()
    }

    /// The form of the game that has these options.
    pub fn of_options(&mut self, mut options: Vec<Form>, budget: &Budget) -> Result<Form, Halt> {
        budget.spend(LOOKUP + 4 * options.len() as u64)?;
        options.sort_unstable();
        options.dedup();
        if let Some(place) = self.options.get_index_of(&options[..]) {
            return Ok(Form::stored(place));
        }
        if let Some(simpler) = self.simplified(&options) {
            return Ok(simpler);
        }
        budget.hold(self.bytes())?;
        let facts = || options.iter().map(|&option| self.facts(option));
        let value = Nimber::mex(facts().map(|facts| facts.value.into()));
        let misere_value = Nimber::mex(facts().map(|facts| facts.misere_value.into()));
        self.facts.push(Facts {
            birthday: 1 + facts().map(|facts| facts.birthday).max().unwrap_or(0),
            value: value.0 as u64,
            misere_value: misere_value.0 as u64,
            is_tame: Class::of_values(value, misere_value).is_some()
                && facts().all(|facts| facts.is_tame),
        });
        self.option_count += options.len();
        Ok(Form::stored(self.options.insert_full(options.into()).0))
    }

    /// The Nim heap or the simpler form that equals the game with these ascending options, if any.
    ///
    /// G equals H if it has all the options of H, and each of its others has a move to H. Those
    /// others come after H in the order, and so the options of H are the first of G's.
    fn simplified(&self, options: &[Form]) -> Option<Form> {
        let reverse_to = |simpler: Form, shared: usize| {
            options[shared..].iter().all(|&option| self.has_option(option, simpler))
        };
        let mex = (0..).zip(options).take_while(|(size, option)| option.0 == *size).count();
        // The proviso: with no move left one has won, so a game that equals 0 must be won too.
        let is_won = || options.iter().any(|&option| self.facts(option).misere_value == 0);
        if reverse_to(Form(mex as u64), mex) && (mex > 0 || options.is_empty() || is_won()) {
            return Some(Form(mex as u64));
        }
        let last = &self.options[options.last()?.place()?];
        last.iter().copied().find(|&simpler| {
            let own = simpler.place().map(|place| &self.options[place]);
            own.is_some_and(|own| options.starts_with(own) && reverse_to(simpler, own.len()))
        })
    }

    /// The options, ascending.
    pub fn options(&self, form: Form) -> impl DoubleEndedIterator<Item = Form> + '_ {
        let stored = form.place().map_or(&[][..], |place| &self.options[place]);
        (0..form.as_heap().unwrap_or(0)).map(Form).chain(stored.iter().copied())
    }

    /// A copy of the options, unless they are those of a huge Nim heap.
    pub fn listed(&self, form: Form) -> Result<Vec<Form>, Halt> {
        Ok(self.listable(form)?.collect())
    }

    fn listable(&self, form: Form) -> Result<impl DoubleEndedIterator<Item = Form> + '_, Halt> {
        match form.as_heap() {
            Some(size) if size > MOST_LISTED => Err(Halt::TooLarge(format!(
                "this needs every option of the Nim heap {size}, and the most is {MOST_LISTED}"
            ))),
            _ => Ok(self.options(form)),
        }
    }

    pub(crate) fn has_option(&self, form: Form, option: Form) -> bool {
        match form.place() {
            Some(place) => self.options[place].binary_search(&option).is_ok(),
            None => option < form,
        }
    }

    /// The stored forms that can be reached from `form`, with itself, ascending.
    pub(crate) fn followers(&self, form: Form, budget: &Budget) -> Result<Vec<Form>, Halt> {
        let (mut found, mut seen) =
            (Vec::from_iter(form.place().map(|_| form)), FxHashSet::default());
        let mut next = 0;
        while let Some(place) = found.get(next).and_then(|form| form.place()) {
            budget.spend(LOOKUP * self.options[place].len() as u64)?;
            let stored = self.options[place].iter().filter(|option| option.place().is_some());
            found.extend(stored.filter(|&&option| seen.insert(option)));
            next += 1;
        }
        found.sort_unstable();
        Ok(found)
    }

    fn facts(&self, form: Form) -> Facts {
        let Form(size) = form;
        let misere_value = size ^ u64::from(size < 2);
        let heap = Facts { birthday: size, value: size, misere_value, is_tame: true };
        form.place().map_or(heap, |place| self.facts[place])
    }

    /// The length of the longest play.
    pub fn birthday(&self, form: Form) -> u64 {
        self.facts(form).birthday
    }

    /// The value in normal play.
    pub fn value(&self, form: Form) -> Nimber {
        self.facts(form).value.into()
    }

    /// The size of the one Nim heap beside which the player to move loses in misère play.
    pub fn misere_value(&self, form: Form) -> Nimber {
        self.facts(form).misere_value.into()
    }

    /// The class, if the form and all that it leads to pass the tame test.
    pub fn class(&self, form: Form) -> Option<Class> {
        Class::of_values(self.value(form), self.misere_value(form))
            .filter(|_| self.facts(form).is_tame)
    }

    /// The form of a sum.
    pub fn sum(&mut self, left: Form, right: Form, budget: &Budget) -> Result<Form, Halt> {
        if let Some(sum) = self.known_sum((left, right)) {
            return Ok(sum);
        }
        settle((left, right), |pair @ (left, right), missing| {
            if let Some(sum) = self.known_sum(pair) {
                return Ok(Some(sum));
            }
            // Copies of ever longer lists would leave holes between those that are kept.
            let in_left = self.listable(left)?.map(|option| (option, right));
            let options = in_left.chain(self.listable(right)?.map(|option| (left, option)));
            budget.spend(LOOKUP * options.size_hint().0 as u64)?;
            // The stack is copied into one twice as long as it grows.
            budget.hold(self.bytes() + 3 * missing.capacity() * size_of::<(Form, Form)>())?;
            let Some(options) = all_known(options, |it| self.known_sum(it), missing) else {
                return Ok(None);
            };
            let sum = self.of_options(options, budget)?;
            self.sums.insert((left.min(right), left.max(right)), sum);
            Ok(Some(sum))
        })
    }

    fn known_sum(&self, (left, right): (Form, Form)) -> Option<Form> {
        match (left.min(right), left.max(right)) {
            (Form::ZERO, other) => Some(other),
            (Form::ONE, heap) if heap.as_heap().is_some() => Some(Form(heap.0 ^ 1)),
            pair => self.sums.get(&pair).copied(),
        }
    }

    /// The game in which every end has one more move. A form and its mate are lost together.
    pub fn mate(&mut self, form: Form, budget: &Budget) -> Result<Form, Halt> {
        let known = |forms: &Self, form: Form| match form.as_heap() {
            Some(_) => Some(Form(forms.facts(form).misere_value)),
            None => forms.mates.get(&form).copied(),
        };
        settle(form, |form, missing| {
            if let Some(mate) = known(self, form) {
                return Ok(Some(mate));
            }
            let Some(options) = all_known(self.options(form), |it| known(self, it), missing) else {
                return Ok(None);
            };
            let mate = self.of_options(options, budget)?;
            self.mates.insert(form, mate);
            Ok(Some(mate))
        })
    }

    /// About how many bytes are held. A table counts three times, for it is copied as it grows.
    pub fn bytes(&self) -> usize {
        let pairs = self.sums.capacity() + self.mates.capacity() + self.differences.capacity();
        size_of::<Form>() * self.option_count + 160 * self.facts.len() + 3 * 25 * pairs
    }
}

/// Recursion on a stack of its own, as a form may be deeper than the thread's.
///
/// `step` gives the answer to a goal, or else adds the goals that it lacks to the stack.
pub(crate) fn settle<G: Clone, A>(
    goal: G,
    mut step: impl FnMut(G, &mut Vec<G>) -> Result<Option<A>, Halt>,
) -> Result<A, Halt> {
    let mut stack = vec![goal];
    loop {
        let top = stack.last().expect("the first goal ends the loop").clone();
        match step(top, &mut stack)? {
            Some(answer) if stack.len() == 1 => return Ok(answer),
            Some(_) => drop(stack.pop()),
            None => {}
        }
    }
}

/// The answers to all `goals`, or else the unknown ones added to `missing` with the first on top.
fn all_known<G: Copy>(
    goals: impl DoubleEndedIterator<Item = G>,
    known: impl Fn(G) -> Option<Form>,
    missing: &mut Vec<G>,
) -> Option<Vec<Form>> {
    let (before, mut answers) = (missing.len(), Vec::with_capacity(goals.size_hint().0));
    for goal in goals.rev() {
        match known(goal) {
            Some(answer) => answers.push(answer),
            None => missing.push(goal),
        }
    }
    (missing.len() == before).then_some(answers)
}
