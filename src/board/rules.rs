//! The variants. Each is only a list of houses.

use std::fmt;
use std::str::FromStr;

use super::{Cell, HouseKind, Size};

/// Which houses a puzzle has beside its rows, columns and boxes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Rules {
    /// No others.
    #[default]
    Classic,
    /// The two long diagonals.
    Diagonal,
    /// Windows the size of a box, one cell apart and one cell from the edge.
    Windoku,
}

/// The name is not that of any [`Rules`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rules must be one of {} (a jigsaw needs its regions)", Rules::ALL.map(|rules| rules.to_string()).join(", "))]
#[non_exhaustive]
pub struct UnknownRules;

impl Rules {
    pub(crate) const ALL: [Self; 3] = [Self::Classic, Self::Diagonal, Self::Windoku];

    /// The houses that they add, each as the indices of its cells.
    pub(super) fn extra_houses(self, size: Size) -> Option<(HouseKind, Vec<Vec<usize>>)> {
        let (side, box_side) = (size.side(), size.usual_box().rows);
        let house = |has: &dyn Fn(Cell) -> bool| {
            Vec::from_iter((0..size.cell_count()).filter(|&cell| has(size.cell_at(cell))))
        };
        match self {
            Self::Classic => None,
            Self::Diagonal => {
                let falling = house(&|cell| cell.row() == cell.col());
                let rising = house(&|cell| cell.row() + cell.col() == side - 1);
                Some((HouseKind::Diagonal, vec![falling, rising]))
            }
            Self::Windoku => {
                let corners = (1..side - box_side).step_by(box_side + 1);
                let spans = corners.map(|corner| corner..corner + box_side);
                let windows = spans.clone().flat_map(|rows| {
                    spans.clone().map(move |cols| {
                        house(&|cell| rows.contains(&cell.row()) && cols.contains(&cell.col()))
                    })
                });
                Some((HouseKind::Window, windows.collect()))
            }
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Classic => "classic",
            Self::Diagonal => "diagonal",
            Self::Windoku => "windoku",
        })
    }
}

impl FromStr for Rules {
    type Err = UnknownRules;

    fn from_str(name: &str) -> Result<Self, UnknownRules> {
        Self::ALL
            .into_iter()
            .find(|rules| rules.to_string().eq_ignore_ascii_case(name))
            .ok_or(UnknownRules)
    }
}
