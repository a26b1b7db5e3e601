//! mDNS discovery between two network namespaces. Nothing here reaches the real network.

use std::process::Command;

use crate::support::process::{Process, stompede};
use crate::support::wait::wait_for;
use crate::window::display::Display;

/// A network namespace, kept alive by the process in it.
struct Machine(Process);

impl Machine {
    fn start(mut unshare: Command) -> Machine {
        let mut holder = Process::start(unshare.args([
            "sh",
            "-c",
            "ip link set lo up && echo up && exec sleep 300",
        ]));
        assert_eq!(holder.next_line(), "up");
        Machine(holder)
    }

    /// Creates two machines at 10.77.0.1 and 10.77.0.2, joined by a veth pair.
    fn pair() -> [Machine; 2] {
        let mut unshare = Command::new("unshare");
        unshare.args(["--map-root-user", "--net"]);
        let first = Machine::start(unshare);
        let second = Machine::start(first.command(Command::new("unshare").arg("--net")));
        first.shell(&format!("ip link add lan type veth peer name lan netns {}", second.0.id()));
        first.shell("ip address add 10.77.0.1/24 dev lan && ip link set lan up");
        second.shell("ip address add 10.77.0.2/24 dev lan && ip link set lan up");
        wait_for("the link", || first.shell("ip link show lan").contains("state UP").then_some(()));
        [first, second]
    }

    fn command(&self, inner: &Command) -> Command {
        let mut command = Command::new("nsenter");
        command.args([
            "--user",
            "--net",
            "--preserve-credentials",
            "--target",
            &self.0.id().to_string(),
        ]);
        command.arg(inner.get_program()).args(inner.get_args()).stdin(std::process::Stdio::null());
        for (key, value) in inner.get_envs() {
            match value {
                Some(value) => command.env(key, value),
                None => command.env_remove(key),
            };
        }
        command
    }

    fn shell(&self, line: &str) -> String {
        let output = self.command(Command::new("sh").args(["-c", line])).output().unwrap();
        assert!(output.status.success(), "{line}");
        String::from_utf8(output.stdout).unwrap()
    }

    fn has_mdns_socket(&self) -> bool {
        self.shell("ss --udp --all --numeric").contains(":5353")
    }
}

#[test]
#[ignore = "needs user and network namespaces, and iproute2"]
fn a_server_prints_its_lan_address_and_uses_mdns_unless_on_loopback_or_disabled() {
    let [machine, _other] = Machine::pair();
    for (options, is_announced) in [
        (&["--listen", "127.0.0.1:7660"][..], false),
        (&["--no-announce"], false),
        (&["--listen", "10.77.0.1:7660"], true),
        (&[], true),
    ] {
        let mut server = Process::start(&mut machine.command(stompede(&["serve"]).args(options)));
        if server.address() != "127.0.0.1:7660" {
            assert_eq!(
                server.next_line().replace("http://", ""),
                "friends can join 10.77.0.1:7660"
            );
        }
        if is_announced {
            wait_for("the announcement", || machine.has_mdns_socket().then_some(()));
        }
        let mut bots =
            machine.command(&stompede(&["bots", "10.77.0.1", "--count", "1", "--seconds", "0.1"]));
        assert_eq!(bots.output().unwrap().status.success(), !options.contains(&"127.0.0.1:7660"));
        assert_eq!(machine.has_mdns_socket(), is_announced, "{options:?}");
        server.signal("TERM");
        assert_eq!((server.exit_code(), server.next_line()), (Some(0), String::new()));
    }
}

#[test]
#[ignore = "needs Xvfb, user and network namespaces, and iproute2"]
fn a_window_uses_mdns_only_in_the_server_browser_and_joins_the_game_that_it_finds() {
    let (display, [attic, laptop]) = (Display::exclusive(), Machine::pair());
    let _server =
        Process::start(&mut attic.command(&stompede(&["serve", "--server-name", "The attic"])));
    let (_game, window) = display.open(&mut laptop.command(&stompede(&["--name", "Ann"])), "Ann");
    display.wait_for_title(&window);
    display.press("Up Up Up Up Return Down Down Down Down");
    assert!(!laptop.has_mdns_socket());
    display.press("Return");
    wait_for("the question", || laptop.has_mdns_socket().then_some(()));
    wait_for("the list", || {
        attic.shell("ss --tcp --all --numeric").contains("10.77.0.2").then_some(())
    });
    wait_for("the game", || {
        display.press("Return");
        attic
            .shell(concat!(env!("CARGO_BIN_EXE_stompede"), " rooms localhost"))
            .contains("1/32")
            .then_some(())
    });
    display.wait_for_game(&window);
    assert!(!laptop.has_mdns_socket());
}
