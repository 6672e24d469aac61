//! How long the page's wasm takes to make a puzzle. Each must be the one that native code makes,
//! and have one solution by MiniSat's account.

use hexadoku::{Explainer, Generated, Generator, Level, Recipe, Rules, Size};
use serde_json::json;

use crate::contender::{Answer, Peer};
use crate::table::median_and_worst;

struct Kind {
    name: &'static str,
    /// How many to make at each level.
    puzzles: u64,
    adjust: fn(&mut Recipe),
}

const KINDS: [Kind; 5] = [
    Kind {
        name: "16×16",
        puzzles: 100,
        adjust: |_| (),
    },
    Kind {
        name: "16×16 anti-knight",
        puzzles: 10,
        adjust: |recipe| *recipe = recipe.with_rules([Rules::AntiKnight]),
    },
    Kind {
        name: "16×16 jigsaw",
        puzzles: 10,
        adjust: |recipe| recipe.is_jigsaw = true,
    },
    Kind {
        name: "16×16 killer",
        puzzles: 10,
        adjust: |recipe| recipe.is_killer = true,
    },
    Kind {
        name: "9×9 killer",
        puzzles: 20,
        adjust: |recipe| (recipe.size, recipe.is_killer) = (Size::Nine, true),
    },
];

pub fn run(first_seed: u64) {
    let Some(mut wasm) = Peer::start("node", "benches/wasm.mjs") else {
        return eprintln!("skipped generate: run `npm run bench`, which builds the wasm module");
    };
    let mut minisat = Peer::start("python3", "benches/minisat.py");
    println!("\n| Kind | Level | Clues | Median / worst ms, as wasm | Confirmed by MiniSat |");
    println!("| --- | --- | --- | --- | --- |");
    for kind in KINDS {
        for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
            let (mut millis, mut clues, mut confirmed) = (Vec::new(), Vec::new(), 0);
            for seed in first_seed * kind.puzzles..(first_seed + 1) * kind.puzzles {
                let mut recipe = Recipe::new(level, seed);
                (kind.adjust)(&mut recipe);
                let (made, time) = make(recipe, &mut wasm);
                if let Some(minisat) = &mut minisat {
                    let answer = minisat.ask(&format!("{:#}", made.puzzle));
                    let answer: Answer = serde_json::from_str(&answer).unwrap();
                    assert_eq!(answer.solutions, [made.solution.to_string()], "{recipe:?}");
                    confirmed += 1;
                }
                millis.push(time);
                clues.push(made.puzzle.to_string().replace('.', "").len());
            }
            clues.sort_unstable();
            let (name, fewest, most) = (kind.name, clues[0], clues[clues.len() - 1]);
            let times = median_and_worst(&mut millis);
            println!("| {name} | {level} | {fewest} to {most} | {times} | {confirmed} |");
        }
    }
}

/// The puzzle, and the milliseconds that the wasm took to make it.
fn make(recipe: Recipe, wasm: &mut Peer) -> (Generated, f64) {
    let options = json!({
        "level": recipe.level,
        "seed": recipe.seed,
        "size": recipe.size.side(),
        "rules": recipe.rules(),
        "jigsaw": recipe.is_jigsaw,
        "killer": recipe.is_killer,
        "symmetry": recipe.is_symmetric,
    });
    let (puzzle, time): (String, f64) =
        serde_json::from_str(&wasm.ask(&format!("generate {options}"))).unwrap();
    let native = Generator::new(recipe).unwrap().run_while(|| true).unwrap();
    assert_eq!(puzzle, format!("{:#}", native.puzzle), "{recipe:?}");
    let mut explainer = Explainer::new(&native.puzzle);
    explainer.run_while(|| true);
    let level = explainer.into_explanation().hardest().level();
    assert_eq!(level, recipe.level, "{recipe:?}");
    (native, time)
}
