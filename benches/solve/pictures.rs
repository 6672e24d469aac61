//! How many pictures the command reads with no error.

use std::path::Path;
use std::time::Instant;

use hexadoku_testing::corpus;
use hexadoku_testing::pictures::{self, Outcome, Sample, Share};

/// `drawn` is a folder that `crates/picture-reader/training/samples.py` has filled.
pub fn run(drawn: Option<&Path>) {
    println!(
        "\n| Pictures | Right | Wrong, but noticed | Refused | Wrong, unnoticed | Entries right | Mistakes found | Flagged cells, mean | Worst s |\n{}|",
        "| --- ".repeat(9)
    );
    if let Some(folder) = corpus::folder("the real pictures") {
        let (held_out, used): (Vec<_>, Vec<_>) = (pictures::samples(&folder.join("pictures"))
            .into_iter())
        .partition(Sample::is_held_out);
        print_sets(&held_out, "held out");
        print_sets(&used, "used");
        print_sets(&pictures::samples(&folder.join("paper")), "used");
    }
    print_sets(
        &drawn.map_or_else(pictures::own_samples, pictures::samples),
        "drawn",
    );
}

fn print_sets(samples: &[Sample], remark: &str) {
    for set in samples.chunk_by(|a, b| a.set == b.set) {
        print_row(&format!("{}, {remark}", set[0].set), set);
    }
}

fn print_row(name: &str, samples: &[Sample]) {
    let (mut scores, mut worst) = (Vec::new(), 0.0_f64);
    for sample in samples {
        let start = Instant::now();
        scores.push(sample.score());
        worst = worst.max(start.elapsed().as_secs_f64());
    }
    let [right, noticed, refused, silent] = [
        Outcome::Right,
        Outcome::Noticed,
        Outcome::Refused,
        Outcome::Silent,
    ]
    .map(|kind| scores.iter().filter(|score| score.outcome == kind).count());
    let entries = scores.iter().map(|score| score.entries).sum();
    let mistakes = scores.iter().map(|score| score.mistakes).sum();
    let [right, entries, mistakes] =
        [Share(right, scores.len()), entries, mistakes].map(|share| match share {
            Share(_, 0) => String::new(),
            Share(some, all) => format!("{some} of {all}"),
        });
    let flagged =
        scores.iter().map(|score| score.flagged).sum::<usize>() as f64 / scores.len() as f64;
    println!(
        "| {name} | {right} | {noticed} | {refused} | {silent} | {entries} | {mistakes} | {flagged:.1} | {worst:.1} |"
    );
}
