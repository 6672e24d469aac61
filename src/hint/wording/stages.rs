//! The first two stages of a hint, which lead to the reason without giving it.

use super::Wording;
use crate::board::{Item, bits};
use crate::hint::Technique;
use crate::hint::reason::Reason;
use crate::hint::sums::Origin;
use crate::wording::old_names::number;

impl Wording<'_> {
    /// The houses or the cell to look at.
    pub fn focus(&self) -> Vec<Item> {
        let box_around = |cell| {
            vec![Item::House {
                house: self.notes.shape().box_of(cell),
                symbol: 0,
            }]
        };
        match &self.step.deduction.reason {
            Reason::Single(Item::Cell(cell)) => box_around(*cell),
            Reason::Single(item) | Reason::CommonRival(item) | Reason::Wing { pivot: item, .. } => {
                vec![*item]
            }
            Reason::Sum(sum, _) => match &sum.origin {
                Origin::Cage(cage) => {
                    let cells = &self.notes.shape().cages()[*cage].cells;
                    cells.iter().map(|&cell| Item::Cell(cell)).collect()
                }
                Origin::Total(total) => {
                    let item = |&house| Item::House { house, symbol: 0 };
                    total.houses.iter().map(item).collect()
                }
            },
            Reason::Confined { bases, covers } => match self.step.technique() {
                Technique::NakedSubset(_) => covers[..1].to_vec(),
                Technique::HiddenSubset(_) => bases[..1].to_vec(),
                _ => bases.clone(),
            },
            Reason::Finned { bases, .. } => bases.clone(),
            Reason::Rectangle(rectangle) => rectangle.cells.map(Item::Cell).to_vec(),
            Reason::Chain(links) if self.step.technique().is_pattern() => {
                links[0].premises(self.notes.shape())
            }
            Reason::Chain(links) => {
                let start = links[0].from.candidates(self.notes.shape());
                start.map(|each| Item::Cell(each.cell)).collect()
            }
            Reason::Forcing(_) | Reason::Search { .. } => {
                let first = self
                    .step
                    .deduction
                    .place
                    .iter()
                    .chain(&self.step.deduction.remove)
                    .take(1);
                first.map(|each| Item::Cell(each.cell)).collect()
            }
        }
    }

    fn focus_name(&self) -> String {
        match &self.step.deduction.reason {
            Reason::Sum(sum, _) => self.origin(sum),
            _ => self.names.items(&self.focus()),
        }
    }

    pub fn where_to_look(&self) -> String {
        format!("Look at {}", self.focus_name())
    }

    pub fn nudge(&self) -> String {
        let place = self.focus_name();
        match (&self.step.deduction.reason, self.step.technique()) {
            (Reason::Single(Item::Cell(_)), _) => {
                format!("Which cell of {place} has only one candidate?")
            }
            (Reason::Single(item), _) => {
                format!(
                    "Where can {} go in {place}?",
                    self.names.symbols_of(&[*item])
                )
            }
            (_, Technique::NakedSubset(size)) => format!(
                "Which {0} cells of {place} share only {0} candidates?",
                number(size)
            ),
            (_, Technique::HiddenSubset(size)) => format!(
                "Which {0} symbols share only {0} places in {place}?",
                number(size)
            ),
            (Reason::Confined { bases, .. }, _) => format!(
                "Where can {} go in {place}, and what do those places share?",
                self.names.symbols_of(&bases[..1])
            ),
            (
                Reason::Wing {
                    pivot: pivot @ Item::House { .. },
                    ..
                },
                _,
            ) => format!(
                "What does each place for {} in {place} force?",
                self.names.symbols_of(&[*pivot])
            ),
            (Reason::CommonRival(Item::Cell(_)), _) => {
                format!("What does every candidate of {place} rule out?")
            }
            (Reason::CommonRival(item), _) => format!(
                "What does every place for {} in {place} rule out?",
                self.names.symbols_of(&[*item])
            ),
            (_, Technique::LastInCage) => format!("What is left for the last cell of {place}?"),
            (_, Technique::CageSets) => format!("Which sets of symbols can fill {place}?"),
            (_, Technique::CagePartner) => {
                format!("Which candidates in {place} have no partner that makes up its sum?")
            }
            (_, Technique::CageFit) => {
                format!("Which sets fit the candidates of {place}, and how?")
            }
            (_, Technique::CageSymbol) => {
                format!("Which symbols must {place} hold, and where can they go?")
            }
            (_, Technique::CageClash) => {
                format!("Which sets of {place} would leave no room for what is around it?")
            }
            (Reason::Sum(..), _) => {
                format!("What is left over when the cages are set against the total of {place}?")
            }
            (Reason::Wing { .. }, _) => format!("What does each candidate of {place} force?"),
            (Reason::Finned { bases, .. }, _) => format!(
                "Where can {} go in {place}, and which places spoil the fish?",
                self.names.symbols_of(&bases[..1])
            ),
            (Reason::Rectangle(rectangle), _) => format!(
                "What if these four held only {}?",
                self.names.symbols(bits(rectangle.symbols), "and")
            ),
            (Reason::Chain(links), technique) => {
                let symbol = links[0].from.first(self.notes.shape()).symbol;
                let symbol = self.names.symbol(symbol);
                match technique.is_pattern() && technique != Technique::AlsXz {
                    true => format!("What does each place for {symbol} in {place} force?"),
                    false => format!("What follows if there is no {symbol} in {place}?"),
                }
            }
            (Reason::Forcing(_), _) => format!(
                "What follows if {}?",
                self.names.is(self.step.deduction.remove[0])
            ),
            _ => format!("No technique applies, so only search finds {place}."),
        }
    }
}
