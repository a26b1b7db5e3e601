//! Where figures are drawn and what the camera shows, at four frames a tick.

use std::time::Duration;

use stompede_shared::{Input, Keys, WorldCommand};

use super::*;
use crate::netcode::{Blend, Change, Smoother};
use crate::render::camera::{Camera, Viewport};

fn seat(number: u16) -> SeatId {
    SeatId::new(number).unwrap()
}

fn holding(number: u16, keys: Keys) -> WorldCommand {
    let mut input = Input::default();
    input.hold(keys);
    WorldCommand::Input(seat(number), input)
}

/// The first of two players in each frame. `script` gives the command of each tick.
fn frames(level: &Level, ticks: u32, script: fn(u32) -> Option<WorldCommand>) -> Vec<Figure> {
    let (mut world, mut smoother, mut frames) =
        (World::new(level), Smoother::default(), Vec::new());
    world.step(level, &[1, 2].map(|it| WorldCommand::Join(seat(it), "Ann".into())));
    for tick in 0..ticks {
        let before = world.clone();
        world.step(level, script(tick).as_slice());
        for alpha in [0.25, 0.5, 0.75, 1.0] {
            smoother.move_to(Blend { before: &before, after: &world, alpha }, Change::Movement);
            frames.push(smoother.figures()[0]);
        }
    }
    frames
}

#[test]
fn the_feet_of_a_walker_stay_on_a_slope_across_its_joints() {
    let level = Level::from_rows(&[".................", "S./#\\.uU#Dd.....G", "#################"])
        .unwrap();
    let corners = [(32, 0), (48, 16), (64, 16), (80, 0), (96, 0), (128, 16), (144, 16), (176, 0)];
    let corners = corners.map(|(x, height)| (f64::from(x), f64::from(32 - height)));
    let frames = frames(&level, 150, |_| Some(holding(1, Keys::RIGHT)));
    assert!(frames.last().unwrap().x() > 176.0);
    for (x, y) in frames.iter().map(|figure| feet_on_ground(&level, figure)) {
        let ground = match corners.windows(2).find(|it| (it[0].0..it[1].0).contains(&x)) {
            Some(&[from, to]) => from.1 + (to.1 - from.1) * (x - from.0) / (to.0 - from.0),
            _ => 32.0,
        };
        assert!(
            (y - ground).abs() <= 1.5,
            "at {x} the feet are at {y}, and the ground at {ground}"
        );
    }
}

#[test]
fn the_camera_follows_a_player_who_floats_up_to_a_friend() {
    let mut rows = vec!["H.."; 41];
    (rows[0], rows[39], rows[40]) = ("..G", "HS.", "###");
    let level = Level::from_rows(&rows).unwrap();
    let frames = frames(&level, 600, |tick| match tick {
        0 => Some(holding(2, Keys::LEFT)),
        30 => Some(holding(2, Keys::UP)),
        480 => Some(WorldCommand::Respawn(seat(1))),
        485 => Some(holding(1, Keys::ACTION)),
        _ => None,
    });
    let (mut camera, view) = (Camera::default(), Viewport::new(960, 540));
    let mut highest = f64::MAX;
    for figure in &frames {
        camera.follow(Some(figure), &level, view, Duration::from_secs(1) / 240);
        if figure.entity().is_floating() {
            highest = highest.min(figure.y());
            assert!(view.scale(figure.feet().1) > camera.origin().1, "{}", figure.y());
        }
    }
    assert!(highest < 100.0, "{highest}");
}
