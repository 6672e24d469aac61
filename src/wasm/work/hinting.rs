//! Hints and ratings.

use serde::Deserialize;
use tsify::Tsify;

use super::{Report, Work};
use crate::board::{Candidate, Grid};
use crate::hint::picture::Picture;
use crate::hint::{Explainer, Level};
use crate::notation::Alphabet;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HintRequest {
    puzzle: Grid,
    /// The clues and the entries.
    board: Grid,
    removed: Vec<(usize, usize)>,
    alphabet: Alphabet,
    /// Whether to go on past the next placement.
    to_the_end: bool,
}

pub struct Hinting {
    explainer: Explainer,
    ask: HintRequest,
    reported: usize,
}

impl Hinting {
    pub fn new(ask: HintRequest) -> Self {
        let removed = Vec::from_iter(
            ask.removed
                .iter()
                .map(|&(cell, symbol)| Candidate { cell, symbol }),
        );
        Self {
            explainer: Explainer::from_position(&ask.puzzle, &ask.board, &removed),
            ask,
            reported: 0,
        }
    }
}

/// Works until done, or until there is `enough`, or until `go_on` returns false.
fn explain_until(
    explainer: &mut Explainer,
    enough: impl Fn(&Explainer) -> bool,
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
            |explainer: &Explainer| !self.ask.to_the_end && !explainer.so_far().steps.is_empty();
        explain_until(&mut self.explainer, enough, go_on)
    }

    fn report(&mut self) -> Report {
        let so_far = self.explainer.so_far();
        let fresh = &so_far.steps[std::mem::replace(&mut self.reported, so_far.steps.len())..];
        Report::Hint {
            outcome: (&so_far.verdict).into(),
            mistakes: so_far.mistakes.clone(),
            steps: fresh
                .iter()
                .map(|step| Picture::new(step, self.ask.alphabet))
                .collect(),
        }
    }
}

pub struct Rating(pub Explainer);

impl Work for Rating {
    fn run_while(&mut self, go_on: &mut dyn FnMut() -> bool) -> bool {
        let enough = |explainer: &Explainer| explainer.so_far().hardest().level() == Level::Extreme;
        explain_until(&mut self.0, enough, go_on)
    }

    fn report(&mut self) -> Report {
        Report::Rate {
            level: self.0.so_far().hardest().level(),
        }
    }
}
