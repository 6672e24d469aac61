//! The language that `--lang` has chosen, and lines in it.

use std::sync::{LazyLock, OnceLock};

use hexadoku::wording::{Catalogue, Message};

static TAG: OnceLock<String> = OnceLock::new();

/// It is called once, before anything is said.
pub fn choose(tag: String) {
    TAG.get_or_init(|| tag);
}

/// Many runs print only grids, so it is not parsed until it is needed.
pub fn catalogue() -> &'static Catalogue {
    static CHOSEN: LazyLock<Catalogue> = LazyLock::new(|| {
        let chosen = TAG.get().and_then(|tag| Catalogue::built_in(tag));
        chosen.unwrap_or_else(|| Catalogue::english().clone())
    });
    &CHOSEN
}

pub fn line(message: &Message) -> String {
    catalogue().say(message) + "\n"
}

/// A verdict or a level, which in English has no capital.
pub fn bare_line(message: &Message) -> String {
    catalogue().clause(message) + "\n"
}
