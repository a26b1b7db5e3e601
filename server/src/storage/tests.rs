//! Tests of a room whose disk hangs.

use std::sync::mpsc::channel;

use stompede_shared::Level;
use stompede_shared::protocol::replay::{Ending, Replay};

use super::*;
use crate::config::Settings;
use crate::hosted_room::Room;
use crate::room::Outgoing;

fn room_with_ann(archive: &Archive, rows: &[&str]) -> Room {
    let mut room =
        Room::new(Settings::new(Level::from_rows(rows).unwrap()).archive(archive.clone()), 0);
    let ann = room.connect(0);
    room.handle_text(ann, r#"{"hello": {"name": "Ann"}}"#);
    room.handle_text(ann, r#"{"input": {"keys": ["right"]}}"#);
    room
}

/// Runs the room, and returns every message that it sent other than snapshots.
fn run(room: &mut Room, ticks: u32) -> String {
    (0..ticks).for_each(|_| room.tick());
    let texts = std::iter::from_fn(|| room.poll_outgoing()).filter_map(|(_, frame)| match frame {
        Outgoing::Text(text) if !text.starts_with(r#"{"snapshot""#) => Some(text),
        _ => None,
    });
    texts.collect()
}

/// Blocks the storage thread until the result is dropped.
fn hang(archive: &Archive, bytes: usize) -> mpsc::Sender<()> {
    let (release, released) = channel();
    archive.send(Priority::Essential, bytes, move |_| _ = released.recv());
    release
}

#[test]
fn a_record_is_not_announced_before_it_is_on_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let archive = Archive::open(folder.path().into()).unwrap();
    let (disk, mut room) = (hang(&archive, 0), room_with_ann(&archive, &["S..G", "####"]));
    assert!(!run(&mut room, 55).contains("record") && room.world().seats()[0].time().is_some());
    drop(disk);
    assert_eq!(archive.records().unwrap().len(), 1);
    assert!(run(&mut room, 1).contains("Ann has set a record"));
}

#[test]
fn a_disk_that_hangs_costs_the_rest_of_a_replay_and_neither_ticks_nor_memory() {
    let folder = tempfile::tempdir().unwrap();
    let archive = Archive::open(folder.path().into()).unwrap().recording(Archive::USUAL_CAP);
    let mut room = room_with_ann(&archive, &["S..#G", "#####"]);
    run(&mut room, 60);
    archive.records().unwrap();
    let disk = hang(&archive, MAX_QUEUED_BYTES);
    run(&mut room, 300);
    let queue = archive.queue.as_ref().unwrap();
    assert!(queue.queued_bytes.load(Relaxed) <= MAX_QUEUED_BYTES + 3 * JOB_OVERHEAD);
    assert!(queue.log.0.lock().unwrap().is_some());
    drop((disk, room));
    archive.records().unwrap();
    let file =
        std::fs::read_dir(Archive::replays_in(folder.path())).unwrap().next().unwrap().unwrap();
    let replay = Replay::read(&std::fs::read(file.path()).unwrap()[..]).unwrap();
    assert_eq!((replay.length(), replay.ending()), (60, &Ending::CutShort));
}
