//! What friends do for each other in co-op.

use stompede::shared::{EventKind, Keys, Mode, State};

use crate::simulation::Simulation;
use crate::support::level;

const CHASM: [&str; 3] = [
    "..........#...................",
    "S.........#..o.$.............G",
    "####..########################",
];

#[test]
fn a_fallen_player_floats_through_walls_to_a_friend_before_or_just_after_respawning() {
    for wait in [5, 100] {
        let mut it = Simulation::coop(&CHASM, 2);
        it.place(1, 300, 16);
        it.place(0, 72, 30);
        it.run_until(60, |it| it.player(0).state() == State::Dead);
        it.run(wait);
        assert!(it.player(0).can_float(it.world.players()));
        it.hold_for(0, Keys::ACTION, 1);
        assert!(it.player(0).is_floating());
        it.run_until(120, |it| !it.player(0).is_floating());
        assert!(it.at(0) == it.at(1) && it.player(0).is_shielded());
        assert_eq!(it.world.coop_tally().map(|it| (it.deaths, it.assists)), Some((1, 1)));
    }
}

#[test]
fn nobody_floats_alone_in_a_race_or_without_having_died() {
    let race = Simulation::new(level(&CHASM), Mode::Race, &[], 2);
    for (mut it, dies) in
        [(Simulation::solo(&CHASM), true), (race, true), (Simulation::coop(&CHASM, 2), false)]
    {
        if dies {
            it.place(0, 72, 30);
            it.run_until(60, |it| it.player(0).state() == State::Dead);
        }
        it.run(2);
        it.hold_for(0, Keys::ACTION, 90);
        assert_eq!((it.count(0, |event| event == EventKind::Floated), it.at(0)), (0, (1.0, 16.0)));
    }
}

#[test]
fn a_floating_player_whose_last_friend_dies_goes_back_to_the_checkpoint() {
    let mut it = Simulation::coop(&CHASM, 2);
    it.place(0, 72, 30);
    it.run_until(60, |it| it.player(0).state() == State::Dead);
    it.place(1, 72, 40);
    it.hold_for(0, Keys::ACTION, 1);
    assert!(it.player(0).is_floating());
    it.run(120);
    assert_eq!(
        [0, 1].map(|player| (it.at(player), it.player(player).state())),
        [((1.0, 16.0), State::Idle); 2]
    );
}

#[test]
fn a_friend_who_holds_down_is_a_higher_springboard_than_any_jump() {
    let [standing, ducking] = [Keys::NONE, Keys::DOWN].map(|keys| {
        let mut it = Simulation::coop(&["S...G", "#####"], 2);
        it.hold(1, keys);
        it.hold(0, Keys::JUMP);
        it.place(0, 1, -30);
        let heights = (0..60).map(|_| {
            it.run(1);
            -it.at(0).1
        });
        heights.fold(0.0, f64::max)
    });
    assert!(standing < 5.0 * 16.0 && ducking > 7.0 * 16.0, "{standing} {ducking}");
}

#[test]
fn the_tally_adds_up_what_every_player_did() {
    let mut it = Simulation::coop(&CHASM, 2);
    for player in [0, 1] {
        it.place(player, 180, 16);
        it.hold_for(player, Keys::RIGHT, 60);
    }
    let tally = it.world.coop_tally().unwrap();
    assert_eq!((tally.coins, tally.gems, it.level.gem_count()), (2, 1, 1));
}
