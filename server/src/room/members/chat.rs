//! Relays a member's lines of chat to everyone, within rate limits.

use stompede_shared::protocol::Chat;

use super::Members;
use crate::limits::{Rate, RateLimiter};
use crate::notices::{Cause, Refusal, ServerText, check_length};
use crate::room::frames::ConnectionId;

const MEMBER_RATE: Rate = Rate::per_second(1, 10);
/// The room has a limit too, because each line costs a frame for everyone, and a member can reset
/// its own limit by joining again.
const ROOM_RATE: Rate = Rate::per_second(20, 60);

#[derive(Default)]
pub(in crate::room) struct ChatRelay {
    room_limiter: RateLimiter,
}

impl ChatRelay {
    pub(in crate::room) fn handle_line(
        &mut self,
        members: &mut Members,
        id: ConnectionId,
        text: &str,
    ) -> Result<(), Refusal> {
        let (now, text) = (members.elapsed(), text.trim());
        check_length(text, Chat::MAX_LEN, |max| ServerText::ChatTooLong { max })?;
        let member = members.connections.member(id)?;
        let Some(who) = member.guests().next().filter(|_| !text.is_empty()) else { return Ok(()) };
        if !member.chat_limiter.try_take(1, MEMBER_RATE, now)
            || !self.room_limiter.try_take(1, ROOM_RATE, now)
        {
            return Err(Cause::Rate.because(ServerText::TooMuchChat));
        }
        let line = Chat::said_by(who, &members.name_of(who), text);
        tracing::info!(%who, text = line.text, "said");
        members.send_to_all(|protocol| Some(protocol.chat(&line, None)));
        Ok(())
    }
}
