//! Each kind of figure as a player would state it, for a full grid. A new kind needs its line here.

use crate::board::{Cell, Figure, Grid};

pub fn holds(figure: &Figure, full: &Grid) -> bool {
    let (size, shape, cells) = (full.size(), full.shape(), figure.cells());
    let value = |cell: Cell| full.get(cell).unwrap().index() + 1;
    let v = Vec::from_iter(cells.iter().copied().map(value));
    let (n, side, len) = (
        figure.numbers().first().copied().unwrap_or(0),
        size.side(),
        v.len(),
    );
    let sum = |values: &[usize]| values.iter().sum::<usize>();
    let steps = |test: &dyn Fn(usize, usize) -> bool| v.windows(2).all(|it| test(it[0], it[1]));
    let apart = |count: usize, band: &dyn Fn(usize) -> usize| {
        (0..len).all(|a| (a + 1..len.min(a + count)).all(|b| band(v[a]) != band(v[b])))
    };
    let inner = |test: &dyn Fn(usize, usize, usize) -> bool| {
        let (low, high) = (v[0].min(v[len - 1]), v[0].max(v[len - 1]));
        v[1..len - 1].iter().all(|&own| test(low, own, high))
    };
    let is_drawn = |kinds: &[&str], cells: &[Cell]| {
        (shape.listed_figures()).any(|it| kinds.contains(&it.kind()) && it.cells() == cells)
    };
    let edges = || size.edges().map(|edge| edge.map(|cell| size.cell_at(cell)));
    let all_given = |kinds: [&str; 2], test: &dyn Fn(usize, usize) -> bool| {
        edges().all(|[a, b]| is_drawn(&kinds, &[a, b]) || !test(value(a), value(b)))
    };
    let beside = |test: fn(usize, usize) -> bool| {
        let others = edges()
            .flat_map(|[a, b]| [[a, b], [b, a]])
            .filter(|it| it[0] == cells[0]);
        (others.filter(|it| !is_drawn(&[figure.kind()], &it[1..])))
            .all(|it| test(v[0], value(it[1])))
    };
    let all_equal = |sums: Vec<usize>| sums.iter().all(|&each| each == sums[0]);
    let (dots, has_ratio) = (["white-dot", "black-dot"], |a: usize, b: usize| {
        a.max(b) == n * a.min(b)
    });
    match figure.kind() {
        "thermometer" => steps(&|a, b| a < b),
        "slow-thermometer" => steps(&|a, b| a <= b),
        "arrow" => v[0] == sum(&v[1..]),
        "pill-arrow" => {
            let mut pill = cells[..n].to_vec();
            pill.sort();
            pill.iter().fold(0, |all, &cell| 10 * all + value(cell)) == sum(&v[n..])
        }
        "double-arrow" => v[0] + v[len - 1] == sum(&v[1..len - 1]),
        "whisper" => steps(&|a, b| a.abs_diff(b) >= n),
        "renban" => apart(len, &|it| it) && v.iter().max().unwrap() - v.iter().min().unwrap() < len,
        "palindrome" => v.iter().eq(v.iter().rev()),
        "between" => inner(&|low, own, high| low < own && own < high),
        "lockout" => {
            v[0].abs_diff(v[len - 1]) >= n && inner(&|low, own, high| own < low || own > high)
        }
        "region-sum" => {
            let box_of = |&cell: &Cell| shape.box_of(size.index_of(cell).unwrap());
            let parts = cells.chunk_by(|a, b| box_of(a) == box_of(b));
            all_equal(
                parts
                    .map(|part| part.iter().copied().map(value).sum())
                    .collect(),
            )
        }
        "zipper" => {
            let pairs = (0..len / 2).map(|at| v[at] + v[len - 1 - at]);
            all_equal(pairs.chain((len % 2 == 1).then(|| v[len / 2])).collect())
        }
        "modular" => apart(n, &|it| it % n),
        "entropic" => apart(3, &|it| (it - 1) / (side / 3)),
        "white-dot" => v[0].abs_diff(v[1]) == n,
        "black-dot" => has_ratio(v[0], v[1]),
        "x" => sum(&v) == 10,
        "v" => sum(&v) == 5,
        "greater-than" => v[0] > v[1],
        "quadruple" => {
            let count = |all: &[usize], own| all.iter().filter(|&&it| it == own).count();
            (figure.numbers().iter()).all(|&own| count(&v, own) >= count(figure.numbers(), own))
        }
        "all-white-dots" => all_given(dots, &|a, b| a.abs_diff(b) == n),
        "all-black-dots" => all_given(dots, &has_ratio),
        "all-xs" => all_given(["x", "v"], &|a, b| a + b == 10),
        "all-vs" => all_given(["x", "v"], &|a, b| a + b == 5),
        "odd" => v[0] % 2 == 1,
        "even" => v[0] % 2 == 0,
        "minimum" => beside(|own, other| own < other),
        "maximum" => beside(|own, other| own > other),
        "clone" => steps(&|a, b| a == b),
        "row-indexer" => value(Cell::new(v[0] - 1, cells[0].col())) == cells[0].row() + 1,
        "column-indexer" => value(Cell::new(cells[0].row(), v[0] - 1)) == cells[0].col() + 1,
        "box-indexer" => {
            let region = |cell| shape.region_of(size.index_of(cell).unwrap());
            let own = Vec::from_iter(size.cells().filter(|&it| region(it) == region(cells[0])));
            own[value(own[v[0] - 1]) - 1] == cells[0]
        }
        "sum" | "little-killer" => sum(&v) == n,
        "extra-region" => apart(len, &|it| it),
        "sandwich" => sum(v.split(|&it| it == 1 || it == side).nth(1).unwrap()) == n,
        "skyscraper" => {
            (0..len)
                .filter(|&at| v[..at].iter().all(|&it| it < v[at]))
                .count()
                == n
        }
        "x-sum" => sum(&v[..v[0]]) == n,
        "numbered-room" => v[v[0] - 1] == n,
        other => panic!("{other} is not stated here"),
    }
}
