//! A map's images: where they can be, and which of them are sent to players.

use std::fs;

use stompede::harness::Game;

use crate::map_builder::{cells, floor, layer, load_map, map, tileset};
use crate::sheets::{folder_with, load, png, red_quarter};

/// A map whose floor is the red tile of this image.
fn red_floor(image: &str) -> Vec<u8> {
    let layer = layer(r#"class="ground""#, ["........", "........", "22222222"]);
    map(&(tileset(image, "") + &layer)).into()
}

#[test]
fn art_loads_in_each_usual_project_layout() {
    for (file, source, image) in [
        ("game/data/levels/a.tmx", "../../art/t.png", "game/art/t.png"),
        ("game/assets/tiles/a.tmx", "../images/t.png", "game/assets/images/t.png"),
        ("game/Assets/Tilemaps/a.tmx", "../t.png", "game/Assets/t.png"),
        ("game/map/tmx/a.tmx", "../../assets/t.png", "game/assets/t.png"),
        ("game/levels/forest/a.tmx", "../../pictures/t.png", "game/pictures/t.png"),
        ("game/act-1/a.tmx", "../gfx/t.png", "game/gfx/t.png"),
        ("ldtk/world/tiled/a.tmx", "../../t.png", "ldtk/t.png"),
    ] {
        let files = [(file, &red_floor(source)[..]), (image, &png(32)), ("ldtk/world.ldtk", b"{}")];
        let (level, warnings) = load(&folder_with(&files), file);
        assert_eq!((&*warnings, red_quarter(&level, 0, 2)), ("", Some(0)), "{file}");
    }
}

#[test]
fn tilesets_and_templates_load_from_beside_the_maps_folder() {
    let text = map(&[
        r#"<tileset firstgid="1" source="../../tilesets/t.tsx"/>"#,
        &layer("", ["........", "........", "22222222"]),
        r#"<objectgroup><object template="../../templates/floor.tx" y="32"/></objectgroup>"#,
    ]
    .concat());
    let folder = folder_with(&[
        ("game/data/levels/a.tmx", text.as_bytes()),
        ("game/tilesets/t.tsx", tileset("../art/t.png", "").as_bytes()),
        (
            "game/templates/floor.tx",
            br#"<template><object type="ground" width="128" height="16"/></template>"#,
        ),
        ("game/art/t.png", &png(32)),
    ]);
    let (level, warnings) = load(&folder, "game/data/levels/a.tmx");
    assert_eq!(
        (&*warnings, &*cells(&level)[2], red_quarter(&level, 0, 2)),
        ("", "########", Some(0))
    );
}

#[test]
fn a_picture_outside_the_project_loads_once_the_advice_is_followed() {
    let file = "game/data/levels/a.tmx";
    let folder =
        folder_with(&[(file, &red_floor("../../../private/t.png")), ("private/t.png", &png(32))]);
    let (level, warnings) = load(&folder, file);
    assert!(level.own_sheets().is_empty() && warnings.lines().count() == 1, "{warnings}");
    let root = folder.path().canonicalize().unwrap();
    let advice = format!("put a file named game.tiled-project, which may be empty, in {root:?}");
    assert!(warnings.contains(&advice), "{warnings}");

    fs::write(root.join("game.tiled-project"), "").unwrap();
    let (level, warnings) = load(&folder, file);
    assert_eq!((&*warnings, red_quarter(&level, 0, 2)), ("", Some(0)));
}

#[test]
fn a_file_that_is_not_an_image_is_never_sent_to_players() {
    for name in [".env", "server.toml", "notes.png"] {
        let files =
            [("levels/a.tmx", &red_floor(&format!("../{name}"))[..]), (name, b"password=hunter2")];
        let (level, warnings) = load(&folder_with(&files), "levels/a.tmx");
        assert!(warnings.contains("is not a sound PNG"), "{warnings}");
        assert!(!String::from_utf8_lossy(&level.encode()).contains("hunter2"), "{name}");
    }
}

#[test]
fn a_collection_of_many_or_large_images_reaches_players_as_one_atlas() {
    for (count, side) in [(9, 16), (1, 2_100)] {
        let tile = |id| format!(r#"<tile id="{id}"><image source="{id}.png"/></tile>"#);
        let tiles = String::from_iter((0..count).map(tile));
        let set =
            format!(r#"<tileset firstgid="1" tilewidth="16" tileheight="16">{tiles}</tileset>"#);
        let rows = if count == 9 {
            ["9.......", "........", "12345678"]
        } else {
            ["1.......", "........", "11111111"]
        };
        let folder =
            folder_with(&[("a.tmx", map(&(set + &layer(r#"class="ground""#, rows))).as_bytes())]);
        let image = png(side);
        (0..count)
            .for_each(|id| fs::write(folder.path().join(format!("{id}.png")), &image).unwrap());
        let (level, warnings) = load(&folder, "a.tmx");
        assert_eq!((&*warnings, level.own_sheets().len()), ("", 1));
        let mut game = Game::new(level);
        let ann = game.join("Ann");
        let received = game.session(ann).level().unwrap();
        assert_eq!([(0, 0), (7, 2)].map(|(x, y)| red_quarter(received, x, y)), [Some(1); 2]);
    }
}

#[test]
fn a_tile_larger_than_the_grid_reaches_up_and_to_the_right() {
    let large =
        r#"<tileset firstgid="5" tilewidth="32" tileheight="32"><image source="t.png"/></tileset>"#;
    let rock = layer(r#"class="ground""#, ["........", "...5....", "........"]);
    let (level, warnings) =
        load_map(
            &map(&[&tileset("t.png", ""), large, &floor(r#"class="ground""#), &rock].concat()),
        );
    assert_eq!(warnings, "");
    assert_eq!(cells(&level), ["...##...", "...##...", "########"]);
    let corners = [(3, 0), (4, 0), (3, 1), (4, 1)];
    assert_eq!(corners.map(|(x, y)| red_quarter(&level, x, y)), [None, Some(0), None, None]);
}
