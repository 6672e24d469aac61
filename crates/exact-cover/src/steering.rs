//! Steering a textbook search to a part of its tree. None of it applies to the learning search.

use std::ops::Range;

use super::matrix::Matrix;
use super::search::{Machine, Search, Strategy};
use super::textbook::links::Dance;
use super::textbook::masks::Masks;
use super::textbook::{Part, Textbook};

/// The trial between links and masks measures this many iterations, after as many that it does not:
/// the first way down is unlike the rest of a search.
const TRIAL: u64 = 400;

impl Search {
    /// The textbook search, on links or on masks, whichever is quicker at the start. Their trees
    /// are the same, but masks have no link updates to count.
    #[doc(hidden)]
    pub fn quickest_textbook(matrix: Matrix) -> Self {
        let Some(masks) = Masks::of(&matrix) else {
            return Self::new(matrix, Strategy::Textbook);
        };
        let masks = Self::with_machine(matrix.clone(), Machine::Masks(Textbook::default(), masks));
        let links = Self::new(matrix, Strategy::Textbook);
        let cost = |search: &Self| {
            let mut search = search.clone();
            let [before, after] = [(); 2].map(|()| {
                (0..TRIAL).for_each(|_| _ = search.advance(1));
                search.work()
            });
            after - before
        };
        if cost(&masks) < cost(&links) {
            masks
        } else {
            links
        }
    }

    pub(super) fn textbook(&self) -> Option<&Textbook> {
        match &self.machine {
            Machine::Learning(_) => None,
            Machine::Textbook(textbook, _) | Machine::Masks(textbook, _) => Some(textbook),
        }
    }

    fn textbook_mut(&mut self) -> Option<&mut Textbook> {
        match &mut self.machine {
            Machine::Learning(_) => None,
            Machine::Textbook(textbook, _) | Machine::Masks(textbook, _) => Some(textbook),
        }
    }

    /// See [`Textbook::new_degree`].
    pub(super) fn new_degree(&self) -> Option<u32> {
        self.textbook()?.new_degree()
    }

    /// See [`Textbook::narrow`].
    pub(super) fn narrow(&mut self, branches: Range<u32>) {
        match &mut self.machine {
            Machine::Learning(_) => {}
            Machine::Masks(textbook, masks) => textbook.narrow(masks, branches),
            Machine::Textbook(textbook, links) => {
                let (matrix, tracer) = (&mut self.matrix, &mut ());
                textbook.narrow(
                    &mut Dance::<_, false> {
                        links,
                        matrix,
                        tracer,
                    },
                    branches,
                );
            }
        }
    }

    /// Gives up what is left, and then searches only this part, which must be of the same tree.
    #[doc(hidden)]
    pub fn start_on(&mut self, part: &Part) {
        if self.textbook().is_some_and(Textbook::is_entering) {
            self.advance(1);
        }
        let Some(textbook) = self.textbook_mut() else {
            return;
        };
        textbook.abandon();
        self.advance(1);
        if let Some(textbook) = self.textbook_mut() {
            textbook.restart();
        }
        for branches in &part.0 {
            while self.advance(1).is_none() && self.new_degree().is_none() {}
            self.narrow(branches.clone());
        }
    }

    /// Gives up a part of what is left, if there is any to spare.
    #[doc(hidden)]
    pub fn split(&mut self) -> Option<Part> {
        self.textbook_mut()?.split()
    }

    /// All that is left, if it is about to enter a branch of a fork. A part cannot begin elsewhere.
    #[doc(hidden)]
    pub fn remainder(&self) -> Option<Part> {
        self.textbook()?.remainder()
    }

    /// The share of its tree that is left, by Knuth's measure, which takes the branches of a node
    /// to be alike in size. The learning search has no such tree.
    #[doc(hidden)]
    pub fn share_left(&self) -> Option<f64> {
        Some(self.textbook()?.share_left())
    }
}
