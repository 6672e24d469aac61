//! Hints and ratings.

use serde::Deserialize;
use tsify::Tsify;

use super::{Report, Work};
use hexadoku::board::{Candidate, Grid};
use hexadoku::hint::diagram::Diagram;
use hexadoku::hint::{Explainer, Explanation, Extent, Level, Rater, Technique};
use hexadoku::notation::Alphabet;

#[derive(Deserialize, Tsify)]
pub struct HintRequest {
    puzzle: Grid,
    /// The clues and the entries.
    board: Grid,
    removed: Vec<Candidate>,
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
        let extent = match ask.extent.as_str() {
            "all" => Extent::Survey,
            name => Technique::named(name).map_or(Extent::Path(Level::Extreme), Extent::Only),
        };
        Self {
            explainer: Explainer::from_position(&ask.puzzle, &ask.board, &ask.removed, extent),
            alphabet: ask.alphabet,
            ends_at_placement: ask.extent == "next",
            reported: 0,
        }
    }
}

impl Work for Hinting {
    fn run_while(&mut self, go_on: &mut dyn FnMut() -> bool) -> bool {
        // Steps come a placement at a time.
        let enough = |so_far: &Explanation| self.ends_at_placement && !so_far.steps.is_empty();
        self.explainer.run_until(&enough, go_on)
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
                .map(|step| Diagram::new(step, self.alphabet))
                .collect(),
        }
    }
}

impl Work for Rater {
    fn run_while(&mut self, go_on: &mut dyn FnMut() -> bool) -> bool {
        Rater::run_while(self, go_on)
    }

    fn report(&mut self) -> Report {
        Report::Rate {
            level: self.level(),
        }
    }
}
