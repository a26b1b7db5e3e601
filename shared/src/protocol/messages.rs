//! The messages other than levels and snapshots, and the tags of all of them.

use super::schema::Schema;
use super::wire::{Malformed, Parts, ensure, message, put_part, take};
use super::{Chair, PROTOCOL_VERSION, RULES_VERSION};
use crate::{Input, Keys, SeatId, Tick};

/// Tags of messages from a client.
mod up {
    pub(super) const HELLO: u8 = 0;
    pub(super) const INPUTS: u8 = 1;
    pub(super) const ACK: u8 = 2;
    pub(super) const WEAR: u8 = 3;
    pub(super) const SIT: u8 = 4;
    pub(super) const RISE: u8 = 5;
}

/// Tags of messages from the server.
pub(super) mod down {
    pub(crate) const WELCOME: u8 = 0;
    pub(crate) const LEVEL: u8 = 1;
    pub(crate) const FULL: u8 = 2;
    pub(crate) const DELTA: u8 = 3;
    pub(crate) const GOODBYE: u8 = 4;
    pub(crate) const COUCH: u8 = 5;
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

/// The tag of a hello's part that holds `[true]` for computer players.
const BOTS: u8 = 0;

/// A client's first message.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hello {
    /// A name for each seat that it wants. A spectator gives none.
    pub names: Vec<String>,
    /// The room's password, if it was given one.
    pub password: Option<String>,
    /// Whether its seats are for computer players, who are marked and make room for people.
    pub is_bot: bool,
}

impl Hello {
    /// The most seats that one connection may hold.
    pub const MOST_SEATS: usize = Chair::ALL.len();
}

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
}

impl ToServer {
    /// The message as a binary frame.
    pub fn encode(&self) -> Vec<u8> {
        match self {
            ToServer::Hello(Hello { names, password, is_bot }) => {
                let mut frame =
                    message(up::HELLO, &(PROTOCOL_VERSION, RULES_VERSION, names, password));
                put_part(&mut frame, BOTS, is_bot.then_some(true).as_slice());
                frame
            }
            ToServer::Inputs(Inputs { tick, ack, seats }) => {
                let keys: Vec<_> =
                    seats.iter().map(|input| (input.held.0, input.pressed.0)).collect();
                message(up::INPUTS, &(tick.0, tick.0.wrapping_sub(ack.0), keys))
            }
            ToServer::Ack(tick) => message(up::ACK, &tick.0),
            ToServer::Wear(colour) => message(up::WEAR, colour),
            ToServer::Sit(chair, name) => message(up::SIT, &(chair.0, name)),
            ToServer::Rise(chair) => message(up::RISE, &chair.0),
        }
    }

    /// Reads a binary frame. A message from a later release gives `None`.
    pub fn decode(mut frame: &[u8]) -> Result<Option<ToServer>, Malformed> {
        let message = match take(&mut frame)? {
            up::HELLO => {
                let (protocol, _rules, names, password): (u32, u32, Vec<&str>, Option<&str>) =
                    take(&mut frame)?;
                ensure(protocol >= 1, "there is no protocol version 0")?;
                let names = names.into_iter().map(String::from).collect();
                let is_bot = Parts::read(frame)?.list(BOTS)?.contains(&true);
                Some(ToServer::Hello(Hello { names, password: password.map(String::from), is_bot }))
            }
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
            _ => None,
        };
        Parts::read(frame)?;
        Ok(message)
    }
}

/// The server's answer to a [`Hello`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Welcome {
    /// The server's [`RULES_VERSION`].
    pub rules: u32,
    /// The seats that the connection was given, in the order of its names.
    pub seats: Vec<SeatId>,
}

impl Welcome {
    /// A welcome to these seats, under this release's rules.
    pub fn new(seats: Vec<SeatId>) -> Welcome {
        Welcome { rules: RULES_VERSION, seats }
    }

    /// The message as a binary frame, with the schema that snapshots will follow.
    pub fn encode(&self) -> Vec<u8> {
        let seats: Vec<u16> = self.seats.iter().map(|seat| seat.number()).collect();
        message(down::WELCOME, &(PROTOCOL_VERSION, self.rules, seats, Schema::ours().to_wire()))
    }

    pub(super) fn read(head: &mut &[u8]) -> Result<(Welcome, Schema), Malformed> {
        ensure(
            take::<u32>(head)? == PROTOCOL_VERSION,
            "the server speaks another version of the protocol",
        )?;
        let (rules, seats, schema): (u32, Vec<u16>, _) = take(head)?;
        let seats = seats.into_iter().map(seat).collect::<Result<_, _>>()?;
        Ok((Welcome { rules, seats }, Schema::from_wire(schema)?))
    }
}

/// The frame that tells a client why its connection is about to be closed.
pub fn goodbye(reason: &str) -> Vec<u8> {
    message(down::GOODBYE, &reason)
}

pub(super) fn seat(number: u16) -> Result<SeatId, Malformed> {
    SeatId::new(number).ok_or(Malformed("there is no such seat"))
}
