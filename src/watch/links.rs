//! The matrix's nodes and pointers, read from the engine.

use serde::Serialize;

use super::moment::Moment;
use super::terms::Terms;
use crate::exact_cover::{Matrix, Search};
use crate::message;
use crate::wording::{Message, Value};

/// A matrix that is small enough to draw. Columns and rows are given by their place in these lists.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Links {
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
}

#[serde_with::skip_serializing_none]
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Column {
    pub item: usize,
    pub name: Value,
    pub is_covered: bool,
    /// Columns, or none for the root.
    pub left: Option<usize>,
    pub right: Option<usize>,
    /// Rows, or none for the header itself.
    pub up: Option<usize>,
    pub down: Option<usize>,
}

#[serde_with::skip_serializing_none]
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Row {
    pub option: usize,
    pub name: Message,
    /// The cell that a puzzle's option fills.
    pub cell: Option<usize>,
    /// In the order of their places in memory, which stands in for sideways pointers.
    pub nodes: Vec<Node>,
}

#[serde_with::skip_serializing_none]
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Node {
    pub column: usize,
    pub colour: Option<String>,
    pub is_linked: bool,
    /// Rows, or none for the header.
    pub up: Option<usize>,
    pub down: Option<usize>,
}

/// One node or header, and the two that it points to.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CloseUp {
    pub before: Value,
    pub own: Value,
    pub after: Value,
    /// Whether those two point to it, or else past it to each other.
    pub is_linked: bool,
    /// A secondary item's header is in no ring, and points only to itself.
    pub is_alone: bool,
}

impl Links {
    pub(super) fn of(moment: &Moment, terms: &dyn Terms) -> Option<Self> {
        let matrix = moment.scene.search.matrix();
        let options = terms.drawn_options(matrix)?;
        let covers =
            |option: usize, item: u32| matrix.items_of(option as u32).any(|own| own == item);
        let is_settled = |item| {
            (0..matrix.option_count())
                .any(|option| covers(option, item) && !options.contains(&option))
        };
        let items =
            Vec::from_iter((0..matrix.item_count() as u32).filter(|&item| !is_settled(item)));
        let column_of = |item| items.iter().position(|&own| own == item);
        let row_of = |node| {
            options
                .iter()
                .position(|&own| own as u32 == matrix.option_of(node))
        };

        let mut links = Self {
            columns: Vec::new(),
            rows: Vec::new(),
        };
        for &item in &items {
            let (left, right) = matrix.beside(item);
            // A secondary item is in no ring of headers, so only the search's acts show that it is covered.
            let is_covered = match moment.ticks.iter().rfind(|tick| tick.node == Some(item)) {
                Some(tick) => tick.act.unlinks(),
                None if (item as usize) < matrix.primary_count() => matrix.is_covered(item),
                None => (moment
                    .placed_before()
                    .flat_map(|option| matrix.nodes_of(option as u32)))
                .any(|node| matrix.item_of(node) == item && matrix.colour_of(node).is_none()),
            };
            links.columns.push(Column {
                item: item as usize,
                name: terms.item(item as usize).heading(),
                is_covered,
                left: column_of(left),
                right: column_of(right),
                up: row_of(matrix.above(item)),
                down: row_of(matrix.below(item)),
            });
        }
        for &option in &options {
            let node = |node| {
                Some(Node {
                    column: column_of(matrix.item_of(node))?,
                    colour: matrix.colour_of(node).map(|colour| terms.colour(colour)),
                    is_linked: is_linked(node, matrix),
                    up: row_of(matrix.above(node)),
                    down: row_of(matrix.below(node)),
                })
            };
            links.rows.push(Row {
                option,
                name: terms.label(option),
                cell: terms.cell_of(option),
                nodes: matrix.nodes_of(option as u32).filter_map(node).collect(),
            });
        }
        Some(links)
    }
}

impl CloseUp {
    pub(super) fn of(node: u32, matrix: &Matrix, terms: &dyn Terms) -> Self {
        let is_header = matrix.item_of(node) == node;
        let name = |at: u32| match is_header {
            true if at as usize == matrix.item_count() => message!("watch-the-root").into(),
            true => terms.item(at as usize).heading(),
            false if matrix.item_of(at) == at => message!("watch-the-header").into(),
            false => terms.label(matrix.option_of(at) as usize).into(),
        };
        let ((before, after), is_linked) = match is_header {
            true => (matrix.beside(node), !matrix.is_covered(node)),
            false => (
                (matrix.above(node), matrix.below(node)),
                is_linked(node, matrix),
            ),
        };
        Self {
            before: name(before),
            own: name(node),
            after: name(after),
            is_linked,
            is_alone: before == node,
        }
    }
}

/// The options that are in the list of each of their items, none of which is covered.
pub fn open_options(search: &Search) -> Vec<usize> {
    let matrix = search.matrix();
    let mut lists = vec![0; matrix.option_count()];
    for item in 0..matrix.item_count() {
        search
            .options_left(item)
            .into_iter()
            .flatten()
            .for_each(|option| lists[option] += 1);
    }
    let is_open = |&option: &usize| lists[option] == matrix.nodes_of(option as u32).len();
    (0..lists.len()).filter(is_open).collect()
}

fn is_linked(node: u32, matrix: &Matrix) -> bool {
    matrix.below(matrix.above(node)) == node
}
