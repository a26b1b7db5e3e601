//! Relays a member's lines of chat and quick phrases to everyone, within rate limits, unless the host
//! has muted it.

use std::net::IpAddr;

use stompede_shared::protocol::{Chair, Chat, GuestId, Notice, Phrase, Token};

use super::member::Member;
use super::{Members, without_number};
use crate::limits::{Rate, RateLimiter};
use crate::notices::{Cause, Refusal, ServerText, check_length};
use crate::room::frames::ConnectionId;

const MEMBER_RATE: Rate = Rate::per_second(1, 10);
/// The room has a limit too, because each line costs a frame for everyone, and a member can reset
/// its own limit by joining again.
const ROOM_RATE: Rate = Rate::per_second(20, 60);

#[derive(Default)]
pub(crate) struct ChatRelay {
    room_limiter: RateLimiter,
    mutes: Vec<Mute>,
}

/// A mute holds for one member, and for whoever joins from its address under its name. Others behind
/// the same router can go on chatting.
struct Mute {
    token: Token,
    address: Option<IpAddr>,
    name: String,
}

impl Mute {
    fn covers(&self, member: &Member, members: &Members) -> bool {
        // The name is numbered if its old seat is still being kept.
        let has_name = |who| {
            let name = members.name_of(who);
            name == self.name || without_number(&name, who) == self.name
        };
        member.token == self.token
            || (member.address() == self.address && member.guests().any(has_name))
    }
}

impl ChatRelay {
    pub(in crate::room) fn handle_line(
        &mut self,
        members: &mut Members,
        id: ConnectionId,
        text: &str,
    ) -> Result<(), Refusal> {
        let text = text.trim();
        check_length(text, Chat::MAX_LEN, |max| ServerText::ChatTooLong { max })?;
        match members.connections.member(id)?.guests().next() {
            Some(who) if !text.is_empty() => self.relay(members, id, who, text, None),
            _ => Ok(()),
        }
    }

    /// A spectator has no chair, and says the phrase as itself.
    pub(in crate::room) fn handle_phrase(
        &mut self,
        members: &mut Members,
        id: ConnectionId,
        chair: Chair,
        phrase: Phrase,
    ) -> Result<(), Refusal> {
        let member = members.connections.member(id)?;
        let Some(who) = member.couch.seat(chair).map(GuestId::from).or(member.guests().next())
        else {
            return Ok(());
        };
        self.relay(members, id, who, phrase.english(), Some(&Notice::new(&phrase.code())))
    }

    /// Mutes or unmutes someone with their couch, tells them, and returns their name. Returns `None`
    /// if no connection has this id.
    pub(crate) fn set_muted(
        &mut self,
        members: &mut Members,
        who: GuestId,
        is_muted: bool,
    ) -> Option<String> {
        let ((id, member), name) = (members.connections.find_guest(who)?, members.name_of(who));
        let was_muted = self.is_muted(member, members);
        self.mutes.retain(|mute| !mute.covers(member, members));
        if is_muted {
            let (token, address) = (member.token, member.address());
            self.mutes.push(Mute { token, address, name: name.clone() });
        }
        if is_muted != was_muted && member.is_connected() {
            let news = if is_muted { ServerText::Muted } else { ServerText::Unmuted };
            members.outbox.push_back((id, member.protocol.server_chat(&news)));
        }
        Some(name)
    }

    pub(in crate::room) fn is_muted(&self, member: &Member, members: &Members) -> bool {
        self.mutes.iter().any(|mute| mute.covers(member, members))
    }

    fn relay(
        &mut self,
        members: &mut Members,
        id: ConnectionId,
        who: GuestId,
        text: &str,
        notice: Option<&Notice>,
    ) -> Result<(), Refusal> {
        if members.connections.get(id).is_some_and(|member| self.is_muted(member, members)) {
            return Err(Cause::Command.because(ServerText::Muted));
        }
        let now = members.elapsed();
        if !members.connections.member(id)?.limiters.chat.try_take(1, MEMBER_RATE, now)
            || !self.room_limiter.try_take(1, ROOM_RATE, now)
        {
            return Err(Cause::Rate.because(ServerText::TooMuchChat));
        }
        let line = Chat::said_by(who, &members.name_of(who), text);
        tracing::info!(%who, text = line.text, "said");
        members.send_to_all(|protocol| Some(protocol.chat(&line, notice)));
        Ok(())
    }
}

/// Splits a text into its lines, and a line that is too long for the chat between its words.
pub(super) fn chat_lines(text: &str) -> Vec<ServerText> {
    let mut lines = Vec::new();
    for mut rest in text.lines().map(str::trim) {
        while !rest.is_empty() {
            let end = match rest.char_indices().nth(Chat::MAX_LEN) {
                Some((limit, _)) => rest[..limit].rfind(' ').unwrap_or(limit),
                None => rest.len(),
            };
            lines.push(ServerText::Verbatim(rest[..end].into()));
            rest = rest[end..].trim_start();
        }
    }
    lines
}
