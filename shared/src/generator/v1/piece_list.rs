//! The files of the pieces, by folder. A file that is not listed is never used.

/// A piece's name, and the text of its file.
type File = (&'static str, &'static str);

macro_rules! folders {
    ($($folder:literal: $($name:literal)+;)+) => {
        &[$(($folder, &[$(($name, include_str!(concat!(
            "../../../pieces/1/", $folder, "/", $name, ".json"
        )))),+])),+]
    };
}

pub(super) static FOLDERS: &[(&str, &[File])] = folders! {
    "arena-centre-15": "1-cross" "1-pillar" "1-plaza" "2-portal" "2-rink" "3-keep";
    "arena-centre-19": "1-maze" "1-pillar" "1-plaza" "2-portal" "2-rink" "3-belt" "3-floe";
    "arena-centre-27": "1-pillar" "1-plaza" "2-portal" "2-rink" "3-belt";
    "arena-rim-15": "1-bastions" "1-hedges" "1-lattice" "2-nooks";
    "arena-rim-19": "1-bastions" "1-hedges" "1-lattice" "2-nooks";
    "arena-rim-27": "1-bastions" "1-hedges" "2-nooks";
    "bats": "1-along-roost" "1-down-thread" "1-landmark-stalactite" "1-roads-gallery" "1-roost"
        "1-thread" "1-up-roost" "2-along-thread" "2-gallery" "2-landmark-ring-cave" "2-stairs"
        "2-webs" "3-along-chasm" "3-chasm" "3-low-road" "3-up-roost" "4-along-ledge" "4-colony"
        "4-landmark-stacks" "4-ledges" "5-lair";
    "belts": "1-along-walkway" "1-down-step" "1-landmark-mill" "1-roads-decks" "1-steps" "1-up-step"
        "1-walkway" "2-along-launch" "2-climb" "2-landmark-quarry" "2-launch" "2-two-decks"
        "3-along-ledge" "3-floating" "3-sorter" "3-up-ledge" "4-along-sorter" "4-barrage"
        "4-landmark-trestle" "4-zigzag" "5-shredder";
    "cacti": "1-along-dip" "1-down-mesa" "1-landmark-pyramid" "1-lone" "1-roads-awnings"
        "1-sheltered" "1-up-mesa" "2-along-mound" "2-landmark-stone-arch" "2-mesa" "2-pair"
        "2-tortoise" "3-along-island" "3-gulch" "3-ledge" "3-up-mesa" "4-along-pillar"
        "4-landmark-buttes" "4-pillars" "4-thicket" "5-badlands";
    "cannons": "1-along-trench" "1-down-wall" "1-landmark-ziggurat" "1-overhead" "1-roads-gantry"
        "1-trench" "1-up-wall" "2-along-bunker" "2-battery" "2-foxholes" "2-landmark-gatehouse"
        "2-ramparts" "3-along-spikes" "3-crossfire" "3-staircase" "3-up-wall" "4-along-moat"
        "4-broadside" "4-causeway" "4-landmark-keep" "5-gauntlet";
    "crumble": "1-along-planks" "1-down-floor" "1-landmark-viaduct" "1-planks" "1-roads-gangway"
        "1-stairs" "1-up-stair" "2-along-spikes" "2-bridge" "2-landmark-crag" "2-stepping"
        "2-trapdoor" "3-along-stones" "3-ascent" "3-lava-hop" "3-up-stones" "4-along-stones"
        "4-landmark-arch" "4-slivers" "4-under-fire" "5-collapse";
    "doors": "1-along-wall" "1-down-ladder" "1-landmark-keep" "1-latch" "1-loft" "1-roads-scaffold"
        "1-up-ladder" "2-along-latch" "2-cellar" "2-landmark-covered-bridge" "2-plate" "2-scaffold"
        "3-along-rungs" "3-rungs" "3-two-keys" "3-up-rung" "4-along-plate" "4-guardroom"
        "4-landmark-twin-spires" "4-sprint" "5-dungeon";
    "flyers": "1-along-hollow" "1-down-swoop" "1-hollow" "1-landmark-overhang" "1-meadow"
        "1-roads-canopy" "1-up-perch" "2-along-gap" "2-canopy" "2-gaps" "2-hillside"
        "2-landmark-stump" "3-along-perch" "3-curtain" "3-patrols" "3-up-perch" "4-along-curtain"
        "4-crosswind" "4-landmark-drifting-rocks" "4-stepping-stones" "5-swarm";
    "friends": "1-high-shelf" "1-lookout" "1-table" "2-island" "2-strongroom" "3-perch";
    "frogs": "1-along-dip" "1-dip" "1-down-bank" "1-landmark-lake" "1-lawn" "1-roads-boughs"
        "1-up-bank" "2-along-pool" "2-chorus" "2-landmark-cascade" "2-pools" "2-terraces"
        "3-along-island" "3-crossing" "3-islands" "3-up-bank" "4-along-pad" "4-bramble"
        "4-landmark-gallery" "4-lily-pads" "5-bog";
    "geysers": "1-along-wall" "1-down-basin" "1-first-jet" "1-fountains" "1-landmark-hot-springs"
        "1-roads-plumes" "1-up-jet" "2-along-pit" "2-high-road" "2-landmark-blowhole" "2-pit"
        "2-terraces" "3-along-vent" "3-stacks" "3-thorn-vents" "3-up-jet" "4-along-vents"
        "4-landmark-volcano" "4-spires" "4-wave" "5-boiler";
    "ice": "1-along-rink" "1-down-chute" "1-landmark-tongue" "1-pond" "1-roads-shelves" "1-run-up"
        "1-up-terrace" "2-along-floe" "2-chute" "2-floes" "2-landmark-ski-jump" "2-terraces"
        "3-along-shelf" "3-shelves" "3-thorns" "3-up-shelf" "4-along-slivers" "4-downhill"
        "4-landmark-seracs" "4-slivers" "5-needles";
    "icicles": "1-along-drip" "1-down-chute" "1-first-drip" "1-grotto" "1-landmark-rock-shelter"
        "1-roads-gallery" "1-up-step" "2-along-rink" "2-landmark-cornice" "2-rink" "2-row" "2-steps"
        "3-along-crevasse" "3-crevasses" "3-slide" "3-up-step" "4-along-ledge" "4-fangs"
        "4-landmark-crevasse" "4-ledges" "5-thaw";
    "landmarks": "1-glacier-mountain" "2-canyon-hook" "2-forest-dive" "3-castle-belfry"
        "3-cave-mine" "3-cave-rotten-floors" "3-sky-outcrops" "4-glacier-chimneys";
    "lifts": "1-along-ditch" "1-down-hoist" "1-ferry" "1-hoist" "1-landmark-overhang"
        "1-roads-cableway" "1-up-hoist" "2-along-ferry" "2-crossing" "2-islet" "2-landmark-stacks"
        "2-slant" "3-along-pistons" "3-hurdle" "3-pistons" "3-up-slant" "4-along-flyer"
        "4-landmark-undercut" "4-relay" "4-swarm" "5-scissors";
    "pipes": "1-along-hedge" "1-down-step" "1-garden" "1-landmark-warren" "1-roads-gallery"
        "1-sunken" "1-up-step" "2-along-pair" "2-hedge" "2-landmark-chimneys" "2-organ"
        "2-staircase" "3-along-stilt" "3-gallery" "3-stilts" "3-up-stilt" "4-along-stilts"
        "4-descent" "4-landmark-branches" "4-thicket" "5-chasm";
    "presses": "1-alcove" "1-along-press" "1-down-step" "1-first-press" "1-landmark-stamp-hall"
        "1-roads-gantry" "1-up-step" "2-along-pair" "2-landmark-foundry" "2-ride" "2-row" "2-steps"
        "3-along-lava" "3-belt" "3-stampers" "3-up-step" "4-along-belt" "4-hall" "4-islands"
        "4-landmark-furnace" "5-forge";
    "puffers": "1-along-hollow" "1-down-hollow" "1-first-bounce" "1-hollow" "1-landmark-table-rocks"
        "1-roads-shelves" "1-up-ledge" "2-along-gap" "2-gap" "2-high-road" "2-landmark-hollow-tor"
        "2-ledges" "3-along-pair" "3-drifters" "3-pair" "3-up-gap" "4-along-drifter" "4-crosswind"
        "4-landmark-broken-bridge" "4-stairway" "5-archipelago";
    "secret": "1-back-door" "1-behind-the-pool" "1-cellar" "1-ditch-end" "1-pipe-room"
        "1-spring-loft" "1-under-the-steps" "2-brick-floor" "2-false-floor" "2-under-the-bridge"
        "3-between-spikes" "3-crawlway" "3-under-the-ledge";
    "shells": "1-alley" "1-along-alley" "1-down-skittles" "1-landmark-dell" "1-roads-bricks"
        "1-skittles" "1-up-pen" "2-along-pen" "2-brickyard" "2-downhill" "2-landmark-hairpin"
        "2-pens" "3-along-island" "3-islands" "3-two-floors" "3-up-pen" "4-along-hedgehogs"
        "4-hedgerow" "4-landmark-terraces" "4-rebound" "5-ricochet";
    "slopes": "1-along-hump" "1-down-slide" "1-knoll" "1-landmark-barrow" "1-roads-vale" "1-rollers"
        "1-up-bank" "2-along-kicker" "2-bowl" "2-landmark-breaker" "2-ridge" "2-saddle"
        "3-along-ramp" "3-sawtooth" "3-ski-jump" "3-up-ramp" "4-along-fin" "4-brambles"
        "4-landmark-volcano" "4-overlook" "5-knife-edge";
    "springs": "1-along-wall" "1-ditches" "1-down-ditch" "1-first-hop" "1-landmark-tables"
        "1-roads-shelves" "1-up-ledge" "2-along-pad" "2-high-shelf" "2-landmark-watchtower"
        "2-over-the-wall" "2-stepped" "3-along-thorns" "3-stepping-pads" "3-thorn-hop" "3-up-pad"
        "4-along-flyer" "4-landmark-boulders" "4-stairway" "4-swarm" "5-long-flight";
    "water": "1-along-pool" "1-down-dive" "1-ford" "1-landmark-tarns" "1-pond" "1-roads-piers"
        "1-up-lock" "2-along-pike" "2-landmark-island" "2-reef" "2-two-pools" "2-under-the-rock"
        "3-along-rock" "3-shoal" "3-sump" "3-up-lock" "4-along-urchins" "4-landmark-sluices"
        "4-narrows" "4-urchins" "5-pike-run";
};
