//! The command line, with a file for each subcommand.

mod bots;
mod console;
mod data_folder;
mod destination;
mod discovery;
mod edit;
mod host;
mod hosting;
#[cfg_attr(not(feature = "quic"), path = "invites/unsupported.rs")]
mod invites;
mod join;
mod level;
mod logging;
mod mode_arg;
mod open;
mod option_values;
mod playlist;
mod records;
mod replay;
mod rooms;
mod rule_arg;
mod serve;
mod server_options;
mod signals;
#[cfg(feature = "window")]
mod title;
mod web_client;
mod window;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};
use stompede::client::Lag;

use window::WindowOptions;

/// An error says what is wrong and what to do. It is printed, and the process exits with 1.
type CliResult<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// A multiplayer platformer and bomb arena for 2 friends or 256. With no command, it opens the game,
/// or plays FILE: a level, a level code, a folder of levels or a replay.
#[derive(Parser)]
#[command(name = "stompede", version, args_conflicts_with_subcommands = true)]
#[command(override_usage = "stompede [OPTIONS] [FILE]\n       stompede <COMMAND>")]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    window: WindowOptions,
    /// The relay for invite codes, or none for direct connections only [default: iroh's public ones]
    #[arg(long, value_name = "URL|none")]
    relay: Option<invites::Relay>,
}

#[derive(Subcommand)]
enum Command {
    /// Run a server with no window
    Serve(serve::Serve),
    /// Run a server, and play on it in a window
    Host(host::Host),
    /// Build a level in a window, alone or with friends
    Edit(edit::Edit),
    /// Play on someone's server
    Join(join::Join),
    /// List a server's rooms: code, mode, level, seats and access, parted by tabs
    Rooms(rooms::Rooms),
    /// Watch a recorded round
    Replay(replay::ReplayCommand),
    /// List the best times: level, mode, place, seconds, name and replay, parted by tabs
    Records(records::Records),
    /// Put simulated clients on a server
    Bots(bots::Bots),
    /// Work with levels
    #[command(subcommand)]
    Level(level::LevelCommand),
}

pub(crate) fn main() -> ExitCode {
    signals::block_file_size_signal();
    let result = match CommandLine::try_parse() {
        Ok(command_line) => command_line.run(),
        Err(usage) => open::Open::from_command_line().unwrap_or_else(|| usage.exit()).run(),
    };
    let exit_code = match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            print_error(format_args!("error: {failure}"));
            ExitCode::FAILURE
        }
    };
    invites::finish_as_guest();
    exit_code
}

impl CommandLine {
    fn run(self) -> CliResult {
        match self.command {
            #[cfg(feature = "window")]
            None => title::run(self.window, self.relay.unwrap_or_default()),
            #[cfg(not(feature = "window"))]
            None => Err(NO_WINDOW.into()),
            Some(Command::Serve(serve)) => serve.run(),
            Some(Command::Host(host)) => host.run(),
            Some(Command::Edit(edit)) => edit.run(),
            Some(Command::Join(join)) => join.run(),
            Some(Command::Rooms(rooms)) => rooms.run(),
            Some(Command::Replay(replay)) => replay.run(),
            Some(Command::Records(records)) => records.run(),
            Some(Command::Bots(bots)) => bots.run(),
            Some(Command::Level(level)) => level.run(),
        }
    }
}

#[cfg(not(feature = "window"))]
const NO_WINDOW: &str = "this build has no window. To host without one, run `stompede serve`";

#[derive(Args)]
struct LagOptions {
    /// Add this much round trip, to try the game on a slow link
    #[arg(long, value_name = "MS", default_value_t = 0, value_parser = clap::value_parser!(u64).range(..=1_000))]
    lag: u64,
    /// Delay each message by up to this much more
    #[arg(long, value_name = "MS", default_value_t = 0, value_parser = clap::value_parser!(u64).range(..=1_000))]
    jitter: u64,
}

impl LagOptions {
    fn lag(&self) -> Lag {
        Lag::millis(self.lag).jitter_millis(self.jitter)
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds: &f64| *seconds > 0.0 && *seconds <= 1e6);
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("give a number of seconds above 0, and at most a million")
}

/// Writes a line to standard output. A broken pipe, as with `| head`, is not an error.
fn print_line(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
        .or_else(|e| if e.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(e) })
}

/// Writes a line to standard error. A failure is ignored, since there is nowhere to report it.
pub(crate) fn print_error(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}
