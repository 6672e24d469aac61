//! Explanations, hints and ratings.

use hexadoku::answer::{Explained, Guide};
use hexadoku::board::{Candidate, Grid};
use hexadoku::hint::diagram::Diagram;
use hexadoku::hint::{Explainer, Explanation, Extent, Level, Rater, Technique};
use hexadoku::notation::{Alphabet, Reading};
use serde::Deserialize;
use tsify::Tsify;

use super::Report;
use super::host::Host;

#[derive(Deserialize, Tsify)]
pub struct HintRequest {
    /// Its solution will do too, and saves the search for that.
    puzzle: Grid,
    /// The clues and the entries.
    board: Grid,
    removed: Vec<Candidate>,
    alphabet: Alphabet,
    /// The steps to the `next` placement, the whole `path`, `all` that the position offers, or
    /// those of the technique that has this name. The first three have no chain too long to follow.
    /// `next-whole` has any, as `explain` does.
    extent: String,
}

/// It reports only at the end, because each report would word every step again.
pub async fn explain(host: &Host, puzzle: &Reading) {
    let mut guide = Guide::new(puzzle);
    while host.waits(guide.run_while(|| host.has_turn())).await {}
    let answer = Explained::new(
        puzzle,
        &guide.into_guidance(),
        puzzle.alphabet,
        host.catalogue(),
    );
    host.send(&Report::Explain { answer });
}

pub async fn hint(host: &Host, ask: HintRequest) {
    let extent = match ask.extent.as_str() {
        "all" => Extent::Survey,
        "next-whole" => Extent::Path(Level::Extreme),
        name => Technique::named(name).map_or(Extent::ShortPath, Extent::Only),
    };
    let mut explainer = Explainer::from_position(&ask.puzzle, &ask.board, &ask.removed, extent);
    // Steps come a placement at a time.
    let enough = |so_far: &Explanation| ask.extent.starts_with("next") && !so_far.steps.is_empty();
    let mut reported = 0;
    loop {
        let is_done = explainer.run_until(&enough, &mut || host.has_turn());
        let report = || {
            let so_far = explainer.so_far();
            let fresh = &so_far.steps[std::mem::replace(&mut reported, so_far.steps.len())..];
            Report::Hint {
                verdict: so_far.verdict.name(),
                solution: so_far.verdict.solutions().next().cloned(),
                mistakes: so_far.mistakes.clone(),
                struck: so_far.struck.clone(),
                trying: so_far.trying.map(Technique::title),
                steps: Vec::from_iter(fresh.iter().map(|step| Diagram::new(step, ask.alphabet))),
            }
        };
        if !host.goes_on(is_done, report).await {
            break;
        }
    }
}

pub async fn rate(host: &Host, puzzle: &Grid) {
    let mut rater = Rater::new(puzzle);
    loop {
        let (is_done, level) = (rater.run_while(&mut || host.has_turn()), rater.level());
        let report = || Report::Rate {
            level,
            hardest: (level != Level::Extreme).then(|| rater.hardest().title()),
        };
        if !host.goes_on(is_done, report).await {
            break;
        }
    }
}
