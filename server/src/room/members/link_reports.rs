//! Tells the room each player's ping, and whose link is unsteady, for the table of scores.

use stompede_shared::protocol::UnsteadySeats;
use stompede_shared::{Tick, WorldCommand};

use super::Members;
use crate::room::frames::{Outgoing, Protocol};

/// The ticks between reports.
const INTERVAL: u32 = 2 * Tick::PER_SECOND;

#[derive(Default)]
pub(in crate::room) struct LinkReports {
    was_any_unsteady: bool,
}

impl LinkReports {
    pub(in crate::room) fn send_if_due(&mut self, members: &mut Members) {
        if !members.now.0.is_multiple_of(INTERVAL) {
            return;
        }
        let mut unsteady = UnsteadySeats::default();
        for member in members.connections.members_mut() {
            let Some(round_trips) = member.stream().map(|it| it.take_round_trips()) else {
                continue;
            };
            let Some(millis) = round_trips.mean_millis() else { continue };
            for seat in member.couch.seats() {
                members.seats.queue(WorldCommand::Ping(seat, millis));
                unsteady.0.extend(round_trips.are_unsteady().then_some(seat));
            }
        }
        // The list is repeated while it names anyone, so that those who join get it too.
        let is_any_unsteady = !unsteady.0.is_empty();
        if std::mem::replace(&mut self.was_any_unsteady, is_any_unsteady) || is_any_unsteady {
            let frame = || Outgoing::Binary(unsteady.encode());
            members.send_to_all(|protocol| (protocol == Protocol::Binary).then(frame));
        }
    }
}
