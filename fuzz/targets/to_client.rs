//! Feeds a session frames from a server. The first record picks the kind of client, and whether it
//! loads the level's art.
#![no_main]

use std::time::Duration;

use stompede::client::{Camera, Options, Session, Viewport};
use stompede::shared::bots::Skill;
use stompede::shared::protocol::Welcome;
use stompede::shared::{Keys, Point, SeatId};
use stompede_fuzz::records::{self, down};
use stompede_fuzz::{queries, rooms};

const MAX_RECORDS: usize = 100;
/// A bot computes a heuristic for every cell, which takes seconds in the largest level.
const MAX_PLANNING_CELLS: i32 = 20_000;
const LEVEL_TAG: u8 = 1;
const DELTA_TAG: u8 = 3;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut records = records::split(input);
    let Some(&[role, art, ..]) = records.next() else { return };
    let (mut now, mut camera) = (Duration::ZERO, Camera::default());
    let (mut session, mut wants_art) = (Session::new(options(role), now), art == u8::MAX);
    for record in records.take(MAX_RECORDS) {
        let &[kind, pause, ref bytes @ ..] = record else { continue };
        let frame = frame(kind, bytes);
        session.handle_frame(&frame, now);
        if session.status().has_ended() {
            return;
        }
        if let (Some(&LEVEL_TAG), Some(level)) = (frame.first(), session.level()) {
            queries::on_level(level);
            if std::mem::take(&mut wants_art) {
                queries::on_art(level);
            }
        }
        if pause > 0 {
            let elapsed = Duration::from_millis(pause.into());
            now += elapsed;
            session.set_keys(keys(pause));
            session.update(now);
            advance_planning(&mut session);
            if let Some(editor) = session.editor() {
                let _ = editor.document().to_level();
            }
            query_scene(&mut session, &mut camera, elapsed);
        }
    }
});

fn options(role: u8) -> Options {
    match role % 4 {
        0 => Options::player("Ann").with_editor(),
        1 => Options::spectator(),
        2 => Options::player("Ann").interpolated(),
        _ => Options::player("Bot").piloted(Skill::Hard, 1),
    }
}

fn keys(bits: u8) -> Keys {
    let all = [Keys::RIGHT, Keys::JUMP, Keys::ACTION, Keys::DOWN, Keys::LEFT, Keys::UP, Keys::RUN];
    let held = (0..).zip(all).filter(|(bit, _)| bits >> bit & 1 == 1);
    held.fold(Keys::NONE, |keys, (_, key)| keys | key)
}

fn frame(kind: u8, bytes: &[u8]) -> Vec<u8> {
    let items = bytes.as_chunks().0.iter();
    let items = items.map(|&[one, two, rest @ ..]: &[u8; 6]| (one, two, u32::from_le_bytes(rest)));
    match kind % down::KINDS {
        down::FRAME => bytes.into(),
        down::WELCOME => {
            Welcome::new(bytes.iter().filter_map(|&it| SeatId::new(it.into())).collect()).encode()
        }
        down::LEVEL => {
            rooms::LEVELS[bytes.first().map_or(0, |&it| it.into()) % rooms::LEVELS.len()].encode()
        }
        down::MISSES => {
            delta(2, items.map(|(low, high, by)| (u16::from_le_bytes([low, high]), by as i32)))
        }
        down::ROWS => delta(1, items.map(|(index, kind, id)| (u32::from(index), kind, id))),
        _ => delta(5, items.map(|(kind, who, detail)| (kind, u32::from(who), detail))),
    }
}

fn delta(part: u8, list: impl Iterator<Item = impl bincode::Encode>) -> Vec<u8> {
    let config = bincode::config::standard();
    let content = bincode::encode_to_vec(Vec::from_iter(list), config).unwrap();
    bincode::encode_to_vec((DELTA_TAG, 0, part, content), config).unwrap()
}

/// Runs one slice of each planning job, since a whole job may legitimately take seconds.
fn advance_planning(session: &mut Session) {
    let is_small = session.level().is_some_and(|it| it.width() * it.height() <= MAX_PLANNING_CELLS);
    if let Some(job) = session.poll_plan_job().filter(|_| is_small) {
        drop(job.advance());
    }
}

fn query_scene(session: &mut Session, camera: &mut Camera, elapsed: Duration) {
    while session.poll_frame().is_some() || session.poll_refusal().is_some() {}
    std::hint::black_box((session.stats(), session.link_health()));
    let events = Vec::from_iter(std::iter::from_fn(|| session.poll_event()));
    let Some(scene) = session.scene() else { return };
    queries::on_world(scene.world, scene.level);
    queries::on_world(scene.confirmed, scene.level);
    for event in events {
        queries::on_event(event, scene.world, scene.level);
    }
    let (view, followed) = (Viewport::new(1280, 720), scene.me().or(scene.figures.first()));
    camera.overlook(followed, scene.level, view, 48);
    camera.follow(followed, scene.level, view, elapsed);
    let (left, top) = camera.origin();
    let corner = Point::from_pixels(left / view.zoom, top / view.zoom).cell();
    queries::on_cell(corner, scene.world, scene.level);
    assert!(scene.figures.iter().all(|it| it.x().is_finite() && it.y().is_finite()));
}
