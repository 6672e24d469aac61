//! A sample of the lines that the pass for the square sizes left unread, small enough to try at
//! each other size.

use super::super::super::ledger::{Ledger, Role};
use super::super::attempt::Attempt;
use super::super::line::{Look, Style};
use crate::board::{Grid, Size};

/// The sample takes about this many bytes of the lines of each length.
const SAMPLE_BYTES: usize = 1 << 15;
/// Lines of this length or more share one allowance.
const LONGEST_TOLD: usize = 512;

/// A sample of the lines that are in no sound puzzle, and the size of the largest such puzzle.
pub fn left_over(ledger: &Ledger, square: &Attempt) -> (String, Option<Size>) {
    let lines = &square.sheet.lines;
    let (mut are_read, mut largest) = (vec![false; lines.len()], None);
    for (raw_grid, place) in square.raw_grids.iter().zip(&square.places) {
        let Ok(reading) = place else { continue };
        let style = lines[raw_grid.first].style;
        if raw_grid.lines.len() == 1 || !may_be_eight_with_margins(&reading.grid, style) {
            raw_grid.lines.iter().for_each(|&at| are_read[at] = true);
            largest = largest.max(Some(reading.grid.size()));
        }
    }
    let mut sample = String::new();
    if !are_read.contains(&false) {
        return (sample, largest);
    }

    let (mut spent, mut first) = ([[0; 2]; LONGEST_TOLD + 1], 0);
    for (number, text) in ledger.lines.iter().enumerate() {
        first += lines[first..]
            .iter()
            .take_while(|line| line.span().end <= number)
            .count();
        let count = lines[first..]
            .iter()
            .take_while(|line| line.number() <= number)
            .count();
        let mut unread = (first..first + count).filter(|&at| !are_read[at]);
        let is_read = match count {
            0 => ledger.role(number) == Role::Puzzle,
            _ => unread.clone().next().is_none(),
        };
        let text = if is_read { "" } else { text };
        // Titles have their own allowance, so that they do not crowd out rows of the same length.
        let has_cells = unread.any(|at| lines[at].look == Look::Cells);
        let spent = &mut spent[text.len().min(LONGEST_TOLD)][usize::from(has_cells)];
        if *spent < SAMPLE_BYTES {
            *spent += text.len() + 1;
            sample.extend([&text[..text.floor_char_boundary(SAMPLE_BYTES)], "\n"]);
        }
    }
    (sample, largest)
}

/// An 8×8 with a margin has rows of nine cells, and with a heading it has nine of them.
fn may_be_eight_with_margins(grid: &Grid, style: Style) -> bool {
    let is_blank = |col| grid.filled().all(|(cell, _)| cell % 9 != col);
    grid.size() == Size::Nine
        && grid.filled().all(|(_, clue)| clue.index() < 8)
        && (style == Style::Delimited && (is_blank(0) || is_blank(8))
            || style != Style::Packed && !grid.clashes().is_empty())
}
