//! What to call each control on screen, for the device that a player is using.

use super::keyboard::{CONTROLS, Layout};

/// A name for each of [`CONTROLS`].
pub(super) struct Prompts([String; 7]);

impl Prompts {
    pub(super) fn of_keys(layout: &Layout) -> Prompts {
        let first = |control| layout.names_of(control).into_iter().next();
        Prompts(std::array::from_fn(|control| first(control).unwrap_or("(no key)".into())))
    }

    /// By the letters of an Xbox pad.
    pub(super) fn of_a_pad() -> Prompts {
        Prompts(["Left", "Right", "Up", "Down", "A", "X", "B"].map(String::from))
    }

    /// Puts a name in the place of each `{jump}` and the like.
    pub(super) fn spell_out(&self, text: &str) -> String {
        let names = CONTROLS.iter().zip(&self.0);
        names.fold(text.into(), |text, (control, name)| {
            text.replace(&format!("{{{}}}", control.name), name)
        })
    }
}
