//! What follows from a figure: its kind's rule, and then as little about its cells as will do.

use super::{Mentions, Wording, grouped, ties};
use crate::board::{Item, bits};
use crate::hint::figures::{FigureArgument, all_symbols};
use crate::message;
use crate::wording::{Message, Value};

/// So few symbols are named one by one, and never as a range or by those that are lacking.
const MOST_ALWAYS_LISTED: u32 = 2;

impl Wording<'_> {
    pub(super) fn figure(&self, argument: FigureArgument, mentions: &mut Mentions) -> Vec<Message> {
        let (notes, removed) = (self.notes, &self.step.deduction.remove);
        let grounds = argument.grounds(removed, notes);
        let mut sentences = vec![self.rule_of(argument.figure(notes.shape()), grounds.is_empty())];
        let with_filled = grounds.iter().map(|&(cell, mask)| {
            let filled = notes.grid().cells()[cell];
            (filled.map_or(mask, |symbol| 1 << symbol.index()), cell)
        });
        let facts = grouped(with_filled).into_iter();
        let facts = Value::from_iter(facts.map(|(mask, cells)| self.fact(cells, mask)));
        sentences.extend((!grounds.is_empty()).then(|| message!("hint-figure-facts", facts)));

        if let FigureArgument::Needed { symbol, .. } = argument {
            let places = argument.places(notes);
            mentions.needed = 1 << symbol;
            let (cells, symbol) = (self.names.cells_of(&places), self.names.symbol(symbol));
            sentences.push(message!("hint-figure-needs", cells, symbol));
            sentences.extend(self.ties(ties::pairs(removed, &places)));
            mentions.candidates = places;
        } else {
            // Rings would show more than the words do, unless those list a cell's candidates.
            let is_listed = |&&(cell, mask): &&(usize, u32)| {
                notes.mask(Item::Cell(cell)) == mask && mask.count_ones() <= MOST_ALWAYS_LISTED
            };
            let cells = grounds
                .iter()
                .filter(is_listed)
                .map(|&(cell, _)| Item::Cell(cell));
            mentions.background = cells.flat_map(|cell| notes.candidates(cell)).collect();
        }
        sentences
    }

    /// The figure's rule as a reason. It `is_alone` if nothing need be known of its cells.
    pub(super) fn rule_of(&self, figure: usize, is_alone: bool) -> Message {
        let placed = &self.notes.shape().figures()[figure];
        let (name, figure) = (placed.kind.name, self.names.figure(figure));
        let numbers = Value::from_iter(placed.numbers.iter().map(|&number| number as usize));
        let (count, highest) = (placed.cells.len(), placed.side);
        message!("reason-{name}", figure, numbers, count, highest, is_alone)
    }

    /// That the cells hold one of these symbols, in the fewest words.
    fn fact(&self, cells: Vec<usize>, mask: u32) -> Message {
        let lacking = all_symbols(self.notes) & !mask;
        let is_range = mask.count_ones() > MOST_ALWAYS_LISTED && self.notes.shape().is_numeric();
        let (form, symbols) = match mask {
            _ if mask.is_power_of_two() => ("is", mask),
            _ if is_range && mask < 1 << lacking.trailing_zeros() => ("at-most", 1 << mask.ilog2()),
            _ if is_range && lacking < 1 << mask.trailing_zeros() => ("at-least", lacking + 1),
            _ if mask.count_ones() <= lacking.count_ones() => ("among", mask),
            _ => ("not", lacking),
        };
        let (cells, symbols) = (self.names.cells(cells), self.names.symbols(bits(symbols)));
        message!("hint-figure-fact", form, cells, symbols)
    }
}
