//! Which of the sizes with oblong boxes a text has.
//!
//! Much else has 6, 8, 10 or 12 cells, or their squares: a cut row, a cut puzzle, a date, a hash. So
//! a text is first read for the square sizes alone. What that leaves over is tried for each other
//! size, and the text is read again only if a grid bears [witness] to one.

mod witness;

use self::witness::Witness;
use super::super::Found;
use super::super::ledger::{Ledger, Role};
use super::super::sizes::Sizes;
use super::attempt::Attempt;
use super::line::{Fate, Line, Look, Sheet, Style, counts_up};
use super::look::fitting_alphabet;
use crate::board::Size;
use crate::notation::Alphabet;
use crate::notation::error::Fault;

/// So many bytes of the lines of each length are enough to show a size.
const SAMPLE_BYTES: usize = 1 << 15;
/// Longer lines are not told apart by their lengths.
const LONGEST_TOLD: usize = 512;

/// How well the lines that are left over read at some size.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    None,
    /// They make no grid, but would if they were mended.
    Damaged,
    /// They make a grid that is empty, unfinished or mistyped.
    Plausible,
    Convincing,
}

/// The sizes to read the text for, given its reading for the square ones.
pub fn sizes_in(
    ledger: &Ledger,
    square: &Attempt,
    found: &[Found],
    given: Option<Alphabet>,
) -> Sizes {
    let mut sizes = given.map_or(Sizes::SQUARE, |given| Sizes::SQUARE.with(given.size()));
    let (sample, mut largest) = left_over(ledger, square);
    let signed = found.iter().filter_map(|each| each.place.as_ref().ok());
    largest = largest.max(signed.map(|reading| reading.grid.size()).max());

    let has_nine = sizes_read(square).any(|size| size == Size::Nine) && largest >= Some(Size::Nine);
    let mut best = (Evidence::None, Size::Six);
    let may_have_grid = sample.len() >= Size::Six.cell_count();
    for size in Sizes::OBLONG.iter().rev().filter(|_| may_have_grid) {
        let evidence = trial(&sample, size, largest.is_none(), has_nine);
        if evidence == Evidence::Convincing {
            sizes = sizes.with(size);
            largest = largest.max(Some(size));
        }
        // Less will do where there is no larger puzzle that it could have been.
        let needed = largest.map_or(Evidence::Damaged, |_| Evidence::Plausible);
        if evidence > best.0 && evidence >= needed && largest <= Some(size) {
            best = (evidence, size);
        }
    }
    if best.0 > Evidence::None && sizes == Sizes::SQUARE {
        sizes = sizes.with(best.1);
    }
    without_margins(sizes, &square.sheet)
}

fn sizes_read(attempt: &Attempt) -> impl Iterator<Item = Size> {
    let readings = attempt.places.iter().flatten();
    readings.map(|reading| reading.grid.size())
}

/// A sample of the lines that are in no sound puzzle, and the size of the largest such puzzle.
fn left_over(ledger: &Ledger, square: &Attempt) -> (String, Option<Size>) {
    let lines = &square.sheet.lines;
    let (mut are_read, mut largest) = (vec![false; lines.len()], None);
    for (draft, place) in square.drafts.iter().zip(&square.places) {
        let Ok(reading) = place else { continue };
        // An 8×8 with a margin and a heading has nine rows of nine.
        let lacks_nine = || reading.grid.filled().all(|(_, clue)| clue.index() < 8);
        if draft.lines.len() != 9 || !lacks_nine() || reading.grid.clashes().is_empty() {
            draft.lines.iter().for_each(|&at| are_read[at] = true);
            largest = largest.max(Some(reading.grid.size()));
        }
    }
    let mut sample = String::new();
    if !are_read.contains(&false) {
        return (sample, largest);
    }

    let (mut spent, mut at) = ([[0; 2]; LONGEST_TOLD + 1], 0);
    for (number, text) in ledger.lines.iter().enumerate() {
        at += lines[at..]
            .iter()
            .take_while(|line| line.span().end <= number)
            .count();
        let own = (at..lines.len()).take_while(|&at| lines[at].number() <= number);
        let mut unread = own.clone().filter(|&at| !are_read[at]).peekable();
        let is_read = ledger.role(number) == Role::Puzzle && own.clone().next().is_none()
            || own.clone().next().is_some() && unread.peek().is_none();
        let has_cells = unread.any(|at| lines[at].look == Look::Cells);
        let text = if is_read { "" } else { text };
        // Titles must not use up the room of rows that are as long.
        let spent = &mut spent[text.len().min(LONGEST_TOLD)][usize::from(has_cells)];
        if *spent < SAMPLE_BYTES {
            *spent += text.len() + 1;
            sample.extend([&text[..text.floor_char_boundary(SAMPLE_BYTES)], "\n"]);
        }
    }
    (sample, largest)
}

/// Reads the sample for one size. It `is_all` if the text has no other puzzle.
fn trial(sample: &str, size: Size, is_all: bool, has_nine: bool) -> Evidence {
    let attempt = Ledger::new(sample)
        .and_then(|mut ledger| Attempt::new(&mut ledger, Sizes::only(size), None));
    let Ok(Attempt {
        sheet,
        drafts,
        places,
        ..
    }) = attempt
    else {
        return Evidence::None;
    };
    let has_only_grids = is_all && sheet.lines.iter().all(|line| line.fate != Fate::Open);
    let (mut best, mut for_it, mut against) = (Evidence::None, 0, 0);
    for (draft, place) in drafts
        .iter()
        .zip(&places)
        .filter(|(draft, _)| draft.size.is_ok())
    {
        let witness = place
            .as_ref()
            .ok()
            .map(|reading| Witness::new(&sheet, draft, reading));
        let Some(witness) = witness.filter(Witness::is_plausible) else {
            against += 1;
            continue;
        };
        for_it += 1;
        // A 9×9 needs to lose so little that an 8×8 beside one must also be unlike its remains.
        let is_near_nine = size == Size::Eight && has_nine;
        best = best.max(match witness.is_convincing() {
            true if is_near_nine && witness.could_be_cut_from(Size::Nine) => Evidence::Plausible,
            true if is_near_nine && witness.has_clash() => Evidence::Plausible,
            true => Evidence::Convincing,
            false if witness.has_clues() || has_only_grids => Evidence::Plausible,
            false => Evidence::None,
        });
    }
    match for_it {
        0 if is_mostly(&sheet, size) && !drafts.is_empty() => Evidence::Damaged,
        _ if for_it < against => Evidence::None,
        _ => best,
    }
}

/// Whether most of the sheet's cells are in lines that fit the size.
fn is_mostly(sheet: &Sheet, size: Size) -> bool {
    let lines = sheet.lines.iter().filter(|line| line.look == Look::Cells);
    let fitting = lines.clone().filter(|line| {
        sheet.sizes.is_sound(line.count()) && fitting_alphabet(sheet.marks(line), size).is_some()
    });
    3 * fitting.map(|line| line.count()).sum::<usize>()
        > 2 * lines.map(|line| line.count()).sum::<usize>()
}

/// Leaves out a square size if all that looks like its rows may be a smaller grid's, with margins.
fn without_margins(mut sizes: Sizes, sheet: &Sheet) -> Sizes {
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
            let marks = &sheet.marks(line)[1..];
            line.style != Style::Packed
                && (counts_up(marks) || fitting_alphabet(marks, smaller).is_some())
        };
        let has_whole = lines().any(|line| line.count() == square.cell_count());
        if !has_whole && rows.peek().is_some() && rows.all(may_have_margins) {
            sizes = sizes.without(square);
        }
    }
    sizes
}

/// Refuses each grid of an oblong size that is likelier to be something else.
pub fn refuse_doubtful(attempt: &mut Attempt, given: Option<Alphabet>) {
    let read = sizes_read(attempt).fold(Sizes::only(Size::Four), Sizes::with);
    for (draft, place) in attempt.drafts.iter().zip(&mut attempt.places) {
        let Ok(reading) = place else { continue };
        let (size, alphabet) = (reading.grid.size(), reading.alphabet);
        if Sizes::SQUARE.contains(size) || given == Some(alphabet) {
            continue;
        }
        let witness = Witness::new(&attempt.sheet, draft, reading);
        let mut larger = read.iter().filter(|&other| other > size);
        if !witness.is_convincing()
            && (!witness.is_plausible() || larger.any(|other| witness.could_be_cut_from(other)))
        {
            let fault = Fault::DoubtfulSize(size, Some(alphabet));
            *place = Err(attempt.sheet.lines[draft.first].refuse(fault));
        }
    }
}
