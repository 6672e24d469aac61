//! Text, as people save and paste it, to grids. `docs/formats.md` states the rules.
//!
//! Every line gets a role in a [ledger]. Formats that have a [signature](signatures), such as
//! links, take their lines first. The rest go to the general reader of [layouts], which ends by
//! checking that nothing it passed over is a damaged puzzle. What only the solver can decide is left
//! to [`crate::reading`].

mod addresses;
mod boxes;
mod causes;
mod found;
mod layouts;
mod ledger;
mod limit;
mod mentions;
mod overlapping;
mod plain;
mod short_rows;
mod signatures;
mod sizes;
mod split;

pub use causes::could_be_puzzle;
pub use found::Reading;
pub(crate) use found::{Found, Place, Says, only, places};
pub use ledger::{Ledger, Reason};
pub use mentions::{MOST_TOPICS, Mention, Topic, mentions};
pub use plain::{read_one, read_plain};
pub use short_rows::fill_short_rows;

use self::found::check_count;
use super::bounds::{DEEPEST, MAX_LINES};
use super::clean::clean;
use super::fault::Fault;
use super::{Alphabet, ReadError};

/// Finds at least one place in the ledger's text, and leaves each line's role there.
pub(crate) fn survey(
    ledger: &mut Ledger,
    alphabet: Option<Alphabet>,
) -> Result<Vec<Found>, ReadError> {
    survey_at(0, ledger, alphabet)
}

/// `depth` counts the JSON strings and links in which the text stands.
fn survey_at(
    depth: usize,
    ledger: &mut Ledger,
    alphabet: Option<Alphabet>,
) -> Result<Vec<Found>, ReadError> {
    limit::check(ledger)?;
    let found = signatures::read(ledger, alphabet, &|text| {
        read_inner(text, alphabet, depth + 1)
    })?;
    let mut found = layouts::read(ledger, alphabet, found)?;
    for each in &mut found {
        signatures::recognise_map(&mut each.place);
    }
    signatures::add_links_without_grids(ledger, &mut found);
    causes::name(ledger, &mut found);
    if found.iter().any(|each| each.place.is_err()) {
        overlapping::refuse(ledger, &mut found);
    }
    check_count(found.len())?;
    match found.is_empty() {
        true => Err(causes::with_encoding(
            Fault::NoPuzzle.into(),
            ledger,
            MAX_LINES,
        )),
        false => Ok(found),
    }
}

/// Reads a text that stands in a JSON string or in a link, and may be in any format.
fn read_inner(text: &str, alphabet: Option<Alphabet>, depth: usize) -> Vec<Place> {
    let text = clean(text);
    let ledger = Ledger::new(&text).ok().filter(|_| depth <= DEEPEST);
    let found = ledger.and_then(|mut ledger| survey_at(depth, &mut ledger, alphabet).ok());
    let mut places = Vec::from_iter(found.into_iter().flatten().map(|each| each.place));
    // One string is no list, so its lines are one puzzle.
    for reading in places.iter_mut().flatten() {
        if let Says::OneOr(_) = reading.says {
            reading.says = Says::Puzzle;
        }
    }
    places
}
