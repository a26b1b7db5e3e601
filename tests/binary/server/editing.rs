//! `serve --edit` and its file, and the option that lets owners bring levels.

use std::fs;
use std::path::Path;

use serde_json::json;
use stompede::content;
use stompede::shared::Cell;

use crate::support::client::{client, update_until};
use crate::support::peer::Peer;
use crate::support::process::{Process, YARD, folder_with_yard, run, serve, stompede};
use crate::support::wait::wait_for;

fn edit(folder: &Path, level: &str) -> (Process, Peer) {
    let mut command =
        stompede(&["serve", "--listen", "127.0.0.1:0", "--data-dir", "data", "--edit", level]);
    let mut server = Process::start(command.current_dir(folder));
    let (ann, _) = Peer::hello(&server.address(), json!({"name": "Ann"}));
    (server, ann)
}

/// Returns once the server has handled the edit.
fn paint(ann: &mut Peer, x: i32) {
    ann.send(json!({"edit": {"paint": {"x": x, "y": 0, "with": "#"}}}));
    ann.send(json!({"chat": {"text": "done"}}));
    ann.next_of("chat");
}

fn is_painted(file: &Path, x: i32) -> bool {
    content::level(file).is_ok_and(|it| it.level.is_solid(Cell { x, y: 0 }))
}

#[test]
fn a_missing_file_is_created_and_a_signal_saves_the_last_edit_first() {
    for signal in ["INT", "TERM"] {
        let folder = tempfile::tempdir().unwrap();
        let (mut server, mut ann) = edit(folder.path(), "new/yard.json");
        let file = folder.path().join("new/yard.json");
        assert!(content::level(&file).unwrap().level.goal().is_some());
        paint(&mut ann, 5);
        server.signal(signal);
        drop(ann);
        assert_eq!(server.exit_code(), Some(0));
        assert!(is_painted(&file, 5), "{signal}");
    }
}

#[test]
fn a_built_in_level_a_code_and_a_map_are_edited_as_copies() {
    let folder = folder_with_yard(&YARD);
    let path = |name: &str| folder.path().join(name);
    let [yard, map] = ["yard.json", "map.tmx"].map(|it| path(it).to_str().unwrap().to_string());
    run(&["level", "convert", &yard, "-o", &map]);
    let (before, code) = (fs::read(&map).unwrap(), run(&["level", "code", &yard]).1);
    for (level, copy) in [
        ("clover-run", "data/levels/clover-run-2.json"),
        (code.trim(), "data/levels/yard.json"),
        ("map.tmx", "map.json"),
    ] {
        let (_server, mut ann) = edit(folder.path(), level);
        paint(&mut ann, 5);
        wait_for(copy, || is_painted(&path(copy), 5).then_some(()));
    }
    assert_eq!(fs::read(&map).unwrap(), before);
}

#[test]
fn a_save_that_failed_is_tried_again_with_no_further_edit() {
    let folder = folder_with_yard(&YARD);
    let path = |name: &str| folder.path().join(name);
    fs::write(path("earlier-versions"), "in the way").unwrap();
    let (_server, mut ann) = edit(folder.path(), "yard.json");
    paint(&mut ann, 5);
    wait_for("the rescue", || is_painted(&path("data/levels/yard-rescued.json"), 5).then_some(()));
    assert!(!is_painted(&path("yard.json"), 5));
    fs::remove_file(path("earlier-versions")).unwrap();
    wait_for("the save", || is_painted(&path("yard.json"), 5).then_some(()));
}

#[test]
fn a_file_that_is_not_a_level_is_refused_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("notes.json");
    fs::write(&file, "{\"rows\": [").unwrap();
    let (status, _, error) =
        run(&["serve", "--listen", "127.0.0.1:0", "--edit", file.to_str().unwrap()]);
    assert!(status == 1 && error.contains("notes.json:1:"), "{error}");
    assert_eq!(fs::read_to_string(file).unwrap(), "{\"rows\": [");
}

#[test]
fn a_small_file_whose_rows_would_be_too_large_to_save_is_refused_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("vast.json");
    let layer = |style| json!({"tiles": [{"style": style, "ranges": [[0, 16_384, 1, 130]]}]});
    let level = json!({"version": 2, "layers": [layer("wall"), layer("vine")]});
    fs::write(&file, level.to_string()).unwrap();
    let (status, _, error) =
        run(&["serve", "--listen", "127.0.0.1:0", "--edit", file.to_str().unwrap()]);
    assert!(
        status == 1 && error.contains("cannot be edited") && error.contains("4 MiB"),
        "{error}"
    );
}

#[test]
fn a_level_that_is_played_from_the_editor_leads_to_the_level_beside_it() {
    let folder = folder_with_yard(&YARD);
    let pipe = json!({"1": {"entity": "pipe", "props": {"goesTo": "yard", "dir": "right"}}});
    let hill = json!({"legend": pipe, "rows": ["......", "S.1#.G", "######"]});
    fs::write(folder.path().join("hill.json"), hill.to_string()).unwrap();
    let (_server, mut ann) = edit(folder.path(), "hill.json");
    ann.send(json!({"command": {"mode": "coop"}}));
    ann.send(json!({"input": {"keys": ["right"]}}));
    ann.until(|it| (it["level"]["name"] == "yard").then_some(()));
}

#[test]
fn a_dedicated_server_takes_levels_only_when_it_is_told_to() {
    for (options, is_allowed) in [(&[][..], false), (&["--allow-uploads"], true)] {
        let (_server, address) = serve(&YARD, options);
        let mut ann = client(&address, "Ann");
        update_until(&mut ann, |ann| ann.session().owns_the_room());
        assert_eq!(ann.session().room().accepts_uploads, is_allowed);
    }
}
