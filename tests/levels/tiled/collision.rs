//! How maps that were made for other games say what is solid, and where their players start.

use stompede::shared::formats::Reader;
use stompede::shared::{Cell, Level, Point, World};

use crate::map_builder::{cells, floor, layer, load_map, map, tileset};

const HITBOX: &str = r#"<objectgroup><object x="4" y="4" width="8" height="8"/></objectgroup>"#;
const ROW: [&str; 3] = ["........", "..22....", "........"];

fn load(tiles: &str, layers: &[&str]) -> (Level, String) {
    load_map(&map(&(tileset("t.png", tiles) + &layers.concat())))
}

fn flags(flags: &[(&str, bool)]) -> String {
    let property = |(name, value): &(_, _)| {
        format!(r#"<property name="{name}" type="bool" value="{value}"/>"#)
    };
    format!("<properties>{}</properties>", String::from_iter(flags.iter().map(property)))
}

fn objects(attributes: &str, objects: &str) -> String {
    format!("<objectgroup {attributes}>{objects}</objectgroup>")
}

fn rectangle(attributes: &str, [x, y, width, height]: [i32; 4]) -> String {
    format!(r#"<object {attributes} x="{x}" y="{y}" width="{width}" height="{height}"/>"#)
}

#[test]
fn a_layers_class_beats_a_tiles_collision_shape() {
    for (tile, attributes, row) in [
        (HITBOX.into(), r#"class="coin""#, "..oo...."),
        (HITBOX.into(), r#"class="Lava""#, "..%%...."),
        (HITBOX.into(), r#"class="platform""#, "..==...."),
        (HITBOX.into(), r#"class="scenery""#, "........"),
        (HITBOX.into(), r#"name="Coins""#, "..oo...."),
        (HITBOX.into(), r#"name="Coins" class="spikes""#, "..^^...."),
        (HITBOX.into(), "", "..##...."),
        (flags(&[("collides", false)]) + HITBOX, "", "........"),
        (flags(&[("collides", true)]), r#"class="lava""#, "..%%...."),
        (flags(&[("collides", true), ("isSpike", true)]), "", "..^^...."),
        (flags(&[("solid", true)]), r#"class="coin""#, "..##...."),
        // In a map with explicit ground, a layer's name alone gives a tile no behaviour.
        (String::new(), r#"name="Lava""#, "........"),
    ] {
        let layers = [&*floor(r#"class="ground""#), &layer(attributes, ROW)];
        let (level, _) = load(&format!(r#"<tile id="1">{tile}</tile>"#), &layers);
        assert_eq!(cells(&level), ["........", row, "########"], "{tile} in {attributes}");
    }
}

#[test]
fn rectangles_are_solid_by_their_own_class_or_by_their_layer() {
    let collidable = flags(&[("collidable", true)]);
    let plain = rectangle("", [0, 31, 97, 17]);
    for group in [
        objects("", &rectangle(r#"type="ground""#, [0, 32, 96, 16])),
        objects("", &rectangle(r#"class="Solid""#, [0, 32, 96, 16])),
        objects("", &rectangle(r#"type="wall""#, [-50, 32, 146, 900])),
        objects("", &format!(r#"<object y="32" width="96" height="16">{collidable}</object>"#)),
        objects("", &rectangle(r#"type="ground" rotation="90""#, [96, 32, 16, 96])),
        objects(r#"class="ground""#, &plain),
        objects(r#"class="ground""#, &rectangle(r#"name="end""#, [0, 32, 96, 16])),
        objects(r#"class="ground" offsety="32""#, &rectangle("", [0, 0, 96, 4])),
        objects(r#"name="Collisions""#, &plain),
        objects(r#"name="Collisions""#, &rectangle(r#"type="static""#, [0, 32, 96, 16])),
        objects("", &(collidable.clone() + &plain)),
        format!(r#"<group class="ground">{}</group>"#, objects("", &plain)),
    ] {
        let (level, _) = load("", &[&floor(r#"name="floor""#), &group]);
        assert_eq!(cells(&level), ["........", "........", "######.."], "{group}");
        // The map's own tiles show the floor, so nothing is drawn over them.
        let tile = &level.tiles()[level.tile_at(1, Cell { x: 0, y: 2 }).unwrap()];
        assert_eq!(tile.style, "", "{group}");
    }
}

#[test]
fn horizontal_lines_and_right_angled_polygons_are_solid_and_slopes_are_left_out() {
    let shapes = r#"<object x="0" y="16"><polygon points="0,0 16,0 16,16 48,16 48,32 0,32"/></object>
        <object type="platform" x="64" y="17"><polyline points="0,0 32,0"/></object>
        <object id="3" x="96" y="48"><polygon points="0,0 32,-32 32,0"/></object>"#;
    let (level, warnings) = load("", &[&objects(r#"class="ground""#, shapes)]);
    assert_eq!(cells(&level), ["........", "#...==..", "###....."]);
    assert!(warnings.contains("the sloped or round collision shape of object 3"), "{warnings}");
    // The map has no tiles that show the floor, so the built-in tiles are drawn.
    assert_eq!(level.tiles()[level.tile_at(0, Cell { x: 0, y: 2 }).unwrap()].style, "ground");
}

#[test]
fn each_coin_object_is_one_coin() {
    let coins = [
        rectangle(r#"type="coin""#, [0, 0, 16, 16]),
        rectangle(r#"name="CoinEntity""#, [25, 9, 30, 30]),
        rectangle(r#"gid="2""#, [64, 16, 16, 16]),
        r#"<object class="Coin" x="100" y="32"><point/></object>"#.into(),
        rectangle(r#"type="spikes""#, [112, 24, 16, 8]),
        rectangle(r#"type="ground""#, [0, 32, 128, 16]),
    ];
    let layers = [
        objects("", &coins.concat()),
        objects(r#"class="coin""#, &rectangle("", [112, 0, 16, 16])),
    ];
    let (level, warnings) = load(r#"<tile id="1" type="coin"/>"#, &[&layers.concat()]);
    assert_eq!(cells(&level), ["o...o..o", "..o...o^", "########"]);
    assert_eq!(warnings, "");
}

#[test]
fn layer_names_decide_what_is_solid_only_if_nothing_else_does() {
    let named = |name: &str| format!(r#"name="{name}""#);
    let (level, warnings) =
        load("", &[&floor(&named("Terrain")), &layer(&named("Platforms"), ROW)]);
    assert_eq!(cells(&level), ["........", "..==....", "########"]);
    assert!(warnings.contains(r#""Platforms" as platform, "Terrain" as ground"#), "{warnings}");

    let (level, _) = load("", &[&floor(&named("Platforms")), &layer(&named("Coins"), ROW)]);
    assert_eq!(cells(&level), ["........", "..oo....", "########"]);

    let collides = format!(r#"<tile id="0">{}</tile>"#, flags(&[("collides", true)]));
    for (tiles, other) in [("", r#"class="ground""#), ("", r#"name="Collision""#), (&collides, "")]
    {
        let (level, _) = load(tiles, &[&floor(other), &layer(&named("Ground"), ROW)]);
        assert_eq!(cells(&level), ["........", "........", "########"], "{other}");
    }

    let (_, warnings) = load("", &[&floor(&named("Tile Layer 1"))]);
    assert!(warnings.contains("no tile is solid; give a tile or its layer"), "{warnings}");
}

#[test]
fn a_map_whose_shapes_would_fill_it_still_loads_without_them() {
    let bounds = objects(r#"name="Collision""#, &rectangle("", [0, 0, 128, 48]));
    let (level, warnings) = load("", &[&floor(r#"class="ground""#), &bounds]);
    assert_eq!(cells(&level), ["........", "........", "########"]);
    assert!(warnings.contains("ignored, because with them every cell is solid"), "{warnings}");
}

#[test]
fn each_cause_gets_one_warning_with_a_count() {
    let many = |attributes, count| rectangle(attributes, [0, 0, 16, 16]).repeat(count);
    let all = [
        many("", 93),
        many(r#"type="Saw""#, 3),
        many(r#"type="Fruit""#, 2),
        many(r#"type="wakler""#, 2),
    ];
    let (_, warnings) = load("", &[&floor(r#"class="ground""#), &objects("", &all.concat())]);
    assert_eq!(
        Vec::from_iter(warnings.lines().map(|it| it.split_once(": ").unwrap().1)),
        [
            "an object has no class, so it is left out (93 in all) (at an object)",
            r#"unknown entity "Saw" is left out (5 in all, also "Fruit") (at an object)"#,
            r#"unknown entity "wakler" is left out; did you mean "walker"? (2 in all) (at an object)"#,
        ]
    );
}

#[test]
fn the_usual_spellings_of_a_start_and_a_goal_are_understood() {
    let point =
        |attributes: &str, x| format!(r#"<object {attributes} x="{x}" y="32"><point/></object>"#);
    for (layer, start, goal) in [
        ("", r#"name="Spawn Point""#, r#"name="Level End""#),
        ("", r#"type="PlayerStart""#, r#"type="flag""#),
        ("", r#"name="player_spawn""#, r#"name="finish-line""#),
        ("", r#"name="mainPlayer""#, r#"class="GoalEntity""#),
        ("", r#"name="spawnpoint""#, r#"name="END""#),
        ("", r#"name="Start Position""#, r#"name="Exit Point""#),
        ("", r#"name="Player 1" type="actor""#, r#"name="win""#),
        (r#"name="Hero""#, "", r#"type="goal""#),
    ] {
        let layers = [
            floor(r#"class="ground""#),
            objects(layer, &point(start, 32)),
            objects("", &point(goal, 80)),
        ];
        let text = map(&(tileset("t.png", "") + &layers.concat()));
        let reading = Reader::new("a.tmx").read(text.as_bytes()).unwrap();
        assert_eq!(reading.guesses, [], "{start} and {goal}");
        assert_eq!(reading.level.start(), Point::from_pixels(32, 16), "{start}");
        assert_eq!(reading.level.goal().unwrap().middle().cell().x, 5, "{goal}");
    }
}

#[test]
fn an_explicit_start_overrides_an_alias_and_an_enemy_spawn_is_not_a_start() {
    let all = [
        rectangle(r#"name="Enemy Spawn""#, [16, 16, 16, 16]),
        rectangle(r#"name="start" type="trigger""#, [32, 16, 16, 16]),
        rectangle(r#"name="Spawn Point""#, [48, 16, 16, 16]),
        rectangle(r#"type="start""#, [64, 16, 16, 16]),
    ];
    let start = |all: &[String]| {
        load("", &[&floor(r#"class="ground""#), &objects("", &all.concat())]).0.start()
    };
    assert_eq!([start(&all), start(&all[..1])], [64, 0].map(|x| Point::from_pixels(x, 16)));
}

#[test]
fn objects_without_a_class_take_the_entity_that_their_layers_class_names() {
    let walkers = objects(r#"class="walker""#, &rectangle("", [64, 16, 16, 16]).repeat(2));
    let (level, warnings) = load("", &[&floor(r#"class="ground""#), &walkers]);
    assert_eq!((World::new(&level).entities().len(), &*warnings), (2, ""));
}

#[test]
fn object_names_imply_no_wall_or_hazard_in_a_map_with_explicit_ground() {
    for (layer, object) in [
        ("", r#"name="wall""#),
        ("", r#"name="death zone""#),
        (r#"name="Main""#, r#"name="camera""#),
    ] {
        let note = objects(layer, &rectangle(object, [64, 0, 16, 32]));
        let (level, warnings) = load("", &[&floor(r#"class="ground""#), &note]);
        assert_eq!(cells(&level), ["........", "........", "########"], "{note}");
        assert!(warnings.contains("is left out"), "{warnings}");
    }
}
