//! Sizes and rules for the page.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::failure::Failure;
use super::order::{Order, size_with_side};
use crate::board::{Grid, Rules, Size};
use crate::notation::prose::sentence;

#[wasm_bindgen(js_name = allSides, unchecked_return_type = "number[]")]
pub fn all_sides() -> Vec<JsValue> {
    Size::ALL.iter().map(|size| size.side().into()).collect()
}

#[wasm_bindgen(js_name = emptyGrid)]
pub fn empty_grid(side: usize) -> Result<String, Failure> {
    Ok(Grid::empty(size_with_side(side)?).to_string())
}

#[wasm_bindgen(js_name = allRules, unchecked_return_type = "Rules[]")]
pub fn all_rules() -> Vec<String> {
    Rules::ALL.iter().map(Rules::to_string).collect()
}

/// Why no puzzle can be made to this order, if that is so.
#[wasm_bindgen(js_name = faultOf)]
pub fn fault_of(order: Ts<Order>) -> Result<Option<String>, Failure> {
    Ok(order
        .to_rust()?
        .recipe()?
        .check()
        .err()
        .map(|error| sentence(&error)))
}

/// The same symbols under other rules. It throws an error that tells the player what is wrong.
#[wasm_bindgen(js_name = withRules)]
pub fn with_rules(grid: &str, rules: &str, regions: Option<String>) -> Result<String, Failure> {
    let (grid, rules): (Grid, Rules) = (grid.parse()?, rules.parse()?);
    let grid = match regions {
        Some(regions) => grid.with_regions(&regions.parse()?, rules)?,
        None => grid.with_rules(rules),
    };
    Ok(format!("{grid:#}"))
}
