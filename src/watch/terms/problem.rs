//! Any problem's items go by their names, and its options by their numbers from 1.

use super::{Terms, counted};
use crate::exact_cover::{Matrix, Problem};
use crate::wording::old_names::{listed, number};

/// With more items or options than this, their pointers are too small to follow.
const MOST_DRAWN: usize = 30;
const MOST_NAMED: usize = 4;

impl Terms for Problem {
    fn opening(&self) -> &'static str {
        "no item is covered yet."
    }

    fn label(&self, option: usize) -> String {
        format!("option {}", option + 1)
    }

    fn fact(&self, option: usize, is_taken: bool) -> String {
        format!(
            "{} is {}",
            self.label(option),
            if is_taken { "placed" } else { "out" }
        )
    }

    fn members(&self, _: usize, options: &[usize], joint: &str) -> String {
        let more = (options.len() > MOST_NAMED)
            .then(|| format!("{} more", number(options.len() - MOST_NAMED)));
        let named = options
            .iter()
            .take(MOST_NAMED)
            .map(|&option| self.label(option));
        listed(named.chain(more), joint)
    }

    fn has_left(&self, item: usize, count: usize) -> String {
        format!(
            "item {} has {} left",
            self.names()[item],
            counted(count, "option")
        )
    }

    fn heading(&self, item: usize, _: &Matrix) -> String {
        self.names()[item].clone()
    }

    fn drawn_options(&self, matrix: &Matrix) -> Option<Vec<usize>> {
        let options = matrix.option_count();
        (options.max(matrix.item_count()) <= MOST_DRAWN).then(|| (0..options).collect())
    }
}
