//! A puzzle's rules in words, for beside the board and above a drawing.

use std::collections::BTreeSet;

use super::{Message, Value};
use crate::board::kinds::PILL_ARROW;
use crate::board::outline::pieces;
use crate::board::{Constraint, Entry, Group, HouseKind, Kind, Number, Placed, Rules, Shape};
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

    /// For all the figures of one kind.
    fn of_figures(alike: &[Placed]) -> Self {
        let Placed { kind, side, .. } = alike[0];
        let settings = BTreeSet::from_iter(alike.iter().map(|it| it.number() as usize));
        let is_mixed = matches!(kind.number, Number::Setting(_))
            && settings.len() > 1
            && kind.entry != Entry::Switch
            && *kind != PILL_ARROW;
        let Self { title, statement } = Self::of_kind(kind, settings, side);
        let note = is_mixed.then(|| message!("statement-by-number"));
        let statement = Message::passage([statement].into_iter().chain(note));
        Self { title, statement }
    }

    pub fn of_kind(kind: &Kind, numbers: impl IntoIterator<Item = usize>, side: usize) -> Self {
        let (name, numbers) = (kind.name, Value::from_iter(numbers));
        Self {
            title: kind.title(),
            statement: message!("drawn-{name}.statement", numbers, highest = side),
        }
    }
}

/// The rules beyond those of the rows, columns and boxes.
pub fn statements_of(shape: &Shape) -> Vec<Statement> {
    let is_split = |cage: &Group| pieces(&cage.cells, shape.size().side()).len() > 1;
    let others = [
        ("jigsaw", shape.regions().is_some()),
        ("latin", !shape.has_boxes()),
        ("killer", !shape.cages().is_empty()),
        ("limits", shape.has_limits()),
        ("split-cages", shape.cages().iter().any(is_split)),
    ];
    let others = (others.into_iter()).filter_map(|(name, applies)| applies.then_some(name));
    let named = shape.named_rules().map(|rule| rule.definition().name);
    let figures = shape.figures_by_kind().map(Statement::of_figures);
    (named.chain(others).map(Statement::named).chain(figures)).collect()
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
    // Disjoint groups and extra regions need their own statements to be understood.
    let is_plain = |kind| !matches!(kind, HouseKind::Group | HouseKind::Extra);
    let kinds = (shape.kinds().iter()).filter(|(kind, houses)| houses.len() > 1 && is_plain(*kind));
    let houses = kinds.map(|(kind, _)| message!("main-rule-house", kind = kind.name()));
    message!("main-rule", alphabet, houses = Value::from_iter(houses))
}
