//! Reads a level that arrives as a pasted code or as a dropped file.

use std::path::PathBuf;

use stompede_shared::editing::{CodeError, Document, LevelCode};
use stompede_shared::formats::Reader;

use crate::input::UiEvent;
use crate::messages::{Messages, tr};
use crate::ui::widgets::{Control, Row, TextField, button, row};
use crate::ui::{DroppedFile, LevelFolder, Ui};

/// A page cannot read the clipboard, so there the code is pasted into a field.
const USES_FIELD: bool = cfg!(target_family = "wasm");

/// The row that takes a level code, or a file that was copied.
#[derive(Default)]
pub(super) struct CodePaste {
    field: String,
    /// The last frame asked for the clipboard.
    awaits_clipboard: bool,
}

impl CodePaste {
    pub(super) fn row<Choice>(&mut self, choice: Choice, messages: &Messages) -> Row<'_, Choice> {
        if !USES_FIELD {
            return button(messages.get("code-paste"), choice);
        }
        // There is room for the words and the line breaks that come with it.
        let field =
            TextField::new(&mut self.field, LevelCode::PREFIX.into(), 2 * LevelCode::MAX_LEN);
        row(messages.get("code-paste"), Control::Text(field, Some(choice)))
    }

    /// Returns the level once a code has been pasted, by the row or by the shortcut.
    pub(super) fn update(
        &mut self,
        ui: &mut Ui,
        is_chosen: bool,
    ) -> Option<Result<Document, String>> {
        if USES_FIELD {
            let is_done = is_chosen || LevelCode::find(&self.field).is_ok();
            return is_done.then(|| read_code(&std::mem::take(&mut self.field), ui.messages));
        }
        let is_asked = is_chosen || ui.events.contains(&UiEvent::Paste);
        ui.output.wants_clipboard |= is_asked;
        let has_arrived = std::mem::replace(&mut self.awaits_clipboard, is_asked);
        has_arrived.then(|| match (&ui.level_folder, copied_file(ui.input.clipboard_line())) {
            (Some(folder), Some(path)) => read_dropped(
                &DroppedFile { path, content: Vec::new() },
                Some(&**folder),
                ui.messages,
            ),
            _ => read_code(&ui.input.clipboard, ui.messages),
        })
    }
}

/// A file manager copies a file as its path or its URI. Pasting that stands in for dropping it,
/// which under X11 works from few programs.
fn copied_file(text: &str) -> Option<PathBuf> {
    let Some(escaped) = text.strip_prefix("file://") else {
        return Some(PathBuf::from(text)).filter(|it| it.is_absolute() && it.is_file());
    };
    let mut pieces = escaped.split('%');
    let mut path = Vec::from(pieces.next()?);
    for piece in pieces {
        let (byte, rest) = piece.split_at_checked(2)?;
        path.push(u8::from_str_radix(byte, 16).ok()?);
        path.extend(rest.bytes());
    }
    String::from_utf8(path).ok().map(PathBuf::from).filter(|it| it.is_file())
}

pub(crate) fn read_code(text: &str, messages: &Messages) -> Result<Document, String> {
    LevelCode::find(text).and_then(|it| it.document()).map_err(|it| code_error(&it, messages))
}

/// The file may be a level, or text with a level's code in it.
pub(crate) fn read_dropped(
    file: &DroppedFile,
    folder: Option<&dyn LevelFolder>,
    messages: &Messages,
) -> Result<Document, String> {
    // A page is given a file's content, and cannot read what is beside it.
    let level = match folder.filter(|_| cfg!(not(target_family = "wasm"))) {
        Some(folder) => folder.read(&file.path).map_err(|it| messages.translate(&it)),
        None => Reader::new(&file.path)
            .read_document(&file.content)
            .map_err(|it| messages.problem(&it.to_string())),
    };
    level.or_else(|cause| match LevelCode::find(&String::from_utf8_lossy(&file.content)) {
        Ok(code) => code.document().map_err(|it| code_error(&it, messages)),
        Err(_) => Err(tr!(messages, "levels-unreadable", cause = cause)),
    })
}

pub(super) fn code_error(error: &CodeError, messages: &Messages) -> String {
    match error {
        CodeError::Missing => messages.get("code-missing"),
        CodeError::Cut => messages.get("code-cut"),
        CodeError::Mistyped => messages.get("code-mistyped"),
        CodeError::TooNew => messages.get("code-too-new"),
        CodeError::TooLarge => tr!(messages, "code-too-large", max = LevelCode::MAX_LEN),
        CodeError::Invalid(problem) => {
            tr!(messages, "code-invalid", cause = messages.problem(problem.message()))
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_was_copied_in_a_file_manager_is_found_by_its_path_or_its_uri() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("é 1.json");
        std::fs::write(&file, "").unwrap();
        let uri = |name| format!("file://{}/{name}", folder.path().display());
        assert_eq!(copied_file(file.to_str().unwrap()).as_ref(), Some(&file));
        assert_eq!(copied_file(&uri("%C3%A9%201.json")), Some(file));
        for other in [uri("%C"), uri("%é"), uri(""), "level:1abc".into()] {
            assert_eq!(copied_file(&other), None);
        }
    }
}
