//! Seats: who is playing. A seat has the name and the score, and outlives the level.

use std::fmt;
use std::sync::Arc;

use crate::EntityId;
use crate::protocol::{Fields, Guess};

/// A seat's number in its room, from 1 to [`SeatId::MOST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SeatId(u16);

impl SeatId {
    /// The most seats that a room can have.
    pub const MOST: u16 = 256;
    pub(crate) const FIRST: SeatId = SeatId(1);

    /// The seat with this number, if there can be one.
    pub fn new(number: u16) -> Option<SeatId> {
        (1..=Self::MOST).contains(&number).then_some(SeatId(number))
    }

    /// Its number.
    pub fn number(self) -> u16 {
        self.0
    }

    /// The id of the entity that this seat steers, which has the same number in every level.
    pub fn entity(self) -> EntityId {
        EntityId(self.0.into())
    }
}

impl fmt::Display for SeatId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One line of the roster.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub(crate) id: SeatId,
    pub(crate) name: Arc<str>,
    pub(crate) colour: u8,
    pub(crate) score: u32,
    pub(crate) coins: u32,
    pub(crate) time: Option<u32>,
    pub(crate) ping: u16,
    pub(crate) is_bot: bool,
    pub(crate) wins: u8,
    /// Its place in the queue for an arena's starts. It has none until a round has ended.
    pub(crate) queue: Option<u16>,
    pub(crate) vote: Option<u8>,
    pub(crate) is_ready: bool,
    pub(crate) is_away: bool,
}

impl Seat {
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 32;

    pub(crate) fn new(id: SeatId, name: Arc<str>, colour: u8) -> Seat {
        let (score, coins, time, ping, is_bot, wins, queue, vote, is_ready) = Default::default();
        let is_away = false;
        Seat {
            id,
            name,
            colour,
            score,
            coins,
            time,
            ping,
            is_bot,
            wins,
            queue,
            vote,
            is_ready,
            is_away,
        }
    }

    /// A name that is safe to show and to log, and never blank.
    pub(crate) fn presentable(id: SeatId, name: &str) -> Arc<str> {
        match name.trim() {
            "" => format!("Player {id}").into(),
            name => crate::printable(name, Self::LONGEST_NAME).into(),
        }
    }

    /// Its number.
    pub fn id(&self) -> SeatId {
        self.id
    }

    /// The player's name, free of control characters.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Which colour the player wears: the one they chose, or else one that nobody else has.
    pub fn colour(&self) -> usize {
        self.colour.into()
    }

    /// Points, over all levels of a game, a match or a party.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// Coins taken, over all levels.
    pub fn coins(&self) -> u32 {
        self.coins
    }

    /// The ticks from the start of this round to the player's finish.
    pub fn time(&self) -> Option<u32> {
        self.time
    }

    /// The round trip to the player, in milliseconds, as the server last measured it.
    pub fn ping(&self) -> u32 {
        self.ping.into()
    }

    /// Whether a computer player sits in it.
    pub fn is_bot(&self) -> bool {
        self.is_bot
    }

    /// The arena rounds that it has won in this match or party.
    pub fn wins(&self) -> u32 {
        self.wins.into()
    }

    /// The place in [`Level::ballots`](crate::Level::ballots) of the level that it votes for.
    pub fn vote(&self) -> Option<usize> {
        self.vote.map(usize::from)
    }

    /// Whether it is ready for a party's next round.
    pub fn is_ready(&self) -> bool {
        self.is_ready
    }

    /// Whether its player's link is down, so that it is only being kept for them.
    pub fn is_away(&self) -> bool {
        self.is_away
    }

    pub(crate) fn earn(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    pub(crate) fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("colour", Guess::Holds, &mut self.colour);
        fields.field("score", Guess::Holds, &mut self.score);
        fields.field("coins", Guess::Holds, &mut self.coins);
        fields.field("time", Guess::Holds, &mut self.time);
        fields.field("ping", Guess::Holds, &mut self.ping);
        fields.field("bot", Guess::Holds, &mut self.is_bot);
        fields.field("wins", Guess::Holds, &mut self.wins);
        fields.field("queue", Guess::Holds, &mut self.queue);
        fields.field("vote", Guess::Holds, &mut self.vote);
        fields.field("ready", Guess::Holds, &mut self.is_ready);
        fields.field("away", Guess::Holds, &mut self.is_away);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SeatSet([u64; SeatId::MOST as usize / 64]);

impl SeatSet {
    pub(crate) fn contains(&self, seat: SeatId) -> bool {
        let (word, bit) = SeatSet::place(seat);
        self.0[word] & bit != 0
    }

    pub(crate) fn toggle(&mut self, seat: SeatId) {
        let (word, bit) = SeatSet::place(seat);
        self.0[word] ^= bit;
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == SeatSet::default()
    }

    /// The seats that are in one of the two sets only.
    pub(crate) fn differences(self, other: SeatSet) -> impl Iterator<Item = SeatId> {
        (1..=SeatId::MOST).map(SeatId).filter(move |&s| self.contains(s) != other.contains(s))
    }

    fn place(seat: SeatId) -> (usize, u64) {
        let index = usize::from(seat.0 - 1);
        (index / 64, 1 << (index % 64))
    }
}
