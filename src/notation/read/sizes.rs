//! The sizes that one reading of a text looks for.

use crate::board::Size;

/// The sizes whose boxes are square, in increasing order.
pub const SQUARE: [Size; 4] = [Size::Four, Size::Nine, Size::Sixteen, Size::TwentyFive];
