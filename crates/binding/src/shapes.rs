//! Sizes and rules for the page.

use hexadoku::board::{BoxSize, Grid, Rules, Size, sums};
use hexadoku::wording::statements::title_of;
use hexadoku::wording::{Message, Worded};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::failure::Failure;
use super::input::from_js;
use super::jobs::options::GenerateOptions;

#[derive(Serialize, Tsify)]
pub struct NamedRule {
    name: Rules,
    title: Message,
}

#[wasm_bindgen(js_name = allSides, unchecked_return_type = "number[]")]
pub fn all_sides() -> Vec<JsValue> {
    Size::ALL.iter().map(|size| size.side().into()).collect()
}

#[wasm_bindgen(js_name = emptyGrid)]
pub fn empty_grid(side: usize) -> Result<String, Failure> {
    Ok(Grid::empty(size_with_side(side)?).to_string())
}

/// The rows of a size's usual box.
#[wasm_bindgen(js_name = usualBoxRows)]
pub fn usual_box_rows(side: usize) -> Result<usize, Failure> {
    let BoxSize { rows, .. } = size_with_side(side)?.usual_box();
    Ok(rows)
}

/// The rules that a puzzle may add to the classic ones.
#[wasm_bindgen(js_name = namedRules)]
pub fn named_rules() -> Result<Vec<Ts<NamedRule>>, Failure> {
    let described = |name: Rules| NamedRule {
        name,
        title: title_of(name),
    };
    let added = Rules::ALL
        .into_iter()
        .filter(|&name| name != Rules::Classic);
    added.map(|name| Ok(described(name).into_ts()?)).collect()
}

/// The same rules in canonical form: in order, each once, and two diagonals as one rule.
#[wasm_bindgen(js_name = tidyRules, unchecked_return_type = "Rules[]")]
pub fn tidy_rules(names: Vec<String>) -> Vec<String> {
    let rules = Rules::tidied(names.iter().filter_map(|name| name.parse().ok()));
    rules.iter().map(Rules::to_string).collect()
}

/// The largest sum of a cage of so many cells, or 0 if there can be no such cage.
#[wasm_bindgen(js_name = largestSum)]
pub fn largest_sum(cells: usize, side: usize) -> usize {
    match cells <= side {
        true => *sums::range(cells, side).end(),
        false => 0,
    }
}

/// Why no puzzle can be made with these options, if that is so.
#[wasm_bindgen(js_name = faultOf)]
pub fn fault_of(options: Ts<GenerateOptions>) -> Result<Option<Ts<Message>>, Failure> {
    let recipe = from_js(options)?.recipe()?;
    let fault = recipe.check().err().map(|error| error.wording().into_ts());
    Ok(fault.transpose()?)
}

pub fn size_with_side(side: usize) -> Result<Size, Failure> {
    Size::with_side(side).ok_or_else(|| Failure::new(&"no board has that side"))
}
