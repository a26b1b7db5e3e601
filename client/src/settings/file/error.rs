//! Why the settings file cannot be read or saved.

use super::VERSION;
use crate::input::{Button, Key, TouchSize};
use crate::messages::{Messages, tr};
use crate::settings::preferences::Volume;

#[derive(Clone, Debug)]
pub(crate) enum FileError {
    /// Holds the text of the operating system or the browser.
    Storage(String),
    NotUtf8,
    LaterVersion(i64),
    InvalidVersion,
    /// Holds the line's number and the parser's text.
    AtLine(usize, String),
}

impl FileError {
    pub(crate) fn text(&self, messages: &Messages) -> String {
        match self {
            FileError::Storage(cause) => cause.clone(),
            FileError::NotUtf8 => messages.get("settings-error-encoding"),
            FileError::LaterVersion(version) => {
                tr!(messages, "settings-error-later", version = version.to_string())
            }
            FileError::InvalidVersion => tr!(messages, "settings-error-version", version = VERSION),
            FileError::AtLine(line, cause) => {
                // serde passes only text on, so our own types give a message id and the bad value.
                let cause = match cause.split_once(' ') {
                    Some((id @ Volume::ERROR_ID, value)) => {
                        tr!(messages, id, value = value, max = Volume::MAX)
                    }
                    Some((id @ (Key::ERROR_ID | Button::ERROR_ID), value)) => {
                        tr!(messages, id, value = value)
                    }
                    Some((id @ TouchSize::ERROR_ID, value)) => {
                        let (min, max) = TouchSize::RANGE.into_inner();
                        tr!(messages, id, value = value, min = min, max = max)
                    }
                    _ => cause.clone(),
                };
                tr!(messages, "settings-error-line", line = line, cause = cause)
            }
        }
    }
}
