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
mod ownership;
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
use std::time::Duration;

use stompede_shared::protocol::{Chair, GuestId, Inputs};
use stompede_shared::{Keys, Seat, SeatId, Tick, World, WorldCommand};

use super::config::RoomConfig;
use super::frames::{ConnectionId, Outbox, Outgoing, Protocol};
use super::netcode::InputBuffer;
use super::stats::Counters;
use crate::limits::Rate;
use crate::notices::{Cause, Refusal, ServerText};
use connections::{Connections, PendingConnection};
use names::{Name, check_name};
use seats::Seats;

/// The rate of a member's expensive requests: commands, renames and new seats.
const REQUEST_RATE: Rate = Rate::per_second(1, 20);
/// The rate at which a member's refused requests are explained, so that a flood is not echoed.
const EXPLANATION_RATE: Rate = Rate::per_second(2, 20);
/// The rate of a member's previews, in which a preview counts once more for each [`PREVIEW_UNIT`]
/// bytes.
const PREVIEW_RATE: Rate = Rate::per_second(10, 40);
const PREVIEW_UNIT: usize = 4 << 10;
/// The rate of a member's edits, in bytes. It is below a socket's limits, so a flood of edits waits
/// in the socket and does not close it.
const EDIT_RATE: Rate = Rate::per_second(24_000, 72_000);
/// The least that an edit counts for, which keeps small ones below the limit on messages.
const MIN_EDIT_COST: usize = 64;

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

    /// Counts an expensive request against the member's rate limit.
    pub(super) fn count_request(&mut self, id: ConnectionId) -> Result<(), Refusal> {
        let now = self.elapsed();
        if !self.connections.member(id)?.request_limiter.try_take(1, REQUEST_RATE, now) {
            return Err(Cause::Rate.because(ServerText::TooManyRequests));
        }
        Ok(())
    }

    /// Counts a preview of this size against the member's rate limit, and returns whether it fits.
    pub(super) fn count_preview(
        &mut self,
        id: ConnectionId,
        bytes: usize,
    ) -> Result<bool, Refusal> {
        let (now, cost) = (self.elapsed(), 1 + (bytes / PREVIEW_UNIT) as u32);
        Ok(self.connections.member(id)?.preview_limiter.try_take(cost, PREVIEW_RATE, now))
    }

    /// Counts the cost of an edit against the member's rate.
    pub(super) fn count_edit(&mut self, id: ConnectionId, cost: usize) -> Result<(), Refusal> {
        let now = self.elapsed();
        let member = self.connections.member(id)?;
        member.editing.limiter.take(cost.max(MIN_EDIT_COST) as u32, EDIT_RATE, now);
        // Its acknowledgements may be waiting behind many more edits.
        if let Some(stream) = member.stream() {
            stream.postpone_timeout();
        }
        Ok(())
    }

    pub(super) fn is_out_of_edits(&self, id: ConnectionId) -> bool {
        let member = self.connections.get(id);
        member.is_some_and(|it| it.editing.limiter.is_overdrawn(EDIT_RATE, self.elapsed()))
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

    /// Sends every connected member the frame for its protocol. Each frame is encoded once.
    pub(super) fn send_to_all(&mut self, encode: impl Fn(Protocol) -> Option<Outgoing>) {
        let (binary, json) = (encode(Protocol::Binary), encode(Protocol::Json));
        for recipient in self.connections.recipients() {
            let frame = if recipient.protocol == Protocol::Json { &json } else { &binary };
            self.outbox.extend(frame.clone().map(|frame| (recipient.id, frame)));
        }
    }

    /// Sends a line of chat from the server to everyone.
    pub(crate) fn announce(&mut self, text: &ServerText) {
        self.send_to_all(|protocol| Some(protocol.server_chat(text)));
    }

    /// Tells one member in the chat why its request was refused.
    pub(super) fn explain(&mut self, id: ConnectionId, refusal: &Refusal) -> Result<(), Refusal> {
        self.counters.count_refusal(refusal.cause);
        let now = self.elapsed();
        let member = self.connections.member(id)?;
        if member.explanation_limiter.try_take(1, EXPLANATION_RATE, now) {
            self.outbox.push_back((id, member.protocol.server_chat(&refusal.reason)));
        }
        Ok(())
    }

    /// Answers a request about `chair` with the member's couch, and the reason if it was refused.
    pub(super) fn send_couch(
        &mut self,
        id: ConnectionId,
        chair: Chair,
        refusal: Option<Refusal>,
    ) -> Result<(), Refusal> {
        let couch = self.connections.member(id)?.couch;
        let frame = match refusal {
            None => Outgoing::Binary(couch.encode(None)),
            Some(Refusal { cause, reason, .. }) => {
                self.counters.count_refusal(cause);
                let frame = couch.encode(Some((chair, reason.to_string())));
                Outgoing::binary_with_notice(frame, reason.notice().as_ref())
            }
        };
        self.outbox.push_back((id, frame));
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

    /// The room's age, which is the clock of its rate limits.
    fn elapsed(&self) -> Duration {
        Tick::PERIOD * self.now.0
    }
}
