//! One gamepad: from its buttons and its stick to the game's keys.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use stompede_shared::Keys;

/// A stick counts as a key from the first of these tilts, and until it falls below the second.
const TILT: [f32; 2] = [0.5, 0.35];
/// The same, as a share of its tilt along the other axis, so that only a true diagonal is two keys.
const SHARE: [f32; 2] = [0.8, 0.6];
const FIRST_REPEAT: Duration = Duration::from_millis(400);
const REPEAT: Duration = Duration::from_millis(110);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::window) enum Button {
    Left,
    Right,
    Up,
    Down,
    /// The lowest of the four under the right thumb.
    South,
    East,
    /// The other two, which drivers mix up, and the shoulders.
    Other,
    Start,
    Select,
    /// The right stick, pressed in.
    RightStick,
}

/// For each axis, the ways that its low and its high end lead.
const WAYS: [[Button; 2]; 2] = [[Button::Left, Button::Right], [Button::Up, Button::Down]];

impl Button {
    fn keys(self) -> Keys {
        match self {
            Button::Left => Keys::LEFT,
            Button::Right => Keys::RIGHT,
            Button::Up => Keys::UP,
            Button::Down => Keys::DOWN,
            Button::South => Keys::JUMP,
            Button::East => Keys::ACTION,
            Button::Other => Keys::RUN,
            Button::Start | Button::Select | Button::RightStick => Keys::NONE,
        }
    }
}

/// What a driver reports.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::window) enum Signal {
    /// The part of the pad with this number now holds this button, or none.
    Switch(u32, Option<Button>),
    /// The left stick's tilt to the right and down, from -1 to 1, on the axes that have changed.
    Stick([Option<f32>; 2]),
    Unplugged,
}

#[derive(Default)]
pub(in crate::window) struct Pad {
    switches: BTreeMap<u32, Button>,
    tilt: [f32; 2],
    tilted: [Option<Button>; 2],
    /// Since the frame began.
    pressed: BTreeSet<Button>,
    /// The direction that was pressed last, and the time until a menu takes it as pressed again.
    repeating: Option<(Button, Duration)>,
}

impl Pad {
    /// Gives a direction that has been held for long enough to repeat.
    pub(super) fn begin_frame(&mut self, elapsed: Duration) -> Option<Button> {
        self.pressed.clear();
        let (way, left) = self.repeating.take().filter(|&(way, _)| self.holds(way))?;
        self.repeating = Some((way, left.checked_sub(elapsed).unwrap_or(REPEAT)));
        (left < elapsed).then_some(way)
    }

    /// Gives the buttons that this presses.
    pub(super) fn take(&mut self, signal: Signal) -> impl Iterator<Item = Button> {
        let before: BTreeSet<Button> = self.held().collect();
        match signal {
            Signal::Switch(part, Some(button)) => drop(self.switches.insert(part, button)),
            Signal::Switch(part, None) => drop(self.switches.remove(&part)),
            Signal::Stick(tilt) => {
                self.lean([0, 1].map(|axis| tilt[axis].unwrap_or(self.tilt[axis])))
            }
            Signal::Unplugged => {}
        }
        let pressed: Vec<Button> = self.held().filter(|it| !before.contains(it)).collect();
        for &button in &pressed {
            self.pressed.insert(button);
            if WAYS.as_flattened().contains(&button) {
                self.repeating = Some((button, FIRST_REPEAT));
            }
        }
        pressed.into_iter()
    }

    fn lean(&mut self, tilt: [f32; 2]) {
        self.tilt = tilt;
        for (axis, ways) in WAYS.into_iter().enumerate() {
            let way = ways[usize::from(tilt[axis] > 0.0)];
            let bar = usize::from(self.tilted[axis] == Some(way));
            let counts = tilt[axis].abs() >= TILT[bar].max(SHARE[bar] * tilt[1 - axis].abs());
            self.tilted[axis] = counts.then_some(way);
        }
    }

    fn held(&self) -> impl Iterator<Item = Button> {
        self.switches.values().copied().chain(self.tilted.into_iter().flatten())
    }

    pub(in crate::window) fn holds(&self, button: Button) -> bool {
        self.held().any(|held| held == button)
    }

    /// Whether the button went down since the last frame.
    pub(in crate::window) fn has_pressed(&self, button: Button) -> bool {
        self.pressed.contains(&button)
    }

    /// Whether a button is down, or was in this frame.
    pub(in crate::window) fn is_in_use(&self) -> bool {
        !self.pressed.is_empty() || self.held().next().is_some()
    }

    /// The game's keys that are down, and those that went down since the last frame.
    pub(in crate::window) fn keys(&self) -> (Keys, Keys) {
        let add = |keys, button: Button| keys | button.keys();
        (self.held().fold(Keys::NONE, add), self.pressed.iter().copied().fold(Keys::NONE, add))
    }
}
