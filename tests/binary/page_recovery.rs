//! A page that is reloaded, loses its graphics, fails to download or is refused full screen.

use serde_json::json;

use crate::browser::{DESK, figure, seen};
use crate::chromium::Chromium;
use crate::display::RED;
use crate::isolation::isolated;
use crate::peer::Peer;
use crate::process::{serve, wait_for};
use crate::visitors::rooms;

const COINS: [&str; 2] = [".So.........#.G", "###############"];

/// Bob's browser, once it draws him.
fn join(address: &str, script: &str) -> Chromium {
    let mut browser = Chromium::new(DESK, false);
    browser.add_script(script);
    browser.open(&format!("http://{address}/rooms/den#name=Bob"));
    wait_for_the_game(&mut browser);
    browser
}

fn wait_for_the_game(browser: &mut Chromium) {
    wait_for("the game", || browser.picture("game").has_the_hud().then_some(()));
}

fn has_saved(browser: &mut Chromium, line: &str) {
    browser.wait_until(&format!("localStorage['settings.toml']?.includes('{line}')"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_reload_or_a_lost_webgl_context_keeps_seat_score_lock_and_settings() {
    isolated(|| {
        let (_server, address) = serve(&COINS, &[]);
        let mut browser = join(&address, "");
        browser.key("ArrowRight", true);
        let seat = seen(&address, "Bob", |it| it["score"] == 10)["id"].clone();
        browser.key("ArrowRight", false);
        // The menu, Room, and a password that is left without Enter.
        browser.press("Escape ArrowUp ArrowUp ArrowUp Enter ArrowUp ArrowUp");
        browser.write("pw");
        assert_eq!(browser.evaluate("document.activeElement.type"), "password");
        browser.press("Escape");
        wait_for("the lock", || (rooms(&address)[0]["locked"] == true).then_some(()));
        // Settings, a name and quieter music, with the panel left open.
        browser.press("ArrowDown ArrowDown Enter");
        browser.write("Rob");
        browser.press("ArrowDown ArrowDown ArrowLeft");
        browser.picture("settings");

        let lose = "canvas.getContext('webgl').getExtension('WEBGL_lose_context').loseContext()";
        for script in ["location.reload()", lose] {
            browser.wait_for_a_new_page(|it| drop(it.evaluate(script)));
            wait_for_the_game(&mut browser);
            let (mut eye, _) =
                Peer::connect(&address, "den").greet(json!({"spectate": true, "password": "pw"}));
            let rob = eye.player("Rob", |it| it["away"] == false);
            assert_eq!((&rob["id"], figure(&rob, "score")), (&seat, 10.0), "{script}");
            let room = &rooms(&address)[0];
            assert_eq!((&room["players"], &room["locked"]), (&json!(1), &json!(true)));
            wait_for("Rob to be drawn", || browser.picture("reloaded").find(RED).pop());
            has_saved(&mut browser, "music_volume = 7");
        }
    });
}

#[test]
#[ignore = "needs Chromium"]
fn a_failed_download_is_said_and_is_tried_again_by_itself() {
    isolated(|| {
        let (_server, address) = serve(&COINS, &[]);
        let mut browser = Chromium::new(DESK, false);
        browser.call("Network.enable", json!({}));
        for file in ["gl.js", "stompede.js", "stompede.wasm"] {
            browser.call("Network.setBlockedURLs", json!({"urls": [format!("*/{file}")]}));
            browser.open(&format!("http://{address}/rooms/den?{file}#name={file}"));
            browser.wait_until("notice.innerText.includes('could not be loaded')");
            browser.picture("failed-download");
            browser.call("Network.setBlockedURLs", json!({"urls": []}));
            seen(&address, file, |_| true);
            browser.wait_until("notice.hidden");
        }
    });
}

#[test]
#[ignore = "needs Chromium"]
fn full_screen_shows_its_real_state_and_is_not_offered_where_there_is_none() {
    isolated(|| {
        let (_server, address) = serve(&COINS, &[]);
        // The menu, Settings, and the row after "Hide the ghost".
        let keys = "Escape ArrowDown ArrowDown Enter ArrowDown ArrowDown ArrowDown ArrowDown ArrowDown Enter";
        let mut browser = join(&address, "");
        browser.press(keys);
        browser.wait_until("document.fullscreenElement == document.documentElement");
        has_saved(&mut browser, "full_screen = true");
        browser.evaluate("document.exitFullscreen()");
        has_saved(&mut browser, "full_screen = false");
        assert!(browser.surprises.is_empty(), "{:?}", browser.surprises);
        drop(browser);

        let iphone =
            "delete Element.prototype.requestFullscreen; delete Document.prototype.exitFullscreen;
            localStorage['settings.toml'] ??= 'full_screen = true'";
        let mut browser = join(&address, iphone);
        browser.press(&format!("F11 {keys}"));
        has_saved(&mut browser, "reduced_motion = true");
        assert!(browser.surprises.is_empty(), "{:?}", browser.surprises);
    });
}
