//! Algorithm X as published: choose the item with the fewest options, cover it, try each of its
//! options, uncover it. The recursion is unrolled into a stack so that it can pause anywhere.

use super::events::{Cause, Event, Reporter};
use super::matrix::Matrix;
use super::search::Stop;
use super::tournament::Tournament;
use super::trace::{Act, Tracer};

/// Which item to branch on.
#[derive(Clone, Debug)]
enum Rule {
    FewestOptions,
    /// The same choice, without a look at every item.
    FewestOfMany(Tournament),
    First,
}

#[derive(Clone, Copy, Debug)]
enum Phase {
    Choose,
    /// Try the option of this node, whose item is covered already.
    Try(u32),
    Retreat,
}

#[derive(Clone, Debug)]
pub(super) struct Textbook {
    rule: Rule,
    phase: Phase,
    /// For each placed option, its node in the item that was chosen.
    pub(super) placed: Vec<u32>,
}

impl Textbook {
    pub fn by_scan() -> Self {
        Self::new(Rule::FewestOptions)
    }

    pub fn by_tournament(matrix: &Matrix) -> Self {
        Self::new(Rule::FewestOfMany(Tournament::new(matrix)))
    }

    pub fn by_first_item() -> Self {
        Self::new(Rule::First)
    }

    fn new(rule: Rule) -> Self {
        Self {
            rule,
            phase: Phase::Choose,
            placed: Vec::new(),
        }
    }

    pub fn iterate(
        &mut self,
        matrix: &mut Matrix,
        reporter: &mut Reporter<impl FnMut(Event)>,
        tracer: &mut impl Tracer,
    ) -> Option<Stop> {
        match self.phase {
            Phase::Choose => {
                let chosen = match &self.rule {
                    Rule::FewestOptions => item_with_fewest_options(matrix),
                    Rule::FewestOfMany(tournament) => tournament.winner(),
                    Rule::First => matrix.uncovered_items().next(),
                };
                let Some(item) = chosen else {
                    self.phase = Phase::Retreat;
                    return Some(Stop::AtSolution);
                };
                if matrix.len(item) == 0 {
                    reporter.report(Event::DeadEnd {
                        item: Some(item as usize),
                    });
                    self.phase = Phase::Retreat;
                } else {
                    tracer.note(Act::Choose(item), None);
                    matrix.cover(item, Act::Cover(item), tracer);
                    self.note_change(matrix, item);
                    reporter.report(self.place(matrix, matrix.below(item), tracer));
                }
            }
            Phase::Try(node) => reporter.report(self.place(matrix, node, tracer)),
            Phase::Retreat if self.placed.is_empty() => return Some(Stop::Exhausted),
            Phase::Retreat => {
                self.retreat(matrix, tracer);
                reporter.report(Event::Retreated {
                    kept: self.placed.len(),
                });
            }
        }
        None
    }

    fn place(&mut self, matrix: &mut Matrix, node: u32, tracer: &mut impl Tracer) -> Event {
        let option = matrix.option_of(node);
        tracer.note(Act::Place(option), None);
        for sibling in matrix.siblings(node) {
            let other = matrix.item_of(sibling);
            matrix.cover(other, Act::CoverOther(other), tracer);
            self.note_change(matrix, other);
        }
        self.placed.push(node);
        self.phase = Phase::Choose;

        let item = matrix.item_of(node);
        let cause = match matrix.len(item) {
            1 => Cause::LastOption(item as usize),
            _ => Cause::Guess,
        };
        Event::Placed {
            option: option as usize,
            cause,
        }
    }

    /// Takes placements back, up to the latest whose item has an untried option.
    fn retreat(&mut self, matrix: &mut Matrix, tracer: &mut impl Tracer) {
        while let Some(node) = self.placed.pop() {
            for sibling in matrix.siblings(node).rev() {
                let other = matrix.item_of(sibling);
                matrix.uncover(other, Act::UncoverOther(other), tracer);
                self.note_change(matrix, other);
            }
            tracer.note(Act::TakeBack(matrix.option_of(node)), None);
            let (item, next) = (matrix.item_of(node), matrix.below(node));
            if next != item {
                self.phase = Phase::Try(next);
                return;
            }
            matrix.uncover(item, Act::Uncover(item), tracer);
            self.note_change(matrix, item);
        }
    }

    #[inline(always)]
    fn note_change(&mut self, matrix: &Matrix, item: u32) {
        if let Rule::FewestOfMany(tournament) = &mut self.rule {
            tournament.update_around(matrix, item);
        }
    }
}

fn item_with_fewest_options(matrix: &Matrix) -> Option<u32> {
    let (mut best, mut fewest) = (None, u32::MAX);
    for item in matrix.uncovered_items() {
        let len = matrix.len(item);
        if len < fewest {
            (best, fewest) = (Some(item), len);
            if len == 0 {
                break;
            }
        }
    }
    best
}
