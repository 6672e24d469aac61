//! Sets of puzzles with their right answers: the project's own, and the public corpus that
//! `HEXADOKU_CORPUS` names.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Case {
    pub puzzle: String,
    pub verdict: String,
}

pub struct Set {
    pub name: String,
    pub cases: Vec<Case>,
}

/// The corpus folder, for the benchmark. Without one, this says that `what` is skipped.
pub fn folder(what: &str) -> Option<PathBuf> {
    let folder = std::env::var_os("HEXADOKU_CORPUS").map(PathBuf::from);
    if folder.is_none() {
        // Unlike `eprintln!`, this is not captured by the test harness.
        let _ = writeln!(
            std::io::stderr(),
            "skipped {what}: HEXADOKU_CORPUS is not set"
        );
    }
    folder
}

/// The corpus folder, for a test that is marked `#[ignore = "needs HEXADOKU_CORPUS"]`.
pub fn required_folder() -> PathBuf {
    let folder = std::env::var_os("HEXADOKU_CORPUS").filter(|folder| !folder.is_empty());
    let advice = "this test needs HEXADOKU_CORPUS to name the folder of public puzzles";
    folder.expect(advice).into()
}

pub fn text(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// The rows of a tab-separated file.
pub fn table(path: &Path) -> Vec<Vec<String>> {
    let fields = |line: &str| line.split('\t').map(str::to_owned).collect();
    text(path).lines().map(fields).collect()
}

/// The files in a folder, by name. There is at least one.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap_or_else(|e| panic!("{}: {e}", folder.display()));
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty(), "{} is empty", folder.display());
    paths.sort();
    paths
}

/// Each `NAME.txt` of the corpus's `sets`, with the verdicts in `NAME.expected`.
pub fn public_sets(corpus: &Path) -> Vec<Set> {
    sets_in(&corpus.join("sets"), |path| {
        let rows = table(&path.with_extension("expected"));
        rows.into_iter().map(|row| row[0].clone()).collect()
    })
}

/// The project's own puzzles, which all have exactly one solution.
pub fn own_sets() -> Vec<Set> {
    let folder = crate::own("examples/puzzles");
    sets_in(&folder, |path| {
        vec!["unique".to_owned(); text(path).lines().count()]
    })
}

pub fn own_puzzles(set: &str) -> Vec<String> {
    let set = own_sets().into_iter().find(|own| own.name == set).unwrap();
    set.cases.into_iter().map(|case| case.puzzle).collect()
}

fn sets_in(folder: &Path, verdicts: impl Fn(&Path) -> Vec<String>) -> Vec<Set> {
    let mut sets = Vec::new();
    for path in files(folder) {
        if path.extension().is_some_and(|ending| ending == "txt") {
            let (puzzles, verdicts) = (text(&path), verdicts(&path));
            assert_eq!(
                puzzles.lines().count(),
                verdicts.len(),
                "{}",
                path.display()
            );
            let case = |(puzzle, verdict): (&str, _)| Case {
                puzzle: puzzle.to_owned(),
                verdict,
            };
            sets.push(Set {
                name: path.file_stem().unwrap().to_string_lossy().into_owned(),
                cases: puzzles.lines().zip(verdicts).map(case).collect(),
            });
        }
    }
    sets
}
