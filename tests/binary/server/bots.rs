//! `stompede bots`, and the server's own bots, on the wall clock.

use serde_json::{Value, json};

use crate::support::peer::Peer;
use crate::support::port_forward::PortForward;
use crate::support::process::{Process, YARD, run, serve, stompede};

fn start_bots(address: &str, count: &str) -> Process {
    let mut command = stompede(&["bots", address, "--count", count]);
    Process::start(command.args(["--style", "play", "--seconds", "30"]))
}

#[test]
fn bots_report_their_statistics_and_fail_if_one_is_refused() {
    let (_server, address) = serve(&YARD, &["--max-players", "2"]);
    let bots = |more: &[&str]| {
        run(&[&["bots", &address, "--count", "3", "--seconds", "0.5", "--json"], more].concat())
    };
    let (spread, overfull) = std::thread::scope(|scope| {
        let spread = scope.spawn(|| bots(&["--per-room", "2", "--lag", "100"]));
        let overfull = bots(&["--no-predict"]);
        (spread.join().unwrap(), overfull)
    });
    let report: Value = serde_json::from_str(&spread.1).unwrap();
    assert_eq!((spread.0, &report["connected"]), (0, &json!(3)));
    assert!(report["rtt_ms"].as_u64() >= Some(100) && report["corrections"].is_u64(), "{report}");
    for rate in ["snapshots_per_s", "bytes_down_per_s", "bytes_up_per_s"] {
        assert!(report[rate].as_f64() > Some(0.0), "{report}");
    }
    assert_eq!(
        (overfull.0, &*overfull.2),
        (1, "error: 1 of 3 clients: refused: the room is full (2 players)\n")
    );
}

#[test]
fn a_whole_race_is_played_through_one_forwarded_port() {
    let (_server, address) = serve(&[".", "S...G", "#####"], &["--mode", "race"]);
    let forward = PortForward::to(&address, 1);
    let mut spectator = Peer::spectator(&forward.address);
    let _bots = start_bots(&forward.address, "2");
    spectator.until(|message| (message["snapshot"]["phase"] == "countdown").then_some(()));
    spectator.until(|message| (message["snapshot"]["phase"] == "results").then_some(()));
    for name in ["Bot 1", "Bot 2"] {
        assert!(spectator.player(name, |_| true)["time"].is_f64());
    }
}

#[test]
fn computer_players_finish_a_level_both_in_the_server_and_over_sockets() {
    let (_server, address) =
        serve(&[".", ".S...w....#....G", "#######..#######"], &["--bots", "1", "--mode", "race"]);
    let mut spectator = Peer::spectator(&address);
    let _bots = start_bots(&address, "1");
    for name in ["Cog", "Bot 1"] {
        assert_eq!(spectator.player(name, |bot| bot["state"] == "finished")["bot"], true);
    }
}
