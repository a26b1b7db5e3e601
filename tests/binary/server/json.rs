//! The JSON protocol.

use std::process::Command;

use serde_json::{Value, json};

use crate::support::peer::Peer;
use crate::support::process::{Process, YARD, serve, serve_built_in};
use crate::support::virtual_clock::{serve_virtual, settings};

fn python_bot(address: &str) -> Process {
    let mut python = Command::new(std::env::var("PYTHON").unwrap_or("python3".into()));
    python.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bot.py"));
    Process::start(python.arg(format!("ws://{address}/rooms/main")))
}

#[test]
fn a_json_client_gets_a_welcome_the_level_and_then_every_tick() {
    let (_server, address) = serve_virtual(settings(&YARD));
    let (mut ann, welcome) = Peer::hello(&address, json!({"name": "Ann \"<b>\"", "later": 1}));
    assert_eq!(welcome["welcome"]["you"], 1);
    let level = &ann.next()["level"];
    assert_eq!([&level["name"], &level["kind"]], ["yard", "platform"]);
    assert_eq!(level["map"], json!(["......................#..", "#########################"]));

    let first = ann.next()["snapshot"].clone();
    assert_eq!(first["phase"], "playing");
    assert_eq!(
        first["entities"],
        json!([{"id": 1, "kind": "player", "name": "Ann \"<b>\"", "x": 17.0, "y": 0.0, "vx": 0.0, "vy": 0.0,
                "facing": "right", "state": "idle", "score": 0, "bot": false, "away": false, "coins": 0, "wins": 0, "power": "small", "time": null,
                "afk": false, "sitting_out": false, "handicap": false, "hat": 0, "round_points": 0,
                "width": 14.0, "height": 16.0, "grounded": true, "checkpoint": 0, "team": null, "item": null}])
    );
    for later in 1..=90 {
        assert_eq!(ann.next()["snapshot"]["tick"], first["tick"].as_u64().unwrap() + later);
    }
}

#[test]
fn keys_stay_held_without_new_input_and_a_press_between_two_ticks_counts() {
    let (_server, address) = serve_virtual(settings(&YARD));
    let (mut ann, _) = Peer::hello(&address, json!({"name": "Ann"}));
    ann.send(json!({"from-a-later-release": {}}));
    ann.send(json!({"input": {"keys": ["right", "run"]}}));
    assert_eq!(ann.player("Ann", |ann| ann["x"].as_f64() > Some(200.0))["vx"], 180.0);
    ann.send(json!({"input": {"keys": ["jump"]}}));
    ann.send(json!({"input": {"keys": []}}));
    assert!(ann.player("Ann", |ann| ann["state"] == "jump")["vy"].as_f64() < Some(-200.0));
}

#[test]
fn a_refusal_gives_its_reason_and_then_the_socket_closes() {
    let (_server, address) = serve(&YARD, &["--max-players", "1", "--password", "sesame"]);
    let (_ann, _) = Peer::hello(&address, json!({"password": "sesame"}));
    for (hello, reason, notice) in [
        (json!({}), "this room needs a password", json!({"code": "password-needed", "args": {}})),
        (
            json!({"password": "sesame"}),
            "the room is full (1 player)",
            json!({"code": "room-full", "args": {"max": 1}}),
        ),
    ] {
        let (mut peer, answer) = Peer::hello(&address, hello);
        assert_eq!(
            [answer, peer.next()],
            [json!({"refused": {"reason": reason, "notice": notice}}), json!({"closed": reason})]
        );
    }
    let (_, welcome) = Peer::hello(&address, json!({"password": "sesame", "spectate": true}));
    assert_eq!(welcome["welcome"].get("you"), Some(&json!(null)));
}

#[test]
fn a_token_takes_its_seat_over() {
    let (_server, address) = serve(&YARD, &["--max-players", "1"]);
    let (mut old, first) = Peer::hello(&address, json!({"name": "Ann"}));
    let (_, guess) = Peer::hello(&address, json!({"token": "0123"}));
    assert_eq!(guess["refused"]["reason"], "the room is full (1 player)");
    let (mut new, second) = Peer::hello(&address, json!({"token": first["welcome"]["token"]}));
    assert_eq!(second["welcome"]["you"], first["welcome"]["you"]);
    assert!(old.next_of("closed").as_str().unwrap().contains("taken over"));
    new.send(json!({"input": {"keys": ["left"]}}));
    assert_eq!(new.player("Ann", |ann| ann["facing"] == "left")["id"], 1);
}

#[test]
#[ignore = "needs Python with the websockets package; PYTHON names the interpreter"]
fn the_python_bot_gets_past_a_wall_a_pit_and_a_walker_to_the_goal() {
    let (_server, address) = serve(
        &[
            "........................",
            "....#...................",
            "S...#.........#...w#...G",
            "########..##############",
        ],
        &[],
    );
    let mut spectator = Peer::spectator(&address);
    let mut bot = python_bot(&address);
    assert_eq!(bot.next_line(), "playing yard");
    assert!(
        spectator.player("Python", |bot| bot["state"] == "finished")["score"].as_u64() >= Some(500)
    );
}

#[test]
#[ignore = "needs Python with the websockets package, and takes a minute"]
fn the_python_bot_finishes_cannon_keep() {
    let (_server, address) = serve_built_in(&["--level", "cannon-keep"]);
    let (_bot, mut spectator) = (python_bot(&address), Peer::spectator(&address));
    let has_finished = |snapshot: Value| {
        snapshot["events"].as_array().unwrap().iter().any(|event| event["kind"] == "finished")
    };
    assert!((0..5 * 60 * 60).any(|_| has_finished(spectator.next_of("snapshot"))));
}

#[test]
fn a_respawn_message_kills_the_player_who_returns_to_the_start() {
    let (_server, address) = serve_virtual(settings(&YARD));
    let (mut ann, _) = Peer::hello(&address, json!({"name": "Ann"}));
    let start = ann.player("Ann", |_| true)["x"].clone();
    ann.send(json!({"input": {"keys": ["right"]}}));
    ann.player("Ann", |it| it["x"].as_f64() > Some(40.0));
    ann.send(json!({"input": {"keys": []}}));
    ann.send(json!({"respawn": {}}));
    ann.player("Ann", |it| it["state"] == "dead");
    assert_eq!(ann.player("Ann", |it| it["state"] != "dead")["x"], start);
}
