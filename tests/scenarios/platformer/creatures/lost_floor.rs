//! Nothing that a level needs is gone for good when its floor goes.

use stompede::shared::{Cell, Keys, Power, State};

use super::scene;
use crate::simulation::Simulation;

const SKY: &str = "";
/// Each with its symbol and the pose in which it is ready for a player.
const DEVICES: [(&str, char, State); 2] =
    [("tortoise", 't', State::Run), ("boulder", 'O', State::Idle)];

/// The device is in a dip that just fits it, on two cells of `floor`.
fn dip(device: char, floor: char, below: &str) -> Simulation {
    let (dip, floor) = (format!("########{device}.##"), format!("########{floor}{floor}##"));
    scene(&[SKY, "!", SKY, "S..........G", &dip, &floor, SKY, SKY, SKY, below], 1)
}

impl Simulation {
    /// Takes the player away once both cells of the floor have gone.
    fn await_hole(&mut self) {
        self.run_until(90, |it| [8, 9].into_iter().all(|x| it.world.is_broken(Cell { x, y: 5 })));
        self.place(0, 48, 32);
    }

    #[track_caller]
    fn assert_comes_back(&mut self, kind: &'static str, ready: State) {
        self.await_pose(kind, State::Hide);
        self.await_pose(kind, ready);
        self.run(300);
        let (left, bottom) = self.cell_of(kind);
        assert_eq!((self.first(kind).state(), left.round(), bottom), (ready, 8.0, 5.0), "{kind}");
    }
}

#[test]
fn a_device_comes_back_with_the_blocks_that_crumbled_over_a_pit_lava_or_a_lower_floor() {
    for (kind, symbol, ready) in DEVICES {
        for below in ["#", "########%%##", "############"] {
            let mut it = dip(symbol, ':', below);
            it.place(0, 137, 64);
            it.await_hole();
            it.assert_comes_back(kind, ready);
        }
    }
}

#[test]
fn the_bricks_under_a_device_come_back_with_it_even_in_coop() {
    for (kind, symbol, ready) in DEVICES {
        let mut it = dip(symbol, 'B', "############");
        it.place(0, 1, 48);
        it.hold_for(0, Keys::JUMP, 40);
        it.place(0, 1, 0);
        it.run(5);
        assert_eq!(it.player(0).power(), Power::Big);
        for x in [129, 145] {
            it.place(0, x, 112);
            it.run(20);
            it.hold_for(0, Keys::JUMP, 20);
        }
        it.await_hole();
        it.assert_comes_back(kind, ready);
    }
}

#[test]
fn a_device_that_a_conveyor_drops_into_a_pit_comes_back() {
    for (kind, symbol, _) in DEVICES {
        let mut it = scene(&[SKY, SKY, &format!("S..{symbol}.......G"), "###>>>....##"], 1);
        it.run_until(600, |it| it.cell_of(kind).1 > 5.0);
        it.await_pose(kind, State::Return);
        assert_eq!((it.cell_of(kind).0.round(), it.cell_of(kind).1), (3.0, 3.0), "{kind}");
    }
}

#[test]
fn a_device_that_is_put_in_mid_air_stays_where_it_lands() {
    for (kind, symbol, ready) in DEVICES {
        let rows = [SKY, &format!("........{symbol}"), SKY, SKY, "S..........G", "############"];
        let mut it = scene(&rows, 1);
        for _ in 0..200 {
            it.run(1);
            assert_eq!((it.first(kind).state(), it.cell_of(kind).1), (ready, 5.0), "{kind}");
        }
    }
}

#[test]
fn a_boss_stays_in_its_room_when_the_floor_crumbles() {
    for (kind, symbol) in
        [("tusker", 'J'), ("digger", 'N'), ("roc", 'R'), ("scorpion", 'X'), ("mammoth", 'Y')]
    {
        let mut it = scene(&[SKY, SKY, SKY, &format!("S#{symbol}...#G"), "##::::##"], 1);
        for x in [2, 3, 4, 5] {
            it.place(0, 16 * x + 1, 48);
            it.run(3);
        }
        it.place(0, 0, 48);
        it.run_until(60, |it| (2..6).all(|x| it.world.is_broken(Cell { x, y: 4 })));
        for _ in 0..200 {
            it.run(1);
            assert!(it.first(kind).state() != State::Dead && it.cell_of(kind).1 <= 4.0, "{kind}");
        }
    }
}
