//! The items of the matrix, for Watch: how they are laid out, and what each stands for.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::failure::Failure;
use crate::board::{self, Candidate, Grid, HouseKind, Item};
use crate::notation::names::Names;

#[derive(Serialize, Tsify)]
pub struct ItemView {
    /// What it stands for, and the options that it has left.
    text: String,
    /// The cells of those options, and the items that they cover.
    cells: Vec<usize>,
    items: Vec<usize>,
}

/// The items of one kind, as a table that is numbered row by row.
#[derive(Serialize, Tsify)]
pub struct ItemBlock {
    kind: ItemKind,
    first: usize,
    rows: usize,
    cols: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ItemKind {
    Cell,
    Row,
    Column,
    Box,
    Region,
    Diagonal,
    Window,
}

impl From<board::ItemBlock> for ItemBlock {
    fn from(block: board::ItemBlock) -> Self {
        Self {
            kind: match block.houses {
                None => ItemKind::Cell,
                Some(HouseKind::Row) => ItemKind::Row,
                Some(HouseKind::Column) => ItemKind::Column,
                Some(HouseKind::Box) => ItemKind::Box,
                Some(HouseKind::Region) => ItemKind::Region,
                Some(HouseKind::Diagonal) => ItemKind::Diagonal,
                Some(HouseKind::Window) => ItemKind::Window,
            },
            first: block.first,
            rows: block.rows,
            cols: block.cols,
        }
    }
}

#[wasm_bindgen(js_name = itemBlocks)]
pub fn item_blocks(puzzle: &str) -> Result<Vec<Ts<ItemBlock>>, Failure> {
    board::ItemBlock::all(puzzle.parse::<Grid>()?.shape())
        .map(|block| Ok(ItemBlock::from(block).into_ts()?))
        .collect()
}

/// The item "this cell is filled".
#[wasm_bindgen(js_name = cellItem)]
pub fn cell_item(puzzle: &str, cell: usize) -> Result<usize, Failure> {
    Ok(Item::Cell(cell).index(puzzle.parse::<Grid>()?.size()))
}

/// `candidates` is a frame's.
#[wasm_bindgen(js_name = describeItem)]
pub fn describe_item(
    puzzle: &str,
    alphabet: &str,
    candidates: &[u32],
    index: usize,
    is_covered: bool,
) -> Result<Option<Ts<ItemView>>, Failure> {
    let puzzle: Grid = puzzle.parse()?;
    let (shape, size) = (puzzle.shape(), puzzle.size());
    if candidates.len() != size.cell_count()
        || index >= size.cell_count() + shape.houses().len() * size.side()
    {
        return Ok(None);
    }
    let (names, item) = (Names::new(shape, alphabet.parse()?), Item::at(index, size));
    let is_left = |each: &Candidate| candidates[each.cell] >> each.symbol & 1 == 1;
    let options = Vec::from_iter(item.all_candidates(shape).filter(is_left));
    let (meaning, own_cell) = match item {
        Item::Cell(cell) => (format!("{} is filled", names.cell(cell)), Some(cell)),
        Item::House { house, symbol } => (
            format!("{} has {}", names.house(house), names.symbol(symbol)),
            None,
        ),
    };
    let state = match options.is_empty() {
        true if is_covered => "It is covered".to_owned(),
        true => "It has no option left".to_owned(),
        false => format!("Options left: {}", names.members(item, &options, "and")),
    };
    let view = ItemView {
        text: format!("The item “{meaning}”. {state}."),
        cells: options
            .iter()
            .map(|each| each.cell)
            .chain(own_cell)
            .collect(),
        items: options
            .iter()
            .flat_map(|each| each.items(shape))
            .map(|item| item.index(size))
            .chain([index])
            .collect(),
    };
    Ok(Some(view.into_ts()?))
}
