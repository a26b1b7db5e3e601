//! Silent sockets, and dropped clients' seats and rooms, must not lock new players out.

use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::support::http::{metric, rooms};
use crate::support::peer::Peer;
use crate::support::process::{YARD, folder_with_yard, serve_in};
use crate::support::virtual_clock::{serve_virtual, settings};
use crate::support::wait::wait_for;

fn wait_for_metric(address: &str, name: &str, value: f64) {
    wait_for(name, || (metric(address, name) == value).then_some(()));
}

#[test]
fn only_an_admitted_client_opens_a_room() {
    let (_server, address) =
        serve_in(&folder_with_yard(&YARD), "password = \"p\"\nlimits = { rooms = 2 }");
    let try_connect = |number| Peer::connect(&address, &format!("room-{number}"));
    let _silent = Vec::from_iter((0..20).map(try_connect));
    let refused =
        [json!({}), json!({"password": "no"}), json!({"password": "p", "name": "x".repeat(99)})];
    let _refused = refused.map(|fields| {
        let (peer, answer) = try_connect(20).send_hello(fields);
        assert!(answer["refused"].is_object(), "{answer}");
        peer
    });
    assert_eq!(metric(&address, "rooms"), 0.0);

    let (third, hello) = (try_connect(23), json!({"password": "p"}));
    let admitted = [21, 22].map(|number| try_connect(number).send_hello(hello.clone()));
    assert!(admitted.iter().all(|(_, answer)| answer["welcome"].is_object()));
    let reason = &third.send_hello(hello).1["closed"];
    assert!(reason.as_str().unwrap().starts_with("the server has all the rooms"), "{reason}");
}

#[test]
fn a_socket_without_a_hello_gets_pongs_and_does_not_keep_a_room_open() {
    let (_server, address) = serve_in(&folder_with_yard(&YARD), "limits = { hello_seconds = 600 }");
    let (ann, _) = Peer::hello(&address, json!({}));
    let mut silent = Peer::connect(&address, "main");
    silent.0.send(Message::Ping("hi".into())).unwrap();
    assert_eq!(silent.0.read().unwrap(), Message::Pong("hi".into()));
    ann.leave();
    wait_for_metric(&address, "rooms", 0.0);
    assert_eq!(silent.send_hello(json!({})).1["welcome"]["you"], 1);
}

#[test]
fn seats_reserved_by_one_dropped_address_go_to_new_people_at_once() {
    let (_server, address) = serve_in(&folder_with_yard(&YARD), "max_players = 4");
    drop([(); 4].map(|()| Peer::hello(&address, json!({}))));
    wait_for_metric(&address, "dropped_players", 4.0);
    assert!(Peer::hello(&address, json!({"bot": true})).1["refused"].is_object());
    let people = [(); 4].map(|()| Peer::hello(&address, json!({})));
    assert!(people.iter().all(|(_, answer)| answer["welcome"].is_object()));
    assert_eq!(
        Peer::hello(&address, json!({})).1["refused"]["reason"],
        "the room is full (4 players)"
    );
}

#[test]
fn at_the_limit_a_room_whose_players_have_all_dropped_makes_way_for_a_new_one() {
    let limits = toml::from_str("rooms = 2").unwrap();
    let (_server, address) = serve_virtual(settings(&YARD).limits(limits));
    let _ann = Peer::connect(&address, "busy").send_hello(json!({}));
    drop(Peer::connect(&address, "empty").send_hello(json!({})));
    let stream = || std::net::TcpStream::connect(&address).unwrap();
    let bob = wait_for("a room", || Peer::handshake(stream(), "new", None).ok());
    let (_bob, answer) = bob.send_hello(json!({}));
    assert!(answer["welcome"].is_object());
    let list = rooms(&address);
    assert_eq!(
        [&list[0]["code"], &list[1]["code"], &list[2]["code"]],
        [&json!("busy"), &json!("new"), &json!(null)]
    );
}
