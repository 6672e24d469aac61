//! Why two candidates are rivals when the cause is a bond, a cage or a figure, which a player may overlook.

use std::collections::BTreeSet;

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

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tie {
    /// For a selector: a rule's name, or `cage`.
    Rule(&'static str),
    Figure(usize),
}

impl Wording<'_> {
    /// What makes these two rivals, unless that is a cell or a house.
    pub(super) fn tie(&self, one: Candidate, other: Candidate) -> Option<Tie> {
        let (shape, distance) = (self.notes.shape(), one.symbol.abs_diff(other.symbol));
        if one.cell == other.cell || distance == 0 && shape.share_a_house(one.cell, other.cell) {
            return None;
        }
        if distance >= shape.gap(one.cell, other.cell) {
            let condition = shape.relation_against(one, other)?;
            return Some(Tie::Figure(shape.conditions()[condition].figure));
        }
        let mut bonds = shape.bonds_of(one.cell);
        let bond = bonds.find(|bond| bond.cells.contains(&other.cell) && bond.gap > distance);
        Some(Tie::Rule(
            bond.map_or("cage", |bond| bond.rule.definition().name),
        ))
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
            match tie {
                Tie::Rule(tie) => message!("hint-tie", tie, cells, others),
                Tie::Figure(figure) => self.rule_of(figure, false),
            }
        }));
        let mut seen = BTreeSet::new();
        sentences.retain(|sentence| seen.insert(sentence.clone()));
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
