//! Sectioned `.sdk` files: `[Puzzle]`, and then perhaps `[State]`, `[PencilMarks]` and others.
//! What the state adds to the puzzle is the player's entries.

use std::ops::Range;

use super::super::found::{Place, Reading};
use super::super::ledger::{Ledger, Reason};
use super::super::plain::read_one;
use super::super::split::{fields, trim};
use super::taken::Taken;
use crate::board::SymbolSet;
use crate::notation::fault::Fault;
use crate::notation::{Alphabet, ReadError};
use crate::progress::Progress;

/// The sections that show `[Puzzle]` to be more than a title.
const FOLLOWERS: [&str; 5] = ["state", "pencilmarks", "solution", "colours", "colors"];

struct Section {
    name: String,
    /// Includes the line with the section's name.
    lines: Range<usize>,
}

pub(super) fn read(ledger: &Ledger, number: usize, given: Option<Alphabet>) -> Option<Taken> {
    let puzzle = section_at(ledger, number, |name| name == "puzzle")?;
    let (mut others, mut end) = (Vec::new(), puzzle.lines.end);
    while let Some(section) = section_at(ledger, end, |name| name != "puzzle") {
        end = section.lines.end;
        others.push(section);
    }
    others
        .iter()
        .find(|section| FOLLOWERS.contains(&section.name.as_str()))?;

    let mut unused = Vec::new();
    let place = grid_of(ledger, &puzzle, given).and_then(|mut reading| {
        let mut progress = Progress::none(reading.grid.size());
        for section in others {
            let marks = (section.name == "pencilmarks")
                .then(|| marks_of(ledger, &section, reading.alphabet));
            if section.name == "state" {
                add_entries(ledger, &section, &reading, &mut progress)?;
            } else if let Some(Some(marks)) = marks {
                let cells = progress
                    .cells
                    .iter_mut()
                    .zip(reading.grid.cells())
                    .zip(marks);
                cells
                    .filter(|((_, clue), _)| clue.is_none())
                    .for_each(|((jotting, _), marks)| jotting.marks = marks);
            } else {
                unused.push((section.lines, Reason::Section));
            }
        }
        reading.progress = progress.imported(&reading.grid);
        Ok(reading)
    });
    Some(Taken {
        unused,
        ..Taken::one(number..end, place)
    })
}

fn name_of(line: &str) -> Option<String> {
    let name = trim(line).strip_prefix('[')?.strip_suffix(']')?;
    let is_name = name.len() > 3
        && name
            .bytes()
            .all(|byte| byte.is_ascii_alphabetic() || byte == b' ');
    is_name.then(|| name.replace(' ', "").to_ascii_lowercase())
}

/// A section runs up to the next name.
fn section_at(ledger: &Ledger, number: usize, is_wanted: fn(&str) -> bool) -> Option<Section> {
    let name = name_of(ledger.lines.get(number)?).filter(|name| is_wanted(name))?;
    let body = ledger.lines[number + 1..]
        .iter()
        .take_while(|line| name_of(line).is_none());
    Some(Section {
        name,
        lines: number..number + 1 + body.count(),
    })
}

fn grid_of(ledger: &Ledger, section: &Section, alphabet: Option<Alphabet>) -> Place {
    let Range { start, end } = section.lines;
    // The name's line is included, so that an error has a line to point to even if the section is
    // empty.
    read_one(ledger.joined(start..end), alphabet).map_err(|error| error.within(start))
}

fn add_entries(
    ledger: &Ledger,
    section: &Section,
    puzzle: &Reading,
    progress: &mut Progress,
) -> Result<(), ReadError> {
    let state = grid_of(ledger, section, Some(puzzle.alphabet))?.grid;
    let pairs = puzzle.grid.cells().iter().zip(state.cells());
    let changes_clue = pairs
        .clone()
        .any(|(clue, symbol)| clue.is_some() && symbol.is_some() && clue != symbol);
    if changes_clue || state.size() != puzzle.grid.size() {
        return Err(ReadError::at(section.lines.start, Fault::StraySection));
    }
    for (jotting, (clue, symbol)) in progress.cells.iter_mut().zip(pairs) {
        jotting.entry = symbol.filter(|_| clue.is_none());
    }
    Ok(())
}

/// A line for each row, with a comma after or between its cells' marks.
fn marks_of(ledger: &Ledger, section: &Section, alphabet: Alphabet) -> Option<Vec<SymbolSet>> {
    let (size, mut marks) = (alphabet.size(), Vec::new());
    for line in ledger.lines[section.lines.clone()]
        .iter()
        .skip(1)
        .filter(|line| !trim(line).is_empty())
    {
        let cells = Vec::from_iter(fields(line, b',').take(size.side() + 2));
        let (cells, [] | [""]) = cells.split_at_checked(size.side())? else {
            return None;
        };
        for cell in cells {
            let symbols = cell
                .matches(|_| true)
                .map(|label| alphabet.narrow().symbol_labelled(label));
            marks.push(symbols.collect::<Option<_>>()?);
        }
    }
    (marks.len() == size.cell_count()).then_some(marks)
}
