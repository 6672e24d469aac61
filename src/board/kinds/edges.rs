//! The kinds that stand between cells, and the rules that say that all of a kind are given.

use std::collections::BTreeSet;

use crate::board::condition::Compiler;
use crate::board::figure::Point;
use crate::board::{Entry, Kind, Number, Placed, Sketch, Tint};

fn differ_by(difference: i32) -> impl Fn(i32, i32) -> bool {
    move |a, b| (a - b).abs() == difference
}

fn have_ratio(ratio: i32) -> impl Fn(i32, i32) -> bool {
    move |a, b| a == ratio * b || b == ratio * a
}

fn make(sum: i32) -> impl Fn(i32, i32) -> bool {
    move |a, b| a + b == sum
}

pub static WHITE_DOT: Kind = Kind {
    name: "white-dot",
    entry: Entry::Edge,
    number: Number::Setting(|_| 1),
    keyword: "Difference",
    bare_keyword: Some(("WhiteDot", 1)),
    f_puzzles: &["difference"],
    compile: |dot, rule| rule.relate(dot.steps(1), differ_by(dot.number())),
    sketch: |edge, sketch| dot(edge, [Tint::White, Tint::Black], sketch),
    ..Kind::USUAL
};

pub static BLACK_DOT: Kind = Kind {
    name: "black-dot",
    entry: Entry::Edge,
    number: Number::Setting(|_| 2),
    keyword: "Ratio",
    bare_keyword: Some(("BlackDot", 2)),
    f_puzzles: &["ratio"],
    compile: |dot, rule| rule.relate(dot.steps(1), have_ratio(dot.number())),
    sketch: |edge, sketch| dot(edge, [Tint::Black, Tint::White], sketch),
    ..Kind::USUAL
};

fn letter(edge: &Placed, letter: &str, sketch: &mut Sketch) {
    let at = sketch.border(edge);
    sketch.badge(at, letter.to_owned());
}

fn dot(edge: &Placed, [fill, text]: [Tint; 2], sketch: &mut Sketch) {
    let at = sketch.border(edge);
    let is_usual = edge.kind.number.usual(edge.side) == Some(edge.number() as usize);
    let radius = if is_usual { 12.0 } else { 18.0 };
    sketch.ink(at.circle(radius), Some(fill), Some(Tint::Ink));
    if !is_usual {
        sketch.write(at, edge.number().to_string(), 28, text);
    }
}

pub static X: Kind = Kind {
    name: "x",
    entry: Entry::Edge,
    keyword: "X",
    compile: |edge, rule| rule.relate(edge.steps(1), make(10)),
    sketch: |edge, sketch| letter(edge, "X", sketch),
    ..Kind::USUAL
};

pub static V: Kind = Kind {
    name: "v",
    entry: Entry::Edge,
    keyword: "V",
    compile: |edge, rule| rule.relate(edge.steps(1), make(5)),
    sketch: |edge, sketch| letter(edge, "V", sketch),
    ..Kind::USUAL
};

/// The first cell is the greater.
pub static GREATER_THAN: Kind = Kind {
    name: "greater-than",
    entry: Entry::Edge,
    is_directed: true,
    keyword: "GreaterThan",
    compile: |edge, rule| rule.relate(edge.steps(1), |a, b| a > b),
    sketch: |edge, sketch| {
        let at = sketch.border(edge);
        let way = at.towards(sketch.centre(edge.cells[1]));
        sketch.ink(at.circle(15.0), Some(Tint::Paper), None);
        sketch.ink((at + way * 7.0).chevron(way, 13.0), None, Some(Tint::Ink));
    },
    ..Kind::USUAL
};

pub static QUADRUPLE: Kind = Kind {
    name: "quadruple",
    entry: Entry::Corner,
    number: Number::Symbols,
    keyword: "Quad",
    f_puzzles: &["quadruple"],
    compile: |corner, rule| {
        // `found` has a bit for each of the numbers.
        rule.read(&corner.cells, &corner.numbers, |[found, ..], cell| {
            let mut wanted = cell.numbers.iter().enumerate();
            let own = wanted.find(|&(at, &number)| number == cell.value && found >> at & 1 == 0);
            let found = own.map_or(found, |(at, _)| found | 1 << at);
            let has_all = found.count_ones() as usize == cell.numbers.len();
            (has_all || !cell.is_last).then_some([found, 0, 0])
        });
    },
    sketch: |corner, sketch| {
        let at = sketch.middle(&corner.cells);
        sketch.ink(at.circle(29.0), Some(Tint::Paper), Some(Tint::Ink));
        let size = if corner.numbers.iter().any(|&number| number > 9) {
            18
        } else {
            25
        };
        let rows = corner.numbers.chunks(2);
        let shift = |place: usize, count: usize| 21.0 * (place as f64 - (count - 1) as f64 / 2.0);
        for (row, numbers) in rows.clone().enumerate() {
            for (col, number) in numbers.iter().enumerate() {
                let offset = Point(shift(col, numbers.len()), shift(row, rows.len()));
                sketch.write(at + offset, number.to_string(), size, Tint::Ink);
            }
        }
    },
    ..Kind::USUAL
};

pub static ALL_WHITE_DOTS: Kind = Kind {
    name: "all-white-dots",
    entry: Entry::Switch,
    number: WHITE_DOT.number,
    keyword: "AllDifferences",
    compile: |own, rule| forbid([&WHITE_DOT, &BLACK_DOT], differ_by(own.number()), rule),
    ..Kind::USUAL
};

pub static ALL_BLACK_DOTS: Kind = Kind {
    name: "all-black-dots",
    entry: Entry::Switch,
    number: BLACK_DOT.number,
    keyword: "AllRatios",
    compile: |own, rule| forbid([&WHITE_DOT, &BLACK_DOT], have_ratio(own.number()), rule),
    ..Kind::USUAL
};

pub static ALL_XS: Kind = Kind {
    name: "all-xs",
    entry: Entry::Switch,
    keyword: "AllXs",
    compile: |_, rule| forbid([&X, &V], make(10), rule),
    ..Kind::USUAL
};

pub static ALL_VS: Kind = Kind {
    name: "all-vs",
    entry: Entry::Switch,
    keyword: "AllVs",
    compile: |_, rule| forbid([&X, &V], make(5), rule),
    ..Kind::USUAL
};

/// No two neighbours pass the test, unless a figure of one of these kinds stands between them.
fn forbid(kinds: [&Kind; 2], test: impl Fn(i32, i32) -> bool, rule: &mut Compiler) {
    let (size, figures) = (rule.shape.size(), rule.shape.figures().iter());
    let own = figures.filter(|figure| kinds.iter().any(|kind| figure.is(kind)));
    let marked = BTreeSet::from_iter(own.flat_map(|figure| figure.steps(1)));
    let bare = size.edges().filter(|edge| !marked.contains(edge));
    rule.relate(bare, |a, b| !test(a, b));
}
