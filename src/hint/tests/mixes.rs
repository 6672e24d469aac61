//! Hints on random mixes of rules, sizes, cages and limits.

use std::collections::BTreeSet;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::finish;
use super::positions::{PATH, explain};
use super::referee::{assert_sound, is_true};
use crate::board::{Cage, Candidate, Constraint, Grid, Rules, Size, Symbol};
use crate::exact_cover::Strategy;
use crate::hint::reason::Reason;
use crate::hint::{Extent, Grader, Level, Notes, Step, Technique, techniques};
use crate::solve::{Tally, Verdict, solve};

pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// A full grid under some rules, unless they turn out to allow none or to be slow to fill.
pub fn full_grid(rng: &mut Rng) -> Option<Grid> {
    // Disjoint groups, which come last, are tried with the figures.
    full_grid_among(&Rules::ALL[..Rules::ALL.len() - 1], rng)
}

pub fn full_grid_among(rules: &[Rules], rng: &mut Rng) -> Option<Grid> {
    let size = *[Size::Four, Size::Six, Size::Six, Size::Eight, Size::Nine].choose(rng)?;
    let named = rules.iter().copied().filter(|_| rng.random_bool(0.17));
    let mut rules = Vec::from_iter(named.map(Constraint::Named));
    rules.extend(rng.random_bool(0.15).then_some(Constraint::NoBoxes));
    let mut seeds = Grid::empty(size).with_constraints(rules).ok()?;
    for symbol in size.symbols().take(size.side() / 2) {
        seeds.cells_mut()[rng.random_range(0..size.cell_count())] = Some(symbol);
    }
    let tally = finish(Tally::new(&seeds, 2, Strategy::Learning).run_within(20_000));
    tally.verdict().solutions().next().cloned()
}

/// Connected cages, of which some may be left out or have no sum.
fn cages(solution: &Grid, rng: &mut Rng) -> Vec<Constraint> {
    let size = solution.size();
    let value = |cell: usize| solution.cells()[cell].unwrap().index() + 1;
    let (kept, largest) = (
        *[0.0, 0.6, 1.0, 1.0].choose(rng).unwrap(),
        rng.random_range(3..=7),
    );
    let (mut free, mut cages) = (Vec::from_iter(0..size.cell_count()), Vec::new());
    free.shuffle(rng);
    while let Some(first) = free.pop() {
        let mut cells = vec![first];
        for _ in 1..rng.random_range(2..=largest) {
            let beside = cells.iter().flat_map(|&cell| size.cells_beside(cell));
            let fits = |new: &usize| {
                free.contains(new) && cells.iter().all(|&cell| value(cell) != value(*new))
            };
            cells.extend(Vec::from_iter(beside.filter(fits)).choose(rng));
        }
        free.retain(|cell| !cells.contains(cell));
        let sum =
            cells.iter().copied().map(value).sum::<usize>() * usize::from(rng.random_bool(0.95));
        let cage = Cage::new(sum, cells.into_iter().map(|cell| size.cell_at(cell)));
        cages.extend(rng.random_bool(kept).then_some(Constraint::Cage(cage)));
    }
    cages
}

fn limits(solution: &Grid, rng: &mut Rng) -> Vec<Constraint> {
    let size = solution.size();
    let count = *[0, 0, size.side()].choose(rng).unwrap();
    let limit = |_| {
        let cell = size.cell_at(rng.random_range(0..size.cell_count()));
        let is_allowed = |&symbol: &Symbol| solution.get(cell) == Some(symbol) || rng.random();
        let symbols = size.symbols().filter(is_allowed).collect();
        Constraint::Limit { cell, symbols }
    };
    (0..count).map(limit).collect()
}

/// A puzzle with few clues, and its one solution.
pub fn random_puzzle(rng: &mut Rng) -> Option<(Grid, Grid)> {
    let full = full_grid(rng)?;
    let rules = [
        full.constraints().to_vec(),
        cages(&full, rng),
        limits(&full, rng),
    ];
    with_few_clues(full.with_constraints(rules.concat()).unwrap(), rng)
}

pub fn with_few_clues(solution: Grid, rng: &mut Rng) -> Option<(Grid, Grid)> {
    let mut puzzle = solution.emptied();
    while let Verdict::Multiple(one, other) = solve(&puzzle) {
        let differs = |&cell: &usize| one.cells()[cell] != other.cells()[cell];
        let &cell = Vec::from_iter((0..one.cells().len()).filter(differs)).choose(rng)?;
        puzzle = puzzle.with(cell, solution.cells()[cell]);
    }
    Some((puzzle, solution))
}

#[test]
fn every_step_is_sound_and_the_grader_agrees() {
    let (mut used, mut chains_with_sums, mut disagreements) = (BTreeSet::new(), 0, 0);
    for seed in 0..300 {
        let Some((puzzle, solution)) = random_puzzle(&mut Rng::seed_from_u64(seed)) else {
            continue;
        };
        // Assumptions are slow to find on the larger boards, so search stands in for them.
        let extent = if puzzle.size() < Size::Nine {
            PATH
        } else {
            Extent::Path(Level::Expert)
        };
        let explanation = explain(&puzzle, &puzzle, &[], extent);
        let mut board = puzzle.clone();
        for step in &explanation.steps {
            assert_eq!(step.notes.grid(), &board);
            assert_sound(step, &solution);
            used.insert(step.technique().name());
            if let Reason::Forcing(forcing) = &step.deduction.reason {
                chains_with_sums += usize::from(forcing.has_sources());
            }
            for (cell, symbol) in step.placements() {
                board.set(cell, Some(symbol)).unwrap();
            }
        }
        assert_eq!(board, solution, "seed {seed}");
        let graded = finish(Grader::new(&puzzle).level(Level::Expert));
        let explained = explanation.hardest().level();
        // The grader does without a few techniques that hints have.
        let graded = graded.unwrap_or(Level::Extreme);
        assert!(explained <= graded, "seed {seed}");
        disagreements += usize::from(explained != graded);
    }
    assert!(chains_with_sums > 0);
    assert!(disagreements < 15, "{disagreements}");
    let expected = "common-rival last-in-cage cage-sets cage-partner cage-fit cage-symbol cage-clash \
        innie outie joint-total innie-pair outie-triple innie-outie-difference forcing-chain";
    for name in expected.split(' ') {
        assert!(used.contains(name), "no puzzle needs {name}");
    }
}

#[test]
fn every_step_on_offer_is_sound_whatever_false_candidates_are_gone() {
    let mut used = BTreeSet::new();
    for seed in 300..900 {
        let rng = &mut Rng::seed_from_u64(seed);
        // Unique rectangles are rare among cages, so most of these puzzles have none.
        let made = match seed % 3 {
            0 => random_puzzle(rng),
            _ => full_grid(rng).and_then(|full| with_few_clues(full, rng)),
        };
        let Some((puzzle, solution)) = made else {
            continue;
        };
        let (mut notes, share) = (Notes::new(&puzzle), rng.random_range(0.0..0.5));
        let is_gone = |&each: &Candidate| !is_true(each, &solution) && rng.random_bool(share);
        let removed = Vec::from_iter(notes.all().filter(is_gone));
        removed.into_iter().for_each(|each| notes.remove(each));
        for technique in Technique::under(puzzle.shape()) {
            let found = finish(techniques::find(technique, &notes));
            for deduction in found.sample(rng, 10).cloned() {
                let notes = notes.clone();
                assert_sound(&Step { deduction, notes }, &solution);
                used.insert(technique.name());
            }
        }
    }
    let expected = "skyscraper two-string-kite empty-rectangle finned-x-wing finned-swordfish \
        finned-jellyfish unique-rectangle als-xz grouped-chain als-chain";
    for name in expected.split(' ') {
        assert!(used.contains(name), "no position offers {name}");
    }
}
