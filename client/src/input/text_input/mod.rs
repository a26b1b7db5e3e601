//! The platform's part in editing text: the input method on a desktop, and `<input>` elements in a
//! browser.

#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod platform;

pub(crate) use platform::TextInput;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::geometry::Area;

/// A text field that is on screen in this frame. `web/stompede.js` reads it as JSON.
#[derive(Default, Serialize)]
pub(crate) struct NativeField {
    /// The label identifies the field.
    pub(crate) label: String,
    pub(crate) text: String,
    pub(crate) hint: String,
    pub(crate) area: Area,
    pub(crate) max_length: usize,
    pub(crate) is_secret: bool,
    pub(crate) has_focus: bool,
    /// Whether the browser should focus it without a click.
    pub(crate) takes_focus: bool,
}

/// What the player did in a browser's text fields since the last frame.
#[derive(Default, Deserialize)]
pub(crate) struct TextEdits {
    /// The new text of each edited field, by label.
    pub(crate) edits: BTreeMap<String, String>,
    /// The label of the field that was clicked or tapped.
    pub(crate) focused: Option<String>,
}
