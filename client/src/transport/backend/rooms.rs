//! A server's answers over plain HTTP: its list of rooms, and its refusals.

use std::io::{Read, Write};

use stompede_shared::printable;
use stompede_shared::protocol::{Listing, RoomCode};

use super::Address;
use super::stream::Stream;
use crate::Status;

/// Enough for ten thousand rooms.
const MAX_BYTES: u64 = 2 << 20;
const MAX_NAME_LEN: usize = 64;

impl Address {
    /// Asks the server for its rooms, and waits for the answer. Their codes are sound, and their
    /// other texts safe to print.
    pub fn rooms(&self) -> Result<Vec<Listing>, Status> {
        let (mut stream, mut answer) =
            (Stream::open(self).map_err(Status::Unreachable)?, Vec::new());
        // Version 1.0 has the body sent whole, and ended by the close.
        let request = format!("GET /rooms HTTP/1.0\r\nHost: {}\r\n\r\n", self.authority());
        let asked = stream.write_all(request.as_bytes()).and_then(|()| stream.flush());
        asked
            .and_then(|()| stream.take(MAX_BYTES).read_to_end(&mut answer))
            .map_err(|error| self.not_ours(&error.to_string()))?;
        let mut headers = [httparse::EMPTY_HEADER; 64];
        let mut response = httparse::Response::new(&mut headers);
        let body = match (response.parse(&answer), response.code) {
            (Ok(httparse::Status::Complete(head)), Some(200)) => &answer[head..],
            (Ok(httparse::Status::Complete(head)), Some(code)) => {
                return Err(self.failure(code, &answer[head..]));
            }
            _ => return Err(self.not_ours("it does not speak HTTP")),
        };
        let mut rooms: Vec<Listing> =
            serde_json::from_slice(body).map_err(|_| self.not_ours("it has no list of rooms"))?;
        rooms.retain_mut(|room| {
            [room.mode, room.level] =
                [&room.mode, &room.level].map(|text| printable(text, MAX_NAME_LEN));
            room.code.parse::<RoomCode>().is_ok()
        });
        Ok(rooms)
    }

    /// What an HTTP status other than the expected one means. A proxy's own pages are HTML.
    pub(super) fn failure(&self, status: u16, body: &[u8]) -> Status {
        match (status, printable(String::from_utf8_lossy(body).trim(), 200)) {
            (429 | 503, reason) if !reason.is_empty() && !reason.starts_with('<') => {
                Status::Refused(reason)
            }
            (502..=504, _) => Status::Unreachable(format!(
                "the proxy at {} cannot reach its server; is that running?",
                self.authority()
            )),
            _ => self.not_ours(&format!("HTTP status {status}")),
        }
    }

    pub(super) fn not_ours(&self, cause: &str) -> Status {
        let place = self.authority();
        Status::Unreachable(format!(
            "{place} is not a Stompede server ({cause}); check the address and the port"
        ))
    }
}
