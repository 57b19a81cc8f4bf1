//! One entry point for front ends that speak JSON. The browser app is its client, through the
//! server or through WebAssembly.

mod address;
mod analysis;
mod census;
mod chart;
mod confession;
mod draft;
mod games;
mod help;
mod lesson;
mod messages;
mod outline;
mod play;
mod position;
mod progress;
mod question;
mod sections;
mod spots;
mod table;
mod theorem;
#[cfg(test)]
mod typescript;
mod values;
mod view;
mod written;
mod xray;

use std::fmt;

use bouton_engine::{Budget, Language, Solver};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Lists each request by its name, with its handler and the types that it takes and gives.
macro_rules! requests {
    ($($name:literal => $handler:path: $query:ty => $reply:ty,)*) => {
        fn dispatch(context: &mut Context<'_>, name: &str, with: Value) -> Result<Value, Refusal> {
            match name {
                $($name => {
                    let reply: $reply = $handler(context, serde_json::from_value::<$query>(with)?)?;
                    Ok(serde_json::to_value(reply)?)
                })*
                _ => Err(Refusal::from("there is no such request")),
            }
        }

        #[cfg(test)]
        fn declare(types: &mut typescript::Declarations) {
            $(types.request::<$query, $reply>($name);)*
        }
    };
}

requests! {
    "answer" => question::mark: question::AnswerQuery => question::Marked,
    "arrange" => lesson::arrange: lesson::ArrangeQuery => lesson::Arranged,
    "chart" => chart::chart: chart::ChartQuery => chart::Chart,
    "course" => lesson::chapters: () => Vec<lesson::ChapterView>,
    "daily" => question::daily: i32 => question::QuestionView,
    "drill" => question::round: question::RoundQuery => Vec<question::QuestionView>,
    "lesson" => lesson::step: lesson::StepQuery => lesson::StepView,
    "slip" => lesson::slip: lesson::SlipQuery => lesson::SlipView,
    "progress" => progress::update: progress::ProgressQuery => progress::ProgressView,
    "analysis" => analysis::analysis: view::Given => analysis::Analysis,
    "census" => census::census: census::CensusQuery => census::CensusView,
    "numbers" => draft::numbers: Vec<String> => Vec<view::Big>,
    "spell" => draft::spell: Vec<draft::TermDraft> => draft::Spelt,
    "outline" => outline::outline: view::Given => outline::Outline,
    "strategy" => values::strategy: view::Given => crate::Card,
    "values" => values::values: values::ValuesQuery => values::Values,
    "examples" => written::examples: () => Vec<written::Example>,
    "rules" => written::rules: String => written::Reading,
    "table" => table::table: table::TableQuery => table::TablePage,
    "theorem" => theorem::theorem: theorem::TheoremQuery => theorem::TheoremView,
    "cell" => table::cell: table::CellQuery => table::CellMoves,
    "games" => games::games: () => games::Catalogue,
    "confession" => confession::confess: play::MatchRecord => confession::Confession,
    "hints" => help::hints: view::Given => Vec<help::HintView>,
    "lay-out" => play::lay_out: play::LayOutQuery => view::View,
    "messages" => messages::messages: Vec<String> => messages::Messages,
    "move" => position::make_move: position::MoveQuery => position::Moved,
    "opponents" => play::opponents: () => Vec<play::OpponentEntry>,
    "reply" => play::reply: play::ReplyQuery => play::Reply,
    "review" => play::review: play::MatchRecord => play::RoundReview,
    "round" => play::round: play::MatchRecord => play::Round,
    "sections" => sections::sections: () => Vec<sections::Section>,
    "upgrade-address" => address::upgrade: address::Entries => address::Entries,
    "view" => position::view: view::Given => view::View,
    "worksheet" => help::worksheet: help::SheetQuery => String,
    "xray" => xray::xray: view::Given => xray::Xray,
}

/// Answers requests, and keeps what it has computed for the next one.
///
/// A request is `{"ask": NAME, "with": QUERY}`, with a `"language"` unless it is English, and its
/// reply is `{"ok": REPLY}` or `{"error": MESSAGE}`. No reply depends on an earlier request, and
/// none opens a file.
///
/// ```
/// use bouton_coach::Service;
/// use bouton_engine::Budget;
///
/// let request = r#"{"ask": "view", "with": {"position": "abacan"}}"#;
/// let reply = Service::new().handle(request, &Budget::new());
/// assert!(reply.contains(r#""short":"1 3 5 7 9""#));
/// ```
#[derive(Debug, Default)]
pub struct Service {
    solver: Solver,
}

impl Service {
    /// A service that has computed nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The reply to one request, both in JSON.
    pub fn handle(&mut self, request: &str, budget: &Budget) -> String {
        #[derive(Deserialize)]
        struct Request {
            ask: String,
            #[serde(default)]
            with: Value,
            language: Option<String>,
        }

        #[derive(Serialize)]
        #[serde(rename_all = "lowercase")]
        enum Reply {
            Ok(Value),
            Error(String),
        }

        let mut context = Context { solver: &mut self.solver, budget };
        let reply = serde_json::from_str(request)
            .map_err(Refusal::from)
            .and_then(|Request { ask, with, language }| {
                let language = language.map_or(Ok(Language::default()), |code| code.parse())?;
                language.scope(|| dispatch(&mut context, &ask, with))
            })
            .map_or_else(|refusal| Reply::Error(refusal.0), Reply::Ok);
        serde_json::to_string(&reply).expect("JSON values have strings for keys")
    }
}

/// What a handler works with.
struct Context<'a> {
    solver: &'a mut Solver,
    budget: &'a Budget,
}

/// Why a request has no answer, in words for the user. `?` makes one of any error.
struct Refusal(String);

impl<E: fmt::Display> From<E> for Refusal {
    fn from(cause: E) -> Self {
        Self(crate::words::as_label(&cause.to_string()))
    }
}
