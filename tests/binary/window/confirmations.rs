//! Confirmation dialogs, and notices that gameplay keys must not dismiss.

use serde_json::json;

use crate::support::http::rooms;
use crate::support::peer::Peer;
use crate::support::process::{Process, YARD, serve};
use crate::support::wait::wait_for;
use crate::window::display::Display;

fn join(display: &Display, address: &str) -> (Process, String) {
    let (game, window) = display.join(address, "Ann");
    display.wait_for_game(&window);
    display.xdotool(&format!("windowfocus --sync {window}"));
    (game, window)
}

#[test]
#[ignore = "needs Xvfb"]
fn a_kicked_player_who_keeps_pressing_keys_stays_out_until_they_choose_to_rejoin() {
    let (display, (_server, address)) = (Display::shared(), serve(&YARD, &[]));
    let (mut owner, _) = Peer::hello(&address, json!({"name": "Bob"}));
    let (_game, window) = join(&display, &address);
    owner.send(json!({"command": {"kick": 2}}));
    owner.next_of("chat");
    display.press("space Down space Return Up Return Down x");
    display.xdotool("sleep 1 key space key Return sleep 0.5");
    display.screenshot(&window).save("window-kicked");
    assert_eq!(rooms(&address)[0]["players"], 1);
    display.press("Down Return");
    display.wait_for_game(&window);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_kick_a_new_game_and_leaving_need_confirming_and_begin_applies_a_typed_password() {
    let (display, (_server, address)) = (Display::shared(), serve(&YARD, &[]));
    let (mut game, window) = join(&display, &address);
    let (mut bob, _) = Peer::hello(&address, json!({"name": "Bob"}));
    bob.player("Ann", |_| true);
    // Open the menu, People and Bob, and choose Kick. One extra Enter cancels the dialog.
    display.press("Escape Down Down Down Return Down Down Down Return Down Return Return Return");
    display.screenshot(&window).save("window-question");
    assert_eq!(rooms(&address)[0]["players"], 2);
    display.press("Down Return");
    assert_eq!(bob.next_of("refused")["reason"], "the room's owner has kicked you");

    // Open the menu and Room, pick a race, type a password, and choose Begin.
    display.press("Escape Up Up Up Return Right Up Up Up p w");
    display.screenshot(&window).save("window-password");
    display.press("Up Up Return");
    wait_for("the lock", || (rooms(&address)[0]["locked"] == true).then_some(()));
    assert_eq!(rooms(&address)[0]["mode"], "coop");
    display.press("Down Return");
    wait_for("the race", || (rooms(&address)[0]["mode"] == "race").then_some(()));
    assert!(
        Peer::hello(&address, json!({"spectate": true, "password": "pw"})).1["welcome"].is_object()
    );

    display.press("Escape Up Return Return");
    assert_eq!(rooms(&address)[0]["players"], 1);
    display.press("Return Down Return");
    assert_eq!(game.exit_code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_wheel_reaches_the_end_of_a_long_list_and_menus_survive_any_window_size() {
    let (display, (_server, address)) = (Display::shared(), serve(&YARD, &["--bots", "30"]));
    let (_game, window) = join(&display, &address);
    display.screenshot(&window).save("window-hint");
    let mut server = Peer::spectator(&address);
    // In the People list, the last row above Back is the spectator.
    display.press("Escape Down Down Down Return");
    display.xdotool(&format!(
        "mousemove --window {window} 480 200 click --repeat 40 --delay 10 5 sleep 0.3"
    ));
    display.screenshot(&window).save("window-list");
    display.xdotool(&format!("mousemove --window {window} 480 450 click 1 sleep 0.3"));
    display.press("Down Return Down Return");
    assert_eq!(server.next_of("refused")["reason"], "the room's owner has kicked you");

    for size in ["1 1", "30 400", "400 30", "200 120"] {
        display.xdotool(&format!("windowsize --sync {window} {size}"));
        display.press(
            "Next Escape Up Return Escape Escape t a Prior Return Escape Down Down Down Return",
        );
    }
    display.screenshot(&window).save("window-small");
    assert_eq!(Peer::spectator(&address).player("Ann", |_| true)["away"], false);
}
