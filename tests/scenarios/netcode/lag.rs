//! Prediction, clock sync and back-pressure on slow, jittery and stalling links.

use stompede::client::LinkHealth;
use stompede::harness::{ClientId, EventKind, Game, Keys, Lag, Player, Session, Settings, State};
use stompede::shared::{Level, bots};

use crate::support::{level, plain, position, record, speed};

const ROUND_TRIPS: [u64; 3] = [0, 100, 250];

/// Runs a scenario for each round trip and a few seeds, after Ann has been connected for 2 s.
fn on_each_link(level: &Level, jitter: u64, mut scenario: impl FnMut(&mut Game, ClientId, u64)) {
    for (round_trip, seed) in
        ROUND_TRIPS.into_iter().flat_map(|ms| (0..4).map(move |seed| (ms, seed)))
    {
        println!("round trip {round_trip} ms, seed {seed}");
        let mut game = Game::with(Settings::new(level.clone()), seed);
        let ann =
            game.join(Player::named("Ann").lag(Lag::millis(round_trip).jitter_millis(jitter)));
        game.run_seconds(2.0);
        scenario(&mut game, ann, round_trip);
    }
}

/// Ann patrols for 30 s. Returns the share of snapshots that caused a correction, and the mean
/// input margin.
fn patrol(game: &mut Game, ann: ClientId) -> (f64, f64) {
    game.steer(ann, |session| bots::patrol(0, session.ticks_played()));
    let before = game.session(ann).stats();
    let margins = record(game, ann, |session| Some(session.stats().margin));
    game.run_seconds(30.0);
    let (after, margins) = (game.session(ann).stats(), margins.take());
    assert!(game.event_kinds(ann, ann).len() >= 20, "she hardly played");
    let corrected = (after.corrections - before.corrections) as f64
        / (after.snapshots - before.snapshots) as f64;
    let margin = margins.iter().sum::<i64>() as f64 / margins.len() as f64;
    println!("corrected {corrected}, mean margin {margin:.2}");
    (corrected, margin)
}

fn obstacle_course() -> Level {
    level(&[
        "........................",
        "....##.......o..........",
        "..........#...........#.",
        ".S.....o..#...#.......#G",
        "########################",
    ])
}

#[test]
fn a_key_press_moves_the_local_player_on_the_next_tick() {
    on_each_link(&level(&plain()), 0, |game, ann, _| {
        let (tick, x) = (game.scene(ann).world.tick(), game.drawn(ann, ann).x());
        game.hold(ann, Keys::RIGHT | Keys::JUMP);
        game.run_ticks(1);
        assert_eq!(game.scene(ann).world.tick(), tick.after(1));
        assert!(game.drawn(ann, ann).x() > x);
        assert_eq!(
            (game.drawn(ann, ann).state(), game.event_kinds(ann, ann)),
            (State::Jump, vec![EventKind::Jumped])
        );
        assert_eq!(game.player(ann).state(), State::Idle);
    });
}

#[test]
fn on_a_steady_link_there_is_no_correction_and_a_margin_of_at_most_three_ticks() {
    on_each_link(&obstacle_course(), 0, |game, ann, _| {
        let (corrected, margin) = patrol(game, ann);
        assert!(corrected == 0.0 && margin <= 3.0);
    });
}

#[test]
fn with_30_ms_of_jitter_under_1_percent_correct_and_the_margin_is_at_most_six_ticks() {
    on_each_link(&obstacle_course(), 30, |game, ann, _| {
        let (corrected, margin) = patrol(game, ann);
        assert!(corrected < 0.01 && margin <= 6.0);
    });
}

/// Jumps at the nearest walker and steers onto it, using only what the client draws.
fn chase_walkers(session: &Session) -> Keys {
    let Some((scene, me)) = session.scene().and_then(|scene| Some((scene, scene.me()?))) else {
        return Keys::NONE;
    };
    let walkers = scene
        .figures
        .iter()
        .filter(|f| f.entity().kind().name() == "walker" && f.state() != State::Dead);
    let Some(gap) =
        walkers.map(|walker| walker.x() - me.x()).min_by(|a, b| a.abs().total_cmp(&b.abs()))
    else {
        return Keys::NONE;
    };
    let towards = if gap > me.entity().velocity().x.pixels_per_second() / 6.0 {
        Keys::RIGHT
    } else {
        Keys::LEFT
    };
    let jumps = me.state() == State::Jump || (gap.abs() < 60.0 && me.entity().is_grounded());
    towards | if jumps { Keys::JUMP } else { Keys::NONE }
}

#[test]
fn every_predicted_stomp_is_confirmed_and_heard_once() {
    let rows = [
        format!("{:.<400}", "."),
        format!("S{}#G", format!("{:.>14}", "w").repeat(10)),
        "#".repeat(400),
    ];
    on_each_link(&level(&rows), 0, |game, ann, _| {
        game.steer(ann, chase_walkers);
        game.run_until(60.0, |game| game.world().entities().len() == 1);
        game.run_seconds(1.0);
        let mut stomps = game.event_kinds(ann, ann);
        stomps.retain(|kind| *kind != EventKind::Jumped);
        assert!(
            stomps.len() == 10 && stomps.iter().all(|kind| matches!(kind, EventKind::Stomped(_))),
            "{stomps:?}"
        );
        assert_eq!((game.seat(ann).score(), game.session(ann).stats().corrections), (500, 0));
    });
}

#[test]
fn a_tap_inside_a_300_ms_stall_acts_exactly_once() {
    on_each_link(&level(&plain()), 0, |game, ann, _| {
        let bob = game.join("Bob");
        game.place(bob, 300, 0);
        for (taps, ticks_in) in (1..).zip([0, 5, 11, 17]) {
            game.stall(ann, 0.3);
            game.run_ticks(ticks_in);
            game.tap(ann, Keys::JUMP);
            game.run_seconds(2.0);
            assert_eq!(
                [game.event_kinds(bob, ann), game.event_kinds(ann, ann)],
                [(); 2].map(|()| vec![EventKind::Jumped; taps])
            );
        }
    });
}

#[test]
fn a_burst_of_120_snapshots_causes_one_resimulation() {
    use stompede::shared::protocol::ToServer;
    on_each_link(&level(&plain()), 0, |game, ann, _| {
        let totals = record(game, ann, |session| Some(session.stats()));
        game.run_ticks(1);
        game.pause(ann, 2.0);
        for _ in 0..120 {
            // Without these acknowledgements, back-pressure would stop the server at 60 snapshots.
            game.send_raw(ann, ToServer::Ack(game.world().tick()).encode());
            game.run_ticks(1);
        }
        game.run_ticks(1);
        let [before, after] = totals.take()[..] else { panic!("not two frames") };
        assert!(after.snapshots - before.snapshots >= 120);
        assert_eq!(after.replays - before.replays, 1);
    });
}

#[test]
fn the_lead_settles_within_two_seconds_of_a_change_of_link_and_shrinks_again() {
    for (drift, seed) in
        [0.01, -0.01].into_iter().flat_map(|drift| (0..6).map(move |seed| (drift, seed)))
    {
        let mut game = Game::with(Settings::new(level(&plain())), seed);
        let ann = game.join(Player::named("Ann").lag(Lag::millis(50)).clock_drift(drift));
        game.steer(ann, |session| bots::patrol(0, session.ticks_played()));
        for round_trip in [50, 250, 50] {
            game.set_lag(ann, Lag::millis(round_trip));
            game.run_seconds(2.0);
            let totals = record(&mut game, ann, |session| Some(session.stats()));
            game.run_seconds(10.0);
            let (totals, ticks) = (totals.take(), round_trip as i64 * 60 / 1_000);
            for stats in &totals {
                let is_settled =
                    (0..=3).contains(&stats.margin) && (ticks..=ticks + 5).contains(&stats.lead);
                assert!(is_settled, "drift {drift}, seed {seed}, {round_trip} ms: {stats:?}");
            }
            assert_eq!(totals.last().unwrap().corrections, totals[0].corrections);
        }
    }
}

#[test]
fn a_clock_that_jumps_neither_repeats_nor_loses_a_press() {
    let mut game = Game::new(level(&plain()));
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    game.place(bob, 300, 0);
    // The client's clock jumps some time after each change of lag. The delays make a tap land on
    // every tick around that jump.
    for (taps, delay) in (1..).zip((0..70).flat_map(|delay| [delay; 2])) {
        game.set_lag(ann, Lag::millis(if taps % 2 == 1 { 300 } else { 0 }));
        game.run_ticks(delay);
        game.tap(ann, Keys::JUMP);
        game.run_seconds(1.5);
        assert_eq!([game.event_kinds(bob, ann).len(), game.event_kinds(ann, ann).len()], [taps; 2]);
    }
}

#[test]
fn a_client_that_pauses_for_five_seconds_comes_back_on_a_fresh_world_and_the_rest_never_notice() {
    on_each_link(&level(&plain()), 0, |game, ann, round_trip| {
        let bob = game.join(Player::named("Bob").lag(Lag::millis(round_trip)));
        game.hold(bob, Keys::RIGHT);
        game.run_seconds(2.0);
        let (ann_before, bob_before) = (game.session(ann).stats(), game.session(bob).stats());
        game.pause(ann, 5.0);
        game.run_seconds(5.1 + round_trip as f64 / 1_000.0);
        let now = game.world().tick();
        assert!(now.since(game.session(ann).world().unwrap().tick()) <= 10);
        assert!((game.drawn(ann, bob).x() - game.drawn(bob, bob).x()).abs() < 8.0);
        assert!(
            game.session(ann).stats().snapshots - ann_before.snapshots < 70,
            "she was sent a backlog"
        );
        assert_eq!(game.session(bob).stats().corrections, bob_before.corrections);
        assert_eq!(
            (game.session(bob).stats().snapshots - bob_before.snapshots) as i64,
            306 + round_trip as i64 * 60 / 1_000
        );

        let (corrected, margin) = patrol(game, ann);
        assert!(corrected == 0.0 && margin <= 3.0);
        game.agree().unwrap();
    });
}

#[test]
fn in_a_two_second_stall_held_keys_end_within_250_ms_and_no_backlog_follows() {
    on_each_link(&level(&plain()), 0, |game, ann, _| {
        game.hold(ann, Keys::RIGHT);
        game.run_seconds(1.0);
        game.stall(ann, 2.0);
        assert!(game.run_until(1.0, |game| game.player(ann).keys() == Keys::NONE) <= 15);
        game.run_seconds(1.0);
        assert_eq!((game.session(ann).link_health(), speed(game, ann)), (LinkHealth::Stalled, 0.0));
        game.hold(ann, Keys::NONE);
        let stopped_at = position(game, ann).0;
        game.run_seconds(2.0);
        assert!(
            position(game, ann).0 - stopped_at < 16.0,
            "{} px more",
            position(game, ann).0 - stopped_at
        );
        assert_eq!(game.drawn(ann, ann).x(), position(game, ann).0);
    });
}

#[test]
fn a_client_resynchronises_its_clock_after_the_server_has_paused() {
    on_each_link(&level(&plain()), 0, |game, ann, _| {
        game.pause_server(3.0);
        game.run_seconds(2.0);
        let (corrected, margin) = patrol(game, ann);
        assert!(corrected == 0.0 && margin <= 3.0);
    });
}

#[test]
fn the_player_is_told_when_the_link_is_bad() {
    on_each_link(&level(&plain()), 0, |game, ann, round_trip| {
        let usual = if round_trip == 250 { LinkHealth::Slow } else { LinkHealth::Good };
        let healths = record(game, ann, |session| Some(session.link_health()));
        game.stall(ann, 0.8);
        game.run_seconds(4.0);
        let mut healths = healths.take();
        healths.dedup();
        assert_eq!(healths, [usual, LinkHealth::Stalled, LinkHealth::Unsteady, usual]);
    });
}
