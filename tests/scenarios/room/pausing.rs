//! Pausing the game for everyone, and the limits on that.

use stompede::harness::{ClientId, Command, Game, Keys, Lag, Mode, Phase, Player, Settings};
use stompede::server::Room;

use super::owners::command;
use crate::support::{level, plain, position, record};

fn ann_and_bob() -> (Game, ClientId, ClientId) {
    let mut game = Game::new(level(&plain()));
    let (ann, bob) = (game.join("Ann"), game.join(Player::named("Bob").lag(Lag::millis(100))));
    game.run_seconds(1.0);
    (game, ann, bob)
}

#[test]
fn a_pause_stops_everyone_and_the_clock_and_costs_each_client_a_few_corrections() {
    let (mut game, ann, bob) = ann_and_bob();
    game.hold(bob, Keys::RIGHT);
    game.run_seconds(1.0);
    assert_eq!(command(&mut game, ann, Command::Pause(true)), "Ann has paused the game");
    game.run_seconds(1.0);
    let corrections = |game: &Game| game.session(bob).stats().corrections;
    let (before, clock, corrected) =
        (position(&game, bob), game.world().clock(), corrections(&game));
    let drawn = record(&mut game, bob, |session| Some(session.scene()?.me()?.x()));
    for keys in [Keys::LEFT, Keys::JUMP, Keys::RIGHT] {
        game.hold(bob, keys);
        game.run_seconds(2.0);
    }
    assert_eq!((position(&game, bob), game.world().clock()), (before, clock));
    assert!(drawn.borrow().iter().all(|&x| x == before.0));
    assert_eq!(corrections(&game), corrected);

    let late = game.join("Cy");
    let room = game.session(late).room();
    assert!(game.session(late).world().unwrap().is_paused());
    assert_eq!((room.paused_by.as_deref(), room.pause_seconds_left), (Some("Ann"), Some(173)));

    assert_eq!(command(&mut game, ann, Command::Pause(false)), "Ann has resumed the game");
    game.run_seconds(2.0);
    assert!(position(&game, bob).0 > before.0 + 100.0);
    assert!(corrections(&game) <= corrected + 2, "{}", corrections(&game) - corrected);
    assert_eq!(game.session(bob).room().pause_seconds_left, None);
    game.agree().unwrap();
}

#[test]
fn a_pause_ends_after_three_minutes_and_the_next_must_be_earned_by_playing() {
    let (mut game, ann, bob) = ann_and_bob();
    command(&mut game, ann, Command::Pause(true));
    game.run_seconds(170.0);
    assert_eq!(command(&mut game, ann, Command::Pause(true)), "the game is already paused");
    game.run_until(10.0, |game| !game.world().is_paused());
    game.run_ticks(15);
    assert_eq!(game.chat(bob).last().unwrap().text, "The pause is over");

    // The allowance is the room's, so another owner has no more of it.
    game.leave(ann);
    game.run_ticks(15);
    assert_eq!(
        command(&mut game, bob, Command::Pause(true)),
        "this room has been paused too much; try again after 45 s of play"
    );
    game.run_seconds(45.0);
    assert_eq!(command(&mut game, bob, Command::Pause(true)), "Bob has paused the game");
    game.run_until(15.5, |game| !game.world().is_paused());
}

#[test]
fn short_pauses_cannot_be_repeated_without_end() {
    let (mut game, ann, _) = ann_and_bob();
    let is_granted = |_: &usize| {
        command(&mut game, ann, Command::Pause(true));
        let is_paused = game.world().is_paused();
        command(&mut game, ann, Command::Pause(false));
        game.run_seconds(1.5);
        is_paused
    };
    assert_eq!((0..20).filter(is_granted).count(), 12);
}

#[test]
fn a_pause_outlasts_a_short_drop_of_the_pauser_and_ends_when_they_are_gone() {
    let lose_link = |game: &mut Game, client| {
        game.break_off(client);
        game.run_ticks(2);
        game.stall(client, 60.0);
    };
    for (depart, seconds) in [(Game::leave as fn(&mut Game, ClientId), 0.2), (lose_link, 3.2)] {
        let (mut game, ann, _) = ann_and_bob();
        command(&mut game, ann, Command::Pause(true));
        game.break_off(ann);
        game.run_seconds(5.0);
        assert!(game.world().is_paused());
        depart(&mut game, ann);
        game.run_until(seconds, |game| !game.world().is_paused());
    }
}

#[test]
fn a_skip_or_a_new_game_ends_a_pause_and_new_rules_do_not() {
    let combat = Command::Rules(vec![("combat".into(), "on".into())]);
    for (request, stays) in
        [(Command::Skip, false), (Command::Play(None, None), false), (combat, true)]
    {
        let mut game = Game::with(Settings::new(level(&plain())).mode(Mode::Race), 0);
        let (ann, _) = (game.join("Ann"), game.join("Bob"));
        game.run_until(5.0, |game| game.world().phase() == Phase::Playing);
        command(&mut game, ann, Command::Pause(true));
        command(&mut game, ann, request);
        assert_eq!((game.world().is_paused(), game.world().clock()), (stays, 0));
    }
}

#[test]
fn the_hosting_programs_pause_has_no_limit_and_does_not_lift_the_owners() {
    let mut room = Room::new(Settings::new(level(&plain())), 0);
    let ann = room.connect(0);
    room.handle_text(ann, r#"{"hello": {}}"#);
    let is_paused_after = |room: &mut Room, ticks| {
        for _ in 0..ticks {
            room.tick();
            room.handle_pong(ann, &room.world().tick().0.to_be_bytes());
            while room.poll_outgoing().is_some() {}
        }
        room.world().is_paused()
    };
    room.pause(true);
    assert!(is_paused_after(&mut room, 200 * 60));
    room.handle_text(ann, r#"{"command": {"pause": true}}"#);
    room.pause(false);
    assert!(is_paused_after(&mut room, 60));
    room.handle_text(ann, r#"{"command": {"pause": false}}"#);
    assert!(!is_paused_after(&mut room, 1));
}
