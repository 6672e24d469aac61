//! Puzzles from files and standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use hexadoku::{Grid, notation};

use crate::failure::Failure;

const STDIN: &str = "-";

/// Reads all the input first, so that a fault anywhere is reported before any answer.
pub fn read_puzzles(files: &[PathBuf]) -> Result<Vec<Grid>, Failure> {
    if files.is_empty() {
        return read_file(Path::new(STDIN));
    }
    let mut puzzles = Vec::new();
    for path in files {
        puzzles.append(&mut read_file(path)?);
    }
    Ok(puzzles)
}

fn read_file(path: &Path) -> Result<Vec<Grid>, Failure> {
    let mut bytes = Vec::new();
    let (name, outcome) = if path == Path::new(STDIN) {
        (
            "standard input".to_owned(),
            io::stdin().read_to_end(&mut bytes),
        )
    } else {
        (
            path.display().to_string(),
            File::open(path).and_then(|mut file| file.read_to_end(&mut bytes)),
        )
    };
    if let Err(source) = outcome {
        return Err(Failure::Unopenable { name, source });
    }
    match notation::read(&notation::decode(&bytes)) {
        Ok(puzzles) if puzzles.is_empty() => Err(Failure::NoPuzzle { name }),
        Ok(puzzles) => Ok(puzzles),
        Err(source) => Err(Failure::Unreadable { name, source }),
    }
}
