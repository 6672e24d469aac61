//! A run of like lines to whole grids' rows, without the margins and spacers among them.

use super::line::{Line, Look, Sheet, Style, is_sound, nearest_sound, sound_counts};
use crate::board::Size;
use crate::notation::mark::Mark;

/// The most lines of title that are passed over between two grids shaped like them.
const MOST_TITLES: usize = 3;

/// Cuts off the empty columns of a spreadsheet or a closing delimiter, or else a column of row
/// numbers, where just one way of doing so leaves a sound number of cells.
pub fn trim_margins(sheet: &Sheet, lines: &mut [Line]) {
    let mut start = 0;
    while let Some(first) = lines.get(start) {
        let end = start
            + lines[start..]
                .iter()
                .take_while(|line| line.is_shaped_like(first))
                .count();
        // A row beside the run that has one field fewer, and an empty last one, has lost a cell.
        let before = start
            .checked_sub(1)
            .filter(|_| !first.after_gap)
            .map(|at| &lines[at]);
        let after = lines.get(end).filter(|line| !line.after_gap);
        let has_lost_a_cell = |line: &Line| {
            line.look == Look::Cells
                && line.len + 1 == first.len
                && sheet.marks(line).ends_with(&[Mark::EMPTY])
        };
        if !before.into_iter().chain(after).any(has_lost_a_cell) {
            trim_run(sheet, &mut lines[start..end]);
        }
        start = end;
    }
}

fn trim_run(sheet: &Sheet, run: &mut [Line]) {
    let count = run[0].count();
    let Some((sound, size)) = sound_counts().rfind(|&(sound, _)| sound <= count) else {
        return;
    };
    let extra = count - sound;
    // A margin runs down a whole grid, though its last row may lack the closing delimiter.
    if is_sound(count)
        || run[0].style == Style::Packed
        || (run.len() + 1) * sound < size.cell_count()
    {
        return;
    }
    let rows = || {
        run.iter()
            .filter(|line| line.look == Look::Cells)
            .map(|line| sheet.marks(line))
    };
    let is_empty = |mark: &&Mark| **mark == Mark::EMPTY;
    let left = rows()
        .map(|row| row.iter().take_while(is_empty).count())
        .min()
        .unwrap_or(0);
    let right = rows()
        .map(|row| row.iter().rev().take_while(is_empty).count())
        .min()
        .unwrap_or(0);
    let cut_left = if left + right == extra || right == 0 && left > extra {
        left.min(extra)
    } else if left == 0 && right > extra {
        0
    } else if extra == 1 && has_row_numbers(&rows().map(|row| row[0]).collect::<Vec<_>>(), sound) {
        1
    } else {
        return;
    };
    for line in run {
        line.start += cut_left as u32;
        line.len = sound as u32;
    }
}

fn has_row_numbers(column: &[Mark], side: usize) -> bool {
    // The heading of the columns has an empty corner.
    let column = column.strip_prefix(&[Mark::EMPTY]).unwrap_or(column);
    column.len() == side && counts_up(column)
}

/// Whether the marks go 0, 1, 2, … or 1, 2, 3, … or A, B, C, …
fn counts_up(marks: &[Mark]) -> bool {
    let series: [fn(u8) -> Mark; 3] = [Mark::Number, |at| Mark::Number(at + 1), Mark::Letter];
    series
        .iter()
        .any(|nth| (0..32).map(nth).zip(marks).all(|(due, mark)| due == *mark))
}

/// The rows of the run's grids. If there are no whole grids, the error has the rows as they stand.
pub fn whole_grids<'a>(
    sheet: &Sheet,
    run: &[Line<'a>],
    size: Size,
) -> Result<Vec<Line<'a>>, Vec<Line<'a>>> {
    let side = size.side();
    let has_heading = run.len() == side + 1
        && (run[0].style != Style::Packed || sheet.blanks(&run[1]) > 0)
        && counts_up(sheet.marks(&run[0]));
    let run = without_rules(sheet, &run[usize::from(has_heading)..], side);
    let untitled = without(&run, |line| line.look == Look::Words);
    let titles: Vec<usize> = positions(&run, Look::Words).collect();
    let titles_stand_between_grids =
        titles.iter().all(|at| at % side == 0) && longest_streak(&titles) <= MOST_TITLES;
    let rows = if titles_stand_between_grids && !untitled.is_empty() {
        untitled
    } else {
        run
    };

    // A vacant line may be a row of blanks or a spacer, and the count of rows must tell which.
    let is_whole = |rows: &[Line]| first_broken(rows, side).is_none() && !rows.is_empty();
    let solid = without(&rows, |line| line.look == Look::Vacant);
    let spacers: Vec<usize> = positions(&rows, Look::Vacant).collect();
    let longest_streak = longest_streak(&spacers);
    let are_regular = longest_streak < side
        && (spacers.iter().all(|at| at % size.box_side() == 0)
            || longest_streak == 1 && spacers.len() + 1 >= solid.len());
    let gaps_confirm_rows = rows.chunks(side).skip(1).all(|grid| grid[0].after_gap);
    let are_empty_fields = rows
        .iter()
        .all(|line| line.look != Look::Vacant || sheet.marks(line)[0] == Mark::EMPTY);

    if is_whole(&rows) && (gaps_confirm_rows || !are_regular || !is_whole(&solid)) {
        Ok(rows)
    } else if is_whole(&solid) && (are_regular || are_empty_fields) {
        Ok(solid)
    } else {
        between_spacers(&rows, side)
            .filter(|rows| is_whole(rows))
            .ok_or(rows)
    }
}

/// The first paragraph that shows the rows not to be whole grids. Gaps may fall anywhere within
/// a grid, but one that falls just beside the end of a grid means a row too many or too few.
pub fn first_broken<'r, 'a>(rows: &'r [Line<'a>], side: usize) -> Option<&'r [Line<'a>]> {
    // `start` is where the latest grid that began at a gap starts.
    let (mut start, mut end) = (0, 0);
    for paragraph in rows.chunk_by(|_, next| !next.after_gap) {
        let begin = end;
        end += paragraph.len();
        if end % side == 0 && (begin == start || end - start == side) {
            start = end;
        } else if end - start > side {
            let short_by_less = begin > start && side - (begin - start) < end - start - side;
            return Some(&rows[start..if short_by_less { begin } else { end }]);
        }
    }
    (start < rows.len()).then(|| &rows[start..])
}

/// Drops the vacant lines that are shaped like neither neighbour, unless they are a blank grid.
pub fn without_lone_rules(lines: Vec<Line>) -> Vec<Line> {
    let is_vacant = |line: &Line| line.look == Look::Vacant;
    let mut is_rule = Vec::with_capacity(lines.len());
    for stretch in lines.chunk_by(|a, b| is_vacant(a) == is_vacant(b)) {
        let start = is_rule.len();
        let neighbours = [
            start.checked_sub(1).map(|at| &lines[at]),
            lines.get(start + stretch.len()),
        ];
        for like in stretch.chunk_by(Line::is_shaped_like) {
            let line = &like[0];
            let is_row = neighbours
                .iter()
                .flatten()
                .any(|row| row.look == Look::Cells && line.is_shaped_like(row));
            // A row of dashes that is one too short or long, between two rows, is damage.
            let is_near = |row: &Line| {
                line.style == row.style && line.len.abs_diff(row.len) == 1 && !line.after_gap
            };
            let is_damaged_row = neighbours.iter().all(|row| row.is_some_and(is_near));
            // About 81 dashes are more often a ruler than a blank 9×9.
            let (sound, size) = nearest_sound(line.count());
            let is_blank_grid = line.count().abs_diff(sound) <= usize::from(sound >= 16)
                && like.len() * sound >= size.cell_count()
                && (sound != 81 || lines.len() == 1);
            is_rule.extend(
                like.iter()
                    .map(|_| is_vacant(line) && !is_row && !is_damaged_row && !is_blank_grid),
            );
        }
    }
    let mut is_rule = is_rule.into_iter();
    without(&lines, |_| is_rule.next() == Some(true))
}

/// Drops vacant lines that are written in a mark other than the grid's own blank.
fn without_rules<'a>(sheet: &Sheet, run: &[Line<'a>], side: usize) -> Vec<Line<'a>> {
    let (mut blanks, mut zeros) = (Vec::new(), 0);
    for &mark in run
        .iter()
        .filter(|line| line.look == Look::Cells)
        .flat_map(|line| sheet.marks(line))
    {
        zeros += usize::from(mark == Mark::ZERO);
        if mark.is_blank() && !blanks.contains(&mark) {
            blanks.push(mark);
        }
    }
    let has_own_blank = !blanks.is_empty() || zeros > side;
    let is_blank_grid = |paragraph: &[Line]| {
        paragraph.len() == side && paragraph.iter().all(|line| line.look == Look::Vacant)
    };
    let paragraphs = run.chunk_by(|_, next| !next.after_gap);
    let mut in_blank_grid =
        paragraphs.flat_map(|lines| std::iter::repeat_n(is_blank_grid(lines), lines.len()));
    without(run, |line| {
        in_blank_grid.next() == Some(false)
            && line.look == Look::Vacant
            && has_own_blank
            && !blanks.contains(&sheet.marks(line)[0])
    })
}

/// Takes grids that start and end on a solid row, and passes over the vacant lines between them.
fn between_spacers<'a>(mut rows: &[Line<'a>], side: usize) -> Option<Vec<Line<'a>>> {
    let mut kept = Vec::new();
    while let Some(start) = rows.iter().position(|line| line.look != Look::Vacant) {
        let (grid, rest) = rows[start..].split_at_checked(side)?;
        if grid[side - 1].look == Look::Vacant {
            return None;
        }
        kept.extend(grid);
        rows = rest;
    }
    Some(kept)
}

/// The lines but for some, each of which leaves a gap.
pub fn without<'a>(lines: &[Line<'a>], mut goes: impl FnMut(&Line) -> bool) -> Vec<Line<'a>> {
    let (mut kept, mut gap) = (Vec::with_capacity(lines.len()), false);
    for line in lines {
        if goes(line) {
            gap = true;
        } else {
            kept.push(Line {
                after_gap: std::mem::take(&mut gap) || line.after_gap,
                ..*line
            });
        }
    }
    kept
}

/// For each line with this look, how many lines with another come before it.
fn positions(lines: &[Line], look: Look) -> impl Iterator<Item = usize> {
    let with_look = lines
        .iter()
        .enumerate()
        .filter(move |(_, line)| line.look == look);
    with_look.enumerate().map(|(earlier, (at, _))| at - earlier)
}

fn longest_streak(positions: &[usize]) -> usize {
    positions
        .chunk_by(|a, b| a == b)
        .map(<[_]>::len)
        .max()
        .unwrap_or(0)
}
