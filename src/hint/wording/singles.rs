//! Why an item has one candidate left.

use super::Wording;
use crate::board::{Candidate, Item, bits};
use crate::hint::exclusion::{Exclusion, exclusions};

/// Where the other candidates of an item went.
#[derive(Default)]
struct Losses {
    seen: Vec<Candidate>,
    limited: Vec<Candidate>,
    /// Each with the filled cell that rules it out.
    tied: Vec<(Candidate, Candidate)>,
    /// By earlier steps.
    removed: Vec<Candidate>,
}

impl Wording<'_> {
    pub(super) fn single(&self, item: Item) -> String {
        let (grid, mut losses) = (self.notes.grid(), Losses::default());
        let excluded = exclusions(item, grid);
        for &(lost, exclusion) in &excluded {
            match exclusion {
                Exclusion::Seen => losses.seen.push(lost),
                Exclusion::Limit => losses.limited.push(lost),
                Exclusion::Tied(by) => losses.tied.push((lost, by)),
            }
        }
        losses
            .removed
            .extend(item.all_candidates(grid.shape()).filter(|&each| {
                let is_excluded = excluded.iter().any(|&(lost, _)| lost == each);
                grid.cells()[each.cell].is_none() && !is_excluded && !self.notes.has(each)
            }));
        match item {
            Item::Cell(cell) => self.naked_single(cell, &losses),
            Item::House { house, symbol } => self.hidden_single(house, symbol, &losses),
        }
    }

    fn naked_single(&self, cell: usize, losses: &Losses) -> String {
        let (item, name, shape) = (Item::Cell(cell), self.names.cell(cell), self.notes.shape());
        let symbols = |candidates: &[Candidate]| self.names.members(item, candidates, "and");
        let removed = format!("earlier steps ruled out {}", symbols(&losses.removed));
        let is_by_sight = losses.seen.len() + 1 == self.notes.side();
        if is_by_sight || shape.is_only_houses() {
            let unseen = item
                .all_candidates(shape)
                .filter(|each| !losses.seen.contains(each));
            let seen = format!(
                "{name} sees every symbol but {}",
                symbols(&Vec::from_iter(unseen))
            );
            return match is_by_sight {
                true => format!("{seen}."),
                false => format!("{seen}, and {removed}."),
            };
        }
        let mut clauses = Vec::new();
        if !losses.limited.is_empty() {
            let allowed = self.names.symbols(bits(shape.allowed(cell).mask()), "or");
            clauses.push(format!("the puzzle limits it to {allowed}"));
        }
        if !losses.seen.is_empty() {
            clauses.push(format!("it sees {}", symbols(&losses.seen)));
        }
        let mut tied = losses.tied.clone();
        tied.sort_unstable_by_key(|&(lost, by)| (by, lost));
        for alike in tied.chunk_by(|a, b| a.1 == b.1) {
            let (lost, by) = alike[0];
            let mut clause = format!("it is {}", self.tie_to_filled(lost, by));
            if lost.symbol != by.symbol {
                let lost = self
                    .names
                    .symbols(alike.iter().map(|(lost, _)| lost.symbol), "or");
                clause += &format!(", so it cannot be {lost}");
            }
            clauses.push(clause);
        }
        clauses.extend((!losses.removed.is_empty()).then_some(removed));
        format!("{name} has only one candidate: {}.", clauses.join("; "))
    }

    fn hidden_single(&self, house: usize, symbol: usize, losses: &Losses) -> String {
        let (name, symbol) = (self.names.house(house), self.names.symbol(symbol));
        let cells = |all: &[Candidate]| self.names.cells(all.iter().map(|each| each.cell), "and");
        let mut clauses = Vec::from_iter(losses.tied.iter().map(|&(lost, by)| {
            let consecutive = if lost.symbol == by.symbol {
                ""
            } else {
                ", which is consecutive"
            };
            let tie = self.tie_to_filled(lost, by);
            format!("{} is {tie}{consecutive}", self.names.cell(lost.cell))
        }));
        if !losses.limited.is_empty() {
            clauses.push(format!(
                "the puzzle keeps it out of {}",
                cells(&losses.limited)
            ));
        }
        if !losses.removed.is_empty() {
            clauses.push(format!(
                "earlier steps ruled out {}",
                cells(&losses.removed)
            ));
        }
        let one_place = format!("{name} has only one place for {symbol}");
        match (clauses.join("; "), losses.seen.is_empty()) {
            (told, true) if told.is_empty() => {
                format!("{name} has one blank left, and lacks only {symbol}.")
            }
            (told, false) if told.is_empty() => {
                format!("{one_place}: each of its other blanks already sees that symbol.")
            }
            (told, true) => format!("{one_place}: {told}."),
            (told, false) => {
                format!("{one_place}: {told}, and its other blanks already see that symbol.")
            }
        }
    }

    /// "a knight’s move from the 4 in r2c3".
    fn tie_to_filled(&self, lost: Candidate, by: Candidate) -> String {
        format!(
            "{} the {} in {}",
            self.relation(lost, by).unwrap_or_default(),
            self.names.symbol(by.symbol),
            self.names.cell(by.cell)
        )
    }
}
