//! The `hexadoku` command.

mod args;
mod failure;
mod input;
mod parallel;
mod solve;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::args::{Args, Command};
use crate::failure::Failure;

fn main() -> ExitCode {
    let result = match Args::parse().command {
        Command::Solve(args) => solve::run(&args),
    };
    match result {
        Ok(code) => code,
        // The reader, such as `head`, has all that it wants.
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            let _ = writeln!(std::io::stderr(), "hexadoku: {failure}");
            ExitCode::from(2)
        }
    }
}
