//! When a score becomes final.

use stompede::harness::{ClientId, EventKind, Game, Keys, Mode, Phase, Settings, State};

use crate::support::{cells_of, duel, find, level};

fn race(rows: &[&str]) -> (Game, ClientId, ClientId) {
    let mut game = Game::with(Settings::new(level(rows)).mode(Mode::Race), 0);
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    game.run_until(4.0, |game| game.world().phase() == Phase::Playing);
    (game, ann, bob)
}

#[test]
fn a_coin_taken_during_the_results_is_worth_nothing() {
    let (mut game, ann, bob) = race(&["ooo...S..G", "##########"]);
    game.hold(ann, Keys::RIGHT);
    game.run_until(35.0, |game| game.world().phase() == Phase::Results);
    game.hold(bob, Keys::LEFT);
    game.run_seconds(3.0);
    let coins =
        game.event_kinds(bob, bob).into_iter().filter(|it| matches!(it, EventKind::TookCoin(_)));
    assert_eq!(coins.count(), 3);
    assert_eq!([ann, bob].map(|it| game.seat(it).score()), [1_000, 0]);
    assert_eq!(game.seat(bob).coins(), 0);
    game.agree().unwrap();
}

#[test]
fn a_shell_scores_for_its_kicker_only_until_they_finish() {
    let rows = ["S.......s......................ww#..G", "#####################################"];
    let scored_by_the_shell = |finishes: bool| {
        let (mut game, ann, _) = race(&rows);
        let shell = |game: &Game| *find(game, "shell").unwrap();
        game.place(ann, shell(&game).position().x.pixels() as i32, -24);
        game.run_until(2.0, |game| shell(game).state() == State::Hide);
        game.place(ann, shell(&game).position().x.pixels() as i32 - 40, 0);
        game.hold(ann, Keys::RIGHT);
        game.run_until(2.0, |game| shell(game).state() == State::Slide);
        game.hold(ann, Keys::NONE);
        game.place(ann, if finishes { 36 * 16 } else { 34 * 16 }, 0);
        game.run_ticks(2);
        assert_eq!(game.seat(ann).time().is_some(), finishes);
        let before = game.seat(ann).score();
        game.run_seconds(2.0);
        let defeats = game
            .event_kinds(ann, ann)
            .into_iter()
            .filter(|it| matches!(it, EventKind::Defeated(_)));
        assert_eq!(defeats.count(), 2);
        game.seat(ann).score() - before
    };
    assert_eq!([false, true].map(scored_by_the_shell), [100, 0]);
}

#[test]
fn a_coin_that_is_taken_in_the_tick_of_the_finish_counts() {
    let (mut game, ann, _) = race(&["S....oG", "#######"]);
    game.place(ann, 5 * 16 + 12, 0);
    game.run_ticks(1);
    assert!(game.seat(ann).time().is_some());
    assert_eq!(game.seat(ann).score(), 1_010);
}

#[test]
fn a_bomb_that_goes_off_after_an_arenas_round_is_worth_nothing() {
    let (mut game, ann, bob) = duel(&["S#S#..m"]);
    let (slime, home) = (find(&game, "slime").unwrap().id(), game.player(bob).cell().x * 16);
    game.run_until(9.0, |game| cells_of(game, "slime") == [(6, 0)]);
    game.tap(ann, Keys::ACTION);
    game.run_ticks(10);
    game.place(bob, 4 * 16, 0);
    game.tap(bob, Keys::ACTION);
    game.run_ticks(5);
    game.place(bob, home, 0);
    game.run_until(3.0, |game| game.world().phase() == Phase::Results);
    game.run_until(1.0, |game| game.event_kinds(bob, bob).contains(&EventKind::Defeated(slime)));
    assert_eq!(game.seat(bob).score(), 1_000);
}
