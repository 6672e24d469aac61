//! Whatever is read as puzzles can be written in any layout, and reads back the same.

#![no_main]

use hexadoku::Grid;
use hexadoku::notation::{self, Layout};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = notation::decode(bytes).unwrap();
    if let Ok(grid) = text.parse::<Grid>() {
        assert_eq!(format!("{grid:#}").parse(), Ok(grid));
    }
    let readings = match notation::read(&text, None) {
        Ok(readings) => readings,
        Err(error) => {
            assert_ne!(error.line(), Some(0), "{error}");
            for (alphabet, _) in error.remedies() {
                let _ = notation::read(&text, Some(alphabet));
            }
            return;
        }
    };
    let first = &readings[0];
    let layout = match first.grid.constraints() {
        [] => [Layout::Line, Layout::Rows, Layout::Framed, Layout::Csv][bytes.len() % 4],
        _ => Layout::Constraints,
    };
    let written = notation::write(&first.grid, layout, first.alphabet);
    let again = notation::read(&written, Some(first.alphabet)).unwrap();
    assert_eq!((again.len(), &again[0].grid), (1, &first.grid));
});
