//! Play on links that lose packets, by WebSockets alone and with UDP.

use std::time::Duration;

use stompede::client::{DelayLine, LinkHealth};
use stompede::harness::{ClientId, EventKind, Game, Keys, Lag, Player, Settings};
use stompede::shared::protocol::{Decoder, Received};
use stompede::shared::{Tick, bots};

use crate::support::{level, plain, record};

fn lossy(round_trip: u64, percent: f64) -> Player {
    Player::named("Ann").lag(Lag::millis(round_trip).loss_percent(percent))
}

fn patrolling(player: Player, seed: u64) -> (Game, ClientId) {
    let mut game = Game::with(Settings::new(level(&plain())), seed);
    let ann = game.join(player);
    game.steer(ann, |session| bots::patrol(0, session.ticks_played()));
    game.run_seconds(2.0);
    (game, ann)
}

/// Runs for this long, and returns the corrections and the mean input margin.
fn measure(game: &mut Game, ann: ClientId, seconds: f64) -> (u64, f64) {
    let before = game.session(ann).stats();
    game.run_seconds(seconds);
    let after = game.session(ann).stats();
    let margin =
        (after.margin_sum - before.margin_sum) as f64 / (after.snapshots - before.snapshots) as f64;
    (after.corrections - before.corrections, margin)
}

/// Returns the median of a minute's corrections over several seeds, and the widest mean margin.
fn typical_minute(player: &Player) -> (u64, f64) {
    let minute = |seed| {
        let (mut game, ann) = patrolling(player.clone(), seed);
        measure(&mut game, ann, 60.0)
    };
    let mut minutes = Vec::from_iter((0..7).map(minute));
    minutes.sort_by_key(|&(corrections, _)| corrections);
    println!("{minutes:.1?}");
    (minutes[3].0, minutes.iter().map(|&(_, margin)| margin).fold(0.0, f64::max))
}

/// The expected figures are Linux's, from 9,000 messages at 60 Hz over a link that really lost them.
#[test]
fn the_simulated_link_stalls_as_linuxs_tcp_does() {
    for (round_trip, percent, stalls, mean_ticks) in [
        (50, 2.0, 165.0, 0.33),
        (100, 1.0, 98.0, 0.53),
        (100, 2.0, 177.0, 0.88),
        (250, 5.0, 569.0, 6.36),
    ] {
        let lag = Lag::millis(round_trip).loss_percent(percent);
        let (mut line, mut delays) = (DelayLine::new(lag, 1), Vec::new());
        for step in 0..90_000 {
            let now = Tick::PERIOD * step / 10;
            if step % 10 == 0 {
                line.push(now, now);
            }
            let extra =
                |sent: Duration| (now - sent - lag.round_trip() / 2).div_duration_f64(Tick::PERIOD);
            delays.extend(std::iter::from_fn(|| line.pop(now)).map(extra));
        }
        let count = delays.windows(2).filter(|pair| pair[1] - pair[0] > 3.5).count() as f64;
        let mean = delays.iter().sum::<f64>() / delays.len() as f64;
        for ratio in [count / stalls, mean / mean_ticks] {
            assert!((0.7..1.3).contains(&ratio), "{round_trip} ms: {count} stalls, mean {mean}");
        }
    }
}

#[test]
fn by_websockets_alone_at_100_ms_and_2_percent_a_typical_minute_has_at_most_three_corrections() {
    let (corrections, margin) = typical_minute(&lossy(100, 2.0).with_second_websocket());
    assert!(corrections <= 3 && margin <= 10.0);
}

#[test]
fn with_udp_at_250_ms_and_5_percent_a_typical_minute_has_at_most_three_corrections() {
    let (corrections, margin) = typical_minute(&lossy(250, 5.0).with_udp());
    assert!(corrections <= 3 && margin <= 4.0);
}

#[test]
fn outages_that_keep_coming_stop_correcting_the_player_after_the_first_few() {
    let (mut game, ann) = patrolling(lossy(100, 0.0), 1);
    let corrections = Vec::from_iter((0..30).map(|_| {
        game.stall(ann, 0.35);
        measure(&mut game, ann, 1.1).0
    }));
    let (first, later) = corrections.split_at(6);
    assert!(first.iter().sum::<u64>() > 0 && later == [0; 24], "{corrections:?}");
}

#[test]
fn the_margin_narrows_again_once_the_loss_has_ended_and_that_corrects_nothing() {
    let (mut game, ann) = patrolling(lossy(100, 2.0), 1);
    game.run_seconds(10.0);
    assert!(measure(&mut game, ann, 5.0).1 > 7.0);
    game.set_lag(ann, Lag::millis(100));
    game.run_seconds(1.0);
    assert_eq!(measure(&mut game, ann, 26.0).0, 0);
    assert!(measure(&mut game, ann, 5.0).1 <= 2.0);
}

#[test]
fn jitter_slow_frames_and_a_late_server_do_not_count_as_loss() {
    for round_trip in [0, 100, 250] {
        let player = Player::named("Ann").lag(Lag::millis(round_trip).jitter_millis(20));
        let (mut game, ann) = patrolling(player.with_udp(), round_trip);
        for tenths in 1..=4 {
            game.pause(ann, 0.1 * f64::from(tenths));
            game.run_seconds(2.0);
            game.pause_server(0.05 * f64::from(tenths));
            game.run_seconds(2.0);
        }
        assert_eq!(game.session(ann).last_packet_loss(), None, "{round_trip} ms");
    }
}

#[test]
fn waiting_for_tcps_initial_congestion_window_does_not_count_as_loss() {
    // The link has a congestion window only if it can lose packets. This one hardly ever does.
    let (game, ann) = patrolling(lossy(250, 0.000_2), 1);
    assert_eq!(game.session(ann).last_packet_loss(), None);
}

#[test]
fn when_datagrams_stop_in_mid_game_no_press_is_lost_or_repeated_and_nobody_reconnects() {
    for seed in 0..5 {
        let mut game = Game::with(Settings::new(level(&plain())), seed);
        let lag = Lag::millis(100).jitter_millis(30).loss_percent(3.0);
        let (ann, bob) = (game.join(Player::named("Ann").lag(lag).with_udp()), game.join("Bob"));
        game.place(bob, 300, 0);
        for taps in 1..=20 {
            if taps == 10 {
                assert!(game.session(ann).stats().second_path.is_some());
                game.block_second_path(ann);
            }
            game.tap(ann, Keys::JUMP);
            game.run_seconds(1.5);
            assert_eq!(game.event_kinds(bob, ann), vec![EventKind::Jumped; taps], "seed {seed}");
        }
        let stats = game.session(ann).stats();
        assert_eq!((stats.second_path, stats.reconnections), (None, 0));
        game.agree().unwrap();
    }
}

#[test]
fn a_player_is_told_of_their_unsteady_link_and_the_room_sees_it_until_it_recovers() {
    let (mut game, bob) = (Game::new(level(&plain())), Player::named("Bob"));
    let bob = game.connect(bob);
    let (lists, mut decoder) = (std::sync::mpsc::channel(), Decoder::default());
    game.tamper(bob, move |frame| {
        if let Ok(Some(Received::UnsteadySeats(seats))) = decoder.read(frame) {
            lists.0.send(seats.0).unwrap();
        }
    });
    let ann = game.join(Player::named("Ann").lag(Lag::millis(100)));
    let healths = record(&mut game, ann, |session| Some(session.link_health()));
    game.run_seconds(10.0);
    assert_eq!(lists.1.try_iter().count(), 0);
    game.set_lag(ann, Lag::millis(100).loss_percent(4.0));
    game.run_seconds(10.0);
    game.set_lag(ann, Lag::millis(100));
    game.run_seconds(25.0);

    let (mut lists, mut healths) = (Vec::from_iter(lists.1.try_iter()), healths.take());
    lists.dedup();
    healths.dedup();
    assert_eq!(lists, [vec![game.seat(ann).id()], vec![]]);
    assert_eq!(healths, [LinkHealth::Good, LinkHealth::Unsteady, LinkHealth::Good]);
}
