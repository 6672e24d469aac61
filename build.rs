//! Lists the catalogues in `locales`, so that adding a language takes a folder and no code.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("locales");
    // Without the command, the library has only the English of its `Display`.
    let has_command = env::var_os("CARGO_FEATURE_CLI").is_some();
    let (languages, parts, watched) = match has_command {
        true => (listed(&root)?, &["library", "command"][..], "locales"),
        false => (
            vec![root.join("en")],
            &["library"][..],
            "locales/en/library",
        ),
    };
    println!("cargo::rerun-if-changed={watched}");

    let mut table = String::new();
    for language in languages.iter().filter(|path| path.is_dir()) {
        write!(table, "({:?}, &[", language.file_name().unwrap_or_default())?;
        for part in parts {
            for file in listed(&language.join(part))? {
                write!(table, "include_str!({file:?}),")?;
            }
        }
        table += "]),";
    }
    let out = Path::new(&env::var("OUT_DIR")?).join("languages.rs");
    Ok(fs::write(out, format!("&[{table}]"))?)
}

fn listed(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.is_dir() || path.extension().is_some_and(|end| end == "ftl"));
    paths.sort();
    Ok(paths)
}
