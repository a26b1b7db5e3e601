//! The lobby: waiting, starting, coming back, and which levels a room with one plays.

use stompede::harness::{ClientId, Game, Keys, Mode, Settings};
use stompede::shared::protocol::Command;
use stompede::shared::{Activity, Phase, RoomRules};

use super::party::{ballots, run_to_phase, settings};
use crate::support::position;

fn lobby(settings: Settings, rules: &[(&str, &str)]) -> (Game, ClientId, ClientId) {
    let rules = RoomRules::default().with_all([&[("afk", "0")], rules].concat()).unwrap();
    let mut game = Game::with(settings.with_lobby(true).room_rules(rules), 0);
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    (game, ann, bob)
}

/// Starts a game and skips through it. Returns the titles of its rounds.
fn skip_through_a_game(game: &mut Game, owner: ClientId) -> Vec<String> {
    game.session_mut(owner).command(Command::Start);
    game.run_until(5.0, |game| game.world().activity() != Activity::Lobby);
    let mut titles = Vec::new();
    while game.world().activity() != Activity::Lobby {
        assert!(titles.len() < 20, "{titles:?}");
        if !game.world().activity().is_interlude() {
            titles.push(game.level().title().into());
        }
        game.session_mut(owner).command(Command::Skip);
        game.run_seconds(1.5);
    }
    titles
}

#[test]
fn a_party_waits_in_the_lobby_until_it_is_started_and_returns_there_from_the_podium() {
    let (mut game, ann, bob) = lobby(settings(), &[("rounds", "1")]);
    for client in [ann, bob] {
        game.tap(client, Keys::ACTION);
    }
    game.run_seconds(40.0);
    assert_eq!((game.world().activity(), game.world().mode()), (Activity::Lobby, Mode::Party));
    assert!(game.seat(ann).is_ready() && game.seat(bob).is_ready());

    game.session_mut(ann).command(Command::Start);
    assert_eq!(run_to_phase(&mut game, Activity::Vote, Phase::Waiting) / 60, 3);
    run_to_phase(&mut game, Activity::Race, Phase::Playing);
    game.hold(bob, Keys::RIGHT);
    run_to_phase(&mut game, Activity::Podium, Phase::Results);
    assert_eq!([ann, bob].map(|it| game.seat(it).score()), [700, 1_000]);
    assert_eq!(game.world().awards().len(), 2);
    run_to_phase(&mut game, Activity::Lobby, Phase::Waiting);
    game.run_seconds(40.0);
    assert_eq!((game.world().activity(), game.seat(bob).score()), (Activity::Lobby, 0));
    game.agree().unwrap();
}

#[test]
fn choosing_a_mode_or_teams_in_the_lobby_starts_nothing_and_moves_nobody() {
    let (mut game, ann, bob) = lobby(settings(), &[]);
    game.tap(bob, Keys::ACTION);
    game.hold(bob, Keys::RIGHT);
    game.run_seconds(0.3);
    game.hold(bob, Keys::NONE);
    game.run_seconds(1.0);
    let before = position(&game, bob);
    game.session_mut(ann).command(Command::Play(Some(Mode::Race), Some("C".into())));
    game.session_mut(ann).command(Command::Rules(vec![("teams".into(), "2".into())]));
    game.run_seconds(5.0);
    assert_eq!((game.world().activity(), game.world().mode()), (Activity::Lobby, Mode::Race));
    assert_eq!((position(&game, bob), game.seat(bob).is_ready()), (before, true));
    let teams = [ann, bob].map(|it| game.seat(it).team().unwrap());
    assert_ne!(teams[0], teams[1]);

    game.session_mut(ann).command(Command::Start);
    run_to_phase(&mut game, Activity::Race, Phase::Playing);
    assert_eq!(game.level().title(), "C");
    assert_eq!([ann, bob].map(|it| game.seat(it).team().unwrap()), teams);
}

#[test]
fn no_level_comes_twice_while_another_is_unplayed_even_in_the_next_game() {
    for mode in [Mode::Party, Mode::Race, Mode::Coop] {
        let (mut game, ann, _) = lobby(settings(), &[("activities", "race"), ("rounds", "3")]);
        game.session_mut(ann).command(Command::Play(Some(mode), None));
        let mut played = [(); 3].map(|()| skip_through_a_game(&mut game, ann)).concat();
        assert_eq!(played.len(), 9);
        for cycle in played.chunks_exact_mut(4) {
            cycle.sort();
            assert_eq!(cycle, ["A", "B", "C", "D"], "{mode:?}");
        }
    }
}

#[test]
fn the_levels_rule_narrows_only_the_kinds_of_level_that_it_names() {
    let (mut game, ann, _) = lobby(settings(), &[("levels", "D, B")]);
    game.session_mut(ann).command(Command::Start);
    run_to_phase(&mut game, Activity::Vote, Phase::Waiting);
    assert_eq!(ballots(&game), ["B", "D"]);
    run_to_phase(&mut game, Activity::Race, Phase::Playing);
    game.session_mut(ann).command(Command::Skip);
    run_to_phase(&mut game, Activity::Vote, Phase::Waiting);
    assert_eq!(ballots(&game), ["Pit", "Hole"]);
}

#[test]
fn a_level_that_is_added_later_takes_turns_with_one_that_was_played_often() {
    let (mut game, ann, _) = lobby(settings(), &[("levels", "A"), ("rounds", "4")]);
    game.session_mut(ann).command(Command::Play(Some(Mode::Race), None));
    assert_eq!(skip_through_a_game(&mut game, ann), ["A"; 4]);
    game.session_mut(ann).command(Command::Rules(vec![("levels".into(), "A,B".into())]));
    assert_eq!(skip_through_a_game(&mut game, ann), ["B", "A", "B", "A"]);
}

#[test]
fn a_lone_player_in_a_match_of_arenas_gets_back_to_the_lobby() {
    for (rounds, expected) in [("auto", 1), ("2", 2)] {
        let (mut game, ann, bob) = lobby(settings(), &[("rounds", rounds)]);
        game.leave(bob);
        game.session_mut(ann).command(Command::Play(Some(Mode::Bomber), None));
        assert_eq!(skip_through_a_game(&mut game, ann).len(), expected);
    }
}
