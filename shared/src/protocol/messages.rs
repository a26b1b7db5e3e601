//! The messages from a client, and the tags of all messages.

use super::wire::{Malformed, Parts, message, put_part, take};
use super::{Chair, Command, Hello};
use crate::core::{Input, Keys, SeatId, Tick};

/// Tags of messages from a client.
pub(super) mod up {
    pub(crate) const HELLO: u8 = 0;
    pub(crate) const INPUTS: u8 = 1;
    pub(crate) const ACK: u8 = 2;
    pub(crate) const WEAR: u8 = 3;
    pub(crate) const SIT: u8 = 4;
    pub(crate) const RISE: u8 = 5;
    pub(crate) const CHAT: u8 = 6;
    pub(crate) const COMMAND: u8 = 7;
    pub(crate) const RENAME: u8 = 8;
    pub(crate) const RESPAWN: u8 = 9;
}

/// Tags of messages from the server.
pub(super) mod down {
    pub(crate) const WELCOME: u8 = 0;
    pub(crate) const LEVEL: u8 = 1;
    pub(crate) const FULL: u8 = 2;
    pub(crate) const DELTA: u8 = 3;
    pub(crate) const GOODBYE: u8 = 4;
    pub(crate) const COUCH: u8 = 5;
    pub(crate) const CHAT: u8 = 6;
    pub(crate) const ROOM: u8 = 7;
    pub(crate) const RECORDS: u8 = 8;
    pub(crate) const GHOST: u8 = 9;
}

/// Tags of a snapshot's parts.
pub(super) mod part {
    pub(crate) const REMOVED: u8 = 0;
    pub(crate) const ADDED: u8 = 1;
    pub(crate) const MISSES: u8 = 2;
    pub(crate) const NAMES: u8 = 3;
    pub(crate) const TAKEN: u8 = 4;
    pub(crate) const EVENTS: u8 = 5;
}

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
    /// One for each chair of its couch, up to the last that is taken.
    pub seats: Vec<Input>,
}

impl Inputs {
    /// Keys for `tick`, from a client that has the snapshot `ack`.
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
    /// The newest snapshot of a client that has no keys to send.
    Ack(Tick),
    /// The colour that its first seat is to wear.
    Wear(u8),
    /// Asks for one more seat, on this chair and for this name.
    Sit(Chair, String),
    /// Gives up the seat on this chair.
    Rise(Chair),
    /// Says a line to the room.
    Chat(String),
    /// Asks for something as the room's owner.
    Command(Command),
    /// The name that its first seat is to have from now on.
    Rename(String),
    /// Takes the player on this chair back to their checkpoint, at the cost of a death.
    Respawn(Chair),
}

impl ToServer {
    /// The message as a binary frame.
    pub fn encode(&self) -> Vec<u8> {
        match self {
            ToServer::Hello(hello) => hello.encode(),
            ToServer::Inputs(Inputs { tick, ack, seats }) => {
                let keys: Vec<_> =
                    seats.iter().map(|input| (input.held.0, input.pressed.0)).collect();
                message(up::INPUTS, &(tick.0, tick.0.wrapping_sub(ack.0), keys))
            }
            ToServer::Ack(tick) => message(up::ACK, &tick.0),
            ToServer::Wear(colour) => message(up::WEAR, colour),
            ToServer::Sit(chair, name) => message(up::SIT, &(chair.0, name)),
            ToServer::Rise(chair) => message(up::RISE, &chair.0),
            ToServer::Chat(text) => message(up::CHAT, text),
            ToServer::Rename(name) => message(up::RENAME, name),
            // A released server skips an unknown message only if it has no head.
            ToServer::Respawn(chair) => {
                let mut frame = vec![up::RESPAWN];
                put_part(&mut frame, RESPAWN_CHAIR, &[chair.0]);
                frame
            }
            ToServer::Command(command) => {
                let mut frame = vec![up::COMMAND];
                command.put(&mut frame);
                frame
            }
        }
    }

    /// Reads a binary frame. A message from a later release gives `None`.
    pub fn decode(mut frame: &[u8]) -> Result<Option<ToServer>, Malformed> {
        let message = match take(&mut frame)? {
            up::HELLO => Some(ToServer::Hello(Hello::read(&mut frame)?)),
            up::INPUTS => {
                let (tick, lead, keys): (u32, u32, Vec<(u8, u8)>) = take(&mut frame)?;
                let input = |(held, pressed)| Input { held: Keys(held), pressed: Keys(pressed) };
                let seats = keys.into_iter().map(input).collect();
                Some(ToServer::Inputs(Inputs::new(
                    Tick(tick),
                    Tick(tick.wrapping_sub(lead)),
                    seats,
                )))
            }
            up::ACK => Some(ToServer::Ack(Tick(take(&mut frame)?))),
            up::WEAR => Some(ToServer::Wear(take(&mut frame)?)),
            up::SIT => {
                let (chair, name): (u8, &str) = take(&mut frame)?;
                Some(ToServer::Sit(Chair::from_wire(chair)?, name.into()))
            }
            up::RISE => Some(ToServer::Rise(Chair::from_wire(take(&mut frame)?)?)),
            up::CHAT => Some(ToServer::Chat(take::<&str>(&mut frame)?.into())),
            up::RENAME => Some(ToServer::Rename(take::<&str>(&mut frame)?.into())),
            up::RESPAWN => {
                let chair = Parts::read(frame)?.list(RESPAWN_CHAIR)?.pop().unwrap_or(0);
                Some(ToServer::Respawn(Chair::from_wire(chair)?))
            }
            up::COMMAND => Command::read(&Parts::read(frame)?)?.map(ToServer::Command),
            _ => None,
        };
        Parts::read(frame)?;
        Ok(message)
    }
}

pub(super) fn seat(number: u16) -> Result<SeatId, Malformed> {
    SeatId::new(number).ok_or(Malformed("there is no such seat"))
}
