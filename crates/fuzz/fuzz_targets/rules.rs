//! The formats that state their rules, and the oblong sizes. Each input edits a sound sample, and
//! whatever is read must come back the same from a constraint string.

#![no_main]

use hexadoku::notation::{self, Layout};

const SAMPLES: [&str; 12] = [
    ".Shape~4x4.Thermo~R1C1~R1C2.Arrow~R2C1~R2C2~R2C3.Whisper~2~R3C1~R3C2.Quad~R1C3~1~2.LittleKiller~7~R1C2.Sandwich~5~R4.XSum~C1~3~.StrictKropki",
    "................:classic::::renban.r1c1r1c2_black-dot.2.r2c1r2c2_skyscraper.2.r1c1r2c1_row-indexer.r3c3_sum.9.r4c1r4c2r3c4",
    ".Shape~4x4.Diagonal~1.Cage~3~R1C1~R1C2.AllDifferent~R2C1~R3C3.~R3C3_2~R4C4_1_3",
    "example.org/?q=.Shape%7E4x4.NoBoxes.Windoku.Jigsaw~4x4~1112312233423444.Given~R1C1_1",
    "2x2:d:k:769:769:1794:1794:1795:1795:772:772:1285:1286:1286:7:1285:2056:2056:2056:",
    "2x2xk:p,abbba____________,3a7a7a3a5a5a5a5a",
    "4jr2db:1_2n,b__b__bc___c_",
    "..........B.....:anti-king,box-2x2::3r1c1r1c2_7r2c1r2c2:r4c4-AC",
    r#"{"puzzle":"..........B.....","rules":["windoku"],"box":"1x4","cages":[{"sum":1,"cells":[{"row":1,"col":1}]}],"limits":[{"row":4,"col":4,"values":"AC"}]}"#,
    "| 1 2 |   4 |     |\n| 5   | 1   | 3   |\n|     | 5 6 |     |\n+--+\n| 2   |     | 5 6 |\n|   3 |     |   1 |\n| 6   |   1 |     |\n",
    "..2..7157..46823..........7.15.44...765...57.....86352472...3..8\n12.4..5.1.3...56..2...56.3...16..1..",
    BOARD,
];
const BOARD: &str = r#"{"size":4,"ruleset":"Words","diagonal+":true,"thermometer":[{"lines":[["R4C1","R4C2"]]}],"arrow":[{"cells":["R4C4"],"lines":[["R4C4","R3C4","R2C4"]]}],"sandwichsum":[{"cell":"R0C1","value":"2"}],"cage":[{"value":"rules: x"}],"killercage":[{"cells":["R1C2","R1C3"],"value":"5"}],"extraregion":[{"cells":["R2C2","R2C3","R3C2","R3C3"]}],"grid":[[{"value":4,"given":true},{},{"region":0},{}],[{"value":2},{"region":1},{},{}],[{"givenPencilMarks":[1,3]},{"centerPencilMarks":[1]},{},{}],[{},{},{},{}]]}"#;

fn edited(sample: &str, edits: &[(u16, u8, &str)]) -> String {
    let mut text = sample.to_owned();
    for &(at, removed, inserted) in edits {
        let start = usize::from(at) % (text.len() + 1);
        let range = start..text.len().min(start + usize::from(removed % 16));
        if text.get(range.clone()).is_some() {
            text.replace_range(range, inserted);
        }
    }
    text
}

fn link_to(json: &str) -> String {
    format!(
        "https://f-puzzles.com/?load={}",
        lz_str::compress_to_base64(json)
    )
}

libfuzzer_sys::fuzz_target!(|input: (u8, Vec<(u16, u8, &str)>)| {
    let (choice, edits) = input;
    let text = match SAMPLES.get(usize::from(choice) % (SAMPLES.len() + 1)) {
        // A board is edited before it is packed, or else after.
        Some(&BOARD) => link_to(&edited(BOARD, &edits)),
        None => edited(&link_to(BOARD), &edits),
        Some(sample) => edited(sample, &edits),
    };
    let lines = text.split(['\n', '\r']).count();
    for place in notation::read_each(&text, None).into_iter().flatten() {
        match place {
            Ok(reading) => {
                let written = notation::write(&reading.grid, Layout::Constraints, reading.alphabet);
                assert_eq!(
                    notation::read(&written, None).unwrap()[0].grid,
                    reading.grid
                );
            }
            Err(error) => assert!(
                error.line().is_some_and(|line| (1..=lines).contains(&line)),
                "{error}"
            ),
        }
    }
});
