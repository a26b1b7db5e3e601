//! Touch controls: a virtual stick for one thumb and two buttons for the other, and a button for quick
//! phrases.

mod layout;
#[cfg(test)]
mod tests;

pub(crate) use layout::{Circle, TouchLayout, TouchScreen, TouchSize};

use std::time::Duration;

use macroquad::input::KeyCode;
use stompede_shared::Keys;

use super::gamepad::{Button, Pad, PadBindings, PadEvent};
use super::pointer::TAP_SLOP;
use super::ui_event::UiEvent;
use crate::geometry::{Area, ScreenPoint};
use layout::Placement;

/// The stick is at full tilt this many thumb widths from its centre. Beyond its rim the player
/// runs.
const FULL_TILT: f32 = 0.4;
/// A player who always runs walks within this many thumb widths.
const LIGHT_TILT: f32 = 0.33;
/// A touch that misses a control by this many thumb widths still hits it.
const HIT_MARGIN: f32 = 0.6;
/// A thumb this near to both buttons holds both, so that it can use an item during a jump.
const BRIDGE_MARGIN: f32 = 0.25;

/// The phrase button has a small margin, since hitting it by mistake opens a menu during play.
const PHRASE_MARGIN: f32 = 0.08;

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
    /// The index of a control that is being moved.
    pub(crate) highlighted: Option<usize>,
    /// In portrait orientation, the height of the strip at the bottom that is reserved for the
    /// controls.
    pub(crate) bottom_inset: i32,
    /// What the placement is for.
    laid_out: (TouchScreen, TouchLayout),
    placement: Placement,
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

    /// The controls as they are before any touch.
    pub(crate) fn at_rest(layout: TouchLayout, screen: TouchScreen) -> TouchControls {
        let mut controls = TouchControls::default();
        controls.update(std::iter::empty(), screen, layout);
        controls
    }

    /// Applies one frame's events.
    pub(crate) fn update(
        &mut self,
        events: impl Iterator<Item = UiEvent>,
        screen: TouchScreen,
        layout: TouchLayout,
    ) {
        self.pad.begin_frame(Duration::ZERO);
        if self.laid_out != (screen, layout) {
            (self.laid_out, self.placement) = ((screen, layout), layout.place(screen));
        }
        let (width, height) = screen.window;
        let strip = ((3.5 * self.placement.thumb) as i32).min(height / 2);
        self.bottom_inset = if height > width && self.is_in_use { strip } else { 0 };
        for event in events {
            match event {
                UiEvent::TouchStart(id, at) => {
                    self.is_in_use = true;
                    self.touch(id, at);
                }
                UiEvent::TouchMove(id, at) => self.slide(id, at, TAP_SLOP * screen.dpi_scale),
                UiEvent::TouchEnd(id) => self.fingers.retain(|it| id.is_some_and(|id| it.id != id)),
                // Enter can come from a phone's on-screen keyboard.
                UiEvent::Press(KeyCode::Enter) => {}
                UiEvent::Press(_) | UiEvent::Pad(_) => self.is_in_use = false,
                _ => continue,
            }
            for pad_event in self.pad_events() {
                self.pad.apply(pad_event);
            }
        }
    }

    /// Returns the game keys that are held, and those that were pressed since the last frame. The run
    /// key of a player who `always_runs` is a light push, so that a harder push is never slower.
    pub(crate) fn keys(&self, always_runs: bool) -> (Keys, Keys) {
        let (held, pressed) = self.pad.keys(&PadBindings::default());
        if !always_runs {
            return (held, pressed);
        }
        let (held, tilt) = (held.without(Keys::RUN), self.stick_offset()[0].abs());
        let is_light = held != Keys::NONE && tilt > 0.0 && tilt < LIGHT_TILT * self.placement.thumb;
        (if is_light { held | Keys::RUN } else { held }, pressed.without(Keys::RUN))
    }

    pub(crate) fn screen(&self) -> TouchScreen {
        self.laid_out.0
    }

    /// In the order of [`TouchControls::BUTTONS`].
    pub(crate) fn buttons(&self) -> [Circle; 2] {
        [self.placement.controls[1], self.placement.controls[2]]
    }

    pub(crate) fn phrase_button(&self) -> Circle {
        self.placement.controls[3]
    }

    /// The stick's inner ring, where it is while no finger holds it.
    fn home(&self) -> Circle {
        Circle { radius: (0.75 * self.placement.thumb) as i32, ..self.placement.controls[0] }
    }

    /// The size that a button needs for a finger, in screen pixels. It is 0 while touch is not in
    /// use.
    pub(crate) fn target_size(&self) -> i32 {
        if self.is_in_use { (self.screen().thumb() * 0.65) as i32 } else { 0 }
    }

    /// Whether a tap here opens the quick phrases.
    pub(crate) fn is_on_phrase_button(&self, point: ScreenPoint) -> bool {
        self.is_in_use
            && self.phrase_button().distance(point) as f32 <= PHRASE_MARGIN * self.placement.thumb
    }

    /// The parts of the window that the controls cover at rest.
    pub(crate) fn areas(&self) -> [Area; 4] {
        self.placement.controls.map(Circle::bounds)
    }

    /// Returns the stick, and the position of the finger that holds it.
    pub(crate) fn stick(&self) -> (Circle, Option<ScreenPoint>) {
        let held = self.fingers.iter().rev().find_map(|finger| match finger.role {
            Role::Stick(ScreenPoint(x, y)) => {
                Some((Circle { middle: (x, y), ..self.home() }, Some(finger.at)))
            }
            _ => None,
        });
        held.unwrap_or((self.home(), None))
    }

    fn touch(&mut self, id: u64, at: ScreenPoint) {
        let TouchScreen { window: (width, height), corner, .. } = self.screen();
        let (base, button) = (self.placement.controls[0], self.buttons()[self.nearer_button(at)]);
        let reaches =
            |circle: Circle| circle.distance(at) as f32 <= HIT_MARGIN * self.placement.thumb;
        let role = if self.is_on_phrase_button(at) || at.is_in(corner) {
            return;
        } else if reaches(button) && button.distance(at) <= base.distance(at) {
            Role::Button
        } else if reaches(self.home()) {
            Role::Stick(self.home().centre())
        } else if (at.0 < width / 2) == (base.middle.0 < width / 2) && at.1 > height / 4 {
            // The top quarter of the screen is left to the HUD.
            Role::Resting(at)
        } else {
            return;
        };
        if role == Role::Button {
            // Release the button first, so that it is pressed again even if another finger holds
            // it.
            self.pad.apply(PadEvent::Switch(1 + self.nearer_button(at) as u32, None));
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
        usize::from(self.buttons()[1].distance(point) < self.buttons()[0].distance(point))
    }

    /// From the stick's centre to the finger that holds it, in screen pixels.
    fn stick_offset(&self) -> [f32; 2] {
        let (Circle { middle: (x, y), .. }, grip) = self.stick();
        grip.map_or([0.0; 2], |at| [(at.0 - x) as f32, (at.1 - y) as f32])
    }

    fn pad_events(&self) -> [PadEvent; 4] {
        let offset = self.stick_offset();
        let runs = offset[0].abs() >= self.home().radius.max(1) as f32;
        let held = |index: usize| {
            let holds = |it: &Finger| {
                let gap = self.buttons()[index].distance(it.at) as f32;
                it.role == Role::Button
                    && (self.nearer_button(it.at) == index
                        || gap <= BRIDGE_MARGIN * self.placement.thumb)
            };
            self.fingers.iter().any(holds).then_some(TouchControls::BUTTONS[index].1)
        };
        [
            PadEvent::Stick(
                offset.map(|pixels| pixels / (FULL_TILT * self.placement.thumb).max(1.0)),
            ),
            PadEvent::Switch(0, runs.then_some(Button::West)),
            PadEvent::Switch(1, held(0)),
            PadEvent::Switch(2, held(1)),
        ]
    }
}
