//! The items of one constraint string. Each is a full stop, a keyword, and its arguments after
//! tildes. Clues need no keyword.

use super::super::super::split::{dimensions, number};
use super::super::stated::{Outcome, Stated, cells_by_part};
use crate::board::{Constraint, Rules, Size};
use crate::message;
use crate::notation::constraint_string::cell_named;
use crate::notation::fault::{Fault, Format};
use crate::notation::figure_items;
use crate::wording::excerpt;

fn damaged(part: &str) -> Fault {
    Fault::unreadable(Format::Constraints, part)
}

/// The side that the text's `.Shape` gives, if it has one.
pub(super) fn stated_side(text: &str) -> Option<usize> {
    side(text.split_once("Shape~")?.1.split('.').next()?).ok()
}

pub(super) fn puzzle(text: &str) -> Outcome {
    // Markdown escapes `~` and `_`, and a backslash means nothing else here.
    let text = &text.replace('\\', "");
    let items = text.strip_prefix('.').ok_or_else(|| damaged(text))?;
    let items = items.split_terminator('.');
    let mut shapes = items.clone().filter_map(|item| item.strip_prefix("Shape~"));
    let mut stated = Stated::with_side(shapes.next().map_or(Ok(9), side)?)?;
    if shapes.next().is_some() {
        return Err(Fault::SeveralPuzzles(2 + shapes.count()));
    }
    let has = |wanted: &str| items.clone().any(|item| item == wanted);
    // The format's `Windoku` means the windows of the usual boxes, whatever the regions.
    let (mut needs_regions, has_windows) = (has("NoBoxes"), has("Windoku"));
    for item in items.clone() {
        if let Some(rules) = rule_written(item) {
            stated.constraints.push(Constraint::Named(rules));
            continue;
        }
        let mut arguments = item.split('~');
        let keyword = arguments.next().unwrap_or_default();
        match (keyword, &Vec::from_iter(arguments)[..]) {
            // `And` … `End` only groups items. That matters only inside an `Or`, which is refused.
            ("Shape" | "Priority" | "SearchPriority", [_, ..])
            | ("And" | "End" | "NoBoxes", []) => {}
            ("RegionSize", [cells]) if number(cells) == Some(stated.size().side()) => {}
            ("" | "Given", givens @ [_, ..]) => {
                for given in givens {
                    add_given(&mut stated, given).ok_or_else(|| damaged(given))?;
                }
            }
            ("Cage", [sum, names @ ..]) => {
                let sum = number(sum).or(sum.is_empty().then_some(0));
                let sum = sum.ok_or_else(|| damaged(item))?;
                stated.add_cage(sum, &cells(names, stated.size())?);
            }
            ("AllDifferent", names @ [_, ..]) => stated.groups.push(cells(names, stated.size())?),
            ("Jigsaw", [layout] | [_, layout]) => {
                add_jigsaw(
                    &mut stated,
                    layout,
                    std::mem::take(&mut needs_regions),
                    has_windows,
                )?;
            }
            ("" | "Given" | "Cage" | "AllDifferent" | "Jigsaw" | "Shape" | "NoBoxes", _) => {
                return Err(damaged(&format!(".{item}")));
            }
            // These have the keyword of a kind, and a meaning that it lacks.
            ("SameValues", [count, cells @ ..]) if number(count) < Some(cells.len()) => {
                return Err(Fault::unsupported(item));
            }
            ("Sum", [total, ..]) if total.contains('_') => return Err(Fault::unsupported(item)),
            _ if figure_items::is_keyword(keyword) => {
                let figures = figure_items::read(item, stated.size());
                stated.add_figures(figures.ok_or_else(|| damaged(item))?)?;
            }
            _ if is_keyword_of_a_rule(keyword) || !keyword.chars().all(char::is_alphabetic) => {
                return Err(damaged(item));
            }
            _ => return Err(Fault::unsupported(keyword)),
        }
    }
    let is_tiling =
        |each: &Constraint| matches!(each, Constraint::Boxes { .. } | Constraint::Regions(_));
    if has("NoBoxes") && !stated.constraints.iter().any(is_tiling) {
        stated.constraints.push(Constraint::NoBoxes);
    }
    Ok(stated)
}

/// The rule that this one item stands for.
fn rule_written(item: &str) -> Option<Rules> {
    let mut all = Rules::ALL.into_iter();
    all.find(|rules| rules.definition().keywords == [item])
}

fn is_keyword_of_a_rule(keyword: &str) -> bool {
    let mut items = Rules::ALL
        .iter()
        .flat_map(|rules| rules.definition().keywords);
    items.any(|item| item.split('~').next() == Some(keyword))
}

/// A shape is `9x9`, and perhaps the number or the range of its symbols.
fn side(shape: &str) -> Result<usize, Fault> {
    let (sides, symbols) = shape.split_once('~').unzip();
    let (rows, cols) = dimensions(sides.unwrap_or(shape)).ok_or_else(|| damaged(shape))?;
    let is_usual = |symbols: &str| number(symbols.trim_start_matches("1-")) == Some(rows);
    match rows == cols && symbols.is_none_or(is_usual) {
        true => Ok(rows),
        false => Err(Fault::Unsupported(message!(
            "unsupported-shape",
            text = excerpt(shape)
        ))),
    }
}

fn cell(name: &str, size: Size) -> Option<usize> {
    size.index_of(cell_named(name, size)?)
}

fn cells(names: &[&str], size: Size) -> Result<Vec<usize>, Fault> {
    let cell = |name: &&str| cell(name, size).ok_or_else(|| damaged(name));
    names.iter().map(cell).collect()
}

/// `R1C2_5` is a clue, and `R1C2_5_7` a limit.
fn add_given(stated: &mut Stated, given: &str) -> Option<()> {
    let (name, values) = given.split_once('_')?;
    let cell = cell(name, stated.size())?;
    let symbols = values.split('_').map(|value| stated.symbol(number(value)?));
    let symbols: Vec<_> = symbols.collect::<Option<_>>()?;
    if let [clue] = symbols[..] {
        let earlier = stated.clues.cells_mut()[cell].replace(clue);
        return earlier.is_none_or(|earlier| earlier == clue).then_some(());
    }
    stated.add_limit(cell, symbols);
    Some(())
}

/// A layout has one character for each cell, naming its region. Unless it `replaces_boxes`, its
/// regions are extra houses, and one character may stand for the cells that are in none.
fn add_jigsaw(
    stated: &mut Stated,
    layout: &str,
    replaces_boxes: bool,
    has_windows: bool,
) -> Result<(), Fault> {
    let (side, expected) = (stated.size().side(), stated.size().cell_count());
    let found = layout.chars().count();
    if found != expected {
        let why = message!("damage-jigsaw-cell-count", found, expected);
        return Err(Fault::Damaged(Format::Constraints, why));
    }
    let parts = Vec::from_iter(layout.chars().map(|label| label as usize));
    let mut regions = cells_by_part(&parts);
    let leftovers = regions.extract_if(.., |cells| cells.len() != side).count();
    // This program writes unusual boxes in lower case, and a jigsaw in upper case.
    let may_be_boxes = !has_windows && layout.bytes().all(|byte| byte.is_ascii_lowercase());
    match (leftovers, replaces_boxes) {
        (0, true) if may_be_boxes => stated.add_boxes_or_regions(&parts)?,
        (0, true) | (2.., _) => stated.add_regions(&parts)?,
        _ => stated.groups.extend(regions),
    }
    Ok(())
}
