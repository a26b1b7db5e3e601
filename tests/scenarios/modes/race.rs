//! The race: its countdown, places and times, and enemies and bricks that come back.

use stompede::harness::{ClientId, Game, Keys, Lag, Mode, Player, Settings, State};
use stompede::shared::{Cell, Phase};

use crate::support::{find, jump, level, position};

fn race_on(rows: &[&str]) -> Game {
    Game::with(Settings::new(level(rows)).then(level(&["S.G", "###"])).mode(Mode::Race), 0)
}

/// Joins Ann and Bob, and runs to the tick on which the race starts.
fn started_race(rows: &[&str]) -> (Game, ClientId, ClientId) {
    let mut game = race_on(rows);
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    game.run_until(4.0, |game| game.world().phase() == Phase::Playing);
    (game, ann, bob)
}

const STRAIGHT: [&str; 2] = ["S.o......C..........G", "#####################"];

#[test]
fn a_lone_player_practises_until_a_second_comes_and_then_both_wait_out_the_countdown() {
    let mut game = race_on(&STRAIGHT);
    let ann = game.join("Ann");
    game.hold(ann, Keys::RIGHT);
    game.run_seconds(2.0);
    assert_eq!((game.world().phase(), game.player(ann).checkpoint()), (Phase::Waiting, 1));
    let bob = game.connect(Player::named("Bob").lag(Lag::millis(250)));
    game.hold(bob, Keys::RIGHT);
    game.run_until(1.0, |game| game.world().phase() == Phase::Countdown);
    assert!(!game.world().has_taken(game.seat(ann).id(), Cell { x: 2, y: 0 }));
    game.run_ticks(179);
    assert_eq!((game.world().phase(), position(&game, ann)), (Phase::Countdown, (1.0, 0.0)));
    game.run_until(5.0, |game| game.world().phase() == Phase::Results);
    assert_eq!(game.seat(ann).time(), game.seat(bob).time(), "lag costs no time");
    assert!(game.world().standings(game.level()).iter().all(|standing| standing.place == 1));
}

#[test]
fn the_countdown_is_called_off_if_the_rival_leaves() {
    let mut game = race_on(&STRAIGHT);
    let (_, bob) = (game.join("Ann"), game.join("Bob"));
    game.leave(bob);
    game.run_seconds(4.0);
    assert_eq!(game.world().phase(), Phase::Waiting);
}

#[test]
fn places_follow_the_runners_and_times_are_to_the_tick() {
    let (mut game, ann, bob) = started_race(&STRAIGHT);
    let began = game.world().tick();
    let order = |game: &Game| {
        game.world().standings(game.level()).iter().map(|s| (s.place, s.seat)).collect::<Vec<_>>()
    };
    let seats = [ann, bob].map(|client| game.seat(client).id());
    game.hold(ann, Keys::RIGHT);
    game.run_seconds(1.0);
    assert_eq!(order(&game), [(1, seats[0]), (2, seats[1])]);
    let progress = game.world().standings(game.level())[0].progress;
    assert!(
        (f64::from(progress) / 1e4 - position(&game, ann).0 / 326.0).abs() < 0.02,
        "{progress}"
    );
    game.hold(bob, Keys::RIGHT | Keys::RUN);
    game.run_until(3.0, |game| game.player(bob).state() == State::Finished);
    assert_eq!(game.seat(bob).time().map(i64::from), Some(game.world().tick().since(began) + 1));
    assert_eq!(order(&game), [(1, seats[1]), (2, seats[0])]);
    game.run_until(3.0, |game| game.world().phase() == Phase::Results);
    assert_eq!([ann, bob].map(|client| game.seat(client).score()), [710, 1_010]);
    game.run_until(7.1, |game| game.level().width() == 3);
    assert_eq!((game.world().phase(), game.seat(bob).time()), (Phase::Countdown, None));
}

#[test]
fn the_rest_get_thirty_seconds_after_the_winner() {
    let (mut game, ann, bob) = started_race(&["S.G", "###"]);
    game.hold(ann, Keys::RIGHT);
    game.run_until(1.0, |game| game.player(ann).state() == State::Finished);
    assert_eq!(game.run_until(31.0, |game| game.world().phase() == Phase::Results), 1_800);
    assert_eq!(game.seat(bob).time(), None);
}

#[test]
fn each_runner_comes_back_at_their_own_checkpoint() {
    let (mut game, ann, bob) = started_race(&["S..C........G", "######......#"]);
    game.hold(ann, Keys::RIGHT);
    game.run_until(3.0, |game| game.player(ann).state() == State::Dead);
    game.hold(ann, Keys::NONE);
    game.place(bob, 140, 0);
    game.run_seconds(3.0);
    assert_eq!([ann, bob].map(|client| position(&game, client).0), [49.0, 1.0]);
}

#[test]
fn a_stomped_enemy_is_back_after_three_seconds_unless_someone_is_within_three_cells() {
    let (mut game, ann, _) =
        started_race(&["............", "............", "S......#w#.G", "############"]);
    for (x, is_near) in [(60, false), (70, true)] {
        game.place(ann, 129, 0);
        game.run_until(1.0, |game| find(game, "walker").unwrap().state() == State::Dead);
        game.place(ann, x, 32);
        game.run_ticks(179);
        assert!(find(&game, "walker").is_none());
        game.run_ticks(1);
        assert_eq!(find(&game, "walker").is_none(), is_near);
    }
    game.join("Cy");
    game.run_seconds(2.0);
    game.agree().unwrap();
    game.place(ann, 0, 32);
    assert_eq!(game.run_until(1.0, |game| find(game, "walker").is_some()), 1);
}

#[test]
fn broken_bricks_come_back_once_nobody_is_near() {
    let (mut game, ann, _) =
        started_race(&["#..........", "!......B...", "...........", "S.........G", "###########"]);
    jump(&mut game, ann);
    game.place(ann, 113, 48);
    game.run_ticks(5);
    jump(&mut game, ann);
    game.run_seconds(4.0);
    assert!(game.world().is_broken(Cell { x: 7, y: 1 }));
    game.place(ann, 20, 48);
    game.run_ticks(1);
    assert!(!game.world().is_broken(Cell { x: 7, y: 1 }));
}

#[test]
fn an_idle_player_in_a_one_tile_corridor_stops_nobody() {
    let (mut game, ann, bob) = started_race(&["##########", "S........G", "##########"]);
    game.place(bob, 64, 16);
    game.hold(ann, Keys::RIGHT);
    game.run_until(2.0, |game| game.player(ann).state() == State::Finished);
    assert_eq!(position(&game, bob), (64.0, 16.0));
}

#[test]
fn the_roster_has_everyones_ping() {
    let mut game = race_on(&STRAIGHT);
    let clients = [0, 100, 250]
        .map(|millis| (millis, game.join(Player::named("Ann").lag(Lag::millis(millis)))));
    game.run_seconds(5.0);
    for (millis, client) in clients {
        assert!(
            u64::from(game.seat(client).ping()).abs_diff(millis) <= 17,
            "{millis}: {:?}",
            game.seat(client)
        );
    }
}
