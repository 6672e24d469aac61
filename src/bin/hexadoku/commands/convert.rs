use hexadoku::notation::{self, Alphabet, Layout, Reading};
use serde_json::{Value, json};

use crate::run::Task;

pub struct Convert {
    pub layout: Layout,
}

impl Task for Convert {
    type Answer = ();

    fn answer(&self, _: &Reading, _: impl FnMut() -> bool) {}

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
