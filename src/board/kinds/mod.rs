//! Every kind of figure. `docs/variants.md` says how to add one.

mod cells;
mod edges;
mod lines;
mod outside;

pub use self::cells::*;
pub use self::edges::*;
pub use self::lines::*;
pub use self::outside::*;
use super::Kind;

/// In the order in which they are listed, written and drawn.
pub static ALL: &[&Kind] = &[
    &THERMOMETER,
    &SLOW_THERMOMETER,
    &ARROW,
    &PILL_ARROW,
    &DOUBLE_ARROW,
    &WHISPER,
    &RENBAN,
    &PALINDROME,
    &BETWEEN,
    &LOCKOUT,
    &REGION_SUM,
    &ZIPPER,
    &MODULAR,
    &ENTROPIC,
    &WHITE_DOT,
    &BLACK_DOT,
    &X,
    &V,
    &GREATER_THAN,
    &QUADRUPLE,
    &ALL_WHITE_DOTS,
    &ALL_BLACK_DOTS,
    &ALL_XS,
    &ALL_VS,
    &ODD,
    &EVEN,
    &MINIMUM,
    &MAXIMUM,
    &CLONE,
    &ROW_INDEXER,
    &COLUMN_INDEXER,
    &BOX_INDEXER,
    &SUM,
    &EXTRA_REGION,
    &LITTLE_KILLER,
    &SANDWICH,
    &SKYSCRAPER,
    &X_SUM,
    &NUMBERED_ROOM,
];
