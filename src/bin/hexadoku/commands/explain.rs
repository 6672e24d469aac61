use hexadoku::answer::{Explained, Guidance, Guide};
use hexadoku::notation::{Alphabet, Reading};
use hexadoku::{Verdict, message};
use serde::Serialize;

use crate::input::Puzzle;
use crate::language::{bare_line, catalogue, line};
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
            text += &line(&message!("command-from-the-clues"));
        }
        for (number, step) in (1..).zip(steps) {
            let (technique, reason) = (step.technique().title(), step.message(alphabet));
            text += &format!(
                "{number:>3}. {}",
                line(&message!("command-step", technique, reason))
            );
        }
        text + &match (hardest, verdict) {
            (Some(hardest), _) => {
                let name = hardest.level();
                let level = catalogue().clause(&message!("level-{name}"));
                let tenths = (hardest.rating() * 10.0).round() as usize;
                let (units, tenths, technique) = (tenths / 10, tenths % 10, hardest.title());
                line(&message!("command-rating", level, units, tenths, technique))
            }
            (None, Verdict::Unique(_)) => line(&message!("command-explanation-cut")),
            (None, verdict) => bare_line(&verdict.message()),
        }
    }

    fn json(&self, guidance: &Guidance, puzzle: &Reading, alphabet: Alphabet) -> impl Serialize {
        Explained::new(puzzle, guidance, alphabet, catalogue())
    }

    fn is_several(guidance: &Guidance) -> bool {
        matches!(guidance.verdict, Verdict::Multiple(..))
    }

    fn is_trouble(guidance: &Guidance) -> bool {
        !matches!(guidance.verdict, Verdict::Unique(_))
    }
}
