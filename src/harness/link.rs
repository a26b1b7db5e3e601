//! One direction of a simulated client's link: a WebSocket, and the second path that may repeat it.

use std::time::Duration;

use stompede_client::{DelayLine, Lag};
use stompede_shared::protocol::datagram::{PathKind, RedundantSender, Resequencer};

/// A binary frame, or how the connection ended.
pub(super) enum Message<End> {
    Frame(Vec<u8>),
    End(End),
}

pub(super) struct Link<End> {
    lag: Lag,
    stalled_until: Duration,
    stream: DelayLine<Message<End>>,
    path: Option<PathKind>,
    second_stream: DelayLine<Vec<u8>>,
    /// Each UDP datagram in flight, with when it arrives. Jitter reorders them.
    datagrams: Vec<(Duration, Vec<u8>)>,
    rng: fastrand::Rng,
    sender: RedundantSender,
    receiver: Resequencer,
}

impl<End> Link<End> {
    pub(super) fn new(lag: Lag, seed: u64) -> Link<End> {
        Link {
            lag,
            stalled_until: Duration::ZERO,
            stream: DelayLine::new(lag, seed),
            path: None,
            second_stream: DelayLine::new(lag, seed.rotate_left(32)),
            datagrams: Vec::new(),
            rng: fastrand::Rng::with_seed(!seed),
            sender: RedundantSender::default(),
            receiver: Resequencer::default(),
        }
    }

    pub(super) fn set_lag(&mut self, lag: Lag) {
        self.lag = lag;
        self.stream.set_lag(lag);
        self.second_stream.set_lag(lag);
    }

    pub(super) fn set_second_path(&mut self, path: Option<PathKind>) {
        self.path = path;
        self.sender.set_path(path);
    }

    /// The WebSockets' messages wait until `end`, and UDP datagrams are lost.
    pub(super) fn stall_until(&mut self, end: Duration) {
        self.stalled_until = self.stalled_until.max(end);
        self.stream.stall_until(end);
        self.second_stream.stall_until(end);
    }

    pub(super) fn push(&mut self, message: Message<End>, now: Duration) {
        if let Message::Frame(frame) = &message {
            self.sender.handle_sent(frame);
        }
        self.stream.push(message, now);
        let Some(datagram) = self.sender.poll_datagram() else { return };
        if self.path == Some(PathKind::WebSocket) {
            self.second_stream.push(datagram, now);
        } else if let Some(delay) = self.lag.datagram_delay(&mut self.rng)
            && now + delay >= self.stalled_until
        {
            self.datagrams.push((now + delay, datagram));
        }
    }

    /// Returns the next message that has arrived by `now`, by either path.
    pub(super) fn pop(&mut self, now: Duration) -> Option<Message<End>> {
        let by_udp =
            self.datagrams.extract_if(.., |(due, _)| *due <= now).map(|(_, datagram)| datagram);
        for datagram in by_udp.chain(std::iter::from_fn(|| self.second_stream.pop(now))) {
            self.receiver.handle_datagram(&datagram).expect("the sender's datagrams are sound");
        }
        self.receiver.poll_frame().map(Message::Frame).or_else(|| {
            std::iter::from_fn(|| self.stream.pop(now))
                .find(|it| matches!(it, Message::End(_)) || self.receiver.accept_stream_frame())
        })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.stream.is_empty()
    }
}
