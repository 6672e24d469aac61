//! Regions that are accepted read back the same, and can be solved and explained under any rules.

#![no_main]

use hexadoku::{Constraint, Explainer, Grid, Regions, Rules, Solver, Strategy, Verdict};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let regions = match text.parse::<Regions>() {
        Ok(regions) => regions,
        Err(error) => return assert!(error.to_string().len() < 500),
    };
    assert_eq!(regions.to_string().parse().as_ref(), Ok(&regions));
    let rules = [Rules::Classic, Rules::Diagonal, Rules::Windoku][text.len() % 3];
    let empty = Grid::empty(regions.size())
        .with_constraints([
            Constraint::Named(rules),
            Constraint::Regions(regions.clone()),
        ])
        .unwrap();
    let mut slices = 0..4;
    let verdict = Solver::new(&empty, Strategy::Learning).run_while(|| slices.next().is_some());
    if let Verdict::Multiple(mut grid, _) = verdict {
        assert!(grid.solves(&empty));
        regions
            .size()
            .cells()
            .step_by(2)
            .for_each(|cell| grid.set(cell, None).unwrap());
        let mut slices = 0..40;
        Explainer::new(&grid).run_while(|| slices.next().is_some());
    }
});
