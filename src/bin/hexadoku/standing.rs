//! How a player stands, in words that give away no symbol.

use hexadoku::message;
use hexadoku::{Cell, Verdict};

use crate::input::Puzzle;
use crate::language::line;
use crate::writer::naming;

/// It is empty if the puzzle came with no entries.
pub fn standing(puzzle: &Puzzle, verdict: &Verdict, mistakes: &[Cell]) -> String {
    let Some(entries) = puzzle.reading.entries() else {
        return String::new();
    };
    let (count, clues) = (
        entries.filled().count(),
        puzzle.reading.grid.filled().count(),
    );
    let is_doubtful = |cell: &&Cell| puzzle.doubtful().is_some_and(|cells| cells.contains(cell));
    let (doubtful, wrong): (Vec<Cell>, Vec<Cell>) = mistakes.iter().partition(is_doubtful);
    match verdict {
        Verdict::Unique(_) if !mistakes.is_empty() => {
            line(&message!("command-entries", count))
                + &naming(&wrong, |cells| message!("command-wrong", cells))
                + &naming(&doubtful, |cells| {
                    message!("command-wrong-or-misread", cells)
                })
        }
        Verdict::Unique(solution) if count + clues == solution.size().cell_count() => {
            line(&message!("command-entries-solve", count))
        }
        Verdict::Unique(_) => line(&message!("command-entries-right", count)),
        _ => line(&message!("command-entries-unjudged", count)),
    }
}
