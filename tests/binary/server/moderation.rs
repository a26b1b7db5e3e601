//! The console's commands for running a games night: names, mutes, temporary bans and game control.

use std::fs;

use serde_json::json;

use super::console::{PROXIED, join_as};
use crate::support::process::{YARD, folder_with_yard, serve_in};
use crate::support::wait::wait_for;

#[test]
fn a_name_kicks_its_one_holder_and_nobody_if_two_have_it() {
    let folder = folder_with_yard(&YARD);
    let (mut server, address) = serve_in(&folder, PROXIED);
    let (mut guest, _) = join_as(&address, "192.0.2.1", "den", "Guest 7426");
    let (mut ann, _) = join_as(&address, "192.0.2.2", "den", "Ann");
    let _other_ann = join_as(&address, "192.0.2.3", "main", "Ann");
    let (mut doctor, _) = join_as(&address, "192.0.2.4", "main", "Dr.Bo");
    assert_eq!(
        server.console("kick ann"),
        r#"error: that is ambiguous; use the ID of den/2 "Ann" or main/1 "Ann""#
    );
    assert_eq!(server.console("kick Guest 7426 too loud"), r#"kicked "Guest 7426""#);
    assert_eq!(guest.next_of("refused")["reason"], "the host has kicked you: too loud");
    assert_eq!(server.console("kick den/Ann"), r#"kicked "Ann""#);
    assert_eq!(ann.next_of("refused")["reason"], "the host has kicked you");
    assert_eq!(server.console("ban Dr.Bo"), r#"banned 192.0.2.4 "Dr.Bo""#);
    assert!(doctor.next_of("refused").is_object());
}

#[test]
fn a_mute_holds_for_lines_and_phrases_and_after_joining_again_until_it_is_lifted() {
    let folder = folder_with_yard(&YARD);
    let (mut server, address) = serve_in(&folder, PROXIED);
    let (mut ann, _) = join_as(&address, "192.0.2.1", "main", "Ann");
    let (mut bob, _) = join_as(&address, "192.0.2.1", "main", "Bob");
    assert_eq!(server.console("mute Bob"), r#"muted "Bob""#);
    assert_eq!(bob.next_of("chat")["notice"]["code"], "muted");
    drop(bob);
    let (mut bob, _) = join_as(&address, "192.0.2.1", "main", "Bob");
    for message in [json!({"chat": {"text": "spam"}}), json!({"phrase": "wow"})] {
        bob.send(message);
        assert_eq!(bob.next_of("chat")["notice"]["code"], "muted");
    }
    ann.send(json!({"chat": {"text": "quiet"}}));
    assert_eq!(ann.next_of("chat")["text"], "quiet");
    assert_eq!(server.console("unmute 3"), r#"unmuted "Bob (3)""#);
    bob.send(json!({"chat": {"text": "sorry"}}));
    assert_eq!(ann.next_of("chat"), json!({"from": 3, "text": "sorry"}));
}

#[test]
fn a_temporary_ban_survives_a_kill_expires_and_never_lifts_a_permanent_one() {
    let folder = folder_with_yard(&YARD);
    let (mut server, address) = serve_in(&folder, PROXIED);
    let (mut bob, _) = join_as(&address, "192.0.2.1", "main", "Bob");
    let answer = server.console("tempban 10m Bob spam");
    assert!(answer.starts_with(r#"banned 192.0.2.1 "Bob" for "spam" ("#), "{answer}");
    let reason = "you are banned from this server for 10 min more: spam";
    assert_eq!(bob.next_of("refused")["reason"], reason);
    for line in ["ban 192.0.2.2", "tempban 1s 192.0.2.2", "tempban 1s 192.0.2.3"] {
        assert!(server.console(line).starts_with("banned"));
    }
    server.signal("KILL");

    // The first release refuses a later version, and any key but these.
    let file = fs::read_to_string(folder.path().join("data/bans.toml")).unwrap();
    let mut keys = file.lines().filter_map(|line| Some(line.split_once(" = ")?.0));
    assert!(keys.all(|key| ["version", "address", "name", "reason", "until"].contains(&key)));
    assert!(file.contains("version = 1\n"));

    let (_server, address) = serve_in(&folder, PROXIED);
    let is_admitted = |ip| join_as(&address, ip, "main", "Again").1["welcome"].is_object();
    wait_for("the ban to expire", || is_admitted("192.0.2.3").then_some(()));
    assert_eq!(["192.0.2.1", "192.0.2.2"].map(is_admitted), [false, false]);
}

#[test]
fn the_console_runs_a_game_from_the_lobby_and_stops_the_server() {
    let folder = folder_with_yard(&YARD);
    let (mut server, address) = serve_in(&folder, &format!("{PROXIED}lobby = true\nmotd = \"Hi\""));
    assert_eq!(server.console("start"), "error: no room is open");
    assert_eq!(
        server.console("bots 2"),
        "set 2 computer players in 0 rooms, and for those yet to open"
    );
    let (mut ann, _) = join_as(&address, "192.0.2.1", "main", "Ann");
    assert_eq!(ann.next_of("chat"), json!({"from": null, "text": "Hi"}));
    ann.player("Bolt", |_| true);
    assert_eq!(server.console("bots 0 in main"), "set 0 computer players in main");
    ann.until(|it| {
        it["snapshot"]["entities"].as_array()?.iter().all(|it| it["bot"] != true).then_some(())
    });
    assert_eq!(
        server.console("rule handicap=Ann Lee,Ann wins=2 in main"),
        "set wins=2 handicap=Ann Lee,Ann"
    );
    ann.player("Ann", |it| it["handicap"] == true);

    assert_eq!(server.console("pause"), "paused the game in main");
    for command in [json!({"pause": false}), json!({"start": true})] {
        ann.send(json!({"command": command}));
        ann.until(|it| (it["chat"]["notice"]["code"] == "paused-by-host").then_some(()));
    }
    assert_eq!(server.console("resume in main"), "resumed the game in main");
    assert_eq!(server.console("start"), "started the game in main");
    ann.until(|it| (it["snapshot"]["activity"] == "coop").then_some(()));
    assert_eq!(server.console("skip"), "skipped the round in main");
    ann.next_of("level");

    for (line, expected) in [
        ("start", "the game has already started"),
        ("resume", "the game is not paused"),
        ("skip main", "use it as: skip [in ROOM]"),
        ("skip in attic", "the room attic is not open"),
        ("bots", "use it as: bots COUNT [in ROOM]"),
        ("bots many", "from 0 to 255"),
        ("mute 9", "no person has the number 9"),
        ("tempban 10m", "use it as: tempban DURATION ID"),
        ("tempban 10 Ann", "such as 90s, 10m"),
        ("stop main", "use it as: stop"),
    ] {
        let answer = server.console(line);
        assert!(answer.starts_with("error: ") && answer.contains(expected), "{answer}");
    }
    assert_eq!(server.console("stop"), "stopping");
    assert_eq!(ann.next_of("closed"), "the server is shutting down");
    drop(ann);
    assert_eq!(server.exit_code(), Some(0));
}
