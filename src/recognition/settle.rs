//! The likeliest reading, given that a published puzzle nearly always has one solution.
//!
//! A reading costs the negative logarithm of its chance, and more if it has several solutions or
//! none. A branch-and-bound search over the doubtful cells finds the cheapest.

use super::choices::Choices;
use crate::board::{Grid, Symbol};
use crate::exact_cover::Strategy;
use crate::solve::{Solver, Verdict};

const COST_OF_SEVERAL: f32 = 5.0;
const COST_OF_NONE: f32 = 16.0;
/// The work for one puzzle and for them all, in the solver's slices of a few hundred iterations.
const SLICES_EACH: usize = 40;
const SLICES_IN_ALL: usize = 1200;

/// The cheapest reading of the cells, under the rules of the grid `empty`, and its verdict.
pub fn likeliest(cells: &[Choices], empty: Grid) -> (Grid, Verdict) {
    let first = first_reading(cells, empty);
    let mut doubtful = Vec::from_iter(cells.iter().enumerate().filter_map(Doubtful::of));
    // The surest go first, so that the search comes back to the least sure soonest.
    doubtful.sort_by(|a, b| b.costs[1].1.total_cmp(&a.costs[1].1));
    let mut search = Search {
        grid: first.clone(),
        best: (first, Verdict::Undecided),
        least_cost: f32::MAX,
        slices: 0,
    };
    search.consider(0.0);
    doubtful
        .iter()
        .for_each(|each| search.grid.cells_mut()[each.cell] = None);
    if search.least_cost > 0.0 && !doubtful.is_empty() {
        search.decide(&doubtful, 0.0, None);
    }
    search.best
}

/// Whether the cells' likeliest choices have one solution under the rules of `empty`.
pub fn is_proper(cells: &[Choices], empty: &Grid) -> bool {
    let grid = first_reading(cells, empty.clone());
    matches!(verdict(&grid, &mut 0), Verdict::Unique(_))
}

pub fn may_be_solved(grid: &Grid) -> bool {
    verdict(grid, &mut 0) != Verdict::None
}

/// The grid's solution if it has exactly one. If the first search was cut short, a longer one is made.
pub fn only_solution(grid: &Grid, first: Verdict) -> Option<Grid> {
    let verdict = match first {
        Verdict::Undecided => verdict_within(grid, &mut 0, SLICES_IN_ALL),
        decided => decided,
    };
    match verdict {
        Verdict::Unique(solution) => Some(solution),
        _ => None,
    }
}

fn first_reading(cells: &[Choices], mut grid: Grid) -> Grid {
    for (clue, choices) in grid.cells_mut().iter_mut().zip(cells) {
        *clue = choices.likeliest();
    }
    grid
}

fn verdict(grid: &Grid, slices: &mut usize) -> Verdict {
    verdict_within(grid, slices, SLICES_EACH)
}

/// Solves within the budget, and adds the slices used to `slices`.
fn verdict_within(grid: &Grid, slices: &mut usize, budget: usize) -> Verdict {
    let end = *slices + budget;
    *slices += 1;
    Solver::new(grid, Strategy::Learning).run_while(|| {
        *slices += 1;
        *slices < end
    })
}

/// A cell that has several choices, each with what it costs more than the likeliest.
struct Doubtful {
    cell: usize,
    costs: Vec<(Option<Symbol>, f32)>,
}

impl Doubtful {
    fn of((cell, choices): (usize, &Choices)) -> Option<Self> {
        let best = choices.chance_of(choices.likeliest());
        let supported = choices.supported();
        let costs =
            Vec::from_iter(supported.map(|(choice, chance)| (choice, (best / chance).ln())));
        (costs.len() > 1).then_some(Self { cell, costs })
    }
}

struct Search {
    /// The sure clues, and those decided so far.
    grid: Grid,
    best: (Grid, Verdict),
    least_cost: f32,
    slices: usize,
}

impl Search {
    /// `witness` is a solution of the grid so far. A clue that agrees with it needs no solving.
    fn decide(&mut self, doubtful: &[Doubtful], cost: f32, witness: Option<&Grid>) {
        let Some((Doubtful { cell, costs }, rest)) = doubtful.split_first() else {
            return self.consider(cost);
        };
        for &(choice, extra) in costs {
            if cost + extra >= self.least_cost || self.slices > SLICES_IN_ALL {
                break;
            }
            self.grid.cells_mut()[*cell] = choice;
            if choice.is_none() || witness.is_some_and(|solution| solution.cells()[*cell] == choice)
            {
                self.decide(rest, cost + extra, witness);
            } else if let verdict = self.verdict()
                && verdict != Verdict::None
            {
                self.decide(rest, cost + extra, verdict.solutions().next());
            }
        }
        self.grid.cells_mut()[*cell] = None;
    }

    fn consider(&mut self, cost: f32) {
        let verdict = self.verdict();
        let cost = cost
            + match verdict {
                // Wrong clues are usually refuted at once, so a reading that exhausts the budget is
                // probably right.
                Verdict::Unique(_) | Verdict::Undecided => 0.0,
                Verdict::Multiple(..) => COST_OF_SEVERAL,
                Verdict::None => COST_OF_NONE,
            };
        if cost < self.least_cost {
            (self.best, self.least_cost) = ((self.grid.clone(), verdict), cost);
        }
    }

    fn verdict(&mut self) -> Verdict {
        verdict(&self.grid, &mut self.slices)
    }
}
