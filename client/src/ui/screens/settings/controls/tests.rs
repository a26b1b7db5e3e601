//! Uses the page Controls with a pad alone, and with a finger.

use macroquad::input::KeyCode;

use super::*;
use crate::geometry::ScreenPoint;
use crate::input::{Button, TestPad, TouchLayout, UiEvent};
use crate::render::camera::Viewport;
use crate::render::hud::touch_overlay;
use crate::settings::SettingsFile;
use crate::ui::test_rig::TestRig;

struct Window {
    rig: TestRig,
    page: ControlsPage,
    pad: TestPad,
    preferences: Preferences,
    /// What the pad did to the menus in the last gesture.
    events: Vec<UiEvent>,
}

impl Window {
    fn new(pad: TestPad) -> Window {
        let (page, preferences, events) = Default::default();
        let mut window = Window { rig: TestRig::new(), page, pad, preferences, events };
        window.frame();
        window
    }

    /// It lasts a tenth of a second.
    fn frame(&mut self) {
        let events = self.pad.frame(&mut self.rig.input, &self.preferences.pad_mappings);
        self.send(&events);
        self.events.extend(events);
    }

    fn send(&mut self, events: &[UiEvent]) {
        self.rig.frame(events, |ui| self.page.update(ui, &mut self.preferences));
    }

    /// Gives the pad each value for a frame, and then rests.
    fn gesture<T: Copy>(&mut self, values: &[T], set: impl Fn(&mut TestPad, T)) {
        self.events.clear();
        for &value in values {
            set(&mut self.pad, value);
            self.frame();
        }
        (0..3).for_each(|_| self.frame());
    }

    fn press(&mut self, buttons: &[Button]) {
        buttons.iter().for_each(|&it| self.gesture(&[&[it][..], &[]], TestPad::hold));
    }

    fn tap(&mut self, numbers: &[u32]) {
        for &number in numbers {
            self.gesture(&[true, false], |pad, is_down| pad.set_button(number, is_down));
        }
    }

    fn swing(&mut self, axis: u32, values: &[f32]) {
        self.gesture(values, |pad, value| pad.set_axis(axis, value));
    }

    fn choose(&mut self, label: &str) {
        self.rig.choose(label, |ui| self.page.update(ui, &mut self.preferences));
        self.frame();
    }

    /// Saves the settings, and reads them back.
    fn reload(&mut self) -> String {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        SettingsFile::open(path.clone()).0.save(&self.preferences).unwrap();
        assert_eq!(SettingsFile::open(path.clone()).1, self.preferences);
        std::fs::read_to_string(path).unwrap()
    }

    #[track_caller]
    fn assert_asks(&self, text: &str) {
        assert!(self.rig.text().contains(text), "{}", self.rig.text());
    }
}

#[test]
fn a_pad_alone_swaps_a_and_b_still_works_the_menus_and_resets_them() {
    use Button::{Down, East, Left, South, Start, Up};
    let mut window = Window::new(TestPad::standard(0));
    window.press(&[Down, Down, Down, South, South, Start, South, Left]);
    assert_eq!(window.rig.value("Jump"), "Press a button");
    window.press(&[East]);
    assert_eq!(["Jump", "Throw, bomb"].map(|it| window.rig.value(it)), ["B", "A"]);
    assert!(window.reload().contains(r#"jump = ["B"]"#));
    window.press(&[Up, Up, South, Down, South]);
    assert_eq!(["Jump", "Run"].map(|it| window.rig.value(it)), ["A", "X Y LB RB LT RT"]);
    window.press(&[East, Up, Left]);
    assert_eq!(window.rig.value("Rumble"), "Gentle");
}

#[test]
fn a_pad_with_a_hat_a_backward_stick_and_three_kinds_of_trigger_is_mapped_by_itself() {
    let mut window = Window::new(TestPad::unknown());
    // The last button is a switch that is always on.
    window.pad.set_button(30, true);
    window.pad.set_axis(2, 1.0);
    window.pad.set_axis(5, -1.0);
    window.choose("Map a pad");
    window.tap(&[5, 2, 1, 9]);
    // The thumb rolls onto a diagonal.
    for bits in [1, 4, 8, 2] {
        window.gesture(&[bits, bits | 2, 0], TestPad::set_hat);
    }
    for (axis, end) in [(1, 1.0), (1, -1.0), (0, -1.0), (0, 1.0)] {
        window.swing(axis, &[end / 2.0, end, end, end, end, 0.05]);
    }
    window.tap(&[3, 3]);
    window.assert_asks("That one is taken");
    window.tap(&[1, 0, 3, 2, 2]);
    window.assert_asks("right shoulder");
    // It is both a button and an axis.
    window.gesture(&[-0.8, 1.0, 1.0, -0.5, -1.0], |pad, value| {
        pad.set_axis(5, value);
        pad.set_button(7, value > -0.9);
    });
    // One rests at the top, and the other is unheard of until it moves.
    window.swing(2, &[0.0, -1.0, -1.0, 1.0]);
    window.swing(4, &[-0.9, 0.1, 1.0, 1.0, 1.0, -1.0]);
    window.tap(&[9]);
    let line = "Twin USB Joystick,a:b2,b:b1,start:b9,dpup:h0.1,dpdown:h0.4,dpleft:h0.8,dpright:h0.2,\
                -lefty:+a1,+lefty:-a1,-leftx:-a0,+leftx:+a0,x:b0,y:b3,rightshoulder:b7,\
                lefttrigger:a2~,righttrigger:a4,platform:";
    assert!(window.reload().contains(line), "{}", window.reload());
    window.assert_asks("Controls");
    window.swing(1, &[1.0, 0.0]);
    assert_eq!(window.events, [UiEvent::Pad(Button::Up)]);

    window.choose("Forget mapped pads");
    window.send(&[UiEvent::Press(KeyCode::Down), UiEvent::Press(KeyCode::Enter)]);
    window.frame();
    assert!(window.rig.input.gamepads().all(|it| it.1.is_unknown()));
}

#[test]
fn no_mapping_is_saved_without_start_and_the_directions() {
    let mut window = Window::new(TestPad::unknown());
    window.choose("Map a pad");
    // It has no B and no D-pad, and then tries to do without Start and without a stick.
    window.tap(&[0, 0, 0, 0]);
    window.assert_asks("Press Start");
    window.tap(&[1, 0, 0, 1]);
    window.assert_asks("Push the stick up");
    assert_eq!(window.rig.labels(), ["Cancel"]);
    (0..300).for_each(|_| window.frame());
    window.assert_asks("Controls");

    window.choose("Map a pad");
    window.tap(&[0, 0]);
    std::mem::replace(&mut window.pad, TestPad::standard(1)).unplug(&mut window.rig.input);
    window.tap(&[3]);
    window.assert_asks("Controls");
    assert!(window.preferences.pad_mappings.is_empty());
}

#[test]
fn a_finger_drags_a_button_for_one_way_up_and_a_reset_undoes_all() {
    let [upright, sideways] = [(390, 844), (844, 390)]
        .map(|(width, height)| touch_overlay::screen(Viewport::new(width, height), 1.0));
    let mut window = Window::new(TestPad::standard(0));
    window.rig.input.touch.update(std::iter::empty(), upright, TouchLayout::default());
    for label in ["Touch controls", "Size", "Left-handed", "Move them"] {
        window.choose(label);
    }
    let before = window.preferences.touch;
    let ScreenPoint(x, y) = before.place(upright).controls[1].centre();
    window.send(&[
        UiEvent::TouchStart(1, ScreenPoint(x + 5, y)),
        UiEvent::TouchMove(1, ScreenPoint(105, 400)),
        UiEvent::TouchEnd(Some(1)),
        UiEvent::TouchMove(1, ScreenPoint(0, 0)),
    ]);
    window.reload();
    let (after, mut expected) = (window.preferences.touch, before.place(upright).controls);
    expected[1].middle = (100, 400);
    assert_eq!(after.place(upright).controls, expected);
    assert_eq!(after.place(sideways).controls, before.place(sideways).controls);

    window.send(&[UiEvent::Click(ScreenPoint(380, 10))]);
    window.choose("Reset them");
    window.send(&[UiEvent::Press(KeyCode::Down), UiEvent::Press(KeyCode::Enter)]);
    assert_eq!(window.preferences.touch, TouchLayout::default());
}

#[test]
fn a_settings_file_with_a_wrong_button_or_size_says_what_is_allowed() {
    let (folder, messages) = (tempfile::tempdir().unwrap(), TestRig::new().messages);
    let path = folder.path().join("settings.toml");
    for (text, error) in [
        (
            "[controls.player1.pad]\njump = [\"Start\"]",
            "line 2: there is no button \"Start\" to bind; those",
        ),
        ("[touch]\nsize = 900", "line 2: the size of the touch controls is 70 to 150, not 900"),
    ] {
        std::fs::write(&path, text).unwrap();
        let shown = SettingsFile::open(path.clone()).0.read_error().unwrap().text(&messages);
        assert!(shown.starts_with(error), "{shown}");
    }
}
