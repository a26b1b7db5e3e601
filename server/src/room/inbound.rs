//! What a room does with each frame from a connection.

use stompede_shared::protocol::{Inputs, ToServer};
use stompede_shared::{Tick, WorldCommand};

use super::connection::{ConnectionId, Dialect};
use super::{Room, json};
use crate::allowance::Rate;
use crate::refusal::{Cause, Refusal};

/// Of what is dear to the room: commands, and new seats.
const REQUESTS: Rate = Rate::per_second(1, 20);

impl Room {
    /// Takes in a binary frame.
    pub fn handle_binary(&mut self, id: ConnectionId, frame: &[u8]) {
        self.handle(id, Dialect::Binary, |room| {
            room.obey(id, Dialect::Binary, ToServer::decode(frame)?)
        });
    }

    /// Takes in a text frame.
    pub fn handle_text(&mut self, id: ConnectionId, frame: &str) {
        self.handle(id, Dialect::Json, |room| match json::Request::parse(frame)? {
            json::Request::Common(message) => room.obey(id, Dialect::Json, message),
            json::Request::Hold(keys) => {
                for seat in room.connections.member(id)?.seats.seats() {
                    room.seating.queue(seat).hold(keys);
                }
                Ok(())
            }
        });
    }

    /// Takes in the payload of a pong, which is how a JSON client acknowledges snapshots.
    pub fn handle_pong(&mut self, id: ConnectionId, payload: &[u8]) {
        if let Ok(tick) = payload.try_into() {
            let _ = self.acknowledge(id, Tick(u32::from_be_bytes(tick)));
        }
    }

    /// Acts on a frame, and closes the connection with the reason if that fails.
    fn handle(
        &mut self,
        id: ConnectionId,
        dialect: Dialect,
        act: impl FnOnce(&mut Room) -> Result<(), Refusal>,
    ) {
        let outcome = match self.connections.members.get(&id) {
            Some(member) if !member.is_up() => Ok(()),
            Some(member) if member.dialect == dialect => act(self),
            Some(_) => Err(Cause::Malformed
                .because("text and binary frames cannot be mixed on one connection")),
            None if self.connections.strangers.contains_key(&id) => act(self),
            None => Ok(()),
        };
        match outcome {
            Ok(()) => {}
            Err(refusal) if self.connections.members.contains_key(&id) => self.refuse(id, &refusal),
            Err(refusal) => {
                self.turn_away(id, Some(dialect), &refusal);
                self.leave(id);
            }
        }
    }

    /// With no message, it was one from a later release.
    fn obey(
        &mut self,
        id: ConnectionId,
        dialect: Dialect,
        message: Option<ToServer>,
    ) -> Result<(), Refusal> {
        match message {
            Some(ToServer::Hello(hello)) => self.admit(id, dialect, hello),
            Some(ToServer::Inputs(inputs)) => self.queue_inputs(id, &inputs),
            Some(ToServer::Ack(tick)) => self.acknowledge(id, tick),
            Some(ToServer::Wear(colour)) => {
                let seat = self.connections.member(id)?.seats.first();
                self.orders.extend(seat.map(|seat| WorldCommand::Wear(seat, colour)));
                Ok(())
            }
            Some(ToServer::Respawn(chair)) => {
                self.orders.extend(
                    self.connections.member(id)?.seats.seat(chair).map(WorldCommand::Respawn),
                );
                Ok(())
            }
            Some(ToServer::Rename(name)) => self.or_explain(id, |room| room.rename(id, &name)),
            Some(ToServer::Sit(chair, name)) => self.change_chair(id, chair, Some(name)),
            Some(ToServer::Rise(chair)) => self.change_chair(id, chair, None),
            Some(ToServer::Chat(text)) => self.or_explain(id, |room| room.chat(id, &text)),
            Some(ToServer::Command(command)) => {
                self.or_explain(id, |room| room.command(id, command))
            }
            _ => self.connections.member(id).map(drop),
        }
    }

    fn acknowledge(&mut self, id: ConnectionId, tick: Tick) -> Result<(), Refusal> {
        self.connections
            .member(id)?
            .stream()
            .into_iter()
            .for_each(|stream| stream.acknowledge(tick));
        Ok(())
    }

    fn queue_inputs(&mut self, id: ConnectionId, inputs: &Inputs) -> Result<(), Refusal> {
        let (member, now) = (self.connections.member(id)?, self.world.tick());
        let Some(stream) = member.stream() else { return Ok(()) };
        stream.acknowledge(inputs.ack);
        if stream.accept_input(inputs.tick, now) {
            self.tally.late_inputs += u64::from(inputs.tick <= now);
            for (seat, input) in member.seats.paired_with(&inputs.seats) {
                self.seating.queue(seat).push(inputs.tick, input);
            }
        }
        Ok(())
    }

    pub(super) fn count_a_request(&mut self, id: ConnectionId) -> Result<(), Refusal> {
        let now = self.now();
        let is_allowed = self.connections.member(id)?.requests.take(1, REQUESTS, now);
        is_allowed
            .then_some(())
            .ok_or_else(|| Cause::Rate.because("too many requests; wait a moment"))
    }
}
