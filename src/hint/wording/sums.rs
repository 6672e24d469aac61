//! Where a sum comes from: a cage, or the total of some houses.

use super::Wording;
use crate::board::{Total, sums};
use crate::hint::sums::{Origin, Sum, filled_sum};
use crate::message;
use crate::wording::{Message, Value};

/// More filled cells than this are not named one by one.
const MOST_CELLS_NAMED: usize = 3;

impl Wording<'_> {
    /// "the 17 cage at r1c1", or "rows 1 and 2".
    pub(super) fn origin(&self, sum: &Sum) -> Message {
        match &sum.origin {
            Origin::Cage(cage) => self.names.cage(*cage),
            Origin::Total(total) => self.names.houses(&total.houses),
        }
    }

    pub(super) fn is_whole_cage(&self, sum: &Sum) -> bool {
        matches!(sum.origin, Origin::Cage(_)) && sum.filled(self.notes.grid()).is_empty()
    }

    /// What the blanks make, and why.
    pub(super) fn derivation(&self, sum: &Sum) -> Vec<Message> {
        match &sum.origin {
            Origin::Cage(_) => self.rest_of_cage(sum),
            Origin::Total(total) => self.rest_of_total(sum, total),
        }
    }

    fn rest_of_cage(&self, sum: &Sum) -> Vec<Message> {
        let (cage, grid, count) = (self.origin(sum), self.notes.grid(), sum.blanks.len());
        let filled = sum.filled(grid);
        let Some(cells) = self.filled_among(&filled) else {
            return vec![message!("hint-cage-size", cage, count)];
        };
        let (so_far, rest) = (filled_sum(&filled, grid), sum.target);
        match sum.blanks[..] {
            [last] => {
                let cell = self.names.cell(last);
                vec![message!(
                    "hint-last-in-cage",
                    cell,
                    so_far,
                    rest,
                    sum = so_far + rest
                )]
            }
            _ => vec![
                message!("hint-cage-so-far", cage, cells, sum = so_far),
                message!("hint-cage-rest", count, sum = rest),
            ],
        }
    }

    fn rest_of_total(&self, sum: &Sum, total: &Total) -> Vec<Message> {
        let (grid, side, count) = (self.notes.grid(), self.notes.side(), total.houses.len());
        let whole = count * sums::range(side, side).start();
        let cages = || total.cages.iter().map(|&cage| &grid.shape().cages()[cage]);
        let caged: usize = cages().filter_map(|cage| cage.sum).sum();
        let crossing =
            cages().filter(|cage| cage.cells.iter().any(|cell| total.outies.contains(cell)));
        let crossing = Vec::from_iter(crossing.map(|cage| cage.cells[0]));
        let (inside, cells) = (
            total.cages.len() - crossing.len(),
            self.names.cells(crossing),
        );
        let mut sentences = vec![
            message!("hint-total", houses = self.origin(sum), count, sum = whole),
            message!("hint-total-cages", inside, cells, sum = caged),
        ];

        let (added, taken) = (
            filled_sum(&total.innies, grid),
            filled_sum(&total.outies, grid),
        );
        let so_far = caged as isize + added;
        if let Some(cells) = self.filled_among(&total.innies) {
            sentences.push(message!("hint-total-adding", cells, added, sum = so_far));
        }
        if let Some(cells) = self.filled_among(&total.outies) {
            sentences.push(message!(
                "hint-total-taking",
                cells,
                taken,
                sum = so_far - taken
            ));
        }

        let cells = self.names.cells(sum.blanks.iter().copied());
        sentences.push(match sum.has_innies() {
            _ if sum.added < sum.blanks.len() => {
                message!("hint-so-equation", equation = self.equation(sum))
            }
            true => message!("hint-innies", cells, sum = sum.target),
            false => message!("hint-outies", cells, sum = sum.target),
        });
        sentences
    }

    /// `None` if none is filled, and an empty list if they are too many to name.
    fn filled_among(&self, cells: &[usize]) -> Option<Value> {
        let grid = self.notes.grid();
        let filled = (cells.iter().copied()).filter(|&cell| grid.cells()[cell].is_some());
        match filled.clone().count() {
            0 => None,
            1..=MOST_CELLS_NAMED => Some(self.names.cells(filled)),
            _ => Some(self.names.cells([])),
        }
    }

    /// "r1c8 + r1c9 = 8", or "r1c9 = r2c1 + 3".
    pub(super) fn equation(&self, sum: &Sum) -> Message {
        let (plus, minus) = sum.blanks.split_at(sum.added);
        let mut right = Vec::from_iter(minus.iter().map(|&cell| self.names.cell(cell)));
        let mut left = Vec::from_iter(plus.iter().map(|&cell| self.names.cell(cell)));
        match sum.target {
            0 if !minus.is_empty() => {}
            less @ ..0 => left.push((-less).into()),
            more => right.push(more.into()),
        }
        message!(
            "hint-equation",
            left = Value::from_iter(left),
            right = Value::from_iter(right)
        )
    }
}
