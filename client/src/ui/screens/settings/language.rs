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
