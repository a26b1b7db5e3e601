//! Counts what a player has done in a game, for the podium's awards.

use super::{Event, EventKind, Fields, Guess, SeatId};

/// What an award is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AwardKind {
    /// Rounds won, alone or with a team.
    Wins,
    /// Goals reached.
    Finishes,
    /// Rivals stunned, trapped or blown up.
    Rivals,
    /// Enemies defeated.
    Enemies,
    /// Coins taken.
    Coins,
    /// Bombs laid.
    Bombs,
    /// Jumps.
    Jumps,
    /// Deaths.
    Falls,
    /// Rounds played.
    Rounds,
    /// Being there, for someone who played no round. Its count is 0.
    Arrived,
}

impl AwardKind {
    /// Every kind, the most wanted first.
    pub const ALL: [AwardKind; 10] = {
        use AwardKind::*;
        [Wins, Finishes, Rivals, Enemies, Coins, Bombs, Jumps, Falls, Rounds, Arrived]
    };

    /// Its name in the JSON protocol and in the message catalogue.
    pub fn name(self) -> &'static str {
        match self {
            AwardKind::Wins => "wins",
            AwardKind::Finishes => "finishes",
            AwardKind::Rivals => "rivals",
            AwardKind::Enemies => "enemies",
            AwardKind::Coins => "coins",
            AwardKind::Bombs => "bombs",
            AwardKind::Jumps => "jumps",
            AwardKind::Falls => "falls",
            AwardKind::Rounds => "rounds",
            AwardKind::Arrived => "arrived",
        }
    }

    /// What an event counts as, and for whom.
    pub(crate) fn of(Event { who, deed }: Event) -> Option<(SeatId, AwardKind)> {
        let (player, kind) = match deed {
            EventKind::Finished => (who, AwardKind::Finishes),
            EventKind::Stunned(attacker) if attacker != who => (attacker, AwardKind::Rivals),
            EventKind::Defeated(victim) if victim.seat().is_some() => (who, AwardKind::Rivals),
            EventKind::Stomped(_) | EventKind::Defeated(_) => (who, AwardKind::Enemies),
            EventKind::TookCoin(_) => (who, AwardKind::Coins),
            EventKind::Planted(_) => (who, AwardKind::Bombs),
            EventKind::Jumped => (who, AwardKind::Jumps),
            _ if deed.is_death() => (who, AwardKind::Falls),
            _ => return None,
        };
        Some((player.seat()?, kind))
    }
}

/// The names on the wire, in the order of [`AwardKind::ALL`].
const FIELDS: [&str; 9] = [
    "n_wins",
    "n_finishes",
    "n_rivals",
    "n_enemies",
    "n_coins",
    "n_bombs",
    "n_jumps",
    "n_falls",
    "n_rounds",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally([u16; FIELDS.len()]);

impl Tally {
    pub(crate) fn get(&self, kind: AwardKind) -> u32 {
        self.0.get(kind as usize).map_or(0, |&count| count.into())
    }

    pub(crate) fn add(&mut self, kind: AwardKind) {
        if let Some(count) = self.0.get_mut(kind as usize) {
            *count = count.saturating_add(1);
        }
    }

    pub(super) fn fields(&mut self, fields: &mut impl Fields) {
        for (name, count) in FIELDS.into_iter().zip(&mut self.0) {
            fields.field(name, Guess::Unchanged, count);
        }
    }
}
