//! The rate limits on what one member asks of the room.

use std::time::Duration;

use stompede_shared::Tick;

use super::Members;
use crate::limits::Rate;
use crate::notices::{Cause, Refusal, ServerText};
use crate::room::frames::ConnectionId;

/// The rate of a member's expensive requests: commands, renames and new seats.
const REQUEST_RATE: Rate = Rate::per_second(1, 20);
/// The rate of a member's previews, in which a preview counts once more for each [`PREVIEW_UNIT`]
/// bytes.
const PREVIEW_RATE: Rate = Rate::per_second(10, 40);
const PREVIEW_UNIT: usize = 4 << 10;
/// The rate of a member's edits, in bytes. It is below a socket's limits, so a flood of edits waits
/// in the socket and does not close it.
const EDIT_RATE: Rate = Rate::per_second(24_000, 72_000);
/// The least that an edit counts for, which keeps small ones below the limit on messages.
const MIN_EDIT_COST: usize = 64;

impl Members {
    /// Counts an expensive request against the member's rate limit.
    pub(in crate::room) fn count_request(&mut self, id: ConnectionId) -> Result<(), Refusal> {
        let now = self.elapsed();
        if !self.connections.member(id)?.limiters.requests.try_take(1, REQUEST_RATE, now) {
            return Err(Cause::Rate.because(ServerText::TooManyRequests));
        }
        Ok(())
    }

    /// Counts a preview of this size against the member's rate limit, and returns whether it fits.
    pub(in crate::room) fn count_preview(
        &mut self,
        id: ConnectionId,
        bytes: usize,
    ) -> Result<bool, Refusal> {
        let (now, cost) = (self.elapsed(), 1 + (bytes / PREVIEW_UNIT) as u32);
        Ok(self.connections.member(id)?.limiters.previews.try_take(cost, PREVIEW_RATE, now))
    }

    /// Counts the cost of an edit against the member's rate.
    pub(in crate::room) fn count_edit(
        &mut self,
        id: ConnectionId,
        cost: usize,
    ) -> Result<(), Refusal> {
        let now = self.elapsed();
        let member = self.connections.member(id)?;
        member.limiters.edits.take(cost.max(MIN_EDIT_COST) as u32, EDIT_RATE, now);
        // Its acknowledgements may be waiting behind many more edits.
        if let Some(stream) = member.stream() {
            stream.postpone_timeout();
        }
        Ok(())
    }

    pub(in crate::room) fn is_out_of_edits(&self, id: ConnectionId) -> bool {
        let member = self.connections.get(id);
        member.is_some_and(|it| it.limiters.edits.is_overdrawn(EDIT_RATE, self.elapsed()))
    }

    /// The room's age, which is the clock of its rate limits.
    pub(super) fn elapsed(&self) -> Duration {
        Tick::PERIOD * self.now.0
    }
}
