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
    /// Their rows and columns, as `3x2`, if they are not the usual ones.
    pub boxes: Option<String>,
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
        boxes: row.get(4).cloned(),
    };
    let rows = corpus::table(&folder.join("expected.tsv"));
    rows.into_iter().map(sample).collect()
}

/// The project's own, which `crates/picture-reader/training/pages.py` drew.
pub fn own_samples() -> Vec<Sample> {
    let folder = crate::own("tests/fixtures/pictures");
    let folders = [folder.clone(), folder.join("oblong")];
    folders.iter().flat_map(|each| samples(each)).collect()
}

impl Sample {
    /// The rule is that of `crates/picture-reader/training/photographs.py`.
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
        let solution = solution(grid, reading["box"].as_str());
        let is_right = match self.set.as_str() {
            // These grids include the handwriting, so only the solutions can be compared.
            "started" => solution.iter().any(|found| is_within(&self.grid, found)),
            _ => grid == self.grid && reading["box"].as_str() == self.boxes.as_deref(),
        };
        let score = match is_right {
            true => Score::Right,
            false if flagged == 0 && solution.is_some() => Score::Silent,
            false => Score::Noticed,
        };
        (score, flagged)
    }
}

fn solution(grid: &str, boxes: Option<&str>) -> Option<String> {
    let mut args = vec!["solve", "--json"];
    args.extend(boxes.iter().flat_map(|boxes| ["--box", boxes]));
    let answer = hexadoku(&args, grid).json().pop()?;
    (answer["verdict"] == "unique").then(|| answer["solution"].as_str().unwrap().to_owned())
}

fn is_within(part: &str, whole: &str) -> bool {
    let agrees = |(own, other)| own == '.' || own == other;
    part.len() == whole.len() && part.chars().zip(whole.chars()).all(agrees)
}
