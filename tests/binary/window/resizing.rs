//! Every screen survives a window that is too small for it. X11 allows no 0 by 0 window, and the
//! game draws one as 1 by 1.

use std::process::Command;

use serde_json::json;

use crate::support::peer::Peer;
use crate::support::process::{Process, YARD, serve, stompede};
use crate::support::wait::wait_for;
use crate::window::display::{Display, GOLD};
use crate::window::gamepad::{A, Pad, with_pads};
use crate::window::title::keys_to;

const SIZES: [&str; 7] = ["1 1", "1 540", "960 1", "3 3", "40 24", "1900 30", "960 540"];

struct Game<'a> {
    display: &'a Display,
    process: Process,
    window: String,
}

impl Game<'_> {
    fn open<'a>(display: &'a Display, command: &mut Command) -> Game<'a> {
        let (process, window) = display.open(command, "");
        display.xdotool(&format!("windowfocus --sync {window}"));
        Game { display, process, window }
    }

    #[track_caller]
    fn assert_survives(&mut self, screen: &str) {
        for size in SIZES {
            self.display.xdotool(&format!("windowsize {} {size} sleep 0.06", self.window));
        }
        let errors = self.display.errors();
        assert!(self.process.is_running() && !errors.contains("panicked"), "{screen}: {errors}");
    }

    /// Opens a screen with `keys`, resizes it, and leaves it with `back`.
    #[track_caller]
    fn visit(&mut self, keys: &str, back: &str) {
        self.display.press(keys);
        self.assert_survives(keys);
        self.display.press(back);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_title_and_its_forms_survive_any_size() {
    let display = Display::shared();
    let mut game = Game::open(&display, &mut stompede(&[]));
    display.wait_for_title(&game.window);
    game.assert_survives("the arriving screen");
    display.press("Return");
    game.assert_survives("the title");
    for row in [
        "Race",
        "Bomb arena",
        "Party",
        "Make a level",
        "My levels",
        "Host a game",
        "Join a game",
        "Replays",
        "Settings",
    ] {
        game.visit(&keys_to(row), "Escape");
        game.assert_survives("the title's list");
    }
    // Starting a game shows that the title screen still works.
    display.choose("Start the adventure");
    display.wait_for_game(&game.window);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_lobby_and_its_menus_survive_any_size() {
    let display = Display::shared();
    let mut host = stompede(&["host", "--listen", "127.0.0.1:0", "--lobby", "--bots", "15"]);
    let mut game = Game::open(&display, &mut host);
    let address = game.process.address();
    // A host with no name is asked for one in the lobby.
    Peer::spectator(&address).until(|it| it["snapshot"]["owner"].as_u64());
    display.xdotool("sleep 1");
    display.press("Return");
    wait_for("the name", || std::fs::read_to_string(display.settings_file()).ok());
    game.assert_survives("the lobby");
    game.visit("q", "Escape");
    game.visit("F4", "Down Down Down");
    game.visit("Return", "Escape");
    game.visit("Down Return", "Escape Escape");
    display.xdotool("sleep 1 key Return");
    Peer::spectator(&address).until(|it| (it["snapshot"]["activity"] == "coop").then_some(()));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_host_with_one_to_four_panes_survives_any_size_in_its_menus() {
    let display = Display::shared();
    let mut host = stompede(&["host", "--listen", "127.0.0.1:0"]);
    let mut game = Game::open(&display, with_pads(&display, &mut host));
    let address = game.process.address();
    display.wait_for_game(&game.window);
    game.assert_survives("one pane");
    display.press("F2");
    game.assert_survives("two panes");
    let mut pads = Vec::new();
    for number in 0..2 {
        pads.push(Pad::plug_in(&display, number));
        pads[number as usize].press(&[A, A]);
        game.assert_survives("a pane for a pad");
    }
    game.visit("F3", "F3");
    game.visit("F1", "Escape");
    game.visit("Escape", "Down");
    for (screen, steps) in [("scores", 0), ("settings", 1), ("people", 1)] {
        for _ in 0..steps {
            display.press("Down");
        }
        display.press("Return");
        game.assert_survives(screen);
        display.press("Escape");
    }
    let (mut bob, _) = Peer::hello(&address, json!({"name": "Bob"}));
    assert_eq!(
        bob.next_of("snapshot")["entities"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["kind"] == "player")
            .count(),
        5
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_race_an_arena_a_vote_a_replay_and_a_refusal_survive_any_size() {
    let display = Display::shared();
    for mode in ["race", "bomber", "party"] {
        let mut host = stompede(&["host", "--listen", "127.0.0.1:0", "--name", "Ann"]);
        let mut game = Game::open(&display, host.args(["--mode", mode]));
        let mut spectator = Peer::spectator(&game.process.address());
        spectator.player("Ann", |_| true);
        display.press("F2");
        spectator.player("Ann 2", |_| true);
        game.assert_survives(mode);
    }
    let replay = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/version-1.replay");
    let (_server, address) = serve(&YARD, &["--password", "p"]);
    for arguments in [["replay", replay], ["join", &address]] {
        let mut game = Game::open(&display, &mut stompede(&arguments));
        wait_for("a picture", || display.screenshot(&game.window).find(GOLD).pop());
        game.assert_survives(arguments[0]);
    }
}
