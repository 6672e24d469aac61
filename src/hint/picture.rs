//! A step as the page shows it: its words, and its evidence laid out on the board.

use serde::Serialize;

use super::exclusion::witnesses;
use super::forcing::{Forcing, Inference};
use super::notes::Notes;
use super::step::Reason;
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
            about: deduction.technique.about_under(notes.shape()),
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
        picture.draw_premises(step);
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
            Reason::Wing { pivot, wings } => {
                self.bases = cells_of(&[*pivot], notes);
                for (at, wing) in (1..).zip(wings) {
                    let choice = self.spot(wing.choice, Role::Possible, None);
                    let lost = self.follow(choice, wing.lost, false, at);
                    self.follow(lost, wing.forced, true, at);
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
            Reason::Forcing(forcing) => self.draw_forcing(forcing, notes),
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
    }

    fn draw_forcing(&mut self, forcing: &Forcing, notes: &Notes) {
        let shape = notes.shape();
        self.bases = cells_of(&forcing.last_items(), notes);
        let added_up = Vec::from_iter(forcing.sums_used().flat_map(Sum::items));
        self.covers = cells_of(&added_up, notes);
        self.covers.retain(|cell| !self.bases.contains(cell));
        // By inference: the spot that arrows from it start at.
        let mut anchors = Vec::new();
        let parts = forcing
            .inferences
            .iter()
            .map(|&each| (Vec::from_iter(each.item()), Some(each)))
            .chain([(forcing.last_items(), None)]);
        for (at, (items, inference)) in parts.enumerate() {
            let mut anchor = inference
                .and_then(Inference::placed)
                .map(|placed| self.spot(placed, Role::True, Some(at)));
            let mut source = None;
            for candidate in items.into_iter().flat_map(|item| notes.candidates(item)) {
                if inference.is_some_and(|own| own.keeps(candidate, shape)) {
                    let spot = self.spot(candidate, Role::Possible, Some(at));
                    anchor.get_or_insert(spot);
                } else if let Some(cause) = forcing.cause_of(candidate, at, shape) {
                    source = Some(self.follow(anchors[cause], candidate, false, at));
                }
            }
            // A sum's arrow comes from the latest inference that bore on any of its cells.
            if let Some(sum) = inference.and_then(Inference::sum) {
                let all = forcing.sums[sum]
                    .items()
                    .flat_map(|item| notes.candidates(item));
                let latest = all
                    .filter_map(|each| forcing.cause_of(each, at, shape))
                    .max();
                source = latest
                    .map(|cause| anchors[cause])
                    .filter(|&from| Some(from) != anchor);
            }
            if let Some((from, to)) = source.zip(anchor) {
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

    /// All that is left of each premise, and what earlier steps took from it. A sum's cells have
    /// mostly lost so much that it would only be clutter.
    fn draw_premises(&mut self, step: &Step) {
        let basic = match step.deduction.rests_on_sums() {
            true => &step.notes,
            false => &Notes::new(step.notes.grid()),
        };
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
