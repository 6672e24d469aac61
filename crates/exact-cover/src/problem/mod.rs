//! Problems with named items, read from text.

mod dlx;
mod fault;
mod note;
mod table;
#[cfg(test)]
mod tests;

use std::char::REPLACEMENT_CHARACTER;
use std::str::FromStr;

pub use self::fault::{Fault, ProblemError};
pub use self::note::Note;
use super::{Matrix, MatrixError};

/// A [`Matrix`] whose items have names, read from text in either [`Format`].
///
/// Empty lines, and lines that start with `|` or `//`, are ignored.
///
/// ```
/// use hexadoku_exact_cover::{Outcome, Problem, Search, Strategy};
///
/// let problem: Problem = "a b | x \n a x \n b x \n b".parse()?;
/// let mut search = Search::new(problem.matrix().clone(), Strategy::Textbook);
/// assert_eq!(search.run(u64::MAX), Outcome::Found(vec![0, 2]));
/// assert!(problem.names_in(0).eq(["a", "x"]));
/// # Ok::<(), hexadoku_exact_cover::ProblemError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Problem {
    matrix: Matrix,
    names: Vec<String>,
    /// By colour: its word, such as `x:red`. Each item has colours of its own.
    coloured: Vec<String>,
    /// Each note, and its words.
    notes: (Vec<Note>, Vec<String>),
}

/// How a [`Problem`] is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Format {
    /// That of Knuth's DLX programs. The first line names the items, and any after a `|` are
    /// secondary. Each further line names the items of one option. `2:3|a` in the first line is a
    /// multiplicity, and `x:red` in an option a colour.
    Dlx,
    /// A row of 0s and 1s for each option, with a column for each item. The columns are named by
    /// a line above them, or else by their numbers from 1.
    Matrix,
}

/// How many lines [`Problem::resembles`] looks at.
const SAMPLE_LINES: usize = 40;

impl Problem {
    /// Reads a problem. With no format given, text that is valid in both is read as Knuth's.
    pub fn read(text: &str, format: Option<Format>) -> Result<Self, ProblemError> {
        // Decoding turns every bad byte into this one character, which would make names alike.
        if text.contains(REPLACEMENT_CHARACTER)
            && let Some((number, _)) =
                lines(text).find(|(_, line)| line.contains(REPLACEMENT_CHARACTER))
        {
            return Err(Fault::Encoding.at(number));
        }
        let is_table = || table::resembles(&sample(text));
        match format {
            Some(Format::Dlx) => dlx::read(text),
            Some(Format::Matrix) => table::read(text),
            None => match dlx::read(text) {
                Err(_) if is_table() => table::read(text),
                Ok(mut problem) if is_table() => {
                    problem.note(Note::AlsoMatrix);
                    Ok(problem)
                }
                read => read,
            },
        }
    }

    /// Whether the text is meant as a problem, even if a few of its lines are mistyped.
    #[doc(hidden)]
    pub fn resembles(text: &str) -> bool {
        let sample = sample(text);
        dlx::resembles(&sample) || (table::resembles(&sample) && table::is_bare(&sample))
    }

    /// Its matrix. Items and options are numbered in the order of the text.
    pub fn matrix(&self) -> &Matrix {
        &self.matrix
    }

    /// The names of an option's items as they were written, with any colours. There are none for
    /// an unknown option.
    pub fn names_in(&self, option: usize) -> impl Iterator<Item = &str> {
        let matrix = &self.matrix;
        let known = (option < matrix.option_count()).then_some(option as u32);
        let nodes = known.into_iter().flat_map(|option| matrix.nodes_of(option));
        nodes.map(|node| match matrix.colour_of(node) {
            Some(colour) => &*self.coloured[colour as usize],
            None => &*self.names[matrix.item_of(node) as usize],
        })
    }

    #[doc(hidden)]
    pub fn colour_name(&self, colour: u32) -> &str {
        let word = self.coloured[colour as usize].split_once(':');
        word.map_or("", |(_, name)| name)
    }

    /// What the writer should know of how the text was read, such as an option that was passed over.
    pub fn notes(&self) -> &[String] {
        &self.notes.1
    }

    #[doc(hidden)]
    pub fn typed_notes(&self) -> &[Note] {
        &self.notes.0
    }

    #[doc(hidden)]
    pub fn names(&self) -> &[String] {
        &self.names
    }

    fn new(matrix: Matrix, names: Vec<String>) -> Self {
        Self {
            matrix,
            names,
            coloured: Vec::new(),
            notes: Default::default(),
        }
    }

    fn note(&mut self, note: Note) {
        self.notes.0.push(note);
        self.notes.1.push(note.to_string());
    }

    fn add_options<'a>(
        &mut self,
        lines: &mut dyn Iterator<Item = Line<'a>>,
        items_of: &mut OptionReader<'a, '_>,
    ) -> Result<(), ProblemError> {
        let (mut items, mut passed_over) = (Vec::new(), None);
        for (number, line) in lines {
            items.clear();
            items_of(line, &mut items).map_err(|fault| fault.at(number))?;
            match self.matrix.add_coloured_option(&items) {
                Ok(_) => {}
                Err(MatrixError::NoPrimaryItem) => passed_over.get_or_insert((number, 0)).1 += 1,
                Err(MatrixError::RepeatedItem(item)) => {
                    return Err(Fault::RepeatedItem(self.names[item].as_str().into()).at(number));
                }
                // Every item has been looked up, so only the size can be at fault.
                Err(_) => return Err(Fault::TOO_LARGE.at(number)),
            }
        }
        if let Some((line, count)) = passed_over {
            self.note(Note::NoPrimaryItem { line, count });
        }
        Ok(())
    }
}

impl FromStr for Problem {
    type Err = ProblemError;

    fn from_str(text: &str) -> Result<Self, ProblemError> {
        Self::read(text, None)
    }
}

/// A line's number from 1, and its text.
type Line<'a> = (usize, &'a str);

/// An option's item, and its colour.
type Entry = (usize, Option<u32>);

/// Fills its list with the entries of a line's option.
type OptionReader<'a, 'b> = dyn FnMut(&'a str, &mut Vec<Entry>) -> Result<(), Fault> + 'b;

/// The lines that are neither empty nor comments.
fn lines(text: &str) -> Box<dyn Iterator<Item = Line<'_>> + '_> {
    let all = text
        .lines()
        .flat_map(|line| line.split('\r'))
        .map(str::trim);
    let says_nothing =
        |line: &str| line.is_empty() || line.starts_with('|') || line.starts_with("//");
    Box::new((1..).zip(all).filter(move |(_, line)| !says_nothing(line)))
}

fn sample(text: &str) -> Vec<&str> {
    lines(text)
        .take(SAMPLE_LINES)
        .map(|(_, line)| line)
        .collect()
}

fn last_line(text: &str) -> usize {
    text.lines().count().max(1)
}
