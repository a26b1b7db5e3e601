//! A level's own sprite sheet, and the files that a level is allowed to read.

use std::fs;
use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};
use serde_json::json;
use stompede::client::LevelPreview;
use stompede::content;
use stompede::harness::{Game, Level};
use tempfile::TempDir;

pub(crate) const RED: Rgba<u8> = Rgba([255, 0, 0, 255]);
pub(crate) const BLUE: Rgba<u8> = Rgba([0, 0, 255, 255]);

/// Returns a blue PNG whose top right quarter is red.
pub(crate) fn png(side: u32) -> Vec<u8> {
    let image =
        RgbaImage::from_fn(
            side,
            side,
            |x, y| if x >= side / 2 && y < side / 2 { RED } else { BLUE },
        );
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

pub(crate) fn preview(level: &Level) -> image::RgbaImage {
    let mut bytes = Vec::new();
    LevelPreview::new(level, &content::art().unwrap()).unwrap().write_png(&mut bytes).unwrap();
    image::load_from_memory(&bytes).unwrap().into_rgba8()
}

/// Returns which quarter of a cell is red in the level's preview, counting in reading order from 0.
pub(crate) fn red_quarter(level: &Level, x: u32, y: u32) -> Option<u32> {
    let picture = preview(level);
    (0..4).find(|n| picture[(16 * x + 4 + n % 2 * 8, 16 * y + 4 + n / 2 * 8)] == RED)
}

pub(crate) fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, bytes).unwrap();
    }
    folder
}

/// Returns the level, and all its warnings as one string.
pub(crate) fn load(folder: &TempDir, file: &str) -> (Level, String) {
    let file = folder.path().join(file);
    let reading = content::level(&file).unwrap_or_else(|error| panic!("{error}"));
    let warnings = content::warnings(&reading, &file).unwrap();
    (reading.level, warnings.iter().map(|warning| format!("{warning}\n")).collect())
}

fn level_of(sheet: &str) -> Vec<u8> {
    let flipped = |flip| json!({"style": "neon", "behavior": "ground", "flip": flip});
    let legend =
        json!({"1": flipped(""), "2": flipped("h"), "3": flipped("v"), "4": flipped("dh")});
    json!({"version": 1, "spriteSheet": sheet, "legend": legend, "rows": ["S....G", "1234##"]})
        .to_string()
        .into()
}

fn sheet(image: &str, side: u32) -> Vec<u8> {
    let tiles = [json!({"name": "neon", "index": [0, 0]})];
    json!({"imageURL": image, "tileW": side, "tileH": side, "tiles": tiles}).to_string().into()
}

#[test]
fn a_sheet_reaches_players_with_the_level_in_each_usual_layout() {
    for (level, description, url, image, side) in [
        ("a.json", "mine.json", "mine.png", "mine.png", 16),
        ("a.json", "sprites/mine.json", "art\\mine.png", "sprites/art/mine.png", 32),
        ("levels/a.json", "sprites/mine.json", "/img/tiles.png", "img/tiles.png", 8),
    ] {
        let files =
            [(level, &level_of("mine")[..]), (description, &sheet(url, side)), (image, &png(side))];
        let (level, warnings) = load(&folder_with(&files), level);
        assert_eq!(warnings, "");
        let mut game = Game::new(level);
        let ann = game.join("Ann");
        let quarters =
            [0, 1, 2, 3, 4].map(|x| red_quarter(game.session(ann).level().unwrap(), x, 1));
        assert_eq!(quarters, [Some(1), Some(0), Some(3), Some(3), None], "{url}");
    }
}

#[test]
fn a_sheet_that_cannot_be_used_is_named_and_the_level_plays_in_our_art() {
    let padded = [png(16), vec![0; 2 << 20]].concat();
    for (description, image, cause) in [
        (sheet("mine.png", 16), padded, "past the limit of 8 sheets and 2 MiB"),
        (sheet("mine.png", 16), png(2_049), "2049 by 2049 pixels, and the limit is 2048"),
        (sheet("mine.png", 16), b"GIF89a".into(), "mine.png: the image is not a sound PNG"),
        (sheet("mine.png", 32), png(16), "\"neon\" lies outside the image"),
        (br#"{"imageURL": "mine.png"}"#.into(), png(16), "has none of the level's tiles"),
        (sheet("other.png", 16), png(16), "other.png\" is not found"),
        (b"{\"imageURL\": ".into(), png(16), "mine.json:1:1: this is not valid JSON"),
    ] {
        let files =
            [("a.json", &level_of("mine")[..]), ("mine.json", &description), ("mine.png", &image)];
        let (level, warnings) = load(&folder_with(&files), "a.json");
        assert!(warnings.contains(cause), "{warnings}");
        assert_eq!(red_quarter(&level, 0, 1), None);
    }
}

#[test]
fn players_are_sent_only_a_picture_and_the_keys_of_a_sheet() {
    let description = json!({"imageURL": "mine.png", "token": "hunter2", "tiles": [{"name": "neon", "index": [0, 0]}]});
    for (image, sheets) in [(png(16), 1), (b"token=hunter2".into(), 0)] {
        let description = description.to_string().into_bytes();
        let files =
            [("a.json", &level_of("mine")[..]), ("mine.json", &description), ("mine.png", &image)];
        let (level, _) = load(&folder_with(&files), "a.json");
        assert_eq!(level.own_sheets().len(), sheets);
        assert!(!String::from_utf8_lossy(&level.encode()).contains("hunter2"));
    }
}

#[test]
fn a_level_may_share_its_name_with_a_look() {
    let folder =
        folder_with(&[("cave.json", br####"{"spriteSheet": "cave", "rows": ["S.G", "###"]}"####)]);
    assert_eq!(load(&folder, "cave.json").1, "");
}

#[test]
fn a_sheet_or_an_image_outside_the_project_is_not_read() {
    let outside = [("secret.png", &png(16)[..]), ("secret.json", &sheet("secret.png", 16))];
    for (level, name, url) in [
        ("game/levels/a.json", "mine", "../../secret.png"),
        ("game/levels/a.json", "mine", "/../secret.png"),
        ("game/levels/a.json", "mine", "..\\..\\secret.png"),
        ("game/levels/a.json", "../../secret", ""),
        ("game/a.json", "mine", "../../secret.png"),
        #[cfg(unix)]
        ("game/levels/a.json", "mine", "link.png"),
    ] {
        let own = [(level, &level_of(name)[..]), ("game/sprites/mine.json", &sheet(url, 16))];
        let folder = folder_with(&[outside, own].concat());
        #[cfg(unix)]
        std::os::unix::fs::symlink("../../secret.png", folder.path().join("game/sprites/link.png"))
            .unwrap();
        let (level, warnings) = load(&folder, level);
        let is_explained = warnings.contains("outside the project folder")
            || warnings.contains("without a folder");
        assert!(level.own_sheets().is_empty() && is_explained, "{url}: {warnings}");
    }
}

#[cfg(unix)]
#[test]
fn a_symlink_to_a_pattern_sheet_or_a_level_outside_the_project_is_not_followed() {
    let door = br#"{"rows": ["S.........G", "==========="],
        "triggers": [{"type": "goto", "name": "link", "pos": [64, 0]}]}"#;
    let patterns = br#"{"patternSheet": "link", "rows": ["S.G", "==="]}"#;
    let folder =
        folder_with(&[("secret.json", door), ("game/a.json", door), ("game/b.json", patterns)]);
    std::os::unix::fs::symlink("../secret.json", folder.path().join("game/link.json")).unwrap();
    assert_eq!(load(&folder, "game/a.json").0.doors().count(), 0);
    let error = content::level(folder.path().join("game/b.json")).unwrap_err().to_string();
    assert!(error.contains("outside the project folder"), "{error}");
}

#[test]
fn a_lone_png_of_the_first_release_is_read_by_that_releases_description() {
    let folder = std::path::Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures"));
    let asset = |name: &str| content::asset(name, Some(folder));
    assert_ne!(
        asset("sprites/garden.json").unwrap(),
        content::asset("sprites/garden.json", None).unwrap()
    );
    assert!(stompede::client::Art::load(asset).is_ok());
}
