//! Shared by the tests and the benchmark. `referee` and `shuffle` work on plain strings and call
//! none of the library's code, so that they cannot share a mistake with it.

pub mod cli;
pub mod corpus;
pub mod files;
pub mod pictures;
pub mod referee;
pub mod shuffle;
pub mod slips;
pub mod tools;

use std::path::{Path, PathBuf};

use rand::SeedableRng;

pub type Rng = rand::rngs::Xoshiro256PlusPlus;

pub fn seeded(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

/// A path from the project's root.
fn own(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(path)
}
