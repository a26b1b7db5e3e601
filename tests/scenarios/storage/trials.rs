//! What a time trial leaves on the disk, the summaries of replays, and their names.

use std::fs;
use std::path::{Path, PathBuf};

use stompede::harness::{Chair, ClientId, Game, Keys, Mode, Phase, Settings};
use stompede::server::Archive;
use stompede::shared::protocol::Ghost;
use stompede::shared::protocol::replay::{Ending, FileName, Header, Replay, Summary};

use crate::support::level;

fn recorded(folder: &Path, mode: Mode, name: &str) -> (Archive, Game, ClientId) {
    let archive = Archive::open(folder.into()).unwrap().recording(Archive::USUAL_CAP);
    let settings = Settings::new(level(&["S.......G", "#########"])).archive(archive.clone());
    let mut game = Game::with(settings.mode(mode), 0);
    let client = game.join(name);
    (archive, game, client)
}

fn finish(game: &mut Game, client: ClientId) -> u32 {
    game.hold(client, Keys::RIGHT);
    game.run_until(9.0, |game| game.world().phase() == Phase::Results);
    game.seat(client).time().unwrap()
}

fn replays(folder: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(Archive::replays_in(folder)).into_iter().flatten();
    files.map(|file| file.unwrap().path()).collect()
}

fn read(file: &Path) -> (Header, Replay) {
    let bytes = fs::read(file).unwrap();
    (Header::read(&mut &bytes[..]).unwrap(), Replay::read(&bytes[..]).unwrap())
}

#[test]
fn a_trial_shares_the_races_leaderboard_and_races_the_newest_record_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let (archive, mut race, bob) = recorded(folder.path(), Mode::Race, "Bob");
    race.run_ticks(30);
    let slower = finish(&mut race, bob);
    archive.records().unwrap();

    let (archive, mut game, ann) = recorded(folder.path(), Mode::Trial, "Ann");
    let ghost = |game: &mut Game| {
        game.run_ticks(6);
        archive.records().unwrap();
        game.run_ticks(6);
        game.scene(ann).ghost.map(|(ghost, _)| ghost.name().to_string())
    };
    assert_eq!(ghost(&mut game).as_deref(), Some("Bob"));
    let faster = finish(&mut game, ann);
    game.session_mut(ann).respawn(Chair::default());
    assert_eq!(ghost(&mut game).as_deref(), Some("Ann"));

    let records = archive.records().unwrap();
    let rows = Vec::from_iter(records.iter().map(|it| (&*it.activity, &*it.name, it.time)));
    assert_eq!(rows, [("race", "Ann", faster), ("race", "Bob", slower)]);
    let second = archive.ghost_of(&records[1].hash, "Bob").unwrap().unwrap();
    assert_eq!(Ghost::decode(&second).unwrap().name(), "Bob");
}

#[test]
fn only_a_finished_try_leaves_a_replay_and_that_ends_soon_after_the_goal() {
    let folder = tempfile::tempdir().unwrap();
    let (archive, mut game, ann) = recorded(folder.path(), Mode::Trial, "Ann");
    for _ in 0..3 {
        game.run_seconds(4.0);
        game.session_mut(ann).respawn(Chair::default());
    }
    game.run_ticks(10);
    archive.records().unwrap();
    assert_eq!(replays(folder.path()).len(), 0);

    let time = finish(&mut game, ann);
    game.run_seconds(10.0);
    game.session_mut(ann).respawn(Chair::default());
    game.run_seconds(1.0);
    drop(game);
    archive.records().unwrap();
    let [file] = &replays(folder.path())[..] else { panic!("there is not one replay") };
    let (header, replay) = read(file);
    assert_eq!((&*header.activity, replay.ending()), ("trial", &Ending::Whole));
    assert_eq!(
        header.summary,
        Some(Summary { ticks: replay.length(), time: Some(time), ended: true })
    );
    assert!(replay.length() < time + 4 * 60);
}

#[test]
fn playing_a_replay_gives_the_summary_that_its_header_has_and_only_a_false_start_is_a_stub() {
    for (seconds, finishes, is_stub) in
        [(2.0, false, true), (2.0, true, false), (20.0, false, false)]
    {
        let folder = tempfile::tempdir().unwrap();
        let (archive, mut game, ann) = recorded(folder.path(), Mode::Coop, "Ann");
        game.run_seconds(seconds);
        let time = finishes.then(|| finish(&mut game, ann));
        drop(game);
        archive.records().unwrap();
        let (header, replay) = read(&replays(folder.path())[0]);
        let summary = Summary::of(&replay);
        assert_eq!(
            (header.summary, summary.time, summary.is_stub()),
            (Some(summary), time, is_stub)
        );
    }
}

#[test]
fn a_record_keeps_its_replay_under_any_name_and_the_name_reads_as_it_was_typed() {
    let folder = tempfile::tempdir().unwrap();
    let (archive, mut game, ann) = recorded(folder.path(), Mode::Trial, "Ann");
    finish(&mut game, ann);
    drop(game);
    for label in
        ["../../up", "a/b\\c: \"100%\" <?>", "%2F", ".", "Яна 林", "2027-01-31_20-15-00_race", ""]
    {
        let old = archive.records().unwrap().remove(0).replay.unwrap();
        let name = FileName { label: label.into(), ..FileName::parse(&old).unwrap() };
        let [from, to] =
            [old, name.to_string()].map(|it| Archive::replays_in(folder.path()).join(it));
        fs::rename(from, &to).unwrap();
        assert_eq!(replays(folder.path()), [to]);
        let now = archive.records().unwrap().remove(0).replay.unwrap();
        assert_eq!(FileName::parse(&now), Some(name));
    }
}
