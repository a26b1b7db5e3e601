//! A server's sockets: routes, rooms, clients that misbehave, and shutting down.

use std::io::Write;
use std::net::TcpListener;

use serde_json::{Value, json};
use stompede::client::Status;
use stompede::shared::Keys;
use tokio_tungstenite::tungstenite::Message;

use crate::peer::Peer;
use crate::process::{Process, YARD, run, serve, stompede, wait_for};
use crate::visitors::{client, get, metric, until};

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
    until(&mut ann, |ann| ann.session().world().unwrap().players()[1].position().x.pixels() > 40.0);
    assert_eq!(bob.player("Ann", |ann| ann["x"].as_f64() > Some(40.0))["state"], "run");
    drop(ann);
    bob.until(|message| (message["snapshot"]["entities"].as_array()?.len() == 1).then_some(()));
}

#[test]
fn rooms_are_apart_whatever_the_case_of_their_code_and_close_when_empty() {
    let (_server, address) = serve(&YARD, &[]);
    let mut peers = ["Den-1", "dEN-1", "den-2"].map(|room| Peer::connect(&address, room));
    let seats = peers.each_mut().map(|peer| {
        peer.send(json!({"hello": {}}));
        peer.next()["welcome"]["you"].clone()
    });
    assert_eq!(seats, [1, 2, 1]);
    assert_eq!(metric(&address, "rooms"), 2.0);
    peers.into_iter().for_each(Peer::leave);
    wait_for("the rooms to close", || (metric(&address, "rooms") == 0.0).then_some(()));
}

#[test]
fn junk_and_oversized_messages_cost_only_their_sender() {
    let (_server, address) = serve(&YARD, &[]);
    let (mut ann, _) = Peer::hello(&address, json!({"name": "Ann"}));
    let first = ann.next_of("snapshot")["tick"].as_u64().unwrap();
    for (junk, reason) in [
        (Message::text("{not json"), "malformed message"),
        (Message::text(r#"{"input": {"keys": ["fly"]}}"#), r#"there is no key "fly""#),
        (Message::text("x".repeat(100_000)), "at most 4096 bytes"),
        (Message::binary(vec![2, 0]), "cannot be mixed"),
    ] {
        let (mut vandal, _) = Peer::hello(&address, json!({"name": "Vandal"}));
        vandal.0.send(junk).unwrap();
        let refusal = vandal.next_of("refused");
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
    let (_server, address) = serve(&YARD, &[]);
    let (mut ann, _) = Peer::hello(&address, json!({"name": "Ann"}));
    let (mut sleeper, _) = Peer::hello(&address, json!({"name": "Sleeper"}));
    let tick = |peer: &mut Peer| peer.next_of("snapshot")["tick"].as_u64().unwrap();
    let began = tick(&mut sleeper);
    while tick(&mut ann) < began + 90 {}
    let ticks: Vec<u64> = (0..60).map(|_| tick(&mut sleeper)).collect();
    assert!(
        ticks[..59].iter().copied().eq(began + 1..began + 60) && ticks[59] > began + 90,
        "{ticks:?}"
    );
}

#[test]
fn ctrl_c_closes_every_socket_with_a_reason() {
    let (mut server, address) = serve(&YARD, &[]);
    let mut silent = Peer::connect(&address, "other");
    let (mut bob, _) = Peer::hello(&address, json!({"name": "Bob"}));
    let mut ann = client(&address, "Ann");
    server.signal("INT");
    assert_eq!(
        [bob.next_of("closed"), silent.next_of("closed")],
        ["the server is shutting down"; 2]
    );
    until(&mut ann, |ann| *ann.status() != Status::Playing);
    assert_eq!(*ann.status(), Status::Reconnecting("the server is shutting down".into()));
    drop((ann, bob, silent));
    assert_eq!(server.exit_code(), Some(0));
}

#[cfg(target_os = "linux")]
#[test]
fn sighup_ends_a_server_as_sigterm_does_unless_it_was_inherited_as_ignored() {
    let start = |disposition: &str| {
        let mut command = std::process::Command::new("env");
        command.args([
            disposition,
            env!("CARGO_BIN_EXE_stompede"),
            "serve",
            "--listen",
            "127.0.0.1:0",
        ]);
        command
            .args(["--data-dir", env!("CARGO_TARGET_TMPDIR")])
            .stdin(std::process::Stdio::null());
        let mut server = Process::start(&mut command);
        let (ann, _) = Peer::hello(&server.address(), json!({}));
        server.signal("HUP");
        (server, ann)
    };
    let (mut server, mut ann) = start("--default-signal=HUP");
    assert_eq!(
        ann.next_of("refused"),
        json!({"reason": "the server is shutting down", "retry": true})
    );
    drop(ann);
    assert_eq!(server.exit_code(), Some(0));

    let (_server, mut ann) = start("--ignore-signal=HUP");
    ann.until(|message| (message["snapshot"]["tick"] == 30).then_some(()));
}

#[test]
fn localhost_connects_whichever_family_listens() {
    use std::net::ToSocketAddrs;
    let mut tried = 0;
    for listen in ["127.0.0.1:0", "[::1]:0"] {
        // Some machines have no IPv6, or do not give `localhost` an address in it.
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
fn bots_report_their_figures_and_fail_if_one_is_refused() {
    let (_server, address) = serve(&YARD, &["--max-players", "2"]);
    let bots = |more: &[&str]| {
        run(&[&["bots", &address, "--count", "3", "--seconds", "0.5", "--json"], more].concat())
    };
    let (spread, crammed) = std::thread::scope(|scope| {
        let spread = scope.spawn(|| bots(&["--per-room", "2", "--lag", "100"]));
        let crammed = bots(&["--no-predict"]);
        (spread.join().unwrap(), crammed)
    });
    let report: Value = serde_json::from_str(&spread.1).unwrap();
    assert_eq!((spread.0, &report["connected"]), (0, &json!(3)));
    assert!(report["rtt_ms"].as_u64() >= Some(100) && report["corrections"].is_u64(), "{report}");
    for rate in ["snapshots_per_s", "bytes_down_per_s", "bytes_up_per_s"] {
        assert!(report[rate].as_f64() > Some(0.0), "{report}");
    }
    assert_eq!(
        (crammed.0, &*crammed.2),
        (1, "error: 1 of 3 clients: refused: the room is full (2 players)\n")
    );
}

#[test]
fn a_panic_in_one_room_ends_that_room_alone() {
    use stompede::harness::{Level, Settings};
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let settings = Settings::new(Level::from_rows(&YARD).unwrap());
    let server = runtime
        .block_on(stompede::server::Server::start(
            stompede::server::Listen::At(([127, 0, 0, 1], 0).into()),
            settings,
        ))
        .unwrap();
    let address = server.address().to_string();
    let join = |room, name| {
        let mut peer = Peer::connect(&address, room);
        peer.send(json!({"hello": {"name": name}}));
        peer.next_of("snapshot");
        peer
    };
    let (mut doomed, mut spared) = (join("doomed", "Bob"), join("spared", "Bob"));
    server.with_room(&"doomed".parse().unwrap(), |_| panic!("on purpose"));
    assert_eq!(doomed.next_of("closed"), "the room crashed; join again for a fresh one");
    for mut peer in [join("doomed", "Ann"), join("spared", "Ann")] {
        peer.send(json!({"input": {"keys": ["left"]}}));
        peer.player("Ann", |ann| ann["facing"] == "left");
    }
    assert_eq!(spared.player("Ann", |ann| ann["facing"] == "left")["id"], 2);
}

#[test]
fn computer_players_finish_a_level_both_in_the_server_and_over_sockets() {
    let (_server, address) =
        serve(&[".", ".S...w....#....G", "#######..#######"], &["--bots", "1", "--mode", "race"]);
    let mut watcher = Peer::spectator(&address);
    let _bots = Process::start(&mut stompede(&[
        "bots",
        &address,
        "--count",
        "1",
        "--style",
        "play",
        "--seconds",
        "30",
    ]));
    for name in ["Cog", "Bot 1"] {
        assert_eq!(watcher.player(name, |bot| bot["state"] == "finished")["bot"], true);
    }
}
