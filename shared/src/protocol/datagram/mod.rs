//! Datagrams, which repeat a connection's frames on a second path so that a lost packet stalls nothing.
//! That path is QUIC, or a second WebSocket where UDP is not possible.
//!
//! The WebSocket still carries every frame. Both ends number its binary frames by counting them, and
//! the receiver takes each frame once and in order, from whichever path brings it first. So datagrams
//! can start, stop, be lost or be reordered at any time, and the messages above do not notice.

mod receiver;
mod sender;
mod setup;
#[cfg(test)]
mod tests;

pub use receiver::Resequencer;
pub use sender::{PathKind, RedundantSender};
pub use setup::PathSetup;

/// A datagram repeats at most this many frames, which covers an outage of 100 ms.
const MAX_FRAMES: usize = 8;
/// The size of the largest datagram. With QUIC's header it fits the smallest MTU, of 1,200 bytes.
pub const MAX_DATAGRAM_LEN: usize = 1_100;
