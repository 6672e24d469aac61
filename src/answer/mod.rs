//! What the command and the JavaScript package share, so that they give the same answers. These
//! Rust types are not public API, but the JSON that they make is.

mod export;
mod listing;
mod parts;
mod position;
mod refusal;
mod results;

pub use export::{Export, Subject};
pub use listing::Listing;
pub use parts::Cell;
pub use position::{Guidance, Guide, mistakes};
pub use refusal::{Refusal, Refused};
pub use results::{
    Checked, Counted, Cover, Estimated, Explained, Generated, Rated, Read, Solved, Total, rated_by,
};

use crate::board::{Grid, Rules};
use crate::message;
use crate::wording::statements::{statements_of, title_of};
use crate::wording::{Message, Value};

/// How many solutions are counted, unless the user says otherwise.
pub const COUNT_LIMIT: std::num::NonZeroU64 = std::num::NonZeroU64::new(1_000_000).unwrap();

/// The titles of a puzzle's rules, such as "Anti-knight, Killer".
pub fn applied_rules(puzzle: &Grid) -> Message {
    let statements = statements_of(puzzle.shape());
    if statements.is_empty() {
        return title_of(Rules::Classic);
    }
    let titles = Value::from_iter(statements.into_iter().map(|each| each.title));
    message!("applied-rules", titles)
}
