//! Hints and ratings.

use serde::Deserialize;
use tsify::Tsify;

use super::{Report, Work};
use crate::board::{Candidate, Grid};
use crate::hint::picture::Picture;
use crate::hint::{Explainer, Extent, Level, Technique};
use crate::notation::Alphabet;

#[derive(Deserialize, Tsify)]
pub struct HintRequest {
    puzzle: Grid,
    /// The clues and the entries.
    board: Grid,
    removed: Vec<(usize, usize)>,
    alphabet: Alphabet,
    /// The steps to the `next` placement, the whole `path`, `all` that the position offers, or
    /// those of the technique that has this name.
    extent: String,
}

pub struct Hinting {
    explainer: Explainer,
    alphabet: Alphabet,
    ends_at_placement: bool,
    reported: usize,
}

impl Hinting {
    pub fn new(ask: HintRequest) -> Self {
        let removed = Vec::from_iter(
            ask.removed
                .iter()
                .map(|&(cell, symbol)| Candidate { cell, symbol }),
        );
        let extent = match ask.extent.as_str() {
            "all" => Extent::Survey,
            name => Technique::named(name).map_or(Extent::Path(Level::Extreme), Extent::Only),
        };
        Self {
            explainer: Explainer::from_position(&ask.puzzle, &ask.board, &removed, extent),
            alphabet: ask.alphabet,
            ends_at_placement: ask.extent == "next",
            reported: 0,
        }
    }
}

/// Works until done, or until there is `enough`, or until `go_on` returns false.
fn explain_until(
    explainer: &mut Explainer,
    enough: &dyn Fn(&Explainer) -> bool,
    go_on: &mut dyn FnMut() -> bool,
) -> bool {
    while !explainer.run_while(|| false) && !enough(explainer) {
        if !go_on() {
            return false;
        }
    }
    true
}

impl Work for Hinting {
    fn run_while(&mut self, go_on: &mut dyn FnMut() -> bool) -> bool {
        // Steps come a placement at a time.
        let enough =
            |explainer: &Explainer| self.ends_at_placement && !explainer.so_far().steps.is_empty();
        explain_until(&mut self.explainer, &enough, go_on)
    }

    fn report(&mut self) -> Report {
        let so_far = self.explainer.so_far();
        let fresh = &so_far.steps[std::mem::replace(&mut self.reported, so_far.steps.len())..];
        Report::Hint {
            outcome: (&so_far.verdict).into(),
            mistakes: so_far.mistakes.clone(),
            struck: so_far.struck.clone(),
            trying: so_far.trying.map(|technique| technique.to_string()),
            steps: fresh
                .iter()
                .map(|step| Picture::new(step, self.alphabet))
                .collect(),
        }
    }
}

pub struct Rating(Explainer);

impl Rating {
    /// Any assumption makes a puzzle extreme, so none is looked for.
    pub fn new(puzzle: &Grid) -> Self {
        let extent = Extent::Path(Level::Expert);
        Self(Explainer::from_position(puzzle, puzzle, &[], extent))
    }
}

impl Work for Rating {
    fn run_while(&mut self, go_on: &mut dyn FnMut() -> bool) -> bool {
        let enough = |explainer: &Explainer| explainer.so_far().hardest().level() == Level::Extreme;
        explain_until(&mut self.0, &enough, go_on)
    }

    fn report(&mut self) -> Report {
        Report::Rate {
            level: self.0.so_far().hardest().level(),
        }
    }
}
