//! The `hexadoku` command.

mod args;
mod commands;
mod failure;
mod input;
mod language;
mod notes;
mod parallel;
mod picture;
mod progress_bar;
mod run;
mod standing;
mod variant;
mod writer;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::args::{Cli, Command, SearchArg};
use crate::commands::{Check, Convert, Count, Explain, Rate, Solve, cover, generate};
use crate::failure::Failure;
use crate::run::run;

fn main() -> ExitCode {
    let Cli { command, lang } = Cli::parse();
    language::choose(lang);
    match perform(command) {
        Ok(code) => code,
        // The reader, such as `head`, has all that it wants.
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            failure.report();
            ExitCode::from(Failure::EXIT_STATUS)
        }
    }
}

fn perform(command: Command) -> Result<ExitCode, Failure> {
    match command {
        Command::Solve {
            common,
            search: SearchArg { search },
            to,
            options,
        } => {
            options.check(Some(to), common.json)?;
            let strategy = search.into();
            run(
                &common,
                Solve {
                    strategy,
                    form: to,
                    options,
                },
            )
        }
        Command::Count {
            common,
            search: SearchArg { search },
            limit,
        } => {
            parallel::limit_library_threads(common.threads)?;
            run(
                &common,
                Count {
                    strategy: search.into(),
                    limit: limit.get(),
                    found: Default::default(),
                },
            )
        }
        Command::Check { common } => {
            parallel::limit_library_threads(common.threads)?;
            run(&common, Check)
        }
        Command::Explain { common } => run(&common, Explain),
        Command::Rate { common } => run(
            &common,
            Rate {
                needs_hardest: common.json,
            },
        ),
        Command::Convert {
            common,
            to,
            show,
            options,
        } => {
            options.check(Some(to), common.json)?;
            run(
                &common,
                Convert {
                    form: to,
                    show,
                    options,
                },
            )
        }
        Command::Generate(args) => generate(&args).map(|()| ExitCode::SUCCESS),
        Command::Cover(args) => {
            parallel::limit_library_threads(args.threads)?;
            cover(&args).map(|()| ExitCode::SUCCESS)
        }
        Command::Completions { shell } => {
            // clap panics if a write fails, so it writes to a buffer and not to standard output.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "hexadoku", &mut script);
            io::stdout().write_all(&script)?;
            Ok(ExitCode::SUCCESS)
        }
    }
}
