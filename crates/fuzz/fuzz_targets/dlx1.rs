//! Both searches agree on any problem that is read.

#![no_main]

use hexadoku::exact_cover::{Outcome, Problem, Search, Strategy};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let problem = match text.parse::<Problem>() {
        Ok(problem) => problem,
        Err(error) => return assert!(error.line() > 0, "{error}"),
    };
    let solutions = |strategy| {
        let (mut search, mut found) = (Search::new(problem.matrix().clone(), strategy), Vec::new());
        for _ in 0..100 {
            match search.run(200) {
                Outcome::Found(options) => found.push(options),
                Outcome::Paused => {}
                Outcome::Exhausted => {
                    found.sort();
                    return Some(found);
                }
            }
        }
        None
    };
    if let (Some(one), Some(other)) = (solutions(Strategy::Textbook), solutions(Strategy::Learning))
    {
        assert_eq!(one, other);
    }
});
