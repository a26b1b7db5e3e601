//! The row that chooses the language. Each language is listed under its own name for itself.

use crate::messages::{Messages, tr};
use crate::ui::widgets::{Control, Row, row};

/// The position of the language that is shown. The system's comes first.
pub(super) fn position(messages: &Messages) -> usize {
    let mut languages = messages.languages().all().iter();
    languages.position(|it| Some(&*it.code()) == messages.choice()).map_or(0, |index| index + 1)
}

/// The code at a position, or `None` for the system's language.
pub(super) fn code_at(position: usize, messages: &Messages) -> Option<String> {
    Some(messages.languages().all().get(position.checked_sub(1)?)?.code())
}

pub(super) fn language_row<'a, Choice>(
    position: &'a mut usize,
    messages: &Messages,
) -> Row<'a, Choice> {
    let languages = messages.languages();
    let system = tr!(messages, "settings-system-language", name = languages.automatic().name());
    let names = [system].into_iter().chain(languages.all().iter().map(|it| it.name()));
    row(messages.get("settings-language"), Control::OneOf(position, names.collect()))
}

#[cfg(test)]
mod tests {
    use macroquad::input::KeyCode::{Left, Right};

    use crate::input::UiEvent::Press;
    use crate::settings::Settings;
    use crate::ui::screens::SettingsScreen;
    use crate::ui::test_rig::TestRig;

    #[test]
    fn a_chosen_language_is_asked_for_at_once_and_saved_and_can_be_the_systems_again() {
        let folder = tempfile::tempdir().unwrap();
        let (mut rig, path) = (TestRig::new(), Some(folder.path().join("settings.toml")));
        let mut settings = Settings::load(path.clone(), &rig.messages);
        let mut screen = SettingsScreen::default();
        rig.focus("Language", |ui| screen.update(ui, &mut settings));
        assert_eq!(rig.value("Language"), "Auto: English");
        for (key, expected) in [(Right, Some("de")), (Left, None)] {
            let has_changed = rig.frame(&[Press(key)], |ui| {
                screen.update(ui, &mut settings);
                ui.output.has_changed_language
            });
            assert!(has_changed && settings.save().is_ok());
            let saved = Settings::load(path.clone(), &rig.messages).preferences.language;
            assert_eq!(saved.as_deref(), expected);
            rig.messages = rig.messages.in_language(expected);
        }
    }
}
