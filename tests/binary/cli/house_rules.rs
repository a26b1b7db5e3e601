//! House rules and the versus modes from the command line, the config file and the console.

use std::fs;

use serde_json::{Value, json};

use crate::support::peer::Peer;
use crate::support::process::{
    Process, YARD, folder_with_yard, run, serve_built_in, serve_in, stompede,
};

fn rules_at(address: &str) -> Value {
    Peer::spectator(address).next_of("snapshot")["rules"].clone()
}

#[test]
fn a_flag_overrides_only_its_own_key_of_the_config_file() {
    let folder = folder_with_yard(&YARD);
    let file = folder.path().join("server.toml");
    let config = r#"[rules]
        combat = true
        teams = 3
        activities = ["crown", "race"]
        time = 45
        preset = "medium"
        handicap = ["Ann", 2]"#;
    fs::write(&file, config).unwrap();
    let mut command = stompede(&["serve", "--listen", "127.0.0.1:0", "--rule", "teams=2"]);
    let mut server = Process::start(command.arg("--config").arg(file));
    let expected = json!({
        "combat": "on", "teams": "2", "activities": "crown,race", "rounds": "12", "wins": "5",
        "time": "45", "afk": "auto", "items": "all", "levels": "all", "handicap": "Ann,2",
        "fresh": "off", "difficulty": "3",
    });
    assert_eq!(rules_at(&server.address()), expected);
}

#[test]
fn a_preset_flag_overrides_the_config_files_lengths_and_gives_way_to_other_flags() {
    let folder = folder_with_yard(&YARD);
    let file = folder.path().join("server.toml");
    fs::write(&file, "[rules]\nrounds = 2\nwins = 2").unwrap();
    let mut command = stompede(&["serve", "--listen", "127.0.0.1:0", "--rule", "wins=9"]);
    let mut server =
        Process::start(command.args(["--rule", "preset=medium", "--config"]).arg(file));
    let rules = rules_at(&server.address());
    assert_eq!([&rules["rounds"], &rules["wins"]], ["12", "9"]);
}

#[test]
fn a_preset_flag_gives_way_to_an_earlier_flag_with_no_config_file() {
    let (_server, address) = serve_built_in(&["--rule", "wins=9", "--rule", "preset=medium"]);
    let rules = rules_at(&address);
    assert_eq!([&rules["rounds"], &rules["wins"]], ["12", "9"]);
}

#[test]
fn a_bad_rule_is_a_wrong_call_on_the_command_line_and_a_failure_in_the_config_file() {
    for (rule, cause) in [
        ("combat", "KEY=VALUE"),
        ("combta=on", "there is no rule \"combta\""),
        ("rounds=0", "it takes auto, or 1 to 99"),
        ("teams=5", "the rule teams cannot be \"5\""),
        ("activities=race,coop", "the rule activities cannot be \"race,coop\""),
    ] {
        let (code, _, error) = run(&["serve", "--listen", "127.0.0.1:0", "--rule", rule]);
        assert!(code == 2 && error.contains(cause), "{error}");
    }
    let folder = folder_with_yard(&YARD);
    let file = folder.path().join("server.toml");
    fs::write(&file, "bots = 1\n[rules]\ncombat = \"maybe\"").unwrap();
    let (code, _, error) =
        run(&["serve", "--listen", "127.0.0.1:0", "--config", file.to_str().unwrap()]);
    assert!(code == 1 && error.contains("server.toml:2: the rule combat cannot be"), "{error}");
}

#[test]
fn a_level_that_the_playlist_lacks_is_refused_with_those_that_it_has() {
    let (code, _, error) = run(&["serve", "--listen", "127.0.0.1:0", "--rule", "levels=clover"]);
    assert!(code == 1 && error.contains("it takes all, or any of clover-run, "), "{error}");
}

#[test]
fn the_config_file_gives_a_lobby_and_a_message_of_the_day() {
    let folder = folder_with_yard(&YARD);
    let (_server, address) = serve_in(&folder, "lobby = true\nmotd = \"Pizza at 8\"");
    let (mut bob, _) = Peer::connect(&address, "den").send_hello(json!({"name": "Bob"}));
    assert_eq!(bob.next_of("chat")["text"], "Pizza at 8");
    assert_eq!(bob.next_of("snapshot")["activity"], "lobby");
}

#[test]
fn each_mode_begins_on_a_built_in_level_of_its_kind() {
    for (mode, kind) in [("crown", "versus"), ("flags", "versus"), ("stampede", "platform")] {
        let (_server, address) = serve_built_in(&["--mode", mode]);
        let mut spectator = Peer::spectator(&address);
        assert_eq!(spectator.next_of("level")["kind"], kind);
        assert_eq!(spectator.next_of("snapshot")["mode"], mode);
    }
}

#[test]
fn a_party_warns_of_a_level_that_it_will_never_play() {
    let folder = folder_with_yard(&YARD);
    let config = "mode = \"party\"\nlevel = \"yard.json\"\nrules.activities = \"crown\"";
    let (_server, address) = serve_in(&folder, config);
    assert_eq!(Peer::spectator(&address).next_of("level")["ballots"][0]["title"], "Tumble Downs");
    let log = fs::read_to_string(folder.path().join("log.txt")).unwrap();
    assert!(log.contains("which a party with --rule activities=crown never plays"), "{log}");
}

#[test]
fn the_console_sets_the_rules_of_one_room_or_of_all() {
    let folder = folder_with_yard(&YARD);
    let (mut server, address) = serve_in(&folder, "level = \"yard.json\"");
    let (mut bob, _) = Peer::connect(&address, "den").send_hello(json!({"name": "Bob"}));
    assert_eq!(server.console("rule teams=3 in den"), "set teams=3");
    assert_eq!(bob.next_of("chat")["text"], "The host has set teams=3");
    assert_eq!(
        server.console("rule combat=on"),
        "set combat=on in 1 room, and for those yet to open"
    );
    assert!(server.console("rule teams=2 combat=perhaps").starts_with("error: the rule combat"));
    let rest = "activities=race,bomber rounds=auto wins=3 time=0 afk=auto items=all levels=all handicap=none fresh=off difficulty=3";
    assert_eq!(server.console("rules in den"), format!("combat=on teams=3 {rest}"));
    assert_eq!(server.console("rules"), format!("combat=on teams=0 {rest}"));
    assert_eq!(rules_at(&address)["combat"], "on");
}

#[test]
fn the_campaign_opens_on_its_map_and_takes_no_other_levels() {
    let (_server, address) = serve_built_in(&["--mode", "campaign"]);
    assert_eq!(Peer::spectator(&address).next_of("level")["ballots"][29]["title"], "aurora-summit");
    let (code, _, error) =
        run(&["serve", "--listen", "127.0.0.1:0", "--mode", "campaign", "--level", "clover-run"]);
    assert!(code != 0 && error.contains("--mode campaign plays the built-in levels"), "{error}");
}

#[test]
fn the_console_keeps_the_campaign_to_its_own_levels_in_rooms_yet_to_open() {
    let folder = folder_with_yard(&YARD);
    let (mut server, _) = serve_in(&folder, "level = \"yard.json\"");
    let answer = server.console("mode campaign");
    assert!(answer.contains("the campaign needs the built-in levels"), "{answer}");

    let folder = folder_with_yard(&YARD);
    let (mut server, address) = serve_in(&folder, "mode = \"campaign\"");
    let answer = server.console(&format!("level {}", folder.path().join("yard.json").display()));
    assert!(answer.starts_with("begun in 0 rooms"), "{answer}");
    assert_eq!(Peer::spectator(&address).next_of("snapshot")["mode"], "coop");
}
