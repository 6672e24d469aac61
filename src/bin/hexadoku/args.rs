//! The command line's grammar and help.

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::PossibleValuesParser;
use clap::{Args, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;
use hexadoku::answer::COUNT_LIMIT;
use hexadoku::exact_cover::Format;
use hexadoku::notation::Alphabet;
use hexadoku::wording::Catalogue;
use hexadoku::{Level, Size, Strategy};

use crate::variant::{NamedRules, Variant};
use crate::writer::{Form, FormOptions};

const EXIT_STATUS: &str = "\
Exit status:
  0  all is well
  1  solve, check, explain, rate or convert --show solution met a puzzle
     without exactly one solution
  2  unreadable input or wrong usage";

#[derive(Parser)]
#[command(version, about, after_help = EXIT_STATUS)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,

    /// The language of hints, verdicts and refusals
    #[arg(long, global = true, value_name = "TAG", default_value = "en", ignore_case = true, value_parser = PossibleValuesParser::new(Catalogue::built_in_tags()))]
    pub lang: String,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print each puzzle's solution, if it has exactly one
    Solve {
        #[command(flatten)]
        common: Common,
        #[command(flatten)]
        search: SearchArg,
        /// How to write the solutions
        #[arg(long, value_enum, value_name = "LAYOUT", default_value = "rows")]
        to: Form,
        #[command(flatten)]
        options: FormOptions,
    },
    /// Print how many solutions each puzzle has
    Count {
        #[command(flatten)]
        common: Common,
        #[command(flatten)]
        search: SearchArg,
        /// Count no further than this
        #[arg(long, value_name = "N", default_value_t = COUNT_LIMIT)]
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
    /// Print each puzzle's level
    Rate {
        #[command(flatten)]
        common: Common,
    },
    /// Write each puzzle in another layout or alphabet, as a link or as a drawing
    Convert {
        #[command(flatten)]
        common: Common,
        /// The layout to write; only the last three carry a variant's rules
        #[arg(long, value_enum, value_name = "LAYOUT", default_value = "line")]
        to: Form,
        /// What to write
        #[arg(
            long,
            value_enum,
            value_name = "WHAT",
            default_value = "puzzle",
            conflicts_with = "json"
        )]
        show: Shown,
        #[command(flatten)]
        options: FormOptions,
    },
    /// Make new puzzles, each with exactly one solution
    Generate(GenerateArgs),
    /// Solve any exact-cover problem, written in Knuth's format, with any colours and multiplicities, or as 0s and 1s
    Cover(CoverArgs),
    /// Print the script with which a shell completes commands and options
    Completions {
        /// The shell that will run it
        shell: Shell,
    },
}

#[derive(Args)]
pub struct Common {
    /// Files of puzzles, pictures (PNG, JPEG, WebP), workbooks or links; none, or -, is standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,

    /// Print one JSON object a puzzle
    #[arg(long)]
    pub json: bool,

    /// Answer the readable puzzles, and print `unreadable` in the place of each damaged one
    #[arg(long)]
    pub keep_going: bool,

    /// The input's alphabet: A-P, 0-F, 1-G, 1-16, 0-15, or such as 1-9, A-Y and 1-P [default: recognised]
    #[arg(long, value_name = "NAME")]
    pub alphabet: Option<Alphabet>,

    /// The output's alphabet [default: the input's]
    #[arg(long, value_name = "NAME")]
    pub output_alphabet: Option<Alphabet>,

    #[command(flatten)]
    pub variant: Variant,

    /// Stop work on each puzzle after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub time_limit: Option<Duration>,

    /// How many threads to work with [default: one for each core]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
}

#[derive(Args)]
pub struct GenerateArgs {
    /// The level that `explain` will give them [default: medium, or easy if that is out of reach]
    #[arg(long, value_enum)]
    pub level: Option<LevelName>,

    /// The same seed and options give the same puzzles [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// How many to make
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub count: u32,

    /// The cells along a side: 4, 6, 8, 9, 10, 12, 16 or 25 [default: the alphabet's, the box's, or 16]
    #[arg(long, value_name = "SIDE", value_parser = size)]
    pub size: Option<Size>,

    #[command(flatten)]
    pub named: NamedRules,

    /// Cover the board with cages, and give as few clues as the level allows
    #[arg(long)]
    pub killer: bool,

    /// Draw lines, dots or outside clues of this kind
    #[arg(long, value_enum, value_name = "KIND")]
    pub figures: Option<hexadoku::Motif>,

    /// Put irregular regions in place of the boxes
    #[arg(long, conflicts_with = "boxes")]
    pub jigsaw: bool,

    /// Do not give the pattern of clues 180° rotational symmetry
    #[arg(long)]
    pub no_symmetry: bool,

    /// The alphabet to write: A-P, 0-F, 1-G, 1-16, or such as 1-9 [default: letters, or numbers with --killer or --figures]
    #[arg(long, visible_alias = "output-alphabet", value_name = "NAME")]
    pub alphabet: Option<Alphabet>,

    /// The layout to write [default: line for a classic puzzle, and constraints for a variant]
    #[arg(long, value_enum, value_name = "LAYOUT")]
    pub to: Option<Form>,

    #[command(flatten)]
    pub options: FormOptions,

    /// Print one JSON object a puzzle, with its solution, level and seed
    #[arg(long)]
    pub json: bool,

    /// Leave out any puzzle that takes longer than this
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub time_limit: Option<Duration>,

    /// How many puzzles to work on at once [default: one for each core]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
}

#[derive(Args)]
pub struct CoverArgs {
    /// Files of one problem each; none, or -, is standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,

    /// How the problem is written [default: recognise it]
    #[arg(long, value_enum)]
    pub format: Option<FormatName>,

    /// Print only how many solutions there are
    #[arg(long)]
    pub count: bool,

    /// Stop after this many solutions [default: find all]
    #[arg(long, value_name = "N")]
    pub limit: Option<NonZeroU64>,

    /// Print one JSON object a solution, a count or an estimate
    #[arg(long)]
    pub json: bool,

    /// Estimate the textbook search's nodes, solutions and time, without running it
    #[arg(long, conflicts_with_all = ["limit", "search", "stats"])]
    pub estimate: bool,

    /// Print one search's nodes, updates and profile by level on standard error
    #[arg(long)]
    pub stats: bool,

    /// Run only this search [default: both in turn, or textbook with --stats]
    #[arg(long, value_enum)]
    pub search: Option<SearchName>,

    /// Stop work on each problem after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub time_limit: Option<Duration>,

    /// How many threads to count with [default: one for each core]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
}

#[derive(Args)]
pub struct SearchArg {
    /// Which search to run
    #[arg(long, value_enum, default_value = "learning")]
    pub search: SearchName,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum FormatName {
    /// A line of items, and then a line for each option
    Dlx,
    /// A row of 0s and 1s for each option
    Matrix,
}

impl From<FormatName> for Format {
    fn from(name: FormatName) -> Self {
        match name {
            FormatName::Dlx => Self::Dlx,
            FormatName::Matrix => Self::Matrix,
        }
    }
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

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Shown {
    /// The clues
    Puzzle,
    /// The clues, with the entries and marks that came with them
    Position,
    /// The solution, if there is exactly one
    Solution,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum LevelName {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl From<LevelName> for Level {
    fn from(name: LevelName) -> Self {
        match name {
            LevelName::Easy => Self::Easy,
            LevelName::Medium => Self::Medium,
            LevelName::Hard => Self::Hard,
            LevelName::Expert => Self::Expert,
        }
    }
}

fn size(text: &str) -> Result<Size, &'static str> {
    let size = text.parse().ok().and_then(Size::with_side);
    size.ok_or("give 4, 6, 8, 9, 10, 12, 16 or 25")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("give a number of seconds above 0, such as 10 or 0.5"),
    }
}
