//! Button prompts: the name of each control on the device that a player is using.

use fluent_bundle::FluentArgs;

use super::gamepad::PadBindings;
use super::keyboard::{CONTROLS, KeyMap};
use crate::messages::{Messages, tr};

/// The separator between two controls in a hint.
pub(crate) const HINT_SEPARATOR: &str = "   ";
/// It stands for the run key while a hint is rewritten for a player who always runs.
const RUN_MARK: &str = "\u{1}";

pub(crate) struct Prompts {
    /// The selector `$device` in the message catalogue.
    device: &'static str,
    /// In the order of [`CONTROLS`].
    controls: [String; CONTROLS.len()],
    scores: String,
    /// What makes the player run, if they need no key for that.
    always_run: Option<String>,
}

impl Prompts {
    pub(crate) fn for_keyboard(key_map: &KeyMap, messages: &Messages) -> Prompts {
        let controls = std::array::from_fn(|control| {
            let first = key_map.key_names(control).into_iter().next();
            first.map_or_else(
                || messages.get("prompt-no-key"),
                |it| tr!(messages, "prompt-key", key = it),
            )
        });
        let scores = messages.get("prompt-keyboard-scores");
        Prompts { device: "keyboard", controls, scores, always_run: None }
    }

    pub(crate) fn for_pad(bindings: &PadBindings, messages: &Messages) -> Prompts {
        let mut prompts = Prompts::from_catalogue("pad", "prompt-pad", messages);
        for control in PadBindings::BINDABLE {
            prompts.controls[control] = match bindings.buttons(control).next() {
                Some(button) => tr!(messages, "prompt-key", key = button.label()),
                None => messages.get("prompt-no-key"),
            };
        }
        prompts
    }

    pub(crate) fn for_touch(messages: &Messages) -> Prompts {
        Prompts::from_catalogue("touch", "prompt-touch", messages)
    }

    fn from_catalogue(device: &'static str, id: &str, messages: &Messages) -> Prompts {
        let name = |control: &str| tr!(messages, id, control = control);
        let controls = CONTROLS.map(|it| name(it.name));
        Prompts { device, controls, scores: name("scores"), always_run: None }
    }

    /// For a player who always runs, a hint says that the run key walks, and a sign's `{run}` is a
    /// direction.
    pub(crate) fn with_always_run(mut self, is_on: bool, messages: &Messages) -> Prompts {
        self.always_run = is_on.then(|| self.format(messages, "prompt-always-run"));
        self
    }

    /// Touch controls are drawn on screen, and so need no explanation.
    pub(crate) fn is_touch(&self) -> bool {
        self.device == "touch"
    }

    pub(crate) fn is_pad(&self) -> bool {
        self.device == "pad"
    }

    /// The name of a menu's shortcut on this device, given its key and its button on a pad.
    pub(crate) fn shortcut(
        &self,
        messages: &Messages,
        key: Option<&str>,
        button: Option<&str>,
    ) -> Option<String> {
        let name = if self.is_pad() { button } else { key.filter(|_| !self.is_touch()) };
        name.map(|it| tr!(messages, "prompt-key", key = it))
    }

    /// Replaces placeholders such as `{jump}` in the text of a level's sign.
    pub(crate) fn substitute(&self, text: &str) -> String {
        let run = self.always_run.as_deref().map(|name| ("run", name));
        run.into_iter().chain(self.names()).fold(text.into(), |text, (control, name)| {
            text.replace(&format!("{{{control}}}"), name)
        })
    }

    /// Formats a message that refers to controls by arguments such as `$jump`.
    pub(crate) fn format(&self, messages: &Messages, id: &str) -> String {
        let mut args = FluentArgs::from_iter(self.names());
        // In the editor the run key leads to the buttons, whatever the setting.
        if self.always_run.is_none() || id.starts_with("editor") {
            return messages.format(id, &args);
        }
        let walk = messages.format("hint-walk", &args);
        args.set("run", RUN_MARK);
        let text = messages.format(id, &args);
        let pieces =
            text.split(HINT_SEPARATOR).map(|it| if it.contains(RUN_MARK) { &walk } else { it });
        Vec::from_iter(pieces).join(HINT_SEPARATOR)
    }

    /// Follows a sentence with the key that opens the menu.
    pub(crate) fn with_menu_hint(&self, messages: &Messages, sentence: String) -> String {
        tr!(messages, "hint-with-menu", device = self.device, sentence = sentence)
    }

    fn names(&self) -> impl Iterator<Item = (&str, &str)> {
        let controls = CONTROLS.iter().zip(&self.controls).map(|(it, name)| (it.name, &**name));
        controls.chain([("scores", &*self.scores)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_device_has_its_own_prompts_for_the_checkpoint_and_the_menu() {
        let messages = &Messages::english();
        let keys = KeyMap::new(Default::default(), &Default::default(), &Default::default());
        let devices = [
            Prompts::for_keyboard(&keys, messages),
            Prompts::for_pad(&PadBindings::default(), messages),
            Prompts::for_touch(messages),
        ];
        let shown = devices.map(|it| it.with_menu_hint(messages, it.substitute("{respawn}")));
        assert_eq!(shown, ["Backspace   Esc: menu", "R3   Start: menu", "Menu"]);
    }

    #[test]
    fn prompts_follow_a_pads_bindings_and_always_run() {
        let (messages, mut bindings) = (&Messages::english(), PadBindings::default());
        bindings.bind(PadBindings::BINDABLE.start, crate::input::Button::West);
        let prompts = Prompts::for_pad(&bindings, messages).with_always_run(true, messages);
        let hint = "Left Right: move   X: jump   Y: walk   Select: scores";
        assert_eq!(prompts.format(messages, "hint-platformer"), hint);
        assert_eq!(prompts.substitute("Hold {run} to run"), "Hold Left or Right to run");
        assert!(prompts.format(messages, "editor-pad-controls").contains("Y: buttons"));
    }
}
