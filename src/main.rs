//! The `stompede` command.

mod cli;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    let command_line = cli::CommandLine::parse();
    match command_line.run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            cli::complain(format_args!("error: {failure}"));
            ExitCode::FAILURE
        }
    }
}
