//! Any problem's items go by their names, and its options by their numbers from 1.

use super::{NamedItem, Terms, abridged};
use crate::exact_cover::{Matrix, Problem};
use crate::message;
use crate::wording::{Message, Value};

/// With more items or options than this, their pointers are too small to follow.
const MOST_DRAWN: usize = 30;
const MOST_NAMED: usize = 4;

impl Terms for Problem {
    fn opening(&self) -> Message {
        message!("watch-problem-opening")
    }

    fn label(&self, option: usize) -> Message {
        // The number is a name, so its digits are not grouped.
        message!("watch-option", number = (option + 1).to_string())
    }

    fn fact(&self, option: usize, is_taken: bool) -> Message {
        let option = self.label(option);
        message!("watch-option-fact", option, taken = is_taken)
    }

    fn member(&self, _: usize, option: usize) -> Value {
        self.label(option).into()
    }

    fn members(&self, _: usize, options: &[usize]) -> Value {
        abridged(options.iter().map(|&each| self.label(each)), MOST_NAMED)
    }

    fn item(&self, item: usize) -> NamedItem {
        NamedItem::called(&*self.names()[item])
    }

    fn colour(&self, colour: u32) -> String {
        self.colour_name(colour).to_owned()
    }

    fn drawn_options(&self, matrix: &Matrix) -> Option<Vec<usize>> {
        let options = matrix.option_count();
        (options.max(matrix.item_count()) <= MOST_DRAWN).then(|| (0..options).collect())
    }
}
