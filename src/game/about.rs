//! What a saved game holds besides its history.

use serde::{Deserialize, Serialize};

use super::{GameName, GivenName, Lineage};
use crate::board::Size;

/// The last day that JavaScript's `Date` can hold.
const LATEST_TIME: u64 = 8_640_000_000_000_000;

/// What the page keeps beside the moves. None of it is undone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct About {
    pub name: GameName,
    /// The name that the page gave, where `name` is another. A day's game is found by it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub given_name: Option<GivenName>,
    pub mode: Mode,
    /// The time on the clock.
    pub seconds: u32,
    /// In milliseconds since 1970.
    pub saved_at: u64,
    /// It rises by one with each save, so that a tab can tell a newer record from a conflicting
    /// one.
    pub revision: u32,
    /// Rules that came with the puzzle only as words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unapplied_rules: Option<String>,
    /// The kinds of drawing that came with it and may stand for rules, as the reader names them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub drawings: Option<Vec<String>>,
    /// What its picture showed that could be a rule, and was not read, as the reader names it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unread: Option<String>,
    /// `None` while finishing the game would still record a time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub timing: Option<Timing>,
    /// The cells that its picture left in doubt.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub doubts: Option<Vec<Doubt>>,
    /// `None` for a game that was begun before these were counted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tally: Option<Tally>,
    /// `None` for a game that began here, and has not come back from elsewhere.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lineage: Option<Lineage>,
}

impl About {
    /// Whether it is sound, for a board of this size.
    pub(super) fn fits(&self, size: Size) -> bool {
        let fits = |doubt: &Doubt| {
            doubt.cell < size.cell_count() && doubt.guess.is_none_or(|it| it < size.side())
        };
        self.saved_at <= LATEST_TIME
            && self.doubts.iter().flatten().all(fits)
            && self.lineage.iter().all(Lineage::is_sound)
    }
}

/// The help that the player has had, and the mistakes that they have made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    pub hints: u32,
    pub mistakes: u32,
    /// The name of the hardest technique that a hint was needed for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stuck_on: Option<String>,
}

/// Edit types clues. Play locks them, and types entries.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Mode {
    Edit,
    Play,
}

/// Why finishing a game would not record a time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Timing {
    /// It has recorded one already.
    Counted,
    CameWithEntries,
    SolutionShown,
    /// A walk-through filled in some of it.
    Walked,
    /// A restart was undone, and the record did not hold the time that it had taken away.
    ClockLost,
    /// The record was migrated, and did not say why.
    Settled,
}

/// A cell that the player should compare with the picture. It is open until it is confirmed, and
/// only while the board agrees with its `symbol`, `sum` or `is_joined`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Doubt {
    pub cell: usize,
    pub reason: DoubtReason,
    /// The clue as it was read, or `None` for a blank. With a `guess`, it is the cell's entry.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub symbol: Option<usize>,
    /// The entry that the writing looks most like. It stays off the board until the player agrees,
    /// so that it counts as neither right nor wrong.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guess: Option<usize>,
    /// How many later pictures the game had taken over when the guess was made. Undoing the last of
    /// them takes the question away too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub catch_ups: Option<usize>,
    /// The sum of the cell's cage, as it was read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sum: Option<usize>,
    /// Whether the cell beyond the border was read as in the same cage or region.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub is_joined: Option<bool>,
    pub is_confirmed: bool,
}

/// Why the picture reader doubts a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum DoubtReason {
    Unsure,
    /// Another reading than the likeliest was taken.
    Changed,
    /// It may be a clue or the player's entry.
    Handwriting,
    Clash,
    CutOff,
    /// Its entry is unclear, or does not look like the right symbol.
    Entry,
    /// The sum of its cage is unclear, or was changed so that the puzzle works.
    Sum,
    /// It is unclear whether the next cell to the right is in its cage or region.
    BorderRight,
    /// The same for the cell below.
    BorderBelow,
}
