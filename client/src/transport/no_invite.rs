//! Refuses invite codes, in a browser or without the `quic` feature.

use crate::notices::{self, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum InviteCode {}

pub(super) fn find_in(text: &str) -> Option<Result<(InviteCode, Option<String>), Text>> {
    let text = text.to_ascii_lowercase();
    let is_code = text.split_once("stompede:")?.1.starts_with(char::is_alphabetic);
    is_code.then(|| Err(notices::invite_unsupported()))
}

#[cfg(feature = "window")]
pub(super) fn reveal(code: &InviteCode, _: Option<String>) -> String {
    match *code {}
}
