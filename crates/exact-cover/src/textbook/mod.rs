//! Algorithm X as published: choose the item with the fewest options, cover it, try each of its
//! options, uncover it. With colours and multiplicities it is Knuth's Algorithms C and M.
//!
//! The recursion is unrolled into a stack, so that it can pause anywhere. It walks a [`Tree`],
//! which is either the [dancing links](links) or the same problem as [bit masks](masks).

pub(crate) mod links;
pub(crate) mod masks;
mod part;
mod tournament;

use std::ops::Range;

pub use self::part::Part;
use super::events::{Cause, Event, Reporter};
use super::search::Stop;

/// The search tree of a problem, with the state of one of its nodes.
pub(crate) trait Tree {
    /// The item to branch on and its number of branches, or `None` at a solution.
    fn choose(&mut self) -> Option<(u32, u32)>;
    /// Prepares to branch on the item, and gives the cursor of its first branch.
    fn open(&mut self, item: u32) -> u32;
    /// Goes down a branch, and gives the option that it places, if any.
    fn enter(&mut self, item: u32, cursor: u32) -> Option<u32>;
    /// Comes back up a branch.
    fn leave(&mut self, item: u32, cursor: u32);
    /// Passes over a branch without going down it.
    fn skip(&mut self, item: u32, cursor: u32);
    /// The cursor after one whose branch has been left or skipped.
    fn next(&self, item: u32, cursor: u32) -> u32;
    /// Undoes `open`.
    fn close(&mut self, item: u32);
}

/// One item's branches. They are numbered from 0.
#[derive(Clone, Debug)]
pub(crate) struct Level {
    pub item: u32,
    pub cursor: u32,
    /// The current branch, and those that are still to be tried.
    pub branches: Range<u32>,
    pub degree: u32,
    /// The option of the latest branch that was entered.
    pub option: Option<u32>,
    /// How many options were placed before it.
    placed: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Phase {
    #[default]
    Choose,
    /// The last level is a new *fork*, which has several branches, and those can still be narrowed.
    First,
    Next,
    Retreat,
}

/// Where the search stands in its tree.
#[derive(Clone, Debug, Default)]
pub(crate) struct Textbook {
    phase: Phase,
    pub levels: Vec<Level>,
    pub placed: Vec<u32>,
}

impl Textbook {
    /// Kept out of line, where it does not slow the learning search.
    #[inline(never)]
    pub fn run(
        &mut self,
        budget: u64,
        tree: &mut impl Tree,
        reporter: &mut Reporter<impl FnMut(Event)>,
    ) -> Option<Stop> {
        (0..budget).find_map(|_| self.iterate(tree, reporter))
    }

    #[inline(always)]
    fn iterate(
        &mut self,
        tree: &mut impl Tree,
        reporter: &mut Reporter<impl FnMut(Event)>,
    ) -> Option<Stop> {
        let was_entering = self.is_entering();
        match self.phase {
            Phase::Choose => match tree.choose() {
                None => {
                    self.phase = Phase::Retreat;
                    return Some(Stop::AtSolution);
                }
                Some((item, 0)) => {
                    self.phase = Phase::Retreat;
                    let item = Some(item as usize);
                    reporter.report(Event::DeadEnd { item });
                }
                Some((item, degree)) => {
                    self.phase = Phase::First;
                    self.levels.push(Level {
                        item,
                        cursor: tree.open(item),
                        branches: 0..degree,
                        degree,
                        option: None,
                        placed: self.placed.len() as u32,
                    });
                }
            },
            Phase::Retreat if self.levels.is_empty() => return Some(Stop::Exhausted),
            Phase::Retreat => {
                self.retreat(tree);
                let kept = self.placed.len();
                reporter.report(Event::Retreated { kept });
            }
            Phase::First | Phase::Next => {}
        }
        // It pauses before a branch only at a fork.
        if let Some(level) = self.levels.last_mut()
            && (was_entering || (self.phase == Phase::First && level.degree == 1))
        {
            level.option = tree.enter(level.item, level.cursor);
            self.placed.extend(level.option);
            self.phase = Phase::Choose;
            reporter.report(level.event());
        }
        None
    }

    /// Takes placements back, up to the latest whose item has an untried branch.
    fn retreat(&mut self, tree: &mut impl Tree) {
        while let Some(level) = self.levels.last_mut() {
            tree.leave(level.item, level.cursor);
            self.placed.truncate(level.placed as usize);
            level.branches.start += 1;
            if !level.branches.is_empty() {
                level.cursor = tree.next(level.item, level.cursor);
                self.phase = Phase::Next;
                return;
            }
            tree.close(level.item);
            self.levels.pop();
        }
    }

    /// The number of branches of a fork that the last iteration has opened.
    pub fn new_degree(&self) -> Option<u32> {
        let level = self.levels.last().filter(|_| self.phase == Phase::First)?;
        Some(level.degree)
    }

    /// Keeps to some of the branches of a new fork.
    pub fn narrow(&mut self, tree: &mut impl Tree, branches: Range<u32>) {
        let Some(level) = self.levels.last_mut() else {
            return;
        };
        for _ in 0..branches.start {
            tree.skip(level.item, level.cursor);
            level.cursor = tree.next(level.item, level.cursor);
        }
        level.branches = branches;
    }

    /// Whether the search has come to this solution, which is given as the option of each primary
    /// item. An item's options are tried in the order of their numbers.
    pub fn has_reached(&self, option_of: &[u32]) -> bool {
        for (at, level) in self.levels.iter().enumerate() {
            let wanted = Some(option_of[level.item as usize]);
            if wanted != level.option || at == self.placed.len() {
                return wanted <= level.option;
            }
        }
        self.phase == Phase::Retreat
    }
}

impl Level {
    fn event(&self) -> Event {
        let item = self.item as usize;
        let Some(option) = self.option else {
            return Event::Closed { item };
        };
        Event::Placed {
            option: option as usize,
            cause: match self.degree {
                1 => Cause::LastOption(item),
                _ => Cause::Guess,
            },
        }
    }
}
