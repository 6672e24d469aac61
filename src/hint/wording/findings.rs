//! What a step places or rules out.

use super::{Wording, grouped, ties};
use crate::board::{Candidate, Item, bits};
use crate::hint::Technique;
use crate::hint::figures::FigureArgument;
use crate::hint::reason::Reason;
use crate::hint::sums::Argument;
use crate::message;
use crate::wording::{Message, Value};

impl Wording<'_> {
    /// What the step finds, to follow its reasons.
    pub fn conclusion(&self) -> Message {
        let Some(placed) = self.step.deduction.place else {
            return self.removals("conclusion");
        };
        let (cell, symbol) = self.named(placed);
        match self.step.technique() {
            Technique::Search => message!("hint-solver-places", cell, symbol),
            _ => message!("hint-so-placed", cell, symbol),
        }
    }

    /// The same, to stand alone where there is room for two sentences.
    pub fn finding(&self) -> Message {
        match self.step.deduction.place.map(|placed| self.named(placed)) {
            Some((cell, symbol)) => message!("hint-placed", cell, symbol),
            None if grouped(self.outcomes()).len() > 2 => {
                message!("hint-many-narrowed", count = self.outcomes().count())
            }
            None => self.removals("alone"),
        }
    }

    /// The candidates that the conclusion names.
    pub fn concluded(&self) -> Vec<Candidate> {
        let named = |((_, symbols), cell)| Item::Cell(cell).candidates(symbols, self.notes.shape());
        let placed = self.step.deduction.place.into_iter();
        placed.chain(self.outcomes().flat_map(named)).collect()
    }

    /// Each cell that loses candidates, after whether it is told by those that it keeps, and the
    /// symbols that are told.
    fn outcomes(&self) -> impl Iterator<Item = ((bool, u32), usize)> {
        // A sum or a figure often removes most of its own cells' candidates, and then the rest are
        // named.
        let is_narrowed = match &self.step.deduction.reason {
            Reason::Sum(_, argument) => *argument != Argument::Needed,
            Reason::Figure(argument) => !matches!(argument, FigureArgument::Needed { .. }),
            _ => false,
        };
        let outcome = move |(cell, lost): (usize, u32)| {
            let kept = self.notes.mask(Item::Cell(cell)) & !lost;
            let names_kept = is_narrowed && kept.count_ones() < lost.count_ones().max(2);
            ((names_kept, if names_kept { kept } else { lost }), cell)
        };
        by_cell(&self.step.deduction.remove)
            .into_iter()
            .map(outcome)
    }

    /// A sentence for each group of cells that lose the same. The first has this role.
    fn removals(&self, first_role: &str) -> Message {
        let groups = grouped(self.outcomes());
        let roles = [first_role].into_iter().chain(std::iter::repeat("further"));
        let sentences =
            groups
                .into_iter()
                .zip(roles)
                .map(|(((names_kept, symbols), cells), role)| {
                    let (cells, symbols) =
                        (self.names.cells(cells), self.names.symbols(bits(symbols)));
                    match names_kept {
                        true => message!("hint-narrowed", role, cells, symbols),
                        false => message!("hint-removed", role, cells, symbols),
                    }
                });
        Message::passage(sentences)
    }

    /// Follows a sentence which says that one of the alternatives is true.
    pub(super) fn ruling_out(&self, lead: Message, alternatives: &[Candidate]) -> Message {
        let removed = &self.step.deduction.remove;
        let (count, choices) = (alternatives.len(), self.choices(removed));
        let sentences = [lead, message!("hint-each-rules-out", count, choices)];
        let ties = self.ties(ties::pairs(removed, alternatives));
        Message::passage(sentences.into_iter().chain(ties))
    }

    /// A list such as "3 or 4 in r1c1", "5 in r1c2 or r1c3".
    pub(super) fn choices(&self, candidates: &[Candidate]) -> Value {
        let choice = |(symbols, cells)| {
            let (cells, symbols) = (self.names.cells(cells), self.names.symbols(bits(symbols)));
            message!("hint-choice", cells, symbols)
        };
        let groups = grouped(
            by_cell(candidates)
                .into_iter()
                .map(|(cell, symbols)| (symbols, cell)),
        );
        groups.into_iter().map(choice).collect()
    }
}

/// The cells in order, each with a bit for each of its symbols.
fn by_cell(candidates: &[Candidate]) -> Vec<(usize, u32)> {
    let mut candidates = candidates.to_vec();
    candidates.sort_unstable();
    let mask = |own: &[Candidate]| own.iter().fold(0, |all, each| all | 1 << each.symbol);
    let cells = candidates.chunk_by(|a, b| a.cell == b.cell);
    cells.map(|own| (own[0].cell, mask(own))).collect()
}
