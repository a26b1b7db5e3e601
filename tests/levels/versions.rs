//! Version 2 of the level format, and the meaning that its words keep in older files.

use stompede::content;
use stompede::shared::level::{Behavior, LevelKind};
use stompede::shared::{Cell, Level, World};

use crate::map_builder::{floor, layer, load_map, map, tileset};
use crate::{read, warnings};

pub(crate) const VERSION_2: &str =
    r#"<properties><property name="version" type="int" value="2"/></properties>"#;

pub(crate) fn fixture(name: &str) -> stompede::shared::formats::Reading {
    content::level(format!("{}/tests/fixtures/levels/{name}.json", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

pub(crate) fn creatures(level: &Level) -> Vec<&'static str> {
    World::new(level).entities().iter().map(|entity| entity.kind().name()).collect()
}

fn with_x(version: u8, x: &str) -> String {
    format!("{{version: {version}, legend: {{x: {x}}}, rows: ['', 'S..x..G', '#######']}}")
}

const X: Cell = Cell { x: 3, y: 1 };

#[test]
fn the_fixtures_of_version_2_keep_their_meaning() {
    let (platform, versus) = (fixture("version-2"), fixture("version-2-versus"));
    assert_eq!((platform.warnings, versus.warnings), (vec![], vec![]));
    let names = |y, columns: std::ops::Range<i32>| {
        Vec::from_iter(columns.map(|x| platform.level.behavior(Cell { x, y }).name())).join(" ")
    };
    assert_eq!(
        names(5, 2..9),
        "slope-up slope-down scenery slope-up-1 slope-up-2 slope-down-1 slope-down-2"
    );
    assert_eq!(names(5, 16..20), "ladder scenery scenery grip");
    assert_eq!(names(6, 10..14), "ice conveyor-left conveyor-right crumble");
    assert_eq!(names(2, 22..26), "closed-door cover coin cover");
    assert_eq!(creatures(&platform.level), ["switch", "door", "gem", "plate", "door"]);
    let world = World::new(&platform.level);
    let channels = world.entities().iter().filter_map(|it| it.channel(&platform.level));
    assert_eq!(Vec::from_iter(channels), [0, 0, 1, 1]);
    assert_eq!((versus.level.kind(), versus.level.starts().len()), (LevelKind::Versus, 2));
}

#[test]
fn a_new_tile_word_is_scenery_until_the_file_asks_for_it() {
    for entry in ["'ice'", "{style: 'ice', type: 'ice'}"] {
        let old = read(&with_x(1, entry));
        assert_eq!(old.level.behavior(X), Behavior::Scenery);
        assert!(
            old.warnings[0]
                .message()
                .ends_with(r#""behavior": "ice" or add "version": 2 to the level"#)
        );
        assert_eq!(read(&with_x(2, entry)).level.behavior(X), Behavior::Ice);
    }
    assert_eq!(read(&with_x(1, "{behavior: 'ice'}")).level.behavior(X), Behavior::Ice);
    assert_eq!(read(&with_x(2, "{style: 'ice'}")).level.behavior(X), Behavior::Scenery);
}

#[test]
fn a_new_entity_is_left_out_until_the_file_asks_for_it() {
    let plain = read(&with_x(1, "'tuft'")).level.canonical_bytes();
    for name in ["door", "plate", "switch", "gem"] {
        let entry = format!("{{entity: '{name}'}}");
        let old = read(&with_x(1, &entry));
        assert_eq!(old.level.canonical_bytes(), plain, "{name}");
        assert!(old.warnings[0].message().ends_with(r#"add "version": 2 to the level"#));
        assert_eq!(creatures(&read(&with_x(2, &entry)).level), [name]);

        let with_channel =
            read(&with_x(1, &format!("{{entity: '{name}', props: {{channel: 1}}}}")));
        assert_eq!(creatures(&with_channel.level).len(), usize::from(name != "gem"));
    }
    let other_games = read(&with_x(1, "{entity: 'door', props: {channel: [1, 2]}}"));
    assert_eq!(other_games.level.canonical_bytes(), plain);
}

#[test]
fn the_new_characters_work_in_any_version_and_their_devices_share_a_channel() {
    let reading = read("{rows: ['', 'S_$E/.G', '###I###']}");
    assert_eq!(
        (creatures(&reading.level), reading.warnings),
        (vec!["plate", "gem", "door"], vec![])
    );
    assert_eq!(reading.level.behavior(Cell { x: 3, y: 2 }), Behavior::Ice);
}

#[test]
fn a_flag_is_still_another_games_goal() {
    let level = |version| {
        read(&format!(
            "{{version: {version}, legend: {{x: {{entity: 'flag'}}}}, rows: ['S..x..', '######']}}"
        ))
    };
    assert_eq!(level(1).level.goal().unwrap().middle().cell().x, 3);
    assert_eq!((level(2).level, level(2).warnings), (level(1).level, vec![]));
    assert!(
        warnings(&with_x(1, "{entity: 'crown'}"))[0]
            .contains(r#"unknown entity "crown" is left out"#)
    );
    assert!(
        warnings(&with_x(2, "{entity: 'crown'}"))[0].contains("has no place in a platform level")
    );
}

#[test]
fn the_kind_versus_needs_version_2() {
    let old = read("{version: 1, kind: 'versus', rows: ['S.$.G', '#####']}");
    assert_eq!(old.level.kind(), LevelKind::Platform);
    assert!(
        old.warnings[0].message().ends_with(r#"for a versus map, add "version": 2 to the level"#)
    );
    assert_eq!(read(&old.to_json()).level, old.level);
}

#[test]
fn the_writer_says_version_2_only_when_it_is_needed_and_wakes_no_ignored_word() {
    assert!(read(&with_x(2, "'tuft'")).to_json().contains(r#""version": 1"#));
    let mixed = read("{legend: {x: {entity: 'door'}, i: 'ice'}, rows: ['', 'S.x.i$G', '#######']}");
    assert!(mixed.to_json().contains(r#""version": 2"#));
    assert_eq!(read(&mixed.to_json()).level, mixed.level);
}

#[test]
fn a_new_class_in_a_map_is_ignored_until_the_map_asks_for_it() {
    let load = |version: &str, tile: &str, object: &str| {
        let tiles = tileset("t.png", &format!(r#"<tile id="1" {tile}</tile>"#));
        let above = layer("", ["........", "...2....", "........"]);
        let objects = format!(
            r#"<objectgroup><object x="80" y="16" width="16" height="16" {object}</object></objectgroup>"#
        );
        load_map(&map(&format!("{version}{tiles}{}{above}{objects}", floor(r#"class="ground""#))))
    };
    let (old, warnings) = load("", r#"type="Ladder">"#, r#"type="Door">"#);
    assert_eq!((old.behavior(X), creatures(&old)), (Behavior::Scenery, vec![]));
    assert_eq!(
        warnings.matches(r#"the property "version", with the value 2"#).count(),
        2,
        "{warnings}"
    );

    let new = load(VERSION_2, r#"type="Ladder">"#, r#"type="Door">"#).0;
    assert_eq!((new.behavior(X), creatures(&new)), (Behavior::Ladder, vec!["door"]));
    let asked = load(
        "",
        r#"><properties><property name="behavior" value="ladder"/></properties>"#,
        r#"type="Door"><properties><property name="channel" type="int" value="4"/></properties>"#,
    );
    assert_eq!(asked.0.canonical_bytes(), new.canonical_bytes());
}

#[test]
fn another_games_door_on_a_collision_layer_stays_a_wall_whatever_its_own_version() {
    let version = r#"<properties><property name="version" type="int" value="7"/></properties>"#;
    let door = r#"<objectgroup name="Collision"><object type="door" x="48" y="16" width="16" height="16"/></objectgroup>"#;
    let (level, _) = load_map(&map(&format!(
        "{version}{}{}{door}",
        tileset("t.png", ""),
        floor(r#"class="ground""#)
    )));
    assert_eq!((level.behavior(X), creatures(&level)), (Behavior::Ground, vec![]));
}

#[test]
fn a_version_in_quotes_gets_a_warning_that_says_so() {
    let warnings = warnings("{version: '2', rows: ['S.G', '###']}");
    assert_eq!(
        warnings,
        ["test.json: a version in quotes is ignored; write 2 without them (at version)"]
    );
}
