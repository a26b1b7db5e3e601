//! Starts datagrams beside a WebSocket when the session sees packet loss, and stops them once the loss
//! has ended. If they never get through, or stop getting through, the WebSocket carries on alone.

use std::time::Duration;

use stompede_quic::{DatagramDialer, Datagrams};
use stompede_shared::protocol::datagram::{DatagramKey, RedundantSender, Resequencer};

use super::backend::{DatagramRoute, Socket};
use super::{MAX_MESSAGES_PER_READ, SocketEvent};
use crate::session::Session;

/// Datagrams stop this long after the last sign of loss.
const LINGER: Duration = Duration::from_secs(60);
/// The time between attempts to start them.
const RETRY_INTERVAL: Duration = Duration::from_secs(30);
/// They count as working for this long after one has arrived.
const SILENCE: Duration = Duration::from_secs(1);
/// Datagrams hide loss from the session. It still shows when the WebSocket falls this many frames
/// behind them.
const STREAM_STALL: u64 = 4;

#[derive(Default)]
pub(super) struct DatagramPath {
    state: State,
    last_loss: Option<Duration>,
    next_attempt: Duration,
    last_received: Option<Duration>,
    sender: RedundantSender,
    receiver: Resequencer,
}

#[derive(Default)]
enum State {
    #[default]
    Off,
    /// The client has sent its key. An older server never answers.
    AwaitingKey(DatagramDialer),
    On(Datagrams),
}

impl DatagramPath {
    /// Reads both paths, and passes on each frame once and in order.
    pub(super) fn receive(
        &mut self,
        socket: &mut Socket,
        now: Duration,
        mut on_event: impl FnMut(SocketEvent),
    ) {
        if let State::On(channel) = &self.state {
            for datagram in std::iter::from_fn(|| channel.try_receive()).take(MAX_MESSAGES_PER_READ)
            {
                if self.receiver.handle_datagram(&datagram).is_ok() {
                    self.last_received = Some(now);
                }
            }
        }
        let mut server_key = None;
        socket.receive(|event| match event {
            SocketEvent::Frame(_) if !self.receiver.accept_stream_frame() => {}
            SocketEvent::Frame(frame) if let Some(key) = DatagramKey::decode(&frame) => {
                server_key = Some(key);
            }
            event => on_event(event),
        });
        while let Some(frame) = self.receiver.poll_frame() {
            on_event(SocketEvent::Frame(frame.into()));
        }
        if self.receiver.stream_lag() >= STREAM_STALL {
            self.last_loss = Some(now);
        }
        if let (State::AwaitingKey(dialer), Some(DatagramKey(key))) = (&self.state, server_key)
            && let Some(DatagramRoute::Udp { local, server }) = socket.datagram_route()
        {
            self.set_state(State::On(dialer.connect(local, server, key)));
        }
    }

    /// Starts or stops datagrams, and tells the session whether they are working.
    pub(super) fn update(&mut self, socket: &mut Socket, session: &mut Session, now: Duration) {
        self.last_loss = self.last_loss.max(session.last_packet_loss());
        let are_wanted = self.last_loss.is_some_and(|at| now < at + LINGER);
        match &self.state {
            State::On(channel) if !are_wanted || channel.is_closed() => self.set_state(State::Off),
            State::Off | State::AwaitingKey(_) if are_wanted && now >= self.next_attempt => {
                self.next_attempt = now + RETRY_INTERVAL;
                self.start(socket);
            }
            _ => {}
        }
        session.set_has_datagrams(self.last_received.is_some_and(|at| now < at + SILENCE), now);
    }

    pub(super) fn send(&mut self, socket: &mut Socket, frames: impl Iterator<Item = Vec<u8>>) {
        socket.send(frames.inspect(|frame| self.sender.handle_sent(frame)));
        if let State::On(channel) = &self.state
            && let Some(datagram) = self.sender.poll_datagram()
        {
            channel.send(datagram);
        }
    }

    fn start(&mut self, socket: &mut Socket) {
        match socket.datagram_route() {
            Some(DatagramRoute::Udp { .. }) => {
                let dialer = DatagramDialer::generate();
                self.send(socket, [DatagramKey(dialer.key()).encode()].into_iter());
                self.set_state(State::AwaitingKey(dialer));
            }
            Some(DatagramRoute::Shared(channel)) => self.set_state(State::On(channel)),
            None => {}
        }
    }

    fn set_state(&mut self, state: State) {
        self.sender.set_enabled(matches!(state, State::On(_)));
        self.state = state;
    }
}
