//! What the words about a sum or a figure mention. They say only as much as the step needs, so its picture
//! cannot tell that from the reason alone.

use super::Wording;
use crate::board::{Candidate, Item};
use crate::hint::sums::Sum;

#[derive(Default)]
pub struct Mentions {
    /// Those that the argument turns on, whether they stay, go or are gone.
    pub candidates: Vec<Candidate>,
    /// Those that stay, where the words tell enough without them: the symbols of listed sets, say.
    pub background: Vec<Candidate>,
    /// The cells, houses and cages beside the sum that block some of its sets.
    pub beside: Vec<Item>,
    /// The symbols that the sum must hold, as a mask, if the argument is about their places.
    pub needed: u32,
}

impl Wording<'_> {
    /// The cell's candidates that the step leaves.
    pub(super) fn kept(&self, cell: usize) -> impl Iterator<Item = Candidate> {
        let all = self.notes.candidates(Item::Cell(cell));
        all.filter(|each| !self.step.deduction.remove.contains(each))
    }

    pub(super) fn kept_in(&self, sum: &Sum) -> impl Iterator<Item = Candidate> {
        sum.blanks.iter().flat_map(|&cell| self.kept(cell))
    }
}
