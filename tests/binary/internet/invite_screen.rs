//! The Invite screen of a real window, behind a router that runs miniupnpd.

use crate::internet::miniupnpd::{Miniupnpd, Protocol, forwards_a_port};
use crate::internet::network::{HUB, Home, Nat, internet};
use crate::internet::third_parties::{third_parties, wait_for_packet_to, watch};
use crate::support::process::stompede;
use crate::support::wait::wait_for;
use crate::window::display::Display;

#[test]
#[ignore = "needs Xvfb, namespaces, nftables and miniupnpd"]
fn a_window_contacts_nobody_until_the_host_invites_and_removes_its_mapping_when_the_game_ends() {
    let (display, internet) = (Display::exclusive(), internet());
    let Home { router, computer } = Home::new(&internet, 1, Nat::Easy);
    let _miniupnpd = Miniupnpd::start(&router, Protocol::Upnp, "allow");
    watch(&computer, 1, 2);
    let host = stompede(&["host", "--name", "Ann", "--relay", "https://relay.test"]);
    let (_game, window) = display.open(&mut computer.command(&host), "Ann");
    display.wait_for_game(&window);
    display.xdotool(&format!("windowfocus --sync {window}"));

    // Open the menu, Invite, and the page for the internet.
    display.press("Escape Up Up Up Up Return Up Up Return");
    display.xdotool("sleep 1");
    assert_eq!(third_parties(&computer), [""; 0]);

    display.press("Up Return");
    wait_for_packet_to(&computer, &format!("{HUB} . 53"));
    wait_for("the mapping", || forwards_a_port(&router).then_some(()));

    // Go back to the menu, end the game, and confirm that.
    display.press("Escape Escape Up Return Down Return");
    wait_for("the removal", || (!forwards_a_port(&router)).then_some(()));
}
