//! Replays and records under `kill -9`, a full disk and invalid files.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::peer::Peer;
use crate::support::process::{Process, YARD, folder_with_yard, run, serve_in};
use crate::support::wait::wait_for;

const RECORDING: &str = "level = \"yard.json\"\nrecord = true";

fn only_replay(folder: &TempDir) -> PathBuf {
    let mut files = fs::read_dir(folder.path().join("data/replays")).unwrap();
    files.next().unwrap().unwrap().path()
}

#[test]
fn a_replay_matches_the_live_snapshots_up_to_a_second_before_a_kill() {
    let check = |signal: &str, max_lost: usize| {
        let folder = folder_with_yard(&YARD);
        let (mut server, address) = serve_in(&folder, RECORDING);
        let (mut ann, _) = Peer::hello(&address, json!({"name": "<Ann> \"é\""}));
        ann.send(json!({"input": {"keys": ["right", "jump"]}}));
        let live = Vec::from_iter((0..140).map(|_| json!({"snapshot": ann.next_of("snapshot")})));
        server.signal(signal);
        server.exit_code();
        let (code, output, error) =
            run(&["replay", only_replay(&folder).to_str().unwrap(), "--json"]);
        let played =
            Vec::from_iter(output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
        assert_eq!((code, error.contains("was cut off")), (0, signal == "KILL"), "{error}");
        assert!(
            played.len() + max_lost >= live.len() && played.iter().zip(&live).all(|(a, b)| a == b)
        );
    };
    std::thread::scope(|scope| {
        scope.spawn(|| check("KILL", 60));
        check("TERM", 0);
    });
}

#[test]
fn an_announced_record_survives_a_kill_and_replays_are_off_by_default() {
    let folder = folder_with_yard(&["S..G", "####"]);
    let (server, address) = serve_in(&folder, "level = \"yard.json\"");
    let (mut ann, _) = Peer::hello(&address, json!({"name": "Ann"}));
    ann.send(json!({"input": {"keys": ["right"]}}));
    let announced = ann.next_of("records")["times"][0].clone();
    drop(server);
    let (_server, address) = serve_in(&folder, "level = \"yard.json\"");
    let times = json!([{"name": "Ann", "time": announced["time"], "new": false}]);
    assert_eq!(Peer::spectator(&address).next_of("records")["times"], times);

    let data = folder.path().join("data");
    let records =
        |more: &[&str]| run(&[&["records", "--data-dir", data.to_str().unwrap()], more].concat());
    let seconds = announced["time"].as_f64().unwrap();
    assert_eq!(records(&[]).1, format!("yard\tcoop\t1\t{seconds:.2}\tAnn\t\n"));
    assert_eq!((records(&["--strike", "Ann"]).0, records(&[]).1), (0, String::new()));
    assert!(!data.join("replays").exists());
    assert!(run(&["records", "--data-dir", "nowhere"]).2.contains("there is no folder"));
}

#[test]
fn a_full_disk_costs_one_warning_and_no_tick_and_what_was_written_plays() {
    // The replay's first chunk fits in the 3 kB limit. Bots taking coins soon fill the rest.
    let folder = folder_with_yard(&[&format!("S{}G", "o".repeat(100)), &"#".repeat(102)]);
    let mut command = Command::new("sh");
    let script = "ulimit -f 6; exec \"$0\" serve --listen 127.0.0.1:0 --level yard.json \
                  --record --data-dir data --log warn --bots 16";
    command
        .args(["-c", script, env!("CARGO_BIN_EXE_stompede")])
        .current_dir(folder.path())
        .stdin(Stdio::null());
    let log = folder.path().join("log.txt");
    let mut server =
        Process::start_with_errors_to(&mut command, fs::File::create(&log).unwrap().into());
    let (mut ann, _) = Peer::hello(&server.address(), json!({}));
    let mut tick = ann.next_of("snapshot")["tick"].as_u64().unwrap();
    let mut step = || {
        tick += 1;
        assert_eq!(ann.next_of("snapshot")["tick"], tick);
        fs::read_to_string(&log).unwrap()
    };
    wait_for("the warning", || step().contains("cannot write a replay").then_some(()));
    assert!((0..90).all(|_| step().lines().count() == 1));
    assert_eq!(run(&["replay", only_replay(&folder).to_str().unwrap(), "--json"]).0, 0);
}

#[test]
fn an_invalid_replay_file_is_refused_with_the_reason() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.replay");
    for (content, expected) in [
        ("", "not a Stompede replay"),
        ("{\"rows\": []}", "not a Stompede replay"),
        ("stompede-replay 2 {}\n", "version 2 replay, from a later Stompede"),
        ("stompede-replay 1 {}\n", "it ends before its first snapshot"),
        ("stompede-replay 1 {}\njunk", "it is damaged"),
    ] {
        fs::write(&file, content).unwrap();
        let (code, _, error) = run(&["replay", file.to_str().unwrap(), "--json"]);
        assert!(code == 1 && error.contains("a.replay") && error.contains(expected), "{error}");
    }
}
