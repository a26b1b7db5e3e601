//! What a room does with each frame from a connection.

use stompede_shared::protocol::ToServer;
use stompede_shared::{Order, Tick};

use super::{ConnectionId, Dialect, Room, joined, json};

impl Room {
    /// Takes in a binary frame.
    pub fn handle_binary(&mut self, id: ConnectionId, frame: &[u8]) {
        self.handle(id, Dialect::Binary, |room| {
            match ToServer::decode(frame).map_err(|e| e.to_string())? {
                Some(ToServer::Hello(hello)) => room.admit(id, hello, None),
                Some(ToServer::Inputs(inputs)) => {
                    let (seats, feed) = joined(&mut room.connections, id)?;
                    feed.acknowledge(inputs.ack);
                    if feed.accept_input(inputs.tick, room.world.tick()) {
                        for (seat, input) in seats.paired_with(&inputs.seats) {
                            room.seating.queue(seat).push(inputs.tick, input);
                        }
                    }
                    Ok(())
                }
                Some(ToServer::Ack(tick)) => {
                    joined(&mut room.connections, id).map(|(_, feed)| feed.acknowledge(tick))
                }
                Some(ToServer::Wear(colour)) => {
                    let seat = joined(&mut room.connections, id)?.0.first();
                    room.orders.extend(seat.map(|seat| Order::Wear(seat, colour)));
                    Ok(())
                }
                Some(ToServer::Sit(chair, name)) => room.change_chair(id, chair, Some(name)),
                Some(ToServer::Rise(chair)) => room.change_chair(id, chair, None),
                _ => joined(&mut room.connections, id).map(drop),
            }
        });
    }

    /// Takes in a text frame.
    pub fn handle_text(&mut self, id: ConnectionId, frame: &str) {
        self.handle(id, Dialect::Json, |room| match json::Request::parse(frame)? {
            json::Request::Hello(hello, token) => room.admit(id, hello, token),
            json::Request::Hold(keys) => {
                for seat in joined(&mut room.connections, id)?.0.seats() {
                    room.seating.queue(seat).hold(keys);
                }
                Ok(())
            }
            json::Request::Unknown => joined(&mut room.connections, id).map(drop),
        });
    }

    /// Takes in the payload of a pong, which is how a JSON client acknowledges snapshots.
    pub fn handle_pong(&mut self, id: ConnectionId, payload: &[u8]) {
        if let (Ok((_, feed)), Ok(tick)) = (joined(&mut self.connections, id), payload.try_into()) {
            feed.acknowledge(Tick(u32::from_be_bytes(tick)));
        }
    }

    /// Acts on a frame, and closes the connection with the reason if that fails.
    fn handle(
        &mut self,
        id: ConnectionId,
        dialect: Dialect,
        act: impl FnOnce(&mut Room) -> Result<(), String>,
    ) {
        let Some(connection) = self.connections.get_mut(&id) else { return };
        let outcome = match *connection.dialect.get_or_insert(dialect) == dialect {
            true => act(self),
            false => Err("text and binary frames cannot be mixed on one connection".into()),
        };
        if let Err(reason) = outcome {
            self.refuse(id, &reason);
        }
    }
}
