use hexadoku::answer::Rated;
use hexadoku::hint::Rater;
use hexadoku::notation::{Alphabet, Reading};
use hexadoku::{Level, Technique, Verdict};
use serde::Serialize;

use super::Explain;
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

    fn answer(&self, puzzle: &Reading, mut go_on: impl FnMut() -> bool) -> Rating {
        if self.needs_hardest {
            let findings = Explain.answer(puzzle, go_on);
            return Rating {
                verdict: findings.explanation.verdict,
                level: findings.hardest.map(Technique::level),
                hardest: findings.hardest,
            };
        }
        let mut rater = Rater::new(&puzzle.grid);
        let is_done = rater.run_while(&mut go_on);
        let verdict = rater.verdict();
        Rating {
            level: (is_done && matches!(verdict, Verdict::Unique(_))).then(|| rater.level()),
            verdict,
            hardest: None,
        }
    }

    fn plain(&self, rating: &Rating, _: &Reading, _: Alphabet) -> String {
        match (rating.level, &rating.verdict) {
            (Some(level), _) => format!("{level}\n"),
            (None, Verdict::Unique(_)) => format!("{}\n", Verdict::Undecided),
            (None, verdict) => format!("{verdict}\n"),
        }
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
