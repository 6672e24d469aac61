//! Lines to grids. A run of like lines is whole grids, or text to pass over, or damage to report.

use std::ops::Range;

use super::MAX_PUZZLES;
use super::line::{LONG, Line, Look, Sheet, Style, is_sound, nearest_sound};
use super::rows::{first_broken, trim_margins, whole_grids, without, without_lone_rules};
use crate::board::Size;
use crate::notation::error::Fault;
use crate::notation::mark::Mark;
use crate::notation::{Alphabet, ReadError};

/// This many like lines are never taken for text, whatever is in them.
const TOO_MANY_FOR_TEXT: usize = 8;

/// Grids whose marks have no meaning yet.
#[derive(Default)]
pub struct Drafts<'a> {
    lines: Vec<Line<'a>>,
    grids: Vec<(Size, Range<usize>)>,
}

impl<'a> Drafts<'a> {
    pub fn iter(&self) -> impl Iterator<Item = (Size, &[Line<'a>])> + Clone {
        self.grids
            .iter()
            .map(|(size, lines)| (*size, &self.lines[lines.clone()]))
    }

    fn add(&mut self, size: Size, lines: &[Line<'a>]) -> Result<(), Fault> {
        for grid in lines.chunks(size.cell_count() / lines[0].count()) {
            if self.grids.len() == MAX_PUZZLES {
                return Err(Fault::TooManyPuzzles);
            }
            self.grids
                .push((size, self.lines.len()..self.lines.len() + grid.len()));
            self.lines.extend(grid);
        }
        Ok(())
    }
}

/// `size` settles whether lines of sixteen cells are rows or 4×4 puzzles.
pub fn assemble<'a>(
    sheet: &Sheet,
    lines: Vec<Line<'a>>,
    size: Option<Size>,
) -> Result<Drafts<'a>, ReadError> {
    let mut lines = without_lone_rules(lines);
    trim_margins(sheet, &mut lines);
    let runs: Vec<&[Line]> = lines.chunk_by(Line::is_shaped_like).collect();
    let mut drafts = Drafts::default();
    // Lines that look like cells and were passed over, since the latest grid or words.
    let mut passed_over: Vec<&Line> = Vec::new();
    for (at, &run) in runs.iter().enumerate() {
        let context = Context {
            sheet,
            run,
            before: at.checked_sub(1).map(|at| runs[at]),
            after: &runs[at + 1..],
        };
        let solid = run
            .iter()
            .filter(|line| line.look == Look::Cells && line.count() >= 3);
        if run.len() < TOO_MANY_FOR_TEXT && run.iter().all(|line| line.look == Look::Words) {
            passed_over.clear();
        } else {
            match context.grids(size) {
                Ok((size, rows)) => {
                    drafts.add(size, &rows)?;
                    passed_over.clear();
                }
                Err(damage) if context.is_damage() => return Err(damage()),
                Err(_) => passed_over.extend(solid),
            }
        }
        if passed_over.len() > 3 {
            return Err(sheet.refuse(passed_over[0], length_fault(passed_over[0], None)));
        }
    }
    match passed_over.first() {
        _ if !drafts.grids.is_empty() => Ok(drafts),
        Some(line) => Err(sheet.refuse(line, length_fault(line, None))),
        None => Err(Fault::NoPuzzle.into()),
    }
}

struct Context<'r, 'a> {
    sheet: &'r Sheet<'r>,
    run: &'r [Line<'a>],
    before: Option<&'r [Line<'a>]>,
    after: &'r [&'r [Line<'a>]],
}

/// Numbering a line takes time, so an error is only made if it is reported.
type Damage<'r> = Box<dyn FnOnce() -> ReadError + 'r>;

impl<'r, 'a> Context<'r, 'a> {
    fn damage(&self, line: Line<'a>, fault: Fault) -> Damage<'r> {
        let sheet = self.sheet;
        Box::new(move || sheet.refuse(&line, fault))
    }

    fn grids(&self, given: Option<Size>) -> Result<(Size, Vec<Line<'a>>), Damage<'r>> {
        let first = self.run[0];
        let (count, size) = nearest_sound(first.count());
        if count != first.count() {
            return Err(self.damage(first, length_fault(&first, self.neighbouring_row())));
        }
        if count == size.cell_count() {
            let puzzles = without(self.run, |line| line.look == Look::Words);
            return Ok((
                size,
                if puzzles.is_empty() {
                    self.run.to_vec()
                } else {
                    puzzles
                },
            ));
        }
        if size == Size::Sixteen
            && let Some(puzzles) = self.small_puzzles(given)?
        {
            return Ok((Size::Four, puzzles));
        }
        whole_grids(self.sheet, self.run, size)
            .map(|rows| (size, rows))
            .map_err(|rows| self.blame(&rows, count))
    }

    /// The lines of sixteen cells, if each is a 4×4.
    fn small_puzzles(&self, given: Option<Size>) -> Result<Option<Vec<Line<'a>>>, Damage<'r>> {
        let lines = without(self.run, |line| line.look == Look::Words);
        if lines.is_empty() || given == Some(Size::Sixteen) || given.is_none() && lines.len() == 16
        {
            return Ok(None);
        }
        let fits = |alphabet: &Alphabet| {
            lines
                .iter()
                .flat_map(|line| self.sheet.marks(line))
                .all(|&mark| alphabet.admits(mark))
        };
        let alphabet = Alphabet::of_size(Size::Four).find(fits);
        // A row of a 16×16 has no symbol twice; a 4×4 mostly has.
        let repeats = |line: &&Line| {
            let marks = self.sheet.marks(line);
            (1..marks.len()).any(|at| {
                !marks[at].is_blank() && marks[at] != Mark::ZERO && marks[..at].contains(&marks[at])
            })
        };
        let is_plain = || 2 * lines.iter().filter(repeats).count() > lines.len();
        match alphabet {
            _ if given == Some(Size::Four) => Ok(Some(lines)),
            Some(_)
                if is_plain()
                    || lines.len() < TOO_MANY_FOR_TEXT && self.neighbouring_row().is_none() =>
            {
                Ok(Some(lines))
            }
            Some(alphabet)
                if self.neighbouring_row().is_none()
                    && whole_grids(self.sheet, self.run, Size::Sixteen).is_err() =>
            {
                Err(self.damage(lines[0], Fault::RowsOrPuzzles(lines.len(), alphabet)))
            }
            _ => Ok(None),
        }
    }

    /// Rows fall short of a grid because some are missing, or because the next one is damaged.
    fn blame(&self, rows: &[Line<'a>], side: usize) -> Damage<'r> {
        let broken = first_broken(rows, side).unwrap_or(self.run);
        let ends_the_run =
            broken.last().map(|line| line.start) == rows.last().map(|line| line.start);
        if let [odd, more @ ..] = self.after
            && ends_the_run
            && odd.len() < side
        {
            let grid_goes_on = more.first().is_some_and(|next| {
                next[0].is_shaped_like(&broken[0]) && !next.len().is_multiple_of(side)
            });
            if grid_goes_on
                || is_nearly_like(&odd[0], &broken[0]) && broken.len() % side + odd.len() == side
            {
                let is_crooked =
                    broken[0].style == Style::Framed && self.sheet.blanks(&odd[0]) == 0;
                let fault = match odd[0].look {
                    _ if is_crooked && odd[0].style != Style::Framed => Fault::OutOfFrame,
                    Look::Words => Fault::NotARow,
                    _ if odd[0].count() == side => Fault::NotARow,
                    _ => length_fault(&odd[0], Some(side)),
                };
                return self.damage(odd[0], fault);
            }
        }
        self.damage(
            broken[0],
            Fault::RowCount {
                found: broken.len(),
                expected: side,
            },
        )
    }

    /// The length of the rows next to the run, if they are nearly like its own.
    fn neighbouring_row(&self) -> Option<usize> {
        let neighbours = [
            self.before.and_then(<[_]>::last),
            self.after.first().map(|run| &run[0]),
        ];
        let is_like = |line: &&Line| line.look != Look::Words && is_nearly_like(line, &self.run[0]);
        neighbours
            .into_iter()
            .flatten()
            .find(is_like)
            .map(Line::count)
    }

    /// Whether a run that is no grid looks too much like one to be passed over.
    fn is_damage(&self) -> bool {
        let mut solid = self.run.iter().filter(|line| line.look != Look::Words);
        let Some(line) = solid.next() else {
            return is_sound(self.run[0].count());
        };
        let has_blanks = self.sheet.blanks(line) >= 3;
        line.count() >= LONG
            || line.count() >= 4 && solid.next().is_some() && (has_blanks || self.run.len() > 2)
            || line.count() >= 12 && (has_blanks || self.neighbouring_row().is_some())
    }
}

fn is_nearly_like(line: &Line, other: &Line) -> bool {
    // A framed row that has lost a cell no longer fits its frame.
    let styles_agree = line.style == other.style || other.style == Style::Framed;
    styles_agree && line.len.abs_diff(other.len) <= line.len.max(other.len) / 4
}

fn length_fault(line: &Line, neighbour: Option<usize>) -> Fault {
    let found = line.count();
    match neighbour
        .filter(|&count| is_sound(count))
        .unwrap_or(nearest_sound(found).0)
    {
        expected if expected == found => Fault::RowCount { found: 1, expected },
        expected
            if found.abs_diff(expected) > expected / 8 && neighbour.is_none() && found > 25 =>
        {
            Fault::LineLength(found)
        }
        expected => Fault::RowLength { found, expected },
    }
}
