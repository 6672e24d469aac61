//! All that the page draws of one scene. Its size does not grow with the run.

use serde::Serialize;

use super::Watch;
use super::links::Links;
use super::narration::Narrator;
use super::scene::{Happening, Placement, Scene};
use super::terms::Terms;
use crate::exact_cover::{Cause, Counters};
use crate::notation::Alphabet;
use crate::solve::Verdict;

/// Cells, symbols and items are given by their index.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    pub step: u64,
    pub sentence: String,
    /// `undecided` until the last step.
    pub verdict: &'static str,
    pub counters: Counters,
    /// Pairs of a cell and its symbol.
    pub forced: Vec<(usize, usize)>,
    pub guessed: Vec<(usize, usize)>,
    pub taken_back: Vec<(usize, usize)>,
    /// The cell that the step filled.
    pub latest: Option<usize>,
    /// The item that the step chose, or that it found empty.
    pub item: Option<usize>,
    pub item_cells: Vec<usize>,
    pub is_dead_end: bool,
    /// By primary item: how many options it has left, or -1 if it is covered.
    pub options_left: Vec<i32>,
    /// By cell: a bit for each symbol whose option is left.
    pub candidates: Vec<u32>,
    /// The open guesses, from the first.
    pub guesses: Vec<Guess>,
    pub links: Option<Links>,
    /// The last step ever reached, and the least and greatest depth in equal spans up to it.
    pub furthest: u64,
    pub depths: Vec<(usize, usize)>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Guess {
    /// "r7c3 is K".
    pub text: String,
    /// The item's options that are still to be tried, as cells or as symbols.
    pub untried: String,
}

impl Watch {
    pub fn frame(&self, alphabet: Alphabet) -> Frame {
        let scene = &self.scene;
        let (puzzle, search) = (&scene.tally.model.puzzle, &scene.tally.search);
        let (model, terms) = (
            &scene.tally.model,
            &Terms::new(&scene.tally.model, alphabet),
        );
        let pair = |placement: &Placement| {
            let written = model.candidate(placement.option)?;
            Some((written.cell, written.symbol))
        };
        let verdict = if scene.is_over() {
            scene.tally.verdict()
        } else {
            Verdict::Undecided
        };
        let (forced, guessed) = match &verdict {
            // Proving that it is the only one took the solution off the board.
            Verdict::Unique(solution) => {
                let found = solution
                    .filled()
                    .filter(|&(cell, _)| puzzle.cells()[cell].is_none());
                (
                    found.map(|(cell, symbol)| (cell, symbol.index())).collect(),
                    Vec::new(),
                )
            }
            _ => [false, true]
                .map(|is_guess| {
                    scene
                        .placed
                        .iter()
                        .filter(|each| each.guess.is_some() == is_guess)
                        .filter_map(pair)
                        .collect()
                })
                .into(),
        };
        let mask_of = |cell| {
            search
                .options_left(cell)
                .into_iter()
                .flatten()
                .filter_map(|option| Some(1 << model.candidate(option)?.symbol))
                .sum()
        };
        let item = item_of_step(scene);
        let mut counters = scene.tally.counters();
        counters.dead_ends -= u64::from(scene.is_dead_end_waiting());
        Frame {
            step: scene.step,
            sentence: Narrator { scene, terms }.sentence(),
            verdict: verdict.name(),
            counters,
            forced,
            guessed,
            taken_back: scene.taken_back.iter().filter_map(pair).collect(),
            latest: scene
                .placed
                .last()
                .filter(|_| matches!(scene.latest, Happening::Placed(_)))
                .and_then(|last| Some(pair(last)?.0)),
            item,
            item_cells: item
                .and_then(|item| terms.need(item))
                .map_or(Vec::new(), |need| need.cells(terms.shape())),
            is_dead_end: matches!(scene.latest, Happening::DeadEnd(_)),
            options_left: (0..terms.primary_count())
                .map(|item| {
                    search
                        .options_left(item)
                        .map_or(-1, |options| options.count() as i32)
                })
                .collect(),
            candidates: (0..puzzle.cells().len()).map(mask_of).collect(),
            guesses: scene
                .placed
                .iter()
                .filter(|_| !scene.is_over())
                .filter_map(|placement| guess(placement, terms))
                .collect(),
            links: Links::of(scene, terms),
            furthest: self.outline.furthest,
            depths: self.outline.buckets.clone(),
        }
    }
}

fn item_of_step(scene: &Scene) -> Option<usize> {
    match scene.latest {
        Happening::Placed(Cause::LastOption(item)) => Some(item),
        Happening::Placed(_) => Some(scene.placed.last()?.guess.as_ref()?.item),
        Happening::DeadEnd(item) => item,
        _ => None,
    }
}

fn guess(placement: &Placement, terms: &Terms) -> Option<Guess> {
    let branching = placement.guess.as_ref()?;
    Some(Guess {
        text: terms.fact(placement.option, true),
        untried: terms.members(branching.item, &branching.untried, "or"),
    })
}
