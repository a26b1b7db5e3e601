//! Smoothing: how drawn positions and the camera change from one frame to the next.

use std::collections::BTreeMap;
use std::time::Duration;

use stompede::client::{Camera, Viewport};
use stompede::harness::{Game, Keys, Lag, Options, Player, Settings, State};
use stompede::shared::bots;

use crate::support::{level, plain, position, record};

/// The maximum distance that a drawn player may move in a tick. It is less than a body's width.
const MAX_STEP: f64 = 14.0;

fn longest_step(positions: impl Iterator<Item = (f64, f64)> + Clone) -> f64 {
    positions
        .clone()
        .zip(positions.skip(1))
        .map(|(a, b)| (a.0 - b.0).hypot(a.1 - b.1))
        .fold(0.0, f64::max)
}

/// `cargo test drawn_error -- --nocapture` prints the figures in `docs/performance.md`.
#[test]
fn remote_players_never_snap_on_screen_and_their_drawn_error_is_small() {
    for (round_trip, max_error) in [(0, 12.0), (100, 45.0), (250, 100.0)] {
        let mut game = Game::new(level(&plain()));
        let [ann, bob] =
            ["Ann", "Bob"].map(|name| game.join(Player::named(name).lag(Lag::millis(round_trip))));
        game.place(bob, 1_000, 0);
        game.steer(bob, |session| bots::patrol(0, session.ticks_played()));
        game.run_seconds(2.0);
        let id = game.player(bob).id();
        let drawn = record(&mut game, ann, move |session| {
            let scene = session.scene()?;
            scene.figure(id).map(|bob| (scene.seconds * 60.0, (bob.x(), bob.y())))
        });
        let mut truth = BTreeMap::new();
        for _ in 0..63 * 60 {
            truth.insert(game.world().tick().0, position(&game, bob));
            game.run_ticks(1);
        }

        // The error is the distance from Bob's true position at the tick that Ann's screen showed.
        let drawn = drawn.take();
        let errors = drawn.iter().filter_map(|&(tick, (x, y))| {
            let (from, to, share) =
                (truth.get(&(tick as u32))?, truth.get(&(tick as u32 + 1))?, tick.fract());
            Some((from.0 + (to.0 - from.0) * share - x).hypot(from.1 + (to.1 - from.1) * share - y))
        });
        let mut errors: Vec<f64> = errors.collect();
        errors.sort_by(f64::total_cmp);
        let (median, high) = (errors[errors.len() / 2], errors[errors.len() * 95 / 100]);
        let step = longest_step(drawn.iter().map(|frame| frame.1));
        println!(
            "{round_trip} ms: median {median:.1} px, 95th percentile {high:.1} px, longest step {step:.1} px"
        );
        assert!(step < MAX_STEP && high < max_error);
    }
}

#[test]
fn remote_players_do_not_snap_under_jitter_stalls_and_changes_of_lag() {
    for (seed, options) in
        (0..8).zip([Options::player("Ann"), Options::spectator()].into_iter().cycle())
    {
        let mut game = Game::with(Settings::new(level(&plain())), seed);
        let (ann, bob) = (game.join(options), game.join("Bob"));
        game.place(bob, 1_000, 0);
        game.steer(bob, |session| bots::patrol(0, session.ticks_played()));
        game.run_seconds(1.0);
        let id = game.player(bob).id();
        let drawn = record(&mut game, ann, move |session| {
            session.scene()?.figure(id).map(|bob| (bob.x(), bob.y()))
        });
        for round_trip in [250, 0, 100, 250, 50] {
            game.set_lag(ann, Lag::millis(round_trip).jitter_millis(30));
            game.run_seconds(2.3);
            game.stall(ann, 0.3);
            game.run_seconds(1.0);
            game.stall(bob, 0.3);
            game.run_seconds(1.0);
        }
        let step = longest_step(drawn.take().into_iter());
        assert!(step < MAX_STEP, "seed {seed}: {step}");
    }
}

#[test]
fn a_respawn_is_not_smoothed() {
    let mut game = Game::new(level(&["S...........G", "#######.....#"]));
    let (ann, bob) = (game.join(Player::named("Ann").lag(Lag::millis(250))), game.join("Bob"));
    game.hold(bob, Keys::RIGHT);
    game.run_until(4.0, |game| game.player(bob).state() == State::Dead);
    game.hold(bob, Keys::NONE);
    game.run_seconds(0.5);
    game.run_until(2.0, |game| game.drawn(ann, bob).entity().is_shielded());
    assert_eq!((game.drawn(ann, bob).x(), game.drawn(ann, bob).y()), (1.0, 0.0));
}

#[test]
fn a_friend_who_jumps_a_walker_late_is_never_shown_dead() {
    let mut game = Game::new(level(&[
        "......................",
        "S..............w.....G",
        "######################",
    ]));
    let (ann, bob) = (game.join(Player::named("Ann").lag(Lag::millis(250))), game.join("Bob"));
    game.run_seconds(2.0);
    let id = game.player(bob).id();
    let states = record(&mut game, ann, move |session| {
        session.scene()?.figure(id).map(|f| (f.entity().state(), f.state()))
    });
    game.hold(bob, Keys::RIGHT);
    game.run_until(3.0, |game| {
        game.world().entities()[2].position().x.pixels() - position(game, bob).0 < 32.0
    });
    game.hold(bob, Keys::RIGHT | Keys::JUMP);
    game.run_seconds(1.0);
    let states = states.take();
    assert!(
        states.iter().any(|(predicted, _)| *predicted == State::Dead),
        "the scenario made no wrong guess"
    );
    assert!(states.iter().all(|(_, shown)| *shown != State::Dead));
}

#[test]
fn a_steady_run_moves_the_camera_evenly_on_any_display() {
    let links = [(0, 0.0), (100, 0.0), (250, 0.0), (100, 0.001)];
    for (hz, (round_trip, drift)) in
        [60, 75, 144, 240].into_iter().flat_map(|hz| links.map(|link| (hz, link)))
    {
        let mut game = Game::with(Settings::new(level(&plain())), hz.into());
        let ann = game.join(
            Player::named("Ann").display_hz(hz).lag(Lag::millis(round_trip)).clock_drift(drift),
        );
        let (camera, view) =
            (std::cell::RefCell::new(Camera::default()), Viewport::new(1920, 1080));
        let lefts = record(&mut game, ann, move |session| {
            let scene = session.scene()?;
            camera.borrow_mut().follow(scene.me(), scene.level, view, Duration::from_secs(1) / hz);
            Some(camera.borrow().origin().0)
        });
        game.hold(ann, Keys::RIGHT | Keys::RUN);
        game.run_seconds(5.0);
        lefts.take();
        game.run_seconds(20.0);
        let even = 180.0 * f64::from(view.zoom) / f64::from(hz);
        let worst = lefts
            .take()
            .windows(2)
            .map(|pair| (f64::from(pair[1] - pair[0]) - even).abs())
            .fold(0.0, f64::max);
        assert!(worst <= 1.0, "{hz} Hz at {round_trip} ms: a step was {worst} screen pixels off");
    }
}
