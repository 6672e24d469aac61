//! Which of the sizes with oblong boxes a text has.
//!
//! Many other things have 6, 8, 10 or 12 characters, or their squares: a truncated row or puzzle, a
//! date, a hash. So a text is first read for the square sizes alone. The lines left over are tried
//! at each other size, and the text is read again only if some grid is a [witness] to one.

mod sample;
mod witness;

use self::witness::Witness;
use super::super::found::Found;
use super::super::ledger::Ledger;
use super::super::sizes::Sizes;
use super::attempt::Attempt;
use super::line::{Fate, Line, Look, Sheet, Style, counts_up};
use super::look::fitting_alphabet;
use crate::board::Size;
use crate::notation::Alphabet;
use crate::notation::fault::Fault;

/// How well the lines that are left over read at some size.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// They make no grid, but would if they were mended.
    Damaged,
    /// They make a grid that is empty, unfinished or mistyped.
    Plausible,
    Convincing,
}

/// The sizes to look for in the text, given the result of the pass for the square ones.
pub fn sizes_in(
    ledger: &Ledger,
    square: &Attempt,
    found: &[Found],
    given: Option<Alphabet>,
) -> Sizes {
    let mut sizes = given.map_or(Sizes::SQUARE, |given| Sizes::SQUARE.with(given.size()));
    let (sample, mut largest) = sample::left_over(ledger, square);
    let signed = found.iter().filter_map(|each| each.place.as_ref().ok());
    largest = largest.max(signed.map(|reading| reading.grid.size()).max());

    if sample.len() < Size::Six.cell_count() {
        return without_margins(sizes, &square.sheet, given);
    }
    let has_nine = largest >= Some(Size::Nine) && sizes_read(square).any(|size| size == Size::Nine);
    let reads_well = !square.places.is_empty() && square.places.iter().all(Result::is_ok);
    let mut best = None;
    for size in Sizes::OBLONG.iter().rev() {
        // Weaker evidence is enough if the text has no larger puzzle that these lines could be a
        // piece of.
        let needed = match largest {
            None if !reads_well => Evidence::Damaged,
            None => Evidence::Plausible,
            Some(other) if other <= size => Evidence::Plausible,
            Some(_) => Evidence::Convincing,
        };
        match trial(&sample, size, largest.is_none(), has_nine) {
            Some(Evidence::Convincing) => {
                (sizes, largest) = (sizes.with(size), largest.max(Some(size)))
            }
            Some(evidence) if evidence >= needed => best = best.max(Some((evidence, size))),
            _ => {}
        }
    }
    if let Some((evidence, size)) = best
        && (sizes == Sizes::SQUARE || evidence == Evidence::Plausible)
    {
        sizes = sizes.with(size);
    }
    without_margins(sizes, &square.sheet, given)
}

fn sizes_read(attempt: &Attempt) -> impl Iterator<Item = Size> {
    let readings = attempt.places.iter().flatten();
    readings.map(|reading| reading.grid.size())
}

/// Reads the sample at one size. `is_all` says that the text has no other puzzle.
fn trial(sample: &str, size: Size, is_all: bool, has_nine: bool) -> Option<Evidence> {
    let attempt = Attempt::new(&mut Ledger::new(sample).ok()?, Sizes::only(size), None).ok()?;
    let (sheet, raw_grids) = (&attempt.sheet, &attempt.raw_grids);
    let grids = raw_grids.iter().zip(&attempt.places);
    let witnesses = grids
        .filter_map(|(raw_grid, place)| Some(Witness::new(sheet, raw_grid, place.as_ref().ok()?)));
    let witnesses = Vec::from_iter(witnesses.filter(Witness::is_plausible));
    if witnesses.is_empty() {
        return (!raw_grids.is_empty() && is_mostly(sheet, size)).then_some(Evidence::Damaged);
    }
    if 2 * witnesses.len()
        < raw_grids
            .iter()
            .filter(|raw_grid| raw_grid.size.is_ok())
            .count()
    {
        return None;
    }
    let has_only_grids = is_all && sheet.lines.iter().all(|line| line.fate != Fate::Open);
    match Vec::from_iter(witnesses.iter().filter(|each| each.is_convincing()))[..] {
        [only] if has_nine && only.is_like_damaged_nine() => Some(Evidence::Plausible),
        [_, ..] => Some(Evidence::Convincing),
        [] => (has_only_grids || witnesses.iter().any(Witness::has_clues))
            .then_some(Evidence::Plausible),
    }
}

/// Whether most of the sheet's cells are in lines that fit the size.
fn is_mostly(sheet: &Sheet, size: Size) -> bool {
    let lines = sheet.lines.iter().filter(|line| line.look == Look::Cells);
    let fitting = lines.clone().filter(|line| {
        sheet.sizes.is_sound(line.count()) && fitting_alphabet(sheet.tokens(line), size).is_some()
    });
    3 * fitting.map(|line| line.count()).sum::<usize>()
        > 2 * lines.map(|line| line.count()).sum::<usize>()
}

/// Drops 9×9 or 16×16 from the sizes if all its apparent rows could be a smaller grid's rows plus
/// margins.
fn without_margins(mut sizes: Sizes, sheet: &Sheet, given: Option<Alphabet>) -> Sizes {
    let lines = || sheet.lines.iter().filter(|line| line.look == Look::Cells);
    for square in [Size::Nine, Size::Sixteen] {
        let Some(smaller) = sizes.oblong().iter().rfind(|&size| size < square) else {
            continue;
        };
        let mut rows = lines()
            .filter(|line| line.count() == square.side())
            .peekable();
        // The first cell may be the row's name, and the first row may name the columns.
        let may_have_margins = |line: &Line| {
            let tokens = &sheet.tokens(line)[1..];
            line.style != Style::Packed
                && (counts_up(tokens) || fitting_alphabet(tokens, smaller).is_some())
        };
        let has_whole = lines().any(|line| line.count() == square.cell_count());
        if !has_whole && rows.peek().is_some() && rows.all(may_have_margins) {
            sizes = sizes.without(square);
        }
    }
    given.map_or(sizes, |given| sizes.with(given.size()))
}

/// Refuses each grid of an oblong size that is likelier to be something else.
pub fn refuse_doubtful(attempt: &mut Attempt, given: Option<Alphabet>) {
    let read = sizes_read(attempt).fold(Sizes::only(Size::Four), Sizes::with);
    for (raw_grid, place) in attempt.raw_grids.iter().zip(&mut attempt.places) {
        let Ok(reading) = place else { continue };
        let (size, alphabet) = (reading.grid.size(), reading.alphabet);
        if Sizes::SQUARE.contains(size) || given == Some(alphabet) {
            continue;
        }
        let witness = Witness::new(&attempt.sheet, raw_grid, reading);
        let mut larger = read.iter().filter(|&other| other > size);
        if !witness.is_convincing()
            && (!witness.is_plausible() || larger.any(|other| witness.could_be_cut_from(other)))
        {
            let fault = Fault::DoubtfulSize(size, Some(alphabet));
            *place = Err(attempt.sheet.lines[raw_grid.first].refuse(fault));
        }
    }
}
