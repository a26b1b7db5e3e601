//! Starts the binary as a child process, which is killed when the test ends.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use tempfile::TempDir;

use crate::support::wait::wait_for;

pub(crate) fn stompede(arguments: &[&str]) -> Command {
    // Each command gets its own data folder, so that tests do not share records.
    let data = format!("{}/data/{}", env!("CARGO_TARGET_TMPDIR"), fastrand::u64(..));
    let mut command = Command::new(env!("CARGO_BIN_EXE_stompede"));
    command
        .args(arguments)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env("XDG_CONFIG_HOME", env!("CARGO_TARGET_TMPDIR"))
        .env("XDG_DATA_HOME", data)
        .env("LANGUAGE", "en")
        .env_remove("AGONES_SDK_HTTP_PORT")
        .stdin(Stdio::null());
    command
}

/// Runs the binary to completion. Returns its exit code, standard output and standard error.
pub(crate) fn run(arguments: &[&str]) -> (i32, String, String) {
    let output = stompede(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

pub(crate) struct Process {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Process {
    pub(crate) fn start(command: &mut Command) -> Process {
        Process::start_with_errors_to(command, Stdio::null())
    }

    pub(crate) fn start_with_errors_to(command: &mut Command, errors: Stdio) -> Process {
        let spawned = command.stdout(Stdio::piped()).stderr(errors).spawn();
        let mut child = spawned
            .unwrap_or_else(|error| panic!("cannot start {:?}: {error}", command.get_program()));
        Process { output: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub(crate) fn next_line(&mut self) -> String {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        line.trim_end().into()
    }

    /// Reads the `HOST:PORT` that a server prints on its first line.
    pub(crate) fn address(&mut self) -> String {
        let line = self.next_line();
        line.strip_prefix("listening on ws://")
            .unwrap_or_else(|| panic!("the first line is {line:?}"))
            .into()
    }

    /// Writes a line to a server's console, and returns the first line of the answer.
    pub(crate) fn console(&mut self, line: &str) -> String {
        writeln!(self.child.stdin.as_mut().expect("its input is piped"), "{line}").unwrap();
        self.next_line()
    }

    pub(crate) fn id(&self) -> u32 {
        self.child.id()
    }

    pub(crate) fn signal(&self, name: &str) {
        let command = format!("kill -s {name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &command]).status().unwrap().success());
    }

    #[cfg(all(feature = "window", target_os = "linux"))]
    pub(crate) fn is_running(&mut self) -> bool {
        self.child.try_wait().unwrap().is_none()
    }

    pub(crate) fn exit_code(&mut self) -> Option<i32> {
        wait_for("the process to end", || self.child.try_wait().unwrap()).code()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Creates a temporary folder with the level `yard.json` in it.
pub(crate) fn folder_with_yard(rows: &[&str]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("yard.json"), serde_json::json!({"rows": rows}).to_string())
        .unwrap();
    folder
}

pub(crate) const YARD: [&str; 2] = [".S....................#.G", "#########################"];

/// Starts a server on a free loopback port, and returns it with its address. The level's file is
/// deleted once the server has started.
pub(crate) fn serve(rows: &[&str], options: &[&str]) -> (Process, String) {
    let folder = folder_with_yard(rows);
    let mut command = stompede(&["serve", "--listen", "127.0.0.1:0", "--level", "yard.json"]);
    let mut server = Process::start(command.args(options).current_dir(folder.path()));
    let address = server.address();
    (server, address)
}

/// Like [`serve`], but on the built-in levels.
pub(crate) fn serve_built_in(options: &[&str]) -> (Process, String) {
    let mut server = Process::start(stompede(&["serve", "--listen", "127.0.0.1:0"]).args(options));
    let address = server.address();
    (server, address)
}

/// Starts a server with a console and this config text. Its data and its log go in `folder`.
pub(crate) fn serve_in(folder: &TempDir, config: &str) -> (Process, String) {
    std::fs::write(folder.path().join("server.toml"), format!("data_dir = \"data\"\n{config}"))
        .unwrap();
    let mut command = stompede(&["serve", "--listen", "127.0.0.1:0", "--config"]);
    command.arg(folder.path().join("server.toml")).stdin(Stdio::piped());
    let log = std::fs::File::create(folder.path().join("log.txt")).unwrap();
    let mut server = Process::start_with_errors_to(&mut command, log.into());
    let address = server.address();
    (server, address)
}
