//! Dropped links and restarts, over real sockets and through one forwarded port.

use serde_json::json;
use stompede::client::{Client, Status};
use stompede::shared::Keys;

use crate::peer::Peer;
use crate::process::{Process, YARD, serve, stompede, wait_for};
use crate::relay::Relay;
use crate::visitors::{client, metric, rooms, until};

const COINS: [&str; 2] = [".So..#.G", "########"];

fn coins(client: &Client) -> Option<u32> {
    Some(client.session().world()?.seat(client.session().seat()?)?.coins())
}

#[test]
fn a_client_whose_socket_is_half_open_takes_its_seat_back_and_leaves_no_twin() {
    let (_server, address) = serve(&COINS, &["--max-players", "1"]);
    let relay = Relay::to(&address, 1);
    let mut ann = client(&relay.address, "Ann");
    ann.session_mut().set_keys(Keys::RIGHT);
    until(&mut ann, |ann| coins(ann) == Some(1));
    let seat = ann.session().seat();
    relay.cut();
    until(&mut ann, |ann| ann.session().stats().reconnections > 0 || ann.status().has_ended());
    assert_eq!(
        (ann.status(), ann.session().seat(), coins(&ann)),
        (&Status::Playing, seat, Some(1))
    );
    assert_eq!(rooms(&address)[0]["players"], 1);
}

#[test]
fn a_client_rejoins_a_server_that_was_stopped_or_killed_and_started_again() {
    let (mut server, address) = serve(&YARD, &[]);
    let relay = Relay::to(&address, 1);
    let mut ann = client(&relay.address, "Ann");
    for (signal, reason) in [
        ("TERM", "the server is shutting down"),
        ("KILL", "the connection to the server broke off"),
    ] {
        server.signal(signal);
        until(&mut ann, |ann| *ann.status() != Status::Playing);
        assert_eq!(*ann.status(), Status::Reconnecting(reason.into()));
        server.exit_code();
        let address;
        (server, address) = serve(&YARD, &[]);
        relay.lead_to(&address);
        until(&mut ann, |ann| *ann.status() == Status::Playing);
        assert_eq!(Peer::spectator(&address).player("Ann", |_| true)["id"], 1);
    }
}

#[test]
fn a_json_client_that_breaks_off_keeps_its_seat_and_its_room_and_one_that_closes_does_not() {
    let (_server, address) = serve(&COINS, &["--password", "sesame"]);
    let (mut ann, first) = Peer::hello(&address, json!({"name": "Ann", "password": "sesame"}));
    ann.send(json!({"input": {"keys": ["right"]}}));
    let before = ann.player("Ann", |ann| ann["coins"] == 1 && ann["vx"] == 0.0);
    drop(ann);
    wait_for("the drop", || (metric(&address, "dropped_players") == 1.0).then_some(()));
    let (mut ann, second) = Peer::hello(&address, json!({"token": first["welcome"]["token"]}));
    assert_eq!(second, first);
    assert_eq!(ann.player("Ann", |_| true), before);
    ann.leave();
    wait_for("the room to close", || (rooms(&address) == json!([])).then_some(()));
}

#[test]
fn a_whole_race_is_played_through_one_forwarded_port() {
    let (_server, address) = serve(&[".", "S...G", "#####"], &["--mode", "race"]);
    let relay = Relay::to(&address, 1);
    let mut watcher = Peer::spectator(&relay.address);
    let _bots = Process::start(&mut stompede(&[
        "bots",
        &relay.address,
        "--count",
        "2",
        "--style",
        "play",
        "--seconds",
        "30",
    ]));
    watcher.until(|message| (message["snapshot"]["phase"] == "countdown").then_some(()));
    watcher.until(|message| (message["snapshot"]["phase"] == "results").then_some(()));
    for name in ["Bot 1", "Bot 2"] {
        assert!(watcher.player(name, |_| true)["time"].is_f64());
    }
}
