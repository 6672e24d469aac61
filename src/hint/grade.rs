//! A puzzle's level, found quickly: every deduction is made as it is met, and none is explained.

use super::notes::Notes;
use super::techniques::{self, Finder};
use super::{Level, Technique};
use crate::board::Grid;
use crate::sliced::pause;

/// A puzzle with its singles filled in.
pub(crate) struct Grader(Notes);

impl Grader {
    /// The puzzle must have a solution.
    pub fn new(puzzle: &Grid) -> Self {
        let mut grader = Self(Notes::new(puzzle));
        grader.place_singles();
        grader
    }

    pub fn grid(&self) -> &Grid {
        self.0.grid()
    }

    pub fn is_done(&self) -> bool {
        self.0.is_full()
    }

    /// The lowest level whose techniques finish the puzzle, unless that is above the ceiling. None
    /// of them assumes uniqueness, so a puzzle with a level has just one solution. The hints have a
    /// few more techniques, and may find it easier.
    pub async fn level(mut self, ceiling: Level) -> Option<Level> {
        let mut level = Level::Easy;
        let allowed = self.techniques(ceiling);
        while !self.is_done() {
            level = level.max(self.deduce_some(&allowed).await?.level());
            self.place_singles();
        }
        Some(level)
    }

    /// Goes as far as the techniques up to the ceiling can. That does not depend on their order, so
    /// a killer's totals, which are slow to find, wait for the others.
    pub async fn advance(&mut self, ceiling: Level) {
        use Technique::{Innies, JointTotal, Outies};
        let mut allowed = self.techniques(ceiling);
        allowed.sort_by_key(|technique| {
            let is_slow = matches!(technique, Innies(_) | Outies(_) | JointTotal);
            (technique.level().max(Level::Medium), is_slow)
        });
        while !self.is_done() && self.deduce_some(&allowed).await.is_some() {
            self.place_singles();
        }
    }

    /// By cell: how many candidates it has left, or 0 if it is filled.
    pub fn candidate_counts(&self) -> impl Iterator<Item = usize> {
        self.0.cell_items().map(|cell| self.0.count(cell) as usize)
    }

    /// Leaves out unique rectangles, which assume that there is one solution, and almost locked
    /// sets, which are slow to find.
    fn techniques(&self, ceiling: Level) -> Vec<Technique> {
        use Technique::{AlsChain, AlsXz, UniqueRectangle};
        let mut all = Technique::beyond_singles(self.0.shape());
        all.retain(|each| {
            each.level() <= ceiling && !matches!(each, UniqueRectangle | AlsXz | AlsChain)
        });
        all
    }

    async fn deduce_some(&mut self, allowed: &[Technique]) -> Option<Technique> {
        pause().await;
        let mut finder = Finder::new(&self.0);
        for &technique in allowed {
            let found = finder.find(technique).await;
            if !found.is_empty() {
                drop(finder);
                found.iter().for_each(|each| each.apply(&mut self.0));
                return Some(technique);
            }
        }
        None
    }

    fn place_singles(&mut self) {
        let notes = &mut self.0;
        let mut has_placed = true;
        while std::mem::take(&mut has_placed) {
            for item in notes.house_items().chain(notes.cell_items()) {
                if notes.count(item) == 1 {
                    let single = notes.candidates(item).next();
                    single.into_iter().for_each(|single| notes.place(single));
                    has_placed = true;
                }
            }
            for last in techniques::killer::last_cells(notes) {
                last.apply(notes);
                has_placed = true;
            }
        }
    }
}
