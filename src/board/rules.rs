//! The rules that have a name. All that is particular to one of them is in this file, but for its
//! words, which are in `locales/*/library/rules.ftl`.

use std::fmt;
use std::str::FromStr;

use super::{BoxSize, HouseKind};
use crate::message;
use crate::wording::{Message, Value, Worded};

/// A rule that a puzzle may have beside those of its rows, columns and boxes. To give a puzzle
/// several, see [`Constraint`](super::Constraint).
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rules {
    /// No other rule.
    #[default]
    Classic,
    /// Each of the two long diagonals holds every symbol.
    Diagonal,
    /// So does each window. Windows are the size of a box, one cell apart and one cell from the edge.
    Windoku,
    /// The diagonal from the bottom left to the top right holds every symbol.
    RisingDiagonal,
    /// The diagonal from the top left to the bottom right holds every symbol.
    FallingDiagonal,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells a king's move apart differ.
    AntiKing,
    /// Cells that share a side do not hold consecutive symbols.
    NonConsecutive,
    /// The cells that have the same place in their boxes hold every symbol.
    DisjointGroups,
}

/// The name is not that of any [`Rules`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.in_english())]
pub struct UnknownRules;

impl Worded for UnknownRules {
    fn wording(&self) -> Message {
        let names = Rules::all().map(|rules| rules.definition().name);
        message!("refused-rule", rules = Value::from_iter(names))
    }
}

pub struct Definition {
    /// In options, links and JSON, and in the ids of its messages.
    pub name: &'static str,
    /// How a constraint string writes it.
    pub keywords: &'static [&'static str],
    pub effect: Effect,
}

/// What a rule compiles to.
#[derive(Clone, Copy)]
pub enum Effect {
    None,
    /// It adds houses, each given by the indices of its cells.
    Houses(HouseKind, fn(BoxSize) -> Vec<Vec<usize>>),
    /// Cells that are one of these moves apart hold symbols that differ by `gap` or more. A move
    /// is so many rows down and columns to the right, and stands for its reverse too.
    Apart {
        moves: &'static [(usize, isize)],
        gap: usize,
    },
}

impl Rules {
    #[doc(hidden)]
    pub const ALL: [Self; 9] = [
        Self::Classic,
        Self::Diagonal,
        Self::RisingDiagonal,
        Self::FallingDiagonal,
        Self::Windoku,
        Self::AntiKnight,
        Self::AntiKing,
        Self::NonConsecutive,
        Self::DisjointGroups,
    ];

    /// Every rule that has a name. A later release may have more.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter()
    }

    /// Groups of cells that the rule does not name, but that must hold every symbol once because of it.
    pub(crate) fn implied_houses(self, boxes: BoxSize) -> Vec<Vec<usize>> {
        match self {
            Self::Windoku => hidden_windows(boxes),
            _ => Vec::new(),
        }
    }

    #[doc(hidden)]
    pub fn definition(self) -> Definition {
        match self {
            Self::Classic => Definition {
                name: "classic",
                keywords: &[],
                effect: Effect::None,
            },
            Self::Diagonal => Definition {
                name: "diagonal",
                keywords: &["Diagonal~1", "Diagonal~-1"],
                effect: Effect::Houses(HouseKind::Diagonal, |boxes| {
                    vec![falling_diagonal(boxes), rising_diagonal(boxes)]
                }),
            },
            Self::RisingDiagonal => Definition {
                name: "rising-diagonal",
                keywords: &["Diagonal~1"],
                effect: Effect::Houses(HouseKind::Diagonal, |boxes| vec![rising_diagonal(boxes)]),
            },
            Self::FallingDiagonal => Definition {
                name: "falling-diagonal",
                keywords: &["Diagonal~-1"],
                effect: Effect::Houses(HouseKind::Diagonal, |boxes| vec![falling_diagonal(boxes)]),
            },
            Self::Windoku => Definition {
                name: "windoku",
                keywords: &["Windoku"],
                effect: Effect::Houses(HouseKind::Window, windows),
            },
            Self::AntiKnight => Definition {
                name: "anti-knight",
                keywords: &["AntiKnight"],
                effect: Effect::Apart {
                    moves: &[(1, -2), (1, 2), (2, -1), (2, 1)],
                    gap: 1,
                },
            },
            Self::AntiKing => Definition {
                name: "anti-king",
                keywords: &["AntiKing"],
                effect: Effect::Apart {
                    moves: &[(1, -1), (1, 1)],
                    gap: 1,
                },
            },
            Self::NonConsecutive => Definition {
                name: "non-consecutive",
                keywords: &["AntiConsecutive"],
                effect: Effect::Apart {
                    moves: &[(0, 1), (1, 0)],
                    gap: 2,
                },
            },
            Self::DisjointGroups => Definition {
                name: "disjoint-groups",
                keywords: &["DisjointSets"],
                effect: Effect::Houses(HouseKind::Group, disjoint_groups),
            },
        }
    }

    /// The houses that it adds to a board with such boxes, each with its cells in order.
    pub(crate) fn houses(self, boxes: BoxSize) -> Vec<Vec<usize>> {
        match self.definition().effect {
            Effect::Houses(_, houses) => houses(boxes),
            _ => Vec::new(),
        }
    }

    /// The same rules in canonical form: in order, each once, and two diagonals as one rule.
    #[doc(hidden)]
    pub fn tidied(rules: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let given = Vec::from_iter(rules);
        let halves = [Self::RisingDiagonal, Self::FallingDiagonal];
        let has_both =
            given.contains(&Self::Diagonal) || halves.iter().all(|half| given.contains(half));
        let is_in_force = |rule: &Self| match rule {
            Self::Classic => false,
            Self::Diagonal => has_both,
            _ => given.contains(rule) && !(has_both && halves.contains(rule)),
        };
        Self::ALL.into_iter().filter(is_in_force).collect()
    }
}

fn falling_diagonal(boxes: BoxSize) -> Vec<usize> {
    let side = boxes.side();
    (0..side).map(|row| row * side + row).collect()
}

fn rising_diagonal(boxes: BoxSize) -> Vec<usize> {
    let side = boxes.side();
    (0..side).map(|row| row * side + side - 1 - row).collect()
}

fn disjoint_groups(boxes: BoxSize) -> Vec<Vec<usize>> {
    let side = boxes.side();
    let mut groups = vec![Vec::new(); side];
    for cell in 0..side * side {
        groups[cell / side % boxes.rows * boxes.cols + cell % boxes.cols].push(cell);
    }
    groups
}

fn windows(boxes: BoxSize) -> Vec<Vec<usize>> {
    let side = boxes.side();
    let spans = |length: usize| {
        let starts = (1..side - length).step_by(length + 1);
        starts.map(move |start| start..start + length)
    };
    let mut windows = Vec::new();
    for rows in spans(boxes.rows) {
        for cols in spans(boxes.cols) {
            let row_cells = |row| cols.clone().map(move |col| row * side + col);
            windows.push(rows.clone().flat_map(row_cells).collect());
        }
    }
    windows
}

/// The houses that square windows leave over. Three rows of a 9×9 hold each symbol three times, and their
/// two windows hold it twice, so the other nine cells hold it once. So do the cells of each letter here.
///
/// ```text
/// e c c c e d d d e
/// a ■ ■ ■ a ■ ■ ■ a
/// a ■ ■ ■ a ■ ■ ■ a
/// a ■ ■ ■ a ■ ■ ■ a
/// e c c c e d d d e
/// b ■ ■ ■ b ■ ■ ■ b     and so on
/// ```
fn hidden_windows(boxes: BoxSize) -> Vec<Vec<usize>> {
    let (side, length) = (boxes.side(), boxes.rows);
    if boxes.rows != boxes.cols {
        return Vec::new();
    }
    // The lines between the windows are band 0.
    let band = |line: usize| match line % (length + 1) {
        0 => 0,
        _ => line / (length + 1) + 1,
    };
    let mut houses = vec![Vec::new(); 2 * length - 1];
    for cell in 0..side * side {
        match (band(cell / side), band(cell % side)) {
            (0, across) => houses[across].push(cell),
            (down, 0) => houses[length - 1 + down].push(cell),
            _ => {}
        }
    }
    houses
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.definition().name)
    }
}

impl FromStr for Rules {
    type Err = UnknownRules;

    fn from_str(name: &str) -> Result<Self, UnknownRules> {
        Self::ALL
            .into_iter()
            .find(|rules| rules.definition().name.eq_ignore_ascii_case(name))
            .ok_or(UnknownRules)
    }
}
