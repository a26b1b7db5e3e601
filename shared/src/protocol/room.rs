//! What a room tells of itself: to those in it, and to anyone who asks for the list of rooms.

use serde::{Deserialize, Serialize};

use super::GuestId;
use super::level::MAX_TEXT_LEN;
use super::messages::down;
use super::wire::{Malformed, ensure, message, take};
use crate::core::{Seat, SeatId, printable};
use crate::level::LevelKind;

/// It would hold tens of thousands of levels and spectators.
const MAX_BYTES: usize = 1 << 20;

/// What there is to know of a room beside its world.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoomState {
    /// The first seat of whoever may give [commands](super::Command).
    pub owner: Option<SeatId>,
    /// Whether newcomers need a password.
    pub is_locked: bool,
    /// The computer players that it is set to have.
    pub bots: u16,
    /// Those who only watch, with their names.
    pub spectators: Vec<(GuestId, String)>,
    /// What the owner can choose from.
    pub levels: Vec<Offer>,
}

/// A level that a room can play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    /// What a [command](super::Command::Play) calls it.
    pub name: String,
    /// What people call it.
    pub title: String,
    /// Which modes it is for.
    pub kind: LevelKind,
}

impl From<&crate::Level> for Offer {
    fn from(level: &crate::Level) -> Offer {
        Offer { name: level.name().into(), title: level.title().into(), kind: level.kind() }
    }
}

impl RoomState {
    /// The state as a binary frame.
    pub fn encode(&self) -> Vec<u8> {
        let spectators = Vec::from_iter(self.spectators.iter().map(|(who, name)| (who.0, name)));
        let levels =
            Vec::from_iter(self.levels.iter().map(|it| (&it.name, &it.title, it.kind.name())));
        let owner = self.owner.map(SeatId::number);
        message(down::ROOM, &(owner, self.is_locked, self.bots, spectators, levels))
    }

    pub(super) fn read(head: &mut &[u8]) -> Result<RoomState, Malformed> {
        ensure(head.len() <= MAX_BYTES, "the room's state is too large")?;
        let (owner, is_locked, bots): (Option<u16>, _, _) = take(head)?;
        let spectators = take::<Vec<(u16, &str)>>(head)?.into_iter();
        let offer = |(name, title, kind)| {
            let [name, title] = [name, title].map(|text| printable(text, MAX_TEXT_LEN));
            Some(Offer { name, title, kind: LevelKind::named(kind)? })
        };
        Ok(RoomState {
            owner: owner.and_then(SeatId::new),
            is_locked,
            bots,
            spectators: spectators
                .map(|(who, name)| (GuestId(who), printable(name, Seat::MAX_NAME_LEN)))
                .collect(),
            levels: take::<Vec<_>>(head)?.into_iter().filter_map(offer).collect(),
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
    /// The seats that clients hold, also those that are kept for a dropped one.
    pub players: u16,
    /// All its seats.
    pub max_players: u16,
    /// Its own computer players, who make way for clients.
    pub bots: u16,
    /// Those who only watch.
    pub spectators: u16,
    /// Whether it needs a password.
    pub locked: bool,
}
