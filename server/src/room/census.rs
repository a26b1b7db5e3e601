//! What a room tells the server around it: who is in it, and what it has refused.

use std::fmt::Write;
use std::sync::Arc;

use stompede_shared::protocol::{Listing, RoomCode};
use stompede_shared::{Level, Mode};

use super::Room;
use super::connection::RECONNECT_GRACE;
use crate::refusal::Cause;

/// A room at a glance. It holds nothing that a stranger may not know.
#[derive(Clone)]
pub(crate) struct Census {
    mode: Mode,
    level: Arc<Level>,
    max_players: usize,
    is_locked: bool,
    /// Seats that clients hold.
    pub(crate) players: usize,
    /// Those of them that are kept for a dropped link.
    pub(crate) dropped: usize,
    /// If all its links are down, and have been for longer than a reconnection takes: for how many
    /// ticks.
    pub(crate) abandoned_for: Option<i64>,
    pub(crate) bots: usize,
    pub(crate) spectators: usize,
}

impl Census {
    pub(crate) fn listing(&self, code: &RoomCode) -> Listing {
        let mut listing = Listing::default();
        (listing.code, listing.locked) = (code.to_string(), self.is_locked);
        (listing.mode, listing.level) = (self.mode.name().into(), self.level.name().into());
        [listing.players, listing.max_players, listing.bots, listing.spectators] =
            [self.players, self.max_players, self.bots, self.spectators].map(|it| it as u16);
        listing
    }
}

/// What has happened since it was last taken.
#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) late_inputs: u64,
    /// By cause.
    pub(crate) refusals: [u64; Cause::LABELS.len()],
}

impl Tally {
    pub(crate) fn count(&mut self, cause: Cause) {
        self.refusals[cause as usize] += 1;
    }
}

impl Room {
    /// There is none while it has no members.
    pub(crate) fn census(&self) -> Option<Census> {
        let members = || self.connections.members.values();
        let dropped = members().filter(|member| !member.is_up());
        let downtime = members().map(|member| member.downtime(self.world.tick())).min().flatten();
        members().next().map(|_| Census {
            mode: self.world.mode(),
            level: self.itinerary.course().level.clone(),
            max_players: self.settings.max_players,
            is_locked: self.password().is_some(),
            players: self.seating.count() - self.bots.count(),
            dropped: dropped.map(|member| member.seats.seats().count()).sum(),
            abandoned_for: downtime.filter(|&ticks| ticks >= RECONNECT_GRACE.into()),
            bots: self.bots.count(),
            spectators: self.connections.spectators().count(),
        })
    }

    pub(crate) fn take_tally(&mut self) -> Tally {
        std::mem::take(&mut self.tally)
    }

    /// A line for each player and spectator, for the host's eyes only.
    pub(crate) fn roll_call(&self, code: &RoomCode) -> String {
        let owner = self.owner().map(|(id, _)| id);
        let seats = self.world.seats().iter().map(|seat| (seat.id().into(), Some(seat)));
        let mut lines = String::new();
        for (who, seat) in seats.chain(self.connections.spectators().map(|it| (it.0, None))) {
            let (id, member) = self.connections.of_guest(who).unzip();
            let facts = [
                member.and_then(|member| member.address()).map(|address| address.to_string()),
                Some(seat.map_or("spectator".into(), |seat| {
                    match (seat.is_bot(), seat.is_away()) {
                        (true, _) => "computer".into(),
                        (_, true) => "away".into(),
                        _ => format!("{} ms", seat.ping()),
                    }
                })),
                id.filter(|_| id == owner).map(|_| "owner".into()),
            ];
            let facts = Vec::from_iter(facts.into_iter().flatten()).join(", ");
            let _ = write!(lines, "\n  {code}/{who}  {:?}  {facts}", self.name_of(who));
        }
        lines
    }
}
