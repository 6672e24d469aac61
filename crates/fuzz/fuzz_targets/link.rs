//! A link that is accepted opens, and is written as one that reads the same. Its progress is also
//! tried alone.

#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use hexadoku::game::{Game, Mode, Move};
use hexadoku::notation::{Alphabet, Link};
use hexadoku::progress::Progress;
use hexadoku::{Grid, Size};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    try_link(&text);
    // Few inputs would get past the puzzle to the other pairs.
    try_link(&format!("p=..CDCDAB.ADCDCB.&{text}"));
    try_progress(bytes);
});

fn try_link(fragment: &str) {
    let Ok(Some(link)) = Link::read(fragment) else {
        return;
    };
    let puzzle = &link.puzzles[0];
    let mut game = Game::new(puzzle.grid.clone(), puzzle.alphabet);
    if let Some(progress) = &link.puzzles[0].progress {
        game.receive(progress.clone()).unwrap();
    }
    if let (Some(progress), Some(details)) = (&puzzle.progress, &puzzle.handover) {
        let (grid, alphabet) = (puzzle.grid.clone(), puzzle.alphabet);
        _ = Game::handed_over(grid, alphabet, progress.clone(), details);
    }
    let written = game.link(link.puzzles[0].progress.is_some());
    let again = Link::read(&written).unwrap().unwrap();
    assert_eq!(again.puzzles[0].grid, puzzle.grid);
    assert_eq!(again.puzzles[0].alphabet, puzzle.alphabet);
    assert_eq!(
        again.puzzles[0].progress.is_some(),
        link.puzzles[0].progress.is_some()
    );
}

fn try_progress(bytes: &[u8]) {
    // No fuzzer would guess the checksum, so the bytes are also tried with a right one.
    let sealed = [bytes, &adler2::adler32_slice(bytes).to_be_bytes()].concat();
    let body = URL_SAFE_NO_PAD.encode(sealed);
    try_link(&format!(
        "p=..CDCDAB.ADCDCB.&progress=3-{body}&game=1-{body}"
    ));
    let texts = [
        String::from_utf8_lossy(bytes).into_owned(),
        format!("1-{body}"),
    ];
    for progress in texts
        .iter()
        .filter_map(|text| text.parse::<Progress>().ok())
    {
        assert_eq!(progress.to_string().parse().as_ref(), Ok(&progress));
        for size in [Size::Four, Size::Nine, Size::Sixteen, Size::TwentyFive] {
            let mut game = Game::new(Grid::empty(size), Alphabet::letters(size));
            if game.receive(progress.clone()).is_ok() {
                game.position().shown().clashes();
                game.play(Move::FillMarks);
                game.undo(Mode::Edit);
            }
        }
    }
}
