//! Joins lines into raw grids. A line with a valid number of cells is either a whole puzzle or one
//! row of a grid.

use std::ops::Range;

use super::super::split::{is_figure, trim, words};
use super::line::{Fate, Line, Look, RawGrid, Sheet, Style};
use super::rows;
use crate::board::Size;
use crate::notation::Alphabet;
use crate::notation::fault::Fault;
use crate::notation::token::{Token, TokenSet};

/// It takes at least this many lines of sixteen cells to suggest a 16×16 with rows missing.
const FEWEST_ROWS: usize = 8;

/// `given` settles whether lines of sixteen cells are rows or 4×4 puzzles.
pub fn assemble(sheet: &mut Sheet, given: Option<Size>) -> Vec<RawGrid> {
    let mut raw_grids = Vec::new();
    for size in sheet.sizes.oblong().iter() {
        doubt_figures(sheet, size, given == Some(size));
    }
    let mut rows_by_shape = <[[Vec<usize>; Style::COUNT]; Size::ALL.len()]>::default();
    let (has_large_rows, mut start) = (has_large_rows(sheet), 0);
    while let Some(&first) = sheet.lines.get(start) {
        let run = start
            ..start
                + sheet.lines[start..]
                    .iter()
                    .take_while(|line| line.shape() == first.shape())
                    .count();
        start = run.end;
        let Some(size) = sheet.sizes.size_for(first.count()) else {
            continue;
        };
        settle_figures(sheet, run.clone(), size);
        drop_rules(sheet, run.clone(), size);
        let is_cells =
            |&at: &usize| sheet.lines[at].fate == Fate::Open && sheet.lines[at].look != Look::Words;
        let lines = Vec::from_iter(run.filter(is_cells));
        let whole_size = match size {
            _ if first.count() >= sheet.sizes.long() => Some(Ok(size)),
            Size::Sixteen => small_puzzles(sheet, &lines, given, has_large_rows),
            _ => None,
        };
        match whole_size {
            None => rows_by_shape[size as usize][first.style as usize].extend(lines),
            Some(size) => raw_grids.extend(lines.into_iter().map(|at| {
                sheet.lines[at].fate = Fate::Taken;
                let size = size.clone().map_err(|fault| sheet.lines[at].refuse(fault));
                RawGrid {
                    first: at,
                    lines: vec![at],
                    size,
                }
            })),
        }
    }
    // A cut row may be as long as a smaller grid's, so the larger grids choose first.
    for size in sheet.sizes.iter().rev() {
        for lines in &rows_by_shape[size as usize] {
            rows::divide(sheet, lines, &mut raw_grids);
        }
    }
    raw_grids.sort_by_key(|raw_grid| raw_grid.first);
    raw_grids
}

/// Reclassifies as words the counts, dates and versions that happen to be as long as this size's
/// rows.
///
/// Such a line gives itself away by punctuation other than the text's usual blank, or by three or
/// more repeated digits. If the user gave the size, paragraphs that make whole grids are left
/// alone.
fn doubt_figures(sheet: &mut Sheet, size: Size, is_given: bool) {
    let is_row = |line: &Line| {
        line.shape() == (size.side() as u32, Style::Packed) && line.look != Look::Words
    };
    let mut counts = [0_usize; Token::COUNT];
    for line in sheet.lines.iter().filter(|line| is_row(line)) {
        for token in sheet
            .tokens(line)
            .iter()
            .filter(|token| token.may_be_blank())
        {
            counts[token.index()] += 1;
        }
    }
    let own_blank = Token::all().max_by_key(|token| counts[token.index()]);
    let Sheet { lines, tokens, .. } = sheet;
    let is_unlike_rows = |line: &Line| {
        let tokens = tokens[line.start as usize..][..line.count()]
            .iter()
            .copied();
        let mut others = tokens.filter(|&token| Some(token) != own_blank);
        let repeats = others.clone().count() - TokenSet::from_iter(others.clone()).len();
        repeats >= 3 || others.any(|token| token == Token::STRAY || token.is_blank())
    };
    for paragraph in lines.chunk_by_mut(|line, next| is_row(line) && is_row(next) && next.gap == 0)
    {
        if is_given && paragraph.len().is_multiple_of(size.side()) {
            continue;
        }
        for line in paragraph {
            if is_row(line) && is_figure(trim(line.text)) && is_unlike_rows(line) {
                line.look = Look::Words;
            }
        }
    }
}

/// Decides whether each labelled number, such as `Seed: 530070000`, is a row or words.
///
/// It is a row in the middle of a grid, or if the whole grid is written that way. A grid that turns
/// out to be short of rows can still reclaim the others.
fn settle_figures(sheet: &mut Sheet, run: Range<usize>, size: Size) {
    for paragraph in sheet.lines[run].chunk_by_mut(|_, next| next.gap == 0) {
        let last_plain = paragraph.iter().rposition(|line| line.look != Look::Figure);
        let is_grid = last_plain.is_none() && paragraph.len().is_multiple_of(size.side());
        let mut rows = 0;
        for (at, line) in paragraph.iter_mut().enumerate() {
            if line.look == Look::Figure {
                let is_inside = rows % size.side() != 0 && last_plain.is_some_and(|last| at < last);
                line.look = if is_grid || is_inside {
                    Look::Cells
                } else {
                    Look::Words
                };
            }
            rows += usize::from(line.look != Look::Words);
        }
    }
}

/// Tells ruled lines, such as `---------`, from rows of blanks.
///
/// A vacant line is a ruled line if its neighbours write their blanks differently, unless it
/// belongs to a paragraph that is a whole empty grid.
fn drop_rules(sheet: &mut Sheet, run: Range<usize>, size: Size) {
    let lines = &sheet.lines[run.clone()];
    if lines.iter().all(|line| line.look != Look::Vacant) {
        return;
    }
    let solid = lines
        .iter()
        .filter(|line| line.look == Look::Cells)
        .flat_map(|line| sheet.tokens(line));
    let blanks = TokenSet::from_iter(solid.clone().copied().filter(|token| token.is_blank()));
    let has_own_blank = blanks.len() > 0
        || solid.clone().filter(|token| token.may_be_blank()).count() > size.side();
    // 81 dashes by themselves are more often a ruler than an empty 9×9. The same goes for the other
    // sizes from 6×6 to 12×12.
    let is_ruler = (Size::Six.cell_count()..=Size::Twelve.cell_count()).contains(&lines[0].count())
        && lines[0].style == Style::Packed
        && solid.count() == 0
        && sheet.lines.len() > 1;
    let Sheet { lines, tokens, .. } = sheet;
    for paragraph in lines[run].chunk_by_mut(|_, next| next.gap == 0) {
        let is_empty_grid = paragraph.len() == size.side()
            && paragraph.iter().all(|line| line.look == Look::Vacant);
        for line in paragraph
            .iter_mut()
            .filter(|line| line.look == Look::Vacant)
        {
            if is_ruler
                || has_own_blank && !is_empty_grid && !blanks.contains(tokens[line.start as usize])
            {
                line.fate = Fate::Spacer;
            } else if has_own_blank
                && tokens[line.start as usize] != Token::EMPTY
                && words(line.text).count() == line.count()
            {
                // The grid's own blank, spaced out like a row, is a row and not a ruled line.
                line.look = Look::Cells;
            }
        }
    }
}

fn fits(tokens: &[Token], alphabet: Alphabet) -> bool {
    tokens.iter().all(|&token| alphabet.admits(token))
}

/// Whether the text has rows of a 16×16. Damage may cut off a few that would pass for a 4×4 each.
fn has_large_rows(sheet: &Sheet) -> bool {
    let lines = sheet
        .lines
        .iter()
        .filter(|line| line.count() == 16 && line.look == Look::Cells);
    let mut rows = lines
        .filter(|line| !Alphabet::of_size(Size::Four).any(|each| fits(sheet.tokens(line), each)));
    rows.nth(FEWEST_ROWS).is_some()
}

/// `Some(Ok(_))` if these lines of sixteen cells are a 4×4 each, `None` if they are rows of a
/// 16×16, and `Some(Err(_))` if they could be either.
fn small_puzzles(
    sheet: &Sheet,
    lines: &[usize],
    given: Option<Size>,
    has_large_rows: bool,
) -> Option<Result<Size, Fault>> {
    let solid = Vec::from_iter(
        lines
            .iter()
            .filter(|&&at| sheet.lines[at].look == Look::Cells)
            .map(|&at| sheet.tokens_at(at)),
    );
    match given {
        _ if solid.is_empty() => return None,
        Some(Size::Four) => return Some(Ok(Size::Four)),
        Some(Size::Sixteen) => return None,
        _ if sheet.lines[lines[0]].style == Style::Framed && lines.len() > 1 => return None,
        _ => {}
    }

    let fitting = |alphabet: Alphabet| solid.iter().filter(|tokens| fits(tokens, alphabet)).count();
    let (fitting, alphabet) = Alphabet::of_size(Size::Four)
        .map(|each| (fitting(each), each))
        .reduce(|best, other| if other.0 > best.0 { other } else { best })?;
    if 2 * fitting < solid.len() {
        return None;
    }
    // A row of a 16×16 has no symbol twice; a 4×4 mostly has.
    let repeats = |tokens: &&&[Token]| {
        let symbols = tokens.iter().copied().filter(|token| !token.may_be_blank());
        TokenSet::from_iter(symbols.clone()).len() < symbols.count()
    };
    let repeating = solid.iter().filter(repeats).count();
    let are_plainly_small = 2 * fitting > solid.len() && 2 * repeating > solid.len();
    match lines.len() {
        _ if are_plainly_small => Some(Ok(Size::Four)),
        _ if fitting < solid.len() && repeating == 0 || has_large_rows => None,
        ..FEWEST_ROWS if sheet.lines[lines[0]].style != Style::Framed || sheet.lines.len() == 1 => {
            Some(Ok(Size::Four))
        }
        count
            if count < FEWEST_ROWS
                || fitting < solid.len()
                || count.is_multiple_of(16)
                || solid.len().is_multiple_of(16) =>
        {
            None
        }
        count => Some(Err(Fault::RowsOrPuzzles(count, alphabet))),
    }
}
