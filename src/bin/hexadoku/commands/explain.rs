use hexadoku::answer::{Explained, Guidance, Guide};
use hexadoku::notation::{Alphabet, Reading};
use hexadoku::{Step, Verdict};
use serde::Serialize;

use crate::input::Puzzle;
use crate::run::Task;
use crate::standing::standing;

pub struct Explain;

impl Task for Explain {
    type Answer = Guidance;

    const LISTS_DOUBTFUL: bool = true;

    fn answer(&self, puzzle: &Puzzle, go_on: impl FnMut() -> bool) -> Guidance {
        let mut guide = Guide::new(&puzzle.reading);
        guide.run_while(go_on);
        guide.into_guidance()
    }

    fn plain(&self, guidance: &Guidance, puzzle: &Puzzle, alphabet: Alphabet) -> String {
        let Guidance {
            verdict,
            steps,
            mistakes,
            hardest,
        } = guidance;
        let mut text = match verdict {
            Verdict::Unique(_) => standing(puzzle, verdict, mistakes),
            _ => String::new(),
        };
        if !mistakes.is_empty() {
            text += "So these steps start from the clues.\n";
        }
        let line = |(number, step): (usize, &Step)| {
            format!(
                "{number:>3}. {}: {}\n",
                step.technique(),
                step.to_text(alphabet)
            )
        };
        text.extend((1..).zip(steps).map(line));
        text + &match (hardest, verdict) {
            (Some(hardest), _) => format!(
                "Level {}, rating {:.1} ({hardest})\n",
                hardest.level(),
                hardest.rating()
            ),
            (None, Verdict::Unique(_)) => "The time limit cut this explanation short.\n".to_owned(),
            (None, verdict) => format!("{verdict}\n"),
        }
    }

    fn json(&self, guidance: &Guidance, puzzle: &Reading, alphabet: Alphabet) -> impl Serialize {
        Explained::new(puzzle, guidance, alphabet)
    }

    fn is_several(guidance: &Guidance) -> bool {
        matches!(guidance.verdict, Verdict::Multiple(..))
    }

    fn is_trouble(guidance: &Guidance) -> bool {
        !matches!(guidance.verdict, Verdict::Unique(_))
    }
}
