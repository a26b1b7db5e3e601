//! Hands one tick to every connection. Each form of it is encoded once, and only if it is wanted.

use std::cell::LazyCell;

use stompede_shared::Event;

use super::{Dialect, Outgoing, Room, Stage, json};

impl Room {
    pub(super) fn broadcast(&mut self, events: &[Event]) {
        let (tick, course) = (self.world.tick(), self.itinerary.course());
        let delta = self.encoder.advance(&self.world, events);
        let full = LazyCell::new(|| self.encoder.full());
        let text = LazyCell::new(|| json::snapshot(&self.world, &course.level));

        for (&id, connection) in &mut self.connections {
            let Stage::Joined { feed, .. } = &mut connection.stage else { continue };
            let Some(portion) = feed.portion(tick, self.itinerary.moves()) else { continue };
            let mut send = |outgoing| self.outbox.push_back((id, outgoing));
            if connection.dialect == Some(Dialect::Json) {
                if portion.level {
                    send(Outgoing::Text(
                        course.json.get_or_init(|| json::level(&course.level)).clone(),
                    ));
                }
                send(Outgoing::Text(text.clone()));
                if portion.ping {
                    send(Outgoing::Ping(tick.0.to_be_bytes().into()));
                }
            } else {
                if portion.level {
                    send(Outgoing::Binary(
                        course.binary.get_or_init(|| course.level.encode()).clone(),
                    ));
                }
                let snapshot = if portion.full { &*full } else { &delta };
                send(Outgoing::Binary(snapshot.frame(feed.newest_input())));
            }
        }
    }
}
