//! Problems with named items, in the text format of Knuth's DLX1 program.

use std::collections::HashMap;
use std::str::FromStr;

use super::{Matrix, MatrixError};

/// A [`Matrix`] whose items have names, read from Knuth's DLX1 format.
///
/// The first line names the items, and any after a `|` are secondary. Each further line is an
/// option. Empty lines, and lines that start with `|`, are ignored.
///
/// ```
/// use hexadoku::exact_cover::{Outcome, Problem, Search, Strategy};
///
/// let problem: Problem = "a b | x \n a x \n b x \n b".parse()?;
/// let mut search = Search::new(problem.matrix().clone(), Strategy::Textbook);
/// assert_eq!(search.run(u64::MAX), Outcome::Found(vec![0, 2]));
/// assert!(problem.names_in(0).eq(["a", "x"]));
/// # Ok::<(), hexadoku::exact_cover::ProblemError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Problem {
    matrix: Matrix,
    names: Vec<Box<str>>,
}

/// Why text is not a [`Problem`]. It reads as "line 7: item x appears twice".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct ProblemError {
    line: usize,
    fault: Fault,
}

impl ProblemError {
    /// The line at fault, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("the input ends before any line has named the items")]
    NoItems,
    #[error("item {name:.40} is not among those that line {items_line} names")]
    UnknownItem { name: String, items_line: usize },
    #[error("item {0:.40} appears twice")]
    RepeatedItem(String),
    #[error("there is a second |")]
    SecondBar,
    #[error("{0:.40} cannot be an item: in DLX1 a name has no | or :, and there are no colours")]
    BadName(String),
    #[error(transparent)]
    Matrix(#[from] MatrixError),
}

impl Problem {
    /// Its matrix. Items and options are numbered in the order of the text.
    pub fn matrix(&self) -> &Matrix {
        &self.matrix
    }

    /// The names of an option's items, as they were written. There are none for an unknown option.
    pub fn names_in(&self, option: usize) -> impl Iterator<Item = &str> {
        let known = (option < self.matrix.option_count()).then_some(option as u32);
        let items = known
            .into_iter()
            .flat_map(|option| self.matrix.items_of(option));
        items.map(|item| &*self.names[item as usize])
    }
}

impl FromStr for Problem {
    type Err = ProblemError;

    fn from_str(text: &str) -> Result<Self, ProblemError> {
        let at = |line| move |fault| ProblemError { line, fault };
        let mut lines = (1..)
            .zip(
                text.lines()
                    .flat_map(|line| line.split('\r'))
                    .map(str::trim),
            )
            .filter(|(_, line)| !line.is_empty() && !line.starts_with('|'));
        let (items_line, heading) = lines
            .next()
            .ok_or_else(|| at(text.lines().count().max(1))(Fault::NoItems))?;
        let mut reader = Reader::new(heading, items_line).map_err(at(items_line))?;
        for (number, line) in lines {
            reader.add_option(line).map_err(at(number))?;
        }
        Ok(reader.problem)
    }
}

struct Reader<'a> {
    problem: Problem,
    numbers: HashMap<&'a str, usize>,
    items_line: usize,
}

impl<'a> Reader<'a> {
    fn new(heading: &'a str, items_line: usize) -> Result<Self, Fault> {
        let (primary, secondary) = heading.split_once('|').unwrap_or((heading, ""));
        if secondary.contains('|') {
            return Err(Fault::SecondBar);
        }
        let [primary, secondary] = [primary, secondary].map(str::split_whitespace);
        let matrix = Matrix::with_secondary(primary.clone().count(), secondary.clone().count())?;
        let (mut names, mut numbers) = (Vec::new(), HashMap::new());
        for name in primary.chain(secondary) {
            check_name(name)?;
            if numbers.insert(name, names.len()).is_some() {
                return Err(Fault::RepeatedItem(name.into()));
            }
            names.push(name.into());
        }
        Ok(Self {
            problem: Problem { matrix, names },
            numbers,
            items_line,
        })
    }

    fn add_option(&mut self, line: &str) -> Result<(), Fault> {
        let number = |name: &str| match self.numbers.get(name) {
            Some(&number) => Ok(number),
            None => check_name(name).and(Err(Fault::UnknownItem {
                name: name.into(),
                items_line: self.items_line,
            })),
        };
        // One more name than there are items is enough to hold a repeat.
        let names = line.split_whitespace().take(self.numbers.len() + 1);
        let items: Vec<usize> = names.map(number).collect::<Result<_, _>>()?;
        match self.problem.matrix.add_option(&items) {
            Ok(_) => Ok(()),
            Err(MatrixError::RepeatedItem(item)) => {
                Err(Fault::RepeatedItem(self.problem.names[item].to_string()))
            }
            Err(error) => Err(error.into()),
        }
    }
}

fn check_name(name: &str) -> Result<(), Fault> {
    match name.contains([':', '|']) {
        true => Err(Fault::BadName(name.into())),
        false => Ok(()),
    }
}
