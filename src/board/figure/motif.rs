//! The well-known kinds of puzzle that have figures.

use crate::board::kinds::{
    ALL_VS, ALL_XS, ARROW, BLACK_DOT, SANDWICH, THERMOMETER, V, WHITE_DOT, X,
};
use crate::board::{Kind, Shape};

/// The figures that a new puzzle is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Motif {
    /// Thermometers that share no cell.
    Thermometer,
    /// Arrows with a circle.
    Arrow,
    /// Some of the white and black dots.
    Dot,
    /// Every X and V, with the rule that all are given.
    Xv,
    /// A sandwich sum for each row and column.
    Sandwich,
}

impl Motif {
    #[doc(hidden)]
    pub const ALL: [Self; 5] = [
        Self::Thermometer,
        Self::Arrow,
        Self::Dot,
        Self::Xv,
        Self::Sandwich,
    ];

    /// The one that has all the shape's figures, if there are any.
    #[doc(hidden)]
    pub fn of(shape: &Shape) -> Option<Self> {
        let has_all =
            |motif: &Self| (shape.figures().iter()).all(|it| motif.kinds().contains(&it.kind));
        Self::ALL
            .into_iter()
            .find(has_all)
            .filter(|_| !shape.figures().is_empty())
    }

    fn kinds(self) -> Vec<&'static Kind> {
        match self {
            Self::Thermometer => vec![&THERMOMETER],
            Self::Arrow => vec![&ARROW],
            Self::Dot => vec![&WHITE_DOT, &BLACK_DOT],
            Self::Xv => vec![&X, &V, &ALL_XS, &ALL_VS],
            Self::Sandwich => vec![&SANDWICH],
        }
    }
}
