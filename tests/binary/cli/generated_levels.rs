//! Generated levels from the command line, the config file and the console.

use serde_json::json;

use crate::support::peer::Peer;
use crate::support::process::{YARD, folder_with_yard, run, serve_in};

#[test]
fn a_generated_file_is_the_level_that_its_seed_names() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("out.json");
    let file = file.to_str().unwrap();
    for (options, name) in [
        (&["--seed", "7"][..], "seed:7"),
        (&["--seed", "7", "--difficulty", "5", "--kind", "arena"], "seed:7:5:arena"),
    ] {
        assert_eq!(run(&[&["level", "generate", "-o", file], options].concat()).0, 0);
        let [written, named] = [file, name].map(|level| run(&["level", "code", level]));
        assert!(written.1.starts_with("level:") && written == named, "{name}");
    }
    for wrong in [["--difficulty", "6"], ["--kind", "versus"]] {
        assert_eq!(
            run(&[&["level", "generate", "--seed", "7", "-o", file], &wrong[..]].concat()).0,
            2
        );
    }
}

#[test]
fn the_config_file_and_the_console_name_generated_levels() {
    let folder = folder_with_yard(&YARD);
    let (mut server, address) = serve_in(&folder, "level = \"seed:7\"");
    let (mut ann, _) = Peer::hello(&address, json!({"name": "Ann"}));
    assert_eq!(ann.next_of("level")["name"], "seed:7:3");
    assert!(server.console("level daily").starts_with("begun in 1 room"));
    assert!(ann.next_of("level")["name"].as_str().unwrap().starts_with("daily:2"));
    assert_eq!(server.console("level seed:7:9"), "error: a difficulty is 1 to 5, and not \"9\"");
}
