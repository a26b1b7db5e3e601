//! The ideas that a platform level can have, the looks that suit each, and the words of its title.

use super::motif::Motif::{self, Flies, Floor, Hangs, Stands};
use super::themes::{CANYON, CASTLE, CAVE, DUNGEON, FOREST, GLACIER, Look, MEADOW, SKY};
use crate::level::Behavior;

#[derive(Clone, Copy)]
pub(super) struct Idea {
    pub(super) folder: &'static str,
    pub(super) motif: Motif,
    pub(super) looks: &'static [&'static Look],
    pub(super) words: &'static [&'static str],
}

const fn idea(
    folder: &'static str,
    motif: Motif,
    looks: &'static [&'static Look],
    words: &'static [&'static str],
) -> Idea {
    Idea { folder, motif, looks, words }
}

#[rustfmt::skip]
pub(super) const IDEAS: &[Idea] = &[
    idea("slopes", Stands("walker"), &[&MEADOW, &MEADOW, &FOREST, &CANYON, &GLACIER], &["Tumble", "Sled", "Switchback", "Ramp", "Chute"]),
    idea("springs", Stands("spring"), &[&MEADOW, &SKY, &FOREST], &["Bounce", "Coil", "Vault", "Spring", "Skip"]),
    idea("pipes", Stands("walker"), &[&MEADOW, &CAVE, &FOREST, &CANYON], &["Snapper", "Spout", "Drain", "Funnel", "Nipper"]),
    idea("cannons", Stands("walker"), &[&CASTLE, &DUNGEON, &CANYON, &SKY], &["Volley", "Powder", "Salvo", "Cannon", "Siege"]),
    idea("lifts", Stands("walker"), &[&SKY, &CAVE, &CANYON, &CASTLE], &["Ferry", "Hoist", "Pulley", "Shuttle", "Winch"]),
    idea("ice", Floor(Behavior::Ice), &[&GLACIER, &GLACIER, &SKY], &["Skate", "Sleet", "Slither", "Glaze", "Skid"]),
    idea("belts", Floor(Behavior::ConveyorRight), &[&CASTLE, &SKY, &CAVE], &["Treadle", "Cog", "Roller", "Belt", "Freight"]),
    idea("crumble", Stands("walker"), &[&CAVE, &CANYON, &CASTLE, &FOREST], &["Rubble", "Shale", "Crumble", "Tremor", "Gravel"]),
    idea("water", Stands("walker"), &[&MEADOW, &CAVE, &FOREST], &["Minnow", "Ripple", "Paddle", "Lagoon", "Pike"]),
    idea("shells", Stands("shell"), &[&MEADOW, &MEADOW, &FOREST, &CANYON], &["Snail", "Skittle", "Ricochet", "Whorl", "Shell"]),
    idea("flyers", Flies("flyer"), &[&SKY, &MEADOW, &FOREST], &["Flutter", "Swarm", "Hover", "Feather", "Wing"]),
    idea("doors", Stands("walker"), &[&CASTLE, &DUNGEON, &CAVE], &["Latch", "Lever", "Ladder", "Bolt", "Warden"]),
    idea("frogs", Stands("frog"), &[&FOREST, &MEADOW], &["Frog", "Croak", "Tadpole", "Hopper", "Lily"]),
    idea("cacti", Stands("cactus"), &[&CANYON], &["Thorn", "Prickle", "Cactus", "Needle", "Bristle"]),
    idea("geysers", Stands("walker"), &[&CANYON, &GLACIER, &SKY], &["Geyser", "Steam", "Kettle", "Plume", "Vent"]),
    idea("puffers", Flies("puffer"), &[&SKY, &GLACIER], &["Puffer", "Bobbin", "Balloon", "Drift", "Bubble"]),
    idea("presses", Stands("walker"), &[&CASTLE, &CASTLE, &DUNGEON], &["Anvil", "Piston", "Hammer", "Stamp", "Forge"]),
    idea("bats", Hangs("bat"), &[&CAVE, &CAVE, &CASTLE], &["Bat", "Swoop", "Cobweb", "Roost", "Lurker"]),
    idea("icicles", Hangs("icicle"), &[&GLACIER, &GLACIER, &CAVE], &["Icicle", "Shard", "Splinter", "Drip", "Crystal"]),
];
