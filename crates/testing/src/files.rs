//! Files of puzzles in people's layouts, written without the library's own writer.

use hexadoku::notation::Alphabet;
use hexadoku::{Grid, Size};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Rng;

pub const ALPHABETS: [&str; 24] = [
    "A-D", "1-4", "A-I", "1-9", "A-P", "0-F", "1-G", "1-16", "0-15", "A-Y", "1-25", "0-24", "A-F",
    "1-6", "A-H", "1-8", "A-J", "1-10", "1-A", "0-9", "A-L", "1-12", "1-C", "0-B",
];

/// A puzzle's rows of cells, each as it is written.
pub type Cells = Vec<Vec<String>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Row {
    Packed,
    Grouped,
    Spaced,
    Delimited(&'static str),
    /// Every cell is followed by a comma.
    Closed,
    Barred,
    Markdown,
    Listed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lines {
    Rows,
    /// With an empty line between bands.
    Bands,
    /// With a rule between bands and around the grid.
    Framed,
    /// With a rule after every row.
    Ruled,
    One,
    Labelled,
    /// On one line, with a rating.
    Rated,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub alphabet: Alphabet,
    pub blank: &'static str,
    pub row: Row,
    pub lines: Lines,
    /// What stands between two puzzles.
    pub between: &'static str,
}

impl Style {
    /// Every combination that is not ambiguous by nature.
    pub fn all() -> Vec<Self> {
        use Lines::*;
        use Row::*;
        let rows = [
            Packed,
            Grouped,
            Spaced,
            Delimited(","),
            Delimited(";"),
            Delimited("\t"),
            Closed,
            Barred,
            Markdown,
            Listed,
        ];
        let mut styles = Vec::new();
        for alphabet in ALPHABETS.map(|name| name.parse().unwrap()) {
            for blank in [".", "0", "-", "*", "_", "X", ""] {
                for row in rows {
                    for lines in [Rows, Bands, Framed, Ruled, One, Labelled, Rated] {
                        for between in ["", "\n", "Next puzzle\n"] {
                            styles.push(Self {
                                alphabet,
                                blank,
                                row,
                                lines,
                                between,
                            });
                        }
                    }
                }
            }
        }
        styles.retain(|style| style.makes_sense());
        styles
    }

    fn makes_sense(self) -> bool {
        let labels = self.labels();
        let is_wide = labels.iter().any(|label| label.len() > 1);
        let has_fields = matches!(self.row, Row::Delimited(_) | Row::Closed | Row::Markdown);
        let has_bars = matches!(self.row, Row::Barred | Row::Markdown);
        // Gaps inside 4×4 grids and none between them make other 4×4 grids.
        let is_ambiguous =
            labels.len() == 4 && self.lines == Lines::Bands && self.between.is_empty();
        let runs_together = is_wide && matches!(self.row, Row::Packed | Row::Grouped);
        let is_plain = !is_ambiguous && !runs_together;
        is_plain
            && labels.iter().all(|label| label != self.blank)
            && (has_fields || !self.blank.is_empty())
            && (has_bars || !matches!(self.lines, Lines::Framed | Lines::Ruled))
            && (!self.is_one_line() || !has_bars && self.row != Row::Closed)
            && (!self.blank.is_empty() || !matches!(self.lines, Lines::Labelled | Lines::Rated))
    }

    pub fn is_one_line(self) -> bool {
        matches!(self.lines, Lines::One | Lines::Labelled | Lines::Rated)
    }

    pub fn labels(self) -> Vec<String> {
        let label = |symbol| self.alphabet.label(symbol).to_string();
        self.alphabet.size().symbols().map(label).collect()
    }

    pub fn cells(self, grid: &Grid) -> Cells {
        let write = |cell| {
            grid.get(cell).map_or(self.blank.to_owned(), |symbol| {
                self.alphabet.label(symbol).to_string()
            })
        };
        let cells = Vec::from_iter(grid.size().cells().map(write));
        cells
            .chunks(grid.size().side())
            .map(<[_]>::to_vec)
            .collect()
    }

    /// One puzzle, with a line end after its last line.
    pub fn write(self, cells: &Cells) -> String {
        let (box_rows, _) = usual_box(self.alphabet.size());
        let rule = "+-------".repeat(box_rows) + "+\n";
        let line = || match self.row {
            Row::Grouped => Vec::from_iter(cells.iter().map(|row| row.concat())).join(" "),
            _ => self.join(&cells.concat()),
        };
        let rows = cells.iter().map(|row| self.join(row) + "\n").enumerate();
        let before_bands = |gap: &str| {
            String::from_iter(rows.clone().map(|(at, row)| {
                format!(
                    "{}{row}",
                    if at > 0 && at % box_rows == 0 {
                        gap
                    } else {
                        ""
                    }
                )
            }))
        };
        match self.lines {
            Lines::Rows => before_bands(""),
            Lines::Bands => before_bands("\n"),
            Lines::Framed => format!("{rule}{}{rule}", before_bands(&rule)),
            Lines::Ruled => {
                rule.clone() + &String::from_iter(rows.clone().map(|(_, row)| row + &rule))
            }
            Lines::One => line() + "\n",
            Lines::Labelled => format!("Puzzle 7: {}\n", line()),
            Lines::Rated => format!("{} ED=7.4/1.2\n", line()),
        }
    }

    fn join(self, cells: &[String]) -> String {
        let (_, box_cols) = usual_box(self.alphabet.size());
        let boxes =
            |within: &str| Vec::from_iter(cells.chunks(box_cols).map(|part| part.join(within)));
        match self.row {
            Row::Packed => cells.concat(),
            Row::Grouped => boxes("").join(" "),
            Row::Spaced => cells.join(" "),
            Row::Delimited(delimiter) => cells.join(delimiter),
            Row::Closed => cells.join(",") + ",",
            Row::Barred => format!("| {} |", boxes(" ").join(" | ")),
            Row::Markdown => {
                String::from_iter(cells.iter().map(|cell| format!("| {cell:1} "))) + "|"
            }
            Row::Listed => format!("[{}]", cells.join(", ")),
        }
    }
}

/// A box's rows and columns.
pub fn usual_box(size: Size) -> (usize, usize) {
    let side = size.side();
    let rows = (1..=side.isqrt())
        .rfind(|&rows| side.is_multiple_of(rows))
        .unwrap();
    (rows, side / rows)
}

/// A grid without a clash, in which every symbol occurs as a clue. Up to one in four has a row of
/// blanks.
pub fn any_puzzle(size: Size, rng: &mut Rng) -> Grid {
    let (side, (box_rows, box_cols)) = (size.side(), usual_box(size));
    let lines = |in_band: usize, rng: &mut Rng| {
        let mut bands = Vec::from_iter(
            (0..side / in_band).map(|band| Vec::from_iter(band * in_band..(band + 1) * in_band)),
        );
        bands.iter_mut().for_each(|band| band.shuffle(rng));
        bands.shuffle(rng);
        bands.concat()
    };
    loop {
        let (rows, cols, mut symbols) = (
            lines(box_rows, rng),
            lines(box_cols, rng),
            Vec::from_iter(size.symbols()),
        );
        symbols.shuffle(rng);
        let blank_row = rng.random_range(0..4 * side);
        let share = *[0.35, 0.45].choose(rng).unwrap();
        let mut grid = Grid::empty(size);
        for cell in size.cells().filter(|cell| cell.row() != blank_row) {
            let (row, col) = (rows[cell.row()], cols[cell.col()]);
            let symbol = symbols[(row * box_cols + row / box_rows + col) % side];
            grid.set(cell, rng.random_bool(share).then_some(symbol))
                .unwrap();
        }
        // A table's empty first or last column could be a margin.
        let has_outer_columns = [0, side - 1].iter().all(|&col| {
            size.cells()
                .any(|cell| cell.col() == col && grid.get(cell).is_some())
        });
        let clues = Vec::from_iter(size.cells().filter_map(|cell| grid.get(cell)));
        if symbols.iter().all(|symbol| clues.contains(symbol))
            && clues.len() > 4
            && has_outer_columns
        {
            return grid;
        }
    }
}
