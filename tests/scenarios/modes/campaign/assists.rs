//! The second jump, no damage and the slower game.

use stompede::harness::{Lag, Options, State};
use stompede::shared::protocol::Chair;
use stompede::shared::{Assists, EventKind};

use super::*;
use crate::support::{ann_in, mispredicted_ticks, position};

const SECOND_JUMP: Assists = Assists { second_jump: true, ..NONE };
const NO_DAMAGE: Assists = Assists { no_damage: true, ..NONE };
const NONE: Assists =
    Assists { second_jump: false, no_damage: false, speed: stompede::shared::GameSpeed::ALL[0] };

fn at_percent(percent: i64) -> Assists {
    Assists { speed: percent.into(), ..NONE }
}

fn tall_room(name: &str) -> Option<Level> {
    let mut rows = vec!["........................"; 20];
    rows.extend(["S......................G", "########################"]);
    Some(Level::from_rows(&rows).ok()?.renamed(name))
}

fn spikes_and_a_pit(name: &str) -> Option<Level> {
    let rows = ["S..^^^^.......G", "#########.....#"];
    Some(Level::from_rows(&rows).ok()?.renamed(name))
}

/// Ann in the first level, after her respawn shield has run out.
fn ann_with(
    assists: Assists,
    level: fn(&str) -> Option<Level>,
    player: Player,
) -> (Game, ClientId) {
    let mut game = Game::with(campaign_of(level), 0);
    let ann = join(&mut game, player, 0);
    game.session_mut(ann).set_assists(Chair::default(), assists);
    enter(&mut game, ann);
    game.run_seconds(4.5);
    (game, ann)
}

/// Presses jump four times, a third of a second apart, and returns the pixels gained at the top.
fn height_of_repeated_jumps(game: &mut Game, client: ClientId) -> f64 {
    let (floor, mut gained) = (position(game, client).1, 0.0);
    for tick in 0..80 {
        game.hold(client, if tick % 20 < 18 { Keys::JUMP } else { Keys::NONE });
        game.run_ticks(1);
        gained = f64::max(gained, floor - position(game, client).1);
    }
    game.run_seconds(2.0);
    gained
}

fn ticks_in_five_seconds(game: &mut Game) -> i64 {
    let before = game.world().tick();
    game.run_seconds(5.0);
    game.world().tick().since(before)
}

#[test]
fn a_second_jump_doubles_the_height_once_for_each_landing_and_only_for_its_player() {
    let (mut game, ann) = ann_with(SECOND_JUMP, tall_room, Player::named("Ann"));
    let bob = join(&mut game, "Bob", 0);
    game.place(bob, 10 * 16, 20 * 16);
    game.run_seconds(0.5);
    let usual = height_of_repeated_jumps(&mut game, bob);
    for _ in 0..2 {
        let ratio = height_of_repeated_jumps(&mut game, ann) / usual;
        assert!((1.7..2.2).contains(&ratio), "{ratio}");
    }
    game.session_mut(ann).set_assists(Chair::default(), NONE);
    game.run_seconds(0.2);
    assert!((height_of_repeated_jumps(&mut game, ann) - usual).abs() < 6.0);
}

#[test]
fn with_no_damage_spikes_do_nothing_and_a_pit_still_returns_the_player() {
    for (assists, death) in [(NONE, EventKind::Spiked), (NO_DAMAGE, EventKind::Fell)] {
        let (mut game, ann) = ann_with(assists, spikes_and_a_pit, Player::named("Ann"));
        game.hold(ann, Keys::RIGHT);
        game.run_until(5.0, |game| game.player(ann).state() == State::Dead);
        game.run_seconds(0.2);
        let deaths = game.event_kinds(ann, ann).into_iter().filter(|it| it.is_death());
        assert_eq!(Vec::from_iter(deaths), [death]);
    }
}

#[test]
fn the_game_is_slower_only_while_its_player_is_the_only_person_and_is_predicted_exactly() {
    let player = Player::named("Ann").lag(Lag::millis(60));
    let (mut game, ann) = ann_with(at_percent(70), tall_room, player);
    join(&mut game, Options::spectator(), 0);
    assert_eq!(ticks_in_five_seconds(&mut game), 210);
    game.hold(ann, Keys::JUMP);
    assert_eq!(mispredicted_ticks(&mut game, ann, 1.5), []);
    assert!(game.session(ann).stats().margin <= 5, "the client's clock runs ahead");

    let bob = join(&mut game, "Bob", 0);
    assert_eq!(ticks_in_five_seconds(&mut game), 300);
    game.leave(bob);
    game.run_seconds(0.5);
    assert_eq!(ticks_in_five_seconds(&mut game), 210);
    game.agree().unwrap();
}

#[test]
fn a_slower_game_moves_its_player_on_every_frame() {
    let (mut game, ann) = ann_with(at_percent(50), tall_room, Player::named("Ann"));
    game.hold(ann, Keys::RIGHT);
    game.run_seconds(2.0);
    let mut last = game.drawn(ann, ann).x();
    let steps = Vec::from_iter((0..60).map(|_| {
        game.run_ticks(1);
        let x = game.drawn(ann, ann).x();
        x - std::mem::replace(&mut last, x)
    }));
    let mean = steps.iter().sum::<f64>() / 60.0;
    assert!(mean > 0.0 && steps.iter().all(|it| (it / mean - 1.0).abs() < 0.2), "{steps:?}");
}

#[test]
fn an_assist_that_was_on_for_a_moment_clears_the_level_and_sets_no_time() {
    for assists in [SECOND_JUMP, NO_DAMAGE, at_percent(90)] {
        let (mut game, ann) = ann_with(assists, short_level, Player::named("Ann"));
        game.session_mut(ann).set_assists(Chair::default(), NONE);
        finish(&mut game, ann);
        let level = || LevelKey::campaign("clover-run");
        let earned = [Earned::Gems(level(), 0b10), Earned::Cleared(level())];
        assert_eq!(game.session_mut(ann).take_earned(), earned);
    }
}

#[test]
fn a_newcomer_to_an_assisted_round_sets_no_time() {
    let (mut game, _) = ann_with(NO_DAMAGE, short_level, Player::named("Ann"));
    let bob = join(&mut game, "Bob", 0);
    finish(&mut game, bob);
    let earned = game.session_mut(bob).take_earned();
    assert_eq!(earned.last(), Some(&Earned::Cleared(LevelKey::campaign("clover-run"))));
}

#[test]
fn assists_do_nothing_outside_the_campaign() {
    let (mut game, ann) = ann_in(&["S..^^^^.G", "#########"]);
    let all = Assists { second_jump: true, no_damage: true, ..at_percent(50) };
    game.session_mut(ann).set_assists(Chair::default(), all);
    assert_eq!(ticks_in_five_seconds(&mut game), 300);
    assert!(!game.seat(ann).is_assisted());
    game.hold(ann, Keys::RIGHT);
    game.run_until(2.0, |game| game.player(ann).state() == State::Dead);
}

#[test]
fn assists_are_sent_again_to_a_server_that_has_restarted() {
    let (mut game, ann) = ann_with(NO_DAMAGE, short_level, Player::named("Ann"));
    game.restart_server(campaign(), 0.5);
    game.run_seconds(4.0);
    enter(&mut game, ann);
    assert_eq!(game.world().assists(game.seat(ann)), NO_DAMAGE);
}
