//! The rules `rounds`, `wins` and `time`.

use stompede::shared::{Activity, Keys, Level, Mode, NextRound, Phase, WorldCommand};

use crate::simulation::{Simulation, seat};
use crate::support::{arena, level};

const TRACK: [&str; 2] = ["....S...G", "#########"];

fn level_for(mode: Mode) -> Level {
    match mode {
        Mode::Bomber => arena(&["S.......", "........", ".......S"]),
        Mode::Crown | Mode::Flags => Level::versus_from_rows(&["PS.W.SP", "#######"]).unwrap(),
        _ => level(&TRACK),
    }
}

#[test]
fn the_time_rule_ends_a_round_of_any_mode() {
    for mode in [Mode::Coop, Mode::Race, Mode::Bomber, Mode::Crown, Mode::Flags, Mode::Stampede] {
        let mut it = Simulation::new(level_for(mode), mode, &[("time", "2")], 2);
        it.run_until(200, |it| it.world.phase() == Phase::Results);
        assert!((118..=121).contains(&it.world.clock()), "{mode:?}: {}", it.world.clock());
    }
}

#[test]
fn an_arenas_walls_close_in_time_for_the_limit_and_those_who_survive_it_are_tied() {
    let it = Simulation::new(level_for(Mode::Bomber), Mode::Bomber, &[("time", "100")], 2);
    assert_eq!(it.world.ticks_until_walls().map(|ticks| ticks.div_ceil(60)), Some(60));

    let mut it = Simulation::new(level_for(Mode::Bomber), Mode::Bomber, &[("time", "1")], 2);
    it.run_until(100, |it| it.world.phase() == Phase::Results);
    assert_eq!((it.world.winner(), it.scores()), (None, vec![1_000, 1_000]));
}

#[test]
fn a_race_that_runs_out_of_time_pays_by_how_far_each_player_got() {
    let mut it = Simulation::new(level(&TRACK), Mode::Race, &[("time", "2")], 2);
    it.hold_for(1, Keys::RIGHT, 15);
    it.run_until(200, |it| it.world.phase() == Phase::Results);
    assert_eq!((it.seat(1).time(), it.scores()), (None, vec![700, 1_000]));
}

#[test]
fn without_a_lobby_only_a_party_has_a_last_round_unless_the_rounds_rule_gives_one() {
    let after_each_round = |mode, rules| {
        let mut it = Simulation::new(level(&TRACK), mode, rules, 2);
        [(); 6].map(|()| {
            it.step(vec![WorldCommand::Skip]);
            let is_last = it.world.next_round() == NextRound::Podium;
            it.move_to(level(&TRACK));
            is_last
        })
    };
    assert_eq!(after_each_round(Mode::Race, &[]), [false; 6]);
    assert_eq!(after_each_round(Mode::Party, &[]), [false, false, false, false, false, true]);
    assert_eq!(after_each_round(Mode::Race, &[("rounds", "2")])[..2], [false, true]);
}

#[test]
fn a_match_ends_at_the_wins_rule_and_its_podium_ranks_by_wins() {
    let pit = || arena(&["S......S"]);
    let mut it = Simulation::after_lobby(pit(), Mode::Bomber, &[("wins", "2")], 2);
    for (loser, next) in
        [(1, NextRound::NextLevel), (0, NextRound::NextLevel), (0, NextRound::Podium)]
    {
        it.hold_for(loser, Keys::ACTION, 1);
        it.run_until(600, |it| it.world.phase() == Phase::Results);
        assert_eq!(it.world.next_round(), next);
        if next != NextRound::Podium {
            it.move_to(pit());
        }
    }
    let (_, podium) = it.world.at_podium();
    let leaders = Vec::from_iter(podium.leaderboard().iter().map(|(_, it)| (it.id(), it.wins())));
    assert_eq!(leaders, [(seat(1), 2), (seat(0), 1)]);
    assert_eq!(podium.next_round(), NextRound::Lobby);
    assert_eq!(podium.at_lobby().1.activity(), Activity::Lobby);
}

#[test]
fn a_skipped_round_pays_nothing_for_places() {
    let mut it = Simulation::after_lobby(level(&TRACK), Mode::Party, &[], 2);
    it.step(vec![WorldCommand::Skip]);
    assert!(it.world.is_over());
    assert_eq!(it.scores(), [0, 0]);
}
