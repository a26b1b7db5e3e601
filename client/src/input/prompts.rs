//! Button prompts: the name of each control on the device that a player is using.

use fluent_bundle::FluentArgs;

use super::keyboard::{CONTROLS, KeyMap};
use crate::messages::{Messages, tr};

pub(crate) struct Prompts {
    /// The selector `$device` in the message catalogue.
    device: &'static str,
    /// In the order of [`CONTROLS`].
    controls: [String; CONTROLS.len()],
    scores: String,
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
        Prompts { device: "keyboard", controls, scores: messages.get("prompt-keyboard-scores") }
    }

    pub(crate) fn for_pad(messages: &Messages) -> Prompts {
        Prompts::from_catalogue("pad", "prompt-pad", messages)
    }

    pub(crate) fn for_touch(messages: &Messages) -> Prompts {
        Prompts::from_catalogue("touch", "prompt-touch", messages)
    }

    fn from_catalogue(device: &'static str, id: &str, messages: &Messages) -> Prompts {
        let name = |control: &str| tr!(messages, id, control = control);
        Prompts { device, controls: CONTROLS.map(|it| name(it.name)), scores: name("scores") }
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
        self.names().fold(text.into(), |text, (control, name)| {
            text.replace(&format!("{{{control}}}"), name)
        })
    }

    /// Formats a message that refers to controls by arguments such as `$jump`.
    pub(crate) fn format(&self, messages: &Messages, id: &str) -> String {
        messages.format(id, &FluentArgs::from_iter(self.names()))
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
            Prompts::for_pad(messages),
            Prompts::for_touch(messages),
        ];
        let shown = devices.map(|it| it.with_menu_hint(messages, it.substitute("{respawn}")));
        assert_eq!(shown, ["Backspace   Esc: menu", "R3   Start: menu", "Menu"]);
    }
}
