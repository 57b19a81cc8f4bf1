//! Moves as people and bots type them.

use super::reader::parts_like;
use crate::base::{self, Break, Budget, Language, Mistake, State, quoted};
use crate::game::{Game, IllegalMove, Move, Position, Term, heap_names, part_index};
use crate::say;

/// How many moves are compared with a text that fits no short form.
const MOST_DESCRIBED: usize = 20_000;

/// Words that a sentence means the same without, in the singular.
const FILLERS: [&str; 10] =
    ["and", "the", "heap", "pile", "row", "peanut", "bead", "counter", "pin", "stone"];

type Reading = Option<Result<Move, IllegalMove>>;

impl Position {
    /// Reads a move: `B 2`, `take 2 from B`, `B = 1 4` (what the part becomes), the position that
    /// it leaves, or the words of [`Position::describe`].
    ///
    /// ```
    /// use bouton_engine::{Budget, Position};
    ///
    /// let position = Position::parse("5 4 6", None)?;
    /// for text in ["b 1", "take 1 from B", "B = 3", "5 3 6", "nim 5 3 6"] {
    ///     let typed = position.read_move(text, &Budget::new())?;
    ///     assert_eq!(position.result_of(&typed), "nim 5 3 6");
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn read_move(&self, text: &str, budget: &Budget) -> Result<Move, IllegalMove> {
        let text = text.trim();
        // The other forms pick numbers out of English, whose order a translation need not keep.
        let is_sentence = || !text.contains('=') && text.matches(char::is_alphabetic).count() > 1;
        let is_foreign = Language::current() != Language::default() && is_sentence();
        if is_foreign && let Some(Ok(found)) = self.as_words(text, budget) {
            return Ok(found);
        }
        let forms = [
            Self::as_heaps,
            Self::as_becomes,
            Self::as_sentence,
            Self::as_short,
            Self::as_result,
            |it: &Self, text: &str, budget: &Budget| {
                Language::default().scope(|| it.as_words(text, budget))
            },
        ];
        let mut refusal = None;
        for form in forms {
            match form(self, text, budget) {
                Some(Ok(found)) => return Ok(found),
                Some(Err(why)) => refusal = refusal.or(Some(why)),
                None => {}
            }
        }
        Err(refusal.unwrap_or_else(|| {
            let example = self.moves(1, budget).ok().and_then(|mut moves| moves.pop());
            let typed = quoted(text);
            IllegalMove(match example {
                Some(example) => say!(
                    "{typed} is not a move. Type one like '{words}', or what it leaves, like {left}",
                    typed,
                    words = self.describe(&example),
                    left = quoted(&self.after(&example).short()),
                ),
                None => say!("{typed} is not a move", typed),
            })
        }))
    }

    /// A move in no language, as it is stored: its part and what that becomes, `B=1 4`. Pieces
    /// that are not to be sorted have a slash between them, `B=4/1`.
    pub fn code_of(&self, played: &Move) -> String {
        let code = format!("{}={}", self.name(played.part()), self.change_of(played));
        if self.is_unsorted(played) { code.replace(' ', "/") } else { code }
    }

    /// What a move's part becomes or, if that is a [record](crate::Board::is_record), what is added.
    pub fn change_of(&self, played: &Move) -> String {
        let option = self.part(played.part()).map(|(game, _)| game.write(played.option()));
        let (option, so_far) = (option.unwrap_or_default(), self.record_of(played.part()));
        option.strip_prefix(&so_far).unwrap_or(&option).into()
    }

    /// The part at `index` as it is written, if moves only add to that, and otherwise nothing.
    fn record_of(&self, index: usize) -> String {
        let part = self.part(index).filter(|(game, _)| game.board().is_record());
        part.map_or_else(String::new, |(game, state)| game.write(std::slice::from_ref(state)))
    }

    /// The index of the part with this letter, unless that is a later one of several.
    fn part_named(&self, name: &str) -> Option<usize> {
        let letter = part_index(name)?;
        Some(self.lettered(letter)).filter(|&index| self.first_letter(index) == letter)
    }

    /// `A 2 C 1`, in a part with a letter for each of its heaps.
    fn as_heaps(&self, text: &str, budget: &Budget) -> Reading {
        let mut parts = self.spare_letters().filter(|&(_, spare)| spare > 0).map(|(part, _)| part);
        let index = match heap_names(text).next() {
            Some(letter) => parts.find(|&part| part == self.lettered(letter)),
            // `both 2` needs no letter while only one part could be meant.
            None if text.to_lowercase().contains("both") => {
                parts.next().filter(|_| parts.next().is_none())
            }
            None => None,
        };
        self.short_move(index?, text, budget)
    }

    /// `B = 1 4`
    fn as_becomes(&self, text: &str, budget: &Budget) -> Reading {
        let (name, option) = text.split_once('=')?;
        let (index, option) = (self.part_named(name.trim())?, option.trim());
        let so_far = self.record_of(index);
        let added = option.strip_prefix(&so_far).unwrap_or(option);
        Some(self.becomes(index, &[&so_far, added].concat(), budget))
    }

    fn becomes(&self, index: usize, option: &str, budget: &Budget) -> Result<Move, IllegalMove> {
        let (game, state) = self.named_part(index)?;
        let board = game.board();
        if board.heap(state).is_some() && option.contains('/') {
            let pieces = board.read(&option.replace('/', " ")).map_err(refusal)?;
            if pieces.len() > 1 {
                return self.move_in_place(index, pieces, budget);
            }
        }
        let states = board.read(option.trim()).map_err(refusal)?;
        if states.is_empty() {
            return Err(IllegalMove(say!("say what {name} becomes", name = self.name(index))));
        }
        self.heap_left(index, option, budget).unwrap_or_else(|| self.move_to(index, states, budget))
    }

    /// One number, for a heap whose state holds more than its size, as in Fibonacci Nim.
    /// The number is what is left, and the rest of the state follows from the move.
    fn heap_left(&self, index: usize, text: &str, budget: &Budget) -> Reading {
        let (game, state) = self.part(index).filter(|(_, state)| state.len() > 1)?;
        let left: u64 = base::number(text.trim()).ok()?;
        let heap = game.board().heap(state)?;
        let name = self.name(index);
        let Some(amount) = heap.checked_sub(left) else {
            return Some(Err(IllegalMove(say!("{name} has only {heap}", name, heap))));
        };
        Some(self.short_move(index, &amount.to_string(), budget)?.map_err(|IllegalMove(why)| {
            IllegalMove(say!(
                "leaving {left} in {name} would take {amount}, but {why}",
                left,
                name,
                amount,
                why
            ))
        }))
    }

    /// `take 2 from B`, `take 2 from B, leaving 1 and 4`, `split B into 1 and 4`
    fn as_sentence(&self, text: &str, budget: &Budget) -> Reading {
        let typed = text.replace(',', " ");
        let text = typed.to_lowercase();
        // What is taken may be a name, whose letter case counts.
        let as_typed = |word| typed.split_whitespace().find(|it| it.to_lowercase() == word);
        let mut words = Vec::new();
        for word in text.split_whitespace() {
            // Among thousands of heaps, one is called AND, and another PIN.
            let is_name = matches!(words.last(), Some(&("from" | "split")))
                && self.part_named(word).is_some_and(|index| self.part(index).is_some());
            if is_name || !FILLERS.contains(&word.strip_suffix('s').unwrap_or(word)) {
                words.push(word);
            }
        }
        match words[..] {
            ["take" | "remove" | "slide", amount] => {
                self.short_move(self.only_part_left()?, as_typed(amount)?, budget)
            }
            ["take" | "remove" | "slide", amount, "from" | "of" | "off" | "in", name]
            | [amount, "from" | "of" | "off" | "in", name] => {
                self.short_move(self.part_named(name)?, as_typed(amount)?, budget)
            }
            // Beside other games, `2 B` could be a position: a node can have either name.
            [amount, name]
                if name.len() == 1 && self.parts().all(|part| plain_heap(part).is_some()) =>
            {
                self.short_move(self.part_named(name)?, amount, budget)
            }
            ["split", name, "into", ref parts @ ..] => {
                self.leaving(self.part_named(name)?, "0", parts, budget)
            }
            ["take", amount, "from", name, "leaving", ref parts @ ..] => {
                self.leaving(self.part_named(name)?, amount, parts, budget)
            }
            _ => None,
        }
    }

    /// The one part that is not an empty heap.
    fn only_part_left(&self) -> Option<usize> {
        let mut left = (self.parts().enumerate()).filter(|&(_, part)| plain_heap(part) != Some(0));
        left.next().filter(|_| left.next().is_none()).map(|(index, _)| index)
    }

    fn leaving(&self, index: usize, amount: &str, parts: &[&str], budget: &Budget) -> Reading {
        let heap = plain_heap(self.part(index)?)?;
        let amount: u64 = amount.parse().ok()?;
        Some(self.becomes(index, &parts.join(" "), budget).and_then(|found| {
            let taken = found.option().iter().fold(heap, |left, part| left - part[0]);
            if taken == amount {
                Ok(found)
            } else {
                Err(IllegalMove(say!("leaving those takes {taken}, not {amount}", taken, amount)))
            }
        }))
    }

    /// `B 2`, or a game's own short form, which needs no letter where there is one part.
    fn as_short(&self, text: &str, budget: &Budget) -> Reading {
        let (name, words) =
            text.split_at(text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len()));
        let words = words.trim_start_matches([',', ':']).trim();
        // Longer words are more likely a game's name than the name of a part that is not there.
        let index =
            self.part_named(name).filter(|&index| name.len() == 1 || self.part(index).is_some());
        let named = index.and_then(|index| self.short_move(index, words, budget));
        // A bare number beside one heap is what it leaves: guessing would mislead near the end.
        let is_numbers = |text: &str| base::numbers::<u64>(text).is_ok();
        let could_be_left = || {
            parts_like(self.terms(), text).is_some()
                || (is_numbers(text) && is_numbers(&self.short()))
        };
        let is_cell = |(game, _): (&Game, _)| game.board().reads_bare_number();
        let is_bare =
            self.part(1).is_none() && (!could_be_left() || self.part(0).is_some_and(is_cell));
        match named {
            None | Some(Err(_)) if is_bare => match self.short_move(0, text, budget) {
                Some(Ok(found)) => Some(Ok(found)),
                bare => named.or(bare),
            },
            _ => named,
        }
    }

    fn short_move(&self, index: usize, words: &str, budget: &Budget) -> Reading {
        let (game, state) = match self.named_part(index) {
            Ok(part) => part,
            Err(missing) => return Some(Err(missing)),
        };
        let option = game.board().read_move(state, words, &self.name(index))?;
        Some(option.map_err(IllegalMove).and_then(|option| self.move_to(index, option, budget)))
    }

    /// `5 3 6`, `nim 5 3 6`
    fn as_result(&self, text: &str, budget: &Budget) -> Reading {
        let after = parts_like(self.terms(), text)?;
        if after.iter().all(Vec::is_empty) {
            return None;
        }
        let mut change = None;
        let mut first = 0;
        for (term, after) in self.terms().iter().zip(&after) {
            if term.parts != *after {
                match difference(term, after) {
                    Some((index, option)) if change.is_none() => {
                        change = Some((first + index, option))
                    }
                    _ => return Some(Err(self.not_one_move(text))),
                }
            }
            first += term.parts.len();
        }
        let Some((index, option)) = change else {
            return Some(Err(IllegalMove(say!("that is the position as it stands"))));
        };
        let found = (self.heap_left(index, text, budget))
            .unwrap_or_else(|| self.move_to(index, option.iter().cloned(), budget));
        Some(found.map_err(|why| match self.short_move(index, text, budget) {
            Some(Ok(meant)) => IllegalMove(say!(
                "{typed} alone is what you leave. To {meant}, type {name} {text}",
                typed = quoted(text),
                meant = self.describe(&meant),
                name = self.name(index),
                text,
            )),
            _ => why,
        }))
    }

    fn not_one_move(&self, text: &str) -> IllegalMove {
        IllegalMove(say!(
            "no single move leaves {typed}. Type the whole position, or a letter and an amount, \
             like A 1",
            typed = quoted(text)
        ))
    }

    /// The words of [`Position::describe`], for any game.
    fn as_words(&self, text: &str, budget: &Budget) -> Reading {
        let (mut found, mut seen, typed) = (None, 0, pieces(text));
        let listing = self.each_move(budget, |candidate| {
            seen += 1;
            found = (pieces(&self.describe(&candidate)) == typed).then_some(candidate);
            if found.is_some() || seen == MOST_DESCRIBED { Err(Break::Enough) } else { Ok(()) }
        });
        listing.ok().and(found).map(Ok)
    }
}

/// The words of a sentence, in small letters. Chinese is typed with spaces or without.
fn pieces(text: &str) -> Vec<String> {
    let words = text.split_whitespace().map(|word| Vec::from_iter(word.chars()));
    let runs = |word: Vec<char>| {
        let runs = word.chunk_by(|a, b| a.is_ascii() && b.is_ascii()).map(String::from_iter);
        Vec::from_iter(runs.map(|run| run.to_ascii_lowercase()))
    };
    words.flat_map(runs).collect()
}

/// The size of a part that is a heap and nothing more.
fn plain_heap((game, state): (&Game, &State)) -> Option<u64> {
    game.board().heap(state).filter(|_| state.len() == 1)
}

/// The one part of `term` that has to change to give `after`, and what it becomes.
fn difference<'a>(term: &Term, after: &'a [State]) -> Option<(usize, &'a [State])> {
    let same = term.parts.iter().zip(after).take_while(|(old, new)| old == new).count();
    let index = same.min(term.parts.len().checked_sub(1)?);
    Some((index, after[index..].strip_suffix(&term.parts[index + 1..])?))
}

fn refusal(mistake: Mistake<'_>) -> IllegalMove {
    IllegalMove(mistake.locate("").to_string())
}
