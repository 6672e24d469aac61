//! Why two candidates are rivals when the cause is a bond or a cage, which a player may overlook.

use super::{Wording, grouped};
use crate::board::Candidate;
use crate::message;
use crate::wording::Message;

/// A list of ties is cut short after this many sentences.
const MOST_SENTENCES: usize = 4;

/// Each of the first with each of the second.
pub(super) fn pairs(ones: &[Candidate], others: &[Candidate]) -> Vec<(Candidate, Candidate)> {
    let with_each = |&one| others.iter().map(move |&other| (one, other));
    ones.iter().flat_map(with_each).collect()
}

impl Wording<'_> {
    /// For a selector: the name of the rule that makes these two rivals, or `cage`. It is `None`
    /// where a cell or a house does that.
    pub(super) fn tie(&self, one: Candidate, other: Candidate) -> Option<&'static str> {
        let (shape, distance) = (self.notes.shape(), one.symbol.abs_diff(other.symbol));
        if one.cell == other.cell || distance == 0 && shape.share_a_house(one.cell, other.cell) {
            return None;
        }
        let mut bonds = shape.bonds_of(one.cell);
        let bond = bonds.find(|bond| bond.cells.contains(&other.cell) && bond.gap > distance);
        Some(bond.map_or("cage", |bond| bond.rule.definition().name))
    }

    /// Sentences on those pairs of a lost candidate and its cause that need one.
    pub(super) fn ties(
        &self,
        pairs: impl IntoIterator<Item = (Candidate, Candidate)>,
    ) -> Vec<Message> {
        let tied = |(lost, cause): (Candidate, Candidate)| {
            Some(((lost.cell, self.tie(lost, cause)?), cause.cell))
        };
        let mut ties = Vec::from_iter(pairs.into_iter().filter_map(tied));
        ties.sort_unstable();
        ties.dedup();
        let by_cell = grouped(ties).into_iter();
        let alike = grouped(by_cell.map(|((cell, tie), others)| ((tie, others), cell)));
        let mut sentences = Vec::from_iter(alike.into_iter().map(|((tie, others), cells)| {
            let (cells, others) = (self.names.cells(cells), self.names.cells(others));
            message!("hint-tie", tie, cells, others)
        }));
        if sentences.len() > MOST_SENTENCES {
            sentences.truncate(MOST_SENTENCES - 1);
            sentences.push(message!("hint-more-ties"));
        }
        sentences
    }

    /// The sentence, and then those that its pairs of rivals need.
    pub(super) fn with_ties(
        &self,
        sentence: Message,
        pairs: impl IntoIterator<Item = (Candidate, Candidate)>,
    ) -> Message {
        Message::passage([sentence].into_iter().chain(self.ties(pairs)))
    }
}
