//! What the room keeps track of for each seat: idleness, sitting out, hats and handicaps.

use stompede::harness::{
    Chair, ClientId, Command, Game, GuestId, HouseRules, Keys, Options, Session, Settings, Skill,
};
use stompede::shared::protocol::Phrase;

use super::owners::command;
use crate::support::{level, plain};

fn idle_after_two_seconds() -> Settings {
    let rules = HouseRules::default().with_all([("afk", "2")]).unwrap();
    Settings::new(level(&plain())).house_rules(rules)
}

fn idle_names(game: &Game) -> Vec<&str> {
    game.world().seats().iter().filter(|it| it.is_idle()).map(|it| it.name()).collect()
}

fn set_rule(game: &mut Game, owner: ClientId, key: &str, value: &str) {
    command(game, owner, Command::Rules(vec![(key.into(), value.into())]));
}

#[test]
fn only_a_person_who_neither_presses_nor_holds_a_key_goes_idle() {
    let mut game = Game::with(idle_after_two_seconds().bots(1), 0);
    let couch = game.join(Options::player("Ann").and_player("Al"));
    game.hold(couch, Keys::DOWN);
    let tapper = game.join("Bob");
    game.join(Options::player("Bot").piloted(Skill::Easy, 0).blind());
    game.run_seconds(1.7);
    assert_eq!(idle_names(&game), [""; 0]);
    for _ in 0..4 {
        game.tap(tapper, Keys::UP);
        game.run_seconds(1.5);
        assert_eq!(idle_names(&game), ["Al"]);
    }
    game.agree().unwrap();
}

#[test]
fn nobody_goes_idle_without_the_rule_or_a_lobby() {
    for (has_lobby, expected) in [(false, &[][..]), (true, &["Ann"])] {
        let mut game = Game::with(Settings::new(level(&plain())).with_lobby(has_lobby), 0);
        game.join("Ann");
        game.run_seconds(29.5);
        assert_eq!(idle_names(&game), [""; 0]);
        game.run_seconds(1.0);
        assert_eq!(idle_names(&game), expected);
    }
}

#[test]
fn any_sign_of_life_ends_idleness_at_once_and_a_reconnection_is_none() {
    let mut game = Game::with(idle_after_two_seconds(), 0);
    let ann = game.join("Ann");
    game.session_mut(ann).wear(3);
    let signs: [fn(&mut Session); 5] = [
        |session| [Keys::UP, Keys::NONE].into_iter().for_each(|keys| session.set_keys(keys)),
        |session| session.say("back"),
        |session| session.say_phrase(Chair::default(), Phrase::Sorry),
        |session| session.command(Command::Bots(0)),
        Session::report_activity,
    ];
    for sign in signs {
        game.run_until(2.2, |game| game.seat(ann).is_idle());
        sign(game.session_mut(ann));
        game.run_until(0.1, |game| !game.seat(ann).is_idle());
    }
    game.run_seconds(2.2);
    game.break_off(ann);
    game.run_seconds(1.0);
    assert_eq!((game.session(ann).stats().reconnections, game.seat(ann).is_idle()), (1, true));
    set_rule(&mut game, ann, "afk", "0");
    game.run_seconds(3.0);
    assert!(!game.seat(ann).is_idle());
}

#[test]
fn time_in_a_pause_or_sitting_out_does_not_count() {
    let mut game = Game::with(idle_after_two_seconds(), 0);
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    game.session_mut(bob).sit_out(Chair::default(), true);
    command(&mut game, ann, Command::Pause(true));
    game.run_seconds(5.0);
    assert_eq!(idle_names(&game), [""; 0]);
    command(&mut game, ann, Command::Pause(false));
    game.run_seconds(5.0);
    assert_eq!((idle_names(&game), game.world().players().len()), (vec!["Ann"], 1));
    game.session_mut(bob).sit_out(Chair::default(), false);
    game.run_until(0.2, |game| game.world().players().len() == 2);
    game.agree().unwrap();
}

#[test]
fn an_idle_owner_is_stood_in_for_only_while_someone_else_is_active() {
    let mut game = Game::with(idle_after_two_seconds(), 0);
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    game.run_seconds(3.0);
    assert!(game.session(ann).owns_the_room());
    game.hold(bob, Keys::DOWN);
    game.run_until(0.5, |game| game.session(bob).owns_the_room());
    assert_eq!(command(&mut game, bob, Command::Kick(GuestId(1))), "you only stand in for Ann");
    let refusal = command(&mut game, bob, Command::HandOver(GuestId(1)));
    assert!(refusal.starts_with("Ann cannot own the room"), "{refusal}");
    assert_eq!(command(&mut game, ann, Command::Pause(true)), "Ann has paused the game");
}

#[test]
fn a_hat_survives_a_reconnection_and_a_restart_of_the_server() {
    let mut game = Game::with(idle_after_two_seconds(), 0);
    let ann = game.join("Ann");
    game.session_mut(ann).wear_hat(21);
    game.run_ticks(5);
    assert_eq!(game.chat(ann)[0].text, "a hat is a number from 0 to 20");
    game.session_mut(ann).wear_hat(12);
    game.break_off(ann);
    game.run_seconds(2.0);
    assert_eq!(game.seat(ann).hat(), 12);
    game.restart_server(idle_after_two_seconds(), 1.0);
    game.run_seconds(5.0);
    assert_eq!(game.seat(ann).hat(), 12);
}

#[test]
fn the_handicap_rule_follows_joins_renames_and_its_own_changes() {
    let mut game = Game::new(level(&plain()));
    let ann = game.join("Ann");
    set_rule(&mut game, ann, "handicap", "little bob,1");
    let bob = game.join("Little Bob");
    let handicaps = |game: &Game| [ann, bob].map(|it| game.seat(it).has_handicap());
    assert_eq!(handicaps(&game), [true, true]);
    game.session_mut(bob).rename("Bob");
    game.run_ticks(5);
    assert_eq!(handicaps(&game), [true, false]);
    set_rule(&mut game, ann, "handicap", "Bob");
    assert_eq!(handicaps(&game), [false, true]);
    assert!(game.session(bob).room().rules.contains(&("handicap".into(), "Bob".into())));
    game.agree().unwrap();
}
