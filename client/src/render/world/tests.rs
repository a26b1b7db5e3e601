//! Where figures are drawn and what the camera shows, at four frames a tick.

use std::path::Path;
use std::time::Duration;

use stompede_shared::{Input, Keys, WorldCommand};

use super::*;
use crate::assets::Art;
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

/// The width and the height that hold every frame of the hero, in level pixels.
fn largest_hero() -> [f64; 2] {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets");
    let art = Art::load(|name: &str| std::fs::read(assets.join(name))).unwrap();
    let frames = || art.sheets["hero"].0.clips.values().flat_map(|clip| &clip.frames);
    [2, 3].map(|side| frames().map(|frame| frame[side]).max().unwrap().into())
}

#[test]
fn no_edge_of_a_level_or_of_a_window_cuts_off_the_player_whom_the_camera_follows() {
    let (floor, mut rows) = ("#".repeat(39), [""; 24]);
    (rows[1], rows[2], rows[22], rows[23]) = ("SS", "##", "W", &floor);
    let level = Level::versus_from_rows(&rows).unwrap();
    // The player jumps over the top at the left edge, falls to the bottom, and runs to the right edge.
    let frames = frames(&level, 700, |tick| match tick {
        0 => Some(WorldCommand::Leave(seat(2))),
        240 => Some(holding(1, Keys::LEFT)),
        270 => Some(holding(1, Keys::LEFT | Keys::JUMP)),
        340 => Some(holding(1, Keys::RIGHT | Keys::RUN)),
        _ => None,
    });
    let bodies = || frames.iter().map(|figure| figure.entity().bounds());
    assert!(bodies().any(|body| body.left.pixels() == 0.0 && body.bottom.pixels() < 0.0));
    assert!(bodies().any(|body| [body.right.pixels(), body.bottom.pixels()] == [624.0, 368.0]));

    let [width, height] = largest_hero();
    for (window_width, window_height) in
        [(960, 540), (1920, 1080), (1248, 544), (390, 844), (640, 360), (960, 135), (320, 100)]
    {
        let (mut camera, view) = (Camera::default(), Viewport::new(window_width, window_height));
        for figure in &frames {
            camera.follow(Some(figure), &level, view, Duration::from_secs(1) / 240);
            let ((x, y), origin) = (feet_on_ground(&level, figure), camera.origin());
            // The margins beside a narrow level cover a sprite as the window's edges do.
            let columns = origin.0.max(0)..=(origin.0 + view.width).min(view.scale(624.0));
            let rows = origin.1..=origin.1 + view.height;
            let is_whole = [x - width / 2.0, x + width / 2.0]
                .iter()
                .all(|&x| columns.contains(&view.scale(x)))
                && [y - height, y].iter().all(|&y| rows.contains(&view.scale(y)));
            assert!(is_whole, "feet at {x}, {y} in {view:?} from {origin:?}");
        }
    }
}
