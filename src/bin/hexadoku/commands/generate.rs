//! New puzzles.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use hexadoku::answer::{self, Export};
use hexadoku::message;
use hexadoku::notation::Alphabet;
use hexadoku::{Constraint, Generated, Generator, Grid, Level, Recipe, RecipeError, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::args::GenerateArgs;
use crate::failure::Failure;
use crate::notes::remark;
use crate::parallel::map_in_order;
use crate::progress_bar::ProgressBar;
use crate::run::json_line;
use crate::writer::Form;

/// Generated seeds have only this many bits, so that JSON readers that use doubles keep them exact.
const SEED_BITS: u32 = 48;

pub fn generate(args: &GenerateArgs) -> Result<(), Failure> {
    args.options.check(args.to, args.json)?;
    let recipe = recipe(args);
    let alphabet = args
        .alphabet
        .unwrap_or(match recipe.is_killer || recipe.motif.is_some() {
            true => Alphabet::numbers(recipe.size),
            false => Alphabet::letters(recipe.size),
        });
    if alphabet.size() != recipe.size {
        return Err(Failure::UnusedAlphabet(alphabet));
    }
    Generator::new(recipe)?;

    // Each puzzle has its own seed, so it can be made again alone. The later seeds are random, not
    // consecutive, so that runs with `--seed 1` and `--seed 2` share no puzzle.
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(recipe.seed);
    let seeds = std::iter::successors(Some(recipe.seed), |_| {
        Some(rng.next_u64() >> (u64::BITS - SEED_BITS))
    });
    let seeds = Vec::from_iter(seeds.take(args.count as usize));

    let (bar, time_limit) = (ProgressBar::new(seeds.len(), None), args.time_limit);
    let work = move |&seed: &u64| (seed, make(recipe, seed, time_limit));
    let mut is_first = true;
    map_in_order(seeds, args.threads, work, |(seed, made)| {
        let Some(made) = made? else {
            remark(&message!("command-not-made", seed = seed.to_string()));
            return Ok(bar.print("")?);
        };
        if args.json {
            return Ok(bar.print(&json_line(&answer::Generated::new(&made, seed)))?);
        }
        let form = args.to.unwrap_or(usual_form(&made.puzzle));
        let is_first = std::mem::take(&mut is_first);
        if is_first && !form.has_rules() && !made.puzzle.constraints().is_empty() {
            remark(&message!("command-layout-drops-new-rules"));
        }
        let is_set_apart = !is_first && form.is_set_apart();
        let between = if is_set_apart { "\n" } else { "" };
        let text = form.write(&Export::of_grid(&made.puzzle), alphabet, &args.options);
        Ok(bar.print(&format!("{between}{text}"))?)
    })
}

fn recipe(args: &GenerateArgs) -> Recipe {
    let seed = args
        .seed
        .unwrap_or_else(|| RandomState::new().hash_one(()) >> (u64::BITS - SEED_BITS));
    let level = args.level.map_or(Level::Medium, Level::from);
    let mut recipe = Recipe::new(level, seed).with_rules(args.named.rules.iter().copied());
    recipe.may_be_easier = args.level.is_none();
    if let Some(Constraint::Boxes { rows, cols }) = args.named.boxes {
        recipe.boxes = Some((rows, cols));
    }
    let by_boxes = |(rows, cols): (usize, usize)| Size::with_side(rows.checked_mul(cols)?);
    recipe.size = (args.size)
        .or(args.alphabet.map(Alphabet::size))
        .or(recipe.boxes.and_then(by_boxes))
        .unwrap_or_default();
    (recipe.is_killer, recipe.is_jigsaw) = (args.killer, args.jigsaw);
    recipe.motif = args.figures;
    recipe.is_symmetric = !args.no_symmetry;
    recipe
}

/// There is no puzzle if the time limit comes first.
fn make(
    mut recipe: Recipe,
    seed: u64,
    time_limit: Option<Duration>,
) -> Result<Option<Generated>, RecipeError> {
    let start = Instant::now();
    recipe.seed = seed;
    let mut generator = Generator::new(recipe)?;
    let made = generator.run_while(|| time_limit.is_none_or(|limit| start.elapsed() < limit));
    generator.failure().map_or(Ok(made), Err)
}

/// The default layout carries whatever rules the puzzle has.
fn usual_form(puzzle: &Grid) -> Form {
    match puzzle.constraints() {
        [] => Form::Line,
        _ => Form::Constraints,
    }
}
