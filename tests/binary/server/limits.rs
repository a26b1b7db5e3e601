//! The server's limits, and the refusal that each one gives.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;
use stompede::client::Status;
use stompede::shared::protocol::Notice;
use tokio_tungstenite::tungstenite::Message;

use crate::support::client::client;
use crate::support::http::{get, metric, wait_for_refusals};
use crate::support::peer::Peer;
use crate::support::process::{Process, YARD, folder_with_yard, serve, serve_in};
use crate::support::virtual_clock::{Stream, serve_virtual, settings};
use crate::support::wait::wait_for;

fn serve_with_config(config: &str) -> (Process, String) {
    serve_in(&folder_with_yard(&YARD), config)
}

fn try_connect(address: &str, room: &str, forwarded_for: Option<&str>) -> Result<Peer, String> {
    Peer::handshake(TcpStream::connect(address).unwrap(), room, forwarded_for)
}

#[test]
fn a_full_server_says_so_and_stays_healthy() {
    let (_server, address) = serve_with_config("limits = { connections = 2 }");
    let peers = [(); 2].map(|()| Peer::hello(&address, json!({})).0);
    let reason = "the server is full (2 connections); try again later";
    assert_eq!(*client(&address, "Cy").status(), Status::Refused(reason.into()));
    wait_for_refusals(&address, "connections", 1);
    let silent = [(); 2].map(|()| wait_for("a turn", || try_connect(&address, "main", None).ok()));
    assert_eq!(try_connect(&address, "main", None).err(), Some(format!("503 {reason}")));
    assert!(get(&address, "/healthz").starts_with("HTTP/1.1 200"));
    for peer in peers.into_iter().chain(silent) {
        peer.leave();
    }
    wait_for("room", || {
        try_connect(&address, "main", None).ok()?.send_hello(json!({})).1.get("welcome").cloned()
    });
}

#[test]
fn a_reserved_seat_counts_against_its_own_address_and_never_blocks_its_own_player() {
    let limits = toml::from_str("connections_per_address = 2").unwrap();
    let (_server, address) =
        serve_virtual(settings(&YARD).proxy("127.0.0.1".parse().unwrap()).limits(limits));
    let hello = |ip, room, fields| Peer::via_proxy(&address, ip, room, fields);
    let (_half_open, ann) = hello("192.0.2.1", "main", json!({}));
    let (_, bob) = hello("192.0.2.1", "den", json!({}));
    wait_for("the drop", || get(&address, "/metrics").contains("dropped_players 1").then_some(()));
    let (_back, again) = hello("192.0.2.1", "den", json!({"token": bob["welcome"]["token"]}));
    assert_eq!(again, bob);
    let (_back, again) = hello("192.0.2.1", "main", json!({"token": ann["welcome"]["token"]}));
    assert_eq!(again, ann);
    let cy =
        wait_for("a turn", || try_connect(&address, "main", Some("192.0.2.9, 192.0.2.1")).ok());
    let refusal = &cy.send_hello(json!({"token": "0".repeat(32)})).1["refused"];
    assert_eq!(refusal["reason"], "too many connections from your address (at most 2)");
    assert!(hello("192.0.2.2", "main", json!({})).1["welcome"].is_object());
}

#[test]
fn rooms_spectators_and_password_attempts_are_limited() {
    let (_server, address) = serve_with_config(
        "password = \"p\"\nlimits = { rooms = 1, spectators = 1, password_attempts = 2 }",
    );
    let hello = |password| Peer::hello(&address, json!({"spectate": true, "password": password}));
    let (_eve, _) = hello("p");
    assert!(
        try_connect(&address, "den", None)
            .err()
            .unwrap()
            .starts_with("503 the server has all the rooms")
    );
    assert_eq!(
        client(&format!("{address}/rooms/den"), "Cy").status_notice(),
        Some(&Notice::new("too-many-rooms").number("max", 1))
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
fn an_unfinished_handshake_and_a_missing_hello_time_out() {
    let limits = toml::from_str("handshake_seconds = 1\nhello_seconds = 1").unwrap();
    let (_server, address) = serve_virtual(settings(&YARD).limits(limits));
    let mut slow = Stream::connect(&address);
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
        let (mut offender, _) = Peer::hello(&address, json!({}));
        for _ in 0..count {
            offender.0.write(message.clone()).unwrap();
        }
        offender.0.flush().unwrap();
        assert_eq!(
            offender.next_of("refused")["reason"],
            format!("a client sends at most {limit} a second")
        );
    }
    wait_for_refusals(&address, "rate", 3);
    assert_eq!(metric(&address, "players"), 0.0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_server_with_no_descriptors_or_stdin_keeps_ticking_refuses_and_does_not_spin() {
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
        (0..40).find_map(|_| try_connect(&address, "main", None).map(|it| crowd.push(it)).err());
    assert_eq!(refusal.unwrap(), "503 the server is out of file descriptors; try again later");

    // These wait in the listen backlog. An accept loop that spun on them would show up as CPU time.
    let waiting = Vec::from_iter((0..20).map(|_| TcpStream::connect(&address).unwrap()));
    let cpu_centiseconds = || -> u64 {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", server.id())).unwrap();
        stat.split(' ').skip(13).take(2).map(|field| field.parse::<u64>().unwrap()).sum()
    };
    let before = cpu_centiseconds();
    for _ in 0..120 {
        ann.next_of("snapshot");
    }
    assert!(cpu_centiseconds() - before < 30);
    drop((crowd, waiting));
    wait_for("a descriptor", || try_connect(&address, "main", None).ok());
}
