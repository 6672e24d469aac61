//! Searches, and the frames of one that is watched.

use super::mirror::mirror;
use crate::exact_cover::{Counters, Strategy};
use crate::watch::{Column, Frame, Guess, Landmark, Links, Node, Row};

mirror! {
    #[serde(rename_all = "camelCase")]
    deserialized enum Strategy { Learning, Textbook, FirstItem }

    #[serde(rename_all = "camelCase")]
    struct Counters {
        placements: u64,
        guesses: u64,
        dead_ends: u64,
        updates: u64,
    }

    #[serde(rename_all = "camelCase")]
    enum Landmark { Guess, DeadEnd }

    #[serde(rename_all = "camelCase")]
    struct Frame {
        step: u64,
        sentence: String,
        #[tsify(type = r#"Outcome["verdict"]"#)]
        verdict: &'static str,
        counters: Counters,
        forced: Vec<(usize, usize)>,
        guessed: Vec<(usize, usize)>,
        taken_back: Vec<(usize, usize)>,
        latest: Option<usize>,
        item: Option<usize>,
        item_cells: Vec<usize>,
        is_dead_end: bool,
        options_left: Vec<i32>,
        candidates: Vec<u32>,
        guesses: Vec<Guess>,
        links: Option<Links>,
        furthest: u64,
        depths: Vec<(usize, usize)>,
    }

    struct Guess {
        text: String,
        untried: String,
    }

    struct Links {
        columns: Vec<Column>,
        rows: Vec<Row>,
    }

    #[serde(rename_all = "camelCase")]
    struct Column {
        item: usize,
        name: String,
        is_covered: bool,
        left: Option<usize>,
        right: Option<usize>,
        up: Option<usize>,
        down: Option<usize>,
    }

    #[serde(rename_all = "camelCase")]
    struct Row {
        name: String,
        is_placed: bool,
        nodes: Vec<Node>,
    }

    #[serde(rename_all = "camelCase")]
    struct Node {
        column: usize,
        is_linked: bool,
        up: Option<usize>,
        down: Option<usize>,
    }
}
