//! A seat is one player's place in a room. It holds the name and the score, and outlives the level.

use std::fmt;
use std::sync::Arc;

use super::{Assists, EntityId, Fields, Guess, Tally, Team};

/// A seat's number in its room, from 1 to [`SeatId::MAX`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SeatId(u16);

impl SeatId {
    /// The most seats that a room can have.
    pub const MAX: u16 = 256;
    pub(crate) const FIRST: SeatId = SeatId(1);

    /// The seat with this number, if there can be one.
    pub fn new(number: u16) -> Option<SeatId> {
        (1..=Self::MAX).contains(&number).then_some(SeatId(number))
    }

    /// Its number.
    pub fn number(self) -> u16 {
        self.0
    }

    /// The id of the entity that this seat controls, which has the same number in every level.
    pub fn entity(self) -> EntityId {
        EntityId(self.0.into())
    }
}

impl fmt::Display for SeatId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One player in a room, human or computer.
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
    /// Its position in the queue for an arena's starts. `None` until a round has ended.
    pub(crate) queue: Option<u16>,
    pub(crate) vote: Option<u8>,
    pub(crate) is_ready: bool,
    pub(crate) is_away: bool,
    pub(crate) team: Option<Team>,
    pub(crate) round_score: u32,
    pub(crate) round_points: u32,
    pub(crate) hat: u8,
    pub(crate) is_idle: bool,
    pub(crate) is_sitting_out: bool,
    pub(crate) has_handicap: bool,
    /// Whether its player has been given the handicap's power-ups in this round.
    pub(crate) is_equipped: bool,
    pub(crate) assists: Assists,
    /// Whether its player has had a head start or an assist in this round.
    pub(crate) was_helped: bool,
    pub(crate) is_outdated: bool,
    pub(crate) tally: Tally,
}

impl Seat {
    /// The most characters in a name.
    pub const MAX_NAME_LEN: usize = 32;
    /// The number of hats.
    #[doc(hidden)]
    pub const HATS: u8 = 20;

    pub(crate) fn new(id: SeatId, name: Arc<str>, colour: u8) -> Seat {
        Seat {
            id,
            name,
            colour,
            score: 0,
            coins: 0,
            time: None,
            ping: 0,
            is_bot: false,
            wins: 0,
            queue: None,
            vote: None,
            is_ready: false,
            is_away: false,
            team: None,
            round_score: 0,
            round_points: 0,
            hat: 0,
            is_idle: false,
            is_sitting_out: false,
            has_handicap: false,
            is_equipped: false,
            assists: Assists::default(),
            was_helped: false,
            is_outdated: false,
            tally: Tally::default(),
        }
    }

    /// A name that is safe to show and to log, and never blank.
    pub(crate) fn display_name(id: SeatId, name: &str) -> Arc<str> {
        match name.trim() {
            "" => format!("Player {id}").into(),
            name => crate::printable(name, Self::MAX_NAME_LEN).into(),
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

    /// The index in [`Level::ballots`](crate::Level::ballots) of the level that it votes for.
    pub fn vote(&self) -> Option<usize> {
        self.vote.map(usize::from)
    }

    /// Whether it is ready for a party's next round.
    pub fn is_ready(&self) -> bool {
        self.is_ready
    }

    /// Whether its player has lost their connection, and the seat is being kept for them.
    pub fn is_away(&self) -> bool {
        self.is_away
    }

    /// Its team, in a round that has teams.
    pub fn team(&self) -> Option<Team> {
        self.team
    }

    /// What the round's mode ranks it by, such as the ticks that it has held the crown.
    #[doc(hidden)]
    pub fn round_score(&self) -> u32 {
        self.round_score
    }

    /// The part of its score that it has earned in this round.
    pub fn round_points(&self) -> u32 {
        self.round_points
    }

    /// Its player's hat, from 1 to [`Seat::HATS`], or 0 for none.
    #[doc(hidden)]
    pub fn hat(&self) -> u8 {
        if self.hat <= Seat::HATS { self.hat } else { 0 }
    }

    /// Whether its player has used no key for the time of the `afk` rule.
    pub fn is_idle(&self) -> bool {
        self.is_idle
    }

    /// Whether its player has chosen to sit out this round, or between rounds the next one.
    pub fn is_sitting_out(&self) -> bool {
        self.is_sitting_out
    }

    /// Whether it is neither idle nor sitting out, so that the others wait for it.
    #[doc(hidden)]
    pub fn is_active(&self) -> bool {
        !self.is_idle && !self.is_sitting_out
    }

    /// Whether the `handicap` rule names its player.
    #[doc(hidden)]
    pub fn has_handicap(&self) -> bool {
        self.has_handicap
    }

    /// Whether its player has had a handicap, a head start or an assist in this round, and so sets
    /// no record.
    #[doc(hidden)]
    pub fn is_assisted(&self) -> bool {
        self.is_equipped || self.was_helped
    }

    /// Whether its client is too old to show a building round. It is kept up only during one, and
    /// during a time trial.
    #[doc(hidden)]
    pub fn is_outdated(&self) -> bool {
        self.is_outdated
    }

    /// An idle seat takes no points.
    pub(crate) fn add_points(&mut self, points: u32) {
        if !self.is_idle {
            self.score = self.score.saturating_add(points);
            self.round_points = self.round_points.saturating_add(points);
        }
    }

    pub(crate) fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("colour", Guess::Unchanged, &mut self.colour);
        fields.field("score", Guess::Unchanged, &mut self.score);
        fields.field("coins", Guess::Unchanged, &mut self.coins);
        fields.field("time", Guess::Unchanged, &mut self.time);
        fields.field("ping", Guess::Unchanged, &mut self.ping);
        fields.field("bot", Guess::Unchanged, &mut self.is_bot);
        fields.field("wins", Guess::Unchanged, &mut self.wins);
        fields.field("queue", Guess::Unchanged, &mut self.queue);
        fields.field("vote", Guess::Unchanged, &mut self.vote);
        fields.field("ready", Guess::Unchanged, &mut self.is_ready);
        fields.field("away", Guess::Unchanged, &mut self.is_away);
        fields.field("team", Guess::Unchanged, &mut self.team);
        fields.field("round_score", Guess::Trends { up_to: 1 }, &mut self.round_score);
        fields.field("round_points", Guess::Unchanged, &mut self.round_points);
        fields.field("hat", Guess::Unchanged, &mut self.hat);
        fields.field("idle", Guess::Unchanged, &mut self.is_idle);
        fields.field("sits_out", Guess::Unchanged, &mut self.is_sitting_out);
        fields.field("handicap", Guess::Unchanged, &mut self.has_handicap);
        fields.field("equipped", Guess::Unchanged, &mut self.is_equipped);
        fields.field("helped", Guess::Unchanged, &mut self.was_helped);
        self.assists.fields(fields);
        fields.field("outdated", Guess::Unchanged, &mut self.is_outdated);
        self.tally.fields(fields);
    }
}
