//! Counts and diagnoses, through the public API.

use hexadoku::{Cell, Checker, Counter, Diagnosis, Grid, Size, Strategy, Verdict, notation, solve};
use hexadoku_testing::slips::{self, Slip};
use hexadoku_testing::{corpus, seeded};
use rand::RngExt;

fn diagnose(puzzle: &Grid) -> Diagnosis {
    let mut checker = Checker::new(puzzle);
    assert!(checker.run_while(|| true));
    checker.diagnosis()
}

fn count(puzzle: &Grid, limit: u64, strategy: Strategy) -> (u64, bool) {
    let mut counter = Counter::new(puzzle, limit, strategy);
    assert!(counter.run_while(|| true));
    (counter.count().solutions, counter.count().is_exact)
}

/// Checks that every repair does what it says, and gives the true one's rank.
fn checked_rank(slip: &Slip) -> Option<usize> {
    let puzzle: Grid = slip.puzzle.parse().unwrap();
    let Diagnosis {
        verdict, repairs, ..
    } = diagnose(&puzzle);
    assert!(repairs.is_sorted_by_key(|repair| !repair.is_unique));
    for repair in &repairs {
        let mut repaired = puzzle.clone();
        repair
            .from
            .inspect(|&from| repaired.set(from, None).unwrap());
        repaired.set(repair.cell, Some(repair.symbol)).unwrap();
        assert_eq!(
            solve(&repaired).name(),
            if repair.is_unique {
                "unique"
            } else {
                "multiple"
            }
        );
    }
    (verdict == Verdict::None).then(|| slip.rank_in(&repairs).expect("the true repair is listed"))
}

fn assert_mostly_in_first_five(slips: impl Iterator<Item = Slip>) {
    let ranks: Vec<_> = slips
        .filter_map(|slip| checked_rank(&slip))
        .take(40)
        .collect();
    assert_eq!(ranks.len(), 40);
    assert!(
        ranks.iter().filter(|&&rank| rank < 5).count() >= 36,
        "{ranks:?}"
    );
}

#[test]
fn a_mistyped_or_moved_clue_is_found() {
    let (puzzles, rng) = (corpus::own_puzzles("easy"), &mut seeded(1));
    assert_mostly_in_first_five(
        puzzles
            .iter()
            .cycle()
            .map(|puzzle| slips::mistyped(puzzle, rng)),
    );
    assert_mostly_in_first_five(
        puzzles
            .iter()
            .cycle()
            .map(|puzzle| slips::moved(puzzle, rng)),
    );
}

#[test]
#[ignore = "needs HEXADOKU_CORPUS"]
fn the_public_typos_are_found() {
    let folder = corpus::required_folder();
    let number = |text: &str| text.parse::<usize>().unwrap() - 1;
    assert_mostly_in_first_five(
        corpus::table(&folder.join("sets/typos.tsv"))
            .iter()
            .map(|row| Slip {
                puzzle: row[0].clone(),
                cell: number(&row[1]) * 16 + number(&row[2]),
                letter: row[3].as_bytes()[0],
                from: None,
            }),
    );
}

fn assert_cannot_all_be_right(puzzle: &Grid, suspects: &[Cell]) {
    let mut alone = Grid::empty(puzzle.size());
    suspects
        .iter()
        .for_each(|&cell| alone.set(cell, puzzle.get(cell)).unwrap());
    assert_eq!(solve(&alone), Verdict::None);
}

#[test]
fn where_no_change_helps_a_few_clues_are_suspects() {
    let rng = &mut seeded(2);
    let puzzles = corpus::own_puzzles("easy");
    let mut slip = |puzzle: String| loop {
        let puzzle = slips::mistyped(&puzzle, rng).puzzle;
        if puzzle.parse::<Grid>().unwrap().clashes().is_empty() {
            break puzzle;
        }
    };
    let mut sizes = Vec::new();
    for puzzle in &puzzles[..6] {
        let puzzle: Grid = (0..3)
            .fold(puzzle.clone(), |puzzle, _| slip(puzzle))
            .parse()
            .unwrap();
        let Diagnosis {
            repairs, suspects, ..
        } = diagnose(&puzzle);
        if repairs.is_empty() {
            assert_cannot_all_be_right(&puzzle, &suspects);
            sizes.push(suspects.len());
        }
    }
    assert!(
        sizes.len() > 3 && sizes.iter().all(|&size| size < 60),
        "{sizes:?}"
    );
}

#[test]
#[ignore = "needs HEXADOKU_CORPUS"]
fn the_damaged_scans_get_something_to_look_at() {
    let folder = corpus::required_folder();
    let scan = |name| {
        notation::read(&corpus::text(&folder.join(name)), None)
            .unwrap()
            .remove(0)
            .grid
    };
    assert!(
        !diagnose(&scan("files/elektor-scan-misread.txt"))
            .repairs
            .is_empty()
    );
    let puzzle = scan("files/elektor-scan-conflict.txt");
    let diagnosis = diagnose(&puzzle);
    assert_eq!(diagnosis.clashes.len(), 2);
    assert_cannot_all_be_right(&puzzle, &diagnosis.suspects);
}

#[test]
fn open_cells_are_exactly_those_that_can_take_two_symbols() {
    let (rng, size) = (&mut seeded(3), Size::Nine);
    let full = solve(&Grid::empty(size))
        .solutions()
        .next()
        .unwrap()
        .to_string();
    for _ in 0..10 {
        let thinned = full
            .chars()
            .map(|letter| if rng.random_ratio(2, 5) { letter } else { '.' });
        let puzzle: Grid = thinned.collect::<String>().parse().unwrap();
        let fits = |cell, symbol| {
            let mut tried = puzzle.clone();
            tried.set(cell, Some(symbol)).unwrap();
            solve(&tried) != Verdict::None
        };
        let is_open = |&cell: &Cell| {
            puzzle.get(cell).is_none()
                && size.symbols().filter(|&symbol| fits(cell, symbol)).count() > 1
        };
        assert_eq!(
            diagnose(&puzzle).open,
            Vec::from_iter(size.cells().filter(is_open))
        );
    }
}

#[test]
fn a_check_can_be_stopped_and_carried_on() {
    let slip = slips::mistyped(&corpus::own_puzzles("easy")[0], &mut seeded(4));
    let puzzle = slip.puzzle.parse().unwrap();
    let mut checker = Checker::new(&puzzle);
    assert!(!checker.run_while(|| false));
    while !checker.run_while(|| false) {}
    assert_eq!(checker.diagnosis(), diagnose(&puzzle));
}

#[test]
fn a_count_is_exact_up_to_and_including_its_limit() {
    let empty = Grid::empty(Size::Four);
    for strategy in [Strategy::Learning, Strategy::Textbook] {
        let counts = [287, 288, u64::MAX].map(|limit| count(&empty, limit, strategy));
        assert_eq!(counts, [(287, false), (288, true), (288, true)]);
    }
}

/// From 16 solutions on, a learning count also runs the textbook search. No solution may be lost
/// or counted twice between them.
#[test]
fn a_count_of_thousands_is_exact_with_either_search() {
    const TOTAL: u64 = 6528;
    let puzzle: Grid = format!("{:.<36}", "ABCDEFDEF").parse().unwrap();
    for limit in [15, 16, 17, 1000, TOTAL - 1, TOTAL, TOTAL + 1, u64::MAX] {
        for strategy in [Strategy::Learning, Strategy::Textbook] {
            assert_eq!(
                count(&puzzle, limit, strategy),
                (limit.min(TOTAL), limit >= TOTAL),
                "{strategy:?} up to {limit}"
            );
        }
    }
}

#[test]
fn the_searches_agree_on_large_counts() {
    for puzzle in &corpus::own_puzzles("minimal")[..4] {
        let puzzle: Grid = puzzle
            .replacen(char::is_alphabetic, ".", 1)
            .parse()
            .unwrap();
        assert_eq!(
            count(&puzzle, 200_000, Strategy::Learning),
            count(&puzzle, 200_000, Strategy::Textbook)
        );
    }
}

#[test]
#[ignore = "needs HEXADOKU_CORPUS"]
fn the_published_counts_are_right() {
    let folder = corpus::required_folder();
    for row in corpus::table(&folder.join("sets/counts.tsv")) {
        let counted = count(&row[0].parse().unwrap(), u64::MAX, Strategy::Learning);
        assert_eq!(counted, (row[1].parse().unwrap(), true));
    }
}
