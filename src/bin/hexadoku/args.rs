//! The command line's grammar and help.

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum};
use hexadoku::Strategy;
use hexadoku::notation::{Alphabet, Layout};

const EXIT_STATUS: &str = "\
Exit status:
  0  all is well
  1  solve, check or explain met a puzzle without exactly one solution
  2  unreadable input or wrong usage";

#[derive(Parser)]
#[command(version, about, after_help = EXIT_STATUS)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print each puzzle's solution, if it has exactly one
    Solve {
        #[command(flatten)]
        common: Common,
        #[command(flatten)]
        search: SearchArg,
    },
    /// Print how many solutions each puzzle has
    Count {
        #[command(flatten)]
        common: Common,
        #[command(flatten)]
        search: SearchArg,
        /// Count no further than this
        #[arg(long, value_name = "N", default_value = "1000000")]
        limit: NonZeroU64,
    },
    /// Say what is wrong with each puzzle, and which clue to look at
    Check {
        #[command(flatten)]
        common: Common,
    },
    /// Solve each puzzle in human steps, and rate it
    Explain {
        #[command(flatten)]
        common: Common,
    },
    /// Write each puzzle in another layout or alphabet
    Convert {
        #[command(flatten)]
        common: Common,
        /// The layout to write
        #[arg(long, value_enum, value_name = "LAYOUT", default_value = "line")]
        to: LayoutName,
    },
}

#[derive(Args)]
pub struct Common {
    /// Files of puzzles; none, or -, is standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,

    /// Print one JSON object a puzzle
    #[arg(long)]
    pub json: bool,

    /// The input's alphabet: A-P, 0-F, 1-G, 1-16, or such as 1-9 and A-Y [default: recognised]
    #[arg(long, value_name = "NAME")]
    pub alphabet: Option<Alphabet>,

    /// The output's alphabet [default: the input's]
    #[arg(long, value_name = "NAME")]
    pub output_alphabet: Option<Alphabet>,

    /// Stop work on each puzzle after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub time_limit: Option<Duration>,

    /// How many puzzles to work on at once [default: one for each core]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
}

#[derive(Args)]
pub struct SearchArg {
    /// Which search to run
    #[arg(long, value_enum, default_value = "learning")]
    search: SearchName,
}

#[derive(Clone, Copy, ValueEnum)]
enum SearchName {
    /// Remembers why each branch failed
    Learning,
    /// Knuth's Algorithm X, which hard puzzles can stall
    Textbook,
}

impl From<SearchArg> for Strategy {
    fn from(arg: SearchArg) -> Self {
        match arg.search {
            SearchName::Learning => Self::Learning,
            SearchName::Textbook => Self::Textbook,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum LayoutName {
    Line,
    Rows,
    Framed,
    Csv,
}

impl From<LayoutName> for Layout {
    fn from(name: LayoutName) -> Self {
        match name {
            LayoutName::Line => Self::Line,
            LayoutName::Rows => Self::Rows,
            LayoutName::Framed => Self::Framed,
            LayoutName::Csv => Self::Csv,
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
