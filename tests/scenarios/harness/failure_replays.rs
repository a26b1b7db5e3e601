//! The replay that a failing scenario leaves.

use std::panic::{AssertUnwindSafe, catch_unwind};

use stompede::harness::{EventKind, Game, Keys, Settings, World};
use stompede::shared::protocol::replay::{Ending, Replay};

use crate::support::{ann_in, level, plain};

/// Plays the replay that a failure's message names. Returns its last world and all its events.
fn watch(message: &str) -> (World, Vec<EventKind>) {
    let (_, file) = message.split_once("\nTo watch it: stompede replay ").expect(message);
    let file: String = serde_json::from_str(file).unwrap();
    let replay = Replay::read(&std::fs::read(file).unwrap()[..]).unwrap();
    assert_eq!(*replay.ending(), Ending::Whole);
    let (mut head, mut events) = (replay.start(), Vec::new());
    while head.advance(&replay).unwrap() {
        events.extend(head.events().iter().map(|event| event.deed));
    }
    (head.world().clone(), events)
}

#[test]
fn a_disagreement_leaves_a_replay_that_ends_on_the_servers_world() {
    let (folder, (mut game, ann)) = (tempfile::tempdir().unwrap(), ann_in(&plain()));
    game.save_replay_on_failure(folder.path().join("new"));
    game.tap(ann, Keys::JUMP);
    game.run_seconds(1.0);
    game.agree().unwrap();
    assert!(!folder.path().join("new").exists());
    game.tamper(ann, |frame| frame.truncate(1));
    game.run_seconds(0.5);
    let message = game.agree().unwrap_err().to_string();
    assert_eq!(watch(&message), (game.world().clone(), vec![EventKind::Jumped]));
}

#[test]
fn a_wait_that_times_out_leaves_a_replay_of_the_last_level_also_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::with(Settings::new(level(&["SG", "##"])).then(level(&plain())), 0);
    game.save_replay_on_failure(folder.path());
    let ann = game.join("Ann");
    game.hold(ann, Keys::RIGHT);
    game.run_until(9.0, |game| game.level().width() > 2);
    game.restart_server(Settings::new(level(&plain())), 0.5);
    let panic = catch_unwind(AssertUnwindSafe(|| game.run_until(2.0, |_| false))).unwrap_err();
    let (world, events) = watch(panic.downcast_ref::<String>().unwrap());
    assert_eq!((&world, events), (game.world(), vec![]));
}
