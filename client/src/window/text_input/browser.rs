//! A browser's support for text fields: the page lays a real `<input>` over each one.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use super::field::Field;
use super::view::Area;
use crate::page;

/// Fields are known by their labels.
#[derive(Default, Deserialize)]
struct Changes {
    edits: BTreeMap<String, String>,
    focused: Option<String>,
}

#[derive(Default)]
pub(super) struct TextInput {
    changes: Changes,
    shown: Vec<Value>,
    is_touch: bool,
}

impl TextInput {
    pub(super) fn begin_frame(&mut self, is_touch: bool) {
        self.changes = serde_json::from_str(&page::field_changes()).unwrap_or_default();
        self.is_touch = is_touch;
    }

    /// Copies in what was typed since the last frame. Returns whether the field was clicked or tapped.
    pub(super) fn read(&mut self, label: &str, field: &mut Field) -> bool {
        if let Some(text) = self.changes.edits.remove(label) {
            *field.text = stompede_shared::printable(&text, field.longest);
        }
        self.changes.focused.take_if(|focused| focused == label).is_some()
    }

    /// Keeps the field on the page for this frame. On a touch screen only a tap focuses it, since the
    /// keyboard that opens covers half of the screen.
    pub(super) fn show(&mut self, label: &str, field: &Field, area: Area, has_focus: bool) {
        self.shown.push(json!({
            "label": label,
            "text": field.text,
            "hint": field.hint,
            "area": area,
            "max_length": field.longest,
            "is_secret": field.is_secret,
            "has_focus": has_focus,
            "takes_focus": has_focus && !self.is_touch,
        }));
    }

    pub(super) fn end_frame(&mut self) {
        page::show_fields(&Value::Array(std::mem::take(&mut self.shown)).to_string());
    }
}
