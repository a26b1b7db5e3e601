//! A player's input: the keys held, and the keys newly pressed.

use std::fmt;
use std::ops::{BitOr, BitOrAssign};

/// A set of the game's keys. Combine them with `|`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Keys(pub(crate) u8);

impl Keys {
    /// No key.
    pub const NONE: Keys = Keys(0);
    /// Go left.
    pub const LEFT: Keys = Keys(1);
    /// Go right.
    pub const RIGHT: Keys = Keys(1 << 1);
    /// Jump, and higher while held.
    pub const JUMP: Keys = Keys(1 << 2);
    /// Go faster while held.
    pub const RUN: Keys = Keys(1 << 3);
    /// Climb, or go up a pipe.
    pub const UP: Keys = Keys(1 << 4);
    /// Duck, dive, slide, or go down a ladder or a pipe.
    pub const DOWN: Keys = Keys(1 << 5);
    /// Throw, or use an item.
    pub const ACTION: Keys = Keys(1 << 6);

    const NAMED: [(&str, Keys); 7] = [
        ("left", Keys::LEFT),
        ("right", Keys::RIGHT),
        ("up", Keys::UP),
        ("down", Keys::DOWN),
        ("jump", Keys::JUMP),
        ("run", Keys::RUN),
        ("action", Keys::ACTION),
    ];

    /// The key with this name in the JSON protocol.
    pub fn named(name: &str) -> Option<Keys> {
        Keys::NAMED.iter().find(|(known, _)| *known == name).map(|&(_, key)| key)
    }

    /// Whether all of `keys` are in the set.
    pub fn contains(self, keys: Keys) -> bool {
        self.0 & keys.0 == keys.0
    }

    /// The set without `keys`.
    #[must_use]
    pub fn without(self, keys: Keys) -> Keys {
        Keys(self.0 & !keys.0)
    }
}

impl BitOr for Keys {
    type Output = Keys;

    fn bitor(self, other: Keys) -> Keys {
        Keys(self.0 | other.0)
    }
}

impl BitOrAssign for Keys {
    fn bitor_assign(&mut self, other: Keys) {
        self.0 |= other.0;
    }
}

impl fmt::Debug for Keys {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names = Keys::NAMED.iter().filter(|(_, key)| self.contains(*key)).map(|(name, _)| name);
        f.debug_set().entries(names).finish()
    }
}

/// One player's keys for one tick.
///
/// Presses are sent beside the held keys. A tap shorter than a tick therefore still counts, and
/// repeating the held keys for a missing tick never repeats a press.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    pub(crate) held: Keys,
    pub(crate) pressed: Keys,
}

impl Input {
    /// Keys that stay down, with nothing newly pressed.
    pub fn holding(held: Keys) -> Input {
        Input { held, pressed: Keys::NONE }
    }

    /// The keys that are down as the tick ends.
    pub fn held(self) -> Keys {
        self.held
    }

    /// Sets the keys that are down now. Those that were up count as pressed.
    pub fn hold(&mut self, keys: Keys) {
        self.pressed |= keys.without(self.held);
        self.held = keys;
    }

    /// Returns this tick's input and starts the next, with the same keys held.
    pub fn take(&mut self) -> Input {
        std::mem::replace(self, Input::holding(self.held))
    }

    /// Merges two inputs: the presses of both, and the held keys of the later one.
    #[must_use]
    pub fn then(self, later: Input) -> Input {
        Input { held: later.held, pressed: self.pressed | later.pressed }
    }

    pub(crate) fn without(self, keys: Keys) -> Input {
        Input { held: self.held.without(keys), pressed: self.pressed.without(keys) }
    }

    /// -1, 0 or 1, by which of two opposite keys is down.
    pub(crate) fn axis(self, negative: Keys, positive: Keys) -> i32 {
        i32::from(self.is_down(positive)) - i32::from(self.is_down(negative))
    }

    /// Whether jump or action was newly pressed. Where nobody jumps, the two do the same.
    pub(crate) fn has_button_press(self) -> bool {
        self.pressed.contains(Keys::JUMP) || self.pressed.contains(Keys::ACTION)
    }

    /// Whether the key is held or was tapped in this tick.
    pub(crate) fn is_down(self, key: Keys) -> bool {
        (self.held | self.pressed).contains(key)
    }
}
