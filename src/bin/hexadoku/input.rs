//! Puzzles from files and standard input.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use hexadoku::notation::{self, Alphabet, MAX_BYTES, Reading};

use crate::failure::Failure;

const STDIN: &str = "-";

/// Reads all the input first, so that a fault anywhere is reported before any answer.
pub fn read_puzzles(
    files: &[PathBuf],
    alphabet: Option<Alphabet>,
) -> Result<Vec<Reading>, Failure> {
    if files.is_empty() {
        return read_file(Path::new(STDIN), alphabet);
    }
    let mut puzzles = Vec::new();
    for path in files {
        puzzles.append(&mut read_file(path, alphabet)?);
    }
    Ok(puzzles)
}

fn read_file(path: &Path, alphabet: Option<Alphabet>) -> Result<Vec<Reading>, Failure> {
    let (name, bytes) = if path == Path::new(STDIN) {
        ("standard input".to_owned(), bytes_of(io::stdin()))
    } else {
        (
            path.display().to_string(),
            File::open(path).and_then(bytes_of),
        )
    };
    let bytes = match bytes {
        Ok(bytes) => bytes,
        Err(source) => return Err(Failure::Unopenable { name, source }),
    };
    match notation::decode(&bytes).and_then(|text| notation::read(&text, alphabet)) {
        Ok(puzzles) => {
            if let Some(Reading { alphabet, .. }) =
                puzzles.iter().find(|puzzle| puzzle.alphabet_is_assumed)
            {
                let note = "several alphabets fit; --alphabet chooses another";
                let _ = writeln!(
                    io::stderr(),
                    "hexadoku: {name}: read as {alphabet} ({note})"
                );
            }
            Ok(puzzles)
        }
        Err(source) => Err(Failure::Unreadable { name, source }),
    }
}

/// Stops a byte past the limit, which is enough to be refused.
fn bytes_of(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
