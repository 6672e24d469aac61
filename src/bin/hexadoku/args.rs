//! The command line's grammar and help.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Parser, Subcommand, ValueEnum};
use hexadoku::Strategy;

const EXIT_STATUS: &str = "\
Exit status:
  0  every puzzle has exactly one solution
  1  some puzzle has none or several, or was undecided
  2  unreadable input or wrong usage";

#[derive(Parser)]
#[command(version, about)]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print each puzzle's solution, if it has exactly one
    #[command(after_help = EXIT_STATUS)]
    Solve(SolveArgs),
}

#[derive(clap::Args)]
pub struct SolveArgs {
    /// Files of puzzles; none, or -, is standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,

    /// Print one JSON object a puzzle
    #[arg(long)]
    pub json: bool,

    /// Which search to run
    #[arg(long, value_enum, default_value_t = SearchName::Learning)]
    pub search: SearchName,

    /// Give up on a puzzle, as undecided, after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub time_limit: Option<Duration>,

    /// How many puzzles to work on at once [default: one for each core]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum SearchName {
    /// Remembers why each branch failed
    Learning,
    /// Knuth's Algorithm X, which hard puzzles can stall
    Textbook,
}

impl From<SearchName> for Strategy {
    fn from(name: SearchName) -> Self {
        match name {
            SearchName::Learning => Self::Learning,
            SearchName::Textbook => Self::Textbook,
        }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("give a number of seconds above 0, such as 10 or 0.5"),
    }
}
