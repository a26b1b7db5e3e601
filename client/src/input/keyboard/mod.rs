//! Key bindings, which map the keyboard to the game's controls.

mod key;

pub(crate) use key::Key;

use std::collections::HashSet;

use macroquad::input::KeyCode;
use serde::{Deserialize, Serialize};
use stompede_shared::Keys;

/// The state of the keyboard in one frame.
#[derive(Default)]
pub(crate) struct Keyboard {
    /// macroquad releases all keys when the window loses the focus.
    pub(crate) held: HashSet<KeyCode>,
    /// The keys that went down since the last frame.
    pub(crate) pressed: HashSet<KeyCode>,
}

/// Something that a player can bind a key to.
pub(crate) struct ControlInfo {
    /// Its name in a placeholder, such as `{jump}` on a sign.
    pub(crate) name: &'static str,
    /// The id of its label in the message catalogue.
    pub(crate) label: &'static str,
    pub(super) keys: Keys,
    /// Keys that work without being bound. None is a letter, since letters move with the layout.
    standard: &'static [KeyCode],
}

#[rustfmt::skip]
pub(crate) const CONTROLS: [ControlInfo; 8] = [
    ControlInfo { name: "left", label: "control-left", keys: Keys::LEFT, standard: &[KeyCode::Left] },
    ControlInfo { name: "right", label: "control-right", keys: Keys::RIGHT, standard: &[KeyCode::Right] },
    ControlInfo { name: "up", label: "control-up", keys: Keys::UP, standard: &[KeyCode::Up] },
    ControlInfo { name: "down", label: "control-down", keys: Keys::DOWN, standard: &[KeyCode::Down] },
    ControlInfo { name: "jump", label: "control-jump", keys: Keys::JUMP, standard: &[KeyCode::Space] },
    ControlInfo { name: "run", label: "control-run", keys: Keys::RUN, standard: &[KeyCode::LeftShift, KeyCode::RightShift] },
    ControlInfo { name: "action", label: "control-action", keys: Keys::ACTION, standard: &[KeyCode::Enter] },
    ControlInfo { name: "respawn", label: "control-respawn", keys: Keys::NONE, standard: &[KeyCode::Backspace] },
];

/// The index of respawn in [`CONTROLS`]. It is sent to the server as a message, not as a held key.
pub(super) const RESPAWN: usize = 7;

/// The keys that the player has bound. The standard keys work too, unless they are bound to another
/// control.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Bindings {
    left: Vec<Key>,
    right: Vec<Key>,
    up: Vec<Key>,
    down: Vec<Key>,
    jump: Vec<Key>,
    run: Vec<Key>,
    action: Vec<Key>,
    respawn: Vec<Key>,
}

impl Default for Bindings {
    fn default() -> Bindings {
        use KeyCode::{A, D, E, R, S, W, X};
        let [left, right, up, down, respawn] = [A, D, W, S, R].map(|code| vec![Key(code)]);
        let action = vec![Key(X), Key(E)];
        Bindings { left, right, up, down, jump: vec![], run: vec![], action, respawn }
    }
}

impl Bindings {
    /// In the order of [`CONTROLS`].
    fn own(&self) -> [&Vec<Key>; 8] {
        let Bindings { left, right, up, down, jump, run, action, respawn } = self;
        [left, right, up, down, jump, run, action, respawn]
    }

    fn plays_with(&self, key: &Key) -> bool {
        self.own()[..RESPAWN].iter().any(|keys| keys.contains(key))
    }

    /// Makes `key` the only bound key of a control, and unbinds it from the others.
    pub(crate) fn bind(&mut self, control: usize, key: Key) {
        let Bindings { left, right, up, down, jump, run, action, respawn } = self;
        let controls = [left, right, up, down, jump, run, action, respawn];
        for (index, keys) in controls.into_iter().enumerate() {
            keys.retain(|&other| other != key && index != control);
            keys.extend((index == control).then_some(key));
        }
    }

    /// The key map of a player who has the whole keyboard. Keys that they chose are listed first.
    fn with_standard_keys(&self) -> KeyMap {
        let (own, defaults) = (self.own(), Bindings::default());
        KeyMap(std::array::from_fn(|control| {
            let standard = CONTROLS[control].standard.iter().copied().map(Key);
            let mut keys =
                Vec::from_iter(standard.filter(|it| !own.iter().any(|keys| keys.contains(it))));
            let index = if own[control] == defaults.own()[control] { keys.len() } else { 0 };
            keys.splice(index..index, own[control].iter().copied());
            keys
        }))
    }

    fn right_half() -> Bindings {
        use KeyCode::*;
        let [left, right, up, down, jump, run, respawn] =
            [Left, Right, Up, Down, Enter, RightShift, Backspace].map(|it| vec![Key(it)]);
        let action = [Slash, Period, End].map(Key).into();
        Bindings { left, right, up, down, jump, run, action, respawn }
    }
}

/// Migrates the bindings of a settings file that is older than some of the default keys.
///
/// A new default is dropped if the player has chosen that key for something else.
/// `is_ctrl_reserved` means that Ctrl with a movement key is a shortcut on this platform, so the
/// first release's default of Right Ctrl is replaced.
pub(crate) fn migrate_defaults(
    own: &mut Bindings,
    RightHalf(right): &mut RightHalf,
    is_ctrl_reserved: bool,
) {
    let defaults = Bindings::right_half();
    let is_first_default = right.action == [KeyCode::RightControl, KeyCode::Slash].map(Key);
    if right.action == defaults.action || (is_ctrl_reserved && is_first_default) {
        right.action.clear();
        let is_free = |key: &Key| !own.plays_with(key) && !right.plays_with(key);
        let keys =
            defaults.action.into_iter().filter(|key| key.0 == KeyCode::Slash || is_free(key));
        right.action = keys.collect();
    }
    if right.respawn == defaults.respawn
        && defaults.respawn.iter().any(|key| own.plays_with(key) || right.plays_with(key))
    {
        right.respawn.clear();
    }
    if own.respawn.iter().any(|key| own.plays_with(key)) {
        own.respawn.clear();
    }
}

/// The bindings of the right player when two share the keyboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RightHalf(#[serde(with = "RightHalfDefaults")] pub(crate) Bindings);

impl Default for RightHalf {
    fn default() -> RightHalf {
        RightHalf(Bindings::right_half())
    }
}

/// Deserialises [`Bindings`] with the right half's defaults for missing controls.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Bindings", default = "Bindings::right_half")]
struct RightHalfDefaults {
    left: Vec<Key>,
    right: Vec<Key>,
    up: Vec<Key>,
    down: Vec<Key>,
    jump: Vec<Key>,
    run: Vec<Key>,
    action: Vec<Key>,
    respawn: Vec<Key>,
}

/// The part of the keyboard that a player uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum KeyboardPart {
    #[default]
    Whole,
    Left,
    Right,
}

/// All of one player's keys for each of [`CONTROLS`].
pub(crate) struct KeyMap([Vec<Key>; 8]);

impl KeyMap {
    /// The left player gets every key that is not bound to the right player.
    pub(crate) fn new(part: KeyboardPart, own: &Bindings, RightHalf(right): &RightHalf) -> KeyMap {
        let mut key_map = own.with_standard_keys();
        let is_left = |key: &Key| !right.own().iter().any(|keys| keys.contains(key));
        match part {
            KeyboardPart::Whole => {}
            KeyboardPart::Left => key_map.0.iter_mut().for_each(|keys| keys.retain(is_left)),
            KeyboardPart::Right => key_map.0 = right.own().map(Vec::clone),
        }
        key_map
    }

    /// The names of a control's keys, with both Shifts as one.
    pub(crate) fn key_names(&self, control: usize) -> Vec<String> {
        let mut names: Vec<String> = self.0[control].iter().copied().map(String::from).collect();
        if let Some(index) = names.windows(2).position(|two| two == ["LeftShift", "RightShift"]) {
            names.splice(index..index + 2, ["Shift".into()]);
        }
        names
    }

    fn held(&self, is_down: impl Fn(KeyCode) -> bool) -> Keys {
        let held =
            CONTROLS.iter().zip(&self.0).filter(|(_, keys)| keys.iter().any(|it| is_down(it.0)));
        held.fold(Keys::NONE, |keys, (control, _)| keys | control.keys)
    }

    /// Returns the game keys that are held, and those that were pressed since the last frame.
    pub(crate) fn keys(&self, keyboard: &Keyboard) -> (Keys, Keys) {
        (
            self.held(|key| keyboard.held.contains(&key)),
            self.held(|key| keyboard.pressed.contains(&key)),
        )
    }

    /// The game keys that one key is bound to.
    pub(crate) fn keys_of(&self, code: KeyCode) -> Keys {
        self.held(|key| key == code)
    }

    pub(crate) fn has(&self, code: KeyCode) -> bool {
        self.0.iter().any(|keys| keys.contains(&Key(code)))
    }

    pub(crate) fn respawn_keys(&self) -> impl Iterator<Item = KeyCode> {
        self.0[RESPAWN].iter().map(|key| key.0)
    }
}

#[cfg(test)]
mod tests;
