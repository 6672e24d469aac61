//! A step as the page shows it: its words, and its evidence laid out on the board.

mod drawing;
mod links;
mod mentioned;

use serde::Serialize;

use self::drawing::cells_of;
pub use self::drawing::{Arrow, Drawing, Role, Spot};
pub use self::links::LinkDiagram;
use super::Step;
use super::exclusion::witnesses;
use super::reason::{Escape, Reason};
use super::wording::{Mentions, Wording};
use crate::board::{Candidate, Item};
use crate::notation::Alphabet;
use crate::wording::Message;

/// A longer chain is never drawn whole.
const MOST_LINKS_AT_ONCE: usize = 5;

/// Cells are given by their index.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Diagram {
    pub where_to_look: Message,
    pub focus: Vec<usize>,
    /// The technique's title, and its fixed name.
    pub technique: Message,
    pub name: &'static str,
    pub about: Message,
    pub nudge: Message,
    /// A chain's links. They come before the reasons, which then only sum it up.
    pub links: Vec<LinkDiagram>,
    pub reasons: Vec<Message>,
    pub conclusion: Message,
    pub finding: Message,
    pub is_single: bool,
    /// What applying it does.
    pub place: Vec<Candidate>,
    pub remove: Vec<Candidate>,
    /// By cell: its candidates before the step, with a bit for each.
    pub candidates: Vec<u32>,
    /// Filled cells that are part of the reason.
    pub witnesses: Vec<usize>,
    pub drawing: Drawing,
}

impl Diagram {
    pub fn new(step: &Step, alphabet: Alphabet) -> Self {
        let (wording, notes, deduction) =
            (Wording::new(step, alphabet), &step.notes, &step.deduction);
        let mut mentions = Mentions::default();
        let reasons = wording.reasons(&mut mentions);
        let drawing = match &deduction.reason {
            Reason::Sum(..) | Reason::Figure(_) => mentioned::draw(step, &wording, &mentions),
            _ => draw(step, &wording),
        };
        let is_whole = !drawing.arrows.is_empty();
        Self {
            where_to_look: wording.where_to_look(),
            focus: cells_of(&wording.focus(), notes),
            technique: deduction.technique.title(),
            name: deduction.technique.fixed_name(),
            about: deduction.technique.description_under(notes.shape()),
            nudge: wording.nudge(),
            links: match &deduction.reason {
                Reason::Chain(links) if !deduction.technique.is_pattern() => {
                    links::of_chain(links, &wording, notes)
                }
                Reason::Forcing(forcing) => links::of_forcing(forcing, &wording, notes),
                _ => Vec::new(),
            },
            reasons,
            conclusion: wording.conclusion(),
            finding: wording.finding(),
            is_single: deduction.technique.is_single(),
            place: deduction.place.as_slice().to_vec(),
            remove: deduction.remove.clone(),
            candidates: notes.cell_items().map(|cell| notes.mask(cell)).collect(),
            witnesses: match &deduction.reason {
                Reason::Single(item) => witnesses(*item, notes),
                Reason::Sum(sum, _) => sum.filled(notes.grid()),
                Reason::Figure(argument) => {
                    let cells = argument.grounds(&deduction.remove, notes).into_iter();
                    let is_filled = |&cell: &usize| notes.grid().cells()[cell].is_some();
                    cells.map(|(cell, _)| cell).filter(is_filled).collect()
                }
                _ => Vec::new(),
            },
            drawing: drawing.with_rings(|| wording.rings(&mentions, is_whole)),
        }
    }
}

fn draw(step: &Step, wording: &Wording) -> Drawing {
    let Step { deduction, notes } = step;
    let (mut drawing, shape) = (Drawing::default(), notes.shape());
    drawing.show(wording.concluded(), step);
    let mut premises = deduction.reason.premises(shape);
    match &deduction.reason {
        Reason::Single(item) | Reason::CommonRival(item) => {
            drawing.bases = cells_of(&[*item], notes);
        }
        Reason::Confined { bases, covers } | Reason::Finned { bases, covers, .. } => {
            (drawing.bases, drawing.covers) = (cells_of(bases, notes), cells_of(covers, notes));
            if let Reason::Finned { fins, .. } = &deduction.reason {
                fins.iter()
                    .for_each(|&fin| _ = drawing.spot(fin, Role::Fin));
            }
        }
        Reason::Wing { pivot, wings, .. } => {
            drawing.bases = cells_of(&[*pivot], notes);
            for wing in wings {
                let choice = drawing.spot(wing.choice, Role::Possible);
                let lost = drawing.spot(wing.lost, Role::False);
                let forced = drawing.spot(wing.forced, Role::True);
                drawing.arrow(choice, lost, false);
                drawing.arrow(lost, forced, true);
            }
        }
        Reason::Rectangle(rectangle) => {
            drawing.bases = rectangle.cells.to_vec();
            if let Escape::Pair(house, _) = rectangle.escape {
                drawing.cover(cells_of(&[house], notes));
            }
            let corners = rectangle.cells.map(Item::Cell).into_iter();
            drawing.show(corners.flat_map(|cell| notes.candidates(cell)), step);
        }
        Reason::Chain(links) if links.len() <= MOST_LINKS_AT_ONCE => {
            if let Some(house) = wording.joint(links) {
                drawing.bases = cells_of(&premises, notes);
                drawing.cover(shape.houses()[house].to_vec());
            } else if deduction.technique.is_pattern() {
                drawing.bases = cells_of(&links[0].premises(shape), notes);
                drawing.covers = cells_of(&links[1].premises(shape), notes);
            }
            links.iter().fold(None, |before, &link| {
                Some(drawing.link(link, before, notes))
            });
        }
        Reason::Chain(_) | Reason::Forcing(_) => {
            for candidate in deduction.reason.alternatives(shape) {
                drawing.spot(candidate, Role::Possible);
            }
            drawing.bases = drawing.spots.iter().map(|spot| spot.cell).collect();
            premises.clear();
        }
        Reason::Sum(..) | Reason::Figure(_) | Reason::Search { .. } => {}
    }
    let all = premises
        .into_iter()
        .flat_map(|item| item.all_candidates(shape));
    drawing.show(all, step);
    drawing
}
