//! Why two candidates are rivals when the cause is a bond or a cage, which a player may overlook.

use super::{Wording, join_group};
use crate::board::Candidate;

/// A sentence on ties is cut short after this many.
const MOST_CLAUSES: usize = 4;

/// Each of the first with each of the second.
pub(super) fn pairs(ones: &[Candidate], others: &[Candidate]) -> Vec<(Candidate, Candidate)> {
    let with_each = |&one| others.iter().map(move |&other| (one, other));
    ones.iter().flat_map(with_each).collect()
}

impl Wording<'_> {
    /// How the cells of two rivals stand, such as "a knight’s move from".
    pub(super) fn relation(&self, one: Candidate, other: Candidate) -> Option<&'static str> {
        let (shape, distance) = (self.notes.shape(), one.symbol.abs_diff(other.symbol));
        if one.cell == other.cell || distance == 0 && shape.share_a_house(one.cell, other.cell) {
            return None;
        }
        let mut bonds = shape.bonds_of(one.cell);
        let bond = bonds.find(|bond| bond.cells.contains(&other.cell) && bond.gap > distance);
        bond.map_or(Some("in a cage with"), |bond| bond.rule.relation())
    }

    /// The cell of a candidate that another rules out: "r2c3, a knight’s move from r1c1,".
    pub(super) fn cell_ruled_by(&self, lost: Candidate, cause: Candidate) -> String {
        let cell = self.names.cell(lost.cell);
        match self.relation(lost, cause) {
            Some(relation) => format!("{cell}, {relation} {},", self.names.cell(cause.cell)),
            None => cell,
        }
    }

    /// A sentence, with no full stop, on those pairs of rivals that need one.
    pub(super) fn ties(
        &self,
        pairs: impl IntoIterator<Item = (Candidate, Candidate)>,
    ) -> Option<String> {
        let (mut ties, mut has_wide_gap) = (Vec::new(), false);
        for (lost, cause) in pairs {
            if let Some(relation) = self.relation(lost, cause) {
                ties.push((lost.cell, relation, cause.cell));
                has_wide_gap |= lost.symbol != cause.symbol;
            }
        }
        ties.sort_unstable();
        ties.dedup();
        let mut groups: Vec<(Vec<usize>, String)> = Vec::new();
        for own in ties.chunk_by(|a, b| a.0 == b.0) {
            let relations = own.chunk_by(|a, b| a.1 == b.1).map(|alike| {
                format!(
                    "{} {}",
                    alike[0].1,
                    self.names.cells(alike.iter().map(|tie| tie.2), "and")
                )
            });
            join_group(
                &mut groups,
                own[0].0,
                Vec::from_iter(relations).join(", and "),
            );
        }
        let mut clauses = Vec::from_iter(groups.into_iter().map(|(cells, said)| {
            let is = if cells.len() == 1 { "is" } else { "are" };
            format!("{} {is} {said}", self.names.cells(cells, "and"))
        }));
        if clauses.len() > MOST_CLAUSES {
            clauses.truncate(MOST_CLAUSES - 1);
            clauses.push("and so on".to_owned());
        }
        let rule = if has_wide_gap {
            ", and neighbours cannot be consecutive"
        } else {
            ""
        };
        (!clauses.is_empty()).then(|| clauses.join("; ") + rule)
    }
}
