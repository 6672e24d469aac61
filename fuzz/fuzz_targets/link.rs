//! A link's progress. Its other fields are puzzle text and regions, which have their own targets.

#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use hexadoku::game::{Game, Move, Progress};
use hexadoku::notation::Alphabet;
use hexadoku::{Grid, Size};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // No fuzzer would guess the checksum, so the bytes are also tried with a right one.
    let sealed = [bytes, &adler2::adler32_slice(bytes).to_be_bytes()].concat();
    let texts = [
        String::from_utf8_lossy(bytes).into_owned(),
        format!("1-{}", URL_SAFE_NO_PAD.encode(sealed)),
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
                game.undo();
            }
        }
    }
});
