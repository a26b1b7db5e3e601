//! Arenas over the JSON protocol and on the command line.

use std::fs;

use serde_json::{Value, json};
use stompede::server::Settings;

use crate::support::peer::Peer;
use crate::support::process::{run, serve_built_in};
use crate::support::virtual_clock::serve_virtual;

fn tap(peer: &mut Peer, key: &str) {
    peer.send(json!({"input": {"keys": [key]}}));
    peer.send(json!({"input": {"keys": []}}));
}

fn first_of(peer: &mut Peer, kind: &str) -> Value {
    peer.until(|message| {
        message["snapshot"]["entities"].as_array()?.iter().find(|it| it["kind"] == kind).cloned()
    })
}

#[test]
fn a_json_client_walks_a_cell_lays_a_bomb_and_sees_its_flame_and_the_crate_go() {
    let level = stompede::content::level("hedge-garden").unwrap().level;
    let (_server, address) = serve_virtual(Settings::new(level));
    let (mut ann, _) = Peer::hello(&address, json!({"name": "Ann"}));
    assert_eq!(ann.next_of("level")["kind"], "arena");
    let snapshot = ann.next_of("snapshot");
    assert_eq!(
        [&snapshot["mode"], &snapshot["phase"], &snapshot["map"][1]],
        ["bomber", "waiting", "#...BB.B.BB...#"]
    );
    tap(&mut ann, "right");
    assert_eq!(ann.player("Ann", |ann| ann["state"] == "walk")["kind"], "player");
    assert_eq!(ann.player("Ann", |ann| ann["state"] == "idle")["x"], 32.0);
    tap(&mut ann, "up");
    tap(&mut ann, "action");
    let bomb = first_of(&mut ann, "bomb");
    assert_eq!(
        json!([bomb["x"], bomb["fuse"], bomb["range"], bomb["owner"]]),
        json!([32.0, 2.5, 2, 1])
    );
    assert_eq!(first_of(&mut ann, "flame")["owner"], 1);
    let dead = ann.player("Ann", |ann| ann["state"] == "dead");
    assert_eq!(json!([dead["killed_by"], dead["facing"]]), json!([1, "up"]));
    ann.until(|message| (message["snapshot"]["map"][1] == "#....B.B.BB...#").then_some(()));
}

#[test]
fn each_mode_has_its_own_built_in_levels_and_refuses_one_of_the_other_kind() {
    let first_level = |options: &[&str]| {
        let (_server, address) = serve_built_in(options);
        Peer::spectator(&address).next_of("level")
    };
    assert_eq!(first_level(&["--mode", "bomber"])["name"], "hedge-garden");
    assert_eq!(
        first_level(&["--mode", "party", "--level", "dune-ruins"])["ballots"][0]["title"],
        "Clover Run"
    );
    for (mode, level, cause) in
        [("race", "dune-ruins", "is an arena"), ("bomber", "clover-run", "is a platform level")]
    {
        let (code, _, errors) =
            run(&["serve", "--listen", "127.0.0.1:0", "--mode", mode, "--level", level]);
        assert!(code == 1 && errors.contains(cause), "{errors}");
    }
}

#[test]
fn level_check_passes_a_valid_arena_and_names_the_bad_starts_of_an_invalid_one() {
    let (code, output, _) = run(&["level", "check", "frozen-pond"]);
    assert_eq!(
        (code, &*output),
        (0, "frozen-pond: each of 12 starts can escape its first bomb and reach the others\n")
    );
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("pit.json");
    fs::write(&file, json!({"kind": "arena", "rows": ["SB...#...S"]}).to_string()).unwrap();
    let (code, output, _) = run(&["level", "check", "--json", file.to_str().unwrap()]);
    let report: Value = serde_json::from_str(&output).unwrap();
    assert_eq!(
        json!([code, report["ok"], report["starts"], report["warnings"]]),
        json!([1, false, 2, []])
    );
    assert!(
        output.contains("(0, 0) cannot escape") && output.contains("(9, 0) cannot reach"),
        "{output}"
    );
}
