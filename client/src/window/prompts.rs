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
        Some(Activity::Coop | Activity::Race) => {
            "{left} {right}: move   {jump}: jump   {run}: run   {respawn}: to checkpoint   {scores}: scores"
        }
        _ => "{left} {right}: move   {jump}: jump   {run}: run   {scores}: scores",
    }
}

pub(super) struct Prompts {
    /// In the order of [`CONTROLS`].
    controls: [String; CONTROLS.len()],
    scores: &'static str,
    /// To append to a sentence. A touch screen needs none, since its button is in view.
    pub(super) menu_hint: &'static str,
    /// Nothing need be taught of controls that are on screen.
    pub(super) are_in_view: bool,
}

impl Prompts {
    pub(super) fn of_keys(layout: &Layout) -> Prompts {
        let first = |control| layout.names_of(control).into_iter().next();
        let controls = std::array::from_fn(|control| first(control).unwrap_or("(no key)".into()));
        Prompts { controls, scores: "Tab", menu_hint: "   Esc: menu", are_in_view: false }
    }

    /// By the letters of an Xbox pad.
    pub(super) fn of_a_pad() -> Prompts {
        Prompts {
            controls: ["Left", "Right", "Up", "Down", "A", "X", "B", "R3"].map(String::from),
            scores: "Select",
            menu_hint: "   Start: menu",
            are_in_view: false,
        }
    }

    pub(super) fn of_a_touch_screen() -> Prompts {
        let controls = ["Left", "Right", "Up", "Down", "A", "the stick far out", "B", "Menu"];
        Prompts {
            controls: controls.map(String::from),
            scores: "Menu",
            menu_hint: "",
            are_in_view: true,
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_device_is_told_its_own_way_to_the_checkpoint_and_the_menu() {
        let keys = Layout::new(Default::default(), &Default::default(), &Default::default());
        let devices = [Prompts::of_keys(&keys), Prompts::of_a_pad(), Prompts::of_a_touch_screen()];
        let told = devices.map(|it| it.spell_out("{respawn}") + it.menu_hint);
        assert_eq!(told, ["Backspace   Esc: menu", "R3   Start: menu", "Menu"]);
    }
}
