//! The houses that a rule adds: diagonals that are drawn or shaded, and shaded windows.

use hexadoku_picture::{Likelihoods, Sight, quantile};

use crate::board::{BoxSize, Rules};

/// A shaded house's paper differs from that beside it by at least this much.
const LEAST_SHADE: f32 = 0.02;

/// The chance that a cell has its part of a line.
type Line = fn(&Likelihoods) -> f32;

/// Each rule that the grid shows, with its houses' cells.
pub fn find(sight: &Sight, boxes: BoxSize) -> Vec<(Rules, Vec<usize>)> {
    let kinds: [(Rules, Line); 3] = [
        (Rules::FallingDiagonal, |cell| cell.falling_line),
        (Rules::RisingDiagonal, |cell| cell.rising_line),
        (Rules::Windoku, |_| 0.0),
    ];
    let shown = |(rule, line): (Rules, Line)| {
        let cells = rule.houses(boxes).concat();
        // A line may start at a cell's middle, and a glyph may hide it.
        let is_drawn = quantile(cells.iter().map(|&cell| line(&sight.cells[cell])), 0.35) > 0.5;
        (is_drawn || is_shaded(&cells, sight)).then_some((rule, cells))
    };
    kinds.into_iter().filter_map(shown).collect()
}

/// Whether the paper changes in one way at most of the edges that lead into these cells. An app's
/// highlights or another house may spoil some.
fn is_shaded(cells: &[usize], sight: &Sight) -> bool {
    let (mut steps, mut others) = (Vec::new(), Vec::new());
    for edge in &sight.edges {
        let [one, other] = edge.cells.map(|cell| &sight.styles[cell]);
        let step =
            |sign: f32| [0, 1, 2].map(|channel| sign * (one.paper[channel] - other.paper[channel]));
        match edge.cells.map(|cell| cells.contains(&cell)) {
            [true, false] => steps.push(step(1.0)),
            [false, true] => steps.push(step(-1.0)),
            _ => others.push(one.paper_step(other)),
        }
    }
    let least = LEAST_SHADE + 2.0 * quantile(others, 0.5);
    let changes = |channel: usize, sign: f32| {
        quantile(steps.iter().map(|step| sign * step[channel]), 0.2) > least
    };
    (0..3).any(|channel| changes(channel, 1.0) || changes(channel, -1.0))
}
