//! Several players in one real window, on pads and on halves of the keyboard.

use std::fs;
use std::net::TcpStream;
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;

use crate::support::peer::Peer;
use crate::support::process::{Process, YARD, serve, stompede};
use crate::support::wait::wait_for;
use crate::window::display::{Display, RED};
use crate::window::gamepad::{
    A, B, DOWN, Pad, RIGHT_STICK, START, STICK_RIGHT, UP, numbered, with_pads, with_unknown_pads,
};

fn velocity_x(player: &Value) -> f64 {
    player["vx"].as_f64().unwrap()
}

fn wait_for_players(server: &mut Peer, count: usize) {
    server.until(|message| {
        (message["snapshot"]["entities"].as_array()?.len() == count).then_some(())
    });
}

/// Joins as Ann. Returns her process, her focused window and a spectator.
fn join_with_pads(display: &Display, address: &str) -> (Process, String, Peer) {
    let mut command = stompede(&["join", address, "--name", "Ann"]);
    let (game, window) = display.open(with_pads(display, &mut command), "Ann");
    display.wait_for_game(&window);
    display.xdotool(&format!("windowfocus --sync {window}"));
    (game, window, Peer::spectator(address))
}

#[test]
#[ignore = "needs Xvfb"]
fn two_share_the_keyboard_and_each_has_half_of_the_screen() {
    let (display, (_server, address)) = (Display::exclusive(), serve(&YARD, &[]));
    let ((_game, window), mut server) = (display.join(&address, "Ann"), Peer::spectator(&address));
    display.wait_for_game(&window);
    display.xdotool(&format!("windowfocus --sync {window}"));
    display.press("F2");
    server.player("Ann 2", |_| true);
    display.xdotool("keydown a keydown Right");
    server.player("Ann", |ann| ann["x"] == 0.0);
    server.player("Ann 2", |second| second["x"].as_f64() > Some(60.0));
    display.xdotool("keyup a keyup Right");
    wait_for("Ann in both halves", || {
        let places = display.screenshot(&window).find(RED);
        [100..250, 370..540]
            .iter()
            .all(|half| places.iter().any(|at| half.contains(&at.1)))
            .then_some(())
    });
    // Open the menu, then Couch, and remove the second player. The arrow keys go back to Ann.
    display.press("Escape Up Up Return Down Return Down Return Escape Escape");
    wait_for_players(&mut server, 1);
    display.xdotool("keydown Right");
    server.player("Ann", |ann| velocity_x(ann) > 0.0);
}

#[test]
#[ignore = "needs Xvfb"]
fn pads_are_plugged_in_join_are_unplugged_and_are_replaced_in_mid_game() {
    let (display, (_server, address)) = (Display::exclusive(), serve(&YARD, &[]));
    let (_game, _, mut server) = join_with_pads(&display, &address);
    let [mut first, mut second] = [0, 1].map(|number| Pad::plug_in(&display, number));
    first.press(&[A]);
    server.player("Ann", |ann| ann["state"] == "jump");
    second.press(&[A]);
    second.hold(STICK_RIGHT);
    server.player("Ann 2", |player| velocity_x(player) > 0.0);
    drop(second);
    assert!(server.player("Ann 2", |player| velocity_x(player) == 0.0)["x"].as_f64() < Some(300.0));
    Pad::plug_in(&display, 2).press(&[A]);
    server.player("Ann 2", |player| player["state"] == "jump");
    wait_for_players(&mut server, 2);
}

#[test]
#[ignore = "needs Xvfb"]
fn each_half_of_the_keyboard_and_a_pad_respawn_their_own_player_and_the_pad_chats() {
    let (display, (_server, address)) = (Display::exclusive(), serve(&YARD, &[]));
    let (_game, window, mut server) = join_with_pads(&display, &address);
    let mut pad = Pad::plug_in(&display, 0);
    display.press("F2");
    pad.press(&[A, A]);
    wait_for_players(&mut server, 3);
    let mut dies_alone = |name: &str| {
        let dead = server.until(|message| {
            let players = message["snapshot"]["entities"].as_array()?.iter();
            let dead = players.filter(|it| it["state"] == "dead").map(|it| it["name"].clone());
            Some(Vec::from_iter(dead)).filter(|names| !names.is_empty())
        });
        assert_eq!(dead, [name]);
        server.player(name, |it| it["state"] != "dead");
    };
    display.press("ctrl+r BackSpace");
    dies_alone("Ann 2");
    display.press("r");
    dies_alone("Ann");
    pad.press(&[RIGHT_STICK]);
    dies_alone("Ann 3");

    // Open the menu, "People and chat" and the chat, and type `a` on the on-screen keyboard.
    pad.press(&[START, DOWN, DOWN, DOWN, A, A, A, DOWN, A]);
    display.screenshot(&window).save("window-pad-chat");
    pad.press(&[START]);
    assert_eq!(server.next_of("chat")["text"], "a");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_pad_alone_types_a_name_starts_a_party_and_quits() {
    let display = Display::exclusive();
    let (mut game, window) = display.open(with_pads(&display, &mut stompede(&[])), "");
    display.wait_for_title(&window);
    let mut pad = Pad::plug_in(&display, 0);
    // On the arriving screen, type `aq` as the name, and accept it.
    pad.press(&[DOWN, A, DOWN, A, DOWN, A, B, UP, A]);
    wait_for("the name", || {
        fs::read_to_string(display.settings_file()).ok().filter(|it| it.contains("\"aq\""))
    });
    pad.choose("Party");
    pad.press(&[START]);
    let address = game.address();
    let mut server = Peer::spectator(&address);
    assert_eq!(server.next_of("snapshot")["mode"], "party");
    server.player("aq", |_| true);
    pad.press(&[B]);
    server.player("aq", |player| player["ready"] == true);
    drop(server);
    // Open the menu, choose "End the game", and then Quit.
    pad.press(&[START, UP, A, DOWN, A]);
    // The game has the title's colours too, so its end is told by its server's.
    wait_for("the end of the game", || TcpStream::connect(&address).err());
    display.wait_for_title(&window);
    pad.choose("Quit");
    assert_eq!(game.exit_code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn an_unknown_pad_is_mapped_during_a_game_and_then_plays_and_rumbles() {
    let (display, (_server, address)) = (Display::exclusive(), serve(&YARD, &[]));
    let mut command = stompede(&["join", &address, "--name", "Ann"]);
    let (_game, window) = display.open(with_unknown_pads(&display, &mut command), "Ann");
    display.wait_for_game(&window);
    display.xdotool(&format!("windowfocus --sync {window}"));
    let mut pad = Pad::plug_in(&display, 0);
    // The first press brings the offer, and one after a pause takes it. Both pauses count in frames.
    for _ in 0..2 {
        pad.press(&[numbered(0)]);
        sleep(Duration::from_secs(2));
    }
    // A, B, Start, the four directions, and Start to finish.
    pad.press(&[7, 6, 5, 0, 1, 2, 3, 5].map(numbered));
    wait_for("the mapping", || {
        let settings = fs::read_to_string(display.settings_file()).ok()?;
        settings.contains("34120000cdab000001000000,,a:b7,b:b6,start:b5,dpup:b0,").then_some(())
    });
    // Jump, and at the top press down and jump again, for a ground pound.
    let rumbles = wait_for("a rumble", || {
        pad.hold(numbered(7));
        sleep(Duration::from_millis(300));
        pad.hold(numbered(1));
        pad.hold((1, numbered(7).1, 0));
        pad.press(&[numbered(7), numbered(1)]);
        sleep(Duration::from_secs(1));
        fs::read_to_string(display.file("pads/rumbles")).ok().filter(|it| it.ends_with('\n'))
    });
    assert_eq!(rumbles.lines().next(), Some("45874 13107 120"));
}
