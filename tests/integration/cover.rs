//! The `cover` command.

use hexadoku_testing::cli::hexadoku;
use hexadoku_testing::corpus;
use serde_json::json;

const PROBLEM: &str = "| a comment\n\na b | x\na x\nb x\nb\n  a\n";

fn queens(n: usize) -> String {
    let names = |prefix: &str, count| {
        String::from_iter((0..count).map(|number| format!("{prefix}{number} ")))
    };
    let options = (0..n * n).map(|square| {
        let (rank, file) = (square / n, square % n);
        format!("r{rank} f{file} u{} d{}\n", rank + file, n + rank - file)
    });
    format!(
        "{}{}| {}{}\n{}",
        names("r", n),
        names("f", n),
        names("u", 2 * n),
        names("d", 2 * n),
        String::from_iter(options)
    )
}

#[test]
fn both_searches_count_the_queens() {
    for search in ["textbook", "learning"] {
        for (n, count) in [(3, "0\n"), (8, "92\n"), (10, "724\n")] {
            assert_eq!(
                hexadoku(&["cover", "--count", "--search", search], queens(n)).stdout,
                count
            );
        }
    }
}

#[test]
#[ignore = "needs HEXADOKU_CORPUS"]
fn the_public_problems_have_their_published_counts() {
    let folder = corpus::required_folder();
    for folder in ["cover", "colours"].map(|name| folder.join(name)) {
        for row in corpus::table(&folder.join("expected.tsv")) {
            let run = hexadoku(&["cover", "--count"], corpus::text(&folder.join(&row[0])));
            assert_eq!(run.stdout.trim(), row[1]);
        }
    }
}

#[test]
fn solutions_are_listed_by_their_options() {
    for text in [
        PROBLEM.to_owned(),
        format!(
            "\u{feff}{}",
            PROBLEM.replace('\n', "\r\n").replace(' ', "\t")
        ),
    ] {
        assert_eq!(
            hexadoku(&["cover"], text).stdout,
            "a x\nb\n\nb x\na\n\nb\na\n"
        );
    }
    assert_eq!(
        hexadoku(&["cover", "--json", "--limit", "1"], PROBLEM).json(),
        [json!({ "options": [["a", "x"], ["b"]] })]
    );
    let none = hexadoku(&["cover"], "a b\na");
    assert_eq!((none.status, none.stdout.as_str()), (0, ""));
    assert!(none.stderr.contains("no solution"));
}

#[test]
fn a_count_says_whether_a_limit_cut_it_short() {
    let count = |limit| hexadoku(&["cover", "--count", "--json", "--limit", limit], PROBLEM).json();
    assert_eq!(count("2"), [json!({ "count": 2, "exact": false })]);
    assert_eq!(count("3"), [json!({ "count": 3, "exact": true })]);
    assert!(
        hexadoku(&["cover", "--count", "--time-limit", "0.01"], queens(30))
            .stdout
            .starts_with("at least ")
    );
}

#[test]
fn a_matrix_is_recognised_and_the_format_settles_a_doubt() {
    let run = hexadoku(&["cover"], "// c\n1,0,1\n0,0,0\n0,1,0");
    assert_eq!((run.status, run.stdout.as_str()), (0, "1 3\n2\n"));
    assert!(run.stderr.contains("line 3: passed over an option"));
    let both = "1 0\n0 1";
    assert_eq!(hexadoku(&["cover"], both).stdout, "0 1\n");
    assert_eq!(hexadoku(&["cover", "--format", "dlx"], both).stderr, "");
    assert_eq!(
        hexadoku(&["cover", "--format", "matrix"], both).stdout,
        "1\n2\n"
    );
}

#[test]
fn faults_name_their_line() {
    let too_many = String::from_iter((0..=1 << 20).map(|number| format!("{number} ")));
    for (text, message) in [
        (
            "| c\na b\na\na q",
            "line 4: item q is not among those that line 2 names",
        ),
        ("a b\r\na b a", "line 2: item a appears twice"),
        ("a b | a", "line 1: item a appears twice"),
        ("1 0 1\n0 1\n1 1 0", "line 2: the row has 2 entries"),
        ("a | x | y", "line 1: there is a second |"),
        ("a | x\na:red x", "line 2: item a is primary"),
        (
            "\n3:2|a\na",
            "line 2: the word 3:2|a has a bad multiplicity",
        ),
        ("| nothing", "line 1: the input ends before"),
        (&too_many, "line 1: a matrix may have at most 1048576 items"),
    ] {
        let run = hexadoku(&["cover"], text);
        assert!(
            run.status == 2 && run.stderr.contains(message),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn colours_are_listed_as_written_and_multiplicities_need_no_choice_of_search() {
    let coloured = "a b | x\na x:red\nb x:blue\nb x:red";
    assert_eq!(hexadoku(&["cover"], coloured).stdout, "a x:red\nb x:red\n");
    let run = hexadoku(
        &["cover", "--count", "--search", "learning"],
        "2|a\na\na\na",
    );
    assert_eq!(run.stdout, "3\n");
    assert!(run.stderr.contains("only the textbook search"));
}

#[test]
fn a_count_is_the_same_on_any_number_of_threads() {
    for threads in ["1", "2", "5"] {
        let count = |more: &[&str]| {
            let args = [&["cover", "--count", "--threads", threads], more].concat();
            hexadoku(&args, queens(12)).stdout
        };
        assert_eq!(count(&[]), "14200\n");
        assert_eq!(count(&["--search", "textbook"]), "14200\n");
        assert_eq!(count(&["--limit", "14200"]), "14200\n");
        assert_eq!(count(&["--limit", "14199"]), "at least 14199\n");
    }
}

#[test]
fn stats_give_the_profile_of_four_queens_and_an_estimate_agrees_with_them() {
    let run = hexadoku(&["cover", "--count", "--stats"], queens(4));
    let mut lines = run.stderr.lines();
    assert!(lines.next().unwrap().starts_with("17 nodes, "));
    let profile = lines
        .skip(1)
        .map(|line| line.split_whitespace().last().unwrap());
    assert_eq!(Vec::from_iter(profile), ["1", "4", "6", "4", "2"]);
    assert_eq!(run.stdout, "2\n");

    let small = hexadoku(&["cover", "--estimate"], queens(4)).stdout;
    assert!(small.starts_with("nodes: 17\nsolutions: 2\n"), "{small}");
    let large = &hexadoku(&["cover", "--estimate", "--json"], queens(16)).json()[0];
    let ratio = large["solutions"].as_f64().unwrap() / 14_772_512.0;
    assert!(
        (0.8..1.25).contains(&ratio) && large["exact"] == false,
        "{large}"
    );
}

#[test]
fn a_sudoku_with_more_solutions_than_the_limit_has_them_estimated() {
    let count = |cells, more: &[&str]| {
        hexadoku(
            &[&["count", "--limit", "1000"], more].concat(),
            ".".repeat(cells),
        )
    };
    let estimate = count(81, &["--json"]).json()[0]["estimate"]
        .as_f64()
        .unwrap();
    assert!((0.7..1.4).contains(&(estimate / 6.67e21)), "{estimate}");
    let plain = count(81, &[]);
    assert_eq!(plain.stdout, "at least 1000\n");
    assert!(plain.stderr.contains("e21 (±"), "{}", plain.stderr);
    assert!(count(16, &["--json"]).json()[0].get("estimate").is_none());
}
