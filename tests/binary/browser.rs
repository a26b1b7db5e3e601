//! The browser client in a real Chromium. These need `web/build` to have run.

use std::time::Instant;

use serde_json::{Value, json};

use crate::chromium::Chromium;
use crate::display::{Display, RED};
use crate::isolation::isolated;
use crate::peer::Peer;
use crate::process::{serve_built_in, wait_for};
use crate::visitors::{get, rooms};

pub(crate) const DESK: [u32; 2] = [960, 540];

/// Make it just before it is needed: a server drops a peer that reads nothing for 10 s.
pub(crate) fn spectator(address: &str) -> Peer {
    Peer::connect(address, "den").greet(json!({"spectate": true})).0
}

/// The player, once `holds` is true of them from now on.
#[track_caller]
pub(crate) fn seen(address: &str, name: &str, holds: impl Fn(&Value) -> bool) -> Value {
    let mut eye = spectator(address);
    let player = eye.player(name, holds);
    eye.leave();
    player
}

pub(crate) fn figure(player: &Value, field: &str) -> f64 {
    player[field].as_f64().unwrap()
}

#[test]
#[ignore = "needs Chromium and Xvfb"]
fn a_link_joins_its_room_beside_a_desktop_player_with_keys_sound_a_pad_and_saved_settings() {
    isolated(|| {
        let (display, (_server, address)) = (Display::new(), serve_built_in(&[]));
        assert!(get(&address, "/rooms/den").contains("glcanvas"), "run web/build first");
        let (_ann, window) = display.join(&format!("{address}/rooms/den"), "Ann");
        display.wait_for_the_game(&window);
        let (mut browser, name) = (Chromium::new(DESK, false), "<script>alert(1)</script>");
        let overhear = "window.loudest = 0; const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (time) {
            loudest = Math.max(loudest, ...this.buffer.getChannelData(0)); start.call(this, time) }";
        browser.add_script(overhear);
        browser.open(&format!("http://{address}/rooms/den"));
        let mut eye = spectator(&address);
        let guest =
            &eye.until(|it| it["snapshot"]["entities"][1]["name"].as_str().map(String::from));
        assert!(guest.starts_with("Guest "));
        let start = figure(&seen(&address, guest, |_| true), "x");
        browser.pass_frames();
        browser.key("ArrowRight", true);
        seen(&address, guest, |it| figure(it, "x") > start + 30.0);
        browser.key("ArrowRight", false);
        seen(&address, guest, |it| it["vx"] == 0.0);

        browser.press("Escape ArrowDown ArrowDown Enter");
        browser.press(&["Backspace"; 10].join(" "));
        browser.write(name);
        browser.press("Escape Escape");
        seen(&address, name, |_| true);
        browser.pass_frames();
        assert!(!browser.picture("desk").find(RED).is_empty(), "Ann is not drawn");
        wait_for("sound", || (browser.evaluate("loudest").as_f64() > Some(0.02)).then_some(()));

        browser
            .evaluate("navigator.getGamepads = () => [{axes: [0, 0], buttons: [{pressed: true}]}]");
        browser.pass_frames();
        browser.evaluate(
            "navigator.getGamepads = () => [{axes: [0, 0], buttons: [{pressed: false}]}]",
        );
        browser.pass_frames();
        browser
            .evaluate("navigator.getGamepads = () => [{axes: [0, 0], buttons: [{pressed: true}]}]");
        wait_for("a second player", || (rooms(&address)[0]["players"] == 3).then_some(()));

        let first_seat = seen(&address, name, |_| true)["id"].clone();
        assert_eq!(browser.evaluate("document.scripts.length"), 3);
        browser.reload();
        browser.pass_frames();
        assert_eq!(seen(&address, name, |it| it["away"] == false)["id"], first_seat);
        assert_eq!(rooms(&address)[0]["players"], 3);
        assert_eq!(
            (browser.evaluate("document.scripts.length"), &browser.surprises),
            (json!(3), &vec![])
        );
    });
}

#[test]
#[ignore = "needs Chromium and Xvfb"]
fn a_hidden_tab_lets_go_of_its_keys_and_comes_back_on_the_game_as_it_is() {
    isolated(|| {
        let (_server, address) = serve_built_in(&[]);
        let (mut ann, _) = Peer::connect(&address, "den").greet(json!({"name": "Ann"}));
        let mut browser = Chromium::new(DESK, false);
        let began = Instant::now();
        browser.open(&format!("http://{address}/rooms/den#name=Bob"));
        let seat = ann.player("Bob", |_| true)["id"].clone();
        browser.pass_frames();
        browser.key("ArrowRight", true);
        ann.player("Bob", |it| figure(it, "vx") > 0.0);
        println!("moving after {:.2?}", began.elapsed());
        browser.hide(true);
        ann.player("Bob", |it| it["away"] == true && it["vx"] == 0.0);
        ann.send(json!({"command": {"level": "glimmer-cave"}}));
        ann.next_of("level");
        let brightness = |browser: &mut Chromium| {
            let pixels = browser.picture("after-hiding").pixels;
            pixels.iter().map(|pixel| usize::from(pixel[1])).sum::<usize>() / pixels.len()
        };
        browser.hide(false);
        assert_eq!(ann.player("Bob", |it| it["away"] == false)["id"], seat);
        (0..30).for_each(|_| assert_eq!(ann.player("Bob", |_| true)["vx"], 0.0));
        wait_for("the cave", || (brightness(&mut browser) < 110).then_some(()));
        assert!(browser.surprises.is_empty(), "{:?}", browser.surprises);
    });
}

#[test]
#[ignore = "needs Chromium and Xvfb"]
fn the_download_is_at_most_3_mb_and_is_not_repeated() {
    isolated(|| {
        let (_server, address) = serve_built_in(&[]);
        let mut browser = Chromium::new(DESK, false);
        let sizes = [1, 2].map(|visit| {
            browser.open(&format!("http://{address}/rooms/den?{visit}#name=Visit+{visit}"));
            seen(&address, &format!("Visit+{visit}"), |_| true);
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
fn an_input_method_and_a_paste_type_into_the_chat_and_only_the_games_keys_are_kept_from_the_browser()
 {
    isolated(|| {
        let (_server, address) = serve_built_in(&[]);
        let mut browser = Chromium::new(DESK, false);
        browser.add_script(r#"localStorage['settings.toml'] = 'keys = {left = ["Slash"], right = ["Apostrophe"]}'"#);
        browser.open(&format!("http://{address}/rooms/den#name=Bob"));
        seen(&address, "Bob", |it| it["away"] == false);
        browser.pass_frames();
        for (key, way) in [("Slash", "left"), ("Quote", "right")] {
            browser.press(key);
            seen(&address, "Bob", |it| it["facing"] == way);
        }
        wait_for("the chat", || {
            browser.press("F1");
            (browser.evaluate("document.activeElement.tagName") == "INPUT").then_some(())
        });
        browser.call(
            "Input.imeSetComposition",
            json!({"text": "にほん", "selectionStart": 3, "selectionEnd": 3}),
        );
        // This Enter belongs to the input method.
        browser.press("Enter");
        browser.call("Input.insertText", json!({"text": "日本"}));
        browser.pass_frames();
        for command in ["selectAll", "copy", "paste", "paste"] {
            browser.call(
                "Input.dispatchKeyEvent",
                json!({"type": "rawKeyDown", "commands": [command]}),
            );
        }
        browser.pass_frames();
        browser.picture("chat");
        let mut eye = spectator(&address);
        browser.press("Enter");
        assert_eq!(eye.next_of("chat")["text"], "日本日本");

        for (event, is_kept) in [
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
            assert_eq!(browser.evaluate(&press), is_kept, "{event}");
        }
        assert!(browser.surprises.is_empty(), "{:?}", browser.surprises);
    });
}
