//! The Invite screen in a real window, in a network namespace that has no route to anywhere else.

use std::process::Command;

use crate::support::peer::Peer;
use crate::support::process::stompede;
use crate::support::wait::wait_for;
use crate::window::display::Display;
use crate::window::isolation::isolated;

/// Gives this machine the address 10.77.0.1, and waits until that is usable.
pub(crate) fn plug_in_a_network() {
    let ip = |arguments: &str| {
        let output = Command::new("ip").args(arguments.split(' ')).output().unwrap();
        assert!(output.status.success(), "ip {arguments}");
        String::from_utf8(output.stdout).unwrap()
    };
    ip("link add lan type veth peer name switch");
    ip("address add 10.77.0.1/24 dev lan");
    ip("link set lan up");
    ip("link set switch up");
    wait_for("the link", || ip("link show lan").contains("state UP").then_some(()));
}

fn output_of(command: &mut Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap().trim().into()
}

/// Returns the text of the QR code in the window, or nothing.
pub(crate) fn scan(display: &Display, window: &str) -> String {
    display.screenshot(window).save("invite");
    let file = concat!(env!("CARGO_TARGET_TMPDIR"), "/invite.png");
    output_of(Command::new("zbarimg").args(["--quiet", "--raw", "--nodbus", file]))
}

fn clipboard(display: &Display) -> String {
    output_of(display.command("xclip").args(["-selection", "clipboard", "-out"]))
}

#[test]
#[ignore = "needs Xvfb, xclip, zbar-tools, user and network namespaces, and iproute2"]
fn the_qr_code_scans_and_a_code_that_is_copied_in_one_window_joins_from_another() {
    isolated(|| {
        plug_in_a_network();
        let display = Display::exclusive();
        let arguments = "host --name Ann --listen 10.77.0.1:0 --no-announce --relay none";
        let (mut game, host) =
            display.open(&mut stompede(&Vec::from_iter(arguments.split(' '))), "Ann");
        let address = game.address();
        let link = format!("http://{address}");
        display.wait_for_game(&host);
        display.xdotool(&format!("windowfocus --sync {host}"));
        display.press("Escape Up Up Up Up Return Return");
        wait_for("the link on the clipboard", || (clipboard(&display) == link).then_some(()));
        for (width, height) in [(1280, 720), (480, 320)] {
            display.xdotool(&format!("windowsize --sync {host} {width} {height} sleep 0.5"));
            wait_for("the QR code", || (scan(&display, &host) == link).then_some(()));
        }

        // "Invite over the internet", and "Start inviting". "Copy the code" then takes that row's
        // place. Until it does, Enter opens the question of whether to stop, and then cancels it.
        display.press("Down Return Up Return");
        wait_for("the code on the clipboard", || {
            display.press("Return");
            clipboard(&display).starts_with("stompede:").then_some(())
        });

        let (_game, guest) = display.open(&mut stompede(&["--name", "Bob"]), "Bob");
        display.wait_for_title(&guest);
        display.choose("Join a game");
        display.press("ctrl+v Return");
        Peer::spectator(&address).player("Bob", |_| true);
    });
}
