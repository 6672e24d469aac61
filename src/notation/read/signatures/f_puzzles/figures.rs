//! The lines, dots and outside clues in f-puzzles' data. Most keys are a kind's own.

use serde_json::Value;

use super::values::{cell, cells, has_content, items, whole};
use crate::board::kinds::{
    ALL_BLACK_DOTS, ALL_VS, ALL_WHITE_DOTS, ALL_XS, ARROW, BLACK_DOT, CLONE, PILL_ARROW, V,
    WHITE_DOT, X,
};
use crate::board::{Cell, Entry, Figure, Kind, Number, Size};

/// Reads one item of a key's list. It gives `None` if the item is damaged.
type Reader = fn(&Value) -> Option<Vec<Figure>>;

/// The keys whose items do not follow from an [`Entry`].
const READERS: [(&str, Reader); 3] = [("arrow", arrows), ("clone", clones), ("xv", x_or_v)];
/// Any other key of an item might change its meaning.
pub const ITEM_KEYS: [&str; 9] = [
    "lines",
    "cell",
    "cells",
    "cloneCells",
    "value",
    "values",
    "direction",
    "outlineC",
    "fontC",
];

fn kind_of(key: &str) -> Option<&'static Kind> {
    Kind::all().find(|kind| kind.f_puzzles.contains(&key))
}

pub fn is_key(key: &str) -> bool {
    kind_of(key).is_some() || READERS.iter().any(|&(own, _)| own == key)
}

/// The figures of one item in the list that has this key.
pub fn read(key: &str, item: &Value, size: Size) -> Option<Vec<Figure>> {
    if let Some((_, reader)) = READERS.iter().find(|&&(own, _)| own == key) {
        return reader(item);
    }
    let kind = kind_of(key)?;
    let values = items(&item["values"])?.iter().chain([&item["value"]]);
    let numbers = values.filter(|value| has_content(value)).map(whole);
    let numbers: Vec<_> = numbers.collect::<Option<_>>()?;
    // Setters leave a clue blank while they work, and it then says nothing.
    if numbers.is_empty() && matches!(kind.number, Number::Clue | Number::Symbols) {
        return Some(Vec::new());
    }
    let groups = match kind.entry {
        Entry::Line => lines(item)?,
        Entry::Cell if has_content(&item["cell"]) => vec![vec![cell(&item["cell"])?]],
        Entry::Cell => cells(&item["cells"])?.chunks(1).map(Vec::from).collect(),
        Entry::Margin => vec![inwards(item["cell"].as_str()?, size)?.into()],
        _ => vec![cells(&item["cells"])?],
    };
    let figure = |cells| Figure::of(kind, numbers.clone(), cells);
    Some(groups.into_iter().map(figure).collect())
}

/// A stray click leaves a line of one cell, which says nothing.
fn lines(item: &Value) -> Option<Vec<Vec<Cell>>> {
    let lines = item["lines"].as_array()?.iter().map(cells);
    let lines = lines.filter(|line| line.as_ref().is_none_or(|line| line.len() > 1));
    lines.collect()
}

/// The first two cells that a place in the margin, such as `R0C4`, looks at.
fn inwards(name: &str, size: Size) -> Option<[Cell; 2]> {
    let (row, col) = name.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    let side = size.side();
    let first_two = |number: &str| match number.parse().ok()? {
        0 => Some([0, 1]),
        far if far == side + 1 => Some([side - 1, side - 2]),
        line => Some([line - 1; 2]),
    };
    let (rows, cols) = (first_two(row)?, first_two(col)?);
    Some([0, 1].map(|at| Cell::new(rows[at], cols[at])))
}

/// Each line starts in the circle or the pill, and has its sum by itself.
fn arrows(item: &Value) -> Option<Vec<Figure>> {
    let bulb = cells(&item["cells"]).filter(|bulb| !bulb.is_empty())?;
    let arrow = |line: Vec<Cell>| {
        let cells = [&bulb, &line[1..]].concat();
        match bulb.len() {
            1 => Figure::of(&ARROW, [], cells),
            length => Figure::of(&PILL_ARROW, [length], cells),
        }
    };
    Some(lines(item)?.into_iter().map(arrow).collect())
}

fn clones(item: &Value) -> Option<Vec<Figure>> {
    let (own, copies) = (cells(&item["cells"])?, cells(&item["cloneCells"])?);
    let pairs = own.iter().zip(&copies).filter(|(cell, copy)| cell != copy);
    let clone = |(&cell, &copy)| Figure::of(&CLONE, [], [cell, copy]);
    (own.len() == copies.len()).then(|| pairs.map(clone).collect())
}

fn x_or_v(item: &Value) -> Option<Vec<Figure>> {
    let kind = match item["value"].as_str().unwrap_or_default().trim() {
        "X" | "x" => &X,
        "V" | "v" => &V,
        _ => return (!has_content(&item["value"])).then(Vec::new),
    };
    Some(vec![Figure::of(kind, [], cells(&item["cells"])?)])
}

/// The rules that an entry of `negative` stands for. That of dots holds for each number they have.
pub fn negative(name: &str, figures: &[Figure]) -> Option<Vec<Figure>> {
    let (dot, rule) = match name {
        "xv" => return Some([&ALL_XS, &ALL_VS].map(|it| Figure::of(it, [], [])).into()),
        "difference" => (&WHITE_DOT, &ALL_WHITE_DOTS),
        "ratio" => (&BLACK_DOT, &ALL_BLACK_DOTS),
        _ => return None,
    };
    let dots = figures.iter().filter(|figure| figure.definition() == dot);
    let mut numbers = Vec::from_iter(dots.map(Figure::numbers));
    numbers.resize(numbers.len().max(1), &[]);
    let rule = |numbers: &[usize]| Figure::of(rule, numbers.to_vec(), []);
    Some(numbers.into_iter().map(rule).collect())
}

/// There, "non-consecutive" spares the cells that have a dot between them.
pub fn non_consecutive_beside(figures: &[Figure]) -> Option<Figure> {
    let is_dot = |figure: &Figure| [&WHITE_DOT, &BLACK_DOT].contains(&figure.definition());
    (figures.iter().any(is_dot)).then(|| Figure::of(&ALL_WHITE_DOTS, [], []))
}
