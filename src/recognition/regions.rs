//! A jigsaw's regions, from heavy lines or colours. That all have one size settles the weak edges.

use hexadoku_picture::Sight;

use super::DoubtfulCell;
use super::borders::{self, Borders, Group, SUREST};
use crate::board::Constraint;

/// So many of the most suspect edges are each tried the other way.
const RETRIES: usize = 12;

/// The regions, or the boxes if that is what they turn out to be.
pub fn find(sight: &Sight) -> Option<(Constraint, Vec<DoubtfulCell>)> {
    let side = sight.grid.side();
    let (heavy, coloured) = (Borders::heavy(sight), Borders::coloured(sight));
    let either = Vec::from_iter(
        heavy
            .iter()
            .flat_map(|heavy| coloured.iter().map(|each| heavy.or(each))),
    );
    let readings = heavy
        .into_iter()
        .chain(either)
        .chain(coloured)
        .filter_map(|borders| {
            let groups = equal_groups(&borders, side)?;
            Some((borders.doubts(&groups), groups))
        });
    let (doubts, groups) = readings.min_by_key(|(doubts, _)| doubts.len())?;
    if let Some(boxes) = as_boxes(&groups, side) {
        return Some((boxes, Vec::new()));
    }
    let letters = borders::numbers(&groups)
        .into_iter()
        .map(|number| char::from(b'A' + number as u8));
    let regions = String::from_iter(letters).parse().ok()?;
    (doubts.len() <= side).then_some((Constraint::Regions(regions), doubts))
}

/// Whether many borders stop part way across the grid, as a jigsaw's do.
pub fn are_drawn(sight: &Sight) -> bool {
    let side = sight.grid.side();
    let mut kinds = Borders::heavy(sight)
        .into_iter()
        .chain(Borders::coloured(sight));
    kinds.any(|borders| {
        let broken = borders
            .with_line_lengths()
            .filter(|&(_, length)| 4 * length <= 3 * side);
        3 * broken.count() > side * side
    })
}

fn equal_groups(borders: &Borders, side: usize) -> Option<Vec<Group>> {
    // Even the boxes of a grid have this many borders.
    if borders.drawn().count() < 2 * side {
        return None;
    }
    let attempt = |borders: &Borders| {
        let groups = borders.groups(|one, other| match one.len() + other.len() > side {
            true => f32::INFINITY,
            false => -SUREST,
        });
        (groups.len() == side).then_some(groups)
    };
    attempt(borders).or_else(|| {
        borders
            .suspects()
            .into_iter()
            .take(RETRIES)
            .find_map(|edge| {
                let mut changed = borders.clone();
                changed.odds[edge] = -SUREST.copysign(borders.odds[edge]);
                attempt(&changed)
            })
    })
}

fn as_boxes(groups: &[Group], side: usize) -> Option<Constraint> {
    let cols = groups.first()?.iter().filter(|&&cell| cell < side).count();
    let rows = side / cols;
    let is_box = |group: &Group| {
        let cells = (0..side).map(|at| group[0] + at / cols * side + at % cols);
        cells.eq(group.iter().copied())
    };
    groups
        .iter()
        .all(is_box)
        .then_some(Constraint::Boxes { rows, cols })
}
