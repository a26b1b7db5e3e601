//! The ideas that a platform level can have, the looks that suit each, and the words of its title.

use std::ops::RangeInclusive;

use super::shapes::{
    BUSH, FENCE, FIR, FIRS, FLOWER, FLOWERS, GIANT_TREE, GRASS, HEDGE, HILL, HILLOCK, LOW_TREE,
    PILLAR, ROCK, RUIN, SAPLING, Shape, TALL_PILLAR, TALL_TREE, TOWER, TREE, TUFT, TURRET,
    WIDE_TREE,
};

#[derive(Clone, Copy)]
pub(super) struct Idea {
    pub(super) folder: &'static str,
    pub(super) looks: &'static [&'static Look],
    pub(super) words: &'static [&'static str],
}

const fn idea(
    folder: &'static str,
    looks: &'static [&'static Look],
    words: &'static [&'static str],
) -> Idea {
    Idea { folder, looks, words }
}

#[rustfmt::skip]
pub(super) const IDEAS: &[Idea] = &[
    idea("slopes", &[&MEADOW, &FOREST, &CANYON, &GLACIER], &["Tumble", "Sled", "Switchback", "Ramp", "Chute"]),
    idea("springs", &[&MEADOW, &SKY, &SKY, &FOREST], &["Bounce", "Coil", "Vault", "Spring", "Skip"]),
    idea("pipes", &[&MEADOW, &CAVE, &FOREST, &CANYON], &["Snapper", "Spout", "Drain", "Funnel", "Nipper"]),
    idea("cannons", &[&CASTLE, &CASTLE, &CANYON, &SKY], &["Volley", "Powder", "Salvo", "Cannon", "Siege"]),
    idea("lifts", &[&SKY, &SKY, &CAVE, &CANYON, &CASTLE], &["Ferry", "Hoist", "Pulley", "Shuttle", "Winch"]),
    idea("ice", &[&GLACIER, &GLACIER, &SKY], &["Skate", "Sleet", "Slither", "Glaze", "Skid"]),
    idea("belts", &[&CASTLE, &SKY, &CAVE], &["Treadle", "Cog", "Roller", "Belt", "Freight"]),
    idea("crumble", &[&CAVE, &CANYON, &CASTLE, &FOREST], &["Rubble", "Shale", "Crumble", "Tremor", "Gravel"]),
    idea("water", &[&MEADOW, &CAVE, &FOREST], &["Minnow", "Ripple", "Paddle", "Lagoon", "Pike"]),
    idea("shells", &[&MEADOW, &FOREST, &CANYON], &["Snail", "Skittle", "Ricochet", "Whorl", "Shell"]),
    idea("flyers", &[&SKY, &SKY, &MEADOW, &FOREST], &["Flutter", "Swarm", "Hover", "Feather", "Wing"]),
    idea("doors", &[&CASTLE, &CASTLE, &CAVE], &["Latch", "Lever", "Ladder", "Bolt", "Warden"]),
    idea("frogs", &[&FOREST, &FOREST, &MEADOW], &["Frog", "Croak", "Tadpole", "Hopper", "Lily"]),
    idea("cacti", &[&CANYON], &["Thorn", "Prickle", "Cactus", "Needle", "Bristle"]),
    idea("geysers", &[&CANYON, &GLACIER, &SKY, &CAVE], &["Geyser", "Steam", "Kettle", "Plume", "Vent"]),
    idea("puffers", &[&SKY, &SKY, &GLACIER], &["Puffer", "Bobbin", "Balloon", "Drift", "Bubble"]),
    idea("presses", &[&CASTLE], &["Anvil", "Piston", "Hammer", "Stamp", "Forge"]),
    idea("bats", &[&CAVE, &CAVE, &CASTLE], &["Bat", "Swoop", "Cobweb", "Roost", "Lurker"]),
    idea("icicles", &[&GLACIER, &GLACIER, &CAVE], &["Icicle", "Shard", "Splinter", "Drip", "Crystal"]),
];

pub(super) struct Look {
    pub(super) name: &'static str,
    pub(super) base: Base,
    pub(super) roof: Roof,
    /// How many columns a ceiling runs at one height.
    pub(super) roof_steps: RangeInclusive<i32>,
    /// The most rows between one such height and the next.
    pub(super) roof_drop: i32,
    /// One that is repeated is more likely.
    pub(super) outlines: &'static [Outline],
    /// What stands on the ground. One that is repeated is more likely.
    pub(super) plants: &'static [Shape],
    /// The chance in percent of a plant on a cell.
    pub(super) lushness: i32,
    /// The style of what hangs from a ceiling, and its chance in percent.
    pub(super) hanging: (&'static str, i32),
    /// The chance in percent of a pillar where a ledge is above, and of a trunk where nothing is.
    pub(super) pillars: i32,
    pub(super) trunks: i32,
    pub(super) has_wide_pits: bool,
    pub(super) has_ice: bool,
    pub(super) has_clouds: bool,
    pub(super) moods: &'static [&'static str],
    pub(super) places: &'static [&'static str],
}

/// The height above the start that each quarter of a level makes for.
type Outline = [i32; 4];

const FLAT: Outline = [0, 0, 0, 0];
const RIDGE: Outline = [0, 9, 0, 0];
const SUMMIT: Outline = [0, 0, 0, 14];
const DOWNHILL: Outline = [-8, -8, -8, -8];
const CLIMB: Outline = [8, 14, 20, 28];
const VALLEY: Outline = [-9, -12, -6, 4];

/// What is under the course.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Base {
    Land,
    /// Land whose pits have lava.
    Lava,
    Islands,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Roof {
    /// Open sky, but for the hills over pieces that have their own roof.
    Hills,
    /// Buildings with back walls, which the course goes into and out of.
    Halls,
    Cave,
}

pub(super) const LOOKS: &[&Look] = &[&MEADOW, &CAVE, &SKY, &CASTLE, &FOREST, &CANYON, &GLACIER];

#[rustfmt::skip]
const MEADOW: Look = Look {
    name: "meadow",
    base: Base::Land,
    roof: Roof::Hills,
    roof_steps: 2..=7,
    roof_drop: 1,
    outlines: &[FLAT, FLAT, RIDGE, SUMMIT],
    plants: &[TUFT, TUFT, FLOWER, FLOWER, FLOWERS, ROCK, SAPLING, BUSH, BUSH, FENCE, TREE, TREE, HILLOCK, HILLOCK, HILL],
    lushness: 26,
    hanging: ("vine", 20),
    pillars: 0,
    trunks: 0,
    has_wide_pits: false,
    has_ice: false,
    has_clouds: true,
    moods: &["Sunny", "Breezy", "Dewy", "Lazy", "Golden", "Merry", "Mellow", "Little", "Daisy", "Honey"],
    places: &["Downs", "Fields", "Lane", "Pasture", "Vale", "Green", "Common", "Acres", "Heath", "Dale"],
};

#[rustfmt::skip]
const FOREST: Look = Look {
    name: "forest",
    outlines: &[FLAT, RIDGE, SUMMIT],
    plants: &[TUFT, TUFT, GRASS, GRASS, FLOWER, FLOWERS, ROCK, ROCK, SAPLING, BUSH, HEDGE, FENCE, TREE, TALL_TREE, GIANT_TREE, GIANT_TREE, WIDE_TREE],
    lushness: 42,
    hanging: ("vine", 40),
    pillars: 70,
    trunks: 12,
    has_clouds: false,
    moods: &["Mossy", "Shady", "Tangled", "Misty", "Old", "Fern", "Quiet", "Wild", "Hazel", "Dappled"],
    places: &["Wood", "Glade", "Thicket", "Grove", "Copse", "Hollow", "Trail", "Dell", "Brake", "Wilds"],
    ..MEADOW
};

#[rustfmt::skip]
const CANYON: Look = Look {
    name: "canyon",
    outlines: &[FLAT, RIDGE, SUMMIT, DOWNHILL],
    plants: &[TUFT, GRASS, FLOWER, ROCK, ROCK, SAPLING, BUSH, FENCE, TREE, TALL_TREE, TALL_TREE, GIANT_TREE, TALL_PILLAR, RUIN, HILLOCK, HILL, HILL],
    lushness: 33,
    hanging: ("vine", 10),
    pillars: 80,
    has_wide_pits: true,
    moods: &["Dusty", "Red", "Dry", "Baked", "Lonely", "Copper", "Noon", "Rusty", "Windy", "Amber"],
    places: &["Gulch", "Mesa", "Butte", "Gorge", "Flats", "Bluff", "Ravine", "Wash", "Rim", "Basin"],
    ..MEADOW
};

#[rustfmt::skip]
const GLACIER: Look = Look {
    name: "glacier",
    outlines: &[FLAT, RIDGE, SUMMIT, DOWNHILL],
    plants: &[TUFT, FLOWER, ROCK, SAPLING, SAPLING, BUSH, FENCE, LOW_TREE, LOW_TREE, FIR, FIR, FIRS, FIRS, HILLOCK, HILL],
    lushness: 36,
    hanging: ("vine", 8),
    pillars: 70,
    has_wide_pits: true,
    has_ice: true,
    moods: &["Frosty", "White", "Bitter", "Polar", "Pale", "Silent", "Blue", "Winter", "North", "Snowy"],
    places: &["Pass", "Shelf", "Floe", "Ridge", "Fjord", "Tundra", "Peak", "Col", "Cap", "Wastes"],
    ..MEADOW
};

#[rustfmt::skip]
const SKY: Look = Look {
    name: "sky",
    base: Base::Islands,
    outlines: &[FLAT, SUMMIT, CLIMB, CLIMB, VALLEY],
    plants: &[TUFT, TUFT, FLOWER, ROCK, SAPLING, BUSH, BUSH, HEDGE, FENCE, TREE, TALL_TREE, TALL_TREE, GIANT_TREE],
    lushness: 27,
    hanging: ("vine", 16),
    pillars: 0,
    moods: &["Lofty", "Dawn", "Rosy", "Airy", "High", "Gusty", "Dizzy", "Sunset", "Floating", "Far"],
    places: &["Isles", "Heights", "Skyway", "Reach", "Perch", "Steps", "Aerie", "Crossing", "Span", "Tops"],
    ..MEADOW
};

#[rustfmt::skip]
const CAVE: Look = Look {
    name: "cave",
    roof: Roof::Cave,
    roof_drop: 2,
    outlines: &[FLAT, FLAT, RIDGE, DOWNHILL, VALLEY],
    plants: &[TUFT, TUFT, FLOWER, FLOWER, FLOWERS, ROCK, ROCK, SAPLING, BUSH, BUSH, LOW_TREE, TREE],
    lushness: 28,
    hanging: ("vine", 17),
    pillars: 5,
    has_clouds: false,
    moods: &["Deep", "Dim", "Echoing", "Glowing", "Damp", "Hidden", "Violet", "Lost", "Murky", "Low"],
    places: &["Cave", "Grotto", "Cavern", "Mine", "Tunnel", "Depths", "Den", "Warren", "Seam", "Gallery"],
    ..MEADOW
};

#[rustfmt::skip]
const CASTLE: Look = Look {
    name: "castle",
    base: Base::Lava,
    roof: Roof::Halls,
    roof_steps: 7..=16,
    roof_drop: 5,
    outlines: &[FLAT, FLAT, RIDGE, SUMMIT],
    plants: &[TUFT, TUFT, FLOWER, ROCK, ROCK, FENCE, FENCE, FENCE, PILLAR, TOWER, TOWER, TURRET],
    lushness: 15,
    hanging: ("chain", 5),
    pillars: 70,
    trunks: 0,
    has_wide_pits: false,
    has_ice: false,
    has_clouds: false,
    moods: &["Iron", "Grim", "Ember", "Black", "Smoky", "Midnight", "Ashen", "Stern", "Cinder", "Great"],
    places: &["Keep", "Fort", "Hall", "Bastion", "Ward", "Works", "Rampart", "Gate", "Citadel", "Hold"],
};
