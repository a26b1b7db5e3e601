//! The campaign's six worlds.

/// Five built-in levels, of which the last has a boss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CampaignWorld {
    /// The name of its folder in `levels`.
    pub name: &'static str,
    /// In the order of play.
    pub levels: [&'static str; 5],
}

/// In the order of play.
pub const WORLDS: [CampaignWorld; 6] = [
    CampaignWorld {
        name: "meadow",
        levels: ["clover-run", "shell-alley", "bramble-hills", "leapfrog-wood", "tusker-glade"],
    },
    CampaignWorld {
        name: "cave",
        levels: ["echo-maze", "sunken-grotto", "rubble-shaft", "glimmer-cave", "burrow-deep"],
    },
    CampaignWorld {
        name: "sky",
        levels: ["spring-heights", "puffer-tower", "sleet-mill", "cloud-ferry", "storm-roost"],
    },
    CampaignWorld {
        name: "castle",
        levels: ["latch-keep", "press-works", "cannon-keep", "lava-barge", "ember-throne"],
    },
    CampaignWorld {
        name: "canyon",
        levels: ["boulder-run", "tortoise-trail", "mesa-climb", "cactus-gulch", "scorpion-den"],
    },
    CampaignWorld {
        name: "glacier",
        levels: ["icicle-pass", "avalanche-slope", "wisp-halls", "crevasse-drop", "aurora-summit"],
    },
];

/// The names of the campaign's levels, in the order of play.
pub fn level_names() -> impl Iterator<Item = &'static str> + Clone {
    WORLDS.iter().flat_map(|world| world.levels)
}
