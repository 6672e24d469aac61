//! Reading what other programs and forums write.

use hexadoku::notation::{self, Layout, ReadError, Reading, read, read_each};
use hexadoku::{Constraint, Grid, Rules, solve};
use hexadoku_testing::corpus;

use crate::refusals::checked;

/// A 9×9 of the project's own making.
const NINE: &str =
    ".9..8.4..1..56.2.......4.15....56..9..5...3..9..32....24.7.......3.48..6..9.3..4.";

fn large() -> Grid {
    corpus::own_puzzles("easy")[0].parse().unwrap()
}

fn nine() -> Grid {
    only(NINE).grid
}

fn solution(puzzle: &Grid) -> Grid {
    solve(puzzle).solutions().next().unwrap().clone()
}

fn written(grid: &Grid, layout: Layout, alphabet: &str) -> String {
    notation::write(grid, layout, alphabet.parse().unwrap())
}

fn line(grid: &Grid, alphabet: &str) -> String {
    written(grid, Layout::Line, alphabet).trim().to_owned()
}

/// The rows, with `write` given each one's number and fields.
fn rows(grid: &Grid, alphabet: &str, write: impl Fn(usize, Vec<&str>) -> String) -> String {
    let csv = written(grid, Layout::Csv, alphabet);
    let rows = csv.lines().enumerate();
    rows.map(|(at, row)| write(at, row.split(',').collect()) + "\n")
        .collect()
}

fn or<'a>(blank: &'a str, fields: Vec<&'a str>) -> Vec<&'a str> {
    fields
        .into_iter()
        .map(|field| if field.is_empty() { blank } else { field })
        .collect()
}

#[track_caller]
fn only(text: &str) -> Reading {
    match read(text, None).map(<[_; 1]>::try_from) {
        Ok(Ok([reading])) => reading,
        other => panic!("{other:?} from\n{text}"),
    }
}

#[track_caller]
fn refusal(text: &str) -> ReadError {
    read(text, None).expect_err(text)
}

#[track_caller]
fn assert_refused(text: &str, message: &str) {
    let error = checked(refusal(text));
    assert!(error.starts_with(message), "{error} from\n{text}");
}

#[test]
#[ignore = "needs HEXADOKU_CORPUS"]
fn the_public_samples_give_their_puzzles() {
    let folder = corpus::required_folder();
    let folder = folder.join("other-apps");
    for row in corpus::table(&folder.join("expected.tsv")) {
        let path = folder.join(&row[0]);
        let run =
            hexadoku_testing::cli::hexadoku(&["convert", "--json", path.to_str().unwrap()], "");
        let puzzles = Vec::from_iter(
            run.json()
                .iter()
                .map(|each| each["puzzle"].as_str().unwrap().to_owned()),
        );
        assert_eq!(puzzles.join(" "), row[1], "{}: {}", row[0], run.stderr);
    }
    let short_link = corpus::text(&folder.join("refused-short-link.txt"));
    assert_refused(&short_link, "line 1 has a link with no grid in it");
}

#[test]
fn markup_and_arrays_are_read() {
    let grid = large();
    let markdown = |bold: &str| {
        rows(&grid, "1-16", |_, row| {
            String::from_iter(row.iter().map(|cell| {
                if cell.is_empty() {
                    "|  ".to_owned()
                } else {
                    format!("| {bold}{cell}{bold} ")
                }
            })) + "|"
        })
    };
    let rule = "|:-:".repeat(16) + "|\n";
    let floats = |write: fn(f64) -> String| {
        rows(&grid, "1-16", |_, row| {
            Vec::from_iter(row.iter().map(|cell| write(cell.parse().unwrap_or(0.0)))).join(" ")
        })
    };
    let wrapped = rows(&grid, "1-16", |_, row| {
        let row = or("0", row);
        format!(" [{}.\n  {}.]", row[..14].join(". "), row[14..].join(". "))
    });
    for text in [
        format!("{}|\n{rule}{}", "|  ".repeat(16), markdown("")),
        markdown("**").replacen('\n', &format!("\n{rule}"), 1),
        format!(
            "\\begin{{sudoku}}\n{}\\end{{sudoku}}",
            rows(&grid, "A-P", |_, row| format!(
                "|{}|.",
                or(" ", row).join("|")
            ))
        ),
        format!(
            "\\hline\n{}",
            rows(&grid, "1-16", |_, row| row.join(" & ") + " \\\\ \\hline")
        ),
        format!(
            "% data\nS=4;\nstart=[|{}];",
            rows(&grid, "1-16", |_, row| or("_", row).join(", ") + "|")
        ),
        format!(
            "x = array2d(1..16, 1..16, [{}]);",
            rows(&grid, "1-16", |_, row| or("0", row).join(", ") + ",")
        ),
        floats(|value| format!("{value:.2}")),
        floats(|value| format!("{value:.18e}").replace('e', "e+0")),
        format!("[{}]", wrapped.trim()),
        written(&grid, Layout::Rows, "A-P").replace('.', "X"),
        written(&grid, Layout::Line, "0-F").replace('.', "x"),
        written(&grid, Layout::Csv, "0-15"),
        format!(
            "  0 1 2 3 4 5 6 7 8 9 A B C D E F\n{}",
            rows(&grid, "0-F", |at, row| format!(
                "{at:X} {}",
                or(".", row).join(" ")
            ))
        ),
        format!("0123456789ABCDEF\n{}", written(&grid, Layout::Rows, "0-F")),
    ] {
        assert_eq!(only(&text).grid, grid, "{text}");
    }
}

#[test]
fn a_solution_beside_or_below_its_puzzle_is_no_puzzle() {
    let (grid, solved) = (nine(), solution(&nine()));
    let full = line(&solved, "1-9");
    for text in [
        format!("{NINE}:1:{full}"),
        format!("{NINE},{full}"),
        format!("Puzzle,Solution,Difficulty\n{NINE},{full},Easy,"),
        format!("solution,puzzle,\n{full},{NINE}"),
        format!("puzzle={NINE} solution={full}"),
        format!("Solved, at last\n{NINE},easy"),
        format!(
            "{NINE}\n\nSolution:\n{}",
            written(&solved, Layout::Framed, "1-9")
        ),
    ] {
        assert_eq!(only(&text).grid, grid, "{text}");
    }
    assert_eq!(read(&format!("{NINE}\n{full}"), None).unwrap().len(), 2);
    assert_eq!(only(&format!("Solution:\n{full}")).grid, solved);
}

#[test]
fn links_give_their_grids() {
    for text in [
        format!("https://example.org/play/?d=3&s={}", NINE.replace('.', "0")),
        format!("Try [this one](https://example.org/sudoku/{NINE}/play), please."),
        format!("example.org/#{}.", NINE.replace('.', "0")),
        format!(
            "<a href=\"https://example.org/?solution={}&grid={}\">",
            line(&solution(&nine()), "1-9"),
            NINE.replace('.', "%2E")
        ),
        format!("{NINE}\nhttps://example.org/thread#p=12"),
    ] {
        assert_eq!(only(&text).grid, nine(), "{text}");
    }
    let under = |rules| {
        large()
            .with_constraints([Constraint::Named(rules)])
            .unwrap()
    };
    let own = only(&format!(
        "index.html#p={}&rules=windoku&alphabet=1-16",
        line(&large(), "1-16").replace(' ', "+")
    ));
    assert_eq!(
        (own.grid, own.alphabet.to_string()),
        (under(Rules::Windoku), "1-16".to_owned())
    );
    let variant = under(Rules::Diagonal);
    assert_eq!(only(&format!("{variant:#}")).grid, variant);
}

#[test]
fn a_link_that_cannot_be_read_says_why() {
    let link = format!("https://example.org/?s={NINE}");
    assert_refused(
        "https://example.org/fTbNFPQ44g",
        "line 1 has a link with no grid in it",
    );
    assert_refused(
        &format!("{link}\nhttps://example.org/x7\n{link}"),
        "line 2 has a link with no grid",
    );
    assert_refused(
        &format!("https://example.org/?load={}", "N4IgzglgXg".repeat(9)),
        "line 1 has a link that holds its puzzle in a form",
    );
    assert_refused(
        &format!("\n{}", link.replacen("s=", "s=1", 1)),
        "line 2 has 82 cells, not 81",
    );
    assert_refused(
        &format!("https://example.org/killer?s={NINE}"),
        "line 1 has a link to a killer puzzle",
    );
    assert_refused(
        &format!("index.html#p={NINE}&progress=1-AAAA"),
        "line 1 has a link that cannot be read. Its progress",
    );
}

#[test]
fn doubts_and_other_sizes_are_named() {
    let letters = written(&large(), Layout::Rows, "A-P");
    let error = refusal(&letters.replace('O', "0"));
    assert!(
        error
            .to_string()
            .ends_with("probably meant to be the letter O"),
        "{error}"
    );
    assert_eq!(
        error.line(),
        letters
            .lines()
            .position(|row| row.contains('O'))
            .map(|row| row + 1)
    );
    let as_blanks = read(&letters.replace('O', "0"), Some(error.remedies()[0].0)).unwrap();
    assert_eq!(
        as_blanks[0].grid.to_string(),
        large().to_string().replace('O', ".")
    );

    assert_refused(&letters.replacen('.', "X", 1), "line 1 has \"X\"");
    assert_refused(
        &("A".to_owned() + &"X".repeat(624)),
        "line 1 starts a grid that has X for a blank",
    );
    let seven = "1.....6\n..4....\n.3...2.\n5.....1\n...3...\n2.....4\n.7.....\n";
    for text in [
        seven.to_owned(),
        seven.replace('\n', ""),
        seven.replace('.', "0"),
        format!("{NINE}\n\n{seven}"),
    ] {
        assert!(
            refusal(&text).to_string().contains("starts a grid of 7×7"),
            "{text}"
        );
    }
    assert_refused(
        &". 12 . . 3 . . . 10 . . 1 . .\n".repeat(14),
        "line 1 starts a grid of 14×14, but the sizes that can be read are 4×4, 6×6, 8×8, 9×9, 10×10, 12×12, 16×16 and 25×25",
    );
}

#[test]
fn a_cut_first_or_last_row_is_blamed_on_its_own_line() {
    for (layout, alphabet) in [
        (Layout::Rows, "A-P"),
        (Layout::Rows, "1-16"),
        (Layout::Csv, "0-F"),
    ] {
        let text = written(&large(), layout, alphabet);
        let rows = Vec::from_iter(text.lines());
        for kept in [4, 9, rows[0].len().min(rows[15].len()) - 3] {
            let first = format!(
                "{}\n{}\n\n{text}",
                &rows[0][rows[0].len() - kept..],
                rows[1..].join("\n")
            );
            let last = format!("{text}\n{}\n{}", rows[..15].join("\n"), &rows[15][..kept]);
            assert_eq!(refusal(&first).line(), Some(1), "{first}");
            assert_eq!(refusal(&last).line(), Some(33), "{last}");
        }
    }
}

#[test]
fn with_no_gap_between_grids_a_lost_row_costs_only_its_own_puzzle_or_a_neighbour() {
    let grids = Vec::from_iter(
        corpus::own_puzzles("easy")
            .iter()
            .map(|line| line.parse::<Grid>().unwrap()),
    );
    let mut lines = Vec::from_iter(grids.iter().flat_map(|grid| {
        Vec::from_iter(
            written(grid, Layout::Rows, "A-P")
                .lines()
                .map(str::to_owned),
        )
    }));
    lines.remove(16 * 3 + 7);
    let places = read_each(&lines.join("\n"), None).unwrap();
    let readable = Vec::from_iter(places.iter().map(|place| Some(&place.as_ref().ok()?.grid)));
    let expected = Vec::from_iter(
        grids
            .iter()
            .enumerate()
            .map(|(at, grid)| Some(grid).filter(|_| at != 3)),
    );
    assert_eq!(readable, expected);
}

#[test]
fn a_file_that_is_not_text_is_named() {
    let named = |bytes: &[u8]| notation::expect_text(bytes).map_err(|error| error.to_string());
    assert_eq!(
        named(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"),
        Err("the input is a picture (PNG), not text".to_owned())
    );
    assert_eq!(
        named(b"%PDF-1.7\n"),
        Err("the input is a document (PDF), not text".to_owned())
    );
    assert_eq!(
        named(&[1, 2, 3, 4, 250]),
        Err("the input is a binary file, not text".to_owned())
    );
    // A bitmap starts with BM too.
    assert_eq!(named(b"BM..A..........."), Ok(()));
    assert_eq!(named(b"\xff\xfeA\0.\0.\0D\0"), Ok(()));
}
