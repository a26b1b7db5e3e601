//! Answers a client's requests for the previews of levels.

use stompede_shared::protocol::Preview;
use stompede_shared::{Activity, Mode};

use super::RoomCore;
use super::frames::{ConnectionId, Outgoing};
use crate::notices::Refusal;
use crate::observers::BoardKey;

impl RoomCore {
    /// A request past the member's rate is dropped, and its client repeats it.
    pub(super) fn send_preview(&mut self, id: ConnectionId, name: &str) -> Result<(), Refusal> {
        let playlist = self.game.playlist();
        let on_a_ballot = || self.game.ballots().find(|it| it.level.name() == name);
        let cached = playlist.find_offer(name).or_else(on_a_ballot);
        let level =
            cached.map(|it| &it.preview.get_or_init(|| Preview::encode_level(&it.level))[..]);
        if !self.members.count_preview(id, level.map_or(0, <[u8]>::len))? {
            return Ok(());
        }
        let player = self.members.connections.member(id)?.couch.first();
        let timed = cached.filter(|cached| cached.level.goal().is_some());
        let best = timed.zip(player).and_then(|(level, seat)| {
            let is_coop = playlist.mode == Mode::Coop;
            let activity = if is_coop { Activity::Coop } else { Activity::Race };
            let board = BoardKey { level: level.clone(), activity };
            self.observers.look_up_best(board, self.members.name_of(seat.into()), id.0)
        });
        self.members.outbox.push_back((id, Outgoing::Binary(Preview::encode(name, level, best))));
        Ok(())
    }

    /// Follows a preview with a better time that storage has found.
    pub(super) fn send_best_time(&mut self, id: ConnectionId, level: &str, ticks: u32) {
        if self.members.connections.get(id).is_some_and(|member| member.is_connected()) {
            let frame = Preview::encode(level, None, Some(ticks));
            self.members.outbox.push_back((id, Outgoing::Binary(frame)));
        }
    }
}
