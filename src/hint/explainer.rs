//! A whole solution in steps, or as much of it as is asked for.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use super::notes::Notes;
use super::source::Memo;
use super::techniques::{self, nested::Nested};
use super::{Level, MOST_LINKS, Step, Technique, plan, survey};
use crate::board::{Candidate, Grid, Symbol};
use crate::exact_cover::Strategy;
use crate::sliced::{Sliced, pause};
use crate::solve::{Tally, Verdict};

/// Solves a puzzle in human steps, however long that takes.
pub fn explain(puzzle: &Grid) -> Explanation {
    let mut explainer = Explainer::new(puzzle);
    explainer.run_while(|| true);
    explainer.into_explanation()
}

/// What an [`Explainer`] has found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The puzzle's verdict. Only a puzzle with one solution has steps.
    pub verdict: Verdict,
    /// The steps so far. Each placement comes with only the steps that it needs.
    pub steps: Vec<Step>,
    /// The cells of a player's wrong entries. While there are any, there are no steps.
    #[doc(hidden)]
    pub mistakes: Vec<usize>,
    /// The same, for the cells whose true symbols the player has ruled out.
    #[doc(hidden)]
    pub struck: Vec<usize>,
    /// The technique that was tried last.
    #[doc(hidden)]
    pub trying: Option<Technique>,
}

/// Which steps to find.
#[derive(Clone, Copy)]
pub enum Extent {
    /// Those that lead to the solution, by the techniques up to this level.
    Path(Level),
    /// The same by any technique, but with no chain that is too long for a player to follow.
    ShortPath,
    /// All that the position offers, of that length.
    Survey,
    /// All that it offers of one technique.
    Only(Technique),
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
/// assert!(explanation.steps[0].to_text("A-D".parse()?).ends_with("So row 1, column 1 is A."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Explainer {
    work: Sliced,
    findings: Rc<RefCell<Explanation>>,
}

impl Explainer {
    /// Prepares the explanation.
    pub fn new(puzzle: &Grid) -> Self {
        Self::from_position(puzzle, puzzle, &[], Extent::Path(Level::Extreme))
    }

    /// Starts from a `board` that has a player's entries beside the clues, and from the
    /// candidates that the player or earlier steps have `removed`.
    #[doc(hidden)]
    pub fn from_position(
        puzzle: &Grid,
        board: &Grid,
        removed: &[Candidate],
        extent: Extent,
    ) -> Self {
        let findings = Rc::new(RefCell::new(Explanation {
            verdict: Verdict::Undecided,
            steps: Vec::new(),
            mistakes: Vec::new(),
            struck: Vec::new(),
            trying: None,
        }));
        Self {
            work: Sliced::new(find_steps(
                puzzle.clone(),
                board.clone(),
                removed.to_vec(),
                extent,
                Rc::clone(&findings),
            )),
            findings,
        }
    }

    /// Works until done, which gives `true`, or until `go_on` returns false.
    pub fn run_while(&mut self, go_on: impl FnMut() -> bool) -> bool {
        self.work.run_while(go_on)
    }

    /// Like [`Self::run_while`], but it is also done once the findings are `enough`.
    #[doc(hidden)]
    pub fn run_until(
        &mut self,
        enough: &dyn Fn(&Explanation) -> bool,
        go_on: &mut dyn FnMut() -> bool,
    ) -> bool {
        while !self.run_while(|| false) && !enough(&self.so_far()) {
            if !go_on() {
                return false;
            }
        }
        true
    }

    #[doc(hidden)]
    pub fn so_far(&self) -> Ref<'_, Explanation> {
        self.findings.borrow()
    }

    /// The findings, which stop short of the solution if the work did.
    pub fn into_explanation(self) -> Explanation {
        self.so_far().clone()
    }
}

async fn find_steps(
    puzzle: Grid,
    board: Grid,
    removed: Vec<Candidate>,
    extent: Extent,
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

    let is_true = |each: &Candidate| solution.cells()[each.cell] == Symbol::new(each.symbol);
    let mistakes = Vec::from_iter(board.differences_from(&solution));
    let mut notes = Notes::new(&board);
    let doomed = Vec::from_iter(notes.all().filter(|each| removed.contains(each)));
    let struck = Vec::from_iter(
        doomed
            .iter()
            .filter(|each| is_true(each))
            .map(|each| each.cell),
    );
    if !(mistakes.is_empty() && struck.is_empty()) {
        let mut findings = findings.borrow_mut();
        return (findings.mistakes, findings.struck) = (mistakes, struck);
    }
    doomed.into_iter().for_each(|each| notes.remove(each));

    let keep = |deduction, notes: &Notes| {
        let notes = notes.clone();
        findings.borrow_mut().steps.push(Step { deduction, notes });
    };
    let keep_here = |deduction| keep(deduction, &notes);
    let on_try = |technique| findings.borrow_mut().trying = Some(technique);
    let (ceiling, most_links) = match extent {
        Extent::Path(ceiling) => (ceiling, None),
        Extent::ShortPath => (Level::Extreme, Some(MOST_LINKS)),
        Extent::Survey => return survey::all_steps(&notes, &on_try, &keep_here).await,
        Extent::Only(technique) => {
            let found = match technique {
                Technique::NestedChain => {
                    let mut nested = Nested::new(&solution, &Memo::default(), None);
                    Vec::from_iter(nested.find(&notes).await)
                }
                _ => techniques::find(technique, &notes).await,
            };
            return found.into_iter().for_each(keep_here);
        }
    };
    while !notes.is_full() {
        for deduction in plan::next_placement(&notes, &solution, ceiling, most_links, &on_try).await
        {
            let before = notes.clone();
            deduction.apply(&mut notes);
            keep(deduction, &before);
        }
        pause().await;
    }
}
