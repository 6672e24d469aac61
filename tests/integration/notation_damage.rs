//! Damage never shifts another puzzle, and words around puzzles never cost one.
//!
//! Each test takes a seeded sample of the styles. `HEXADOKU_CASES=20000` tries them all, several
//! times, and meets a few of the 4×4 cases that `docs/formats.md` lists as unseen.

use hexadoku::Grid;
use hexadoku::notation::{read, read_each};
use hexadoku_testing::files::{Cells, Lines, Row, Style, any_puzzle, usual_box};
use hexadoku_testing::{Rng, seeded};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

const PUZZLES: usize = 4;

const PROSE: [&str; 34] = [
    "Hello all, I am stuck on this one (again.",
    "Any hints? Thanks in advance :(",
    "This one came from the December number of a magazine, and I could not finish it at all.",
    "MAGIC DECADE",
    "Loading...",
    "loading... done...",
    "single-in-a-row ==> r1c2 = 3",
    "hidden-single-in-a-column ==> r9c8 = 14",
    "naked-pairs-in-a-block: b5{r4c4 r5c6}{n2 n7} ==> r6c5≠2, r6c5≠7",
    "r1c2=3",
    "r4c5<>7, r4c6<>7",
    "Step 1: r1c2 = 3\nStep 2: r1c3 = 4\nStep 3: r2c2 = 5\nStep 4: r3c2 = 6",
    "Solved in 0.004 seconds",
    "Time: 0.12\nNodes: 1024\nDepth: 1000\nSeed: 4321",
    "Seed: 123456789",
    "1000 puzzles",
    "guesses 26 34 21 0 0 0 0 0 0",
    "2026-12-25 13:45:07,123 INFO solver started",
    "[12:00:01] worker 3 took 12.5 ms",
    "2026-12-25",
    "100000",
    "11.8/11.8/11.2",
    "ED=7.4/1.2/1.2",
    "Version 1.0.12",
    "test solver::easy ........................................ ok",
    "===================================",
    "d41d8cd98f00b204e9800998ecf8427e",
    "sha256 e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855",
    "Source: https://example.org/puzzles/2026/12/25/hexadoku-of-the-month-december.html",
    "Number of givens: 26\nNumber of singles: 34\nDifficulty: Easy",
    "$ ./solve < input.txt",
    "50% done",
    "id,name,rating",
    "Une grille très difficile, à résoudre avant Noël.",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Damage {
    CellDropped,
    CellAdded,
    CellToSpace,
    RowDropped,
    RowRepeated,
    FileCut,
}

/// Runs the check on many styles, and fails with a few of the files that did not pass.
fn for_styles(check: impl Fn(Style, &[Grid], &mut Rng) -> Result<(), String>) {
    let (square, oblong) = Style::all().into_iter().partition(|style| {
        let (rows, cols) = usual_box(style.alphabet.size());
        rows == cols
    });
    for_sample_of(oblong, 750, &check);
    for_sample_of(square, 1500, &check);
}

fn for_sample_of(
    mut styles: Vec<Style>,
    usual_cases: usize,
    check: impl Fn(Style, &[Grid], &mut Rng) -> Result<(), String>,
) {
    let cases = std::env::var("HEXADOKU_CASES").map_or(usual_cases, |cases| cases.parse().unwrap());
    let (mut rng, mut failures) = (seeded(13), Vec::new());
    styles.shuffle(&mut rng);
    for &style in styles.iter().cycle().take(cases) {
        let puzzles =
            Vec::from_iter((0..PUZZLES).map(|_| any_puzzle(style.alphabet.size(), &mut rng)));
        failures.extend(
            check(style, &puzzles, &mut rng)
                .err()
                .map(|fault| format!("{style:?}\n{fault}")),
        );
    }
    let shown = Vec::from_iter(failures.iter().step_by(failures.len() / 40 + 1).cloned());
    assert!(
        failures.is_empty(),
        "{} failures, such as\n{}",
        failures.len(),
        shown.join("\n\n")
    );
}

fn expect_puzzles(text: &str, puzzles: &[Grid]) -> Result<(), String> {
    match read(text, None) {
        Ok(readings) if readings.iter().map(|each| &each.grid).eq(puzzles) => Ok(()),
        outcome => Err(format!(
            "{:?} from\n{text}",
            outcome
                .map(|all| all.len())
                .map_err(|error| error.to_string())
        )),
    }
}

fn damaged(mut cells: Cells, damage: Damage, style: Style, rng: &mut Rng) -> Cells {
    let (row, col) = (
        rng.random_range(0..cells.len()),
        rng.random_range(0..cells.len()),
    );
    let extra = [style.labels().choose(rng).unwrap(), style.blank]
        .choose(rng)
        .unwrap()
        .to_string();
    match damage {
        Damage::CellDropped => drop(cells[row].remove(col)),
        Damage::CellAdded => cells[row].insert(col, extra),
        Damage::CellToSpace => cells[row][col] = " ".to_owned(),
        Damage::RowDropped => drop(cells.remove(row)),
        Damage::RowRepeated => cells.insert(row, cells[row].clone()),
        Damage::FileCut => {}
    }
    cells
}

fn check_damage(
    style: Style,
    puzzles: &[Grid],
    damage: Damage,
    rng: &mut Rng,
) -> Result<(), String> {
    let victim = rng.random_range(0..PUZZLES);
    let mut texts = Vec::from_iter(
        puzzles
            .iter()
            .map(|puzzle| style.write(&style.cells(puzzle))),
    );
    texts[victim] = style.write(&damaged(style.cells(&puzzles[victim]), damage, style, rng));
    let mut kept = 0;
    if damage == Damage::FileCut {
        kept = rng.random_range(1..texts[victim].len());
        texts[victim].truncate(kept);
        texts.truncate(victim + 1);
    }
    let text = texts.join(style.between);
    let Ok(places) = read_each(&text, None) else {
        return if texts.len() == 1 {
            Ok(())
        } else {
            Err(format!("{damage:?}: all refused\n{text}"))
        };
    };

    let outcomes = Vec::from_iter(places.iter().zip(0..).map(|(place, at)| match place {
        Ok(reading) if puzzles.get(at) == Some(&reading.grid) => "right".to_owned(),
        Ok(_) => "wrong".to_owned(),
        Err(error) => error.to_string(),
    }));
    // A field that holds a space is a blank, and a line that is cut may end in a sound one.
    let has_fields = !matches!(style.row, Row::Packed | Row::Grouped | Row::Spaced);
    let may_be_unseen = damage == Damage::CellToSpace && has_fields || damage == Damage::FileCut;
    // A cut may leave no more of a puzzle than its frame, its label, some blanks or what could be a number.
    let has_no_symbol = !texts[victim].contains(char::is_alphanumeric);
    let may_be_gone = damage == Damage::FileCut
        && (kept < 24
            || has_no_symbol
            || matches!(style.lines, Lines::Framed | Lines::Ruled) && kept < 70);
    // With nothing between grids, a row too many or too few may cost the neighbours too.
    let are_apart = !style.between.is_empty() && style.lines != Lines::Bands || style.is_one_line();

    let is_counted = outcomes.len() == texts.len()
        || may_be_gone && outcomes.len() == victim
        || damage == Damage::FileCut
            && !are_apart
            && outcomes.len() == victim
            && places.last().is_some_and(Result::is_err);
    let is_sound = outcomes
        .iter()
        .enumerate()
        .all(|(at, outcome)| match outcome.as_str() {
            "right" => true,
            "wrong" => at == victim && may_be_unseen,
            _ => at == victim || !are_apart,
        });
    match is_counted && is_sound {
        true => Ok(()),
        false => Err(format!("{damage:?} in {victim}: {outcomes:?} from\n{text}")),
    }
}

#[test]
fn sound_files_are_read_in_every_style() {
    for_styles(|style, puzzles, _| {
        let texts = Vec::from_iter(
            puzzles
                .iter()
                .map(|puzzle| style.write(&style.cells(puzzle))),
        );
        expect_puzzles(&texts.join(style.between), puzzles)
    });
}

#[test]
fn a_damaged_puzzle_holds_its_place_and_no_other_is_misread() {
    use Damage::*;
    for_styles(|style, puzzles, rng| {
        let kinds = [
            CellDropped,
            CellAdded,
            CellToSpace,
            RowDropped,
            RowRepeated,
            FileCut,
        ];
        kinds
            .into_iter()
            .try_for_each(|damage| check_damage(style, puzzles, damage, rng))
    });
}

#[test]
fn puzzles_among_prose_and_logs_are_all_found() {
    for_styles(|style, puzzles, rng| {
        // Where zeros are blanks, this number is a sound row of a 6×6.
        let is_row =
            |line: &&str| *line == "100000" && (style.labels().len(), style.blank) == (6, "0");
        let lines = Vec::from_iter(PROSE.into_iter().filter(|line| !is_row(line)));
        let mut prose = || {
            String::from_iter(
                (0..rng.random_range(0..4)).map(|_| format!("{}\n", lines.choose(rng).unwrap())),
            )
        };
        let mut text = prose();
        for puzzle in puzzles {
            text += &(style.write(&style.cells(puzzle)) + style.between + &prose());
        }
        expect_puzzles(&text, puzzles)
    });
}
