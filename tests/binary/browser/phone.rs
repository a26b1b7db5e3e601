//! The browser client on an emulated phone, driven by touch alone.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::browser::chromium::Chromium;
use crate::browser::spectator::{number_in, spectator};
use crate::support::http::{rooms, wait_for_refusals};
use crate::support::peer::Peer;
use crate::support::process::{YARD, serve, serve_built_in};
use crate::support::wait::wait_for;
use crate::window::display::{BLUE, COIN, Colour, GOLD};
use crate::window::isolation::isolated;

const LANDSCAPE: [u32; 2] = [844, 390];
/// The pixels at the bottom of the screen, where a busy machine gets a warning about its link.
const NOTICE_HEIGHT: usize = 42;
const INK: Colour = [0x21, 0x18, 0x2f];
const WHITE: Colour = [0xff; 3];

fn join(address: &str, screen: [u32; 2]) -> Chromium {
    let mut phone = Chromium::new(screen, true);
    phone.open(&format!("http://{address}/rooms/den#name=Bob"));
    phone
}

/// Taps the page's only text field, and checks that the tap focuses it. Returns its rectangle.
fn tap_text_field(phone: &mut Chromium) -> [u32; 4] {
    phone.wait_until("document.querySelectorAll('input').length == 1");
    assert_eq!(phone.evaluate("document.activeElement.tagName"), "CANVAS");
    let area = phone.evaluate("document.querySelector('input').getBoundingClientRect().toJSON()");
    let area @ [left, top, width, height] =
        ["x", "y", "width", "height"].map(|it| number_in(&area, it) as u32);
    phone.tap([left + width / 2, top + height / 2]);
    phone.wait_until("document.activeElement.tagName == 'INPUT'");
    area
}

/// Waits until no double-tap guard is active. Like the game, it counts a frame as 100 ms at most.
fn wait_out_tap_guard(phone: &mut Chromium) {
    phone.evaluate(
        "(async () => { for (let left = 900; left > 0; ) {
            const before = performance.now();
            await new Promise(requestAnimationFrame);
            left -= Math.min(100, performance.now() - before);
        } })()",
    );
}

/// Waits until a menu accepts taps, and returns the positions of its rows from the focused one on.
fn rows(phone: &mut Chromium, menu: &str) -> Vec<[u32; 2]> {
    wait_out_tap_guard(phone);
    let screenshot = phone.screenshot(&format!("phone-{menu}"));
    let middle = screenshot.width / 2;
    let tops = |colours: &[Colour]| {
        let has_text = |line: &[Colour]| {
            line[middle - 280..middle + 280].iter().any(|it| colours.contains(it))
        };
        let lines = Vec::from_iter(screenshot.pixels.chunks(screenshot.width).map(has_text));
        Vec::from_iter((1..lines.len() - NOTICE_HEIGHT).filter(|&y| lines[y] && !lines[y - 1]))
    };
    let focused = tops(&[GOLD]).pop().unwrap();
    let rows = tops(&[WHITE, GOLD]).into_iter().filter(|&top| top >= focused);
    rows.map(|top| [middle as u32 / 2, top as u32 / 2 + 4]).collect()
}

fn last_row(phone: &mut Chromium, menu: &str) -> [u32; 2] {
    rows(phone, menu).pop().unwrap()
}

/// The first row is number 0.
fn tap_row(phone: &mut Chromium, menu: &str, index: usize) {
    let place = rows(phone, menu)[index];
    phone.tap(place);
}

fn open_menu(phone: &mut Chromium) {
    wait_for("the game", || phone.screenshot("phone-game").has_hud().then_some(()));
    phone.tap([LANDSCAPE[0] - 15, 15]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_types_a_password_and_plays_by_touch() {
    isolated(|| {
        for (view, screen, ground, stick, jump) in [
            ("phone", LANDSCAPE, 636, [96, 316], [785, 310]),
            ("phone-upright", [390, 844], 783, [96, 717], [331, 710]),
        ] {
            let (_server, address) = serve_built_in(&[]);
            let (mut owner, _) = Peer::connect(&address, "den").send_hello(json!({"name": "Ann"}));
            owner.send(json!({"command": {"password": "sésame"}}));
            owner.next_of("chat");
            let mut phone = join(&address, screen);
            wait_for_refusals(&address, "password", 1);
            tap_text_field(&mut phone);
            phone.write("sésame");
            assert_eq!(phone.evaluate("document.activeElement.type"), "password");
            phone.screenshot(&format!("{view}-password"));
            phone.press("Enter");
            wait_for("Bob, who starts behind the stick on a phone held sideways", || {
                let screenshot = phone.screenshot(&format!("{view}-start"));
                let is_bobs = |pixel: &&Colour| (0..3).all(|it| pixel[it].abs_diff(BLUE[it]) < 45);
                let on_the_ground = screenshot.pixels.chunks(screenshot.width).skip(ground - 80);
                let bob = on_the_ground.take(80).flat_map(|line| &line[..400]).filter(is_bobs);
                (screenshot.has_hud() && bob.count() > 200).then_some(())
            });
            let (mut observer, _) = Peer::connect(&address, "den")
                .send_hello(json!({"spectate": true, "password": "sésame"}));
            observer.player("Bob", |it| it["state"] == "idle");
            let (resting, walk, run) =
                ([8, screen[1] / 2], [stick[0] + 25, stick[1]], [stick[0] + 60, stick[1]]);
            phone.touch(&[resting, walk]);
            observer.player("Bob", |it| (80.0..100.0).contains(&number_in(it, "vx")));
            phone.touch(&[]);
            observer.player("Bob", |it| it["vx"] == 0.0);
            phone.touch(&[run]);
            observer.player("Bob", |it| number_in(it, "vx") > 120.0);
            phone.touch(&[run, jump]);
            observer.player("Bob", |it| it["state"] == "jump");
            phone.screenshot(view);
            assert!(phone.errors.is_empty(), "{:?}", phone.errors);
        }
    });
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_scrolls_the_chat_and_stays_connected_through_15_seconds_of_typing() {
    isolated(|| {
        let (_server, address) = serve(&YARD, &[]);
        let mut phone = join(&address, LANDSCAPE);
        open_menu(&mut phone);
        let (mut ann, _) = Peer::connect(&address, "den").send_hello(json!({"name": "Ann"}));
        for number in 0..9 {
            ann.send(json!({"chat": {"text": format!("{number} {}", "a line that needs two rows ".repeat(3))}}));
        }
        for _ in 0..9 {
            ann.next_of("chat");
        }
        ann.leave();
        wait_for("Ann to leave", || (rooms(&address)[0]["players"] == 1).then_some(()));
        tap_row(&mut phone, "menu", 3);
        tap_row(&mut phone, "people", 0);
        let [left, top, width, height] = tap_text_field(&mut phone);

        let history = |phone: &mut Chromium, name| {
            let text = phone.screenshot(name).find(WHITE).into_iter();
            Vec::from_iter(text.filter(|&(x, y)| x < 600 && (170..2 * top as i32).contains(&y)))
        };
        let latest = history(&mut phone, "phone-chat");
        phone.swipe([100, 100], 380);
        assert!(!latest.is_empty() && history(&mut phone, "phone-chat-scrolled") != latest);
        phone.swipe([100, top - 5], 0);
        assert!(history(&mut phone, "phone-chat") == latest);

        let mut observer = spectator(&address);
        let line = "I'm 1/2 there ✓";
        for character in line.chars() {
            phone.call("Input.insertText", json!({"text": character}));
            let typed = Instant::now();
            observer.player("Bob", |bob| {
                bob["away"] == false && typed.elapsed() >= Duration::from_secs(1)
            });
        }
        observer.leave();
        phone.screenshot("phone-typing");
        let mut observer = spectator(&address);
        phone.tap([left + width + 20, top + height / 2]);
        assert_eq!(observer.next_of("chat")["text"], line);
        phone.wait_until("!document.querySelector('input')");
        assert!(phone.errors.is_empty(), "{:?}", phone.errors);
    });
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_scrolls_the_scores_respawns_and_does_not_leave_on_a_double_tap() {
    isolated(|| {
        let (_server, address) = serve(&YARD, &["--bots", "20"]);
        let mut phone = join(&address, LANDSCAPE);
        open_menu(&mut phone);
        tap_row(&mut phone, "menu", 1);
        // Returns a mask of the bright pixels in the column of names, below the player's own row.
        let names = |phone: &mut Chromium, name| {
            let screenshot = phone.screenshot(name);
            let column = screenshot.pixels.chunks(screenshot.width).skip(250).take(300);
            Vec::from_iter(
                column.flat_map(|line| &line[510..700]).map(|it| it.iter().any(|&it| it > 150)),
            )
        };
        let first_names = names(&mut phone, "phone-scores");
        phone.swipe([420, 300], 150);
        assert!(names(&mut phone, "phone-scores-scrolled") != first_names);
        phone.swipe([420, 150], 380);
        assert!(names(&mut phone, "phone-scores") == first_names);
        phone.tap([420, 200]);

        let respawn = rows(&mut phone, "menu")[4];
        let mut observer = spectator(&address);
        phone.tap(respawn);
        observer.player("Bob", |it| it["state"] == "dead");
        observer.leave();

        open_menu(&mut phone);
        let leave = last_row(&mut phone, "menu");
        phone.tap(leave);
        let yes = last_row(&mut phone, "question");
        tap_row(&mut phone, "question", 0);
        wait_out_tap_guard(&mut phone);
        // The second tap of this double tap lands on the confirmation button.
        for place in [leave, yes] {
            phone.touch(&[place]);
            phone.touch(&[]);
            phone.evaluate("new Promise(requestAnimationFrame)");
        }
        assert_eq!(last_row(&mut phone, "question"), yes);
        assert_eq!(rooms(&address)[0]["players"], 1);
        phone.tap(yes);
        wait_for("Bob to leave", || (rooms(&address)[0]["players"] != 1).then_some(()));
        last_row(&mut phone, "left");
    });
}

#[test]
#[ignore = "needs Chromium"]
fn an_upright_phone_has_large_text_at_any_density_and_says_a_phrase_in_two_taps() {
    isolated(|| {
        let (_server, address) = serve_built_in(&[]);
        let mut phone = join(&address, [360, 740]);
        for density in [1, 3, 2] {
            let screen =
                json!({"width": 360, "height": 740, "deviceScaleFactor": density, "mobile": true});
            phone.call("Emulation.setDeviceMetricsOverride", screen);
            phone.reload();
            // The first sign is in the smallest text. A stroke of a letter is one pixel of the font wide.
            let stroke = wait_for("the sign", || {
                let screenshot = phone.screenshot(&format!("phone-density-{density}"));
                screenshot.find(COIN).first()?;
                let lines = screenshot.pixels.chunks(screenshot.width).skip(150 * density);
                let right_half = lines.take(300 * density).map(|line| &line[line.len() * 2 / 3..]);
                let strokes = right_half.flat_map(|line| line[..line.len() - 8].windows(8));
                let starts = strokes.filter(|it| it[0] == INK && it[1] == WHITE);
                starts.map(|it| it[1..].iter().take_while(|&&it| it == WHITE).count()).min()
            });
            assert!(stroke as f64 / density as f64 >= 1.3, "{stroke} pixels at density {density}");
        }

        phone.tap([197, 560]);
        wait_out_tap_guard(&mut phone);
        let gold = phone.screenshot("phone-phrases").find(GOLD);
        let (x, y) = gold.into_iter().find(|&(_, y)| y > 250).expect("the first phrase is chosen");
        let mut observer = spectator(&address);
        phone.tap([x as u32 / 2 + 10, y as u32 / 2 + 10]);
        assert_eq!(observer.next_of("chat")["text"], "Hello!");
        phone.screenshot("phone-bubble");
        assert!(phone.errors.is_empty(), "{:?}", phone.errors);
    });
}
