use hexadoku::notation::{Alphabet, Reading};
use hexadoku::{Cell, Explainer, Explanation, Step, Symbol, Technique, Verdict};
use serde_json::{Value, json};

use crate::json;
use crate::run::Task;

pub struct Explain;

pub struct Findings {
    explanation: Explanation,
    /// Known only once the steps of a puzzle with one solution are complete.
    hardest: Option<Technique>,
}

impl Task for Explain {
    type Answer = Findings;

    fn answer(&self, puzzle: &Reading, go_on: impl FnMut() -> bool) -> Findings {
        let mut explainer = Explainer::new(&puzzle.grid);
        let is_complete = explainer.run_while(go_on);
        let explanation = explainer.into_explanation();
        let is_rated = is_complete && matches!(explanation.verdict, Verdict::Unique(_));
        Findings {
            hardest: is_rated.then(|| explanation.hardest()),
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

    fn json(
        &self,
        Findings {
            explanation,
            hardest,
        }: &Findings,
        _: &Reading,
        alphabet: Alphabet,
    ) -> Value {
        let candidates = |list: Vec<(Cell, Symbol)>| {
            Value::from_iter(
                list.into_iter()
                    .map(|(cell, symbol)| json::candidate(cell, symbol)),
            )
        };
        let step = |step: &Step| {
            json!({
                "technique": step.technique().name(),
                "place": candidates(step.placements()),
                "remove": candidates(step.removals()),
                "text": step.to_text(alphabet),
            })
        };
        json!({
            "verdict": explanation.verdict.name(),
            "level": hardest.map(Technique::level),
            "rating": hardest.map(Technique::rating),
            "steps": Value::from_iter(explanation.steps.iter().map(step)),
        })
    }

    fn is_several(findings: &Findings) -> bool {
        matches!(findings.explanation.verdict, Verdict::Multiple(..))
    }

    fn is_trouble(findings: &Findings) -> bool {
        !matches!(findings.explanation.verdict, Verdict::Unique(_))
    }
}
