//! A session's own lines of chat, from when they are said until the server has relayed them.
//!
//! The server acknowledges a line only by relaying it. So a line is sent once, on a link that is
//! alive, and if it does not come back the player is told. It is never sent again.

use std::collections::VecDeque;

use stompede_shared::protocol::{Chat, ToServer};

/// A server stops 60 snapshots past the last that was acknowledged. So once this many have come, it
/// has read all that was sent before them.
const MAX_SNAPSHOTS_TO_RELAY: u64 = 180;

#[derive(Default)]
pub(super) struct ChatOutbox {
    /// With the count of snapshots when each was sent.
    sent: VecDeque<(String, u64)>,
    waiting: VecDeque<String>,
}

impl ChatOutbox {
    pub(super) fn push(&mut self, text: &str) {
        self.waiting.extend((!text.trim().is_empty()).then(|| text.into()));
    }

    /// The oldest first.
    #[cfg(feature = "window")]
    pub(super) fn pending(&self) -> impl Iterator<Item = &str> {
        self.sent.iter().map(|(text, _)| text).chain(&self.waiting).map(String::as_str)
    }

    /// Returns the frames of the lines that were waiting.
    pub(super) fn send(&mut self, snapshots: u64) -> Vec<Vec<u8>> {
        let frames =
            self.waiting.iter().map(|text| ToServer::Chat(text.clone()).encode()).collect();
        self.sent.extend(self.waiting.drain(..).map(|text| (text, snapshots)));
        frames
    }

    pub(super) fn confirm(&mut self, relayed: &Chat) {
        let is_it = |(text, _): &(String, u64)| Chat::notice(text).text == relayed.text;
        if let Some(index) = self.sent.iter().position(is_it) {
            self.sent.remove(index);
        }
    }

    /// A notice for a line that the server has read and has not relayed.
    pub(super) fn poll_refused(&mut self, snapshots: u64) -> Option<Chat> {
        let (text, _) =
            self.sent.pop_front_if(|(_, then)| snapshots > *then + MAX_SNAPSHOTS_TO_RELAY)?;
        Some(not_sent(&text))
    }

    /// A notice for a line that went out on a connection that is gone, before or after it arrived.
    pub(super) fn poll_in_flight(&mut self) -> Option<Chat> {
        let (text, _) = self.sent.pop_front()?;
        Some(Chat::notice(&format!("Not sent, or not confirmed: {text}")))
    }

    /// A notice for any line that is left when the session has ended.
    pub(super) fn poll_abandoned(&mut self) -> Option<Chat> {
        self.poll_in_flight().or_else(|| Some(not_sent(&self.waiting.pop_front()?)))
    }
}

fn not_sent(text: &str) -> Chat {
    Chat::notice(&format!("Not sent: {text}"))
}
