//! The server's config file.

use std::fs;

use serde_json::json;

use crate::support::http::rooms;
use crate::support::peer::Peer;
use crate::support::process::{Process, YARD, folder_with_yard, run, stompede};

const VERSION_1: &str = include_str!("../../fixtures/server-version-1.toml");

#[test]
fn a_version_1_file_loads_in_any_encoding_and_flags_override_it() {
    let windows = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    let wide = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [VERSION_1.into(), windows.into_bytes(), wide] {
        let folder = folder_with_yard(&YARD);
        let file = folder.path().join("server.toml");
        fs::write(&file, bytes).unwrap();
        let mut server =
            Process::start(stompede(&["serve", "--max-players", "5", "--config"]).arg(file));
        let address = server.address();
        let (mut ann, _) = Peer::hello(&address, json!({"password": "sésame"}));
        assert_eq!(ann.next_of("snapshot")["owner"], json!(null));
        let listed = json!([{"code": "main", "mode": "race", "level": "yard", "players": 1, "max_players": 5,
                             "bots": 2, "spectators": 0, "locked": true}]);
        assert_eq!(rooms(&address), listed);
    }
}

#[test]
fn an_error_in_the_file_is_reported_with_its_line() {
    let folder = folder_with_yard(&YARD);
    let file = folder.path().join("server.toml");
    for (text, expected) in [
        ("bots = 1\nmax_playres = 3", "server.toml:2: unknown field `max_playres`"),
        ("[limits]\nroms = 3", "server.toml:2: unknown field `roms`"),
        ("\n\nmax_players = 257", "server.toml:3: give a number from 1 to 256"),
        ("[limits]\nrooms = 0", "server.toml:2: invalid value"),
        ("mode = \"tag\"", "unknown variant `tag`"),
        ("proxy = [\"nginx\"]", "\"nginx\" is not an IP address"),
        ("password = \"sesame", "server.toml:1: "),
        ("password = 1234", "server.toml:1: put the password in quotes"),
        (&format!("password = \"{}\"", "sesame".repeat(22)), "at most 128 characters"),
        ("[limits]\nhello-seconds = 0", "server.toml:2: invalid value"),
        ("version = \"1\"", "server.toml:1: invalid type: string"),
        ("version = 2\nnew = 1", "reads version 1 only"),
    ] {
        fs::write(&file, text).unwrap();
        let (code, _, error) =
            run(&["serve", "--listen", "127.0.0.1:0", "--config", file.to_str().unwrap()]);
        assert!(code == 1 && error.lines().count() == 1 && error.contains(expected), "{error}");
        assert!(!error.contains("sesame") && !error.contains("`1234`"));
    }
}

#[test]
fn the_shipped_example_states_the_default_limits() {
    let example =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/deploy/stompede.toml")).unwrap();
    let limits = example.split_once("[limits]\n").unwrap().1.replace("#", "");
    assert_eq!(limits.lines().count(), 8);
    assert_eq!(toml::from_str(&limits), Ok(stompede::server::Limits::default()));
}

/// The unit uses the variable, which systemd has had since version 247. `%d` needs version 251.
#[test]
fn the_systemd_units_command_finds_its_config_by_the_credentials_variable() {
    let unit = include_str!("../../../deploy/stompede@.service");
    let line = unit.lines().find_map(|line| line.strip_prefix("ExecStart=")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    fs::create_dir(folder.path().join("stompede-0")).unwrap();
    fs::write(folder.path().join("config"), "password = \"p\"").unwrap();
    let replacements = [
        ("/usr/local/bin/stompede", env!("CARGO_BIN_EXE_stompede")),
        ("%i", "0"),
        ("%t", path),
        ("%S", path),
        ("$$", "$"),
    ];
    let line =
        replacements.iter().fold(line.to_string(), |line, (from, to)| line.replace(from, to));
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &format!("exec {line}")]).env("CREDENTIALS_DIRECTORY", path);
    let mut server = Process::start(&mut shell);
    let (_, answer) = Peer::hello(&server.address(), json!({}));
    assert_eq!(answer["refused"]["reason"], "this room needs a password");
}
