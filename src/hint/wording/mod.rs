//! Every sentence about a step, in the player's alphabet.

mod arguments;
mod stages;
mod sums;
mod ties;

use super::notes::Notes;
use super::step::{Inference, Link, Reason};
use super::{Step, Technique};
use crate::board::{Candidate, Item};
use crate::notation::Alphabet;
use crate::notation::names::{Names, capitalised, listed, number};

impl Step {
    /// The whole reason and its conclusion, in words.
    pub fn to_text(&self, alphabet: Alphabet) -> String {
        let wording = Wording::new(self, alphabet);
        let mut sentences = wording.reasons();
        sentences.push(wording.conclusion());
        sentences.join(" ")
    }
}

pub(crate) struct Wording<'a> {
    step: &'a Step,
    notes: &'a Notes,
    names: Names<'a>,
}

impl<'a> Wording<'a> {
    pub fn new(step: &'a Step, alphabet: Alphabet) -> Self {
        // Sums make sense only in numbers.
        let alphabet = match step.notes.has_sums() {
            true => Alphabet::numbers(step.notes.grid().size()),
            false => alphabet,
        };
        Self {
            step,
            notes: &step.notes,
            names: Names::new(step.notes.shape(), alphabet),
        }
    }

    /// The reason, as one passage, or for a chain a sentence for each of its parts.
    pub fn reasons(&self) -> Vec<String> {
        let sentences = match &self.step.deduction.reason {
            Reason::Single(item) => vec![self.single(*item)],
            Reason::Confined { bases, covers } => vec![self.confined(bases, covers)],
            Reason::Wing {
                pivot,
                wings,
                symbol,
            } => self.wing(*pivot, *wings, *symbol),
            Reason::Chain(links) => self.chain(links),
            Reason::Forcing {
                inferences,
                emptied,
            } => self.forcing(inferences, *emptied),
            Reason::CommonRival(item) => vec![self.common_rival(*item)],
            Reason::Sum(sum, argument) => vec![self.argument(sum, argument)],
            Reason::Search { opens } => vec![self.search(*opens)],
        };
        sentences.into_iter().map(capitalised).collect()
    }

    pub fn conclusion(&self) -> String {
        let lead = if self.step.technique() == Technique::Search {
            "The solver finds that"
        } else {
            "So"
        };
        format!("{lead} {}", self.finding())
    }

    /// What the step finds, as a sentence that stands alone.
    pub fn finding(&self) -> String {
        let (place, mut remove) = (
            self.step.deduction.place,
            self.step.deduction.remove.clone(),
        );
        if let Some(placed) = place {
            return format!("{}.", self.names.is(placed));
        }
        // Cells of which the same is said share a clause.
        remove.sort_unstable();
        let mut groups: Vec<(Vec<usize>, String)> = Vec::new();
        for lost in remove.chunk_by(|a, b| a.cell == b.cell) {
            let said = self.loss(lost);
            match groups.iter_mut().find(|(_, known)| *known == said) {
                Some((cells, _)) => cells.push(lost[0].cell),
                None => groups.push((vec![lost[0].cell], said)),
            }
        }
        let clause = |(cells, said)| format!("{} {said}", self.names.cells(cells, "and"));
        format!(
            "{}.",
            Vec::from_iter(groups.into_iter().map(clause)).join(", and ")
        )
    }

    /// What one cell loses. A sum often takes most of its candidates, and then it is what it keeps.
    fn loss(&self, lost: &[Candidate]) -> String {
        let item = Item::Cell(lost[0].cell);
        let kept = Vec::from_iter(
            self.notes
                .candidates(item)
                .filter(|each| !lost.contains(each)),
        );
        let is_sum = matches!(self.step.deduction.reason, Reason::Sum(..));
        match is_sum && kept.len() < lost.len() {
            true => format!("can only be {}", self.names.members(item, &kept, "or")),
            false => format!("cannot be {}", self.names.members(item, lost, "or")),
        }
    }

    fn common_rival(&self, item: Item) -> String {
        let (choices, removed) = (
            Vec::from_iter(self.notes.candidates(item)),
            &self.step.deduction.remove,
        );
        let ties = self.ties(ties::pairs(removed, &choices));
        format!(
            "{} {} would rule out {}{}.",
            self.choice_at(item),
            if choices.len() == 2 { "Either" } else { "Each" },
            self.choices(removed),
            ties.map_or(String::new(), |ties| format!(": {ties}"))
        )
    }

    /// The sentence that lists an item's candidates.
    fn choice_at(&self, item: Item) -> String {
        let (place, members) = (self.names.items(&[item]), self.all_members(item, "or"));
        match item {
            Item::Cell(_) => format!("{place} is {members}."),
            Item::House { symbol, .. } => {
                let symbol = self.names.symbol(symbol);
                format!("in {place}, the {symbol} can only go in {members}.")
            }
        }
    }

    fn single(&self, item: Item) -> String {
        let basic = Notes::new(self.notes.grid());
        let removed: Vec<_> = basic
            .candidates(item)
            .filter(|&each| !self.notes.has(each))
            .collect();
        match item {
            Item::Cell(cell) => {
                let left = self
                    .names
                    .symbols(basic.candidates(item).map(|each| each.symbol), "and");
                let seen = format!("{} sees every symbol but {left}", self.names.cell(cell));
                match removed.is_empty() {
                    true => format!("{seen}."),
                    false => format!(
                        "{seen}, and earlier steps ruled out {}.",
                        self.names.members(item, &removed, "and")
                    ),
                }
            }
            Item::House { house, symbol } => {
                let (name, symbol) = (self.names.house(house), self.names.symbol(symbol));
                let blanks = self.notes.shape().houses()[house]
                    .iter()
                    .filter(|&&cell| self.notes.grid().cells()[cell].is_none())
                    .count();
                let one_place = format!("{name} has only one place for {symbol}");
                match (
                    blanks - 1 - removed.len(),
                    self.names.members(item, &removed, "and"),
                ) {
                    _ if blanks == 1 => {
                        format!("{name} has one blank left, and lacks only {symbol}.")
                    }
                    _ if removed.is_empty() => {
                        format!("{one_place}: each of its other blanks already sees that symbol.")
                    }
                    (0, gone) => format!("{one_place}: earlier steps ruled out {gone}."),
                    (_, gone) => format!(
                        "{one_place}: earlier steps ruled out {gone}, and its other blanks already see that symbol."
                    ),
                }
            }
        }
    }

    fn confined(&self, bases: &[Item], covers: &[Item]) -> String {
        let (base_names, cover_names) = (self.names.items(bases), self.names.items(covers));
        match (bases[0], covers[0]) {
            (Item::Cell(_), Item::House { house, .. }) => format!(
                "in {}, {base_names} can hold only {}, so they use up these {} symbols.",
                self.names.house(house),
                self.names.symbols_of(covers),
                number(bases.len())
            ),
            (Item::House { house, .. }, Item::Cell(_)) => format!(
                "in {}, the symbols {} fit only in {cover_names}, so they fill these {} cells.",
                self.names.house(house),
                self.names.symbols_of(bases),
                number(bases.len())
            ),
            _ if bases.len() == 1 => {
                let (symbol, places) = (
                    self.names.symbols_of(bases),
                    self.all_members(bases[0], "or"),
                );
                format!(
                    "in {base_names}, the {symbol} can only go in {places}. Wherever it goes, it is the {symbol} of {cover_names} as well."
                )
            }
            _ => {
                let symbol = self.names.symbols_of(&bases[..1]);
                format!(
                    "in {base_names}, the {symbol} can only go in {cover_names}. Between them they supply the {symbol} of each crossing line."
                )
            }
        }
    }

    fn wing(&self, pivot: Item, wings: [usize; 2], symbol: usize) -> Vec<String> {
        let label = self.names.symbol(symbol);
        let mut sentences = vec![self.choice_at(pivot)];
        for (choice, wing) in self.step.wing_choices(pivot, wings, symbol) {
            sentences.push(format!(
                "if {}, then {} is not, and must be {label}.",
                self.names.is(choice),
                self.names.cell(wing.cell)
            ));
        }
        let own = self
            .notes
            .candidates(pivot)
            .filter(|each| each.symbol == symbol)
            .map(|each| each.cell);
        sentences.push(
            self.one_of(
                own.chain(wings)
                    .map(|cell| Candidate { cell, symbol })
                    .collect(),
            ),
        );
        sentences
    }

    fn chain(&self, links: &[Link]) -> Vec<String> {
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
            let (cell, symbol) = (
                self.names.cell(link.from.cell),
                self.names.symbol(link.from.symbol),
            );
            match at {
                0 => format!("if {cell} is not {symbol}, {forced}."),
                _ => format!("then {cell} is not {symbol}, so {forced}."),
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
        let targets = self.names.cells(
            self.step.deduction.remove.iter().map(|each| each.cell),
            "and",
        );
        let all = if ends.len() == 2 { "both" } else { "all three" };
        if ends.iter().all(|end| end.symbol == ends[0].symbol) {
            let sees = if self.step.deduction.remove.len() == 1 {
                "sees"
            } else {
                "see"
            };
            let (cells, symbol) = (
                self.names.cells(ends.iter().map(|end| end.cell), "or"),
                self.names.symbol(ends[0].symbol),
            );
            format!("either way {cells} is {symbol}, and {targets} {sees} {all}.")
        } else {
            let truths = self.step.deduction.remove.iter().map(|each| {
                format!(
                    "{} in {}",
                    self.names.symbol(each.symbol),
                    self.names.cell(each.cell)
                )
            });
            format!(
                "either way {}, and {} would contradict {all}.",
                listed(ends.iter().map(|&end| self.names.is(end)), "or"),
                listed(truths, "or")
            )
        }
    }

    fn forcing(&self, inferences: &[Inference], emptied: Item) -> Vec<String> {
        let sentence = |&inference: &Inference| {
            let gone = |item| {
                let gone: Vec<_> = self
                    .notes
                    .candidates(item)
                    .filter(|&each| !inference.keeps(each, self.notes.shape()))
                    .collect();
                self.names.members(item, &gone, "or")
            };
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
            }
        };
        let end = match emptied {
            Item::Cell(cell) => format!(
                "now {} cannot be {}, and has no candidate left.",
                self.names.cell(cell),
                self.all_members(emptied, "or")
            ),
            Item::House { .. } => format!(
                "now {} cannot be in {}, and has no place left.",
                self.names.symbol_in(emptied),
                self.all_members(emptied, "or")
            ),
        };
        inferences.iter().map(sentence).chain([end]).collect()
    }

    fn all_members(&self, item: Item, joint: &str) -> String {
        self.names
            .members(item, &Vec::from_iter(self.notes.candidates(item)), joint)
    }

    fn search(&self, opens: usize) -> String {
        let gain = match opens {
            0 => "narrows down the rest most".to_owned(),
            1 => "leads to one more".to_owned(),
            _ => format!("leads to {} more", number(opens)),
        };
        format!("no technique places a symbol here, so only search can. This cell {gain}.")
    }
}
