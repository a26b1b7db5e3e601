//! The dialects of the JSON format. Their fixtures all draw the same map.

use stompede::content;
use stompede::shared::formats::Reader;
use stompede::shared::level::Behavior;
use stompede::shared::{Cell, Level, Point, World};

use crate::{read, warnings};

const MAP: [&str; 4] = [".##.....", "....#...", ".....###", "###..###"];

fn path(name: &str) -> String {
    format!("{}/tests/fixtures/levels/{name}.json", env!("CARGO_MANIFEST_DIR"))
}

fn fixture(name: &str) -> Level {
    let reading = content::level(path(name)).unwrap();
    assert_eq!(reading.warnings, []);
    reading.level
}

fn style_at(level: &Level, layer: usize, x: i32, y: i32) -> Option<&str> {
    level.tile_at(layer, Cell { x, y }).map(|index| level.tiles()[index].style.as_str())
}

#[test]
fn every_dialect_gives_the_same_collision_map() {
    for name in ["corners", "backgrounds", "patterns", "sheets", "version-1"] {
        assert_eq!(fixture(name).map_rows().collect::<Vec<_>>(), MAP, "{name}");
    }
}

#[test]
fn ground_that_a_later_layer_overrides_is_not_drawn() {
    let level = fixture("patterns");
    assert_eq!([2, 3].map(|x| style_at(&level, 0, x, 3)), [Some("ground"), None]);
}

#[test]
fn version_1_has_a_title_legends_entities_and_a_foreground() {
    let level = fixture("version-1");
    assert_eq!((level.name(), level.title(), level.look()), ("version-1", "Café Steps", "cave"));
    assert_eq!(level.behavior(Cell { x: 3, y: 1 }), Behavior::Coin);
    assert_eq!(level.behavior(Cell { x: 4, y: 1 }), Behavior::Brick);
    let checkpoints: Vec<Point> = level.checkpoints().iter().map(|c| c.position).collect();
    assert_eq!(checkpoints, [Point::from_pixels(1, 32), Point::from_pixels(33, 32)]);
    assert_eq!(level.goal().unwrap().left.pixels(), 7.0 * 16.0 + 6.0);
    let world = World::new(&level);
    let creatures: Vec<_> =
        world.entities().iter().map(|e| (e.kind().name(), e.position())).collect();
    assert_eq!(creatures, [("walker", Point::from_pixels(81, 18))]);
    assert_eq!([0, 1].map(|layer| level.is_foreground(layer)), [false, true]);
    assert_eq!(style_at(&level, 1, 1, 2), Some("tuft"));
}

#[test]
fn encoding_line_endings_and_indentation_make_no_difference() {
    let text = std::fs::read_to_string(path("version-1")).unwrap();
    let utf16 =
        |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let encodings: [Vec<u8>; 5] = [
        format!("\u{feff}{text}").into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace("  ", "\t").trim_end().into(),
        utf16(&text),
    ];
    for (index, bytes) in encodings.iter().enumerate() {
        let reading = Reader::new("version-1.json").read(bytes).unwrap();
        assert_eq!(
            (reading.level, reading.warnings),
            (fixture("version-1"), vec![]),
            "encoding {index}"
        );
    }
}

#[test]
fn a_pattern_sheet_can_be_in_the_levels_folder() {
    let folder = tempfile::tempdir().unwrap();
    let sheet =
        format!("{}/tests/fixtures/sprites/patterns/masonry.json", env!("CARGO_MANIFEST_DIR"));
    std::fs::copy(sheet, folder.path().join("masonry.json")).unwrap();
    std::fs::copy(path("sheets"), folder.path().join("sheets.json")).unwrap();
    assert_eq!(content::level(folder.path().join("sheets.json")).unwrap().level, fixture("sheets"));
}

#[test]
fn cells_at_negative_coordinates_neither_show_nor_stretch_the_level() {
    let level = read(
        r#"{spriteSheet: "", tiles: [{type: "ground", ranges: [[-1, 3, 1], [40, -1], [-1, 40]]}]}"#,
    )
    .level;
    assert_eq!(level.map_rows().collect::<Vec<_>>(), ["..", "##"]);
}

#[test]
fn each_unknown_word_gets_one_warning_and_the_level_still_loads() {
    let text = r#"{spritesheet: "x", layers: [{tiles: [
        {name: "a", type: "ground", sound: "thud", ranges: [[0, 4, 1]]},
        {name: "b", type: "door", sound: "creak", ranges: [[0, 0]]},
        {name: "c", type: "door", ranges: [[1, 0]]}]}],
      entities: [{name: "snail", pos: [0, 0]}, {name: "snail", pos: [9, 0]}, {name: "goomba-red", pos: [32, 0]}]}"#;
    assert_eq!(
        warnings(text),
        [
            r#"test.json: unknown key "spritesheet" is ignored; did you mean "spriteSheet"? (at spritesheet)"#,
            r#"test.json: unknown key "sound" is ignored (at layers[0].tiles[0].sound)"#,
            r#"test.json: unknown behaviour "door" is scenery (at layers[0].tiles[1].type)"#,
            r#"test.json: unknown entity "snail" is left out (at entities[0].name)"#,
        ]
    );
    let level = read(text).level;
    assert_eq!(World::new(&level).entities().len(), 1);
    assert_eq!(
        content::art().unwrap().warnings(&level),
        [
            r#"unknown sprite "a" is drawn as "stand-in-solid""#,
            r#"unknown sprite "b" is drawn as "stand-in-scenery""#,
            r#"unknown sprite "c" is drawn as "stand-in-scenery""#,
        ]
    );
}

#[test]
fn the_tutorials_creature_names_are_aliases_of_ours() {
    for (theirs, ours) in [
        ("goomba-brown", "walker"),
        ("koopa-green", "shell"),
        ("piranha-plant", "plant"),
        ("cannon", "cannon"),
        ("cheep-slow-wavy", "fish"),
    ] {
        let entities = format!("[{{name: '{theirs}', pos: [64, 0]}}]");
        let reading = read(&format!("{{rows: ['S......G', '########'], entities: {entities}}}"));
        let world = World::new(&reading.level);
        assert_eq!((world.entities()[0].kind().name(), reading.warnings.len()), (ours, 0));
    }
}
