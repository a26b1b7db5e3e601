//! Sends one tick to every connection. The delta, the full snapshot and the JSON are each encoded at
//! most once a room, and only if some client needs them.

use std::cell::LazyCell;

use stompede_shared::protocol::{Offer, RoomState, Snapshot};

use crate::room::connection::{Dialect, Link, Outgoing};
use crate::room::{Room, json};

/// The ticks between checks for a change in the room's state. It is sent no more often, however fast
/// spectators come and go.
const STATE_INTERVAL: u32 = 10;

impl Room {
    /// Sends the room's state to new connections, and to all of them if it has changed.
    pub(in crate::room) fn broadcast_the_state(&mut self) {
        let is_new = |link: &Link| matches!(link, Link::Up(stream) if stream.is_new());
        let is_due =
            self.world.tick().0.is_multiple_of(STATE_INTERVAL) || self.state.levels.is_empty();
        let changed = is_due.then(|| self.present_state()).filter(|state| *state != self.state);
        let has_changed = changed.map(|state| self.state = state).is_some();
        let frame = LazyCell::new(|| self.state.encode());
        for (id, member) in self.connections.members() {
            let is_owed = is_new(&member.link) || (has_changed && member.is_up());
            if is_owed && member.dialect == Dialect::Binary {
                self.outbox.push_back((id, Outgoing::Binary(frame.clone())));
            }
        }
    }

    pub(in crate::room) fn tell_everyone(&mut self, frame: impl Fn(Dialect) -> Option<Outgoing>) {
        let (binary, text) = (frame(Dialect::Binary), frame(Dialect::Json));
        for (id, member) in self.connections.members().filter(|(_, member)| member.is_up()) {
            let frame = if member.dialect == Dialect::Json { &text } else { &binary };
            self.outbox.extend(frame.clone().map(|frame| (id, frame)));
        }
    }

    fn present_state(&self) -> RoomState {
        let mut state = RoomState::default();
        state.owner = self.owner().and_then(|(_, owner)| owner.seats.first());
        (state.is_locked, state.bots) = (self.password().is_some(), self.bots.wanted as u16);
        state.spectators =
            self.connections.spectators().map(|(who, name)| (*who, name.shown.clone())).collect();
        state.levels = self.settings.playlist.offers().map(Offer::from).collect();
        state
    }

    pub(in crate::room) fn broadcast(&mut self, delta: &Snapshot) {
        let (tick, course) = (self.world.tick(), self.itinerary.course());
        let full = LazyCell::new(|| self.encoder.full());
        let text = LazyCell::new(|| json::snapshot(&self.world, &course.level, self.state.owner));

        for (id, member) in self.connections.members_mut() {
            let Link::Up(stream) = &mut member.link else { continue };
            let Some(update) = stream.next_update(self.itinerary.moves()) else { continue };
            let mut bytes = 0;
            let mut send = |outgoing: Outgoing| {
                bytes += outgoing.size();
                self.outbox.push_back((id, outgoing));
            };
            if member.dialect == Dialect::Json {
                if update.needs_level {
                    send(Outgoing::Text(
                        course.json.get_or_init(|| json::level(&course.level)).clone(),
                    ));
                }
                send(Outgoing::Text(text.clone()));
            } else {
                if update.needs_level {
                    send(Outgoing::Binary(course.binary().into()));
                }
                let snapshot = if update.needs_full_snapshot { &*full } else { delta };
                send(Outgoing::Binary(snapshot.frame(stream.newest_input())));
            }
            let keeper = self.timekeeper.as_ref().filter(|_| update.needs_level);
            keeper.into_iter().flat_map(|keeper| keeper.frames(member.dialect)).for_each(send);
            if stream.record_sent(tick, bytes) && member.dialect == Dialect::Json {
                self.outbox.push_back((id, Outgoing::Ping(tick.0.to_be_bytes().into())));
            }
        }
    }
}
