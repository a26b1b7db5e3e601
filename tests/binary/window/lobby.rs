//! Chat, the room list and the owner's menus, driven by real key presses.

use serde_json::json;

use crate::support::http::{rooms, wait_for_refusals};
use crate::support::peer::Peer;
use crate::support::process::{YARD, serve, stompede};
use crate::support::wait::wait_for;
use crate::window::display::Display;

#[test]
#[ignore = "needs Xvfb"]
fn an_owner_chats_without_moving_kicks_and_changes_the_room() {
    let (display, (_server, address)) = (Display::shared(), serve(&YARD, &[]));
    let (_game, window) = display.join(&address, "Ann");
    display.wait_for_game(&window);
    display.xdotool(&format!("windowfocus --sync {window}"));
    let (mut bob, _) = Peer::hello(&address, json!({"name": "Bob"}));
    let before = bob.player("Ann", |_| true);
    display.press("t a d d space a Return");
    assert_eq!(bob.next_of("chat"), json!({"from": 1, "text": "add a"}));
    assert_eq!(bob.player("Ann", |_| true)["x"], before["x"]);

    // Open the menu, then People, and kick Bob.
    display.press("Escape Down Down Down Return Down Down Down Return Down Return Down Return");
    assert_eq!(bob.next_of("refused")["reason"], "the room's owner has kicked you");
    // Open the menu, then Room. Add two bots, set a password (with one extra Enter), and start the
    // bomber mode.
    display.press("Escape Up Up Up Return Down Down Down Right Right Down p Return Return");
    wait_for("the lock", || (rooms(&address)[0]["locked"] == true).then_some(()));
    display.press("Down Down Down Down Right Right Down Down Down Return Down Return");
    let changed = json!([{"code": "main", "mode": "bomber", "level": "hedge-garden", "players": 1,
                          "max_players": 32, "bots": 2, "spectators": 0, "locked": true}]);
    wait_for("the changes", || (rooms(&address) == changed).then_some(()));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_party_that_an_owner_begins_has_combat_every_activity_and_the_chosen_teams() {
    let (display, (_server, address)) = (Display::shared(), serve(&YARD, &[]));
    let (_game, window) = display.join(&address, "Ann");
    display.wait_for_game(&window);
    display.xdotool(&format!("windowfocus --sync {window}"));
    // Open the menu, then Room. Pick a party and two teams, and begin it.
    display.press("Escape Up Up Up Return Left Down Down Right");
    display.screenshot(&window).save("window-room-rules");
    display.press("Down Return Down Return");
    wait_for("the party", || (rooms(&address)[0]["mode"] == "party").then_some(()));
    let activities = "race,bomber,crown,flags,stampede";
    let rules = &Peer::spectator(&address).next_of("snapshot")["rules"];
    assert_eq!([&rules["combat"], &rules["teams"], &rules["activities"]], ["on", "2", activities]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_room_is_joined_from_its_servers_list() {
    let (display, (_server, address)) = (Display::shared(), serve(&YARD, &[]));
    let (_bob, _) = Peer::connect(&address, "den").send_hello(json!({"name": "Bob"}));
    let (_game, window) = display.open(&mut stompede(&["--name", "Ann"]), "Ann");
    display.wait_for_title(&window);
    display.choose("Join a game");
    display.xdotool(&format!("type {address}"));
    display.press("Down Down Down Return");
    wait_for("the room", || {
        display.press("Return");
        (rooms(&address)[0]["players"] == 2).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_password_is_asked_for() {
    let (display, (_server, address)) = (Display::shared(), serve(&YARD, &["--password", "pw"]));
    let (_game, window) = display.join(&address, "Ann");
    display.wait_for_title(&window);
    wait_for_refusals(&address, "password", 1);
    display.press("Shift_L Shift_L p w Return");
    display.wait_for_game(&window);
    assert_eq!(rooms(&address)[0]["players"], 1);
}
