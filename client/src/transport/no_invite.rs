//! Refuses invite codes, in a browser or without the `quic` feature.

use crate::notices::{self, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum InviteCode {}

pub(super) fn find_in(text: &str) -> Option<Result<(InviteCode, Option<String>), Text>> {
    text.to_ascii_lowercase().contains("stompede:").then(|| Err(notices::invite_unsupported()))
}

#[cfg(feature = "window")]
pub(super) fn reveal(code: &InviteCode, _: Option<String>) -> String {
    match *code {}
}
