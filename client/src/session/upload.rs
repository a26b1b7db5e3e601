//! Sends a level's code to the server, in pieces and at a pace that its limits allow.

use std::time::Duration;

use stompede_shared::editing::LevelCode;
use stompede_shared::protocol::{ToServer, UploadChunk};

use super::Session;

/// With the interval this is half of the rate that a server allows, which leaves room for keys.
const CHUNK_LEN: usize = 2 << 10;
const CHUNK_INTERVAL: Duration = Duration::from_millis(125);

pub(super) struct Upload {
    code: String,
    should_play: bool,
    sent: usize,
    next_at: Duration,
    /// A piece may have been lost with a connection, so the next one starts again.
    reconnections: u64,
}

impl Session {
    /// Brings a level to the room as its owner, if the room
    /// [accepts that](stompede_shared::protocol::RoomState::accepts_uploads). With `should_play` the
    /// room then plays it, or in the lobby chooses it. A line of chat tells the outcome.
    #[doc(hidden)]
    pub fn upload(&mut self, code: &LevelCode, should_play: bool) {
        self.upload = Some(Upload {
            code: code.to_string(),
            should_play,
            sent: 0,
            next_at: Duration::ZERO,
            reconnections: self.stats.reconnections,
        });
    }

    pub(super) fn send_upload(&mut self, now: Duration) {
        let is_due = |upload: &&mut Upload| upload.next_at <= now && self.connection.is_alive();
        let Some(upload) = self.upload.as_mut().filter(is_due) else { return };
        if upload.reconnections != self.stats.reconnections {
            (upload.sent, upload.reconnections) = (0, self.stats.reconnections);
        }
        let end = upload.code.len().min(upload.sent + CHUNK_LEN);
        self.outbox.push(ToServer::Upload(UploadChunk {
            total: upload.code.len() as u32,
            offset: upload.sent as u32,
            should_play: upload.should_play,
            text: upload.code[upload.sent..end].into(),
        }));
        (upload.sent, upload.next_at) = (end, now + CHUNK_INTERVAL);
        self.upload.take_if(|upload| upload.sent == upload.code.len());
    }
}
