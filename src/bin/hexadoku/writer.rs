//! The forms in which a grid is printed.

use clap::{Args, ValueEnum};
use hexadoku::answer::{Export, Subject};
use hexadoku::exact_cover::Approximation;
use hexadoku::message;
use hexadoku::notation::{self, Alphabet, Layout, Reading};
use hexadoku::wording::{Message, Value};
use hexadoku::{Cell, Verdict};

use crate::failure::Failure;
use crate::language::{bare_line, catalogue, line};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Form {
    /// All the cells on one line
    Line,
    /// A line for each row
    Rows,
    /// Rows, with lines around the boxes
    Framed,
    /// Rows of comma-separated fields
    Csv,
    /// A constraint string, which carries the rules
    Constraints,
    /// A link that opens it in the web page
    Link,
    /// A drawing, as a whole SVG document on one line
    Svg,
}

/// The options that go with one form each.
#[derive(Args, Clone)]
pub struct FormOptions {
    /// For --to link: the address of the web page [default: index.html]
    #[arg(long, value_name = "URL")]
    base: Option<String>,

    /// For --to svg: a title to stand above the board
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
}

impl FormOptions {
    /// Refuses an option that the output would ignore.
    pub fn check(&self, form: Option<Form>, is_json: bool) -> Result<(), Failure> {
        match self {
            _ if is_json && matches!(form, Some(Form::Link | Form::Svg)) => Err(Failure::StrayJson),
            Self { base: Some(_), .. } if form != Some(Form::Link) => {
                Err(Failure::StrayOption("--base", "--to link"))
            }
            Self { title: Some(_), .. } if form != Some(Form::Svg) => {
                Err(Failure::StrayOption("--title", "--to svg"))
            }
            _ => Ok(()),
        }
    }
}

impl Form {
    /// As lines, each ended by a line feed.
    pub fn write(self, export: &Export, alphabet: Alphabet, options: &FormOptions) -> String {
        let layout = match self {
            Self::Line => Layout::Line,
            Self::Rows => Layout::Rows,
            Self::Framed => Layout::Framed,
            Self::Csv => Layout::Csv,
            Self::Constraints => Layout::Constraints,
            Self::Link => {
                let base = options.base.as_deref().unwrap_or("index.html");
                let page = base.split_once('#').map_or(base, |(page, _)| page);
                return format!("{page}#{}\n", export.link(alphabet));
            }
            Self::Svg => {
                let title = options.title.as_deref().unwrap_or_default();
                return export.svg(alphabet, title, catalogue()) + "\n";
            }
        };
        notation::write(export.cells(), layout, alphabet)
    }

    /// The solution if it is unique, or else a line with the verdict.
    pub fn write_solution(
        self,
        puzzle: &Reading,
        verdict: &Verdict,
        alphabet: Alphabet,
        options: &FormOptions,
    ) -> String {
        match verdict {
            Verdict::Unique(solution) => self.write(
                &Export::new(puzzle, Subject::Solution(solution)),
                alphabet,
                options,
            ),
            other => bare_line(&other.message()),
        }
    }

    /// Whether an empty line goes between two grids.
    pub fn is_set_apart(self) -> bool {
        matches!(self, Self::Rows | Self::Framed | Self::Csv)
    }

    pub fn has_rules(self) -> bool {
        matches!(self, Self::Constraints | Self::Link | Self::Svg)
    }
}

/// A line that lists the cells, or nothing if there are none.
pub fn naming(cells: &[Cell], message: impl FnOnce(Value) -> Message) -> String {
    match cells {
        [] => String::new(),
        _ => line(&message(cells.iter().copied().collect())),
    }
}

pub fn counted(count: u64, is_exact: bool) -> String {
    match is_exact {
        true => format!("{count}\n"),
        false => line(&message!("command-at-least", count = count.to_string())),
    }
}

/// "about 9100 (±16%)", or the figure alone if it has no error.
pub fn roughly(Approximation { value, error, .. }: Approximation) -> Message {
    if value == f64::MAX {
        return message!("command-over", figure = "1e308");
    }
    if error == 0.0 && value < 1e15 {
        return message!("command-exactly", figure = value.round().to_string());
    }
    let percent = (100.0 * (error / value)).ceil() as u64;
    message!("command-about", figure = two_digits(value), percent)
}

/// Such as 0.052, 9100 or 6.7e21.
pub fn two_digits(figure: f64) -> String {
    let scientific = format!("{figure:.1e}");
    match scientific.parse::<f64>() {
        Ok(rounded) if rounded < 1e9 => rounded.to_string(),
        _ => scientific,
    }
}
