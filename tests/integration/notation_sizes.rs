//! The sizes with oblong boxes are read, and nothing else is taken for one.

use hexadoku::notation::{self, Alphabet, Layout, read, read_each};
use hexadoku::{Cell, Constraint, Grid, Size};
use hexadoku_testing::files::any_puzzle;
use hexadoku_testing::seeded;
use rand::RngExt;

const OBLONG: [Size; 4] = [Size::Six, Size::Eight, Size::Ten, Size::Twelve];
const LAYOUTS: [Layout; 4] = [Layout::Line, Layout::Rows, Layout::Framed, Layout::Csv];

fn numbers(size: Size) -> Alphabet {
    format!("1-{}", size.side()).parse().unwrap()
}

fn written(grid: &Grid, layout: Layout) -> String {
    notation::write(grid, layout, numbers(grid.size()))
}

fn lettered(grid: &Grid, layout: Layout) -> String {
    notation::write(grid, layout, Alphabet::letters(grid.size()))
}

fn map_lines(text: &str, change: impl Fn(usize, &str) -> String) -> String {
    let lines = text.lines().enumerate();
    lines.map(|(at, line)| change(at, line) + "\n").collect()
}

#[track_caller]
fn assert_reads(text: &str, expected: &[Grid]) {
    let readings = read(text, None).unwrap_or_else(|error| panic!("{error} in\n{text}"));
    let grids = Vec::from_iter(readings.into_iter().map(|each| each.grid));
    assert_eq!(grids, expected, "{text}");
}

/// Asserts that some puzzle is refused, and that every puzzle that is read has this size.
#[track_caller]
fn assert_no_other_size(text: &str, size: Size) {
    let places = read_each(text, None).unwrap();
    let has_size = |reading: &notation::Reading| reading.grid.size() == size;
    assert!(places.iter().any(Result::is_err), "{text}");
    assert!(places.iter().flatten().all(has_size), "{text}");
}

#[test]
fn tables_margins_and_frames_with_empty_places_are_read() {
    let mut rng = seeded(1);
    for size in OBLONG.repeat(20) {
        let grid = any_puzzle(size, &mut rng);
        let (csv, line) = (written(&grid, Layout::Csv), grid.to_string());
        let solution = hexadoku::solve(&grid)
            .solutions()
            .next()
            .unwrap()
            .to_string();
        let heading = String::from_iter((1..=size.side()).map(|col| format!(",{col}")));
        let numbered = map_lines(&csv, |at, row| format!("{},{row}", at + 1));
        let rows = lettered(&grid, Layout::Rows);
        for text in [
            map_lines(&csv, |_, row| format!(",{row}")),
            map_lines(&csv, |_, row| format!(",,{row}")),
            format!("{heading}\n{numbered}"),
            written(&grid, Layout::Framed).replace('.', " "),
            lettered(&grid, Layout::Framed).replace('.', " "),
            rows.trim().replace('\n', "/"),
            serde_json::json!({ "name": "Mine", "rows": Vec::from_iter(rows.lines()) }).to_string(),
            format!("{{\"puzzle\":\"{line}\",\"solution\":\"{solution}\",\"millis\":0.25}}"),
            format!("id,puzzle,solution\n1,{line},{solution}"),
            format!("{line} {solution}"),
            format!("https://example.org/?s={line}"),
            format!("index.html#p={line}"),
            line.to_lowercase(),
        ] {
            assert_reads(&text, std::slice::from_ref(&grid));
        }
    }
}

#[test]
fn a_text_may_mix_all_sizes() {
    let mut rng = seeded(2);
    let sides = [16, 6, 9, 12, 8, 4, 10, 8, 25, 8, 8, 8];
    for layout in LAYOUTS.repeat(5) {
        let grids = sides.map(|side| any_puzzle(Size::with_side(side).unwrap(), &mut rng));
        let texts = grids.each_ref().map(|grid| written(grid, layout));
        assert_reads(&texts.join("\nNext\n"), &grids);
    }
}

#[test]
fn a_frame_gives_its_boxes() {
    let mut rng = seeded(3);
    for (side, rows) in [(6, 3), (8, 4), (10, 5), (12, 4), (12, 2), (12, 6), (16, 2)] {
        let size = Size::with_side(side).unwrap();
        let boxes = [Constraint::Boxes {
            rows,
            cols: side / rows,
        }];
        let grid = any_puzzle(size, &mut rng).with_constraints(boxes).unwrap();
        let framed = written(&grid, Layout::Framed);
        let without_edges = map_lines(&framed, |_, row| row.trim_matches(['|', '+']).to_owned());
        for text in [framed, without_edges] {
            assert_reads(&text, std::slice::from_ref(&grid));
        }
    }
}

#[test]
fn a_mistyped_or_unfinished_puzzle_is_still_read() {
    let mut rng = seeded(4);
    for size in OBLONG {
        let mut mistyped = any_puzzle(size, &mut rng);
        let mut begun = Grid::empty(size);
        for col in [0, 4] {
            let symbol = size.symbols().last();
            mistyped.set(Cell::new(1, col), symbol).unwrap();
            begun.set(Cell::new(col, col), symbol).unwrap();
        }
        for grid in [mistyped, begun, Grid::empty(size)] {
            for layout in LAYOUTS {
                assert_reads(&written(&grid, layout), std::slice::from_ref(&grid));
            }
        }
    }
}

#[test]
fn damage_to_a_lone_grid_is_told_by_its_own_size() {
    let mut rng = seeded(5);
    for size in OBLONG {
        let (side, rows) = (
            size.side(),
            lettered(&any_puzzle(size, &mut rng), Layout::Rows),
        );
        let with_third = |change: fn(&str) -> String| {
            let text = map_lines(
                &rows,
                |at, row| if at == 2 { change(row) } else { row.to_owned() },
            );
            read(&text, None).unwrap_err().to_string()
        };
        let short = format!("line 3 has {} cells, not {side}", side - 1);
        assert_eq!(with_third(|row| row[1..].to_owned()), short);
        assert!(with_third(|row| format!("Q{}", &row[1..])).starts_with("line 3 has \"Q\""));
    }
}

/// Two puzzles. Each lacks its highest symbol half the time, because that symbol would give away
/// the true size of a truncated copy.
fn larger_puzzles(size: Size, rng: &mut hexadoku_testing::Rng) -> [Grid; 2] {
    [(); 2].map(|()| {
        let (mut grid, highest) = (any_puzzle(size, rng), size.symbols().last());
        let lacks_highest = rng.random_bool(0.5);
        for cell in size.cells() {
            if lacks_highest && grid.get(cell) == highest {
                grid.set(cell, None).unwrap();
            }
        }
        grid
    })
}

#[test]
fn a_line_that_is_cut_to_a_smaller_puzzles_length_is_damaged() {
    let mut rng = seeded(6);
    for size in [Size::Nine, Size::Twelve, Size::Sixteen].repeat(150) {
        let [sound, victim] = larger_puzzles(size, &mut rng);
        for smaller in OBLONG.into_iter().filter(|&smaller| smaller < size) {
            let cut = &victim.to_string()[..smaller.side().pow(2)];
            assert_no_other_size(&format!("{sound}\n{cut}\n{sound}\n"), size);
        }
    }
}

#[test]
fn a_grid_that_has_lost_as_many_rows_as_columns_is_damaged() {
    let mut rng = seeded(7);
    for (size, lost) in [(Size::Nine, 1), (Size::Nine, 3), (Size::Sixteen, 4)].repeat(150) {
        let [sound, victim] = larger_puzzles(size, &mut rng);
        let [row, col] = [(); 2].map(|()| rng.random_range(0..=size.side() - lost));
        let rows = lettered(&victim, Layout::Rows);
        let mut rows = Vec::from_iter(
            rows.lines()
                .map(|line| format!("{}{}\n", &line[..col], &line[col + lost..])),
        );
        rows.drain(row..row + lost);
        assert_no_other_size(
            &format!("{}\n{}", lettered(&sound, Layout::Rows), rows.concat()),
            size,
        );
    }
}

#[test]
fn a_lone_grid_is_given_away_by_its_frame_or_its_symbols() {
    let mut rng = seeded(8);
    for _ in 0..50 {
        let [nine, _] = larger_puzzles(Size::Nine, &mut rng);
        let framed = written(&nine, Layout::Framed);
        let narrow = map_lines(&framed, |_, row| format!("{}{}", &row[..2], &row[4..]));
        assert_no_other_size(narrow.splitn(3, '\n').last().unwrap(), Size::Nine);

        let rows = lettered(&any_puzzle(Size::Sixteen, &mut rng), Layout::Rows);
        let halves = |part: fn(&str) -> &str| map_lines(&rows, |_, row| part(row).to_owned());
        for text in [
            map_lines(&rows, |_, row| format!("{}\n{}", &row[..8], &row[8..])),
            halves(|row| &row[..8]) + "\n" + &halves(|row| &row[8..]),
            halves(|row| &row[..12])[..12 * 13].to_owned(),
        ] {
            assert_no_other_size(&text, Size::Sixteen);
        }
    }
}

#[test]
fn an_alphabet_settles_a_doubtful_size() {
    let mut rng = seeded(9);
    let begun = format!("12{}", ".".repeat(62));
    let text = written(&any_puzzle(Size::Nine, &mut rng), Layout::Line) + &begun;
    let error = read(&text, None).unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 2 starts what may be a grid of 8×8, or a damaged one of another size"
    );
    let readings = read(&text, Some(error.remedies()[0].0)).unwrap();
    assert_eq!(readings[1].grid.size(), Size::Eight);
}

#[test]
fn hashes_ids_and_logs_are_no_puzzles() {
    let others = [
        "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855".to_owned(),
        "00000A0400D10C5F00EB30C2A07D0916E0F04B00C81D0E2730A0F65B1C0D9E80".to_owned(),
        "123e4567-e89b-12d3-a456-426614174000".to_owned(),
        "550E8400-E29B-41D4-A716-446655440000".to_owned(),
        "c29tZSBieXRlcyB0aGF0IG1lYW4gbm90aGl+u".to_owned(),
        "-".repeat(36),
        "-".repeat(64),
        "_".repeat(100),
        "Sudoku\nPuzzle\nNumber\nTwelve\nLevels\nEasier".to_owned(),
        String::from_iter((0..9).map(|second| format!("12:00:{second:02}\n"))),
    ];
    let mut rng = seeded(10);
    for size in [Size::Nine, Size::Sixteen].into_iter().chain(OBLONG) {
        for (other, layout) in others
            .iter()
            .flat_map(|other| LAYOUTS.map(|layout| (other, layout)))
        {
            let grid = any_puzzle(size, &mut rng);
            let text = format!("Log\n{other}\n\n{}", written(&grid, layout));
            assert_reads(&text, &[grid]);
            assert!(read(&format!("Log\n{other}"), None).is_err(), "{other}");
        }
    }
}

#[test]
fn too_many_puzzles_are_refused_at_these_sizes_too() {
    let many = format!("{:.<36}\n", "ABC").repeat(notation::MAX_PUZZLES + 1);
    let error = read(&many, None).unwrap_err();
    assert!(error.to_string().ends_with("the limit is 500000 puzzles"));
}
