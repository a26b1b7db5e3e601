//! The tile table: what each tile does, and what it is called in files and on the wire.

use super::tile_type::{Contents, Damage, Medium, Shape, Slope, Surface, TileType};
use crate::core::{EventKind, Facing, Item};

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
            pub(super) fn row(self) -> &'static TileType {
                const ROWS: &[TileType] = &[
                    $(TileType { behavior: Behavior::$behavior, $($property: $value,)* ..TileType::DEFAULTS }),*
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
pub(super) const WATER: TileType = TileType {
    styles: &["water", "waves"],
    symbol: Some('~'),
    medium: Medium::Water,
    ..TileType::DEFAULTS
};
