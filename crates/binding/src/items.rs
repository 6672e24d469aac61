//! The items of the matrix, for Watch: how they are laid out, and what each stands for.

use hexadoku::board::{self, Candidate, Grid, HouseKind, Item};
use hexadoku::message;
use hexadoku::solve::{CageItems, Need};
use hexadoku::watch::{NamedItem, candidate_fact};
use hexadoku::wording::{Message, Names};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::failure::Failure;

#[derive(Serialize, Tsify)]
pub struct ItemView {
    /// What it stands for, and the options that it has left.
    text: Message,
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
    Group,
    Extra,
    Cage,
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
                Some(HouseKind::Group) => ItemKind::Group,
                Some(HouseKind::Extra) => ItemKind::Extra,
            },
            first: block.first,
            rows: block.rows,
            cols: block.cols,
        }
    }
}

#[wasm_bindgen(js_name = itemBlocks)]
pub fn item_blocks(puzzle: &str) -> Result<Vec<Ts<ItemBlock>>, Failure> {
    let puzzle: Grid = puzzle.parse()?;
    let cage_items = CageItems::of(puzzle.shape());
    let cages = ItemBlock {
        kind: ItemKind::Cage,
        first: cage_items.first,
        rows: cage_items.rows(),
        cols: cage_items.cages.len(),
    };
    let blocks = board::ItemBlock::all(puzzle.shape()).map(ItemBlock::from);
    let blocks = blocks.chain([cages]).filter(|block| block.cols > 0);
    blocks.map(|block| Ok(block.into_ts()?)).collect()
}

/// The item "this cell is filled".
#[wasm_bindgen(js_name = cellItem)]
pub fn cell_item(puzzle: &str, cell: usize) -> Result<usize, Failure> {
    Ok(Item::Cell(cell).index(puzzle.parse::<Grid>()?.size()))
}

/// `candidates` and `options_left` are a frame's.
#[wasm_bindgen(js_name = describeItem)]
pub fn describe_item(
    puzzle: &str,
    alphabet: &str,
    candidates: &[u32],
    index: usize,
    options_left: i32,
) -> Result<Option<Ts<ItemView>>, Failure> {
    let puzzle: Grid = puzzle.parse()?;
    let (shape, size) = (puzzle.shape(), puzzle.size());
    let need = CageItems::of(shape).need(index);
    let Some(need) = need.filter(|_| candidates.len() == size.cell_count()) else {
        return Ok(None);
    };
    let names = Names::new(shape, alphabet.parse()?);
    let is_left = |each: &Candidate| candidates[each.cell] >> each.symbol & 1 == 1;
    let options = match need {
        Need::Board(item) => Vec::from_iter(item.all_candidates(shape).filter(is_left)),
        _ => Vec::new(),
    };
    let state = match (usize::try_from(options_left), need) {
        (Err(_), _) => match options[..] {
            [placed] => message!(
                "watch-covered-by",
                option = candidate_fact(placed, true, &names)
            ),
            _ => message!("watch-covered"),
        },
        (Ok(1..), Need::Board(item)) => {
            message!(
                "watch-options-left",
                options = names.members(item, &options)
            )
        }
        (Ok(count), _) => message!("watch-count-left", count),
    };
    let cells = match need {
        Need::Board(Item::House { .. }) => options.iter().map(|each| each.cell).collect(),
        _ => need.cells(shape),
    };
    let items = options.iter().flat_map(|each| each.items(shape));
    let view = ItemView {
        text: Message::passage([NamedItem::of(need, &names).meaning(), state]),
        cells,
        items: items.map(|item| item.index(size)).chain([index]).collect(),
    };
    Ok(Some(view.into_ts()?))
}
