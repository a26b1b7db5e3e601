//! The records and replays of rounds that were paused, skipped or played with a handicap.

use std::fs;

use stompede::harness::{ClientId, Command, Game, Keys, Mode, Phase, Settings};
use stompede::server::Archive;
use stompede::shared::protocol::replay::Replay;
use tempfile::TempDir;

use super::owners::command;
use super::previews::best_in_preview;
use super::skipping::course;

fn archive() -> (TempDir, Archive) {
    let folder = tempfile::tempdir().unwrap();
    let archive = Archive::open(folder.path().into()).unwrap().recording(Archive::USUAL_CAP);
    (folder, archive)
}

/// Ann and Bob stand in the countdown, and already hold the key to run.
fn race(archive: &Archive) -> (Game, ClientId, ClientId) {
    let settings = Settings::new(course("a")).then(course("b")).mode(Mode::Race);
    let mut game = Game::with(settings.archive(archive.clone()), 0);
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    game.hold(ann, Keys::RIGHT);
    game.hold(bob, Keys::RIGHT);
    (game, ann, bob)
}

fn finish(game: &mut Game) {
    game.run_until(9.0, |game| game.world().phase() == Phase::Results);
}

fn records(archive: &Archive) -> Vec<(String, u32)> {
    archive.records().unwrap().into_iter().map(|it| (it.name, it.time)).collect()
}

/// Plays the longest replay to its end, and returns the round's clock in each of its frames.
fn clocks_in_replay(folder: &TempDir) -> Vec<u32> {
    let files = fs::read_dir(Archive::replays_in(folder.path())).unwrap();
    let bytes = files.map(|file| fs::read(file.unwrap().path()).unwrap()).max_by_key(Vec::len);
    let replay = Replay::read(&bytes.unwrap()[..]).unwrap();
    let mut head = replay.start();
    std::iter::from_fn(|| head.advance(&replay).unwrap().then(|| head.world().clock())).collect()
}

#[test]
fn a_paused_race_sets_the_same_records_as_an_unpaused_one_and_its_replay_has_no_pause() {
    let [plain, paused] = [false, true].map(|has_pause| {
        let (folder, archive) = archive();
        let (mut game, ann, _) = race(&archive);
        game.run_until(5.0, |game| game.world().clock() == 40);
        if has_pause {
            command(&mut game, ann, Command::Pause(true));
            game.run_seconds(3.0);
            command(&mut game, ann, Command::Pause(false));
        }
        finish(&mut game);
        drop(game);
        (records(&archive), clocks_in_replay(&folder))
    });
    assert_eq!(plain.0.len(), 2);
    assert_eq!(paused, plain);
}

#[test]
fn a_skipped_race_sets_no_record_and_its_replay_plays_up_to_the_skip() {
    let (folder, archive) = archive();
    let (mut game, ann, _) = race(&archive);
    game.run_until(5.0, |game| game.world().clock() == 90);
    command(&mut game, ann, Command::Skip);
    assert_eq!((game.level().name(), records(&archive)), ("b", vec![]));
    assert!((90..95).contains(clocks_in_replay(&folder).last().unwrap()));
}

#[test]
fn a_handicap_sets_no_record_even_if_it_is_taken_away_before_the_finish() {
    let (_folder, archive) = archive();
    let (mut game, ann, _) = race(&archive);
    for value in ["Bob", "none"] {
        command(&mut game, ann, Command::Rules(vec![("handicap".into(), value.into())]));
        game.run_until(5.0, |game| game.world().clock() > 10);
    }
    finish(&mut game);
    assert_eq!(records(&archive), [("Ann".into(), game.seat(ann).time().unwrap())]);
}

#[test]
fn a_preview_has_the_best_time_that_its_asker_ran_in_an_earlier_room() {
    let (_folder, archive) = archive();
    let (mut game, _, bob) = race(&archive);
    finish(&mut game);
    let time = game.seat(bob).time();

    let (mut game, _, bob) = race(&archive);
    best_in_preview(&mut game, bob, "a");
    records(&archive);
    assert_eq!(best_in_preview(&mut game, bob, "a"), time);
}
