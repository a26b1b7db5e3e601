//! Events: what happened in a tick. Scores, sounds and particles are all driven by these.

use super::{Cell, EntityId, Item, RaceItem};

/// Something that an entity did, or that was done to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// The entity that it is about.
    pub who: EntityId,
    /// What happened.
    pub deed: EventKind,
}

/// The kinds of [`Event`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventKind {
    /// Left the ground by jumping.
    Jumped,
    /// Squashed this enemy.
    Stomped(EntityId),
    /// Bounced off another player's head.
    Bounced,
    /// Took the coin in this cell.
    TookCoin(Cell),
    /// Reached the checkpoint with this index in [`Level::checkpoints`](crate::Level::checkpoints).
    ReachedCheckpoint(u16),
    /// Was killed by touching this entity.
    KilledBy(EntityId),
    /// Fell into a pit.
    Fell,
    /// Came back to life: a player at a checkpoint, or an enemy where it began.
    Respawned,
    /// Reached the goal.
    Finished,
    /// Left by the door with this index in [`Level::doors`](crate::Level::doors).
    TookDoor(u16),
    /// Hit the block in this cell.
    Bumped(Cell),
    /// Broke the bricks in this cell, or set its crate alight.
    Broke(Cell),
    /// Brought an item out of the block in this cell.
    Revealed(Cell),
    /// Took a power-up.
    TookItem(Item),
    /// Lost a power-up to a hit.
    Shrank,
    /// Threw or fired this.
    Launched(EntityId),
    /// Set this shell or bomb sliding.
    Kicked(EntityId),
    /// Knocked this enemy or rival out of the level, other than by a stomp.
    Defeated(EntityId),
    /// Hurt this boss without defeating it.
    Wounded(EntityId),
    /// Was thrown up by this spring, or by this teammate who held down.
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
    /// Voted for the level with this index in [`Level::ballots`](crate::Level::ballots).
    Voted(u8),
    /// Said that they are ready for the next round, or took that back.
    Readied(bool),
    /// Died on purpose, to [go back to the checkpoint](crate::WorldCommand::Respawn).
    GaveUp,
    /// Began the wind-up of a ground pound.
    WoundUp,
    /// Landed a ground pound in this cell.
    Pounded(Cell),
    /// Began to slide down a slope.
    Slid,
    /// Stood on the crumbling block in this cell.
    Cracked(Cell),
    /// The crumbling block in this cell fell. The event is about no entity.
    Crumbled(Cell),
    /// A plate or a switch turned on or off, or a door began to open or to shut.
    Switched(bool),
    /// Took this gem.
    TookGem(EntityId),
    /// Landed on this rival's head, in a round with combat.
    StompedRival(EntityId),
    /// Was stunned by this player.
    Stunned(EntityId),
    /// Avoided a stun, by a shield or by ducking. In an arena, lost a shield to a hit.
    Blocked,
    /// Was handed a race item.
    GotRaceItem(RaceItem),
    /// Used their race item.
    UsedRaceItem(RaceItem),
    /// Became the target of this player's hornet or storm.
    Targeted(EntityId),
    /// Began to float to a friend.
    Floated,
    /// Floated to this friend, and is in play again.
    Rescued(EntityId),
    /// Picked up this crown or flag.
    PickedUp(EntityId),
    /// Lost hold of this crown or flag.
    Dropped(EntityId),
    /// Brought this flag to their own team's.
    Captured(EntityId),
    /// A crown or a flag went back to its place.
    Returned,
    /// Is out of a stampede.
    Eliminated,
    /// Set off this remote bomb, which explodes shortly.
    SetOff(EntityId),
    /// Caught a curse by touching this player.
    CursedBy(EntityId),
    /// Went through the teleporter in this cell.
    Teleported(Cell),
    /// Took the card with this index from a building round's offer.
    Picked(u8),
    /// Placed their piece, with its top left corner in this cell.
    Placed(Cell),
    /// Tried to take a card that was gone, or to place a piece where it may not go.
    Refused,
    /// Has just died by a piece that this player placed.
    Trapped(EntityId),
}

impl EventKind {
    /// The points that it scores. The mode decides the points for a finish.
    pub fn points(self) -> u32 {
        match self {
            EventKind::TookCoin(_) => 10,
            EventKind::Stomped(_) | EventKind::Defeated(_) => 50,
            EventKind::Wounded(_) => 100,
            EventKind::TookGem(_) => 200,
            _ => 0,
        }
    }

    /// Whether the entity died.
    pub fn is_death(self) -> bool {
        use EventKind::*;
        matches!(self, KilledBy(_) | Fell | Spiked | Burned | BlastedBy(_) | Crushed | GaveUp)
    }

    pub(crate) fn killer(self) -> Option<EntityId> {
        match self {
            EventKind::KilledBy(killer) | EventKind::BlastedBy(killer) => Some(killer),
            _ => None,
        }
    }
}

impl Event {
    /// Creates an event about the entity `who`.
    pub fn new(who: EntityId, deed: EventKind) -> Event {
        Event { who, deed }
    }
}
