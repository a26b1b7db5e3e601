//! What each person in a room earns.

use stompede::harness::{Command, Options};
use stompede::shared::Phase;

use super::*;

fn first() -> LevelKey {
    LevelKey::campaign("clover-run")
}

#[test]
fn a_guest_keeps_the_level_and_the_gem_and_only_a_finisher_a_time_and_a_spectator_nothing() {
    let mut game = Game::with(campaign(), 0);
    let [ann, bob] = ["Ann", "Bob"].map(|name| join(&mut game, name, 0));
    let eve = join(&mut game, Options::spectator(), 0);
    enter(&mut game, ann);
    game.hold(ann, Keys::RIGHT);
    game.run_until(5.0, |game| game.seat(ann).time().is_some());
    let time = Earned::CampaignTime(first(), game.seat(ann).time().unwrap());
    wait_for(&mut game, Activity::Map, 12.0);
    let shared = [Earned::Gems(first(), 0b10), Earned::Cleared(first())];
    assert_eq!(game.session_mut(ann).take_earned(), [&shared[..], &[time]].concat());
    assert_eq!(game.session_mut(bob).take_earned(), shared);
    assert_eq!(game.session_mut(eve).take_earned(), []);
}

#[test]
fn a_gem_is_kept_by_its_identity_even_if_the_level_is_left_and_is_known_the_next_time() {
    let (mut game, mut progress) = (Game::with(campaign(), 0), Progress::new(short_level));
    let ann = join(&mut game, "Ann", 0);
    enter(&mut game, ann);
    game.run_ticks(5);
    game.place(ann, 0, 0);
    game.run_seconds(0.5);
    game.session_mut(ann).command(Command::Skip);
    game.run_seconds(1.0);
    let earned = game.session_mut(ann).take_earned();
    assert_eq!(earned, [Earned::Gems(first(), 0b01)]);
    progress.add(earned[0].clone());
    game.session_mut(ann).set_progress(&progress.into());
    enter(&mut game, ann);
    game.run_seconds(0.5);
    assert_eq!(
        (game.scene(ann).gems_found_before, game.world().gems_left(game.level())),
        (0b01, 0b11)
    );
}

#[test]
fn a_latecomer_earns_nothing_that_was_done_before_they_came() {
    let mut game = Game::with(campaign(), 0);
    let ann = join(&mut game, "Ann", 0);
    enter(&mut game, ann);
    game.hold(ann, Keys::RIGHT);
    game.run_until(5.0, |game| game.world().gems_left(game.level()) == 0b01);
    game.hold(ann, Keys::NONE);
    let bob = join(&mut game, "Bob", 0);
    game.hold(ann, Keys::RIGHT);
    game.run_until(12.0, |game| game.world().phase() == Phase::Results);
    let cy = join(&mut game, "Cy", 0);
    assert_eq!(game.session_mut(bob).take_earned(), [Earned::Cleared(first())]);
    assert_eq!(game.session_mut(cy).take_earned(), []);
}

#[test]
fn a_strangers_level_with_a_built_in_name_earns_nothing() {
    let stranger = |name: &str| Some(Level::from_rows(&["S.$.G", "#####"]).ok()?.renamed(name));
    let mut game = Game::with(campaign_of(stranger), 0);
    let ann = join(&mut game, "Ann", 0);
    enter(&mut game, ann);
    finish(&mut game, ann);
    assert_eq!(game.session_mut(ann).take_earned(), []);
}

#[test]
fn a_player_who_was_moved_by_hand_clears_the_level_with_no_time() {
    let mut game = Game::with(campaign(), 0);
    let ann = join(&mut game, "Ann", 0);
    enter(&mut game, ann);
    game.run_ticks(10);
    game.session_mut(ann).forfeit_time();
    finish(&mut game, ann);
    assert_eq!(
        game.session_mut(ann).take_earned(),
        [Earned::Gems(first(), 0b10), Earned::Cleared(first())]
    );
}

#[test]
fn a_level_that_is_played_with_a_computer_player_is_cleared_and_gives_no_time() {
    let mut game = Game::with(campaign().bots(1), 0);
    let ann = join(&mut game, "Ann", 0);
    enter(&mut game, ann);
    game.hold(ann, Keys::RIGHT);
    game.run_until(5.0, |game| game.seat(ann).time().is_some());
    wait_for(&mut game, Activity::Map, 12.0);
    let earned = game.session_mut(ann).take_earned();
    assert_eq!(earned, [Earned::Gems(first(), 0b10), Earned::Cleared(first())]);
}
