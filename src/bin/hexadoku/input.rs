//! Puzzles and problems from files and standard input.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use hexadoku::exact_cover::Problem;
use hexadoku::notation::{self, MAX_BYTES, Reading};

use crate::args::Common;
use crate::failure::Failure;

const STDIN: &str = "-";

/// Tells of something that is no failure.
pub fn note(subject: &str, news: &str) {
    let _ = writeln!(io::stderr(), "hexadoku: {subject}: {news}");
}

pub fn read_puzzles(args: &Common) -> Result<Vec<Reading>, Failure> {
    let files = read_all(&args.files, |name, text| {
        let mut puzzles =
            notation::read(text, args.alphabet).map_err(|source| Failure::Unreadable {
                name: name.into(),
                source,
            })?;
        if let Some(Reading { alphabet, .. }) = puzzles.iter().find(|each| each.alphabet_is_assumed)
        {
            note(
                name,
                &format!("read as {alphabet} (several alphabets fit; --alphabet chooses another)"),
            );
        }
        for Reading { grid, .. } in &mut puzzles {
            *grid = match &args.regions {
                Some(regions) => {
                    grid.with_regions(regions, args.rules)
                        .map_err(|source| Failure::Misfit {
                            name: name.into(),
                            source,
                        })?
                }
                None => grid.with_rules(args.rules),
            };
        }
        Ok(puzzles)
    })?;
    Ok(files
        .into_iter()
        .reduce(|mut all, more| {
            all.extend(more);
            all
        })
        .unwrap_or_default())
}

/// Each with the name of its file.
pub fn read_problems(files: &[PathBuf]) -> Result<Vec<(String, Problem)>, Failure> {
    read_all(files, |name, text| match text.parse() {
        Ok(problem) => Ok((name.into(), problem)),
        Err(source) => Err(Failure::BadProblem {
            name: name.into(),
            source,
        }),
    })
}

/// Reads all the input first, so that a fault anywhere is reported before any answer.
fn read_all<T>(
    files: &[PathBuf],
    parse: impl Fn(&str, &str) -> Result<T, Failure>,
) -> Result<Vec<T>, Failure> {
    let read = |path: &Path| {
        let (name, bytes) = if path == Path::new(STDIN) {
            ("standard input".to_owned(), bytes_of(io::stdin()))
        } else {
            (
                path.display().to_string(),
                File::open(path).and_then(bytes_of),
            )
        };
        match bytes.as_deref().map(notation::decode) {
            Ok(Ok(text)) => parse(&name, &text),
            Ok(Err(source)) => Err(Failure::Unreadable { name, source }),
            Err(error) => Err(Failure::Unopenable {
                name,
                cause: error.to_string(),
            }),
        }
    };
    match files {
        [] => Ok(vec![read(Path::new(STDIN))?]),
        _ => files.iter().map(|path| read(path)).collect(),
    }
}

/// Stops a byte past the limit, which is enough to be refused.
fn bytes_of(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
