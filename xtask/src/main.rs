//! Generates the JavaScript and TypeScript bindings: `xtask MODULE.wasm OUT_DIR NAME`.
//!
//! The generator must be the very version of the `wasm-bindgen` crate. As a workspace member it
//! shares `Cargo.lock` with that crate, which a separately installed tool would not.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::{Bindgen, Output};

/// The endings of the standard library's functions that do nothing but panic.
const PANICS: [&str; 9] = [
    "::panic_bounds_check",
    "::slice_index_fail",
    "::slice_error_fail",
    "::len_mismatch_fail",
    "::panic_const_div_by_zero",
    "::panic_const_rem_by_zero",
    "::panic_const_async_fn_resumed",
    "::raw_vec::handle_error",
    "::handle_alloc_error",
];

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [module, out_dir, name] = args.as_slice() else {
        bail!("usage: xtask MODULE.wasm OUT_DIR NAME");
    };
    let mut output = Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?;
    trap_at_once(&mut output);
    output.emit(out_dir)
}

/// Makes failed checks trap without a message, so that `wasm-opt` can drop the code that gathers
/// its parts at each check. The checks themselves stay.
fn trap_at_once(output: &mut Output) {
    for function in output.wasm_mut().funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if PANICS.iter().any(|ending| name.ends_with(ending)) {
            let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}
