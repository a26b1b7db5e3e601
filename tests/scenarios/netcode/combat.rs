//! Combat at 250 ms: the victim sees an attack coming, and is not corrected by it.

use stompede::harness::{ClientId, EventKind, Game, Keys, Lag, Player, Settings, State};
use stompede::shared::{Mode, RaceItem, World};

use crate::simulation::house_rules;
use crate::support::{level, mispredicted_ticks, record};

/// A race between Ann and Bob, in which Bob waits at this `x`.
fn race(seed: u64, bob_at: i32) -> (Game, ClientId, ClientId) {
    let rows = [format!("{:.<120}G", "S.........C"), "#".repeat(121)];
    let rules = house_rules(&[("combat", "on")]);
    let mut game =
        Game::with(Settings::new(level(&rows)).mode(Mode::Race).house_rules(rules), seed);
    let [ann, bob] =
        ["Ann", "Bob"].map(|name| game.join(Player::named(name).lag(Lag::millis(250))));
    game.run_until(6.0, |game| game.world().clock() == 10 + seed as u32);
    game.place(bob, bob_at, 0);
    game.run_ticks(30);
    (game, ann, bob)
}

/// Ann holds this item. Bob is ahead of her if it is a hornet or a storm.
fn race_with(item: RaceItem) -> (Game, ClientId, ClientId) {
    let with_seed = |seed| {
        let (mut game, ann, bob) = race(seed, if item == RaceItem::Trap { 20 } else { 161 });
        if item != RaceItem::Trap {
            game.place(bob, 400, 0);
            game.run_ticks(1);
        }
        game.place(ann, 161, 0);
        game.run_ticks(45);
        (game.player(ann).race_item() == Some(item)).then_some((game, ann, bob))
    };
    (0..40).find_map(with_seed).unwrap()
}

/// Bob is stunned within 2 s, having drawn the warning for 2 ticks or more before that.
#[track_caller]
fn assert_fair(mut game: Game, bob: ClientId, is_warning: fn(&World) -> bool) {
    let frames = record(&mut game, bob, move |session| {
        let scene = session.scene()?;
        Some((scene.world.tick(), is_warning(scene.world), scene.me()?.state() == State::Stunned))
    });
    assert_eq!(mispredicted_ticks(&mut game, bob, 2.0), []);
    let frames = frames.take();
    let seen = frames.iter().find(|frame| frame.1).expect("no warning was drawn").0;
    let stunned = frames.iter().find(|frame| frame.2).expect("he was not stunned").0;
    assert!(stunned.since(seen) >= 2, "{seen} {stunned}");
    let stuns =
        game.event_kinds(bob, bob).into_iter().filter(|it| matches!(it, EventKind::Stunned(_)));
    assert_eq!(stuns.count(), 1);
}

#[test]
fn a_pound_from_the_least_height_is_seen_coming() {
    for seed in 0..4 {
        let (mut game, ann, bob) = race(seed, 0);
        game.steer(ann, |session| {
            let (y, is_rising) = session
                .scene()
                .and_then(|it| it.me().map(|me| (me.y(), me.state() != State::Fall)))
                .unwrap();
            let is_tapping = session.ticks_played() % 2 == 0;
            match () {
                _ if y > -30.0 && is_rising => Keys::JUMP,
                _ if is_tapping => Keys::DOWN | Keys::JUMP,
                _ => Keys::DOWN,
            }
        });
        game.hold(bob, Keys::RIGHT);
        game.run_ticks(4);
        game.steer(
            bob,
            |session| if session.ticks_played() % 40 < 20 { Keys::LEFT } else { Keys::RIGHT },
        );
        assert_fair(game, bob, |world| world.players()[0].state() == State::Pound);
    }
}

#[test]
fn a_trap_that_is_dropped_on_a_rival_is_seen_before_it_arms() {
    let (mut game, ann, bob) = race_with(RaceItem::Trap);
    game.place(bob, 146, 0);
    game.run_ticks(30);
    game.tap(ann, Keys::ACTION);
    assert_fair(game, bob, |world| world.entities().iter().any(|it| it.kind().name() == "trap"));
}

#[test]
fn a_hornet_and_a_storm_are_seen_coming_by_a_runner() {
    for item in [RaceItem::Hornet, RaceItem::Storm] {
        let (mut game, ann, bob) = race_with(item);
        game.hold(bob, Keys::RIGHT | Keys::RUN);
        game.tap(ann, Keys::ACTION);
        assert_fair(game, bob, |world| world.players()[1].threat().is_some());
    }
}

#[test]
fn every_stomp_on_a_rival_who_stands_still_counts() {
    let (mut game, ann, bob) = race(0, 60);
    game.steer(ann, |session| {
        let Some((x, me)) = session.scene().and_then(|it| it.me().map(|me| (me.x(), *me.entity())))
        else {
            return Keys::NONE;
        };
        let jumps = !me.is_grounded() || session.ticks_played() % 2 == 0;
        (if x < 60.0 { Keys::RIGHT } else { Keys::LEFT })
            | if jumps { Keys::JUMP } else { Keys::NONE }
    });
    assert_eq!(mispredicted_ticks(&mut game, ann, 20.0), []);
    game.hold(ann, Keys::NONE);
    game.place(ann, 120, 0);
    game.run_seconds(1.0);
    let stomps = |viewer| {
        game.event_kinds(viewer, ann)
            .into_iter()
            .filter(|it| matches!(it, EventKind::StompedRival(_)))
            .count()
    };
    assert!(stomps(ann) >= 10 && stomps(ann) == stomps(bob), "{} {}", stomps(ann), stomps(bob));
}

#[test]
fn a_runner_who_is_corrected_by_a_stomp_does_not_snap_on_their_own_screen() {
    let (mut game, ann, bob) = race(0, 300);
    game.hold(bob, Keys::RIGHT | Keys::RUN);
    game.run_seconds(2.0);
    let drawn = record(&mut game, bob, |session| session.scene()?.me().map(|me| me.x()));
    game.place(ann, game.player(bob).position().x.pixels() as i32 + 12, -18);
    assert_ne!(mispredicted_ticks(&mut game, bob, 1.5), []);
    assert!(game.event_kinds(bob, bob).iter().any(|it| matches!(it, EventKind::Stunned(_))));
    let steps = Vec::from_iter(drawn.take().windows(2).map(|pair| pair[1] - pair[0]));
    assert!(steps.iter().all(|step| step.abs() < 7.0), "{steps:?}");
}
