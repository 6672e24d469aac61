use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use hexadoku::answer::Counted;
use hexadoku::exact_cover::Approximation;
use hexadoku::notation::{Alphabet, Reading};
use hexadoku::wording::Message;
use hexadoku::{Counter, Strategy, message};
use serde::Serialize;

use crate::input::Puzzle;
use crate::run::Task;
use crate::writer::{counted, roughly};

pub struct Count {
    pub strategy: Strategy,
    pub limit: u64,
    /// The solutions found so far in all puzzles, for the progress bar.
    pub found: Arc<AtomicU64>,
}

impl Task for Count {
    type Answer = (hexadoku::Count, Option<Approximation>);

    fn answer(&self, puzzle: &Puzzle, mut go_on: impl FnMut() -> bool) -> Self::Answer {
        let mut counter =
            Counter::new(&puzzle.reading.grid, self.limit, self.strategy).estimating();
        loop {
            let before = counter.count().solutions;
            let is_done = counter.run_while(|| false);
            self.found
                .fetch_add(counter.count().solutions - before, Ordering::Relaxed);
            if is_done || !go_on() {
                return (counter.count(), counter.estimate());
            }
        }
    }

    fn plain(&self, (count, _): &Self::Answer, _: &Puzzle, _: Alphabet) -> String {
        counted(count.solutions, count.is_exact)
    }

    fn json(
        &self,
        &(count, estimate): &Self::Answer,
        puzzle: &Reading,
        _: Alphabet,
    ) -> impl Serialize {
        Counted::new(puzzle, count, estimate)
    }

    fn note(&(_, estimate): &Self::Answer) -> Option<Message> {
        Some(message!(
            "command-estimate-solutions",
            solutions = roughly(estimate?)
        ))
    }

    fn is_several((count, _): &Self::Answer) -> bool {
        count.solutions > 1
    }

    fn running_figure(&self) -> Option<Arc<AtomicU64>> {
        Some(Arc::clone(&self.found))
    }

    fn is_set_apart(&self) -> bool {
        false
    }
}
