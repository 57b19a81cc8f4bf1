//! A game of the user's own, written in the [rule language](crate::base::language).

mod board;
mod examples;
mod heap_rule;
mod heaps;
mod table;
mod theory;

use std::io::Read;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use crate::base::language::{MAX_BYTES, Moves, Program, Status};
use crate::base::{Budget, Convention, Flow, Halt, Mistake, Options, Outcome, State};
use crate::game::{
    Arguments, Board, Family, Game, Parameter, Request, RuleLanguage, Rules, Theory,
};
use crate::kit::heaps::Heaps;
use crate::methods::heap::HeapRule;
use crate::phrase;

pub(super) const FAMILIES: &[Family] = &[Family {
    title: phrase!("Your own game"),
    rules: phrase!("your own game: FILE has its rules in a few lines, or they stand in braces"),
    example: "rules:{state a, b; move a - 1, b; move a, b - 1; move a - 1, b - 1} 4 5",
    parameter: Parameter::Rules,
    blank: phrase!("Rules"),
    arguments: Arguments::Written(phrase!("The numbers of the position")),
    language: Some(RuleLanguage {
        read: |text| Ok(Game::new(OwnGame::new(Program::read(text)?))),
        examples: examples::EXAMPLES,
    }),
    ..Family::new("rules:FILE", OwnGame::read)
}];

/// Two choices may leave the same. Among the first options of a state, it is listed once.
const MOST_COMPARED: usize = 1 << 10;

/// The steps, some tens of milliseconds, for a question that comes with no budget.
const UNBUDGETED: u64 = 1 << 22;

struct OwnGame {
    moves: Arc<Moves>,
    /// The same game as one of heaps, if it is known to be one.
    known: Option<HeapRule>,
    /// Whether a heap of 0 has no move, so that a split need not show it.
    drops_zeros: bool,
    /// Whether every move only takes from the state's numbers.
    only_takes: bool,
}

impl OwnGame {
    /// The game of `rules:FILE` or of `rules:{TEXT}`.
    fn read<'a>(request: &Request<'a, '_>) -> Result<Game, Mistake<'a>> {
        let source = request.parameter;
        let program = match source.strip_prefix('{').and_then(|text| text.strip_suffix('}')) {
            Some(text) => Program::read(text).map_err(|error| {
                let span = error.span();
                error.within(&text[span])
            }),
            None if source.is_empty() => {
                return Err(Mistake::new(source, "the rules are missing here").help(
                    "Name a file, as in rules:my.game, or give them in braces and quotation \
                     marks, as in \"rules:{state n; move n - k for k in 1..3} 21\".",
                ));
            }
            None => {
                let mut bytes = Vec::new();
                let read = request.open()?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
                read.map_err(|error| {
                    Mistake::new(source, format!("cannot read {source}: {error}"))
                })?;
                Program::read(&String::from_utf8_lossy(&bytes))
                    .map_err(|error| error.within(source))
            }
        };
        let game = Self::new(program?);
        if let Some(pass) = game.moves.pass_in_words() {
            request.note(&pass);
        }
        let heaps = game.known.clone().map(|rule| Heaps { rule, formula: None });
        let game = Game::new(game);
        Ok(heaps.into_iter().fold(game, Game::taught))
    }

    fn new(program: Program) -> Self {
        let (known, only_takes) = (heap_rule::recognise(&program), board::only_takes(&program));
        let may_have_zeros = program.width() == 1 && program.splits();
        let moves = Arc::new(Moves::new(program));
        let any_move = || moves.each(&[0], &unbudgeted(), &mut |_| Err(None::<Halt>));
        Self { drops_zeros: may_have_zeros && any_move().is_ok(), known, only_takes, moves }
    }

    fn program(&self) -> &Program {
        self.moves.program()
    }

    /// An ascending option as it is shown.
    fn tidied<'a>(&self, option: &'a [State]) -> &'a [State] {
        let zeros = option.iter().take_while(|part| self.drops_zeros && part[..] == [0]).count();
        &option[zeros.min(option.len().saturating_sub(1))..]
    }
}

fn unbudgeted() -> Budget {
    Budget::new().share(UNBUDGETED)
}

impl Rules for OwnGame {
    fn name(&self) -> String {
        format!("rules:{{{}}}", self.program().text())
    }

    fn options(&self, state: &State, out: &mut Options<'_>) -> Flow {
        if let Some(rule) = &self.known {
            return rule.options(state, out);
        }
        let mut seen = FxHashSet::<SmallVec<[State; 1]>>::default();
        self.moves.each(state, out.budget(), &mut |option| {
            let option = self.tidied(option);
            let is_new = match seen.len() {
                MOST_COMPARED => !seen.contains(option),
                _ => seen.insert(option.into()),
            };
            if is_new { out.add_sum(option) } else { Ok(()) }
        })
    }

    fn in_words(&self) -> String {
        self.program().in_words()
    }

    fn in_sentences(&self) -> Vec<String> {
        self.program().in_sentences()
    }

    fn identity(&self) -> Option<String> {
        Some(self.name())
    }

    fn spelt_out(&self) -> Option<String> {
        Some(self.name())
    }

    fn names(&self) -> &[String] {
        self.program().names()
    }

    fn refusal(&self, state: &State) -> Option<String> {
        matches!(self.moves.status(state), Ok(Status::Absent))
            .then(|| format!("'where' says that {}", self.program().domain_in_words()))
    }

    fn start(&self) -> &[State] {
        &self.program().start
    }

    fn convention(&self) -> Option<Convention> {
        self.program().convention
    }

    fn has_values(&self) -> bool {
        !self.program().names_winners()
    }

    fn may_loop(&self) -> bool {
        self.known.is_none() && !self.only_takes
    }

    fn result(&self, state: &State) -> Option<Outcome> {
        if let Ok(Status::Over(result)) = self.moves.status(state) { result } else { None }
    }

    fn heap_rule(&self) -> Option<&HeapRule> {
        self.known.as_ref()
    }

    fn as_heaps(&self) -> Option<HeapRule> {
        self.known.clone().or_else(|| heaps::Heaps::rule(&self.moves, self.name()))
    }

    fn instead_of_heaps(&self) -> Option<&'static str> {
        Some(
            "Such a game has a state of one number, no 'win if' or 'lose if', and moves that lower it.",
        )
    }

    fn in_language(&self, _: Option<usize>) -> Option<String> {
        Some(self.program().text())
    }

    fn theory(&self) -> Option<Box<dyn Theory>> {
        match &self.known {
            Some(rule) => rule.theory(),
            None => Some(Box::new(theory::Tables::new(self.moves.clone()))),
        }
    }

    fn board(&self) -> Option<&dyn Board> {
        self.known.as_ref().map_or(Some(self), Rules::board)
    }
}

#[cfg(test)]
mod tests;
