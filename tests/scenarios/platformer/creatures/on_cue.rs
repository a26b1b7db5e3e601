//! The creatures that a player sets off.

use stompede::shared::{Cell, EventKind, Keys, State};

use super::scene;

const SKY: &str = "";

#[test]
fn a_hedgehog_can_be_stomped_only_while_a_shock_has_turned_it_over() {
    let rows = [SKY, SKY, SKY, SKY, "S.......h....G", "##...#.###..##"];
    let mut it = scene(&rows, 1);
    it.drop_on("hedgehog");
    assert_eq!((it.stomps(), it.deaths()), (0, 1));

    for (wait, stomps) in [(200, 1), (250, 0)] {
        let mut it = scene(&rows, 1);
        it.run_until(200, |it| it.cell_of("hedgehog").0 < 7.2);
        it.pound_from(0, 80, 16);
        it.await_pose("hedgehog", State::Stunned);
        it.run(wait);
        it.drop_on("hedgehog");
        assert_eq!((it.stomps(), it.deaths()), (stomps, 1 - stomps));
    }
}

#[test]
fn a_creature_that_paces_crosses_slopes_and_turns_at_a_ledge() {
    let mut it = scene(&[SKY, r"S...../#\.h.uUDd...G", "##..#############..#"], 1);
    let (mut left, mut right) = (f64::MAX, 0.0f64);
    for _ in 0..900 {
        it.run(1);
        (left, right) = (left.min(it.cell_of("hedgehog").0), right.max(it.cell_of("hedgehog").0));
    }
    assert_eq!((left.round(), right.round()), (4.0, 16.0));
}

#[test]
fn a_baited_boar_breaks_bricks_and_can_be_stomped_once_a_wall_has_dazed_it() {
    let rows = [SKY, SKY, "..#..B", "S.#..B......b.#G", "################"];
    let mut it = scene(&rows, 1);
    it.drop_on("boar");
    assert_eq!((it.stomps(), it.count(0, |it| it == EventKind::Bounced)), (0, 1));

    let mut it = scene(&rows, 1);
    it.run_until(600, |it| it.cell_of("boar").0 > 11.0);
    it.place(0, 100, 48);
    it.await_pose("boar", State::Warn);
    it.place(0, 0, 48);
    assert_eq!(it.await_pose("boar", State::Attack), 35);
    it.await_pose("boar", State::Stunned);
    assert!([2, 3].into_iter().all(|y| it.world.is_broken(Cell { x: 5, y })));
    it.drop_on("boar");
    assert_eq!((it.stomps(), it.deaths()), (1, 0));
}

#[test]
fn a_boar_that_is_teased_from_across_a_pit_never_falls_in() {
    let mut it = scene(&[SKY, "S......b...G", "###..#######"], 1);
    for _ in 0..12 {
        it.await_pose("boar", State::Attack);
        it.await_pose("boar", State::Skid);
    }
    assert_eq!((it.cell_of("boar").0.round(), it.cell_of("boar").1), (5.0, 2.0));
}

#[test]
fn a_bat_swoops_at_where_a_player_was_and_goes_back_to_its_ceiling() {
    let rows = [
        "##################",
        "............v",
        SKY,
        SKY,
        "S................G",
        "##################",
    ];
    for (keys, deaths) in [(Keys::NONE, 1), (Keys::LEFT, 0)] {
        let mut it = scene(&rows, 1);
        let home = it.cell_of("bat");
        it.place(0, 112, 64);
        it.hold(0, keys);
        it.await_pose("bat", State::Warn);
        assert_eq!(it.await_pose("bat", State::Attack), 30);
        it.await_pose("bat", State::Return);
        assert_eq!((it.cell_of("bat").0.round(), it.deaths()), (7.0, deaths));
        it.await_pose("bat", State::Rest);
        assert_eq!(it.cell_of("bat"), home);
    }
}

#[test]
fn a_bat_does_not_see_through_a_floor() {
    let mut it = scene(&["..v", SKY, "######", "S....G", "######"], 1);
    for _ in 0..200 {
        it.run(1);
        assert_eq!(it.first("bat").state(), State::Idle);
    }
}

#[test]
fn a_mole_catches_a_player_who_stands_and_not_one_who_walks_over_it() {
    let rows = [SKY, "S.................n....................G", &"#".repeat(40)];
    let mut it = scene(&rows, 1);
    it.place(0, 200, 16);
    it.await_pose("mole", State::Warn);
    assert_eq!((it.deaths(), it.await_pose("mole", State::Attack), it.deaths()), (0, 30, 1));

    let mut it = scene(&rows, 1);
    it.hold(0, Keys::RIGHT);
    it.await_pose("mole", State::Attack);
    it.run_until(400, |it| it.player(0).state() == State::Finished);
    assert_eq!(it.deaths(), 0);
}

#[test]
fn a_spider_drops_to_a_players_height_and_climbs_again() {
    let mut it = scene(
        &[
            "############",
            "........e",
            SKY,
            SKY,
            SKY,
            ".....##",
            SKY,
            "S..........G",
            "############",
        ],
        1,
    );
    let home = it.cell_of("spider");
    it.place(0, 96, 64);
    it.await_pose("spider", State::Warn);
    assert_eq!(it.await_pose("spider", State::Fall), 24);
    it.await_pose("spider", State::Attack);
    assert_eq!((it.cell_of("spider").0, it.cell_of("spider").1.round()), (home.0, 5.0));
    it.await_pose("spider", State::Rest);
    assert_eq!((it.cell_of("spider"), it.deaths()), (home, 0));
}

#[test]
fn an_icicle_hits_a_walker_misses_a_runner_and_grows_back() {
    let rows = [
        "####################",
        "..........i",
        SKY,
        SKY,
        SKY,
        "S..................G",
        "####################",
    ];
    for (keys, deaths) in [(Keys::RIGHT, 1), (Keys::RIGHT | Keys::RUN, 0)] {
        let mut it = scene(&rows, 1);
        let home = it.cell_of("icicle");
        it.hold(0, keys);
        it.await_pose("icicle", State::Warn);
        assert_eq!(it.await_pose("icicle", State::Fall), 24);
        it.await_pose("icicle", State::Burst);
        it.hold(0, Keys::NONE);
        assert_eq!(it.await_pose("icicle", State::Idle), 130);
        assert_eq!((it.cell_of("icicle"), it.deaths()), (home, deaths));
    }
}

const CHASE: [&str; 5] = [
    SKY,
    SKY,
    SKY,
    "S..O......................B..........#..G",
    "##################....###################",
];

#[test]
fn a_boulder_flattens_one_who_walks_past_it_and_is_back_for_the_next() {
    let mut it = scene(&[SKY, SKY, &format!("{:.<59}G", "S..O"), &"#".repeat(60)], 1);
    for deaths in [1, 2] {
        it.hold(0, Keys::RIGHT);
        it.await_pose("boulder", State::Warn);
        assert_eq!(it.await_pose("boulder", State::Run), 40);
        it.run_until(300, |it| it.deaths() == deaths);
        it.hold(0, Keys::NONE);
        it.await_pose("boulder", State::Idle);
        assert_eq!(it.cell_of("boulder"), (3.0, 3.0));
        it.run(120);
    }
}

#[test]
fn a_boulder_hops_a_gap_of_four_cells_breaks_bricks_and_shatters_at_a_wall() {
    let mut it = scene(&CHASE, 1);
    it.place(0, 150, 48);
    it.await_pose("boulder", State::Run);
    it.place(0, 400, 48);
    it.run(100);
    it.place(0, 610, 48);
    it.await_pose("boulder", State::Burst);
    assert_eq!(it.first("boulder").bounds().right.pixels(), 37.0 * 16.0);
    assert!(it.world.is_broken(Cell { x: 26, y: 3 }));
}

const LAKE: [&str; 4] = [
    SKY,
    "S.........................G",
    "###2......................#",
    "###%%%%%%%%%%%%%%%%%%%%%%%#",
];

#[test]
fn a_raft_waits_for_a_rider_and_does_not_let_one_keep_it_from_the_next() {
    let mut it = scene(&LAKE, 2);
    assert_eq!(it.cell_of("raft").0, 3.0);
    it.drop_on("raft");
    it.await_pose("raft", State::Rest);
    assert_eq!((it.cell_of("raft").0, (it.at(0).0 / 16.0).round()), (23.0, 24.0));
    it.await_pose("raft", State::Idle);
    assert_eq!((it.cell_of("raft").0, (it.at(0).0 / 16.0).round(), it.deaths()), (3.0, 4.0, 0));
}

#[test]
fn a_raft_goes_on_while_its_rider_jumps_and_comes_back_early_once_it_is_empty() {
    let mut it = scene(&LAKE, 1);
    it.drop_on("raft");
    it.await_pose("raft", State::On);
    it.hold_for(0, Keys::JUMP, 2);
    it.await_pose("raft", State::On);
    it.place(0, 0, 16);
    assert_eq!(it.await_pose("raft", State::Return), 120);
    it.await_pose("raft", State::Idle);
    assert_eq!((it.cell_of("raft").0, it.deaths()), (3.0, 0));
}

#[test]
fn a_tortoise_carries_a_player_back_and_forth_over_spikes() {
    let mut it = scene(&[SKY, SKY, "S............G", "##t.^^^^^^^^##", "##############"], 1);
    it.drop_on("tortoise");
    it.run_until(400, |it| it.at(0).0 > 160.0);
    it.run_until(400, |it| it.at(0).0 < 48.0);
    assert_eq!(it.deaths(), 0);
}
