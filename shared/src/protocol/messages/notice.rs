//! Notices: messages for a player as a code and arguments, so that a client can translate them.
//!
//! A notice travels as an optional last part of a chat, goodbye or couch message. A client that
//! does not know the part skips it.

use serde::{Deserialize, Serialize};

use super::MAX_REASON_LEN;
use crate::core::printable;
use crate::editing::EditError;
use crate::protocol::wire::{BoundedVec, Parts, put_part};

/// The tag of the part, which is the same in all three messages.
const PART: u8 = 3;
const MAX_ARGS: usize = 8;
/// The limit, in bytes, on a code and on an argument's name.
const MAX_IDENTIFIER_LEN: usize = 64;

/// The code, and each argument's name and value.
type WireNotice<'a> = (&'a str, BoundedVec<MAX_ARGS, (&'a str, WireArg<'a>)>);

#[derive(Serialize, Deserialize)]
enum WireArg<'a> {
    Text(&'a str),
    Number(i64),
}

/// A message that a client looks up in its catalogue by `code`. English text always comes with it,
/// for a client that does not know the code.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notice {
    /// Such as `room-full`. A released code keeps its meaning and its arguments.
    pub code: String,
    /// The arguments, by name.
    pub args: Vec<(String, NoticeArg)>,
}

/// The value of one argument of a [`Notice`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoticeArg {
    /// Text that is shown as it is, such as a player's name.
    Text(String),
    /// A number, which can select a plural form.
    Number(i64),
}

impl Notice {
    /// A notice with no arguments.
    pub fn new(code: &str) -> Notice {
        Notice { code: code.into(), args: Vec::new() }
    }

    /// Adds a text argument, made printable and cut to the length that a client accepts.
    #[must_use]
    pub fn text(mut self, name: &str, value: impl ToString) -> Notice {
        let text = printable(&value.to_string(), MAX_REASON_LEN);
        self.args.push((name.into(), NoticeArg::Text(text)));
        self
    }

    /// Adds a number argument.
    #[must_use]
    pub fn number(mut self, name: &str, value: impl Into<i64>) -> Notice {
        self.args.push((name.into(), NoticeArg::Number(value.into())));
        self
    }

    /// Appends the notice to an encoded chat, goodbye or couch message.
    pub fn append_to(&self, frame: &mut Vec<u8>) {
        let args = self.args.iter().map(|(name, value)| match value {
            NoticeArg::Text(text) => (name.as_str(), WireArg::Text(text)),
            NoticeArg::Number(number) => (name.as_str(), WireArg::Number(*number)),
        });
        let notice: WireNotice = (&self.code, args.collect());
        put_part(frame, PART, &[notice]);
    }

    /// Returns `None` if the notice is missing, damaged, too large or in a later release's format.
    /// None of these is an error, because the message still has its English text.
    pub(crate) fn read(parts: &Parts) -> Option<Notice> {
        let (code, args) = parts.bounded_list::<1, WireNotice>(PART).ok()?.pop()?;
        if !is_identifier(code) || !args.iter().all(|(name, _)| is_identifier(name)) {
            return None;
        }
        Some(args.iter().fold(Notice::new(code), |notice, (name, value)| match *value {
            WireArg::Text(text) => notice.text(name, text),
            WireArg::Number(number) => notice.number(name, number),
        }))
    }
}

fn is_identifier(text: &str) -> bool {
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_';
    (1..=MAX_IDENTIFIER_LEN).contains(&text.len()) && text.bytes().all(is_allowed)
}

impl From<&EditError> for Notice {
    fn from(error: &EditError) -> Notice {
        let limit = |code, max: usize| Notice::new(code).number("max", max as i64);
        match *error {
            EditError::TooLarge { width, height } => {
                Notice::new("edit-too-large").number("width", width).number("height", height)
            }
            EditError::FileTooLarge => Notice::new("edit-file-too-large"),
            EditError::TooMany { what, max } => limit("edit-too-many", max).text("what", what),
            EditError::CellFull { max } => limit("edit-cell-full", max),
            EditError::BadText { max } => limit("edit-bad-text", max),
            EditError::PathTooLong { max } => limit("edit-path-too-long", max as usize),
            EditError::BadProp => Notice::new("edit-bad-prop"),
            EditError::NotAllowed => Notice::new("edit-not-allowed"),
            EditError::TooManyChanges => Notice::new("edit-too-many-changes"),
        }
    }
}
