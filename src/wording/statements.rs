//! A puzzle's rules in words, for beside the board and above a drawing.

use super::{Message, Value};
use crate::board::{Constraint, Group, Rules, Shape, Size};
use crate::message;
use crate::notation::Alphabet;

#[derive(Clone, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Statement {
    pub title: Message,
    pub statement: Message,
}

impl Statement {
    fn named(name: &str) -> Self {
        Self {
            title: message!("rule-{name}"),
            statement: message!("rule-{name}.statement"),
        }
    }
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
        let named = self.rules.iter().map(|rule| rule.definition().name);
        let others = [
            ("jigsaw", self.is_jigsaw),
            ("latin", self.is_latin_square),
            ("killer", self.is_killer),
            ("limits", self.has_limits),
            ("split-cages", self.has_split_cage),
        ];
        let others = others
            .into_iter()
            .filter_map(|(name, applies)| applies.then_some(name));
        named.chain(others).map(Statement::named).collect()
    }
}

pub fn title_of(rules: Rules) -> Message {
    Statement::named(rules.definition().name).title
}

/// How a sentence names a rule or a layout of boxes. Other constraints have no name.
pub fn name_of(constraint: &Constraint) -> Option<Message> {
    match *constraint {
        Constraint::Named(rules) => Some(message!("named-rule", rule = rules.definition().name)),
        Constraint::Boxes { rows, cols } => Some(message!("named-boxes", rows, columns = cols)),
        Constraint::NoBoxes => Some(message!("named-no-boxes")),
        _ => None,
    }
}

/// Such as "Each of 1-9 goes once in every row, column and box."
pub fn main_rule(shape: &Shape, alphabet: Alphabet) -> Message {
    let kinds = shape.kinds().iter().filter(|(_, houses)| houses.len() > 1);
    let houses = kinds.map(|(kind, _)| message!("main-rule-house", kind = kind.name()));
    message!("main-rule", alphabet, houses = Value::from_iter(houses))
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
