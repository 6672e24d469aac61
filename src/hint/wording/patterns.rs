//! Finned fish and unique rectangles.

use super::{Wording, ties};
use crate::board::{Candidate, Item, bits};
use crate::hint::reason::{Escape, Rectangle};

impl Wording<'_> {
    pub(super) fn finned(
        &self,
        bases: &[Item],
        covers: &[Item],
        fins: &[Candidate],
    ) -> Vec<String> {
        let (names, removed) = (&self.names, &self.step.deduction.remove);
        let (symbol, lines) = (names.symbols_of(&bases[..1]), names.items(covers));
        let (fin, none, one) = match fins.len() {
            1 => ("fin", "the fin is not", "it"),
            _ => ("fins", "no fin is", "one"),
        };
        let cells = |all: &[Candidate], joint| names.cells(all.iter().map(|each| each.cell), joint);
        vec![
            format!(
                "in {}, the {symbol} can only go in {lines}, or in the {fin} {}.",
                names.items(bases),
                cells(fins, "and")
            ),
            format!(
                "if {none} {symbol}, they supply the {symbol} of each crossing line, and no other cell of those can be {symbol}."
            ),
            format!(
                "if {one} is, it rules out the {symbol} of {} just the same{}.",
                cells(removed, "and"),
                self.aside(ties::pairs(removed, fins))
            ),
        ]
    }

    pub(super) fn rectangle(&self, rectangle: &Rectangle) -> Vec<String> {
        let names = &self.names;
        let danger = format!(
            "if {} held only {}, the two could trade places, and the puzzle would have a second solution.",
            names.cells(rectangle.cells, "and"),
            names.symbols(bits(rectangle.symbols), "and")
        );
        let escape = match rectangle.escape {
            Escape::Corner(cell) => format!(
                "only {} has other candidates, and it must take one of them.",
                names.cell(cell)
            ),
            Escape::Extras(_) => self.one_of("they have only one other candidate. So"),
            Escape::Pair(item, roof) => format!(
                "only {} have other candidates, and one of them is {}, so the other must take one of those.",
                names.cells(roof, "and"),
                names.symbol_in(item)
            ),
        };
        vec![danger, escape]
    }
}
