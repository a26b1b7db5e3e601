//! Building one level from a window and from a real Chromium. These need `cargo web` to have run.

use serde_json::json;
use stompede::shared::Cell;

use crate::browser::chromium::{Chromium, DESKTOP_SIZE};
use crate::support::wait::wait_for;
use crate::window::display::{BLUE, Display};
use crate::window::editor::{Editor, PASSING, at, count};
use crate::window::isolation::isolated;

fn join(editor: &Editor, size: [u32; 2], is_phone: bool) -> Chromium {
    let mut browser = Chromium::new(size, is_phone);
    browser.open(&format!("http://{}/#name=Bob", editor.address));
    browser.wait_until("document.getElementById('notice')?.hidden");
    let is_on_badge = |&(x, y): &(i32, i32)| x > 50 && y < size[1] as i32 / 2;
    wait_for("the editor", || {
        browser.screenshot("editor").find(PASSING).into_iter().find(is_on_badge)
    });
    browser
}

fn click(browser: &mut Chromium, [x, y]: at::Point) {
    for kind in ["mouseMoved", "mousePressed", "mouseReleased"] {
        let event = json!({"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1});
        browser.call("Input.dispatchMouseEvent", event);
    }
    browser.wait_frames();
}

#[test]
#[ignore = "needs Chromium and Xvfb"]
fn a_friend_in_a_browser_helps_to_build_a_level_and_then_races_on_it() {
    isolated(|| {
        let display = Display::exclusive();
        let editor = Editor::open(&display);
        let mut browser = join(&editor, DESKTOP_SIZE, false);
        editor.build();
        for point in [
            at::BLOCKS,
            at::piece(1),
            at::cell(11, 12),
            at::DEVICES,
            at::piece(17),
            at::cell(5, 12),
        ] {
            click(&mut browser, point);
        }
        browser.wait_until("document.activeElement.tagName == 'INPUT'");
        browser.write("Dig here");
        browser.wait_frames();
        browser.screenshot("editor-sign");
        browser.press("Enter");
        let document = editor.wait_for_file("Bob's sign", |it| count(it, "sign") == 1);
        let gem = document.objects().find(|it| it.1.name == "gem").unwrap().1.cell();
        assert!(gem == Cell { x: 11, y: 12 } && document.stack(gem).behavior().is_cover());
        assert_eq!(document.to_level().unwrap().level.signs()[0].text, "Dig here");

        // Undo is each person's own.
        editor
            .click(at::UNDO)
            .wait_for_file("Ann's undo", |it| count(it, "door") == 0 && count(it, "sign") == 1);
        editor.click(at::cell(27, 12)).wait_for_file("the door", |it| count(it, "door") == 1);
        editor.wait_for_badge();
        display.screenshot(&editor.window).save("editor-with-a-friend");

        let snapshot = editor.host_race();
        let entities = snapshot["entities"].as_array().unwrap();
        let has = |key: &str, value: &str| entities.iter().any(|it| it[key] == value);
        assert!(
            has("name", "Ann") && has("name", "Bob") && has("kind", "lift") && has("kind", "door"),
            "{snapshot}"
        );
        wait_for("the race", || {
            Some(browser.screenshot("editor-race"))
                .filter(|it| it.has_hud() && !it.find(BLUE).is_empty())
        });
        assert_eq!(browser.errors, Vec::<serde_json::Value>::new());
    });
}

#[test]
#[ignore = "needs Chromium and Xvfb"]
fn a_phone_paints_by_touch_and_with_a_pad() {
    isolated(|| {
        let display = Display::exclusive();
        let editor = Editor::open(&display);
        let mut browser = join(&editor, [390, 844], true);
        let solid_cells = |it: &stompede::shared::editing::Document| {
            it.runs_in(it.bounds()).map(|(run, _)| run.len).sum::<i32>()
        };
        browser.tap([200, 400]);
        editor.wait_for_file("a tile from the finger", |it| solid_cells(it) == 81);
        browser.screenshot("editor-phone");

        // Up, and then A.
        for button in [-1, 12, -1, 0, -1] {
            let buttons =
                format!("Array.from({{length: 17}}, (_, n) => ({{pressed: n == {button}}}))");
            browser.evaluate(&format!(
                "navigator.getGamepads = () => [{{axes: [0, 0], buttons: {buttons}}}]"
            ));
            browser.evaluate("new Promise(requestAnimationFrame)");
            browser.evaluate("new Promise(requestAnimationFrame)");
        }
        editor.wait_for_file("a tile from the pad", |it| solid_cells(it) == 82);
        browser.screenshot("editor-phone-pad");
        assert_eq!(browser.errors, Vec::<serde_json::Value>::new());
    });
}
