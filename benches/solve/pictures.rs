//! How many pictures the command reads with no error.

use std::path::Path;
use std::time::Instant;

use hexadoku_testing::corpus;
use hexadoku_testing::pictures::{self, Sample, Score};

/// `drawn` is a folder that `crates/picture-reader/training/pages.py` has filled.
pub fn run(drawn: Option<&Path>) {
    println!(
        "\n| Pictures | Count | Right | Wrong, but noticed | Refused | Wrong, unnoticed | Flagged cells, mean | Worst s |\n{}|",
        "| --- ".repeat(8)
    );
    let real = corpus::folder("the real pictures").map_or(Vec::new(), |folder| {
        pictures::samples(&folder.join("pictures"))
    });
    for (is_held_out, part) in [(true, "held out"), (false, "used")] {
        for (set, name) in [
            ("large", "16×16"),
            ("newspaper", "Newspaper 9×9"),
            ("started", "Started 9×9"),
        ] {
            let chosen = real
                .iter()
                .filter(|each| each.set == set && each.is_held_out() == is_held_out);
            print_row(&format!("{name}, {part}"), chosen);
        }
    }
    let drawn = drawn.map_or_else(pictures::own_samples, pictures::samples);
    for side in [16, 9, 25, 6, 8, 10, 12] {
        let chosen = drawn.iter().filter(|each| each.grid.len() == side * side);
        print_row(&format!("Drawn {side}×{side}"), chosen);
    }
}

fn print_row<'a>(name: &str, samples: impl Iterator<Item = &'a Sample>) {
    let (mut scores, mut flagged, mut worst) = (Vec::new(), 0, 0.0_f64);
    for sample in samples {
        let start = Instant::now();
        let (score, cells) = sample.score();
        worst = worst.max(start.elapsed().as_secs_f64());
        flagged += cells;
        scores.push(score);
    }
    if scores.is_empty() {
        return;
    }
    let [right, noticed, refused, silent] =
        [Score::Right, Score::Noticed, Score::Refused, Score::Silent]
            .map(|kind| scores.iter().filter(|&&score| score == kind).count());
    let count = scores.len();
    let (share, flagged) = (
        100.0 * right as f64 / count as f64,
        flagged as f64 / count as f64,
    );
    println!(
        "| {name} | {count} | {right} ({share:.0}%) | {noticed} | {refused} | {silent} | {flagged:.1} | {worst:.1} |"
    );
}
