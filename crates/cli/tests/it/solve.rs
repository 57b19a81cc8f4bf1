//! `bouton solve` on one position, and what all commands share.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::json;

use crate::run::{bouton, command, finish};

#[test]
fn the_json_has_the_promised_keys() {
    let answer = bouton("solve 1 3 1 --misere --json").json();
    let promised = json!({
        "position": "nim 1 3 1", "convention": "misere", "outcome": "N", "nim_value": 3,
        "winning_moves": [{"text": "take 2 from B", "result": "nim 1 1 1"}], "more_moves": false,
    });
    for (key, value) in promised.as_object().unwrap() {
        assert_eq!(&answer[key], value, "{key}");
    }
}

#[test]
fn the_text_gives_the_rules_the_verdict_and_the_moves() {
    let ran = bouton("solve 5 4 6 --misère --explain");
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    for told in ["take 3 from A", "take 1 from B", "take 5 from C", "wins", "loses"] {
        assert!(ran.out.contains(told), "{told} is missing from\n{}", ran.out);
    }
    assert_eq!(bouton("solve abacan").out.matches("take 1 from").count(), 5);
}

#[test]
fn the_other_convention_is_mentioned_only_where_nobody_chose_and_it_differs() {
    let mentions = |position| bouton(&format!("solve {position}")).out.contains("--misere");
    assert_eq!(["1 1", "2 2", "1 1 --normal"].map(mentions), [true, false, false]);
}

#[test]
fn a_result_feeds_back_in_as_a_lost_position() {
    let answer = bouton("solve Kayles 1000000000000000000 + 4 + take:1-3 10 --json").json();
    let result = answer["winning_moves"][0]["result"].as_str().unwrap();
    assert_eq!(finish(command("solve --json").arg(result)).json()["outcome"], "P");
}

#[test]
fn bad_input_is_shown_with_its_place_and_the_nearest_name() {
    let ran = bouton("solve nim 3 + kayels 7 --json");
    assert_eq!((ran.status, ran.out.as_str()), (2, ""));
    for told in ["nim 3 + kayels 7", "        ^^^^^^", "kayles"] {
        assert!(ran.err.contains(told), "{told} is missing from\n{}", ran.err);
    }
    for bad in
        ["1,000", "1.000", "-3 4", "18446744073709551616", "abacan + 3", "3 --misere --normal"]
    {
        assert_eq!(bouton(&format!("solve {bad}")).status, 2, "{bad}");
    }
}

#[test]
fn past_the_time_limit_the_answer_is_unknown_with_what_was_tried() {
    let ran = bouton("solve grundy 1000000000000000000 --time-limit 0.05 --json");
    let answer = ran.json();
    assert_eq!((ran.status, &answer["outcome"]), (3, &json!("unknown")));
    assert_eq!((&answer["nim_value"], &answer["winning_moves"]), (&json!(null), &json!([])));
    assert!(answer["stopped"].is_string());
}

#[test]
fn a_seed_repeats_the_peanuts() {
    let piles = |seed| bouton(&format!("solve peanuts --json --seed {seed}")).out;
    assert_eq!(piles(1), piles(1));
    assert!((2..6).any(|seed| piles(seed) != piles(1)));
}

#[test]
fn colour_is_for_terminals_and_yields_to_no_color() {
    let is_coloured = |variables: &[(&str, &str)]| {
        let mut command = command("solve 3 4 5 --explain");
        finish(command.env_remove("NO_COLOR").envs(variables.iter().copied())).out.contains('\x1b')
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!is_coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_bouton"))
        .args(["solve", "kayles", "1000000", "--max-moves", "20000"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn every_listed_game_has_an_example_that_solves() {
    let games = bouton("games --json").json();
    let examples =
        games["games"].as_array().unwrap().iter().map(|game| game["example"].as_str().unwrap());
    for example in examples.filter(|example| !example.starts_with("graph:")) {
        let ran = finish(command("solve").arg(example));
        assert_eq!(ran.status, 0, "{example}: {}", ran.err);
    }
}

#[test]
fn the_help_of_a_command_starts_as_the_list_describes_it() {
    let list = bouton("--help").out;
    let lines = list.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands = lines.take_while(|line| !line.is_empty()).map(|line| line[2..].split_once(' '));
    let named = commands.flatten().filter(|(name, _)| !["", "help"].contains(name));
    assert!(named.clone().count() > 10);
    for (name, about) in named {
        assert!(bouton(&format!("{name} --help")).out.starts_with(about.trim()), "{name}");
    }
}

#[test]
fn completions_name_the_commands() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(bouton(&format!("completions {shell}")).out.contains("solve"), "{shell}");
    }
}

#[test]
fn a_position_in_place_of_a_command_is_solved() {
    for position in ["3 4 5", "kayles 7", "--misere 1 3 1 --json", "S(1,2,4) 7 --explain", "abacan"]
    {
        let ran = bouton(position);
        assert_eq!((ran.status, ran.out), (0, bouton(&format!("solve {position}")).out));
    }
    assert!(bouton("solv 3 4").err.contains("similar subcommand"));
}

#[test]
fn text_names_the_game_as_it_was_typed_and_json_by_its_rules() {
    assert!(bouton("solve abacan").out.starts_with("abacan 1 3 5 7 9\n"));
    assert_eq!(bouton("solve abacan --json").json()["position"], "take:1-3 1 3 5 7 9");
}

#[test]
fn misere_chomp_is_told_apart_from_the_usual_game() {
    assert!(bouton("solve chomp 2x3 --misere").out.contains("usual"));
    assert!(!bouton("solve chomp 2x3").out.contains("usual"));
}

#[test]
fn written_rules_are_shown_with_the_moves_from_a_small_position() {
    let ran = finish(command("solve").arg("rules:{state n; move n - k for k in [1, 3, 4]} 30"));
    assert!(ran.out.contains("(7) can become (6), (4) or (3)."), "{}", ran.out);
    assert!(!bouton("solve 3 4").out.contains("can become"));
}
