//! Cutting a full grid into connected cages.

use rand::seq::{IndexedRandom, SliceRandom};

use super::Rng;
use crate::board::{Cage, Constraint, Grid};

pub fn cut(solution: &Grid, rng: &mut Rng) -> Option<Grid> {
    let size = solution.size();
    let number = |cell: usize| solution.cells()[cell].map_or(0, |symbol| symbol.index() + 1);
    let mut free = Vec::from_iter(0..size.cell_count());
    free.shuffle(rng);
    let mut constraints = solution.constraints().to_vec();
    while let Some(first) = free.pop() {
        let mut cells = vec![first];
        for _ in 1..*[2, 3, 3, 4].choose(rng)? {
            let beside = cells.iter().flat_map(|&cell| size.cells_beside(cell));
            let fits = |&new: &usize| {
                free.contains(&new) && cells.iter().all(|&cell| number(cell) != number(new))
            };
            cells.extend(Vec::from_iter(beside.filter(fits)).choose(rng));
        }
        free.retain(|cell| !cells.contains(cell));
        let sum = cells.iter().copied().map(number).sum();
        let cells = cells.into_iter().map(|cell| size.cell_at(cell));
        constraints.push(Constraint::Cage(Cage::new(sum, cells)));
    }
    solution.with_constraints(constraints).ok()
}
