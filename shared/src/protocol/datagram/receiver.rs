//! Merges the frames from the WebSocket and from datagrams into one sequence, with no duplicates.

use std::collections::BTreeMap;

use super::{MAX_DATAGRAM_LEN, MAX_FRAMES};
use crate::protocol::wire::{BoundedVec, Malformed, Parts, ensure, take};

/// A frame that is further ahead than this is dropped, and left to the WebSocket.
const REORDER_WINDOW: u64 = 128;

/// The receiving end of one direction.
#[derive(Debug, Default)]
pub struct Resequencer {
    /// The number of frames that have come by the WebSocket.
    stream_frames: u64,
    /// The number of the next frame to deliver.
    next: u64,
    /// Frames from datagrams that have not been delivered, by number.
    reorder_buffer: BTreeMap<u64, Vec<u8>>,
}

impl Resequencer {
    /// Call it for each binary frame from the WebSocket. Returns whether to deliver that frame, which
    /// is false if a datagram brought it first.
    pub fn accept_stream_frame(&mut self) -> bool {
        let is_new = self.stream_frames == self.next;
        if is_new {
            self.reorder_buffer.remove(&self.next);
            self.next += 1;
        }
        self.stream_frames += 1;
        is_new
    }

    /// Buffers a datagram's new frames for [`Resequencer::poll_frame`]. One that is malformed changes
    /// nothing.
    pub fn handle_datagram(&mut self, mut datagram: &[u8]) -> Result<(), Malformed> {
        ensure(datagram.len() <= MAX_DATAGRAM_LEN, "a datagram is too long")?;
        let (first, frames): (u64, BoundedVec<MAX_FRAMES, &[u8]>) = take(&mut datagram)?;
        Parts::read(datagram)?;
        let wanted = self.next..self.next + REORDER_WINDOW;
        for (number, &frame) in (first..wanted.end).zip(frames.iter()) {
            if wanted.contains(&number) {
                self.reorder_buffer.entry(number).or_insert_with(|| frame.into());
            }
        }
        Ok(())
    }

    /// Returns the next frame, if a datagram has brought it.
    pub fn poll_frame(&mut self) -> Option<Vec<u8>> {
        self.reorder_buffer.remove(&self.next).inspect(|_| self.next += 1)
    }

    /// How many frames the datagrams are ahead of the WebSocket.
    pub fn stream_lag(&self) -> u64 {
        self.next - self.stream_frames
    }
}
