//! The browser client on an emulated phone, worked by touch alone.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::browser::{figure, spectator};
use crate::chromium::Chromium;
use crate::display::{BLUE, Colour, GOLD};
use crate::isolation::isolated;
use crate::peer::Peer;
use crate::process::{YARD, serve, serve_built_in, wait_for};
use crate::visitors::{rooms, wait_for_refusals};

const SIDEWAYS: [u32; 2] = [844, 390];
const WHITE: Colour = [0xff; 3];

fn join(address: &str, screen: [u32; 2]) -> Chromium {
    let mut phone = Chromium::new(screen, true);
    phone.open(&format!("http://{address}/rooms/den#name=Bob"));
    phone
}

/// Taps the page's one text field, which must get the focus from that alone. Returns its box.
fn tap_the_field(phone: &mut Chromium) -> [u32; 4] {
    phone.wait_until("document.querySelectorAll('input').length == 1");
    assert_eq!(phone.evaluate("document.activeElement.tagName"), "CANVAS");
    let area = phone.evaluate("document.querySelector('input').getBoundingClientRect().toJSON()");
    let area @ [left, top, width, height] =
        ["x", "y", "width", "height"].map(|it| figure(&area, it) as u32);
    phone.tap([left + width / 2, top + height / 2]);
    phone.wait_until("document.activeElement.tagName == 'INPUT'");
    area
}

/// Outlasts every guard against double taps. Like the game, it counts a frame as 100 ms at most.
fn take_time_to_read(phone: &mut Chromium) {
    phone.evaluate(
        "(async () => { for (let left = 900; left > 0; ) {
            const before = performance.now();
            await new Promise(requestAnimationFrame);
            left -= Math.min(100, performance.now() - before);
        } })()",
    );
}

/// The place of a menu's row, counted from the last as 1, once the player has had time to read it.
fn row(phone: &mut Chromium, menu: &str, from_the_end: usize) -> [u32; 2] {
    take_time_to_read(phone);
    let picture = phone.picture(&format!("phone-{menu}"));
    let middle = picture.width / 2;
    let has_text = |line: &[Colour]| {
        line[middle - 280..middle + 280].iter().any(|it| [WHITE, GOLD].contains(it))
    };
    let lines = Vec::from_iter(picture.pixels.chunks(picture.width).map(has_text));
    let mut tops = (1..lines.len()).rev().filter(|&y| lines[y] && !lines[y - 1]);
    [middle as u32 / 2, tops.nth(from_the_end - 1).unwrap() as u32 / 2 + 4]
}

fn tap_row(phone: &mut Chromium, menu: &str, from_the_end: usize) {
    let place = row(phone, menu, from_the_end);
    phone.tap(place);
}

fn open_the_menu(phone: &mut Chromium) {
    wait_for("the game", || phone.picture("phone-game").has_the_hud().then_some(()));
    phone.tap([SIDEWAYS[0] - 15, 15]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_types_a_password_and_plays_by_touch() {
    isolated(|| {
        for (view, screen, stick, jump) in [
            ("phone", SIDEWAYS, [96, 316], [785, 310]),
            ("phone-upright", [390, 844], [96, 727], [331, 720]),
        ] {
            let (_server, address) = serve_built_in(&[]);
            let (mut owner, _) = Peer::connect(&address, "den").greet(json!({"name": "Ann"}));
            owner.send(json!({"command": {"password": "sésame"}}));
            owner.next_of("chat");
            let mut phone = join(&address, screen);
            wait_for_refusals(&address, "password", 1);
            tap_the_field(&mut phone);
            phone.write("sésame");
            assert_eq!(phone.evaluate("document.activeElement.type"), "password");
            phone.picture(&format!("{view}-password"));
            phone.press("Enter");
            wait_for("Bob, who starts behind the stick", || {
                let picture = phone.picture(&format!("{view}-start"));
                let is_bobs = |pixel: &&Colour| (0..3).all(|it| pixel[it].abs_diff(BLUE[it]) < 45);
                let lower_half =
                    picture.pixels.chunks(picture.width).skip(screen[1] as usize + 100);
                let bob = lower_half.flat_map(|line| &line[..300]).filter(is_bobs);
                (picture.has_the_hud() && bob.count() > 200).then_some(())
            });
            let (mut eye, _) = Peer::connect(&address, "den")
                .greet(json!({"spectate": true, "password": "sésame"}));
            eye.player("Bob", |it| it["state"] == "idle");
            let (resting, walk, run) =
                ([8, screen[1] / 2], [stick[0] + 25, stick[1]], [stick[0] + 60, stick[1]]);
            phone.touch(&[resting, walk]);
            eye.player("Bob", |it| (80.0..100.0).contains(&figure(it, "vx")));
            phone.touch(&[]);
            eye.player("Bob", |it| it["vx"] == 0.0);
            phone.touch(&[run]);
            eye.player("Bob", |it| figure(it, "vx") > 120.0);
            phone.touch(&[run, jump]);
            eye.player("Bob", |it| it["state"] == "jump");
            phone.picture(view);
            assert_eq!(phone.surprises, [(); 0].map(|()| Value::Null));
        }
    });
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_reads_old_lines_and_stays_in_the_game_through_15_seconds_of_typing() {
    isolated(|| {
        let (_server, address) = serve(&YARD, &[]);
        let mut phone = join(&address, SIDEWAYS);
        open_the_menu(&mut phone);
        let (mut ann, _) = Peer::connect(&address, "den").greet(json!({"name": "Ann"}));
        for number in 0..9 {
            ann.send(json!({"chat": {"text": format!("{number} {}", "a line that needs two rows ".repeat(3))}}));
        }
        (0..9).for_each(|_| drop(ann.next_of("chat")));
        ann.leave();
        wait_for("Ann to leave", || (rooms(&address)[0]["players"] == 1).then_some(()));
        tap_row(&mut phone, "menu", 5);
        tap_row(&mut phone, "people", 4);
        let [left, top, width, height] = tap_the_field(&mut phone);

        let history = |phone: &mut Chromium, name| {
            let text = phone.picture(name).find(WHITE).into_iter();
            Vec::from_iter(text.filter(|&(x, y)| x < 600 && (170..2 * top as i32).contains(&y)))
        };
        let latest = history(&mut phone, "phone-chat");
        phone.swipe([100, 100], 380);
        assert!(!latest.is_empty() && history(&mut phone, "phone-chat-scrolled") != latest);
        phone.swipe([100, top - 5], 0);
        assert!(history(&mut phone, "phone-chat") == latest);

        let mut eye = spectator(&address);
        let line = "I'm 1/2 there ✓";
        for character in line.chars() {
            phone.call("Input.insertText", json!({"text": character}));
            let typed = Instant::now();
            eye.player("Bob", |bob| {
                bob["away"] == false && typed.elapsed() >= Duration::from_secs(1)
            });
        }
        eye.leave();
        phone.picture("phone-typing");
        let mut eye = spectator(&address);
        phone.tap([left + width + 20, top + height / 2]);
        assert_eq!(eye.next_of("chat")["text"], line);
        phone.wait_until("!document.querySelector('input')");
        assert!(phone.surprises.is_empty(), "{:?}", phone.surprises);
    });
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_scrolls_the_scores_respawns_and_leaves_only_when_it_means_to() {
    isolated(|| {
        let (_server, address) = serve(&YARD, &["--bots", "20"]);
        let mut phone = join(&address, SIDEWAYS);
        open_the_menu(&mut phone);
        tap_row(&mut phone, "menu", 7);
        // The bright pixels in the column of names, below the player's own row.
        let names = |phone: &mut Chromium, name| {
            let picture = phone.picture(name);
            let column = picture.pixels.chunks(picture.width).skip(250).take(300);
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

        let respawn = row(&mut phone, "menu", 4);
        let mut eye = spectator(&address);
        phone.tap(respawn);
        eye.player("Bob", |it| it["state"] == "dead");
        eye.leave();

        open_the_menu(&mut phone);
        let leave = row(&mut phone, "menu", 1);
        phone.tap(leave);
        let yes = row(&mut phone, "question", 1);
        tap_row(&mut phone, "question", 2);
        take_time_to_read(&mut phone);
        // A double tap whose second half lands on the answer.
        for place in [leave, yes] {
            phone.touch(&[place]);
            phone.touch(&[]);
            phone.evaluate("new Promise(requestAnimationFrame)");
        }
        assert_eq!(row(&mut phone, "question", 1), yes);
        assert_eq!(rooms(&address)[0]["players"], 1);
        phone.tap(yes);
        wait_for("Bob to leave", || (rooms(&address)[0]["players"] != 1).then_some(()));
        row(&mut phone, "left", 1);
    });
}
