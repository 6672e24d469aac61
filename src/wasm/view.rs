//! A game as the page draws it.

use serde::Serialize;
use tsify::Tsify;

use crate::board::{Grid, Rules, Symbol};
use crate::game::{Game, Kind, Standing};
use crate::notation::Alphabet;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    puzzle: Grid,
    /// The same board without a clue.
    empty: Grid,
    rules: Rules,
    /// A jigsaw's, as one letter a cell.
    regions: Option<String>,
    /// The cells of the houses that the rules add, and whether each is a line.
    extra_houses: Vec<(Vec<usize>, bool)>,
    /// Every symbol on the board, clue or not.
    shown: Grid,
    /// Whether the board is full and nothing clashes.
    is_complete: bool,
    standing: Standing,
    clue_count: usize,
    entry_count: usize,
    /// The cells that show no symbol.
    blank_count: usize,
    /// Whether there are too few for any puzzle, as while one is being typed.
    has_few_clues: bool,
    /// Whether the pencil marks rule out more than the symbols on the board do.
    marks_rule_out_more: bool,
    alphabet: Alphabet,
    /// By symbol.
    labels: Vec<String>,
    /// The alphabets that the board could be shown in.
    alphabets: Vec<Alphabet>,
    /// What applied hints have ruled out: pairs of a cell and a symbol.
    removed: Vec<(usize, usize)>,
    /// By symbol: how many more the board needs.
    left: Vec<usize>,
    side: usize,
    /// The height and width of a plain box, in cells.
    box_rows: usize,
    box_cols: usize,
    cells: Vec<CellView>,
    moves_made: usize,
    can_redo: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CellView {
    /// Such as `r1c2`.
    name: String,
    symbol: Option<usize>,
    kind: Kind,
    clashing: bool,
    /// The pencil marks on show, as a bit for each symbol.
    marks: u32,
    is_prize: bool,
    /// The number of its box or region, from 0.
    region: usize,
    /// The number of its plain box, from 0, even in a jigsaw.
    #[serde(rename = "box")]
    plain_box: usize,
}

impl GameView {
    pub fn new(game: &Game) -> Self {
        let position = game.position();
        let shown = position.shown();
        let (size, clashes) = (shown.size(), shown.clashes());
        let (mut cells, mut removed) = (Vec::new(), Vec::new());
        let mut left = vec![size.side(); size.side()];
        for (cell, (symbol, jotting)) in shown.cells().iter().zip(position.jottings()).enumerate() {
            let symbol = symbol.map(Symbol::index);
            cells.push(CellView {
                name: size.cell_at(cell).to_string(),
                symbol,
                kind: position.kind(cell),
                clashing: clashes.binary_search(&size.cell_at(cell)).is_ok(),
                marks: symbol.map_or(jotting.visible_marks().mask(), |_| 0),
                is_prize: jotting.is_prize,
                region: shown.shape().region_of(cell),
                plain_box: shown.shape().box_size().box_at(cell),
            });
            removed.extend(jotting.removed.iter().map(|symbol| (cell, symbol.index())));
            if let Some(symbol) = symbol {
                left[symbol] = left[symbol].saturating_sub(1);
            }
        }
        let shape = position.clues().shape();
        let extras = shape.tilings().map(|run| run.len()).sum()..shape.houses().len();
        Self {
            puzzle: position.clues().clone(),
            empty: shown.emptied(),
            rules: shape.named_rules().next().unwrap_or_default(),
            regions: shown.region_letters(),
            extra_houses: extras
                .map(|house| {
                    (
                        shape.houses()[house].clone(),
                        shape.kind_of(house).is_line(),
                    )
                })
                .collect(),
            is_complete: shown.solves(position.clues()),
            standing: position.standing(),
            clue_count: position.clues().filled().count(),
            entry_count: position.entry_count(),
            blank_count: size.cell_count() - shown.filled().count(),
            has_few_clues: position.clues().has_few_clues(),
            marks_rule_out_more: position.progress().marks_rule_out_more(position.clues()),
            shown,
            alphabet: game.alphabet(),
            labels: game.alphabet().labels(),
            alphabets: game.alphabet().with_alternatives().collect(),
            removed,
            left,
            side: size.side(),
            box_rows: shape.box_size().rows,
            box_cols: shape.box_size().cols,
            cells,
            moves_made: game.moves_made(),
            can_redo: game.can_redo(),
        }
    }
}
