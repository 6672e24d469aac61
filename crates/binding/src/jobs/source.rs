//! The puzzle that a job is about.

use hexadoku::answer::{Read, Refusal};
use hexadoku::notation::{Alphabet, Reading};
use hexadoku::reading::{Choices, Contents, limit_by_marks};
use hexadoku::{Constraint, Grid, Rules};
use serde::Deserialize;
use tsify::Tsify;

use super::Report;
use super::host::Host;
use super::options::{self, PuzzleOptions};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Source {
    Grid(Grid),
    /// It must have just one puzzle.
    Written(Written),
}

/// A text in any notation.
#[derive(Deserialize, Tsify)]
pub struct Written {
    text: String,
    #[serde(deserialize_with = "options::read")]
    options: PuzzleOptions,
}

impl Source {
    pub async fn read(self, host: &Host) -> Result<Reading, Refusal> {
        match self {
            Self::Grid(grid) => {
                let alphabet = Alphabet::letters(grid.size());
                Ok(Reading::new(grid, alphabet))
            }
            Self::Written(written) => {
                let (contents, rules) = written.contents(host)?;
                ruled(host, contents.only()?, &rules).await
            }
        }
    }
}

impl Written {
    pub async fn convert(self, host: &Host) -> Result<(), Refusal> {
        let (contents, rules) = self.contents(host)?;
        let readings = contents.places.into_iter().collect::<Result<Vec<_>, _>>()?;
        let (mut readings, mut answers) = (readings.into_iter(), Vec::new());
        while let Some(reading) = readings.next() {
            answers.push(Read::new(&ruled(host, reading, &rules).await?));
            let is_done = readings.len() == 0;
            let report = || Report::Convert {
                answers: std::mem::take(&mut answers),
            };
            if !host.goes_on(is_done, report).await {
                break;
            }
        }
        Ok(())
    }

    /// The text's puzzles, and the rules that the options give them.
    fn contents(self, host: &Host) -> Result<(Contents, Vec<Constraint>), Refusal> {
        // An empty list takes away the puzzle's own named rules.
        let named = self.options.rules.into_iter();
        let named = named.flat_map(|rules| rules.into_iter().chain([Rules::Classic]));
        let choices = Choices {
            alphabet: self.options.alphabet,
            rules: named.map(Constraint::Named).collect(),
            ..Choices::default()
        };
        let contents = Contents::of(&self.text, &choices)?;
        host.notes.replace(contents.notes());
        Ok((contents, choices.rules))
    }
}

async fn ruled(host: &Host, mut puzzle: Reading, rules: &[Constraint]) -> Result<Reading, Refusal> {
    if !rules.is_empty() {
        puzzle.grid = puzzle.grid.with_replaced(rules).map_err(Refusal::of)?;
    }
    limit_by_marks(&mut puzzle, || host.has_time()).await;
    Ok(puzzle)
}
