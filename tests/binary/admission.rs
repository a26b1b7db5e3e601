//! What cannot keep a person out: silent sockets, and the seats and rooms of dropped clients.

use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::peer::Peer;
use crate::process::{YARD, folder_with_yard, serve_in, wait_for};
use crate::visitors::{metric, rooms};

fn wait_for_metric(address: &str, name: &str, value: f64) {
    wait_for(name, || (metric(address, name) == value).then_some(()));
}

#[test]
fn only_an_admitted_client_opens_a_room() {
    let (_server, address) =
        serve_in(&folder_with_yard(&YARD), "password = \"p\"\nlimits = { rooms = 2 }");
    let knock = |number| Peer::connect(&address, &format!("room-{number}"));
    let _silent = Vec::from_iter((0..20).map(knock));
    let refused =
        [json!({}), json!({"password": "no"}), json!({"password": "p", "name": "x".repeat(99)})];
    let _refused = refused.map(|fields| {
        let (peer, answer) = knock(20).greet(fields);
        assert!(answer["refused"].is_object(), "{answer}");
        peer
    });
    assert_eq!(metric(&address, "rooms"), 0.0);

    let (third, hello) = (knock(23), json!({"password": "p"}));
    let admitted = [21, 22].map(|number| knock(number).greet(hello.clone()));
    assert!(admitted.iter().all(|(_, answer)| answer["welcome"].is_object()));
    let reason = &third.greet(hello).1["closed"];
    assert!(reason.as_str().unwrap().starts_with("the server has all the rooms"), "{reason}");
}

#[test]
fn a_silent_socket_is_answered_its_pings_and_does_not_keep_a_room_open() {
    let (_server, address) = serve_in(&folder_with_yard(&YARD), "limits = { hello_seconds = 600 }");
    let (ann, _) = Peer::hello(&address, json!({}));
    let mut silent = Peer::connect(&address, "main");
    silent.0.send(Message::Ping("hi".into())).unwrap();
    assert_eq!(silent.0.read().unwrap(), Message::Pong("hi".into()));
    ann.leave();
    wait_for_metric(&address, "rooms", 0.0);
    assert_eq!(silent.greet(json!({})).1["welcome"]["you"], 1);
}

#[test]
fn the_dropped_seats_of_one_address_go_to_people_at_once() {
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
    let (_server, address) = serve_in(&folder_with_yard(&YARD), "limits = { rooms = 2 }");
    let _ann = Peer::connect(&address, "busy").greet(json!({}));
    drop(Peer::connect(&address, "empty").greet(json!({})));
    let stream = || std::net::TcpStream::connect(&address).unwrap();
    let bob = wait_for("a room", || Peer::over(stream(), "new", None).ok());
    let (_bob, answer) = bob.greet(json!({}));
    assert!(answer["welcome"].is_object());
    let list = rooms(&address);
    assert_eq!(
        [&list[0]["code"], &list[1]["code"], &list[2]["code"]],
        [&json!("busy"), &json!("new"), &json!(null)]
    );
}
