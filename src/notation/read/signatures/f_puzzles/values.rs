//! Values as f-puzzles and the programs that imitate it write them.

use serde_json::Value;

use super::super::super::split::number;
use crate::board::Cell;

pub fn has_content(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_on) => *is_on,
        Value::Number(_) => true,
        Value::String(text) => !text.trim().is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
    }
}

/// A whole number, which may be written as text.
pub fn whole(value: &Value) -> Option<usize> {
    match value {
        Value::String(text) => number(text.trim()),
        _ => value.as_u64()?.try_into().ok(),
    }
}

/// A list's items. A missing list counts as empty, and any other value gives `None`.
pub fn items(list: &Value) -> Option<&[Value]> {
    match has_content(list) {
        true => list.as_array().map(Vec::as_slice),
        false => Some(&[]),
    }
}

pub fn cell(name: &Value) -> Option<Cell> {
    Cell::named(&name.as_str()?.to_ascii_lowercase())
}

pub fn cells(names: &Value) -> Option<Vec<Cell>> {
    names.as_array()?.iter().map(cell).collect()
}
