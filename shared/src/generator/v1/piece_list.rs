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
    "ascent": "1-cliff-path" "1-mill" "1-mountain" "2-hook" "2-ladders" "2-spring-tower" "3-belfry"
        "3-outcrops" "4-chimneys";
    "bats": "1-roost" "1-thread" "2-gallery" "2-stairs" "2-webs" "3-chasm" "3-low-road" "4-colony"
        "4-ledges" "5-lair";
    "belts": "1-steps" "1-walkway" "2-climb" "2-launch" "2-two-decks" "3-floating" "3-sorter"
        "4-barrage" "4-zigzag" "5-shredder";
    "cacti": "1-lone" "1-sheltered" "2-mesa" "2-pair" "2-tortoise" "3-gulch" "3-ledge" "4-pillars"
        "4-thicket" "5-badlands";
    "cannons": "1-overhead" "1-trench" "2-battery" "2-foxholes" "2-ramparts" "3-crossfire"
        "3-staircase" "4-broadside" "4-causeway" "5-gauntlet";
    "crumble": "1-planks" "1-stairs" "2-bridge" "2-stepping" "2-trapdoor" "3-ascent" "3-lava-hop"
        "4-slivers" "4-under-fire" "5-collapse";
    "descent": "1-hanging-gardens" "1-long-slide" "1-switchback" "2-dive" "2-undercliff" "2-well"
        "3-mine" "3-rotten-floors" "4-crags";
    "doors": "1-latch" "1-loft" "2-cellar" "2-plate" "2-scaffold" "3-rungs" "3-two-keys"
        "4-guardroom" "4-sprint" "5-dungeon";
    "fall": "1-cliff" "1-long-slope" "1-slide" "1-terraces" "2-ramp" "2-shaft" "2-undercut"
        "3-ledges" "3-tumble" "4-pillars";
    "flyers": "1-hollow" "1-meadow" "2-canopy" "2-gaps" "2-hillside" "3-curtain" "3-patrols"
        "4-crosswind" "4-stepping-stones" "5-swarm";
    "friends": "1-high-shelf" "1-lookout" "1-vault" "2-cage" "2-strongroom" "3-gatehouse" "3-perch";
    "frogs": "1-dip" "1-lawn" "2-chorus" "2-pools" "2-terraces" "3-crossing" "3-islands" "4-bramble"
        "4-lily-pads" "5-bog";
    "geysers": "1-first-jet" "1-fountains" "2-high-road" "2-pit" "2-terraces" "3-stacks"
        "3-thorn-vents" "4-spires" "4-wave" "5-boiler";
    "goal": "1-glide" "1-lawn" "1-leap" "1-mound" "2-moat" "2-stairs" "3-drawbridge" "3-last-guard"
        "4-last-leap";
    "hills": "1-bluff" "1-combe" "1-crest" "1-down" "1-dunes" "1-saddleback" "1-swell" "1-tor"
        "1-twin" "1-vale";
    "ice": "1-pond" "1-run-up" "2-chute" "2-floes" "2-terraces" "3-shelves" "3-thorns" "4-downhill"
        "4-slivers" "5-needles";
    "icicles": "1-first-drip" "1-grotto" "2-rink" "2-row" "2-steps" "3-crevasses" "3-slide"
        "4-fangs" "4-ledges" "5-thaw";
    "lifts": "1-ferry" "1-hoist" "2-crossing" "2-islet" "2-slant" "3-hurdle" "3-pistons" "4-relay"
        "4-swarm" "5-scissors";
    "pipes": "1-garden" "1-sunken" "2-hedge" "2-organ" "2-staircase" "3-gallery" "3-stilts"
        "4-descent" "4-thicket" "5-chasm";
    "presses": "1-alcove" "1-first-press" "2-ride" "2-row" "2-steps" "3-belt" "3-stampers" "4-hall"
        "4-islands" "5-forge";
    "puffers": "1-first-bounce" "1-hollow" "2-gap" "2-high-road" "2-ledges" "3-drifters" "3-pair"
        "4-crosswind" "4-stairway" "5-archipelago";
    "rest": "1-bench" "1-brow" "1-landing" "1-mound" "1-plateau" "1-shelter" "1-step";
    "rise": "1-hillside" "1-ladder" "1-shelves" "1-terraces" "2-spring-wall" "2-switchback"
        "2-tower" "3-ledges" "3-overhang" "4-chimney" "4-crags";
    "roads": "1-barrow" "1-bridge" "1-dell" "1-hollow-ridge" "1-treetops" "1-valley" "2-lake"
        "2-quarry" "2-ravine" "2-tunnel" "2-two-banks" "3-arches" "3-boughs" "3-two-hills"
        "3-undermine" "4-sky-lane" "4-thorn-bed";
    "secret": "1-back-door" "1-behind-the-pool" "1-cellar" "1-hilltop" "1-hollow-hill" "1-pipe-room"
        "2-false-floor" "2-loft" "2-treasury" "3-crawlway" "3-under-the-ledge";
    "shells": "1-alley" "1-skittles" "2-brickyard" "2-downhill" "2-pens" "3-islands" "3-two-floors"
        "4-hedgerow" "4-rebound" "5-ricochet";
    "slopes": "1-knoll" "1-rollers" "2-bowl" "2-ridge" "2-saddle" "3-sawtooth" "3-ski-jump"
        "4-brambles" "4-overlook" "5-knife-edge";
    "springs": "1-ditches" "1-first-hop" "2-high-shelf" "2-over-the-wall" "2-stepped"
        "3-stepping-pads" "3-thorn-hop" "4-stairway" "4-swarm" "5-long-flight";
    "start": "1-arch" "1-knoll" "1-lawn" "1-lookout" "1-steps" "1-terrace";
    "tunnel-in": "1-brow" "1-dip" "1-lip";
    "tunnel-out": "1-brow" "1-climb" "1-lip";
    "water": "1-ford" "1-pond" "2-reef" "2-two-pools" "2-under-the-rock" "3-shoal" "3-sump"
        "4-narrows" "4-urchins" "5-pike-run";
};
