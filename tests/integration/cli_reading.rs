//! What the command line does with damaged files, links, positions and workbooks.

use hexadoku_testing::cli::hexadoku;
use hexadoku_testing::corpus;

const DAMAGED: &str = ".BCDCDABBADCDCB.\n.BCDCDABADCDCB.\nA..D..A..A..D.B.\n";

#[test]
fn a_damaged_file_gets_no_answer_unless_asked() {
    let refused = hexadoku(&["solve"], DAMAGED);
    assert_eq!((refused.status, refused.stdout.as_str()), (2, ""));

    let run = hexadoku(&["count", "--keep-going"], DAMAGED);
    assert_eq!((run.status, run.stdout.as_str()), (2, "1\nunreadable\n1\n"));
    assert_eq!(run.stderr, refused.stderr);
    assert_eq!(
        hexadoku(&["count", "--keep-going"], &DAMAGED[..17]).status,
        0
    );

    let objects = hexadoku(&["solve", "--keep-going", "--json"], DAMAGED).json();
    assert_eq!(
        objects[1],
        serde_json::json!({ "error": "line 2 has 15 cells, not 16", "line": 2 })
    );
    assert_eq!(objects[2]["verdict"], "unique");
}

#[test]
fn a_link_is_an_argument_and_brings_its_rules() {
    let link =
        "https://example.org/index.html#p=ABC.B...........&rules=jigsaw&regions=AAABCABBCCDBCDDD";
    assert_eq!(
        hexadoku(&["solve", link], "").stdout,
        "ABCD\nBDAC\nCADB\nDCBA\n"
    );
    assert!(
        hexadoku(&["convert", link], "")
            .stderr
            .contains("leaves out its rules")
    );
    let short = hexadoku(&["solve", "https://example.org/fTbNFPQ44g"], "");
    assert!(short.status == 2 && short.stderr.contains("nothing is fetched"));
}

#[test]
fn several_solutions_go_by_the_clues_and_say_so() {
    let run = hexadoku(&["solve"], ":0000:3:....3412........:333 334::");
    assert_eq!(run.stdout, "several solutions\n");
    assert!(
        run.stderr
            .contains("its pencil marks rule out more candidates"),
        "{}",
        run.stderr
    );
    assert_eq!(hexadoku(&["solve"], "....3412........").stderr, "");
}

#[test]
fn marks_that_leave_one_solution_of_several_are_part_of_the_puzzle() {
    let clues = ":0000:3:..343412..434321:";
    assert_eq!(hexadoku(&["count"], format!("{clues}::")).stdout, "2\n");
    let run = hexadoku(&["solve"], format!("{clues}211::"));
    assert_eq!(run.stdout, "1234\n3412\n2143\n4321\n");
    assert!(run.stderr.contains("taken as limits"), "{}", run.stderr);
}

#[test]
fn rules_in_words_are_shown_and_said_not_to_be_applied() {
    let grid = vec![vec![serde_json::json!({}); 4]; 4];
    let board = serde_json::json!({ "size": 4, "grid": grid, "ruleset": "Corners are even." });
    let data = lz_str::compress_to_base64(&board.to_string());
    let run = hexadoku(&["count"], format!("https://f-puzzles.com/?load={data}"));
    assert_eq!(run.stdout, "288\n");
    assert!(run.stderr.ends_with("not applied:\n  Corners are even.\n"));
}

#[test]
fn workbooks_are_known_by_their_bytes_and_other_files_are_named() {
    for name in ["sheet.xlsx", "sheet.ods"] {
        let bytes = std::fs::read(format!(
            "{}/tests/fixtures/{name}",
            env!("CARGO_MANIFEST_DIR")
        ))
        .unwrap();
        let run = hexadoku(&["convert", "--json"], bytes.clone());
        assert_eq!(
            run.json()[0]["puzzle"],
            corpus::own_puzzles("showcase")[0],
            "{name}"
        );
        assert!(
            hexadoku(&["solve"], &bytes[..500])
                .stderr
                .contains("damaged or cut short")
        );
    }
    let picture = hexadoku(&["solve"], &b"GIF89a\x10\0\x10\0\0\0\0"[..]);
    assert!(picture.status == 2 && picture.stderr.contains("a picture (GIF)"));
}
