use hexadoku::notation::{Alphabet, Reading};
use hexadoku::{Counter, Strategy};
use serde_json::{Value, json};

use crate::run::Task;

pub struct Count {
    pub strategy: Strategy,
    pub limit: u64,
}

impl Task for Count {
    type Answer = hexadoku::Count;

    fn answer(&self, puzzle: &Reading, go_on: impl FnMut() -> bool) -> Self::Answer {
        let mut counter = Counter::new(&puzzle.grid, self.limit, self.strategy);
        counter.run_while(go_on);
        counter.count()
    }

    fn plain(&self, count: &Self::Answer, _: &Reading, _: Alphabet) -> String {
        format!(
            "{}{}\n",
            if count.is_exact { "" } else { "at least " },
            count.solutions
        )
    }

    fn json(&self, count: &Self::Answer, _: &Reading, _: Alphabet) -> Value {
        json!({ "count": count.solutions, "exact": count.is_exact })
    }

    fn is_set_apart(&self) -> bool {
        false
    }
}
