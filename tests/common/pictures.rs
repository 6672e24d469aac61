//! Pictures with their right grids, and how the command's reading of one compares.

use std::path::{Path, PathBuf};

use super::cli::hexadoku;
use super::corpus;

pub struct Sample {
    pub path: PathBuf,
    /// The folder that it is in.
    pub set: String,
    pub alphabet: String,
    pub grid: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Score {
    Right,
    /// Wrong, but with a flagged cell or without exactly one solution.
    Noticed,
    Refused,
    /// Wrong, with one solution and nothing flagged.
    Silent,
}

/// Those that a folder's `expected.tsv` lists.
pub fn samples(folder: &Path) -> Vec<Sample> {
    let sample = |row: Vec<String>| Sample {
        path: folder.join(&row[0]),
        set: row[0].split('/').next().unwrap().to_owned(),
        alphabet: row[1].clone(),
        grid: row[2].clone(),
    };
    let rows = corpus::table(&folder.join("expected.tsv"));
    rows.into_iter().map(sample).collect()
}

/// The project's own, which `picture/training/pages.py` drew.
pub fn own_samples() -> Vec<Sample> {
    samples(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/pictures"))
}

impl Sample {
    /// The rule is that of `picture/training/photographs.py`.
    pub fn is_held_out(&self) -> bool {
        self.grid.bytes().map(usize::from).sum::<usize>() % 3 == 0
    }

    /// The score, and how many cells were flagged.
    pub fn score(&self) -> (Score, usize) {
        let run = hexadoku(&["convert", "--json", self.path.to_str().unwrap()], "");
        let Some(reading) = run.json().pop() else {
            assert!(run.stderr.contains("the picture shows"), "{}", run.stderr);
            return (Score::Refused, 0);
        };
        let flagged = reading["doubtful"].as_array().unwrap().len();
        let grid = reading["puzzle"].as_str().unwrap();
        let is_right = match self.set.as_str() {
            // These grids include the handwriting, so only the solutions can be compared.
            "started" => solution(grid).is_some_and(|found| is_within(&self.grid, &found)),
            _ => grid == self.grid,
        };
        let score = match is_right {
            true => Score::Right,
            false if flagged == 0 && solution(grid).is_some() => Score::Silent,
            false => Score::Noticed,
        };
        (score, flagged)
    }
}

fn solution(grid: &str) -> Option<String> {
    let answer = hexadoku(&["solve", "--json"], grid).json().pop()?;
    (answer["verdict"] == "unique").then(|| answer["solution"].as_str().unwrap().to_owned())
}

fn is_within(part: &str, whole: &str) -> bool {
    let agrees = |(own, other)| own == '.' || own == other;
    part.len() == whole.len() && part.chars().zip(whole.chars()).all(agrees)
}
