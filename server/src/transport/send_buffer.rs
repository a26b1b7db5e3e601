//! The bytes that wait for a socket's one write in each tick.
//!
//! tungstenite's own buffer never shrinks, so each socket would keep room for a whole level. Data
//! frames are therefore written here, and only control frames pass through tungstenite.

use std::io;
use std::task::{Poll, ready};

use stompede_shared::protocol::MAX_BYTES_DOWN;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

/// A binary client's ordinary frames are smaller than this.
const MAX_KEPT_BYTES: usize = 2 << 10;

#[derive(Default)]
pub(super) struct SendBuffer(Vec<u8>);

impl SendBuffer {
    /// Returns false if the buffer is full, because the client does not read.
    pub(super) fn push_frame(&mut self, kind: Data, payload: &[u8]) -> bool {
        let header = FrameHeader { opcode: OpCode::Data(kind), ..FrameHeader::default() };
        let fits = self.0.len() + payload.len() < MAX_BYTES_DOWN
            && header.format(payload.len() as u64, &mut self.0).is_ok();
        if fits {
            self.push_bytes(payload);
        }
        fits
    }

    pub(super) fn push_bytes(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    /// Calls `write` until it has taken everything. Then it frees a large buffer, so that the next
    /// socket can use the memory.
    pub(super) fn poll_drain(
        &mut self,
        mut write: impl FnMut(&[u8]) -> Poll<io::Result<usize>>,
    ) -> Poll<io::Result<()>> {
        while !self.0.is_empty() {
            match ready!(write(&self.0))? {
                0 => return Poll::Ready(Err(io::ErrorKind::WriteZero.into())),
                count => drop(self.0.drain(..count)),
            }
        }
        if self.0.capacity() > MAX_KEPT_BYTES {
            self.0 = Vec::new();
        }
        Poll::Ready(Ok(()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_survive_partial_writes_and_a_large_one_is_not_kept_room_for() {
        let (mut buffer, mut written) = (SendBuffer::default(), Vec::new());
        assert!(buffer.push_frame(Data::Binary, &[7; 10_000]));
        assert!(buffer.poll_drain(|_| Poll::Pending).is_pending());
        for text in ["hi", "ho"] {
            assert!(buffer.push_frame(Data::Text, text.as_bytes()));
            let drained = buffer.poll_drain(|bytes| {
                written.push(bytes[0]);
                Poll::Ready(Ok(1))
            });
            assert!(matches!(drained, Poll::Ready(Ok(()))));
        }
        assert_eq!(
            written,
            [&[0x82, 126, 39, 16][..], &[7; 10_000], b"\x81\x02hi\x81\x02ho"].concat()
        );
        assert!(buffer.0.capacity() < 10_000);
        assert!(!buffer.push_frame(Data::Binary, &vec![0; MAX_BYTES_DOWN]));
    }
}
