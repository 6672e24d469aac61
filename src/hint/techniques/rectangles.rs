//! Four blanks that could trade two symbols, if they held only those. The puzzle has just one
//! solution, so they do not.

use crate::board::{Candidate, Item, Shape, bits};
use crate::hint::Technique;
use crate::hint::notes::Notes;
use crate::hint::reason::{Escape, Reason, Rectangle};
use crate::hint::step::Deduction;

pub fn find(notes: &Notes) -> Vec<Deduction> {
    let (side, mut found) = (notes.side(), Vec::<Deduction>::new());
    let mask = |cell| notes.mask(Item::Cell(cell));
    for corner in (0..side * side).filter(|&cell| mask(cell).count_ones() == 2) {
        let (symbols, row, col) = (mask(corner), corner / side, corner % side);
        let has_both = |&cell: &usize| cell != corner && mask(cell) & symbols == symbols;
        for across in (0..side).map(|col| row * side + col).filter(has_both) {
            for down in (0..side).map(|row| row * side + col).filter(has_both) {
                let opposite = down - col + across % side;
                let mut cells = [corner, across, down, opposite];
                if !has_both(&opposite) || !can_trade(cells, notes.shape()) {
                    continue;
                }
                cells.sort_unstable();
                for escape in escapes(cells, symbols, notes) {
                    let reason = Reason::Rectangle(Rectangle {
                        cells,
                        symbols,
                        escape,
                    });
                    if found.iter().all(|known| known.reason != reason) {
                        found.extend(Deduction::of(Technique::UniqueRectangle, reason, notes));
                    }
                }
            }
        }
    }
    found
}

/// Whether swapping the two symbols among the corners would keep every rule. Each house must hold
/// as many corners of one diagonal as of the other. The first and last cells are opposite.
fn can_trade(cells: [usize; 4], shape: &Shape) -> bool {
    let is_free = |cell| {
        let is_tied = shape.cage_of(cell).is_some() || shape.ties_of(cell).next().is_some();
        !is_tied && shape.conditions_of(cell).is_empty()
    };
    let is_balanced = |house: &usize| {
        let [a, b, c, d] = cells.map(|cell| u8::from(shape.houses_of(cell).contains(house)));
        a + d == b + c
    };
    cells
        .iter()
        .all(|&cell| is_free(cell) && shape.houses_of(cell).iter().all(is_balanced))
}

fn escapes(cells: [usize; 4], symbols: u32, notes: &Notes) -> Vec<Escape> {
    let extras = |cell| {
        let item = Item::Cell(cell);
        item.candidates(notes.mask(item) & !symbols, notes.shape())
    };
    let roof = Vec::from_iter(cells.into_iter().filter(|&cell| extras(cell).count() > 0));
    let all: Vec<Candidate> = roof.iter().flat_map(|&cell| extras(cell)).collect();
    let mut escapes = Vec::new();
    match roof[..] {
        [] => {}
        [only] => escapes.push(Escape::Corner(only)),
        _ if all.iter().all(|each| each.symbol == all[0].symbol) => {
            escapes.push(Escape::Extras(all));
        }
        _ => {}
    }
    if let [one, other] = roof[..] {
        for &house in notes.shape().houses_of(one) {
            for symbol in bits(symbols) {
                let item = Item::House { house, symbol };
                if notes
                    .candidates(item)
                    .map(|each| each.cell)
                    .eq([one, other])
                {
                    escapes.push(Escape::Pair(item, [one, other]));
                }
            }
        }
    }
    escapes
}
