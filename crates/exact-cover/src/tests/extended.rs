//! Colours and multiplicities, and every way to list, count and estimate, against brute force.

use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::{RngExt, SeedableRng};

use super::{STRATEGIES, check_each_iteration, langford, run_on, run_out};
use crate::search::Machine;
use crate::textbook::Textbook;
use crate::textbook::links::Links;
use crate::textbook::masks::Masks;
use crate::*;

struct Drawn {
    multiplicities: Vec<(u32, u32)>,
    secondary: usize,
    options: Vec<Vec<(usize, Option<u32>)>>,
}

impl Drawn {
    /// Odd seeds have multiplicities.
    fn from_seed(seed: u64) -> Self {
        let rng = &mut Rng::seed_from_u64(seed);
        let (primary, secondary) = (rng.random_range(1..=6), rng.random_range(0..=4));
        let multiplicity = |_| match seed % 2 == 1 && rng.random_bool(0.6) {
            true => {
                let least = rng.random_range(0..=3);
                (least, rng.random_range(least.max(1)..=least + 2))
            }
            false => (1, 1),
        };
        let multiplicities = (0..primary).map(multiplicity).collect();
        let option = |rng: &mut Rng| {
            let own = rng.random_range(0..primary);
            let entry = |item| match item < primary {
                true => (item == own || rng.random_bool(0.15)).then_some((item, None)),
                false => {
                    let colour = rng.random_bool(0.85).then(|| rng.random_range(0..3));
                    rng.random_bool(0.35).then_some((item, colour))
                }
            };
            (0..primary + secondary).filter_map(entry).collect()
        };
        let count = rng.random_range(0..=if seed % 2 == 1 { 12 } else { 22 });
        Self {
            multiplicities,
            secondary,
            options: (0..count).map(|_| option(rng)).collect(),
        }
    }

    /// It goes by way of Knuth's format, so that the reader is tested too.
    fn matrix(&self) -> Matrix {
        let primary = self.multiplicities.len();
        let mut text = String::new();
        for (item, (least, most)) in self.multiplicities.iter().enumerate() {
            text += &format!("{least}:{most}|i{item} ");
        }
        text += "|";
        (primary..primary + self.secondary).for_each(|item| text += &format!(" i{item}"));
        for option in &self.options {
            text += "\n";
            for (item, colour) in option {
                let colour = colour.map_or(String::new(), |colour| format!(":{colour}"));
                text += &format!("i{item}{colour} ");
            }
        }
        text.parse::<Problem>().unwrap().matrix().clone()
    }

    /// Whether these options keep each item's most, or with `is_whole` its least too.
    fn allows(&self, chosen: &[usize], is_whole: bool) -> bool {
        (0..self.multiplicities.len() + self.secondary).all(|item| {
            let entries = chosen.iter().flat_map(|&option| &self.options[option]);
            let colours = Vec::from_iter(entries.filter(|it| it.0 == item).map(|it| it.1));
            let uses = colours.len() as u32;
            match self.multiplicities.get(item) {
                Some(&(least, most)) => uses <= most && (uses >= least || !is_whole),
                None => uses < 2 || colours.iter().all(|it| it.is_some() && *it == colours[0]),
            }
        })
    }

    /// Tries each set of options.
    fn brute_force(&self) -> Vec<Vec<usize>> {
        let mut sets = vec![Vec::new()];
        for option in 0..self.options.len() {
            let larger = sets.iter().map(|set| [&set[..], &[option]].concat());
            sets.extend(Vec::from_iter(larger.filter(|set| self.allows(set, false))));
        }
        sets.retain(|set| self.allows(set, true));
        sorted(sets)
    }
}

fn sorted(solutions: impl IntoIterator<Item = Vec<usize>>) -> Vec<Vec<usize>> {
    let mut all = Vec::from_iter(solutions);
    all.sort();
    all
}

fn count(mut census: Census) -> u64 {
    assert!(census.run_while(|census| (0.0..=1.0).contains(&census.share().unwrap())));
    census.found()
}

fn estimate(matrix: &Matrix) -> Estimate {
    let mut estimator = Estimator::new(matrix.clone());
    estimator.run_while(|| true);
    estimator.estimate()
}

#[test]
fn ten_thousand_problems_are_solved_and_counted_as_by_brute_force() {
    let mut solvable = 0;
    for seed in 0..10_000 {
        let drawn = Drawn::from_seed(seed);
        let (matrix, expected) = (drawn.matrix(), drawn.brute_force());
        solvable += usize::from(!expected.is_empty());
        for strategy in STRATEGIES {
            let mut search = Search::new(matrix.clone(), strategy);
            assert_eq!(
                sorted(run_out(&mut search, 7).solutions),
                expected,
                "{seed}"
            );
            assert!(search.learning().is_some() || search.matrix.has_same_links(&matrix));
        }
        assert_eq!(
            sorted(Solver::new(matrix.clone()).solutions()),
            expected,
            "{seed}"
        );
        let textbook = Census::with_strategy(matrix.clone(), Strategy::Textbook);
        let counts = [textbook, Census::new(matrix)].map(count);
        assert_eq!(counts, [expected.len() as u64; 2], "{seed}");
    }
    assert!(solvable > 4000, "{solvable}");
}

#[test]
fn links_a_tournament_and_masks_walk_the_same_tree() {
    let drawn = (0..1000).map(|seed| Drawn::from_seed(seed).matrix());
    for matrix in drawn.chain([langford(8), many_colours()]) {
        let by_scan = run_on(&matrix, Links::by_scan());
        assert_eq!(run_on(&matrix, Links::by_tournament(&matrix)), by_scan);
        assert_eq!(Masks::of(&matrix).is_none(), matrix.has_multiplicities());
        if let Some(masks) = Masks::of(&matrix) {
            let machine = Machine::Masks(Textbook::default(), masks);
            let run = run_out(&mut Search::with_machine(matrix, machine), 5);
            assert_eq!(run.events, by_scan.events);
        }
    }
}

/// Each secondary item has colours enough for a wide field of bits.
fn many_colours() -> Matrix {
    let (mut matrix, mut rng) = (Matrix::with_secondary(3, 3).unwrap(), Rng::seed_from_u64(1));
    for option in 0..3000 {
        let item = option % 3;
        let mut coloured = |item| (3 + item % 3, Some(rng.random_range(0..200)));
        let entries = [(item, None), coloured(item), coloured(item + 1)];
        matrix.add_coloured_option(&entries).unwrap();
    }
    matrix
}

#[test]
fn learning_keeps_its_invariants_with_colours() {
    for drawn in (0..1000).step_by(2).map(Drawn::from_seed) {
        check_each_iteration(&drawn.matrix(), drawn.brute_force());
    }
    let matrix = many_colours();
    let solutions = |strategy| sorted(Search::new(matrix.clone(), strategy).solutions());
    assert_eq!(solutions(Strategy::Learning), solutions(Strategy::Textbook));
}

#[test]
fn a_search_can_be_cut_into_parts_at_any_moment() {
    for seed in 0..2000 {
        let drawn = Drawn::from_seed(seed);
        let mut search = Search::new(drawn.matrix(), Strategy::Textbook);
        let (mut parts, mut found, mut share) = (vec![Part::default()], Vec::new(), 0.0);
        while let Some(part) = parts.pop() {
            search.start_on(&part);
            share += search.share_left().unwrap();
            for iteration in 0.. {
                match search.run(1) {
                    Outcome::Found(options) => found.push(options),
                    Outcome::Paused if iteration < seed % 11 || search.remainder().is_none() => {}
                    _ => break,
                }
            }
            share -= search.share_left().unwrap();
            parts.extend(search.split());
            parts.extend(search.remainder());
        }
        assert_eq!(sorted(found), drawn.brute_force(), "{seed}");
        assert!((share - 1.0).abs() < 1e-9, "{seed}: {share}");
    }
}

/// `free` items with two options each, and then four that are hopeless unless the last option is
/// placed. The textbook search meets those last, and so finds that out again and again.
fn trap(free: usize) -> Matrix {
    let mut matrix = Matrix::with_secondary(free + 5, 4).unwrap();
    let (gate, holes) = (free + 5, free + 6);
    matrix.add_option(&[0, gate]).unwrap();
    for item in (1..=free).chain(1..=free) {
        matrix.add_option(&[item]).unwrap();
    }
    for (pigeon, hole) in (0..16).map(|at| (free + 1 + at / 4, holes - 1 + at % 4)) {
        matrix.add_option(&[pigeon, hole]).unwrap();
    }
    matrix.add_option(&[0]).unwrap();
    matrix
}

#[test]
fn a_race_gets_past_what_would_stall_the_textbook_search() {
    let first = || Vec::from_iter(Solver::new(trap(80)).solutions().take(500));
    let mut distinct = sorted(first());
    distinct.dedup();
    assert_eq!((distinct.len(), first()), (500, first()));
    for free in 0..8 {
        let all = Search::new(trap(free), Strategy::Textbook).solutions();
        assert_eq!(sorted(Solver::new(trap(free)).solutions()), sorted(all));
        assert_eq!(count(Census::new(trap(free))), 24 << free);
    }
}

#[test]
fn an_estimate_is_near_the_truth_and_knows_how_near() {
    for order in [3, 11, 12] {
        let mut search = Search::new(langford(order), Strategy::Textbook);
        let solutions = run_out(&mut search, u64::MAX).solutions.len() as f64;
        let nodes = search.counters().placements as f64 + 1.0;
        let made = estimate(&langford(order));
        assert_eq!(made.is_exact, order == 3);
        for (figure, truth) in [(made.nodes, nodes), (made.solutions, solutions)] {
            assert!(
                (figure.value - truth).abs() <= 4.0 * figure.error,
                "{made:?}"
            );
            assert!(figure.error < 0.2 * truth, "{made:?}");
        }
    }
}

#[test]
fn an_estimate_handles_multiplicities_and_numbers_past_any_float() {
    let mut five_of_forty = Matrix::new(1).unwrap();
    five_of_forty.set_multiplicity(0, 4..=5).unwrap();
    (0..40).for_each(|_| _ = five_of_forty.add_option(&[0]));
    let ratio = estimate(&five_of_forty).solutions.value / (658_008.0 + 91_390.0);
    assert!((0.8..1.25).contains(&ratio), "{ratio}");

    let mut coins = Matrix::new(1100).unwrap();
    (0..2200).for_each(|option| _ = coins.add_option(&[option / 2]));
    assert_eq!(estimate(&coins).solutions.value, f64::MAX);
}

#[test]
fn a_colour_that_every_option_shares_is_set_once() {
    let mut matrix = Matrix::with_secondary(1000, 1).unwrap();
    for option in 0..2000 {
        let entries = [(option / 2, None), (1000, Some(option as u32 % 2))];
        matrix.add_coloured_option(&entries).unwrap();
    }
    for strategy in STRATEGIES {
        let run = run_out(&mut Search::new(matrix.clone(), strategy), u64::MAX);
        assert!(run.solutions.len() == 2 && run.counters.updates < 20_000);
    }
}

#[test]
fn a_bad_colour_or_multiplicity_leaves_the_matrix_as_it_was() {
    use MatrixError::*;
    let mut matrix = Matrix::with_secondary(1, 1).unwrap();
    let before = matrix.clone();
    assert_eq!(
        matrix.add_coloured_option(&[(0, Some(1))]),
        Err(ColouredPrimary(0))
    );
    assert_eq!(
        matrix.add_coloured_option(&[(0, None), (2, Some(1))]),
        Err(UnknownItem(2))
    );
    assert_eq!(matrix.set_multiplicity(0, 0..=0), Err(BadMultiplicity(0)));
    assert_eq!(
        matrix.set_multiplicity(1, 0..=2),
        Err(SecondaryMultiplicity(1))
    );
    assert_eq!(matrix.set_multiplicity(2, 0..=2), Err(UnknownItem(2)));
    assert!(matrix.has_same_links(&before));
}
