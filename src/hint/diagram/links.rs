//! A chain as the player steps through it, with a drawing for each link.

use serde::Serialize;

use super::drawing::{Drawing, Role, Spot, cells_of};
use super::mentioned;
use crate::board::Candidate;
use crate::hint::forcing::{Forcing, Loss};
use crate::hint::inference::Inference;
use crate::hint::link::Link;
use crate::hint::notes::Notes;
use crate::hint::source::Source;
use crate::hint::wording::{ForcingWording, Label, Wording};
use crate::wording::Message;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LinkDiagram {
    /// Its number, such as `7` or `7.2`.
    pub label: String,
    pub text: Message,
    pub drawing: Drawing,
    /// The spots that it adds to the assumptions, which stay on show during later links.
    pub adds: Vec<Spot>,
    /// The links of the inner chain that it stands for, if any.
    pub inner: Vec<LinkDiagram>,
}

impl LinkDiagram {
    fn new(label: Label, text: Message, drawing: Drawing, placed: Option<Candidate>) -> Self {
        let mut adds = Drawing::default();
        placed.inspect(|&placed| _ = adds.spot(placed, Role::Supposed));
        Self {
            label: label.text(),
            text,
            drawing: drawing.with_rings(Wording::rings_in_link),
            adds: adds.spots,
            inner: Vec::new(),
        }
    }
}

pub fn of_chain(links: &[Link], wording: &Wording, notes: &Notes) -> Vec<LinkDiagram> {
    let (shape, mut pictures) = (notes.shape(), Vec::new());
    for (at, &link) in links.iter().enumerate() {
        let (mut drawing, premises) = (Drawing::default(), link.premises(shape));
        let before = at.checked_sub(1).map(|before| links[before].to);
        let before = before.map(|end| drawing.end(end, Role::Supposed, notes));
        drawing.link(link, before, notes);
        drawing.bases = cells_of(&premises, notes);
        for candidate in premises.into_iter().flat_map(|item| notes.candidates(item)) {
            let denies = |link: &Link| link.from.candidates(shape).any(|each| each == candidate);
            match links[..at].iter().any(denies) {
                true => drawing.spot(candidate, Role::False),
                false => drawing.spot(candidate, Role::Possible),
            };
        }
        let placed = (!link.to.is_group()).then(|| link.to.first(shape));
        let text = wording.link(links, at, true);
        let mut picture = LinkDiagram::new(Label(at + 1, None), text, drawing, placed);
        if at == 0 {
            let assumed = picture.drawing.spots.iter();
            picture
                .adds
                .extend(assumed.filter(|spot| spot.role == Role::False));
        }
        pictures.push(picture);
    }
    pictures
}

pub fn of_forcing(forcing: &Forcing, wording: &Wording, notes: &Notes) -> Vec<LinkDiagram> {
    let wording = ForcingWording::new(wording, forcing);
    let (mut pictures, mut inner) = (Vec::new(), Vec::new());
    let mut drawings = Vec::new();
    forcing.replay(notes, |inference, before| {
        let losses = &wording.losses[drawings.len()];
        drawings.push(draw(inference, losses, forcing, before));
    });
    for (at, drawing) in drawings.into_iter().enumerate() {
        let (label, inference) = (wording.labels[at], forcing.inferences[at]);
        let picture = LinkDiagram::new(label, wording.link(at), drawing, inference.placed());
        match (label.1, inference) {
            (None, _) => pictures.push(picture),
            (Some(count), Inference::Refuted(assumed, _)) => {
                let mut drawing = Drawing::default();
                drawing.bases.push(assumed.cell);
                drawing.spot(assumed, Role::False);
                let text = wording.summary(assumed, count);
                let mut fold = LinkDiagram::new(Label(label.0, None), text, drawing, None);
                inner.push(picture);
                fold.inner = std::mem::take(&mut inner);
                pictures.push(fold);
            }
            (Some(_), _) => inner.push(picture),
        }
    }
    pictures
}

/// `notes` is the position that the links before have led to.
fn draw(inference: Inference, losses: &[Loss], forcing: &Forcing, notes: &Notes) -> Drawing {
    let (mut drawing, shape) = (Drawing::default(), notes.shape());
    match inference.source() {
        Some(Source::Sum(sum)) => mentioned::shade(&forcing.sums[sum], notes, &mut drawing),
        _ => drawing.bases = cells_of(&inference.premises(&forcing.sums, shape), notes),
    }
    match inference {
        Inference::Assumed(assumed) => drawing.bases.push(assumed.cell),
        Inference::Confined { cover: item, .. } | Inference::Held { item, .. } => {
            drawing.cover(cells_of(&[item], notes));
        }
        Inference::Subset { house, .. } => drawing.cover(shape.houses()[house].to_vec()),
        _ => {}
    }
    let mut ruled_out = Vec::new();
    inference.list_ruled_out(notes, &mut ruled_out);
    // Draws what an inference places, or else what is still left of its pattern. Gives one of
    // those spots.
    let draw_result = |inference: Inference, role, drawing: &mut Drawing| {
        if let Some(placed) = inference.placed() {
            return Some(drawing.spot(placed, role));
        }
        let premises = inference.premises(&forcing.sums, shape);
        let all = premises.into_iter().flat_map(|item| notes.candidates(item));
        all.filter(|each| inference.keeps(*each, shape) && !ruled_out.contains(each))
            .map(|each| drawing.spot(each, Role::Possible))
            .min()
    };
    draw_result(inference, Role::True, &mut drawing);
    for &Loss { candidate, cause } in losses {
        let source = draw_result(forcing.inferences[cause], Role::Supposed, &mut drawing);
        // A source's cells lose so many candidates that drawing them would be clutter.
        if inference.source().is_none() {
            let lost = drawing.spot(candidate, Role::False);
            drawing.arrow(source.unwrap_or(lost), lost, false);
        }
    }
    drawing
}
