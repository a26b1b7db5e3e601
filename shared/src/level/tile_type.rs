//! The properties that a row of the tile table has, and the queries on them.
//!
//! Other code asks for a property, such as [`Behavior::is_solid`], and does not name a tile.

use super::Behavior;
use super::tile_table::WATER;
use crate::core::{EventKind, Facing, Item, Power};

/// One row of the table.
pub(crate) struct TileType {
    pub(crate) behavior: Behavior,
    /// Its names in level files. The first is also its name on the wire, and must never change.
    pub(crate) names: &'static [&'static str],
    /// Its sprites. The first is the default.
    pub(crate) styles: &'static [&'static str],
    /// Its character in the built-in legend.
    pub(crate) symbol: Option<char>,
    /// The version of the level format that added it.
    pub(super) version: u8,
    pub(super) shape: Shape,
    pub(super) surface: Surface,
    /// The direction in which it carries a body.
    pub(super) push: Option<Facing>,
    /// Whether it is walked on in an arena, whatever its shape from the side.
    pub(super) is_arena_floor: bool,
    pub(super) is_breakable: bool,
    pub(crate) medium: Medium,
    pub(super) damage: Option<Damage>,
    pub(super) contents: Contents,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// Open, and drawn in front of everything.
    Cover,
    Open,
    /// Stops only a body that falls onto it.
    OneWay,
    /// The top of a column of these is one-way, and the rest is open.
    Ladder,
    Slope(Slope),
    Solid,
}

/// The heights of a slope at the two sides of its cell, in pixels. It is solid below that line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Slope {
    pub(crate) left: i32,
    pub(crate) right: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Surface {
    Plain,
    Slippery,
    Grip,
    Crumbling,
    Teleporting,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Medium {
    Air,
    Water,
}

/// The harm that a tile does, with the event that a death by it emits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Damage {
    /// Counts as one hit on a player whose feet are in the tile's lower half.
    Hurts(EventKind),
    /// Kills any body that sinks into the tile, whatever protects it.
    Kills(EventKind),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Contents {
    Nothing,
    /// The tile is a coin, which a player collects by touching it.
    LooseCoin,
    /// The tile gives a coin when it is hit.
    Coin,
    /// The tile gives a power-up when it is hit.
    Item {
        if_small: Item,
        if_big: Item,
    },
}

impl TileType {
    pub(super) const DEFAULTS: TileType = TileType {
        behavior: Behavior::Scenery,
        names: &[],
        styles: &[],
        symbol: None,
        version: 1,
        shape: Shape::Open,
        surface: Surface::Plain,
        push: None,
        is_arena_floor: false,
        is_breakable: false,
        medium: Medium::Air,
        damage: None,
        contents: Contents::Nothing,
    };

    pub(crate) fn all() -> impl Iterator<Item = &'static TileType> {
        Behavior::paintable().map(Behavior::row).chain([&WATER])
    }
}

impl Behavior {
    /// The behaviours that a level file can give a tile.
    pub(crate) fn paintable() -> impl Iterator<Item = Behavior> + Clone {
        Behavior::ALL.iter().copied().filter(|behavior| !behavior.row().styles.is_empty())
    }

    /// Every name that a level file can use for a behaviour.
    pub(crate) fn names<'a>() -> impl Iterator<Item = &'a str> + Clone {
        Behavior::paintable().flat_map(|behavior| behavior.row().names).map(|name| &**name)
    }

    pub(crate) fn named(name: &str) -> Option<Behavior> {
        Behavior::paintable().find(|behavior| behavior.row().names.contains(&name))
    }

    /// Its name in level files and in the protocols.
    #[doc(hidden)]
    pub fn name(self) -> &'static str {
        self.row().names[0]
    }

    /// The name of its default sprite.
    #[doc(hidden)]
    pub fn style(self) -> &'static str {
        self.row().styles.first().unwrap_or(&"")
    }

    /// Where layers overlap, the behaviour with the highest precedence wins.
    /// That is the more solid one, and otherwise the later row.
    pub(crate) fn precedence(self) -> (u8, u8) {
        let solidity = match self.row().shape {
            _ if self == Behavior::Scenery => 0,
            Shape::Cover => 1,
            Shape::Open => 2,
            Shape::OneWay => 3,
            Shape::Ladder => 4,
            Shape::Slope(_) => 5,
            Shape::Solid => 6,
        };
        (solidity, self as u8)
    }

    /// The version of the level format that added it.
    pub(crate) fn version(self) -> u8 {
        self.row().version
    }

    /// Whether it stops a body from every side.
    #[inline]
    pub fn is_solid(self) -> bool {
        self.row().shape == Shape::Solid
    }

    /// Whether it stops only a body that falls onto it.
    #[inline]
    pub(crate) fn is_one_way(self) -> bool {
        self.row().shape == Shape::OneWay
    }

    /// Whether a body can stand on it.
    #[inline]
    pub(crate) fn is_floor(self) -> bool {
        matches!(self.row().shape, Shape::OneWay | Shape::Slope(_) | Shape::Solid)
    }

    #[inline]
    pub(crate) fn slope(self) -> Option<Slope> {
        if let Shape::Slope(slope) = self.row().shape { Some(slope) } else { None }
    }

    /// Whether it is climbed.
    #[doc(hidden)]
    #[inline]
    pub fn is_ladder(self) -> bool {
        self.row().shape == Shape::Ladder
    }

    /// Whether it hides what is behind it until a player is inside.
    #[doc(hidden)]
    pub fn is_cover(self) -> bool {
        self.row().shape == Shape::Cover
    }

    /// Whether it is only drawn, so that its cell is free for something else.
    #[inline]
    pub(crate) fn is_passive(self) -> bool {
        self == Behavior::Scenery || self.is_cover()
    }

    #[inline]
    pub(crate) fn is_slippery(self) -> bool {
        self.row().surface == Surface::Slippery
    }

    /// Whether a player can slide down its side and jump from it.
    #[inline]
    pub(crate) fn has_grip(self) -> bool {
        self.row().surface == Surface::Grip
    }

    /// Whether it falls away after a player has stood on it.
    #[doc(hidden)]
    #[inline]
    pub fn crumbles(self) -> bool {
        self.row().surface == Surface::Crumbling
    }

    pub(crate) fn teleports(self) -> bool {
        self.row().surface == Surface::Teleporting
    }

    /// The direction in which it carries a body.
    #[inline]
    pub(crate) fn push(self) -> Option<Facing> {
        self.row().push
    }

    pub(crate) fn is_arena_floor(self) -> bool {
        self.row().is_arena_floor
    }

    /// Whether a big player, a shell or a flame destroys it.
    #[doc(hidden)]
    #[inline]
    pub fn is_breakable(self) -> bool {
        self.row().is_breakable
    }

    #[inline]
    pub(crate) fn damage(self) -> Option<Damage> {
        self.row().damage
    }

    /// Whether it kills any body that sinks into it.
    #[inline]
    pub(crate) fn is_deadly(self) -> bool {
        matches!(self.damage(), Some(Damage::Kills(_)))
    }

    /// Whether it is a coin that a player collects by touching it.
    #[doc(hidden)]
    #[inline]
    pub fn is_coin(self) -> bool {
        matches!(self.row().contents, Contents::LooseCoin)
    }

    /// Whether it is a block that gives a coin or a power-up.
    pub fn is_prize(self) -> bool {
        matches!(self.row().contents, Contents::Coin | Contents::Item { .. })
    }

    #[inline]
    pub(crate) fn holds_item(self) -> bool {
        matches!(self.row().contents, Contents::Item { .. })
    }

    /// The power-up that it gives to a player with this power.
    pub(crate) fn item_for(self, power: Power) -> Option<Item> {
        let Contents::Item { if_small, if_big } = self.row().contents else { return None };
        Some(if power == Power::Small { if_small } else { if_big })
    }
}
