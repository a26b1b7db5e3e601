//! Reconnecting over real sockets, after dropped links and server restarts.

use serde_json::json;
use stompede::client::{Client, Status};
use stompede::shared::Keys;

use crate::support::client::{client, update_until};
use crate::support::http::{metric, rooms};
use crate::support::peer::Peer;
use crate::support::port_forward::PortForward;
use crate::support::process::{YARD, serve};
use crate::support::virtual_clock::{serve_virtual, settings};
use crate::support::wait::wait_for;

const COINS: [&str; 2] = [".So..#.G", "########"];

fn coins(client: &Client) -> Option<u32> {
    Some(client.session().world()?.seat(client.session().seat()?)?.coins())
}

#[test]
fn a_client_with_a_half_open_socket_gets_its_seat_back_without_a_duplicate() {
    let (_server, address) = serve(&COINS, &["--max-players", "1"]);
    let forward = PortForward::to(&address, 1);
    let mut ann = client(&forward.address, "Ann");
    ann.session_mut().set_keys(Keys::RIGHT);
    update_until(&mut ann, |ann| coins(ann) == Some(1));
    let seat = ann.session().seat();
    forward.cut();
    update_until(&mut ann, |ann| {
        ann.session().stats().reconnections > 0 || ann.status().has_ended()
    });
    assert_eq!(
        (ann.status(), ann.session().seat(), coins(&ann)),
        (&Status::Playing, seat, Some(1))
    );
    assert_eq!(rooms(&address)[0]["players"], 1);
}

#[test]
fn a_client_rejoins_a_server_that_was_stopped_or_killed_and_started_again() {
    let (mut server, address) = serve(&YARD, &[]);
    let forward = PortForward::to(&address, 1);
    let mut ann = client(&forward.address, "Ann");
    for (signal, reason) in [
        ("TERM", "the server is shutting down"),
        ("KILL", "the connection to the server broke off"),
    ] {
        server.signal(signal);
        update_until(&mut ann, |ann| *ann.status() != Status::Playing);
        assert_eq!(*ann.status(), Status::Reconnecting(reason.into()));
        server.exit_code();
        let address;
        (server, address) = serve(&YARD, &[]);
        forward.redirect_to(&address);
        update_until(&mut ann, |ann| *ann.status() == Status::Playing);
        assert_eq!(Peer::spectator(&address).player("Ann", |_| true)["id"], 1);
    }
}

#[test]
fn a_json_client_keeps_its_seat_and_room_after_a_drop_but_not_after_a_clean_close() {
    let (_server, address) = serve_virtual(settings(&COINS).password("sesame"));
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
