//! Counting an exact-cover problem's solutions with other crates.

use std::ops::ControlFlow;

use dlx::choose::{mrv_chooser, no_tiebreak, prefer_any};
use exact_covers::{DlSolver, Solver};

/// Items by number, the primary ones first. A colour is above 0, and 0 is none.
pub struct Numbered {
    pub primary: u64,
    pub items: u64,
    pub options: Vec<Vec<(u64, i64)>>,
}

pub type Count = fn(&Numbered) -> usize;

pub const CRATES: [(&str, Count); 3] = [
    ("dlx", with_dlx),
    ("exact-covers", with_exact_covers),
    ("xcc", with_xcc),
];

impl Numbered {
    pub fn without_colours(&self) -> Option<Vec<Vec<u64>>> {
        let item = |&(item, colour): &(u64, i64)| (colour == 0).then_some(item);
        (self.options.iter())
            .map(|option| option.iter().map(item).collect())
            .collect()
    }
}

/// It has a quicker solver for plain problems.
fn with_dlx(problem: &Numbered) -> usize {
    let Numbered { primary, items, .. } = *problem;
    let (headers, order) = (
        dlx::x::INodes::new(primary, items - primary),
        dlx::OptOrder::Seq,
    );
    match problem.without_colours() {
        Some(options) => {
            let nodes = dlx::x::ONodes::new(items, primary, &options, order);
            run_dlx(dlx::x::Problem::new(headers, nodes))
        }
        None => {
            let nodes = dlx::c::ONodes::new(items, primary, &problem.options, order);
            run_dlx(dlx::c::Problem::new(headers, nodes))
        }
    }
}

fn run_dlx(mut problem: impl dlx::Solve) -> usize {
    let mut solver = dlx::Solver::new(&mut problem);
    let mut chooser = mrv_chooser(prefer_any(), no_tiebreak());
    std::iter::from_fn(|| solver.next_solution(&mut chooser).then_some(())).count()
}

fn with_exact_covers(problem: &Numbered) -> usize {
    let items = Vec::from_iter(0..problem.items);
    let (primary, secondary) = items.split_at(problem.primary as usize);
    let mut solver = DlSolver::new(primary, secondary);
    for option in &problem.options {
        let (own, others): (Vec<_>, Vec<_>) = option.iter().partition(|it| it.0 < problem.primary);
        let coloured = |(item, colour)| (item, (colour > 0).then_some(colour));
        solver.add_option(
            Vec::from_iter(own.into_iter().map(|(item, _)| item)),
            Vec::from_iter(others.into_iter().map(coloured)),
        );
    }
    let mut count = 0;
    solver.solve(|_| {
        count += 1;
        ControlFlow::Continue(())
    });
    count
}

fn with_xcc(problem: &Numbered) -> usize {
    let secondary = problem.items - problem.primary;
    let mut matrix = xcc::Matrix::new(problem.primary as usize, secondary as usize);
    let entry = |&(item, colour): &(u64, i64)| match (xcc::ItemId::new(item as usize), colour) {
        (item, 0) => xcc::ColoredItem::new(item),
        (item, _) => xcc::ColoredItem::with_color(item, xcc::Color::new(colour as usize)),
    };
    for option in &problem.options {
        matrix.add_option((), &Vec::from_iter(option.iter().map(entry)));
    }
    matrix.solve_all().len()
}
