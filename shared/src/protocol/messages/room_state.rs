//! Descriptions of a room: its state for its members, and its entry in the list of rooms.

use serde::{Deserialize, Serialize};

use super::GuestId;
use crate::core::{Seat, SeatId, printable};
use crate::level::LevelKind;
use crate::protocol::wire::{
    MAX_TEXT_LEN, Malformed, Parts, ensure, message, put_flag, put_part, take, to_client,
};

/// This is enough for tens of thousands of levels and spectators.
const MAX_BYTES: usize = 1 << 20;
const MAX_RULES: usize = 256;
const MAX_BALLOTS: usize = u8::MAX as usize;

mod part {
    pub(super) const RULES: u8 = 0;
    pub(super) const FIRST_LEVEL: u8 = 1;
    pub(super) const SKIP_VOTES: u8 = 2;
    pub(super) const PAUSE: u8 = 3;
    pub(super) const BALLOTS: u8 = 4;
    pub(super) const PAUSED_BY: u8 = 5;
    pub(super) const ACCEPTS_UPLOADS: u8 = 9;
}

/// The state of a room that is not part of its world.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoomState {
    /// The first seat of the room's owner, who may send [commands](super::Command).
    pub owner: Option<SeatId>,
    /// Whether newcomers need a password.
    pub is_locked: bool,
    /// The number of computer players that the room is set to have.
    pub bots: u16,
    /// Each spectator's id and name.
    pub spectators: Vec<(GuestId, String)>,
    /// The levels that the owner can choose from.
    pub levels: Vec<Offer>,
    /// Every house rule, as a key and a value.
    pub rules: Vec<(String, String)>,
    /// The name of the level that a game begins with, if one has been chosen.
    pub first_level: Option<String>,
    /// How many players have voted to skip this round, or in the lobby to start.
    pub skip_votes: u16,
    /// How many such votes it takes. It is 0 while the room has an owner, who decides alone.
    pub skip_votes_needed: u16,
    /// During a pause that ends by itself, the seconds until it does.
    pub pause_seconds_left: Option<u16>,
    /// The name of the owner who began that pause. The host's has none.
    pub paused_by: Option<String>,
    /// During a vote, the name of the level on each ballot.
    pub ballots: Vec<String>,
    /// Whether its owner may bring levels of their own.
    #[doc(hidden)]
    pub accepts_uploads: bool,
}

/// A level that a room can play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    /// Its name in a [command](super::Command::Play).
    pub name: String,
    /// The title that players see.
    pub title: String,
    /// Its kind, which decides the modes that can play it.
    pub kind: LevelKind,
}

impl From<&crate::Level> for Offer {
    fn from(level: &crate::Level) -> Offer {
        Offer { name: level.name().into(), title: level.title().into(), kind: level.kind() }
    }
}

impl RoomState {
    /// Encodes the state as a binary frame.
    pub fn encode(&self) -> Vec<u8> {
        let spectators = Vec::from_iter(self.spectators.iter().map(|(who, name)| (who.0, name)));
        let levels =
            Vec::from_iter(self.levels.iter().map(|it| (&it.name, &it.title, it.kind.name())));
        let owner = self.owner.map(SeatId::number);
        let mut frame =
            message(to_client::ROOM, &(owner, self.is_locked, self.bots, spectators, levels));
        let votes = Some((self.skip_votes, self.skip_votes_needed)).filter(|&it| it != (0, 0));
        put_part(&mut frame, part::RULES, &self.rules);
        put_part(&mut frame, part::FIRST_LEVEL, self.first_level.as_slice());
        put_part(&mut frame, part::SKIP_VOTES, votes.as_slice());
        put_part(&mut frame, part::PAUSE, self.pause_seconds_left.as_slice());
        put_part(&mut frame, part::BALLOTS, &self.ballots);
        put_part(&mut frame, part::PAUSED_BY, self.paused_by.as_slice());
        put_flag(&mut frame, part::ACCEPTS_UPLOADS, self.accepts_uploads);
        frame
    }

    pub(crate) fn read(head: &mut &[u8]) -> Result<RoomState, Malformed> {
        ensure(head.len() <= MAX_BYTES, "the room's state is too large")?;
        let (owner, is_locked, bots): (Option<u16>, _, _) = take(head)?;
        let spectators = take::<Vec<(u16, &str)>>(head)?.into_iter();
        let offer = |(name, title, kind)| {
            let [name, title] = [name, title].map(|text| printable(text, MAX_TEXT_LEN));
            Some(Offer { name, title, kind: LevelKind::named(kind)? })
        };
        let levels = take::<Vec<_>>(head)?.into_iter().filter_map(offer).collect();
        let (parts, name) = (Parts::read(head)?, |text| printable(text, MAX_TEXT_LEN));
        let rules = parts.bounded_list::<MAX_RULES, (&str, &str)>(part::RULES)?.into_iter();
        let ballots = parts.bounded_list::<MAX_BALLOTS, &str>(part::BALLOTS)?.into_iter();
        let (skip_votes, skip_votes_needed) = parts.value(part::SKIP_VOTES)?.unwrap_or_default();
        Ok(RoomState {
            owner: owner.and_then(SeatId::new),
            is_locked,
            bots,
            spectators: spectators
                .map(|(who, name)| (GuestId(who), printable(name, Seat::MAX_NAME_LEN)))
                .collect(),
            levels,
            rules: rules.map(|(key, value)| (name(key), printable(value, MAX_BYTES))).collect(),
            first_level: parts.value(part::FIRST_LEVEL)?.map(name),
            skip_votes,
            skip_votes_needed,
            pause_seconds_left: parts.value(part::PAUSE)?,
            paused_by: parts.value(part::PAUSED_BY)?.map(name),
            ballots: ballots.map(name).collect(),
            accepts_uploads: parts.flag(part::ACCEPTS_UPLOADS)?,
        })
    }
}

/// One room in the answer to `GET /rooms`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Listing {
    /// Its [code](super::RoomCode).
    pub code: String,
    /// The name of its mode.
    pub mode: String,
    /// The name of its level.
    pub level: String,
    /// The number of seats that clients hold, including those kept for disconnected clients.
    pub players: u16,
    /// Its total number of seats.
    pub max_players: u16,
    /// The number of the server's computer players, which give their seats up to clients.
    pub bots: u16,
    /// The number of spectators.
    pub spectators: u16,
    /// Whether it needs a password.
    pub locked: bool,
}
