//! The browser client in a real Chromium. These need `cargo web` to have run.

use std::time::Instant;

use serde_json::json;

use crate::browser::chromium::{Chromium, DESKTOP_SIZE};
use crate::browser::spectator::{number_in, spectator, wait_for_player};
use crate::support::http::{get, rooms};
use crate::support::peer::Peer;
use crate::support::process::serve_built_in;
use crate::support::wait::wait_for;
use crate::window::display::{Display, GOLD, RED};
use crate::window::isolation::isolated;

#[test]
#[ignore = "needs Chromium and Xvfb"]
fn a_link_joins_its_room_beside_a_desktop_player_with_keys_sound_a_pad_and_saved_settings() {
    isolated(|| {
        let (display, (_server, address)) = (Display::exclusive(), serve_built_in(&[]));
        assert!(get(&address, "/rooms/den").contains("glcanvas"), "run cargo web first");
        let (_ann, window) = display.join(&format!("{address}/rooms/den"), "Ann");
        display.wait_for_game(&window);
        let (mut browser, name) = (Chromium::new(DESKTOP_SIZE, false), "<script>alert(1)</script>");
        let audio_spy = "window.loudest = 0; const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (time) {
            loudest = Math.max(loudest, ...this.buffer.getChannelData(0)); start.call(this, time) }";
        browser.add_script(audio_spy);
        browser.open(&format!("http://{address}/rooms/den"));
        browser.wait_until("document.getElementById('notice')?.hidden");
        wait_for("the arriving screen", || browser.screenshot("arriving-desktop").find(GOLD).pop());
        assert_eq!(rooms(&address)[0]["players"], 1);
        browser.press("Enter");
        let mut observer = spectator(&address);
        let guest =
            &observer.until(|it| it["snapshot"]["entities"][1]["name"].as_str().map(String::from));
        assert!(guest.contains(' ') && !guest.contains(char::is_numeric), "{guest}");
        let start = number_in(&wait_for_player(&address, guest, |_| true), "x");
        browser.wait_frames();
        browser.key("ArrowRight", true);
        wait_for_player(&address, guest, |it| number_in(it, "x") > start + 30.0);
        browser.key("ArrowRight", false);
        wait_for_player(&address, guest, |it| it["vx"] == 0.0);

        browser.press("Escape ArrowDown ArrowDown Enter");
        browser.press(&vec!["Backspace"; guest.len()].join(" "));
        browser.write(name);
        browser.press("Escape Escape");
        wait_for_player(&address, name, |_| true);
        browser.wait_frames();
        assert!(!browser.screenshot("desk").find(RED).is_empty(), "Ann is not drawn");
        wait_for("sound", || (browser.evaluate("loudest").as_f64() > Some(0.02)).then_some(()));

        browser
            .evaluate("navigator.getGamepads = () => [{axes: [0, 0], buttons: [{pressed: true}]}]");
        browser.wait_frames();
        browser.evaluate(
            "navigator.getGamepads = () => [{axes: [0, 0], buttons: [{pressed: false}]}]",
        );
        browser.wait_frames();
        browser
            .evaluate("navigator.getGamepads = () => [{axes: [0, 0], buttons: [{pressed: true}]}]");
        wait_for("a second player", || (rooms(&address)[0]["players"] == 3).then_some(()));

        let first_seat = wait_for_player(&address, name, |_| true)["id"].clone();
        assert_eq!(browser.evaluate("document.scripts.length"), 3);
        browser.reload();
        browser.wait_frames();
        assert_eq!(wait_for_player(&address, name, |it| it["away"] == false)["id"], first_seat);
        assert_eq!(rooms(&address)[0]["players"], 3);
        assert_eq!(
            (browser.evaluate("document.scripts.length"), &browser.errors),
            (json!(3), &vec![])
        );
    });
}

#[test]
#[ignore = "needs Chromium and Xvfb"]
fn a_hidden_tab_releases_its_keys_and_shows_the_current_game_when_it_returns() {
    isolated(|| {
        let (_server, address) = serve_built_in(&[]);
        let (mut ann, _) = Peer::connect(&address, "den").send_hello(json!({"name": "Ann"}));
        let mut browser = Chromium::new(DESKTOP_SIZE, false);
        let began = Instant::now();
        browser.open(&format!("http://{address}/rooms/den#name=Bob"));
        let seat = ann.player("Bob", |_| true)["id"].clone();
        browser.wait_frames();
        browser.key("ArrowRight", true);
        ann.player("Bob", |it| number_in(it, "vx") > 0.0);
        println!("moving after {:.2?}", began.elapsed());
        browser.hide(true);
        ann.player("Bob", |it| it["away"] == true && it["vx"] == 0.0);
        ann.send(json!({"command": {"level": "glimmer-cave"}}));
        ann.next_of("level");
        let brightness = |browser: &mut Chromium| {
            let pixels = browser.screenshot("after-hiding").pixels;
            pixels.iter().map(|pixel| usize::from(pixel[1])).sum::<usize>() / pixels.len()
        };
        browser.hide(false);
        assert_eq!(ann.player("Bob", |it| it["away"] == false)["id"], seat);
        for _ in 0..30 {
            assert_eq!(ann.player("Bob", |_| true)["vx"], 0.0);
        }
        wait_for("the cave", || (brightness(&mut browser) < 110).then_some(()));
        assert!(browser.errors.is_empty(), "{:?}", browser.errors);
    });
}

#[test]
#[ignore = "needs Chromium and Xvfb"]
fn the_download_is_at_most_3_mb_and_is_not_repeated() {
    isolated(|| {
        let (_server, address) = serve_built_in(&[]);
        let mut browser = Chromium::new(DESKTOP_SIZE, false);
        let sizes = [1, 2].map(|visit| {
            browser.open(&format!("http://{address}/rooms/den?{visit}#name=Visit+{visit}"));
            wait_for_player(&address, &format!("Visit+{visit}"), |_| true);
            let sum =
                "performance.getEntries().reduce((sum, it) => sum + (it.transferSize ?? 0), 0)";
            browser.evaluate(sum).as_u64().unwrap()
        });
        println!("bytes downloaded: {sizes:?}");
        assert!((500_000..=3_000_000).contains(&sizes[0]) && sizes[1] < 5_000);
    });
}

#[test]
#[ignore = "needs Chromium"]
fn ime_and_paste_type_into_the_chat_and_only_game_keys_prevent_the_default() {
    isolated(|| {
        let (_server, address) = serve_built_in(&[]);
        let mut browser = Chromium::new(DESKTOP_SIZE, false);
        browser.add_script(r#"localStorage['settings.toml'] = 'keys = {left = ["Slash"], right = ["Apostrophe"]}'"#);
        browser.open(&format!("http://{address}/rooms/den#name=Bob"));
        wait_for_player(&address, "Bob", |it| it["away"] == false);
        browser.wait_frames();
        for (key, way) in [("Slash", "left"), ("Quote", "right")] {
            browser.press(key);
            wait_for_player(&address, "Bob", |it| it["facing"] == way);
        }
        wait_for("the chat", || {
            browser.press("F1");
            (browser.evaluate("document.activeElement.tagName") == "INPUT").then_some(())
        });
        browser.call(
            "Input.imeSetComposition",
            json!({"text": "にほん", "selectionStart": 3, "selectionEnd": 3}),
        );
        // This Enter confirms the IME composition, and must not send the message.
        browser.press("Enter");
        browser.call("Input.insertText", json!({"text": "日本"}));
        browser.wait_frames();
        for command in ["selectAll", "copy", "paste", "paste"] {
            browser.call(
                "Input.dispatchKeyEvent",
                json!({"type": "rawKeyDown", "commands": [command]}),
            );
        }
        browser.wait_frames();
        browser.screenshot("chat");
        let mut observer = spectator(&address);
        browser.press("Enter");
        assert_eq!(observer.next_of("chat")["text"], "日本日本");

        for (event, is_prevented) in [
            ("code: 'Slash', key: '/'", true),
            ("code: 'Quote', key: '\\''", true),
            ("code: 'Backspace', key: 'Backspace'", true),
            ("code: 'F5', key: 'F5'", false),
            ("code: 'KeyR', key: 'r', ctrlKey: true", false),
            ("code: 'KeyL', key: 'l', metaKey: true", false),
        ] {
            let press = format!(
                "!canvas.dispatchEvent(new KeyboardEvent('keydown', {{cancelable: true, {event}}}))"
            );
            assert_eq!(browser.evaluate(&press), is_prevented, "{event}");
        }
        assert!(browser.errors.is_empty(), "{:?}", browser.errors);
    });
}
