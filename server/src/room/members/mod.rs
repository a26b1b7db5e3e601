//! Everyone in a room: their connections and seats, how they join and leave, and what they send.

mod admission;
mod bot_quota;
mod bots;
mod capacity;
mod chat;
mod connections;
mod disconnection;
mod link_reports;
mod member;
mod names;
mod outgoing;
mod ownership;
mod rate_limits;
mod seats;

pub(super) use admission::Admission;
pub(crate) use bot_quota::BotQuota;
pub(super) use bots::Bots;
pub(crate) use chat::ChatRelay;
pub(super) use link_reports::LinkReports;
pub(crate) use member::AccessCheck;
pub(super) use member::RECONNECT_GRACE;
pub(super) use names::HOST_NAME;
pub(crate) use names::without_number;
pub(crate) use ownership::BanTarget;

use std::sync::Arc;

use stompede_shared::protocol::{GuestId, Inputs};
use stompede_shared::{Keys, Seat, SeatId, Tick, World, WorldCommand};

use super::config::RoomConfig;
use super::frames::{ConnectionId, Outbox};
use super::netcode::InputBuffer;
use super::stats::Counters;
use crate::notices::{Cause, Refusal, ServerText};
use connections::{Connections, PendingConnection};
use names::{Name, check_name};
use seats::Seats;

/// Keeps connections and their seats consistent with each other, and holds the frames to send.
pub(crate) struct Members {
    pub(super) connections: Connections,
    pub(super) seats: Seats,
    pub(super) outbox: Outbox,
    counters: Counters,
    /// Bans that the owner has asked for, until they are polled.
    ban_requests: Vec<BanTarget>,
    has_owners: bool,
    hello_seconds: u16,
    /// The tick that was simulated last.
    now: Tick,
}

impl Members {
    pub(super) fn new(config: &RoomConfig, now: Tick) -> Members {
        Members {
            connections: Connections::default(),
            seats: Seats::new(config.max_players),
            outbox: Outbox::new(),
            counters: Counters::default(),
            ban_requests: Vec::new(),
            has_owners: config.has_owners,
            hello_seconds: config.limits.hello_seconds.get(),
            now,
        }
    }

    /// Adds a connection, which is pending until its hello has been accepted.
    pub(crate) fn connect(
        &mut self,
        token: u128,
        access: Option<Arc<dyn AccessCheck>>,
    ) -> ConnectionId {
        let pending = PendingConnection { since: self.now, token: token.into(), access };
        self.connections.add_pending(pending)
    }

    pub(crate) fn take_counters(&mut self) -> Counters {
        std::mem::take(&mut self.counters)
    }

    /// Whether a connected client has an older rules version.
    pub(super) fn has_outdated_client(&self) -> bool {
        self.connections.members().any(|(_, member)| member.is_outdated())
    }

    /// Whether all the people who have seats share one connection.
    pub(super) fn is_one_couch(&self) -> bool {
        self.connections.members().filter(|(_, member)| member.has_people()).count() == 1
    }

    pub(super) fn handle_ack(&mut self, id: ConnectionId, tick: Tick) {
        if let Ok(member) = self.connections.member(id)
            && let Some(stream) = member.stream()
        {
            stream.acknowledge(tick);
        }
    }

    pub(super) fn handle_inputs(
        &mut self,
        id: ConnectionId,
        inputs: &Inputs,
    ) -> Result<(), Refusal> {
        let member = self.connections.member(id)?;
        let Some(stream) = member.stream() else { return Ok(()) };
        stream.acknowledge(inputs.ack);
        if stream.accept_input(inputs.tick, self.now) {
            self.counters.late_inputs += u64::from(inputs.tick <= self.now);
            for (seat, input) in member.couch.paired_with(&inputs.seats) {
                self.seats.input_buffer(seat).push(inputs.tick, input);
            }
        }
        Ok(())
    }

    /// Sets the keys of a JSON client, which stay held until it sends others.
    pub(super) fn handle_held_keys(&mut self, id: ConnectionId, keys: Keys) -> Result<(), Refusal> {
        for seat in self.connections.member(id)?.couch.seats() {
            self.seats.input_buffer(seat).hold(keys);
        }
        Ok(())
    }

    /// Queues each seat's input for the next step.
    pub(super) fn queue_inputs(&mut self, world: &World) {
        for seat in self.seats.queue_inputs(self.now.after(1), world) {
            // An outdated client does not show who is idle.
            if let Some((id, member)) = self.connections.find_guest(seat.into())
                && member.is_outdated()
            {
                let text = ServerText::MarkedIdle { name: self.name_of(seat.into()) };
                self.outbox.push_back((id, member.protocol.server_chat(&text)));
            }
        }
    }

    /// Sets the hat of the member's first seat.
    pub(super) fn wear_hat(&mut self, id: ConnectionId, hat: u8) -> Result<(), Refusal> {
        if hat > Seat::HATS {
            return Err(Cause::Command.because(ServerText::UnknownHat { max: Seat::HATS.into() }));
        }
        if let Some(seat) = self.connections.member(id)?.couch.first() {
            self.seats.queue(WorldCommand::WearHat(seat, hat));
        }
        Ok(())
    }

    /// Adds a level of the campaign to the progress of everyone who plays.
    pub(super) fn add_cleared(&mut self, level: usize) {
        for member in self.connections.members_mut().filter(|it| it.has_people()) {
            member.progress = member.progress.map(|it| it.with(level));
        }
    }

    pub(super) fn name_of(&self, who: GuestId) -> String {
        let name = match who.seat() {
            Some(seat) => self.seats.name(seat),
            None => self.connections.spectators().find(|it| it.id == who).map(|it| &it.name),
        };
        name.map(|name| name.shown.clone()).unwrap_or_default()
    }

    /// Renames the member's first seat.
    pub(super) fn rename(&mut self, id: ConnectionId, requested: &str) -> Result<(), Refusal> {
        check_name(requested)?;
        self.count_request(id)?;
        if let Some(seat) = self.connections.member(id)?.couch.first() {
            self.seats.rename(seat, self.unique_name(requested, seat.into()));
        }
        Ok(())
    }

    /// Seats a player. The caller must have made sure that a seat is free.
    fn add_player(&mut self, requested_name: &str, is_bot: bool, inputs: InputBuffer) -> SeatId {
        let seat = self.seats.next_free();
        self.seats.occupy(seat, self.unique_name(requested_name, seat.into()), is_bot, inputs);
        seat
    }

    fn unique_name(&self, requested: &str, who: GuestId) -> Name {
        let spectators = self.connections.spectators().map(|spectator| &spectator.name);
        Name::unique(requested, who, self.seats.names_except(who).chain(spectators))
    }
}
