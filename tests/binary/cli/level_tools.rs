//! Tools for level authors: `level new`, `check`, `convert`, `--watch`, the schema, and Tiled.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use stompede::shared::formats::Reader;

use crate::support::peer::Peer;
use crate::support::process::{Process, folder_with_yard, stompede};
use crate::support::wait::wait_for;

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");

/// Runs `stompede level ...` in a folder. Returns standard output, or standard error if it fails.
fn level(folder: &Path, arguments: &str) -> Result<String, String> {
    let output =
        stompede(&["level"]).args(arguments.split(' ')).current_dir(folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn a_new_level_passes_its_check_in_both_formats_and_no_file_is_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, mine) = (folder.path(), folder.path().join("level.schema.json"));
    fs::write(&mine, "mine").unwrap();
    for (file, template) in [("a.json", "template.json"), ("maps/a.tmx", "template.tmx")] {
        level(folder, &format!("new {file}")).unwrap();
        assert!(
            level(folder, &format!("check {file}"))
                .unwrap()
                .starts_with(&format!("{file}: route found"))
        );
        assert!(level(folder, &format!("new {file}")).unwrap_err().contains("is already there"));
        assert!(
            level(folder, &format!("convert {file} -o ./{file}"))
                .unwrap_err()
                .contains("would write over")
        );
        assert_eq!(
            fs::read(folder.join(file)).unwrap(),
            fs::read(format!("{PROJECT}/assets/maker/{template}")).unwrap()
        );
    }
    assert_eq!(fs::read_to_string(mine).unwrap(), "mine");
    assert!(
        level(folder, "convert a.json -o a.png")
            .unwrap_err()
            .contains("must end in .json, or in .tmx")
    );
}

#[test]
fn a_check_passes_a_versus_map_and_names_what_is_wrong_with_a_bad_one() {
    let folder = tempfile::tempdir().unwrap();
    for (name, rows) in [("good.json", ["S...S", "#####"]), ("bad.json", ["S.W.S", "##.##"])] {
        let map = json!({"version": 2, "kind": "versus", "rows": rows});
        fs::write(folder.path().join(name), map.to_string()).unwrap();
    }
    let report = level(folder.path(), "check good.json").unwrap();
    assert_eq!(report, "good.json: 2 starts, the crown and both flags are on safe ground\n");
    let error = level(folder.path(), "map bad.json").unwrap_err();
    assert!(error.contains("bad.json:1:") && error.contains("crown at cell (2, 0) is over a pit"));
    assert!(level(folder.path(), "check bad.json").is_err());
}

#[test]
fn a_check_warns_of_a_broken_level_behind_a_door() {
    let folder = tempfile::tempdir().unwrap();
    let door = json!({"entity": "pipe", "props": {"goesTo": "cellar"}});
    let hub = json!({"legend": {"1": door}, "rows": ["S.1..G", "######"]});
    fs::write(folder.path().join("hub.json"), hub.to_string()).unwrap();
    fs::write(folder.path().join("cellar.json"), "{oops").unwrap();
    assert!(level(folder.path(), "check hub.json").unwrap().starts_with("warning: cellar.json:1:"));
}

#[test]
fn a_check_warns_of_a_guessed_start_and_goal_and_of_a_well() {
    let folder = tempfile::tempdir().unwrap();
    let check = |top: &str, depth| {
        let rows = [&[top][..], &vec!["###..#####"; depth], &["##########"]].concat();
        fs::write(folder.path().join("a.json"), json!({"rows": rows}).to_string()).unwrap();
        let report: Value =
            serde_json::from_str(&level(folder.path(), "check --json a.json").unwrap()).unwrap();
        let warnings = report["warnings"].as_array().unwrap().iter();
        Vec::from_iter(
            warnings
                .map(|it| it["message"].as_str().unwrap().split(';').next().unwrap().to_string()),
        )
    };
    assert_eq!(check("S........G", 2), [""; 0]);
    assert_eq!(check("S........G", 8), ["a player who gets to cell (3, 8) can never leave"]);
    assert_eq!(
        check("..........", 2),
        [
            "no start is marked, so it is guessed to be at cell (0, 0)",
            "no goal is marked, so it is guessed to be at cell (9, 0)"
        ]
    );
}

#[test]
fn a_check_warns_of_a_start_or_a_checkpoint_over_a_hazard() {
    let folder = folder_with_yard(&["S....C....C....C..G", ".###%%%###^####=###"]);
    let report: Value =
        serde_json::from_str(&level(folder.path(), "check --json yard.json").unwrap()).unwrap();
    let warnings = report["warnings"].as_array().unwrap().iter().map(|it| &it["message"]);
    let expected = [
        "the start at cell (0, 0) is over a pit, so players appear at (1, 0) instead",
        "the checkpoint at cell (5, 0) is over lava, so players appear at (3, 0) instead",
        "the checkpoint at cell (10, 0) is over spikes, so players appear at (9, 0) instead",
    ];
    assert!(
        warnings.eq(&expected.map(|it| json!(format!("{it}; put ground under it")))),
        "{report}"
    );
}

#[test]
fn a_project_file_in_the_home_folder_does_not_let_a_level_read_that_folder() {
    let home = tempfile::tempdir().unwrap();
    for folder in ["downloads/game/sprites", "photos"] {
        fs::create_dir_all(home.path().join(folder)).unwrap();
    }
    for (file, content) in [
        ("stray.tiled-project", &b""[..]),
        ("photos/me.png", include_bytes!("../../fixtures/tiled/own.png")),
        ("downloads/game/sprites/own.json", br#"{"imageURL": "../../../photos/me.png"}"#),
        ("downloads/game/a.json", br#"{"spriteSheet": "own", "rows": ["S.G", "BBB"]}"#),
    ] {
        fs::write(home.path().join(file), content).unwrap();
    }
    let mut command = stompede(&["level", "map", "downloads/game/a.json"]);
    let output = command.current_dir(home.path()).env("HOME", home.path()).output().unwrap();
    let warning = String::from_utf8(output.stderr).unwrap();
    assert!(warning.contains("outside the project folder; copy it into"), "{warning}");
}

#[test]
fn a_watched_level_reloads_for_everyone_and_a_broken_save_is_only_logged() {
    let rows = [".S..#..G", "########"];
    let folder = folder_with_yard(&rows);
    let [file, swap, log] = ["yard.json", "yard.swap", "log"].map(|name| folder.path().join(name));
    let mut command =
        stompede(&["serve", "--listen", "127.0.0.1:0", "--level", "yard.json", "--watch"]);
    let errors = fs::File::create(&log).unwrap().into();
    let mut server = Process::start_with_errors_to(command.current_dir(folder.path()), errors);
    let address = server.address();
    let (mut ann, _) = Peer::hello(&address, json!({"name": "Ann"}));
    ann.send(json!({"input": {"keys": ["right", "run"]}}));
    let at_the_wall = ann.player("Ann", |ann| ann["x"].as_f64() > Some(40.0) && ann["vx"] == 0.0);

    fs::write(&file, "{\n\"rows\": [oops").unwrap();
    wait_for("the error", || {
        fs::read_to_string(&log).unwrap().contains("yard.json:2:10: ").then_some(())
    });
    let (mut bob, _) = Peer::hello(&address, json!({"name": "Bob"}));
    assert_eq!(bob.next_of("level")["map"][1], rows[1]);

    // Many editors save like this: they write a temporary file and rename it over the old one.
    let floor = "#####.##";
    fs::write(&swap, json!({"rows": [rows[0], floor]}).to_string()).unwrap();
    fs::rename(swap, file).unwrap();
    let mut elsewhere = Peer::connect(&address, "later");
    for peer in [&mut ann, &mut bob] {
        assert_eq!(peer.next_of("level")["map"][1], floor);
    }
    assert_eq!(ann.player("Ann", |_| true)["x"], at_the_wall["x"]);
    elsewhere.send(json!({"hello": {}}));
    assert_eq!(elsewhere.next_of("level")["map"][1], floor);
}

#[test]
#[ignore = "needs tiled"]
fn tiled_opens_our_maps_and_we_open_what_it_saves() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let tutorial = format!("{PROJECT}/tests/fixtures/levels/sheets.json");
    fs::write(folder.join("tutorial.json"), stompede::content::level(tutorial).unwrap().to_json())
        .unwrap();
    for name in stompede::content::level_names().chain(["tutorial.json"]) {
        level(folder, &format!("convert {name} -o ours.tmx")).unwrap();
        let mut tiled = Command::new("tiled");
        tiled.args(["--export-map", "tmx", "ours.tmx", "saved.tmx"]).current_dir(folder);
        let saved = tiled
            .env("QT_QPA_PLATFORM", "offscreen")
            .env("XDG_CONFIG_HOME", folder)
            .output()
            .unwrap();
        assert!(saved.status.success(), "{name}: {saved:?}");
        level(folder, "convert saved.tmx -o back.json").unwrap();
        let [before, after] = [name, "back.json"].map(|name| {
            level(folder, &format!("render {name} -o picture.png")).unwrap();
            (
                level(folder, &format!("map {name}")).unwrap(),
                fs::read(folder.join("picture.png")).unwrap(),
            )
        });
        assert!(before == after, "{name}");
    }
}

#[test]
#[ignore = "needs Python with jsonschema"]
fn the_schema_accepts_our_levels_and_rejects_mistakes() {
    let parse = |file: &str| {
        json5::from_str::<Value>(&fs::read_to_string(format!("{PROJECT}/{file}")).unwrap()).unwrap()
    };
    let ours = stompede::content::level_names().filter_map(stompede::content::built_in_file);
    let ours = ours.map(|file| format!("levels/{}", file.display()));
    let others = ["version-1", "version-2", "version-2-versus"]
        .map(|name| format!("tests/fixtures/levels/{name}.json"));
    let others = others.into_iter().chain(["assets/maker/template.json".into()]);
    let mut good: Vec<Value> = ours.chain(others).map(|file| parse(&file)).collect();
    good.push(
        serde_json::from_str(&stompede::content::level("glimmer-cave").unwrap().to_json()).unwrap(),
    );
    let invalid = [
        json!({"title": "No tiles"}),
        json!({"rows": [], "titel": ""}),
        json!({"rows": [], "legend": {"ab": "tuft"}}),
        json!({"rows": [], "entities": [{"name": "wakler", "pos": [0, 0]}]}),
        json!({"tiles": [{"behavior": "grund", "ranges": [[0, 0]]}]}),
        json!({"tiles": [{"style": "ground", "ranges": [[0]]}]}),
    ];
    let folder = tempfile::tempdir().unwrap();
    let cases = folder.path().join("cases.json");
    fs::write(&cases, json!([parse("assets/maker/level.schema.json"), good, invalid]).to_string())
        .unwrap();
    let script = "import json, sys, jsonschema
schema, good, slips = json.load(open(sys.argv[1], encoding='utf-8'))
for level in good: jsonschema.validate(level, schema)
print([slip for slip in slips if jsonschema.Draft7Validator(schema).is_valid(slip)])";
    let python = std::env::var("PYTHON").unwrap_or("python3".into());
    let output = Command::new(python).args(["-c", script]).arg(cases).output().unwrap();
    assert_eq!(
        String::from_utf8_lossy(&output.stdout).trim(),
        "[]",
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

#[test]
fn the_level_reader_knows_every_name_in_the_schema() {
    let schema: Value =
        serde_json::from_str(include_str!("../../../assets/maker/level.schema.json")).unwrap();
    let words =
        |pointer| schema["definitions"].pointer(pointer).unwrap().as_array().unwrap().iter();
    let styles = words("/style/examples").map(|style| json!({"style": style, "ranges": [[0, 0]]}));
    let behaviors = words("/behavior/enum").map(|it| json!({"behavior": it, "ranges": [[1, 1]]}));
    let entities =
        words("/entityName/anyOf/0/enum").map(|name| json!({"name": name, "pos": [32, 0]}));
    let mut file = json!({"version": 2, "rows": ["....", "####"], "tiles": Vec::from_iter(styles.chain(behaviors))});
    file["entities"] = entities.collect();
    for key in schema["properties"].as_object().unwrap().keys() {
        file.as_object_mut().unwrap().entry(key).or_insert(Value::Null);
    }
    // Some sprites exist only in an arena's looks.
    let [side, above] = ["platform", "arena"].map(|kind| {
        file["kind"] = kind.into();
        let reading = Reader::new("a.json").read(file.to_string().as_bytes()).unwrap();
        let warnings = stompede::content::warnings(&reading, "a.json".as_ref()).unwrap();
        Vec::from_iter(
            warnings.iter().map(|it| it.message().to_string()).filter(|it| it.contains("unknown")),
        )
    });
    assert_eq!(above, [""; 0]);
    assert!(side.len() == 3 && side.iter().all(|it| it.starts_with("unknown sprite")), "{side:?}");
}
