//! Decides which lines of constraint strings make one puzzle.

use super::lines::Line;

/// `.Shape` starts a puzzle. So does a line that gives a cell a second clue or a second cage.
pub(super) fn divide(lines: &[Line]) -> Vec<&[Line]> {
    let sections = lines.chunk_by(|_, next| !next.has_shape());
    let puzzles = sections.flat_map(|section| {
        let mut used = Cells::default();
        split(section, |line| {
            let own = Cells::of(line);
            let is_another = own.repeats(&used);
            used = if is_another { own } else { own.with(&used) };
            is_another
        })
    });
    // Rules that stand before their `.Shape`, or a `.Shape` after its clues, are no puzzle alone.
    let (mut joined, mut start): (Vec<&[Line]>, _) = (Vec::new(), 0);
    for puzzle in puzzles {
        let end = start + puzzle.len();
        match joined.last_mut() {
            Some(before)
                if !before.iter().any(Line::has_shape)
                    && puzzle[0].has_shape()
                    && !(before.iter().any(has_cells) && puzzle.iter().any(has_cells)) =>
            {
                *before = &lines[start - before.len()..end];
            }
            _ => joined.push(puzzle),
        }
        start = end;
    }
    joined
}

/// The puzzles that these lines would be if each line with cells were one. Whole puzzles may have no
/// cell in common, so only the solver can rule that out.
pub(super) fn finest(lines: &[Line]) -> Vec<&[Line]> {
    let mut has_any = false;
    split(lines, |line| {
        has_cells(line) && std::mem::replace(&mut has_any, true)
    })
}

/// Cuts before each line that `starts_another`. If the first puzzle has its rules before its cells,
/// the lines of rules just above go with the next one too.
fn split(lines: &[Line], mut starts_another: impl FnMut(&Line) -> bool) -> Vec<&[Line]> {
    if lines.len() == 1 {
        return vec![lines];
    }
    let (mut puzzles, mut start, rules_lead) = (Vec::new(), 0, !has_cells(&lines[0]));
    for (at, line) in lines.iter().enumerate() {
        if starts_another(line) {
            let rules = lines[start..at]
                .iter()
                .rev()
                .take_while(|line| rules_lead && !has_cells(line));
            let cut = at - rules.count();
            puzzles.push(&lines[start..cut]);
            start = cut;
        }
    }
    puzzles.push(&lines[start..]);
    puzzles
}

fn has_cells(line: &Line) -> bool {
    line.text.contains("~R") || line.text.contains("~r")
}

/// The cells that have a clue, and those in a cage, as a bit mask of columns for each row.
#[derive(Default)]
struct Cells {
    clues: [u32; 32],
    caged: [u32; 32],
    cages: usize,
}

impl Cells {
    fn of(line: &Line) -> Self {
        let mut cells = Self::default();
        for item in line.text.split('.') {
            let is_cage = item.starts_with("Cage~");
            cells.cages += usize::from(is_cage);
            for argument in item.split('~') {
                let [b'R' | b'r', row, _, col, ..] = *argument.as_bytes() else {
                    continue;
                };
                let [row, col] = [row, col].map(|at| char::from(at).to_digit(32).unwrap_or(0));
                match argument.matches('_').count() {
                    0 if is_cage => cells.caged[row as usize] |= 1 << col,
                    1 => cells.clues[row as usize] |= 1 << col,
                    _ => {}
                }
            }
        }
        cells
    }

    /// A single cage is no puzzle, so one that overlaps another is a typo to report.
    fn repeats(&self, other: &Self) -> bool {
        let meet = |own: &[u32], other: &[u32]| own.iter().zip(other).any(|(a, b)| a & b != 0);
        meet(&self.clues, &other.clues) || self.cages > 1 && meet(&self.caged, &other.caged)
    }

    fn with(mut self, other: &Self) -> Self {
        for row in 0..self.clues.len() {
            self.clues[row] |= other.clues[row];
            self.caged[row] |= other.caged[row];
        }
        self
    }
}
