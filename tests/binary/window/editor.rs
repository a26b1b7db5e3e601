//! The editor in a real window, by mouse alone.

use std::fs;

use serde_json::{Value, json};
use stompede::shared::editing::{Document, Prop};
use stompede::shared::formats::Reader;

use crate::support::peer::Peer;
use crate::support::process::{Process, stompede};
use crate::support::wait::wait_for;
use crate::window::display::{Colour, Display, GOLD};

/// The text of the badge while the level can be finished.
pub(crate) const PASSING: Colour = [0xd0, 0xea, 0x78];
const STOP_BUTTON: Colour = [0xd4, 0x45, 0x4b];

/// Where things are in a window of 960 by 540 that has just opened the template.
pub(crate) mod at {
    pub(crate) type Point = [u32; 2];

    pub(crate) const RECTANGLE: Point = [102, 22];
    pub(crate) const UNDO: Point = [392, 22];
    pub(crate) const TEST: Point = [858, 22];
    pub(crate) const PLAY: Point = [898, 22];
    pub(crate) const BLOCKS: Point = [118, 484];
    pub(crate) const DEVICES: Point = [305, 484];

    pub(crate) fn cell(x: u32, y: u32) -> Point {
        [24 * x + 36, 24 * y + 88]
    }

    pub(crate) fn piece(index: u32) -> Point {
        [40 * index + 20, 518]
    }
}

/// Ann's window, on a new level.
pub(crate) struct Editor<'a> {
    display: &'a Display,
    pub(crate) window: String,
    pub(crate) address: String,
    _process: Process,
}

impl Editor<'_> {
    pub(crate) fn open(display: &Display) -> Editor<'_> {
        let file = display.file("secret.json");
        let arguments =
            ["edit", file.to_str().unwrap(), "--name", "Ann", "--listen", "127.0.0.1:0"];
        let (mut process, window) = display.open(&mut stompede(&arguments), "Ann");
        let editor = Editor { display, window, address: process.address(), _process: process };
        editor.wait_for_badge();
        editor
    }

    pub(crate) fn wait_for_badge(&self) {
        let is_on_badge = |&(x, y): &(i32, i32)| x > 50 && (50..76).contains(&y);
        wait_for("the badge", || {
            self.display.screenshot(&self.window).find(PASSING).into_iter().find(is_on_badge)
        });
    }

    pub(crate) fn drag(&self, [x, y]: at::Point, [to_x, to_y]: at::Point) -> &Self {
        let to = format!("mousemove --window {}", self.window);
        self.display
            .xdotool(&format!("{to} {x} {y} mousedown 1 {to} {to_x} {to_y} mouseup 1 sleep 0.2"));
        self
    }

    pub(crate) fn click(&self, point: at::Point) -> &Self {
        self.drag(point, point)
    }

    /// Builds a hill with a secret room in it, a lift, and a door with its switch.
    pub(crate) fn build(&self) {
        self.click(at::RECTANGLE).drag(at::cell(8, 10), at::cell(14, 12));
        self.click(at::piece(7)).drag(at::cell(8, 11), at::cell(12, 12));
        self.click(at::DEVICES).click(at::piece(3)).drag(at::cell(16, 9), at::cell(21, 7));
        self.click(at::piece(11))
            .click(at::cell(24, 12))
            .click(at::piece(12))
            .click(at::cell(27, 12));
        self.wait_for_file("the door", |it| count(it, "door") == 1);
    }

    /// Waits until the saved level meets a condition.
    #[track_caller]
    pub(crate) fn wait_for_file(
        &self,
        what: &str,
        condition: impl Fn(&Document) -> bool,
    ) -> Document {
        wait_for(what, || {
            let bytes = fs::read(self.display.file("secret.json")).unwrap();
            Some(Reader::new("secret.json").read_document(&bytes).unwrap()).filter(&condition)
        })
    }

    /// Chooses Race under "Play this level", and returns the first snapshot of it.
    pub(crate) fn host_race(&self) -> Value {
        self.click(at::PLAY).click_second_row().wait_for_activity("race")
    }

    /// Waits for a menu, whose first row has the focus and so is the lowest gold text.
    fn click_second_row(&self) -> &Self {
        let (_, y) = wait_for("a menu", || {
            let shot = self.display.screenshot(&self.window);
            let is_on_panel = |x: i32, y: i32| {
                shot.pixels[y as usize * shot.width + x as usize].iter().all(|&it| it < 90)
            };
            let is_in_row = |&(x, y): &(i32, i32)| {
                (440..520).contains(&x) && (60..440).contains(&y) && is_on_panel(270, y)
            };
            shot.find(GOLD).into_iter().rfind(is_in_row)
        });
        self.click([480, y as u32 + 22])
    }

    fn wait_for_activity(&self, name: &str) -> Value {
        let (mut observer, _) = Peer::hello(&self.address, json!({"spectate": true}));
        observer.until(|it| (it["snapshot"]["activity"] == name).then(|| it["snapshot"].clone()))
    }
}

pub(crate) fn count(document: &Document, name: &str) -> usize {
    document.objects().filter(|it| it.1.name == name).count()
}

#[test]
#[ignore = "needs Xvfb"]
fn a_level_is_built_tested_and_raced_on_by_mouse_alone() {
    let display = Display::exclusive();
    let editor = Editor::open(&display);
    editor.build();
    editor.click(at::cell(30, 12)).wait_for_file("a second door", |it| count(it, "door") == 2);
    let document = editor.click(at::UNDO).wait_for_file("the undo", |it| count(it, "door") == 1);
    let lift = document.objects().find(|it| it.1.name == "lift").unwrap().1;
    assert_eq!([&lift.props["right"], &lift.props["up"]], [&Prop::Number(5), &Prop::Number(2)]);
    let reading = document.to_level().unwrap();
    assert_eq!(reading.warnings, []);
    assert!(reading.level.behavior(stompede::shared::Cell { x: 10, y: 12 }).is_cover());
    editor.wait_for_badge();
    display.screenshot(&editor.window).save("editor");

    editor.click(at::TEST);
    let stop = wait_for("the test", || {
        display
            .screenshot(&editor.window)
            .find(STOP_BUTTON)
            .into_iter()
            .find(|it| it.0 > 920 && it.1 < 30)
    });
    editor.click([stop.0 as u32, stop.1 as u32]).wait_for_badge();

    editor.host_race();
    display.wait_for_game(&editor.window);
    editor.click([938, 20]).click_second_row().wait_for_activity("edit");
    editor.wait_for_badge();
}
