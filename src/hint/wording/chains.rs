//! Wings and chains, with a sentence for each of their parts.

use super::{Wording, ties};
use crate::board::{Candidate, Item, bits};
use crate::hint::forcing::{DeadEnd, Forcing, Inference};
use crate::hint::step::{Link, Wing};
use crate::hint::sums::{Origin, Sum};
use crate::notation::names::listed;

impl Wording<'_> {
    pub(super) fn wing(&self, pivot: Item, wings: [Wing; 2]) -> Vec<String> {
        let mut sentences = vec![self.choice_at(pivot)];
        for Wing {
            choice,
            lost,
            forced,
        } in wings
        {
            let what = match lost.symbol == choice.symbol {
                true => String::new(),
                false => format!(" {}", self.names.symbol(lost.symbol)),
            };
            sentences.push(format!(
                "if {}, then {} is not{what}, and must be {}.",
                self.names.is(choice),
                self.cell_ruled_by(lost, choice),
                self.names.symbol(forced.symbol)
            ));
        }
        let is_own = |each: &Candidate| wings.iter().all(|wing| wing.choice != *each);
        let own = self.notes.candidates(pivot).filter(is_own);
        sentences.push(self.one_of(own.chain(wings.map(|wing| wing.forced)).collect()));
        sentences
    }

    pub(super) fn chain(&self, links: &[Link]) -> Vec<String> {
        let sentence = |(at, link): (usize, &Link)| {
            let forced = match link.item {
                Item::Cell(_) => format!(
                    "it is {}, its only other candidate",
                    self.names.symbol(link.to.symbol)
                ),
                Item::House { house, .. } => format!(
                    "{} is, the only other place in {}",
                    self.names.cell(link.to.cell),
                    self.names.house(house)
                ),
            };
            let symbol = self.names.symbol(link.from.symbol);
            match at {
                0 => format!(
                    "if {} is not {symbol}, {forced}.",
                    self.names.cell(link.from.cell)
                ),
                _ => {
                    let cell = self.cell_ruled_by(link.from, links[at - 1].to);
                    format!("then {cell} is not {symbol}, so {forced}.")
                }
            }
        };
        let ends = vec![links[0].from, links[links.len() - 1].to];
        links
            .iter()
            .enumerate()
            .map(sentence)
            .chain([self.one_of(ends)])
            .collect()
    }

    /// That one of these is true, and how that bears on the removals.
    fn one_of(&self, ends: Vec<Candidate>) -> String {
        let removed = &self.step.deduction.remove;
        let all = if ends.len() == 2 { "both" } else { "all three" };
        let ties = self.aside(ties::pairs(removed, &ends));
        if ends
            .iter()
            .chain(removed)
            .all(|each| each.symbol == ends[0].symbol)
        {
            format!(
                "either way {} is {}, and {} {} {all}{ties}.",
                self.names.cells(ends.iter().map(|end| end.cell), "or"),
                self.names.symbol(ends[0].symbol),
                self.names
                    .cells(removed.iter().map(|each| each.cell), "and"),
                if removed.len() == 1 { "sees" } else { "see" }
            )
        } else {
            let truths = removed.iter().map(|each| {
                format!(
                    "{} in {}",
                    self.names.symbol(each.symbol),
                    self.names.cell(each.cell)
                )
            });
            format!(
                "either way {}, and {} would contradict {all}{ties}.",
                listed(ends.iter().map(|&end| self.names.is(end)), "or"),
                listed(truths, "or")
            )
        }
    }

    pub(super) fn forcing(&self, forcing: &Forcing) -> Vec<String> {
        let sentences = (0..forcing.inferences.len()).map(|at| self.inference(forcing, at));
        sentences.chain([self.dead_end(forcing)]).collect()
    }

    fn inference(&self, forcing: &Forcing, at: usize) -> String {
        let inference = forcing.inferences[at];
        let own = inference
            .item()
            .into_iter()
            .flat_map(|item| self.notes.candidates(item));
        let lost = Vec::from_iter(own.filter(|&each| !inference.keeps(each, self.notes.shape())));
        let gone = |item| self.names.members(item, &lost, "or") + &self.causes(&lost, forcing, at);
        match inference {
            Inference::Assumed(placed) => format!("suppose that {}.", self.names.is(placed)),
            Inference::Single(item @ Item::Cell(cell), placed) => format!(
                "then {} is not {}, so it is {}.",
                self.names.cell(cell),
                gone(item),
                self.names.symbol(placed.symbol)
            ),
            Inference::Single(item, placed) => format!(
                "then {} is not in {}, so it is in {}.",
                self.names.symbol_in(item),
                gone(item),
                self.names.cell(placed.cell)
            ),
            Inference::Confined { base, cover } => format!(
                "then {} is not in {}, so it is in {}.",
                self.names.symbol_in(base),
                gone(base),
                self.names.items(&[cover])
            ),
            Inference::Sum { sum, cell, kept } => {
                let goes_on = forcing.inferences[at - 1].sum() == Some(sum);
                let sum = &forcing.sums[sum];
                let why = match sum.origin {
                    _ if goes_on => "likewise".to_owned(),
                    Origin::Cage(_) => format!("then, to complete {}", self.origin(sum)),
                    Origin::Total(_) => format!("then, as {}", self.by_total(sum)),
                };
                let kept = self.names.symbols(bits(kept), "or");
                format!("{why}, {} must be {kept}.", self.names.cell(cell))
            }
            Inference::Held { cage, item, .. } => format!(
                "then {} needs the {}, and can take it only in {}.",
                self.names.cage(cage),
                self.names.symbols_of(&[item]),
                self.names.items(&[item])
            ),
        }
    }

    fn dead_end(&self, forcing: &Forcing) -> String {
        let gone = |item| {
            let lost = Vec::from_iter(self.notes.candidates(item));
            self.all_members(item, "or") + &self.causes(&lost, forcing, forcing.inferences.len())
        };
        match forcing.end {
            DeadEnd::Emptied(item @ Item::Cell(cell)) => format!(
                "now {} cannot be {}, and has no candidate left.",
                self.names.cell(cell),
                gone(item)
            ),
            DeadEnd::Emptied(item) => format!(
                "now {} cannot be in {}, and has no place left.",
                self.names.symbol_in(item),
                gone(item)
            ),
            DeadEnd::Missed(sum) => match &forcing.sums[sum] {
                sum @ Sum {
                    origin: Origin::Cage(_),
                    ..
                } => {
                    format!("now {} cannot be completed.", self.origin(sum))
                }
                sum => format!("but {}, which is now impossible.", self.by_total(sum)),
            },
        }
    }

    fn by_total(&self, sum: &Sum) -> String {
        format!(
            "{} by the total of {}",
            self.equation(sum),
            self.origin(sum)
        )
    }

    /// An aside on those of the lost candidates that an earlier placement rules out by a tie.
    fn causes(&self, lost: &[Candidate], forcing: &Forcing, before: usize) -> String {
        self.aside(lost.iter().filter_map(|&lost| {
            let cause = forcing.cause_of(lost, before, self.notes.shape())?;
            Some((lost, forcing.inferences[cause].placed()?))
        }))
    }

    fn aside(&self, pairs: impl IntoIterator<Item = (Candidate, Candidate)>) -> String {
        self.ties(pairs)
            .map_or(String::new(), |ties| format!(" ({ties})"))
    }
}
