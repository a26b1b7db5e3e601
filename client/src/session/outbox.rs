//! The encoded messages that are waiting to be sent to the server.

use std::collections::VecDeque;

use stompede_shared::protocol::{Hello, ToServer};

#[derive(Default)]
pub(super) struct Outbox(VecDeque<Vec<u8>>);

impl Outbox {
    pub(super) fn push(&mut self, message: ToServer) {
        self.0.push_back(message.encode());
    }

    /// Queues a hello ahead of everything else, since a connection must start with one.
    pub(super) fn push_hello(&mut self, hello: Hello) {
        self.0.push_front(ToServer::Hello(hello).encode());
    }

    pub(super) fn discard_chat(&mut self) {
        self.0.retain(|frame| {
            !matches!(ToServer::decode(frame), Ok(Some(ToServer::Chat(_) | ToServer::Phrase(..))))
        });
    }

    pub(super) fn discard_edits(&mut self) {
        self.0.retain(|frame| !matches!(ToServer::decode(frame), Ok(Some(ToServer::Editor(_)))));
    }

    pub(super) fn pop(&mut self) -> Option<Vec<u8>> {
        self.0.pop_front()
    }
}
