//! The entries and marks that come with a position.

use crate::board::{Grid, Size, SymbolSet};
use crate::notation::{Alphabet, Reading, read, write_pencil_marks};
use crate::progress::Progress;

const SHOWCASE: &str = include_str!("../../../../examples/puzzles/showcase.txt");
const NINE: &str =
    ".9..8.4..1..56.2.......4.15....56..9..5...3..9..32....24.7.......3.48..6..9.3..4.";

fn only(text: &str) -> Reading {
    match read(text, None).map(<[_; 1]>::try_from) {
        Ok(Ok([reading])) => reading,
        other => panic!("{other:?} from\n{text}"),
    }
}

fn refusal(text: &str) -> String {
    read(text, None).expect_err(text).to_string()
}

fn marks(reading: &Reading, cell: usize) -> u32 {
    reading.progress.as_ref().unwrap().cells[cell].marks.mask()
}

/// Each cell's symbol, or else its marks.
fn sets(reading: &Reading) -> Vec<SymbolSet> {
    let cells = reading
        .grid
        .cells()
        .iter()
        .zip(&reading.progress.as_ref().unwrap().cells);
    cells
        .map(|(clue, jotting)| clue.map_or(jotting.marks, SymbolSet::only))
        .collect()
}

fn puzzles() -> [Grid; 8] {
    let large = SHOWCASE.lines().next().unwrap();
    let [six, eight, ten, twelve, largest] = [
        (36, "AF"),
        (64, "AH"),
        (100, "AJ"),
        (144, "AL"),
        (625, "AY"),
    ]
    .map(|(cells, start)| format!("{start:.<cells$}"));
    [
        "A..D..A.........",
        NINE,
        large,
        &six,
        &eight,
        &ten,
        &twelve,
        &largest,
    ]
    .map(|text| only(text).grid)
}

#[test]
fn a_pencil_mark_grid_reads_back_in_every_alphabet_of_every_size() {
    for puzzle in puzzles() {
        for alphabet in Alphabet::of_size(puzzle.size()) {
            let text = write_pencil_marks(&puzzle, &Progress::none(puzzle.size()), alphabet);
            for text in [
                text.clone(),
                format!("Stuck here:\n\n{}\nAny ideas?", text.to_lowercase()),
                text.replace(['|', '+', '-'], ""),
            ] {
                assert_eq!(sets(&only(&text)), puzzle.candidates(), "{text}");
            }
        }
    }
}

#[test]
fn a_damaged_pencil_mark_grid_is_refused_at_its_line() {
    let text = write_pencil_marks(
        &only(NINE).grid,
        &Progress::none(Size::Nine),
        "1-9".parse().unwrap(),
    );
    let lines = Vec::from_iter(text.lines());
    assert_eq!(read(&format!("{text}\n{text}"), None).unwrap().len(), 2);
    let short = lines[2]
        .rsplit_once('|')
        .unwrap()
        .0
        .trim_end()
        .rsplit_once(' ')
        .unwrap()
        .0;
    assert_eq!(
        refusal(&text.replace(lines[2], short)),
        "line 3 has 8 cells, not 9"
    );
    assert_eq!(
        refusal(&text.replace(&format!("{}\n", lines[6]), "")),
        "line 2 starts a grid of 8 rows, not 9"
    );
    assert_eq!(
        refusal(&format!("{text}\n{}", lines[..7].join("\n"))),
        "line 16 starts a grid of 5 rows, not 9"
    );
    assert!(refusal(&format!("{text}\n{}", lines[..3].join("\n"))).starts_with("line 16"));
}

#[test]
fn a_pencil_mark_grid_has_the_boxes_of_its_frame() {
    let puzzle: Grid = format!("{:.<36}:box-3x2", "AF").parse().unwrap();
    let text = write_pencil_marks(&puzzle, &Progress::none(Size::Six), "1-6".parse().unwrap());
    assert_eq!(only(&text).grid, puzzle);
}

#[test]
fn candidates_are_limits_only_where_they_rule_out_more_than_the_clues() {
    let string = format!("1....23..234.234{}", "1234".repeat(12));
    assert_eq!(
        format!("{:#}", only(&string).grid),
        "A...............:classic:::r1c2-BC"
    );

    let position = only(":0000:3:....3412........:333 334::");
    assert_eq!(position.grid.constraints(), []);
    let limited = position.with_marks_as_limits().unwrap();
    assert_eq!(
        format!("{limited:#}"),
        "....CDAB........:classic:::r3c3-BD_r3c4-AD"
    );
    assert_eq!(only("+1...3412........").with_marks_as_limits(), None);
}

#[test]
fn signs_in_a_pencil_mark_grid_are_ignored() {
    let reading =
        only("| *12 a12 | 3 4 |\n| 3 4 | 1 2 |\n| -12 #12 | 4 3 | <- here\n| 4 3 | 2 1 |");
    assert_eq!(
        (reading.grid.to_string().as_str(), marks(&reading, 1)),
        ("..CDCDAB..DCDCBA", 0b11)
    );
    assert!(!reading.marks_rule_out_more());
}

#[test]
fn a_candidate_string_is_read_at_every_size() {
    for puzzle in puzzles() {
        let (size, alphabet) = (puzzle.size(), Alphabet::letters(puzzle.size()));
        let place = |left: SymbolSet| {
            size.symbols().map(move |symbol| {
                if left.contains(symbol) {
                    alphabet.label(symbol).to_string()
                } else {
                    ".".to_owned()
                }
            })
        };
        let text = String::from_iter(puzzle.candidates().into_iter().flat_map(place));
        assert_eq!(sets(&only(&text)), puzzle.candidates());
        if size != Size::Four {
            assert_eq!(
                sets(&only(&format!("{text} ED=2.3/1.2"))),
                puzzle.candidates()
            );
            let rows = Vec::from_iter(
                text.as_bytes()
                    .chunks(size.cell_count())
                    .map(String::from_utf8_lossy),
            );
            assert_eq!(sets(&only(&rows.join("\n"))), puzzle.candidates());
            assert!(refusal(&text[1..]).contains("each candidate in its own place"));
        }
    }
}

#[test]
fn hodoku_has_entries_and_removed_candidates() {
    let reading = only(":0000:3:+1...3412........:333 334::");
    let progress = reading.progress.as_ref().unwrap();
    assert_eq!(progress.over(&reading.grid).to_string(), "A...CDAB........");
    assert_eq!(
        (reading.grid.to_string().as_str(), marks(&reading, 10)),
        ("....CDAB........", 0b1010)
    );
    assert!(reading.marks_rule_out_more());
    assert_eq!(only("+1...3412........").grid, reading.grid);
    assert!(refusal("\n:0000:3:+1...3412........:393::").starts_with("line 2 has \"393\""));

    let large = puzzles()[2].to_string();
    let blank = large.find('.').unwrap();
    let reading = only(&format!(
        ":0000:x:{}+A{}::",
        &large[..blank],
        &large[blank + 1..]
    ));
    assert_eq!(reading.grid.to_string(), large);
    assert!(reading.progress.unwrap().cells[blank].entry.is_some());
}

#[test]
fn a_state_adds_entries_and_is_no_second_puzzle() {
    let file = "#A Someone\n[Puzzle]\n..34\n3412\n....\n43..\n[State]\n1.34\n3412\n....\n43..\n[PencilMarks]\n,2,,\n,,,\n2,1,34,3\n,,2,1\n[Colours]\n0000\n0100\n0000\n0000\n";
    let reading = only(file);
    assert_eq!(reading.grid.to_string(), "..CDCDAB....DC..");
    assert_eq!(
        reading
            .progress
            .as_ref()
            .unwrap()
            .over(&reading.grid)
            .to_string(),
        "A.CDCDAB....DC.."
    );
    assert_eq!(marks(&reading, 10), 0b1100);
    assert_eq!(read(&file.repeat(2), None).unwrap().len(), 2);
    assert_eq!(
        refusal(&file.replace("1.34", "1.4")),
        "line 8 has 3 cells, not 4"
    );
    assert_eq!(
        refusal(&file.replace("1.34", "1.43")),
        "line 7 starts a section that does not fit the puzzle above it"
    );
}
