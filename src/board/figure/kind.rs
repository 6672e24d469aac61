//! The contract that each kind of figure keeps. The kinds themselves are in `board::kinds`.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::Sketch;
use crate::board::Shape;
use crate::board::condition::Compiler;
use crate::message;
use crate::wording::Message;

/// All that is particular to a kind, but for its words, which are in `locales/*/library/figures.ftl`.
#[derive(Debug)]
pub struct Kind {
    /// In links and JSON, and in the ids of its messages.
    pub name: &'static str,
    pub entry: Entry,
    pub number: Number,
    /// Whether its cells mean something else in reverse.
    pub is_directed: bool,
    /// Whether it counts or compares values, so that the symbols must be shown as numbers.
    pub is_numeric: bool,
    /// How a constraint string writes it.
    pub keyword: &'static str,
    /// A keyword that goes without a number, and the number that it then means.
    pub bare_keyword: Option<(&'static str, usize)>,
    /// Its keys in f-puzzles' data.
    pub f_puzzles: &'static [&'static str],
    /// What it needs besides cells and numbers of the right form. If this fails, `needs-…`
    /// says why.
    pub(in crate::board) fits: fn(&Placed, &Shape) -> bool,
    pub(in crate::board) compile: fn(&Placed, &mut Compiler),
    pub(in crate::board) sketch: fn(&Placed, &mut Sketch),
}

impl Kind {
    /// What a definition leaves unsaid.
    pub(in crate::board) const USUAL: Self = Self {
        name: "",
        entry: Entry::Line,
        number: Number::None,
        is_directed: false,
        is_numeric: true,
        keyword: "",
        bare_keyword: None,
        f_puzzles: &[],
        fits: |_, _| true,
        compile: |_, _| {},
        sketch: |_, _| {},
    };

    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        crate::board::kinds::ALL.iter().copied()
    }

    pub fn title(&self) -> Message {
        let name = self.name;
        message!("drawn-{name}")
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|kind| kind.name.eq_ignore_ascii_case(name))
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Kind {}

/// Which cells a figure has, and so how it is entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Entry {
    /// Two or more, in order.
    Line,
    /// Two that share a side.
    Edge,
    /// The four around a corner. Two opposite ones stand for them.
    Corner,
    Cell,
    /// One or more, in no order.
    Cells,
    /// A row or a column, from the end that has the clue. Its first two cells stand for it.
    Margin,
    /// The same, for a diagonal from edge to edge.
    Diagonal,
    /// None: the rule holds all over the board.
    Switch,
}

/// Which numbers a figure has.
#[derive(Clone, Copy, Debug)]
pub enum Number {
    None,
    /// One that tunes the rule, such as a whisper's gap. This gives the usual one for a board's side.
    Setting(fn(usize) -> usize),
    /// One that is drawn, such as a sum.
    Clue,
    /// The values of up to four symbols.
    Symbols,
}

impl Number {
    const LARGEST_CLUE: usize = 9999;

    pub fn usual(self, side: usize) -> Option<usize> {
        match self {
            Self::Setting(usual) => Some(usual(side)),
            _ => None,
        }
    }

    pub fn count(self) -> RangeInclusive<usize> {
        match self {
            Self::None => 0..=0,
            Self::Setting(_) | Self::Clue => 1..=1,
            Self::Symbols => 1..=4,
        }
    }

    pub fn range(self, side: usize) -> RangeInclusive<usize> {
        match self {
            Self::Clue => 0..=Self::LARGEST_CLUE,
            _ => 1..=side,
        }
    }
}

/// A figure that has been checked against its board. Cells are given by their index.
#[derive(Clone, Debug)]
pub struct Placed {
    pub kind: &'static Kind,
    pub cells: Vec<usize>,
    pub numbers: Vec<i32>,
    pub side: usize,
}

impl Placed {
    /// Its first number, or 0 if it has none.
    pub fn number(&self) -> i32 {
        self.numbers.first().copied().unwrap_or(0)
    }

    pub fn is(&self, kind: &Kind) -> bool {
        self.kind == kind
    }

    /// Each cell with the one that comes so many places later.
    pub fn steps(&self, places: usize) -> impl Iterator<Item = [usize; 2]> {
        let windows = self.cells.windows(places + 1);
        windows.map(move |window| [window[0], window[places]])
    }

    /// Every two of its cells.
    pub fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        (1..self.cells.len()).flat_map(|places| self.steps(places))
    }

    /// Its first and last cells, and those between.
    pub fn ends(&self) -> ([usize; 2], &[usize]) {
        let last = self.cells.len() - 1;
        ([self.cells[0], self.cells[last]], &self.cells[1..last])
    }

    /// Whether it is an extra region that holds every symbol.
    pub fn is_house(&self) -> bool {
        self.is(&crate::board::kinds::EXTRA_REGION) && self.cells.len() == self.side
    }
}
