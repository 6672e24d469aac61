//! Puzzles and problems from files and standard input.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use hexadoku::Cell;
use hexadoku::exact_cover::{Format, Problem};
use hexadoku::message;
use hexadoku::notation::{self, MAX_BYTES, ReadError, Reading};
use hexadoku::reading::{Choices, Contents};
use hexadoku::recognition::Unread;
use hexadoku_workbook::WorkbookError;

use crate::args::Common;
use crate::failure::{Failure, Unreadable};
use crate::language::catalogue;
use crate::notes::note;
use crate::picture::{self, Uncertainty};

const STDIN: &str = "-";

/// A puzzle, or with `--keep-going` the error that stands in for it.
pub type Place = Result<Puzzle, Unreadable>;

#[derive(Clone)]
pub struct Puzzle {
    pub reading: Reading,
    /// Only for a puzzle from a picture.
    pub picture: Option<Uncertainty>,
}

impl Puzzle {
    /// For a puzzle from a picture: the cells that a person should compare with the picture.
    pub fn doubtful(&self) -> Option<&[Cell]> {
        Some(&self.picture.as_ref()?.doubtful)
    }

    /// What its picture shows that could be a rule, and was not read.
    pub fn unread(&self) -> Option<Unread> {
        self.picture.as_ref()?.unread
    }
}

pub fn read_puzzles(args: &Common) -> Result<Vec<Place>, Failure> {
    let mut all = Vec::new();
    for_each_input(&args.files, |name, bytes| {
        // A wholly unreadable file counts as one error, so that `--keep-going` goes on to the next.
        let mut places = places_in(name, bytes, args).unwrap_or_else(|error| vec![Err(error)]);
        for source in places.iter().filter_map(|place| place.as_ref().err()) {
            let failure = Failure::Unreadable {
                name: name.into(),
                source: source.clone(),
            };
            if !args.keep_going {
                return Err(failure);
            }
            failure.report();
        }
        if let Some(Reading { alphabet, .. }) = places
            .iter()
            .flatten()
            .map(|puzzle| &puzzle.reading)
            .find(|each| each.alphabet_is_assumed)
        {
            note(
                name,
                &message!("command-assumed-alphabet", alphabet = *alphabet),
            );
        }
        let mut has_lost_rules = false;
        for Puzzle { reading, .. } in places.iter_mut().flatten() {
            let applied = args.variant.apply_to(&mut reading.grid);
            has_lost_rules |= applied.map_err(|source| Failure::Misfit {
                name: name.into(),
                source,
            })?;
        }
        if has_lost_rules {
            note(name, &message!("command-rules-replaced"));
        }
        all.append(&mut places);
        Ok(())
    })?;
    Ok(all)
}

fn places_in(name: &str, bytes: &[u8], args: &Common) -> Result<Vec<Place>, Unreadable> {
    if hexadoku_picture::is_picture(bytes) {
        return Ok(vec![picture::read(name, bytes, args)]);
    }
    if infer::archive::is_pdf(bytes) {
        return Err(Unreadable::Pdf);
    }
    let (text, is_workbook) = match hexadoku_workbook::to_text(bytes) {
        Err(WorkbookError::NotAnArchive | WorkbookError::OtherArchive) => (text_of(bytes)?, false),
        workbook => (workbook?.into(), true),
    };
    let choices = Choices {
        alphabet: args.alphabet,
        rules: args.variant.constraints(),
        is_workbook,
        ..Choices::default()
    };
    let contents = Contents::of(&text, &choices)?;
    for news in contents.notes() {
        note(name, &news);
    }
    let place = |read: Result<_, ReadError>| {
        Ok(Puzzle {
            reading: read?,
            picture: None,
        })
    };
    Ok(contents.places.into_iter().map(place).collect())
}

fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    notation::expect_text(bytes)?;
    notation::decode(bytes)
}

/// Each with the name of its file.
pub fn read_problems(
    files: &[PathBuf],
    format: Option<Format>,
) -> Result<Vec<(String, Problem)>, Failure> {
    let mut problems = Vec::new();
    for_each_input(files, |name, bytes| {
        let text = text_of(bytes).map_err(|error| Failure::Unreadable {
            name: name.into(),
            source: error.into(),
        })?;
        let problem = Problem::read(&text, format).map_err(|source| Failure::BadProblem {
            name: name.into(),
            source,
        })?;
        for news in problem.typed_notes() {
            note(name, &news.into());
        }
        problems.push((name.into(), problem));
        Ok(())
    })?;
    Ok(problems)
}

/// All the input is read first, so that a fault anywhere is reported before any answer.
fn for_each_input(
    files: &[PathBuf],
    mut take: impl FnMut(&str, &[u8]) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let stdin = [PathBuf::from(STDIN)];
    for path in if files.is_empty() { &stdin } else { files } {
        let written = path.display().to_string();
        let (name, bytes) = if path == Path::new(STDIN) {
            (
                catalogue().say(&message!("command-standard-input")),
                bytes_of(io::stdin()),
            )
        } else if !path.exists() && (written.contains("://") || written.contains("#p=")) {
            (
                catalogue().say(&message!("command-argument")),
                Ok(written.into_bytes()),
            )
        } else {
            (written, File::open(path).and_then(bytes_of))
        };
        match bytes {
            Ok(bytes) => take(&name, &bytes)?,
            Err(error) => {
                return Err(Failure::Unopenable {
                    name,
                    cause: error.to_string(),
                });
            }
        }
    }
    Ok(())
}

/// Reads at most one byte past the limit, which is enough for the input to be refused as too large.
fn bytes_of(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
