//! What the command makes of a player's entries.

use hexadoku_testing::cli::hexadoku;
use hexadoku_testing::corpus;
use serde_json::{Value, json};

/// A 4×4, whose solution is `1234 3412 2143 4321`.
const CLUES: &str = "A..D.D....D.DC.A";
const RIGHT: &str = ".B..C...........";
const WRONG: &str = ".B..B......A....";

fn position(clues: &str, entries: &str) -> String {
    json!({ "puzzle": clues, "entries": entries }).to_string()
}

fn answer(command: &str, text: &str) -> Value {
    let run = hexadoku(&[command, "--json"], text);
    assert_eq!(run.json().len(), 1, "{}{}", run.stdout, run.stderr);
    run.json().remove(0)
}

fn plain(command: &str, entries: &str) -> (i32, String) {
    let run = hexadoku(&[command], position(CLUES, entries));
    (run.status, run.stdout)
}

#[test]
fn entries_come_from_every_format_that_has_them_and_read_back() {
    let link = hexadoku(
        &["convert", "--to", "link", "--show", "position"],
        position(CLUES, WRONG),
    );
    let texts = [
        &link.stdout,
        ":0000:x:1+2.4+24....4+143.1:::",
        "[Puzzle]\n1..4\n.4..\n..4.\n43.1\n[State]\n12.4\n24..\n..41\n43.1\n",
    ];
    for text in texts {
        for command in ["convert", "solve", "check", "explain"] {
            let again = answer("convert", &answer(command, text).to_string());
            assert_eq!(
                [&again["puzzle"], &again["entries"]],
                [CLUES, WRONG],
                "{command} {text}"
            );
        }
    }
    assert_eq!(answer("convert", CLUES).get("entries"), None);
    assert_eq!(
        answer("convert", &position(CLUES, CLUES)).get("entries"),
        None
    );
}

#[test]
fn entries_that_do_not_fit_their_puzzle_are_refused() {
    for entries in [
        "B...............",
        &".".repeat(81),
        ".B..C..........E",
        ".B..C..........",
    ] {
        let run = hexadoku(&["convert"], position(CLUES, entries));
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{entries}");
        assert!(run.stderr.contains("its entries"), "{}", run.stderr);
    }
}

#[test]
fn check_names_mistakes_without_their_symbols_and_still_succeeds() {
    let expected = [
        (RIGHT, "2 entries, all right so far.\n"),
        (WRONG, "3 entries.\nWrong: r2c1 r3c4\n"),
        (
            ".BC.C.ABBA.C..B.",
            "9 entries, all right. The puzzle is solved.\n",
        ),
    ];
    let verdict = hexadoku(&["check"], CLUES).stdout;
    for (entries, standing) in expected {
        assert_eq!(plain("check", entries), (0, verdict.clone() + standing));
    }
    assert_eq!(
        answer("check", &position(CLUES, WRONG))["mistakes"],
        json!([{ "row": 2, "col": 1 }, { "row": 3, "col": 4 }])
    );
    assert_eq!(answer("check", CLUES)["mistakes"], json!([]));
}

#[test]
fn entries_are_not_judged_against_one_of_several_solutions() {
    let text = position("A...............", WRONG);
    assert_eq!(answer("check", &text)["mistakes"], json!([]));
    assert!(
        hexadoku(&["check"], text)
            .stdout
            .contains("3 entries, which can be judged only")
    );
}

#[test]
fn explain_starts_from_right_entries_and_rates_the_puzzle() {
    let clues = corpus::own_puzzles("minimal").remove(0);
    let solution = answer("solve", &clues)["solution"]
        .as_str()
        .unwrap()
        .to_owned();
    let blank = clues.find('.').unwrap();
    let all_but_one = [&solution[..blank], ".", &solution[blank + 1..]].concat();
    let text = position(&clues, &all_but_one);
    let (own, whole) = (answer("explain", &text), answer("explain", &clues));
    assert_eq!(own["steps"].as_array().unwrap().len(), 1);
    assert_ne!(whole["level"], "easy");
    for rated in [own, answer("rate", &text)] {
        assert_eq!(
            [&rated["level"], &rated["rating"]],
            [&whole["level"], &whole["rating"]]
        );
    }
}

#[test]
fn explain_names_a_wrong_entry_and_starts_from_the_clues() {
    let heading = "3 entries.\nWrong: r2c1 r3c4\nSo these steps start from the clues.\n";
    let from_clues = hexadoku(&["explain"], CLUES).stdout;
    assert_eq!(
        plain("explain", WRONG),
        (0, heading.to_owned() + &from_clues)
    );
    let text = position(CLUES, WRONG);
    assert_eq!(
        answer("explain", &text)["mistakes"],
        answer("check", &text)["mistakes"]
    );
}

#[test]
#[ignore = "needs HEXADOKU_CORPUS"]
fn a_mistake_that_may_be_a_misreading_is_not_stated_as_a_fact() {
    let path = corpus::required_folder().join("paper/pen/drawn-2-wrong.jpg");
    let run = hexadoku(&["check", path.to_str().unwrap()], "");
    assert_eq!(run.status, 0);
    assert!(
        run.stdout.contains("Wrong or misread") && !run.stdout.contains("Wrong:"),
        "{}",
        run.stdout
    );
}
