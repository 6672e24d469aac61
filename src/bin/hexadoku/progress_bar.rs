//! A progress bar on standard error, if that is a terminal and the run is long.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Duration;

use hexadoku::message;
use indicatif::{ProgressDrawTarget, ProgressState, ProgressStyle};

use crate::language::catalogue;

const QUIET_START: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(200);

pub struct ProgressBar {
    bar: indicatif::ProgressBar,
    shares_the_screen: bool,
}

impl ProgressBar {
    pub fn new(puzzles: usize, solutions: Option<Arc<AtomicU64>>) -> Self {
        let figures = move |state: &ProgressState, out: &mut dyn std::fmt::Write| {
            let done = state.pos();
            let message = match &solutions {
                Some(found) => {
                    let found = found.load(Ordering::Relaxed);
                    message!("command-progress-counting", done, puzzles, found)
                }
                None => message!("command-progress", done, puzzles),
            };
            let _ = out.write_str(&catalogue().say(&message));
        };
        let style = ProgressStyle::with_template("{wide_bar} {figures}, {elapsed}");
        let bar = indicatif::ProgressBar::with_draw_target(
            Some(puzzles as u64),
            ProgressDrawTarget::hidden(),
        )
        .with_style(
            style
                .expect("the template is well formed")
                .with_key("figures", figures),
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
