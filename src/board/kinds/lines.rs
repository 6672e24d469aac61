//! The kinds that are drawn as lines.

use crate::board::condition::Compiler;
use crate::board::condition::automaton::{Reading, State};
use crate::board::figure::Point;
use crate::board::{Kind, Number, Placed, Sketch, Tint};

/// The radius of a bulb or a ring.
const RING: f64 = 40.0;
const WIDE: u8 = 28;
const NARROW: u8 = 18;

pub static THERMOMETER: Kind = Kind {
    name: "thermometer",
    is_directed: true,
    keyword: "Thermo",
    f_puzzles: &["thermometer"],
    compile: |line, rule| rise(line, 1, rule),
    sketch: |line, sketch| thermometer(line, Tint::Grey, sketch),
    ..Kind::USUAL
};

pub static SLOW_THERMOMETER: Kind = Kind {
    name: "slow-thermometer",
    is_directed: true,
    keyword: "SlowThermo",
    f_puzzles: &["slowthermometer"],
    compile: |line, rule| rise(line, 0, rule),
    sketch: |line, sketch| thermometer(line, Tint::Blue, sketch),
    ..Kind::USUAL
};

fn rise(line: &Placed, least: i32, rule: &mut Compiler) {
    rule.relate(line.steps(1), |one, next| next - one >= least);
    rule.sharpen(&line.cells, &[least], |[before, ..], cell| {
        (cell.value - before >= cell.numbers[0]).then_some([cell.value, 0, 0])
    });
}

fn thermometer(line: &Placed, tint: Tint, sketch: &mut Sketch) {
    sketch.line(line, tint, WIDE);
    sketch.shade(sketch.centre(line.cells[0]).circle(RING), tint);
}

pub static ARROW: Kind = Kind {
    name: "arrow",
    is_directed: true,
    keyword: "Arrow",
    compile: |line, rule| rule.add_up(&[(-1, &line.cells[..1]), (1, &line.cells[1..])], 0),
    sketch: |line, sketch| {
        sketch.fine(sketch.centre(line.cells[0]).circle(RING));
        shaft(&line.cells, sketch);
    },
    ..Kind::USUAL
};

/// Its number is the length of the pill, whose cells come first.
pub static PILL_ARROW: Kind = Kind {
    name: "pill-arrow",
    number: Number::Setting(|_| 2),
    is_directed: true,
    keyword: "PillArrow",
    fits: |line, _| (2..line.cells.len().min(5)).contains(&(line.number() as usize)),
    compile: |line, rule| {
        let (pill, shaft) = pill_and_shaft(line);
        let digits = pill.rchunks(1).zip([-1, -10, -100, -1000]);
        let digits = digits.map(|(cell, weight)| (weight, cell));
        rule.add_up(&Vec::from_iter(digits.chain([(1, shaft)])), 0);
    },
    sketch: |line, sketch| {
        let (pill, cells) = pill_and_shaft(line);
        let [first, last] = [pill[0], pill[pill.len() - 1]].map(|cell| sketch.centre(cell));
        sketch.fine(first.pill(last, RING));
        let distance = |&cell: &usize| {
            let Point(across, down) = sketch.centre(cell) - sketch.centre(cells[0]);
            across.hypot(down) as usize
        };
        let start = pill.iter().copied().min_by_key(distance);
        shaft(&[start.as_slice(), cells].concat(), sketch);
    },
    ..Kind::USUAL
};

/// The pill is read from left to right, or else downwards.
fn pill_and_shaft(line: &Placed) -> (Vec<usize>, &[usize]) {
    let (pill, shaft) = line.cells.split_at(line.number() as usize);
    let mut pill = pill.to_vec();
    pill.sort_unstable();
    (pill, shaft)
}

fn shaft(cells: &[usize], sketch: &mut Sketch) {
    const OVERSHOOT: f64 = 18.0;
    let [before, last] = [2, 1].map(|back| sketch.centre(cells[cells.len() - back]));
    let way = before.towards(last);
    let head = (last + way * OVERSHOOT).chevron(way, 16.0);
    sketch.fine(sketch.through(cells, [RING, -OVERSHOOT]) + &head);
}

pub static DOUBLE_ARROW: Kind = Kind {
    name: "double-arrow",
    keyword: "DoubleArrow",
    f_puzzles: &["doublearrow"],
    compile: |line, rule| rule.add_up(&[(-1, &line.ends().0), (1, line.ends().1)], 0),
    sketch: |line, sketch| {
        let rings = line.ends().0.map(|cell| sketch.centre(cell).circle(RING));
        sketch.fine(sketch.through(&line.cells, [RING; 2]) + &rings.concat());
        let last = line.cells.len() - 1;
        for ends in [[0, 1], [last, last - 1]] {
            let [end, next] = ends.map(|place| sketch.centre(line.cells[place]));
            let way = end.towards(next);
            sketch.fine((end + way * (RING + 22.0)).chevron(way, 14.0));
        }
    },
    ..Kind::USUAL
};

pub static WHISPER: Kind = Kind {
    name: "whisper",
    number: Number::Setting(|side| side.div_ceil(2)),
    keyword: "Whisper",
    bare_keyword: Some(("Whisper", 5)),
    f_puzzles: &["whispers"],
    compile: |line, rule| rule.relate(line.steps(1), |a, b| (a - b).abs() >= line.number()),
    sketch: |line, sketch| _ = sketch.line(line, Tint::Green, NARROW),
    ..Kind::USUAL
};

pub static RENBAN: Kind = Kind {
    name: "renban",
    keyword: "Renban",
    f_puzzles: &["renban"],
    compile: |line, rule| {
        // A loop ends in the cell that it starts in.
        let mut line = line.clone();
        line.cells.sort_unstable();
        line.cells.dedup();
        let count = line.cells.len() as i32;
        rule.relate(line.pairs(), |a, b| (1..count).contains(&(a - b).abs()));
        rule.sharpen(&line.cells, &[count], |[used, ..], cell| {
            let all = used | 1 << cell.value;
            let span = all.ilog2() - all.trailing_zeros();
            (all != used && (span as i32) < cell.numbers[0]).then_some([all, 0, 0])
        });
    },
    sketch: |line, sketch| _ = sketch.line(line, Tint::Purple, WIDE),
    ..Kind::USUAL
};

pub static PALINDROME: Kind = Kind {
    name: "palindrome",
    is_numeric: false,
    keyword: "Palindrome",
    f_puzzles: &["palindrome"],
    compile: |line, rule| rule.relate(mirrored(line), |a, b| a == b),
    sketch: |line, sketch| _ = sketch.line(line, Tint::Grey, NARROW),
    ..Kind::USUAL
};

/// The pairs of cells that are equally far from the middle.
fn mirrored(line: &Placed) -> impl Iterator<Item = [usize; 2]> {
    let pairs = line.cells.iter().zip(line.cells.iter().rev());
    pairs.take(line.cells.len() / 2).map(|(&a, &b)| [a, b])
}

pub static BETWEEN: Kind = Kind {
    name: "between",
    keyword: "Between",
    f_puzzles: &["betweenline"],
    compile: |line, rule| {
        rule.read(&ends_first(line), &[], |state, cell| {
            after_ends(state, cell, |low, high| {
                low < cell.value && cell.value < high
            })
        });
    },
    sketch: |line, sketch| {
        let rings = line.ends().0.map(|cell| sketch.centre(cell).circle(RING));
        sketch.fine(rings.concat());
        sketch.stroke(sketch.through(&line.cells, [RING + 6.0; 2]), Tint::Grey, 12);
    },
    ..Kind::USUAL
};

pub static LOCKOUT: Kind = Kind {
    name: "lockout",
    number: Number::Setting(|side| side / 2),
    keyword: "Lockout",
    f_puzzles: &["lockout", "lockoutline"],
    compile: |line, rule| {
        rule.read(&ends_first(line), &line.numbers, |state, cell| {
            let next = after_ends(state, cell, |low, high| !(low..=high).contains(&cell.value));
            next.filter(|[low, high, _]| cell.place == 0 || high - low >= cell.numbers[0])
        });
    },
    sketch: |line, sketch| {
        let diamond = |cell| sketch.centre(cell).square(Point(46.0, 0.0));
        sketch.stroke(line.ends().0.map(diamond).concat(), Tint::Blue, 7);
        sketch.stroke(sketch.through(&line.cells, [RING + 3.0; 2]), Tint::Blue, 12);
        sketch.tell_setting(line);
    },
    ..Kind::USUAL
};

fn ends_first(line: &Placed) -> Vec<usize> {
    let (ends, between) = line.ends();
    [&ends, between].concat()
}

/// Remembers the lower and the higher end, and tests each later cell against them.
fn after_ends(state: State, cell: &Reading, fits: impl Fn(i32, i32) -> bool) -> Option<State> {
    let [low, high, _] = state;
    match cell.place {
        0 => Some([cell.value, cell.value, 0]),
        1 => Some([low.min(cell.value), high.max(cell.value), 0]),
        _ => fits(low, high).then_some(state),
    }
}

pub static REGION_SUM: Kind = Kind {
    name: "region-sum",
    keyword: "RegionSumLine",
    f_puzzles: &["regionsumline"],
    fits: |_, shape| shape.has_boxes(),
    compile: |line, rule| {
        let is_together = |&a: &usize, &b: &usize| rule.shape.box_of(a) == rule.shape.box_of(b);
        // A loop ends in the cell that it starts in, and its last part goes on with its first.
        let is_loop = line.cells.first() == line.cells.last();
        let cells = &line.cells[usize::from(is_loop)..];
        let mut parts = Vec::from_iter(cells.chunk_by(is_together).map(<[usize]>::to_vec));
        if is_loop && parts.len() > 1 && is_together(&cells[0], &line.cells[0]) {
            let last = parts.pop().unwrap_or_default();
            parts[0].extend(last);
        }
        rule.balance(parts);
    },
    sketch: |line, sketch| _ = sketch.line(line, Tint::Blue, NARROW),
    ..Kind::USUAL
};

pub static ZIPPER: Kind = Kind {
    name: "zipper",
    keyword: "Zipper",
    f_puzzles: &["zipperline"],
    compile: |line, rule| {
        let pairs = mirrored(line).map(Vec::from);
        match line.cells.len() % 2 {
            0 => rule.balance(pairs.collect()),
            _ => {
                let middle = [line.cells[line.cells.len() / 2]];
                pairs.for_each(|pair| rule.add_up(&[(-1, &middle), (1, &pair)], 0));
            }
        }
    },
    sketch: |line, sketch| {
        sketch.line(line, Tint::Red, 12);
        let count = line.cells.len();
        let middle = sketch.middle(&line.cells[(count - 1) / 2..=count / 2]);
        sketch.shade(middle.circle(22.0), Tint::Red);
    },
    ..Kind::USUAL
};

pub static MODULAR: Kind = Kind {
    name: "modular",
    number: Number::Setting(|_| 3),
    keyword: "Modular",
    f_puzzles: &["modularline"],
    compile: |line, rule| take_turns(line, line.number(), |value| value % line.number(), rule),
    sketch: |line, sketch| sketch.line(line, Tint::Teal, 22).gap = 25,
    ..Kind::USUAL
};

pub static ENTROPIC: Kind = Kind {
    name: "entropic",
    keyword: "Entropic",
    f_puzzles: &["entropicline"],
    fits: |line, _| line.side.is_multiple_of(3),
    compile: |line, rule| take_turns(line, 3, |value| (value - 1) * 3 / line.side as i32, rule),
    sketch: |line, sketch| _ = sketch.line(line, Tint::Orange, 24),
    ..Kind::USUAL
};

/// Any `count` cells in a row are in different bands, so the bands come round in a fixed order.
fn take_turns(line: &Placed, count: i32, band: impl Fn(i32) -> i32, rule: &mut Compiler) {
    const MOST_BANDS_REMEMBERED: i32 = 5;
    let near = (1..count as usize).flat_map(|places| line.steps(places));
    rule.relate(near, |a, b| band(a) != band(b));
    if count <= MOST_BANDS_REMEMBERED {
        let numbers = Vec::from_iter([count].into_iter().chain((1..=line.side as i32).map(band)));
        // `order` has the band of each turn, in four bits.
        rule.sharpen(&line.cells, &numbers, |[order, used, _], cell| {
            let (count, band) = (cell.numbers[0] as usize, cell.numbers[cell.value as usize]);
            let turn = 4 * (cell.place % count);
            match cell.place < count {
                true => {
                    (used >> band & 1 == 0).then_some([order | band << turn, used | 1 << band, 0])
                }
                false => (order >> turn & 15 == band).then_some([order, used, 0]),
            }
        });
    }
}
