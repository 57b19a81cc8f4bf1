//! What every layer uses: nimbers, states, budgets, expressions and text.

pub(crate) mod arithmetic;
pub(crate) mod expression;
pub(crate) mod language;

mod budget;
mod class;
mod field;
mod format;
mod listing;
mod loopy;
mod messages;
mod method;
mod mistake;
mod nimber;
mod numbers;
mod outcome;
mod state;
mod words;

pub use budget::{Budget, Fault, Halt};
pub use class::{Class, Tameness, Target};
pub(crate) use format::{check_format, known_format};
pub use listing::{Break, Flow, Options};
pub use loopy::LoopyValue;
pub use messages::{Language, Phrase, all_of, any_of, fill, sentences};
pub use method::Method;
pub use mistake::{Mistake, ParseError, Remedy};
pub(crate) use mistake::{nearest, quoted};
pub use nimber::Nimber;
pub(crate) use numbers::{
    MAX_HEAPS, is_separator, list_items, number, numbers, power, stray_convention, too_many,
    write_numbers,
};
pub use outcome::{Convention, Outcome};
pub use state::State;
pub use words::{Noun, listed};
