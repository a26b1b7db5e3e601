//! The speeds, jump heights and grace periods of movement, measured on a `World` with no room.

use stompede::shared::{Entity, EventKind, Input, Keys, Level, Point, SeatId, World, WorldCommand};

use crate::support::{level, plain};

struct Runner {
    level: Level,
    world: World,
    input: Input,
}

impl Runner {
    fn on(rows: &[impl AsRef<str>]) -> Runner {
        let level = level(rows);
        let mut runner = Runner { world: World::new(&level), level, input: Input::default() };
        runner
            .world
            .step(&runner.level, &[WorldCommand::Join(SeatId::new(1).unwrap(), "Ann".into())]);
        runner
    }

    /// Holds keys for some ticks, and returns whether the player jumped.
    fn hold(&mut self, keys: Keys, ticks: u32) -> bool {
        self.input.hold(keys);
        let mut step = |_| {
            self.world.step(
                &self.level,
                &[WorldCommand::Input(SeatId::new(1).unwrap(), self.input.take())],
            )
        };
        (0..ticks).flat_map(&mut step).filter(|event| event.deed == EventKind::Jumped).count() > 0
    }

    fn place(&mut self, x: i32, y: i32) {
        self.world.step(
            &self.level,
            &[WorldCommand::Place(SeatId::new(1).unwrap(), Point::from_pixels(x, y))],
        );
    }

    fn me(&self) -> &Entity {
        &self.world.players()[0]
    }

    /// Jumps with the key held for `held` ticks. Returns the height and the length, in tiles.
    fn jump(&mut self, keys: Keys, held: u32) -> (f64, f64) {
        let (start, mut top) = (self.me().position(), self.me().position().y);
        for tick in 0.. {
            self.hold(if tick < held { keys | Keys::JUMP } else { keys }, 1);
            top = top.min(self.me().position().y);
            if self.me().is_grounded() {
                break;
            }
        }
        ((start.y - top).pixels() / 16.0, (self.me().position().x - start.x).pixels() / 16.0)
    }
}

#[test]
fn walking_is_90_pixels_a_second_and_running_180() {
    let mut runner = Runner::on(&plain());
    for (keys, speed) in [
        (Keys::RIGHT, 90.0),
        (Keys::RIGHT | Keys::RUN, 180.0),
        (Keys::RIGHT, 90.0),
        (Keys::NONE, 0.0),
    ] {
        runner.hold(keys, 30);
        assert_eq!(runner.me().velocity().x.pixels_per_second(), speed);
    }
}

#[test]
fn jumps_clear_what_public_levels_need_and_no_more() {
    let mut runner = Runner::on(&plain());
    let (standing, _) = runner.jump(Keys::NONE, 99);
    assert!((4.2..5.0).contains(&standing), "{standing}");
    runner.hold(Keys::RIGHT | Keys::RUN, 60);
    let (height, length) = runner.jump(Keys::RIGHT | Keys::RUN, 99);
    assert!((5.4..6.5).contains(&height) && (9.0..11.0).contains(&length), "{height} by {length}");
}

#[test]
fn a_jump_is_higher_the_longer_it_is_held_up_to_three_tenths_of_a_second() {
    let [tap, short, full, longer] =
        [1, 8, 19, 40].map(|held| Runner::on(&plain()).jump(Keys::NONE, held).0);
    assert!(
        tap < 2.0 && tap < short && short < full && full == longer,
        "{tap} {short} {full} {longer}"
    );
}

#[test]
fn holding_jump_jumps_once() {
    let mut runner = Runner::on(&plain());
    assert_eq!([runner.hold(Keys::JUMP, 1), runner.hold(Keys::JUMP, 200)], [true, false]);
}

#[test]
fn a_jump_still_works_for_six_ticks_after_walking_off_a_ledge() {
    for (late_by, works) in [(1, true), (6, true), (7, false)] {
        let mut runner = Runner::on(&["S....G", "##...#", "......", "......"]);
        while runner.me().is_grounded() {
            runner.hold(Keys::RIGHT, 1);
        }
        runner.hold(Keys::NONE, late_by - 1);
        assert_eq!(runner.hold(Keys::JUMP, 1), works, "{late_by} ticks late");
    }
}

#[test]
fn a_jump_pressed_up_to_six_ticks_before_landing_still_fires() {
    let falling = || {
        let mut runner = Runner::on(&plain());
        runner.place(40, -60);
        runner
    };
    let mut probe = falling();
    let ticks_to_land =
        (1..).find(|_| !probe.hold(Keys::NONE, 1) && probe.me().is_grounded()).unwrap();
    for (early_by, works) in [(1, true), (6, true), (7, false)] {
        let mut runner = falling();
        runner.hold(Keys::NONE, ticks_to_land - early_by);
        assert_eq!(runner.hold(Keys::JUMP, 30), works, "{early_by} ticks early");
    }
}

#[test]
fn a_head_that_clips_a_corner_by_four_pixels_slips_past_it() {
    // The block spans 32 to 48, and the body is 14 wide.
    for (x, ends_at) in [(22, Some(18.0)), (23, None), (44, Some(48.0)), (43, None)] {
        let mut runner = Runner::on(&["......", "..#...", "......", "S....G", "######"]);
        runner.place(x, 48);
        let (height, _) = runner.jump(Keys::NONE, 99);
        assert_eq!((height > 1.0).then(|| runner.me().position().x.pixels()), ends_at, "from {x}");
    }
}
