//! A puzzle's rules as up to five pieces of text, which links and the one-line form both hold.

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
        let letters = Alphabet::letters(shape.size());
        for constraint in shape.constraints() {
            match constraint {
                Constraint::Named(rules) => text.names.push(rules.to_string()),
                Constraint::Boxes { rows, cols } => {
                    text.names.push(format!("{BOXES}{rows}x{cols}"))
                }
                Constraint::NoBoxes => text.names.push(NO_BOXES.to_owned()),
                Constraint::Regions(regions) => text.regions = regions.to_string(),
                Constraint::Cage(cage) => cages.push(format!("{cage:#}")),
                Constraint::Limit { cell, symbols } => {
                    let labels = symbols.iter().map(|&each| letters.label(each).to_string());
                    limits.push(format!("{cell}-{}", String::from_iter(labels)));
                }
                Constraint::Figure(figure) => figures.push(figure.to_string()),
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
