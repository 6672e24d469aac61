//! The searches agree on any problem that is read, with or without colours and multiplicities.

#![no_main]

use hexadoku::exact_cover::{Outcome, Problem, Search, Strategy};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let problem = match text.parse::<Problem>() {
        Ok(problem) => problem,
        Err(error) => return assert!(error.line() > 0, "{error}"),
    };
    let solutions = |mut search: Search| {
        let mut found = Vec::new();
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
    let with = |strategy| Search::new(problem.matrix().clone(), strategy);
    let searches = [
        with(Strategy::FirstItem),
        with(Strategy::Learning),
        Search::quickest_textbook(problem.matrix().clone()),
    ];
    let finished = Vec::from_iter(searches.into_iter().filter_map(solutions));
    assert!(finished.windows(2).all(|pair| pair[0] == pair[1]));
});
