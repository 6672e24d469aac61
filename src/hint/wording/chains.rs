//! Wings and chains, with a sentence for each of their parts.

use super::{Wording, ties};
use crate::board::{Candidate, Item, bits};
use crate::hint::Technique;
use crate::hint::link::{Basis, End, Link};
use crate::hint::reason::Wing;
use crate::wording::old_names::{capitalised, listed, number};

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
        sentences.push(self.one_of("either way"));
        sentences
    }

    /// A chain of two links that has a name of its own.
    pub(super) fn pattern(&self, links: &[Link]) -> Vec<String> {
        let shape = self.notes.shape();
        let symbol = self.names.symbol(links[0].from.first(shape).symbol);
        let [one, other] = [0, 1].map(|at| self.names.items(&links[at].premises(shape)));
        let joint = |is_line: bool| {
            let mut houses = links[0].to.houses(shape).filter(|&house| {
                shape.kind_of(house).is_line() == is_line
                    && links[1].from.houses(shape).any(|own| own == house)
            });
            houses
                .next()
                .map_or(String::new(), |house| self.names.house(house))
        };
        let lead = match self.step.technique() {
            Technique::AlsXz => {
                let [these, those] = [0, 1].map(|at| {
                    self.names
                        .symbols(bits(links[at].symbols(self.notes)), "and")
                });
                format!(
                    "there are just {these} for {one}, and just {those} for {other}: each set has one symbol to spare."
                )
            }
            Technique::EmptyRectangle => format!(
                "the {symbol} has two places in {one}, and its places in {other} all lie on two lines."
            ),
            technique => format!(
                "the {symbol} has two places in {one} and two in {other}, and one of each lies in {}.",
                joint(technique == Technique::Skyscraper)
            ),
        };
        let [first, second] = [0, 1].map(|at| self.link(links, at, false));
        vec![lead, first, second, self.one_of("either way")]
    }

    /// If the links are numbered, it names the one before.
    pub fn link(&self, links: &[Link], at: usize, is_numbered: bool) -> String {
        let (link, names) = (links[at], &self.names);
        let (from, to) = (self.members_of(link.from), self.members_of(link.to));
        let (lost, gained) = (names.symbol(from[0].symbol), names.symbol(to[0].symbol));
        let places = |end: &[Candidate]| names.cells(end.iter().map(|each| each.cell), "or");
        let forced = match link.basis {
            Basis::Item(Item::Cell(_)) => format!("it is {gained}, its only other candidate"),
            Basis::Item(Item::House { house, .. }) if !link.is_grouped() => format!(
                "{} is, the only other place in {}",
                places(&to),
                names.house(house)
            ),
            Basis::Item(item) => format!("{} is in {}", names.symbol_in(item), places(&to)),
            Basis::AlmostLocked { .. } => format!(
                "{} must hold {}, with the {gained} in {}",
                names.items(&link.premises(self.notes.shape())),
                names.symbols(
                    bits(link.symbols(self.notes) & !(1 << from[0].symbol)),
                    "and"
                ),
                places(&to)
            ),
        };
        let denial = match link.from.is_group() {
            true => format!("the {lost} is not in {}", places(&from)),
            false => format!("{} is not {lost}", places(&from)),
        };
        let Some(before) = at.checked_sub(1) else {
            // Two lists of cells must not run together.
            let then = if link.from.is_group() { "then " } else { "" };
            return format!("If {denial}, {then}{forced}.");
        };
        let by = match is_numbered {
            true => format!(" (link {at})"),
            false => String::new(),
        };
        let ties = self.aside(ties::pairs(&from, &self.members_of(links[before].to)));
        format!("Then {denial}{by}{ties}, so {forced}.")
    }

    fn members_of(&self, end: End) -> Vec<Candidate> {
        end.candidates(self.notes.shape()).collect()
    }

    /// That one of the reason's alternatives is true, and how that bears on the removals.
    pub fn one_of(&self, lead: &str) -> String {
        let deduction = &self.step.deduction;
        let (ends, removed) = (
            deduction.reason.alternatives(self.notes.shape()),
            &deduction.remove,
        );
        let all = match ends.len() {
            2 => "both".to_owned(),
            count => format!("all {}", number(count)),
        };
        let ties = self.aside(ties::pairs(removed, &ends));
        let is_like_first = |each: &Candidate| each.symbol == ends[0].symbol;
        capitalised(if ends.iter().chain(removed).all(is_like_first) {
            format!(
                "{lead} {} is {}, and {} {} {all}{ties}.",
                self.names.cells(ends.iter().map(|end| end.cell), "or"),
                self.names.symbol(ends[0].symbol),
                self.names
                    .cells(removed.iter().map(|each| each.cell), "and"),
                if removed.len() == 1 { "sees" } else { "see" }
            )
        } else {
            let choices = match ends.len() {
                2 => listed(ends.iter().map(|&end| self.names.is(end)), "or"),
                _ => format!("there is {}", self.choices(&ends)),
            };
            format!(
                "{lead} {choices}, and {} would contradict {all}{ties}.",
                self.choices(removed)
            )
        })
    }

    pub(super) fn aside(&self, pairs: Vec<(Candidate, Candidate)>) -> String {
        self.ties(pairs)
            .map_or(String::new(), |ties| format!(" ({ties})"))
    }
}
