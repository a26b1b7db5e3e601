//! The server's console, on standard input. Answers go to standard output.

use std::io::{self, BufRead, IsTerminal, Read};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use stompede::server::Server;
use tokio::sync::Notify;

use super::invites::Invites;
use super::playlist::Playlist;
use super::{CliResult, print_line};

/// The commands that the server itself does not have.
const MORE_HELP: &str = "\
invite [new]             the invite code; a new one stops newcomers who have the old one
stop                     tells everyone, and ends the server";
const MAX_LINE_LEN: u64 = 4 << 10;
/// Reading a terminal fails while the process is in the background, and works again after `fg`.
const TERMINAL_RETRY: Duration = Duration::from_secs(1);

/// A process has one standard input, and so one console.
static STOP: Notify = Notify::const_new();

/// Completes once `stop` has been typed.
pub(super) async fn stop_command() {
    STOP.notified().await;
}

/// Starts the console's thread. At the end of the input only that thread ends.
pub(super) fn spawn(server: Arc<Server>, invites: Invites) -> CliResult {
    thread::Builder::new().name("console".into()).spawn(move || {
        // SIGTTIN would stop the whole process when it reads the terminal from the background.
        #[cfg(unix)]
        let _ = nix::sys::signal::SigSet::from(nix::sys::signal::SIGTTIN).thread_block();
        let mut input = io::stdin().lock();
        loop {
            let mut line = Vec::new();
            match input.by_ref().take(MAX_LINE_LEN).read_until(b'\n', &mut line) {
                Ok(0) => return,
                Ok(length) if length as u64 == MAX_LINE_LEN && !line.ends_with(b"\n") => {
                    let _ =
                        print_line(format_args!("error: a line has at most {MAX_LINE_LEN} bytes"));
                    let _ = input.skip_until(b'\n');
                }
                Ok(_) => execute(&server, &invites, encoding_rs::UTF_8.decode(&line).0.trim()),
                Err(_) if input.is_terminal() => thread::sleep(TERMINAL_RETRY),
                Err(_) => return,
            }
        }
    })?;
    Ok(())
}

fn execute(server: &Server, invites: &Invites, line: &str) {
    let load = |name: &str| {
        Playlist::new(&[name.into()], None, Default::default()).open().map_err(|it| it.to_string())
    };
    let (command, words) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let answer = match command.to_lowercase().as_str() {
        "" => return,
        "invite" => invites.console(words.trim()),
        "stop" if words.is_empty() => {
            // The answer goes first, since the process may end at once.
            let _ = print_line("stopping");
            return STOP.notify_one();
        }
        "stop" => Err("use it as: stop. It ends the whole server; skip ends a round".into()),
        "help" | "?" => server.console(line, load).map(|help| format!("{help}\n{MORE_HELP}")),
        _ => server.console(line, load),
    };
    let _ = print_line(answer.unwrap_or_else(|error| format!("error: {error}")));
}
