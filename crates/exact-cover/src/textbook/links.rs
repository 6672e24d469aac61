//! The textbook search on dancing links. A cursor is a node in the chosen item's ring.
//!
//! An item that has room for more than one further option is not covered. Instead each option that
//! it tries is *withdrawn* from the matrix until the item is done with, so that no set of options
//! is found twice. If the item needs no more, its last cursor is its header, which places nothing.

use super::Tree;
use super::tournament::Tournament;
use crate::matrix::Matrix;
use crate::trace::{Act, Tracer};

/// Which item to branch on.
#[derive(Clone, Debug)]
enum Rule {
    FewestOptions,
    /// The same choice, without a look at every item.
    FewestOfMany(Tournament),
    First,
}

/// What the search keeps beside its matrix.
#[derive(Clone, Debug)]
pub(crate) struct Links {
    rule: Rule,
    /// The withdrawn options, with `None` where a level's begin.
    withdrawn: Vec<Option<u32>>,
    /// How many items it has looked at to choose one.
    pub looks: u64,
}

impl Links {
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
            withdrawn: Vec::new(),
            looks: 0,
        }
    }
}

/// `PLAIN` promises that the matrix has no colour or multiplicity, so the search need not ask.
pub(crate) struct Dance<'a, T, const PLAIN: bool> {
    pub links: &'a mut Links,
    pub matrix: &'a mut Matrix,
    pub tracer: &'a mut T,
}

impl<T: Tracer, const PLAIN: bool> Tree for Dance<'_, T, PLAIN> {
    fn choose(&mut self) -> Option<(u32, u32)> {
        let (matrix, mut looks) = (&*self.matrix, 0);
        let items = matrix.uncovered_items().inspect(|_| looks += 1);
        let with_degree = |item| Some((item, matrix.degree(item)?));
        let chosen = match &self.links.rule {
            Rule::FewestOfMany(tournament) => tournament.winner(),
            Rule::First => items.filter_map(with_degree).next(),
            _ if !PLAIN && matrix.has_multiplicities() => fewest(items.filter_map(with_degree)),
            _ => fewest(items.map(|item| (item, matrix.len(item)))),
        };
        self.links.looks += looks;
        chosen
    }

    fn open(&mut self, item: u32) -> u32 {
        self.tracer.note(Act::Choose(item), None);
        if !self.commit(item) {
            self.links.withdrawn.push(None);
        }
        self.matrix.below(item)
    }

    fn enter(&mut self, item: u32, node: u32) -> Option<u32> {
        if node == item {
            return None;
        }
        let option = self.matrix.option_of(node);
        self.tracer.note(Act::Place(option), None);
        self.skip(item, node);
        for sibling in self.matrix.siblings(node) {
            self.commit(sibling);
        }
        Some(option)
    }

    fn leave(&mut self, item: u32, node: u32) {
        if node == item {
            return;
        }
        for sibling in self.matrix.siblings(node).rev() {
            self.uncommit(sibling);
        }
        (self.tracer).note(Act::TakeBack(self.matrix.option_of(node)), None);
    }

    #[inline]
    fn skip(&mut self, item: u32, node: u32) {
        if self.withdraws(item) {
            let option = self.matrix.option_of(node);
            self.matrix.unlink_option(option, |_, _| {});
            self.links.withdrawn.push(Some(option));
            self.note_option(option, Act::Withdraw(option));
        }
    }

    fn next(&self, _: u32, node: u32) -> u32 {
        self.matrix.below(node)
    }

    fn close(&mut self, item: u32) {
        if self.withdraws(item) {
            while let Some(Some(option)) = self.links.withdrawn.pop() {
                self.matrix.relink_option(option);
                self.note_option(option, Act::Restore(option));
            }
        }
        self.uncommit(item);
    }
}

impl<T: Tracer, const PLAIN: bool> Dance<'_, T, PLAIN> {
    fn withdraws(&self, item: u32) -> bool {
        !PLAIN && self.matrix.has_multiplicities() && !self.matrix.is_covered(item)
    }

    #[inline(always)]
    fn commit(&mut self, node: u32) -> bool {
        let has_changed_links = self.matrix.commit::<PLAIN>(node, self.tracer);
        self.note_item(node, has_changed_links);
        has_changed_links
    }

    #[inline(always)]
    fn uncommit(&mut self, node: u32) {
        let has_changed_links = self.matrix.uncommit::<PLAIN>(node, self.tracer);
        self.note_item(node, has_changed_links);
    }

    #[inline(always)]
    fn note_item(&mut self, node: u32, has_changed_links: bool) {
        if let Rule::FewestOfMany(tournament) = &mut self.links.rule {
            let item = self.matrix.item_of(node);
            match has_changed_links {
                true => tournament.update_around(self.matrix, item),
                false => tournament.update(self.matrix, item),
            }
        }
    }

    fn note_option(&mut self, option: u32, act: Act) {
        for node in self.matrix.nodes_of(option) {
            self.tracer.note(act, Some(node));
            self.note_item(node, false);
        }
    }
}

/// The first of the items with the lowest degree.
fn fewest(items: impl Iterator<Item = (u32, u32)>) -> Option<(u32, u32)> {
    let (mut best, mut fewest) = (None, u32::MAX);
    for (item, degree) in items {
        if degree < fewest {
            (best, fewest) = (Some(item), degree);
            if degree == 0 {
                break;
            }
        }
    }
    Some((best?, fewest))
}
