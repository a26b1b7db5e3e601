//! The datagrams that repeat one WebSocket's frames, for a client that is losing packets.
//!
//! The client decides: the server sends datagrams only while the client's are arriving.

use std::net::IpAddr;

pub(crate) use stompede_quic::DatagramListener;
use stompede_quic::Datagrams;
use stompede_shared::Tick;
use stompede_shared::protocol::datagram::{DatagramKey, RedundantSender, Resequencer};

use super::polled_stream::{Stream, Traffic};

/// After this many ticks without a datagram from the client, it is sent none.
const SILENCE: u32 = 2 * Tick::PER_SECOND;
/// Any more wait for the next tick.
const MAX_DATAGRAMS_PER_TICK: usize = 16;

pub(super) struct DatagramPath {
    channel: Option<Datagrams>,
    /// The ticks for which datagrams are still sent.
    ticks_left: u32,
    sender: RedundantSender,
    receiver: Resequencer,
}

impl DatagramPath {
    /// An invited guest's datagrams share its stream's connection, and need no exchange of keys.
    pub(super) fn beside(stream: &Stream) -> DatagramPath {
        let channel =
            if let Stream::Invited(stream) = stream { Some(stream.datagrams()) } else { None };
        DatagramPath {
            channel,
            ticks_left: 0,
            sender: RedundantSender::default(),
            receiver: Resequencer::default(),
        }
    }

    /// Answers a client's key with the server's, and expects it to connect from `address`. A client
    /// has one channel at a time.
    pub(super) fn handle_key(
        &mut self,
        key: DatagramKey,
        address: IpAddr,
        listener: &DatagramListener,
    ) -> Option<DatagramKey> {
        if self.channel.as_ref().is_some_and(|channel| !channel.is_closed()) {
            return None;
        }
        let (server_key, channel) = listener.expect(address, key.0)?;
        self.channel = Some(channel);
        Some(DatagramKey(server_key))
    }

    /// Reads the datagrams that have arrived. Call it once a tick.
    pub(super) fn receive(&mut self, traffic: &mut Traffic) {
        let Some(channel) = &self.channel else { return };
        let was_sending = self.ticks_left > 0;
        self.ticks_left = self.ticks_left.saturating_sub(1);
        for datagram in std::iter::from_fn(|| channel.try_receive()).take(MAX_DATAGRAMS_PER_TICK) {
            traffic.received += datagram.len() as u64;
            if self.receiver.handle_datagram(&datagram).is_ok() {
                self.ticks_left = SILENCE;
            }
        }
        if was_sending != (self.ticks_left > 0) {
            self.sender.set_enabled(!was_sending);
        }
    }

    /// Whether the WebSocket's next binary frame is one that no datagram has brought.
    pub(super) fn accept_stream_frame(&mut self) -> bool {
        self.receiver.accept_stream_frame()
    }

    pub(super) fn poll_frame(&mut self) -> Option<Vec<u8>> {
        self.receiver.poll_frame()
    }

    pub(super) fn handle_sent(&mut self, frame: &[u8]) {
        self.sender.handle_sent(frame);
    }

    pub(super) fn flush(&mut self, traffic: &mut Traffic) {
        if let Some(channel) = &self.channel
            && let Some(datagram) = self.sender.poll_datagram()
        {
            traffic.sent += datagram.len() as u64;
            channel.send(datagram);
        }
    }
}
