//! Searches, and the frames of one that is watched.

use super::mirror::mirror;
use crate::board::Candidate;
use crate::exact_cover::Counters;
use crate::watch::{
    BoardFrame, CloseUp, Column, Frame, Grain, Guess, Landmark, Line, Links, Node, Row, Trip,
};

mirror! {
    #[serde(rename_all = "camelCase")]
    enum Landmark { Guess, DeadEnd, Solution }

    #[serde(rename_all = "camelCase")]
    enum Grain { Placement, Cover, Link }

    struct Trip {
        step: u64,
        tick: usize,
        moves: i64,
        grain: Grain,
        #[tsify(optional)]
        until: Option<Landmark>,
    }

    #[serde(rename_all = "camelCase")]
    enum Line {
        Start, Solution, Choose, DeadEnd, Cover, Force, Guess, CoverOthers, Descend, UncoverOthers,
        TakeBack, NextOption, Uncover, Drop, Learn, Restart, End
    }

    #[serde(rename_all = "camelCase")]
    struct Frame {
        step: u64,
        tick: usize,
        sentence: String,
        line: Line,
        solutions: u64,
        counters: Counters,
        forced: Vec<usize>,
        guessed: Vec<usize>,
        taken_back: Vec<usize>,
        option: Option<usize>,
        item: Option<usize>,
        options_left: Vec<i32>,
        open: Vec<usize>,
        guesses: Vec<Guess>,
        board: Option<BoardFrame>,
        links: Option<Links>,
        close_up: Option<CloseUp>,
        furthest: u64,
        depths: Vec<(usize, usize)>,
    }

    #[serde(rename_all = "camelCase")]
    struct BoardFrame {
        forced: Vec<Candidate>,
        guessed: Vec<Candidate>,
        taken_back: Vec<Candidate>,
        latest: Option<usize>,
        item_cells: Vec<usize>,
        candidates: Vec<u32>,
    }

    #[serde(rename_all = "camelCase")]
    struct CloseUp {
        before: String,
        own: String,
        after: String,
        is_linked: bool,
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

    struct Row {
        option: usize,
        name: String,
        cell: Option<usize>,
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
