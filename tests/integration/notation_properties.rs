//! What holds of reading and writing for any grid and any bytes.

use hexadoku::notation::{self, Alphabet, Layout, read, write};
use hexadoku::{Grid, Symbol};
use hexadoku_testing::corpus;
use hexadoku_testing::files::ALPHABETS;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const LAYOUTS: [Layout; 4] = [Layout::Line, Layout::Rows, Layout::Framed, Layout::Csv];

/// From empty to full, and with no regard for clashes.
fn any_grid(alphabet: Alphabet) -> impl Strategy<Value = Grid> {
    let size = alphabet.size();
    let cells = prop::collection::vec((0..100, 0..size.side()), size.side().pow(2));
    (select(vec![0, 2, 10, 40, 100]), cells).prop_map(move |(share, cells)| {
        let mut grid = Grid::empty(size);
        for (cell, (roll, symbol)) in size.cells().zip(cells) {
            grid.set(cell, Symbol::new(symbol).filter(|_| roll < share))
                .unwrap();
        }
        grid
    })
}

fn some_grids() -> impl Strategy<Value = (Alphabet, Vec<Grid>)> {
    let alphabets = select(&ALPHABETS[..]).prop_map(|name| name.parse::<Alphabet>().unwrap());
    alphabets.prop_flat_map(|alphabet| {
        (
            Just(alphabet),
            prop::collection::vec(any_grid(alphabet), 1..4),
        )
    })
}

fn grids_in(text: &str, alphabet: Option<Alphabet>) -> Result<Vec<Grid>, notation::ReadError> {
    Ok(read(text, alphabet)?
        .into_iter()
        .map(|reading| reading.grid)
        .collect())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::with_cases(1000)
    })]

    #[test]
    fn whatever_is_written_reads_back((alphabet, grids) in some_grids()) {
        for layout in LAYOUTS {
            let text = Vec::from_iter(grids.iter().map(|grid| write(grid, layout, alphabet))).join("\n");
            prop_assert_eq!(grids_in(&text, Some(alphabet)), Ok(grids.clone()), "{}", text);
        }
    }

    #[test]
    fn no_bytes_make_the_reader_panic(bytes in prop::collection::vec(any::<u8>(), 0..600)) {
        let outcome = grids_in(&notation::decode(&bytes).unwrap(), None);
        prop_assert!(outcome.is_err() || outcome.is_ok_and(|grids| !grids.is_empty()));
    }

    #[test]
    fn no_damage_makes_it_panic_or_blame_a_line_that_is_not_there(
        (alphabet, grids) in some_grids(),
        layout in select(&LAYOUTS[..]),
        edits in prop::collection::vec((any::<Index>(), 0..20usize, select(Vec::from_iter("\n \t,;|[]{}\"'#/:=-+.0G│é".chars()))), 1..12),
    ) {
        let mut text: Vec<char> = grids.iter().flat_map(|grid| write(grid, layout, alphabet).chars().collect::<Vec<_>>()).collect();
        for (at, removed, character) in edits {
            let at = at.index(text.len());
            text.splice(at..text.len().min(at + removed), [character]);
        }
        let text = String::from_iter(text);
        let line = read(&text, None).err().and_then(|error| error.line());
        prop_assert!(line.is_none_or(|line| (1..=text.lines().count()).contains(&line)));
    }

    #[test]
    fn a_lost_character_or_line_is_never_read_as_another_puzzle(
        alphabet in select(&["A-P", "0-F", "1-G"][..]),
        layout in select(&LAYOUTS[..3]),
        at in any::<Index>(),
        whole_line in any::<bool>(),
    ) {
        let grids: Vec<Grid> = corpus::own_puzzles("easy")[..3].iter().map(|line| line.parse().unwrap()).collect();
        let text = Vec::from_iter(grids.iter().map(|grid| write(grid, layout, alphabet.parse().unwrap()))).join("\n");
        let mut pieces: Vec<&str> = match whole_line && layout != Layout::Line {
            true => text.split_inclusive('\n').collect(),
            false => text.matches(|_| true).collect(),
        };
        pieces.remove(at.index(pieces.len()));
        if let Ok(read) = grids_in(&pieces.concat(), None) {
            prop_assert_eq!(read, grids, "{}", pieces.concat());
        }
    }
}
