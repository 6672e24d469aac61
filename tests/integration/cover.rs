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
    for row in corpus::table(&folder.join("cover/expected.tsv")) {
        let run = hexadoku(
            &["cover", "--count"],
            corpus::text(&folder.join("cover").join(&row[0])),
        );
        assert_eq!(run.stdout.trim(), row[1]);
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
        ("a | x\na x:red", "line 2: the word x:red cannot be an item"),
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
