//! Takes the messages and source locations of panics out of a module. The checks themselves stay.

use walrus::{ConstExpr, DataKind, ir::Value};
use wasm_bindgen_cli_support::Output;

/// The endings of the standard library's functions that do nothing but panic.
const PANICS: [&str; 16] = [
    "::panicking::panic",
    "::panicking::panic_fmt",
    "::panic_bounds_check",
    "::slice_index_fail",
    "::slice_error_fail",
    "::len_mismatch_fail",
    "::panic_const_div_by_zero",
    "::panic_const_rem_by_zero",
    "::panic_const_async_fn_resumed",
    "::raw_vec::handle_error",
    "::handle_alloc_error",
    "::expect_failed",
    "::unwrap_failed",
    "::assert_failed",
    "::panic_already_borrowed",
    "::panic_already_mutably_borrowed",
];

/// A `core::panic::Location`: the address and length of its file's name, its line and its column.
const LOCATION_BYTES: usize = 16;

/// Replaces each panic function's body with a trap. `wasm-opt` can then drop the code that builds
/// the message at every call.
pub fn trap_at_once(output: &mut Output) {
    for function in output.wasm_mut().funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if PANICS.iter().any(|ending| name.ends_with(ending)) {
            let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// Zeroes the locations and their files' names, which nothing reads once panics trap.
pub fn erase_locations(output: &mut Output) {
    let data = &mut output.wasm_mut().data;
    let constants = data.iter().find_map(|segment| match segment.kind {
        DataKind::Active {
            offset: ConstExpr::Value(Value::I32(start)),
            ..
        } => Some((segment.id(), start as usize)),
        _ => None,
    });
    let Some((segment, start)) = constants else {
        return;
    };
    let bytes = &mut data.get_mut(segment).value;
    let word =
        |at: usize| u32::from_le_bytes(std::array::from_fn(|byte| bytes[at + byte])) as usize;
    let location_at = |at: usize| {
        let name = word(at).checked_sub(start)?;
        let name = name..name + word(at + 4);
        let text = bytes.get(name.start..=name.end)?;
        let is_path = text.ends_with(b".rs\0")
            && text[..name.len()]
                .iter()
                .all(|byte| !byte.is_ascii_control());
        is_path.then_some([at..at + LOCATION_BYTES, name])
    };
    let starts = (0..=bytes.len().saturating_sub(LOCATION_BYTES)).step_by(4);
    for range in Vec::from_iter(starts.filter_map(location_at).flatten()) {
        bytes[range].fill(0);
    }
}
