//! Drives the list of replays, on files that a real room has recorded.

use std::fs;

use macroquad::input::KeyCode::Escape;
use stompede_server::{Archive, Settings};
use stompede_shared::{Keys, Mode};
use tempfile::TempDir;

use super::*;
use crate::input::UiEvent::{self, Press};
use crate::ui::RecordRow;
use crate::ui::screens::trial::tests::level;
use crate::ui::test_host::TestHost;
use crate::ui::test_rig::{TestRig, type_and_enter};
use crate::ui::test_room::TestRoom;

const OLD: &[u8] = include_bytes!("../../../../../tests/fixtures/version-1.replay");

/// Ann's record in a race on `dash`, and Bob's false start in co-op on `stub`. Returns her time too.
fn recorded() -> (TempDir, TestHost, u32) {
    let data = tempfile::tempdir().unwrap();
    let archive = Archive::open(data.path().into()).unwrap().recording(Archive::USUAL_CAP);
    for (name, mode, player, keys) in
        [("dash", Mode::Race, "Ann", Keys::RIGHT), ("stub", Mode::Coop, "Bob", Keys::NONE)]
    {
        let settings = Settings::new(level(name)).mode(mode).archive(archive.clone());
        let mut room = TestRoom::new(settings, &[player]);
        room.sessions[0].set_keys(keys);
        room.run_seconds(4.0);
    }
    let (record, folder) = (archive.records().unwrap().remove(0), Archive::replays_in(data.path()));
    let records =
        vec![RecordRow { replay: record.replay.map(|it| folder.join(it)), ..Default::default() }];
    (data, TestHost { records, folder: Some(folder), ..TestHost::default() }, record.time)
}

fn opened(rig: &mut TestRig, host: &TestHost) -> ReplaysScreen {
    let mut screen = ReplaysScreen::new(host);
    while !screen.listing.update() {
        std::thread::yield_now();
    }
    rig.frame(&[], |ui| screen.update(ui));
    screen
}

fn round(name: &str, mode: &str) -> String {
    format!("{}, {mode}", level(name).title())
}

fn rename(rig: &mut TestRig, screen: &mut ReplaysScreen, text: &str) {
    rig.choose("Rename", |ui| screen.update(ui));
    rig.frame(&[&[UiEvent::Clear], &type_and_enter(text)[..]].concat(), |ui| screen.update(ui));
    rig.frame(&[], |ui| screen.update(ui));
}

fn file_count(host: &TestHost) -> usize {
    fs::read_dir(host.folder.as_ref().unwrap()).unwrap().count()
}

#[test]
fn a_round_is_listed_with_its_players_time_and_date_and_a_stub_only_on_request() {
    let ((_data, host, time), mut rig) = (recorded(), TestRig::new());
    let mut screen = opened(&mut rig, &host);
    assert_eq!(rig.labels(), [&round("dash", "Race"), "Show", "Back"]);
    let date = &host.record_replays()[0][..10];
    let cells = format!("Ann | crown-icon | {} | {date}", clock::format_exact(time));
    assert_eq!(rig.value(&round("dash", "Race")), cells);

    (0..2).for_each(|_| drop(rig.choose("Show", |ui| screen.update(ui))));
    rig.frame(&[], |ui| screen.update(ui));
    assert!(rig.value(&round("stub", "Co-op")).starts_with("Bob | icon-clock | 0:04 | "));
}

#[test]
fn a_replay_of_the_first_release_gets_its_time_and_a_foreign_file_its_cause() {
    let (data, mut rig) = (tempfile::tempdir().unwrap(), TestRig::new());
    fs::write(data.path().join("2026-03-01_10-00-00_race_old.replay"), OLD).unwrap();
    fs::write(data.path().join("notes.replay"), "not one").unwrap();
    opened(&mut rig, &TestHost { folder: Some(data.path().into()), ..TestHost::default() });
    let replay = Replay::read(OLD).unwrap();
    let mut head = replay.start();
    while head.advance(&replay).unwrap() {}
    let time = head.world().seats().iter().filter_map(|seat| seat.time()).min().unwrap();
    let old = rig.labels().into_iter().find(|it| it.contains(", ")).unwrap();
    let end = format!("icon-flag | {} | 2026-03-01", clock::format_exact(time));
    assert!(rig.value(old).ends_with(&end), "{}", rig.value(old));
    assert!(rig.value("notes").starts_with("It is not a Stompede replay"));
}

#[test]
fn a_renamed_replay_shows_any_text_as_typed_and_is_still_the_records() {
    let ((_data, host, _), mut rig) = (recorded(), TestRig::new());
    let mut screen = opened(&mut rig, &host);
    rig.choose(&round("dash", "Race"), |ui| screen.update(ui));
    rename(&mut rig, &mut screen, "../{ $x }: 100% Zoë?");
    assert_eq!(rig.text(), "../{ $x }: 100% Zoë? It shows a record");

    let mut screen = opened(&mut rig, &host);
    let label = format!("../{{ $x }}: 100% Zoë? ({})", round("dash", "Race"));
    assert!(rig.value(&label).contains("crown-icon") && file_count(&host) == 2);
    rig.choose(&label, |ui| screen.update(ui));
    assert!(matches!(rig.choose("Watch", |ui| screen.update(ui)), Some(ReplaysOutcome::Watch(_))));
    rename(&mut rig, &mut screen, " ");
    assert!(host.records[0].replay.as_ref().unwrap().exists());
}

#[test]
fn renaming_overwrites_no_file_and_keeps_what_was_typed() {
    let (data, mut rig) = (tempfile::tempdir().unwrap(), TestRig::new());
    let [one, two] = ["one", "two"].map(|name| data.path().join(format!("{name}.replay")));
    [&one, &two].into_iter().for_each(|file| fs::write(file, file.to_str().unwrap()).unwrap());
    let host = TestHost { folder: Some(data.path().into()), ..TestHost::default() };
    let mut screen = opened(&mut rig, &host);
    rig.choose("one", |ui| screen.update(ui));
    for (text, error) in [("two", "Another replay is called two"), ("", "needs a name")] {
        rename(&mut rig, &mut screen, text);
        assert!(rig.text().contains(error) && rig.value("Name") == text, "{}", rig.text());
        rig.frame(&[Press(Escape)], |ui| screen.update(ui));
    }
    assert!([&one, &two].iter().all(|it| fs::read_to_string(it).unwrap() == it.to_str().unwrap()));
}

#[test]
fn deleting_asks_first_and_says_that_the_replay_is_a_records() {
    let ((_data, host, _), mut rig) = (recorded(), TestRig::new());
    let mut screen = opened(&mut rig, &host);
    rig.choose(&round("dash", "Race"), |ui| screen.update(ui));
    for (answer, left) in [("Cancel", 2), ("Delete", 1)] {
        rig.choose("Delete", |ui| screen.update(ui));
        rig.choose(answer, |ui| screen.update(ui));
        assert!(rig.text().starts_with("Delete this replay? It shows a record"), "{}", rig.text());
        assert_eq!(file_count(&host), left);
    }
    rig.frame(&[], |ui| screen.update(ui));
    assert_eq!(rig.labels(), ["Show", "Back"]);
}
