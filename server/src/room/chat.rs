//! Chat: what members say to the room, and what the server says to one of them or to all.

use stompede_shared::protocol::{Chat, GuestId};

use super::connection::{ConnectionId, Dialect, Outgoing};
use super::{Room, json};
use crate::allowance::Rate;
use crate::refusal::{Cause, Refusal, check_length};

const LINES: Rate = Rate::per_second(1, 10);

impl Room {
    /// Says something to everyone, as the server.
    pub(crate) fn announce(&mut self, text: &str) {
        self.relay(&Chat::notice(text), None);
    }

    pub(super) fn chat(&mut self, id: ConnectionId, text: &str) -> Result<(), Refusal> {
        let (now, text) = (self.now(), text.trim());
        check_length("a line of chat", text, Chat::LONGEST)?;
        let member = self.connections.member(id)?;
        let Some(who) = member.guests().next().filter(|_| !text.is_empty()) else { return Ok(()) };
        if !member.chat.take(1, LINES, now) {
            return Err(Cause::Rate.because("too many lines of chat; wait a moment"));
        }
        let line = Chat::said_by(who, &self.name_of(who), text);
        tracing::info!(%who, text = line.text, "said");
        self.relay(&line, None);
        Ok(())
    }

    /// Does something for a member, who is told the reason and stays if that fails.
    pub(super) fn or_explain(
        &mut self,
        id: ConnectionId,
        act: impl FnOnce(&mut Room) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.connections.member(id)?;
        if let Err(refusal) = act(self) {
            self.tally.count(refusal.cause);
            self.relay(&Chat::notice(&refusal.reason), Some(id));
        }
        Ok(())
    }

    pub(super) fn name_of(&self, who: GuestId) -> String {
        let spectator = || self.connections.spectators().find(|it| it.0 == who).map(|it| &it.1);
        let name = who.seat().map_or_else(spectator, |seat| self.seating.name(seat));
        name.map(|name| name.shown.clone()).unwrap_or_default()
    }

    fn relay(&mut self, line: &Chat, only_to: Option<ConnectionId>) {
        let (binary, text) = (Outgoing::Binary(line.encode()), Outgoing::Text(json::chat(line)));
        for (id, member) in self.connections.members() {
            if member.is_up() && only_to.is_none_or(|only| only == id) {
                let frame = if member.dialect == Dialect::Json { &text } else { &binary };
                self.outbox.push_back((id, frame.clone()));
            }
        }
    }
}
