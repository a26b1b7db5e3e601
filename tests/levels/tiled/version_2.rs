//! Slopes, covers and devices in Tiled maps, and converting them both ways.

use stompede::shared::formats::{Reader, Reading};
use stompede::shared::{Cell, Level};

use super::TILESET;
use crate::map_builder::{floor, load_map, map, tileset};
use crate::read;
use crate::versions::{VERSION_2, fixture};

const HORIZONTAL: u32 = 1 << 31;
const VERTICAL: u32 = 1 << 30;
const DIAGONAL: u32 = 1 << 29;

fn row(level: &Level, y: i32) -> String {
    Vec::from_iter((0..level.width()).map(|x| level.behavior(Cell { x, y }).name()))
        .join(" ")
        .replace("scenery", ".")
}

/// Loads a map whose middle row begins with these global ids.
fn with_tiles(version: &str, tiles: &str, gids: &[u32]) -> (String, String) {
    let gid =
        |index: usize| index.checked_sub(8).and_then(|x| gids.get(x)).unwrap_or(&0).to_string();
    let data = Vec::from_iter((0..24).map(gid)).join(",");
    let layer =
        format!(r#"<layer width="8" height="3"><data encoding="csv">{data}</data></layer>"#);
    let (level, warnings) = load_map(&map(&format!(
        "{version}{}{}{layer}",
        tileset("t.png", tiles),
        floor(r#"class="ground""#)
    )));
    (row(&level, 1).trim_end_matches(" .").into(), warnings)
}

fn with_objects(version: &str, objects: &str) -> (Level, String) {
    let (tiles, floor) = (tileset("t.png", ""), floor(r#"class="ground""#));
    load_map(&map(&format!("{version}{tiles}{floor}<objectgroup>{objects}</objectgroup>")))
}

#[test]
fn a_tiles_sloped_collision_shape_is_a_slope_in_version_2_however_it_is_flipped() {
    let tile = |id, points| {
        format!(
            r#"<tile id="{id}"><objectgroup><object x="0" y="16"><polygon points="{points}"/></object></objectgroup></tile>"#
        )
    };
    let tiles = tile(1, "0,0 16,-15.4 15.7,0")
        + &tile(2, "0,0 16,-8 16,0")
        + &tile(3, "0,0 0,-8 16,-16 16,0");
    let gids = [2, 2 | HORIZONTAL, 3, 4, 4 | HORIZONTAL, 3 | HORIZONTAL, 2 | DIAGONAL | HORIZONTAL];
    let slopes = "slope-up slope-down slope-up-1 slope-up-2 slope-down-1 slope-down-2 slope-down";
    assert_eq!(with_tiles(VERSION_2, &tiles, &gids), (slopes.into(), String::new()));

    let (ceiling, warnings) = with_tiles(VERSION_2, &tiles, &[2 | VERTICAL]);
    assert!(ceiling == "ground" && warnings.contains("fills its whole cell"), "{warnings}");
    let (old, warnings) = with_tiles("", &tiles, &gids);
    assert_eq!(old, ["ground"; 7].join(" "));
    assert!(warnings.contains("each fills its whole cell"), "{warnings}");
}

#[test]
fn a_flipped_slope_or_conveyor_does_what_it_shows() {
    let tiles = r#"<tile id="1" type="slope-up-1"/><tile id="2" type="conveyor-left"/>"#;
    let (cells, warnings) =
        with_tiles(VERSION_2, tiles, &[2 | HORIZONTAL, 3 | HORIZONTAL, 3 | VERTICAL, 2 | VERTICAL]);
    assert_eq!(cells, "slope-down-2 conveyor-right conveyor-left ground");
    assert!(warnings.contains("upside down"), "{warnings}");
}

#[test]
fn a_polygon_or_a_line_with_sloped_edges_paints_slopes_in_version_2() {
    let hill = |shape| {
        format!(
            r#"<object type="ground" x="16" y="32"><{shape} points="0,0 32,-32 48,-32 112,0"/></object>"#
        )
    };
    let (level, warnings) = with_objects(VERSION_2, &hill("polygon"));
    assert_eq!(row(&level, 0), ". . slope-up ground slope-down-1 slope-down-2 . .");
    assert_eq!(row(&level, 1), ". slope-up ground ground ground ground slope-down-1 slope-down-2");
    assert_eq!(warnings, "");
    let line = with_objects(VERSION_2, &hill("polyline")).0;
    assert_eq!(row(&line, 0), row(&level, 0));
    assert_eq!(row(&line, 1), ". slope-up . . . . slope-down-1 slope-down-2");

    let (old, warnings) = with_objects("", &hill("polygon"));
    assert!(row(&old, 1) == ["."; 8].join(" ") && warnings.contains("for slopes"), "{warnings}");
    let odd = r#"<object type="ground" x="16" y="32"><polygon points="0,0 80,-16 80,0"/></object>"#;
    assert!(with_objects(VERSION_2, odd).1.contains("is rounded to whole cells"));
}

#[test]
fn a_cover_object_has_no_hole_where_it_hides_another_object() {
    let object = |class, width| {
        format!(r#"<object type="{class}" x="48" y="16" width="{width}" height="16"/>"#)
    };
    let level = with_objects(VERSION_2, &(object("cover", 32) + &object("coin", 16))).0;
    assert_eq!(row(&level, 1), ". . . coin cover . . .");
    let top = level.tile_at(level.layer_count() - 1, Cell { x: 3, y: 1 }).unwrap();
    assert!(level.tiles()[top].behavior.is_cover());
}

#[test]
fn a_versus_maps_error_names_the_object_even_if_the_map_would_load_without_its_shapes() {
    let properties = VERSION_2
        .replace("</properties>", r#"<property name="kind" value="versus"/></properties>"#);
    let objects = r#"<objectgroup><object id="1" type="start" x="0"/><object id="2" type="start" x="64"/>
        <object id="3" type="lava" x="64" y="16" width="16" height="16"/></objectgroup>"#;
    let text = map(&format!(
        "{properties}{}{}{objects}",
        tileset("t.png", ""),
        floor(r#"class="ground""#)
    ));
    let error = Reader::new("a.tmx").read(text.as_bytes()).unwrap_err().to_string();
    assert!(
        error.starts_with("a.tmx:")
            && error.ends_with("is over lava; put ground under it (at object 2)"),
        "{error}"
    );
}

/// Converts a level to a map and back, and returns whether our tileset had all of its tiles.
fn survives_converting(reading: &Reading) -> bool {
    let tmx = reading.to_tmx("stompede.tsx", TILESET, "extras.png").unwrap();
    let map = Reader::new("a.tmx").files(|_| Ok(TILESET.into())).read(tmx.text.as_bytes()).unwrap();
    for converted in [&map, &read(&map.to_json())] {
        assert_eq!(converted.level.kind(), reading.level.kind());
        assert!(
            converted.level.canonical_bytes() == reading.level.canonical_bytes(),
            "{}",
            reading.level.name()
        );
        assert_eq!(converted.warnings, [], "{}", reading.level.name());
    }
    tmx.extras.is_empty()
}

#[test]
fn every_new_tile_and_entity_plays_the_same_as_a_map_and_as_json_again() {
    let arena = read("{kind: 'arena', rows: ['SI<>', 'TAVT']}");
    let unnamed_channel = read("{rows: ['', 'Sk.E.G', '######']}");
    for reading in [fixture("version-2"), fixture("version-2-versus"), arena, unnamed_channel] {
        assert!(survives_converting(&reading), "{}", reading.level.name());
    }
}

#[test]
fn a_word_that_a_level_file_ignored_means_nothing_in_its_map_either() {
    let entities = "[{name: 'Door', pos: [48, 0]}, {name: 'ladder', pos: [16, 0]}, {name: 'flag', pos: [64, 0]}]";
    survives_converting(&read(&format!("{{rows: ['S.$...', '######'], entities: {entities}}}")));
}

#[test]
fn a_flip_in_a_level_file_changes_no_behaviour_on_the_way_through_a_map() {
    for behavior in ["slope-up", "slope-down-2", "conveyor-left"] {
        for flip in ["h", "v", "d", "hd", "hvd"] {
            survives_converting(&read(&format!(
                "{{legend: {{x: {{style: 'slope-up', behavior: '{behavior}', flip: '{flip}'}}}}, rows: ['S.x.G', '#####']}}"
            )));
        }
    }
}
