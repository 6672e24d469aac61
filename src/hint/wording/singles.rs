//! Why an item has one candidate left.

use super::Wording;
use super::ties::Tie;
use crate::board::{Candidate, HouseKind, Item, bits};
use crate::hint::exclusion::{Exclusion, exclusions};
use crate::message;
use crate::wording::Message;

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
    pub(super) fn single(&self, item: Item) -> Vec<Message> {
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

    fn naked_single(&self, cell: usize, losses: &Losses) -> Vec<Message> {
        let (item, shape, names) = (Item::Cell(cell), self.notes.shape(), &self.names);
        if losses.seen.len() + 1 == self.notes.side() {
            let is_plain = self.has_plain_houses();
            return vec![message!(
                "hint-last-symbol",
                cell = names.cell(cell),
                is_plain
            )];
        }
        let mut sentences = vec![message!("hint-one-candidate", cell = names.cell(cell))];
        if !losses.limited.is_empty() {
            let symbols = names.symbols(bits(shape.allowed(cell).mask()));
            sentences.push(message!("hint-limited-to", symbols));
        }
        if shape.is_only_houses() {
            let all = item.all_candidates(shape);
            let unseen = Vec::from_iter(all.filter(|each| !losses.seen.contains(each)));
            sentences.push(message!(
                "hint-board-leaves",
                symbols = names.members(item, &unseen)
            ));
        } else if !losses.seen.is_empty() {
            let symbols = names.members(item, &losses.seen);
            sentences.push(message!("hint-would-repeat", symbols));
        }
        let mut tied = losses.tied.clone();
        let cause = |&(lost, by): &(Candidate, Candidate)| (by, self.tie(lost, by));
        tied.sort_unstable_by_key(|pair| (cause(pair), pair.0));
        sentences.extend(
            tied.chunk_by(|a, b| cause(a) == cause(b))
                .map(|alike| self.tied_to_filled(alike)),
        );
        sentences.extend(self.removed_earlier(item, losses));
        sentences
    }

    fn hidden_single(&self, house: usize, symbol: usize, losses: &Losses) -> Vec<Message> {
        let (item, kind) = (Item::House { house, symbol }, self.kind_of(house));
        let (cell, symbol) = (self.all_members(item), self.names.symbol(symbol));
        let mut others = Vec::from_iter(losses.tied.chunks(1).map(|tie| self.tied_to_filled(tie)));
        if !losses.limited.is_empty() {
            let cells = self.names.cells_of(&losses.limited);
            others.push(message!("hint-kept-out", cells, symbol = symbol.clone()));
        }
        others.extend(self.removed_earlier(item, losses));
        if !losses.seen.is_empty() {
            let kind = if self.has_plain_houses() {
                kind
            } else {
                "other"
            };
            others.push(message!(
                "hint-others-blocked",
                kind,
                symbol = symbol.clone()
            ));
        }
        let lead = match others.is_empty() {
            true => message!("hint-last-blank", cell, kind, symbol),
            false => message!("hint-one-place", cell, kind, symbol),
        };
        others.insert(0, lead);
        others
    }

    /// Whether it has rows, columns and boxes, and no other houses.
    fn has_plain_houses(&self) -> bool {
        let kinds = self.notes.shape().kinds();
        kinds.len() == 3 && kinds[2].0 == HouseKind::Box
    }

    /// Candidates of one cell, each with the one filled cell that rules them out.
    fn tied_to_filled(&self, ties: &[(Candidate, Candidate)]) -> Message {
        let (lost, by) = ties[0];
        let (other, symbol) = self.named(by);
        let (tie, cell) = (self.tie(lost, by), self.names.cell(lost.cell));
        let lost = self.names.symbols(ties.iter().map(|(lost, _)| lost.symbol));
        let sentence = |tie| message!("hint-tied-to-filled", tie, cell, lost, other, symbol);
        match tie {
            Some(Tie::Rule(name)) => sentence(name),
            Some(Tie::Figure(it)) => {
                Message::passage([self.rule_of(it, false), sentence("figure")])
            }
            None => sentence(""),
        }
    }

    fn removed_earlier(&self, item: Item, Losses { removed, .. }: &Losses) -> Option<Message> {
        let members = || self.names.members(item, removed);
        (!removed.is_empty()).then(|| message!("hint-removed-earlier", members = members()))
    }
}
