//! A puzzle's rules in words, for beside the board and above a drawing.

use super::old_names::listed;
use crate::board::{Group, Rules, Shape, Size};
use crate::notation::Alphabet;

#[derive(Clone, Copy, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Statement {
    pub title: &'static str,
    pub statement: &'static str,
}

/// What sets a puzzle apart from a classic one.
pub struct Traits {
    pub rules: Vec<Rules>,
    pub is_jigsaw: bool,
    pub is_latin_square: bool,
    pub is_killer: bool,
    pub has_limits: bool,
    pub has_split_cage: bool,
}

impl Traits {
    pub fn of(shape: &Shape) -> Self {
        let is_split = |cage: &Group| first_cells_of_pieces(cage, shape.size()).len() > 1;
        Self {
            rules: shape.named_rules().collect(),
            is_jigsaw: shape.regions().is_some(),
            is_latin_square: !shape.has_boxes(),
            is_killer: !shape.cages().is_empty(),
            has_limits: shape.has_limits(),
            has_split_cage: shape.cages().iter().any(is_split),
        }
    }

    /// The rules beyond those of the rows, columns and boxes.
    pub fn statements(&self) -> Vec<Statement> {
        let mut all = Vec::new();
        let mut add = |applies: bool, title, statement| {
            all.extend(applies.then_some(Statement { title, statement }));
        };
        for rule in &self.rules {
            add(true, rule.definition().title, rule.definition().statement);
        }
        add(
            self.is_jigsaw,
            "Jigsaw",
            "Outlined regions take the place of the boxes.",
        );
        add(self.is_latin_square, "No boxes", "It is a Latin square.");
        add(
            self.is_killer,
            "Killer",
            "The numbers in a dashed cage differ, and add up to its small number, if it has one.",
        );
        add(
            self.has_limits,
            "Limits",
            "A cell with small shaded symbols holds one of them.",
        );
        add(
            self.has_split_cage,
            "Split cages",
            "Pieces with the same letter are one cage.",
        );
        all
    }
}

/// Such as "Each of 1-9 goes once in every row, column and box."
pub fn main_rule(shape: &Shape, alphabet: Alphabet) -> String {
    let kinds = shape.kinds().iter().filter(|(_, houses)| houses.len() > 1);
    let names = Vec::from_iter(kinds.map(|(kind, _)| kind.name().to_owned()));
    format!(
        "Each of {alphabet} goes once in every {}.",
        listed(names.into_iter(), "and")
    )
}

/// The first cell of each connected piece of the cage. Cells that touch only at a corner are not
/// connected.
pub fn first_cells_of_pieces(cage: &Group, size: Size) -> Vec<usize> {
    let (mut left, mut firsts) = (cage.cells.clone(), Vec::new());
    while !left.is_empty() {
        firsts.push(left[0]);
        let mut reached = vec![left.remove(0)];
        while let Some(cell) = reached.pop() {
            let is_beside = |other: &mut usize| size.cells_beside(cell).any(|each| each == *other);
            reached.extend(left.extract_if(.., is_beside));
        }
    }
    firsts
}
