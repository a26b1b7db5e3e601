//! Maps of the Tiled editor. Those in `fixtures/tiled` were saved by Tiled 1.8.2.

mod art;
mod collision;
mod limits;
mod optional;
mod version_2;

use std::fs;

use stompede::content;
use stompede::shared::formats::{Reader, Reading};
use stompede::shared::level::Behavior;
use stompede::shared::{Cell, Level, Point, World};

use crate::catalog::creatures_of;
use crate::sheets::{folder_with, load, png, red_quarter};
use crate::versions::VERSION_2;

const TILESET: &[u8] = include_bytes!("../../../assets/maker/stompede.tsx");
const ARENA_FLOORS: [&str; 3] = ["conveyor-up", "conveyor-down", "teleporter"];

fn fixture(name: &str) -> Reading {
    let file = format!("{}/tests/fixtures/tiled/{name}.tmx", env!("CARGO_MANIFEST_DIR"));
    content::level(file).unwrap_or_else(|error| panic!("{error}"))
}

fn creatures(level: &Level) -> Vec<String> {
    let world = World::new(level);
    let described = world.entities().iter().map(|it| {
        let (Point { x, y }, facing) = (it.position(), it.facing().name());
        format!("{} {} {} {facing}", it.kind().name(), x.pixels(), y.pixels())
    });
    described.collect()
}

#[test]
fn every_encoding_reads_as_the_same_map_with_its_flips_and_its_own_pictures() {
    for name in ["xml", "csv", "base64", "gzip", "zlib", "zstd", "infinite-xml", "infinite-zlib"] {
        let Reading { level, warnings, .. } = fixture(name);
        assert_eq!(warnings, [], "{name}");
        // The infinite maps extend above and left of their origin, so empty rows are added on top.
        let sky = if name.starts_with("infinite") { 8 } else { 0 };
        let rows = [&["......"; 8][..sky], &[".....#", "......", "#####."]].concat();
        assert_eq!(Vec::from_iter(level.map_rows()), rows, "{name}");
        let quarters = [0, 1, 2, 3, 4].map(|x| red_quarter(&level, x, sky as u32 + 2));
        assert_eq!(quarters, [1, 0, 3, 2, 3].map(Some), "{name}");
    }
}

#[test]
fn objects_are_entities_whether_tiles_boxes_points_or_templates() {
    let Reading { level, warnings, .. } = fixture("objects");
    assert_eq!(warnings, []);
    assert_eq!((level.title(), level.look()), ("Tom & \"Jo\" <3", "cave"));
    let checkpoints = level.checkpoints().iter().map(|it| it.position);
    assert_eq!(Vec::from_iter(checkpoints), [0, 32, 112].map(|x| Point::from_pixels(x, 16)));
    assert_eq!(level.goal().unwrap().middle().cell().x, 11);
    assert_eq!(
        creatures(&level),
        [
            "spring 160 20 left",
            "walker 48 18 right",
            "shell 64 18 left",
            "lift 80 0 left",
            "walker 144 18 left"
        ]
    );
    assert_eq!((level.signs()[0].cell, &*level.signs()[0].text), (Cell { x: 1, y: 1 }, "Go on"));
    // The hidden layer is solid by its own property, and the group makes its layer foreground.
    assert_eq!(level.behavior(Cell { x: 0, y: 2 }), Behavior::Ground);
    assert_eq!([0, 1].map(|layer| level.is_foreground(layer)), [false, true]);
}

#[test]
fn each_unsupported_feature_is_reported_with_its_position() {
    let warnings = fixture("unsupported").warnings;
    let said = warnings
        .iter()
        .map(|it| format!("{}: {}", it.position().map_or(0, |at| at.0), it.message()));
    assert_eq!(
        said.collect::<Vec<_>>(),
        [
            r#"0: unknown property "gravity" is ignored"#,
            r#"16: the image of layer "Sky" is not supported, and is left out"#,
            r#"19: the offset of layer "Ground" is not supported, and is left out"#,
            r#"19: the opacity of layer "Ground" is not supported, and is left out"#,
            r#"19: the tint of layer "Ground" is not supported, and is left out"#,
            r#"19: the parallax of layer "Ground" is not supported, and is left out"#,
            "19: slopes and other collision shapes are not supported; each fills its whole cell",
            r#"0: the transparent colour of tileset "hills" is not supported, and is left out"#,
            "27: object 1 has no class, so it is left out",
            "29: the rotation of object 3 is not supported, and is left out",
            "29: the outline of object 3 is not supported; it stands at its first point",
            r#"28: unknown entity "wakler" is left out; did you mean "walker"?"#
        ]
    );
}

/// Returns the error for a two-cell map in which `from` is replaced with `to`.
fn error_with(from: &str, to: &str) -> String {
    let map = r#"<map version="1.8" orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="stompede.tsx"/>
 <layer id="1" name="a" width="2" height="1"><data encoding="csv">0,15</data></layer>
</map>"#;
    let looping = br#"<template><object template="loop.tx"/></template>"#;
    let map = map.replacen(from, to, 1);
    let files = [
        ("in/a.tmx", map.as_bytes()),
        ("in/stompede.tsx", TILESET),
        ("in/loop.tx", looping),
        ("out.tsx", TILESET),
    ];
    content::level(folder_with(&files).path().join("in/a.tmx")).unwrap_err().to_string()
}

#[test]
fn a_map_that_is_damaged_or_would_exhaust_memory_is_refused_with_the_cause() {
    // 2 GiB of zeros, in blocks of 128 KiB.
    let bomb = format!(
        r#""base64" compression="zstd">KLUv/QBY{}AwAQAA=="#,
        "AgAQAAIAEAACABAA".repeat(5_461)
    );
    let huge = r#"name="t" tilewidth="1" tileheight="1" columns="1" tilecount="4000000000""#;
    let with_object = |object| format!("<objectgroup>{object}</objectgroup></map>");
    let far_lift = r#"<object id="7" type="lift"><properties><property name="right" type="int" value="999"/></properties></object>"#;
    for (from, to, cause) in [
        ("0,15", "15", "a.tmx:3:46: this holds fewer cells than its size of 2 by 1"),
        (r#""csv">0,15"#, &bomb, "this holds more cells than its size"),
        (r#""csv">0,15"#, r#""base64" compression="zlib">AAAA"#, "these cells are damaged"),
        ("0,15", "15<!--,15-->", "cell 1 here is \"15<!--\", and not a number"),
        ("0,15", "0,999", "the tileset \"stompede\" has no such tile"),
        ("orthogonal", "isometric", "this map is isometric, and only orthogonal"),
        (r#"width="2""#, r#"width="4000000000""#, "the limit is 16384 wide"),
        (r#"source="stompede.tsx""#, huge, "a.tmx:2:2: the tilesets have more than the limit"),
        ("stompede.tsx", "gone.tsx", "gone.tsx\": No such file"),
        ("stompede.tsx", "../out.tsx", "outside the project folder"),
        ("</map>", "", "the file is cut short"),
        ("</map>", &"<group>".repeat(100_000), "nested more than 32 deep"),
        (
            "</map>",
            &with_object(r#"<object template="loop.tx"/>"#),
            "more than the limit of 64 files",
        ),
        (
            "</map>",
            &with_object(far_lift),
            "a.tmx:4:14: this path is longer than the limit of 256 cells (at object 7, right)",
        ),
    ] {
        let error = error_with(from, to);
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_map_with_a_byte_order_mark_crlf_or_utf_16_reads_the_same() {
    let fixtures = format!("{}/tests/fixtures/tiled", env!("CARGO_MANIFEST_DIR"));
    let [map, tileset] = ["csv.tmx", "own.tsx"]
        .map(|name| fs::read_to_string(format!("{fixtures}/{name}")).unwrap());
    let marked = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let wide: Vec<u8> = marked(&map).encode_utf16().flat_map(u16::to_le_bytes).collect();
    for map in [marked(&map).into_bytes(), wide] {
        let tileset = marked(&tileset);
        let folder = folder_with(&[
            ("csv.TMX", &map),
            ("own.tsx", tileset.as_bytes()),
            ("own.png", &png(32)),
        ]);
        let (level, warnings) = load(&folder, "csv.TMX");
        assert!(
            warnings.is_empty() && level.map_rows().eq(fixture("csv").level.map_rows()),
            "{warnings}"
        );
    }
}

/// Returns a level's content for comparison, with tiles by value and not by index.
fn gameplay(level: &Level) -> impl PartialEq + std::fmt::Debug {
    let cells = (0..level.height()).flat_map(|y| (0..level.width()).map(move |x| Cell { x, y }));
    let stack = |cell| {
        (0..level.layer_count())
            .map(move |layer| level.tile_at(layer, cell).map(|it| &level.tiles()[it]))
    };
    let cells: Vec<_> =
        cells.map(|cell| (level.behavior(cell), Vec::from_iter(stack(cell)))).collect();
    let whole = format!("{level:?}");
    let placed = whole[whole.find("checkpoints: [").unwrap()..].to_string();
    (level.title(), level.look(), placed, cells)
}

#[test]
fn built_in_levels_round_trip_through_tmx_and_json() {
    for name in content::level_names() {
        let original = content::level(name).unwrap();
        let tmx = original.to_tmx("stompede.tsx", TILESET, "extras.png").unwrap().text;
        let map = Reader::new("a.tmx").files(|file| match file.to_str() {
            Some("stompede.tsx") => Ok(TILESET.into()),
            _ => Err(std::io::ErrorKind::NotFound.into()),
        });
        let map = map.read(tmx.as_bytes()).unwrap();
        let again = crate::read(&map.to_json());
        assert_eq!([&map.warnings[..], &again.warnings].concat(), [], "{name}");
        assert!(gameplay(&map.level) == gameplay(&original.level), "{name} as a map");
        assert!(gameplay(&again.level) == gameplay(&original.level), "{name} as JSON");
    }
}

#[test]
fn a_map_can_follow_other_games_conventions() {
    let map = r#"<map version="1.10" orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1">
  <image source="t.png" width="16" height="16"/></tileset>
 <group class="Ground"><layer width="4" height="2"><data encoding="csv">0,0,0,0,1,1,1,1</data></layer></group>
 <objectgroup>
  <object name="Player" x="16" y="9"><point/></object><object class="Spring" x="32" y="16"><point/></object>
  <object class="Exit" x="48" y="0" width="16" height="16"/>
  <object x="0" y="0" width="16" height="16"><text>Two
lines</text></object>
 </objectgroup></map>"#;
    let folder = folder_with(&[("a.tmx", map.as_bytes()), ("t.png", &png(16))]);
    let (level, warnings) = load(&folder, "a.tmx");
    assert_eq!((&*warnings, level.start()), ("", Point::from_pixels(16, 0)));
    assert_eq!(
        (creatures(&level), &*level.signs()[0].text),
        (vec!["spring 32 4 left".into()], "Two lines")
    );
    let again =
        content::level(folder.path().join("a.tmx")).unwrap().to_tmx("a", TILESET, "b").unwrap();
    assert!(again.text.contains("Two&#10;lines"));
}

#[test]
fn checkpoints_that_go_from_right_to_left_keep_their_order() {
    let original =
        crate::read(r#"{"rows": [".", "========"], "checkpoints": [[96, 0], [64, 0], [32, 0]]}"#);
    let tmx = original.to_tmx("stompede.tsx", TILESET, "").unwrap().text;
    let folder = folder_with(&[("a.tmx", tmx.as_bytes()), ("stompede.tsx", TILESET)]);
    assert_eq!(load(&folder, "a.tmx").0.checkpoints(), original.level.checkpoints());
}

#[test]
fn every_tile_of_the_shipped_tileset_is_one_that_the_game_knows() {
    let count = String::from_utf8_lossy(TILESET).matches("<tile ").count();
    let row = Vec::from_iter((1..=count).map(|gid| gid.to_string())).join(",");
    let map = format!(
        r#"<map version="1.8" orientation="orthogonal" width="{count}" height="1" tilewidth="16" tileheight="16">
        {VERSION_2}<tileset firstgid="1" source="stompede.tsx"/>
        <layer width="{count}" height="1"><data encoding="csv">{row}</data></layer></map>"#
    );
    let (level, warnings) =
        load(&folder_with(&[("a.tmx", map.as_bytes()), ("stompede.tsx", TILESET)]), "a.tmx");
    let misplaced = [creatures_of("arena"), creatures_of("versus")].concat();
    assert!(["slime", "beetle", "crown"].iter().all(|name| misplaced.iter().any(|it| it == name)));
    let (left_out, others): (Vec<_>, Vec<_>) =
        warnings.lines().partition(|it| it.contains("has no place in a platform"));
    let is_about_a_floor = |line: &str| ARENA_FLOORS.iter().any(|it| line.contains(it));
    assert!(
        left_out.len() == misplaced.len()
            && others.iter().all(|it| it.contains("a sign needs the prop") || is_about_a_floor(it)),
        "{warnings}"
    );
    assert!(warnings.contains(r#"this look has no sprite "teleporter""#), "{warnings}");
    assert_eq!(
        level.tiles().len() + creatures(&level).len(),
        count - ["start", "checkpoint", "goal", "pipe", "sign"].len() - misplaced.len()
    );
}
