//! A room with a lobby: points for places, starts apart, handicaps, the choice of items, and awards.

use stompede::content;
use stompede::shared::level::LevelKind;
use stompede::shared::{
    AwardKind, EventKind, Keys, Level, Mode, Phase, Power, RaceItem, WorldCommand,
};

use crate::simulation::{Simulation, seat};
use crate::support::{arena, level};

const COINS: [&str; 2] = ["....S.ooooo.G", "#############"];

fn finish(it: &mut Simulation, order: &[usize]) {
    order.iter().for_each(|&player| it.hold_for(player, Keys::RIGHT, 180));
}

#[test]
fn a_place_pays_the_same_in_a_race_an_arena_and_a_game_of_flags() {
    let rules = [("activities", "race,bomber,flags")];
    let mut it = Simulation::after_lobby(level(&COINS), Mode::Party, &rules, 2);
    let earned = |it: &Simulation| [0, 1].map(|player| it.seat(player).round_points());
    finish(&mut it, &[0, 1]);
    assert_eq!((earned(&it), it.seat(0).coins()), ([1_000, 700], 5));

    it.move_to(arena(&["S......S"]));
    it.hold_for(0, Keys::ACTION, 1);
    it.run_until(600, |it| it.world.phase() == Phase::Results);
    assert_eq!((earned(&it), it.scores()), ([700, 1_000], vec![1_700, 1_700]));
    let before = it.world.leaderboard_before_round();
    assert_eq!(
        Vec::from_iter(before.iter().map(|(place, it)| (*place, it.id()))),
        [(1, seat(0)), (2, seat(1))]
    );

    it.move_to(Level::versus_from_rows(&["PS.W.SP", "#######"]).unwrap());
    for keys in [Keys::RIGHT, Keys::LEFT].repeat(4) {
        it.hold_for(0, keys, 120);
    }
    assert_eq!((it.world.phase(), earned(&it)), (Phase::Results, [1_000, 700]));
}

#[test]
fn five_players_stand_apart_at_the_start_of_every_built_in_level() {
    for name in content::names_of(LevelKind::Platform) {
        let it = Simulation::after_lobby(content::level(name).unwrap().level, Mode::Race, &[], 5);
        let mut xs = Vec::from_iter((0..5).map(|player| it.at(player).0));
        xs.sort_by(f64::total_cmp);
        assert!(xs.windows(2).all(|pair| pair[1] - pair[0] >= 10.0), "{name}: {xs:?}");
        assert!(it.world.seats().iter().all(|it| !it.is_assisted()), "{name}");
    }
}

#[test]
fn the_leader_starts_furthest_back_and_only_one_who_is_ahead_of_the_start_is_assisted() {
    let rules = [("activities", "race")];
    let mut it = Simulation::after_lobby(level(&COINS), Mode::Party, &rules, 3);
    finish(&mut it, &[1, 0, 2]);
    it.move_to(level(&COINS));
    let start = it.level.start().x.pixels();
    assert_eq!([2, 0, 1].map(|player| it.at(player).0 - start), [0.0, -16.0, -32.0]);
    assert!(it.world.seats().iter().all(|it| !it.is_assisted()));

    it.move_to(level(&[".S......G", ".########"]));
    assert_eq!([2, 0, 1].map(|player| it.seat(player).is_assisted()), [true, true, false]);
}

#[test]
fn a_handicap_makes_a_player_big_again_after_a_death_and_equips_them_in_an_arena() {
    let mut it = Simulation::after_lobby(level(&COINS), Mode::Race, &[], 2);
    it.step(vec![WorldCommand::Handicap(seat(0), true)]);
    assert_eq!([0, 1].map(|player| it.player(player).power()), [Power::Big, Power::Small]);
    it.step(vec![WorldCommand::Respawn(seat(0))]);
    it.run_until(60, |it| it.player(0).power() == Power::Small);
    it.run_until(300, |it| it.player(0).power() == Power::Big);
    it.step(vec![WorldCommand::Handicap(seat(0), false)]);
    assert_eq!([0, 1].map(|player| it.seat(player).is_assisted()), [true, false]);

    it.step(vec![WorldCommand::Handicap(seat(1), true)]);
    it.move_to(arena(&["S......S"]));
    it.run(60);
    let [plain, helped] = [0, 1].map(|player| it.player(player).bomber_stats().unwrap());
    assert_eq!((helped.bombs, helped.speed), (plain.bombs + 1, plain.speed + 1));
}

#[test]
fn only_the_items_that_the_rule_names_are_handed_out() {
    let handed_out = |items| {
        let track = level(&["S.C.C.C...G", "###########"]);
        let mut it = Simulation::new(track, Mode::Race, &[("combat", "on"), ("items", items)], 4);
        finish(&mut it, &[0, 1, 2, 3]);
        let item = |kind| if let EventKind::GotRaceItem(item) = kind { Some(item) } else { None };
        Vec::from_iter(it.events.iter().filter_map(|event| item(event.deed)))
    };
    assert_eq!(handed_out("comet,kick"), [RaceItem::Comet; 4]);
    assert_eq!(handed_out("none"), []);
}

#[test]
fn crates_hold_only_the_pickups_that_the_rule_names() {
    let dropped = |items, seed| {
        let mut it =
            Simulation::new(arena(&["S.B", "...", "..."]), Mode::Bomber, &[("items", items)], 1);
        it.hold_for(0, Keys::ACTION, 1);
        let loot = WorldCommand::Reveal(stompede::shared::HiddenLoot::new(seed));
        (0..240).for_each(|_| it.step(vec![loot.clone()]));
        it.all("pickup").find_map(|it| it.pickup()).map(|item| item.name())
    };
    let names = |items| {
        std::collections::BTreeSet::from_iter((0..40).filter_map(|seed| dropped(items, seed)))
    };
    assert!(names("all").len() > 2);
    assert_eq!(Vec::from_iter(names("bomb,trap")), ["bomb"]);
}

#[test]
fn the_podium_gives_everyone_an_award_for_something_that_they_did() {
    let mut it = Simulation::after_lobby(level(&COINS), Mode::Party, &[], 4);
    for _ in 0..3 {
        it.hold_for(1, Keys::JUMP, 5);
        it.run(60);
    }
    it.step(vec![WorldCommand::SitOut(seat(3), true)]);
    finish(&mut it, &[0]);
    it.run_until(31 * 60, |it| it.world.phase() == Phase::Results);
    let awards = it.world.at_podium().1.awards();
    let awards = Vec::from_iter(awards.iter().map(|it| (it.kind, it.count, it.is_best)));
    use AwardKind::*;
    assert_eq!(
        awards,
        [(Wins, 1, true), (Jumps, 3, true), (Rounds, 1, false), (Arrived, 0, false)]
    );
}
