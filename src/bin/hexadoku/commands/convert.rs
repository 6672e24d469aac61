use std::sync::Once;

use hexadoku::notation::{self, Alphabet, Layout, Reading};
use serde_json::{Value, json};

use crate::input::note;
use crate::run::Task;

pub struct Convert {
    pub layout: Layout,
}

impl Task for Convert {
    type Answer = ();

    const LISTS_DOUBTFUL: bool = true;

    fn answer(&self, puzzle: &Reading, _: impl FnMut() -> bool) {
        static TOLD: Once = Once::new();
        if !puzzle.grid.constraints().is_empty() {
            TOLD.call_once(|| note("a puzzle is a variant", "this layout leaves out its rules"));
        }
    }

    fn plain(&self, (): &(), puzzle: &Reading, alphabet: Alphabet) -> String {
        notation::write(&puzzle.grid, self.layout, alphabet)
    }

    fn json(&self, (): &(), puzzle: &Reading, _: Alphabet) -> Value {
        json!({ "alphabet": puzzle.alphabet, "size": puzzle.grid.size().side(), "blank": puzzle.blank })
    }

    fn is_set_apart(&self) -> bool {
        self.layout != Layout::Line
    }
}
