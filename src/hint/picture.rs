//! A step as the page shows it: its words, and its evidence laid out on the board.

use serde::Serialize;

use super::notes::Notes;
use super::step::{Inference, Reason};
use super::sums::{Argument, Origin, Sum};
use super::wording::Wording;
use super::{Step, Technique};
use crate::board::{Candidate, Item};
use crate::notation::Alphabet;

/// Cells are given by their index.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Picture {
    pub where_to_look: String,
    pub focus: Vec<usize>,
    pub technique: String,
    pub about: &'static str,
    pub nudge: String,
    pub reasons: Vec<String>,
    pub conclusion: String,
    pub finding: String,
    pub is_single: bool,
    /// What applying it does, as pairs of a cell and a symbol.
    pub place: Vec<(usize, usize)>,
    pub remove: Vec<(usize, usize)>,
    /// The cells of the houses that the step rests on, and of those that it bears on.
    pub bases: Vec<usize>,
    pub covers: Vec<usize>,
    /// Filled cells that are part of the reason.
    pub witnesses: Vec<usize>,
    pub spots: Vec<Spot>,
    pub arrows: Vec<Arrow>,
}

/// A candidate that is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Spot {
    pub cell: usize,
    pub symbol: usize,
    pub role: Role,
    /// Which of the reasons speaks of it, if only one does.
    pub reason: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    Placed,
    Removed,
    /// True or false under the chain's assumption.
    True,
    False,
    Possible,
    RemovedEarlier,
}

/// From one spot to another, by their places in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Arrow {
    pub from: usize,
    pub to: usize,
    /// Whether it makes its end true, and not false.
    pub forces: bool,
    pub reason: usize,
}

impl Picture {
    pub fn new(step: &Step, alphabet: Alphabet) -> Self {
        let (wording, notes, deduction) =
            (Wording::new(step, alphabet), &step.notes, &step.deduction);
        let mut picture = Self {
            where_to_look: wording.where_to_look(),
            focus: cells_of(&wording.focus(), notes),
            technique: deduction.technique.to_string(),
            about: deduction.technique.about(),
            nudge: wording.nudge(),
            reasons: wording.reasons(),
            conclusion: wording.conclusion(),
            finding: wording.finding(),
            is_single: matches!(deduction.reason, Reason::Single(_))
                || deduction.technique == Technique::LastInCage,
            place: deduction
                .place
                .iter()
                .map(|each| (each.cell, each.symbol))
                .collect(),
            remove: deduction
                .remove
                .iter()
                .map(|each| (each.cell, each.symbol))
                .collect(),
            bases: Vec::new(),
            covers: Vec::new(),
            witnesses: Vec::new(),
            spots: Vec::new(),
            arrows: Vec::new(),
        };
        // A candidate keeps the first role that it is given.
        for &candidate in &deduction.remove {
            picture.spot(candidate, Role::Removed, None);
        }
        if let Some(candidate) = deduction.place {
            picture.spot(candidate, Role::Placed, None);
        }
        picture.draw_reason(step);
        if !matches!(deduction.reason, Reason::Sum(..)) {
            picture.draw_premises(step);
        }
        picture
    }

    fn draw_reason(&mut self, step: &Step) {
        let notes = &step.notes;
        match &step.deduction.reason {
            Reason::Single(item) => {
                self.bases = cells_of(&[*item], notes);
                self.witnesses = witnesses(*item, notes);
            }
            Reason::Confined { bases, covers } => {
                (self.bases, self.covers) = (cells_of(bases, notes), cells_of(covers, notes))
            }
            Reason::Wing {
                pivot,
                wings,
                symbol,
            } => {
                self.bases = cells_of(&[*pivot], notes);
                for (at, (choice, lost)) in step
                    .wing_choices(*pivot, *wings, *symbol)
                    .into_iter()
                    .enumerate()
                {
                    let from = self.spot(choice, Role::Possible, None);
                    let lost_spot = self.follow(from, lost, false, at + 1);
                    self.follow(
                        lost_spot,
                        Candidate {
                            symbol: *symbol,
                            ..lost
                        },
                        true,
                        at + 1,
                    );
                }
            }
            Reason::Chain(links) => {
                let mut end = None;
                for (at, link) in links.iter().enumerate() {
                    let start = match end {
                        Some(end) => self.follow(end, link.from, false, at),
                        None => self.spot(link.from, Role::False, Some(at)),
                    };
                    end = Some(self.follow(start, link.to, true, at));
                }
            }
            Reason::Forcing {
                inferences,
                emptied,
            } => self.draw_forcing(inferences, *emptied, notes),
            Reason::CommonRival(item) => self.bases = cells_of(&[*item], notes),
            Reason::Sum(sum, argument) => self.draw_sum(sum, argument, notes),
            Reason::Search { .. } => {}
        }
    }

    fn draw_sum(&mut self, sum: &Sum, argument: &Argument, notes: &Notes) {
        self.bases = self.focus.clone();
        self.witnesses = sum.filled(notes.grid());
        let premises = argument.premises(sum);
        self.covers = match sum.origin {
            Origin::Cage(_) => cells_of(premises.get(sum.blanks.len()..).unwrap_or(&[]), notes),
            Origin::Total(_) => sum.blanks.clone(),
        };
        for candidate in premises.into_iter().flat_map(|item| notes.candidates(item)) {
            self.spot(candidate, Role::Possible, None);
        }
    }

    fn draw_forcing(&mut self, inferences: &[Inference], emptied: Item, notes: &Notes) {
        let shape = notes.shape();
        self.bases = cells_of(&[emptied], notes);
        // By inference: the spot that arrows from it start at.
        let mut anchors = Vec::new();
        let parts = inferences
            .iter()
            .map(|&each| (each.item(), Some(each)))
            .chain([(Some(emptied), None)]);
        for (at, (item, inference)) in parts.enumerate() {
            let mut anchor = inference
                .and_then(Inference::placed)
                .map(|placed| self.spot(placed, Role::True, Some(at)));
            let mut ruled_out = None;
            for candidate in item.into_iter().flat_map(|item| notes.candidates(item)) {
                if inference.is_some_and(|own| own.keeps(candidate, shape)) {
                    let spot = self.spot(candidate, Role::Possible, Some(at));
                    anchor.get_or_insert(spot);
                } else if let Some(cause) = inferences[..at]
                    .iter()
                    .position(|earlier| earlier.rules_out(candidate, shape))
                {
                    ruled_out = Some(self.follow(anchors[cause], candidate, false, at));
                }
            }
            if let Some((from, to)) = ruled_out.zip(anchor) {
                self.arrows.push(Arrow {
                    from,
                    to,
                    forces: true,
                    reason: at,
                });
            }
            anchors.extend(anchor);
        }
    }

    /// All that is left of each premise, and what earlier steps took from it.
    fn draw_premises(&mut self, step: &Step) {
        let basic = Notes::new(step.notes.grid());
        for item in step.deduction.premises() {
            for candidate in basic.candidates(item) {
                let role = if step.notes.has(candidate) {
                    Role::Possible
                } else {
                    Role::RemovedEarlier
                };
                self.spot(candidate, role, None);
            }
        }
    }

    fn spot(
        &mut self,
        Candidate { cell, symbol }: Candidate,
        role: Role,
        reason: Option<usize>,
    ) -> usize {
        self.spots
            .iter()
            .position(|spot| (spot.cell, spot.symbol) == (cell, symbol))
            .unwrap_or_else(|| {
                self.spots.push(Spot {
                    cell,
                    symbol,
                    role,
                    reason,
                });
                self.spots.len() - 1
            })
    }

    fn follow(&mut self, from: usize, candidate: Candidate, forces: bool, reason: usize) -> usize {
        let to = self.spot(
            candidate,
            if forces { Role::True } else { Role::False },
            Some(reason),
        );
        self.arrows.push(Arrow {
            from,
            to,
            forces,
            reason,
        });
        to
    }
}

fn cells_of(items: &[Item], notes: &Notes) -> Vec<usize> {
    let mut cells: Vec<usize> = items
        .iter()
        .flat_map(|item| item.cells(notes.shape()))
        .collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

/// Filled cells that between them rule out the item's other blanks or symbols, few as may be.
fn witnesses(item: Item, notes: &Notes) -> Vec<usize> {
    let (shape, grid) = (notes.shape(), notes.grid());
    let mut unexplained: Vec<_> = item
        .all_candidates(shape)
        .filter(|each| grid.cells()[each.cell].is_none())
        .collect();
    let filled: Vec<_> = grid
        .filled()
        .map(|(cell, symbol)| Candidate {
            cell,
            symbol: symbol.index(),
        })
        .collect();
    let mut witnesses = Vec::new();
    loop {
        let reach = |witness: &Candidate| {
            unexplained
                .iter()
                .filter(|each| witness.rivals(**each, shape))
                .count()
        };
        let Some(&best) = filled
            .iter()
            .max_by_key(|witness| reach(witness))
            .filter(|best| reach(best) > 0)
        else {
            return witnesses;
        };
        unexplained.retain(|&each| !best.rivals(each, shape));
        witnesses.push(best.cell);
    }
}
