//! The messages that open and close a connection.

use super::decoder::MAX_REASON_LEN;
use super::messages::{down, seat, up};
use super::schema::Schema;
use super::wire::{Malformed, Parts, ensure, message, put_part, take};
use super::{Chair, PROTOCOL_VERSION, RULES_VERSION, Token};
use crate::core::{SeatId, printable};

/// Tags of a hello's parts.
mod hello {
    pub(super) const BOTS: u8 = 0;
    pub(super) const TOKEN: u8 = 1;
    pub(super) const CHAIRS: u8 = 2;
    pub(super) const SPECTATOR: u8 = 3;
}

/// The tag of a welcome's part that holds its token.
const TOKEN: u8 = 0;
/// The tag of a goodbye's part that holds `[true]` if the client should come back.
const FOR_NOW: u8 = 0;
/// And of the one that holds `[true]` if another password might do.
const WANTS_A_PASSWORD: u8 = 1;
/// And of the one that holds `[true]` if the client broke the protocol.
const PROTOCOL_ERROR: u8 = 2;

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
    /// That of an earlier welcome. If the room still keeps those seats it gives them, and no new ones.
    pub token: Option<Token>,
    /// The chair for each name. With none, they take the first ones.
    pub chairs: Vec<Chair>,
    /// What a spectator is called in the chat.
    pub spectator: Option<String>,
}

impl Hello {
    /// The most seats that one connection may hold.
    pub const MAX_SEATS: usize = Chair::ALL.len();
    /// The most characters in a password.
    pub const MAX_PASSWORD_LEN: usize = 128;

    pub(super) fn encode(&self) -> Vec<u8> {
        let head = (PROTOCOL_VERSION, RULES_VERSION, &self.names, &self.password);
        let mut frame = message(up::HELLO, &head);
        put_part(&mut frame, hello::BOTS, self.is_bot.then_some(true).as_slice());
        put_part(&mut frame, hello::TOKEN, self.token.map(|it| it.0).as_slice());
        put_part(&mut frame, hello::CHAIRS, &Vec::from_iter(self.chairs.iter().map(|it| it.0)));
        put_part(&mut frame, hello::SPECTATOR, self.spectator.as_slice());
        frame
    }

    pub(super) fn read(head: &mut &[u8]) -> Result<Hello, Malformed> {
        let (protocol, _rules, names, password): (u32, u32, Vec<&str>, Option<&str>) = take(head)?;
        ensure(protocol >= 1, "there is no protocol version 0")?;
        let parts = Parts::read(head)?;
        let chairs = parts.list(hello::CHAIRS)?.into_iter().map(Chair::from_wire);
        let chairs: Vec<Chair> = chairs.collect::<Result<_, _>>()?;
        let is_seating = chairs.len() == names.len() && chairs.is_sorted_by(|a, b| a < b);
        ensure(chairs.is_empty() || is_seating, "the chairs are not one for each name, rising")?;
        Ok(Hello {
            names: names.into_iter().map(String::from).collect(),
            password: password.map(String::from),
            is_bot: parts.list(hello::BOTS)?.contains(&true),
            token: parts.list(hello::TOKEN)?.pop().map(Token),
            chairs,
            spectator: parts.list::<&str>(hello::SPECTATOR)?.pop().map(String::from),
        })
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
    /// For taking them back over another connection.
    pub token: Option<Token>,
}

impl Welcome {
    /// A welcome to these seats, under this release's rules.
    pub fn new(seats: Vec<SeatId>) -> Welcome {
        Welcome { rules: RULES_VERSION, seats, token: None }
    }

    /// The message as a binary frame, with the schema that snapshots will follow.
    pub fn encode(&self) -> Vec<u8> {
        let seats: Vec<u16> = self.seats.iter().map(|seat| seat.number()).collect();
        let head = (PROTOCOL_VERSION, self.rules, seats, Schema::ours().to_wire());
        let mut frame = message(down::WELCOME, &head);
        put_part(&mut frame, TOKEN, self.token.map(|it| it.0).as_slice());
        frame
    }

    pub(super) fn read(head: &mut &[u8]) -> Result<(Welcome, Schema), Malformed> {
        ensure(
            take::<u32>(head)? == PROTOCOL_VERSION,
            "the server speaks another version of the protocol",
        )?;
        let (rules, seats, schema): (u32, Vec<u16>, _) = take(head)?;
        let seats = seats.into_iter().map(seat).collect::<Result<_, _>>()?;
        let token = Parts::read(head)?.list(TOKEN)?.pop().map(Token);
        Ok((Welcome { rules, seats, token }, Schema::from_wire(schema)?))
    }
}

/// Tells a client why its connection is about to be closed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Goodbye {
    /// For the player to read.
    pub reason: String,
    /// Whether the client should connect again by itself.
    pub is_for_now: bool,
    /// Whether another password might get it in.
    pub wants_a_password: bool,
    /// Whether the client sent a malformed message.
    #[doc(hidden)]
    pub is_protocol_error: bool,
}

impl Goodbye {
    /// With this reason.
    pub fn new(reason: &str, is_for_now: bool) -> Goodbye {
        let reason = printable(reason, MAX_REASON_LEN);
        Goodbye { reason, is_for_now, wants_a_password: false, is_protocol_error: false }
    }

    /// The message as a binary frame.
    pub fn encode(&self) -> Vec<u8> {
        let mut frame = message(down::GOODBYE, &self.reason);
        put_part(&mut frame, FOR_NOW, self.is_for_now.then_some(true).as_slice());
        put_part(&mut frame, WANTS_A_PASSWORD, self.wants_a_password.then_some(true).as_slice());
        put_part(&mut frame, PROTOCOL_ERROR, self.is_protocol_error.then_some(true).as_slice());
        frame
    }

    pub(super) fn read(head: &mut &[u8]) -> Result<Goodbye, Malformed> {
        let (reason, parts) = (take(head)?, Parts::read(head)?);
        let flag = |tag| parts.list(tag).map(|list| list.contains(&true));
        Ok(Goodbye {
            wants_a_password: flag(WANTS_A_PASSWORD)?,
            is_protocol_error: flag(PROTOCOL_ERROR)?,
            ..Goodbye::new(reason, flag(FOR_NOW)?)
        })
    }
}
