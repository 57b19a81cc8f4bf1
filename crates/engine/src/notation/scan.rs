//! Cutting a position into terms, and a term into its game and its arguments.

use super::code::{code_word, is_code};
use crate::base::{Mistake, is_separator};
use crate::game::{Family, Parameter};
use crate::games::catalogue;

/// One term of a sum, not yet understood.
pub(super) struct RawTerm<'a> {
    /// The word that names the game; empty if there is none.
    pub(super) game: &'a str,
    pub(super) arguments: &'a str,
    /// What follows the next `+`.
    pub(super) rest: Option<&'a str>,
}

/// Cuts off the first term. Where arguments may be words (`HTTH`, a node), only a known name is
/// taken for a game; elsewhere any word is, so that a slip gets a suggestion.
pub(super) fn term(text: &str, wordy_arguments: bool) -> Result<RawTerm<'_>, Mistake<'_>> {
    let text = text.trim_start_matches(is_separator);
    let is_word = text.starts_with(char::is_alphabetic) || is_code(text);
    let word = if is_word { game_word(text)? } else { &text[..0] };
    let game = if wordy_arguments && family(word).is_none() { &text[..0] } else { word };
    let tail = &text[game.len()..];
    // Nodes may have a plus in their names, so there a sum needs a space before it.
    let plus = match is_path(game) {
        true => {
            tail.match_indices('+').map(|(at, _)| at).find(|&at| tail[..at].ends_with(is_separator))
        }
        false => tail.match_indices('+').map(|(at, _)| at).find(|&at| !is_exponent(&tail[..at])),
    };
    let arguments = tail[..plus.unwrap_or(tail.len())].trim_matches(is_separator);
    let arguments = if arguments.is_empty() { &tail[..0] } else { arguments };
    Ok(RawTerm { game, arguments, rest: plus.map(|at| &tail[at + 1..]) })
}

/// Whether the text ends as `1e+9` does before its sign.
fn is_exponent(text: &str) -> bool {
    text.strip_suffix(['e', 'E']).is_some_and(|it| it.ends_with(|c: char| c.is_ascii_digit()))
}

pub(super) fn is_path(word: &str) -> bool {
    word.split_once(':').is_some_and(|(name, _)| takes(name, Parameter::Graph))
}

/// The families that go by `name` before a colon.
fn with_parameter(name: &str) -> impl Iterator<Item = &'static Family> {
    catalogue().filter(move |family| {
        let mut names =
            family.name().strip_suffix(':').into_iter().chain(family.aliases.iter().copied());
        names.any(|own| is_spelling_of(own, name))
    })
}

fn takes(name: &str, parameter: Parameter) -> bool {
    with_parameter(name).any(|family| family.parameter == parameter)
}

/// Dawson's games are often typed with their apostrophe.
fn is_spelling_of(name: &str, typed: &str) -> bool {
    let letters = typed.chars().filter(|c| !matches!(c, '\'' | '’'));
    letters.map(|c| if c == '_' { '-' } else { c.to_ascii_lowercase() }).eq(name.chars())
}

fn ends_word(c: char) -> bool {
    is_separator(c) || matches!(c, '+' | '[' | '(')
}

fn game_word(text: &str) -> Result<&str, Mistake<'_>> {
    if is_code(text) {
        return Ok(code_word(text));
    }
    let name_end = text.find(|c| c == ':' || c == '{' || ends_word(c)).unwrap_or(text.len());
    let (name, tail) = text.split_at(name_end);
    let has_amounts =
        !tail.is_empty() && !tail.starts_with(is_separator) && takes(name, Parameter::Amounts);
    let parameter = match tail.strip_prefix(':') {
        Some(parameter) => parameter,
        None if has_amounts && tail.starts_with(['(', '[', '{']) => tail,
        None => return Ok(name),
    };
    // The position itself follows the colon of a game that has nothing to choose.
    if with_parameter(name).any(|family| family.syntax.ends_with(':')) {
        return Ok(&text[..=name.len()]);
    }
    if takes(name, Parameter::Game)
        && !Family::of(parameter).is_some_and(|it| it.parameter == Parameter::Game)
    {
        return Ok(&text[..text.len() - parameter.len() + game_word(parameter)?.len()]);
    }
    let closed_by = |close: char| match parameter[1..].find(close) {
        Some(at) => Ok(Some(at + 2)),
        None => Err(Mistake::new(&parameter[..1], format!("this is never closed with {close}"))),
    };
    let len = match parameter.chars().next() {
        Some('{') if takes(name, Parameter::Rules) => braced_len(parameter).or(closed_by('}')?),
        Some('{') => closed_by('}')?,
        Some('"') => closed_by('"')?,
        Some('(') if has_amounts => closed_by(')')?,
        Some('[') if has_amounts => closed_by(']')?,
        Some('0'..='9') if has_amounts => Some(list_len(parameter)?),
        _ if is_path(text) || takes(name, Parameter::Rules) => parameter.find(char::is_whitespace),
        _ => parameter.find(ends_word),
    };
    Ok(&text[..text.len() - parameter.len() + len.unwrap_or(parameter.len())])
}

/// The length up to the brace that closes the first. A comment on a line of its own may hold any.
fn braced_len(text: &str) -> Option<usize> {
    let (mut depth, mut in_comment, last_line) = (0, false, text.rfind('\n').unwrap_or(0));
    let closes = |&(at, c): &(usize, char)| {
        in_comment = c != '\n' && (in_comment || c == '#') && at < last_line;
        depth += if in_comment { 0 } else { i32::from(c == '{') - i32::from(c == '}') };
        depth == 0
    };
    text.char_indices().find(closes).map(|(at, _)| at + 1)
}

/// The length of the amounts at the start of `text`, which go on after each comma: `1, 3, 4 10`.
fn list_len(text: &str) -> Result<usize, Mistake<'_>> {
    let (mut rest, mut gaps) = (text, Vec::new());
    loop {
        rest = rest.trim_start_matches(|c| c == ',' || !ends_word(c));
        let (list, next) = (&text[..text.len() - rest.len()], rest.trim_start());
        if list.ends_with(',') && next.starts_with(|c: char| c.is_ascii_digit()) {
            gaps.push(&list[list.len() - 1..]);
            rest = next;
            continue;
        }
        return match gaps[..] {
            [comma] if next.starts_with(|c: char| c.is_ascii_digit()) => {
                Err(Mistake::new(comma, "the amounts could end at this comma, or go on")
                    .help("Write the amounts without spaces and then the heaps: take:1,3 10."))
            }
            _ => Ok(list.len()),
        };
    }
}

/// Whether braces hold more than a list of amounts.
fn is_expression(parameter: &str) -> bool {
    let is_listed = |c: char| c.is_ascii_digit() || c.is_whitespace() || ",;.-–…".contains(c);
    let braced = parameter.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
    braced.is_some_and(|text| !text.chars().all(is_listed))
}

/// The family that a word names, and the part of the word that is for it to read.
pub(super) fn family(word: &str) -> Option<(&'static Family, &str)> {
    if is_code(word) {
        return Some((catalogue().find(|family| family.parameter == Parameter::Code)?, word));
    }
    let Some(at) = word.find([':', '(', '[', '{']) else {
        let named = catalogue().find(|family| is_spelling_of(family.syntax, word));
        let has_it = |family: &&Family| family.member(word).is_some();
        let named = named.map(|family| (family, &word[word.len()..]));
        return named.or_else(|| Some((catalogue().find(has_it)?, word)));
    };
    let (name, tail) = word.split_at(at);
    let parameter = tail.strip_prefix(':').or(takes(name, Parameter::Amounts).then_some(tail))?;
    let braced =
        |family: &&Family| family.parameter == Parameter::Expression && is_expression(parameter);
    Some((with_parameter(name).find(braced).or_else(|| with_parameter(name).next())?, parameter))
}

impl Family {
    /// The family that a game's name belongs to, such as that of `take:AMOUNTS` for `take:1-3`.
    pub fn of(name: &str) -> Option<&'static Self> {
        Some(family(name)?.0)
    }

    /// The usual spelling of `name`, if one of this family's games has it as a name of its own.
    pub fn member(&self, name: &str) -> Option<&'static str> {
        self.members.iter().copied().find(|member| is_spelling_of(member, name))
    }
}
