//! Hands one tick to every connection. Each form of it is encoded once, and only if it is wanted.

use std::cell::LazyCell;

use stompede_shared::protocol::{Offer, RoomState, Snapshot};

use super::connection::{Dialect, Link, Outgoing};
use super::{Room, json};

/// The ticks between looks at whether the room's state has changed. However fast spectators come
/// and go, it is sent no more often.
const STATE_INTERVAL: u32 = 10;

impl Room {
    /// To those who have just come, and to all if it has changed.
    pub(super) fn broadcast_the_state(&mut self) {
        let is_new = |link: &Link| matches!(link, Link::Up(feed) if feed.is_new());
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

    pub(super) fn tell_everyone(&mut self, frame: impl Fn(Dialect) -> Option<Outgoing>) {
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

    pub(super) fn broadcast(&mut self, delta: &Snapshot) {
        let (tick, course) = (self.world.tick(), self.itinerary.course());
        let full = LazyCell::new(|| self.encoder.full());
        let text = LazyCell::new(|| json::snapshot(&self.world, &course.level, self.state.owner));

        for (id, member) in self.connections.members_mut() {
            let Link::Up(feed) = &mut member.link else { continue };
            let Some(portion) = feed.portion(tick, self.itinerary.moves()) else { continue };
            let mut bytes = 0;
            let mut send = |outgoing: Outgoing| {
                bytes += outgoing.size();
                self.outbox.push_back((id, outgoing));
            };
            if member.dialect == Dialect::Json {
                if portion.level {
                    send(Outgoing::Text(
                        course.json.get_or_init(|| json::level(&course.level)).clone(),
                    ));
                }
                send(Outgoing::Text(text.clone()));
            } else {
                if portion.level {
                    send(Outgoing::Binary(course.binary().into()));
                }
                let snapshot = if portion.full { &*full } else { delta };
                send(Outgoing::Binary(snapshot.frame(feed.newest_input())));
            }
            let keeper = self.timekeeper.as_ref().filter(|_| portion.level);
            keeper.into_iter().flat_map(|keeper| keeper.frames(member.dialect)).for_each(send);
            if feed.count_sent(bytes) && member.dialect == Dialect::Json {
                self.outbox.push_back((id, Outgoing::Ping(tick.0.to_be_bytes().into())));
            }
        }
    }
}
