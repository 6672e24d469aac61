//! Figures as the items of a constraint string. A kind's [`Entry`] decides the arguments that
//! follow its keyword.

use super::constraint_string::{arguments, cell_named};
use crate::board::kinds::{ALL_BLACK_DOTS, ALL_VS, ALL_WHITE_DOTS, ALL_XS, CLONE, SUM};
use crate::board::{Cell, Entry, Figure, Kind, Number, Size};

/// The format's keywords for two kinds at once.
static COMPOUNDS: [(&str, [&Kind; 2]); 2] = [
    ("StrictKropki", [&ALL_WHITE_DOTS, &ALL_BLACK_DOTS]),
    ("StrictXV", [&ALL_XS, &ALL_VS]),
];

pub(super) fn write<'a>(figures: impl Iterator<Item = &'a Figure>, size: Size) -> Vec<String> {
    let (mut left, mut items) = (Vec::from_iter(figures), Vec::new());
    for (keyword, kinds) in COMPOUNDS {
        let parts = kinds.map(|kind| Figure::of(kind, kind.number.usual(size.side()), []));
        if parts.iter().all(|part| left.contains(&part)) {
            left.retain(|figure| !parts.contains(figure));
            items.push(keyword.to_owned());
        }
    }
    items.extend(left.into_iter().map(|figure| item(figure, size)));
    items
}

fn item(figure: &Figure, size: Size) -> String {
    let (kind, cells) = (figure.definition(), figure.cells());
    let (keyword, all) = (kind.keyword, arguments(cells));
    let numbers = String::from_iter(figure.numbers().iter().map(|number| format!("~{number}")));
    match (kind.entry, kind.bare_keyword) {
        (Entry::Corner, _) => format!("{keyword}{}{numbers}", arguments(&cells[..1])),
        (Entry::Margin, _) => {
            let line = match cells[0].row() == cells[1].row() {
                true => format!("~R{}", cells[0].row() + 1),
                false => format!("~C{}", cells[0].col() + 1),
            };
            match (kind.is_directed, cells[0] < cells[1]) {
                (false, _) => format!("{keyword}{numbers}{line}"),
                (true, true) => format!("{keyword}{line}{numbers}~"),
                (true, false) => format!("{keyword}{line}~{numbers}"),
            }
        }
        (Entry::Diagonal, _) => {
            let is_start = |&end: &Cell| cells.contains(&diagonal_from(end, size)[1]);
            match [cells[0], cells[cells.len() - 1]]
                .into_iter()
                .find(is_start)
            {
                Some(start) => format!("{keyword}{numbers}{}", arguments(&[start])),
                None => format!("{}{numbers}{all}", SUM.keyword),
            }
        }
        (_, Some((bare, number))) if bare != keyword && figure.numbers() == [number] => {
            format!("{bare}{all}")
        }
        _ if kind == &CLONE => format!("{keyword}~{}{all}", cells.len()),
        _ => format!("{keyword}{numbers}{all}"),
    }
}

/// The format names a diagonal by its first cell alone, and each edge has one direction.
fn diagonal_from(first: Cell, size: Size) -> [Cell; 2] {
    let (row, col, last) = (first.row(), first.col(), size.side() - 1);
    let second = match (row, col) {
        (_, 0) if row < last => Cell::new(row + 1, 1),
        (0, _) => Cell::new(1, col - 1),
        _ if col == last => Cell::new(row - 1, col - 1),
        _ => Cell::new(row - 1, col + 1),
    };
    [first, second]
}

pub(super) fn is_keyword(word: &str) -> bool {
    let has_it = |kind: &Kind| {
        kind.keyword.split('~').next() == Some(word)
            || kind.bare_keyword.is_some_and(|(bare, _)| bare == word)
    };
    Kind::all().any(has_it) || COMPOUNDS.iter().any(|(own, _)| *own == word)
}

/// The figures of one item, unless its arguments have the wrong form. They are not yet fitted.
pub(super) fn read(item: &str, size: Size) -> Option<Vec<Figure>> {
    if let Some((_, kinds)) = COMPOUNDS.iter().find(|(keyword, _)| *keyword == item) {
        return Some(kinds.map(|kind| Figure::of(kind, [], [])).into());
    }
    let after = |keyword| {
        let mut parts = item.strip_prefix(keyword)?.split('~');
        (parts.next() == Some("")).then(|| Vec::from_iter(parts))
    };
    Kind::all().find_map(|kind| {
        let bare = kind.bare_keyword.and_then(|(bare, number)| {
            let cells = cells_named(&after(bare)?, size)?;
            spread(kind, &[number], &cells)
        });
        bare.or_else(|| figures_of(kind, &after(kind.keyword)?, size))
    })
}

fn figures_of(kind: &'static Kind, arguments: &[&str], size: Size) -> Option<Vec<Figure>> {
    let at_margin = |line: &str, clues: &[&str]| {
        let given = (clues.iter().zip(ends_of(line, size)?)).filter(|(clue, _)| !clue.is_empty());
        let figure = |(clue, end): (&&str, _)| Some(Figure::of(kind, [clue.parse().ok()?], end));
        given.map(figure).collect()
    };
    let (numbers, cells) = match (kind.entry, arguments) {
        (Entry::Margin, &[clue, line]) if !kind.is_directed => return at_margin(line, &[clue]),
        (Entry::Margin, [line, clues @ ..]) if clues.len() <= 2 => return at_margin(line, clues),
        (Entry::Margin, _) => return None,
        (Entry::Corner, [first, numbers @ ..]) => {
            let first = cell_named(first, size)?;
            let last = Cell::new(first.row() + 1, first.col() + 1);
            (numbers, vec![first, last])
        }
        (Entry::Diagonal, [_, first]) => {
            let cells = diagonal_from(cell_named(first, size)?, size);
            (&arguments[..1], cells.into())
        }
        // The count is that of equal parts. Parts of several cells are another rule.
        (_, [count, names @ ..]) if kind == &CLONE => {
            (count.parse() == Ok(names.len())).then_some(())?;
            (&[][..], cells_named(names, size)?)
        }
        _ => {
            let is_number = |first: &&str| cell_named(first, size).is_none();
            let has_number = !matches!(kind.number, Number::None);
            let count = usize::from(has_number && arguments.first().is_some_and(is_number));
            (&arguments[..count], cells_named(&arguments[count..], size)?)
        }
    };
    let numbers = numbers.iter().map(|number| number.parse().ok());
    spread(kind, &numbers.collect::<Option<Vec<_>>>()?, &cells)
}

/// One item may stand for a figure in each of its cells, or between each two that touch.
fn spread(kind: &'static Kind, numbers: &[usize], cells: &[Cell]) -> Option<Vec<Figure>> {
    let figure = |cells: &[Cell]| Figure::of(kind, numbers.to_vec(), cells.to_vec());
    let figures = match kind.entry {
        Entry::Cell => cells.chunks(1).map(figure).collect(),
        Entry::Edge => {
            // Only a cell's first mention counts, which keeps the work linear.
            let mut earlier: Vec<Cell> = Vec::new();
            let mut figures = Vec::new();
            for &cell in cells {
                let touches = |other: &&Cell| {
                    other.row().abs_diff(cell.row()) + other.col().abs_diff(cell.col()) == 1
                };
                let pairs = earlier.iter().filter(touches);
                figures.extend(pairs.map(|&other| figure(&[other, cell])));
                earlier.extend((!earlier.contains(&cell)).then_some(cell));
            }
            figures
        }
        _ => vec![figure(cells)],
    };
    (!figures.is_empty()).then_some(figures)
}

fn cells_named(names: &[&str], size: Size) -> Option<Vec<Cell>> {
    names.iter().map(|name| cell_named(name, size)).collect()
}

/// The first two cells from each end of a line such as `R5`, `C10` or `Ca`.
fn ends_of(line: &str, size: Size) -> Option<[[Cell; 2]; 2]> {
    let (axis, number) = line.split_at_checked(1)?;
    let number = (number.parse().or(usize::from_str_radix(number, 36))).ok()?;
    let (own, last) = (number.checked_sub(1)?, size.side() - 1);
    let ends = [[0, 1], [last, last - 1]];
    match axis {
        "R" | "r" => Some(ends.map(|end| end.map(|col| Cell::new(own, col)))),
        "C" | "c" => Some(ends.map(|end| end.map(|row| Cell::new(row, own)))),
        _ => None,
    }
}
