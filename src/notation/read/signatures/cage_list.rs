//! A killer's cages beside its clues, as `--cages` takes them: `17:r1c1,r1c2`, or `r1c1+r1c2=17`.

use super::super::found::{Reading, Says};
use super::super::ledger::Ledger;
use super::super::split::trim;
use super::stated::Stated;
use super::taken::Taken;
use crate::board::{Cage, Constraint, Size};
use crate::notation::{Alphabet, ReadError};

pub(super) fn read(ledger: &Ledger, number: usize, _: Option<Alphabet>) -> Option<Taken> {
    memchr::memchr2(b'r', b'R', ledger.lines[number].as_bytes())?;
    let (mut cages, mut end) = (cages_in(ledger.lines[number])?, number + 1);
    for (at, line) in ledger.lines.iter().enumerate().skip(end) {
        match cages_in(line) {
            Some(more) => cages.extend(more),
            None if trim(line).is_empty() => continue,
            None => break,
        }
        end = at + 1;
    }
    // A solver's log and a player's notes have such lines too.
    let is_list = cages.len() > 2 && cages.iter().any(|cage| cage.cells().len() > 1);
    let place = puzzle(&cages).filter(|_| is_list);
    Some(Taken::on_first(number..end, place))
}

fn cages_in(line: &str) -> Option<Vec<Cage>> {
    let line = trim(line);
    let is_label = |each: char| !each.is_ascii_digit() && !matches!(each, 'r' | 'R');
    let label = &line[..line.len() - line.trim_start_matches(is_label).len()];
    let word = label.trim_matches(|each: char| !each.is_alphabetic());
    ["", "cage", "cages", "sum"]
        .iter()
        .find(|own| word.eq_ignore_ascii_case(own))?;
    let list = line[label.len()..].trim_end_matches(['"', '\'', '.']);
    let cages = match list.rsplit_once(['=', ':', ' ']) {
        Some((cells, sum)) if list.starts_with(['r', 'R']) => {
            Cage::read_list(&format!("{sum}:{cells}"))
        }
        _ => Cage::read_list(list),
    };
    let has_cells = |cage: &Cage| !cage.cells().is_empty();
    cages
        .ok()
        .filter(|cages| !cages.is_empty() && cages.iter().all(has_cells))
}

/// The smallest empty grid that can have these cages. If none can, that is an error only for a list
/// that covers much of a board.
fn puzzle(cages: &[Cage]) -> Option<Result<Reading, ReadError>> {
    let cells = || cages.iter().flat_map(Cage::cells);
    let holds_all = |size: &Size| cells().all(|&cell| size.index_of(cell).is_some());
    let on = |size: Size| {
        let mut stated = Stated::with_side(size.side())?;
        stated.constraints = cages.iter().cloned().map(Constraint::Cage).collect();
        Ok(Reading {
            says: Says::Aside,
            ..stated.finish(None)?
        })
    };
    let mut sizes = Size::ALL.into_iter().filter(holds_all);
    let smallest = sizes.clone().next()?;
    match 2 * cells().count() >= smallest.cell_count() {
        true => Some(on(smallest)),
        false => sizes.find_map(|size| on(size).ok()).map(Ok),
    }
}
