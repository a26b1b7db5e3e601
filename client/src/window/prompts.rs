//! What to call each control on screen, for the device that a player is using.

use stompede_shared::Activity;

use super::keyboard::{CONTROLS, Layout};

/// The controls that matter in an activity, to be spelled out.
pub(super) fn controls(activity: Option<Activity>) -> &'static str {
    match activity {
        Some(Activity::Bomber) => {
            "{left} {right} {up} {down}: move   {jump}: bomb   {scores}: scores"
        }
        Some(Activity::Vote) => "{left} {right}: move   {jump}: jump   {action}: ready",
        _ => "{left} {right}: move   {jump}: jump   {run}: run   {scores}: scores",
    }
}

pub(super) struct Prompts {
    /// In the order of [`CONTROLS`].
    controls: [String; 7],
    scores: &'static str,
}

impl Prompts {
    pub(super) fn of_keys(layout: &Layout) -> Prompts {
        let first = |control| layout.names_of(control).into_iter().next();
        let controls = std::array::from_fn(|control| first(control).unwrap_or("(no key)".into()));
        Prompts { controls, scores: "Tab" }
    }

    /// By the letters of an Xbox pad.
    pub(super) fn of_a_pad() -> Prompts {
        Prompts {
            controls: ["Left", "Right", "Up", "Down", "A", "X", "B"].map(String::from),
            scores: "Select",
        }
    }

    /// Puts a name in the place of each `{jump}` and the like.
    pub(super) fn spell_out(&self, text: &str) -> String {
        let names = CONTROLS.iter().zip(&self.controls);
        names.fold(text.replace("{scores}", self.scores), |text, (control, name)| {
            text.replace(&format!("{{{}}}", control.name), name)
        })
    }
}
