//! The tile table: what each tile does, and what it is called in files and on the wire.
//!
//! Other code asks for a property, such as [`Behavior::is_solid`], and does not name a tile.

use crate::core::{EventKind, Facing, Item, Power};

macro_rules! tile_table {
    ($($(#[$doc:meta])* $behavior:ident { $($property:ident: $value:expr),* $(,)? })*) => {
        /// What a tile does.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Behavior {
            $($(#[$doc])* $behavior,)*
        }

        impl Behavior {
            /// Every behaviour, in the order of the table's rows.
            pub(crate) const ALL: &[Behavior] = &[$(Behavior::$behavior),*];

            #[inline(always)]
            fn row(self) -> &'static TileType {
                const ROWS: &[TileType] = &[
                    $(TileType { behavior: Behavior::$behavior, $($property: $value,)* ..DEFAULTS }),*
                ];
                &ROWS[self as usize]
            }
        }
    };
}

tile_table! {
    /// It does nothing.
    Scenery { names: &["scenery", "sky", "air"], styles: &["scenery"] }
    /// It is collected.
    Coin { names: &["coin"], styles: &["coin"], symbol: Some('o'), contents: Contents::LooseCoin }
    /// Touching its lower half hurts.
    Spikes {
        names: &["spikes"], styles: &["spikes"], symbol: Some('^'),
        damage: Some(Damage::Hurts(EventKind::Spiked)),
    }
    /// It kills whatever sinks into it.
    Lava {
        names: &["lava"], styles: &["lava"], symbol: Some('%'),
        damage: Some(Damage::Kills(EventKind::Burned)),
    }
    /// It is stood on, and passed through from below and from the sides.
    Platform { names: &["platform"], styles: &["platform"], symbol: Some('='), shape: Shape::OneWay }
    /// It is solid, until a big player hits it from below. In an arena it is a crate.
    Brick {
        names: &["brick"], styles: &["bricks"], symbol: Some('B'),
        shape: Shape::Solid, is_breakable: true,
    }
    /// It is solid.
    Ground { names: &["ground", "solid"], styles: &["ground"], symbol: Some('#'), shape: Shape::Solid }
    /// It is solid, and gives a coin to each player who hits it.
    Prize {
        names: &["prize"], styles: &["chance"], symbol: Some('?'),
        shape: Shape::Solid, contents: Contents::Coin,
    }
    /// A prize block with a power-up: growth, or acorns for a player who is already big.
    PowerPrize {
        names: &["prize-power"], styles: &["chance"], symbol: Some('!'),
        shape: Shape::Solid, contents: Contents::Item { if_small: Item::Grow, if_big: Item::Throw },
    }
    /// A prize block with a star, which makes a player invincible for a while.
    StarPrize {
        names: &["prize-star"], styles: &["chance"], symbol: Some('*'),
        shape: Shape::Solid, contents: Contents::Item { if_small: Item::Star, if_big: Item::Star },
    }
    /// It rises to the right at 45°.
    SlopeUp {
        names: &["slope-up"], styles: &["slope-up"], symbol: Some('/'), version: 2,
        shape: Shape::Slope(Slope { left: 0, right: 16 }),
    }
    /// It falls to the right at 45°.
    SlopeDown {
        names: &["slope-down"], styles: &["slope-down"], symbol: Some('\\'), version: 2,
        shape: Shape::Slope(Slope { left: 16, right: 0 }),
    }
    /// The first cell of a gentle slope that rises to the right.
    SlopeUp1 {
        names: &["slope-up-1"], styles: &["slope-up-1"], symbol: Some('u'), version: 2,
        shape: Shape::Slope(Slope { left: 0, right: 8 }),
    }
    /// The second cell of a gentle slope that rises to the right.
    SlopeUp2 {
        names: &["slope-up-2"], styles: &["slope-up-2"], symbol: Some('U'), version: 2,
        shape: Shape::Slope(Slope { left: 8, right: 16 }),
    }
    /// The first cell of a gentle slope that falls to the right.
    SlopeDown1 {
        names: &["slope-down-1"], styles: &["slope-down-1"], symbol: Some('D'), version: 2,
        shape: Shape::Slope(Slope { left: 16, right: 8 }),
    }
    /// The second cell of a gentle slope that falls to the right.
    SlopeDown2 {
        names: &["slope-down-2"], styles: &["slope-down-2"], symbol: Some('d'), version: 2,
        shape: Shape::Slope(Slope { left: 8, right: 0 }),
    }
    /// It is solid and slippery. In an arena it is a floor.
    Ice {
        names: &["ice"], styles: &["ice"], symbol: Some('I'), version: 2,
        shape: Shape::Solid, surface: Surface::Slippery, is_arena_floor: true,
    }
    /// It is solid, and carries what stands on it to the left. In an arena it is a floor.
    ConveyorLeft {
        names: &["conveyor-left"], styles: &["conveyor-left"], symbol: Some('<'), version: 2,
        shape: Shape::Solid, push: Some(Facing::Left), is_arena_floor: true,
    }
    /// It is solid, and carries what stands on it to the right. In an arena it is a floor.
    ConveyorRight {
        names: &["conveyor-right"], styles: &["conveyor-right"], symbol: Some('>'), version: 2,
        shape: Shape::Solid, push: Some(Facing::Right), is_arena_floor: true,
    }
    /// An arena's floor that carries what stands on it upward.
    ConveyorUp {
        names: &["conveyor-up"], styles: &["conveyor-up"], symbol: Some('A'), version: 2,
        push: Some(Facing::Up), is_arena_floor: true,
    }
    /// An arena's floor that carries what stands on it downward.
    ConveyorDown {
        names: &["conveyor-down"], styles: &["conveyor-down"], symbol: Some('V'), version: 2,
        push: Some(Facing::Down), is_arena_floor: true,
    }
    /// An arena's floor that moves what steps on it to another teleporter.
    Teleporter {
        names: &["teleporter"], styles: &["teleporter"], symbol: Some('T'), version: 2,
        surface: Surface::Teleporting, is_arena_floor: true,
    }
    /// It is climbed, and its top can be stood on.
    Ladder {
        names: &["ladder"], styles: &["ladder"], symbol: Some('H'), version: 2,
        shape: Shape::Ladder,
    }
    /// It is solid. A player can slide down its side, and jump from it.
    Grip {
        names: &["grip"], styles: &["grip"], symbol: Some('|'), version: 2,
        shape: Shape::Solid, surface: Surface::Grip,
    }
    /// It is solid until shortly after a player stands on it, and later comes back.
    Crumble {
        names: &["crumble"], styles: &["crumble"], symbol: Some(':'), version: 2,
        shape: Shape::Solid, surface: Surface::Crumbling,
    }
    /// It hides what is behind it until a player is inside.
    Cover {
        names: &["cover"], styles: &["cover"], symbol: Some('&'), version: 2,
        shape: Shape::Cover,
    }
    /// A cell of a `door` entity, which is solid unless the door is open. No file can paint it.
    #[doc(hidden)]
    ClosedDoor { names: &["closed-door"], version: 2, shape: Shape::Solid }
}

/// Water has no behaviour of its own, because it shares cells with coins and platforms on other
/// layers. Level files and the wire identify it by its styles.
const WATER: TileType =
    TileType { styles: &["water", "waves"], symbol: Some('~'), medium: Medium::Water, ..DEFAULTS };

const DEFAULTS: TileType = TileType {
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
    version: u8,
    shape: Shape,
    surface: Surface,
    /// The direction in which it carries a body.
    push: Option<Facing>,
    /// Whether it is walked on in an arena, whatever its shape from the side.
    is_arena_floor: bool,
    is_breakable: bool,
    pub(crate) medium: Medium,
    damage: Option<Damage>,
    contents: Contents,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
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
enum Surface {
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
enum Contents {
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
