//! One form on its own, in an order that does not depend on how it was found.

use rustc_hash::FxHashMap;

use super::{Form, Forms};
use crate::base::{Budget, Halt};

/// A form with all that it leads to. Equal games have equal tables, in any [`Forms`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FormTable {
    /// The options of each form that is no Nim heap, by birthday and then by those options.
    pub(super) rows: Vec<Vec<Form>>,
    /// A Nim heap, or the last row.
    pub(super) root: Form,
}

impl FormTable {
    /// The table as numbers: the root, then the length and the options of each row.
    pub fn to_numbers(&self) -> Vec<u64> {
        let rows = self.rows.iter().flat_map(|row| {
            [row.len() as u64].into_iter().chain(row.iter().map(|option| option.0))
        });
        [self.root.0].into_iter().chain(rows).collect()
    }

    /// The inverse of [`FormTable::to_numbers`].
    pub fn from_numbers(numbers: &[u64]) -> Option<Self> {
        let ((&root, mut rest), mut rows) = (numbers.split_first()?, Vec::new());
        while let Some((&len, tail)) = rest.split_first() {
            let (row, tail) = tail.split_at_checked(usize::try_from(len).ok()?)?;
            if row.iter().any(|&option| Form(option) >= Form::stored(rows.len())) {
                return None;
            }
            rows.push(row.iter().copied().map(Form).collect());
            rest = tail;
        }
        (Form(root) < Form::stored(rows.len())).then_some(Self { rows, root: Form(root) })
    }

    /// How many forms other than Nim heaps can be reached, this one among them.
    pub fn size(&self) -> usize {
        self.rows.len()
    }
}

impl Forms {
    /// The table of `form`.
    pub fn table(&self, form: Form, budget: &Budget) -> Result<FormTable, Halt> {
        let mut followers = self.followers(form, budget)?;
        followers.sort_by_key(|&follower| self.birthday(follower));
        let (mut rows, mut renamed) = (Vec::new(), FxHashMap::default());
        let mut bytes = self.bytes();
        for day in followers.chunk_by(|&one, &other| self.birthday(one) == self.birthday(other)) {
            let mut born = Vec::new();
            for &follower in day {
                let rename = |option| renamed.get(&option).copied().unwrap_or(option);
                let mut row: Vec<Form> = self.options(follower).map(rename).collect();
                row.sort_unstable();
                bytes += 128 + size_of_val(&row[..]);
                budget.spend(16 * row.len() as u64).and(budget.hold(bytes))?;
                born.push((row, follower));
            }
            born.sort_unstable();
            for (row, follower) in born {
                renamed.insert(follower, Form::stored(rows.len()));
                rows.push(row);
            }
        }
        Ok(FormTable { rows, root: renamed.get(&form).copied().unwrap_or(form) })
    }

    /// The form that a table holds.
    pub fn of_table(&mut self, table: &FormTable, budget: &Budget) -> Result<Form, Halt> {
        let rename = |made: &[Form], form: Form| form.place().map_or(form, |place| made[place]);
        let mut made = Vec::new();
        for row in &table.rows {
            let options = row.iter().map(|&option| rename(&made, option)).collect();
            made.push(self.of_options(options, budget)?);
        }
        Ok(rename(&made, table.root))
    }
}
