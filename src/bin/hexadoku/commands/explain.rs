use hexadoku::answer::{Explained, rated_by};
use hexadoku::notation::{Alphabet, Reading};
use hexadoku::{Explainer, Explanation, Step, Technique, Verdict};
use serde::Serialize;

use crate::run::Task;

pub struct Explain;

pub struct Findings {
    pub explanation: Explanation,
    pub hardest: Option<Technique>,
}

impl Task for Explain {
    type Answer = Findings;

    fn answer(&self, puzzle: &Reading, go_on: impl FnMut() -> bool) -> Findings {
        let mut explainer = Explainer::new(&puzzle.grid);
        let is_complete = explainer.run_while(go_on);
        let explanation = explainer.into_explanation();
        Findings {
            hardest: rated_by(&explanation, is_complete),
            explanation,
        }
    }

    fn plain(
        &self,
        Findings {
            explanation,
            hardest,
        }: &Findings,
        _: &Reading,
        alphabet: Alphabet,
    ) -> String {
        let line = |(number, step): (usize, &Step)| {
            format!(
                "{number:>3}. {}: {}\n",
                step.technique(),
                step.to_text(alphabet)
            )
        };
        let steps: String = (1..).zip(&explanation.steps).map(line).collect();
        steps
            + &match (hardest, &explanation.verdict) {
                (Some(hardest), _) => format!(
                    "Level {}, rating {:.1} ({hardest})\n",
                    hardest.level(),
                    hardest.rating()
                ),
                (None, Verdict::Unique(_)) => {
                    "The time limit cut this explanation short.\n".to_owned()
                }
                (None, verdict) => format!("{verdict}\n"),
            }
    }

    fn json(&self, findings: &Findings, puzzle: &Reading, alphabet: Alphabet) -> impl Serialize {
        Explained::new(puzzle, &findings.explanation, findings.hardest, alphabet)
    }

    fn is_several(findings: &Findings) -> bool {
        matches!(findings.explanation.verdict, Verdict::Multiple(..))
    }

    fn is_trouble(findings: &Findings) -> bool {
        !matches!(findings.explanation.verdict, Verdict::Unique(_))
    }
}
