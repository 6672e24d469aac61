//! The JSON in which f-puzzles describes a puzzle. A key that is not known here may be a rule, so
//! it is refused if it holds anything.

use serde_json::Value;

use super::super::super::found::Reading;
use super::super::stated::Stated;
use super::figures;
use super::values::{self, has_content, items, whole};
use crate::board::{Constraint, Figure, Rules, Size, Symbol};
use crate::message;
use crate::notation::Alphabet;
use crate::notation::fault::{Fault, Format};
use crate::progress::{Jotting, Progress};
use crate::wording::Message;
use crate::wording::excerpt;

const SWITCHES: [(&str, Rules); 6] = [
    ("diagonal+", Rules::RisingDiagonal),
    ("diagonal-", Rules::FallingDiagonal),
    ("antiknight", Rules::AntiKnight),
    ("antiking", Rules::AntiKing),
    ("nonconsecutive", Rules::NonConsecutive),
    ("disjointgroups", Rules::DisjointGroups),
];
const READ: [&str; 6] = [
    "size",
    "grid",
    "killercage",
    "extraregion",
    "negative",
    "ruleset",
];
/// These have no bearing on the solution. Fog only hides clues for a while.
const HARMLESS: [&str; 9] = [
    "title",
    "author",
    "solution",
    "successMessage",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "fogofwar",
    "foglight",
];
/// These mean nothing to f-puzzles, but setters draw their own rules with them.
const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];
/// A drawing with one of these only shows a rule that the data also states.
const ECHO_KEYS: [&str; 3] = ["fromConstraint", "isNewConstraint", "fromRangskSolver"];
const CELL_KEYS: [&str; 7] = [
    "value",
    "given",
    "region",
    "givenPencilMarks",
    "centerPencilMarks",
    "cornerPencilMarks",
    "highlight",
];
const COLOURS: [&str; 2] = ["c", "cArray"];
const CAGE_KEYS: [&str; 4] = ["cells", "value", "outlineC", "fontC"];

pub fn damaged(why: Message) -> Fault {
    Fault::Damaged(Format::FPuzzles, why)
}

pub fn read(board: &Value, given: Option<Alphabet>) -> Result<Reading, Fault> {
    let side = whole(&board["size"]).ok_or_else(|| damaged(message!("damage-no-size")))?;
    check_keys(board, &|key| {
        READ.contains(&key)
            || HARMLESS.contains(&key)
            || SWITCHES.iter().any(|&(own, _)| own == key)
            || DRAWINGS.contains(&key)
            || figures::is_key(key)
    })?;
    let mut stated = Stated::with_side(side)?;
    let cells = cells(&board["grid"], side).ok_or_else(|| damaged(message!("damage-grid-size")))?;

    let mut progress = Progress::none(stated.size());
    for (index, cell) in cells.iter().enumerate() {
        check_keys(cell, &|key| {
            CELL_KEYS.contains(&key) || COLOURS.contains(&key)
        })?;
        let name = stated.size().cell_at(index);
        progress.cells[index] = add_cell(&mut stated, index, cell)
            .ok_or_else(|| damaged(message!("damage-symbol", cell = name)))?;
    }
    add_regions(&mut stated, &cells)?;
    add_cages(&mut stated, board)?;
    let figures = read_figures(board, stated.size())?;
    add_switches(&mut stated, board, &figures)?;
    stated.add_figures(figures)?;
    let mut reading = stated.finish(given)?;
    reading.set_unapplied_rules(&rules_in_words(board));
    if let Some(drawings) = drawings(board, &cells) {
        reading.add_unapplied_drawings(drawings);
    }
    reading.progress = progress.imported(&reading.grid);
    Ok(reading)
}

/// SudokuPad keeps notes such as `title: Example` as the values of outlines and cages.
fn note(cage: &Value) -> Option<(&str, &str)> {
    let (name, value) = cage["value"].as_str()?.split_once(':')?;
    let is_name = name.starts_with(char::is_alphabetic) && !name.contains(' ');
    is_name.then(|| (name, value.trim()))
}

fn notes(board: &Value) -> impl Iterator<Item = (&str, &str)> {
    let lists = ["cage", "killercage"].map(|key| items(&board[key]).unwrap_or_default());
    lists.into_iter().flatten().filter_map(note)
}

fn read_figures(board: &Value, size: Size) -> Result<Vec<Figure>, Fault> {
    let misfit = |key: &str| damaged(message!("damage-cell-list", key));
    let mut all = Vec::new();
    let fields = board.as_object().into_iter().flatten();
    for (key, list) in fields.filter(|(key, _)| figures::is_key(key)) {
        for item in items(list).ok_or_else(|| misfit(key))? {
            check_keys(item, &|key| figures::ITEM_KEYS.contains(&key))?;
            all.extend(figures::read(key, item, size).ok_or_else(|| misfit(key))?);
        }
    }
    let mut negatives = Vec::new();
    let names = items(&board["negative"]).ok_or_else(|| Fault::unsupported("negative"))?;
    for (at, name) in names.iter().enumerate() {
        if !names[..at].contains(name) {
            let name = name.as_str().unwrap_or("?");
            let rules = figures::negative(name, &all);
            negatives.extend(rules.ok_or_else(|| Fault::unsupported(&format!("negative {name}")))?);
        }
    }
    Ok([all, negatives].concat())
}

/// A rule is switched on by a key of the board, or by a note such as `antiknight: true`.
fn add_switches(stated: &mut Stated, board: &Value, figures: &[Figure]) -> Result<(), Fault> {
    let keys = SWITCHES
        .iter()
        .map(|&(key, _)| key)
        .filter(|key| has_content(&board[key]));
    let noted = notes(board).filter(|(_, value)| value.eq_ignore_ascii_case("true"));
    for name in keys.chain(noted.map(|(name, _)| name)) {
        match SWITCHES
            .iter()
            .find(|(key, _)| key.eq_ignore_ascii_case(name))
        {
            Some(&(_, rules)) => {
                let instead = figures::non_consecutive_beside(figures)
                    .filter(|_| rules == Rules::NonConsecutive);
                let rule = instead.map_or(Constraint::Named(rules), Constraint::Figure);
                stated.constraints.push(rule);
            }
            None if HARMLESS.iter().any(|key| key.eq_ignore_ascii_case(name)) => {}
            None => return Err(Fault::unsupported(name)),
        }
    }
    Ok(())
}

fn check_keys(object: &Value, is_known: &dyn Fn(&str) -> bool) -> Result<(), Fault> {
    let mut fields = object.as_object().into_iter().flatten();
    match fields.find(|(key, value)| has_content(value) && !is_known(key)) {
        Some((key, _)) => Err(Fault::unsupported(key)),
        None => Ok(()),
    }
}

fn cells(grid: &Value, side: usize) -> Option<Vec<&Value>> {
    let mut cells = Vec::new();
    for row in items(grid).filter(|rows| rows.len() == side)? {
        cells.extend(items(row).filter(|row| row.len() == side)?);
    }
    cells.iter().all(|cell| cell.is_object()).then_some(cells)
}

/// Adds the cell's clue and limit, and gives what a player has written in it.
fn add_cell(stated: &mut Stated, index: usize, cell: &Value) -> Option<Jotting> {
    let symbols = |key: &str| -> Option<Vec<Symbol>> {
        let symbol = |value| stated.symbol(whole(value)?);
        items(&cell[key])?.iter().map(symbol).collect()
    };
    let limit = symbols("givenPencilMarks")?;
    let marks = |key| symbols(key).into_iter().flatten().collect();
    let (marks, corner_marks) = (marks("centerPencilMarks"), marks("cornerPencilMarks"));
    let (is_given, value) = (has_content(&cell["given"]), &cell["value"]);
    // Some programs write a blank as a 0 that is not given.
    let is_blank = !has_content(value) || !is_given && whole(value) == Some(0);
    let symbol = match is_blank {
        true => None,
        false => Some(stated.symbol(whole(value)?)?),
    };
    if !limit.is_empty() {
        stated.add_limit(index, limit);
    }
    if is_given && symbol.is_some() {
        stated.clues.cells_mut()[index] = symbol;
        return Some(Jotting::default());
    }
    Some(Jotting {
        entry: symbol,
        marks,
        corner_marks,
        ..Jotting::default()
    })
}

/// A cell names its region only if that is not its usual box, and has `null` or −1 if it is in none.
fn add_regions(stated: &mut Stated, cells: &[&Value]) -> Result<(), Fault> {
    let boxes = stated.size().usual_box();
    let region = |(index, cell): (usize, &&Value)| match cell.get("region") {
        Some(region) => whole(region),
        None => Some(boxes.box_at(index)),
    };
    let regions = Vec::from_iter(cells.iter().enumerate().filter_map(region));
    match regions.len() {
        0 => stated.constraints.push(Constraint::NoBoxes),
        len if len == cells.len() => stated.add_boxes_or_regions(&regions)?,
        _ => return Err(Fault::Unsupported(message!("unsupported-loose-cells"))),
    }
    Ok(())
}

fn add_cages(stated: &mut Stated, board: &Value) -> Result<(), Fault> {
    let size = stated.size();
    let cell = |name: &Value| size.index_of(values::cell(name)?);
    for key in ["killercage", "extraregion"] {
        let misfit = || damaged(message!("damage-cell-list", key));
        let cages = items(&board[key]).ok_or_else(misfit)?;
        for cage in cages.iter().filter(|cage| note(cage).is_none()) {
            check_keys(cage, &|key| CAGE_KEYS.contains(&key))?;
            let names = cage["cells"].as_array().ok_or_else(misfit)?;
            let cells: Vec<_> = names
                .iter()
                .map(cell)
                .collect::<Option<_>>()
                .ok_or_else(misfit)?;
            let value = &cage["value"];
            match whole(value) {
                Some(sum) => stated.add_cage(sum, &cells),
                None if has_content(value) => {
                    let text = excerpt(value.as_str().unwrap_or("?"));
                    return Err(Fault::Unsupported(message!("unsupported-cage-label", text)));
                }
                None if key == "killercage" && cells.len() < size.side() => {
                    stated.add_cage(0, &cells)
                }
                None => stated.groups.push(cells),
            }
        }
    }
    Ok(())
}

fn rules_in_words(board: &Value) -> String {
    let mut paragraphs = Vec::from_iter(board["ruleset"].as_str());
    paragraphs.extend(notes(board).filter_map(|(name, words)| (name == "rules").then_some(words)));
    paragraphs.iter_mut().for_each(|text| *text = text.trim());
    paragraphs.retain(|text| !text.is_empty());
    paragraphs.join("\n")
}

/// The kinds of its drawings, if it has any.
fn drawings(board: &Value, cells: &[&Value]) -> Option<Vec<String>> {
    let is_own =
        |item: &Value| note(item).is_none() && !ECHO_KEYS.iter().any(|key| has_content(&item[key]));
    let is_drawn = |key: &&str| items(&board[key]).is_none_or(|items| items.iter().any(is_own));
    let mut kinds = Vec::from_iter(DRAWINGS.into_iter().filter(is_drawn));
    let is_coloured = |cell: &&Value| COLOURS.iter().any(|key| has_content(&cell[key]));
    kinds.extend(cells.iter().any(is_coloured).then_some("colour"));
    (!kinds.is_empty()).then(|| kinds.into_iter().map(String::from).collect())
}
