//! The messages that a client sends.

use super::{Chair, Command, Hello};
use crate::core::{Input, Keys, Tick};
use crate::protocol::wire::{Malformed, Parts, message, put_part, take, to_server};

/// The tag of a respawn message's part that holds the chair.
const RESPAWN_CHAIR: u8 = 0;

/// A client's keys for one tick.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Inputs {
    /// The tick that they are meant for.
    pub tick: Tick,
    /// The newest snapshot that the client has.
    pub ack: Tick,
    /// One input for each chair of its couch, up to the last occupied one.
    pub seats: Vec<Input>,
}

impl Inputs {
    /// Returns the keys for `tick`, from a client whose newest snapshot is `ack`.
    pub fn new(tick: Tick, ack: Tick, seats: Vec<Input>) -> Inputs {
        Inputs { tick, ack, seats }
    }
}

/// A message from a client.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ToServer {
    /// Asks to join.
    Hello(Hello),
    /// Keys for a tick.
    Inputs(Inputs),
    /// Acknowledges a snapshot, for a client that has no keys to send.
    Ack(Tick),
    /// Sets the colour of the client's first seat.
    Wear(u8),
    /// Asks for one more seat, on this chair and for this name.
    Sit(Chair, String),
    /// Gives up the seat on this chair.
    Rise(Chair),
    /// Says a line to the room.
    Chat(String),
    /// Asks for something as the room's owner.
    Command(Command),
    /// Renames the client's first seat.
    Rename(String),
    /// Takes the player on this chair back to their checkpoint, at the cost of a death.
    Respawn(Chair),
}

impl ToServer {
    /// Encodes the message as a binary frame.
    pub fn encode(&self) -> Vec<u8> {
        match self {
            ToServer::Hello(hello) => hello.encode(),
            ToServer::Inputs(Inputs { tick, ack, seats }) => {
                let keys: Vec<_> =
                    seats.iter().map(|input| (input.held.0, input.pressed.0)).collect();
                message(to_server::INPUTS, &(tick.0, tick.0.wrapping_sub(ack.0), keys))
            }
            ToServer::Ack(tick) => message(to_server::ACK, &tick.0),
            ToServer::Wear(colour) => message(to_server::WEAR, colour),
            ToServer::Sit(chair, name) => message(to_server::SIT, &(chair.0, name)),
            ToServer::Rise(chair) => message(to_server::RISE, &chair.0),
            ToServer::Chat(text) => message(to_server::CHAT, text),
            ToServer::Rename(name) => message(to_server::RENAME, name),
            // The chair is sent as a part and not as the head, because an older server can skip an
            // unknown message only if it has no head.
            ToServer::Respawn(chair) => {
                let mut frame = vec![to_server::RESPAWN];
                put_part(&mut frame, RESPAWN_CHAIR, &[chair.0]);
                frame
            }
            ToServer::Command(command) => {
                let mut frame = vec![to_server::COMMAND];
                command.put(&mut frame);
                frame
            }
        }
    }

    /// Decodes a binary frame. Returns `None` for a message from a later release.
    pub fn decode(mut frame: &[u8]) -> Result<Option<ToServer>, Malformed> {
        let message = match take(&mut frame)? {
            to_server::HELLO => Some(ToServer::Hello(Hello::read(&mut frame)?)),
            to_server::INPUTS => {
                let (tick, lead, keys): (u32, u32, Vec<(u8, u8)>) = take(&mut frame)?;
                let input = |(held, pressed)| Input { held: Keys(held), pressed: Keys(pressed) };
                let seats = keys.into_iter().map(input).collect();
                Some(ToServer::Inputs(Inputs::new(
                    Tick(tick),
                    Tick(tick.wrapping_sub(lead)),
                    seats,
                )))
            }
            to_server::ACK => Some(ToServer::Ack(Tick(take(&mut frame)?))),
            to_server::WEAR => Some(ToServer::Wear(take(&mut frame)?)),
            to_server::SIT => {
                let (chair, name): (u8, &str) = take(&mut frame)?;
                Some(ToServer::Sit(Chair::from_wire(chair)?, name.into()))
            }
            to_server::RISE => Some(ToServer::Rise(Chair::from_wire(take(&mut frame)?)?)),
            to_server::CHAT => Some(ToServer::Chat(take::<&str>(&mut frame)?.into())),
            to_server::RENAME => Some(ToServer::Rename(take::<&str>(&mut frame)?.into())),
            to_server::RESPAWN => {
                let chair = Parts::read(frame)?.list(RESPAWN_CHAIR)?.pop().unwrap_or(0);
                Some(ToServer::Respawn(Chair::from_wire(chair)?))
            }
            to_server::COMMAND => Command::read(&Parts::read(frame)?)?.map(ToServer::Command),
            _ => None,
        };
        Parts::read(frame)?;
        Ok(message)
    }
}
