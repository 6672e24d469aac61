//! A puzzle's rules as up to five pieces of text, which links and the one-line form both hold.

use std::fmt;
use std::str::FromStr;

use super::Alphabet;
use crate::board::{
    Cage, CageTextError, Cell, Constraint, ConstraintError, Figure, FigureTextError, Grid,
    RegionsError, Shape, Size, UnknownRules,
};
use crate::message;
use crate::wording::{Message, Worded, excerpt};

const BOXES: &str = "box-";
const NO_BOXES: &str = "no-boxes";

/// An empty field means that the puzzle has no rule of that kind.
#[derive(Debug, Default)]
pub(crate) struct RuleText {
    /// Named rules and unusual boxes, such as `anti-king` and `box-3x2`.
    pub names: Vec<String>,
    /// A letter a cell.
    pub regions: String,
    /// `17r1c1r1c2_9r2c1`.
    pub cages: String,
    /// `r1c1-ABD_r1c2-CE`.
    pub limits: String,
    /// `thermometer.r1c1r1c2_x.r2c1r2c2`.
    pub figures: String,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_english())]
pub enum RuleTextError {
    #[error(transparent)]
    Rules(#[from] UnknownRules),
    #[error(transparent)]
    Regions(#[from] RegionsError),
    #[error(transparent)]
    Cages(#[from] CageTextError),
    Limit(String),
    #[error(transparent)]
    Figures(#[from] FigureTextError),
    #[error(transparent)]
    Constraint(#[from] ConstraintError),
}

impl Worded for RuleTextError {
    fn wording(&self) -> Message {
        match self {
            Self::Rules(error) => error.wording(),
            Self::Regions(error) => error.wording(),
            Self::Cages(error) => error.wording(),
            Self::Limit(text) => message!("refused-limit-text", text = text.as_str()),
            Self::Figures(error) => error.wording(),
            Self::Constraint(error) => error.wording(),
        }
    }
}

impl RuleText {
    pub fn of(shape: &Shape) -> Self {
        let mut text = Self::default();
        let (mut cages, mut limits, mut figures) = (Vec::new(), Vec::new(), Vec::new());
        for constraint in shape.constraints() {
            let word = constraint.to_string();
            match constraint {
                Constraint::Regions(_) => text.regions = word,
                Constraint::Cage(_) => cages.push(word),
                Constraint::Limit { .. } => limits.push(word),
                Constraint::Figure(_) => figures.push(word),
                _ => text.names.push(word),
            }
        }
        [text.cages, text.limits, text.figures] = [cages, limits, figures].map(|all| all.join("_"));
        text
    }

    /// Splits a list of names at commas or spaces.
    pub fn names_in(list: &str) -> Vec<String> {
        let names = list.split([',', ' ']).filter(|name| !name.is_empty());
        let names = Vec::from_iter(names.map(str::to_ascii_lowercase));
        // An empty list is refused as an unknown name.
        if names.is_empty() {
            vec![String::new()]
        } else {
            names
        }
    }

    /// The same symbols under these rules.
    pub fn applied_to(&self, clues: &Grid) -> Result<Grid, RuleTextError> {
        let names = self.names.iter().map(|name| constraint_named(name));
        let mut constraints: Vec<_> = names.collect::<Result<_, _>>()?;
        if !self.regions.is_empty() {
            constraints.push(Constraint::Regions(self.regions.parse()?));
        }
        constraints.extend(
            Cage::read_list(&self.cages)?
                .into_iter()
                .map(Constraint::Cage),
        );
        for limit in self.limits.split_terminator('_') {
            let refusal = || RuleTextError::Limit(excerpt(limit));
            constraints.push(read_limit(limit, clues.size()).ok_or_else(refusal)?);
        }
        let figures = Figure::read_list(&self.figures)?;
        constraints.extend(figures.into_iter().map(Constraint::Figure));
        Ok(clues.with_constraints(constraints)?)
    }
}

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(rules) => write!(f, "{rules}"),
            Self::Boxes { rows, cols } => write!(f, "{BOXES}{rows}x{cols}"),
            Self::NoBoxes => f.write_str(NO_BOXES),
            Self::Regions(regions) => write!(f, "{regions}"),
            Self::Cage(cage) => write!(f, "{cage:#}"),
            Self::Limit { cell, symbols } => {
                let letters = Alphabet::letters(Size::TwentyFive);
                write!(f, "{cell}-")?;
                (symbols.iter()).try_for_each(|&each| write!(f, "{}", letters.label(each)))
            }
            Self::Figure(figure) => write!(f, "{figure}"),
        }
    }
}

impl FromStr for Constraint {
    type Err = FigureTextError;

    /// A word that is nothing else is refused as a figure.
    fn from_str(word: &str) -> Result<Self, FigureTextError> {
        if word.starts_with(|first: char| first.is_ascii_uppercase())
            && let Ok(regions) = word.parse()
        {
            return Ok(Self::Regions(regions));
        }
        if let Ok([cage]) = Cage::read_list(word).as_deref() {
            return Ok(Self::Cage(cage.clone()));
        }
        match read_limit(word, Size::TwentyFive).or_else(|| constraint_named(word).ok()) {
            Some(constraint) => Ok(constraint),
            None => Ok(Self::Figure(word.parse()?)),
        }
    }
}

/// A named rule, or a layout of boxes.
pub(crate) fn constraint_named(name: &str) -> Result<Constraint, UnknownRules> {
    let boxes = || {
        let (rows, cols) = name.strip_prefix(BOXES)?.split_once('x')?;
        Some(Constraint::Boxes {
            rows: rows.parse().ok()?,
            cols: cols.parse().ok()?,
        })
    };
    match boxes() {
        Some(boxes) => Ok(boxes),
        None if name == NO_BOXES => Ok(Constraint::NoBoxes),
        None => name.parse().map(Constraint::Named),
    }
}

fn read_limit(text: &str, size: Size) -> Option<Constraint> {
    let (cell, labels) = text.split_once('-')?;
    let symbol = |label| Alphabet::letters(size).symbol_labelled(label);
    Some(Constraint::Limit {
        cell: Cell::named(cell)?,
        symbols: labels
            .matches(|_| true)
            .map(symbol)
            .collect::<Option<_>>()?,
    })
}
