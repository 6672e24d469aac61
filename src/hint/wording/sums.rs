//! Where a sum comes from: a cage, or the total of some houses.

use super::Wording;
use crate::board::{Total, sums};
use crate::hint::sums::{Origin, Sum, filled_sum};
use crate::wording::old_names::{capitalised, listed, number};

/// More filled cells than this are not named one by one.
const MOST_CELLS_NAMED: usize = 3;

impl Wording<'_> {
    /// "the 17 cage at r1c1", or "rows 1 and 2".
    pub(super) fn origin(&self, sum: &Sum) -> String {
        match &sum.origin {
            Origin::Cage(cage) => self.names.cage(*cage),
            Origin::Total(total) => self.names.houses(&total.houses),
        }
    }

    pub(super) fn is_whole_cage(&self, sum: &Sum) -> bool {
        matches!(sum.origin, Origin::Cage(_)) && sum.filled(self.notes.grid()).is_empty()
    }

    /// What the blanks make, and why. It lacks its full stop, so that a list can follow.
    pub(super) fn derivation(&self, sum: &Sum) -> String {
        match &sum.origin {
            Origin::Cage(_) => self.rest_of_cage(sum),
            Origin::Total(total) => self.rest_of_total(sum, total),
        }
    }

    fn rest_of_cage(&self, sum: &Sum) -> String {
        let (cage, grid) = (self.origin(sum), self.notes.grid());
        let (filled, count, target) = (sum.filled(grid), number(sum.blanks.len()), sum.target);
        let so_far = filled_sum(&filled, grid);
        let known = match filled.len() {
            0 if sum.blanks.len() == 1 => return format!("{cage} has only one cell"),
            0 => return format!("{cage} has {count} cells"),
            1 => format!("{} is {so_far}", self.names.cell(filled[0])),
            2..=MOST_CELLS_NAMED => format!("{} make {so_far}", self.names.cells(filled, "and")),
            _ => format!("the filled cells make {so_far}"),
        };
        match sum.blanks.len() {
            1 => format!("in {cage}, {known}, which leaves {target} for its last cell"),
            _ => format!("in {cage}, {known}, so its other {count} cells make {target}"),
        }
    }

    fn rest_of_total(&self, sum: &Sum, total: &Total) -> String {
        let (grid, side) = (self.notes.grid(), self.notes.side());
        let whole = total.houses.len() * sums::range(side, side).start();
        let (adds, it) = match total.houses.len() {
            1 => ("adds", "it"),
            _ => ("add", "them"),
        };
        let cages = grid.shape().cages();
        let caged: usize = total.cages.iter().filter_map(|&cage| cages[cage].sum).sum();
        let mut text = format!(
            "{} {adds} up to {whole}. {} {caged}",
            self.origin(sum),
            capitalised(self.counted_cages(total, it))
        );

        let filled = |cells: &[usize], in_short: &str| {
            let filled = cells
                .iter()
                .copied()
                .filter(|&cell| grid.cells()[cell].is_some());
            let names = match filled.clone().count() {
                0 => return None,
                1..=MOST_CELLS_NAMED => self.names.cells(filled, "and"),
                _ => in_short.to_owned(),
            };
            Some(format!("{} for {names}", filled_sum(cells, grid)))
        };
        let added = filled(&total.innies, "the other filled cells");
        let taken = filled(&total.outies, "their filled cells");
        let changes = [
            added.map(|added| format!("adding {added}")),
            taken.map(|taken| format!("taking off {taken} outside {it}")),
        ];
        let changes = listed(changes.into_iter().flatten(), "and");
        if !changes.is_empty() {
            let known =
                caged as isize + filled_sum(&total.innies, grid) - filled_sum(&total.outies, grid);
            text += &format!(". {} gives {known}", capitalised(changes));
        }

        let blanks = self.names.cells(sum.blanks.iter().copied(), "and");
        let target = sum.target;
        text + &match (sum.blanks.len(), sum.has_innies()) {
            _ if sum.added < sum.blanks.len() => format!(", so {}", self.equation(sum)),
            (1, true) => format!(", which leaves {target} for {blanks}"),
            (1, false) => format!(", and the {target} too many must be in {blanks}, outside {it}"),
            (_, true) => format!(", so {blanks} make {target}"),
            (_, false) => format!(", so {blanks}, outside {it}, make {target}"),
        }
    }

    /// "the cages inside it make", naming any that reach outside.
    fn counted_cages(&self, total: &Total, it: &str) -> String {
        let cages = total
            .cages
            .iter()
            .map(|&cage| &self.notes.shape().cages()[cage].cells);
        let crossing = cages.filter(|cells| cells.iter().any(|cell| total.outies.contains(cell)));
        let crossing = Vec::from_iter(crossing.map(|cells| cells[0]));
        let at = self.names.cells(crossing.iter().copied(), "and");
        let inside = total.cages.len() - crossing.len();
        let cages = |count| if count == 1 { "cage" } else { "cages" };
        let (inner, outer) = (cages(inside), cages(crossing.len()));
        let make = if total.cages.len() == 1 {
            "makes"
        } else {
            "make"
        };
        match (inside, crossing.len()) {
            (_, 0) => format!("the {inner} inside {it} {make}"),
            (0, _) => format!("the {outer} at {at} {make}"),
            _ => format!("the {inner} inside {it} and the {outer} at {at} {make}"),
        }
    }

    /// "r1c8 and r1c9 make 8", or "r1c9 is 3 more than r2c1".
    pub(super) fn equation(&self, sum: &Sum) -> String {
        let (plus, minus) = sum.blanks.split_at(sum.added);
        let verb = if plus.len() == 1 { "is" } else { "make" };
        let together = if minus.len() > 1 { " together" } else { "" };
        let [plus, minus] = [plus, minus].map(|cells| self.names.cells(cells.to_vec(), "and"));
        match sum.target {
            target if minus.is_empty() => format!("{plus} {verb} {target}"),
            0 => format!("{plus} {verb} the same as {minus}{together}"),
            more @ 1.. => format!("{plus} {verb} {more} more than {minus}{together}"),
            less => format!("{plus} {verb} {} less than {minus}{together}", -less),
        }
    }
}
