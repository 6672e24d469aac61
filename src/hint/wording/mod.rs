//! Every sentence about a step, in the player's alphabet.

mod arguments;
mod chains;
mod forcing;
mod patterns;
mod singles;
mod stages;
mod sums;
mod ties;
mod ways;

pub use self::forcing::{ForcingWording, Label};
use super::notes::Notes;
use super::reason::Reason;
use super::{Step, Technique};
use crate::board::{Candidate, Item};
use crate::notation::Alphabet;
use crate::wording::old_names::{Names, capitalised, number};

impl Step {
    /// The whole reason and its conclusion, in words.
    pub fn to_text(&self, alphabet: Alphabet) -> String {
        let wording = Wording::new(self, alphabet);
        let mut sentences = wording.numbered_links();
        sentences.extend(wording.reasons());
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

    fn numbered_links(&self) -> Vec<String> {
        let numbered = |label: Label, text| format!("({}) {text}", label.text());
        match &self.step.deduction.reason {
            Reason::Chain(links) if !self.step.technique().is_pattern() => (0..links.len())
                .map(|at| numbered(Label(at + 1, None), self.link(links, at, true)))
                .collect(),
            Reason::Forcing(forcing) => {
                let wording = ForcingWording::new(self, forcing);
                (0..forcing.inferences.len())
                    .map(|at| numbered(wording.labels[at], wording.sentence(at)))
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    /// The reason, in one passage or a few. For a chain it is what comes after the numbered links.
    pub fn reasons(&self) -> Vec<String> {
        let sentences = match &self.step.deduction.reason {
            Reason::Single(item) => vec![self.single(*item)],
            Reason::Confined { bases, covers } => vec![self.confined(bases, covers)],
            Reason::Finned {
                bases,
                covers,
                fins,
            } => self.finned(bases, covers, fins),
            Reason::Wing { pivot, wings, .. } => self.wing(*pivot, *wings),
            Reason::Rectangle(rectangle) => self.rectangle(rectangle),
            Reason::Chain(links) if self.step.technique().is_pattern() => self.pattern(links),
            Reason::Chain(_) => vec![self.one_of("either way")],
            Reason::Forcing(_) => Vec::new(),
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
        let deduction = &self.step.deduction;
        if let Some(placed) = deduction.place {
            return format!("{}.", self.names.is(placed));
        }
        let groups = by_cells(&deduction.remove, |lost| self.loss(lost));
        let is_long = groups.len() > 2 && deduction.rests_on_sums();
        let clause = |(cells, said)| format!("{} {said}", self.names.cells(cells, "and"));
        let clauses = Vec::from_iter(groups.into_iter().map(clause));
        clauses.join(if is_long { "; " } else { ", and " }) + "."
    }

    /// "3 or 4 in r1c1, or 5 in r1c2 or r1c3".
    fn choices(&self, candidates: &[Candidate]) -> String {
        let symbols =
            |own: &[Candidate]| self.names.symbols(own.iter().map(|each| each.symbol), "or");
        let groups = by_cells(candidates, symbols).into_iter();
        let clause = |(cells, symbols)| format!("{symbols} in {}", self.names.cells(cells, "or"));
        Vec::from_iter(groups.map(clause)).join(", or ")
    }

    /// "cannot be 3 or 4". A sum often removes most of a cell's candidates, and then it is "can
    /// only be 5".
    fn loss(&self, lost: &[Candidate]) -> String {
        let item = Item::Cell(lost[0].cell);
        let kept = Vec::from_iter(
            self.notes
                .candidates(item)
                .filter(|each| !lost.contains(each)),
        );
        let is_sum = matches!(self.step.deduction.reason, Reason::Sum(..));
        match is_sum && (kept.len() < lost.len() || kept.len() == 1) {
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

/// Says something of each cell's candidates. Cells of which the same is said are put together.
fn by_cells(
    candidates: &[Candidate],
    say: impl Fn(&[Candidate]) -> String,
) -> Vec<(Vec<usize>, String)> {
    let mut candidates = candidates.to_vec();
    candidates.sort_unstable();
    let mut groups: Vec<(Vec<usize>, String)> = Vec::new();
    for own in candidates.chunk_by(|a, b| a.cell == b.cell) {
        join_group(&mut groups, own[0].cell, say(own));
    }
    groups
}

fn join_group(groups: &mut Vec<(Vec<usize>, String)>, cell: usize, said: String) {
    match groups.iter_mut().find(|(_, known)| *known == said) {
        Some((cells, _)) => cells.push(cell),
        None => groups.push((vec![cell], said)),
    }
}
