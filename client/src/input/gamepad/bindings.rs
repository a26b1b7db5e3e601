//! A player's pad bindings, which map buttons to the game's controls.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use stompede_shared::Keys;

use super::button::Button;
use crate::input::keyboard::{CONTROLS, RESPAWN};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PadBindings {
    jump: Vec<Button>,
    run: Vec<Button>,
    action: Vec<Button>,
    respawn: Vec<Button>,
}

impl Default for PadBindings {
    fn default() -> PadBindings {
        let [jump, action, respawn] =
            [Button::South, Button::East, Button::RightStick].map(|it| vec![it]);
        let run = Button::all().filter(|it| it.is_like_x()).collect();
        PadBindings { jump, run, action, respawn }
    }
}

impl PadBindings {
    /// The indices in [`CONTROLS`] of those that can be bound. The directions come before them.
    pub(crate) const BINDABLE: Range<usize> = 4..CONTROLS.len();

    fn listed(&self, control: usize) -> &Vec<Button> {
        [&self.jump, &self.run, &self.action, &self.respawn][control - Self::BINDABLE.start]
    }

    /// If an edited file lists a button twice, the player's choice wins over a default.
    fn control_of(&self, button: Button) -> Option<usize> {
        if button <= Button::Down {
            return Some(button as usize);
        }
        let defaults = PadBindings::default();
        let listing = Self::BINDABLE.filter(|&it| self.listed(it).contains(&button));
        listing.min_by_key(|&it| self.listed(it) == defaults.listed(it))
    }

    pub(crate) fn buttons(&self, control: usize) -> impl Iterator<Item = Button> {
        self.listed(control).iter().copied().filter(move |&it| self.control_of(it) == Some(control))
    }

    pub(crate) fn respawn_buttons(&self) -> impl Iterator<Item = Button> {
        self.buttons(RESPAWN)
    }

    pub(super) fn keys_of(&self, button: Button) -> Keys {
        self.control_of(button).map_or(Keys::NONE, |control| CONTROLS[control].keys)
    }

    /// Makes `button` the only one of a control. A control that loses its last button gets one of
    /// those that this frees.
    pub(crate) fn bind(&mut self, control: usize, button: Button) {
        let freed = self.buttons(control).find(|&it| it != button);
        let PadBindings { jump, run, action, respawn } = self;
        for (index, buttons) in Self::BINDABLE.zip([jump, run, action, respawn]) {
            if index == control {
                *buttons = vec![button];
            } else if *buttons == [button] {
                *buttons = Vec::from_iter(freed);
            } else {
                buttons.retain(|&it| it != button);
            }
        }
    }
}
