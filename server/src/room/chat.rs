//! Chat: what members say to the room, and what the server says to one of them or to all.

use stompede_shared::protocol::{Chat, GuestId};

use super::connection::{ConnectionId, Dialect, Outgoing};
use super::{Room, json};
use crate::allowance::Rate;
use crate::refusal::{Cause, Refusal, check_length};

const LINES: Rate = Rate::per_second(1, 10);
/// Each line is a frame for everyone, and whoever joins again has a fresh allowance of their own.
const LINES_OF_ALL: Rate = Rate::per_second(20, 60);
/// A flood is not answered line for line.
const EXPLANATIONS: Rate = Rate::per_second(2, 20);

impl Room {
    /// Says something to everyone, as the server.
    pub(crate) fn announce(&mut self, text: &str) {
        self.relay(&Chat::notice(text));
    }

    pub(super) fn chat(&mut self, id: ConnectionId, text: &str) -> Result<(), Refusal> {
        let (now, text) = (self.now(), text.trim());
        check_length("a line of chat", text, Chat::MAX_LEN)?;
        let member = self.connections.member(id)?;
        let Some(who) = member.guests().next().filter(|_| !text.is_empty()) else { return Ok(()) };
        if !member.chat.take(1, LINES, now) || !self.chatter.take(1, LINES_OF_ALL, now) {
            return Err(Cause::Rate.because("too many lines of chat; wait a moment"));
        }
        let line = Chat::said_by(who, &self.name_of(who), text);
        tracing::info!(%who, text = line.text, "said");
        self.relay(&line);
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
            let (now, member) = (self.now(), self.connections.member(id)?);
            if member.explanations.take(1, EXPLANATIONS, now) {
                self.outbox.push_back((id, framed(&Chat::notice(&refusal.reason), member.dialect)));
            }
        }
        Ok(())
    }

    pub(super) fn name_of(&self, who: GuestId) -> String {
        let spectator = || self.connections.spectators().find(|it| it.0 == who).map(|it| &it.1);
        let name = who.seat().map_or_else(spectator, |seat| self.seating.name(seat));
        name.map(|name| name.shown.clone()).unwrap_or_default()
    }

    fn relay(&mut self, line: &Chat) {
        self.tell_everyone(|dialect| Some(framed(line, dialect)));
    }
}

fn framed(line: &Chat, dialect: Dialect) -> Outgoing {
    match dialect {
        Dialect::Binary => Outgoing::Binary(line.encode()),
        Dialect::Json => Outgoing::Text(json::chat(line)),
    }
}
