//! A client and a server of different releases. The frames are built by hand from
//! `docs/protocol.md`, so these tests also check the protocol against that page.

use std::time::Duration;

use serde::Serialize;
use stompede::client::{Options, Session, Status};
use stompede::harness::{EventKind, Keys, Settings};
use stompede::server::{Outgoing, Room};
use stompede::shared::protocol::{Chair, Command, GuestId, Phrase, RULES_VERSION, ToServer};
use stompede::shared::{Point, Tick};

use crate::support::{level, plain};

fn bytes(value: impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, bincode::config::standard()).unwrap()
}

fn part(tag: u8, content: impl Serialize) -> Vec<u8> {
    bytes((tag, bytes(content)))
}

/// Connects to a mock future server, which has an extra player field `mana` and a new kind
/// `dragon`.
fn session_on_a_later_server(rules: u32) -> Session {
    let (holds, counts_down, trends, moves) = (0u8, 1u8, 2u8, 3u8);
    let schema = vec![
        ("dragon", vec![("fury", trends, 100u16)]),
        (
            "player",
            vec![("mana", counts_down, 0), ("vx", holds, 0), ("y", holds, 0), ("x", moves, 2)],
        ),
        ("seat", vec![("score", holds, 0)]),
    ];
    let rows = vec![(2u16, 1u32), (1, 1), (0, 300)];
    let (values, trends) = (vec![70, 9, 256, 0, 40 * 256, 5], vec![0, 0, 0, 0, 0, 1]);
    let frames = [
        [bytes((0u8, 1u32, rules, vec![1u16], schema)), part(77, "a new part")].concat(),
        [vec![99], part(0, "a new message")].concat(),
        level(&plain()).encode(),
        [bytes((2u8, 0, 100u32, rows, values, trends)), part(3, vec![(1u16, "Ann")])].concat(),
        // The dragon's fury is 3 above its predicted value, and it emits an event of an unknown
        // kind.
        [
            bytes((3u8, 0)),
            part(2, vec![(5u32, 3)]),
            part(40, 1),
            part(5, vec![(200u8, 300u32, 0u32), (6, 1, 0)]),
        ]
        .concat(),
        bytes((3u8, 0)),
    ];
    let mut session = Session::new(Options::player("Ann"), Duration::ZERO);
    for (tick, frame) in (0..).zip(frames) {
        session.handle_frame(&frame, Tick::PERIOD * tick);
        session.update(Tick::PERIOD * tick);
    }
    session
}

#[test]
fn a_client_copes_with_an_extra_kind_field_part_event_and_message() {
    let mut session = session_on_a_later_server(RULES_VERSION);
    assert_eq!(*session.status(), Status::Playing);
    let world = session.world().unwrap();
    assert_eq!(
        (world.tick(), world.seats()[0].name(), world.seats()[0].score()),
        (Tick(102), "Ann", 70)
    );
    assert_eq!(
        world.entities().iter().map(|e| e.position()).collect::<Vec<_>>(),
        [Point::from_pixels(42, 0)]
    );
    assert_eq!(
        std::iter::from_fn(|| session.poll_event()).map(|e| e.deed).collect::<Vec<_>>(),
        [EventKind::Fell]
    );
}

#[test]
fn under_other_rules_a_client_interpolates_and_still_sends_its_keys() {
    let (same, mut other) =
        (session_on_a_later_server(RULES_VERSION), session_on_a_later_server(RULES_VERSION + 1));
    assert_eq!([same.rules_differ(), other.rules_differ()], [false, true]);
    assert!(same.scene().unwrap().world.tick() > Tick(102));
    assert!((40.0..42.0).contains(&other.scene().unwrap().me().unwrap().x()));
    assert_eq!(other.stats().replays, 0);
    assert!(std::iter::from_fn(|| other.poll_frame()).any(|frame| frame[0] == 1));
}

#[test]
fn a_respawn_message_has_only_parts_so_that_a_released_server_skips_it() {
    let frame = [vec![9], part(0, vec![2u8])].concat();
    assert_eq!(ToServer::Respawn(Chair::ALL[2]).encode(), frame);
}

#[test]
fn a_server_copes_with_a_later_client_and_seats_a_couch() {
    let mut room = Room::new(Settings::new(level(&plain())), 0);
    let id = room.connect(0);
    let hello = bytes((0u8, 9u32, 9u32, vec!["Ann", "Bob"], None::<&str>));
    room.handle_binary(id, &[hello, part(50, "a new part")].concat());
    room.handle_binary(id, &[vec![99], part(0, "a new message")].concat());
    room.handle_binary(id, &bytes((1u8, 1u32, 1u32, vec![(1u8, 1u8), (2 | 8, 2)])));
    room.tick();
    assert_eq!(
        room.world().players().iter().map(|p| p.keys()).collect::<Vec<_>>(),
        [Keys::LEFT, Keys::RIGHT | Keys::RUN]
    );
    let Some((_, Outgoing::Binary(welcome))) = room.poll_outgoing() else { panic!("no welcome") };
    assert!(welcome.starts_with(&bytes((0u8, 1u32, RULES_VERSION, vec![1u16, 2]))));
}

#[test]
fn the_lobbys_messages_have_no_head_so_that_an_older_server_skips_them() {
    let chair = Chair::ALL[1];
    for (message, tag, content) in [
        (ToServer::Command(Command::Start), 7, part(6, vec![true])),
        (ToServer::Command(Command::Skip), 7, part(7, vec![true])),
        (ToServer::Command(Command::Pause(false)), 7, part(8, vec![false])),
        (ToServer::Command(Command::HandOver(GuestId(3))), 7, part(9, vec![3u16])),
        (ToServer::WearHat(0), 11, part(0, vec![0u8])),
        (ToServer::SitOut(chair, true), 12, part(0, vec![(1u8, true)])),
        (ToServer::Active, 13, Vec::new()),
        (ToServer::Phrase(chair, Phrase::Wow), 14, part(0, vec![(1u8, "wow")])),
        (ToServer::Preview("a".into()), 15, part(0, vec!["a"])),
    ] {
        let frame = [vec![tag], content].concat();
        assert_eq!(message.encode(), frame);
        assert_eq!(ToServer::decode(&frame), Ok(Some(message)));
    }
    let later_phrase = [vec![14], part(0, vec![(0u8, "shrug")])].concat();
    assert_eq!(ToServer::decode(&later_phrase), Ok(None));
}

#[test]
fn on_an_older_server_a_phrase_is_a_typed_line_and_no_preview_is_asked_for() {
    let mut session = session_on_a_later_server(1);
    while session.poll_frame().is_some() {}
    session.request_preview("a");
    session.say_phrase(Chair::default(), Phrase::Thanks);
    let sent = Vec::from_iter(std::iter::from_fn(|| session.poll_frame()));
    assert_eq!(sent, [ToServer::Chat("Thanks!".into()).encode()]);
}
