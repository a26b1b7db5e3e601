//! What a server shows to anyone over HTTP: its rooms, and with `--public-records` its records and
//! their replays.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;

use flate2::read::ZlibDecoder;
use serde_json::{Value, json};

use crate::support::http::{get, rooms};
use crate::support::peer::Peer;
use crate::support::process::{folder_with_yard, run, serve_in};
use crate::support::wait::wait_for;

pub(crate) const SPRINT: [&str; 2] = ["S..G", "####"];
pub(crate) const PUBLIC: &str = "level = \"yard.json\"\nrecord = true\npublic_records = true";
const CORS: &str = "access-control-allow-origin: *";

/// Sets a record in a room of the runner's own, after sending `first`.
pub(crate) fn set_record(address: &str, name: &str, first: Value) {
    let (mut runner, _) = Peer::connect(address, name).send_hello(json!({"name": name}));
    runner.send(first);
    runner.send(json!({"input": {"keys": ["right"]}}));
    runner.until(|it| {
        it["records"]["times"].as_array()?.iter().find(|it| it["name"] == name).cloned()
    });
    runner.leave();
}

pub(crate) fn records(address: &str) -> Vec<Value> {
    serde_json::from_str(get(address, "/records").split_once("\r\n\r\n").unwrap().1).unwrap()
}

fn status(address: &str, path: &str) -> String {
    get(address, path)[9..12].into()
}

fn replay(address: &str, id: &Value) -> Vec<u8> {
    let (mut stream, mut response) = (TcpStream::connect(address).unwrap(), Vec::new());
    write!(stream, "GET /replays/{} HTTP/1.0\r\n\r\n", id.as_str().unwrap()).unwrap();
    stream.read_to_end(&mut response).unwrap();
    response.split_off(response.windows(4).position(|it| it == b"\r\n\r\n").unwrap() + 4)
}

fn frames_of(file: &[u8]) -> String {
    let packed = &file[file.iter().position(|&it| it == b'\n').unwrap() + 1..];
    let mut frames = Vec::new();
    // Its round may not have been closed yet.
    let _ = ZlibDecoder::new(packed).read_to_end(&mut frames);
    String::from_utf8_lossy(&frames).into()
}

#[test]
fn a_public_replay_ends_where_its_room_gets_a_password() {
    let folder = folder_with_yard(&SPRINT);
    let (_server, address) = serve_in(&folder, PUBLIC);
    let (mut ann, _) = Peer::hello(&address, json!({"name": "Ann"}));
    ann.send(json!({"input": {"keys": ["right"]}}));
    ann.next_of("records");
    ann.send(json!({"command": {"password": "sesame"}}));
    wait_for("the lock", || (rooms(&address)[0]["locked"] == true).then_some(()));
    let (mut guest, _) = Peer::hello(&address, json!({"name": "Hidden", "password": "sesame"}));
    // A replay is written twice a second.
    for _ in 0..40 {
        guest.next_of("snapshot");
    }
    let frames = frames_of(&replay(&address, &records(&address)[0]["replay"]));
    assert!(frames.contains("Ann") && !frames.contains("Hidden"));
}

#[test]
fn only_the_replay_of_a_record_from_an_open_room_of_a_public_server_is_served() {
    let folder = folder_with_yard(&SPRINT);
    let (server, address) = serve_in(&folder, "level = \"yard.json\"\nrecord = true");
    set_record(&address, "Early", json!({"chat": {"text": "before"}}));
    assert_eq!(["/records", "/replays/0"].map(|path| status(&address, path)), ["404"; 2]);
    drop(server);

    let (_server, address) = serve_in(&folder, PUBLIC);
    set_record(&address, "Ann", json!({"chat": {"text": "a secret"}}));
    set_record(&address, "Locked", json!({"command": {"password": "sesame"}}));
    let listed = records(&address);
    let of = |name: &str| listed.iter().find(|it| it["name"] == name).unwrap();
    assert_eq!([&of("Early")["replay"], &of("Locked")["replay"]], [&Value::Null; 2]);
    assert_eq!([&of("Ann")["level"], &of("Ann")["activity"]], ["yard", "coop"]);

    let frames = frames_of(&replay(&address, &of("Ann")["replay"]));
    assert!(frames.contains("Ann") && !frames.contains("secret") && !frames.contains("127.0"));

    for file in fs::read_dir(folder.path().join("data/replays")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        assert_eq!(status(&address, &format!("/replays/{name}")), "404");
    }
    for path in ["/replays", "/replays/../records.redb", "/replays/..%2Frecords.redb"] {
        assert_eq!(status(&address, path), "404", "{path}");
    }
}

#[test]
fn a_link_outlasts_renaming_and_another_games_levels_are_not_listed() {
    let folder = folder_with_yard(&SPRINT);
    let (server, address) = serve_in(&folder, PUBLIC);
    set_record(&address, "Ann", json!({"chat": {"text": "hello"}}));
    let before = records(&address);
    drop(server);
    let replays = folder.path().join("data/replays");
    let file = fs::read_dir(&replays).unwrap().next().unwrap().unwrap();
    let renamed = replays.join(format!("Mine {}", file.file_name().display()));
    fs::rename(file.path(), &renamed).unwrap();

    let (_server, address) = serve_in(&folder, PUBLIC);
    assert_eq!(records(&address), before);
    assert_eq!(replay(&address, &before[0]["replay"]), fs::read(renamed).unwrap());
    let (_other, address) = serve_in(&folder, "public-records = true");
    assert!(records(&address).is_empty());
}

#[test]
fn other_sites_may_read_only_what_is_public_and_a_password_rules_out_public_records() {
    let folder = folder_with_yard(&SPRINT);
    let (_server, address) = serve_in(&folder, PUBLIC);
    let paths = ["/rooms", "/records", "/replays/0", "/metrics", "/rooms/den"];
    let shared = paths.map(|path| get(&address, path).contains(CORS));
    assert_eq!(shared, [true, true, true, false, false]);
    let (code, _, error) =
        run(&["serve", "--listen", "127.0.0.1:0", "--public-records", "--password", "sesame"]);
    assert!(code != 0 && error.contains("choose one of them"), "{error}");
}
