//! Race items: what a player holds in a round with combat, and uses with the action key.

use super::field_enum;

/// An item that a checkpoint or a prize block hands out in a round with combat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RaceItem {
    /// One acorn, which is thrown ahead.
    Acorn,
    /// It is dropped behind, and stuns the first rival to touch it once it is armed.
    Trap,
    /// Blocks the next stun.
    Shield,
    /// Makes the player faster for a while.
    Boost,
    /// Flies to the leader, and stuns them unless they duck.
    Hornet,
    /// Stuns the rivals ahead, unless they duck.
    Storm,
    /// A long boost, with invincibility.
    Comet,
}

impl RaceItem {
    /// Every item.
    #[doc(hidden)]
    pub const ALL: &[RaceItem] = {
        use RaceItem::*;
        &[Acorn, Trap, Shield, Boost, Hornet, Storm, Comet]
    };

    /// Its name in the JSON protocol and in the sprite sheets.
    pub fn name(self) -> &'static str {
        match self {
            RaceItem::Acorn => "acorn",
            RaceItem::Trap => "trap",
            RaceItem::Shield => "shield",
            RaceItem::Boost => "boost",
            RaceItem::Hornet => "hornet",
            RaceItem::Storm => "storm",
            RaceItem::Comet => "comet",
        }
    }
}

field_enum!(RaceItem { Acorn = 0, Trap = 1, Shield = 2, Boost = 3, Hornet = 4, Storm = 5, Comet = 6 });
