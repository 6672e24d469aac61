//! The options that give a puzzle its rules.

use clap::Args;
use hexadoku::{Cage, CageTextError, Constraint, ConstraintError, Grid, Regions, Rules};

/// The options that `generate` has too.
#[derive(Args, Clone)]
pub struct NamedRules {
    #[arg(help = rules_help(), long, value_name = "A,B", value_delimiter = ',', value_parser = |name: &str| name.trim().parse::<Rules>())]
    pub rules: Vec<Rules>,

    /// The rows and columns of a box, such as 3x4 [default: the squarest that fits]
    #[arg(long = "box", value_name = "RxC", value_parser = boxes)]
    pub boxes: Option<Constraint>,
}

#[derive(Args)]
pub struct Variant {
    #[command(flatten)]
    named: NamedRules,

    /// A jigsaw's regions, one letter a cell, which replace the boxes
    #[arg(long, value_name = "STRING", conflicts_with = "boxes")]
    regions: Option<Regions>,

    /// Killer cages, as "17:r1c1,r1c2 9:r2c1"; a sum of 0 only forbids repeats
    #[arg(long, value_name = "CAGES", value_parser = cages)]
    cages: Option<Cages>,
}

#[derive(Clone)]
struct Cages(Vec<Cage>);

impl NamedRules {
    pub fn constraints(&self) -> impl Iterator<Item = Constraint> {
        let named = self.rules.iter().copied().map(Constraint::Named);
        named.chain(self.boxes.clone())
    }
}

impl Variant {
    pub fn constraints(&self) -> Vec<Constraint> {
        let cages = self.cages.iter().flat_map(|cages| &cages.0);
        (self.named.constraints())
            .chain(self.regions.clone().map(Constraint::Regions))
            .chain(cages.cloned().map(Constraint::Cage))
            .collect()
    }

    /// Applies the options' rules to the grid, replacing its own rules of the same kinds. Returns
    /// whether any of its own were lost.
    pub fn apply_to(&self, grid: &mut Grid) -> Result<bool, ConstraintError> {
        let given = self.constraints();
        if given.is_empty() {
            return Ok(false);
        }
        let own = std::mem::replace(grid, grid.with_replaced(&given)?);
        Ok(own
            .constraints()
            .iter()
            .any(|each| !grid.constraints().contains(each)))
    }
}

fn rules_help() -> String {
    let names = Vec::from_iter(Rules::all().map(|rules| rules.to_string())).join(", ");
    format!("Any of {names} [default: the puzzle's own, or classic]")
}

fn boxes(text: &str) -> Result<Constraint, &'static str> {
    let read = || {
        let (rows, cols) = text.split_once(['x', 'X', '×'])?;
        Some(Constraint::Boxes {
            rows: rows.trim().parse().ok()?,
            cols: cols.trim().parse().ok()?,
        })
    };
    read().ok_or("give a box's rows and columns, such as 3x4")
}

fn cages(text: &str) -> Result<Cages, CageTextError> {
    Cage::read_list(text).map(Cages)
}
