//! Queues the frames that members are sent besides snapshots: announcements, and answers to requests.

use stompede_shared::protocol::Chair;

use super::Members;
use crate::limits::Rate;
use crate::notices::{Refusal, ServerText};
use crate::room::frames::{ConnectionId, Outgoing, Protocol};

/// The rate at which a member's refused requests are explained, so that a flood is not echoed.
const EXPLANATION_RATE: Rate = Rate::per_second(2, 20);

impl Members {
    /// Sends every connected member the frame for its protocol. Each frame is encoded once.
    pub(in crate::room) fn send_to_all(&mut self, encode: impl Fn(Protocol) -> Option<Outgoing>) {
        let (binary, json) = (encode(Protocol::Binary), encode(Protocol::Json));
        for recipient in self.connections.recipients() {
            let frame = if recipient.protocol.is_json() { &json } else { &binary };
            self.outbox.extend(frame.clone().map(|frame| (recipient.id, frame)));
        }
    }

    /// Sends a line of chat from the server to everyone.
    pub(crate) fn announce(&mut self, text: &ServerText) {
        self.send_to_all(|protocol| Some(protocol.server_chat(text)));
    }

    /// Tells one member in the chat why its request was refused.
    pub(in crate::room) fn explain(
        &mut self,
        id: ConnectionId,
        refusal: &Refusal,
    ) -> Result<(), Refusal> {
        self.counters.count_refusal(refusal.cause);
        let now = self.elapsed();
        let member = self.connections.member(id)?;
        if member.limiters.explanations.try_take(1, EXPLANATION_RATE, now) {
            self.outbox.push_back((id, member.protocol.server_chat(&refusal.reason)));
        }
        Ok(())
    }

    /// Answers a request about `chair` with the member's couch, and the reason if it was refused.
    pub(in crate::room) fn send_couch(
        &mut self,
        id: ConnectionId,
        chair: Chair,
        refusal: Option<Refusal>,
    ) -> Result<(), Refusal> {
        let couch = self.connections.member(id)?.couch;
        let frame = match refusal {
            None => Outgoing::Binary(couch.encode(None)),
            Some(Refusal { cause, reason, .. }) => {
                self.counters.count_refusal(cause);
                let frame = couch.encode(Some((chair, reason.to_string())));
                Outgoing::binary_with_notice(frame, reason.notice().as_ref())
            }
        };
        self.outbox.push_back((id, frame));
        Ok(())
    }
}
