//! The files of the pieces, by folder. A file that is not listed is never used.

/// A piece's name, and the text of its file.
type File = (&'static str, &'static str);

macro_rules! folders {
    ($($folder:literal: $($name:literal)+;)+) => {
        &[$(($folder, &[$(($name, include_str!(concat!(
            "../../../../levels/pieces/1/", $folder, "/", $name, ".json"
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
    "bats": "1-landmark-stalactite" "1-roost" "1-thread" "2-gallery" "2-landmark-ring-cave"
        "2-stairs" "2-webs" "3-chasm" "3-low-road" "4-colony" "4-landmark-stacks" "4-ledges"
        "5-lair";
    "belts": "1-landmark-mill" "1-steps" "1-walkway" "2-climb" "2-landmark-quarry" "2-launch"
        "2-two-decks" "3-floating" "3-sorter" "4-barrage" "4-landmark-trestle" "4-zigzag"
        "5-shredder";
    "cacti": "1-landmark-pyramid" "1-lone" "1-sheltered" "2-landmark-stone-arch" "2-mesa" "2-pair"
        "2-tortoise" "3-gulch" "3-ledge" "4-landmark-buttes" "4-pillars" "4-thicket" "5-badlands";
    "cannons": "1-landmark-ziggurat" "1-overhead" "1-trench" "2-battery" "2-foxholes"
        "2-landmark-gatehouse" "2-ramparts" "3-crossfire" "3-staircase" "4-broadside" "4-causeway"
        "4-landmark-keep" "5-gauntlet";
    "crumble": "1-landmark-viaduct" "1-planks" "1-stairs" "2-bridge" "2-landmark-crag" "2-stepping"
        "2-trapdoor" "3-ascent" "3-lava-hop" "4-landmark-arch" "4-slivers" "4-under-fire"
        "5-collapse";
    "doors": "1-landmark-keep" "1-latch" "1-loft" "2-cellar" "2-landmark-covered-bridge" "2-plate"
        "2-scaffold" "3-rungs" "3-two-keys" "4-guardroom" "4-landmark-twin-spires" "4-sprint"
        "5-dungeon";
    "flyers": "1-hollow" "1-landmark-overhang" "1-meadow" "2-canopy" "2-gaps" "2-hillside"
        "2-landmark-stump" "3-curtain" "3-patrols" "4-crosswind" "4-landmark-drifting-rocks"
        "4-stepping-stones" "5-swarm";
    "friends": "1-high-shelf" "1-lookout" "1-table" "2-island" "2-strongroom" "3-perch";
    "frogs": "1-dip" "1-landmark-lake" "1-lawn" "2-chorus" "2-landmark-cascade" "2-pools"
        "2-terraces" "3-crossing" "3-islands" "4-bramble" "4-landmark-gallery" "4-lily-pads"
        "5-bog";
    "geysers": "1-first-jet" "1-fountains" "1-landmark-hot-springs" "2-high-road"
        "2-landmark-blowhole" "2-pit" "2-terraces" "3-stacks" "3-thorn-vents" "4-landmark-volcano"
        "4-spires" "4-wave" "5-boiler";
    "goal": "1-ditch" "1-leap" "1-slide" "1-stairs" "2-moat" "2-stairs" "3-drawbridge"
        "3-last-guard" "4-last-leap";
    "ice": "1-landmark-tongue" "1-pond" "1-run-up" "2-chute" "2-floes" "2-landmark-ski-jump"
        "2-terraces" "3-shelves" "3-thorns" "4-downhill" "4-landmark-seracs" "4-slivers"
        "5-needles";
    "icicles": "1-first-drip" "1-grotto" "1-landmark-rock-shelter" "2-landmark-cornice" "2-rink"
        "2-row" "2-steps" "3-crevasses" "3-slide" "4-fangs" "4-landmark-crevasse" "4-ledges"
        "5-thaw";
    "landmarks": "1-glacier-mountain" "2-canyon-hook" "2-forest-dive" "3-castle-belfry"
        "3-cave-mine" "3-cave-rotten-floors" "3-sky-outcrops" "4-glacier-chimneys";
    "lifts": "1-ferry" "1-hoist" "1-landmark-overhang" "2-crossing" "2-islet" "2-landmark-stacks"
        "2-slant" "3-hurdle" "3-pistons" "4-landmark-undercut" "4-relay" "4-swarm" "5-scissors";
    "pipes": "1-garden" "1-landmark-warren" "1-sunken" "2-hedge" "2-landmark-chimneys" "2-organ"
        "2-staircase" "3-gallery" "3-stilts" "4-descent" "4-landmark-branches" "4-thicket"
        "5-chasm";
    "presses": "1-alcove" "1-first-press" "1-landmark-stamp-hall" "2-landmark-foundry" "2-ride"
        "2-row" "2-steps" "3-belt" "3-stampers" "4-hall" "4-islands" "4-landmark-furnace" "5-forge";
    "puffers": "1-first-bounce" "1-hollow" "1-landmark-table-rocks" "2-gap" "2-high-road"
        "2-landmark-hollow-tor" "2-ledges" "3-drifters" "3-pair" "4-crosswind"
        "4-landmark-broken-bridge" "4-stairway" "5-archipelago";
    "secret": "1-back-door" "1-behind-the-pool" "1-cellar" "1-ditch-end" "1-pipe-room"
        "1-spring-loft" "1-under-the-steps" "2-brick-floor" "2-false-floor" "2-under-the-bridge"
        "3-between-spikes" "3-crawlway" "3-under-the-ledge";
    "shells": "1-alley" "1-landmark-dell" "1-skittles" "2-brickyard" "2-downhill"
        "2-landmark-hairpin" "2-pens" "3-islands" "3-two-floors" "4-hedgerow" "4-landmark-terraces"
        "4-rebound" "5-ricochet";
    "slopes": "1-knoll" "1-landmark-barrow" "1-rollers" "2-bowl" "2-landmark-breaker" "2-ridge"
        "2-saddle" "3-sawtooth" "3-ski-jump" "4-brambles" "4-landmark-volcano" "4-overlook"
        "5-knife-edge";
    "springs": "1-ditches" "1-first-hop" "1-landmark-tables" "2-high-shelf" "2-landmark-watchtower"
        "2-over-the-wall" "2-stepped" "3-stepping-pads" "3-thorn-hop" "4-landmark-boulders"
        "4-stairway" "4-swarm" "5-long-flight";
    "start": "1-arch" "1-lawn" "1-lookout" "1-steps" "1-terrace";
    "water": "1-ford" "1-landmark-tarns" "1-pond" "2-landmark-island" "2-reef" "2-two-pools"
        "2-under-the-rock" "3-shoal" "3-sump" "4-landmark-sluices" "4-narrows" "4-urchins"
        "5-pike-run";
};
