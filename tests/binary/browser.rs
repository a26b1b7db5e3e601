//! The browser client in a real Chromium. These need `web/build` to have run.

use std::time::Instant;

use serde_json::{Value, json};

use crate::chromium::Chromium;
use crate::display::{Display, GOLD, RED};
use crate::peer::Peer;
use crate::process::{serve_built_in, wait_for};
use crate::visitors::{get, rooms, wait_for_refusals};

const DESK: [u32; 2] = [960, 540];

/// The player, once `holds` is true of them from now on.
#[track_caller]
fn seen(address: &str, name: &str, holds: impl Fn(&Value) -> bool) -> Value {
    let (mut eye, _) = Peer::connect(address, "den").greet(json!({"spectate": true}));
    let player = eye.player(name, holds);
    eye.leave();
    player
}

fn figure(player: &Value, field: &str) -> f64 {
    player[field].as_f64().unwrap()
}

#[test]
#[ignore = "needs Chromium and Xvfb"]
fn a_link_joins_its_room_beside_a_desktop_player_with_keys_sound_a_pad_and_saved_settings() {
    let (display, (_server, address)) = (Display::new(), serve_built_in(&[]));
    assert!(get(&address, "/rooms/den").contains("glcanvas"), "run web/build first");
    let (_ann, window) = display.join(&format!("{address}/rooms/den"), "Ann");
    display.wait_for_the_game(&window);
    let (mut browser, name) = (Chromium::new(DESK, false), "<script>alert(1)</script>");
    let overhear = "window.loudest = 0; const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (time) {
            loudest = Math.max(loudest, ...this.buffer.getChannelData(0)); start.call(this, time) }";
    browser.call("Page.addScriptToEvaluateOnNewDocument", json!({"source": overhear}));
    browser.open(&format!("http://{address}/rooms/den"));
    let (mut eye, _) = Peer::connect(&address, "den").greet(json!({"spectate": true}));
    let guest = &eye.until(|it| it["snapshot"]["entities"][1]["name"].as_str().map(String::from));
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

    browser.evaluate("navigator.getGamepads = () => [{axes: [0, 0], buttons: [{pressed: true}]}]");
    browser.pass_frames();
    browser.evaluate("navigator.getGamepads = () => [{axes: [0, 0], buttons: [{pressed: false}]}]");
    browser.pass_frames();
    browser.evaluate("navigator.getGamepads = () => [{axes: [0, 0], buttons: [{pressed: true}]}]");
    wait_for("a second player", || (rooms(&address)[0]["players"] == 3).then_some(()));

    let first_seat = seen(&address, name, |_| true)["id"].clone();
    browser.call("Page.reload", json!({}));
    seen(&address, name, |it| it["id"] != first_seat);
    assert_eq!(rooms(&address)[0]["players"], 2);
    assert_eq!(
        (browser.evaluate("document.scripts.length"), &browser.surprises),
        (json!(2), &vec![])
    );
}

#[test]
#[ignore = "needs Chromium and Xvfb"]
fn a_phone_types_a_password_and_plays_by_touch() {
    let _turn = Display::new();
    for (view, screen, stick, jump) in [
        ("phone", [844, 390], [96, 316], [785, 310]),
        ("phone-upright", [390, 844], [96, 727], [331, 720]),
    ] {
        let (_server, address) = serve_built_in(&[]);
        let (mut owner, _) = Peer::connect(&address, "den").greet(json!({"name": "Ann"}));
        owner.send(json!({"command": {"password": "sésame"}}));
        owner.next_of("chat");
        let mut phone = Chromium::new(screen, true);
        phone.open(&format!("http://{address}/rooms/den#name=Bob"));
        wait_for_refusals(&address, "password", 1);
        phone.pass_frames();
        // The row that has the focus has the lowest gold on screen.
        let question = phone.picture(&format!("{view}-password"));
        let (x, y) = question.find(GOLD).pop().unwrap();
        let field = [x, y].map(|pixels| pixels as u32 * screen[0] / question.width as u32 - 8);
        phone.answer = Some("sésame");
        phone.tap(field);
        let (mut eye, _) =
            Peer::connect(&address, "den").greet(json!({"spectate": true, "password": "sésame"}));
        eye.player("Bob", |it| it["state"] == "idle");
        phone.pass_frames();
        phone.touch(&[[stick[0] + 25, stick[1]]]);
        eye.player("Bob", |it| (80.0..100.0).contains(&figure(it, "vx")));
        phone.touch(&[]);
        eye.player("Bob", |it| it["vx"] == 0.0);
        phone.touch(&[[stick[0] + 60, stick[1]]]);
        eye.player("Bob", |it| figure(it, "vx") > 120.0);
        phone.touch(&[[stick[0] + 60, stick[1]], jump]);
        eye.player("Bob", |it| it["state"] == "jump");
        phone.picture(view);
        assert_eq!(phone.surprises, [(); 0].map(|()| Value::Null));
    }
}

#[test]
#[ignore = "needs Chromium and Xvfb"]
fn a_hidden_tab_lets_go_of_its_keys_and_comes_back_on_the_game_as_it_is() {
    let (_turn, (_server, address)) = (Display::new(), serve_built_in(&[]));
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
}

#[test]
#[ignore = "needs Chromium and Xvfb"]
fn the_download_is_at_most_3_mb_and_is_not_repeated() {
    let (_turn, (_server, address)) = (Display::new(), serve_built_in(&[]));
    let mut browser = Chromium::new(DESK, false);
    let sizes = [1, 2].map(|visit| {
        browser.open(&format!("http://{address}/rooms/den?{visit}#name=Visit+{visit}"));
        seen(&address, &format!("Visit+{visit}"), |_| true);
        let sum = "performance.getEntries().reduce((sum, it) => sum + (it.transferSize ?? 0), 0)";
        browser.evaluate(sum).as_u64().unwrap()
    });
    println!("bytes downloaded: {sizes:?}");
    assert!((500_000..=3_000_000).contains(&sizes[0]) && sizes[1] < 5_000);
}
