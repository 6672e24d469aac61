//! The matrix, the sieve, the hints and the game must agree on what conflicts. Each is compared
//! with the rules as a player would state them, over random mixes.

pub mod figures;
mod stated;

use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::board::{Cage, Candidate, Cell, Constraint, Grid, Rules, Size, Symbol, SymbolSet};
use crate::exact_cover::Strategy;
use crate::game::{Game, Move};
use crate::hint::Notes;
use crate::notation::Alphabet;
use crate::solve::{Model, Sifted, Tally, sift};

fn random_puzzle(size: Size, has_sums: bool, rng: &mut Rng) -> Grid {
    let (side, boxes) = (size.side(), size.usual_box());
    let named = Rules::ALL.into_iter().filter(|_| rng.random_bool(0.2));
    let mut constraints = Vec::from_iter(named.map(Constraint::Named));
    let mut letters =
        Vec::from_iter((0..side * side).map(|cell| char::from(b'A' + (cell / side) as u8)));
    letters.shuffle(rng);
    constraints.extend(match rng.random_range(0..6) {
        0 => Some(Constraint::NoBoxes),
        1 => Some(Constraint::Boxes {
            rows: boxes.cols,
            cols: boxes.rows,
        }),
        2 => Some(Constraint::Regions(
            String::from_iter(letters).parse().unwrap(),
        )),
        _ => None,
    });
    if constraints
        .iter()
        .any(|it| matches!(it, Constraint::NoBoxes | Constraint::Regions(_)))
    {
        constraints.retain(|each| *each != Constraint::Named(Rules::DisjointGroups));
    }
    let mut cells = Vec::from_iter(size.cells());
    cells.rotate_left(rng.random_range(0..side));
    if rng.random_bool(0.3) {
        cells.shuffle(rng);
    }
    for cage in cells
        .chunks(rng.random_range(2..=3))
        .take(rng.random_range(0..2 * side))
    {
        let symbols = Vec::from_iter(1..=side);
        let sum = symbols.sample(rng, cage.len()).sum();
        let sum = if has_sums && rng.random_bool(0.6) {
            sum
        } else {
            0
        };
        constraints.push(Constraint::Cage(Cage::new(sum, cage.iter().copied())));
    }
    Grid::empty(size).with_constraints(constraints).unwrap()
}

fn conflict(puzzle: &Grid, one: Candidate, other: Candidate) -> bool {
    let (size, shape) = (puzzle.size(), puzzle.shape());
    let [a, b] = [one, other].map(|each| size.cell_at(each.cell));
    let (down, across) = (a.row().abs_diff(b.row()), a.col().abs_diff(b.col()));
    let has = |rule| puzzle.constraints().contains(&Constraint::Named(rule));
    let holds_both = |cells: &[Cell]| cells.contains(&a) && cells.contains(&b);
    let is_their_cage =
        |each: &Constraint| matches!(each, Constraint::Cage(cage) if holds_both(cage.cells()));
    let is_their_house =
        |house: &Vec<usize>| house.contains(&one.cell) && house.contains(&other.cell);
    match one.symbol.abs_diff(other.symbol) {
        difference if a == b => difference > 0,
        0 => {
            shape.houses().iter().any(is_their_house)
                || puzzle.constraints().iter().any(is_their_cage)
                || has(Rules::AntiKnight) && down * across == 2
                || has(Rules::AntiKing) && down * across == 1
        }
        1 => has(Rules::NonConsecutive) && down + across == 1,
        _ => false,
    }
}

#[test]
fn a_solution_found_without_the_implied_houses_keeps_them() {
    for (size, count) in [
        (Size::Four, 3),
        (Size::Six, 0),
        (Size::Nine, 5),
        (Size::Sixteen, 7),
    ] {
        let empty = Grid::empty(size)
            .with_constraints([Constraint::Named(Rules::Windoku)])
            .unwrap();
        let (model, matrix) = Model::plain(&empty);
        let options = model.search(matrix, Strategy::Learning).solutions().next();
        let solution = model.grid(&options.unwrap());
        assert_eq!(empty.shape().implied_houses().len(), count);
        for house in empty.shape().implied_houses() {
            let symbols = house.iter().filter_map(|&cell| solution.cells()[cell]);
            assert_eq!(house.len(), size.side());
            assert_eq!(SymbolSet::from_iter(symbols), SymbolSet::all(size));
        }
    }
}

#[test]
fn every_part_rules_out_just_what_a_symbol_conflicts_with() {
    let rng = &mut Rng::seed_from_u64(1);
    for _ in 0..120 {
        let size = *Size::ALL[..7].choose(rng).unwrap();
        let (empty, side) = (random_puzzle(size, false, rng), size.side());
        let own = Candidate {
            cell: rng.random_range(0..size.cell_count()),
            symbol: rng.random_range(0..side),
        };
        let conflicts = |other| conflict(&empty, own, other);
        assert_parts_agree(&empty, own, conflicts, |both, other| {
            if other.symbol.abs_diff(own.symbol) < 2 && rng.random_bool(0.1) {
                assert_eq!(
                    both().clashes().len(),
                    2 * usize::from(conflicts(other)),
                    "{:?}",
                    both()
                );
            }
        });
    }
}

/// `also` is given each other candidate, and a way to make the grid that has both.
fn assert_parts_agree(
    empty: &Grid,
    own: Candidate,
    conflicts: impl Fn(Candidate) -> bool,
    mut also: impl FnMut(&dyn Fn() -> Grid, Candidate),
) {
    let (size, side) = (empty.size(), empty.size().side());
    let puzzle = empty.with(own.cell, Symbol::new(own.symbol));

    let (model, matrix) = Model::plain(empty);
    let items_of = |each: Candidate| matrix.items_of((each.cell * side + each.symbol) as u32);
    let hinted = Notes::new(empty).common_rivals(&[own]);
    let mut game = Game::new(empty.clone(), Alphabet::letters(size));
    game.play(Move::FillMarks);
    game.play(Move::Enter {
        cells: vec![own.cell],
        symbol: own.symbol,
        tidies: true,
    });
    // On a small board the sieve may deduce more than the direct conflicts.
    let sifted = match sift(&puzzle) {
        Sifted::Open(_, candidates) if side >= 8 => Some(candidates),
        _ => None,
    };
    let candidates = puzzle.candidates();

    let others = (0..model.options.len()).filter_map(|option| model.candidate(option));
    for other in others.filter(|other| other.cell != own.cell) {
        let symbol = Symbol::new(other.symbol).unwrap();
        let lacks = |set: SymbolSet| !set.contains(symbol);
        let expected = conflicts(other);
        let answers = [
            (
                "matrix",
                items_of(own).any(|item| items_of(other).any(|each| each == item)),
            ),
            ("rivals", own.rivals(other, empty.shape())),
            ("hints", hinted.contains(&other)),
            ("candidates", lacks(candidates[other.cell])),
            (
                "marks",
                lacks(game.position().jottings()[other.cell].visible_marks()),
            ),
        ];
        for (part, answer) in answers {
            assert_eq!(
                answer, expected,
                "{part}: {own:?} and {other:?} in {empty:?}"
            );
        }
        if let Some(sifted) = &sifted {
            assert!(
                !expected || lacks(sifted[other.cell]),
                "sieve: {other:?} in {puzzle:?}"
            );
        }
        also(&|| puzzle.with(other.cell, Some(symbol)), other);
    }
}

/// Every solution, by trying each symbol in each cell against the rules as stated above.
fn by_trial(puzzle: &Grid, placed: &mut Vec<Candidate>, found: &mut Vec<Grid>) {
    let (cell, size) = (placed.len(), puzzle.size());
    if cell == size.cell_count() {
        let keeps = |each: &Constraint| match each {
            Constraint::Cage(cage) if cage.sum() > 0 => {
                let value = |&cell: &Cell| placed[size.index_of(cell).unwrap()].symbol + 1;
                cage.cells().iter().map(value).sum::<usize>() == cage.sum()
            }
            Constraint::Limit { cell, symbols } => symbols
                .iter()
                .any(|each| each.index() == placed[size.index_of(*cell).unwrap()].symbol),
            _ => true,
        };
        let write = |grid: Grid, each: &Candidate| grid.with(each.cell, Symbol::new(each.symbol));
        let (grid, is_solution) = (
            placed.iter().fold(puzzle.clone(), write),
            puzzle.constraints().iter().all(keeps),
        );
        assert_eq!(grid.solves(puzzle), is_solution, "{grid:?}");
        return found.extend(is_solution.then_some(grid));
    }
    for own in (0..size.side()).map(|symbol| Candidate { cell, symbol }) {
        let is_allowed = puzzle.cells()[cell].is_none_or(|clue| clue.index() == own.symbol);
        if is_allowed && placed.iter().all(|&other| !conflict(puzzle, own, other)) {
            placed.push(own);
            by_trial(puzzle, placed, found);
            placed.pop();
        }
    }
}

#[test]
fn the_sieve_and_both_encodings_keep_just_the_solutions_that_trial_finds() {
    let (rng, mut solvable) = (&mut Rng::seed_from_u64(2), 0);
    for _ in 0..600 {
        let puzzle = random_puzzle(Size::Four, true, rng);
        let limit = Constraint::Limit {
            cell: Cell::new(rng.random_range(0..4), 0),
            symbols: Size::Four.symbols().skip(rng.random_range(0..3)).collect(),
        };
        let puzzle = puzzle
            .with_constraints(puzzle.constraints().iter().cloned().chain([limit]))
            .unwrap();
        let puzzle = puzzle.with(
            rng.random_range(0..16),
            Symbol::new(rng.random_range(0..4)).filter(|_| rng.random()),
        );
        let mut solutions = Vec::new();
        by_trial(&puzzle, &mut Vec::new(), &mut solutions);
        solvable += usize::from(!solutions.is_empty() && puzzle.shape().has_sums());

        assert_searches_find(&puzzle, &solutions);
    }
    assert!(solvable > 30, "{solvable}");
}

fn assert_searches_find(puzzle: &Grid, solutions: &[Grid]) {
    for mut tally in [
        Tally::new(puzzle, u64::MAX, Strategy::Learning),
        Tally::among(puzzle, &puzzle.candidates(), u64::MAX, Strategy::Learning),
        Tally::new(puzzle, u64::MAX, Strategy::Textbook),
    ] {
        tally.run_while(|| true);
        assert_eq!(tally.found(), solutions.len() as u64, "{puzzle:?}");
        assert!(tally.first().is_none_or(|first| solutions.contains(first)));
    }
    let (model, plain) = Model::plain(puzzle);
    let watched = model.search(plain, Strategy::Learning).solutions();
    assert_eq!(watched.count(), solutions.len(), "{puzzle:?}");
    match sift(puzzle) {
        Sifted::Hopeless => assert_eq!(solutions, []),
        Sifted::Solved(only) => assert_eq!(solutions, [only]),
        Sifted::Open(_, candidates) => {
            let mut used = solutions.iter().flat_map(Grid::filled);
            assert!(
                used.all(|(cell, symbol)| candidates[cell].contains(symbol)),
                "{puzzle:?}"
            );
        }
    }
}
