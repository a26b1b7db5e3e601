//! A session's own chat lines, from when they are typed until the server has relayed them.
//!
//! The server acknowledges a line only by relaying it. So a line is sent at most once, on a live
//! connection, and the player is told if it does not come back.

use std::collections::VecDeque;

use stompede_shared::protocol::{Chat, ToServer};

use super::outbox::Outbox;
use crate::notices::{self, Text};

/// A server sends at most 60 snapshots past the last acknowledged one. So once this many have
/// arrived, it has read everything that was sent before them.
const MAX_SNAPSHOTS_TO_RELAY: u64 = 180;

struct SentLine {
    text: String,
    /// The number of snapshots that had arrived when it was sent.
    snapshots: u64,
}

#[derive(Default)]
pub(super) struct PendingChat {
    sent: VecDeque<SentLine>,
    unsent: VecDeque<String>,
}

impl PendingChat {
    pub(super) fn push(&mut self, text: &str) {
        if !text.trim().is_empty() {
            self.unsent.push_back(text.into());
        }
    }

    /// Oldest first.
    #[cfg(feature = "window")]
    pub(super) fn lines(&self) -> impl Iterator<Item = &str> {
        self.sent.iter().map(|line| &line.text).chain(&self.unsent).map(String::as_str)
    }

    pub(super) fn send(&mut self, snapshots: u64, outbox: &mut Outbox) {
        for text in self.unsent.drain(..) {
            outbox.push(ToServer::Chat(text.clone()));
            self.sent.push_back(SentLine { text, snapshots });
        }
    }

    pub(super) fn confirm(&mut self, relayed: &Chat) {
        // `Chat::notice` trims and shortens the text as the server did.
        let is_relayed = |line: &SentLine| Chat::notice(&line.text).text == relayed.text;
        if let Some(index) = self.sent.iter().position(is_relayed) {
            self.sent.remove(index);
        }
    }

    /// Removes a line that the server has read but not relayed, and returns a notice about it.
    pub(super) fn poll_rejected(&mut self, snapshots: u64) -> Option<Text> {
        let is_overdue = |line: &mut SentLine| snapshots > line.snapshots + MAX_SNAPSHOTS_TO_RELAY;
        self.sent.pop_front_if(is_overdue).map(|line| notices::chat_not_sent(line.text))
    }

    /// Removes a line that was sent on a lost connection, and so may or may not have arrived.
    pub(super) fn poll_in_flight(&mut self) -> Option<Text> {
        self.sent.pop_front().map(|line| notices::chat_unconfirmed(line.text))
    }

    /// Removes any line that is left after the session has ended.
    pub(super) fn poll_abandoned(&mut self) -> Option<Text> {
        self.poll_in_flight().or_else(|| self.unsent.pop_front().map(notices::chat_not_sent))
    }
}
