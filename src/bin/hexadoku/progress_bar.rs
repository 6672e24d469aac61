//! A progress bar on standard error, if that is a terminal and the run is long.

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use hexadoku::message;
use hexadoku::wording::Message;
use indicatif::{ProgressDrawTarget, ProgressState, ProgressStyle};

use crate::language::catalogue;

const QUIET_START: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(200);

/// A search's share is shown in so many parts.
const PARTS: u64 = 1000;

pub struct ProgressBar {
    bar: indicatif::ProgressBar,
    shares_the_screen: bool,
    /// The solutions of a search, and when they were last shown.
    found: Arc<AtomicU64>,
    shown_at: Cell<Instant>,
}

impl ProgressBar {
    pub fn new(puzzles: usize, solutions: Option<Arc<AtomicU64>>) -> Self {
        let is_counting = solutions.is_some();
        let figures = move |done: u64, found: u64| match is_counting {
            true => message!("command-progress-counting", done, puzzles, found),
            false => message!("command-progress", done, puzzles),
        };
        Self::with(puzzles as u64, solutions.unwrap_or_default(), figures)
    }

    /// For one search, of which [`Self::show_search`] tells it.
    pub fn of_search() -> Self {
        Self::with(PARTS, Arc::default(), |done, found| match done {
            0 => message!("command-progress-found", found),
            _ => message!(
                "command-progress-share",
                percent = done * 100 / PARTS,
                found
            ),
        })
    }

    fn with(
        length: u64,
        found: Arc<AtomicU64>,
        figures: impl Fn(u64, u64) -> Message + Clone + Send + Sync + 'static,
    ) -> Self {
        let so_far = Arc::clone(&found);
        let figures = move |state: &ProgressState, out: &mut dyn std::fmt::Write| {
            let message = figures(state.pos(), so_far.load(Ordering::Relaxed));
            let _ = out.write_str(&catalogue().say(&message));
        };
        let style = ProgressStyle::with_template("{wide_bar} {figures}, {elapsed}");
        let bar =
            indicatif::ProgressBar::with_draw_target(Some(length), ProgressDrawTarget::hidden())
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
            found,
            shown_at: Cell::new(Instant::now()),
        }
    }

    /// Prints one puzzle's answer to standard output, and counts it.
    pub fn print(&self, text: &str) -> io::Result<()> {
        self.bar.inc(1);
        { self }.write_all(text.as_bytes())
    }

    /// `share` is asked for only now and then, because it takes a look at each level.
    pub fn show_search(&self, found: u64, share: impl FnOnce() -> Option<f64>) {
        if self.shown_at.get().elapsed() > TICK {
            self.shown_at.set(Instant::now());
            self.found.store(found, Ordering::Relaxed);
            (self.bar).set_position((share().unwrap_or(0.0) * PARTS as f64) as u64);
        }
    }
}

/// Standard output, which must be given whole lines.
impl Write for &ProgressBar {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let print = || io::stdout().write_all(bytes).map(|()| bytes.len());
        match self.shares_the_screen {
            true => self.bar.suspend(print),
            false => print(),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
