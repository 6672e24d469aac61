//! Reading puzzles as people write them.

use hexadoku::notation::{self, Alphabet, Layout, MAX_BYTES, MAX_PUZZLES, Reading, read, write};
use hexadoku_testing::corpus;

use crate::refusals::checked;

fn puzzle(index: usize) -> String {
    corpus::own_puzzles("easy").swap_remove(index)
}

fn alphabet(name: &str) -> Alphabet {
    name.parse().unwrap()
}

fn written(puzzle: &str, layout: Layout, name: &str) -> String {
    write(&puzzle.parse().unwrap(), layout, alphabet(name))
}

fn rows(puzzle: &str) -> String {
    written(puzzle, Layout::Rows, "A-P")
}

fn map_lines(text: &str, change: impl Fn(usize, &str) -> String) -> String {
    text.lines()
        .enumerate()
        .map(|(index, line)| change(index, line) + "\n")
        .collect()
}

fn with_line(text: &str, number: usize, change: impl Fn(&str) -> String) -> String {
    map_lines(text, |index, line| {
        if index + 1 == number {
            change(line)
        } else {
            line.to_owned()
        }
    })
}

#[track_caller]
fn assert_reads(text: &str, expected: &[&str]) {
    let grids = read(text, None)
        .map(|readings| Vec::from_iter(readings.iter().map(|each| each.grid.to_string())));
    assert_eq!(
        grids.as_deref().map(|grids| grids == expected),
        Ok(true),
        "{grids:?} from\n{text}"
    );
}

#[track_caller]
fn assert_refused(text: &str, message: &str) {
    let outcome = read(text, None)
        .map(|readings| readings.len())
        .map_err(checked);
    assert!(
        outcome
            .as_ref()
            .is_err_and(|error| error.starts_with(message)),
        "{outcome:?} from\n{text}"
    );
}

fn only(text: &str, given: Option<&str>) -> Reading {
    let [reading] = read(text, given.map(alphabet)).unwrap().try_into().unwrap();
    reading
}

/// The puzzle in many people's layouts.
fn layouts(puzzle: &str) -> Vec<String> {
    let csv = written(puzzle, Layout::Csv, "1-16");
    let spaced = written(puzzle, Layout::Rows, "1-16");
    let framed = written(puzzle, Layout::Framed, "0-F");
    let joined = |blank: &str, quote: &str, between: &str| {
        map_lines(&csv, |_, row| {
            let fields = row.split(',').map(|field| {
                format!(
                    "{quote}{}{quote}",
                    if field.is_empty() { blank } else { field }
                )
            });
            Vec::from_iter(fields).join(between)
        })
    };
    let listed = |blank| {
        format!(
            "[{}]",
            map_lines(&joined(blank, "", ", "), |_, row| format!("[{row}],"))
                .trim_end_matches([',', '\n'])
        )
    };
    let nested: serde_json::Value = serde_json::from_str(&listed("0")).unwrap();
    let in_bands = |text: &str, between: &str| {
        map_lines(text, |index, row| {
            format!("{}{row}", if index % 4 == 0 { between } else { "" })
        })
    };
    let quoted_rows =
        serde_json::json!({ "name": "My favourite", "rows": Vec::from_iter(rows(puzzle).lines()) });
    let mut texts = vec![
        puzzle.to_lowercase(),
        format!("17 {puzzle} 7.4"),
        format!("Puzzle #1: {puzzle} // hard"),
        rows(puzzle).replace('\n', "\r"),
        rows(puzzle).replace('\n', "\n\n"),
        rows(puzzle).trim().replace('\n', " "),
        rows(puzzle).trim().replace('\n', "/"),
        rows(puzzle).trim().to_owned() + " ED=2.3/1.2/1.2\n",
        rows(puzzle).trim().to_owned() + " 7.4\n",
        in_bands(&rows(puzzle), "----------------\n"),
        in_bands(&spaced, "\n"),
        map_lines(&rows(puzzle), |_, row| {
            format!(
                "{} {} {} {}",
                &row[..4],
                &row[4..8],
                &row[8..12],
                &row[12..]
            )
        }),
        written(puzzle, Layout::Rows, "1-G").replace('.', "0"),
        spaced.replace(" .", "--"),
        spaced.replace('.', "-1"),
        spaced.clone() + "\n0123456789abcdef\n",
        csv.replace(',', ";"),
        map_lines(&joined("?", "", ".0,"), |_, row| {
            format!("{row}.0").replace("?.0", "NaN")
        }),
        format!("Find solutions\n1 {puzzle}"),
        csv.replace(',', "\t"),
        in_bands(&csv, ",,,,,,,,,,,,,,,\n"),
        format!("My puzzle{0}\n{0}\n{csv}{0}\n", ",".repeat(15)),
        map_lines(&csv, |_, row| format!(",,{row}")),
        map_lines(&joined("0", "", ","), |_, row| format!("{row},")),
        joined("0", "", ",").trim().replace('\n', ",\n") + "\n",
        format!(
            ",0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15\n{}",
            map_lines(&csv, |index, row| format!("{index},{row}"))
        ),
        joined(" ", "\"", ","),
        map_lines(&joined("0", "", " "), |_, row| format!(" [{row}]")),
        map_lines(&joined(" ", "", " | "), |_, row| format!("| {row} |")),
        listed("null"),
        format!(
            "int grid[16][16] = {};",
            listed("0").replace('[', "{").replace(']', "}")
        ),
        format!(
            "{:#}",
            serde_json::json!({ "grid": nested, "solution": nested, "level": 3 })
        ),
        quoted_rows.to_string(),
        serde_json::json!({ "puzzle": rows(puzzle).replace('\n', "\r\n") }).to_string(),
        format!("Symbols: ABCDEFGHIJKLMNOP\n{}", rows(puzzle)),
        framed.replace('|', "!"),
        format!("{quoted_rows:#}"),
        format!("{{\"puzzle\":\"{puzzle}\",\"solution\":\"{puzzle}\",\"millis\":0.25}}"),
        format!("id,solution,puzzle\n1,{},\"{puzzle}\"", "A".repeat(256)),
        framed.replace('.', " "),
        framed.replace(' ', "").replace('.', " "),
        framed.replace('|', "│").replace('-', "─").replace('+', "┼"),
        written(puzzle, Layout::Framed, "1-16").replace('.', " "),
        map_lines(&framed, |_, row| row.trim_matches(['|', '+']).to_owned()),
    ];
    texts.extend(["-", "*", "_", "?", "0"].map(|blank| rows(puzzle).replace('.', blank)));
    texts
}

#[test]
fn every_layout_reads_alone_and_several_to_a_file() {
    let (one, other) = (puzzle(0), puzzle(1));
    for (first, second) in layouts(&one).iter().zip(layouts(&other)) {
        assert_reads(first, &[&one]);
        assert_reads(&first.replace('\n', "\r\n"), &[&one]);
        assert_reads(
            &format!("Puzzle 1\n{first}\n\nPuzzle 2\n{second}"),
            &[&one, &other],
        );
    }
}

#[test]
fn titles_and_headers_are_passed_over() {
    let titles = [
        "2",
        "16 16",
        "4\n4",
        "1000",
        "HEXADOKU",
        "Magazine Hexadoku",
        "Hidden Challenge",
        "Peter's puzzle, March",
        "*** Hexadoku ***",
        "--- Puzzle 1 ---",
        "Sudoku 16x16 (hard)",
        "2026-12-25 13:45",
        "[Puzzle]",
        "# ABCD..EF....GH.I",
        "Title\n=====",
        "Title\n----------------",
        "Source: https://example.org/puzzles/2026/12/25/hexadoku-of-the-month-december.html",
        "This puzzle was copied from the December number of a magazine, and I could not finish it at all.",
    ];
    let puzzle = puzzle(0);
    for title in titles {
        for layout in [Layout::Line, Layout::Rows, Layout::Framed, Layout::Csv] {
            let text = written(&puzzle, layout, "0-F");
            assert_reads(
                &format!("{title}\n{text}{title}\n{text}"),
                &[&puzzle, &puzzle],
            );
        }
    }
}

#[test]
fn rows_of_blanks_are_rows() {
    let puzzle = ".".repeat(32) + &puzzle(0)[32..240] + &".".repeat(16);
    let csv = written(&puzzle, Layout::Csv, "A-P");
    let framed = written(&puzzle, Layout::Framed, "A-P");
    for text in [
        rows(&puzzle).replace('.', "-"),
        csv.replace(',', "\t"),
        csv,
        framed.replace('.', " "),
    ] {
        assert_reads(&text, &[&puzzle]);
        assert_reads(&text.repeat(16), &[puzzle.as_str(); 16]);
    }
}

#[test]
fn damage_is_refused_with_its_line_and_cause() {
    let puzzle = puzzle(0);
    let (packed, spaced) = (rows(&puzzle), written(&puzzle, Layout::Rows, "1-16"));
    let (csv, framed) = (
        written(&puzzle, Layout::Csv, "A-P"),
        written(&puzzle, Layout::Framed, "A-P"),
    );
    for number in [1, 7, 16] {
        let has = |cells| format!("line {number} has {cells} cells, not 16");
        assert_refused(
            &with_line(&packed, number, |row| row[1..].to_owned()),
            &has(15),
        );
        assert_refused(
            &with_line(&packed, number, |row| format!("{row}A")),
            &has(17),
        );
        assert_refused(
            &with_line(&spaced, number, |row| row[3..].to_owned()),
            &has(15),
        );
        assert_refused(
            &with_line(&csv, number, |row| row.replacen(',', ",A,", 1)),
            &has(17),
        );
        assert_refused(
            &with_line(&packed.replace('.', "-"), number, |_| "-".repeat(17)),
            "line",
        );
        assert_refused(
            &with_line(&packed, number, |row| format!("Q{}", &row[1..])),
            &format!("line {number} has \"Q\" at r{number}c1"),
        );
    }
    assert_refused(
        &with_line(&framed, 3, |row| row.replacen(". ", "", 1)),
        "line 3 has 15 cells",
    );
    assert_refused(
        &with_line(&framed.replace([' '], "").replace('.', " "), 3, |row| {
            row.replacen(' ', "", 1)
        }),
        "line 3 does not line up",
    );
    assert_refused(
        &with_line(&packed, 5, |_| "Continued overleaf".to_owned()),
        "line 5 is inside a grid",
    );
    assert_refused(
        &with_line(&spaced, 2, |row| format!("17{}", &row[2..])),
        "line 2 has \"17\"",
    );
    assert_refused(
        &format!("{puzzle}\n{}\n{puzzle}", &puzzle[1..]),
        "line 2 has 255 cells, not 256",
    );
    assert_refused(
        &format!("puzzle,solution\n{puzzle},{puzzle}\nlost,{puzzle}"),
        "line 3 has a solution, but no puzzle",
    );
    assert_refused(
        &with_line(&csv, 2, |row| row.replacen(',', ",#REF!", 1)),
        "line 2 has \"#REF!",
    );
    assert_refused("hello", "the input has no puzzle in it");
    assert_refused("Just a note\n", "the input has no puzzle in it");
}

#[test]
fn a_damaged_grid_is_not_merged_with_its_neighbour_or_skipped() {
    let (good, other) = (rows(&puzzle(0)), rows(&puzzle(1)));
    let (short, long) = (&other[17..], format!("{}{good}", &other[..17]));
    assert_refused(
        &format!("{short}\n{long}"),
        "line 1 starts a grid of 15 rows",
    );
    assert_refused(
        &format!("{good}\n{long}\n{short}"),
        "line 18 starts a grid of 17 rows",
    );
    assert_refused(
        &format!("{short}\n").repeat(16),
        "line 1 starts a grid of 15 rows",
    );
    let closed = map_lines(&written(&puzzle(0), Layout::Rows, "1-16"), |_, row| {
        String::from_iter(row.split_whitespace().map(|cell| format!("{cell},")))
    });
    let lost = with_line(&closed.repeat(3), 20, |row| {
        row.split_once(',').unwrap().1.to_owned()
    });
    assert_refused(&lost, "line");
    assert_refused("B,,A,,\nC,,,B,\nD,,,A,\n,,A,,,\n", "line 4 has 5 cells");
    assert_refused(
        "1\t2\t3\t#N/A\n3\t4\t1\t2\n2\t1\t4\t3\n4\t3\t2\t1\n",
        "line 1 has \"#N/A\"",
    );
    let narrow = map_lines(&other, |_, row| row[1..].to_owned());
    assert_refused(&format!("{good}\n{narrow}\n{good}"), "line 18 has 15 cells");
    assert_refused(
        &format!("{good}\nNext\n{}\n{good}", other.replace('.', "@")),
        "line 19 has \"@\"",
    );
}

#[test]
fn the_alphabet_comes_from_the_whole_text() {
    let sparse = "1".to_owned() + &".".repeat(255) + "\n";
    let alone = only(&sparse, None);
    assert_eq!(
        (alone.alphabet, alone.alphabet_is_assumed),
        (alphabet("0-F"), true)
    );
    assert_eq!(
        only(&sparse.replace('1', "B"), None).alphabet,
        alphabet("A-P")
    );
    assert_eq!(
        only(&sparse, Some("1-G")).grid.to_string(),
        sparse.trim().replace('1', "A")
    );

    let first = read(&(sparse + &written(&puzzle(0), Layout::Line, "1-G")), None)
        .unwrap()
        .remove(0);
    assert_eq!(
        (first.alphabet, first.alphabet_is_assumed),
        (alphabet("1-G"), false)
    );
    assert_refused(
        &(written(&puzzle(0), Layout::Line, "A-P").repeat(2)
            + &written(&puzzle(0), Layout::Line, "0-F")),
        "line 3 has",
    );
}

#[test]
fn a_hexadecimal_puzzle_keeps_its_zeros() {
    let puzzle = puzzle(0);
    let full = hexadoku::solve(&puzzle.parse().unwrap())
        .solutions()
        .next()
        .unwrap()
        .to_string();
    let sparse = "AK".to_owned() + &".".repeat(254);
    for grid in [&puzzle, &full, &sparse] {
        assert_reads(&written(grid, Layout::Rows, "0-F"), &[grid]);
    }
    // Without a G, only the number of zeros shows that they are blanks.
    let without_last = puzzle.replace('P', ".");
    let reading = only(
        &written(&without_last, Layout::Line, "1-G").replace('.', "0"),
        None,
    );
    assert_eq!(
        (reading.grid.to_string(), reading.blank.as_deref()),
        (without_last, Some("0"))
    );
}

#[test]
fn where_the_cells_would_differ_an_alphabet_must_settle_it() {
    let remedies = |text: &str| {
        Vec::from_iter(
            read(text, None)
                .unwrap_err()
                .remedies()
                .iter()
                .map(|(name, _)| name.to_string()),
        )
    };
    let with_g = written(&puzzle(0), Layout::Line, "0-F").replacen('6', "G", 1);
    assert_eq!(remedies(&with_g), ["0-F", "1-G"]);
    assert_eq!(only(&with_g, Some("1-G")).alphabet, alphabet("1-G"));

    let line = "A......B........\n";
    assert_eq!(only(&line.repeat(16), None).grid.size().side(), 16);
    assert_eq!(
        read(&line.repeat(16), Some(alphabet("A-D"))).unwrap().len(),
        16
    );
    assert_eq!(remedies(&line.repeat(15)), ["A-D"]);
    assert_eq!(
        read(&"A..B.BA.........\n".repeat(32), None).unwrap().len(),
        32
    );
}

#[test]
fn a_byte_order_mark_is_honoured() {
    let text = format!("\u{feff}# Title\r\n{}", rows(&puzzle(0)));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        assert_reads(&notation::decode(bytes).unwrap(), &[&puzzle(0)]);
    }
}

#[test]
fn the_limits_are_kept() {
    let error = notation::decode(&vec![0; MAX_BYTES + 1]).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the input is too large: the limit is 256 MiB"
    );
    let long = read(&"\n".repeat(20_000_001), None).unwrap_err();
    assert!(long.to_string().ends_with("the limit is 20000000 lines"));
    let most = "A..B.BA..C......\n".repeat(MAX_PUZZLES) + "\n";
    assert_eq!(read(&most, None).map(|all| all.len()), Ok(MAX_PUZZLES));
    let many = "A..B.BA.........\n".repeat(MAX_PUZZLES + 1);
    assert_eq!(
        read(&many, None).unwrap_err().to_string(),
        "the input is too large: the limit is 500000 puzzles"
    );
}

#[test]
#[ignore = "needs HEXADOKU_CORPUS"]
fn the_public_files_are_read_or_refused_as_they_should_be() {
    let folder = corpus::required_folder();
    let expected = corpus::table(&folder.join("files/expected.tsv"));
    for rows in expected.chunk_by(|a, b| a[0] == b[0]) {
        let puzzles = Vec::from_iter(rows.iter().map(|row| row[1].as_str()));
        assert_reads(
            &corpus::text(&folder.join("files").join(&rows[0][0])),
            &puzzles,
        );
    }
    for (name, message) in [
        ("letter-q", "line 8 has \"Q\""),
        ("too-few-columns", "line 8 has 15 cells, not 16"),
        ("too-many-columns", "line 8 has 17 cells, not 16"),
        ("too-few-rows", "line 1 starts a grid of 15 rows, not 16"),
        (
            "too-many-rows",
            "line 17 repeats the row above, in a grid of 17 rows",
        ),
    ] {
        assert_refused(
            &corpus::text(&folder.join(format!("bad-files/{name}.txt"))),
            message,
        );
    }
}

#[test]
#[ignore = "needs HEXADOKU_CORPUS"]
fn the_public_damaged_files_are_refused_at_their_lines() {
    let folder = corpus::required_folder();
    for (name, message) in [
        ("digit-short.txt", "line 2 has 80 cells, not 81"),
        ("solved-digit-short.txt", "line 2 has 80 cells, not 81"),
        ("small-digit-short.txt", "line 2 has 15 cells, not 16"),
        ("named-cell-lost.txt", "line 2 has 80 cells, not 81"),
        ("cut-short.txt", "line 3 has 60 cells, not 81"),
        ("table-cut-short.csv", "line 4 has 50 cells, not 81"),
        ("rows-cut-short.txt", "line 21 has 7 cells, not 9"),
        (
            "row-twice.txt",
            "line 5 repeats the row above, in a grid of 17 rows",
        ),
        ("row-twice-no-gaps.txt", "line 17 repeats the row above"),
    ] {
        assert_refused(&corpus::text(&folder.join("damaged").join(name)), message);
    }
}
