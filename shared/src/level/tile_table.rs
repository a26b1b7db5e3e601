//! The tile table: what each tile does, and what it is called in files and on the wire.
//!
//! Other code asks for a property, such as [`Behavior::is_solid`], and does not name a tile.

use crate::core::{EventKind, Item, Power};

macro_rules! tile_table {
    ($($(#[$doc:meta])* $behavior:ident { $($property:ident: $value:expr),* $(,)? })*) => {
        /// What a tile does. Where layers overlap, the one later in this list wins.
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
    shape: Shape::Open,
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
    shape: Shape,
    is_breakable: bool,
    pub(crate) medium: Medium,
    damage: Option<Damage>,
    contents: Contents,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Open,
    /// Stops only a body that falls onto it.
    OneWay,
    Solid,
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
        Behavior::ALL.iter().map(|behavior| behavior.row()).chain([&WATER])
    }
}

impl Behavior {
    /// Every name that a level file can use for a behaviour.
    pub(crate) fn names<'a>() -> impl Iterator<Item = &'a str> + Clone {
        Behavior::ALL.iter().flat_map(|behavior| behavior.row().names).map(|name| &**name)
    }

    pub(crate) fn named(name: &str) -> Option<Behavior> {
        Behavior::ALL.iter().copied().find(|behavior| behavior.row().names.contains(&name))
    }

    pub(crate) fn name(self) -> &'static str {
        self.row().names[0]
    }

    /// The name of its default sprite.
    #[doc(hidden)]
    pub fn style(self) -> &'static str {
        self.row().styles[0]
    }

    /// Where layers overlap, the behaviour with the highest precedence wins.
    pub(crate) fn precedence(self) -> u8 {
        self as u8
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
        self.row().shape != Shape::Open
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
