//! A pad that is drawn on a touch screen: a stick for the left thumb and two buttons for the right.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{Button, Pad, Signal};
use crate::Viewport;
use crate::window::gestures::{Gesture, Spot};

/// A thumb's width, in the points of a page.
const THUMB: f32 = 62.0;
/// The stick is at full tilt this many thumbs from its middle. From its rim on, the player runs.
const FULL_TILT: f32 = 0.4;

/// A round control, in screen pixels.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::window) struct Disc {
    pub(in crate::window) middle: (i32, i32),
    pub(in crate::window) radius: i32,
}

impl Disc {
    fn offset(self, Spot(x, y): Spot) -> [f32; 2] {
        [(x - self.middle.0) as f32, (y - self.middle.1) as f32]
    }

    fn gap(self, spot: Spot) -> i32 {
        let [right, down] = self.offset(spot);
        right.hypot(down) as i32 - self.radius
    }
}

#[derive(Default)]
pub(in crate::window) struct TouchPad {
    /// From a touch until a key is pressed, and from the start on a phone.
    pub(in crate::window) is_in_use: bool,
    pub(in crate::window) pad: Pad,
    pub(in crate::window) stick: Disc,
    /// As in [`TouchPad::BUTTONS`].
    pub(in crate::window) buttons: [Disc; 2],
    /// On an upright screen, the pixels at the bottom that the game leaves to it.
    pub(in crate::window) floor: i32,
    thumb: f32,
    /// Where each is, and whether it came down on the stick's half.
    fingers: BTreeMap<u64, (Spot, bool)>,
}

impl TouchPad {
    pub(in crate::window) const BUTTONS: [(&str, Button); 2] =
        [("A", Button::South), ("B", Button::East)];

    pub(in crate::window) fn new() -> TouchPad {
        #[cfg(target_family = "wasm")]
        let is_in_use = crate::page::page_is_touch_screen();
        #[cfg(not(target_family = "wasm"))]
        let is_in_use = false;
        TouchPad { is_in_use, ..TouchPad::default() }
    }

    /// `density` is the screen pixels to a point.
    pub(in crate::window) fn update(
        &mut self,
        gestures: impl Iterator<Item = Gesture>,
        window: Viewport,
        density: f32,
    ) {
        self.pad.begin_frame(Duration::ZERO);
        self.lay_out(window, density);
        for gesture in gestures {
            match gesture {
                Gesture::Touch(finger, spot) => {
                    self.is_in_use = true;
                    // The top is the HUD's, with the button for the menu.
                    if spot.1 > window.height / 4 {
                        self.fingers.insert(finger, (spot, spot.0 < window.width / 2));
                    }
                }
                Gesture::Slide(finger, spot) => {
                    _ = self.fingers.entry(finger).and_modify(|it| it.0 = spot)
                }
                Gesture::Lift(Some(finger)) => drop(self.fingers.remove(&finger)),
                Gesture::Lift(None) => self.fingers.clear(),
                Gesture::Press(_) | Gesture::Pad(_) => self.is_in_use = false,
                _ => continue,
            }
            self.signals().into_iter().for_each(|signal| drop(self.pad.take(signal)));
        }
    }

    /// In screen pixels, while it is in use.
    pub(in crate::window) fn fingertip(&self) -> i32 {
        if self.is_in_use { (self.thumb * 0.65) as i32 } else { 0 }
    }

    /// Where the stick is held.
    pub(in crate::window) fn grip(&self) -> Option<Spot> {
        self.fingers.values().find(|(_, is_on_the_stick)| *is_on_the_stick).map(|it| it.0)
    }

    fn lay_out(&mut self, Viewport { width, height, .. }: Viewport, density: f32) {
        self.thumb = (THUMB * density).min(width as f32 / 6.2).min(height as f32 / 5.0);
        let thumbs = |count: f32| (count * self.thumb) as i32;
        let is_upright = height > width;
        let bottom = height - thumbs(if is_upright { 0.7 } else { 0.0 });
        let disc =
            |x, up, radius| Disc { middle: (x, bottom - thumbs(up)), radius: thumbs(radius) };
        self.stick = disc(thumbs(1.55), 1.2, 0.75);
        self.buttons =
            [disc(width - thumbs(0.95), 1.3, 0.62), disc(width - thumbs(2.2), 0.8, 0.48)];
        self.floor = if is_upright && self.is_in_use { thumbs(3.5) } else { 0 };
    }

    /// A finger on the right half holds the nearer button, however badly it is aimed.
    fn signals(&self) -> [Signal; 4] {
        let offset = self.grip().map_or([0.0; 2], |spot| self.stick.offset(spot));
        let runs = offset[0].abs() >= self.stick.radius as f32;
        let is_nearer =
            |index: usize, spot| self.buttons[index].gap(spot) < self.buttons[1 - index].gap(spot);
        let held = |index: usize| {
            let is_held =
                self.fingers.values().any(|&(spot, is_left)| !is_left && is_nearer(index, spot));
            is_held.then_some(TouchPad::BUTTONS[index].1)
        };
        [
            Signal::Stick(offset.map(|pixels| Some(pixels / (FULL_TILT * self.thumb)))),
            Signal::Switch(0, runs.then_some(Button::Other)),
            Signal::Switch(1, held(0)),
            Signal::Switch(2, held(1)),
        ]
    }
}

/// Has a phone show its keyboard for a line, and waits for that.
#[cfg(target_family = "wasm")]
pub(in crate::window) fn type_on_the_screen(label: &str, text: &str) -> Option<String> {
    crate::page::ask(label, text)
}

/// A desktop has a real one.
#[cfg(not(target_family = "wasm"))]
pub(in crate::window) fn type_on_the_screen(_label: &str, _text: &str) -> Option<String> {
    None
}

#[cfg(test)]
mod tests {
    use stompede_shared::Keys;

    use super::*;

    #[test]
    fn two_thumbs_walk_run_and_jump_and_a_tap_within_a_frame_counts() {
        let mut touch = TouchPad::new();
        let mut after = |gestures: &[Gesture]| {
            touch.update(gestures.iter().copied(), Viewport::new(800, 400), 1.0);
            touch.pad.keys()
        };
        let (walk, run, jump) = (Spot(125, 330), Spot(500, 300), Spot(790, 200));
        assert_eq!(after(&[Gesture::Touch(1, Spot(790, 10))]).0, Keys::NONE);
        assert_eq!(after(&[Gesture::Touch(2, walk)]).0, Keys::RIGHT);
        let all = Keys::RIGHT | Keys::RUN | Keys::JUMP;
        assert_eq!(after(&[Gesture::Slide(2, run), Gesture::Touch(3, jump)]).0, all);
        assert_eq!(after(&[Gesture::Lift(None)]).0, Keys::NONE);
        let tap = [Gesture::Touch(4, Spot(660, 350)), Gesture::Lift(Some(4))];
        assert_eq!(after(&tap), (Keys::NONE, Keys::ACTION));
    }
}
