//! `hexadoku solve`.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use hexadoku_testing::cli::hexadoku;
use hexadoku_testing::{corpus, referee, seeded, slips};

const UNIQUE: &str = ".BCDCDABBADCDCB.";
const SEVERAL: &str = "A...............";
const NONE: &str = "AA..............";

fn as_judge_case(puzzle: &str, line_end: &str) -> String {
    let rows = (0..16).map(|row| puzzle[row * 16..][..16].replace('.', "-") + line_end);
    rows.collect()
}

#[test]
#[ignore = "needs HEXADOKU_CORPUS"]
fn the_judges_file_gets_the_judges_answer() {
    let folder = corpus::required_folder();
    let run = hexadoku(
        &["solve"],
        corpus::text(&folder.join("files/judge-crlf.in")),
    );
    let expected = corpus::text(&folder.join("files/judge-crlf.out"));
    assert_eq!((run.status, run.stdout), (0, expected.replace('\r', "")));
}

#[test]
fn cases_read_alike_with_any_line_end_or_gap() {
    let puzzles = &corpus::own_puzzles("easy")[..3];
    let expected = hexadoku(&["solve"], puzzles.join("\n")).stdout;
    assert_eq!(expected.split("\n\n").count(), puzzles.len());
    for (solution, puzzle) in expected.split("\n\n").zip(puzzles) {
        assert!(referee::solves(puzzle, &solution.replace('\n', "")));
    }
    for (line_end, gap) in [("\n", ""), ("\n", "\n\n"), ("\r\n", ""), ("\r\n", "\r\n")] {
        let cases: Vec<_> = puzzles
            .iter()
            .map(|case| as_judge_case(case, line_end))
            .collect();
        assert_eq!(hexadoku(&["solve"], cases.join(gap)).stdout, expected);
    }
}

#[test]
fn a_line_stands_in_for_a_missing_answer() {
    let run = hexadoku(&["solve"], [SEVERAL, UNIQUE, NONE].join("\n"));
    assert_eq!(
        run.stdout,
        "several solutions\n\nABCD\nCDAB\nBADC\nDCBA\n\nno solution\n"
    );
    assert_eq!((run.status, run.stderr.as_str()), (1, ""));
}

#[test]
fn json_has_a_line_for_each_puzzle() {
    let puzzles = [(UNIQUE, "unique"), (SEVERAL, "multiple"), (NONE, "none")];
    for search in ["learning", "textbook"] {
        let input = puzzles.map(|(puzzle, _)| puzzle).join("\n");
        let lines = hexadoku(&["solve", "--json", "--search", search], input).json();
        assert_eq!(lines.len(), puzzles.len());
        for (line, (puzzle, verdict)) in lines.iter().zip(puzzles) {
            assert_eq!(
                (&line["puzzle"], &line["verdict"]),
                (&puzzle.into(), &verdict.into())
            );
            let grids = ["solution", "other"].map(|field| line[field].as_str().map(str::to_owned));
            referee::assert_backs_verdict(
                puzzle,
                verdict,
                &Vec::from_iter(grids.into_iter().flatten()),
            );
            assert!(line["millis"].is_f64());
        }
    }
}

#[test]
fn a_time_limit_leaves_a_puzzle_undecided() {
    let stubborn = corpus::own_puzzles("showcase").swap_remove(2);
    // A nanosecond has passed by the first look at the clock, however fast the machine is.
    let run = hexadoku(
        &["solve", "--search", "textbook", "--time-limit", "1e-9"],
        stubborn,
    );
    assert_eq!((run.status, run.stdout.as_str()), (1, "undecided\n"));
}

#[test]
fn threads_keep_the_order() {
    let puzzles = corpus::own_puzzles("minimal");
    for threads in ["1", "4"] {
        let run = hexadoku(
            &["solve", "--to", "line", "--threads", threads],
            puzzles.join("\n"),
        );
        assert_eq!(run.stdout.lines().count(), puzzles.len());
        for (puzzle, solution) in puzzles.iter().zip(run.stdout.lines()) {
            assert!(referee::solves(puzzle, solution), "{threads} threads");
        }
    }
}

#[test]
fn bad_input_gets_its_line_and_cause_and_no_answer() {
    let good = as_judge_case(&corpus::own_puzzles("easy")[0], "\n");
    let mut short = good.clone();
    short.remove(6 * 17);
    let run = hexadoku(&["solve"], format!("{good}\n{short}"));
    assert_eq!(
        run.stderr,
        "hexadoku: standard input: line 24 has 15 cells, not 16\n"
    );
    assert_eq!((run.status, run.stdout.as_str()), (2, ""));
}

#[test]
fn wrong_usage_has_status_2() {
    let usages: [&[&str]; 5] = [
        &["solve", "no-such-file"],
        &["solve", "--threads", "0"],
        &["solve", "--time-limit", "-1"],
        &["solve", "--search", "luck"],
        &[],
    ];
    for args in usages {
        let run = hexadoku(args, UNIQUE);
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{args:?}");
    }
    assert_eq!(hexadoku(&["solve"], "\n").status, 2);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_hexadoku"))
        .arg("solve")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let input = format!("{}\n", corpus::own_puzzles("easy")[0]).repeat(2000);
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 16])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_check_lists_the_same_repairs_on_any_number_of_threads() {
    let (puzzles, rng) = (corpus::own_puzzles("minimal"), &mut seeded(1));
    let mistyped = puzzles.iter().map(|it| slips::mistyped(it, rng).puzzle);
    let text = Vec::from_iter(mistyped).join("\n");
    let [one, four] = ["1", "4"]
        .map(|threads| hexadoku(&["check", "--json", "--threads", threads], &*text).stdout);
    assert!(one.matches("\"value\"").count() > 100);
    assert_eq!(one, four);
}
