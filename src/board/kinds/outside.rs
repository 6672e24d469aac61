//! The clues that stand outside the board. Those of a row or a column rely on its holding every
//! symbol once.

use crate::board::condition::automaton::{Reading, State};
use crate::board::figure::Point;
use crate::board::{Entry, Kind, Number, Placed, Sketch, Tint, sums};

const OUTSIDE: Kind = Kind {
    entry: Entry::Margin,
    number: Number::Clue,
    is_directed: true,
    ..Kind::USUAL
};

pub static LITTLE_KILLER: Kind = Kind {
    name: "little-killer",
    entry: Entry::Diagonal,
    keyword: "LittleKiller",
    f_puzzles: &["littlekillersum"],
    compile: |clue, rule| rule.add_up(&[(1, &clue.cells)], clue.number()),
    sketch: |clue, sketch| {
        let (at, way) = sketch.outside(clue, 40);
        let tip = at + way * 34.0;
        let arrow = (at + way * 21.0).line_to(tip) + &tip.chevron(at.towards(tip), 7.0);
        sketch.ink(arrow, None, Some(Tint::Ink));
    },
    ..OUTSIDE
};

pub static SANDWICH: Kind = Kind {
    name: "sandwich",
    is_directed: false,
    keyword: "Sandwich",
    f_puzzles: &["sandwichsum"],
    compile: |clue, rule| {
        // A filling of different values from 2 up has only some lengths.
        let fits = |&count: &usize| {
            let sum = (clue.number() as usize).checked_sub(count);
            sum.is_some_and(|sum| sums::range(count, clue.side - 2).contains(&sum))
        };
        let lengths = (0..=clue.side - 2).filter(fits).map(|count| 1 << count);
        rule.read(&clue.cells, &[lengths.sum()], |state, cell| {
            let [_, count, _] = state;
            sandwich(
                state,
                cell,
                cell.numbers[0] >> count & 1 == 1,
                Some([count + 1, 0]),
            )
        });
        rule.read(&clue.cells, &[clue.number(), 0], add_filling);
        rule.sharpen(&clue.cells, &[clue.number(), 1], add_filling);
    },
    sketch: |clue, sketch| _ = sketch.outside(clue, 46),
    ..OUTSIDE
};

/// The second number is 1 to remember the values that are used, and else 0.
fn add_filling(state: State, cell: &Reading) -> Option<State> {
    let ([_, sum, used], clue, own) = (state, cell.numbers[0], cell.numbers[1] << cell.value);
    let fits = sum + cell.value <= clue && used & own == 0;
    sandwich(
        state,
        cell,
        sum == clue,
        fits.then_some([sum + cell.value, used | own]),
    )
}

/// The state starts with the number of crusts that were met. `filled` is its rest if the cell is filling.
fn sandwich(
    state: State,
    cell: &Reading,
    may_end: bool,
    filled: Option<[i32; 2]>,
) -> Option<State> {
    let next = match (state[0], cell.value == 1 || cell.value == cell.side) {
        (0, true) => Some([1, 0, 0]),
        (1, true) => may_end.then_some([2, 0, 0]),
        (1, false) => filled.map(|[sum, used]| [1, sum, used]),
        (_, true) => None,
        (_, false) => Some(state),
    };
    next.filter(|&[crusts, ..]| crusts == 2 || !cell.is_last)
}

pub static SKYSCRAPER: Kind = Kind {
    name: "skyscraper",
    keyword: "Skyscraper",
    f_puzzles: &["skyscraper"],
    compile: |clue, rule| {
        rule.read(&clue.cells, &clue.numbers, |[tallest, seen, _], cell| {
            let next = [
                tallest.max(cell.value),
                seen + i32::from(cell.value > tallest),
                0,
            ];
            // Of so many different heights, the tallest is at least their number.
            let can_differ = cell.value != tallest && next[0] > cell.place as i32;
            (can_differ && (next[1] == cell.numbers[0] || !cell.is_last)).then_some(next)
        });
    },
    sketch: |clue, sketch| framed(clue, |at| at.square(Point(25.0, 25.0)), sketch),
    ..OUTSIDE
};

pub static X_SUM: Kind = Kind {
    name: "x-sum",
    keyword: "XSum",
    f_puzzles: &["xsum"],
    compile: |clue, rule| {
        rule.read(&clue.cells, &[clue.number(), 0], add_first);
        rule.sharpen(&clue.cells, &[clue.number(), 1], add_first);
    },
    sketch: |clue, sketch| framed(clue, |at| at.circle(29.0), sketch),
    ..OUTSIDE
};

/// The state is the cells and the sum that are left. The second number is as for [`add_filling`].
fn add_first(state: State, cell: &Reading) -> Option<State> {
    let [count, sum, used] = match cell.place {
        0 => [cell.value, cell.numbers[0], 0],
        _ if state[0] == 0 => return Some(state),
        _ => state,
    };
    let (count, sum, own) = (count - 1, sum - cell.value, cell.numbers[1] << cell.value);
    let range = sums::range(count as usize, cell.side as usize);
    (used & own == 0 && range.contains(&sum.try_into().ok()?)).then_some([
        count,
        sum,
        (used | own) * count.signum(),
    ])
}

pub static NUMBERED_ROOM: Kind = Kind {
    name: "numbered-room",
    keyword: "NumberedRoom",
    f_puzzles: &["numberedroom"],
    compile: |clue, rule| {
        rule.read(&clue.cells, &clue.numbers, |[room, ..], cell| {
            let room = if cell.place == 0 { cell.value } else { room };
            let is_room = cell.place as i32 + 1 == room;
            (is_room == (cell.value == cell.numbers[0])).then_some([room, 0, 0])
        });
    },
    sketch: |clue, sketch| framed(clue, |at| at.square(Point(32.0, 0.0)), sketch),
    ..OUTSIDE
};

fn framed(clue: &Placed, frame: fn(Point) -> String, sketch: &mut Sketch) {
    let (at, _) = sketch.outside(clue, if clue.number() > 99 { 28 } else { 36 });
    sketch.fine(frame(at));
}
