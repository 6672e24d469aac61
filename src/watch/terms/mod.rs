//! The matrix's items and options, in the words of what is watched.

mod problem;
mod puzzle;

pub use self::puzzle::PuzzleTerms;
use crate::exact_cover::Matrix;
use crate::wording::old_names::number;

pub trait Terms {
    /// What to say before the first step.
    fn opening(&self) -> &'static str;

    /// An option's short name: "r7c3 is K", or "option 3".
    fn label(&self, option: usize) -> String;

    /// "r7c3 is K", "the 17 cage at r1c1 is not 8+9", or "option 3 is placed".
    fn fact(&self, option: usize, is_taken: bool) -> String;

    /// Some of an item's options, each named by what differs among them: symbols for a cell's item,
    /// and cells for a house's. `joint` is "and" or "or".
    fn members(&self, item: usize, options: &[usize], joint: &str) -> String;

    /// "row 7 has two places left for K".
    fn has_left(&self, item: usize, count: usize) -> String;

    /// An item's short name.
    fn heading(&self, item: usize, matrix: &Matrix) -> String;

    fn cell_of(&self, _option: usize) -> Option<usize> {
        None
    }

    /// The options to draw with their pointers, if they are few enough.
    fn drawn_options(&self, matrix: &Matrix) -> Option<Vec<usize>>;
}

pub fn counted(count: usize, noun: &str) -> String {
    let ending = if count > 1 { "s" } else { "" };
    format!("{} {noun}{ending}", number(count))
}
