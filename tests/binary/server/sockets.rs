//! The server's sockets: routes, rooms, address families, and clients that misbehave.

use std::io::Write;
use std::net::TcpListener;

use serde_json::json;
use stompede::client::Status;
use stompede::server::{Listen, Server};
use stompede::shared::Keys;
use tokio_tungstenite::tungstenite::Message;

use crate::support::client::{client, update_until};
use crate::support::http::{get, metric};
use crate::support::peer::Peer;
use crate::support::process::{Process, YARD, serve, stompede};
use crate::support::virtual_clock::{serve_virtual, settings};
use crate::support::wait::wait_for;

#[test]
fn routes_answer_with_their_status() {
    let (_server, address) = serve(&YARD, &[]);
    for (path, status) in [
        ("/healthz", 200),
        ("/rooms/main", 200),
        ("/", 200),
        ("/web/../build", 404),
        ("/rooms/no_good", 400),
        ("/else", 404),
    ] {
        assert!(get(&address, path).starts_with(&format!("HTTP/1.1 {status}")), "{path}");
    }
}

#[test]
fn a_binary_and_a_json_client_share_a_room_and_only_the_host_needs_the_level() {
    let (_server, address) = serve(&YARD, &[]);
    let (mut bob, _) = Peer::hello(&address, json!({"name": "Bob"}));
    let mut ann = client(&address, "Ann");
    assert_eq!(ann.session().level().unwrap().width(), 25);
    ann.session_mut().set_keys(Keys::RIGHT);
    update_until(&mut ann, |ann| {
        ann.session().world().unwrap().players()[1].position().x.pixels() > 40.0
    });
    assert_eq!(bob.player("Ann", |ann| ann["x"].as_f64() > Some(40.0))["state"], "run");
    drop(ann);
    bob.until(|message| (message["snapshot"]["entities"].as_array()?.len() == 1).then_some(()));
}

#[test]
fn room_codes_ignore_case_and_rooms_are_separate_and_close_when_empty() {
    let (_server, address) = serve(&YARD, &[]);
    let mut peers = ["Den-1", "dEN-1", "den-2"].map(|room| Peer::connect(&address, room));
    let seats = peers.each_mut().map(|peer| {
        peer.send(json!({"hello": {}}));
        peer.next()["welcome"]["you"].clone()
    });
    assert_eq!(seats, [1, 2, 1]);
    assert_eq!(metric(&address, "rooms"), 2.0);
    for peer in peers {
        peer.leave();
    }
    wait_for("the rooms to close", || (metric(&address, "rooms") == 0.0).then_some(()));
}

#[test]
fn malformed_and_oversized_messages_disconnect_only_their_sender() {
    let (_server, address) = serve(&YARD, &[]);
    let (mut ann, _) = Peer::hello(&address, json!({"name": "Ann"}));
    let first = ann.next_of("snapshot")["tick"].as_u64().unwrap();
    for (junk, reason) in [
        (Message::text("{not json"), "malformed message"),
        (Message::text(r#"{"input": {"keys": ["fly"]}}"#), r#"there is no key "fly""#),
        (Message::text("x".repeat(100_000)), "at most 4096 bytes"),
        (Message::binary(vec![2, 0]), "cannot be mixed"),
    ] {
        let (mut offender, _) = Peer::hello(&address, json!({"name": "Vandal"}));
        offender.0.send(junk).unwrap();
        let refusal = offender.next_of("refused");
        assert!(refusal["reason"].as_str().unwrap().contains(reason), "{refusal}");
    }
    let mut unmasked = Peer::connect(&address, "main");
    unmasked.0.get_mut().write_all(&[0x82, 1, 0]).unwrap();
    assert!(unmasked.next_of("closed").as_str().unwrap().contains("unmasked"));

    ann.send(json!({"input": {"keys": ["left"]}}));
    for tick in first + 1.. {
        let snapshot = &ann.next()["snapshot"];
        assert_eq!(snapshot["tick"], tick);
        if snapshot["entities"][0]["facing"] == "left" {
            return assert_eq!(snapshot["entities"].as_array().unwrap().len(), 1);
        }
    }
}

#[test]
fn a_json_client_that_stops_reading_skips_ticks_when_it_comes_back() {
    let (_server, address) = serve_virtual(settings(&YARD));
    let (mut ann, _) = Peer::hello(&address, json!({"name": "Ann"}));
    let (mut slow_reader, _) = Peer::hello(&address, json!({"name": "Sleeper"}));
    let tick = |peer: &mut Peer| peer.next_of("snapshot")["tick"].as_u64().unwrap();
    let began = tick(&mut slow_reader);
    while tick(&mut ann) < began + 90 {}
    let ticks: Vec<u64> = (0..60).map(|_| tick(&mut slow_reader)).collect();
    assert!(
        ticks[..59].iter().copied().eq(began + 1..began + 60) && ticks[59] > began + 90,
        "{ticks:?}"
    );
}

#[test]
fn localhost_connects_whichever_family_listens() {
    use std::net::ToSocketAddrs;
    let mut tried = 0;
    for listen in ["127.0.0.1:0", "[::1]:0"] {
        // Some machines have no IPv6, or do not resolve `localhost` to an IPv6 address.
        let Ok(probe) = TcpListener::bind(listen) else { continue };
        let ip = probe.local_addr().unwrap().ip();
        let mut server = Process::start(&mut stompede(&["serve", "--listen", listen]));
        let address = server.address();
        assert_eq!(*client(&address, "Ann").status(), Status::Playing, "{address}");
        if "localhost:0".to_socket_addrs().unwrap().any(|candidate| candidate.ip() == ip) {
            let by_name = format!("localhost:{}", address.rsplit(':').next().unwrap());
            assert_eq!(*client(&by_name, "Bob").status(), Status::Playing, "{address}");
            tried += 1;
        }
    }
    assert!(tried > 0);
}

#[test]
fn a_panic_in_one_room_ends_that_room_alone() {
    let (server, address) = serve_virtual(settings(&YARD));
    let join = |room, name| {
        let mut peer = Peer::connect(&address, room);
        peer.send(json!({"hello": {"name": name}}));
        peer.next_of("snapshot");
        peer
    };
    let (mut crashing, mut spared) = (join("doomed", "Bob"), join("spared", "Bob"));
    server.0.with_room(&"doomed".parse().unwrap(), |_| panic!("on purpose"));
    assert_eq!(crashing.next_of("closed"), "the room crashed; join again for a fresh one");
    for mut peer in [join("doomed", "Ann"), join("spared", "Ann")] {
        peer.send(json!({"input": {"keys": ["left"]}}));
        peer.player("Ann", |ann| ann["facing"] == "left");
    }
    assert_eq!(spared.player("Ann", |ann| ann["facing"] == "left")["id"], 2);
}

#[test]
fn a_reason_that_is_only_in_a_close_frame_reaches_the_client_with_its_code() {
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let listen = Listen::At(([127, 0, 0, 1], 0).into());
    let server = runtime.block_on(Server::start(listen, settings(&YARD))).unwrap();
    let mut ann = client(&server.address().to_string(), "Ann");
    server.with_room(&Default::default(), |_| panic!("on purpose"));
    update_until(&mut ann, |ann| *ann.status() != Status::Playing);
    let reason = "the room crashed; join again for a fresh one";
    assert_eq!(*ann.status(), Status::Reconnecting(reason.into()));
    assert_eq!(ann.status_notice().unwrap().code, "room-crashed");
}
