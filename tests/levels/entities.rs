//! Lists of positions, coins that are listed as entities, and the paths of lifts.

use stompede::shared::formats::Reading;
use stompede::shared::{SeatId, World, WorldCommand};

use crate::map_builder::{cells, floor, load_map, map, tileset};
use crate::read;

fn with_entities(entities: &str) -> Reading {
    read(&format!("{{version: 1, rows: ['S......G', '########'], entities: [{entities}]}}"))
}

fn lift(props: &str) -> Reading {
    with_entities(&format!("{{name: 'lift', pos: [64, 0], props: {{{props}}}}}"))
}

#[test]
fn a_list_of_positions_places_one_entity_at_each() {
    let listed =
        with_entities("{name: 'walker', pos: [[64, 0], [96, 0]]}, {name: 'shell', pos: []}");
    let single = with_entities("{name: 'walker', pos: [64, 0]}, {name: 'walker', pos: [96, 0]}");
    assert_eq!(World::new(&listed.level).entities().len(), 2);
    assert_eq!((listed.level, listed.warnings), (single.level, vec![]));
}

#[test]
fn a_coin_that_is_listed_as_an_entity_is_a_coin_and_survives_converting() {
    let reading = with_entities("{name: 'coin', pos: [[32, 0], [50, 3], [0, 16], [900, 0]]}");
    assert_eq!(cells(&reading.level), ["..oo....", "########"]);
    assert_eq!(
        Vec::from_iter(reading.warnings.iter().map(|it| it.message())),
        ["this coin is outside the level or in another tile; it is left out (2 in all)"]
    );
    assert_eq!(read(&reading.to_json()).level, reading.level);
}

#[test]
fn a_lift_travels_up_and_left() {
    let Reading { level, warnings, .. } = lift("up: 5, left: 2");
    assert_eq!(warnings, []);
    let mut world = World::new(&level);
    world.step(&level, &[WorldCommand::Join(SeatId::new(1).unwrap(), "Ann".into())]);
    let ends = (0..120).map(|_| {
        world.step(&level, &[]);
        let lift = world.entities().iter().find(|it| it.kind().name() == "lift").unwrap();
        [lift.position().x, lift.position().y].map(|at| at.pixels().round() as i32)
    });
    assert_eq!(ends.min(), Some([32, -80]));
    assert_eq!(lift("up: 5, down: 0").level, lift("down: -5").level);
    assert_eq!(read(&lift("up: 5").to_json()).level, lift("down: -5").level);
}

#[test]
fn a_lift_in_a_map_travels_up_too() {
    let level = |name, value| {
        let lift = format!(
            r#"<objectgroup><object type="lift" x="64"><properties><property name="{name}" value="{value}"/></properties></object></objectgroup>"#
        );
        load_map(&map(&(tileset("t.png", "") + &floor(r#"class="ground""#) + &lift))).0
    };
    assert_eq!(level("up", 5), level("down", -5));
}

#[test]
fn a_path_prop_that_conflicts_or_is_not_a_number_is_ignored_with_a_warning() {
    for (props, same, cause) in [
        ("right: 3, left: 2", "right: 3", r#""left" is ignored: "right" is given too"#),
        ("up: true", "", r#""up" is ignored: it must be a whole number of cells"#),
    ] {
        let reading = lift(props);
        assert_eq!(reading.level, lift(same).level);
        assert!(reading.warnings[0].message().starts_with(cause), "{:?}", reading.warnings);
    }
}
