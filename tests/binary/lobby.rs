//! Chat, the room list and an owner's menus, worked by real keys.

use serde_json::json;

use crate::display::Display;
use crate::peer::Peer;
use crate::process::{YARD, serve, stompede, wait_for};
use crate::visitors::{rooms, wait_for_refusals};

#[test]
#[ignore = "needs Xvfb"]
fn an_owner_chats_without_moving_kicks_and_changes_the_room() {
    let (display, (_server, address)) = (Display::new(), serve(&YARD, &[]));
    let (_game, window) = display.join(&address, "Ann");
    display.wait_for_the_game(&window);
    display.xdotool(&format!("windowfocus --sync {window}"));
    let (mut bob, _) = Peer::hello(&address, json!({"name": "Bob"}));
    let before = bob.player("Ann", |_| true);
    display.press("t a d d space a Return");
    assert_eq!(bob.next_of("chat"), json!({"from": 1, "text": "add a"}));
    assert_eq!(bob.player("Ann", |_| true)["x"], before["x"]);

    // The menu, People, Bob, Kick.
    display.press("Escape Down Down Down Return Down Down Down Return Down Return Down Return");
    assert_eq!(bob.next_of("refused")["reason"], "the room's owner has kicked you");
    // The menu, Room, two computer players, a password with an Enter too many, and the bomb arena.
    display.press("Escape Up Up Up Return Down Down Down Right Right Down p Return Return");
    wait_for("the lock", || (rooms(&address)[0]["locked"] == true).then_some(()));
    display.press("Down Down Down Right Right Down Down Return Down Return");
    let changed = json!([{"code": "main", "mode": "bomber", "level": "hedge-garden", "players": 1,
                          "max_players": 32, "bots": 2, "spectators": 0, "locked": true}]);
    wait_for("the changes", || (rooms(&address) == changed).then_some(()));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_room_is_joined_from_its_servers_list() {
    let (display, (_server, address)) = (Display::new(), serve(&YARD, &[]));
    let (_bob, _) = Peer::connect(&address, "den").greet(json!({"name": "Bob"}));
    let (_game, window) = display.open(&mut stompede(&["--name", "Ann"]), "Ann");
    display.wait_for_the_title(&window);
    display.press("Up Up Up Up Return");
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
    let (display, (_server, address)) = (Display::new(), serve(&YARD, &["--password", "pw"]));
    let (_game, window) = display.join(&address, "Ann");
    display.wait_for_the_title(&window);
    wait_for_refusals(&address, "password", 1);
    display.press("Shift_L Shift_L p w Return");
    display.wait_for_the_game(&window);
    assert_eq!(rooms(&address)[0]["players"], 1);
}
