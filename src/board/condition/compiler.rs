//! What a kind of figure states its rule with. Values count from 1.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::automaton::{Automaton, Step};
use super::{Condition, Law, Relation, Role, Sum};
use crate::board::{Placed, Shape};

/// The most arcs that a puzzle's figures may unroll to, since each is an option of the plain matrix.
pub const MOST_ARCS: usize = 4_000_000;
/// A state counts as at least so many arcs, which keeps the matrix's items within their limit too.
const LEAST_ARCS_A_STATE: usize = 12;
/// A sharp condition with more states costs more time than it saves.
const MOST_SHARP_STATES: usize = 1500;
const MOST_SHARP_SUM_STATES: usize = 40;
/// Once sharp conditions have had so many states in all, the rest go without.
const MOST_SHARP_STATES_IN_ALL: usize = 200_000;
/// More parts than this are each compared with the shortest alone, and not with each other.
const MOST_PARTS_COMPARED: usize = 8;

pub struct Compiler<'a> {
    /// It has its houses, cages and figures, but no conditions yet.
    pub shape: &'a Shape,
    conditions: Vec<Condition>,
    figure: usize,
    states: usize,
    sharp_states: usize,
}

impl<'a> Compiler<'a> {
    fn new(shape: &'a Shape) -> Self {
        Self {
            shape,
            conditions: Vec::new(),
            figure: 0,
            states: 0,
            sharp_states: 0,
        }
    }

    /// The plain conditions that a further figure would have.
    pub fn compile_plainly(shape: &'a Shape, figure: &Placed) -> Vec<Condition> {
        let mut compiler = Self::new(shape);
        compiler.sharp_states = usize::MAX;
        (figure.kind.compile)(figure, &mut compiler);
        compiler.conditions
    }

    /// The conditions of all the shape's figures, or else the figure at which they grow too large.
    pub fn compile(shape: &'a Shape) -> Result<Vec<Condition>, usize> {
        let mut compiler = Self::new(shape);
        for (number, figure) in shape.figures().iter().enumerate() {
            compiler.figure = number;
            (figure.kind.compile)(figure, &mut compiler);
            if compiler.is_full() {
                return Err(number);
            }
        }
        Ok(compiler.conditions)
    }

    fn side(&self) -> usize {
        self.shape.size().side()
    }

    fn most_states(&self) -> usize {
        MOST_ARCS / self.side().max(LEAST_ARCS_A_STATE)
    }

    fn is_full(&self) -> bool {
        self.states > self.most_states()
    }

    fn add(&mut self, cells: &[usize], law: Law, role: Role) {
        self.conditions.push(Condition {
            figure: self.figure,
            cells: cells.to_vec(),
            law,
            role,
        });
    }

    fn add_plain(&mut self, cells: &[usize], law: Law, states: usize) {
        self.states += states + cells.len() * self.side();
        self.add(cells, law, Role::Plain);
    }

    /// Each pair of cells holds values that pass the test.
    pub fn relate(
        &mut self,
        pairs: impl IntoIterator<Item = [usize; 2]>,
        holds: impl Fn(i32, i32) -> bool,
    ) {
        // The second is for cells that must differ anyway: an X in a row never has a 5.
        let mut relations = [None, None];
        for pair @ [one, other] in pairs {
            if !self.is_full() {
                let differ = one != other && self.shape.gap(one, other) > 0;
                let holds = |a, b| holds(a, b) && !(differ && a == b);
                let relation = relations[usize::from(differ)]
                    .get_or_insert_with(|| Arc::new(Relation::new(self.side(), &holds)));
                self.add_plain(&pair, Law::Relation(Arc::clone(relation)), 0);
            }
        }
    }

    /// The automaton can read all the cells, in this order.
    pub fn read(&mut self, cells: &[usize], numbers: &[i32], step: Step) {
        match self
            .automaton(cells, numbers, step)
            .graph(self.most_states())
        {
            Some(graph) => {
                self.add_plain(cells, Law::Automaton(Arc::clone(&graph)), graph.unmerged)
            }
            None => self.states += self.most_states() + 1,
        }
    }

    /// Like [`Self::read`], for an automaton that implies all that this figure has stated so far.
    /// It is left out if it is too large.
    pub fn sharpen(&mut self, cells: &[usize], numbers: &[i32], step: Step) {
        let own = self.conditions.iter().rev();
        let count = own.take_while(|each| each.figure == self.figure).count();
        let automaton = self.automaton(cells, numbers, step);
        self.subsume(count, cells, automaton, MOST_SHARP_STATES);
    }

    fn automaton<'b>(&self, cells: &[usize], numbers: &'b [i32], step: Step) -> Automaton<'b> {
        Automaton {
            step,
            numbers,
            cells: cells.len(),
            side: self.side(),
        }
    }

    /// Lets the automaton stand for the latest `count` conditions.
    fn subsume(&mut self, count: usize, cells: &[usize], automaton: Automaton, most: usize) {
        if self.sharp_states > MOST_SHARP_STATES_IN_ALL {
            return;
        }
        let graph = automaton.graph(most);
        self.sharp_states += graph.as_ref().map_or(most, |graph| graph.unmerged);
        if let Some(graph) = graph {
            let latest = self.conditions.iter_mut().rev().take(count);
            latest.for_each(|each| each.role = Role::Subsumed);
            self.add(cells, Law::Automaton(graph), Role::Sharp);
        }
    }

    /// The cells' values, each times its part's weight, add up to the total.
    pub fn add_up(&mut self, parts: &[(i32, &[usize])], total: i32) {
        let mut weights = BTreeMap::new();
        for &(weight, cells) in parts {
            for &cell in cells {
                *weights.entry(cell).or_insert(0) += weight;
            }
        }
        let mut terms = Vec::from_iter(weights.into_iter().filter(|&(_, weight)| weight != 0));
        match terms[..] {
            [] if total == 0 => return,
            [(one, times), (other, other_times)] => {
                return self.relate([[one, other]], |a, b| times * a + other_times * b == total);
            }
            _ => {}
        }
        let (mut cells, mut groups) = (Vec::new(), Vec::new());
        while let Some((weight, group)) = self.take_largest_group(&mut terms) {
            groups.push((weight, cells.len()..cells.len() + group.len()));
            cells.extend(group);
        }
        let sum = Arc::new(Sum::new(groups, total, self.side()));
        self.add_plain(&cells, Law::Sum(Arc::clone(&sum)), sum.most_states());
        sum.as_automaton(true, |automaton| {
            self.subsume(1, &cells, automaton, MOST_SHARP_SUM_STATES);
        });
    }

    /// Takes out cells that have one weight and must all differ: the most that a house has, and
    /// any others that differ from all of those.
    fn take_largest_group(&self, terms: &mut Vec<(usize, i32)>) -> Option<(i32, Vec<usize>)> {
        let mut counts = BTreeMap::new();
        for &(cell, weight) in &*terms {
            for &house in self.shape.houses_of(cell) {
                *counts.entry((house, weight)).or_insert(0) += 1;
            }
        }
        let ((house, weight), _) = counts.into_iter().max_by_key(|&(_, count)| count)?;
        let is_inside = |&mut (cell, own): &mut (usize, i32)| {
            own == weight && self.shape.houses_of(cell).contains(&house)
        };
        let mut group = Vec::from_iter(terms.extract_if(.., is_inside).map(|(cell, _)| cell));
        terms.retain(|&(cell, own)| {
            let joins = own == weight
                && group.len() < self.side()
                && group.iter().all(|&other| self.shape.gap(cell, other) > 0);
            group.extend(joins.then_some(cell));
            !joins
        });
        Some((weight, group))
    }

    /// All the parts have the same sum.
    pub fn balance(&mut self, mut parts: Vec<Vec<usize>>) {
        parts.sort_by_key(Vec::len);
        let compared = match parts.len() > MOST_PARTS_COMPARED {
            true => 1,
            false => parts.len(),
        };
        for (at, one) in parts.iter().enumerate().take(compared) {
            for other in &parts[at + 1..] {
                self.add_up(&[(-1, one), (1, other)], 0);
            }
        }
    }
}
