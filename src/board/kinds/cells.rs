//! The kinds that are drawn in cells.

use crate::board::condition::Compiler;
use crate::board::figure::Point;
use crate::board::{Entry, Kind, Number, Placed, Sketch, Tint};

pub static ODD: Kind = Kind {
    name: "odd",
    entry: Entry::Cell,
    keyword: "Odd",
    f_puzzles: &["odd"],
    compile: |own, rule| leave_over(own, 1, rule),
    sketch: |own, sketch| sketch.shade(sketch.middle(&own.cells).circle(38.0), Tint::Grey),
    ..Kind::USUAL
};

pub static EVEN: Kind = Kind {
    name: "even",
    entry: Entry::Cell,
    keyword: "Even",
    f_puzzles: &["even"],
    compile: |own, rule| leave_over(own, 0, rule),
    sketch: |own, sketch| {
        sketch.shade(
            sketch.middle(&own.cells).square(Point(36.0, 36.0)),
            Tint::Grey,
        );
    },
    ..Kind::USUAL
};

fn leave_over(own: &Placed, remainder: i32, rule: &mut Compiler) {
    rule.read(&own.cells, &[remainder], |state, cell| {
        (cell.value % 2 == cell.numbers[0]).then_some(state)
    });
}

pub static MINIMUM: Kind = Kind {
    name: "minimum",
    entry: Entry::Cell,
    keyword: "Minimum",
    f_puzzles: &["minimum"],
    compile: |own, rule| rule.relate(with_neighbours(own, rule), |own, other| own < other),
    sketch: |own, sketch| fortress(own, -1.0, sketch),
    ..Kind::USUAL
};

pub static MAXIMUM: Kind = Kind {
    name: "maximum",
    entry: Entry::Cell,
    keyword: "Maximum",
    f_puzzles: &["maximum"],
    compile: |own, rule| rule.relate(with_neighbours(own, rule), |own, other| own > other),
    sketch: |own, sketch| fortress(own, 1.0, sketch),
    ..Kind::USUAL
};

/// The cell with each of its neighbours that has no figure of the same kind.
fn with_neighbours(own: &Placed, rule: &Compiler) -> Vec<[usize; 2]> {
    let alike = (rule.shape.figures().iter()).filter(|figure| figure.is(own.kind));
    let beside = rule.shape.size().cells_beside(own.cells[0]);
    let others = beside.filter(|&cell| alike.clone().all(|figure| figure.cells[0] != cell));
    others.map(|other| [own.cells[0], other]).collect()
}

/// A chevron at each side, pointing to the smaller: outwards if `outward` is 1, and inwards at −1.
fn fortress(own: &Placed, outward: f64, sketch: &mut Sketch) {
    sketch.shade_cells(&own.cells, Tint::Grey);
    let (centre, mut way) = (sketch.middle(&own.cells), Point(1.0, 0.0));
    for _ in 0..4 {
        let tip = centre + way * (41.0 + 4.0 * outward);
        sketch.ink(tip.chevron(way * outward, 8.0), None, Some(Tint::Ink));
        way = way.turned();
    }
}

/// All its cells hold the same symbol. A cloned area has one for each pair of cells.
pub static CLONE: Kind = Kind {
    name: "clone",
    entry: Entry::Cells,
    is_numeric: false,
    keyword: "SameValues",
    fits: |own, _| (2..=own.side).contains(&own.cells.len()),
    compile: |own, rule| rule.relate(own.pairs(), |a, b| a == b),
    sketch: |own, sketch| {
        sketch.shade_cells(&own.cells, Tint::Teal);
        (own.cells.iter()).for_each(|&cell| sketch.tag(cell, &sketch.own_letter()));
    },
    ..Kind::USUAL
};

pub static ROW_INDEXER: Kind = Kind {
    name: "row-indexer",
    entry: Entry::Cell,
    keyword: "Indexing~R",
    f_puzzles: &["rowindexer"],
    compile: |own, rule| index(own, rule.shape.houses_of(own.cells[0])[1], rule),
    sketch: |own, sketch| sketch.shade_cells(&own.cells, Tint::Blue),
    ..Kind::USUAL
};

pub static COLUMN_INDEXER: Kind = Kind {
    name: "column-indexer",
    entry: Entry::Cell,
    keyword: "Indexing~C",
    f_puzzles: &["columnindexer"],
    compile: |own, rule| index(own, rule.shape.houses_of(own.cells[0])[0], rule),
    sketch: |own, sketch| sketch.shade_cells(&own.cells, Tint::Red),
    ..Kind::USUAL
};

pub static BOX_INDEXER: Kind = Kind {
    name: "box-indexer",
    entry: Entry::Cell,
    keyword: "Indexing~B",
    f_puzzles: &["boxindexer"],
    fits: |_, shape| shape.has_boxes(),
    compile: |own, rule| index(own, rule.shape.houses_of(own.cells[0])[2], rule),
    sketch: |own, sketch| sketch.shade_cells(&own.cells, Tint::Green),
    ..Kind::USUAL
};

/// The cell's value is the place in the house that holds the number of the cell's own place.
fn index(own: &Placed, house: usize, rule: &mut Compiler) {
    let places = (1..).zip(&rule.shape.houses()[house]);
    let (mine, others): (Vec<_>, Vec<_>) = places.partition(|&(_, &cell)| cell == own.cells[0]);
    for (place, &other) in others {
        let holds = |index, value| (index == place) == (value == mine[0].0);
        rule.relate([[own.cells[0], other]], holds);
    }
}

/// Unlike a cage, it may repeat a symbol, and share cells with another.
pub static SUM: Kind = Kind {
    name: "sum",
    entry: Entry::Cells,
    number: Number::Clue,
    keyword: "Sum",
    compile: |own, rule| rule.add_up(&[(1, &own.cells)], own.number()),
    sketch: |own, sketch| sketch.outline(&own.cells, sketch.own_tint(), &own.number().to_string()),
    ..Kind::USUAL
};

/// With a cell for each symbol, it is [a house](Placed::is_house).
pub static EXTRA_REGION: Kind = Kind {
    name: "extra-region",
    entry: Entry::Cells,
    is_numeric: false,
    keyword: "AllDifferent",
    fits: |own, _| (2..=own.side).contains(&own.cells.len()),
    compile: |own, rule| rule.relate(own.pairs().filter(|_| !own.is_house()), |a, b| a != b),
    sketch: |own, sketch| {
        sketch.shade_cells(&own.cells, sketch.own_tint());
        sketch.outline(&own.cells, Tint::Ink, "");
    },
    ..Kind::USUAL
};
