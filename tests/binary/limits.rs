//! Each limit, and the refusal that it gives.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;
use stompede::client::Status;
use tokio_tungstenite::tungstenite::Message;

use crate::peer::Peer;
use crate::process::{Process, YARD, folder_with_yard, serve, serve_in, wait_for};
use crate::visitors::{client, get, metric, wait_for_refusals};

fn limited(config: &str) -> (Process, String) {
    serve_in(&folder_with_yard(&YARD), config)
}

fn knock(address: &str, room: &str, forwarded_for: Option<&str>) -> Result<Peer, String> {
    Peer::over(TcpStream::connect(address).unwrap(), room, forwarded_for)
}

#[test]
fn a_full_server_says_so_and_stays_healthy() {
    let (_server, address) = limited("limits = { connections = 2 }");
    let peers = [(); 2].map(|()| Peer::hello(&address, json!({})).0);
    let reason = "the server is full (2 connections); try again later";
    assert_eq!(*client(&address, "Cy").status(), Status::Refused(reason.into()));
    wait_for_refusals(&address, "connections", 1);
    let silent = [(); 2].map(|()| wait_for("a turn", || knock(&address, "main", None).ok()));
    assert_eq!(knock(&address, "main", None).err(), Some(format!("503 {reason}")));
    assert!(get(&address, "/healthz").starts_with("HTTP/1.1 200"));
    peers.into_iter().chain(silent).for_each(Peer::leave);
    wait_for("room", || {
        knock(&address, "main", None).ok()?.greet(json!({})).1.get("welcome").cloned()
    });
}

#[test]
fn a_kept_seat_counts_against_its_address_alone_and_never_keeps_out_its_own_player() {
    let (_server, address) =
        limited("proxy = \"127.0.0.1\"\nlimits = { connections_per_address = 2 }");
    let hello = |own, room, fields| Peer::behind(&address, own, room, fields);
    let (_half_open, ann) = hello("192.0.2.1", "main", json!({}));
    let (_, bob) = hello("192.0.2.1", "den", json!({}));
    wait_for("the drop", || get(&address, "/metrics").contains("dropped_players 1").then_some(()));
    let (_back, again) = hello("192.0.2.1", "den", json!({"token": bob["welcome"]["token"]}));
    assert_eq!(again, bob);
    let (_back, again) = hello("192.0.2.1", "main", json!({"token": ann["welcome"]["token"]}));
    assert_eq!(again, ann);
    let cy = wait_for("a turn", || knock(&address, "main", Some("192.0.2.9, 192.0.2.1")).ok());
    let refusal = &cy.greet(json!({"token": "0".repeat(32)})).1["refused"];
    assert_eq!(refusal["reason"], "too many connections from your address (at most 2)");
    assert!(hello("192.0.2.2", "main", json!({})).1["welcome"].is_object());
}

#[test]
fn rooms_spectators_and_password_attempts_run_out() {
    let (_server, address) =
        limited("password = \"p\"\nlimits = { rooms = 1, spectators = 1, password_attempts = 2 }");
    let hello = |password| Peer::hello(&address, json!({"spectate": true, "password": password}));
    let (_eve, _) = hello("p");
    assert!(
        knock(&address, "den", None).err().unwrap().starts_with("503 the server has all the rooms")
    );
    assert_eq!(
        ["p", "a", "b", "p"].map(|password| hello(password).1["refused"]["reason"].clone()),
        [
            "the room has all the spectators that it takes (1)",
            "the password is wrong",
            "the password is wrong",
            "too many wrong passwords from your address; wait a minute",
        ]
    );
}

#[test]
fn half_a_handshake_and_a_missing_hello_are_given_up_on() {
    let (_server, address) = limited("limits = { handshake_seconds = 1, hello_seconds = 1 }");
    let mut slow = TcpStream::connect(&address).unwrap();
    slow.write_all(b"GET /rooms/main HTTP/1.1\r\nHo").unwrap();
    assert_eq!(Peer::connect(&address, "main").next_of("closed"), "no hello came within 1 s");
    wait_for_refusals(&address, "handshake", 1);
    assert_eq!(slow.read(&mut [0]).unwrap(), 0);
}

#[test]
fn a_flood_of_messages_or_of_bytes_costs_its_sender_the_seat() {
    let (_server, address) = serve(&YARD, &[]);
    for (message, count, limit) in [
        (Message::text("{}"), 4_000, "600 messages"),
        (Message::Pong(Default::default()), 4_000, "600 messages"),
        (Message::text(format!("{{{}}}", " ".repeat(4_000))), 45, "32 KiB"),
    ] {
        let (mut vandal, _) = Peer::hello(&address, json!({}));
        (0..count).for_each(|_| vandal.0.write(message.clone()).unwrap());
        vandal.0.flush().unwrap();
        assert_eq!(
            vandal.next_of("refused")["reason"],
            format!("a client sends at most {limit} a second")
        );
    }
    wait_for_refusals(&address, "rate", 3);
    assert_eq!(metric(&address, "players"), 0.0);
}

#[cfg(target_os = "linux")]
#[test]
fn out_of_descriptors_and_with_no_console_it_plays_on_refuses_clearly_and_does_not_spin() {
    let mut command = std::process::Command::new("sh");
    command.args([
        "-c",
        "ulimit -n 40 && exec \"$0\" serve --listen 127.0.0.1:0 --data-dir \"$1\" <&-",
    ]);
    let mut server =
        Process::start(command.args([env!("CARGO_BIN_EXE_stompede"), env!("CARGO_TARGET_TMPDIR")]));
    let address = server.address();
    let (mut ann, _) = Peer::hello(&address, json!({"name": "Ann"}));
    let mut crowd = Vec::new();
    let refusal =
        (0..40).find_map(|_| knock(&address, "main", None).map(|it| crowd.push(it)).err());
    assert_eq!(refusal.unwrap(), "503 the server is out of file descriptors; try again later");

    // These wait in the listener's queue. A thread that spins takes all of the time that it gets.
    let waiting = Vec::from_iter((0..20).map(|_| TcpStream::connect(&address).unwrap()));
    let hundredths = || -> u64 {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", server.id())).unwrap();
        stat.split(' ').skip(13).take(2).map(|field| field.parse::<u64>().unwrap()).sum()
    };
    let before = hundredths();
    (0..120).for_each(|_| drop(ann.next_of("snapshot")));
    assert!(hundredths() - before < 30);
    drop((crowd, waiting));
    wait_for("a descriptor", || knock(&address, "main", None).ok());
}
