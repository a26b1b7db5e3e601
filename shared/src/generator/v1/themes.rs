//! The looks that a platform level can have, and the words of its title.

use std::ops::RangeInclusive;

use super::shapes::{
    BUSH, FENCE, FIR, FIRS, FLOWER, FLOWERS, GIANT_TREE, GRASS, HEDGE, HILL, HILLOCK, LOW_TREE,
    ROCK, RUIN, SAPLING, Shape, TALL_TREE, TOWER, TREE, TUFT, TURRET, WIDE_TREE,
};
use Climb::{Cliff, Slopes, Steps};
use Feature::{Bridge, Hill, Lawn, Pits, Pond};

/// In each list, what is repeated is more likely.
pub(super) struct Look {
    pub(super) name: &'static str,
    pub(super) base: Base,
    pub(super) roof: Roof,
    /// The chance in percent of a notch in a ceiling.
    pub(super) roughness: i32,
    /// The rows of ground that are added under the lowest piece.
    pub(super) depths: RangeInclusive<i32>,
    /// The rows by which each stretch tends to rise. A level has one of these.
    pub(super) drifts: &'static [i32],
    pub(super) climbs: &'static [Climb],
    /// A level uses each entry at most once. With more entries, it has more features.
    pub(super) features: &'static [Feature],
    /// The low plants, which are anywhere, and the tall things that stand in groups.
    pub(super) plants: &'static [Shape],
    pub(super) groves: &'static [&'static [Shape]],
    /// The chance in percent of a plant on a cell of a grove. With more, there are also more groves.
    pub(super) lushness: i32,
    /// The style of what hangs from a ceiling, and its chance in percent.
    pub(super) hanging: (&'static str, i32),
    /// The chance in percent of a pillar where a ledge is above, and of a trunk where nothing is.
    pub(super) pillars: i32,
    pub(super) trunks: i32,
    /// Whether its pits widen downward, and its high roads are ledges of rock.
    pub(super) is_rocky: bool,
    pub(super) has_ice: bool,
    pub(super) has_clouds: bool,
    pub(super) moods: &'static [&'static str],
    pub(super) places: &'static [&'static str],
}

impl Look {
    /// Masonry has straight lines.
    pub(super) fn is_built(&self) -> bool {
        self.roughness == 0
    }
}

/// How a stretch goes up or down.
#[derive(Clone, Copy)]
pub(super) enum Climb {
    Slopes,
    Steps,
    Cliff,
}

/// What is in the middle of a stretch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Feature {
    /// Only a way up or down, or a checkpoint.
    Plain,
    Start,
    Goal,
    Lawn,
    Hill,
    Pond,
    Bridge,
    Pits,
    /// A high road and a low one.
    Ledges,
    Switchback,
}

/// What is under the course.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Base {
    Land,
    /// Land whose pits have lava.
    Lava,
    /// Land whose pits have a floor of spikes.
    Spikes,
    Islands,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Roof {
    /// Open sky, but for a hill over each piece that has its own roof.
    Hills,
    /// Buildings with back walls, which the course goes into and out of.
    Halls,
    /// Rock or masonry up to the top of the level.
    Solid,
}

pub(super) const LOOKS: &[&Look] = &[&MEADOW, &CAVE, &SKY, &CASTLE, &FOREST, &CANYON, &GLACIER];

#[rustfmt::skip]
pub(super) const MEADOW: Look = Look {
    name: "meadow",
    roughness: 25,
    depths: 0..=1,
    drifts: &[0],
    climbs: &[Slopes, Slopes, Slopes, Steps],
    features: &[Lawn, Hill, Hill, Hill, Hill, Hill, Hill, Pond, Bridge, Pits, Pits],
    plants: &[TUFT, TUFT, FLOWER, FLOWER, FLOWERS, ROCK, SAPLING, BUSH],
    groves: &[&[TREE, TALL_TREE, BUSH], &[TREE, FENCE], &[HILLOCK, HILL], &[HILLOCK, BUSH]],
    base: Base::Land,
    roof: Roof::Hills,
    lushness: 48,
    hanging: ("vine", 20),
    pillars: 0,
    trunks: 0,
    is_rocky: false,
    has_ice: false,
    has_clouds: true,
    moods: &["Sunny", "Breezy", "Dewy", "Lazy", "Golden", "Merry", "Mellow", "Little", "Daisy", "Honey"],
    places: &["Downs", "Fields", "Lane", "Pasture", "Vale", "Green", "Common", "Acres", "Heath", "Dale"],
};

#[rustfmt::skip]
pub(super) const FOREST: Look = Look {
    name: "forest",
    depths: 1..=3,
    features: &[Lawn, Hill, Hill, Pond, Bridge, Pits],
    plants: &[TUFT, TUFT, GRASS, GRASS, FLOWER, FLOWERS, ROCK, SAPLING, BUSH, HEDGE],
    groves: &[&[TREE, TALL_TREE, GIANT_TREE], &[GIANT_TREE, WIDE_TREE], &[TREE, HEDGE], &[HEDGE, FENCE]],
    lushness: 70,
    hanging: ("vine", 40),
    pillars: 70,
    trunks: 22,
    has_clouds: false,
    moods: &["Mossy", "Shady", "Tangled", "Misty", "Old", "Fern", "Quiet", "Wild", "Hazel", "Dappled"],
    places: &["Wood", "Glade", "Thicket", "Grove", "Copse", "Hollow", "Trail", "Dell", "Brake", "Wilds"],
    ..MEADOW
};

#[rustfmt::skip]
pub(super) const CANYON: Look = Look {
    name: "canyon",
    depths: 3..=7,
    drifts: &[0, 0, 0, -8, 7],
    climbs: &[Slopes, Slopes, Slopes, Slopes, Cliff],
    features: &[Lawn, Hill, Hill, Pond, Pits, Pits],
    plants: &[TUFT, TUFT, GRASS, FLOWER, ROCK, ROCK, SAPLING, BUSH, TREE, TALL_TREE],
    groves: &[&[TREE, TALL_TREE], &[TALL_TREE, BUSH], &[TREE, FENCE], &[HILLOCK, HILL], &[HILL, TALL_TREE], &[RUIN, FENCE, ROCK]],
    lushness: 60,
    hanging: ("vine", 10),
    pillars: 80,
    is_rocky: true,
    moods: &["Dusty", "Red", "Dry", "Baked", "Lonely", "Copper", "Noon", "Rusty", "Windy", "Amber"],
    places: &["Gulch", "Mesa", "Butte", "Gorge", "Flats", "Bluff", "Ravine", "Wash", "Rim", "Basin"],
    ..MEADOW
};

#[rustfmt::skip]
pub(super) const GLACIER: Look = Look {
    name: "glacier",
    depths: 3..=6,
    drifts: &[0, 0, -9, 10, 10],
    climbs: &[Slopes],
    features: &[Lawn, Hill, Hill, Pond, Pits],
    plants: &[TUFT, FLOWER, ROCK, SAPLING, SAPLING, BUSH, FIR],
    groves: &[&[FIR, FIRS], &[FIR, LOW_TREE], &[FIRS, LOW_TREE], &[HILLOCK, HILL, FIR]],
    lushness: 69,
    hanging: ("vine", 8),
    pillars: 70,
    is_rocky: true,
    has_ice: true,
    moods: &["Frosty", "White", "Bitter", "Polar", "Pale", "Silent", "Blue", "Winter", "North", "Snowy"],
    places: &["Pass", "Shelf", "Floe", "Ridge", "Fjord", "Tundra", "Peak", "Col", "Cap", "Wastes"],
    ..MEADOW
};

#[rustfmt::skip]
pub(super) const SKY: Look = Look {
    name: "sky",
    depths: 0..=0,
    drifts: &[0, 0, 0, -4, 4],
    climbs: &[Slopes, Slopes, Cliff],
    features: &[Lawn, Hill, Pits, Pits],
    plants: &[TUFT, TUFT, FLOWER, ROCK, SAPLING, BUSH, BUSH],
    groves: &[&[TREE, TALL_TREE], &[TALL_TREE, GIANT_TREE, HEDGE], &[HEDGE, FENCE]],
    base: Base::Islands,
    lushness: 30,
    hanging: ("vine", 16),
    pillars: 0,
    moods: &["Lofty", "Dawn", "Rosy", "Airy", "High", "Gusty", "Dizzy", "Sunset", "Floating", "Far"],
    places: &["Isles", "Heights", "Skyway", "Reach", "Perch", "Steps", "Aerie", "Crossing", "Span", "Tops"],
    ..MEADOW
};

#[rustfmt::skip]
pub(super) const CAVE: Look = Look {
    name: "cave",
    base: Base::Spikes,
    depths: 2..=4,
    drifts: &[0, 0, -5, 4],
    climbs: &[Slopes, Cliff, Cliff],
    features: &[Lawn, Hill, Hill, Pond, Pond, Pits],
    plants: &[TUFT, TUFT, FLOWER, FLOWER, FLOWERS, ROCK, ROCK, SAPLING],
    groves: &[&[LOW_TREE, BUSH], &[TREE, BUSH, SAPLING], &[BUSH, FLOWERS]],
    roof: Roof::Solid,
    lushness: 42,
    hanging: ("vine", 22),
    pillars: 40,
    roughness: 15,
    has_clouds: false,
    moods: &["Deep", "Dim", "Echoing", "Glowing", "Damp", "Hidden", "Violet", "Lost", "Murky", "Low"],
    places: &["Cave", "Grotto", "Cavern", "Mine", "Tunnel", "Depths", "Den", "Warren", "Seam", "Gallery"],
    ..MEADOW
};

#[rustfmt::skip]
pub(super) const CASTLE: Look = Look {
    name: "castle",
    roughness: 0,
    depths: 2..=2,
    drifts: &[0],
    climbs: &[Steps, Steps, Cliff],
    features: &[Lawn, Lawn, Hill, Bridge, Pits, Pits],
    plants: &[TUFT, TUFT, FLOWER, ROCK, ROCK],
    groves: &[&[TOWER, TURRET], &[TOWER, FENCE], &[TURRET, FENCE], &[FENCE]],
    base: Base::Lava,
    roof: Roof::Halls,
    lushness: 36,
    hanging: ("chain", 5),
    pillars: 70,
    trunks: 0,
    is_rocky: false,
    has_ice: false,
    has_clouds: false,
    moods: &["Iron", "Grim", "Ember", "Black", "Smoky", "Midnight", "Ashen", "Stern", "Cinder", "Great"],
    places: &["Keep", "Fort", "Hall", "Bastion", "Ward", "Works", "Rampart", "Gate", "Citadel", "Hold"],
};

/// A castle that is all indoors.
pub(super) const DUNGEON: Look = Look { roof: Roof::Solid, groves: &[&[FENCE]], ..CASTLE };
