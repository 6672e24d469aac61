//! Pieces of text that may belong together: a grid and the rules that are written out beside it, or
//! the lines of a constraint string.

use super::Choices;
use crate::board::Grid;
use crate::message;
use crate::notation::{Fault, Found, ReadError, Reading, Says};
use crate::solve::Verdict;

pub fn join(found: Vec<Found>, choices: &Choices) -> Vec<Found> {
    if found
        .iter()
        .all(|each| matches!(says(each), None | Some(Says::Cells | Says::Puzzle)))
    {
        return found;
    }
    let found = Vec::from_iter(found.into_iter().flat_map(|each| divided(each, choices)));
    // Rules follow their grids throughout a text, or lead them throughout.
    let first = found
        .iter()
        .find(|each| has_only_rules(each) || has_only_cells(each));
    let rules_lead = first.is_some_and(has_only_rules);
    let mut joined = attached(found, rules_lead, choices);
    if rules_lead {
        joined = attached(joined, false, choices);
    }
    for each in &mut joined {
        if each.place.as_ref().is_ok_and(lacks_its_grid) {
            each.place = Err(ReadError::at(each.line, Fault::RulesWithoutGrid));
        }
    }
    joined
}

/// Cages that cover the board are a puzzle without any clues.
fn lacks_its_grid(rules: &Reading) -> bool {
    let (shape, cells) = (rules.grid.shape(), rules.grid.size().cell_count());
    rules.says == Says::Aside && (0..cells).any(|cell| shape.cage_of(cell).is_none())
}

fn says(found: &Found) -> Option<&Says> {
    found.place.as_ref().ok().map(|reading| &reading.says)
}

fn has_only_rules(found: &Found) -> bool {
    matches!(says(found), Some(Says::Rules | Says::Aside))
}

fn has_only_cells(found: &Found) -> bool {
    says(found) == Some(&Says::Cells)
}

/// Lines are separate puzzles if together they have no solution, and one of them alone has just one.
fn divided(mut whole: Found, choices: &Choices) -> Vec<Found> {
    if let Ok(reading) = &mut whole.place
        && let Says::OneOr(parts) = &mut reading.says
    {
        let parts = std::mem::take(parts);
        let is_puzzle = |part: &Found| {
            part.place
                .as_ref()
                .is_ok_and(|it| choices.is_unique(&it.grid))
        };
        if choices.verdict(&reading.grid) == Verdict::None && parts.iter().any(is_puzzle) {
            return parts;
        }
        reading.says = match reading.grid.filled().next() {
            Some(_) => Says::Puzzle,
            None => Says::Rules,
        };
    }
    vec![whole]
}

/// Gives each piece of rules to the grid just before it, or if `rules_lead` just after it.
fn attached(mut found: Vec<Found>, rules_lead: bool, choices: &Choices) -> Vec<Found> {
    if rules_lead {
        found.reverse();
    }
    let mut kept: Vec<Found> = Vec::with_capacity(found.len());
    for each in found {
        let grid = kept
            .last_mut()
            .filter(|last| has_only_cells(last) && has_only_rules(&each));
        let is_used = match (grid.map(|last| &mut last.place), &each.place) {
            (Some(Ok(puzzle)), Ok(rules)) => attach(puzzle, rules, each.line, choices),
            _ => false,
        };
        kept.extend((!is_used).then_some(each));
    }
    if rules_lead {
        kept.reverse();
    }
    kept
}

/// Applies the rules if they are this puzzle's, and tells whether they have been dealt with.
fn attach(puzzle: &mut Reading, rules: &Reading, line: usize, choices: &Choices) -> bool {
    let Some(both) = with_both(&puzzle.grid, &rules.grid) else {
        return false;
    };
    if choices.verdict(&both) == Verdict::None {
        // It may be a killer of its own in a list, or rules for a grid that has a typo.
        let shape = rules.grid.shape();
        if rules.says == Says::Rules && !(shape.cages().is_empty() && shape.figures().is_empty()) {
            return false;
        }
        if choices.is_unique(&puzzle.grid) {
            puzzle.set_note(message!("reading-rules-left-out", line = line + 1));
            return rules.says == Says::Aside;
        }
    }
    if both != puzzle.grid {
        puzzle.set_note(message!("reading-rules-beside"));
    }
    puzzle.grid = both;
    true
}

fn with_both(clues: &Grid, rules: &Grid) -> Option<Grid> {
    let says_nothing = rules.constraints().is_empty() && rules.size() != clues.size();
    clues
        .with_added(rules.constraints().to_vec())
        .filter(|_| !says_nothing)
}
