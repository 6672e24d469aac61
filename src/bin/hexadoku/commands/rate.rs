use hexadoku::answer::{Rated, rated_by};
use hexadoku::hint::Rater;
use hexadoku::message;
use hexadoku::notation::{Alphabet, Reading};
use hexadoku::{Explainer, Level, Technique, Verdict};
use serde::Serialize;

use crate::input::Puzzle;
use crate::language::bare_line;
use crate::run::Task;

pub struct Rate {
    /// An extreme puzzle's hardest technique takes far longer to find than its level.
    pub needs_hardest: bool,
}

pub struct Rating {
    verdict: Verdict,
    level: Option<Level>,
    hardest: Option<Technique>,
}

impl Task for Rate {
    type Answer = Rating;

    fn answer(&self, puzzle: &Puzzle, mut go_on: impl FnMut() -> bool) -> Rating {
        if self.needs_hardest {
            let mut explainer = Explainer::new(&puzzle.reading.grid);
            let is_complete = explainer.run_while(go_on);
            let explanation = explainer.into_explanation();
            let hardest = rated_by(&explanation, is_complete);
            return Rating {
                verdict: explanation.verdict,
                level: hardest.map(Technique::level),
                hardest,
            };
        }
        let mut rater = Rater::new(&puzzle.reading.grid);
        let is_done = rater.run_while(&mut go_on);
        let verdict = rater.verdict();
        Rating {
            level: (is_done && matches!(verdict, Verdict::Unique(_))).then(|| rater.level()),
            verdict,
            hardest: None,
        }
    }

    fn plain(&self, rating: &Rating, _: &Puzzle, _: Alphabet) -> String {
        bare_line(&match (rating.level, &rating.verdict) {
            (Some(level), _) => message!("level-{level}"),
            (None, Verdict::Unique(_)) => Verdict::Undecided.message(),
            (None, verdict) => verdict.message(),
        })
    }

    fn json(&self, rating: &Rating, puzzle: &Reading, _: Alphabet) -> impl Serialize {
        Rated::new(puzzle, &rating.verdict, rating.level, rating.hardest)
    }

    fn is_several(rating: &Rating) -> bool {
        matches!(rating.verdict, Verdict::Multiple(..))
    }

    fn is_trouble(rating: &Rating) -> bool {
        rating.level.is_none()
    }

    fn is_set_apart(&self) -> bool {
        false
    }
}
