//! A progress bar on standard error, if that is a terminal and the run is long.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Duration;

use indicatif::{HumanCount, ProgressDrawTarget, ProgressState, ProgressStyle};

const QUIET_START: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(200);

pub struct ProgressBar {
    bar: indicatif::ProgressBar,
    shares_the_screen: bool,
}

impl ProgressBar {
    pub fn new(puzzles: usize, solutions: Option<Arc<AtomicU64>>) -> Self {
        let figure = move |_: &ProgressState, out: &mut dyn std::fmt::Write| {
            if let Some(found) = &solutions {
                let _ = write!(
                    out,
                    "{} solutions, ",
                    HumanCount(found.load(Ordering::Relaxed))
                );
            }
        };
        let style = ProgressStyle::with_template(
            "{wide_bar} {human_pos} of {human_len} puzzles, {figure}{elapsed}",
        );
        let bar = indicatif::ProgressBar::with_draw_target(
            Some(puzzles as u64),
            ProgressDrawTarget::hidden(),
        )
        .with_style(
            style
                .expect("the template is well formed")
                .with_key("figure", figure),
        );
        if io::stderr().is_terminal() {
            let bar = bar.clone();
            thread::spawn(move || {
                thread::sleep(QUIET_START);
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(TICK);
            });
        }
        Self {
            bar,
            shares_the_screen: io::stdout().is_terminal(),
        }
    }

    /// Prints one puzzle's answer to standard output, and counts it.
    pub fn print(&self, text: &str) -> io::Result<()> {
        self.bar.inc(1);
        let print = || io::stdout().write_all(text.as_bytes());
        if self.shares_the_screen {
            self.bar.suspend(print)
        } else {
            print()
        }
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
