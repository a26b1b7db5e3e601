//! `--language`, and the languages that `--assets` brings. Both are checked before a window opens.

use std::fs;

use crate::support::process::run;

#[test]
fn an_unknown_language_is_a_wrong_call_that_lists_those_that_there_are() {
    let assets = tempfile::tempdir().unwrap();
    let (folder, path) = (assets.path().join("locales"), assets.path().to_str().unwrap());
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("notes.txt"), "{").unwrap();
    fs::write(folder.join("it.ftl"), "language-name = Italiano\n").unwrap();
    let join = |code| run(&["join", "127.0.0.1:1", "--assets", path, "--language", code]);

    let (code, _, error) = join("xx");
    assert_eq!(code, 2);
    assert!(error.contains("\"xx\"; the languages are de, en, es, fr, it, ja"), "{error}");

    fs::write(folder.join("it.ftl"), "language-name = Italiano\nmenu-back = { $a\n").unwrap();
    let (code, _, error) = join("it");
    assert_eq!(code, 1);
    assert!(error.contains("it.ftl:2: this is not valid Fluent"), "{error}");
}
