//! How a player stands, in words that give away no symbol.

use hexadoku::{Cell, Verdict};

use crate::input::Puzzle;
use crate::writer::named;

/// It is empty if the puzzle came with no entries.
pub fn standing(puzzle: &Puzzle, verdict: &Verdict, mistakes: &[Cell]) -> String {
    let Some(entries) = puzzle.reading.entries() else {
        return String::new();
    };
    let (count, clues) = (
        entries.filled().count(),
        puzzle.reading.grid.filled().count(),
    );
    let counted = match count {
        1 => "1 entry".to_owned(),
        _ => format!("{count} entries"),
    };
    let is_doubtful = |cell: &&Cell| puzzle.doubtful().is_some_and(|cells| cells.contains(cell));
    let (doubtful, wrong): (Vec<Cell>, Vec<Cell>) = mistakes.iter().partition(is_doubtful);
    match verdict {
        Verdict::Unique(_) if !mistakes.is_empty() => {
            format!("{counted}.\n")
                + &named("Wrong", &wrong)
                + &named("Wrong or misread, so compare with the picture", &doubtful)
        }
        Verdict::Unique(solution) if count + clues == solution.size().cell_count() => {
            format!("{counted}, all right. The puzzle is solved.\n")
        }
        Verdict::Unique(_) => format!("{counted}, all right so far.\n"),
        _ => format!("{counted}, which can be judged only against a single solution.\n"),
    }
}
