//! Grids of values, and the census of a position.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::run::{Ran, bouton, command, fed, finish};

const WYTHOFF: &str = "rules:{state x, y; move x - k, y for k in 1..x; move x, y - k for k in 1..y; \
                       move x - k, y - k for k in 1..min(x, y)}";
/// Counts down from 2, goes to and fro between 3 and 4, and has no state from 5 on.
const RING: &str = "rules:{state n; where n < 5; move n - 1 if n < 3; move 7 - n if n > 2}";

fn on(game: &str, arguments: &str) -> Ran {
    finish(command(arguments).arg(game))
}

#[test]
fn each_cell_is_what_solving_its_position_gives() {
    for game in ["wythoff", WYTHOFF, "staircase", "moore:1", "take:1,3,4"] {
        let pairs = (2..=9).flat_map(|a| (2..=9).map(move |b| format!("{game} {a} {b}\n")));
        let lines: String = pairs.collect();
        for (flag, key) in [("", "nim_value"), ("--outcomes", "outcome"), ("--misere", "outcome")] {
            let grid =
                on(game, &format!("values --heaps 2 --from 2 --upto 9 --json {flag}")).json();
            let rows = grid["values"].as_array().unwrap().iter();
            let cells: Vec<&Value> = rows.flat_map(|row| row.as_array().unwrap()).collect();
            let flag = if flag == "--misere" { flag } else { "" };
            let solved = fed(&format!("solve --file - --json {flag}"), &*lines).json_lines();
            assert_eq!(
                cells,
                solved.iter().map(|it| &it[key]).collect::<Vec<_>>(),
                "{game} {flag}"
            );
        }
    }
}

#[test]
fn a_grid_comes_as_a_table_as_csv_and_as_a_plot() {
    assert!(bouton("values wythoff --upto 2 --outcomes").out.contains("1 | · · ■\n2 | · ■ ·\n"));
    let csv = on(WYTHOFF, "values --upto 2 --format csv").out;
    assert_eq!(csv, "x\\y,0,1,2\n0,0,1,2\n1,1,2,0\n2,2,0,1\n");
    let folder = tempfile::tempdir().unwrap();
    let plot = folder.path().join("grid.svg");
    for flags in ["--misere", "--upto 40"] {
        assert_eq!(finish(command(&format!("values wythoff {flags} --plot")).arg(&plot)).status, 0);
    }
    assert!(std::fs::read_to_string(plot).unwrap().contains("Nim-values of wythoff"));
}

#[test]
fn numbers_that_do_not_vary_are_fixed_by_name() {
    let grid = bouton("values nim --fix b=5 --upto 1 --json").json();
    assert_eq!((&grid["axes"], &grid["values"]), (&json!(["a", "c"]), &json!([[5, 4], [4, 5]])));
    for (arguments, message) in [
        ("values nim --heaps 3", "--fix c=1"),
        ("values wythoff --fix z=1", "cannot be fixed"),
        ("values wythoff --fix c=1", "two heaps"),
        ("values wythoff --upto 1e9", "memory limit"),
    ] {
        let ran = bouton(arguments);
        assert!(ran.status == 2 && ran.err.contains(message), "{arguments}: {}", ran.err);
    }
}

#[test]
fn draws_and_missing_states_are_told_apart() {
    let values =
        |flags| on(RING, &format!("values --upto 5 --json {flags}")).json()["values"].clone();
    assert_eq!(values(""), json!([0, 1, 0, "inf", "inf", null]));
    assert_eq!(values("--misere"), json!(["N", "P", "N", "D", "D", null]));
    let census = finish(command("census --upto 9 --json --guess n!=1").arg(RING)).json();
    assert_eq!([&census["positions"], &census["losing"], &census["drawn"]], [5, 2, 2]);
    assert_eq!(census["refutation"]["outcome"], "D");
}

#[test]
fn the_values_of_a_graph_are_those_of_its_nodes() {
    let csv = on("graph:{a b; a c; b c; d e; e d}", "values --format csv").out;
    assert_eq!(csv, "node,value\na,2\nb,1\nc,0\nd,inf\ne,inf\n");
}

#[test]
fn marienbad_has_twenty_safe_positions() {
    let census = bouton("census marienbad --list --json").json();
    assert_eq!(census["losing"], 20);
    let card = bouton("strategy marienbad").out.replace('\n', " ");
    assert!(card.contains("1 1 4 4, 1 1 5 5, 1 2 4 7, 1 2 5 6, 1 3 4 6 and 1 3 5 7."), "{card}");
    assert!(census["list"].as_array().unwrap().contains(&json!("nim 1 2 5 6")));
    assert_eq!(bouton("census marienbad --ordered --json").json()["positions"], 2 * 4 * 6 * 8);
    assert_eq!(
        bouton("census marienbad --guess xor==0 --json").json()["counterexample"],
        "nim 0 0 0 0"
    );
}

#[test]
fn a_census_of_a_position_covers_sums_and_boards() {
    let counts = |position: &str| {
        let census = bouton(&format!("census {position} --json")).json();
        ["positions", "losing"].map(|key| census[key].as_u64().unwrap())
    };
    // Kayles 3 leads to 0, 1, 2 and 1 1, whose values are 3, 0, 1, 2 and 0.
    assert_eq!(counts("kayles 3"), [5, 2]);
    assert_eq!(counts("kayles 3 + nim 1"), [10, 3]);
    assert_eq!(counts("cram 2x2"), [6, 2]);
    let list = bouton("census wythoff 1 2 + wythoff 2 1 --list --json").json()["list"].clone();
    let lost: BTreeSet<&str> = list.as_array().unwrap().iter().flat_map(Value::as_str).collect();
    assert!(
        lost.contains("wythoff 0 0 + wythoff 1 2") && !lost.contains("wythoff 1 2 + wythoff 0 0")
    );
    assert_eq!(bouton("census nim 1000 1000 1000 --memory-limit 1").status, 3);
}

#[test]
fn the_cells_that_fit_in_memory_are_kept() {
    let ran = bouton("values coins:20 --upto 60 --memory-limit 2 --json");
    let cells = ran.json()["values"].as_array().unwrap().len();
    assert!(ran.status == 3 && (10..60).contains(&cells), "{cells}");
    let fewer = bouton(&format!("values coins:20 --upto {} --json", cells - 1));
    assert_eq!(ran.json()["values"], fewer.json()["values"]);
}
