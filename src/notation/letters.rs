//! The characters that stand for cells.

use crate::board::{Size, Symbol};

pub(super) const BLANK: char = '.';

pub(crate) fn is_blank_mark(mark: char) -> bool {
    mark == BLANK || mark == '-'
}

pub(crate) fn letter(symbol: Symbol) -> char {
    char::from(b'A' + symbol.index() as u8)
}

/// The symbol that a letter, in either case, stands for on a board of this size.
pub(crate) fn symbol_for(mark: char, size: Size) -> Option<Symbol> {
    let index = u32::from(mark.to_ascii_uppercase()).checked_sub(u32::from('A'))? as usize;
    Symbol::new(index).filter(|_| index < size.side())
}
