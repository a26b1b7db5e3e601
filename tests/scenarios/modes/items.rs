//! Race items.

use std::collections::BTreeSet;

use stompede::shared::{EventKind, Keys, Mode, RaceItem, State};

use crate::simulation::Simulation;
use crate::support::level;

fn track() -> [String; 2] {
    [format!("{:.<200}G", "S.........C"), "#".repeat(201)]
}

/// A race of four in which player 0 takes the checkpoint in this place, after waiting this long.
fn at_checkpoint(place: usize, wait: u32) -> Simulation {
    let mut it = Simulation::combat(&track(), 4);
    for rival in 1..place {
        it.place(rival, 161, 0);
        it.place(rival, 1_000 - 200 * rival as i32, 0);
    }
    it.run(wait);
    it.place(0, 161, 0);
    it
}

/// Player 0 holds this item, and can use it.
fn holding(item: RaceItem, place: usize) -> Simulation {
    let mut tries = (0..60).map(|wait| at_checkpoint(place, wait));
    let mut it = tries.find(|it| it.player(0).race_item() == Some(item)).unwrap();
    it.run(30);
    it
}

#[test]
fn the_leader_gets_only_weak_items_and_every_item_is_handed_out() {
    let [first, second, last] = [1, 2, 4].map(|place| {
        BTreeSet::from_iter(
            (0..40).map(|wait| at_checkpoint(place, wait).player(0).race_item().unwrap().name()),
        )
    });
    assert!(first.is_disjoint(&["hornet", "storm", "comet", "boost"].into()), "{first:?}");
    assert!(last.contains("comet") && !last.contains("trap") && !second.contains("comet"));
    assert_eq!((&(&first | &second) | &last).len(), RaceItem::ALL.len());
}

#[test]
fn a_prize_block_hands_one_out_but_only_with_combat() {
    for combat in ["on", "off"] {
        let level = level(&["?....", ".....", "S...G", "#####"]);
        let mut it = Simulation::new(level, Mode::Race, &[("combat", combat)], 2);
        it.hold_for(0, Keys::JUMP, 30);
        assert_eq!(it.player(0).race_item().is_some(), combat == "on");
    }
}

#[test]
fn a_trap_arms_after_20_ticks_or_more_and_stuns_a_rival_but_not_its_owner() {
    let mut it = holding(RaceItem::Trap, 1);
    it.hold_for(0, Keys::ACTION, 1);
    let x = it.first("trap").position().x.pixels() as i32;
    assert!(x < 161 && it.player(0).race_item().is_none());
    it.place(0, x, 0);
    it.place(1, x, 0);
    assert!(it.run_until(40, |it| it.stuns(1) == 1) >= 20);
    it.run(1);
    assert_eq!((it.stuns(0), it.all("trap").count()), (0, 0));
}

#[test]
fn a_hornet_stuns_the_leader_after_a_warning_unless_they_duck() {
    for ducks in [false, true] {
        let mut it = holding(RaceItem::Hornet, 4);
        it.hold_for(0, Keys::ACTION, 1);
        assert_eq!(
            [1, 2, 3].map(|rival| it.player(rival).threat().is_some()),
            [true, false, false]
        );
        it.hold(1, if ducks { Keys::DOWN } else { Keys::DOWN | Keys::RIGHT });
        assert!(it.run_until(90, |it| it.player(1).threat().is_none()) >= 20);
        assert_eq!(it.player(1).state() == State::Stunned, !ducks);
    }
}

#[test]
fn a_storm_stuns_everyone_ahead_and_nobody_behind() {
    let mut it = holding(RaceItem::Storm, 3);
    it.hold_for(0, Keys::ACTION, 90);
    assert_eq!([0, 1, 2, 3].map(|player| it.stuns(player)), [0, 1, 1, 0]);
}

#[test]
fn a_shield_blocks_one_stun() {
    let mut it = holding(RaceItem::Shield, 2);
    it.hold_for(0, Keys::ACTION, 1);
    for stuns in [0, 1] {
        it.pound_from(1, 190, -60);
        it.run(150);
        assert_eq!((it.count(0, |event| event == EventKind::Blocked), it.stuns(0)), (1, stuns));
    }
}

#[test]
fn a_boost_and_a_comet_are_faster_than_running_and_wear_off() {
    for (item, place) in [(RaceItem::Boost, 2), (RaceItem::Comet, 4)] {
        let mut it = holding(item, place);
        it.hold(0, Keys::ACTION | Keys::RIGHT);
        it.run(60);
        assert!(it.player(0).velocity().x.pixels_per_second() > 200.0);
        assert_eq!(it.player(0).star_ticks() > 0, item == RaceItem::Comet);
        it.run_until(600, |it| it.player(0).velocity().x.pixels_per_second() == 90.0);
    }
}
