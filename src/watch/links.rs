//! The nodes and pointers of a matrix that is small enough to draw.

use serde::Serialize;

use super::scene::Scene;
use super::terms::Terms;
use crate::board::Size;

/// What the clues settled is left out. Columns and rows are given by their place in these lists.
#[derive(Debug, PartialEq, Serialize)]
pub struct Links {
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Column {
    pub item: usize,
    pub name: String,
    pub is_covered: bool,
    /// Columns, or none for the root.
    pub left: Option<usize>,
    pub right: Option<usize>,
    /// Rows, or none for the header itself.
    pub up: Option<usize>,
    pub down: Option<usize>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Row {
    pub name: String,
    pub is_placed: bool,
    /// From left to right, which is all that a row's sideways pointers ever say.
    pub nodes: Vec<Node>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Node {
    pub column: usize,
    pub is_linked: bool,
    /// Rows, or none for the header.
    pub up: Option<usize>,
    pub down: Option<usize>,
}

impl Links {
    pub(super) fn of(scene: &Scene, terms: &Terms) -> Option<Self> {
        let (model, search) = (&scene.tally.model, &scene.tally.search);
        let (puzzle, size) = (&model.puzzle, model.puzzle.size());
        if size != Size::Four {
            return None;
        }
        let items_of = |option| {
            search
                .nodes_of(option)
                .map(|node| search.links_of(node).item)
        };
        // The items of a clue are covered from the start, unless the search must refute it.
        let is_given = |&option: &usize| {
            let clue = model
                .candidate(option)
                .and_then(|own| puzzle.cells()[own.cell]);
            clue.is_some() && puzzle.clashes().is_empty()
        };
        let (given, options): (Vec<_>, Vec<_>) =
            (0..model.options.len() + model.sets.len()).partition(is_given);
        let given = Vec::from_iter(given.into_iter().flat_map(items_of));
        let items = Vec::from_iter((0..search.item_count()).filter(|item| !given.contains(item)));
        let column_of = |item| items.binary_search(&item).ok();
        let row_of = |node| {
            options
                .iter()
                .position(|&option| search.nodes_of(option).any(|own| own == node))
        };

        let column = |&item: &usize| {
            let (header, (left, right)) = (search.links_of(item), search.beside(item));
            let covers = |&option: &usize| items_of(option).any(|own| own == item);
            let name = terms.heading(
                item,
                &Vec::from_iter(options.iter().copied().filter(covers)),
            );
            // A secondary item is in no ring of headers, so only a placement shows that it is covered.
            let is_covered = search.options_left(item).is_none()
                || scene
                    .placed
                    .iter()
                    .any(|placement| covers(&placement.option));
            Column {
                item,
                name,
                is_covered,
                left: column_of(left),
                right: column_of(right),
                up: row_of(header.up),
                down: row_of(header.down),
            }
        };
        let node = |node| {
            let links = search.links_of(node);
            Some(Node {
                column: column_of(links.item)?,
                is_linked: links.is_linked,
                up: row_of(links.up),
                down: row_of(links.down),
            })
        };
        let row = |&option: &usize| Row {
            name: terms.fact(option, true),
            is_placed: scene
                .placed
                .iter()
                .any(|placement| placement.option == option),
            nodes: search.nodes_of(option).filter_map(node).collect(),
        };
        Some(Self {
            columns: items.iter().map(column).collect(),
            rows: options.iter().map(row).collect(),
        })
    }
}
