//! Pictures with their right answers, and how the command's reading of one compares.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::cli::hexadoku;
use super::corpus;

pub struct Sample {
    pub path: PathBuf,
    /// The folder that it is in.
    pub set: String,
    pub alphabet: Option<String>,
    /// The clues. In the set `started`, also the entries.
    pub grid: String,
    pub entries: Option<String>,
    /// Its rules, as the command's arguments.
    pub options: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Right,
    /// Wrong, but with something flagged or without exactly one solution.
    Noticed,
    Refused,
    /// Wrong, with one solution and nothing flagged.
    Silent,
}

/// So many of so many.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Share(pub usize, pub usize);

#[derive(Clone, Copy, Debug)]
pub struct Score {
    /// For the clues and the rules.
    pub outcome: Outcome,
    pub flagged: usize,
    /// The entries that were read as they are written.
    pub entries: Share,
    /// The wrong entries that were reported or asked about.
    pub mistakes: Share,
}

impl Share {
    fn of(checks: impl Iterator<Item = bool>) -> Self {
        checks.map(|holds| Self(holds.into(), 1)).sum()
    }
}

impl std::iter::Sum for Share {
    fn sum<I: Iterator<Item = Self>>(shares: I) -> Self {
        shares.fold(Self(0, 0), |a, b| Self(a.0 + b.0, a.1 + b.1))
    }
}

/// Those that a folder's `expected.tsv` lists. With a heading, its columns are the file, the clues, the
/// entries and the options. Without, they are the file, the alphabet, the grid, its source and any boxes.
pub fn samples(folder: &Path) -> Vec<Sample> {
    let rows = corpus::table(&folder.join("expected.tsv"));
    let has_heading = rows[0][0] == "file";
    let sample = |row: &Vec<String>| {
        let (alphabet, grid, entries, options) = match has_heading {
            true => (None, &row[1], Some(row[2].clone()), row[3].clone()),
            false => {
                let boxes = row.get(4).map(|boxes| format!("--box {boxes}"));
                (
                    Some(row[1].clone()),
                    &row[2],
                    None,
                    boxes.unwrap_or_default(),
                )
            }
        };
        let options = options
            .split("--")
            .filter_map(|each| each.trim().split_once(' '));
        Sample {
            path: folder.join(&row[0]),
            set: row[0].split('/').next().unwrap().to_owned(),
            alphabet,
            grid: grid.clone(),
            entries: entries.filter(|entries| !entries.is_empty()),
            options: options
                .map(|(name, value)| format!("--{name}={value}"))
                .collect(),
        }
    };
    rows[has_heading.into()..].iter().map(sample).collect()
}

/// The project's own of printed puzzles.
pub fn own_samples() -> Vec<Sample> {
    let folder = crate::own("tests/fixtures/pictures");
    let folders = [folder.clone(), folder.join("oblong")];
    folders.iter().flat_map(|each| samples(each)).collect()
}

/// The project's own with entries or rules.
pub fn own_paper(set: &str) -> Vec<Sample> {
    let mut all = samples(&crate::own("tests/fixtures/pictures/paper"));
    all.retain(|sample| sample.set == set);
    assert!(!all.is_empty(), "there is no picture in {set}");
    all
}

impl Sample {
    /// The rule is that of `crates/picture-reader/training/photographs.py`.
    pub fn is_held_out(&self) -> bool {
        self.grid.bytes().map(usize::from).sum::<usize>() % 3 == 0
    }

    pub fn score(&self) -> Score {
        let run = hexadoku(&["convert", "--json", self.path.to_str().unwrap()], "");
        let Some(reading) = run.json().pop() else {
            assert!(run.stderr.contains("the picture shows"), "{}", run.stderr);
            let (outcome, entries, mistakes) = (Outcome::Refused, Share(0, 0), Share(0, 0));
            return Score {
                outcome,
                flagged: 0,
                entries,
                mistakes,
            };
        };
        let arguments = ["solve", "--json"]
            .into_iter()
            .chain(self.options.iter().map(String::as_str));
        let right = hexadoku(&Vec::from_iter(arguments), self.grid.as_str())
            .json()
            .remove(0);
        let solved = hexadoku(&["solve", "--json"], reading.to_string())
            .json()
            .remove(0);
        let [clues, entries, solution] =
            [&reading["puzzle"], &reading["entries"], &right["solution"]].map(letters);
        let doubtful = reading["doubtful"].as_array().unwrap();
        let has_unread = reading.get("unapplied_rules").is_some();

        let is_right = match self.set.as_str() {
            // These grids include the handwriting, so only the solutions can be compared.
            "started" => solved["verdict"] == "unique" && solved["solution"] == right["solution"],
            "marked" => has_unread,
            _ => {
                !has_unread
                    && ["puzzle", "box", "rules", "regions", "cages"]
                        .iter()
                        .all(|&name| reading[name] == right[name])
            }
        };
        let outcome = match is_right {
            true => Outcome::Right,
            false if doubtful.is_empty() && !has_unread && solved["verdict"] == "unique" => {
                Outcome::Silent
            }
            false => Outcome::Noticed,
        };

        let written = match self.set.as_str() {
            "started" => Some(&self.grid),
            _ => self.entries.as_ref(),
        };
        let written = written
            .into_iter()
            .flat_map(|grid| grid.bytes().enumerate());
        let is_entry = |&(cell, letter): &(usize, u8)| {
            letter != b'.' && (self.set != "started" || clues.get(cell) == Some(&b'.'))
        };
        let written = Vec::from_iter(written.filter(is_entry));
        let side = self.grid.len().isqrt();
        let is_reported = |&(cell, _): &(usize, u8)| {
            doubtful.contains(&json!({ "row": cell / side + 1, "col": cell % side + 1 }))
                || entries
                    .get(cell)
                    .is_some_and(|&letter| letter != b'.' && letter != solution[cell])
        };
        let wrong = written
            .iter()
            .filter(|(cell, letter)| solution.get(*cell).is_some_and(|right| right != letter));
        Score {
            outcome,
            flagged: doubtful.len(),
            entries: Share::of(
                written
                    .iter()
                    .map(|(cell, letter)| entries.get(*cell) == Some(letter)),
            ),
            mistakes: Share::of(wrong.map(is_reported)),
        }
    }
}

fn letters(grid: &Value) -> &[u8] {
    grid.as_str().unwrap_or_default().as_bytes()
}
