//! Generates the JavaScript and TypeScript bindings: `xtask MODULE.wasm OUT_DIR NAME`.
//!
//! The generator must be the very version of the `wasm-bindgen` crate. As a workspace member it
//! shares `Cargo.lock` with that crate, which a separately installed tool would not.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [module, out_dir, name] = args.as_slice() else {
        bail!("usage: xtask MODULE.wasm OUT_DIR NAME");
    };
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        // Lets the package start afresh after a panic.
        .reset_state_function(true)
        .generate(out_dir)
}
