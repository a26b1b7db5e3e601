//! What a room reports to the server around it: who is in it, and counts for the metrics.

use std::fmt::Write;
use std::sync::Arc;

use stompede_shared::protocol::{GuestId, Listing, RoomCode};
use stompede_shared::{Level, Mode};

use super::RoomCore;
use super::members::RECONNECT_GRACE;
use crate::notices::Cause;

/// A summary of a room. It holds nothing private, so it can be shown to anyone.
#[derive(Clone)]
pub(crate) struct RoomStats {
    mode: Mode,
    level: Arc<Level>,
    max_players: usize,
    is_locked: bool,
    /// The seats that clients hold.
    pub(crate) players: usize,
    /// How many of those seats are kept for disconnected clients.
    pub(crate) disconnected: usize,
    /// The ticks since the last member disconnected, once that is longer than a reconnection takes.
    pub(crate) abandoned_for: Option<i64>,
    pub(crate) bots: usize,
    pub(crate) spectators: usize,
}

impl RoomStats {
    /// Returns `None` while the room has no members.
    pub(crate) fn of(room: &RoomCore) -> Option<RoomStats> {
        let (world, seats) = (room.game.world(), &room.members.seats);
        let members = || room.members.connections.members().map(|(_, member)| member);
        let shortest_downtime = members().map(|member| member.downtime(world.tick())).min()?;
        let disconnected = members().filter(|member| !member.is_connected());
        Some(RoomStats {
            mode: world.mode(),
            level: room.game.level().level.clone(),
            max_players: seats.capacity(),
            is_locked: room.admission.is_locked(),
            players: seats.count() - room.bots.count(),
            disconnected: disconnected.map(|member| member.couch.seats().count()).sum(),
            abandoned_for: shortest_downtime.filter(|&ticks| ticks >= RECONNECT_GRACE.into()),
            bots: room.bots.count(),
            spectators: room.members.connections.spectators().count(),
        })
    }

    pub(crate) fn listing(&self, code: &RoomCode) -> Listing {
        let mut listing = Listing::default();
        listing.code = code.to_string();
        listing.mode = self.mode.name().into();
        listing.level = self.level.name().into();
        listing.players = self.players as u16;
        listing.max_players = self.max_players as u16;
        listing.bots = self.bots as u16;
        listing.spectators = self.spectators as u16;
        listing.locked = self.is_locked;
        listing
    }
}

/// Counts for the metrics, since they were last collected.
#[derive(Default)]
pub(crate) struct Counters {
    pub(crate) late_inputs: u64,
    /// Indexed by cause.
    pub(crate) refusals: [u64; Cause::LABELS.len()],
}

impl Counters {
    pub(crate) fn count_refusal(&mut self, cause: Cause) {
        self.refusals[cause as usize] += 1;
    }
}

/// Returns the id and the name of each player and spectator.
pub(crate) fn guest_names(room: &RoomCore) -> Vec<(GuestId, String)> {
    let players = room.members.seats.ids().map(GuestId::from);
    let all = players.chain(room.members.connections.spectators().map(|it| it.id));
    all.map(|who| (who, room.members.name_of(who))).collect()
}

/// Returns a line for each player and spectator. It has their addresses, so only the host may see it.
pub(crate) fn describe_guests(room: &RoomCore, code: &RoomCode) -> String {
    let members = &room.members;
    let owner = members.owner().map(|(id, _)| id);
    let mut lines = String::new();
    let mut describe = |who: GuestId, status: String| {
        let mut facts = status;
        if let Some((id, member)) = members.connections.find_guest(who) {
            facts = member.addresses().map(|it| format!("{it}, ")).chain([facts]).collect();
            if Some(id) == owner {
                facts += ", owner";
            }
            if room.chat.is_muted(member, members) {
                facts += ", muted";
            }
        }
        let _ = write!(lines, "\n  {code}/{who}  {:?}  {facts}", members.name_of(who));
    };
    for seat in room.game.world().seats() {
        let status = match (seat.is_bot(), seat.is_away()) {
            (true, _) => "computer".into(),
            (_, true) => "away".into(),
            _ if seat.is_idle() => format!("{} ms, idle", seat.ping()),
            _ => format!("{} ms", seat.ping()),
        };
        describe(seat.id().into(), status);
    }
    for spectator in members.connections.spectators() {
        describe(spectator.id, "spectator".into());
    }
    lines
}
