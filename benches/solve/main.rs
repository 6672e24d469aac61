//! Times each solver on shuffled equivalents of each set: `npm run bench -- [SET…] [--rounds N]`.
//!
//! The solvers take turns on each round of a set, so that a busy machine slows them alike. Turns on
//! each puzzle would time the quick ones with cold caches. Answers are checked outside the timing.

mod contender;
mod corners;
mod cover;
mod cover_peers;
mod generate;
mod hints;
mod killers;
mod pictures;
mod problems;
mod reading;
mod repairs;
mod table;
mod watch;

use std::path::PathBuf;
use std::time::Duration;

use clap::Parser;
use contender::Contender;
use hexadoku_testing::corpus::{self, Set};
use hexadoku_testing::{referee, seeded, shuffle::shuffled};
use table::Times;

/// After this long on one puzzle, a solver gives up.
const PUZZLE_LIMIT: Duration = Duration::from_secs(10);
/// After this many milliseconds on one set, a solver sits out the rest of it.
const SET_LIMIT: f64 = 20_000.0;
/// Small sets get more rounds, because one run of a hard puzzle is mostly luck.
const FEWEST_RUNS: usize = 60;

#[derive(Parser)]
struct Args {
    /// The sets to solve, `killers`, `read`, `pictures`, `check`, `hints`, `watch`, `generate`, `cover` or `corners` [default: all]
    sets: Vec<String>,
    /// How many shuffles of each puzzle [default: enough for 60 runs]
    #[arg(long)]
    rounds: Option<usize>,
    /// Seeds the shuffles
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Leaves out the textbook search, which takes most of the time
    #[arg(long)]
    no_textbook: bool,
    /// A folder of drawn pages, in place of the few that the tests have
    #[arg(long)]
    drawn: Option<PathBuf>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let args = Args::parse();
    let all = match corpus::folder("the public sets") {
        Some(folder) => corpus::public_sets(&folder),
        None => corpus::own_sets(),
    };
    let is_known = |name: &String| {
        [
            "read", "pictures", "check", "hints", "watch", "generate", "cover", "corners",
        ]
        .contains(&name.as_str())
            || all.iter().any(|set| set.name == *name)
            || name == "killers"
            || killers::SETS.iter().any(|(set, _)| set == name)
    };
    assert!(
        args.sets.iter().all(is_known),
        "some of {:?} are unknown",
        args.sets
    );
    let wants = |name: &str| args.sets.is_empty() || args.sets.iter().any(|wanted| wanted == name);
    let named = |names: &[&str]| {
        Vec::from_iter(all.iter().filter(|set| names.contains(&set.name.as_str())))
    };

    let raced = Vec::from_iter(all.iter().filter(|set| wants(&set.name)));
    if !raced.is_empty() {
        race_all(&raced, &args);
    }
    let killer_sets = killers::SETS
        .into_iter()
        .filter(|(name, _)| wants("killers") || wants(name));
    let killer_sets =
        Vec::from_iter(killer_sets.map(|(name, rounds)| (name, args.rounds.unwrap_or(rounds))));
    if let Some(folder) = killer_sets.first().and_then(|_| corpus::folder("killers")) {
        killers::run(&folder.join("rules"), &killer_sets, args.seed);
    }
    if wants("read") {
        reading::run(args.seed);
    }
    if wants("pictures") {
        pictures::run(args.drawn.as_deref());
    }
    if wants("check") {
        named(&["magazine", "easy"])
            .iter()
            .for_each(|set| repairs::run(&set.cases, args.seed));
    }
    if wants("watch") {
        watch::run(args.seed);
    }
    if wants("generate") {
        generate::run(args.seed);
    }
    if let Some(folder) = wants("cover").then(|| corpus::folder("cover")).flatten() {
        cover::run(&folder, args.seed);
    }
    if let Some(folder) = wants("corners")
        .then(|| corpus::folder("corners"))
        .flatten()
    {
        corners::run(&folder, args.seed);
    }
    if wants("hints") {
        hints::run(
            &named(&["magazine", "tarek206", "top44", "easy", "minimal"]),
            args.seed,
        );
    }
}

fn race_all(sets: &[&Set], args: &Args) {
    let mut contenders = Contender::available(!args.no_textbook, PUZZLE_LIMIT.as_secs());
    table::print_head(&contenders);
    for set in sets {
        table::print_row(&set.name, &race(set, &mut contenders, args));
    }
    table::print_legend();
}

fn race(set: &Set, contenders: &mut [Contender], args: &Args) -> Vec<Times> {
    let rng = &mut seeded(args.seed);
    let mut all_times = vec![Times::default(); contenders.len()];
    for _ in 0..args.rounds.unwrap_or(FEWEST_RUNS.div_ceil(set.cases.len())) {
        let puzzles = Vec::from_iter(set.cases.iter().map(|case| shuffled(&case.puzzle, rng)));
        for (contender, times) in contenders.iter_mut().zip(&mut all_times) {
            for (puzzle, case) in puzzles.iter().zip(&set.cases) {
                if times.total() > SET_LIMIT {
                    break;
                }
                let answer = contender.solve(puzzle);
                referee::assert_backs_verdict(puzzle, &answer.verdict, &answer.solutions);
                if answer.verdict == "undecided" {
                    times.gave_up = true;
                } else {
                    assert_eq!(answer.verdict, case.verdict, "{}: {puzzle}", contender.name);
                }
                times.millis.push(answer.millis);
            }
        }
    }
    all_times
}
