//! Chat and muting.

use stompede::harness::{Chair, ClientId, Game, Lag, Options, Player, Settings};
use stompede::shared::protocol::Phrase;

use crate::support::{ann_in, level, plain};

fn chat_lines(game: &Game, client: ClientId) -> Vec<String> {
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
fn chat_from_players_and_spectators_reaches_everyone_who_has_not_muted_them() {
    let (mut game, ann) = ann_in(&plain());
    let (bob, eve) = (game.join("Bob"), game.join(Options::spectator().watching_as("Eve")));
    let bob_id = game.seat(bob).id().into();
    game.session_mut(ann).mute(bob_id, true);
    game.break_off(bob);
    game.run_seconds(1.0);
    for (client, text) in [(bob, " hi\n\u{1b}[2J "), (eve, "привет"), (ann, " ")] {
        say(&mut game, client, text);
    }
    assert_eq!(chat_lines(&game, ann), ["Eve: привет"]);
    assert_eq!(chat_lines(&game, eve), ["Bob: hi��[2J", "Eve: привет"]);
    game.leave(bob);
    game.run_ticks(5);
    assert!(!game.session(ann).has_muted(bob_id));
}

#[test]
fn only_the_sender_is_told_that_chat_is_too_long_or_too_frequent() {
    let (mut game, ann) = ann_in(&plain());
    let bob = game.join("Bob");
    say(&mut game, ann, &"é".repeat(201));
    assert_eq!(chat_lines(&game, ann), ["*: a line of chat has at most 200 characters"]);
    for _ in 0..11 {
        say(&mut game, ann, &"é".repeat(200));
    }
    assert_eq!(chat_lines(&game, ann).pop().unwrap(), "*: too many lines of chat; wait a moment");
    game.run_seconds(1.0);
    say(&mut game, ann, "sorry");
    assert_eq!(
        chat_lines(&game, bob)[9..],
        [format!("Ann: {}", "é".repeat(200)), "Ann: sorry".into()]
    );
}

#[test]
fn a_crowd_cannot_multiply_a_flood_of_chat() {
    let mut game = Game::new(level(&plain()));
    let ann = game.join("Ann");
    let crowd = Vec::from_iter((0..20).map(|_| game.join("Loud")));
    for &client in &crowd {
        for _ in 0..100 {
            game.session_mut(client).say("spam");
        }
    }
    game.run_ticks(6);
    assert!((60..=62).contains(&game.chat(ann).len()));
    assert_eq!(game.chat(crowd[0]).iter().filter(|line| line.from.is_none()).count(), 20);
}

#[test]
fn a_player_can_take_another_name_but_not_someone_elses_and_keeps_it_over_a_restart() {
    let (mut game, ann) = ann_in(&plain());
    let bob = game.join("Bob");
    for (requested, given) in
        [("Ann", "Ann (2)"), ("bob", "bob"), (&"x".repeat(33), "bob"), ("Rob", "Rob")]
    {
        game.session_mut(bob).rename(requested);
        game.run_ticks(6);
        assert_eq!(game.scene(ann).world.seats()[1].name(), given);
    }
    game.restart_server(stompede::harness::Settings::new(level(&plain())), 1.0);
    game.run_seconds(2.0);
    assert_eq!(game.seat(bob).name(), "Rob");
}

#[test]
fn a_line_sent_at_any_moment_of_any_outage_arrives_once_or_is_marked_unsent() {
    type Outage = fn(&mut Game, ClientId);
    let outages: [(&str, Outage); 5] = [
        ("short stall", |game, ann| game.stall(ann, 4.0)),
        ("long stall", |game, ann| game.stall(ann, 14.0)),
        ("half open", Game::cut),
        ("broken", Game::break_off),
        ("broken and stalled", |game, ann| {
            game.break_off(ann);
            game.stall(ann, 3.0);
        }),
    ];
    for ((name, outage), lag) in outages.into_iter().flat_map(|it| [(it, 0), (it, 200)]) {
        for ann in [Options::player("Ann"), Options::spectator().watching_as("Ann")] {
            let mut game = Game::new(level(&plain()));
            let ann = game.join(Player::from(ann).lag(Lag::millis(lag)));
            let bob = game.join(Options::player("Bob").blind());
            game.session_mut(ann).say("line 0");
            game.run_ticks(3);
            outage(&mut game, ann);
            for (number, seconds) in (1..).zip([0.1, 0.3, 0.3, 0.2, 0.3, 1.0, 20.0]) {
                game.session_mut(ann).say(&format!("line {number}"));
                game.run_seconds(seconds);
            }
            let count = |client, start: &str, number| {
                let is_it =
                    |it: &&String| it.starts_with(start) && it.ends_with(&format!("line {number}"));
                chat_lines(&game, client).iter().filter(is_it).count()
            };
            for number in 0..=7 {
                let [arrived, echoed, marked] = [(bob, "Ann"), (ann, "Ann"), (ann, "*: Not sent")]
                    .map(|(it, start)| count(it, start, number));
                let case = format!("{name}, {lag} ms, line {number}: {:?}", chat_lines(&game, ann));
                assert!(echoed + marked == 1 && (echoed..=1).contains(&arrived), "{case}");
                // From line 5 on, the client knows of the outage and queues the line until it is
                // back.
                assert!(echoed == 1 || (number < 5 && name != "short stall"), "{case}");
            }
        }
    }
}

#[test]
fn a_line_that_the_server_refuses_or_never_gets_is_marked_unsent() {
    let (mut game, ann) = ann_in(&plain());
    for number in 0..=10 {
        game.session_mut(ann).say(&number.to_string());
    }
    game.run_seconds(4.0);
    assert_eq!(
        chat_lines(&game, ann)[10..],
        ["*: too many lines of chat; wait a moment", "*: Not sent: 10"]
    );
    game.stall(ann, 600.0);
    game.run_seconds(1.0);
    game.session_mut(ann).say("anyone?");
    game.run_seconds(135.0);
    assert_eq!(chat_lines(&game, ann)[12..], ["*: Not sent: anyone?"]);
}

#[test]
fn a_phrase_is_a_line_of_chat_and_shows_over_its_player_for_three_seconds_unless_muted() {
    let mut game = Game::new(level(&plain()));
    let couch = game.join(Options::player("Ann").and_player("Al"));
    let (bob, cy) = (game.join("Bob"), game.join("Cy"));
    let al = game.session(couch).couch().seat(Chair::ALL[1]).unwrap();
    game.session_mut(cy).mute(al.into(), true);
    game.session_mut(couch).say_phrase(Chair::ALL[1], Phrase::GoodGame);
    game.run_seconds(2.9);
    assert_eq!(chat_lines(&game, bob), ["Al: Good game!"]);
    let shown = [couch, bob, cy].map(|it| game.scene(it).phrase_of(al));
    assert_eq!(shown, [Some(Phrase::GoodGame), Some(Phrase::GoodGame), None]);
    game.run_seconds(0.3);
    assert_eq!(game.scene(bob).phrase_of(al), None);
}

#[test]
fn phrases_and_typed_lines_share_one_limit() {
    let (mut game, ann) = ann_in(&plain());
    let bob = game.join("Bob");
    for _ in 0..6 {
        game.session_mut(ann).say("hi");
        game.session_mut(ann).say_phrase(Chair::default(), Phrase::Wow);
    }
    game.run_ticks(5);
    assert_eq!(game.chat(bob).len(), 10);
    assert_eq!(chat_lines(&game, ann).last().unwrap(), "*: too many lines of chat; wait a moment");
}

#[test]
fn each_newcomer_gets_all_of_the_message_of_the_day_once() {
    let long = "wörd ".repeat(60);
    let motd = format!("Welcome!\r\n\n  Be kind\n{long}");
    let mut game = Game::with(Settings::new(level(&plain())).motd(motd), 0);
    let (ann, eve) = (game.join("Ann"), game.join(Options::spectator()));
    game.break_off(ann);
    game.run_seconds(2.0);
    assert_eq!(game.session(ann).stats().reconnections, 1);
    for client in [ann, eve] {
        let lines = Vec::from_iter(game.chat(client).iter().map(|line| &*line.text));
        assert_eq!(lines[..2], ["Welcome!", "Be kind"]);
        assert_eq!((lines.len(), &*lines[2..].join(" ")), (4, long.trim()));
    }
}
