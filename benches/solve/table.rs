//! The results, as a Markdown table.

use crate::contender::Contender;
use crate::{PUZZLE_LIMIT, SET_LIMIT};

const WIDTH: usize = 34;

/// One solver's times on one set.
#[derive(Clone, Default)]
pub struct Times {
    pub millis: Vec<f64>,
    pub gave_up: bool,
}

impl Times {
    pub fn total(&self) -> f64 {
        self.millis.iter().sum()
    }

    fn summary(&self) -> String {
        let worst = self.millis.iter().copied().fold(0.0, f64::max);
        let mean = self.total() / self.millis.len() as f64;
        format!(
            "{0}{1} / {0}{2}",
            self.bound(),
            rounded(mean),
            rounded(worst)
        )
    }

    fn compared_with(&self, base: &Self) -> String {
        let runs = self.millis.len();
        let base_total: f64 = base.millis.iter().take(runs).sum();
        let mut notes = format!("{}{}×", self.bound(), rounded(self.total() / base_total));
        if runs < base.millis.len() {
            notes += &format!(", {runs} runs");
        }
        format!("{} ({notes})", self.summary())
    }

    fn bound(&self) -> &str {
        if self.gave_up { ">" } else { "" }
    }
}

fn rounded(value: f64) -> String {
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$}")
}

fn print_line(set: &str, runs: &str, cells: impl Iterator<Item = String>) {
    let widths = std::iter::once(WIDTH / 2).chain(std::iter::repeat(WIDTH));
    let cells: String = cells
        .zip(widths)
        .map(|(cell, width)| format!(" {cell:width$} |"))
        .collect();
    println!("| {set:14} | {runs:>4} |{cells}");
}

pub fn print_head(contenders: &[Contender]) {
    print_line(
        "Set",
        "Runs",
        contenders.iter().map(|each| each.name.to_owned()),
    );
    print_line("---", "---", contenders.iter().map(|_| "---".to_owned()));
}

pub fn print_row(set: &str, times: &[Times]) {
    let base = &times[0];
    let others = times[1..].iter().map(|other| other.compared_with(base));
    print_line(
        set,
        &base.millis.len().to_string(),
        [base.summary()].into_iter().chain(others),
    );
}

pub fn print_legend() {
    println!(
        "\nMean / worst milliseconds, then the time as a multiple of the default's on the same runs.\n\
         > marks a solver that gave up on a puzzle after {} s. After {} s it sits out the set.",
        PUZZLE_LIMIT.as_secs(),
        SET_LIMIT / 1000.0
    );
}

pub fn median_and_worst(millis: &mut [f64]) -> String {
    millis.sort_by(f64::total_cmp);
    format!(
        "{} / {}",
        rounded(millis[millis.len() / 2]),
        rounded(millis[millis.len() - 1])
    )
}
