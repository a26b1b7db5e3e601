//! How connections end: by leaving, dropping, timing out or being refused.

use stompede_shared::Tick;

use super::Members;
use super::member::ConnectionState;
use crate::notices::{Cause, Refusal, ServerText};
use crate::room::frames::{ConnectionId, Outgoing, Protocol};
use crate::room::netcode::ACK_TIMEOUT_SECONDS;

/// The ticks for which a disconnected member's seats are kept.
const RECONNECT_TIMEOUT: i64 = 60 * Tick::PER_SECOND as i64;

impl Members {
    /// Handles a lost connection. A member keeps its seats, so that it can reconnect.
    pub(crate) fn disconnect(&mut self, id: ConnectionId) {
        match self.connections.get(id) {
            Some(member) if member.is_connected() => {
                for seat in member.couch.seats() {
                    tracing::info!(%seat, "dropped");
                    self.seats.input_buffer(seat).disconnect();
                }
                self.connections.mark_disconnected(id, self.now);
            }
            Some(_) => {}
            None => self.leave(id),
        }
    }

    /// Removes a connection, and frees its seats.
    pub(crate) fn leave(&mut self, id: ConnectionId) {
        self.connections.pending.remove(&id);
        if let Some(member) = self.connections.members.remove(&id) {
            for seat in member.couch.seats() {
                self.seats.vacate(seat);
            }
        }
    }

    /// Closes a connection with a reason. It keeps its seats if the refusal is temporary.
    pub(crate) fn refuse(&mut self, id: ConnectionId, refusal: &Refusal) {
        self.send_goodbye(id, refusal);
        if refusal.is_temporary { self.disconnect(id) } else { self.leave(id) }
    }

    /// Closes a connection whose first message, in this protocol, was not an acceptable hello.
    pub(in crate::room) fn refuse_hello(
        &mut self,
        id: ConnectionId,
        protocol: Protocol,
        refusal: &Refusal,
    ) {
        self.send_close(id, Some(protocol), refusal);
        self.leave(id);
    }

    /// Closes every connection, and keeps no seats.
    pub(crate) fn close_all(&mut self, refusal: &Refusal) {
        let ids = self.connections.pending.keys().chain(self.connections.members.keys());
        for id in Vec::from_iter(ids.copied()) {
            self.send_goodbye(id, refusal);
            self.leave(id);
        }
    }

    /// Whether the room has no connections, and keeps no seats for any.
    pub(crate) fn is_empty(&self) -> bool {
        self.connections.pending.is_empty()
            && self.connections.members().all(|(_, member)| member.is_disconnected_spectator())
    }

    /// Advances the clock to the tick that was just simulated, and closes whatever has timed out.
    pub(in crate::room) fn handle_timeouts(&mut self, now: Tick) {
        self.now = now;
        let hello_timeout = i64::from(self.hello_seconds) * i64::from(Tick::PER_SECOND);
        let mut expired = Vec::new();
        for (&id, pending) in &self.connections.pending {
            if now.since(pending.since) > hello_timeout {
                expired.push((id, Refusal::hello_timeout(self.hello_seconds)));
            }
        }
        for (id, member) in self.connections.members() {
            match &member.state {
                ConnectionState::Connected(stream) if stream.has_timed_out() => {
                    let reason = ServerText::AckTimeout { seconds: ACK_TIMEOUT_SECONDS as usize };
                    expired.push((id, Cause::Silence.because(reason).temporary()));
                }
                ConnectionState::Disconnected { since, .. }
                    if now.since(*since) > RECONNECT_TIMEOUT =>
                {
                    expired.push((id, Cause::Silence.because(ServerText::ReconnectTimeout)));
                }
                _ => {}
            }
        }
        for (id, refusal) in expired {
            self.refuse(id, &refusal);
        }
    }

    /// Tells a connection why it is being closed, if it still has a socket.
    pub(super) fn send_goodbye(&mut self, id: ConnectionId, refusal: &Refusal) {
        match self.connections.get(id) {
            Some(member) if member.is_connected() => {
                let who = member.guests().next().map(|who| who.0);
                tracing::info!(who, reason = refusal.reason.to_string(), "closing a connection");
                self.send_close(id, Some(member.protocol), refusal);
            }
            None if self.connections.is_pending(id) => self.send_close(id, None, refusal),
            _ => {}
        }
    }

    /// A connection that has sent nothing has no protocol yet, so it gets only the close frame.
    fn send_close(&mut self, id: ConnectionId, protocol: Option<Protocol>, refusal: &Refusal) {
        refusal.log();
        self.counters.count_refusal(refusal.cause);
        let goodbye = refusal.goodbye();
        if let Some(protocol) = protocol {
            let frame = protocol.goodbye(&goodbye, refusal.reason.notice().as_ref());
            self.outbox.push_back((id, frame));
        }
        self.outbox.push_back((id, Outgoing::Close(goodbye.reason)));
    }
}
