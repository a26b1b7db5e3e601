//! Machines made of network and mount namespaces. They reach each other, and never the real network.

use std::process::{Command, Stdio};

use crate::support::process::Process;
use crate::support::wait::wait_for;

/// The namespaces are kept alive by a process that ends with its input, so with the test at the latest.
pub(crate) struct Machine(Process);

impl Machine {
    /// Starts the first machine of a network, in a user namespace of its own.
    pub(crate) fn first() -> Machine {
        Machine::start(Command::new("unshare").args(["--map-root-user", "--net", "--mount"]))
    }

    /// Starts a machine at `SUBNET.2` on its interface `uplink`, with a cable to this one, which is
    /// `SUBNET.1` on `interface`.
    pub(crate) fn attach(&self, interface: &str, subnet: &str) -> Machine {
        let new = Machine::start(&mut self.command(Command::new("unshare").arg("-nm")));
        let id = new.0.id();
        self.shell(&format!("ip link add {interface} type veth peer name uplink netns {id}"));
        let ends = [(self, interface, 1), (&new, "uplink", 2)];
        for (machine, name, host) in ends {
            machine.shell(&format!("ip address add {subnet}.{host}/24 dev {name}"));
            machine.shell(&format!("ip link set {name} up"));
        }
        for (machine, name, _) in ends {
            let show = format!("ip link show {name}");
            wait_for("the link", || machine.shell(&show).contains("state UP").then_some(()));
        }
        new
    }

    fn start(unshare: &mut Command) -> Machine {
        unshare.args(["sh", "-c", "ip link set lo up && echo up && exec cat"]);
        let mut holder = Process::start(unshare.stdin(Stdio::piped()));
        assert_eq!(holder.next_line(), "up");
        Machine(holder)
    }

    /// Returns a command that runs `inner` on this machine.
    pub(crate) fn command(&self, inner: &Command) -> Command {
        let mut command = Command::new("nsenter");
        command.args(["--user", "--net", "--mount", "--preserve-credentials", "--target"]);
        command.arg(self.0.id().to_string());
        command.arg(inner.get_program()).args(inner.get_args()).stdin(Stdio::null());
        for (key, value) in inner.get_envs() {
            match value {
                Some(value) => command.env(key, value),
                None => command.env_remove(key),
            };
        }
        command
    }

    /// Runs a shell script, which must succeed, and returns its output.
    pub(crate) fn shell(&self, script: &str) -> String {
        let output = self.command(Command::new("sh").args(["-ec", script])).output().unwrap();
        assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }
}
