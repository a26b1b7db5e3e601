//! The messages that a client sends.

use serde::{Deserialize, Serialize};

use super::{Chair, Command, Hello, Phrase, UploadChunk};
use crate::core::{Assists, Input, Keys, Tick};
use crate::modes::campaign::Cleared;
use crate::protocol::EditorRequest;
use crate::protocol::wire::{Malformed, Parts, message, put_part, take, to_server};

/// The tag of the one part of a message that has no head.
const ONLY_PART: u8 = 0;
/// A later release may have a longer campaign.
const MAX_CLEARED: usize = 256;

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
    /// Sets the hat of the client's first seat. 0 is none.
    WearHat(u8),
    /// Whether the player on this chair sits out this round, or between rounds the next.
    SitOut(Chair, bool),
    /// Says that the client's players are at the keys, as in a menu, and so are not idle.
    Active,
    /// Says a quick phrase or an emote as the player on this chair.
    #[doc(hidden)]
    Phrase(Chair, Phrase),
    /// Asks for the preview of the level with this name.
    #[doc(hidden)]
    Preview(String),
    /// An edit or a cursor, for a room in which a level is edited.
    #[doc(hidden)]
    Editor(EditorRequest),
    /// A piece of a level that the room's owner brings.
    #[doc(hidden)]
    Upload(UploadChunk),
    /// The campaign's levels that the client's player has cleared.
    #[doc(hidden)]
    Progress(Cleared),
    /// Sets the assists of the player on this chair.
    #[doc(hidden)]
    Assist(Chair, Assists),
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
            ToServer::Respawn(chair) => headless(to_server::RESPAWN, chair.0),
            ToServer::WearHat(hat) => headless(to_server::WEAR_HAT, hat),
            ToServer::SitOut(chair, is_out) => headless(to_server::SIT_OUT, (chair.0, is_out)),
            ToServer::Assist(chair, Assists { second_jump, no_damage, speed }) => headless(
                to_server::ASSISTS,
                (chair.0, second_jump, no_damage, speed.percent() as u8),
            ),
            ToServer::Active => vec![to_server::ACTIVE],
            ToServer::Phrase(chair, phrase) => {
                headless(to_server::PHRASE, (chair.0, phrase.name()))
            }
            ToServer::Preview(level) => headless(to_server::PREVIEW, level),
            ToServer::Editor(request) => {
                let mut frame = vec![to_server::EDITOR];
                request.put(&mut frame);
                frame
            }
            ToServer::Upload(chunk) => chunk.encode(),
            ToServer::Progress(cleared) => {
                let mut frame = vec![to_server::PROGRESS];
                put_part(&mut frame, ONLY_PART, &Vec::from_iter(cleared.names()));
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
                Some(ToServer::Respawn(Chair::from_wire(only_part(frame)?.unwrap_or(0))?))
            }
            to_server::WEAR_HAT => only_part(frame)?.map(ToServer::WearHat),
            to_server::SIT_OUT if let Some((chair, is_out)) = only_part(frame)? => {
                Some(ToServer::SitOut(Chair::from_wire(chair)?, is_out))
            }
            to_server::ASSISTS if let Some(part) = only_part::<(_, _, _, u8)>(frame)? => {
                let (chair, second_jump, no_damage, percent) = part;
                let assists = Assists { second_jump, no_damage, speed: i64::from(percent).into() };
                Some(ToServer::Assist(Chair::from_wire(chair)?, assists))
            }
            to_server::ACTIVE => Some(ToServer::Active),
            to_server::PHRASE if let Some((chair, name)) = only_part(frame)? => {
                let chair = Chair::from_wire(chair)?;
                Phrase::named(name).map(|phrase| ToServer::Phrase(chair, phrase))
            }
            to_server::PREVIEW => only_part::<&str>(frame)?.map(|it| ToServer::Preview(it.into())),
            to_server::EDITOR => EditorRequest::read(&Parts::read(frame)?)?.map(ToServer::Editor),
            to_server::UPLOAD => UploadChunk::read(&Parts::read(frame)?)?.map(ToServer::Upload),
            to_server::PROGRESS => {
                let names = Parts::read(frame)?.bounded_list::<MAX_CLEARED, &str>(ONLY_PART)?;
                Some(ToServer::Progress(Cleared::named(names)))
            }
            to_server::COMMAND => Command::read(&Parts::read(frame)?)?.map(ToServer::Command),
            _ => None,
        };
        Parts::read(frame)?;
        Ok(message)
    }
}

/// Encodes a message whose value is a part and not its head, because an older server can skip an
/// unknown message only if it has no head.
fn headless(tag: u8, value: impl Serialize) -> Vec<u8> {
    let mut frame = vec![tag];
    put_part(&mut frame, ONLY_PART, &[value]);
    frame
}

fn only_part<'a, T: Deserialize<'a>>(parts: &'a [u8]) -> Result<Option<T>, Malformed> {
    Parts::read(parts)?.value(ONLY_PART)
}
