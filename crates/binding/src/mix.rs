//! A kind of puzzle, as the page writes it.

use hexadoku::board::{Constraint, Motif, Rules, Shape};
use hexadoku::game::{Outlines, RuleName};
use serde::Serialize;
use tsify::Tsify;

/// The rules of a kind of puzzle, apart from where its regions, cages and figures lie.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Mix {
    pub rules: Vec<Rules>,
    /// A box's rows and columns, unless they are the usual ones. One row stands for no boxes.
    #[tsify(optional)]
    pub boxes: Option<(usize, usize)>,
    is_jigsaw: bool,
    is_killer: bool,
    #[tsify(optional, type = "Motif | \"figures\" | undefined")]
    figures: Option<RuleName>,
}

impl Mix {
    pub fn of(shape: &Shape) -> Self {
        let boxes = shape.constraints().iter().find_map(|each| match *each {
            Constraint::Boxes { rows, cols } => Some((rows, cols)),
            Constraint::NoBoxes => Some((1, shape.size().side())),
            _ => None,
        });
        let mixed = (!shape.figures().is_empty()).then_some(RuleName::Outlined(Outlines::Figures));
        Self {
            figures: Motif::of(shape).map(RuleName::Drawn).or(mixed),
            rules: shape.named_rules().collect(),
            boxes,
            is_jigsaw: shape.regions().is_some(),
            is_killer: !shape.cages().is_empty(),
        }
    }
}
