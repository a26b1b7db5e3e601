//! A program on a machine. Its output can be awaited with a timeout, and is printed if the test fails.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::NamedTempFile;

use crate::support::machine::Machine;
use crate::support::process::{Process, stompede};
use crate::support::wait::wait_for;

pub(crate) struct Program {
    process: Process,
    log: NamedTempFile,
}

impl Program {
    pub(crate) fn start(machine: &Machine, command: &Command) -> Program {
        let log = NamedTempFile::new().unwrap();
        let mut logged = Command::new("sh");
        logged.args(["-c", r#"exec "$@" >"$0" 2>&1"#]).arg(log.path());
        logged.arg(command.get_program()).args(command.get_args());
        for (key, value) in command.get_envs() {
            match value {
                Some(value) => logged.env(key, value),
                None => logged.env_remove(key),
            };
        }
        Program { process: Process::start(&mut machine.command(&logged)), log }
    }

    /// Returns its standard output and standard error so far.
    pub(crate) fn output(&self) -> String {
        fs::read_to_string(self.log.path()).unwrap()
    }

    /// Waits for a whole line that contains `text`, and returns what follows `text` on it.
    #[track_caller]
    pub(crate) fn wait_for(&self, text: &str) -> String {
        wait_for(text, || Some(self.output().split_once(text)?.1.split_once('\n')?.0.into()))
    }

    /// Sends SIGTERM, and checks that the program ends well.
    #[track_caller]
    pub(crate) fn terminate(mut self) {
        self.process.signal("TERM");
        assert_eq!(self.process.exit_code(), Some(0));
    }

    /// Waits for a [`guest`] to end, and checks that it was playing and was never dropped.
    #[track_caller]
    pub(crate) fn assert_played(mut self) {
        assert_eq!(self.process.exit_code(), Some(0));
        let output = self.output();
        let report: Value = output.lines().find_map(|it| serde_json::from_str(it).ok()).unwrap();
        assert_eq!(report["connected"], 1);
        assert!(report["snapshots_per_s"].as_f64() > Some(0.0));
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let output = self.output();
            let end = &output[output.ceil_char_boundary(output.len().saturating_sub(8000))..];
            println!("--- the last output of process {}\n{end}", self.process.id());
        }
    }
}

/// Returns the command for one guest, who warms up for 2 s and then plays for `seconds`.
pub(crate) fn guest(address: &str, seconds: &str) -> Command {
    stompede(&["bots", address, "--count", "1", "--json", "--seconds", seconds])
}
