//! The search tree as it grows, in a bounded number of nodes.

use serde::Serialize;

use super::scene::{Happening, Scene};
use crate::exact_cover::Cause;

/// When this many nodes are finished with, the smaller half of them go.
const MOST_CLOSED: usize = 200;
/// A run of no more steps than this, such as that of eight queens, keeps all its nodes.
const SHORT_RUN: u64 = 2000;

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TreeNode {
    /// The step that placed its option, and the one that took it back.
    pub step: u64,
    pub end: Option<u64>,
    /// The root's children have 1.
    pub depth: usize,
    pub is_guess: bool,
    /// Whether a solution was found at it, or at a node that is left out below it.
    pub has_solution: bool,
    /// Whether any node below it is left out.
    pub is_pruned: bool,
    /// How many options were placed with it.
    #[serde(skip)]
    placed: usize,
}

pub struct Tree {
    /// In the order of their steps, from the root. So each is followed by those below it.
    pub nodes: Vec<TreeNode>,
    /// Where the nodes that have no end yet are.
    open: Vec<usize>,
    /// A Sudoku has hundreds of forced placements for each guess, so it shows only the guesses.
    has_forced: bool,
}

impl Tree {
    pub fn new(has_forced: bool) -> Self {
        let mut tree = Self {
            nodes: Vec::new(),
            open: Vec::new(),
            has_forced,
        };
        tree.grow(0, 0, false);
        tree
    }

    /// It must be told of each step once, in order.
    pub fn note(&mut self, scene: &Scene) {
        match scene.latest {
            Happening::Placed(cause) if self.has_forced || cause == Cause::Guess => {
                self.grow(scene.step, scene.placed.len(), cause == Cause::Guess);
            }
            Happening::Found => self.nodes[self.open[self.open.len() - 1]].has_solution = true,
            Happening::Retreated(_) => {
                let kept = scene.placed.len();
                while let Some(at) = self.open.pop_if(|at| self.nodes[*at].placed > kept) {
                    self.nodes[at].end = Some(scene.step);
                }
                while scene.step > SHORT_RUN && self.nodes.len() - self.open.len() > MOST_CLOSED {
                    self.prune();
                }
            }
            _ => {}
        }
    }

    fn grow(&mut self, step: u64, placed: usize, is_guess: bool) {
        self.nodes.push(TreeNode {
            step,
            end: None,
            depth: self.open.len(),
            is_guess,
            has_solution: false,
            is_pruned: false,
            placed,
        });
        self.open.push(self.nodes.len() - 1);
    }

    /// A node lasts longer than any below it, so those that stay still make a tree.
    fn prune(&mut self) {
        let span = |node: &TreeNode| node.end.map(|end| end - node.step);
        let mut spans = Vec::from_iter(self.nodes.iter().filter_map(span));
        let middle = spans.len() / 2;
        let median = *spans.select_nth_unstable(middle).1;
        // The kept nodes on the way to the latest.
        let mut way: Vec<usize> = Vec::new();
        for node in std::mem::take(&mut self.nodes) {
            way.truncate(node.depth);
            match way.last() {
                Some(&above) if span(&node).is_some_and(|span| span <= median) => {
                    self.nodes[above].is_pruned = true;
                    self.nodes[above].has_solution |= node.has_solution;
                }
                _ => {
                    way.push(self.nodes.len());
                    self.nodes.push(node);
                }
            }
        }
        self.open =
            Vec::from_iter((0..self.nodes.len()).filter(|&at| self.nodes[at].end.is_none()));
    }
}
