//! Messages as a player reads them.

use std::fmt::Display;

use crate::board::{Cell, Size};

/// Turns an error's lower-case message into a sentence, with a capital and a full stop.
pub fn sentence(message: &dyn Display) -> String {
    let mut sentence = format!("{message}.");
    if let Some(initial) = sentence.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    sentence
}

/// Splits the text around the names of cells that are on the board, and gives each name its cell's
/// index. "so r1c2 is" becomes `("so ", None)`, `("r1c2", Some(1))` and `(" is", None)`.
pub fn split_at_cells(text: &str, size: Size) -> Vec<(&str, Option<usize>)> {
    let is_break = |character: char| !character.is_alphanumeric();
    let mut pieces = Vec::new();
    let (mut taken, mut word_start) = (0, 0);
    for word_and_break in text.split_inclusive(is_break) {
        let word = word_and_break.trim_end_matches(is_break);
        if let Some(cell) = Cell::named(word).and_then(|cell| size.index_of(cell)) {
            pieces.extend([(&text[taken..word_start], None), (word, Some(cell))]);
            taken = word_start + word.len();
        }
        word_start += word_and_break.len();
    }
    pieces.push((&text[taken..], None));
    pieces.retain(|(piece, _)| !piece.is_empty());
    pieces
}
