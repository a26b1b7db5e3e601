//! mDNS discovery between two network namespaces. Nothing here reaches the real network.

use crate::support::machine::Machine;
use crate::support::process::{Process, stompede};
use crate::support::wait::wait_for;
use crate::window::display::Display;

/// Creates two machines at 10.77.0.1 and 10.77.0.2.
fn two_machines() -> [Machine; 2] {
    let first = Machine::first();
    let second = first.attach("lan", "10.77.0");
    [first, second]
}

fn has_mdns_socket(machine: &Machine) -> bool {
    machine.shell("ss --udp --all --numeric").contains(":5353")
}

#[test]
#[ignore = "needs user and network namespaces, and iproute2"]
fn a_server_prints_its_lan_address_and_uses_mdns_unless_on_loopback_or_disabled() {
    let [machine, _other] = two_machines();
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
            wait_for("the announcement", || has_mdns_socket(&machine).then_some(()));
        }
        let mut bots =
            machine.command(&stompede(&["bots", "10.77.0.1", "--count", "1", "--seconds", "0.1"]));
        assert_eq!(bots.output().unwrap().status.success(), !options.contains(&"127.0.0.1:7660"));
        assert_eq!(has_mdns_socket(&machine), is_announced, "{options:?}");
        server.signal("TERM");
        assert_eq!((server.exit_code(), server.next_line()), (Some(0), String::new()));
    }
}

#[test]
#[ignore = "needs Xvfb, user and network namespaces, and iproute2"]
fn a_window_uses_mdns_only_in_the_server_browser_and_joins_the_game_that_it_finds() {
    let (display, [attic, laptop]) = (Display::exclusive(), two_machines());
    let _server =
        Process::start(&mut attic.command(&stompede(&["serve", "--server-name", "The attic"])));
    let (_game, window) = display.open(&mut laptop.command(&stompede(&["--name", "Ann"])), "Ann");
    display.wait_for_title(&window);
    display.choose("Join a game");
    display.press("Down Down Down Down");
    assert!(!has_mdns_socket(&laptop));
    display.press("Return");
    wait_for("the question", || has_mdns_socket(&laptop).then_some(()));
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
    assert!(!has_mdns_socket(&laptop));
}
