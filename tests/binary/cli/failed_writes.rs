//! A command that fails to write, or only reads, must leave existing files unchanged.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::json;

use crate::support::process::{YARD, folder_with_yard};

/// Runs the binary in a folder under `ulimit -f`. Returns its exit code and standard error.
fn run_in(folder: &Path, limit: &str, arguments: &str) -> (Option<i32>, String) {
    let script = format!("ulimit -f {limit}; exec \"$0\" {arguments}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_stompede")]).current_dir(folder);
    let output = shell.output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let files = fs::read_dir(folder).unwrap().map(|file| file.unwrap());
    files.map(|it| (it.file_name().into_string().unwrap(), fs::read(it.path()).unwrap())).collect()
}

#[test]
fn a_full_disk_leaves_every_file_as_it_was_and_no_new_one() {
    let folder = folder_with_yard(&YARD);
    for good in ["good.json", "good.tmx", "good.png"] {
        fs::write(folder.path().join(good), "good").unwrap();
    }
    let before = contents(folder.path());
    for (blocks, command) in [
        ("0", "level convert yard.json -o good.json"),
        ("0", "level convert yard.json -o good.tmx"),
        ("0", "level render yard.json -o good.png"),
        ("0", "level new new.json"),
        // This limit fits the level, but not the files that are written beside it.
        ("4", "level new new.json"),
        ("4", "level new new.tmx"),
    ] {
        let (code, error) = run_in(folder.path(), blocks, command);
        assert!(code == Some(1) && error.contains("cannot write"), "{command}: {code:?} {error}");
        assert!(contents(folder.path()) == before, "{command}");
    }
}

#[test]
fn a_conversion_that_would_not_load_is_not_written() {
    let folder = tempfile::tempdir().unwrap();
    let floor = json!({"style": "ground", "behavior": "ground", "ranges": [[0, 2_000, 1_999]]});
    fs::write(folder.path().join("huge.json"), json!({"tiles": [floor]}).to_string()).unwrap();
    fs::write(folder.path().join("good.tmx"), "good").unwrap();
    let before = contents(folder.path());
    let (code, error) = run_in(folder.path(), "unlimited", "level convert huge.json -o good.tmx");
    assert!(code == Some(1) && error.contains("\"good.tmx\" was not written"), "{error}");
    assert!(contents(folder.path()) == before);
}

#[test]
fn listing_the_records_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let packed = &include_bytes!("../../fixtures/records-version-1.redb.gz")[..];
    let mut file = fs::File::create(folder.path().join("records.redb")).unwrap();
    std::io::copy(&mut flate2::read::GzDecoder::new(packed), &mut file).unwrap();
    let before = contents(folder.path());
    // A file size limit stops root from writing too, which permissions would not.
    assert_eq!(run_in(folder.path(), "0", "records --data-dir ."), (Some(0), String::new()));
    assert!(contents(folder.path()) == before);
}
