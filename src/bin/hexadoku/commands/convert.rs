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

    fn answer(&self, _: &Reading, _: impl FnMut() -> bool) {}

    fn plain(&self, (): &(), puzzle: &Reading, alphabet: Alphabet) -> String {
        static TOLD: Once = Once::new();
        if self.layout != Layout::Constraints && !puzzle.grid.constraints().is_empty() {
            let news = "this layout leaves out its rules, which --to constraints keeps";
            TOLD.call_once(|| note("a puzzle is a variant", news));
        }
        notation::write(&puzzle.grid, self.layout, alphabet)
    }

    fn json(&self, (): &(), puzzle: &Reading, _: Alphabet) -> Value {
        json!({ "alphabet": puzzle.alphabet, "size": puzzle.grid.size().side(), "blank": puzzle.blank })
    }

    fn is_set_apart(&self) -> bool {
        !matches!(self.layout, Layout::Line | Layout::Constraints)
    }
}
