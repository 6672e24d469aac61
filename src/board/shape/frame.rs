//! The costly part of a shape, which is cached so that puzzles with the same layout share it.

use std::sync::{Arc, Mutex, PoisonError};

use super::conflicts::Bonds;
use super::{HouseKind, Houses, named_rules};
use crate::board::rules::Effect;
use crate::board::{BoxSize, Constraint, Regions, Rules, Size};

/// What the named rules and the boxes or regions compile to.
#[derive(Debug)]
pub(in crate::board) struct Frame {
    pub(super) box_size: BoxSize,
    pub(super) houses: Houses,
    pub(super) implied_houses: Vec<Vec<usize>>,
    pub(super) bonds: Bonds,
}

#[derive(Clone, Debug, PartialEq)]
struct Plan {
    size: Size,
    box_size: BoxSize,
    has_boxes: bool,
    rules: Vec<Rules>,
}

/// The frames made so far. There are few: at most one for each mix of named rules and boxes.
#[derive(Debug, Default)]
pub(in crate::board) struct Frames(Mutex<Vec<(Plan, Arc<Frame>)>>);

impl Frame {
    /// One with `extra` houses is not cached, since there is no end to those.
    pub(super) fn shared(
        size: Size,
        constraints: &[Constraint],
        extra: Vec<Vec<usize>>,
    ) -> Arc<Self> {
        static WITHOUT_REGIONS: Frames = Frames(Mutex::new(Vec::new()));
        let mut plan = Plan {
            size,
            box_size: size.usual_box(),
            has_boxes: true,
            rules: named_rules(constraints).collect(),
        };
        let mut regions = None;
        for constraint in constraints {
            match constraint {
                &Constraint::Boxes { rows, cols } => plan.box_size = BoxSize { rows, cols },
                Constraint::NoBoxes => plan.has_boxes = false,
                Constraint::Regions(own) => regions = Some(own),
                _ => {}
            }
        }
        if !extra.is_empty() {
            return Arc::new(Self::new(&plan, regions, extra));
        }
        let frames = regions.map_or(&WITHOUT_REGIONS, Regions::frames);
        let mut frames = frames.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, frame)) = frames.iter().find(|(known, _)| *known == plan) {
            return Arc::clone(frame);
        }
        let frame = Arc::new(Self::new(&plan, regions, extra));
        frames.push((plan, Arc::clone(&frame)));
        frame
    }

    fn new(plan: &Plan, regions: Option<&Regions>, extra: Vec<Vec<usize>>) -> Self {
        let (size, side, box_size) = (plan.size, plan.size.side(), plan.box_size);
        let tiling = |house_of: &dyn Fn(usize) -> usize| {
            let mut houses = vec![Vec::new(); side];
            (0..size.cell_count()).for_each(|cell| houses[house_of(cell)].push(cell));
            houses
        };
        let mut groups = vec![
            (HouseKind::Row, tiling(&|cell| cell / side)),
            (HouseKind::Column, tiling(&|cell| cell % side)),
        ];
        if let Some(regions) = regions {
            groups.push((HouseKind::Region, tiling(&|cell| regions.number_at(cell))));
        } else if plan.has_boxes {
            groups.push((HouseKind::Box, tiling(&|cell| box_size.box_at(cell))));
        }
        let mut implied_houses = Vec::new();
        for rules in &plan.rules {
            implied_houses.extend(rules.implied_houses(box_size));
            if let Effect::Houses(kind, houses) = rules.definition().effect {
                groups.push((kind, houses(box_size)));
            }
        }
        groups.extend((!extra.is_empty()).then_some((HouseKind::Extra, extra)));
        let houses = Houses::new(size, groups);
        Self {
            box_size,
            bonds: Bonds::new(&plan.rules, &houses),
            houses,
            implied_houses,
        }
    }
}
