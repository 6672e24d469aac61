//! The rules of Sudoku, stated afresh.

/// Whether `solution` is full, keeps the puzzle's clues and repeats nothing in a row, column or box.
pub fn solves(puzzle: &str, solution: &str) -> bool {
    solves_under("classic", None, puzzle, solution)
}

pub fn solves_under(rules: &str, regions: Option<&str>, puzzle: &str, solution: &str) -> bool {
    let (puzzle, solution) = (puzzle.as_bytes(), solution.as_bytes());
    let side = puzzle.len().isqrt();
    let box_side = side.isqrt();
    let pitch = box_side + 1;
    let mut seen = std::collections::HashSet::new();
    puzzle.len() == solution.len()
        && (0..puzzle.len()).all(|at| {
            let (row, col, letter) = (at / side, at % side, solution[at]);
            (b'A'..b'A' + side as u8).contains(&letter)
                && [b'.', letter].contains(&puzzle[at])
                && seen.insert(("row", row, 0, letter))
                && seen.insert(("column", col, 0, letter))
                && seen.insert(match regions {
                    Some(regions) => ("region", regions.as_bytes()[at].into(), 0, letter),
                    None => ("box", row / box_side, col / box_side, letter),
                })
                && (rules != "diagonal" || row != col || seen.insert(("falling", 0, 0, letter)))
                && (rules != "diagonal"
                    || row + col + 1 != side
                    || seen.insert(("rising", 0, 0, letter)))
                && (rules != "windoku"
                    || row % pitch == 0
                    || col % pitch == 0
                    || seen.insert(("window", row / pitch, col / pitch, letter)))
        })
}

/// Panics unless the solutions are right, distinct, and as many as the verdict calls for.
pub fn assert_backs_verdict(puzzle: &str, verdict: &str, solutions: &[String]) {
    let due = match verdict {
        "unique" => 1,
        "multiple" => 2,
        _ => 0,
    };
    assert_eq!(solutions.len(), due, "{puzzle}");
    assert!(due < 2 || solutions[0] != solutions[1], "{puzzle}");
    for solution in solutions {
        assert!(
            solves(puzzle, solution),
            "{solution} does not solve {puzzle}"
        );
    }
}
