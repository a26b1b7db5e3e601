//! Connections coming and going, and the seats that are kept for those whose link has dropped.

use std::sync::Arc;

use stompede_shared::{SeatId, Tick, WorldCommand};

use super::connection::{ConnectionId, Dialect, Link, Outgoing, Stranger};
use super::{Room, json};
use crate::gate::Pass;
use crate::refusal::{Cause, Refusal};

/// The ticks for which a dropped connection's seats are kept.
const KEEPING_TIME: i64 = 60 * Tick::PER_SECOND as i64;

impl Room {
    /// Takes on a new connection. `token` is a random secret with which it can later claim its seats.
    pub fn connect(&mut self, token: u128) -> ConnectionId {
        self.connect_with(token, None)
    }

    pub(crate) fn connect_with(&mut self, token: u128, pass: Option<Arc<Pass>>) -> ConnectionId {
        self.connections.add(Stranger { since: self.world.tick(), token: token.into(), pass })
    }

    /// Says that a connection has broken off. Its seats, or its place as a spectator, are kept for a
    /// minute, unless a person needs them.
    pub fn disconnect(&mut self, id: ConnectionId) {
        match self.connections.members.get(&id) {
            Some(member) if member.is_up() => {
                for seat in member.seats.seats() {
                    tracing::info!(%seat, "dropped");
                    self.seating.queue(seat).abandon();
                }
                self.connections.mark_as_down(id, self.world.tick());
            }
            Some(_) => {}
            None => self.leave(id),
        }
    }

    /// Says that a client has closed its connection on purpose, which frees its seats.
    pub fn leave(&mut self, id: ConnectionId) {
        self.connections.strangers.remove(&id);
        if let Some(member) = self.connections.members.remove(&id) {
            member.seats.seats().for_each(|seat| self.vacate(seat));
        }
    }

    /// Tells a connection why it is being closed. Its seats are kept if it is to come back.
    pub(crate) fn refuse(&mut self, id: ConnectionId, refusal: &Refusal) {
        self.say_goodbye(id, refusal);
        if refusal.is_for_now { self.disconnect(id) } else { self.leave(id) }
    }

    /// Closes every connection, and keeps no seat.
    pub(crate) fn close(&mut self, refusal: &Refusal) {
        let connections = &self.connections;
        for id in
            Vec::from_iter(connections.strangers.keys().chain(connections.members.keys()).copied())
        {
            self.say_goodbye(id, refusal);
            self.leave(id);
        }
    }

    /// Whether it has no connection, and keeps no seat for one.
    pub(crate) fn is_deserted(&self) -> bool {
        let mut members = self.connections.members.values();
        self.connections.strangers.is_empty()
            && members.all(|it| it.spectator.is_some() && !it.is_up())
    }

    pub(super) fn say_goodbye(&mut self, id: ConnectionId, refusal: &Refusal) {
        match self.connections.members.get(&id) {
            Some(member) if member.is_up() => {
                let who = member.guests().next().map(|who| who.0);
                tracing::info!(who, reason = refusal.reason, "closing a connection");
                self.turn_away(id, Some(member.dialect), refusal);
            }
            None if self.connections.strangers.contains_key(&id) => {
                self.turn_away(id, None, refusal)
            }
            _ => {}
        }
    }

    /// One that has not spoken learns the reason from the closing alone.
    pub(super) fn turn_away(
        &mut self,
        id: ConnectionId,
        dialect: Option<Dialect>,
        refusal: &Refusal,
    ) {
        tracing::debug!(cause = refusal.cause.label(), reason = refusal.reason, "refused");
        self.tally.count(refusal.cause);
        let goodbye = refusal.goodbye();
        let message = dialect.map(|dialect| match dialect {
            Dialect::Binary => Outgoing::Binary(goodbye.encode()),
            Dialect::Json => Outgoing::Text(json::refused(&goodbye)),
        });
        let last_words = message.into_iter().chain([Outgoing::Close(goodbye.reason)]);
        self.outbox.extend(last_words.map(|outgoing| (id, outgoing)));
    }

    pub(super) fn vacate(&mut self, seat: SeatId) {
        tracing::info!(%seat, "left");
        self.seating.vacate(seat);
        self.orders.push(WorldCommand::Leave(seat));
    }

    pub(super) fn give_up_on_the_silent(&mut self) {
        let (now, seconds) = (self.world.tick(), self.settings.limits.hello_seconds.get());
        let patience = i64::from(seconds) * i64::from(Tick::PER_SECOND);
        let mute =
            self.connections.strangers.iter().filter(|(_, it)| now.since(it.since) > patience);
        let mute = mute.map(|(&id, _)| (id, Refusal::no_hello(seconds)));
        let gone = self.connections.members().filter_map(|(id, member)| match &member.link {
            Link::Up(stream) if stream.has_timed_out() => {
                Some((id, Cause::Silence.because("this client read nothing for 10 s").for_now()))
            }
            Link::Down { since, .. } if now.since(*since) > KEEPING_TIME => {
                Some((id, Cause::Silence.because("this client did not come back")))
            }
            _ => None,
        });
        for (id, refusal) in Vec::from_iter(mute.chain(gone)) {
            self.refuse(id, &refusal);
        }
    }
}
