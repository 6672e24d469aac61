//! A whole solution in steps, or as much of it as is asked for.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use super::notes::Notes;
use super::{Step, Technique, plan};
use crate::board::{Candidate, Grid, Symbol};
use crate::exact_cover::Strategy;
use crate::sliced::{Sliced, pause};
use crate::solve::{Tally, Verdict};

/// What an [`Explainer`] has found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The puzzle's verdict. Only a puzzle with one solution has steps.
    pub verdict: Verdict,
    /// The steps so far. Each placement comes with only the removals that it needs.
    pub steps: Vec<Step>,
    /// The cells of a player's wrong entries. While there are any, there are no steps.
    pub(crate) mistakes: Vec<usize>,
}

impl Explanation {
    /// The hardest technique among the steps, which gives the puzzle its rating and level.
    pub fn hardest(&self) -> Technique {
        let techniques = self.steps.iter().map(Step::technique);
        techniques
            .max_by_key(|technique| technique.tenths())
            .unwrap_or(Technique::HiddenSingle)
    }
}

/// Solves a puzzle as a person would, by the easiest step each time. It can be stopped and resumed.
///
/// ```
/// use hexadoku::{Explainer, Grid, Level};
///
/// let puzzle: Grid = ".BCD CDAB BADC DCBA".parse()?;
/// let mut explainer = Explainer::new(&puzzle);
/// explainer.run_while(|| true);
/// let explanation = explainer.into_explanation();
/// assert_eq!(explanation.hardest().level(), Level::Easy);
/// assert_eq!(explanation.steps[0].to_text("A-D".parse()?), "Row 1 has one blank left, and lacks only A. So r1c1 is A.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Explainer {
    work: Sliced,
    findings: Rc<RefCell<Explanation>>,
}

impl Explainer {
    /// Prepares the explanation.
    pub fn new(puzzle: &Grid) -> Self {
        Self::from_position(puzzle, puzzle, &[])
    }

    /// Starts from a `board` that has a player's entries beside the clues, and from the
    /// candidates that earlier steps have `removed`.
    pub(crate) fn from_position(puzzle: &Grid, board: &Grid, removed: &[Candidate]) -> Self {
        let findings = Rc::new(RefCell::new(Explanation {
            verdict: Verdict::Undecided,
            steps: Vec::new(),
            mistakes: Vec::new(),
        }));
        Self {
            work: Sliced::new(explain(
                puzzle.clone(),
                board.clone(),
                removed.to_vec(),
                Rc::clone(&findings),
            )),
            findings,
        }
    }

    /// Works until done, which gives `true`, or until `go_on` returns false.
    pub fn run_while(&mut self, go_on: impl FnMut() -> bool) -> bool {
        self.work.run_while(go_on)
    }

    pub(crate) fn so_far(&self) -> Ref<'_, Explanation> {
        self.findings.borrow()
    }

    /// The findings, which stop short of the solution if the work did.
    pub fn into_explanation(self) -> Explanation {
        self.so_far().clone()
    }
}

async fn explain(
    puzzle: Grid,
    board: Grid,
    removed: Vec<Candidate>,
    findings: Rc<RefCell<Explanation>>,
) {
    let verdict = Tally::new(&puzzle, 2, Strategy::Learning)
        .run()
        .await
        .verdict();
    findings.borrow_mut().verdict = verdict.clone();
    let Verdict::Unique(solution) = verdict else {
        return;
    };

    let mistakes = board
        .filled()
        .filter(|&(cell, symbol)| solution.cells()[cell] != Some(symbol));
    findings.borrow_mut().mistakes = mistakes.map(|(cell, _)| cell).collect();
    if !findings.borrow().mistakes.is_empty() {
        return;
    }

    let mut notes = Notes::new(&board);
    // Whatever a caller says, the true symbols stay, so that no step can be false.
    let truth = |cell: usize| solution.cells()[cell].map(Symbol::index);
    let doomed = notes
        .all()
        .filter(|each| removed.contains(each) && truth(each.cell) != Some(each.symbol));
    Vec::from_iter(doomed)
        .into_iter()
        .for_each(|candidate| notes.remove(candidate));
    while !notes.is_full() {
        for deduction in plan::next_placement(&notes, &solution).await {
            let before = notes.clone();
            deduction.apply(&mut notes);
            findings.borrow_mut().steps.push(Step {
                deduction,
                notes: before,
            });
        }
        pause().await;
    }
}
