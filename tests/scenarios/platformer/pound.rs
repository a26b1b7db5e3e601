//! The ground pound.

use stompede::shared::{Cell, EventKind, Keys, Power, State};

use crate::simulation::Simulation;

fn yard(middle: &str, floor: &str) -> Simulation {
    let sky = ".".repeat(floor.len());
    Simulation::solo(&[&*sky, &sky, "!", &sky, &sky, middle, floor, &sky, &"#".repeat(floor.len())])
}

#[test]
fn it_hangs_for_20_ticks_and_drops_straight_down_whatever_keys_are_held() {
    let mut it = yard("S.......G", "#########");
    it.pound_from(0, 64, 16);
    let start = it.at(0);
    it.hold(0, Keys::LEFT | Keys::JUMP);
    let hung = it.run_until(30, |it| {
        assert_eq!(it.player(0).state(), State::Pound);
        it.at(0) != start
    });
    it.run_until(12, |it| it.count(0, |event| matches!(event, EventKind::Pounded(_))) == 1);
    assert_eq!((hung, it.at(0)), (20, (64.0, 80.0)));
    it.run_until(10, |it| it.player(0).state() != State::Pound);
}

#[test]
fn it_needs_down_a_fresh_jump_and_two_cells_of_air_out_of_water() {
    let pounds = |middle: &str, y, before: Keys, keys: Keys| {
        let mut it = yard(middle, "#########");
        it.hold_for(0, before, 1);
        it.hold(0, before);
        it.place(0, 64, y);
        it.hold_for(0, keys, 1);
        it.player(0).state() == State::Pound
    };
    let (plain, both) = ("S.......G", Keys::DOWN | Keys::JUMP);
    assert!(pounds(plain, 47, Keys::NONE, both));
    assert!(!pounds(plain, 49, Keys::NONE, both));
    assert!(!pounds(plain, 16, Keys::NONE, Keys::JUMP));
    assert!(!pounds(plain, 16, Keys::JUMP, both));
    assert!(!pounds("S...=...G", 47, Keys::NONE, both));
    assert!(!pounds("S...c...G", 47, Keys::NONE, both));

    let mut pool = Simulation::solo(&["S~~~G", "#~~~#", "#~~~#", "#~~~#", "#~~~#", "#####"]);
    pool.pound_from(0, 32, 16);
    assert_eq!(pool.player(0).state(), State::Swim);
}

#[test]
fn only_a_big_player_pounds_through_bricks() {
    for is_big in [false, true] {
        let mut it = yard("S.......G", "###BBB###");
        if is_big {
            it.hold_for(0, Keys::JUMP, 40);
            it.place(0, 1, 16);
            it.run(5);
            assert_eq!(it.player(0).power(), Power::Big);
        }
        it.pound_from(0, 56, 16);
        it.run(70);
        let broken = [3, 4, 5].map(|x| it.world.is_broken(Cell { x, y: 6 }));
        let feet = it.player(0).bounds().bottom.pixels();
        assert_eq!((broken, feet), ([is_big, is_big, false], if is_big { 128.0 } else { 96.0 }));
    }
}

#[test]
fn its_shock_knocks_over_the_enemies_within_three_cells_each_way() {
    let mut it = yard("S#w#...#w#w#.#w#w#..G", "#####################");
    it.pound_from(0, 193, 0);
    it.run(45);
    let alive = it.all("walker").filter(|it| it.state() != State::Dead);
    assert_eq!(Vec::from_iter(alive.map(|it| it.cell().x)), [2, 8, 16]);
}
