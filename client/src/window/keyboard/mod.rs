//! From the keyboard to the game's keys.

use macroquad::input::{self, KeyCode};
use serde::{Deserialize, Serialize};
use stompede_shared::Keys;

use super::key::Key;
use super::system;

/// One of the game's keys.
pub(super) struct Control {
    /// As in `{jump}` on a sign.
    pub(super) name: &'static str,
    pub(super) label: &'static str,
    keys: Keys,
    /// Letters follow the keyboard's layout, so everything also has a key that does not.
    standard: &'static [KeyCode],
}

#[rustfmt::skip]
pub(super) const CONTROLS: [Control; 8] = [
    Control { name: "left", label: "Left", keys: Keys::LEFT, standard: &[KeyCode::Left] },
    Control { name: "right", label: "Right", keys: Keys::RIGHT, standard: &[KeyCode::Right] },
    Control { name: "up", label: "Up", keys: Keys::UP, standard: &[KeyCode::Up] },
    Control { name: "down", label: "Down", keys: Keys::DOWN, standard: &[KeyCode::Down] },
    Control { name: "jump", label: "Jump", keys: Keys::JUMP, standard: &[KeyCode::Space] },
    Control { name: "run", label: "Run", keys: Keys::RUN, standard: &[KeyCode::LeftShift, KeyCode::RightShift] },
    Control { name: "action", label: "Throw, bomb", keys: Keys::ACTION, standard: &[KeyCode::Enter] },
    Control { name: "respawn", label: "To checkpoint", keys: Keys::NONE, standard: &[KeyCode::Backspace] },
];

/// The place in [`CONTROLS`] of the one that is a message to the server, and none of the game's keys.
const RESPAWN: usize = 7;

/// The player's own keys. The standard ones work beside them, unless they are put to another use here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Bindings {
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

    fn steers_with(&self, key: &Key) -> bool {
        self.own()[..RESPAWN].iter().any(|keys| keys.contains(key))
    }

    /// Makes `key` the one own key of a control, and of no other.
    pub(super) fn bind(&mut self, control: usize, key: Key) {
        let Bindings { left, right, up, down, jump, run, action, respawn } = self;
        let controls = [left, right, up, down, jump, run, action, respawn];
        for (index, keys) in controls.into_iter().enumerate() {
            keys.retain(|&other| other != key && index != control);
            keys.extend((index == control).then_some(key));
        }
    }

    /// The keys of someone who has the keyboard to themselves. Those that they chose come first.
    fn with_the_standard_keys(&self) -> Layout {
        let (own, usual) = (self.own(), Bindings::default());
        Layout(std::array::from_fn(|control| {
            let standard = CONTROLS[control].standard.iter().copied().map(Key);
            let mut keys =
                Vec::from_iter(standard.filter(|it| !own.iter().any(|keys| keys.contains(it))));
            let place = if own[control] == usual.own()[control] { keys.len() } else { 0 };
            keys.splice(place..place, own[control].iter().copied());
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

/// Fits today's default keys to bindings from a file, which may be older than they are.
///
/// A default that is new gives way to a key that the player has chosen. With `is_control_taken`, Ctrl
/// and a steering key make a shortcut here, so the first release's default of Right Ctrl is replaced.
pub(super) fn fit_defaults(
    own: &mut Bindings,
    RightHalf(right): &mut RightHalf,
    is_control_taken: bool,
) {
    let usual = Bindings::right_half();
    let is_first_default = right.action == [KeyCode::RightControl, KeyCode::Slash].map(Key);
    if right.action == usual.action || (is_control_taken && is_first_default) {
        right.action.clear();
        let is_free = |key: &Key| !own.steers_with(key) && !right.steers_with(key);
        let keys = usual.action.into_iter().filter(|key| key.0 == KeyCode::Slash || is_free(key));
        right.action = keys.collect();
    }
    if right.respawn == usual.respawn
        && usual.respawn.iter().any(|key| own.steers_with(key) || right.steers_with(key))
    {
        right.respawn.clear();
    }
    if own.respawn.iter().any(|key| own.steers_with(key)) {
        own.respawn.clear();
    }
}

/// The keys of whoever sits on the right when two share the keyboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct RightHalf(#[serde(with = "OverRightHalf")] pub(super) Bindings);

impl Default for RightHalf {
    fn default() -> RightHalf {
        RightHalf(Bindings::right_half())
    }
}

/// Bindings whose missing controls are those of the right half.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Bindings", default = "Bindings::right_half")]
struct OverRightHalf {
    left: Vec<Key>,
    right: Vec<Key>,
    up: Vec<Key>,
    down: Vec<Key>,
    jump: Vec<Key>,
    run: Vec<Key>,
    action: Vec<Key>,
    respawn: Vec<Key>,
}

/// How much of the keyboard a player has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Share {
    #[default]
    Whole,
    Left,
    Right,
}

/// Every key that works each of [`CONTROLS`], for one player.
pub(super) struct Layout([Vec<Key>; 8]);

impl Layout {
    /// The left half is what the right half leaves of the whole.
    pub(super) fn new(share: Share, own: &Bindings, RightHalf(right): &RightHalf) -> Layout {
        let mut layout = own.with_the_standard_keys();
        let is_left = |key: &Key| !right.own().iter().any(|keys| keys.contains(key));
        match share {
            Share::Whole => {}
            Share::Left => layout.0.iter_mut().for_each(|keys| keys.retain(is_left)),
            Share::Right => layout.0 = right.own().map(Vec::clone),
        }
        layout
    }

    /// The names of a control's keys, with both Shifts as one.
    pub(super) fn names_of(&self, control: usize) -> Vec<String> {
        let mut names: Vec<String> = self.0[control].iter().copied().map(String::from).collect();
        if let Some(place) = names.windows(2).position(|two| two == ["LeftShift", "RightShift"]) {
            names.splice(place..place + 2, ["Shift".into()]);
        }
        names
    }

    fn held(&self, is_down: impl Fn(KeyCode) -> bool) -> Keys {
        let held =
            CONTROLS.iter().zip(&self.0).filter(|(_, keys)| keys.iter().any(|it| is_down(it.0)));
        held.fold(Keys::NONE, |keys, (control, _)| keys | control.keys)
    }

    /// The game's keys that are down, and those that went down since the last frame. macroquad lets
    /// go of all keys when the window loses the focus.
    pub(super) fn keys(&self) -> (Keys, Keys) {
        (self.held(system::is_key_down), self.held(input::is_key_pressed))
    }

    pub(super) fn has(&self, code: KeyCode) -> bool {
        self.0.iter().any(|keys| keys.contains(&Key(code)))
    }

    pub(super) fn respawn_keys(&self) -> impl Iterator<Item = KeyCode> {
        self.0[RESPAWN].iter().map(|key| key.0)
    }
}

#[cfg(test)]
mod tests;
