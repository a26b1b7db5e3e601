//! Level codes, folders of levels and templates on the command line.

use std::fs;

use serde_json::json;

use crate::support::peer::Peer;
use crate::support::process::{YARD, folder_with_yard, run, serve_built_in};

#[test]
fn a_code_is_one_word_that_goes_wherever_a_level_does_and_a_cut_one_is_refused_by_name() {
    let (status, line, _) = run(&["level", "code", "hedge-garden"]);
    let code = line.strip_suffix('\n').unwrap();
    assert!(status == 0 && code.starts_with("level:") && !code.contains(char::is_whitespace));
    assert_eq!(run(&["level", "map", code]), run(&["level", "map", "hedge-garden"]));
    assert_eq!(run(&["level", "code", code]).1, line);
    assert_eq!(run(&["level", "check", code]).0, 0);
    let (_server, address) = serve_built_in(&["--level", code]);
    assert_eq!(Peer::spectator(&address).next_of("level")["title"], "Hedge Garden");
    assert!(run(&["join", code]).2.contains("this is a level code"));
    let cut = "error: this level code is incomplete; copy all of it\n";
    assert_eq!(run(&["level", "map", &code[..60]]), (1, String::new(), cut.into()));
}

#[test]
fn a_folder_is_a_playlist_in_the_order_of_its_names_without_what_the_mode_cannot_play() {
    let folder = tempfile::tempdir().unwrap();
    let (level, path) =
        (json!({"rows": YARD, "patternSheet": "shapes"}), folder.path().to_str().unwrap());
    for (name, content) in [
        ("yard-10.json", &level),
        ("yard-9.json", &level),
        ("arena.json", &json!({"kind": "arena", "rows": ["S.S"]})),
        ("broken.json", &json!({"rows": 1})),
        ("shapes.json", &json!({"post": {"rows": ["#"]}})),
    ] {
        fs::write(folder.path().join(name), content.to_string()).unwrap();
    }
    let (_server, address) = serve_built_in(&["--level", path, "--mode", "coop"]);
    let (mut ann, _) = Peer::hello(&address, json!({"name": "Ann"}));
    for name in ["yard-9", "yard-10", "yard-9"] {
        assert_eq!(ann.next_of("level")["name"], name);
        // The second ends the results.
        ann.send(json!({"command": {"skip": true}}));
        ann.until(|it| (it["snapshot"]["phase"] == "results").then_some(()));
        ann.send(json!({"command": {"skip": true}}));
    }
    let (status, _, error) =
        run(&["serve", "--listen", "127.0.0.1:0", "--level", path, "--mode", "flags"]);
    assert!(status == 1 && error.contains("no level that --mode flags can play"), "{error}");
    assert!(error.contains("broken.json") && !error.contains("shapes.json"), "{error}");
}

#[test]
fn each_kind_has_a_template_that_passes_its_check_with_no_warning() {
    let folder = tempfile::tempdir().unwrap();
    for (kind, name) in
        [("arena", "a.json"), ("versus", "v.json"), ("arena", "b.tmx"), ("versus", "w.tmx")]
    {
        let file = folder.path().join(name);
        let file = file.to_str().unwrap();
        assert_eq!(run(&["level", "new", file, "--kind", kind]).0, 0);
        let (status, report, _) = run(&["level", "check", file]);
        assert!(status == 0 && !report.contains("warning"), "{report}");
        assert_eq!(stompede::content::level(file).unwrap().level.kind().name(), kind);
    }
}

#[test]
fn a_bare_file_is_opened_and_a_mistyped_command_is_still_a_usage_error() {
    let folder = folder_with_yard(&YARD);
    let file = |name: &str| folder.path().join(name).to_str().unwrap().to_string();
    fs::write(file("a.replay"), "nothing").unwrap();
    for (name, cause) in [("a.replay", "not a Stompede replay"), ("none.json", "cannot read")] {
        let (status, _, error) = run(&[&file(name)]);
        assert!(status == 1 && error.contains(cause), "{error}");
    }
    let (status, _, error) = run(&["srve"]);
    assert!(status == 2 && error.contains("serve"), "{error}");
}
