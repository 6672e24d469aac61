//! `hexadoku convert`, `count` and `check`, and the options for alphabets.

use hexadoku_testing::cli::hexadoku;
use serde_json::json;

const PUZZLE: &str = "0234 3412 2143 4320";

#[test]
fn convert_writes_each_layout() {
    let convert = |layout| hexadoku(&["convert", "--to", layout], PUZZLE).stdout;
    assert_eq!(convert("line"), ".23434122143432.\n");
    assert_eq!(convert("rows"), ".234\n3412\n2143\n432.\n");
    assert_eq!(convert("csv"), ",2,3,4\n3,4,1,2\n2,1,4,3\n4,3,2,\n");
    let rule = "+-----+-----+\n";
    assert_eq!(
        convert("framed"),
        format!("{rule}| . 2 | 3 4 |\n| 3 4 | 1 2 |\n{rule}| 2 1 | 4 3 |\n| 4 3 | 2 . |\n{rule}")
    );
}

#[test]
fn output_is_in_the_inputs_alphabet_but_json_is_in_letters() {
    assert_eq!(
        hexadoku(&["solve"], PUZZLE).stdout,
        "1234\n3412\n2143\n4321\n"
    );
    assert_eq!(
        hexadoku(&["solve", "--output-alphabet", "a-d"], PUZZLE).stdout,
        "ABCD\nCDAB\nBADC\nDCBA\n"
    );
    let expected =
        json!({ "puzzle": ".BCDCDABBADCDCB.", "alphabet": "1-4", "size": 4, "blank": "0" });
    assert_eq!(hexadoku(&["convert", "--json"], PUZZLE).json(), [expected]);
    for option in ["--alphabet", "--output-alphabet"] {
        assert_eq!(hexadoku(&["solve", option, "1-9"], PUZZLE).status, 2);
    }
}

#[test]
fn doubt_about_the_alphabet_is_voiced() {
    let assumed = hexadoku(&["convert"], format!("1{}", ".".repeat(255)));
    assert!(
        assumed.status == 0 && assumed.stderr.contains("read as 0-F"),
        "{}",
        assumed.stderr
    );
    let refused = hexadoku(&["convert"], format!("01G{}", ".".repeat(253)));
    assert!(
        refused.status == 2
            && refused
                .stderr
                .contains("If 0 is a blank, give --alphabet 1-G"),
        "{}",
        refused.stderr
    );
}

#[test]
fn count_says_when_it_is_not_exact() {
    let input = "A...............\nAB..CD..........\nAA..............";
    let run = hexadoku(&["count", "--limit", "20"], input);
    assert_eq!(
        (run.status, run.stdout.as_str()),
        (0, "at least 20\n12\n0\n")
    );
    let line = &hexadoku(&["count", "--json"], input).json()[0];
    assert_eq!((&line["count"], &line["exact"]), (&json!(72), &json!(true)));
}

#[test]
fn check_names_the_clue_and_its_repair() {
    let mistyped = "1234 3412 2143 4322";
    let run = hexadoku(&["check"], mistyped);
    assert!(
        run.status == 1 && run.stdout.contains("r4c4 is 2; 1 would fit (one solution)"),
        "{}",
        run.stdout
    );
    let line = &hexadoku(&["check", "--json"], mistyped).json()[0];
    assert_eq!(
        line["repairs"],
        json!([{ "row": 4, "col": 4, "value": "A", "unique": true }])
    );
    assert_eq!(line["conflicts"][0], json!({ "row": 2, "col": 4 }));
    let sound = hexadoku(&["check"], PUZZLE);
    assert_eq!((sound.status, sound.stdout.as_str()), (0, "one solution\n"));
}

#[test]
fn check_shows_a_moved_clue_and_open_cells() {
    let moved = &hexadoku(&["check", "--json"], ".134 3412 2143 4321").json()[0];
    let repair =
        json!({ "row": 1, "col": 1, "value": "A", "from": { "row": 1, "col": 2 }, "unique": true });
    assert!(
        moved["repairs"].as_array().unwrap().contains(&repair),
        "{moved}"
    );
    let run = hexadoku(&["check"], "..34 3412 ..43 4321");
    assert!(
        run.stdout.ends_with("differ in: r1c1 r1c2 r3c1 r3c2\n"),
        "{}",
        run.stdout
    );
}
