//! A form in braces, and in Conway's notation.

use super::{Form, FormTable, Forms};
use crate::base::{Budget, Halt};

/// The most characters of a form in braces, which doubles in length with every few moves.
const MOST_IN_BRACES: usize = 100_000;

/// The most braces around a number. To play a form takes work that grows with the square of this.
pub(crate) const MOST_DEPTH: usize = 1000;

/// The most characters of Conway's notation, which only people read.
const MOST_AS_CONWAY: usize = 2000;

/// The work spent on finding the sums that Conway's notation writes as subscripts.
const SUBSCRIPTS: u64 = 1 << 24;

const LOWERED: [&str; 10] = ["₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"];

/// What is still to be written, with the next on top.
#[derive(Clone, Copy)]
enum Piece {
    Text(&'static str),
    Form(Form),
}

impl FormTable {
    /// As in `{1,2,3,{2,3}}`, unless that takes more than 100,000 characters or is 1,000 deep.
    /// A number is a Nim heap, and braces list options.
    pub fn in_braces(&self) -> Option<String> {
        let (mut text, mut pieces) = (String::new(), vec![Piece::Form(self.root)]);
        let mut depth = 0;
        while let Some(piece) = pieces.pop() {
            match piece {
                Piece::Text(sign) => {
                    text += sign;
                    depth -= usize::from(sign == "}");
                }
                Piece::Form(form) => match form.place() {
                    None => text += &form.0.to_string(),
                    Some(place) => {
                        let mut after = "}";
                        for &option in self.rows[place].iter().rev() {
                            pieces.extend([Piece::Text(after), Piece::Form(option)]);
                            after = ",";
                        }
                        text += "{";
                        depth += 1;
                    }
                },
            }
            if text.len() > MOST_IN_BRACES || depth > MOST_DEPTH {
                return None;
            }
        }
        Some(text)
    }

    /// As in `2₂321`, unless that takes more than 2,000 characters.
    ///
    /// Options stand side by side, the latest first. A subscript adds a Nim heap, and `₊` makes
    /// the game whose one option is what stands before it. A heap above 9 is in square brackets.
    pub fn as_conway(&self, budget: &Budget) -> Result<Option<String>, Halt> {
        if self.rows.len() > 8 * MOST_AS_CONWAY {
            return Ok(None);
        }
        // In forms of their own, the options are in the order of the table.
        let mut forms = Forms::new();
        let root = forms.of_table(self, budget)?;
        match forms.write_as_conway(root, &budget.share(SUBSCRIPTS)) {
            Err(Halt::OutOfSteps) => Ok(None),
            answer => answer,
        }
    }
}

impl Forms {
    fn write_as_conway(&mut self, root: Form, budget: &Budget) -> Result<Option<String>, Halt> {
        let (mut text, mut pieces) = (Vec::new(), vec![Piece::Form(root)]);
        while let Some(piece) = pieces.pop() {
            match piece {
                Piece::Text(sign) => text.extend(sign.chars()),
                Piece::Form(form) => match form.as_heap() {
                    Some(size @ 0..10) => text.extend(size.to_string().chars()),
                    Some(size) => text.extend(format!("[{size}]").chars()),
                    None => self.open(form, form == root, &mut pieces, budget)?,
                },
            }
            if text.len() > MOST_AS_CONWAY {
                return Ok(None);
            }
        }
        Ok(Some(text.into_iter().collect()))
    }

    fn open(
        &mut self,
        form: Form,
        is_alone: bool,
        pieces: &mut Vec<Piece>,
        budget: &Budget,
    ) -> Result<(), Halt> {
        let options = self.listed(form)?;
        if let [only] = options[..] {
            pieces.extend([Piece::Text("₊"), Piece::Form(only)]);
        } else if let Some((rest, heap)) = self.less_a_heap(form, &options, budget)? {
            pieces.extend([Piece::Text(LOWERED[heap as usize]), Piece::Form(rest)]);
        } else {
            pieces.extend((!is_alone).then_some(Piece::Text(")")));
            pieces.extend(options.into_iter().map(Piece::Form));
            pieces.extend((!is_alone).then_some(Piece::Text("(")));
        }
        Ok(())
    }

    /// An option and a small Nim heap that add up to `form`. A heap of one is the last choice, so
    /// that 3 + 2 is `3₂`.
    fn less_a_heap(
        &mut self,
        form: Form,
        options: &[Form],
        budget: &Budget,
    ) -> Result<Option<(Form, u64)>, Halt> {
        for heap in (2..10).chain([1]) {
            for &rest in options {
                if self.facts(rest).value ^ heap != self.facts(form).value
                    || self.birthday(rest) + heap < self.birthday(form)
                    || self.options(rest).take(options.len()).count() + (heap as usize)
                        < options.len()
                {
                    continue;
                }
                match self.sum(rest, Form(heap), budget) {
                    Ok(sum) if sum == form => return Ok(Some((rest, heap))),
                    Ok(_) | Err(Halt::TooLarge(_)) => {}
                    Err(halt) => return Err(halt),
                }
            }
        }
        Ok(None)
    }
}
