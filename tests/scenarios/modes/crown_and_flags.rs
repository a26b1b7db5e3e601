//! The two modes that are played on a versus map.

use stompede::shared::{EventKind, Keys, Level, Mode, Phase};

use crate::simulation::{Simulation, seat};

fn playing(mode: Mode, rules: &[(&str, &str)], players: usize) -> Simulation {
    let rows = ["P.S.S.....W.......S.S.P", "#############..########"];
    Simulation::new(Level::versus_from_rows(&rows).unwrap(), mode, rules, players)
}

fn holder(it: &Simulation, kind: &'static str) -> Option<usize> {
    let id = it.all(kind).find_map(|it| it.holder())?;
    Some(id.number() as usize - 1)
}

#[test]
fn each_mode_has_only_its_own_objectives_and_players_start_apart() {
    let (crown, flags) = (playing(Mode::Crown, &[], 4), playing(Mode::Flags, &[], 4));
    assert_eq!(
        [&crown, &flags].map(|it| (it.all("crown").count(), it.all("flag").count())),
        [(1, 0), (0, 2)]
    );
    assert_eq!([0, 1, 2, 3].map(|player| crown.player(player).cell().x), [2, 20, 4, 18]);
    assert_eq!([0, 1, 2, 3].map(|player| flags.player(player).cell().x), [2, 20, 4, 18]);
    assert_eq!(
        [0, 1, 2, 3].map(|player| flags.seat(player).team().unwrap().number()),
        [1, 2, 1, 2]
    );
}

#[test]
fn a_stomp_or_a_shock_drops_the_crown_and_the_attacker_gets_it_first() {
    for pounds in [false, true] {
        let mut it = playing(Mode::Crown, &[], 2);
        it.place(0, 160, 0);
        assert_eq!(holder(&it, "crown"), Some(0));
        it.place(1, 160, -50);
        it.hold_for(1, if pounds { Keys::DOWN | Keys::JUMP } else { Keys::NONE }, 1);
        it.run_until(60, |it| holder(it, "crown").is_none());
        assert!(it.run_until(90, |it| holder(it, "crown").is_some()) >= 20);
        assert_eq!(holder(&it, "crown"), Some(1));
    }
}

#[test]
fn a_crown_goes_back_to_its_place_from_a_pit_and_after_its_holder_leaves() {
    let mut it = playing(Mode::Crown, &[], 3);
    let home = it.first("crown").position();
    it.place(0, 160, 0);
    it.place(0, 216, 16);
    it.run_until(60, |it| it.first("crown").is_at_home());
    assert_eq!(it.first("crown").position(), home);
    it.place(1, 160, 0);
    it.place(1, 120, 0);
    it.step(vec![stompede::shared::WorldCommand::Leave(seat(1))]);
    it.run_until(600, |it| it.first("crown").is_at_home());
}

#[test]
fn the_longest_hold_wins_and_only_places_pay() {
    let mut it = playing(Mode::Crown, &[], 3);
    it.place(2, 160, 0);
    it.run(100);
    it.place(2, 216, 16);
    it.run(60);
    it.place(1, 160, 0);
    it.run_until(50 * 60, |it| it.world.phase() == Phase::Results);
    it.run(100);
    assert_eq!(it.scores(), [500, 1_000, 700]);
}

#[test]
fn teammates_add_up_their_time_and_are_paid_alike() {
    let mut it = playing(Mode::Crown, &[("teams", "2")], 4);
    for (player, ticks) in [(0, 300), (1, 200), (3, 200)] {
        it.place(player, 160, 0);
        it.run(ticks);
        it.place(player, 216, 16);
        it.run(60);
    }
    it.run_until(120 * 60, |it| it.world.phase() == Phase::Results);
    assert_eq!(it.scores(), [700, 1_000, 700, 1_000]);
}

#[test]
fn a_flag_is_captured_only_while_the_own_one_is_home_and_a_touch_returns_a_dropped_one() {
    let mut it = playing(Mode::Flags, &[], 2);
    let captures = |it: &Simulation| it.count(0, |event| matches!(event, EventKind::Captured(_)));
    it.place(0, 0, 0);
    assert_eq!(holder(&it, "flag"), None);
    it.place(0, 352, 0);
    it.place(1, 0, 0);
    it.place(1, 100, 0);
    it.place(0, 0, 0);
    it.run(10);
    assert!(captures(&it) == 0 && it.player(0).is_carrying() && it.player(1).is_carrying());
    it.place(0, 100, -40);
    it.run_until(150, |it| it.first("flag").is_at_home());
    it.place(0, 0, 0);
    it.run(2);
    assert!(captures(&it) == 1 && it.all("flag").all(|flag| flag.is_at_home()));
}

#[test]
fn three_captures_win_for_the_whole_team() {
    let mut it = playing(Mode::Flags, &[], 4);
    for player in [1, 3, 1] {
        assert_eq!(it.world.phase(), Phase::Playing);
        it.place(player, 0, 0);
        it.place(player, 352, 0);
        it.run(2);
    }
    assert_eq!((it.world.phase(), it.scores()), (Phase::Results, vec![400, 1_000, 400, 1_000]));
}

#[test]
fn a_round_in_which_nobody_moves_is_over_within_three_minutes_and_is_a_tie() {
    for mode in [Mode::Crown, Mode::Flags] {
        let mut it = playing(mode, &[], 2);
        it.run_until(170 * 60, |it| it.world.is_over());
        assert_eq!(it.scores(), [1_000, 1_000]);
    }
}
