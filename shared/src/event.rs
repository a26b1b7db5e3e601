//! What happened in a tick, as data. Scores, sounds and particles all start from these.

use crate::{Cell, EntityId, Item};

/// Something that an entity did, or that was done to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// Whom it is about.
    pub who: EntityId,
    /// What happened.
    pub deed: Deed,
}

/// The kinds of [`Event`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deed {
    /// Left the ground by jumping.
    Jumped,
    /// Squashed this enemy.
    Stomped(EntityId),
    /// Sprang off another player's head.
    Bounced,
    /// Took the coin in this cell.
    TookCoin(Cell),
    /// Reached the checkpoint with this place in [`Level::checkpoints`](crate::Level::checkpoints).
    ReachedCheckpoint(u16),
    /// Was killed by touching this entity.
    KilledBy(EntityId),
    /// Fell into a pit.
    Fell,
    /// Came back to life: a player at a checkpoint, or an enemy where it began.
    Respawned,
    /// Reached the goal.
    Finished,
    /// Left by the door with this place in [`Level::doors`](crate::Level::doors).
    TookDoor(u16),
    /// Knocked the block in this cell.
    Bumped(Cell),
    /// Broke the bricks in this cell, or set its crate alight.
    Broke(Cell),
    /// Brought an item out of the block in this cell.
    Revealed(Cell),
    /// Took a power-up.
    TookItem(Item),
    /// Lost a power-up to a blow.
    Shrank,
    /// Threw or fired this.
    Launched(EntityId),
    /// Set this shell or bomb sliding.
    Kicked(EntityId),
    /// Knocked this enemy or rival out of the level, other than by a stomp.
    Defeated(EntityId),
    /// Hurt this boss, who fights on.
    Wounded(EntityId),
    /// Was thrown up by this spring.
    Sprang(EntityId),
    /// Made a stroke in water.
    Swam,
    /// Went into water or came out of it.
    Splashed,
    /// Went into a pipe.
    EnteredPipe,
    /// Was killed by spikes.
    Spiked,
    /// Was killed by lava.
    Burned,
    /// Laid a bomb in this cell, or tossed one there from the rim.
    Planted(Cell),
    /// Had a bomb explode in this cell.
    Exploded(Cell),
    /// Was killed by the flame of this player's bomb.
    BlastedBy(EntityId),
    /// Was killed by the closing walls.
    Crushed,
    /// Voted for the level with this place in [`Level::ballots`](crate::Level::ballots).
    Voted(u8),
    /// Said that they are ready for the next round, or took that back.
    Readied(bool),
    /// Died on purpose, to [go back to the checkpoint](crate::Order::Respawn).
    GaveUp,
}

impl Deed {
    /// What it adds to the score. What a finish adds is up to the mode.
    pub fn points(self) -> u32 {
        match self {
            Deed::TookCoin(_) => 10,
            Deed::Stomped(_) | Deed::Defeated(_) => 50,
            Deed::Wounded(_) => 100,
            _ => 0,
        }
    }

    /// Whether it is a way to die.
    pub fn is_death(self) -> bool {
        use Deed::*;
        matches!(self, KilledBy(_) | Fell | Spiked | Burned | BlastedBy(_) | Crushed | GaveUp)
    }

    pub(crate) fn killer(self) -> Option<EntityId> {
        match self {
            Deed::KilledBy(killer) | Deed::BlastedBy(killer) => Some(killer),
            _ => None,
        }
    }
}

impl Event {
    /// The event that `who` did `deed`.
    pub fn new(who: EntityId, deed: Deed) -> Event {
        Event { who, deed }
    }
}
