//! Texts that could be taken for a different puzzle.

mod common;

use common::cli::hexadoku;
use common::corpus;

#[test]
#[ignore = "needs HEXADOKU_CORPUS"]
fn the_public_files_get_their_outcomes() {
    let folder = corpus::required_folder().join("misread");
    let mut faults = Vec::new();
    for row in corpus::table(&folder.join("expected.tsv")) {
        let run = hexadoku(
            &["solve", "--json", folder.join(&row[0]).to_str().unwrap()],
            "",
        );
        let answers = run.json();
        let solutions = answers.iter().filter(|each| each["verdict"] == "unique");
        let solutions = Vec::from_iter(solutions.map(|each| each["solution"].as_str().unwrap()));
        let is_solved = run.status == 0 && row.get(2) == Some(&solutions.join(" "));
        let is_named =
            |causes: &[&str]| run.status == 2 && causes.iter().any(|it| run.stderr.contains(it));
        let is_right = match row[1].as_str() {
            "read" => is_solved,
            "either" => is_solved || is_named(&["has rounded", "no cages can be read"]),
            "refuse" => is_named(&["overlapping grids", "no stored result", "has rounded"]),
            "several" => {
                answers.len() == 1
                    && answers[0]["verdict"] == "multiple"
                    && answers[0]["box"] == "1x9"
            }
            _ => is_named(&["only the web page reads"]),
        };
        faults.extend((!is_right).then(|| format!("{}: {}{}", row[0], run.stderr, run.stdout)));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
