//! Translates the titles and the signs of our own levels. They arrive in English, from any server,
//! so the English selects the message. A player's level keeps its words.

use fluent_bundle::FluentArgs;
use stompede_shared::Level;
use stompede_shared::generator::{Seed, title_nouns};
use stompede_shared::level::LevelKind;

use super::Messages;

/// The name and the title of the only built-in level that is not named after its title.
const MAP: (&str, &str) = ("map", "World map");
/// What a sign can have in braces.
const CONTROLS: [&str; 8] = ["left", "right", "up", "down", "jump", "run", "action", "scores"];

impl Messages {
    pub(crate) fn level_title(&self, level: &Level) -> String {
        match self.is_ours(level) {
            true => self.title(level.title()),
            false => level.title().into(),
        }
    }

    /// For a title that comes without its level, as on a ballot or in a notice.
    pub(crate) fn title(&self, english: &str) -> String {
        let built_in = self.by_english("level", english, &FluentArgs::new());
        built_in.or_else(|| self.generated_title(english)).unwrap_or_else(|| english.into())
    }

    /// The text keeps its placeholders, such as `{jump}`.
    pub(crate) fn sign(&self, level: &Level, english: &str) -> String {
        let args = FluentArgs::from_iter(CONTROLS.map(|it| (it, format!("{{{it}}}"))));
        let translated = self.is_ours(level).then(|| self.by_english("sign", english, &args));
        translated.flatten().unwrap_or_else(|| english.into())
    }

    fn is_ours(&self, level: &Level) -> bool {
        let title = self.in_english(&message_id("level", level.name()), &FluentArgs::new());
        title.is_some_and(|it| it == level.title())
            || (level.name(), level.title()) == MAP
            || Seed::of_level(level.name()).is_some()
    }

    fn by_english(&self, group: &str, english: &str, args: &FluentArgs) -> Option<String> {
        let id = message_id(group, english);
        self.in_english(&id, args).filter(|it| it == english)?;
        self.try_format(&id, args)
    }

    fn generated_title(&self, english: &str) -> Option<String> {
        let (kind, nouns) = title_nouns(english)?;
        let (id, lists) = match kind {
            LevelKind::Arena => (
                "generated-arena",
                [("centre", "generated-centres"), ("fight", "generated-fights")],
            ),
            _ => ("generated-title", [("idea", "generated-ideas"), ("place", "generated-places")]),
        };
        let (mut args, none) = (FluentArgs::new(), FluentArgs::new());
        for ((name, list), noun) in lists.into_iter().zip(nouns) {
            let index = words(&self.in_english(list, &none)?).position(|it| it == noun)?;
            args.set(name, words(&self.translated(list, &none)?).nth(index)?.to_string());
        }
        self.translated(id, &args)
    }
}

pub(super) fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', '\n']).map(str::trim).filter(|word| !word.is_empty())
}

/// The group, and then the words of the text in lower case, with hyphens between.
pub(super) fn message_id(group: &str, text: &str) -> String {
    let words = text.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    Vec::from_iter([group].into_iter().chain(words)).join("-").to_ascii_lowercase()
}
