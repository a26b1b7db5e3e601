//! Text input in a browser, where the page lays a real `<input>` over each text field.

use super::{NativeField, TextEdits};
use crate::page;

pub(crate) struct TextInput;

impl TextInput {
    pub(crate) fn new() -> TextInput {
        TextInput
    }

    pub(crate) fn read_edits() -> TextEdits {
        serde_json::from_str(&page::field_changes()).unwrap_or_default()
    }

    /// Call it once a frame, with the fields that are on screen.
    pub(crate) fn set_fields(&mut self, fields: &[NativeField]) {
        page::show_fields(&serde_json::to_string(fields).expect("fields are plain data"));
    }
}
