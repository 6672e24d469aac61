//! What passes between a format's reader and its caller.

use std::ops::Range;

use super::super::found::{Found, Place};
use super::super::ledger::Reason;

/// Reads a text that stands in a JSON string or in a link. It may be in any format, and one format's
/// reader knows only its own, so the caller lends it this.
pub type ReadInner<'a> = &'a dyn Fn(&str) -> Vec<Place>;

/// The lines that a reader has dealt with. If it found no puzzle, the general reader gets them.
pub struct Taken {
    pub lines: Range<usize>,
    pub found: Vec<Found>,
    /// The ranges within `lines` that it passed over.
    pub unused: Vec<(Range<usize>, Reason)>,
}

impl Taken {
    pub fn one(lines: Range<usize>, place: Place) -> Self {
        let line = lines.start;
        Self::all(lines, vec![Found { line, place }])
    }

    /// Puts every place, and every error, on the first of the lines.
    pub fn on_first(lines: Range<usize>, places: impl IntoIterator<Item = Place>) -> Self {
        let line = lines.start;
        let found = places.into_iter().map(|place| Found {
            line,
            place: place.map_err(|error| error.on(line)),
        });
        Self::all(lines, found.collect())
    }

    pub fn all(lines: Range<usize>, found: Vec<Found>) -> Self {
        Self {
            lines,
            found,
            unused: Vec::new(),
        }
    }
}
