//! A pad that is drawn on a touch screen: a stick for the left thumb and two buttons for the right.

use std::time::Duration;

use macroquad::input::KeyCode;

use super::{Button, Pad, Signal};
use crate::Viewport;
use crate::window::gestures::{Gesture, Spot};
use crate::window::pointer::TAP_SLOP;

/// A thumb's width, in the points of a page.
const THUMB: f32 = 62.0;
/// The stick is at full tilt this many thumbs from its middle. From its rim on, the player runs.
const FULL_TILT: f32 = 0.4;
/// A finger that misses a control by this many thumbs still takes it.
const REACH: f32 = 0.6;

/// A round control, in screen pixels.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::window) struct Disc {
    pub(in crate::window) middle: (i32, i32),
    pub(in crate::window) radius: i32,
}

impl Disc {
    fn centre(self) -> Spot {
        Spot(self.middle.0, self.middle.1)
    }

    /// The pixels from its rim to a spot outside it.
    pub(in crate::window) fn gap(self, spot: Spot) -> i32 {
        spot.distance(self.centre()) as i32 - self.radius
    }
}

struct Finger {
    id: u64,
    at: Spot,
    role: Role,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// It came down here, beside the stick, and does nothing until it moves.
    Resting(Spot),
    /// It tilts a stick whose centre is here.
    Stick(Spot),
    /// It holds the nearer button.
    Button,
}

#[derive(Default)]
pub(in crate::window) struct TouchPad {
    /// From a touch until a key is pressed, and from the start on a phone.
    pub(in crate::window) is_in_use: bool,
    pub(in crate::window) pad: Pad,
    /// Where the stick is while no finger holds it.
    home: Disc,
    /// As in [`TouchPad::BUTTONS`].
    pub(in crate::window) buttons: [Disc; 2],
    /// On an upright screen, the pixels at the bottom that the game leaves to it.
    pub(in crate::window) floor: i32,
    thumb: f32,
    /// The last that holds the stick steers.
    fingers: Vec<Finger>,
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
                Gesture::Touch(id, at) => {
                    self.is_in_use = true;
                    self.touch(id, at, window);
                }
                Gesture::Slide(id, at) => self.slide(id, at, TAP_SLOP * density),
                Gesture::Lift(id) => self.fingers.retain(|it| id.is_some_and(|id| it.id != id)),
                // A phone's own keyboard has an Enter too.
                Gesture::Press(KeyCode::Enter) => {}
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

    /// The stick, and where it is held.
    pub(in crate::window) fn stick(&self) -> (Disc, Option<Spot>) {
        let held = self.fingers.iter().rev().find_map(|finger| match finger.role {
            Role::Stick(Spot(x, y)) => {
                Some((Disc { middle: (x, y), ..self.home }, Some(finger.at)))
            }
            _ => None,
        });
        held.unwrap_or((self.home, None))
    }

    fn touch(&mut self, id: u64, at: Spot, window: Viewport) {
        let reaches = |disc: Disc| disc.gap(at) as f32 <= REACH * self.thumb;
        let role = match () {
            _ if self.buttons.into_iter().any(reaches) => Role::Button,
            _ if reaches(self.home) => Role::Stick(self.home.centre()),
            // The top is the HUD's.
            _ if at.0 < window.width / 2 && at.1 > window.height / 4 => Role::Resting(at),
            _ => return,
        };
        if role == Role::Button {
            // A button that another finger rests on is pressed anew.
            drop(self.pad.take(Signal::Switch(1 + self.nearer_button(at) as u32, None)));
        }
        self.fingers.push(Finger { id, at, role });
    }

    /// A finger that moves takes the stick from any that rest on it.
    fn slide(&mut self, id: u64, at: Spot, slop: f32) {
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

    fn nearer_button(&self, spot: Spot) -> usize {
        usize::from(self.buttons[1].gap(spot) < self.buttons[0].gap(spot))
    }

    fn lay_out(&mut self, Viewport { width, height, .. }: Viewport, density: f32) {
        self.thumb = (THUMB * density).min(width as f32 / 6.2).min(height as f32 / 5.0);
        let thumbs = |count: f32| (count * self.thumb) as i32;
        let is_upright = height > width;
        let bottom = height - thumbs(if is_upright { 0.7 } else { 0.0 });
        let disc =
            |x, up, radius| Disc { middle: (x, bottom - thumbs(up)), radius: thumbs(radius) };
        self.home = disc(thumbs(1.55), 1.2, 0.75);
        self.buttons =
            [disc(width - thumbs(0.95), 1.3, 0.62), disc(width - thumbs(2.2), 0.8, 0.48)];
        self.floor = if is_upright && self.is_in_use { thumbs(3.5) } else { 0 };
    }

    fn signals(&self) -> [Signal; 4] {
        let (Disc { middle: (x, y), radius }, grip) = self.stick();
        let offset = grip.map_or([0.0; 2], |at| [(at.0 - x) as f32, (at.1 - y) as f32]);
        let runs = offset[0].abs() >= radius.max(1) as f32;
        let held = |index: usize| {
            let holds = |it: &Finger| it.role == Role::Button && self.nearer_button(it.at) == index;
            self.fingers.iter().any(holds).then_some(TouchPad::BUTTONS[index].1)
        };
        [
            Signal::Stick(offset.map(|pixels| Some(pixels / (FULL_TILT * self.thumb)))),
            Signal::Switch(0, runs.then_some(Button::Other)),
            Signal::Switch(1, held(0)),
            Signal::Switch(2, held(1)),
        ]
    }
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
        let (walk, run, jump) = (Spot(125, 330), Spot(500, 300), Spot(790, 270));
        assert_eq!(after(&[Gesture::Touch(1, Spot(790, 10))]).0, Keys::NONE);
        assert_eq!(after(&[Gesture::Touch(2, walk)]).0, Keys::RIGHT);
        let all = Keys::RIGHT | Keys::RUN | Keys::JUMP;
        assert_eq!(after(&[Gesture::Slide(2, run), Gesture::Touch(3, jump)]).0, all);
        assert_eq!(after(&[Gesture::Lift(None)]).0, Keys::NONE);
        let tap = [Gesture::Touch(4, Spot(660, 350)), Gesture::Lift(Some(4))];
        assert_eq!(after(&tap), (Keys::NONE, Keys::ACTION));
    }

    #[test]
    fn resting_fingers_neither_steer_nor_jump_nor_block_a_thumb() {
        use Gesture::{Lift, Slide, Touch};
        let mut touch = TouchPad::new();
        let mut after = |gestures: &[Gesture]| {
            touch.update(gestures.iter().copied(), Viewport::new(800, 400), 1.0);
            touch.pad.keys()
        };
        let rests = [Touch(1, Spot(3, 180)), Slide(1, Spot(6, 184)), Touch(2, Spot(797, 160))];
        assert_eq!(after(&rests), (Keys::NONE, Keys::NONE));
        assert_eq!(after(&[Touch(3, Spot(125, 330)), Touch(4, Spot(300, 390))]).0, Keys::RIGHT);
        // Anywhere on the left half, the stick comes to a thumb that moves.
        assert_eq!(after(&[Lift(Some(3)), Slide(4, Spot(275, 390))]).0, Keys::LEFT);
        after(&[Lift(Some(4)), Touch(5, Spot(770, 340))]);
        assert_eq!(after(&[Touch(6, Spot(740, 320))]), (Keys::JUMP, Keys::JUMP));
    }
}
