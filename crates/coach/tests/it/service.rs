//! The service, through JSON as the page uses it.

use bouton_coach::Service;
use bouton_engine::{Budget, Convention, Outcome, Position, Solver};
use serde_json::{Value, json};

pub(crate) fn reply(service: &mut Service, name: &str, with: Value) -> Value {
    let request = json!({"ask": name, "with": with}).to_string();
    serde_json::from_str(&service.handle(&request, &Budget::new())).unwrap()
}

fn ask(name: &str, with: Value) -> Value {
    let mut reply = reply(&mut Service::new(), name, with);
    assert!(reply["error"].is_null(), "{name}: {reply}");
    reply["ok"].take()
}

fn refusal(name: &str, with: Value) -> String {
    reply(&mut Service::new(), name, with)["error"].as_str().expect("a refusal").to_owned()
}

pub(crate) fn record(position: &str, moves: &[&str]) -> Value {
    json!({
        "position": position, "opponent": "perfect", "first": "you", "seed": 1, "round": 1,
        "results": [], "start": null, "moves": moves, "made": moves.len(),
    })
}

#[test]
fn heaps_keep_every_digit() {
    let picks = json!([{"row": 0, "start": "18446744073709551613", "len": "2"}]);
    let query = json!({"position": "18446744073709551615", "choice": {"part": 0, "picks": picks}});
    let moved = ask("move", query);
    assert_eq!(moved["after"]["parts"][0]["rows"][0]["len"], "18446744073709551613");
    assert_eq!(moved["picks"], picks);
}

#[test]
fn a_view_reads_back_with_its_look() {
    let view = ask("view", json!({"position": "abacan 13578", "convention": "normal"}));
    assert_eq!(view["parts"][0]["look"], "beads");
    assert_eq!(ask("view", view.clone()), view);
    let long_row = ask("move", json!({"position": "abacan 100000", "choice": "A 1"}));
    assert_eq!(ask("view", long_row["after"].clone())["short"], "99999");
}

#[test]
fn a_round_is_scored_once() {
    let lost = ask("round", record("peanuts 1 3 1", &["B=0", "A=0", "C=0"]));
    assert_eq!((&lost["results"], &lost["undo"]), (&json!(["opponent"]), &json!(2)));
    let mut retried = record("peanuts 1 3 1", &["B=1", "A=0", "B=0", "C=0"]);
    retried["results"] = lost["results"].clone();
    let won = ask("round", retried);
    assert_eq!((&won["winner"], &won["results"]), (&json!("you"), &lost["results"]));
    assert_eq!((&won["your_score"], &won["their_score"]), (&json!(0), &json!(1)));
}

#[test]
fn only_the_second_player_lays_out() {
    let mut query = json!({"record": record("peanuts", &[]), "piles": "1, 2, 3"});
    assert!(refusal("lay-out", query.clone()).contains("moves second"));
    query["record"]["round"] = json!(2);
    assert_eq!(ask("lay-out", query)["position"], "peanuts 1 2 3");
}

#[test]
fn the_xray_agrees_with_the_solver() {
    let (service, solver) = (&mut Service::new(), &mut Solver::new());
    for game in ["nim", "take:1-3", "take:1,3,4", "0.121", "kayles", "lasker"] {
        for convention in [Convention::Normal, Convention::Misere] {
            for [a, b, c] in (0..7 * 7 * 3).map(|n| [n % 7, n / 7 % 7, n / 49]) {
                let text = format!("{game} {a} {b} {c}");
                let xray =
                    reply(service, "xray", json!({"position": text, "convention": convention}));
                let note = xray["ok"]["note"].as_str().unwrap();
                if note.contains("wild") {
                    assert_eq!(
                        (convention, &xray["ok"]["parts"]),
                        (Convention::Misere, &json!([]))
                    );
                    continue;
                }
                let position = Position::parse(&text, Some(convention)).unwrap();
                let is_lost = solver.outcome(&position, &Budget::new()).unwrap() == Outcome::P;
                assert_eq!(note.contains("loses"), is_lost, "{text}, {convention}: {note}");
                let is_lit = xray["ok"]["columns"].to_string().contains(r#""is_lit":true"#);
                assert_eq!(is_lit, !is_lost && !note.contains("ending"), "{text}, {convention}");
            }
        }
    }
}

#[test]
fn the_xray_fades_the_fours_of_abacan() {
    let xray = ask("xray", json!({"position": "abacan 11 2"}));
    assert_eq!(
        xray["parts"][0],
        json!({"value": "3", "groups": ["3"], "heaps": [], "faded": 8, "set": 4})
    );
}

#[test]
fn bad_requests_are_refused_in_words() {
    for text in ["", "[]", "{}", r#"{"ask": "view"}"#, r#"{"ask": "nothing"}"#, &"[".repeat(9999)] {
        assert!(Service::new().handle(text, &Budget::new()).starts_with(r#"{"error":"#));
    }
    assert!(refusal("view", json!({"position": "1 ".repeat(201)})).contains("at most 200"));
    assert!(refusal("round", record("nim 3", &["A=2", "A=2"])).starts_with("Move 2"));
    for round in [0, u32::MAX] {
        let mut query = record("nim 3", &[]);
        query["round"] = json!(round);
        assert!(refusal("round", query).starts_with("Rounds go from 1"));
    }
}

#[test]
fn no_request_opens_a_file() {
    let position = "graph:Cargo.toml a";
    assert!(refusal("view", json!({"position": position})).contains("cannot be read here"));
}

#[test]
fn every_game_in_the_list_opens_at_a_size_that_is_answered_at_once() {
    // A few milliseconds.
    const STEPS: u64 = 1 << 20;
    let sections = ask("sections", Value::Null);
    let games = |section: &Value| section["games"].as_array().unwrap().clone();
    let tiles: Vec<Value> = sections.as_array().unwrap().iter().flat_map(games).collect();
    assert_eq!([&tiles[0]["title"], &tiles[1]["title"]], ["Peanuts", "Abacan"]);
    assert_eq!(tiles.len(), bouton_engine::catalogue().count());
    for tile in &tiles {
        assert_eq!(tile["view"]["over"], false, "{}", tile["title"]);
        for convention in ["normal", "misere"] {
            let with = json!({
                "position": tile["position"], "convention": convention,
                "opponent": "perfect", "round": 1, "seed": 1,
            });
            let request = json!({"ask": "reply", "with": with}).to_string();
            let reply = Service::new().handle(&request, &Budget::new().share(STEPS));
            assert!(reply.contains(r#""is_guess":false"#), "{with}: {reply:.80}");
        }
    }
}

#[test]
fn a_reply_brings_the_round_that_would_be_asked_for_next() {
    let mut before = record("peanuts 5 4 6", &["A=3", "B=1"]);
    before["made"] = json!(1);
    let query = json!({
        "position": "peanuts 3 4 6", "opponent": "perfect", "round": 1, "seed": 1, "record": before,
    });
    let reply = ask("reply", query);
    let after = record("peanuts 5 4 6", &["A=3", reply["code"].as_str().unwrap()]);
    assert_eq!(reply["round"], ask("round", after));
}
