//! From the keyboard to the game's keys.

use macroquad::input::{self, KeyCode};
use serde::{Deserialize, Serialize};
use stompede_shared::Keys;

use super::key::Key;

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
pub(super) const CONTROLS: [Control; 7] = [
    Control { name: "left", label: "Left", keys: Keys::LEFT, standard: &[KeyCode::Left] },
    Control { name: "right", label: "Right", keys: Keys::RIGHT, standard: &[KeyCode::Right] },
    Control { name: "up", label: "Up", keys: Keys::UP, standard: &[KeyCode::Up] },
    Control { name: "down", label: "Down", keys: Keys::DOWN, standard: &[KeyCode::Down] },
    Control { name: "jump", label: "Jump", keys: Keys::JUMP, standard: &[KeyCode::Space] },
    Control { name: "run", label: "Run", keys: Keys::RUN, standard: &[KeyCode::LeftShift, KeyCode::RightShift] },
    Control { name: "action", label: "Throw, bomb", keys: Keys::ACTION, standard: &[KeyCode::Enter] },
];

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
}

impl Default for Bindings {
    fn default() -> Bindings {
        use KeyCode::{A, D, E, S, W, X};
        let [left, right, up, down] = [A, D, W, S].map(|code| vec![Key(code)]);
        Bindings { left, right, up, down, jump: vec![], run: vec![], action: vec![Key(X), Key(E)] }
    }
}

impl Bindings {
    /// In the order of [`CONTROLS`].
    fn own(&self) -> [&Vec<Key>; 7] {
        [&self.left, &self.right, &self.up, &self.down, &self.jump, &self.run, &self.action]
    }

    /// Makes `key` the one own key of a control, and of no other.
    pub(super) fn bind(&mut self, control: usize, key: Key) {
        let Bindings { left, right, up, down, jump, run, action } = self;
        for (index, keys) in [left, right, up, down, jump, run, action].into_iter().enumerate() {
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
        let [left, right, up, down, jump, run] =
            [Left, Right, Up, Down, Enter, RightShift].map(|it| vec![Key(it)]);
        Bindings { left, right, up, down, jump, run, action: vec![Key(RightControl), Key(Slash)] }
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
pub(super) struct Layout([Vec<Key>; 7]);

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
        (self.held(input::is_key_down), self.held(input::is_key_pressed))
    }
}

#[cfg(test)]
mod tests {
    use KeyCode::*;

    use super::*;
    use crate::window::prompts::Prompts;

    #[test]
    fn a_key_that_is_bound_anew_does_only_that_and_the_signs_say_so() {
        let mut bindings = Bindings::default();
        let layout =
            |bindings: &Bindings| Layout::new(Share::Whole, bindings, &RightHalf::default());
        let usual = Prompts::of_keys(&layout(&bindings));
        assert_eq!(usual.spell_out("{left} {jump} {run} {other}"), "Left Space Shift {other}");
        bindings.bind(4, Key(Up));
        bindings.bind(5, Key(A));
        let keys = [Up, Space, A, Left, W].map(|code| layout(&bindings).held(|down| down == code));
        assert_eq!(keys, [Keys::JUMP, Keys::JUMP, Keys::RUN, Keys::LEFT, Keys::UP]);
        assert_eq!(Prompts::of_keys(&layout(&bindings)).spell_out("{up} {jump} {run}"), "W Up A");
    }

    #[test]
    fn the_two_halves_each_have_every_control_and_share_no_key() {
        let (own, mut right) = (Bindings::default(), RightHalf::default());
        right.0.bind(6, Key(E));
        let [left, right] = [Share::Left, Share::Right].map(|it| Layout::new(it, &own, &right));
        assert!(left.0.iter().chain(&right.0).all(|keys| !keys.is_empty()));
        assert!(left.0.concat().iter().all(|key| !right.0.concat().contains(key)));
        assert_eq!(Prompts::of_keys(&left).spell_out("{left} {jump} {action}"), "A Space X");
    }
}
