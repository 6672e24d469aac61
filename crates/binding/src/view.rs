//! A game as the page draws it.

use hexadoku::board::{Candidate, Grid, Group, Size, Sketch, Symbol, SymbolSet};
use hexadoku::drawing::{LinePaths, corners};
use hexadoku::game::{Game, Kind, Mode, Standing};
use hexadoku::notation::Alphabet;
use hexadoku::progress::Jotting;
use hexadoku::wording::Message;
use hexadoku::wording::statements::{Statement, main_rule, statements_of};
use serde::Serialize;
use tsify::Tsify;

use super::figures::FigureView;
use super::mix::Mix;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    puzzle: Grid,
    /// The same board without a clue.
    empty: Grid,
    mix: Mix,
    /// The rule of its houses, as a sentence, and then any others.
    main_rule: Message,
    statements: Vec<Statement>,
    /// In units of one cell.
    lines: LinePaths,
    cages: Vec<CageView>,
    figures: Vec<FigureView>,
    /// The name of a figure whose rule is broken.
    broken_figure: Option<Message>,
    sketch: Sketch,
    /// Whether its rules keep it in numbers.
    is_numeric: bool,
    /// A jigsaw's, as one letter a cell.
    regions: Option<String>,
    /// Every symbol on the board, clue or not.
    shown: Grid,
    /// Whether the board is full and nothing clashes.
    is_complete: bool,
    standing: Standing,
    clue_count: usize,
    /// How many cells are limited to some symbols.
    limit_count: usize,
    /// Whether it has no clue, cage, limit or figure.
    is_empty: bool,
    entry_count: usize,
    /// The cells that show no symbol.
    blank_count: usize,
    /// Whether it gives so little that it is probably still being typed.
    has_few_clues: bool,
    /// Whether the pencil marks rule out more than the symbols on the board do.
    marks_rule_out_more: bool,
    alphabet: Alphabet,
    /// By symbol.
    labels: Vec<String>,
    /// The alphabets that the board could be shown in.
    alphabets: Vec<Alphabet>,
    /// What applied hints and struck marks have ruled out.
    removed: Vec<Candidate>,
    /// By symbol: how many more the board needs.
    left: Vec<usize>,
    side: usize,
    /// The height and width of a plain box, in cells.
    box_rows: usize,
    box_cols: usize,
    cells: Vec<CellView>,
    moves_made: usize,
    /// How many of those took over a later picture's entries.
    catch_ups: usize,
    /// In Edit. Play cannot redo a change to the setting.
    can_redo: bool,
    came_with_progress: bool,
    has_bookmark: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CellView {
    symbol: Option<usize>,
    kind: Kind,
    clashing: bool,
    /// The pencil marks on show, as a bit for each symbol.
    marks: u32,
    corner_marks: u32,
    /// How many symbols it can still take, if it is blank.
    candidate_count: usize,
    /// From 1, or 0 for none.
    colour: usize,
    /// A digit for each symbol: the colour of its mark. It is left out if no mark has one.
    mark_colours: Option<String>,
    /// Whether its entry was made after the bookmark was set.
    is_on_trial: bool,
    is_prize: bool,
    /// The symbols that it is limited to, as a bit for each, or 0 if it has no limit.
    limit: u32,
    /// Its place among the cages.
    cage: Option<usize>,
    /// What its corner says of its cage.
    corner: Option<String>,
    /// The number of its plain box, from 0, even in a jigsaw.
    #[serde(rename = "box")]
    plain_box: usize,
}

#[derive(Serialize, Tsify)]
pub struct CageView {
    cells: Vec<usize>,
    sum: Option<usize>,
}

impl GameView {
    pub fn new(game: &Game) -> Self {
        let position = game.position();
        let shown = position.shown();
        let (size, clashes) = (shown.size(), shown.clashes());
        let shape = position.clues().shape();
        let mut corners = corners(shape);
        let (mut cells, candidates) = (Vec::new(), position.candidates());
        let mut left = vec![size.side(); size.side()];
        for (cell, (symbol, jotting)) in shown.cells().iter().zip(position.jottings()).enumerate() {
            let symbol = symbol.map(Symbol::index);
            let limit = Some(shape.allowed(cell)).filter(|&limit| limit != SymbolSet::all(size));
            cells.push(CellView {
                symbol,
                kind: position.kind(cell),
                clashing: clashes.binary_search(&size.cell_at(cell)).is_ok(),
                marks: symbol.map_or(jotting.visible_marks().mask(), |_| 0),
                corner_marks: symbol.map_or(jotting.visible_corner_marks().mask(), |_| 0),
                candidate_count: candidates[cell].mask().count_ones() as usize,
                colour: jotting.colour.into(),
                mark_colours: mark_colours(jotting, size).filter(|_| symbol.is_none()),
                is_on_trial: position.is_on_trial(cell),
                is_prize: jotting.is_prize,
                limit: limit.map_or(0, SymbolSet::mask),
                cage: shape.cage_of(cell),
                corner: corners[cell].take(),
                plain_box: shape.box_size().box_at(cell),
            });
            if let Some(symbol) = symbol {
                left[symbol] = left[symbol].saturating_sub(1);
            }
        }
        let clue_count = position.clues().filled().count();
        let cage = |Group { cells, sum }| CageView { cells, sum };
        Self {
            puzzle: position.clues().clone(),
            empty: shown.emptied(),
            mix: Mix::of(shape),
            main_rule: main_rule(shape, game.alphabet()),
            statements: statements_of(shape),
            lines: LinePaths::of(shape, 1),
            cages: shape.cages().iter().cloned().map(cage).collect(),
            broken_figure: clashes
                .first()
                .and_then(|_| Some(shown.broken_figure()?.name())),
            figures: Vec::from_iter(shape.listed_figures().map(|it| FigureView::new(it, size))),
            sketch: Sketch::of(shape),
            is_numeric: game.is_numeric(),
            regions: shown.region_letters(),
            is_complete: shown.solves(position.clues()),
            standing: position.standing(),
            clue_count,
            limit_count: cells.iter().filter(|cell| cell.limit != 0).count(),
            is_empty: clue_count == 0
                && shape.cages().is_empty()
                && !shape.has_limits()
                && shape.figures().is_empty(),
            entry_count: position.entry_count(),
            blank_count: size.cell_count() - shown.filled().count(),
            has_few_clues: is_unfinished(position.clues()),
            marks_rule_out_more: position.progress().marks_rule_out_more(position.clues()),
            shown,
            alphabet: game.alphabet(),
            labels: game.alphabet().labels(),
            alphabets: game.alphabets(),
            removed: position.ruled_out(),
            left,
            side: size.side(),
            box_rows: shape.box_size().rows,
            box_cols: shape.box_size().cols,
            cells,
            moves_made: game.moves_made(),
            catch_ups: game.catch_ups(),
            can_redo: game.can_redo(Mode::Edit),
            came_with_progress: game.came_with_progress(),
            has_bookmark: position.progress().bookmark.is_some(),
        }
    }
}

fn mark_colours(jotting: &Jotting, size: Size) -> Option<String> {
    let digit = |symbol| char::from(b'0' + jotting.colour_of_mark(symbol) as u8);
    let has_any = jotting.coloured_marks != Jotting::default().coloured_marks;
    has_any.then(|| size.symbols().map(digit).collect())
}

/// Whether the puzzle is probably still being typed: it has few clues, and some cell has no clue,
/// cage, limit or figure.
fn is_unfinished(puzzle: &Grid) -> bool {
    let (shape, size) = (puzzle.shape(), puzzle.size());
    let is_bare = |cell: usize| {
        puzzle.cells()[cell].is_none()
            && shape.cage_of(cell).is_none()
            && shape.conditions_of(cell).is_empty()
            && shape.allowed(cell) == SymbolSet::all(size)
    };
    puzzle.with_rules_of(&Grid::empty(size)).has_few_clues() && (0..size.cell_count()).any(is_bare)
}
