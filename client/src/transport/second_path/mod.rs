//! Opens a second path to the server when the session sees packet loss, and closes it once the loss
//! has ended.
//!
//! It tries QUIC first, and then a second WebSocket. The first WebSocket carries everything all the
//! while, so a path that never works, or stops working, harms nothing.

mod channel;
#[cfg_attr(any(target_family = "wasm", not(feature = "quic")), path = "no_quic.rs")]
mod quic;

use std::time::Duration;

use stompede_shared::protocol::Token;
use stompede_shared::protocol::datagram::{PathKind, PathSetup, RedundantSender, Resequencer};

use super::backend::Socket;
use super::{Address, SocketEvent};
use crate::session::Session;
use channel::Channel;

/// The second path closes this long after the last sign of loss.
const CLOSE_DELAY: Duration = Duration::from_secs(60);
/// The time between requests for a path. An older server never answers.
const RETRY_INTERVAL: Duration = Duration::from_secs(15);
/// A path is given up when nothing has come by it for this long.
const TIMEOUT: Duration = Duration::from_secs(3);
/// A second path hides loss from the session. It still shows when the first WebSocket falls this many
/// frames behind.
const STREAM_STALL: u64 = 4;

pub(super) struct SecondPath {
    address: Address,
    last_loss: Option<Duration>,
    next_request: Duration,
    /// The key that went with the last request.
    dialer: Option<quic::Dialer>,
    /// The token for a second WebSocket, until that has been tried.
    token: Option<Token>,
    channel: Option<Channel>,
    /// When the channel was started, or last brought a datagram.
    last_heard: Duration,
    has_heard: bool,
    sender: RedundantSender,
    receiver: Resequencer,
}

impl SecondPath {
    pub(super) fn new(address: Address) -> SecondPath {
        SecondPath {
            address,
            last_loss: None,
            next_request: Duration::ZERO,
            dialer: None,
            token: None,
            channel: None,
            last_heard: Duration::ZERO,
            has_heard: false,
            sender: RedundantSender::default(),
            receiver: Resequencer::default(),
        }
    }

    /// Reads both paths, and passes on each frame once and in order.
    pub(super) fn receive(
        &mut self,
        socket: &mut Socket,
        now: Duration,
        mut on_event: impl FnMut(SocketEvent),
    ) {
        if let Some(channel) = &mut self.channel {
            channel.receive(|datagram| {
                if self.receiver.handle_datagram(datagram).is_ok() {
                    (self.last_heard, self.has_heard) = (now, true);
                }
            });
        }
        let mut answer = None;
        socket.receive(|event| match event {
            SocketEvent::Frame(_) if !self.receiver.accept_stream_frame() => {}
            SocketEvent::Frame(frame) if let Some(setup) = PathSetup::decode(&frame) => {
                answer = Some(setup);
            }
            event => on_event(event),
        });
        while let Some(frame) = self.receiver.poll_frame() {
            on_event(SocketEvent::Frame(frame.into()));
        }
        if self.receiver.stream_lag() >= STREAM_STALL {
            self.last_loss = Some(now);
        }
        if let Some(answer) = answer {
            self.token = answer.token;
            let connect = |(dialer, key)| quic::Dialer::connect(dialer, key);
            if let Some(datagrams) = self.dialer.take().zip(answer.key).map(connect) {
                self.set_channel(Some(Channel::Quic(datagrams)), now);
            }
        }
    }

    /// Opens, replaces or closes the second path, and tells the session which is working.
    pub(super) fn update(&mut self, socket: &mut Socket, session: &mut Session, now: Duration) {
        self.last_loss = self.last_loss.max(session.last_packet_loss());
        let is_wanted = self.last_loss.is_some_and(|at| now < at + CLOSE_DELAY);
        if self.channel.is_some() {
            if !is_wanted || now >= self.last_heard + TIMEOUT {
                self.set_channel(None, now);
            }
        } else if let Some(token) = self.token.take().filter(|_| is_wanted) {
            self.set_channel(Channel::open_websocket(&self.address, token), now);
        } else if is_wanted && now >= self.next_request {
            self.next_request = now + RETRY_INTERVAL;
            self.request(socket, now);
        }
        session.set_second_path(self.kind().filter(|_| self.has_heard), now);
    }

    pub(super) fn send(&mut self, socket: &mut Socket, frames: impl Iterator<Item = Vec<u8>>) {
        socket.send(frames.inspect(|frame| self.sender.handle_sent(frame)));
        if let Some(channel) = &mut self.channel
            && let Some(datagram) = self.sender.poll_datagram()
        {
            channel.send(datagram);
        }
    }

    fn request(&mut self, socket: &mut Socket, now: Duration) {
        if let Some(datagrams) = quic::shared_with(socket) {
            return self.set_channel(Some(Channel::Quic(datagrams)), now);
        }
        self.dialer = quic::Dialer::beside(socket, &self.address);
        let request = PathSetup::new(self.dialer.as_ref().map(quic::Dialer::key), None);
        self.send(socket, [request.encode()].into_iter());
    }

    fn set_channel(&mut self, channel: Option<Channel>, now: Duration) {
        (self.channel, self.last_heard, self.has_heard) = (channel, now, false);
        self.sender.set_path(self.kind());
    }

    fn kind(&self) -> Option<PathKind> {
        self.channel.as_ref().map(Channel::kind)
    }
}
