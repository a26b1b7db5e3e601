//! Checks what progress keeps, and that its file loses nothing.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::*;

const VERSION_1: &str = include_str!("../../../tests/fixtures/progress-version-1.json");

fn key(name: &str) -> LevelKey {
    LevelKey::campaign(name)
}

fn cleared(name: &str) -> [Earned; 1] {
    [Earned::Cleared(key(name))]
}

fn run(ticks: u32) -> Run {
    Run { ticks, splits: vec![ticks / 2], ghost: vec![1, 2] }
}

fn folder() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress.json");
    (folder, path)
}

fn open(path: &Path) -> ProgressStore {
    ProgressStore::open(Some(path.into()), Progress::default())
}

fn cleared_in(path: &Path) -> Vec<String> {
    let progress = Progress::default().read(&fs::read(path).unwrap()).unwrap();
    progress.levels().filter(|it| it.1.cleared).map(|it| it.0.name().into()).collect()
}

#[test]
fn a_file_of_version_1_is_read_and_written_back_the_same() {
    let progress = Progress::default().read(VERSION_1.as_bytes()).unwrap();
    let hills = progress.level(&key("bramble-hills"));
    assert_eq!((hills.cleared, hills.gems, hills.best_time()), (true, 0b101, Some(3100)));
    assert_eq!(hills.best.as_ref().unwrap().ghost, [0, 255, 16]);
    assert_eq!(progress.level(&LevelKey::with_content("seed:7", b"a")).best_time(), Some(1500));
    assert_eq!(String::from_utf8(progress.to_bytes()).unwrap(), VERSION_1.trim_end());
}

#[test]
fn only_a_better_time_is_kept_and_a_medal_is_for_the_better_of_both_kinds() {
    let (mut progress, level) = (Progress::default(), key("clover-run"));
    let ticks = |medal| MedalTimes::of("clover-run").unwrap().ticks_for(medal);
    assert!(progress.add(Earned::CampaignTime(level.clone(), ticks(Medal::Bronze))));
    assert!(!progress.add(Earned::CampaignTime(level.clone(), ticks(Medal::Bronze) + 1)));
    assert_eq!(progress.medal(&level), Some(Medal::Bronze));
    assert!(progress.add(Earned::Run(level.clone(), run(ticks(Medal::Gold)))));
    assert!(!progress.add(Earned::Run(level.clone(), run(ticks(Medal::Silver)))));
    assert_eq!(progress.medal(&level), Some(Medal::Gold));
    assert!(!progress.has_begun());
}

#[test]
fn a_strangers_level_with_the_name_of_a_built_in_one_has_its_own_key_and_no_medal() {
    let mut progress =
        Progress::new(|name| Some(Level::from_rows(&["S..G", "####"]).ok()?.renamed(name)));
    assert_eq!(progress.key_of(&progress.built_in("clover-run").unwrap()), key("clover-run"));
    let other = progress.key_of(&Level::from_rows(&["S.G", "###"]).unwrap().renamed("clover-run"));
    assert!(other.name() == "clover-run" && !other.is_campaign());
    progress.add(Earned::Run(other.clone(), run(1)));
    progress.add(Earned::Gems(other.clone(), 7));
    assert_eq!((progress.medal(&other), progress.gem_count()), (None, 0));
}

#[test]
fn the_oldest_ghosts_outside_the_campaign_make_way_and_their_times_stay() {
    let mut progress = Progress::default();
    let others = (0..=MAX_OTHER_GHOSTS as u8).map(|it| LevelKey::with_content("daily", &[it]));
    let keys = Vec::from_iter([key("clover-run")].into_iter().chain(others));
    for key in &keys {
        progress.add(Earned::Run(key.clone(), run(100)));
    }
    let is_lost = |key: &&LevelKey| progress.level(key).best != Some(run(100));
    assert_eq!(Vec::from_iter(keys.iter().filter(is_lost)), [&keys[1]]);
    assert_eq!(progress.level(&keys[1]).best_time(), Some(100));
}

#[test]
fn two_windows_that_save_at_once_keep_each_others_progress() {
    let (_folder, path) = folder();
    std::thread::scope(|scope| {
        for half in 0..2 {
            let mut window = open(&path);
            scope.spawn(move || {
                level_names().skip(half).step_by(2).for_each(|it| window.add(cleared(it)))
            });
        }
    });
    assert_eq!(cleared_in(&path).len(), level_names().count());
}

#[test]
fn a_damaged_file_is_set_aside_with_its_cause_and_a_new_one_is_begun() {
    let (_folder, path) = folder();
    let bad_ghost = VERSION_1.replace("00ff10", "00f");
    let damaged = [&VERSION_1[..90], "[]", r#"{"version": 0, "levels": {}}"#, &bad_ghost];
    for (number, text) in (1..).zip(damaged) {
        fs::write(&path, text).unwrap();
        let mut store = open(&path);
        store.add(cleared("shell-alley"));
        let [Warning::SetAside { path: kept, cause }] = &store.take_warnings()[..] else {
            panic!("{text}")
        };
        assert!(
            kept.ends_with(format!("progress.damaged-{number}.json")) && cause.contains("line"),
            "{cause}"
        );
        assert_eq!(
            (fs::read_to_string(kept).unwrap(), cleared_in(&path)),
            (text.into(), vec!["shell-alley".into()])
        );
    }
}

#[test]
fn a_file_that_is_damaged_during_a_game_is_written_again_from_memory() {
    let (_folder, path) = folder();
    let mut store = open(&path);
    store.add(cleared("clover-run"));
    fs::write(&path, "{").unwrap();
    store.add(cleared("shell-alley"));
    assert_eq!(cleared_in(&path), ["clover-run", "shell-alley"]);
}

#[test]
fn a_file_of_a_later_version_is_reported_once_and_never_written_over() {
    let ((_folder, path), later) = (folder(), r#"{"version": 2, "levels": [1]}"#);
    fs::write(&path, later).unwrap();
    let mut store = open(&path);
    store.add(cleared("clover-run"));
    assert_eq!(store.start_again(), Err(StoreError::LaterVersion(2)));
    assert_eq!(store.take_warnings(), [Warning::NotSaved(StoreError::LaterVersion(2))]);
    assert!(store.current().has_begun() && fs::read_to_string(&path).unwrap() == later);
}

#[test]
fn a_failed_save_is_reported_once_and_made_up_for_by_the_next_that_works() {
    let (_folder, path) = folder();
    fs::write(&path, VERSION_1).unwrap();
    let (mut store, writable) = (open(&path), fs::metadata(&path).unwrap().permissions());
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&path, read_only).unwrap();
    store.add(cleared("shell-alley"));
    store.add(cleared("tusker-glade"));
    assert!(matches!(store.take_warnings()[..], [Warning::NotSaved(StoreError::Storage(_))]));
    fs::set_permissions(&path, writable).unwrap();
    store.sync();
    assert_eq!(cleared_in(&path), ["bramble-hills", "clover-run", "shell-alley", "tusker-glade"]);
}

#[test]
fn starting_again_keeps_the_old_file_and_the_times_and_another_window_does_not_undo_it() {
    let (_folder, path) = folder();
    fs::write(&path, VERSION_1).unwrap();
    let (mut store, mut other) = (open(&path), open(&path));
    let copy = store.start_again().unwrap().unwrap();
    assert_eq!(fs::read_to_string(copy).unwrap(), VERSION_1.trim_end());
    assert!(!store.current().has_begun());
    assert_eq!(store.current().last_hat(), FREE_HATS + 1);
    assert_eq!(store.current().level(&key("bramble-hills")).best_time(), Some(3100));
    other.add(cleared("clover-run"));
    assert_eq!(cleared_in(&path), ["clover-run"]);
}
