//! The ticks of an iteration, read from the trail, so that the inner loops need not report them.

use super::Learning;
use super::fact::Fact;
use crate::matrix::Matrix;
use crate::trace::{Act, Tracer};

impl Learning {
    pub fn facts(&self) -> &[Fact] {
        self.trail.facts()
    }

    /// An iteration undoes the latest facts of the trail, if any, and then adds new ones.
    pub fn trace_since(&self, before: &[Fact], matrix: &Matrix, tracer: &mut impl Tracer) {
        let after = self.facts();
        let kept = before
            .iter()
            .zip(after)
            .take_while(|(old, new)| old == new)
            .count();
        let is_set_aside = |&node: &u32| matrix.colour_of(node).is_none();
        for fact in before[kept..].iter().rev() {
            let option = fact.option();
            if fact.is_taken() {
                for node in matrix.nodes_of(option).rev().filter(is_set_aside) {
                    tracer.note(Act::PutBack(option), Some(matrix.item_of(node)));
                }
                tracer.note(Act::TakeBack(option), None);
            } else {
                for node in matrix.nodes_of(option) {
                    tracer.note(Act::Restore(option), Some(node));
                }
            }
        }
        for fact in &after[kept..] {
            let option = fact.option();
            if fact.is_taken() {
                tracer.note(Act::Place(option), None);
                for node in matrix.nodes_of(option).filter(is_set_aside) {
                    tracer.note(Act::SetAside(option), Some(matrix.item_of(node)));
                }
            } else {
                for node in matrix.nodes_of(option) {
                    tracer.note(Act::Drop(option), Some(node));
                }
            }
        }
    }
}
