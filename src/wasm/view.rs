//! A game as the page draws it.

use serde::Serialize;
use tsify::Tsify;

use crate::board::{Grid, Rules, Symbol};
use crate::game::{Game, Kind};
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
    /// Each kind of house by name, and how many there are, in the order of the matrix.
    #[tsify(type = "[string, number][]")]
    house_kinds: Vec<(&'static str, usize)>,
    /// The cells of the houses that the rules add, and whether each is a line.
    extra_houses: Vec<(Vec<usize>, bool)>,
    /// Every symbol on the board, clue or not.
    shown: Grid,
    /// Whether the board is full and nothing clashes.
    is_complete: bool,
    alphabet: Alphabet,
    /// The alphabets that the board could be shown in.
    alphabets: Vec<Alphabet>,
    /// What applied hints have ruled out: pairs of a cell and a symbol.
    removed: Vec<(usize, usize)>,
    /// By symbol: how many more the board needs.
    left: Vec<usize>,
    side: usize,
    cells: Vec<CellView>,
    moves_made: usize,
    can_redo: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CellView {
    symbol: Option<usize>,
    kind: Kind,
    clashing: bool,
    /// The pencil marks on show, as a bit for each symbol.
    marks: u32,
    is_prize: bool,
    /// The same for all cells of a box or region.
    region: usize,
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
                symbol,
                kind: position.kind(cell),
                clashing: clashes.binary_search(&size.cell_at(cell)).is_ok(),
                marks: symbol.map_or(jotting.visible_marks().mask(), |_| 0),
                is_prize: jotting.is_prize,
                region: shown.shape().box_of(cell),
            });
            removed.extend(jotting.removed.iter().map(|symbol| (cell, symbol.index())));
            if let Some(symbol) = symbol {
                left[symbol] = left[symbol].saturating_sub(1);
            }
        }
        let shape = position.clues().shape();
        let extras = shape.tilings()[2].end..shape.houses().len();
        let mut empty = shown.clone();
        empty.cells_mut().fill(None);
        Self {
            puzzle: position.clues().clone(),
            empty,
            rules: shape.rules(),
            regions: shown.region_letters(),
            house_kinds: shape
                .kinds()
                .iter()
                .map(|(kind, run)| (kind.name(), run.len()))
                .collect(),
            extra_houses: extras
                .map(|house| {
                    (
                        shape.houses()[house].clone(),
                        shape.kind_of(house).is_line(),
                    )
                })
                .collect(),
            is_complete: shown.solves(position.clues()),
            shown,
            alphabet: game.alphabet(),
            alphabets: Alphabet::of_size(size).collect(),
            removed,
            left,
            side: size.side(),
            cells,
            moves_made: game.moves_made(),
            can_redo: game.can_redo(),
        }
    }
}
