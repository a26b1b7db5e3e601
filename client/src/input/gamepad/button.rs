//! The buttons of a pad, by their places on it, and their names.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub(crate) enum Button {
    Left,
    Right,
    Up,
    Down,
    Start,
    Select,
    /// The bottom face button.
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    /// The left stick, pressed in.
    LeftStick,
    RightStick,
}

/// Each button in order, with its name in an SDL mapping and its label on an Xbox pad.
const NAMES: [(Button, &str, &str); 16] = [
    (Button::Left, "dpleft", "Left"),
    (Button::Right, "dpright", "Right"),
    (Button::Up, "dpup", "Up"),
    (Button::Down, "dpdown", "Down"),
    (Button::Start, "start", "Start"),
    (Button::Select, "back", "Select"),
    (Button::South, "a", "A"),
    (Button::East, "b", "B"),
    (Button::West, "x", "X"),
    (Button::North, "y", "Y"),
    (Button::LeftShoulder, "leftshoulder", "LB"),
    (Button::RightShoulder, "rightshoulder", "RB"),
    (Button::LeftTrigger, "lefttrigger", "LT"),
    (Button::RightTrigger, "righttrigger", "RT"),
    (Button::LeftStick, "leftstick", "L3"),
    (Button::RightStick, "rightstick", "R3"),
];

impl Button {
    /// The id of the message for a label that is not that of a bindable button.
    pub(crate) const ERROR_ID: &str = "settings-error-button";

    /// The directions, Start and Select always do the same.
    pub(crate) fn is_bindable(self) -> bool {
        self >= Button::South
    }

    /// Whether it is X, Y or on a shoulder. In a menu these all do what X does, since pads disagree
    /// about which is which.
    pub(crate) fn is_like_x(self) -> bool {
        (Button::West..=Button::RightTrigger).contains(&self)
    }

    pub(crate) fn label(self) -> &'static str {
        NAMES[self as usize].2
    }

    pub(super) fn sdl_name(self) -> &'static str {
        NAMES[self as usize].1
    }

    pub(super) fn all() -> impl Iterator<Item = Button> {
        NAMES.iter().map(|it| it.0)
    }
}

impl From<Button> for &'static str {
    fn from(button: Button) -> &'static str {
        button.label()
    }
}

impl TryFrom<String> for Button {
    type Error = String;

    fn try_from(label: String) -> Result<Button, String> {
        Button::all()
            .find(|it| it.is_bindable() && it.label().eq_ignore_ascii_case(&label))
            .ok_or_else(|| format!("{} {label:?}", Button::ERROR_ID))
    }
}
