//! The code and arguments that the server sends beside its English, so that a client can translate.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use stompede::harness::{HouseRules, Mode};
use stompede::server::{ConnectionId, Outgoing, Room, Settings, notice_samples};
use stompede::shared::protocol::{
    Chair, Chat, Command, Couch, Decoder, Goodbye, GuestId, Hello, Notice, NoticeArg, Received,
    ToServer,
};

use crate::support::{arena_with, level, plain};

const NOTICE_PART: u8 = 3;

fn room_for(players: u16) -> Room {
    Room::new(Settings::new(level(&plain())).max_players(players), 0)
}

/// Sends a message, and returns the binary frames that the room answers with.
fn send(room: &mut Room, id: ConnectionId, message: ToServer) -> Vec<Vec<u8>> {
    room.handle_binary(id, &message.encode());
    let frames =
        std::iter::from_fn(|| room.poll_outgoing()).filter_map(|(to, frame)| match frame {
            Outgoing::Binary(frame) if to == id => Some(frame),
            _ => None,
        });
    frames.collect()
}

fn join(room: &mut Room, name: &str) -> (ConnectionId, Vec<Vec<u8>>) {
    let (id, mut hello) = (room.connect(0), Hello::default());
    hello.names.push(name.into());
    (id, send(room, id, ToServer::Hello(hello)))
}

fn decode(frame: &[u8]) -> (Received, Option<Notice>) {
    let mut decoder = Decoder::default();
    (decoder.read(frame).unwrap().unwrap(), decoder.notice().cloned())
}

/// Returns the notice of a chat frame from the server, having checked that its English is intact.
fn notice_in(frame: &[u8], english: &str) -> Option<Notice> {
    let (message, notice) = decode(frame);
    assert!(matches!(&message, Received::Chat(it) if *it == Chat::notice(english)), "{message:?}");
    notice
}

fn chat_with(notice: &Notice) -> Vec<u8> {
    let mut frame = Chat::notice("hi").encode();
    notice.append_to(&mut frame);
    frame
}

#[test]
fn an_announcement_and_a_refused_command_have_their_code_beside_their_english() {
    let mut room = room_for(2);
    let (ann, _) = join(&mut room, "Ann");
    join(&mut room, "Bob");
    let mut kick = || send(&mut room, ann, ToServer::Command(Command::Kick(GuestId(2)))).remove(0);
    assert_eq!(
        notice_in(&kick(), "Ann has kicked Bob"),
        Some(Notice::new("owner-kicked").text("owner", "Ann").text("name", "Bob"))
    );
    assert_eq!(
        notice_in(&kick(), "nobody has the number 2"),
        Some(Notice::new("unknown-guest").number("number", 2))
    );
}

#[test]
fn a_refused_join_and_a_refused_chair_have_their_code_beside_their_english() {
    let (english, notice) =
        ("the room is full (1 player)", Notice::new("room-full").number("max", 1));
    let mut room = room_for(1);
    let (ann, _) = join(&mut room, "Ann");

    let (message, code) = decode(&join(&mut room, "Bob").1[0]);
    assert!(matches!(message, Received::Goodbye(it) if it == Goodbye::new(english, false)));
    assert_eq!(code.as_ref(), Some(&notice));

    let chair = Chair::ALL[1];
    let (message, code) = decode(&send(&mut room, ann, ToServer::Sit(chair, "Cy".into()))[0]);
    assert!(matches!(message, Received::Couch(_, it) if it == Some((chair, english.into()))));
    assert_eq!(code, Some(notice));
}

#[test]
fn a_json_client_gets_a_notice_as_an_extra_member_and_none_with_a_players_chat() {
    let mut room = room_for(1);
    let [ann, bob] = [0, 1].map(|token| room.connect(token));
    let mut send = |id, message: Value| -> Value {
        room.handle_text(id, &message.to_string());
        match Vec::from_iter(std::iter::from_fn(|| room.poll_outgoing())).remove(0) {
            (_, Outgoing::Text(text)) => serde_json::from_str(&text).unwrap(),
            other => panic!("{other:?}"),
        }
    };
    send(ann, json!({"hello": {"name": "Ann"}}));
    let notice = json!({"code": "room-full", "args": {"max": 1}});
    assert_eq!(
        send(bob, json!({"hello": {}})),
        json!({"refused": {"reason": "the room is full (1 player)", "notice": notice}})
    );
    let notice = json!({"code": "owner-set-password", "args": {"owner": "Ann"}});
    assert_eq!(
        send(ann, json!({"command": {"password": "p"}})),
        json!({"chat": {"from": null, "text": "Ann has set a password", "notice": notice}})
    );
    let line = send(ann, json!({"chat": {"text": "hi"}}));
    assert_eq!(line, json!({"chat": {"from": 1, "text": "hi"}}));
}

#[test]
fn frames_without_a_notice_have_the_bytes_that_the_first_release_sent() {
    assert_eq!(Chat::notice("hi").encode(), b"\x06\x00\x02hi");
    assert_eq!(Goodbye::new("no", true).encode(), b"\x04\x02no\x00\x02\x01\x01");
    let refusal = Some((Chair::ALL[1], "no".into()));
    assert_eq!(Couch::default().encode(refusal), b"\x05\x00\x00\x00\x00\x01\x01\x02no");

    let mut room = room_for(1);
    let (ann, _) = join(&mut room, "Ann");
    assert_eq!(send(&mut room, ann, ToServer::Chat("hi".into())), [b"\x06\x01\x01\x03Ann\x02hi"]);
    assert_eq!(send(&mut room, ann, ToServer::Rise(Chair::ALL[1])), [b"\x05\x01\x01\0\0\0\0"]);
}

#[test]
fn a_notice_is_one_trailing_part_which_a_client_that_does_not_know_it_can_skip() {
    let notice = Notice::new("c").text("a", "x").number("b", -1);
    let content = b"\x01\x01c\x02\x01a\x00\x01x\x01b\x01\x01";
    let part = [&[NOTICE_PART, content.len() as u8][..], content].concat();
    assert_eq!(chat_with(&notice), [Chat::notice("hi").encode(), part].concat());
}

#[test]
fn a_damaged_or_oversized_notice_is_dropped_and_the_english_is_kept() {
    let frame = chat_with(&Notice::new("room-full").text("name", "Ann").number("max", 2));
    let content_start = Chat::notice("hi").encode().len() + 2;
    let with_content = |content: &[u8]| {
        [&frame[..content_start - 2], &[NOTICE_PART, content.len() as u8], content].concat()
    };
    for end in content_start..frame.len() {
        assert_eq!(notice_in(&with_content(&frame[content_start..end]), "hi"), None);
    }
    let unknown_kind_of_argument = b"\x01\x01c\x01\x01a\x02\x00";
    assert_eq!(notice_in(&with_content(unknown_kind_of_argument), "hi"), None);

    let with_args = |count| (0..count).fold(Notice::new("c"), |it, n| it.number("n", n));
    for notice in [with_args(8), Notice::new(&"c".repeat(64))] {
        assert_eq!(notice_in(&chat_with(&notice), "hi"), Some(notice));
    }
    let bad_codes = ["", "a\nb", &"c".repeat(65)].map(Notice::new);
    for notice in [with_args(9), Notice::new("c").number("a b", 0)].iter().chain(&bad_codes) {
        assert_eq!(notice_in(&chat_with(notice), "hi"), None, "{notice:?}");
    }
}

#[test]
fn the_text_of_an_argument_is_made_printable_and_short() {
    let mut notice = Notice::new("c");
    notice.args.push(("name".into(), NoticeArg::Text("\u{1b}\u{202e}".repeat(500))));
    let received = notice_in(&chat_with(&notice), "hi").unwrap();
    assert_eq!(received.args, [("name".into(), NoticeArg::Text("\u{fffd}".repeat(300)))]);
}

#[test]
fn a_notice_lasts_only_until_the_next_frame_is_read() {
    let mut decoder = Decoder::default();
    decoder.read(&chat_with(&Notice::new("from-a-later-release"))).unwrap();
    assert_eq!(decoder.notice(), Some(&Notice::new("from-a-later-release")));
    decoder.read(&Chat::notice("hi").encode()).unwrap();
    assert_eq!(decoder.notice(), None);
}

#[test]
fn every_notice_of_the_server_has_its_own_code_and_reaches_a_client_unchanged() {
    let samples = notice_samples();
    let codes = BTreeSet::from_iter(samples.iter().map(|(notice, _)| &notice.code));
    assert!(codes.len() > 50);
    assert_eq!(2 * codes.len(), samples.len());
    for (notice, _) in &samples {
        assert_eq!(notice_in(&chat_with(notice), "hi").as_ref(), Some(notice));
    }
}

#[test]
fn an_older_client_is_told_once_a_level_if_the_round_has_something_that_it_cannot_draw() {
    let warnings = |rows: [&str; 2], mode, rule: (&str, &str), older_rules| {
        let rules = HouseRules::default().with_all([rule]).unwrap();
        let mut room = Room::new(Settings::new(level(&rows)).mode(mode).house_rules(rules), 0);
        let (id, mut hello) = (room.connect(0), Hello::default());
        (hello.names, hello.older_rules) = (vec!["Ann".into()], older_rules);
        send(&mut room, id, ToServer::Hello(hello));
        (0..30).for_each(|_| room.tick());
        let (frames, mut decoder) = (send(&mut room, id, ToServer::Wear(0)), Decoder::default());
        let is_warning = |frame: &&Vec<u8>| {
            decoder.read(frame).is_ok() && decoder.notice() == Some(&Notice::new("update-needed"))
        };
        frames.iter().filter(is_warning).count()
    };
    let (old, new) = (["S..G", "####"], ["S..G", "#II#"]);
    for (rows, mode, rule, expected) in [
        (old, Mode::Race, ("teams", "0"), 0),
        (old, Mode::Coop, ("combat", "on"), 0),
        (old, Mode::Coop, ("teams", "2"), 0),
        (new, Mode::Coop, ("teams", "0"), 1),
        (old, Mode::Race, ("combat", "on"), 1),
        (old, Mode::Race, ("teams", "2"), 1),
        (old, Mode::Stampede, ("teams", "0"), 1),
    ] {
        assert_eq!(warnings(rows, mode, rule, Some(2)), expected, "{rows:?} {mode:?} {rule:?}");
        assert_eq!(warnings(rows, mode, rule, None), 0);
    }
}

#[test]
fn crates_hold_only_the_pickups_that_every_connected_client_can_draw() {
    let pickups = |older_rules| {
        let rows = [["BBBBBBBBBBBBBBB"; 8].as_slice(), &["SSSSSSSSSSSSSSS"], &["..............."]]
            .concat();
        let level = arena_with("pierce range range range range range range", &rows);
        let mut room = Room::new(Settings::new(level), 0);
        let (id, mut hello) = (room.connect(0), Hello::default());
        (hello.names, hello.older_rules) = (vec!["Ann".into()], older_rules);
        send(&mut room, id, ToServer::Hello(hello));
        let others = Vec::from_iter((1..15).map(|address| room.connect(address)));
        for &other in &others {
            room.handle_text(other, r#"{"hello": {"name": "Bob"}}"#);
        }
        (0..190).for_each(|_| room.tick());
        for &other in &others {
            room.handle_text(other, r#"{"input": {"keys": ["jump"]}}"#);
        }
        (0..200).for_each(|_| room.tick());
        BTreeSet::from_iter(
            room.world().entities().iter().filter_map(|it| Some(it.pickup()?.name())),
        )
    };
    assert_eq!(pickups(Some(2)), ["bomb", "kick", "range", "speed"].into());
    assert!(pickups(None).len() > 6);
}
