//! Figures and their kinds, for drawing them on the page.

use hexadoku::board::{Entry, Figure, Kind, Motif, Size};
use hexadoku::wording::Message;
use hexadoku::wording::statements::Statement;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::failure::Failure;
use super::shapes::size_with_side;

#[derive(Serialize, Tsify)]
pub struct FigureView {
    figure: Figure,
    kind: &'static str,
    cells: Vec<usize>,
    name: Message,
}

impl FigureView {
    pub fn new(figure: &Figure, size: Size) -> Self {
        let cells = figure.cells().iter();
        Self {
            figure: figure.clone(),
            kind: figure.kind(),
            cells: cells.filter_map(|&cell| size.index_of(cell)).collect(),
            name: figure.name(),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct KindView {
    name: &'static str,
    entry: Entry,
    about: Statement,
    /// How many numbers it can have, and the largest that each can be.
    most_numbers: usize,
    largest: usize,
    /// The number that it has if none is typed.
    usual: Option<usize>,
}

#[wasm_bindgen(js_name = allKinds)]
pub fn all_kinds(side: usize) -> Result<Vec<Ts<KindView>>, Failure> {
    let described = |kind: &'static Kind| KindView {
        name: kind.name,
        entry: kind.entry,
        about: Statement::of_kind(kind, kind.number.usual(side), side),
        most_numbers: *kind.number.count().end(),
        largest: *kind.number.range(side).end(),
        usual: kind.number.usual(side),
    };
    Kind::all()
        .map(|kind| Ok(described(kind).into_ts()?))
        .collect()
}

#[wasm_bindgen(js_name = allMotifs, unchecked_return_type = "Motif[]")]
pub fn all_motifs() -> Result<JsValue, Failure> {
    Ok(serde_wasm_bindgen::to_value(&Motif::ALL[..])?)
}

/// The figure in its canonical form. It fails if the cells or the numbers do not suit the kind.
#[wasm_bindgen(js_name = figureOf)]
pub fn figure_of(
    kind: &str,
    numbers: Vec<usize>,
    cells: Vec<usize>,
    side: usize,
) -> Result<Ts<FigureView>, Failure> {
    let size = size_with_side(side)?;
    let figure = Figure::new(
        kind,
        numbers,
        cells.into_iter().map(|cell| size.cell_at(cell)),
    )?;
    Ok(FigureView::new(&figure.fitted_or_refused(size)?, size).into_ts()?)
}
