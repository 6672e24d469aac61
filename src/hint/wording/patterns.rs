//! Intersections, subsets, fish and unique rectangles.

use super::{Wording, ties};
use crate::board::{Candidate, Item, bits};
use crate::hint::reason::{Escape, Rectangle};
use crate::message;
use crate::wording::Message;

impl Wording<'_> {
    pub(super) fn confined(&self, bases: &[Item], covers: &[Item]) -> Message {
        let (names, count) = (&self.names, bases.len());
        match (bases[0], covers[0]) {
            (Item::Cell(_), Item::House { house, .. }) => {
                let (cells, symbols) = (names.items(bases), names.symbols_of(covers));
                message!(
                    "hint-naked-subset",
                    kind = self.kind_of(house),
                    cells,
                    symbols,
                    count
                )
            }
            (Item::House { house, .. }, Item::Cell(_)) => {
                let (cells, symbols) = (names.items(covers), names.symbols_of(bases));
                message!(
                    "hint-hidden-subset",
                    kind = self.kind_of(house),
                    cells,
                    symbols,
                    count
                )
            }
            (base @ Item::House { house, symbol }, Item::House { house: cover, .. })
                if count == 1 =>
            {
                let (cells, symbol) = (self.all_members(base), names.symbol(symbol));
                Message::passage([
                    message!(
                        "hint-only-places",
                        kind = self.kind_of(house),
                        cells,
                        symbol = symbol.clone()
                    ),
                    message!("hint-intersection", kind = self.kind_of(cover), symbol),
                ])
            }
            _ => message!(
                "hint-fish",
                bases = names.items(bases),
                covers = names.items(covers),
                symbol = names.symbols_of(&bases[..1]),
            ),
        }
    }

    pub(super) fn finned(
        &self,
        bases: &[Item],
        covers: &[Item],
        fins: &[Candidate],
    ) -> Vec<Message> {
        let (names, removed) = (&self.names, &self.step.deduction.remove);
        let (symbol, count) = (|| names.symbols_of(&bases[..1]), fins.len());
        let with_fin = message!(
            "hint-with-fin",
            count,
            symbol = symbol(),
            cells = names.cells_of(removed)
        );
        vec![
            message!(
                "hint-finned-fish",
                bases = names.items(bases),
                covers = names.items(covers),
                symbol = symbol(),
                fins = names.cells_of(fins),
            ),
            message!("hint-without-fin", count, symbol = symbol()),
            self.with_ties(with_fin, ties::pairs(removed, fins)),
        ]
    }

    pub(super) fn rectangle(&self, rectangle: &Rectangle) -> Vec<Message> {
        let names = &self.names;
        let (cells, symbols) = (
            names.cells(rectangle.cells),
            names.symbols(bits(rectangle.symbols)),
        );
        let escape = match &rectangle.escape {
            Escape::Corner(cell) => message!("hint-rectangle-corner", cell = names.cell(*cell)),
            Escape::Extras(extras) => self.ruling_out(
                message!("hint-rectangle-extras", choices = self.choices(extras)),
                extras,
            ),
            Escape::Pair(item, roof) => message!(
                "hint-rectangle-pair",
                cells = names.cells(*roof),
                house = names.items(&[*item]),
                symbol = names.symbols_of(&[*item]),
            ),
        };
        vec![message!("hint-rectangle", cells, symbols), escape]
    }
}
