//! Making a level from the title screen, and My levels, driven by real keys.

use std::fs;

use stompede::content;

use crate::support::http::rooms;
use crate::support::peer::Peer;
use crate::support::process::{Process, YARD, run, serve, stompede};
use crate::support::wait::wait_for;
use crate::window::display::Display;
use crate::window::title::keys_to;

fn open(display: &Display, arguments: &[&str]) -> (Process, String) {
    let mut command = stompede(arguments);
    let (game, window) = display
        .open(command.args(["--name", "Ann"]).env("XDG_DATA_HOME", display.file("data")), "Ann");
    display.wait_for_title(&window);
    (game, window)
}

/// A frame that first draws a level's picture can be slow, and a key after a change of screen must
/// not fall in the same frame.
fn press(display: &Display, keys: &str) {
    for key in keys.split(' ') {
        display.xdotool(&format!("key {key} sleep {}", if key == "Return" { 0.8 } else { 0.25 }));
    }
}

fn wait_for_level(display: &Display, name: &str) -> stompede::shared::Level {
    let file = display.file(&format!("data/stompede/levels/{name}.json"));
    wait_for(name, || content::level(&file).ok()).level
}

#[test]
#[ignore = "needs Xvfb"]
fn make_a_level_opens_a_new_arena_in_the_editor_on_loopback() {
    let display = Display::shared();
    let (mut game, _) = open(&display, &[]);
    press(&display, &format!("{} Down Right Down P i t Return", keys_to("Make a level")));
    let address = game.address();
    assert!(address.starts_with("127.0.0.1:"));
    assert_eq!(Peer::spectator(&address).next_of("snapshot")["activity"], "edit");
    let level = wait_for_level(&display, "pit");
    assert_eq!((level.title(), level.kind().name()), ("Pit", "arena"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_code_that_is_pasted_in_join_lands_in_my_levels_and_is_played() {
    let display = Display::shared();
    let code = run(&["level", "code", "tumble-downs"]).1;
    fs::write(display.file("copied.txt"), format!("Try this!\n{}\n{}", &code[..80], &code[80..]))
        .unwrap();
    let mut xclip = display.command("xclip");
    let _clipboard = Process::start(
        xclip.args(["-quiet", "-selection", "clipboard"]).arg(display.file("copied.txt")),
    );
    let (mut game, _) = open(&display, &[]);
    press(&display, &format!("{} ctrl+v", keys_to("Join a game")));
    wait_for_level(&display, "tumble-downs-2");
    press(&display, "Return");
    let address = game.address();
    wait_for("the game", || (rooms(&address)[0]["level"] == "tumble-downs-2").then_some(()));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_level_that_is_kept_from_one_server_is_brought_to_another_and_deleted_after_a_question() {
    let (display, (_first, address)) = (Display::exclusive(), serve(&YARD, &[]));
    let (game, window) = open(&display, &["join", &address]);
    display.wait_for_game(&window);
    press(&display, "Escape Up Up Up Up Return Return");
    assert_eq!(wait_for_level(&display, "yard").width(), YARD[0].len() as i32);
    drop(game);

    let (_second, address) = serve(&["S..G", "####"], &["--allow-uploads"]);
    let (game, window) = open(&display, &["join", &address]);
    display.wait_for_game(&window);
    press(&display, "Escape Up Up Up Up Return Down Down Return Return Down Return");
    wait_for("the level", || (rooms(&address)[0]["level"] == "yard-upload-1").then_some(()));
    assert_eq!(Peer::spectator(&address).next_of("level")["map"][1], YARD[1]);
    drop(game);

    let (_game, _) = open(&display, &[]);
    let file = display.file("data/stompede/levels/yard.json");
    press(&display, &format!("{} Return Up Up Return Return", keys_to("My levels")));
    assert!(file.exists());
    press(&display, "Return Down Return");
    wait_for("the deletion", || (!file.exists()).then_some(()));
}
