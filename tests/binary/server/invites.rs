//! Invite codes on loopback, with no relay.

use std::io::{Read, Write};
use std::time::Instant;

use serde_json::json;
use stompede::client::{Address, Client, Lag, Options, Status};
use stompede_quic::InviteCode;
use tempfile::TempDir;

use crate::support::client::{client, update_until};
use crate::support::http::{metric, rooms};
use crate::support::peer::Peer;
use crate::support::process::{Process, YARD, folder_with_yard, run, serve, serve_in, stompede};
use crate::support::wait::{TIMEOUT, wait_for};

const REPLACED: &str = "the host has replaced this invite code; ask for the new one";
const BANNED: &str = "you are banned from this server";

struct Host {
    server: Process,
    address: String,
    code: String,
}

fn host_in(folder: &TempDir, config: &str) -> Host {
    let config = format!("level = \"yard.json\"\ninvite = true\nrelay = \"none\"\n{config}");
    let (mut server, address) = serve_in(folder, &config);
    assert!(server.next_line().starts_with("contacting no relay"));
    let code = server.next_line().strip_prefix("invite ").unwrap().into();
    Host { server, address, code }
}

fn host(config: &str) -> (Host, TempDir) {
    let folder = folder_with_yard(&YARD);
    (host_in(&folder, config), folder)
}

fn join(code: &str, options: Options) -> Client {
    let mut client = Client::connect(&code.parse().unwrap(), options, Lag::default());
    update_until(&mut client, |client| *client.status() != Status::Joining);
    client
}

fn final_status(mut client: Client) -> Status {
    update_until(&mut client, |client| client.status().has_ended());
    client.status().clone()
}

/// A guest in another process, whose key is in `data`.
fn bot(code: &str, data: &TempDir, seconds: &str) -> std::process::Command {
    let mut command = stompede(&["bots", code, "--count", "1", "--seconds", seconds]);
    command.env("XDG_DATA_HOME", data.path()).env("HOME", data.path());
    command
}

#[test]
fn bots_and_rooms_take_a_code_and_the_bots_free_their_seats_as_they_exit() {
    let (host, _folder) = host("");
    let ann = client(&host.code, "Ann");
    let (_, listed, _) = run(&["rooms", &format!("'{}'.", host.code), "--relay", "none"]);
    assert_eq!(listed, "main\tcoop\tyard\t1/32\topen\n");
    drop(ann);
    let (_, report, _) = run(&["bots", &host.code, "--count", "8", "--seconds", "0.2", "--json"]);
    assert_eq!(serde_json::from_str::<serde_json::Value>(&report).unwrap()["connected"], 8);
    wait_for("the room to close", || (metric(&host.address, "rooms") == 0.0).then_some(()));
}

#[test]
fn a_cut_a_mistyped_and_a_later_code_each_get_their_message_without_being_repeated() {
    let code = include_str!("../../fixtures/invite-codes-version-1.txt").lines().next().unwrap();
    for (typed, message) in [
        (&code[..70], "this invite code is incomplete"),
        (&code.replacen('q', "p", 1), "this invite code has a mistake in it"),
        ("stompede:aqajwgc5dfokcil7u2", "this invite code is from a later Stompede"),
    ] {
        let (exit_code, _, error) = run(&["rooms", typed, "--relay", "none"]);
        assert!(exit_code == 2 && error.contains(message), "{error}");
        assert!(!error.contains(&typed[9..]), "{error}");
    }
}

#[test]
fn a_code_whose_host_is_gone_says_so_within_ten_seconds() {
    let (Host { server, code, .. }, _folder) = host("");
    drop(server);
    let started = Instant::now();
    let ann = client(&code, "Ann");
    assert!(started.elapsed().as_secs() < 10);
    assert_eq!(ann.status_notice().unwrap().code, "client-invite-host-not-direct");
}

#[test]
fn a_new_code_stops_newcomers_with_the_old_one_but_not_a_player_who_reconnects() {
    let (mut host, _folder) = host("");
    let mut ann = client(&host.code, "Ann");
    let seat = ann.session().seat();
    assert_eq!(host.server.console("invite"), format!("invite {}", host.code));
    let new_code = host.server.console("invite new");
    assert_eq!(*client(&host.code, "Bob").status(), Status::Refused(REPLACED.into()));
    assert_eq!(
        host.code.parse::<Address>().unwrap().rooms(),
        Err(Status::Refused(REPLACED.into()))
    );
    assert_eq!(*client(&new_code, "Cy").status(), Status::Playing);

    // Ann's client is not updated, so the server drops her.
    wait_for("the drop", || (metric(&host.address, "dropped_players") == 1.0).then_some(()));
    update_until(&mut ann, |ann| {
        ann.session().stats().reconnections > 0 || ann.status().has_ended()
    });
    assert_eq!((ann.status(), ann.session().seat()), (&Status::Playing, seat));
    assert_eq!(rooms(&host.address)[0]["players"], 1);
}

#[test]
fn a_guest_needs_the_password_and_cannot_go_on_guessing() {
    let (host, _folder) = host("password = \"sesame\"\n[limits]\npassword_attempts = 1");
    let status = |password| join(&host.code, Options::player("Ann").password(password));
    assert_eq!(*status("sesame").status(), Status::Playing);
    assert_eq!(status("barley").status_notice().unwrap().code, "password-wrong");
    assert_eq!(status("sesame").status_notice().unwrap().code, "too-many-passwords");
}

#[test]
fn a_guests_key_has_the_connections_of_one_address() {
    let (host, _folder) = host("[limits]\nconnections_per_address = 1");
    let ann = client(&host.code, "Ann");
    assert_eq!(*ann.status(), Status::Playing);
    assert_eq!(client(&host.code, "Bob").status_notice().unwrap().code, "address-full");
}

#[test]
fn a_guest_is_told_of_a_kick_of_a_ban_of_their_real_address_and_of_a_shutdown() {
    let (mut host, _folder) = host("");
    let ann = client(&host.code, "Ann");
    assert_eq!(host.server.console("kick 1 rude"), "kicked \"Ann\"");
    assert_eq!(final_status(ann), Status::Lost("the host has kicked you: rude".into()));

    let bob = client(&host.code, "Bob");
    assert_eq!(host.server.console("ban 127.0.0.1"), "banned 127.0.0.1, and closed 1 connection");
    assert_eq!(final_status(bob), Status::Lost(BANNED.into()));
    assert_eq!(*client(&host.code, "Bob").status(), Status::Refused(BANNED.into()));
    host.server.console("unban 127.0.0.1");

    let mut cy = client(&host.code, "Cy");
    host.server.signal("TERM");
    update_until(&mut cy, |cy| *cy.status() != Status::Playing);
    assert_eq!(*cy.status(), Status::Reconnecting("the server is shutting down".into()));
    assert_eq!(host.server.exit_code(), Some(0));
}

#[test]
fn a_ban_of_a_guests_key_outlives_a_restart_of_both_sides_and_spares_other_keys() {
    let ((mut host, folder), data) = (host(""), tempfile::tempdir().unwrap());
    let mut mallory = Process::start(&mut bot(&host.code, &data, "60"));
    wait_for("the guest", || (metric(&host.address, "players") == 1.0).then_some(()));
    let answer = host.server.console("ban 1");
    assert!(answer.starts_with("banned 2001:2"), "{answer}");
    assert!(answer.ends_with("\"Bot 1\" and 127.0.0.1 \"Bot 1\""), "{answer}");
    assert_eq!(mallory.exit_code(), Some(1));
    assert_eq!(host.server.console("unban 127.0.0.1"), "lifted 1 ban");
    drop(host);

    let host = host_in(&folder, "");
    let error = bot(&host.code, &data, "0.1").output().unwrap().stderr;
    assert!(String::from_utf8(error).unwrap().contains(BANNED));
    assert_eq!(*client(&host.code, "Ann").status(), Status::Playing);
}

#[test]
fn an_owner_at_a_guests_real_address_bans_only_the_guests_key() {
    let (mut host, _folder) = host("");
    let (mut ann, _) = Peer::hello(&host.address, json!({"name": "Ann"}));
    let mallory = client(&host.code, "Mallory");
    ann.send(json!({"command": {"ban": 2}}));
    assert!(matches!(final_status(mallory), Status::Lost(reason) if reason.contains("banned")));
    assert_eq!(client(&host.code, "Mallory").status_notice().unwrap().code, "banned-from-room");
    assert!(host.server.console("bans").starts_with("2001:2"));
    assert_eq!(*client(&host.address, "Flatmate").status(), Status::Playing);
}

#[test]
fn a_guest_gets_the_list_of_rooms_and_no_other_page() {
    let (host, _folder) = host("");
    let code = InviteCode::find_in(&host.code).unwrap().unwrap();
    let status = |path| {
        let (mut stream, mut response) = (stompede_quic::dial(&code).unwrap(), String::new());
        stream.set_blocking_time(TIMEOUT);
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_string(&mut response).unwrap();
        response.split(' ').nth(1).unwrap().to_string()
    };
    let paths = ["/rooms", "/metrics", "/healthz", "/", "/web/stompede.js"];
    assert_eq!(paths.map(status), ["200", "404", "404", "404", "404"]);
}

#[test]
fn no_part_of_a_code_is_in_the_debug_log_or_in_a_printed_address() {
    let (mut host, folder) = host("log = \"debug\"");
    let new_code = host.server.console("invite new");
    drop([&host.code, &new_code].map(|code| client(code, "Ann")));
    host.server.signal("TERM");
    assert_eq!(host.server.exit_code(), Some(0));
    let log = std::fs::read_to_string(folder.path().join("log.txt")).unwrap();
    assert!(log.contains(REPLACED) && log.contains("Ann"), "{log}");
    assert!(!log.contains("127.0.0.1"), "{log}");
    let address: Address = host.code.parse().unwrap();
    let shown = format!("{log} {address} {address:?}");
    for code in [&host.code, &new_code] {
        let body = code.split_once(':').unwrap().1;
        assert!((10..body.len()).all(|end| !shown.contains(&body[end - 10..end])), "{shown}");
    }
}

#[test]
fn a_host_who_reaches_no_relay_is_told_and_still_gets_a_code_that_works_directly() {
    // It accepts connections and never answers.
    let dead_relay = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", dead_relay.local_addr().unwrap());
    let (mut server, _) = serve(&YARD, &["--invite", "--relay", &url]);
    assert_eq!(server.next_line(), "contacting the relay 127.0.0.1");
    assert!(server.next_line().starts_with("no relay can be reached"));
    assert_eq!(*client(&server.next_line(), "Ann").status(), Status::Playing);
}

#[test]
fn a_server_on_loopback_asks_no_router_and_makes_no_code_unless_it_is_told_to() {
    let folder = folder_with_yard(&YARD);
    let (mut server, _) = serve_in(&folder, "map_port = true");
    assert!(server.next_line().starts_with("no port is mapped: a router cannot forward to 127."));
    let answer = server.console("invite new");
    assert_eq!(answer, "error: there is no code; start the server with --invite");
}
