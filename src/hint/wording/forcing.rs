//! A forcing chain, with a numbered sentence for each of its links.

use super::Wording;
use crate::board::{Candidate, Item, bits};
use crate::hint::forcing::{Forcing, Loss};
use crate::hint::inference::{DeadEnd, Inference};
use crate::hint::sums::{Origin, Sum};
use crate::wording::old_names::{capitalised, listed, number};

/// Where a link stands: its number, and within an inner chain its number there too.
#[derive(Clone, Copy)]
pub struct Label(pub usize, pub Option<usize>);

impl Label {
    pub fn text(self) -> String {
        match self.1 {
            Some(inner) => format!("{}.{inner}", self.0),
            None => self.0.to_string(),
        }
    }
}

pub struct ForcingWording<'a> {
    wording: &'a Wording<'a>,
    forcing: &'a Forcing,
    /// By inference.
    pub labels: Vec<Label>,
    pub losses: Vec<Vec<Loss>>,
}

impl<'a> ForcingWording<'a> {
    pub fn new(wording: &'a Wording<'a>, forcing: &'a Forcing) -> Self {
        let (mut labels, mut latest, mut is_inside) = (Vec::new(), Label(0, None), false);
        for (at, inference) in forcing.inferences.iter().enumerate() {
            let opens = at > 0 && matches!(inference, Inference::Assumed(_));
            latest = match is_inside {
                true => Label(latest.0, latest.1.map(|inner| inner + 1)),
                false => Label(latest.0 + 1, opens.then_some(1)),
            };
            labels.push(latest);
            is_inside = opens || is_inside && !matches!(inference, Inference::Refuted(..));
        }
        Self {
            wording,
            forcing,
            labels,
            losses: forcing.losses(wording.notes),
        }
    }

    pub fn sentence(&self, at: usize) -> String {
        let (wording, names) = (self.wording, &self.wording.names);
        let inference = self.forcing.inferences[at];
        let (is_inner, by) = (self.labels[at].1.is_some(), self.citing(&self.losses[at]));
        // A sum's sentence does not list lost candidates, so it uses `by` alone. The others also
        // explain losses that come from a bond or a cage.
        let by_ties = || by.clone() + &self.ties(at);
        capitalised(match inference {
            Inference::Assumed(placed) if is_inner => {
                format!("suppose also that {}.", names.is(placed))
            }
            Inference::Assumed(placed) => format!("suppose that {}.", names.is(placed)),
            Inference::Single(item @ Item::Cell(_), placed) => {
                self.narrowing(item, at, &names.symbol(placed.symbol))
            }
            Inference::Single(item, placed) => self.narrowing(item, at, &names.cell(placed.cell)),
            Inference::Confined { base, cover } => self.narrowing(base, at, &names.items(&[cover])),
            Inference::Subset {
                house,
                symbols,
                is_hidden,
                ..
            } => {
                let cells = names.items(&inference.subset_items(false, wording.notes.shape()));
                let (house, symbols) = (names.house(house), names.symbols(bits(symbols), "and"));
                match is_hidden {
                    true => format!(
                        "then in {house}, {symbols} fit only in {cells}{}, so nothing else can go there.",
                        by_ties()
                    ),
                    false => format!(
                        "then {cells} can hold only {symbols}{}, so the rest of {house} cannot.",
                        by_ties()
                    ),
                }
            }
            Inference::Sum { sum, cell, kept } => {
                let goes_on = self.forcing.inferences[at - 1].sum() == Some(sum);
                let sum = &self.forcing.sums[sum];
                let why = match sum.origin {
                    _ if goes_on => "likewise".to_owned(),
                    Origin::Cage(_) => format!("then, to complete {}", wording.origin(sum)),
                    Origin::Total(_) => format!("then, as {}", self.by_total(sum)),
                };
                let kept = names.symbols(bits(kept), "or");
                format!("{why}, {} must be {kept}{by}.", names.cell(cell))
            }
            Inference::Held { cage, item, .. } => format!(
                "then {} needs the {}, and can take it only in {}{by}.",
                names.cage(cage),
                names.symbols_of(&[item]),
                names.items(&[item])
            ),
            Inference::Refuted(assumed, end) if is_inner => {
                format!("{} So {}.", self.dead_end(end, at), self.denial(assumed))
            }
            Inference::Refuted(_, end) => self.dead_end(end, at),
        })
    }

    /// What stands for an inner chain of so many links while it is folded.
    pub fn summary(&self, assumed: Candidate, links: usize) -> String {
        format!(
            "Then {}: supposing that too leads to a dead end, in {} links.",
            self.denial(assumed),
            number(links)
        )
    }

    fn denial(&self, Candidate { cell, symbol }: Candidate) -> String {
        let names = &self.wording.names;
        format!("{} is not {}", names.cell(cell), names.symbol(symbol))
    }

    fn narrowing(&self, item: Item, at: usize, left: &str) -> String {
        let (subject, within) = self.subject(item);
        match self.losses[at].is_empty() {
            true => format!("{subject} can only be {within}{left}."),
            false => format!(
                "then {subject} is not {within}{}, so it is {within}{left}.",
                self.gone(item, at)
            ),
        }
    }

    /// The item's name, and the word that comes before those of its candidates.
    fn subject(&self, item: Item) -> (String, &'static str) {
        match item {
            Item::Cell(cell) => (self.wording.names.cell(cell), ""),
            Item::House { .. } => (self.wording.names.symbol_in(item), "in "),
        }
    }

    fn dead_end(&self, end: DeadEnd, at: usize) -> String {
        let by = self.citing(&self.losses[at]);
        match end {
            DeadEnd::Emptied(item) => {
                let (subject, within) = self.subject(item);
                let what = if within.is_empty() {
                    "candidate"
                } else {
                    "place"
                };
                let gone = self.gone(item, at);
                format!("now {subject} cannot be {within}{gone}, and has no {what} left.")
            }
            DeadEnd::Missed(sum) => match &self.forcing.sums[sum] {
                sum if matches!(sum.origin, Origin::Cage(_)) => {
                    format!("now {} cannot be completed{by}.", self.wording.origin(sum))
                }
                sum => format!("but {}, which is now impossible{by}.", self.by_total(sum)),
            },
        }
    }

    fn by_total(&self, sum: &Sum) -> String {
        let (equation, origin) = (self.wording.equation(sum), self.wording.origin(sum));
        format!("{equation} by the total of {origin}")
    }

    /// "A or B (link 2) or C (link 5)".
    fn gone(&self, item: Item, at: usize) -> String {
        let mut losses = self.losses[at].clone();
        losses.sort_by_key(|loss| loss.cause);
        let with_one_cause = |losses: &[Loss]| {
            let lost = Vec::from_iter(losses.iter().map(|loss| loss.candidate));
            self.wording.names.members(item, &lost, "or") + &self.citing(losses)
        };
        let groups = losses.chunk_by(|a, b| a.cause == b.cause);
        listed(groups.map(with_one_cause), "or") + &self.ties(at)
    }

    /// " (links 2 and 5)".
    fn citing(&self, losses: &[Loss]) -> String {
        let mut causes = Vec::from_iter(losses.iter().map(|loss| loss.cause));
        causes.sort_unstable();
        causes.dedup();
        let label = |&cause: &usize| match self.forcing.inferences[cause] {
            Inference::Refuted(..) => Label(self.labels[cause].0, None).text(),
            _ => self.labels[cause].text(),
        };
        match causes.len() {
            0 => String::new(),
            1 => format!(" (link {})", label(&causes[0])),
            _ => format!(" (links {})", listed(causes.iter().map(label), "and")),
        }
    }

    /// An aside on those of the losses that a placement causes by a tie.
    fn ties(&self, at: usize) -> String {
        let placed = |loss: &Loss| self.forcing.inferences[loss.cause].placed();
        let pairs = self.losses[at].iter();
        self.wording.aside(
            pairs
                .filter_map(|loss| Some((loss.candidate, placed(loss)?)))
                .collect(),
        )
    }
}
