//! Copies of levels: of those that a server has sent, and of those that have pictures of their own.

use std::fs;
use std::path::Path;

use serde_json::json;
use stompede::content::saving::write_copy;
use stompede::content::{self, Library};
use stompede::shared::Level;
use stompede::shared::editing::Document;
use stompede::shared::level::LevelKind;
use stompede::shared::protocol::{Decoder, Received};

use super::assert_same;

/// Sends a level as a server does, and checks the copy that a client would keep of it.
#[track_caller]
pub(crate) fn assert_is_kept(level: &Level) {
    let Ok(Some(Received::Level(sent))) = Decoder::default().read(&level.encode()) else {
        panic!("it is not a level");
    };
    let copy = Document::from_level(&sent).to_level().unwrap().level;
    assert_same(&copy, level);
    assert_eq!((copy.look(), copy.own_sheets()), (level.look(), level.own_sheets()));
}

#[test]
fn a_copy_of_each_built_in_level_as_a_server_sent_it_plays_the_same() {
    content::level_names().for_each(|name| assert_is_kept(&content::level(name).unwrap().level));
}

#[test]
fn a_copy_keeps_what_stands_between_cells_on_slopes_and_out_of_order() {
    let portal = |x, y, dir| json!({"name": "pipe-portal", "pos": [x, y], "props": {"dir": dir}});
    let level = json!({
        "version": 2,
        "tune": "cave",
        "rows": ["..............................", "..............................", "..............................", "S./#\\.uUDd....................", "##############################"],
        "entities": [
            {"name": "checkpoint", "pos": [300, 40]},
            {"name": "checkpoint", "pos": [101, 48]},
            {"name": "walker", "pos": [115, 48], "props": {"dir": "right"}},
            {"name": "shell", "pos": [33, 48]},
            {"name": "lift", "pos": [205, 7], "props": {"up": 2}},
            {"name": "sign", "pos": [-90000, 900000], "props": {"text": "Far outside"}},
            {"name": "spring", "pos": [[160, 48], [160, 48]]},
            {"name": "flag-pole", "pos": [440, 0]},
            portal(260, 64, "down"), portal(292, 2, "up"), portal(352, 34, "right"), portal(360, 34, "left"),
        ],
    });
    assert_is_kept(&crate::read(&level.to_string()).level);
}

fn render(level: &Level) -> Vec<u8> {
    let mut png = Vec::new();
    let art = content::art().unwrap();
    stompede::client::LevelPreview::new(level, &art).unwrap().write_png(&mut png).unwrap();
    png
}

#[test]
fn a_copy_of_each_tiled_map_takes_its_pictures_along_and_looks_the_same() {
    let maps = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/tiled");
    let (folder, mut with_pictures) = (tempfile::tempdir().unwrap(), 0);
    for (file, reading) in Library::default().levels_in(&maps).unwrap() {
        let Ok(level) = reading.map(|it| it.level) else { continue };
        let document = Library::default().document(&file).unwrap();
        let copy = content::level(write_copy(&document, folder.path(), "copy").unwrap()).unwrap();
        assert_same(&copy.level, &level);
        assert!(render(&copy.level) == render(&level), "{file:?}");
        assert_is_kept(&level);
        with_pictures += level.own_sheets().len();
    }
    assert!(with_pictures > 0);
    let listed = Library::default().levels_in(folder.path()).unwrap();
    assert!(listed.iter().all(|(_, reading)| reading.is_ok()), "a sheet is listed as a level");
}

#[test]
fn a_copy_replaces_no_file_takes_no_built_in_name_and_is_not_made_twice() {
    let folder = tempfile::tempdir().unwrap();
    let copy = |kind, name| {
        let file = write_copy(&Document::template(kind, "A"), folder.path(), name).unwrap();
        file.file_name().unwrap().to_str().unwrap().to_string()
    };
    fs::write(folder.path().join("a.json"), "mine").unwrap();
    let names = [LevelKind::Arena, LevelKind::Versus, LevelKind::Arena].map(|it| copy(it, "a"));
    assert_eq!(names, ["a-2.json", "a-3.json", "a-2.json"]);
    assert_eq!(copy(LevelKind::Platform, "clover-run"), "clover-run-2.json");
    assert_eq!(fs::read(folder.path().join("a.json")).unwrap(), b"mine");
}
