//! What each event is called in the JSON protocol. A released name must never change.

use crate::core::{Cell, EntityId, EventKind};

/// What an event tells besides its name and the entity that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventDetail {
    /// Nothing more.
    None,
    /// The other entity that was involved.
    Other(EntityId),
    /// Where it happened.
    Cell(Cell),
    /// An index in one of the level's lists, such as its checkpoints.
    Index(u16),
    /// The name of an item.
    Item(&'static str),
    /// Whether something is now on.
    On(bool),
}

#[doc(hidden)]
impl EventKind {
    /// Its name and its detail. The name of a [death](EventKind::is_death) is its cause.
    pub fn describe(self) -> (&'static str, EventDetail) {
        use EventDetail::{Cell, Index, Item, None, On, Other};
        match self {
            EventKind::KilledBy(enemy) => ("enemy", Other(enemy)),
            EventKind::Fell => ("pit", None),
            EventKind::Spiked => ("spikes", None),
            EventKind::Burned => ("lava", None),
            EventKind::BlastedBy(player) => ("flame", Other(player)),
            EventKind::Crushed => ("walls", None),
            EventKind::GaveUp => ("gave-up", None),

            EventKind::Jumped => ("jumped", None),
            EventKind::Stomped(enemy) => ("stomped", Other(enemy)),
            EventKind::Bounced => ("bounced", None),
            EventKind::TookCoin(cell) => ("took-coin", Cell(cell)),
            EventKind::ReachedCheckpoint(index) => ("reached-checkpoint", Index(index)),
            EventKind::Respawned => ("respawned", None),
            EventKind::Finished => ("finished", None),
            EventKind::TookDoor(index) => ("took-door", Index(index)),
            EventKind::Bumped(cell) => ("bumped", Cell(cell)),
            EventKind::Broke(cell) => ("broke", Cell(cell)),
            EventKind::Revealed(cell) => ("revealed", Cell(cell)),
            EventKind::TookItem(item) => ("took-item", Item(item.name())),
            EventKind::Shrank => ("shrank", None),
            EventKind::Launched(shot) => ("launched", Other(shot)),
            EventKind::Kicked(object) => ("kicked", Other(object)),
            EventKind::Defeated(enemy) => ("defeated", Other(enemy)),
            EventKind::Wounded(boss) => ("wounded", Other(boss)),
            EventKind::Sprang(spring) => ("sprang", Other(spring)),
            EventKind::Swam => ("swam", None),
            EventKind::Splashed => ("splashed", None),
            EventKind::EnteredPipe => ("entered-pipe", None),
            EventKind::Planted(cell) => ("planted", Cell(cell)),
            EventKind::Exploded(cell) => ("exploded", Cell(cell)),
            EventKind::Voted(ballot) => ("voted", Index(ballot.into())),
            EventKind::Readied(is_ready) => ("readied", On(is_ready)),
            EventKind::WoundUp => ("wound-up", None),
            EventKind::Pounded(cell) => ("pounded", Cell(cell)),
            EventKind::Slid => ("slid", None),
            EventKind::Cracked(cell) => ("cracked", Cell(cell)),
            EventKind::Crumbled(cell) => ("crumbled", Cell(cell)),
            EventKind::Switched(is_on) => ("switched", On(is_on)),
            EventKind::TookGem(gem) => ("took-gem", Other(gem)),
            EventKind::StompedRival(rival) => ("stomped-rival", Other(rival)),
            EventKind::Stunned(rival) => ("stunned", Other(rival)),
            EventKind::Blocked => ("blocked", None),
            EventKind::GotRaceItem(item) => ("got-item", Item(item.name())),
            EventKind::UsedRaceItem(item) => ("used-item", Item(item.name())),
            EventKind::Targeted(rival) => ("targeted", Other(rival)),
            EventKind::Floated => ("floated", None),
            EventKind::Rescued(friend) => ("rescued", Other(friend)),
            EventKind::PickedUp(object) => ("picked-up", Other(object)),
            EventKind::Dropped(object) => ("dropped", Other(object)),
            EventKind::Captured(flag) => ("captured", Other(flag)),
            EventKind::Returned => ("returned", None),
            EventKind::Eliminated => ("eliminated", None),
            EventKind::SetOff(bomb) => ("set-off", Other(bomb)),
            EventKind::CursedBy(player) => ("cursed", Other(player)),
            EventKind::Teleported(entrance) => ("teleported", Cell(entrance)),
            EventKind::Picked(card) => ("picked", Index(card.into())),
            EventKind::Placed(cell) => ("placed", Cell(cell)),
            EventKind::Refused => ("refused", None),
            EventKind::Trapped(owner) => ("trapped", Other(owner)),
        }
    }
}
