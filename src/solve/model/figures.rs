//! Figures, for each of the two encodings.
//!
//! In the plain one they are exact cover and nothing else. A relation has a secondary item for each
//! symbol of its first cell, which the other cell's symbols share if they do not go with it. Any other
//! condition is a path through its [graph](Graph). Exactly one option of each line is taken:
//!
//! ```text
//! the state is unused,  or an arc leaves it
//! the state is unused,  or an arc enters it
//! the symbol is unused, or an arc of this cell has it
//! the symbol is unused, or it is written in the cell
//! ```
//!
//! The quick encoding leaves them out of the matrix, as side constraints.

use std::sync::Arc;

use super::extras::{Extras, OptionId};
use crate::board::condition::automaton::Graph;
use crate::board::condition::{Condition, Law, Role, tightest_sum};
use crate::board::{Candidate, Grid, Shape, bits};
use crate::exact_cover::side::{Propagator, Scope, SideConstraints};

/// What an option of a figure stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FigurePart {
    pub figure: usize,
    /// The symbol that an arc reads, or that is unused. It is `None` for a state.
    pub candidate: Option<Candidate>,
    /// Whether it is an arc.
    pub is_arc: bool,
}

/// What the figures' options and primary items mean, in their order.
#[derive(Clone, Debug, Default)]
pub struct FigureParts {
    pub options: Vec<FigurePart>,
    pub first_item: usize,
    /// Each item's figure.
    pub items: Vec<usize>,
}

pub fn add_plain(shape: &Shape, extras: &mut Extras) -> FigureParts {
    let mut parts = FigureParts {
        first_item: extras.item_counts().0,
        ..FigureParts::default()
    };
    for condition in (shape.conditions().iter()).filter(|each| each.role != Role::Sharp) {
        match &condition.law {
            Law::Relation(relation) => {
                let (one, other) = (condition.cells[0], condition.cells[1]);
                for symbol in bits(extras.candidates()[one]) {
                    let partners = relation.partners(0, 1 << symbol);
                    let mut options = extras.writing(&[one], symbol);
                    let rivals = bits(extras.candidates()[other] & !partners);
                    match one == other {
                        true if partners >> symbol & 1 == 1 => {}
                        true => parts.forbid(condition, Candidate { cell: one, symbol }, extras),
                        false => {
                            options.extend(rivals.flat_map(|each| extras.writing(&[other], each)));
                            extras.at_most_one(options);
                        }
                    }
                }
            }
            Law::Automaton(graph) => parts.add_paths(condition, graph, extras),
            Law::Sum(sum) => {
                let graph = sum.graph();
                (graph.iter()).for_each(|graph| parts.add_paths(condition, graph, extras));
            }
        }
    }
    parts
}

impl FigureParts {
    fn add_paths(&mut self, condition: &Condition, graph: &Graph, extras: &mut Extras) {
        let state = FigurePart {
            figure: condition.figure,
            candidate: None,
            is_arc: false,
        };
        let mut masks = condition.masks(|cell| extras.candidates()[cell]);
        if !condition.narrow(&mut masks) {
            return self.exactly_one(state, Vec::new(), extras);
        }
        // By state: the arcs that leave it, and those that enter it.
        let mut arcs_of = vec![[Vec::new(), Vec::new()]; graph.states];
        for ((&cell, edges), mask) in condition.cells.iter().zip(&graph.layers).zip(masks) {
            for symbol in bits(extras.candidates()[cell]) {
                let (own, mut arcs) = (Candidate { cell, symbol }, Vec::new());
                let arc = FigurePart {
                    candidate: Some(own),
                    is_arc: true,
                    ..state
                };
                for edge in (edges.iter()).filter(|edge| (edge.symbols & mask) >> symbol & 1 == 1) {
                    let option = self.new_option(arc, extras);
                    arcs_of[edge.from as usize][0].push(option);
                    arcs_of[edge.to as usize][1].push(option);
                    arcs.push(option);
                }
                self.add_symbol(condition, own, arcs, extras);
            }
        }
        for (number, [leaving, entering]) in arcs_of.into_iter().enumerate() {
            if number == 0 {
                self.exactly_one(state, entering, extras);
            } else if number + 1 == graph.states {
                self.exactly_one(state, leaving, extras);
            } else if !(leaving.is_empty() && entering.is_empty()) {
                self.both_or_unused(state, [leaving, entering], extras);
            }
        }
    }

    fn forbid(&mut self, condition: &Condition, own: Candidate, extras: &mut Extras) {
        self.add_symbol(condition, own, Vec::new(), extras);
    }

    /// The symbol is written just if one of the arcs is taken.
    fn add_symbol(
        &mut self,
        condition: &Condition,
        own: Candidate,
        arcs: Vec<OptionId>,
        extras: &mut Extras,
    ) {
        let part = FigurePart {
            figure: condition.figure,
            candidate: Some(own),
            is_arc: false,
        };
        let writing = extras.writing(&[own.cell], own.symbol);
        self.both_or_unused(part, [arcs, writing], extras);
    }

    fn both_or_unused(&mut self, part: FigurePart, lists: [Vec<OptionId>; 2], extras: &mut Extras) {
        let unused = self.new_option(part, extras);
        for mut options in lists {
            options.push(unused);
            self.exactly_one(part, options, extras);
        }
    }

    fn new_option(&mut self, part: FigurePart, extras: &mut Extras) -> OptionId {
        self.options.push(part);
        extras.new_option()
    }

    fn exactly_one(&mut self, part: FigurePart, options: Vec<OptionId>, extras: &mut Extras) {
        self.items.push(part.figure);
        extras.exactly_one(options);
    }
}

#[derive(Debug)]
struct Conditions(Vec<Condition>);

impl Propagator for Conditions {
    fn narrow(&self, constraint: usize, domains: &mut [u32]) -> bool {
        self.0[constraint].narrow(domains)
    }

    fn widen(&self, constraint: usize, domains: &mut [u32], widest: &[u32]) {
        self.0[constraint].widen(domains, widest);
    }
}

/// The cells are the variables, and their symbols the values.
pub fn side_constraints(puzzle: &Grid, options: &[Candidate]) -> SideConstraints {
    let sharpest = puzzle.shape().sharpest_conditions();
    let mut conditions = Vec::from_iter(sharpest.map(|(_, condition)| condition.clone()));
    conditions.extend(tightest_sum(puzzle.shape()));
    let scope = |condition: &Condition| Scope {
        variables: condition.cells.clone(),
        is_idempotent: condition.is_idempotent(),
    };
    SideConstraints {
        variables: puzzle.cells().len(),
        values: options.iter().map(|&each| each.into()).collect(),
        scopes: conditions.iter().map(scope).collect(),
        propagator: Arc::new(Conditions(conditions)),
    }
}
