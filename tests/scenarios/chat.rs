//! Chat and muting.

use stompede::harness::{ClientId, Game, Options};

use crate::{ann_in, level, plain};

fn heard(game: &Game, client: ClientId) -> Vec<String> {
    let lines = game.chat(client).iter();
    lines
        .map(|it| format!("{}: {}", it.from.as_ref().map_or("*", |from| &from.1), it.text))
        .collect()
}

fn say(game: &mut Game, client: ClientId, text: &str) {
    game.session_mut(client).say(text);
    game.run_ticks(4);
}

#[test]
fn everyone_hears_players_and_spectators_but_those_whom_they_have_muted() {
    let (mut game, ann) = ann_in(&plain());
    let (bob, eve) = (game.join("Bob"), game.join(Options::spectator().watching_as("Eve")));
    let bobs_number = game.seat(bob).id().into();
    game.session_mut(ann).mute(bobs_number, true);
    game.break_off(bob);
    game.run_seconds(1.0);
    for (client, text) in [(bob, " hi\n\u{1b}[2J "), (eve, "привет"), (ann, " ")] {
        say(&mut game, client, text);
    }
    assert_eq!(heard(&game, ann), ["Eve: привет"]);
    assert_eq!(heard(&game, eve), ["Bob: hi��[2J", "Eve: привет"]);
    game.leave(bob);
    game.run_ticks(5);
    assert!(!game.session(ann).has_muted(bobs_number));
}

#[test]
fn a_line_too_long_or_too_many_is_explained_to_its_sender_alone() {
    let (mut game, ann) = ann_in(&plain());
    let bob = game.join("Bob");
    say(&mut game, ann, &"é".repeat(201));
    assert_eq!(heard(&game, ann), ["*: a line of chat has at most 200 characters"]);
    (0..11).for_each(|_| say(&mut game, ann, &"é".repeat(200)));
    assert_eq!(heard(&game, ann).pop().unwrap(), "*: too many lines of chat; wait a moment");
    game.run_seconds(1.0);
    say(&mut game, ann, "sorry");
    assert_eq!(heard(&game, bob)[9..], [format!("Ann: {}", "é".repeat(200)), "Ann: sorry".into()]);
}

#[test]
fn a_crowd_cannot_multiply_a_flood_of_chat() {
    let mut game = Game::new(level(&plain()));
    let ann = game.join("Ann");
    let crowd = Vec::from_iter((0..20).map(|_| game.join("Loud")));
    for &client in &crowd {
        (0..100).for_each(|_| game.session_mut(client).say("spam"));
    }
    game.run_ticks(6);
    assert!((60..=62).contains(&game.chat(ann).len()));
    assert_eq!(game.chat(crowd[0]).iter().filter(|line| line.from.is_none()).count(), 20);
}

#[test]
fn a_player_can_take_another_name_but_not_someone_elses_and_keeps_it_over_a_restart() {
    let (mut game, ann) = ann_in(&plain());
    let bob = game.join("Bob");
    for (wish, given) in
        [("Ann", "Ann (2)"), ("bob", "bob"), (&"x".repeat(33), "bob"), ("Rob", "Rob")]
    {
        game.session_mut(bob).rename(wish);
        game.run_ticks(6);
        assert_eq!(game.scene(ann).world.seats()[1].name(), given);
    }
    game.restart_server(stompede::harness::Settings::new(level(&plain())), 1.0);
    game.run_seconds(2.0);
    assert_eq!(game.seat(bob).name(), "Rob");
}
