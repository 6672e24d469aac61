//! The formats that have a signature. Each input edits a valid sample of one, because random bytes
//! would seldom contain a signature.

#![no_main]

use hexadoku::notation;

const PUZZLE: &str = "..34341221..43..";

libfuzzer_sys::fuzz_target!(|input: (u8, Vec<(u16, u8, &str)>)| {
    let samples = [
        format!("See https://example.org/play/?s={PUZZLE}&d=3.\nhttps://example.org/a/b"),
        format!("index.html#p={PUZZLE}&rules=jigsaw&regions=AABBAABBCCDDCCDD&alphabet=1-4"),
        format!(
            "[Puzzle]\n{PUZZLE}\n[State]\n1.34341221..43..\n[PencilMarks]\n,2,,\n,,,\n,,34,3\n,,12,1\n[Colours]\n0"
        ),
        ":0000:3:+1.34341221..43..:333 243::".to_owned(),
        format!("{PUZZLE}:diagonal"),
        "12..".repeat(16),
        "1.3..6..9".repeat(81),
        "1.3..6..9"
            .repeat(9)
            .chars()
            .chain(['\n'])
            .collect::<String>()
            .repeat(9),
        "+-----+\n| 12 *12 | 3 4 |\n| 3 4 | 1 2 |\n+-----+\n| 2 1 | 34 -34 |\n| 4 3 | 12 . |\n"
            .to_owned(),
    ];
    let (sample, edits) = input;
    let mut text = samples[usize::from(sample) % samples.len()].clone();
    for (at, removed, inserted) in edits {
        let start = usize::from(at) % (text.len() + 1);
        let range = start..text.len().min(start + usize::from(removed % 16));
        if text.get(range.clone()).is_some() {
            text.replace_range(range, inserted);
        }
    }
    let lines = text.split(['\n', '\r']).count();
    for place in notation::read_each(&text, None).into_iter().flatten() {
        match place {
            Ok(reading) => drop(reading.with_marks_as_limits()),
            Err(error) => assert!(
                error.line().is_some_and(|line| (1..=lines).contains(&line)),
                "{error}"
            ),
        }
    }
});
