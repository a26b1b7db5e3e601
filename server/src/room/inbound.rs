//! Decodes each frame from a connection, and passes it to the part of the room that handles it.

use stompede_shared::protocol::{Couch, ToServer};
use stompede_shared::{SeatId, Tick, WorldCommand};

use super::frames::{ConnectionId, Protocol};
use super::{RoomCore, json};
use crate::notices::{Cause, Refusal, ServerText};

impl RoomCore {
    pub(crate) fn handle_binary(&mut self, id: ConnectionId, frame: &[u8]) {
        self.handle_frame(id, Protocol::Binary, |room| {
            room.handle_message(id, Protocol::Binary, ToServer::decode(frame)?, frame.len())
        });
    }

    pub(crate) fn handle_text(&mut self, id: ConnectionId, frame: &str) {
        self.handle_frame(id, Protocol::Json, |room| match json::Request::parse(frame)? {
            json::Request::Common(message) => {
                room.handle_message(id, Protocol::Json, message, frame.len())
            }
            json::Request::Hold(keys) => room.members.handle_held_keys(id, keys),
            json::Request::Paint(cell, symbol) => room.handle_paint(id, cell, &symbol, frame.len()),
        });
    }

    /// A JSON client acknowledges a snapshot by answering a ping that holds its tick.
    pub(crate) fn handle_pong(&mut self, id: ConnectionId, payload: &[u8]) {
        if let Ok(tick) = payload.try_into() {
            self.members.handle_ack(id, Tick(u32::from_be_bytes(tick)));
        }
    }

    /// Runs `handle` if the connection is open, and closes the connection if that fails.
    fn handle_frame(
        &mut self,
        id: ConnectionId,
        protocol: Protocol,
        handle: impl FnOnce(&mut RoomCore) -> Result<(), Refusal>,
    ) {
        let connections = &self.members.connections;
        let result = match connections.get(id) {
            Some(member) if !member.is_connected() => return,
            Some(member) if member.protocol == protocol => handle(self),
            Some(_) => Err(Cause::Malformed.because(ServerText::MixedFrames)),
            None if connections.is_pending(id) => handle(self),
            None => return,
        };
        match result {
            Ok(()) => {}
            Err(refusal) if self.members.connections.get(id).is_some() => {
                self.members.refuse(id, &refusal);
            }
            Err(refusal) => self.members.refuse_hello(id, protocol, &refusal),
        }
    }

    /// `message` is `None` if it is from a later release. An error closes the connection.
    fn handle_message(
        &mut self,
        id: ConnectionId,
        protocol: Protocol,
        message: Option<ToServer>,
        bytes: usize,
    ) -> Result<(), Refusal> {
        let RoomCore { members, admission, bots, chat, .. } = self;
        if let Some(ToServer::Hello(hello)) = message {
            return admission.handle_hello(members, bots, id, protocol, &hello);
        }
        let couch = members.connections.member(id)?.couch;
        // This comes first, so that an idle owner's command is the owner's.
        for seat in message.iter().flat_map(|message| active_seats(message, couch)) {
            members.seats.mark_active(seat);
        }
        let mut request_result = Ok(());
        match message {
            Some(ToServer::Inputs(inputs)) => members.handle_inputs(id, &inputs)?,
            Some(ToServer::Ack(tick)) => members.handle_ack(id, tick),
            Some(ToServer::Wear(colour)) if let Some(seat) = couch.first() => {
                members.seats.queue(WorldCommand::Wear(seat, colour));
            }
            Some(ToServer::Respawn(chair)) if let Some(seat) = couch.seat(chair) => {
                members.seats.queue(WorldCommand::Respawn(seat));
            }
            Some(ToServer::Assist(chair, assists)) if let Some(seat) = couch.seat(chair) => {
                members.seats.queue(WorldCommand::Assist(seat, assists));
            }
            Some(ToServer::WearHat(hat)) => request_result = members.wear_hat(id, hat),
            Some(ToServer::SitOut(chair, is_out)) if let Some(seat) = couch.seat(chair) => {
                request_result = members.count_request(id);
                if request_result.is_ok() {
                    members.seats.queue(WorldCommand::SitOut(seat, is_out));
                }
            }
            Some(ToServer::Sit(chair, name)) => {
                let result = admission.add_seat(members, bots, id, chair, name);
                members.send_couch(id, chair, result.err())?;
            }
            Some(ToServer::Rise(chair)) => {
                let result = admission.remove_seat(members, id, chair);
                members.send_couch(id, chair, result.err())?;
            }
            Some(ToServer::Rename(name)) => request_result = members.rename(id, &name),
            Some(ToServer::Chat(text)) => request_result = chat.handle_line(members, id, &text),
            Some(ToServer::Phrase(chair, phrase)) => {
                request_result = chat.handle_phrase(members, id, chair, phrase);
            }
            Some(ToServer::Progress(it)) => members.connections.member(id)?.progress = Some(it),
            Some(ToServer::Preview(name)) => self.send_preview(id, &name)?,
            Some(ToServer::Editor(request)) => self.handle_editor_request(id, request, bytes)?,
            Some(ToServer::Upload(chunk)) => request_result = self.handle_upload(id, chunk),
            Some(ToServer::Command(command)) => request_result = self.handle_command(id, command),
            _ => {}
        }
        // A refused request is explained in the chat, and the connection stays open.
        if let Err(refusal) = request_result {
            self.members.explain(id, &refusal)?;
        }
        Ok(())
    }
}

/// Returns the seats whose players are shown by a message to be there. A client sends other messages
/// by itself, as it does its colour after reconnecting.
fn active_seats(message: &ToServer, couch: Couch) -> impl Iterator<Item = SeatId> {
    couch.seats().filter(move |&seat| match *message {
        ToServer::Active | ToServer::Chat(_) | ToServer::Command(_) | ToServer::Upload(_) => true,
        ToServer::Respawn(chair) | ToServer::SitOut(chair, _) | ToServer::Phrase(chair, _) => {
            couch.seat(chair) == Some(seat)
        }
        _ => false,
    })
}
