//! The `hexadoku` command.

mod args;
mod commands;
mod failure;
mod input;
mod json;
mod marks;
mod parallel;
mod picture;
mod progress;
mod run;
mod variant;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::Parser;

use crate::args::{Cli, Command, SearchArg};
use crate::commands::{Check, Convert, Count, Explain, Solve, cover, generate};
use crate::failure::Failure;
use crate::run::run;

fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Solve {
            common,
            search: SearchArg { search },
        } => run(
            &common,
            Solve {
                strategy: search.into(),
            },
        ),
        Command::Count {
            common,
            search: SearchArg { search },
            limit,
        } => run(
            &common,
            Count {
                strategy: search.into(),
                limit: limit.get(),
                found: Default::default(),
            },
        ),
        Command::Check { common } => run(&common, Check),
        Command::Explain { common } => run(&common, Explain),
        Command::Convert { common, to } => run(&common, Convert { layout: to.into() }),
        Command::Generate(args) => generate(&args).map(|()| ExitCode::SUCCESS),
        Command::Cover(args) => cover(&args).map(|()| ExitCode::SUCCESS),
    };
    match result {
        Ok(code) => code,
        // The reader, such as `head`, has all that it wants.
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            failure.report();
            ExitCode::from(Failure::EXIT_STATUS)
        }
    }
}
