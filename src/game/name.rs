//! What a saved game is called.

use serde::{Deserialize, Serialize};

use crate::board::{Motif, Rules};
use crate::hint::Level;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum GameName {
    /// The player's own words, or the name of their file.
    Text(String),
    Given(GivenName),
}

/// A name that the page gave, which it puts into the player's language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum GivenName {
    /// It came without a name. `number` tells apart those of one day, from 1.
    Dated {
        date: Day,
        number: u32,
    },
    Example {
        example: ExampleName,
    },
    /// The generator made it.
    Made {
        level: Level,
        rules: Vec<RuleName>,
        seed: u32,
    },
    Daily {
        side: u8,
        level: Level,
        rules: Vec<RuleName>,
        date: Day,
    },
    /// One of a file's several puzzles, counted from 1.
    InFile {
        file: String,
        number: u32,
    },
    /// It is on a board in another site's page.
    Embedded {
        side: u8,
    },
}

/// A day of the player's calendar, so that a name stays the same in another time zone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Day {
    pub year: u16,
    /// From 1.
    pub month: u8,
    pub day: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ExampleName {
    Gentle,
    Sparse,
    Stubborn,
}

/// One of the things that make a puzzle a variant.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum RuleName {
    Named(Rules),
    Outlined(Outlines),
    Drawn(Motif),
}

/// How the lines on a variant's board differ from the usual boxes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Outlines {
    Jigsaw,
    Latin,
    Killer,
    /// It has figures, but not those of one [`Motif`].
    Figures,
}
