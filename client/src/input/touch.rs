//! Touch controls: a virtual stick for the left thumb and two buttons for the right, and a
//! button for quick phrases.

use std::time::Duration;

use macroquad::input::KeyCode;

use super::gamepad::{Button, Pad, PadEvent};
use super::pointer::TAP_SLOP;
use super::ui_event::UiEvent;
use crate::geometry::{Area, ScreenPoint};

/// The width of a thumb, in points. It is the unit of the layout.
const THUMB_WIDTH: f32 = 62.0;
/// The stick is at full tilt this many thumb widths from its centre. Beyond its rim the player
/// runs.
const FULL_TILT: f32 = 0.4;
/// A touch that misses a control by this many thumb widths still hits it.
const HIT_MARGIN: f32 = 0.6;
/// A thumb this near to both buttons holds both, so that it can use an item during a jump.
const BRIDGE_MARGIN: f32 = 0.25;

/// The phrase button has a small margin, since hitting it by mistake opens a menu during play.
const PHRASE_MARGIN: f32 = 0.08;

/// A round control, in screen pixels.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Circle {
    pub(crate) middle: (i32, i32),
    pub(crate) radius: i32,
}

impl Circle {
    fn centre(self) -> ScreenPoint {
        ScreenPoint(self.middle.0, self.middle.1)
    }

    pub(crate) fn bounds(self) -> Area {
        let Circle { middle: (x, y), radius } = self;
        [x - radius, y - radius, 2 * radius, 2 * radius]
    }

    /// The distance from its rim to a point outside it, in pixels.
    pub(crate) fn distance(self, point: ScreenPoint) -> i32 {
        point.distance(self.centre()) as i32 - self.radius
    }
}

struct Finger {
    id: u64,
    at: ScreenPoint,
    role: Role,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// It touched down here, away from the stick, and does nothing until it moves.
    Resting(ScreenPoint),
    /// It tilts a stick whose centre is here.
    Stick(ScreenPoint),
    /// It holds the nearer button, or both from between them.
    Button,
}

#[derive(Default)]
pub(crate) struct TouchControls {
    /// True from a touch until a key or a pad is pressed. It starts true on a phone.
    pub(crate) is_in_use: bool,
    pub(crate) pad: Pad,
    /// Where the stick is while no finger holds it.
    home: Circle,
    /// In the order of [`TouchControls::BUTTONS`].
    pub(crate) buttons: [Circle; 2],
    pub(crate) phrase_button: Circle,
    /// In portrait orientation, the height of the strip at the bottom that is reserved for the
    /// controls.
    pub(crate) bottom_inset: i32,
    thumb: f32,
    /// If several fingers hold the stick, the last in this list steers.
    fingers: Vec<Finger>,
}

impl TouchControls {
    /// Each button's control, which selects its letter in the message `prompt-touch`.
    pub(crate) const BUTTONS: [(&str, Button); 2] =
        [("jump", Button::South), ("action", Button::East)];

    pub(crate) fn new() -> TouchControls {
        #[cfg(target_family = "wasm")]
        let is_in_use = crate::page::page_is_touch_screen();
        #[cfg(not(target_family = "wasm"))]
        let is_in_use = false;
        TouchControls { is_in_use, ..TouchControls::default() }
    }

    /// Applies one frame's events. `window` is the width and height in screen pixels.
    pub(crate) fn update(
        &mut self,
        events: impl Iterator<Item = UiEvent>,
        window: (i32, i32),
        dpi_scale: f32,
    ) {
        self.pad.begin_frame(Duration::ZERO);
        self.lay_out(window, dpi_scale);
        for event in events {
            match event {
                UiEvent::TouchStart(id, at) => {
                    self.is_in_use = true;
                    self.touch(id, at, window);
                }
                UiEvent::TouchMove(id, at) => self.slide(id, at, TAP_SLOP * dpi_scale),
                UiEvent::TouchEnd(id) => self.fingers.retain(|it| id.is_some_and(|id| it.id != id)),
                // Enter can come from a phone's on-screen keyboard.
                UiEvent::Press(KeyCode::Enter) => {}
                UiEvent::Press(_) | UiEvent::Pad(_) => self.is_in_use = false,
                _ => continue,
            }
            for pad_event in self.pad_events() {
                drop(self.pad.apply(pad_event));
            }
        }
    }

    /// The size that a button needs for a finger, in screen pixels. It is 0 while touch is not in
    /// use.
    pub(crate) fn target_size(&self) -> i32 {
        if self.is_in_use { (self.thumb * 0.65) as i32 } else { 0 }
    }

    /// Whether a tap here opens the quick phrases.
    pub(crate) fn is_on_phrase_button(&self, point: ScreenPoint) -> bool {
        self.is_in_use && self.phrase_button.distance(point) as f32 <= PHRASE_MARGIN * self.thumb
    }

    /// The parts of the window that the controls cover at rest.
    pub(crate) fn areas(&self) -> [Area; 4] {
        let base = Circle { radius: self.home.radius * 3 / 2, ..self.home };
        [base, self.buttons[0], self.buttons[1], self.phrase_button].map(Circle::bounds)
    }

    /// Returns the stick, and the position of the finger that holds it.
    pub(crate) fn stick(&self) -> (Circle, Option<ScreenPoint>) {
        let held = self.fingers.iter().rev().find_map(|finger| match finger.role {
            Role::Stick(ScreenPoint(x, y)) => {
                Some((Circle { middle: (x, y), ..self.home }, Some(finger.at)))
            }
            _ => None,
        });
        held.unwrap_or((self.home, None))
    }

    fn touch(&mut self, id: u64, at: ScreenPoint, (width, height): (i32, i32)) {
        let reaches = |circle: Circle| circle.distance(at) as f32 <= HIT_MARGIN * self.thumb;
        let role = if self.is_on_phrase_button(at) {
            return;
        } else if self.buttons.into_iter().any(reaches) {
            Role::Button
        } else if reaches(self.home) {
            Role::Stick(self.home.centre())
        } else if at.0 < width / 2 && at.1 > height / 4 {
            // The top quarter of the screen is left to the HUD.
            Role::Resting(at)
        } else {
            return;
        };
        if role == Role::Button {
            // Release the button first, so that it is pressed again even if another finger holds
            // it.
            drop(self.pad.apply(PadEvent::Switch(1 + self.nearer_button(at) as u32, None)));
        }
        self.fingers.push(Finger { id, at, role });
    }

    /// Moves a finger. A moving finger takes the stick over from any that rest on it.
    fn slide(&mut self, id: u64, at: ScreenPoint, slop: f32) {
        let Some(index) = self.fingers.iter().position(|it| it.id == id) else { return };
        let finger = &mut self.fingers[index];
        let has_moved = match finger.role {
            Role::Resting(start) if at.distance(start) > slop => {
                finger.role = Role::Stick(start);
                true
            }
            _ => at.distance(finger.at) > slop,
        };
        finger.at = at;
        if has_moved {
            self.fingers[index..].rotate_left(1);
        }
    }

    fn nearer_button(&self, point: ScreenPoint) -> usize {
        usize::from(self.buttons[1].distance(point) < self.buttons[0].distance(point))
    }

    fn lay_out(&mut self, (width, height): (i32, i32), dpi_scale: f32) {
        self.thumb = (THUMB_WIDTH * dpi_scale).min(width as f32 / 6.2).min(height as f32 / 5.0);
        let thumbs = |count: f32| (count * self.thumb) as i32;
        let is_portrait = height > width;
        let bottom = height - thumbs(if is_portrait { 0.85 } else { 0.0 });
        let circle =
            |x, up, radius| Circle { middle: (x, bottom - thumbs(up)), radius: thumbs(radius) };
        self.home = circle(thumbs(1.55), 1.2, 0.75);
        self.buttons =
            [circle(width - thumbs(0.95), 1.3, 0.62), circle(width - thumbs(2.2), 0.8, 0.48)];
        self.phrase_button = match is_portrait {
            true => circle(width / 2 + thumbs(0.3), 2.25, 0.32),
            false => circle(width - thumbs(0.5), 2.9, 0.32),
        };
        self.bottom_inset = if is_portrait && self.is_in_use { thumbs(3.5) } else { 0 };
    }

    fn pad_events(&self) -> [PadEvent; 4] {
        let (Circle { middle: (x, y), radius }, grip) = self.stick();
        let offset = grip.map_or([0.0; 2], |at| [(at.0 - x) as f32, (at.1 - y) as f32]);
        let runs = offset[0].abs() >= radius.max(1) as f32;
        let held = |index: usize| {
            let holds = |it: &Finger| {
                let gap = self.buttons[index].distance(it.at) as f32;
                it.role == Role::Button
                    && (self.nearer_button(it.at) == index || gap <= BRIDGE_MARGIN * self.thumb)
            };
            self.fingers.iter().any(holds).then_some(TouchControls::BUTTONS[index].1)
        };
        [
            PadEvent::Stick(offset.map(|pixels| Some(pixels / (FULL_TILT * self.thumb)))),
            PadEvent::Switch(0, runs.then_some(Button::Other)),
            PadEvent::Switch(1, held(0)),
            PadEvent::Switch(2, held(1)),
        ]
    }
}

#[cfg(test)]
mod tests {
    use stompede_shared::Keys;

    use super::*;

    #[test]
    fn two_thumbs_walk_run_and_jump_and_a_tap_within_a_frame_counts() {
        let mut touch = TouchControls::new();
        let mut after = |events: &[UiEvent]| {
            touch.update(events.iter().copied(), (800, 400), 1.0);
            touch.pad.keys()
        };
        let (walk, run, jump) =
            (ScreenPoint(125, 330), ScreenPoint(500, 300), ScreenPoint(790, 270));
        assert_eq!(after(&[UiEvent::TouchStart(1, ScreenPoint(790, 10))]).0, Keys::NONE);
        assert_eq!(after(&[UiEvent::TouchStart(2, walk)]).0, Keys::RIGHT);
        let all = Keys::RIGHT | Keys::RUN | Keys::JUMP;
        assert_eq!(after(&[UiEvent::TouchMove(2, run), UiEvent::TouchStart(3, jump)]).0, all);
        assert_eq!(after(&[UiEvent::TouchEnd(None)]).0, Keys::NONE);
        let tap = [UiEvent::TouchStart(4, ScreenPoint(660, 350)), UiEvent::TouchEnd(Some(4))];
        assert_eq!(after(&tap), (Keys::NONE, Keys::ACTION));
    }

    #[test]
    fn one_thumb_holds_up_or_down_while_the_other_holds_jump_and_action() {
        let mut touch = TouchControls::new();
        let mut after = |event: UiEvent| {
            touch.update([event].into_iter(), (800, 400), 1.0);
            touch.pad.keys().0
        };
        after(UiEvent::TouchStart(1, ScreenPoint(96, 360)));
        assert_eq!(after(UiEvent::TouchStart(2, ScreenPoint(742, 320))), Keys::DOWN | Keys::JUMP);
        let both = Keys::JUMP | Keys::ACTION;
        assert_eq!(after(UiEvent::TouchMove(2, ScreenPoint(699, 337))), Keys::DOWN | both);
        assert_eq!(after(UiEvent::TouchMove(1, ScreenPoint(96, 290))), Keys::UP | both);
    }

    #[test]
    fn the_phrase_button_is_clear_of_the_other_controls_and_presses_no_key() {
        for window in [(360, 740), (844, 390)] {
            let mut touch = TouchControls::new();
            touch.update(std::iter::empty(), window, 1.0);
            let middle = touch.phrase_button.centre();
            assert!(!touch.is_on_phrase_button(middle), "a mouse cannot press it");
            touch.update([UiEvent::TouchStart(1, middle)].into_iter(), window, 1.0);
            assert!(touch.is_on_phrase_button(middle));
            assert_eq!(touch.pad.keys(), (Keys::NONE, Keys::NONE));
            let [others @ .., button] = touch.areas();
            assert!(others.iter().all(|&it| crate::geometry::overlap(it, button).is_none()));
        }
    }

    #[test]
    fn resting_fingers_neither_steer_nor_jump_nor_block_a_thumb() {
        use UiEvent::{TouchEnd, TouchMove, TouchStart};
        let mut touch = TouchControls::new();
        let mut after = |events: &[UiEvent]| {
            touch.update(events.iter().copied(), (800, 400), 1.0);
            touch.pad.keys()
        };
        let rests = [
            TouchStart(1, ScreenPoint(3, 180)),
            TouchMove(1, ScreenPoint(6, 184)),
            TouchStart(2, ScreenPoint(797, 160)),
        ];
        assert_eq!(after(&rests), (Keys::NONE, Keys::NONE));
        assert_eq!(
            after(&[TouchStart(3, ScreenPoint(125, 330)), TouchStart(4, ScreenPoint(300, 390))]).0,
            Keys::RIGHT
        );
        // Anywhere on the left half, the stick comes to a thumb that moves.
        assert_eq!(after(&[TouchEnd(Some(3)), TouchMove(4, ScreenPoint(275, 390))]).0, Keys::LEFT);
        after(&[TouchEnd(Some(4)), TouchStart(5, ScreenPoint(770, 340))]);
        assert_eq!(after(&[TouchStart(6, ScreenPoint(740, 320))]), (Keys::JUMP, Keys::JUMP));
    }
}
