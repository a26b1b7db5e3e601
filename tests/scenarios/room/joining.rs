//! Joining, leaving, being refused, and misbehaving.

use stompede::harness::{Game, Keys, Options, Settings, Status};
use stompede::shared::protocol::{Inputs, ToServer};
use stompede::shared::{Input, Tick};

use crate::support::{ann_in, level, plain, position};

fn refused(reason: &str) -> Status {
    Status::Refused(reason.into())
}

#[test]
fn a_player_who_leaves_disappears_for_everyone_and_frees_their_seat_and_colour() {
    let mut game = Game::with(Settings::new(level(&["So.#G", "#####"])).max_players(2), 0);
    let (ann, bob, cat) = (game.join("Ann"), game.join("Bob"), game.join("Cat"));
    assert_eq!(*game.session(cat).status(), refused("the room is full (2 players)"));
    game.hold(ann, Keys::RIGHT);
    game.run_until(1.0, |game| game.seat(ann).coins() == 1);
    game.leave(ann);
    game.run_ticks(5);
    assert_eq!(game.scene(bob).figures.len(), 1);
    let dan = game.join("Dan");
    assert_eq!([bob, dan].map(|client| game.seat(client).colour()), [1, 0]);
    assert_eq!(game.seat(dan).coins(), 0);
    game.agree().unwrap();
}

#[test]
fn a_password_keeps_out_those_without_it() {
    let mut game = Game::with(Settings::new(level(&plain())).password("sésame"), 0);
    for (options, status) in [
        (Options::player("Ann"), refused("this room needs a password")),
        (Options::spectator().password("Sésame"), refused("the password is wrong")),
        (Options::player("Ann").password("sésame"), Status::Playing),
        (Options::player("Bob").password("se\u{301}same"), Status::Playing),
    ] {
        let client = game.join(options);
        assert_eq!(*game.session(client).status(), status);
    }
}

#[test]
fn a_spectator_takes_no_seat_and_sees_the_game_for_as_long_as_they_like() {
    let mut game = Game::with(Settings::new(level(&plain())).max_players(1), 0);
    let (ann, eve) = (game.join("Ann"), game.join(Options::spectator()));
    game.hold(ann, Keys::RIGHT);
    game.run_seconds(20.0);
    assert_eq!((game.session(eve).seat(), game.session(eve).stats().snapshots), (None, 1_201));
    let behind = position(&game, ann).0 - game.drawn(eve, ann).x();
    assert!((0.0..6.0).contains(&behind), "{behind}");
}

#[test]
fn names_are_sanitised_and_never_blank() {
    let mut game = Game::new(level(&plain()));
    for (given, shown) in
        [(" Аня 小明 ", "Аня 小明"), ("a\u{1b}[2J\nb", "a�[2J�b"), ("  ", "Player 3")]
    {
        let client = game.join(given);
        assert_eq!(game.seat(client).name(), shown);
    }
    let long = game.join("x".repeat(33).as_str());
    assert_eq!(*game.session(long).status(), refused("a name has at most 32 characters"));
    game.agree().unwrap();
}

#[test]
fn a_flood_of_inputs_is_no_faster() {
    let (mut game, ann) = ann_in(&plain());
    let cheat = game.join("Cheat");
    let keys = Keys::RIGHT | Keys::RUN;
    game.hold(ann, keys);
    game.pause(cheat, 60.0);
    let mut max_step: f64 = 0.0;
    for _ in 0..120 {
        let (now, before) = (game.world().tick(), position(&game, cheat).0);
        for ahead in (0..200).flat_map(|ahead| [ahead; 2]) {
            let inputs = Inputs::new(now.after(ahead), now, vec![Input::holding(keys); 4]);
            game.send_raw(cheat, ToServer::Inputs(inputs).encode());
        }
        game.run_ticks(1);
        max_step = max_step.max(position(&game, cheat).0 - before);
    }
    assert_eq!(max_step, 3.0);
    assert!(position(&game, cheat).0 - position(&game, ann).0 < 16.0);
}

#[test]
fn a_malformed_frame_disconnects_its_sender_and_affects_nobody_else() {
    let hello = ToServer::Hello(Default::default()).encode();
    let too_long = [ToServer::Ack(Tick(1)).encode(), vec![7]].concat();
    for junk in [
        vec![],
        vec![1],
        vec![200, 3, 99],
        vec![0, 1, 1, 253, 255, 255, 255, 255, 255, 255, 255, 127],
        too_long,
        hello,
    ] {
        let (mut game, ann) = ann_in(&plain());
        let offender = game.join("Vandal");
        let snapshots = game.session(ann).stats().snapshots;
        game.send_raw(offender, junk.clone());
        game.run_ticks(60);
        assert!(matches!(game.session(offender).status(), Status::Lost(_)), "{junk:?}");
        assert_eq!(
            (game.world().seats().len(), game.session(ann).stats().snapshots),
            (1, snapshots + 60)
        );
    }
}

#[test]
fn a_client_that_stops_reading_is_sent_60_snapshots_and_dropped_after_ten_seconds() {
    let (mut game, _) = ann_in(&plain());
    let slow_reader = game.join("Sleeper");
    game.run_ticks(10);
    let snapshots = game.session(slow_reader).stats().snapshots;
    game.pause(slow_reader, 12.0);
    game.run_until(13.0, |game| *game.session(slow_reader).status() != Status::Playing);
    assert_eq!(
        *game.session(slow_reader).status(),
        Status::Reconnecting("this client read nothing for 10 s".into())
    );
    assert_eq!(game.session(slow_reader).stats().snapshots - snapshots, 60);

    game.run_seconds(1.0);
    game.pause(slow_reader, 9.5);
    game.run_seconds(11.0);
    assert_eq!(game.session(slow_reader).stats().reconnections, 1);
}

#[test]
fn names_that_look_alike_come_out_distinct() {
    let mut game = Game::with(Settings::new(level(&plain())).bots(1), 0);
    let long = "x".repeat(32);
    for (given, shown) in [
        ("Ann", "Ann"),
        ("Ann", "Ann (3)"),
        ("A\u{200b}nn\u{feff}", "Ann (4)"),
        ("\u{202e}nnA", "nnA"),
        ("Аnn", "Аnn (6)"),
        ("ANN\u{a0}", "ANN (7)"),
        ("Ann  (3)", "Ann (3) (8)"),
        ("Player 10", "Player 10"),
        ("\u{3164}\u{2800} \u{200d}", "Player 10 (10)"),
        ("C0g", "C0g (11)"),
        ("🦊", "🦊"),
        ("🐻", "🐻 (13)"),
        (&long, &long),
        (&long, &format!("{} (15)", &long[..27])),
    ] {
        let client = game.join(given);
        assert_eq!(game.seat(client).name(), shown);
    }
    let eve = game.join(Options::spectator().watching_as("Ann"));
    game.run_seconds(0.5);
    assert_eq!(game.session(eve).room().spectators[0].1, "Ann (1001)");
}

#[test]
fn sitting_down_and_getting_up_in_a_loop_is_rate_limited() {
    let (mut game, ann) = ann_in(&plain());
    let chair = stompede::harness::Chair::ALL[1];
    for _ in 0..30 {
        game.sit(ann, chair, "Bob");
        game.rise(ann, chair);
    }
    game.run_ticks(5);
    let refusal = game.session_mut(ann).poll_refusal();
    assert_eq!(refusal, Some((chair, "too many requests; wait a moment".into())));
    let next = game.join("Cy");
    assert_eq!(game.seat(next).id().number(), 22);
}
