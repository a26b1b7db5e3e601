//! Whatever a malicious server sends, a client keeps playing or disconnects with a reason.

use std::time::Duration;

use serde::Serialize;
use stompede::client::{Options, Session, Status};
use stompede::content;
use stompede::harness::{EventKind, Game, Keys, Level, Player};
use stompede::shared::bots::Skill;
use stompede::shared::protocol::RULES_VERSION;
use stompede::shared::{Cell, SeatId, Tick};

use crate::support::{arena, level, plain};

// Indices into the schema that `welcome` sends.
const PLAYER: u16 = 0;
const SEAT: u16 = 1;
const WALKER: u16 = 2;
const BOMB: u16 = 3;
const WIDE: u16 = 4;
const ROUND: u16 = 5;
const FIRST_ENEMY_ID: u32 = 257;
const DELTA: [u8; 2] = [3, 0];
const TOO_LONG: &str = "too long a list";

fn bytes(value: impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, bincode::config::standard()).unwrap()
}

fn part(tag: u8, content: impl Serialize) -> Vec<u8> {
    bytes((tag, bytes(content)))
}

fn welcome(seats: &[u16]) -> Vec<u8> {
    let kinds: [(_, &[_]); _] = [
        ("player", &[]),
        ("seat", &[]),
        ("walker", &[]),
        ("bomb", &["fuse", "range"]),
        ("wide", &["field"; 128]),
        ("round", &["activity"]),
    ];
    let held = |fields: &[&'static str]| Vec::from_iter(fields.iter().map(|&it| (it, 0u8, 0u16)));
    let schema = Vec::from_iter(kinds.map(|(name, fields)| (name, held(fields))));
    bytes((0u8, 1u32, RULES_VERSION, seats, schema))
}

fn full(tick: u32, rows: impl IntoIterator<Item = (u16, u32)>, values: &[i32]) -> Vec<u8> {
    bytes((2u8, 0, tick, Vec::from_iter(rows), values, vec![0; values.len()]))
}

/// Returns the rows of one seat, its player and `count` entities of a kind, all at the level's
/// origin.
fn rows_with(kind: u16, count: u32) -> impl Iterator<Item = (u16, u32)> {
    let others = (FIRST_ENEMY_ID..).take(count as usize).map(move |id| (kind, id));
    [(SEAT, 1), (PLAYER, 1)].into_iter().chain(others)
}

/// Encodes an empty level of 8 by 2 cells, with one pipe that leads to a door that does not exist.
fn bare_level(behaviors: usize, tiles: usize, goal: [i32; 4]) -> Vec<u8> {
    let head = (1u8, ["", "", "", "platform"], 8u16, 2u16, vec!["scenery"; behaviors]);
    let cells = (vec![(16u32, 0u16)], vec![("", 0u16); tiles], Vec::<u8>::new());
    let pipes = vec![([0, 0], 0, (2u8, 7u16))];
    bytes((head, cells, vec![[0; 6]], Some(goal), (0u8, pipes, 0u8, 0u8)))
}

/// A session that is fed frames by hand, and its clock.
struct TestClient {
    session: Session,
    now: Duration,
}

impl TestClient {
    fn new(options: Options, level: Vec<u8>) -> TestClient {
        let seats = if options.name().is_some() { &[1][..] } else { &[] };
        let mut session = Session::new(options, Duration::ZERO);
        session.handle_frame(&welcome(seats), Duration::from_millis(500));
        session.handle_frame(&level, Duration::from_millis(500));
        TestClient { session, now: Duration::from_millis(500) }
    }

    fn player() -> TestClient {
        TestClient::new(Options::player("Ann"), level(&plain()).encode())
    }

    fn bot(level: Vec<u8>) -> TestClient {
        TestClient::new(Options::player("Pip").piloted(Skill::Hard, 1), level)
    }

    fn receive(&mut self, frame: &[u8]) -> &mut TestClient {
        self.now += Tick::PERIOD;
        self.session.handle_frame(frame, self.now);
        self.session.update(self.now);
        self
    }

    fn run_ticks(&mut self, ticks: u32) -> &mut TestClient {
        for _ in 0..ticks {
            self.receive(&DELTA);
        }
        self
    }

    /// Returns how many ticks the predicted world is ahead of the confirmed one.
    fn lead(&self) -> i64 {
        let scene = self.session.scene().unwrap();
        scene.world.tick().since(scene.confirmed.tick())
    }

    #[track_caller]
    fn assert_lost(&self, reason: &str) {
        let status = self.session.status();
        assert!(matches!(status, Status::Lost(why) if why.ends_with(reason)), "{status:?}");
    }
}

#[test]
fn lists_in_a_level_are_refused_by_their_length() {
    let goal = [0, 0, 9, 9];
    assert_eq!(
        TestClient::player()
            .receive(&bare_level(256, 4_096, goal))
            .session
            .level()
            .unwrap()
            .width(),
        8
    );
    TestClient::player().receive(&bare_level(257, 0, goal)).assert_lost(TOO_LONG);
    TestClient::player().receive(&bare_level(1, 4_097, goal)).assert_lost(TOO_LONG);
    let flips = part(0, vec![""; 4_097]);
    TestClient::player().receive(&[bare_level(1, 0, goal), flips].concat()).assert_lost(TOO_LONG);
}

#[test]
fn lists_in_a_snapshot_are_refused_by_their_length() {
    for list in [part(3, vec![(1u16, ""); 65_537]), part(4, vec![(0u32, vec![1u16; 257])])] {
        TestClient::player().receive(&[full(1, [], &[]), list].concat()).assert_lost(TOO_LONG);
    }
}

#[test]
fn a_huge_welcome_is_refused() {
    TestClient::player()
        .receive(&welcome(&vec![1; 300_000]))
        .assert_lost("the welcome is too long");
}

#[test]
fn a_few_bytes_cannot_ask_for_a_huge_table() {
    let adding = |count| {
        let rows = Vec::from_iter((0..count).map(|index: u32| (index, WIDE, index)));
        let mut client = TestClient::player();
        client.receive(&full(1, [], &[])).receive(&[&DELTA[..], &part(1, rows)].concat());
        client
    };
    assert_eq!(adding(8_192).session.world().unwrap().tick(), Tick(2));
    adding(8_193).assert_lost("too many values");
}

#[test]
fn a_client_tracks_a_limited_number_of_taken_coins() {
    let taking = |cells: &[u32]| {
        let toggles = Vec::from_iter(cells.iter().map(|&cell| (cell, vec![1u16])));
        [&DELTA[..], &part(4, toggles)].concat()
    };
    let has = |client: &TestClient, x, y| {
        client.session.world().unwrap().has_taken(SeatId::new(1).unwrap(), Cell { x, y })
    };
    let mut client = TestClient::player();
    client.receive(&full(1, [], &[])).receive(&taking(&Vec::from_iter(0..70_000)));
    assert_eq!([has(&client, 15, 4_095), has(&client, 16, 0)], [true, false]);
    client.receive(&taking(&[0]));
    assert_eq!((has(&client, 0, 0), client.session.status()), (false, &Status::Playing));
}

#[test]
fn a_flood_of_events_is_truncated() {
    let events = Vec::from_iter((0..10_000u32).map(|number| (4u8, 1u32, number)));
    let mut client = TestClient::player();
    client.receive(&[full(1, [], &[]), part(5, events)].concat());
    let last = std::iter::from_fn(|| client.session.poll_event()).last().unwrap();
    assert_eq!(last.deed, EventKind::ReachedCheckpoint(4_095));
}

#[test]
fn a_spectator_keeps_fewer_worlds_the_larger_they_are() {
    let kept = |enemies| {
        let TestClient { mut session, now } =
            TestClient::new(Options::spectator(), level(&plain()).encode());
        session.handle_frame(&full(1, rows_with(WALKER, enemies), &[]), now);
        for _ in 0..20 {
            session.handle_frame(&DELTA, now);
        }
        // The scene shows the second oldest of the buffered worlds.
        session.world().unwrap().tick().since(session.scene().unwrap().world.tick()) + 2
    };
    assert_eq!([kept(10), kept(60_000)], [21, 4]);
}

#[test]
fn a_huge_pile_of_enemies_is_drawn_but_not_predicted() {
    assert!(
        TestClient::player().receive(&full(1, rows_with(WALKER, 100), &[])).run_ticks(1).lead()
            >= 30
    );
    let mut client = TestClient::player();
    client.receive(&full(1, rows_with(WALKER, 60_000), &[])).run_ticks(1);
    assert_eq!((client.lead(), client.session.scene().unwrap().figures.len()), (0, 60_001));
}

#[test]
fn a_huge_pile_of_entities_in_an_arena_is_drawn_but_not_predicted() {
    for (kind, count, values) in [(BOMB, 2_000, &[1, 255][..]), (WALKER, 10_000, &[])] {
        let mut client = TestClient::new(Options::player("Ann"), arena(&["S...", "...."]).encode());
        client.receive(&full(1, rows_with(kind, count as u32), &values.repeat(count))).run_ticks(1);
        assert_eq!((client.lead(), client.session.scene().unwrap().figures.len()), (0, count + 1));
    }
}

#[test]
fn a_level_with_the_maximum_number_of_enemies_is_still_predicted() {
    let rows = [format!("S{}{}G", ".".repeat(20), "w".repeat(9_999)), "#".repeat(10_021)];
    let mut game = Game::new(level(&rows));
    let ann = game.join(Player::named("Ann").lag(stompede::client::Lag::millis(250)));
    game.hold(ann, Keys::RIGHT);
    game.run_ticks(50);
    let scene = game.session(ann).scene().unwrap();
    assert_eq!(scene.figures.len(), 10_000);
    assert!(scene.world.tick().since(scene.confirmed.tick()) >= 15);
}

#[test]
fn a_bot_survives_an_unbounded_goal_and_a_pipe_to_a_missing_door() {
    let mut client = TestClient::bot(bare_level(1, 0, [i32::MIN, i32::MIN, i32::MAX, i32::MAX]));
    client.receive(&full(1, rows_with(WALKER, 0), &[])).run_ticks(60);
    assert_eq!(client.session.world().unwrap().tick(), Tick(61));
}

#[test]
fn a_bot_does_not_plan_across_a_tick_number_that_went_backwards() {
    for (level, activity) in [(level(&plain()), 0), (arena(&["S...", "...."]), 2)] {
        let world = |tick| full(tick, rows_with(WALKER, 0).chain([(ROUND, 0)]), &[activity]);
        let mut client = TestClient::bot(level.encode());
        client.receive(&world(4_000_000_000)).run_ticks(30).receive(&world(1));
        client.receive(&level.encode()).receive(&world(2)).run_ticks(60);
        assert_eq!(client.session.world().unwrap().tick(), Tick(62));
    }
}

#[test]
fn a_bot_without_a_seat_does_not_plan() {
    let plans = |rows: &[(u16, u32)]| {
        let mut client = TestClient::bot(level(&plain()).encode());
        client.receive(&full(1, rows.to_vec(), &[]));
        (0..60).any(|_| client.run_ticks(1).session.poll_plan_job().is_some())
    };
    assert_eq!([plans(&[(SEAT, 1), (PLAYER, 1)]), plans(&[(PLAYER, 1)])], [true, false]);
}

#[test]
fn the_tick_number_saturates_at_its_maximum() {
    for mut client in [TestClient::player(), TestClient::bot(level(&plain()).encode())] {
        client.receive(&full(u32::MAX - 60, rows_with(WALKER, 0), &[])).run_ticks(120);
        assert_eq!((client.session.world().unwrap().tick(), client.lead()), (Tick(u32::MAX), 0));
    }
}

fn with_sheet(description: &str, image: &[u8]) -> Level {
    let frame = [level(&plain()).encode(), part(1, vec![(description, image)])].concat();
    TestClient::player().receive(&frame).session.level().unwrap().clone()
}

#[test]
fn deep_brackets_in_a_sheet_do_not_overflow_the_stack() {
    let level = with_sheet(&format!("{{junk: {}", "[".repeat(1_000_000)), &[]);
    let warnings = content::art().unwrap().warnings(&level);
    assert!(
        warnings[0].contains("left out: brackets are nested more than 32 deep"),
        "{warnings:?}"
    );
}
