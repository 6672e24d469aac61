//! The first two stages of a hint, which lead to the reason without giving it.

use super::Wording;
use crate::board::{Item, bits};
use crate::hint::Technique;
use crate::hint::reason::Reason;
use crate::message;
use crate::wording::Message;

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
            Reason::Sum(sum, _) => sum.source(self.notes.shape()),
            Reason::Figure(argument) => {
                let cells = argument.cells(self.notes.shape()).iter().copied();
                let changed = self.step.deduction.remove.iter().map(|each| each.cell);
                match cells.len() {
                    0 => changed.map(Item::Cell).collect(),
                    _ => cells.map(Item::Cell).collect(),
                }
            }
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

    /// Rows, columns and single cells are named. The rest is pointed at, since few players know
    /// how boxes are numbered.
    pub(super) fn focus_name(&self) -> Message {
        let (shape, focus) = (self.notes.shape(), self.focus());
        let houses = Vec::from_iter(focus.iter().filter_map(|item| match *item {
            Item::House { house, .. } => Some(house),
            Item::Cell(_) => None,
        }));
        match (&self.step.deduction.reason, &focus[..]) {
            (Reason::Sum(sum, _), _) if !sum.is_of_total() => {
                message!("highlighted", kind = "cage")
            }
            (_, [Item::House { house, .. }, ..]) if shape.kind_of(*house).is_line() => {
                self.names.houses(&houses)
            }
            (_, [Item::House { house, .. }]) => {
                message!("highlighted", kind = self.kind_of(*house))
            }
            (_, [Item::Cell(cell)]) => message!("cell-in-full", cell = self.names.cell(*cell)),
            _ => message!("highlighted", kind = "cells"),
        }
    }

    pub fn where_to_look(&self) -> Message {
        match (&self.step.deduction.reason, self.step.deduction.place) {
            (Reason::Search { .. }, Some(place)) => {
                message!("hint-try-at", cell = self.names.cell(place.cell))
            }
            _ => message!("hint-look-at", place = self.focus_name()),
        }
    }

    pub fn nudge(&self) -> Message {
        let (names, place) = (&self.names, self.focus_name());
        let symbol_of = |item: &Item| names.symbols_of(&[*item]);
        match (&self.step.deduction.reason, self.step.technique()) {
            (Reason::Single(Item::Cell(_)), _) => message!("nudge-naked-single", place),
            (Reason::Single(item), _) => {
                message!("nudge-hidden-single", place, symbol = symbol_of(item))
            }
            (_, Technique::NakedSubset(count)) => message!("nudge-naked-subset", place, count),
            (_, Technique::HiddenSubset(count)) => message!("nudge-hidden-subset", place, count),
            (Reason::Confined { bases, .. }, _) => {
                message!("nudge-confined", place, symbol = symbol_of(&bases[0]))
            }
            (Reason::Finned { bases, .. }, _) => {
                message!("nudge-finned", place, symbol = symbol_of(&bases[0]))
            }
            (
                Reason::Wing {
                    pivot: Item::Cell(_),
                    ..
                },
                _,
            ) => message!("nudge-candidates-force", place),
            (Reason::Wing { pivot, .. }, _) => {
                message!("nudge-places-force", place, symbol = symbol_of(pivot))
            }
            (Reason::CommonRival(Item::Cell(_)), _) => message!("nudge-candidates-rule-out", place),
            (Reason::CommonRival(item), _) => {
                message!("nudge-places-rule-out", place, symbol = symbol_of(item))
            }
            (_, Technique::LastInCage) => message!("nudge-last-in-cage"),
            (_, Technique::CageSets) => message!("nudge-cage-sets"),
            (_, Technique::CagePartner) => message!("nudge-cage-partner"),
            (_, Technique::CageFit) => message!("nudge-cage-fit"),
            (_, Technique::CageSymbol) => message!("nudge-cage-symbol"),
            (_, Technique::CageClash) => message!("nudge-cage-clash"),
            (Reason::Sum(..), _) => message!("nudge-total", place),
            (Reason::Figure(argument), technique) => {
                let figure = names.figure(argument.figure(self.notes.shape()));
                message!("nudge-figure", figure, technique = technique.fixed_name())
            }
            (Reason::Rectangle(rectangle), _) => {
                message!(
                    "nudge-rectangle",
                    symbols = names.symbols(bits(rectangle.symbols))
                )
            }
            (Reason::Chain(links), technique) => {
                let symbol = names.symbol(links[0].from.first(self.notes.shape()).symbol);
                match technique.is_pattern() && technique != Technique::AlsXz {
                    true => message!("nudge-places-force", place, symbol),
                    false => message!("nudge-chain", place, symbol),
                }
            }
            (Reason::Forcing(_), _) => {
                let (cell, symbol) = self.named(self.step.deduction.remove[0]);
                message!("nudge-forcing", cell, symbol)
            }
            (Reason::Search { .. }, _) => message!("nudge-search"),
        }
    }
}
