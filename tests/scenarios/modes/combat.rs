//! What rivals do to each other in a round with combat.

use stompede::shared::{EventKind, Keys, Mode, Power, State};

use crate::simulation::Simulation;
use crate::support::level;

const FIELD: [&str; 7] = [
    "..............................",
    "..............................",
    "!.!...........................",
    "..............................",
    "..............................",
    ".S...........................G",
    "##############################",
];

fn in_race(rules: &[(&str, &str)], players: usize) -> Simulation {
    Simulation::new(level(&FIELD), Mode::Race, rules, players)
}

#[test]
fn a_shock_stuns_a_rival_within_three_cells_for_half_a_second() {
    let mut it = Simulation::combat(&FIELD, 3);
    it.place(1, 260, 80);
    it.place(2, 264, 80);
    it.pound_from(0, 200, 16);
    it.run_until(40, |it| it.player(1).state() == State::Stunned);
    it.hold(1, Keys::RIGHT | Keys::JUMP);
    assert_eq!(it.run_until(60, |it| it.player(1).state() != State::Stunned), 30);
    assert_eq!((it.at(1), it.stuns(2), it.stuns(0)), ((260.0, 80.0), 0, 0));
}

#[test]
fn a_shock_misses_one_who_jumps_a_teammate_and_everyone_without_combat() {
    let stuns = |mut it: Simulation, victim: usize, jumps: bool| {
        it.place(victim, 230, 80);
        it.pound_from(0, 200, 16);
        it.run(15);
        it.hold_for(victim, if jumps { Keys::JUMP } else { Keys::NONE }, 45);
        it.stuns(victim)
    };
    let teams = [("combat", "on"), ("teams", "2")];
    assert_eq!(stuns(in_race(&teams, 3), 1, false), 1);
    assert_eq!(stuns(in_race(&teams, 3), 1, true), 0);
    assert_eq!(stuns(in_race(&teams, 3), 2, false), 0);
    assert_eq!(stuns(in_race(&[], 3), 1, false), 0);
    let mut coop = Simulation::new(level(&FIELD), Mode::Coop, &teams, 3);
    coop.run(130);
    assert_eq!(stuns(coop, 1, false), 0);
}

#[test]
fn a_stream_of_acorns_leaves_a_rival_free_for_most_of_the_time() {
    let mut it = Simulation::combat(&FIELD, 2);
    for x in [1, 33] {
        it.place(0, x, 80);
        it.hold_for(0, Keys::JUMP, 40);
        it.place(0, x, 16);
        it.run(40);
    }
    assert_eq!(it.player(0).power(), Power::Thrower);
    it.place(0, 100, 80);
    it.place(1, 130, 80);
    let mut stunned = 0;
    for tick in 0..600 {
        it.hold_for(0, if tick % 4 == 0 { Keys::ACTION } else { Keys::NONE }, 1);
        stunned += u32::from(it.player(1).state() == State::Stunned);
    }
    assert!(it.stuns(1) >= 3 && stunned <= 200, "{} {stunned}", it.stuns(1));
}

#[test]
fn a_stomp_counts_half_a_cell_beside_a_head_and_also_on_a_rival_who_is_immune() {
    let mut it = Simulation::combat(&FIELD, 2);
    it.place(1, 200, 80);
    for (x, stomps) in [(223, 0), (221, 1), (179, 2)] {
        it.place(0, x, 40);
        it.run(18);
        assert_eq!(it.count(0, |event| matches!(event, EventKind::StompedRival(_))), stomps);
    }
    assert_eq!(it.stuns(1), 1);
}
