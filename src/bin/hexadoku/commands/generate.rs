//! New puzzles.

use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

use hexadoku::notation::{self, Alphabet, Layout};
use hexadoku::{Generated, Generator, Recipe};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde_json::json;

use crate::args::GenerateArgs;
use crate::failure::Failure;
use crate::input::note;
use crate::parallel::map_in_order;
use crate::progress::Progress;

/// Seeds that are made here stay exact in any reader of JSON.
const SEED_BITS: u32 = 48;

pub fn generate(args: &GenerateArgs) -> Result<(), Failure> {
    let seed = args
        .seed
        .unwrap_or_else(|| RandomState::new().hash_one(()) >> (u64::BITS - SEED_BITS));
    let mut recipe = Recipe::new(args.level.into(), seed);
    recipe.size = args
        .size
        .or(args.alphabet.map(Alphabet::size))
        .unwrap_or_default();
    recipe.rules = args.rules;
    recipe.is_symmetric = !args.no_symmetry;
    let alphabet = args.alphabet.unwrap_or(Alphabet::letters(recipe.size));
    if alphabet.size() != recipe.size {
        return Err(Failure::UnusedAlphabet(alphabet));
    }
    Generator::new(recipe)?;

    // Each puzzle has a seed that makes it alone, and runs from nearby seeds share no puzzle.
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let seeds = std::iter::successors(Some(seed), |_| {
        Some(rng.next_u64() >> (u64::BITS - SEED_BITS))
    });
    let seeds = Vec::from_iter(seeds.take(args.count as usize));

    let (progress, time_limit) = (Progress::new(seeds.len(), None), args.time_limit);
    let work = move |&seed: &u64| {
        let (mut recipe, start) = (recipe, Instant::now());
        recipe.seed = seed;
        let go_on = || time_limit.is_none_or(|limit| start.elapsed() < limit);
        (
            seed,
            Generator::new(recipe)
                .ok()
                .and_then(|mut generator| generator.run_while(go_on)),
        )
    };
    let (layout, mut before) = (Layout::from(args.to), "");
    map_in_order(seeds, args.threads, work, |(seed, made)| {
        let Some(Generated {
            puzzle, solution, ..
        }) = made
        else {
            note(
                &format!("seed {seed}"),
                "the time limit came before the puzzle",
            );
            return progress.print("");
        };
        if args.json {
            let line = json!({ "puzzle": puzzle.to_string(), "solution": solution.to_string(), "level": recipe.level, "seed": seed });
            return progress.print(&format!("{line}\n"));
        }
        let between =
            std::mem::replace(&mut before, if layout == Layout::Line { "" } else { "\n" });
        progress.print(&(between.to_owned() + &notation::write(&puzzle, layout, alphabet)))
    })?;
    Ok(())
}
