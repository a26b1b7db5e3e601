//! The messages that open and close a connection.

use super::{Chair, MAX_REASON_LEN, Token};
use crate::core::{SeatId, printable};
use crate::protocol::snapshot::Schema;
use crate::protocol::wire::{
    Malformed, Parts, ensure, message, put_flag, put_part, seat_from_wire, take, to_client,
    to_server,
};
use crate::protocol::{PROTOCOL_VERSION, RULES_VERSION};

/// Tags of a hello's parts.
mod hello {
    pub(super) const BOTS: u8 = 0;
    pub(super) const TOKEN: u8 = 1;
    pub(super) const CHAIRS: u8 = 2;
    pub(super) const SPECTATOR: u8 = 3;
    pub(super) const EDITOR: u8 = 4;
}

/// Tags of a welcome's parts.
mod welcome {
    pub(super) const TOKEN: u8 = 0;
}

/// Tags of a goodbye's parts. Each is a flag. Tag 3 is a notice's.
mod goodbye {
    pub(super) const RETRY: u8 = 0;
    pub(super) const WANTS_PASSWORD: u8 = 1;
    pub(super) const PROTOCOL_ERROR: u8 = 2;
}

/// A client's first message.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hello {
    /// A name for each seat that it wants. A spectator gives none.
    pub names: Vec<String>,
    /// The room's password, if the player has entered one.
    pub password: Option<String>,
    /// Whether its seats are for computer players, which are marked as such and give way to people.
    pub is_bot: bool,
    /// The token from an earlier welcome. If the room has kept those seats, the client gets them
    /// back instead of new ones.
    pub token: Option<Token>,
    /// The chair for each name. If it is empty, the names get the first chairs.
    pub chairs: Vec<Chair>,
    /// What a spectator is called in the chat.
    pub spectator: Option<String>,
    /// The client's [`RULES_VERSION`], if that is older than this release's.
    #[doc(hidden)]
    pub older_rules: Option<u32>,
    /// Whether the client has an editor. If the room edits a level, it is then sent the changes, and
    /// not the whole level after each.
    #[doc(hidden)]
    pub has_editor: bool,
}

impl Hello {
    /// The limit on the seats of one connection.
    pub const MAX_SEATS: usize = Chair::ALL.len();
    /// The limit on a password, in characters.
    pub const MAX_PASSWORD_LEN: usize = 128;

    pub(super) fn encode(&self) -> Vec<u8> {
        let rules = self.older_rules.unwrap_or(RULES_VERSION);
        let head = (PROTOCOL_VERSION, rules, &self.names, &self.password);
        let mut frame = message(to_server::HELLO, &head);
        put_flag(&mut frame, hello::BOTS, self.is_bot);
        put_part(&mut frame, hello::TOKEN, self.token.map(|it| it.0).as_slice());
        put_part(&mut frame, hello::CHAIRS, &Vec::from_iter(self.chairs.iter().map(|it| it.0)));
        put_part(&mut frame, hello::SPECTATOR, self.spectator.as_slice());
        put_flag(&mut frame, hello::EDITOR, self.has_editor);
        frame
    }

    pub(super) fn read(head: &mut &[u8]) -> Result<Hello, Malformed> {
        let (protocol, rules, names, password): (u32, u32, Vec<&str>, Option<&str>) = take(head)?;
        ensure(protocol >= 1, "there is no protocol version 0")?;
        let parts = Parts::read(head)?;
        let chairs = parts.list(hello::CHAIRS)?.into_iter().map(Chair::from_wire);
        let chairs: Vec<Chair> = chairs.collect::<Result<_, _>>()?;
        let is_valid = chairs.len() == names.len() && chairs.is_sorted_by(|a, b| a < b);
        ensure(chairs.is_empty() || is_valid, "the chairs are not one for each name, rising")?;
        Ok(Hello {
            names: names.into_iter().map(String::from).collect(),
            password: password.map(String::from),
            is_bot: parts.flag(hello::BOTS)?,
            token: parts.value(hello::TOKEN)?.map(Token),
            chairs,
            spectator: parts.value::<&str>(hello::SPECTATOR)?.map(String::from),
            older_rules: (rules < RULES_VERSION).then_some(rules),
            has_editor: parts.flag(hello::EDITOR)?,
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
    /// The token with which another connection can reclaim these seats.
    pub token: Option<Token>,
}

impl Welcome {
    /// Returns a welcome to these seats, with this release's rules version.
    pub fn new(seats: Vec<SeatId>) -> Welcome {
        Welcome { rules: RULES_VERSION, seats, token: None }
    }

    /// Encodes the message as a binary frame, with the schema of the snapshots that follow.
    pub fn encode(&self) -> Vec<u8> {
        let seats: Vec<u16> = self.seats.iter().map(|seat| seat.number()).collect();
        let head = (PROTOCOL_VERSION, self.rules, seats, Schema::ours().to_wire());
        let mut frame = message(to_client::WELCOME, &head);
        put_part(&mut frame, welcome::TOKEN, self.token.map(|it| it.0).as_slice());
        frame
    }

    pub(crate) fn read(head: &mut &[u8]) -> Result<(Welcome, Schema), Malformed> {
        ensure(
            take::<u32>(head)? == PROTOCOL_VERSION,
            "the server speaks another version of the protocol",
        )?;
        let (rules, seats, schema): (u32, Vec<u16>, _) = take(head)?;
        let seats = seats.into_iter().map(seat_from_wire).collect::<Result<_, _>>()?;
        let token = Parts::read(head)?.value(welcome::TOKEN)?.map(Token);
        Ok((Welcome { rules, seats, token }, Schema::from_wire(schema)?))
    }
}

/// Tells a client why its connection is about to be closed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Goodbye {
    /// The reason, in English, for the player to read.
    pub reason: String,
    /// Whether the client should connect again by itself.
    pub is_for_now: bool,
    /// Whether the client might be admitted with another password.
    pub wants_a_password: bool,
    /// Whether the client sent a malformed message.
    #[doc(hidden)]
    pub is_protocol_error: bool,
}

impl Goodbye {
    /// Returns a goodbye with this reason, made printable.
    pub fn new(reason: &str, is_for_now: bool) -> Goodbye {
        let reason = printable(reason, MAX_REASON_LEN);
        Goodbye { reason, is_for_now, wants_a_password: false, is_protocol_error: false }
    }

    /// Encodes the message as a binary frame.
    pub fn encode(&self) -> Vec<u8> {
        let mut frame = message(to_client::GOODBYE, &self.reason);
        put_flag(&mut frame, goodbye::RETRY, self.is_for_now);
        put_flag(&mut frame, goodbye::WANTS_PASSWORD, self.wants_a_password);
        put_flag(&mut frame, goodbye::PROTOCOL_ERROR, self.is_protocol_error);
        frame
    }

    pub(crate) fn read(head: &mut &[u8]) -> Result<Goodbye, Malformed> {
        let (reason, parts) = (take(head)?, Parts::read(head)?);
        Ok(Goodbye {
            wants_a_password: parts.flag(goodbye::WANTS_PASSWORD)?,
            is_protocol_error: parts.flag(goodbye::PROTOCOL_ERROR)?,
            ..Goodbye::new(reason, parts.flag(goodbye::RETRY)?)
        })
    }
}
