//! What the formats that state their rules have in common: a puzzle put together piece by piece,
//! and the search for it among a line's words.

use super::super::found::{Place, Reading, Says};
use super::super::ledger::Ledger;
use super::super::split::{is_bare, is_space};
use super::taken::Taken;
use crate::board::kinds::EXTRA_REGION;
use crate::board::{BoxSize, Cage, Constraint, Figure, Grid, Rules, Size, Symbol};
use crate::notation::Alphabet;
use crate::notation::fault::Fault;
use crate::notation::rule_text::RuleTextError;
use crate::notation::token::Token;
use crate::wording::excerpt;

/// A puzzle whose rules are not yet checked. Cells are given by their index.
pub struct Stated {
    pub clues: Grid,
    pub constraints: Vec<Constraint>,
    /// Sets of cells that must differ. They may prove to be a named rule's houses.
    pub groups: Vec<Vec<usize>>,
}

pub type Outcome = Result<Stated, Fault>;

impl Stated {
    pub fn with_side(side: usize) -> Outcome {
        let size = Size::with_side(side).ok_or(Fault::OtherSize(side))?;
        Ok(Self {
            clues: Grid::empty(size),
            constraints: Vec::new(),
            groups: Vec::new(),
        })
    }

    pub fn size(&self) -> Size {
        self.clues.size()
    }

    /// The symbol with this number, counted from 1, if the size has one.
    pub fn symbol(&self, number: usize) -> Option<Symbol> {
        self.size().symbols().nth(number.checked_sub(1)?)
    }

    pub fn add_cage(&mut self, sum: usize, cells: &[usize]) {
        let cells = cells.iter().map(|&cell| self.size().cell_at(cell));
        let cage = Cage::new(sum, cells);
        self.constraints.push(Constraint::Cage(cage));
    }

    pub fn add_limit(&mut self, cell: usize, symbols: Vec<Symbol>) {
        let cell = self.size().cell_at(cell);
        self.constraints.push(Constraint::Limit { cell, symbols });
    }

    /// Checks each at once, so that a fault is met where it is written.
    pub fn add_figures(&mut self, figures: Vec<Figure>) -> Result<(), Fault> {
        for figure in figures {
            let fitted = figure.fitted_or_refused(self.size());
            let fitted = fitted.map_err(|error| Fault::Rules(error.into()))?;
            self.constraints.push(Constraint::Figure(fitted));
        }
        Ok(())
    }

    /// `parts` has each cell's region, by any numbering.
    pub fn add_regions(&mut self, parts: &[usize]) -> Result<(), Fault> {
        let mut letters = vec![b'Z'; parts.len()];
        for (cells, letter) in cells_by_part(parts).iter().zip(b'A'..=b'Y') {
            cells.iter().for_each(|&cell| letters[cell] = letter);
        }
        let regions = String::from_utf8_lossy(&letters).parse();
        let regions = regions.map_err(|error| Fault::Rules(RuleTextError::Regions(error)))?;
        self.constraints.push(Constraint::Regions(regions));
        Ok(())
    }

    /// Like [`Self::add_regions`], but regions that are rectangles of one shape are boxes.
    pub fn add_boxes_or_regions(&mut self, parts: &[usize]) -> Result<(), Fault> {
        let (side, regions) = (self.size().side(), cells_by_part(parts));
        let heights = (2..side).filter(|&rows| side.is_multiple_of(rows));
        let mut shapes = heights.map(|rows| (rows, side / rows));
        let fits = |&(rows, cols): &(usize, usize)| {
            let boxes = (0..parts.len()).map(|cell| BoxSize { rows, cols }.box_at(cell));
            cells_by_part(&Vec::from_iter(boxes)) == regions
        };
        match shapes.find(fits) {
            Some((rows, cols)) => self.constraints.push(Constraint::Boxes { rows, cols }),
            None => self.add_regions(parts)?,
        }
        Ok(())
    }

    /// These formats write symbols as numbers, so only an alphabet that is `given` changes that.
    pub fn finish(mut self, given: Option<Alphabet>) -> Result<Reading, Fault> {
        self.settle_groups()?;
        let (size, grid) = (self.size(), self.checked()?);
        let given = given.filter(|given| given.size() == size);
        Ok(Reading {
            blank: grid.cells().contains(&None).then(|| ".".to_owned()),
            says: Says::Puzzle,
            ..Reading::new(grid, given.unwrap_or(Alphabet::numbers(size)))
        })
    }

    fn checked(&self) -> Result<Grid, Fault> {
        let grid = self.clues.with_constraints(self.constraints.clone());
        grid.map_err(|error| Fault::Rules(error.into()))
    }

    /// Turns the groups into constraints. Those that make up a named rule's houses become that
    /// rule, and those inside a house are redundant. The rest become cages without a sum, or extra
    /// regions if they hold every symbol or cannot all be cages.
    fn settle_groups(&mut self) -> Result<(), Fault> {
        if self.groups.is_empty() {
            return Ok(());
        }
        let mut groups = std::mem::take(&mut self.groups);
        groups.iter_mut().for_each(|cells| cells.sort_unstable());
        let boxes = self.checked()?.shape().box_size();
        for rules in Rules::ALL {
            let houses = rules.houses(boxes);
            if !houses.is_empty() && houses.iter().all(|house| groups.contains(house)) {
                self.constraints.push(Constraint::Named(rules));
            }
        }
        let grid = self.checked()?;
        let (shape, size) = (grid.shape(), self.size());
        let has_repeat = |cells: &[usize]| cells.windows(2).any(|pair| pair[0] == pair[1]);
        groups.retain(|cells| {
            let holds_all = |house: &Vec<usize>| cells.iter().all(|cell| house.contains(cell));
            has_repeat(cells) || !shape.houses().iter().any(holds_all)
        });
        let is_caged = |cell| usize::from(shape.cage_of(cell).is_some());
        let mut uses = Vec::from_iter((0..size.cell_count()).map(is_caged));
        groups.iter().flatten().for_each(|&cell| uses[cell] += 1);
        for cells in groups {
            let is_region = cells.len() == size.side() || cells.iter().any(|&cell| uses[cell] > 1);
            if is_region && !has_repeat(&cells) {
                let cells = cells.iter().map(|&cell| size.cell_at(cell));
                self.add_figures(vec![Figure::of(&EXTRA_REGION, [], cells)])?;
            } else {
                self.add_cage(0, &cells);
            }
        }
        Ok(())
    }
}

/// The cells of each part, in the order of their first cells.
pub fn cells_by_part(parts: &[usize]) -> Vec<Vec<usize>> {
    let mut all: Vec<Vec<usize>> = Vec::new();
    for (cell, &part) in parts.iter().enumerate() {
        match all.iter_mut().find(|cells| parts[cells[0]] == part) {
            Some(cells) => cells.push(cell),
            None => all.push(vec![cell]),
        }
    }
    all
}

/// What stands between spaces, quotes and brackets. A table's delimiters are trimmed off.
pub fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    let words = line.split(|character| is_space(character) || "\"'`<>()[]|;".contains(character));
    let words = words.map(|word| word.trim_matches(','));
    words.filter(|word| !word.is_empty())
}

/// Fails if one of the words beside a puzzle with rules looks like a grid. It would otherwise be
/// dropped as a name or a remark.
pub fn check_beside<'a>(mut words: impl Iterator<Item = &'a str>) -> Result<(), Fault> {
    let is_blank = |&byte: &u8| Token::of_byte(byte).may_be_blank();
    let is_puzzle = |word: &&str| {
        word.len() >= 16 && is_bare(word) && 3 * word.bytes().filter(is_blank).count() >= word.len()
    };
    match words.find(is_puzzle) {
        Some(word) => Err(Fault::GridBesideRules(excerpt(word))),
        None => Ok(()),
    }
}

pub fn place(outcome: Outcome, given: Option<Alphabet>) -> Place {
    Ok(outcome?.finish(given)?)
}

/// Reads a line that has a puzzle as one of its words. The others are its name or a remark.
pub fn read_word(
    ledger: &Ledger,
    number: usize,
    given: Option<Alphabet>,
    parse: fn(&str) -> Option<Outcome>,
) -> Option<Taken> {
    let words = words(ledger.lines[number]);
    let mut puzzles = words.clone().filter_map(|word| Some((word, parse(word)?)));
    let (own, outcome) = puzzles.next()?;
    let outcome = outcome.and_then(|stated| match puzzles.count() {
        0 => check_beside(words.filter(|word| *word != own)).map(|()| stated),
        more => Err(Fault::SeveralPuzzles(1 + more)),
    });
    Some(Taken::on_first(number..number + 1, [place(outcome, given)]))
}
