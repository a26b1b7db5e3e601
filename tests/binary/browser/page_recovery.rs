//! Recovery from a reload, a lost WebGL context, a failed download and a missing full-screen API.

use serde_json::json;

use crate::browser::chromium::{Chromium, DESKTOP_SIZE};
use crate::browser::spectator::{number_in, wait_for_player};
use crate::support::http::rooms;
use crate::support::peer::Peer;
use crate::support::process::serve;
use crate::support::wait::wait_for;
use crate::window::display::RED;
use crate::window::isolation::isolated;

const COINS: [&str; 2] = [".So.........#.G", "###############"];

/// Joins as Bob with `script` injected into the page, and waits until the game is drawn.
fn join(address: &str, script: &str) -> Chromium {
    let mut browser = Chromium::new(DESKTOP_SIZE, false);
    browser.add_script(script);
    browser.open(&format!("http://{address}/rooms/den#name=Bob"));
    wait_for_game(&mut browser);
    browser
}

fn wait_for_game(browser: &mut Chromium) {
    wait_for("the game", || browser.screenshot("game").has_hud().then_some(()));
}

fn wait_for_setting(browser: &mut Chromium, line: &str) {
    browser.wait_until(&format!("localStorage['settings.toml']?.includes('{line}')"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_reload_or_a_lost_webgl_context_keeps_seat_score_lock_and_settings() {
    isolated(|| {
        let (_server, address) = serve(&COINS, &[]);
        let mut browser = join(&address, "");
        browser.key("ArrowRight", true);
        let seat = wait_for_player(&address, "Bob", |it| it["score"] == 10)["id"].clone();
        browser.key("ArrowRight", false);
        // Open the menu and Room, type a password, and leave the field without Enter.
        browser.press("Escape ArrowUp ArrowUp ArrowUp Enter ArrowUp ArrowUp ArrowUp");
        browser.write("pw");
        assert_eq!(browser.evaluate("document.activeElement.type"), "password");
        browser.press("Escape");
        wait_for("the lock", || (rooms(&address)[0]["locked"] == true).then_some(()));
        // Open Settings, change the name, lower the music volume, and leave the panel open.
        browser.press("ArrowDown ArrowDown Enter");
        browser.write("Rob");
        browser.press("ArrowDown ArrowDown ArrowDown ArrowLeft");
        browser.screenshot("settings");

        let lose = "canvas.getContext('webgl').getExtension('WEBGL_lose_context').loseContext()";
        for script in ["location.reload()", lose] {
            browser.wait_for_new_page(|it| drop(it.evaluate(script)));
            wait_for_game(&mut browser);
            let (mut observer, _) = Peer::connect(&address, "den")
                .send_hello(json!({"spectate": true, "password": "pw"}));
            let rob = observer.player("Rob", |it| it["away"] == false);
            assert_eq!((&rob["id"], number_in(&rob, "score")), (&seat, 10.0), "{script}");
            let room = &rooms(&address)[0];
            assert_eq!((&room["players"], &room["locked"]), (&json!(1), &json!(true)));
            wait_for("Rob to be drawn", || browser.screenshot("reloaded").find(RED).pop());
            wait_for_setting(&mut browser, "music_volume = 7");
        }
    });
}

#[test]
#[ignore = "needs Chromium"]
fn a_failed_download_is_reported_and_retried_automatically() {
    isolated(|| {
        let (_server, address) = serve(&COINS, &[]);
        let mut browser = Chromium::new(DESKTOP_SIZE, false);
        browser.call("Network.enable", json!({}));
        for file in ["gl.js", "stompede.js", "stompede.wasm"] {
            browser.call("Network.setBlockedURLs", json!({"urls": [format!("*/{file}")]}));
            browser.open(&format!("http://{address}/rooms/den?{file}#name={file}"));
            browser.wait_until("notice.innerText.includes('could not be loaded')");
            browser.screenshot("failed-download");
            browser.call("Network.setBlockedURLs", json!({"urls": []}));
            wait_for_player(&address, file, |_| true);
            browser.wait_until("notice.hidden");
        }
    });
}

#[test]
#[ignore = "needs Chromium"]
fn full_screen_shows_its_real_state_and_is_not_offered_where_there_is_none() {
    isolated(|| {
        let (_server, address) = serve(&COINS, &[]);
        // Open the menu and Settings, and choose the row after "Hide the ghost".
        let keys = &format!("Escape ArrowDown ArrowDown Enter {}Enter", "ArrowDown ".repeat(6));
        let mut browser = join(&address, "");
        browser.press(keys);
        browser.wait_until("document.fullscreenElement == document.documentElement");
        wait_for_setting(&mut browser, "full_screen = true");
        browser.evaluate("document.exitFullscreen()");
        wait_for_setting(&mut browser, "full_screen = false");
        assert!(browser.errors.is_empty(), "{:?}", browser.errors);
        drop(browser);

        let iphone =
            "delete Element.prototype.requestFullscreen; delete Document.prototype.exitFullscreen;
            localStorage['settings.toml'] ??= 'full_screen = true'";
        let mut browser = join(&address, iphone);
        browser.press(&format!("F11 {keys}"));
        wait_for_setting(&mut browser, "reduced_motion = true");
        assert!(browser.errors.is_empty(), "{:?}", browser.errors);
    });
}
