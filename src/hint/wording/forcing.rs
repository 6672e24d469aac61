//! A forcing chain, with a numbered passage for each of its links.

use super::Wording;
use crate::board::{Candidate, Item, bits};
use crate::hint::forcing::{Forcing, Loss};
use crate::hint::inference::{DeadEnd, Inference};
use crate::hint::source::Source;
use crate::hint::sums::{Origin, Sum};
use crate::message;
use crate::wording::{Message, Value};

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

    pub fn link(&self, at: usize) -> Message {
        let (wording, names) = (self.wording, &self.wording.names);
        let inference = self.forcing.inferences[at];
        let (is_inner, links) = (self.labels[at].1.is_some(), self.cited(&self.losses[at]));
        match inference {
            Inference::Assumed(placed) => {
                let (cell, symbol) = wording.named(placed);
                match is_inner {
                    true => message!("hint-suppose-also", cell, symbol),
                    false => message!("hint-suppose", cell, symbol),
                }
            }
            Inference::Single(item, placed) => {
                self.narrowing(item, at, names.members(item, &[placed]))
            }
            Inference::Confined { base, cover } => self.narrowing(base, at, names.items(&[cover])),
            Inference::Subset {
                house,
                symbols,
                is_hidden,
                ..
            } => {
                let cells = names.items(&inference.subset_items(false, wording.notes.shape()));
                let (house, symbols) = (names.house(house), names.symbols(bits(symbols)));
                let sentence = match is_hidden {
                    true => message!("hint-then-hidden-subset", house, symbols, cells, links),
                    false => message!("hint-then-naked-subset", house, symbols, cells, links),
                };
                self.with_ties(sentence, at)
            }
            // A source's sentence does not list lost candidates, so it needs no ties to explain them.
            Inference::Narrowed { source, cell, kept } => {
                let (cell, symbols) = (names.cell(cell), names.symbols(bits(kept)));
                let sum = match source {
                    _ if self.forcing.inferences[at - 1].source() == Some(source) => {
                        return message!("hint-likewise", cell, symbols, links);
                    }
                    Source::Condition(condition) => {
                        let figure = self.figure_of(condition);
                        return message!("hint-then-figure-needs", figure, cell, symbols, links);
                    }
                    Source::Sum(sum) => &self.forcing.sums[sum],
                };
                match sum.origin {
                    Origin::Cage(cage) => {
                        message!(
                            "hint-then-cage-needs",
                            cage = names.cage(cage),
                            cell,
                            symbols,
                            links
                        )
                    }
                    Origin::Total(_) => Message::passage([
                        self.by_total(sum),
                        message!("hint-then-must-be", cell, symbols, links),
                    ]),
                }
            }
            Inference::Held { cage, item, .. } => message!(
                "hint-then-held",
                cage = names.cage(cage),
                symbol = names.symbols_of(&[item]),
                house = names.items(&[item]),
                links,
            ),
            Inference::Refuted(assumed, end) if is_inner => {
                let (cells, symbols) = wording.named(assumed);
                let denial = message!("hint-removed", role = "conclusion", cells, symbols);
                Message::passage([self.dead_end(end, at), denial])
            }
            Inference::Refuted(_, end) => self.dead_end(end, at),
        }
    }

    /// What stands for an inner chain of so many links while it is folded.
    pub fn summary(&self, assumed: Candidate, count: usize) -> Message {
        let (cell, symbol) = self.wording.named(assumed);
        message!("hint-inner-chain", cell, symbol, count)
    }

    fn narrowing(&self, item: Item, at: usize, left: Value) -> Message {
        let (names, gone) = (&self.wording.names, self.gone(item, at));
        let sentence = match item {
            Item::Cell(cell) => message!("hint-then-symbol", cell = names.cell(cell), gone, left),
            Item::House { house, symbol } => {
                let (house, symbol) = (names.house(house), names.symbol(symbol));
                message!("hint-then-place", house, symbol, gone, left)
            }
        };
        self.with_ties(sentence, at)
    }

    fn dead_end(&self, end: DeadEnd, at: usize) -> Message {
        let (names, links) = (&self.wording.names, self.cited(&self.losses[at]));
        match end {
            DeadEnd::Emptied(item) => {
                let gone = self.gone(item, at);
                let sentence = match item {
                    Item::Cell(cell) => {
                        message!("hint-no-symbol-left", cell = names.cell(cell), gone)
                    }
                    Item::House { house, symbol } => {
                        let (house, symbol) = (names.house(house), names.symbol(symbol));
                        message!("hint-no-place-left", house, symbol, gone)
                    }
                };
                self.with_ties(sentence, at)
            }
            DeadEnd::Missed(Source::Condition(condition)) => {
                message!(
                    "hint-figure-missed",
                    figure = self.figure_of(condition),
                    links
                )
            }
            DeadEnd::Missed(Source::Sum(sum)) => match &self.forcing.sums[sum] {
                Sum {
                    origin: Origin::Cage(cage),
                    ..
                } => {
                    message!("hint-cage-missed", cage = names.cage(*cage), links)
                }
                sum => Message::passage([self.by_total(sum), message!("hint-total-missed", links)]),
            },
        }
    }

    fn figure_of(&self, condition: usize) -> Value {
        let conditions = self.wording.notes.shape().conditions();
        self.wording.names.figure(conditions[condition].figure)
    }

    fn by_total(&self, sum: &Sum) -> Message {
        let (houses, equation) = (self.wording.origin(sum), self.wording.equation(sum));
        message!("hint-by-total", houses, equation)
    }

    /// A list such as "A or B (link 2)", "C (link 5)".
    fn gone(&self, item: Item, at: usize) -> Value {
        let mut losses = self.losses[at].clone();
        losses.sort_by_key(|loss| loss.cause);
        let with_one_cause = |losses: &[Loss]| {
            let lost = Vec::from_iter(losses.iter().map(|loss| loss.candidate));
            let members = self.wording.names.members(item, &lost);
            message!("hint-lost", members, links = self.cited(losses))
        };
        losses
            .chunk_by(|a, b| a.cause == b.cause)
            .map(with_one_cause)
            .collect()
    }

    /// The labels of the links that cause the losses.
    fn cited(&self, losses: &[Loss]) -> Value {
        let mut causes = Vec::from_iter(losses.iter().map(|loss| loss.cause));
        causes.sort_unstable();
        causes.dedup();
        let label = |&cause: &usize| match self.forcing.inferences[cause] {
            Inference::Refuted(..) => Label(self.labels[cause].0, None).text(),
            _ => self.labels[cause].text(),
        };
        causes.iter().map(label).collect()
    }

    /// Explains those of the link's losses that a placement causes by a tie.
    fn with_ties(&self, sentence: Message, at: usize) -> Message {
        let pair = |loss: &Loss| {
            Some((
                loss.candidate,
                self.forcing.inferences[loss.cause].placed()?,
            ))
        };
        self.wording
            .with_ties(sentence, self.losses[at].iter().filter_map(pair))
    }
}
