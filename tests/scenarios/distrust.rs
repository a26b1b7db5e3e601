//! A server that means harm: whatever it sends, a client plays on or leaves with a reason.

use std::time::Duration;

use serde::Serialize;
use stompede::client::{Options, Session, Status};
use stompede::content;
use stompede::harness::{EventKind, Game, Keys, Level, Player};
use stompede::shared::bots::Skill;
use stompede::shared::protocol::RULES_VERSION;
use stompede::shared::{Cell, SeatId, Tick};

use crate::{arena, level, plain};

// Places in the schema of `welcome`.
const PLAYER: u16 = 0;
const SEAT: u16 = 1;
const WALKER: u16 = 2;
const BOMB: u16 = 3;
const WIDE: u16 = 4;
const ROUND: u16 = 5;
const FIRST_CREATURE: u32 = 257;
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

/// The first seat, its player, and this many of a kind, all at the level's top left corner.
fn crowd(kind: u16, count: u32) -> impl Iterator<Item = (u16, u32)> {
    let others = (FIRST_CREATURE..).take(count as usize).map(move |id| (kind, id));
    [(SEAT, 1), (PLAYER, 1)].into_iter().chain(others)
}

/// An empty level of 8 by 2 cells, with one pipe that leads to a door, of which it has none.
fn bare_level(behaviors: usize, tiles: usize, goal: [i32; 4]) -> Vec<u8> {
    let head = (1u8, ["", "", "", "platform"], 8u16, 2u16, vec!["scenery"; behaviors]);
    let cells = (vec![(16u32, 0u16)], vec![("", 0u16); tiles], Vec::<u8>::new());
    let pipes = vec![([0, 0], 0, (2u8, 7u16))];
    bytes((head, cells, vec![[0; 6]], Some(goal), (0u8, pipes, 0u8, 0u8)))
}

/// A client and its clock.
struct Victim(Session, Duration);

impl Victim {
    fn new(options: Options, level: Vec<u8>) -> Victim {
        let seats = if options.name().is_some() { &[1][..] } else { &[] };
        let mut session = Session::new(options, Duration::ZERO);
        session.handle_frame(&welcome(seats), Duration::from_millis(500));
        session.handle_frame(&level, Duration::from_millis(500));
        Victim(session, Duration::from_millis(500))
    }

    fn player() -> Victim {
        Victim::new(Options::player("Ann"), level(&plain()).encode())
    }

    fn bot(level: Vec<u8>) -> Victim {
        Victim::new(Options::player("Pip").piloted(Skill::Hard, 1), level)
    }

    fn gets(&mut self, frame: &[u8]) -> &mut Victim {
        self.1 += Tick::PERIOD;
        self.0.handle_frame(frame, self.1);
        self.0.update(self.1);
        self
    }

    fn runs(&mut self, ticks: u32) -> &mut Victim {
        (0..ticks).fold(self, |victim, _| victim.gets(&DELTA))
    }

    /// The ticks by which it predicts.
    fn lead(&self) -> i64 {
        let scene = self.0.scene().unwrap();
        scene.world.tick().since(scene.confirmed.tick())
    }

    #[track_caller]
    fn has_left_for(&self, reason: &str) {
        let status = self.0.status();
        assert!(matches!(status, Status::Lost(why) if why.ends_with(reason)), "{status:?}");
    }
}

#[test]
fn lists_in_a_level_are_refused_by_their_length() {
    let goal = [0, 0, 9, 9];
    assert_eq!(Victim::player().gets(&bare_level(256, 4_096, goal)).0.level().unwrap().width(), 8);
    Victim::player().gets(&bare_level(257, 0, goal)).has_left_for(TOO_LONG);
    Victim::player().gets(&bare_level(1, 4_097, goal)).has_left_for(TOO_LONG);
    let flips = part(0, vec![""; 4_097]);
    Victim::player().gets(&[bare_level(1, 0, goal), flips].concat()).has_left_for(TOO_LONG);
}

#[test]
fn lists_in_a_snapshot_are_refused_by_their_length() {
    for list in [part(3, vec![(1u16, ""); 65_537]), part(4, vec![(0u32, vec![1u16; 257])])] {
        Victim::player().gets(&[full(1, [], &[]), list].concat()).has_left_for(TOO_LONG);
    }
}

#[test]
fn a_huge_welcome_is_refused() {
    Victim::player().gets(&welcome(&vec![1; 300_000])).has_left_for("the welcome is too long");
}

#[test]
fn a_few_bytes_cannot_ask_for_a_huge_table() {
    let adding = |count| {
        let rows = Vec::from_iter((0..count).map(|place: u32| (place, WIDE, place)));
        let mut victim = Victim::player();
        victim.gets(&full(1, [], &[])).gets(&[&DELTA[..], &part(1, rows)].concat());
        victim
    };
    assert_eq!(adding(8_192).0.world().unwrap().tick(), Tick(2));
    adding(8_193).has_left_for("too many values");
}

#[test]
fn a_client_keeps_track_of_only_so_many_taken_coins() {
    let taking = |cells: &[u32]| {
        let toggles = Vec::from_iter(cells.iter().map(|&cell| (cell, vec![1u16])));
        [&DELTA[..], &part(4, toggles)].concat()
    };
    let has = |victim: &Victim, x, y| {
        victim.0.world().unwrap().has_taken(SeatId::new(1).unwrap(), Cell { x, y })
    };
    let mut victim = Victim::player();
    victim.gets(&full(1, [], &[])).gets(&taking(&Vec::from_iter(0..70_000)));
    assert_eq!([has(&victim, 15, 4_095), has(&victim, 16, 0)], [true, false]);
    victim.gets(&taking(&[0]));
    assert_eq!((has(&victim, 0, 0), victim.0.status()), (false, &Status::Playing));
}

#[test]
fn a_flood_of_events_is_cut_short() {
    let events = Vec::from_iter((0..10_000u32).map(|number| (4u8, 1u32, number)));
    let mut victim = Victim::player();
    victim.gets(&[full(1, [], &[]), part(5, events)].concat());
    let last = std::iter::from_fn(|| victim.0.poll_event()).last().unwrap();
    assert_eq!(last.deed, EventKind::ReachedCheckpoint(4_095));
}

#[test]
fn a_spectator_keeps_fewer_worlds_the_larger_they_are() {
    let kept = |creatures| {
        let Victim(mut session, now) = Victim::new(Options::spectator(), level(&plain()).encode());
        session.handle_frame(&full(1, crowd(WALKER, creatures), &[]), now);
        (0..20).for_each(|_| session.handle_frame(&DELTA, now));
        // The scene has the second oldest.
        session.world().unwrap().tick().since(session.scene().unwrap().world.tick()) + 2
    };
    assert_eq!([kept(10), kept(60_000)], [21, 4]);
}

#[test]
fn a_heap_of_creatures_is_shown_and_not_predicted() {
    assert!(Victim::player().gets(&full(1, crowd(WALKER, 100), &[])).runs(1).lead() >= 30);
    let mut victim = Victim::player();
    victim.gets(&full(1, crowd(WALKER, 60_000), &[])).runs(1);
    assert_eq!((victim.lead(), victim.0.scene().unwrap().figures.len()), (0, 60_001));
}

#[test]
fn a_heap_in_an_arena_is_shown_and_not_predicted() {
    for (kind, count, values) in [(BOMB, 2_000, &[1, 255][..]), (WALKER, 10_000, &[])] {
        let mut victim = Victim::new(Options::player("Ann"), arena(&["S...", "...."]).encode());
        victim.gets(&full(1, crowd(kind, count as u32), &values.repeat(count))).runs(1);
        assert_eq!((victim.lead(), victim.0.scene().unwrap().figures.len()), (0, count + 1));
    }
}

#[test]
fn a_level_with_the_most_creatures_is_still_predicted() {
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
fn a_computer_player_outlives_a_boundless_goal_and_a_pipe_to_no_door() {
    let mut victim = Victim::bot(bare_level(1, 0, [i32::MIN, i32::MIN, i32::MAX, i32::MAX]));
    victim.gets(&full(1, crowd(WALKER, 0), &[])).runs(60);
    assert_eq!(victim.0.world().unwrap().tick(), Tick(61));
}

#[test]
fn a_computer_player_does_not_plan_across_ticks_that_were_set_back() {
    for (level, activity) in [(level(&plain()), 0), (arena(&["S...", "...."]), 2)] {
        let world = |tick| full(tick, crowd(WALKER, 0).chain([(ROUND, 0)]), &[activity]);
        let mut victim = Victim::bot(level.encode());
        victim.gets(&world(4_000_000_000)).runs(30).gets(&world(1));
        victim.gets(&level.encode()).gets(&world(2)).runs(60);
        assert_eq!(victim.0.world().unwrap().tick(), Tick(62));
    }
}

#[test]
fn a_computer_player_without_a_seat_has_no_thoughts() {
    let thinks = |rows: &[(u16, u32)]| {
        let mut victim = Victim::bot(level(&plain()).encode());
        victim.gets(&full(1, rows.to_vec(), &[]));
        (0..60).any(|_| victim.runs(1).0.poll_plan_job().is_some())
    };
    assert_eq!([thinks(&[(SEAT, 1), (PLAYER, 1)]), thinks(&[(PLAYER, 1)])], [true, false]);
}

#[test]
fn time_stands_still_at_the_last_tick() {
    for mut victim in [Victim::player(), Victim::bot(level(&plain()).encode())] {
        victim.gets(&full(u32::MAX - 60, crowd(WALKER, 0), &[])).runs(120);
        assert_eq!((victim.0.world().unwrap().tick(), victim.lead()), (Tick(u32::MAX), 0));
    }
}

fn with_sheet(description: &str, image: &[u8]) -> Level {
    let frame = [level(&plain()).encode(), part(1, vec![(description, image)])].concat();
    Victim::player().gets(&frame).0.level().unwrap().clone()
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
