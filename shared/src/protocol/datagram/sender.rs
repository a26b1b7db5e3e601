//! Packs the newest frames into datagrams.

use std::collections::VecDeque;

use super::{MAX_DATAGRAM_LEN, MAX_FRAMES};
use crate::protocol::wire::put;

/// What is left for frames after the first frame's number, their count, and their lengths.
const MAX_PAYLOAD: usize = MAX_DATAGRAM_LEN - 9 - 1 - 3 * MAX_FRAMES;

/// What carries the datagrams.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathKind {
    /// It may lose some, so each repeats the frames before.
    Quic,
    /// It loses none, and seldom stalls at the same time as the first WebSocket.
    WebSocket,
}

/// The sending end of one direction. While it has no path, it only counts.
#[derive(Debug, Default)]
pub struct RedundantSender {
    path: Option<PathKind>,
    frames_sent: u64,
    /// The newest frames that fit in one datagram together, oldest first.
    recent: VecDeque<Vec<u8>>,
    has_new_frame: bool,
}

impl RedundantSender {
    /// Starts or stops making datagrams.
    pub fn set_path(&mut self, path: Option<PathKind>) {
        if path != self.path {
            *self = RedundantSender { path, frames_sent: self.frames_sent, ..Self::default() };
        }
    }

    /// Call it for each binary frame that is sent on the WebSocket. A frame that is too large for a
    /// datagram goes by the WebSocket alone.
    pub fn handle_sent(&mut self, frame: &[u8]) {
        self.frames_sent += 1;
        if self.path.is_none() {
            return;
        }
        if frame.len() > MAX_PAYLOAD {
            return self.recent.clear();
        }
        self.recent.push_back(frame.into());
        self.has_new_frame = true;
        while self.recent.len() > MAX_FRAMES
            || self.recent.iter().map(Vec::len).sum::<usize>() > MAX_PAYLOAD
        {
            self.recent.pop_front();
        }
    }

    /// Returns a datagram if a frame has been sent since the last one.
    pub fn poll_datagram(&mut self) -> Option<Vec<u8>> {
        if !std::mem::take(&mut self.has_new_frame) || self.recent.is_empty() {
            return None;
        }
        let mut datagram = Vec::new();
        put(&mut datagram, &(self.frames_sent - self.recent.len() as u64, &self.recent));
        if self.path == Some(PathKind::WebSocket) {
            self.recent.clear();
        }
        Some(datagram)
    }
}
