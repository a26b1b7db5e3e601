//! The title screen and the settings, driven by real keys and a real mouse.

use std::fs;

use crate::support::peer::Peer;
use crate::support::process::{Process, YARD, serve, stompede};
use crate::support::wait::wait_for;
use crate::window::display::{Display, GOLD};

/// X key codes, which name a physical key whatever the layout.
const ENTER: &str = "36";
const SHIFT: &str = "50";
const SPACE: &str = "65";
const RIGHT: &str = "114";

fn open_title_screen(display: &Display) -> (Process, String) {
    let (game, window) = display.open(&mut stompede(&["--name", "Ann"]), "Ann");
    display.wait_for_title(&window);
    (game, window)
}

/// Starts a solo game from the title screen. Returns its process and a spectator.
fn solo_game(display: &Display) -> (Process, Peer) {
    let (mut game, window) = open_title_screen(display);
    display.press(ENTER);
    let server = Peer::spectator(&game.address());
    display.wait_for_game(&window);
    (game, server)
}

fn wait_for_setting(display: &Display, line: &str) {
    wait_for(line, || {
        fs::read_to_string(display.settings_file()).ok().filter(|text| text.contains(line))
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn the_default_keys_work_on_every_layout_and_a_rebound_key_is_saved() {
    for layout in ["us", "fr", "ru"] {
        let display = Display::exclusive();
        assert!(display.command("setxkbmap").arg(layout).status().unwrap().success());
        let (game, mut server) = solo_game(&display);
        display.xdotool(&format!("keydown {SHIFT} keydown {RIGHT}"));
        server.player("Ann", |ann| ann["vx"].as_f64() > Some(100.0));
        display.xdotool(&format!("keyup {RIGHT} keyup {SHIFT} key {SPACE}"));
        server.player("Ann", |ann| ann["state"] == "jump");

        // Open the menu, Settings and Keys, and bind Jump to Home.
        display
            .press("Escape Down Down Return Down Down Down Down Down Down Down Down Return Down Down Down Down Return Home Escape");
        wait_for_setting(&display, r#"jump = ["Home"]"#);
        drop(game);

        let (_game, mut server) = solo_game(&display);
        display.press("Home");
        assert_eq!(server.player("Ann", |ann| ann["state"] != "idle")["state"], "jump", "{layout}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn at_any_dpi_a_menu_fits_and_a_click_hits_the_row_under_it() {
    for dots_per_inch in [96, 144, 192] {
        let display = Display::shared();
        let mut xprop = display.command("xprop");
        xprop.args("-root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER".split(' '));
        assert!(xprop.arg(format!("Xft.dpi:\t{dots_per_inch}\n")).status().unwrap().success());
        let (mut game, window) = open_title_screen(&display);
        // This moves the focus to a row with the keys, finds that row as the lowest gold pixel,
        // moves the focus away, and clicks on the row.
        let click_row_at = |keys: &str| {
            display.press(keys);
            let screenshot = display.screenshot(&window);
            let (x, y) = screenshot.find(GOLD).pop().unwrap();
            assert!(
                (y as usize + 8) * screenshot.width < screenshot.pixels.len(),
                "{dots_per_inch}"
            );
            display.press("Up");
            display.xdotool(&format!(
                "mousemove --window {window} {x} {y} sleep 0.15 click 1 sleep 0.15"
            ));
        };
        // Click Settings, "Reduced motion", Back and Quit.
        click_row_at("Up Up");
        click_row_at("Down Down Down Down Down Down Down");
        click_row_at("Up Up Up Up Up Up Up Up");
        wait_for_setting(&display, "reduced_motion = true");
        click_row_at("Down");
        assert_eq!(game.exit_code(), Some(0));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_title_screen_offers_a_race_an_arena_a_party_and_versus_games_with_computer_players() {
    for (row, mode) in
        [("Race", "race"), ("Bomb arena", "bomber"), ("Party", "party"), ("Stampede", "stampede")]
    {
        let display = Display::shared();
        let (mut game, _) = open_title_screen(&display);
        display.choose(row);
        display.press("Return");
        let mut server = Peer::spectator(&game.address());
        let first = server.player("Cog", |_| true);
        let has_moved =
            |cog: &serde_json::Value| cog["x"] != first["x"] && cog["x"].as_f64() > Some(100.0);
        assert_eq!(server.player("Cog", has_moved)["bot"], true);
        let snapshot = server.next_of("snapshot");
        assert_eq!([&snapshot["mode"], &snapshot["rules"]["combat"]], [mode, "on"]);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_pasted_address_is_joined_and_then_offered_again() {
    let (display, (_server, address)) = (Display::shared(), serve(&YARD, &[]));
    fs::write(display.file("copied.txt"), format!(" {address}\n")).unwrap();
    let mut xclip = display.command("xclip");
    let _clipboard = Process::start(
        xclip.args(["-quiet", "-selection", "clipboard"]).arg(display.file("copied.txt")),
    );
    for keys in ["ctrl+v Return", "Up Up Return"] {
        let (_game, window) = open_title_screen(&display);
        display.choose("Join a game");
        display.press(keys);
        display.wait_for_game(&window);
        wait_for_setting(&display, &address);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_damaged_settings_file_is_reported_and_left_as_it_is() {
    let (display, damaged) = (Display::shared(), "version = 1\nname = \"Ann\n");
    display.write_settings(damaged);
    let (mut game, _) = open_title_screen(&display);
    // Lower the music volume.
    display.choose("Settings");
    display.press("Down Down Down Left Escape");
    display.choose("Quit");
    assert_eq!(game.exit_code(), Some(0));
    assert!(display.errors().contains("Using default settings"), "{}", display.errors());
    assert_eq!(fs::read_to_string(display.settings_file()).unwrap(), damaged);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_started_from_the_title_screen_refuses_a_foreign_origin() {
    use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Error, connect};

    let display = Display::shared();
    let (mut game, window) = display.open(&mut stompede(&[]), "");
    display.wait_for_title(&window);
    // Accept the offered name, and play.
    display.press("Return Return");
    let address = game.address();
    let status = |origin: &str| {
        let request = ClientRequestBuilder::new(format!("ws://{address}").parse().unwrap());
        match connect(request.with_header("Origin", origin)) {
            Ok((_, response)) => response.status().as_u16(),
            Err(Error::Http(response)) => response.status().as_u16(),
            Err(error) => panic!("{error}"),
        }
    };
    assert_eq!([status("https://example.com"), status(&format!("http://{address}"))], [403, 101]);
}
