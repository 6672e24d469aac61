//! What is wrong with a puzzle that has not exactly one solution.

mod numbers;
mod open;
mod ranking;
mod repairs;
mod sharing;
mod sums;
mod suspects;

use std::cell::RefCell;
use std::rc::Rc;

pub use numbers::NumberRepair;
pub use repairs::Repair;
pub use sums::SumRepair;

use super::Verdict;
use super::tally::Tally;
use crate::board::{Cage, Cell, Constraint, Figure, Grid, Rules};
use crate::exact_cover::Strategy;
use crate::sliced::Sliced;

/// Finds a puzzle's verdict and what is wrong with it, however long that takes.
pub fn check(puzzle: &Grid) -> Diagnosis {
    let mut checker = Checker::new(puzzle);
    checker.run_while(|| true);
    checker.diagnosis()
}

/// What a [`Checker`] has found. Cells are listed row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The puzzle's verdict.
    pub verdict: Verdict,
    /// The clues that clash.
    pub clashes: Vec<Cell>,
    /// With no solution: every change to one clue that gives some, likeliest first.
    pub repairs: Vec<Repair>,
    /// With no solution: every change to one cage's sum that gives some, likeliest first.
    pub sum_repairs: Vec<SumRepair>,
    /// With no solution: every change to one figure's number that gives some, likeliest first.
    pub number_repairs: Vec<NumberRepair>,
    /// With no solution and no repair: a few clues that cannot all be right.
    pub suspects: Vec<Cell>,
    /// The cages whose sums are under suspicion along with those clues.
    pub suspect_cages: Vec<Cage>,
    /// The figures that are, too.
    pub suspect_figures: Vec<Figure>,
    /// Whether the rules have no solution even without any clue, sum or figure.
    pub rules_are_impossible: bool,
    /// With several solutions: the cells in which they do not all agree.
    pub open: Vec<Cell>,
    /// With several solutions as a classic puzzle: the rules that would leave exactly one.
    pub unique_under: Vec<Rules>,
}

impl Diagnosis {
    fn has_repair(&self) -> bool {
        !(self.repairs.is_empty() && self.sum_repairs.is_empty() && self.number_repairs.is_empty())
    }

    /// With nothing found besides.
    #[doc(hidden)]
    pub fn of_verdict(verdict: Verdict) -> Self {
        Self {
            verdict,
            clashes: Vec::new(),
            repairs: Vec::new(),
            sum_repairs: Vec::new(),
            number_repairs: Vec::new(),
            suspects: Vec::new(),
            suspect_figures: Vec::new(),
            suspect_cages: Vec::new(),
            rules_are_impossible: false,
            open: Vec::new(),
            unique_under: Vec::new(),
        }
    }
}

/// Finds a puzzle's verdict, and then its fault. It can be stopped, read and resumed.
///
/// ```
/// use hexadoku::{Cell, Checker, Grid};
///
/// let mistyped: Grid = "ABCD CDAB BADC DCBB".parse()?;
/// let mut checker = Checker::new(&mistyped);
/// checker.run_while(|| true);
/// assert_eq!(checker.diagnosis().repairs[0].cell, Cell::new(3, 3));
/// # Ok::<(), hexadoku::notation::ReadError>(())
/// ```
pub struct Checker {
    work: Sliced,
    findings: Rc<RefCell<Diagnosis>>,
}

impl Checker {
    /// Prepares the check.
    pub fn new(puzzle: &Grid) -> Self {
        let findings = Rc::new(RefCell::new(Diagnosis {
            clashes: puzzle.clashes(),
            ..Diagnosis::of_verdict(Verdict::Undecided)
        }));
        Self {
            work: Sliced::new(diagnose(puzzle.clone(), Rc::clone(&findings))),
            findings,
        }
    }

    /// Works until done, which gives `true`, or until `go_on` returns false.
    pub fn run_while(&mut self, go_on: impl FnMut() -> bool) -> bool {
        self.work.run_while(go_on)
    }

    /// The findings so far. All of them are true, but until the check is done there may be more.
    pub fn diagnosis(&self) -> Diagnosis {
        self.findings.borrow().clone()
    }
}

async fn diagnose(puzzle: Grid, findings: Rc<RefCell<Diagnosis>>) {
    let tally = tally(&puzzle, 2).run().await;
    findings.borrow_mut().verdict = tally.verdict();
    match tally.verdict() {
        Verdict::Multiple(one, other) => {
            let rules = unique_under(&puzzle).await;
            findings.borrow_mut().unique_under = rules;
            open::find(&puzzle, one, other, |open| {
                findings.borrow_mut().open = open
            })
            .await;
        }
        Verdict::None => {
            repairs::find(&puzzle, |repairs| findings.borrow_mut().repairs = repairs).await;
            sums::find(&puzzle, |sums| findings.borrow_mut().sum_repairs = sums).await;
            numbers::find(&puzzle, |all| findings.borrow_mut().number_repairs = all).await;
            if !findings.borrow().has_repair() {
                suspects::find(
                    &puzzle,
                    tally.counters().dead_ends,
                    |cells, cages, figures| {
                        let findings = &mut *findings.borrow_mut();
                        findings.rules_are_impossible =
                            cells.is_empty() && cages.is_empty() && figures.is_empty();
                        findings.suspect_figures = figures;
                        (findings.suspects, findings.suspect_cages) = (cells, cages);
                    },
                )
                .await;
            }
        }
        Verdict::Unique(_) | Verdict::Undecided => {}
    }
}

async fn unique_under(puzzle: &Grid) -> Vec<Rules> {
    /// In dead ends. A published puzzle needs far fewer, but a half-typed grid could take very
    /// long.
    const EFFORT: u64 = 20_000;
    let mut found = Vec::new();
    if !puzzle.constraints().is_empty() {
        return found;
    }
    for rules in [Rules::Diagonal, Rules::Windoku] {
        if let Ok(variant) = puzzle.with_constraints([Constraint::Named(rules)])
            && let Verdict::Unique(_) = tally(&variant, 2).run_within(EFFORT).await.verdict()
        {
            found.push(rules);
        }
    }
    found
}

fn tally(puzzle: &Grid, limit: u64) -> Tally {
    Tally::new(puzzle, limit, Strategy::Learning)
}
